"""Whichever part is killed, paused or cut off, each submission ends with one judgement."""
import os
import signal

from client import eventually
from fixtures import RIGHT, WAITS, WRONG
from fleet import Broker, history, holder, join, listed, warning
from harness import Test, family, has
from private_gcc import install_gcc


class Faults(Test):
    def setUp(self):
        super().setUp()
        self.broker = Broker(self.scene)
        self.contest = self.scene.init()
        self.serve()
        self.team = self.contest.team(1)

    def serve(self):
        self.contest.serve("--broker", self.broker.url, "--no-local")

    def join(self, **choices):
        return join(self.broker, self.contest, **choices)

    def test_a_paused_workers_job_moves_on_and_its_late_report_changes_nothing(self):
        workers = [self.join() for _ in range(3)]
        submission = self.team.submit("sum", WAITS)
        first = holder(workers)
        first.process.send_signal(signal.SIGSTOP)
        second = holder(set(workers) - {first})
        second.open_gate()
        self.assertEqual(history(self.contest, submission), [("AC", second.name)])

        first.process.send_signal(signal.SIGCONT)
        first.open_gate()
        first.process.terminate()
        self.assertEqual(first.ended(), 0)
        self.assertEqual(history(self.contest, submission), [("AC", second.name)])

    def test_a_job_that_three_workers_die_with_is_a_judge_error_until_it_is_rejudged(self):
        submission = self.team.submit("sum", WAITS)
        names = []
        for _ in range(3):
            worker = self.join()
            worker.at_gate()
            worker.kill()
            names.append(worker.name)
        details = self.contest.jury.details(submission)
        self.assertEqual(details["verdict"], "JE")
        for name in names:
            self.assertIn(f"{name}: it stopped, with the job in hand", details["fault"])

        fourth = self.join()
        self.assertEqual(self.team.verdict("sum", RIGHT), "AC")
        self.assertEqual(fourth.waiting(), set())
        rejudging = self.contest.jury.post("~/rejudgings", {"verdict": "JE"}).expect(201)
        fourth.open_gate()
        change, = self.contest.jury.preview(rejudging)["changes"]
        self.assertEqual(change["after"]["verdict"], "AC")

    def test_the_broker_is_killed_and_loses_its_data(self):
        worker = self.join()
        running = self.team.submit("sum", WAITS)
        worker.at_gate()
        self.broker.kill()
        meanwhile = self.contest.team(2).submit("sum", WRONG)
        self.assertIn(self.broker.url, warning(self.contest, "broker")["message"])
        self.broker.start()
        self.broker.lose_data()
        worker.open_gate()
        self.assertEqual(history(self.contest, running), [("AC", worker.name)])
        self.assertEqual(history(self.contest, meanwhile), [("WA", worker.name)])

    def test_the_server_is_killed(self):
        worker = self.join()
        worker.process.send_signal(signal.SIGSTOP)
        running, waiting = self.team.submit("sum", WAITS), self.team.submit("sum", WRONG)
        eventually(lambda: self.contest.jury.get("~/queue")["running"], "a job to be posted")
        has(self, self.contest.jury.get("~/workers"), waiting=2)
        worker.process.send_signal(signal.SIGCONT)
        worker.at_gate()
        self.contest.kill()
        self.serve()
        worker.open_gate()  # for the server that has gone
        worker.open_gate()
        self.assertEqual(history(self.contest, running), [("AC", worker.name)])
        self.assertEqual(history(self.contest, waiting), [("WA", worker.name)])

    def test_sigterm_finishes_the_job_in_hand_and_ctrl_c_hands_it_on(self):
        first = self.join()
        finished, left = self.team.submit("sum", WAITS), self.team.submit("sum", WAITS + "\n")
        first.at_gate()
        first.process.terminate()
        eventually(lambda: listed(self.contest, first.name)["state"] == "finishing", "SIGTERM")
        first.open_gate()
        self.assertEqual(first.ended(), 0)
        self.assertEqual(history(self.contest, finished), [("AC", first.name)])

        for _ in range(3):  # None of these counts as a failure.
            hasty = self.join()
            hasty.at_gate()
            os.killpg(hasty.process.pid, signal.SIGINT)
            self.assertEqual(hasty.ended(), 130)
        last = self.join()
        last.open_gate()
        self.assertEqual(history(self.contest, left), [("AC", last.name)])

    def test_a_shutdown_that_reaches_the_program_first_is_no_runtime_error(self):
        worker = self.join()
        submission = self.team.submit("sum", WAITS)
        worker.at_gate()
        killed = worker.waiting()
        for pid in (*family(worker.process.pid), worker.process.pid):
            os.kill(pid, signal.SIGTERM)
        eventually(lambda: worker.waiting() - killed, "the program to run again")
        worker.open_gate()
        self.assertEqual(history(self.contest, submission), [("AC", worker.name)])
        self.assertEqual(worker.ended(), 0)

    def test_a_worker_whose_compiler_breaks_withdraws_and_says_why(self):
        prefix = self.scene.folder / "gcc"
        cc1 = install_gcc(prefix)
        broken = self.join(PATH=f"{prefix}/bin:/usr/bin:/bin")
        cc1.unlink()
        submission = self.team.submit("sum", f"{RIGHT}// {self.scene.folder}")
        said = warning(self.contest, "fault")
        has(self, said, worker=broken.name)
        self.assertIn("cc1", said["found"])
        broken.says("it has withdrawn from c")
        has(self, listed(self.contest, broken.name), state="withdrawn", slots=0)
        sound = self.join()
        self.assertEqual(history(self.contest, submission), [("AC", sound.name)])

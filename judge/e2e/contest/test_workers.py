"""Workers give what this machine would, and the jury sees and steers them."""
import json
import os
import shutil

from client import eventually
from fixtures import (CRASHES, ECHOES, FAIR_CHECKER, RIGHT, UNFINISHED, WAITS, WRONG, adder,
                      checked_problem, passes, sum_problem)
from fleet import Broker, Worker, history, holder, join, listed, set_mode, warning
from harness import SharedTest, Test, has
from private_gcc import install_gcc

MEASURED = {"cpu_ms", "wall_ms", "memory_kib", "max_cpu_ms", "max_memory_kib", "submission_id",
            "judgement_id", "history", "worker", "time"}


def unmeasured(value):
    if isinstance(value, dict):
        return {key: unmeasured(item) for key, item in value.items() if key not in MEASURED}
    return [unmeasured(item) for item in value] if isinstance(value, list) else value


class SameVerdicts(SharedTest):
    """Two servers share a broker and its worker, and have no compiler."""

    PROBLEMS = ("sum", "parts", "checked", "halves", "crashing", "talk", "filed", "by-hand")

    @classmethod
    def prepare(cls):
        cls.broker = Broker(cls.scene)
        cls.alone = cls.scene.contest("--rules", "ioi", problems=cls.PROBLEMS)
        cls.remote = cls.scene.init("--rules", "ioi", problems=cls.PROBLEMS)
        cls.other = cls.scene.init(languages=())
        path = cls.scene.environment["PATH"]
        cls.scene.environment["PATH"] = "/nonexistent"
        for contest in (cls.remote, cls.other):
            contest.serve("--broker", cls.broker.url, "--no-local")
        cls.scene.environment["PATH"] = path
        cls.early = cls.other.team(1).submit("sum", RIGHT)
        cls.nobody = warning(cls.other, "no_worker")
        cls.worker = join(cls.broker, cls.remote)

    def test_each_kind_of_problem_gets_the_report_that_it_gets_locally(self):
        cases = [("sum", RIGHT), ("sum", WRONG), ("sum", CRASHES), ("sum", UNFINISHED),
                 ("parts", passes(1, 2, 4)), ("checked", WRONG), ("halves", WRONG),
                 ("crashing", RIGHT), ("talk", RIGHT), ("filed", RIGHT),
                 ("sum", RIGHT + f"/*{'long ' * 100_000}*/"),
                 ("by-hand", {"1.out": "5\n", "2.out": "9\n"}, "output")]
        for number, case in enumerate(cases):
            with self.subTest(number):
                sent = [(each, each.team(1).submit(*case)) for each in (self.alone, self.remote)]
                here, there = (each.jury.details(submission) for each, submission in sent)
                self.assertEqual((here["worker"], there["worker"]), ("local", self.worker.name))
                self.assertEqual(unmeasured(there), unmeasured(here))

    def test_a_trial_runs_on_a_worker(self):
        text = "7 8\n" * 100_000
        here, there = (each.team(2).trial("sum", ECHOES, text)
                       for each in (self.alone, self.remote))
        self.assertTrue(there["output"].startswith("7 8\n"))
        self.assertEqual({**unmeasured(there), "id": ""}, {**unmeasured(here), "id": ""})

    def test_what_came_before_any_worker_has_waited(self):
        self.assertIn("submissions wait", self.nobody["message"])
        self.assertEqual(history(self.other, self.early), [("AC", self.worker.name)])

    def test_a_language_that_no_worker_has_waits_and_holds_up_no_other(self):
        team = self.other.team(2)
        waiting = team.submit("sum", {"a.py": "print(5)"}, "python3")
        self.assertEqual(team.verdict("sum", RIGHT), "AC")
        survey = self.other.jury.get("~/workers")
        self.assertEqual([(each["submission_id"], each["has_worker"])
                          for each in survey["longest_waiting"]], [(waiting["id"], False)])
        self.assertEqual({each["language_id"] for each in survey["warnings"]},
                         {"cpp", "java", "python3"})

    def test_only_the_jury_learns_of_workers(self):
        submission = self.remote.team(2).judged("sum", RIGHT)
        for text in (self.remote.team(2).details(submission), self.remote.team(2).events()):
            self.assertNotIn(self.worker.name, json.dumps(text))


class Steering(Test):
    def setUp(self):
        super().setUp()
        self.broker = Broker(self.scene)

    def serve(self, *options, **choices):
        return self.scene.init(**choices).serve("--broker", self.broker.url, *options)

    def test_this_machine_judges_while_no_worker_is_free(self):
        contest = self.serve()
        self.assertEqual(history(contest, contest.team(1).submit("sum", RIGHT)), [("AC", "local")])
        worker = join(self.broker, contest)
        held = contest.team(1).submit("sum", WAITS)
        worker.at_gate()
        self.assertEqual(history(contest, contest.team(2).submit("sum", RIGHT)), [("AC", "local")])
        running, = listed(contest, worker.name)["running"]
        has(self, running, submission_id=held["id"], team_id="1", worker=worker.name)
        worker.open_gate()
        self.assertEqual(history(contest, held), [("AC", worker.name)])

        rejudging = contest.jury.post("~/rejudgings", {"worker": worker.name}).expect(201)
        has(self, rejudging, total=1, worker=worker.name)

    def test_a_drained_worker_finishes_and_a_disabled_one_does_not_count(self):
        contest = self.serve("--no-local")
        team = contest.team(1)
        workers = [join(self.broker, contest, name=name) for name in ("机房 1", "机房 2")]
        finished = team.submit("sum", WAITS)
        first = holder(workers)
        second, = set(workers) - {first}
        set_mode(contest, first.name, "drained")
        first.open_gate()
        self.assertEqual(history(contest, finished), [("AC", first.name)])

        moved = team.submit("sum", WAITS)
        second.at_gate()
        set_mode(contest, second.name, "disabled")
        second.open_gate()
        warning(contest, "no_worker")
        contest.stop()
        contest.serve("--broker", self.broker.url, "--no-local")
        eventually(lambda: listed(contest, first.name)["state"] != "gone", "the workers")
        self.assertEqual([listed(contest, each.name)["mode"] for each in (first, second)],
                         ["drained", "disabled"])
        set_mode(contest, first.name, "active")
        first.open_gate()
        self.assertEqual(history(contest, moved), [("AC", first.name)])
        self.assertEqual([each["details"]["mode"] for each in contest.jury.get("~/log")],
                         ["drained", "disabled", "active"])
        contest.jury.patch("~/workers/nobody", {"mode": "drained"}).expect(404)
        contest.jury.patch("~/workers/local", {"mode": "asleep"}).expect(400)

    def test_the_jury_is_told_of_other_versions(self):
        contest = self.serve()
        self.scene.write("other/judge/languages.yaml", "c: {version: -dumpmachine}")
        worker = join(self.broker, contest, XDG_CONFIG_HOME=str(self.scene.folder / "other"))
        self.assertIn("-linux-", warning(contest, "compiler")["found"])

        self.broker.announce("worker", name="old", release="0.0.9, protocol 0", slots="four")
        self.broker.announce("server", name="Autumn", release="0.0.9, protocol 0", tasks=7)
        has(self, warning(contest, "release"), worker="old", found="0.0.9, protocol 0")
        has(self, listed(contest, "old"), state="incompatible", slots=0)
        worker.says("Autumn has judge 0.0.9")
        eventually(lambda: "old has judge 0.0.9" in "".join(contest.log), "the server's warning")

    def test_a_worker_that_would_give_other_verdicts_gets_no_jobs(self):
        self.scene.write("config/judge/languages.yaml", "c: {flags: [-DSITE=0]}")
        contest = self.serve("--no-local")
        stock = join(self.broker, contest, XDG_CONFIG_HOME=str(self.scene.make_folder("none")))
        has(self, warning(contest, "settings"), worker=stock.name, language_id="c", usual="local")
        Worker(self.scene, "--broker", self.broker.url,
               launcher=(shutil.which("prlimit"), "--stack=8388608")).ready()
        self.assertIn("ulimit -Hs", warning(contest, "fault")["found"])
        submission = contest.team(1).submit("sum", adder("a + b + SITE"))
        alike = join(self.broker)
        self.assertEqual(history(contest, submission), [("AC", alike.name)])

    def test_a_checker_that_a_worker_cannot_build_is_built_here(self):
        prefix = self.scene.folder / "gcc"
        install_gcc(prefix)
        headers, = prefix.glob("lib/gcc/*/*/include")
        real = headers.resolve()
        headers.unlink()
        shutil.copytree(real, headers, copy_function=os.symlink,
                        ignore=shutil.ignore_patterns("stdatomic.h"))
        self.scene.write_problem("atom", checked_problem("#include <stdatomic.h>\n" + FAIR_CHECKER))
        contest = self.serve(problems=("setter/atom",))
        join(self.broker, contest, PATH=f"{prefix}/bin:/usr/bin:/bin",
             JUDGE_CACHE=str(self.scene.make_folder("own-cache")))
        self.assertEqual(history(contest, contest.team(1).submit("atom", RIGHT)), [("AC", "local")])
        self.assertIn("stdatomic.h", warning(contest, "problem")["found"])

    def test_a_test_crosses_the_network_once_and_before_it_is_needed(self):
        size = 3_000_000
        self.scene.write_problem("big", {**sum_problem(), "testdata/main/big.ans": "3\n",
                                         "testdata/main/big.in": "1 2\n" + "x" * size})
        contest = self.serve("--no-local", problems=("setter/big",))
        cache = str(self.scene.make_folder("own-cache"))
        link = self.broker.counting_link()
        worker = join(link, contest, JUDGE_CACHE=cache)
        self.assertGreater(link.received, size)
        self.assertEqual(contest.team(1).verdict("big", RIGHT), "AC")

        worker.process.terminate()
        worker.ended()
        contest.write("problems/big/testdata/sample/1.ans", "6\n")
        contest.reload()
        join(link, contest, JUDGE_CACHE=cache)
        self.assertEqual(contest.team(1).verdict("big", adder("a + b + (a == 2)")), "AC")
        self.assertLess(link.received, 1.5 * size)

    def test_a_worker_with_no_room_for_a_problem_withdraws(self):
        self.scene.write_problem("big", {**sum_problem(), "testdata/main/big.ans": "3\n",
                                         "testdata/main/big.in": "1 2\n" + "x" * 20_000_000})
        contest = self.serve("--no-local", problems=("setter/big",))
        limited = (shutil.which("prlimit"), "--fsize=16000000:unlimited")
        worker = Worker(self.scene, "--broker", self.broker.url, launcher=limited,
                        JUDGE_CACHE=str(self.scene.make_folder("own-cache"))).ready()
        self.assertIn("it cannot keep big: there is no room", warning(contest, "fault")["found"])
        has(self, listed(contest, worker.name), state="withdrawn")
        submission = contest.team(1).submit("big", RIGHT)
        self.scene.run(limited[0], "--pid", worker.process.pid, "--fsize=unlimited")
        self.assertEqual(history(contest, submission), [("AC", worker.name)])


class Grading(Test):
    def test_a_class_is_graded_on_workers_and_not_again(self):
        broker = Broker(self.scene)
        for name, source in {"ann": RIGHT, "bo": WRONG, "cy": UNFINISHED}.items():
            self.scene.write(f"class/{name}/sum.c", source)
        grade = ("grade", "class", "--problem", self.scene.problem("checked"), "--json")
        remotely = (*grade, "--out", "marks", "--broker", broker.url, "--no-local")

        def marks(result):
            return [(each["name"], each["total"]) for each in json.loads(result.stdout)["students"]]

        waiting = self.scene.start(self.scene.program, *remotely, PATH="/nonexistent")
        join(broker)
        first = self.scene.finish(waiting)
        self.assertEqual(marks(first), [("ann", 100), ("bo", 0), ("cy", 0)])
        self.assertIn("worker", json.loads(first.stdout)["students"][0]["results"][0])
        has(self, json.loads(self.scene.judge(*remotely).stdout), judged=0, reused=3)

        self.scene.write("setter/checked/testdata/main/more.in", "1 1\n")
        self.scene.write("setter/checked/testdata/main/more.ans", "3\n")
        self.assertEqual(marks(self.scene.judge(*remotely)), [("ann", 50), ("bo", 50), ("cy", 0)])

        broker.kill()
        self.assertIn("cannot use the broker", self.scene.judge(*remotely, expect=2).stderr)

"""Nothing is lost to a kill or a full disk, and nobody is starved."""
import http.client
import random
import threading

from client import by_id, eventually, ids, upload
from fixtures import RIGHT, WAITS, WRONG
from harness import EVERYONE, Test, family, has, moment


class KillTest(Test):
    def test_judged_running_and_waiting_submissions_all_survive(self):
        contest = self.scene.contest(teams=1)
        team = contest.log_in("team01")
        sent = [team.judged("sum", WRONG), team.submit("sum", WAITS)]
        judged = team.get("~/judgements")
        contest.at_gate()
        sent.append(team.submit("sum", RIGHT))
        question = team.say("Are you there?")
        children = family(contest.process.pid).items()
        contest.kill()
        eventually(lambda: not children & family(EVERYONE).items(), "the server's children to end")

        contest.serve().open_gate()
        contest.idle()
        self.assertEqual(team.verdicts(), list(zip(ids(sent), ("WA", "AC", "AC"))))
        self.assertEqual(team.get("~/judgements")[:1], judged)
        self.assertEqual([one["time"] for one in team.get("~/submissions")],
                         [one["time"] for one in sent])
        self.assertEqual(team.get("~/clarifications"), [question])
        self.assertNotIn(team.submit("sum", RIGHT)["id"], ids(sent))

    def test_kills_in_the_middle_of_submitting(self):
        contest = self.scene.contest(teams=2)
        teams = [contest.log_in(username) for username in ("team01", "team02")]
        replies = []

        def keep_sending(team):
            try:
                for _ in range(8):
                    replies.append(team.post("~/submissions", upload("sum", RIGHT)))
            except (OSError, http.client.HTTPException):
                pass  # the server is gone, and gave no receipt

        for _ in range(5):
            enough = len(replies) + random.randint(1, 4)
            senders = [threading.Thread(target=keep_sending, args=(team,)) for team in teams]
            for sender in senders:
                sender.start()
            while len(replies) < enough and any(sender.is_alive() for sender in senders):
                senders[0].join(0.001)
            contest.kill()
            for sender in senders:
                sender.join()
            contest.serve()
        contest.idle()

        receipts = [reply.expect(201) for reply in replies]
        self.assertGreaterEqual(len(set(ids(receipts))), max(5, len(receipts)))
        stored = by_id(contest.jury.get("~/submissions"))
        for receipt in receipts:
            has(self, stored[receipt["id"]], time=receipt["time"], team_id=receipt["team_id"])
        self.assertEqual(contest.jury.verdicts(), [(one, "AC") for one in stored])


class FullDiskTest(Test):
    def setUp(self):
        super().setUp()
        self.contest = self.scene.contest(teams=1)
        self.team = self.contest.log_in("team01")

    def allow_files_of(self, size):
        self.scene.run("prlimit", "--pid", self.contest.process.pid, f"--fsize={size}:")

    def test_gives_an_error_and_no_receipt_and_then_recovers(self):
        first = self.team.judged("sum", WRONG)
        self.allow_files_of(1024)
        has(self, self.team.post("~/submissions", upload("sum", RIGHT)).expect(503), code=503)
        self.team.post("~/clarifications", {"text": "Is it full?"}).expect(503)
        self.contest.jury.post("~/end").expect(503)
        self.assertEqual(ids(self.team.get("~/submissions")), [first["id"]])
        self.assertEqual(self.team.get("~/clarifications"), [])
        has(self, self.team.get("~/state"), ended=None)
        self.assertTrue(self.contest.jury.get("~/queue")["faults"])

        self.allow_files_of("unlimited")
        second = self.team.judged("sum", RIGHT)
        self.contest.kill()
        self.contest.serve()
        self.assertEqual(self.team.verdicts(), [(first["id"], "WA"), (second["id"], "AC")])

    def test_a_verdict_that_cannot_be_saved_is_not_told_until_it_is(self):
        submission = self.team.submit("sum", WAITS)
        self.contest.at_gate()
        self.allow_files_of(1024)
        self.contest.open_gate()
        eventually(lambda: self.contest.jury.get("~/queue")["faults"], "the jury to be told")
        self.assertEqual(self.team.verdicts(), [])

        self.allow_files_of("unlimited")

        def judged():
            self.contest.let_through()
            return self.team.verdicts()
        self.assertEqual(eventually(judged, "the verdict"), [(submission["id"], "AC")])


class FairnessTest(Test):
    def test_a_flood_does_not_delay_another_team(self):
        contest = self.scene.contest()
        with contest.held():
            flood = [contest.team(1).submit("sum", WRONG) for _ in range(10)]
            single = contest.team(2).submit("sum", RIGHT)
            has(self, contest.jury.get("~/queue"), workers=1, waiting=11)
        contest.idle()
        judgements = sorted(contest.jury.get("~/judgements"),
                            key=lambda judgement: moment(judgement["end_time"]))
        order = [judgement["submission_id"] for judgement in judgements]
        self.assertIn(single["id"], order[:2])
        self.assertEqual([one for one in order if one != single["id"]], ids(flood))

    def test_a_team_gets_at_most_half_the_workers(self):
        contest = self.scene.init().serve(jobs=2)
        slow = [contest.team(1).submit("sum", WAITS) for _ in range(2)]
        contest.at_gate()
        self.assertEqual(contest.team(2).verdict("sum", RIGHT), "AC")
        eventually(lambda: len(contest.jury.get("~/queue")["running"]) == 1, "a worker to rest")
        queue = contest.jury.get("~/queue")
        has(self, queue, workers=2, waiting=1)
        has(self, queue["running"][0], kind="submission", submission_id=slow[0]["id"], team_id="1")
        for submission in slow:
            contest.open_gate()
            self.assertEqual(contest.team(1).details(submission)["verdict"], "AC")

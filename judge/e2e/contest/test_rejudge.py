"""Repairing a problem and judging it again."""
from client import ids, replay
from fixtures import (FAIR_CHECKER, RIGHT, SAMPLE_ONLY, SECRET_ANSWER, SECRET_TEST, WAITS, WRONG,
                      sum_problem)
from harness import Test, ago, has


def changes(rejudging):
    return [(change["submission_id"], change["before"]["verdict"], change["after"]["verdict"])
            for change in rejudging["changes"]]


class WrongAnswerFileTest(Test):
    """The secret answer was wrong, in team 1's favour. It has just been repaired."""

    def setUp(self):
        super().setUp()
        flawed = self.scene.write_problem("flawed", {**sum_problem(), f"{SECRET_TEST}.ans": "5\n"})
        self.contest = self.scene.contest(problems=(flawed, "sum"), start=ago(10))
        self.jury = self.contest.jury
        self.lucky = self.contest.team(1).judged("flawed", SAMPLE_ONLY)
        self.wronged = self.contest.team(2).judged("flawed", RIGHT)
        self.contest.team(2).judged("flawed", WRONG)
        self.contest.team(2).judged("sum", WRONG)
        self.contest.write(f"problems/flawed/{SECRET_TEST}.ans", f"{SECRET_ANSWER}\n")
        self.contest.reload()
        self.before = [(1, "1", 1, 10), (2, "2", 0, 0)]
        self.after = [(1, "2", 1, 10), (2, "1", 0, 0)]

    def test_nothing_counts_until_it_is_applied_and_old_verdicts_are_kept(self):
        old = self.jury.get("~/judgements")
        preview = self.jury.rejudging(problem_id="flawed")
        has(self, preview, problem_id="flawed", submission_id=None, total=3, done=3)
        self.assertEqual(changes(preview),
                         [(self.lucky["id"], "AC", "WA"), (self.wronged["id"], "WA", "AC")])
        self.assertCountEqual(preview["ranks"], [{"team_id": "1", "before": 1, "after": 2},
                                                 {"team_id": "2", "before": 2, "after": 1}])
        self.assertEqual(self.jury.get("~/judgements"), old)
        self.assertEqual(self.jury.standings(), self.before)

        self.contest.kill()
        self.contest.serve()
        self.assertEqual(self.jury.get("~/rejudgings"), [preview])
        path = f"~/rejudgings/{preview['id']}"
        with self.contest.public.feed() as feed:
            feed.until("judgements", id=old[-1]["id"])
            self.jury.post(f"{path}/apply").expect(200)
            self.jury.say("Problem A was judged again.")
            feed.until("clarifications")
        self.assertIn(("judgements", old[0]["id"], None),
                      [(event["type"], event["id"], event["data"]) for event in feed.events])
        self.assertCountEqual(replay(feed.events)["judgements"], ids(self.jury.get("~/judgements")))
        self.assertEqual(self.contest.public.standings(), self.after)
        for action in ("apply", "cancel"):
            self.jury.post(f"{path}/{action}").expect(409)

        self.contest.kill()
        self.contest.serve()
        has(self, self.jury.get(path), status="applied")
        self.assertEqual(self.contest.public.standings(), self.after)
        history = self.jury.details(self.lucky)["history"]
        self.assertEqual([(one["verdict"], one["current"], one["rejudging_id"]) for one in history],
                         [("AC", False, None), ("WA", True, preview["id"])])
        earlier = f"~/submissions/{self.lucky['id']}/details?judgement_id={history[0]['id']}"
        has(self, self.jury.get(earlier), verdict="AC")
        self.assertEqual(self.contest.team(1).details(self.lucky)["verdict"], "WA")

    def test_a_cancelled_one_changes_nothing(self):
        preview = self.jury.rejudging(submission_id=self.wronged["id"])
        self.assertEqual(changes(preview), [(self.wronged["id"], "WA", "AC")])
        team = self.contest.team(2)
        self.assertEqual(team.details(self.wronged)["verdict"], "WA")
        unapplied = self.jury.details(self.wronged)["history"][-1]
        has(self, unapplied, verdict="AC", current=False)
        peek = team.request(
            "GET", f"~/submissions/{self.wronged['id']}/details?judgement_id={unapplied['id']}")
        self.assertNotEqual(peek.expect(200, 403, 404).get("verdict"), "AC")

        path = f"~/rejudgings/{preview['id']}"
        self.jury.post(f"{path}/cancel").expect(200)
        self.jury.post(f"{path}/apply").expect(409)
        has(self, self.jury.get(path), status="cancelled")
        self.assertEqual(self.jury.standings(), self.before)
        for body in ({}, {"problem_id": "absent"}, {"submission_id": "99"}):
            self.jury.post("~/rejudgings", body).expect(400)

    def test_one_that_is_under_way_goes_on_after_a_kill(self):
        slow = self.contest.team(1).submit("flawed", WAITS)
        self.contest.open_gate()
        self.contest.team(1).details(slow)
        started = self.jury.post("~/rejudgings", {"problem_id": "flawed"}).expect(201)
        path = f"~/rejudgings/{started['id']}"
        self.contest.at_gate()
        has(self, self.jury.get(path), status="running", total=4)
        has(self, self.jury.get("~/queue")["running"][0], kind="rejudge", submission_id=slow["id"])
        self.jury.post(f"{path}/apply").expect(409)
        self.contest.kill()
        self.contest.serve().open_gate()
        has(self, self.jury.preview(started), total=4, done=4)
        self.jury.post(f"{path}/apply").expect(200)
        self.assertEqual([verdict for _, verdict in self.jury.verdicts()],
                         ["WA", "AC", "WA", "WA", "AC"])


class BrokenCheckerTest(Test):
    def test_gives_one_je_and_no_penalty_and_the_queue_goes_on(self):
        contest = self.scene.contest(problems=("crashing", "checked", "sum"), start=ago(10))
        jury, team = contest.jury, contest.team(1)
        contest.stop()
        contest.write("problems/checked/checker.c", "this is not C")
        contest.serve()
        crashed, unbuilt, fine = (team.submit(problem, RIGHT)
                                  for problem in ("crashing", "checked", "sum"))
        contest.idle()
        self.assertEqual(team.verdicts(),
                         [(crashed["id"], "JE"), (unbuilt["id"], "JE"), (fine["id"], "AC")])
        for submission in (crashed, unbuilt):
            self.assertIn("checker", jury.details(submission)["fault"])
            self.assertEqual(len(jury.details(submission)["history"]), 1)
            self.assertNotIn("this is not C", str(team.details(submission)))
            has(self, team.details(submission), fault=None)
        self.assertCountEqual(
            [(error["submission_id"], error["problem_id"])
             for error in jury.get("~/queue")["errors"]],
            [(crashed["id"], "crashing"), (unbuilt["id"], "checked")])

        for problem in ("crashing", "checked"):
            contest.write(f"problems/{problem}/checker.c", FAIR_CHECKER)
        contest.reload()
        self.assertEqual(team.verdict("crashing", RIGHT), "AC")
        has(self, jury.cell("1", "crashing"), num_judged=2, solved=True)
        self.assertEqual(jury.standings()[0], (1, "1", 2, 10 + 10))

        preview = jury.rejudging(problem_id="checked")
        self.assertEqual(changes(preview), [(unbuilt["id"], "JE", "AC")])
        jury.post(f"~/rejudgings/{preview['id']}/apply").expect(200)
        self.assertEqual([error["submission_id"] for error in jury.get("~/queue")["errors"]],
                         [crashed["id"]])
        self.assertEqual(jury.standings()[0], (1, "1", 3, 30))

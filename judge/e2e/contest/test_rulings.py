"""What the jury decides by hand, in which role, and the log of it."""
from client import Client, by_id, ids, replay
from fixtures import RIGHT, UNFINISHED, WRONG, passes
from harness import Test, ago, has

PYTHON = {"main.py": "print(0)\n"}


def account(contest, username, kind):
    made = contest.jury.post("~/accounts", {"username": username, "type": kind}).expect(201)
    return Client.basic(contest, username, made["password"])


class RulingsTest(Test):
    def test_a_judge_ignores_and_overrides_and_the_log_has_it(self):
        contest = self.scene.contest(start=ago(10))
        judge, team, public = account(contest, "li", "judge"), contest.team(1), contest.public
        first, second = team.judged("sum", WRONG), team.judged("sum", WRONG)
        events = public.events()
        path = f"~/submissions/{second['id']}/override"
        for body in ({"verdict": "AC"}, {"verdict": "JE", "reason": "x"},
                     {"verdict": "AC", "reason": "x", "score": 101}):
            judge.post(path, body).expect(400)
        judge.post(path, {"verdict": "AC", "reason": "The test was wrong"}).expect(201)
        self.assertEqual(public.standings()[0], (1, "1", 1, 30))
        has(self, team.details(second), verdict="AC",
            override={"reason": "The test was wrong", "verdict": "WA", "score": None})

        judge.patch(f"~/submissions/{first['id']}", {"ignored": True, "reason": "Twice"})
        self.assertEqual(public.standings()[0], (1, "1", 1, 10))
        has(self, team.get(f"~/submissions/{first['id']}"), ignored=True, practice=True)
        known = replay(events + public.events(f"since_token={events[-1]['token']}"))
        for kind in ("submissions", "judgements"):
            self.assertEqual(known[kind], by_id(public.get(f"~/{kind}")), kind)

        rejudging = judge.rejudging(problem_id="sum")
        has(self, rejudging, total=1, spared=1)
        judge.post(f"~/rejudgings/{rejudging['id']}/apply").expect(200)
        contest.kill()
        contest.serve()
        self.assertEqual(public.verdicts(), [(second["id"], "AC")])
        log = judge.get("~/log")
        self.assertEqual([(entry["username"], entry["action"]) for entry in log], [
            ("admin", "add_account"), ("li", "override"), ("li", "ignore"), ("li", "rejudge"),
            ("li", "apply_rejudge")])
        has(self, log[1]["details"], before="WA", verdict="AC", reason="The test was wrong")

        contest.jury.request("DELETE", f"~/accounts/{judge.get('~/account')['id']}").expect(204)
        self.assertEqual(judge.status("~/log"), 401)
        contest.jury.post("~/accounts", {"username": "LI", "type": "staff"}).expect(409)

    def test_an_overridden_score_takes_the_place_of_that_tries_groups(self):
        contest = self.scene.contest("--rules", "ioi", problems=("parts",))
        team = contest.team(1)
        team.judged("parts", passes(1))
        cheat = team.judged("parts", passes(2, 3, 4, 5))
        for ruling, total in (({"verdict": "TLE"}, 30), ({"verdict": "PC", "score": 45}, 45),
                              ({"verdict": "PC", "score": 70}, 100), ({"verdict": "AC"}, 100)):
            contest.jury.post(f"~/submissions/{cheat['id']}/override",
                              {**ruling, "reason": "Seen"}).expect(201)
            self.assertEqual(team.standings()[0], (1, "1", total))
        contest.jury.post("~/end").expect(200)
        contest.jury.patch("~/upsolving", {"solutions": True}).expect(200)
        self.assertEqual([client.details(cheat)["override"]["reason"]
                          for client in (team, contest.team(2))], ["Seen", ""])

    def test_rejudging_by_team_language_and_verdict(self):
        contest = self.scene.contest(languages=("c", "python3"))
        jury, one, two = contest.jury, contest.team(1), contest.team(2)
        one.judged("sum", RIGHT)
        one.judged("sum", PYTHON, "python3")
        two.judged("sum", WRONG)
        for asked, total in (({"team_id": "1"}, 2), ({"language_id": "python3"}, 1),
                             ({"verdict": "WA"}, 2), ({"verdict": "WA", "team_id": "2"}, 1)):
            rejudging = jury.post("~/rejudgings", asked).expect(201)
            has(self, rejudging, total=total, **asked)
            jury.post(f"~/rejudgings/{rejudging['id']}/cancel").expect(200)
        jury.post("~/rejudgings", {"verdict": "TLE"}).expect(409)
        for asked in ({}, {"team_id": "9"}, {"language_id": "cobol"}, {"verdict": "bad"}):
            jury.post("~/rejudgings", asked).expect(400)

    def test_the_jurys_submission_is_its_own_affair(self):
        contest = self.scene.contest(start=None)
        jury = contest.jury
        submission = jury.submit("sum", RIGHT)
        has(self, submission, team_id=None, account_id="1", practice=True)
        has(self, jury.details(submission), verdict="AC")
        jury.post("~/start").expect(200)
        for client in (contest.public, contest.team(1)):
            self.assertNotIn("submissions", replay(client.events()))
            self.assertEqual(client.status(f"~/submissions/{submission['id']}"), 404)
        self.assertEqual(jury.get("~/awards/winner")["team_ids"], [])
        self.assertNotIn("submissions", replay(jury.events()))
        self.assertEqual(list(replay(jury.events("practice=true"))["submissions"]),
                         ids([submission]))

    def test_a_compile_error_is_free_unless_the_contest_says_otherwise(self):
        contest = self.scene.contest(start=ago(10))
        for source in (UNFINISHED, RIGHT):
            contest.team(1).judged("sum", source)

        def cell():
            return contest.public.get("~/scoreboard?limit=1")["rows"][0]["problems"][0]

        has(self, cell(), num_judged=2, tries=1, time=10, penalty=10)
        contest.add(compile_penalty="true")
        contest.reload()
        has(self, cell(), num_judged=2, tries=2, time=10, penalty=30)
        self.assertEqual(contest.public.standings()[0], (1, "1", 1, 30))
        has(self, contest.public.get("~/judgement-types/CE"), penalty=True)


class AfterwardsTest(Test):
    def test_upsolving_has_its_own_standings_and_waits_for_the_thaw(self):
        contest = self.scene.contest("--rules", "ioi", "--freeze", "2h", problems=("parts",))
        jury, one, two = contest.jury, contest.team(1), contest.team(2)
        first = one.judged("parts", passes(1, 2, 3))
        jury.post("~/end").expect(200)
        jury.patch("~/upsolving", {"open": True, "solutions": True}).expect(200)
        later = one.judged("parts", passes(4, 5))
        progress = one.get("~/progress")
        self.assertEqual((progress["score"], progress["upsolving"]["score"]),
                         ({"score": 60}, {"score": 100}))
        self.assertEqual(two.status("~/scoreboard?upsolving=true"), 403)
        self.assertEqual(two.status(f"~/submissions/{first['id']}/files"), 403)

        jury.post("~/finalize").expect(200)
        self.assertEqual(two.standings(), [(1, "1", 60), (2, "2", 0)])
        self.assertEqual(two.standings("?upsolving=true"), [(1, "1", 100), (2, "2", 0)])
        for submission in (first, later):
            self.assertIn("scanf", two.details(submission)["sources"][0]["text"])
        self.assertEqual(contest.public.status(f"~/submissions/{later['id']}"), 404)
        jury.patch("~/upsolving", {"solutions": False}).expect(200)
        self.assertEqual(two.status(f"~/submissions/{later['id']}/details"), 404)

    def test_balloons_and_prints(self):
        contest = self.scene.contest("--freeze", "1h", start=ago(10))
        runner, other = account(contest, "wu", "staff"), account(contest, "xu", "staff")
        one, two = contest.team(1), contest.team(2)
        one.judged("sum", RIGHT)
        solve = two.judged("sum", RIGHT)
        contest.begin_minute_at(solve, 60)
        balloon, = runner.get("~/balloons")["balloons"]
        has(self, balloon, id="1-sum", color="red", first_to_solve=True, delivered_by=None)
        has(self, runner.patch("~/balloons/1-sum", {"delivered": True}).json(), delivered_by="wu")
        self.assertIn("wu", other.patch("~/balloons/1-sum", {"delivered": True}).expect(409)[
            "message"])
        self.assertEqual(other.get("~/balloons?delivered=false"), {"total": 0, "balloons": []})

        asked = [one.post("~/prints", {"name": "解.c", "text": RIGHT}) for _ in range(6)]
        self.assertEqual([reply.status for reply in asked], [201] * 5 + [409])
        two.post("~/prints", {"text": "x\n" * 2001}).expect(413)
        self.assertEqual(two.get("~/prints"), [])
        has(self, runner.patch("~/prints/2", {"printed": True}).json(), text=RIGHT, name="解.c")
        self.assertEqual(ids(one.get("~/prints?printed=false")), ["1", "3", "4", "5"])
        contest.add(printing="false")
        contest.reload()
        one.post("~/prints", {"text": "x"}).expect(403)


class BeatenAnswerTest(Test):
    def test_the_jury_is_told_and_a_team_only_sees_full_marks(self):
        problem = self.scene.write_problem("most", {
            "spec.yaml": "keep_answers: true\nchecker: {source: checker.py, protocol: cms}",
            "checker.py": "import sys\nanswer, output = (int(open(f).read()) for f in sys.argv[2:])"
                          "\nprint(output / answer)",
            "testdata/1.in": "9\n", "testdata/1.ans": "8\n"})
        contest = self.scene.contest("--rules", "ioi", problems=(problem,))
        team = contest.team(1)
        best = team.judged("most", {"main.c": '#include <stdio.h>\nint main() { puts("9"); }'})
        has(self, team.details(best), verdict="AC", score=100)
        self.assertNotIn("beats", str(team.details(best)))
        entry, = contest.jury.get("~/log")
        has(self, entry, action="beat_answer", details={"submission_ids": [best["id"]]})

"""Results that are hidden for a time: the freeze, the reveal, and OI rules."""
from client import ids, replay, summary
from fixtures import RIGHT, SAMPLE_ONLY, UNFINISHED, WRONG, passes
from harness import Test, ago, has, iso, minutes, moment
from routes import readable_paths, view


class HiddenResultsTest(Test):
    def judge_unseen(self, contest, attempts):
        """Has team 1 submit, and proves that judging changes nothing that outsiders can read."""
        with contest.held(attempts[0][0]):
            sent = [contest.team(1).submit(*attempt) for attempt in attempts]
            early_paths = readable_paths(contest)
            outsiders = {"public": contest.public, "team 2": contest.team(2)}
            before = {name: view(client, early_paths) for name, client in outsiders.items()}
            jury_before = view(contest.jury, early_paths)
        contest.idle()
        self.assertNotEqual(view(contest.jury, early_paths), jury_before)

        new_paths = set(readable_paths(contest)) - set(early_paths)
        self.assertTrue(new_paths)
        for name, client in outsiders.items():
            for path, seen in view(client, early_paths).items():
                self.assertEqual(seen, before[name][path], f"{name} reading {path}")
            for path, (status, content) in view(client, new_paths).items():
                self.assertTrue(status in (401, 403, 404) or content == [], (name, path, content))
        return sent

    def test_the_freeze_hides_results_on_every_route_until_the_thaw(self):
        contest = self.scene.contest("--freeze", "1h", problems=("sum", "again"), start=ago(70))
        jury, public = contest.jury, contest.public
        with contest.team(2).feed() as feed:
            wrong, right = self.judge_unseen(contest, [("sum", WRONG), ("sum", RIGHT)])
            verdicts = [(wrong["id"], "WA"), (right["id"], "AC")]
            self.assertEqual(contest.team(1).verdicts(), verdicts)
            self.assertEqual(jury.standings(), [(1, "1", 1, 70 + 20), (2, "2", 0, 0)])
            has(self, public.cell("1", "sum"), num_judged=0, num_pending=2, solved=False)
            for path in ("~/scoreboard", "~/history"):
                as_public = view(public, [path])[path]
                self.assertEqual(view(contest.team(1), [path])[path], as_public)
                self.assertIn(as_public, view(jury, [f"{path}?public=true"]).values())

            jury.post("~/thaw").expect(409)
            ended = jury.post("~/end").expect(200)["ended"]
            feed.until("state", ended=ended)
            jury.say("The results are coming.")
            feed.until("clarifications")
            self.assertEqual(public.verdicts(), [])
            self.assertEqual({event["type"] for event in feed.events} & {"judgements", "runs"},
                             set())

            jury.post("~/thaw").expect(200)
            feed.until("judgements", submission_id=right["id"], verdict="AC")
        self.assertEqual(public.verdicts(), verdicts)
        self.assertEqual(public.standings(), [(1, "1", 1, 90), (2, "2", 0, 0)])

    def test_the_freeze_hides_scores(self):
        contest = self.scene.contest(
            "--rules", "ioi", "--freeze", "1h", problems=("parts",), start=ago(1))
        contest.team(1).judged("parts", passes(1))
        last = contest.team(2).judged("parts", WRONG)
        contest.begin_minute_at(last, 60)
        full, _ = self.judge_unseen(contest, [("parts", RIGHT), ("parts", WRONG)])
        has(self, contest.public.cell("1", "parts"), score=30, num_judged=1, num_pending=2)
        self.assertEqual(contest.team(1).details(full)["score"], 100)

    def test_arrival_decides_what_is_frozen(self):
        contest = self.scene.contest("--freeze", "1h", start=ago(1))
        with contest.held():
            early = contest.team(1).submit("sum", RIGHT)
            contest.jury.say("This comes between the two.")
            late = contest.team(2).submit("sum", RIGHT)
            contest.begin_minute_at(late, 60)
        contest.idle()
        self.assertEqual(moment(contest.public.get("~/state")["frozen"]), moment(late["time"]))
        self.assertEqual(contest.public.verdicts(), [(early["id"], "AC")])
        self.assertEqual(contest.public.standings(), [(1, "1", 1, 59), (2, "2", 0, 0)])

    def test_a_rejudge_and_a_restart_do_not_lift_the_freeze(self):
        contest = self.scene.contest("--freeze", "2h", start=ago(1))
        submission = contest.team(1).judged("sum", SAMPLE_ONLY)
        paths = readable_paths(contest)
        before = view(contest.team(2), paths)
        contest.write("problems/sum/testdata/main/zebra.ans", "5\n")
        contest.reload()
        rejudging = contest.jury.rejudging(problem_id="sum")
        contest.jury.post(f"~/rejudgings/{rejudging['id']}/apply").expect(200)
        self.assertEqual(contest.team(1).verdicts(), [(submission["id"], "AC")])
        self.assertEqual(view(contest.team(2), paths), before)
        self.assertNotIn("judgements", [event["type"] for event in contest.team(2).events()])
        contest.kill()
        self.assertEqual(view(contest.serve().team(2), paths), before)

    def test_oi_shows_only_compile_and_sample_results_until_the_end(self):
        contest = self.scene.contest("--rules", "oi", start=ago(1))
        team = contest.team(1)
        broken, wrong, lucky, right = self.judge_unseen(
            contest, [("sum", source) for source in (UNFINISHED, WRONG, SAMPLE_ONLY, RIGHT)])
        has(self, team.details(broken), withheld=False, verdict="CE", score=0)
        self.assertIn("undeclared_name", team.details(broken)["compile"]["log"])
        for submission, sample in ((wrong, "WA"), (lucky, "AC"), (right, "AC")):
            details = team.details(submission)
            has(self, details, withheld=True, verdict=None, score=None, groups=[], history=None)
            self.assertEqual([(test["name"], test["verdict"]) for test in details["tests"]],
                             [("sample/1", sample)])
        self.assertEqual(team.verdicts(), [(broken["id"], "CE")])
        known = replay(team.events())
        self.assertEqual([one["verdict"] for one in known["judgements"].values()], ["CE"])
        runs = [*team.get("~/runs"), *known.get("runs", {}).values()]
        self.assertEqual([run for run in runs if run["ordinal"] != 1], [])
        statuses = [team.status(f"~/judgements/{one}")
                    for one in ids(contest.jury.get("~/judgements"))]
        self.assertCountEqual(statuses, [200, 404, 404, 404])
        shared = ["~/scoreboard", "~/history", "~/awards"]
        self.assertEqual(view(team, shared), view(contest.public, shared))

        with team.feed() as feed:
            contest.jury.post("~/end").expect(200)
            feed.until("judgements", submission_id=right["id"], verdict="AC", score=100)
        has(self, team.details(lucky), withheld=False, verdict="WA", score=0)


class RevealTest(Test):
    def test_steps_from_the_bottom_up_to_the_final_standings(self):
        contest = self.scene.contest(
            "--freeze", "1h", problems=("sum", "again"), teams=3, start=ago(1))
        contest.team(1).judged("sum", RIGHT)
        contest.team(2).judged("sum", WRONG)
        contest.team(2).judged("sum", RIGHT)
        frozen = [contest.team(team).judged(problem, source) for team, problem, source in (
            (3, "sum", RIGHT), (3, "again", RIGHT), (2, "again", WRONG), (1, "again", RIGHT))]
        contest.reload(start=iso(moment(frozen[0]["time"]) - minutes(60)))
        contest.jury.post("~/end").expect(200)

        reveal = contest.jury.get("~/reveal")
        before = [(1, "1", 1, 59), (2, "2", 1, 79), (3, "3", 0, 0)]
        self.assertEqual([summary(row) for row in reveal["rows"]], before)
        self.assertEqual(contest.public.standings(), before)
        # Team 3's first problem lifts it over team 2, whose turn so comes before its second.
        self.assertEqual(
            [(step["team_id"], step["problem_id"], step["position"], *summary(step["row"])[2:])
             for step in reveal["steps"]],
            [("3", "sum", 1, 1, 60), ("2", "again", 2, 1, 79), ("3", "again", 0, 2, 120),
             ("1", "again", 0, 2, 119)])

        contest.jury.post("~/thaw").expect(200)
        self.assertEqual(contest.public.standings(),
                         [(1, "1", 2, 119), (2, "3", 2, 120), (3, "2", 1, 79)])
        self.assertEqual(contest.jury.get("~/reveal"), reveal)

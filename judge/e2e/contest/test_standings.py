"""The three sets of rules. Every expected figure is worked out in the test, not by the server."""
from client import by_id, upload
from fixtures import CRASHES, RIGHT, SAMPLE_ONLY, UNFINISHED, WRONG, passes
from harness import SharedTest, Test, ago, has, iso, minutes, moment


def awards(client):
    return {award["id"]: award["team_ids"] for award in client.get("~/awards")}


class IcpcTest(SharedTest):
    """Team 1 makes two mistakes and team 2 one; team 3 solves one problem; 4 and 5 solve none."""

    @classmethod
    def prepare(cls):
        names = cls.scene.write("teams.csv", "name\nOne\nTwo\nThree\nZulu\nalpha\n")
        cls.contest = cls.scene.contest(problems=("sum", "again"), teams=names, start=ago(1))
        cls.public = cls.contest.public

        def send(*attempts):
            return [cls.contest.team(team).judged(problem, source)
                    for team, problem, source in attempts]

        send((1, "sum", WRONG), (1, "sum", UNFINISHED), (1, "sum", CRASHES), (3, "sum", RIGHT),
             (1, "sum", RIGHT), (2, "sum", WRONG), (4, "sum", WRONG))
        later = send((2, "again", RIGHT), (2, "sum", RIGHT), (1, "again", RIGHT),
                     (3, "sum", WRONG), (3, "again", WRONG))
        cls.contest.begin_minute_at(later[0], 30)

    def test_ranks(self):
        self.assertEqual(self.public.standings(), [
            (1, "2", 2, (30 + 20) + 30), (2, "1", 2, (29 + 40) + 30), (3, "3", 1, 29),
            (4, "5", 0, 0), (4, "4", 0, 0)])

    def test_cells(self):
        self.assertEqual(self.public.cell("1", "sum"),
                         {"num_judged": 4, "num_pending": 0, "solved": True, "time": 29})
        self.assertEqual(self.public.cell("3", "sum"), {
            "num_judged": 1, "num_pending": 0, "solved": True, "time": 29, "first_to_solve": True})
        self.assertEqual(self.public.cell("3", "again"),
                         {"num_judged": 1, "num_pending": 0, "solved": False})

    def test_awards(self):
        self.assertEqual(awards(self.public), {
            "winner": ["2"], "first-to-solve-sum": ["3"], "first-to-solve-again": ["2"]})

    def test_history(self):
        history = self.public.get("~/history")
        self.assertEqual([team["team_id"] for team in history["teams"]], ["2", "1", "3", "5", "4"])
        self.assertEqual(history["minutes"], sorted(set(history["minutes"])))
        self.assertEqual(history["minutes"][0], 0)
        self.assertGreaterEqual(history["minutes"][-1], 31)
        for index, minute in enumerate(history["minutes"]):
            # At 30:00 exactly, the first batch is in, and the first of the later one.
            expected = ([1, 1, 1, 1, 1] if minute < 30 else
                        [2, 3, 1, 4, 4] if minute == 30 else [1, 2, 3, 4, 4])
            self.assertEqual([team["ranks"][index] for team in history["teams"]], expected, minute)


class ArrivalTest(Test):
    def test_equal_time_goes_to_the_earlier_last_solve_and_full_ties_share(self):
        contest = self.scene.contest(teams=4, start=ago(1))
        contest.team(3).judged("sum", WRONG)
        contest.team(3).judged("sum", RIGHT)
        later = contest.team(2).judged("sum", RIGHT)
        contest.team(1).judged("sum", RIGHT)
        contest.edit(penalty=1)
        contest.begin_minute_at(later, 30)
        self.assertEqual(contest.public.standings(), [
            (1, "3", 1, 29 + 1), (2, "1", 1, 30), (2, "2", 1, 30), (4, "4", 0, 0)])

    def test_a_submission_judged_after_the_end_counts_from_its_arrival(self):
        contest = self.scene.contest(start=ago(10))
        with contest.held():
            submission = contest.team(2).submit("sum", RIGHT)
            has(self, contest.public.cell("2", "sum"), num_judged=0, num_pending=1, solved=False)
            ended = contest.jury.post("~/end").expect(200)["ended"]
        contest.team(2).details(submission)
        judgement, = contest.public.get("~/judgements")
        self.assertGreater(moment(judgement["end_time"]), moment(ended))
        self.assertEqual(contest.public.get("~/submissions")[0]["time"], submission["time"])
        self.assertEqual(contest.public.standings(), [(1, "2", 1, 10), (2, "1", 0, 0)])

    def test_first_to_solve_is_the_first_to_arrive_in_whatever_order_they_are_judged(self):
        contest = self.scene.contest(problems=("sum", "again"), start=ago(10))
        with contest.held():
            for problem in ("again", "again", "sum"):
                contest.team(2).submit(problem, RIGHT)
            contest.team(1).submit("sum", RIGHT)
        contest.idle()
        self.assertEqual(awards(contest.public)["first-to-solve-sum"], ["2"])

    def test_the_start_is_inside_the_contest_and_the_end_is_outside(self):
        contest = self.scene.contest(start=ago(1))
        arrival = moment(contest.team(1).judged("sum", RIGHT)["time"])
        instant = minutes(1) / 60_000
        for start, row in (
            (arrival, (1, "1", 1, 0)), (arrival + instant, (1, "1", 0, 0)),
            (arrival - minutes(120) + instant, (1, "1", 1, 119)),
            (arrival - minutes(120), (1, "1", 0, 0)),
        ):
            with self.subTest(start=start):
                contest.reload(start=iso(start))
                self.assertEqual(contest.jury.standings()[0], row)

    def test_a_disqualified_team_leaves_the_board_until_it_is_reinstated(self):
        contest = self.scene.contest(start=ago(10))
        for number in (1, 2):
            contest.team(number).judged("sum", RIGHT)
        contest.jury.request("PATCH", "~/teams/1", {"hidden": True}).expect(200)
        self.assertEqual(contest.public.standings(), [(1, "2", 1, 10)])
        self.assertEqual(awards(contest.public), {"winner": ["2"], "first-to-solve-sum": ["2"]})
        contest.team(1).post("~/submissions", upload("sum", RIGHT)).expect(403)
        contest.jury.request("PATCH", "~/teams/1", {"hidden": False}).expect(200)
        self.assertEqual(contest.public.standings(), [(1, "1", 1, 10), (1, "2", 1, 10)])
        self.assertEqual(awards(contest.public)["first-to-solve-sum"], ["1"])


class PollingTest(Test):
    def test_a_tag_holds_until_the_rows_or_the_state_change(self):
        contest = self.scene.contest(teams=1)

        def tag():
            return contest.public.request("GET", "~/scoreboard").headers["ETag"]

        def poll(known):
            return contest.public.request("GET", "~/scoreboard", headers={"If-None-Match": known})

        first = tag()
        self.assertEqual((poll(first).status, poll(first).body), (304, b""))
        contest.team(1).judged("sum", RIGHT)
        self.assertEqual(poll(first).expect(200)["rows"][0]["score"]["num_solved"], 1)
        second = tag()
        self.assertEqual(poll(second).status, 304)
        ended = contest.jury.post("~/end").expect(200)["ended"]
        self.assertEqual(poll(second).expect(200)["state"]["ended"], ended)


class ScoreTest(Test):
    def test_ioi_takes_the_best_of_each_group(self):
        contest = self.scene.contest(
            "--rules", "ioi", problems=("parts", "halves"), teams=4, start=ago(1))
        one, two, three = (contest.team(number) for number in (1, 2, 3))
        first = one.details(one.submit("parts", passes(1, 2, 4)))
        has(self, first, verdict="WA", score=30 + 15, max_score=100, withheld=False)
        self.assertEqual(
            [(group["name"], group["score"], group["max_score"]) for group in first["groups"]],
            [("sample", 0, 0), ("low", 30, 30), ("mid", 15, 30), ("high", 0, 40)])
        one.judged("parts", passes(3, 4, 5))
        one.judged("parts", WRONG)
        two.judged("parts", RIGHT)
        later = three.judged("halves", SAMPLE_ONLY)
        three.judged("parts", passes(1, 2, 3))
        three.judged("parts", passes(1, 2, 4))
        contest.begin_minute_at(later, 30)

        # Tests 2 and 3 are in one group, so passing them one at a time earns 15, not 30.
        self.assertEqual(contest.public.standings(), [
            (1, "3", 50 + 60), (2, "2", 100), (3, "1", 30 + 15 + 40), (4, "4", 0)])
        has(self, contest.public.cell("1", "parts"), score=85, num_judged=3, time=29, full=None)
        has(self, contest.public.cell("2", "parts"), score=100, full=True)
        judgement, = contest.public.get(f"~/judgements?submission_id={later['id']}")
        has(self, judgement, verdict="PC", judgement_type_id="WA", score=50)
        self.assertEqual(by_id(contest.public.get("~/problems"))["parts"]["max_score"], 100)

        contest.team(4).judged("parts", RIGHT)
        self.assertEqual(contest.public.standings(), [
            (1, "3", 110), (2, "2", 100), (2, "4", 100), (4, "1", 85)])

    def test_oi_takes_the_last_submission_even_if_it_is_worse(self):
        contest = self.scene.contest(
            "--rules", "oi", problems=("parts", "more-parts"), teams=4, start=ago(1))
        for team, problem, source in (
            (1, "parts", RIGHT), (1, "parts", passes(1)), (1, "more-parts", passes(2)),
            (2, "parts", passes(1)), (2, "parts", passes(4, 5)),
            (3, "parts", RIGHT), (3, "parts", UNFINISHED), (4, "more-parts", passes(4, 5)),
        ):
            contest.team(team).judged(problem, source)
        expected = [(1, "1", 30 + 15), (2, "2", 40), (2, "4", 40), (4, "3", 0)]
        self.assertEqual(contest.jury.standings(), expected)
        self.assertEqual(contest.public.standings(), [(1, team, 0) for team in "1234"])
        contest.jury.post("~/end").expect(200)
        self.assertEqual(contest.public.standings(), expected)

"""Verdicts that come while the database is busy are written together."""
import contextlib
import sqlite3

from client import eventually, ids
from fixtures import GATE_NAME, WAITS
from harness import Test, family


class RecordingTest(Test):
    def test_each_of_several_that_have_waited_is_recorded_once(self):
        contest = self.scene.init(teams=4).serve(jobs=4)

        def at_gate():
            return list(family(contest.process.pid).values()).count(GATE_NAME)
        sent = [contest.team(number).submit("sum", WAITS) for number in range(1, 5)]
        eventually(lambda: at_gate() == len(sent), "all to reach the gate")
        with contextlib.closing(sqlite3.connect(contest.folder / "contest.db")) as database:
            database.execute("BEGIN IMMEDIATE")
            contest.let_through()
            self.assertEqual(contest.jury.get("~/judgements"), [])
        contest.idle()
        judgements = contest.jury.get("~/judgements")
        self.assertEqual(ids(judgements), ["1", "2", "3", "4"])
        self.assertCountEqual([(each["submission_id"], each["verdict"]) for each in judgements],
                              [(one, "AC") for one in ids(sent)])

"""judge contest export."""
import csv
import io
import json

from client import by_id, replay
from fixtures import RIGHT, WRONG
from harness import SharedTest, ago

NAMES = ('=HYPERLINK("x")', "<script>红队</script>", "../../up", "@SUM(1+1)")


class ExportTest(SharedTest):
    @classmethod
    def prepare(cls):
        names = io.StringIO()
        csv.writer(names).writerows([("name", "school"), *((name, "+North") for name in NAMES)])
        cls.contest = cls.scene.contest(
            teams=cls.scene.write("teams.csv", names.getvalue()), start=ago(10))
        for team, source in ((1, WRONG), (1, RIGHT), (2, RIGHT), (3, WRONG)):
            cls.contest.team(team).judged("sum", source)
        cls.contest.jury.post("~/end").expect(200)
        cls.scene.judge("contest", "export", cls.contest.folder, "--out", "results")
        cls.out = cls.scene.folder / "results"

    def table(self, name):
        with open(self.out / name, encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def test_standings_for_a_spreadsheet(self):
        self.assertTrue((self.out / "standings.csv").read_bytes().startswith(b"\xef\xbb\xbf"))
        rows = [list(row.values()) for row in self.table("standings.csv")]
        self.assertEqual([row[0] for row in rows], ["1", "2", "3", "3"])
        for row, name, total in ((rows[0], NAMES[1], "10"), (rows[1], NAMES[0], "30")):
            self.assertIn(name, [cell.lstrip("'") for cell in row])
            self.assertIn(total, row)

    def test_no_cell_is_a_formula(self):
        cells = [cell for name in ("standings.csv", "submissions.csv")
                 for row in self.table(name) for cell in row.values()]
        self.assertTrue([cell for cell in cells if "SUM(1+1)" in cell])
        self.assertEqual([cell for cell in cells if cell.startswith(tuple("=+-@\t\r"))], [])

    def test_standings_as_a_page_that_stands_alone(self):
        page = (self.out / "standings.html").read_text()
        self.assertLess(page.index("&lt;script&gt;红队"), page.index("HYPERLINK"))
        self.assertNotRegex(page, r'<script>红队|\bsrc=|<link[^>]*href="(?!data:)')

    def test_submissions_and_their_sources(self):
        self.assertEqual(
            [cell for row in self.table("submissions.csv") for cell in row.values()
             if cell in ("AC", "WA")], ["WA", "AC", "AC", "WA"])
        self.assertCountEqual([path.read_text() for path in (self.out / "sources").rglob("*.c")],
                              [WRONG, RIGHT, RIGHT, WRONG])

    def test_the_event_feed_is_the_jurys(self):
        text = (self.out / "event-feed.ndjson").read_text()
        known = replay(json.loads(line) for line in text.splitlines())
        for kind in ("teams", "problems", "submissions", "judgements", "runs", "awards"):
            self.assertEqual(known[kind], by_id(self.contest.jury.get(f"~/{kind}")), kind)

    def test_holds_no_password(self):
        everything = b"".join(path.read_bytes() for path in self.out.rglob("*") if path.is_file())
        self.assertIn(b"team01", everything)
        for secret in (*self.contest.passwords.values(), "$argon2"):
            self.assertNotIn(secret.encode(), everything)

    def test_needs_no_server_and_overwrites_nothing(self):
        self.scene.judge("contest", "backup", self.contest.folder, "--out", "resting")
        self.scene.judge("contest", "export", "resting", "--out", self.scene.make_folder("empty"))
        self.assertEqual((self.scene.folder / "empty/standings.csv").read_bytes(),
                         (self.out / "standings.csv").read_bytes())
        mine = self.scene.write("taken/standings.csv", "mine")
        self.scene.judge("contest", "export", "resting", "--out", "taken", expect=2)
        self.assertEqual(mine.read_text(), "mine")

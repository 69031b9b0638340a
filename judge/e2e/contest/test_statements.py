"""What contestants are shown of a problem, by `show` and in a contest."""
import json
import shutil

from harness import Test, ago
from routes import all_text

NEW = "problem_format_version: 2025-09\nname: {en: Echo, sv: Eko}\nlimits: {time_limit: 10}\n"
SECRET = {"data/secret/1.in": "9\n", "data/secret/1.ans": "9\n"}
SILENT = "int main() {}"
REJECTS = """import sys
open(sys.argv[3] + "/judgemessage.txt", "w").write("jury-only")
open(sys.argv[3] + "/teammessage.txt", "w").write("for-the-team")
sys.exit(43)
"""


def sample(name, **files):
    return {f"data/sample/{name}.{ending.replace('_', '.').strip('.')}": text
            for ending, text in files.items()}


class StatementsTest(Test):
    def package(self, files):
        return self.scene.write_problem("p", {"problem.yaml": NEW, **SECRET, **files})

    def shown(self, problem, *options):
        return json.loads(self.scene.judge("show", problem, "--json", *options).stdout)

    def test_latex_has_its_title_bounds_and_pictures(self):
        problem = self.package({
            "problem.yaml": "limits: {time_limit: 10}", "problem_statement/map.png": "picture",
            "problem_statement/plot.pdf": "%PDF",
            "problem_statement/bounds.tex": r"\newcommand{\maxn}{3 \cdot 10^5}",
            "problem_statement/problem.en.tex": (
                "\\problemname{Q\\&A}\\input{bounds}\\includegraphics{map.pdf}\r\n"
                r"\begin{Input}$n \le \maxn$\end{Input}\includegraphics{plot}").encode("utf-16")})
        shown = self.shown(problem)
        self.assertEqual(shown["title"], "Q&A")
        self.assertEqual([each["message"][:18] for each in shown["warnings"]],
                         ["the picture 'plot'"])
        html = self.scene.contest(problems=[problem]).team(1).get("~/problems/p/statement")["html"]
        for part in ("<h1>Q&amp;A</h1>", "<h2>Input</h2>", r"n \le 3 \cdot 10^5", "data:image/png",
                     'href="data:application/pdf'):
            self.assertIn(part, html)

    def test_what_cannot_be_shown_is_a_warning(self):
        outside = self.scene.write("outside.tex", "not the package's")
        problem = self.package({
            "attachments/tools/a.py": "", "statement/problem.sv.md": "{{k}}",
            "statement/problem.en.tex":
                f"a\n$\\maxn$\n\\includegraphics{{gone}}\n\\nextsample\n\\input{{{outside}}}"})
        self.assertNotIn("package's", self.shown(problem)["statement"])
        for command in (("verify", problem),
                        ("contest", "init", "c", "--teams", 1, "--problem", problem)):
            warnings = json.loads(self.scene.judge(*command, "--json", expect=None).stdout)
            for line, part in ((2, r"\maxn is not known"), (3, "'gone' is not shown"),
                               (4, "more samples"), (5, "is left out"), (1, "no constant 'k'"),
                               (0, "zip it")):
                self.assertEqual([each["line"] or 0 for each in warnings["warnings"]
                                  if part in each["message"]], [line], (command, part))

    def test_markdown_has_its_constants_and_samples_in_their_places(self):
        problem = self.package({
            "problem.yaml": NEW + "constants: {k: {value: 5000, tex: 5 000}}",
            "statement/problem.en.md": "{{k}} {{k.tex}}\n{{nextsample}}\nWhy.\n\n"
                                       "{{remainingsamples}}\n\nEnd.[^1]\n\n[^1]: A note.",
            "statement/problem.sv.md": "Hej.",
            **sample(2, in_="two\n", ans="2\n"), **sample(10, in_="ten\n", ans="10\n")})
        self.assertRegex(self.scene.judge("show", problem).stdout,
                         r"(?s)^# Echo\n\n5000 5 000\n\n## Sample 2\n.*two.*Why.*ten.*End")
        self.assertRegex(self.scene.judge("show", problem, "--lang", "sv").stdout,
                         r"(?s)^# Eko\n\nHej.*two.*ten")
        html = self.scene.contest(problems=[problem]).team(1).get("~/problems/p/statement")["html"]
        self.assertRegex(html, r'(?s)data-sample="0".*Why.*data-sample="1".*End.<sup.*A note')
        self.assertNotIn("{{", html)

    def test_a_specs_constants_and_its_scoring_under_each_rule(self):
        spec = ("constants: {most: %d, step: %d}\nattachments: [start.c]\n"
                "grader: {c: [grader.c, step.h]}")
        contest = self.scene.contest(problems=[self.scene.write_problem("p", {
            "spec.yaml": spec % (5, 1), "testdata/1.in": "\n", "testdata/1.ans": "1\n",
            "start.c": "int a[{{most}}];", "step.h": "#define STEP {{step}}\n",
            "grader.c": '#include <stdio.h>\n#include "step.h"\nint f(void);\n'
                        'int main() { printf("%d", f() + STEP); }',
            "statement.md": "Up to {{most}}; see step.h.{{scoring}} For points.{{endscoring}}"})])
        team = contest.team(1)

        def shown():
            return [team.get("~/problems/p/statement")["html"].strip()] + [
                team.request("GET", "~/problems/p/attachments?" + query).body.decode()
                for query in ("name=start.c", "kind=headers&name=step.h")]

        self.assertEqual(shown(), ["<p>Up to 5; see step.h.</p>", "int a[5];", "#define STEP 1\n"])
        self.assertEqual(team.verdict("p", "int f(void) { int most = 0, a[1][1] = {{most}}; "
                                           "return a[0][0]; }"), "AC")
        contest.write("problems/p/spec.yaml", spec % (6, 1))
        self.assertEqual(contest.reload()["changes"], [])
        contest.write("problems/p/spec.yaml", spec % (6, 2))
        self.assertIn("the grader changed", str(contest.reload(rules="ioi")["changes"]))
        self.assertEqual(shown(), ["<p>Up to 6; see step.h. For points.</p>", "int a[6];",
                                   "#define STEP 2\n"])

    def expect_no_secrets(self, problem, samples):
        self.assertEqual([(each["input"], each["answer"], each.get("transcript", ""))
                          for each in self.shown(problem)["samples"]], samples)
        source = self.scene.write("silent.c", SILENT)
        contest = self.scene.contest(problems=[problem])
        team = contest.team(1)
        self.assertEqual(team.verdict("p", SILENT), "WA")
        self.assertEqual(team.get("~/problems/p/statement")["samples"],
                         self.shown(problem)["samples"])
        seen = str([all_text(team), all_text(contest.public), self.shown(problem),
                    self.scene.judge("check", problem, source, "--hide-secrets", expect=1).stdout])
        for secret in ("hidden-in", "hidden-ans", "jury-only"):
            self.assertNotIn(secret, seen)
        self.assertIn("hidden-in", str(all_text(contest.jury)))
        return seen, str(all_text(contest.jury))

    def test_an_interaction_shows_only_its_transcripts(self):
        problem = self.package({
            "problem.yaml": NEW + "type: interactive", "output_validator/v.py": REJECTS,
            **sample(1, in_="hidden-in", ans="hidden-ans", interaction="<1\n>2\n"),
            **sample(2, in_="hidden-in", ans="hidden-ans"), **sample(3, interaction=">3\n")})
        seen, jurys = self.expect_no_secrets(problem, [("", "", "<1\n>2\n"), ("", "", ">3\n")])
        self.assertIn("for-the-team", seen)
        self.assertIn("jury-only", jurys)
        self.assertIn("add sample/2.interaction", self.scene.judge("show", problem).stderr)

    def test_files_for_the_statement_stand_in_for_the_data(self):
        self.expect_no_secrets(self.package({
            **sample(1, in_="hidden-in", ans="hidden-ans", in_statement="a", ans_statement="b"),
            **sample(2, in_="c", ans="hidden-ans", out="d")}), [("a", "b", ""), ("c", "d", "")])

    def test_attachments_are_carried_and_open_with_the_problem(self):
        big = bytes(range(256)) * 1000
        ours = self.scene.write_problem("ours", {
            "spec.yaml": "attachments: [kit/数据 1.zip, box.h]", "kit/数据 1.zip": big, "box.h": "",
            "1.in": "1", "1.ans": "1"})
        theirs = self.package({"attachments/tool.py": "tool", "attachments/templates/c/a.c": "c",
                               **sample(1, in_="1", ans="1", in_download="2")})
        self.assertIn("Attachments: box.h, 数据 1.zip", self.scene.judge("show", ours).stdout)
        contest = self.scene.contest(problems=[ours, theirs], start=ago(-60))
        shutil.rmtree(self.scene.folder / "setter")
        team = contest.team(1)
        team.request("GET", "~/problems/p/attachments?name=tool.py").expect(404)
        contest.jury.post("~/start").expect(200)
        self.assertEqual(
            {each["name"]: team.request("GET", each["href"]).body for problem in ("ours", "p")
             for each in team.get(f"~/problems/{problem}/statement")["attachments"]},
            {"数据 1.zip": big, "box.h": b"", "tool.py": b"tool", "templates/c/a.c": b"c",
             "sample/1.in": b"2"})
        contest.public.request("GET", "~/problems/p/attachments?name=tool.py").expect(401)
        team.request("GET", "~/problems/p/attachments?name=../data/secret/1.in").expect(404)

    def test_attachments_must_be_files_with_names_of_their_own(self):
        for names, fault in (("[a/x, b/x]", "two attachments"), ("[a]", "is a folder"),
                             ("[y]", "there is no file"), ("[../x]", "own folder")):
            problem = self.scene.write_problem("ours", {
                "spec.yaml": f"attachments: {names}", "a/x": "", "b/x": "", "../x": "",
                "1.in": "1", "1.ans": "1"})
            self.assertIn(fault, self.scene.judge("contest", "init", "c", "--teams", 1, "--problem",
                                                  problem, expect=2).stderr)

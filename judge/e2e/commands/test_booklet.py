"""What a booklet holds, and what it says that it lacks. The browser's tests see to its layout."""
import html
import re
import shutil

from desk import BUILT, Desk, zipped

GROUPS = "groups: [{name: sample, points: 0, public: true}, {name: rest}]\n"
SUM = {"spec.yaml": "title: Sum\ntime_limit: 1500ms\nfiles: {input: sum.in, output: sum.out}\n"
                    + GROUPS,
       "statement.md": "# Sum\n\nPrint $a+b$.\n",
       "statement.zh.md": "# 求和\r\n\r\n请输出两个\r\n整数的和。\r\n".encode("gbk"),
       "editorial.md": "Classified\n",
       "testdata/sample/1.in": "20 3\n", "testdata/sample/1.ans": "23\n",
       "testdata/rest/1.in": "Classified\n", "testdata/rest/1.ans": "Classified\n"}
GUESS = {"problem.yaml": "problem_format_version: 2025-09\nname: Guess\ntype: interactive\n"
                         "limits: {time_limit: 1}\n",
         "statement/problem.en.pdf": "%PDF-1.4\n", "output_validator/judge.py": "exit(42)\n",
         "data/sample/1.interaction": "<ready\n<steady\n>7\n[lines left out here: 9]\n",
         "data/secret/1.in": "Classified\n", "data/secret/1.ans": "Classified\n"}


class Booklet(Desk):
    shares_cache = True

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        shutil.copytree(BUILT / "share/judge/katex", cls.home / "install/share/judge/katex")

    def booklet(self, *arguments):
        """The page's words, and the warnings."""
        result = self.json("booklet", *arguments, "--out", "b.html", exit=0)
        page = self.read("b.html")
        self.assertNotIn("Classified", page)
        text = re.sub(r"<[^>]*>", " ", page[page.index("<main"):])
        return (" ".join(html.unescape(text).split()),
                "\n".join(each["message"] for each in result["warnings"]))

    def test_it_has_limits_statements_and_samples_in_each_language(self):
        self.write_all("求和", SUM)
        text, warnings = self.booklet("求和", "--title", "Round <1>")
        self.assertEqual(warnings, "")
        for part in ("Round <1>", "A Sum Batch 1.5 s 256 MiB sum.in sum.out 1 100",
                     "Print a+b . Sample 1 Input 20 3 Output 23"):
            self.assertIn(part, text)
        text, warnings = self.booklet("求和", "--lang", "zh")
        self.assertEqual(warnings, "")
        for part in ("A 求和 传统型 1.5 秒", "请输出两个整数的和。 样例 1 输入 20 3 输出 23"):
            self.assertIn(part, text)

    def test_a_statement_in_chinese_need_not_say_so(self):
        self.write_all("p", {**SUM, "statement.md": SUM["statement.zh.md"]})
        (self.folder / "p/statement.zh.md").unlink()
        text, warnings = self.booklet("p")
        self.assertEqual(warnings, "")
        self.assertIn("题目概况", text)

    def test_a_sample_is_left_out_only_if_the_statement_has_all_of_it(self):
        for quoted, is_added in (("    20 3\n", True), ("    20 3\n\ngives\n\n    23\n", False)):
            self.write_all("p", {**SUM, "statement.md": quoted})
            self.assertEqual("Sample 1" in self.booklet("p")[0], is_added)

    def test_what_it_lacks_is_in_a_warning_and_on_the_page(self):
        self.write_all("p", {**SUM, "statement.md": "![](lost.png) $\\nosuch$",
                             "testdata/sample/1.in": "7\n" * 501,
                             **{f"testdata/sample/{n}.in": "1\n" for n in range(2, 22)},
                             **{f"testdata/sample/{n}.ans": "1\n" for n in range(3, 22)}})
        self.write("guess.zip", zipped(GUESS))
        text, warnings = self.booklet("p", "guess.zip")
        for on_page, warning in (("picture lost.png is not shown", "'lost.png' is not shown"),
                                 ("could not be printed as it was written", "nosuch"),
                                 ("Sample 1 is too large", "sample/1 is over the limit"),
                                 ("output of sample 2 is missing", "sample/2 has no answer"),
                                 ("Only the first 20 samples", "only its first 20 samples"),
                                 ("Parts of sample 1 are left out", "has parts left out"),
                                 ("separate file, problem.en.pdf", "problem.en.pdf is a PDF")):
            self.assertIn(on_page, text)
            self.assertIn(warning, warnings)
        self.assertIn("Your program reads ready steady Your program writes 7", text)
        (self.folder / "p/statement.zh.md").unlink()
        text, warnings = self.booklet("p", "--lang", "zh")
        self.assertIn("本题没有中文题面", text)
        self.assertIn("no statement in 'zh'", warnings)

    def test_samples_that_are_yet_to_be_made_are_missed(self):
        self.write_all("p", {"spec.yaml": "groups: [{name: sample, public: true, generate: "
                                          "[{generator: gen.py}]}, {name: rest}]\n",
                             "testdata/rest/1.in": "1\n"})
        text, warnings = self.booklet("p")
        for said in (text, warnings):
            self.assertIn("no statement to print", said)
            self.assertIn("lacks tests, so samples may be missing", said)

    def test_a_contest_gives_its_own_facts_while_it_is_served(self):
        self.write_all("p", {**SUM, "statement.md": "Add. {{scoring}}Points vary.{{endscoring}}"})
        self.write_all("trial", {**SUM, "spec.yaml": "title: Stretch\n" + GROUPS})
        self.judge("contest", "init", "cup", "--problem", "p", "--warm-up", "trial", "--teams", "1",
                   "--name", "Spring Cup", "--start", "2099-03-01 09:00", "--duration", "90m",
                   "--language", "c")
        shutil.rmtree(self.folder / "p")
        self.start("contest", "serve", "cup", "--listen", "127.0.0.1:0", "--json").stdout.readline()
        text, warnings = self.booklet("cup")
        self.assertEqual(warnings, "")
        self.assertIn("Spring Cup 2099-03-01 09:00 Time allowed: 1 h 30 min ICPC rules", text)
        self.assertNotIn("Points", text)
        self.assertNotIn("Stretch", text)
        self.assertIn("W1. Stretch", self.booklet("cup", "--warm-up")[0])

        self.write("cup/problems/p/spec.yaml", SUM["spec.yaml"].replace("1500ms", "3s"))
        text, warnings = self.booklet("cup")
        self.assertIn("Batch 3 s", text)
        self.assertIn("since the server last loaded it", warnings)

        before = self.snapshot("cup/problems"), self.read("cup/slips.html")
        for out in ("cup/slips.html", "cup/problems/p/statement.md", "cup/problems"):
            self.assertIn("would overwrite",
                          self.judge("booklet", "cup", "--out", out, exit=2).stderr)
        self.assertEqual((self.snapshot("cup/problems"), self.read("cup/slips.html")), before)

"""Kattis and DOMjudge packages, judged by their own rules."""
import os
import zipfile

from desk import zipped
from setters import SetterDesk

ECHO = "print(input())"
NEW = "problem_format_version: 2025-09\nname: P\nlimits: {time_limit: 1}\n"


def tests(folder, *words):
    return {f"data/{folder}/{word}.{end}": f"{word}\n" for word in words for end in ("in", "ans")}


class KattisTest(SetterDesk):
    shares_cache = True

    def check(self, code, problem="p", exit=None):
        self.write("a.py", code)
        return self.json("check", problem, "a.py", "--no-diagnosis", exit=exit)

    def test_order_case_and_all_or_nothing(self):
        self.write_all("p", {"problem.yaml": "", ".timelimit": "1.5",
                             **tests("sample", "a"), **tests("secret", "2", "10", "b")})
        report = self.check("print(input().upper())")
        self.assertEqual([test["name"] for test in report["tests"]],
                         ["sample/a", "secret/10", "secret/2", "secret/b"])
        self.assertEqual((report["score"], report["limits"]["time_ms"]), (100, 1500))
        self.assertEqual(self.check("print(input().replace('b', 'c'))")["score"], 0)
        self.write("p/data/secret/testdata.yaml", "output_validator_flags: case_sensitive")
        report = self.check("print(input().upper())")
        self.assertEqual([test["verdict"] for test in report["tests"]], ["AC", "AC", "AC", "WA"])

    def test_a_name_that_starts_another_comes_first_only_from_2025(self):
        self.write_all("p", {".timelimit": "5", **tests("secret", "a", "a-b")})
        for version, first in (("legacy", "a-b"), ("2023-07-draft", "a-b"), ("2025-09", "a")):
            self.write("p/problem.yaml", f"problem_format_version: {version}")
            self.assertEqual(self.check(ECHO)["tests"][0]["name"], f"secret/{first}")

    def test_the_limit_is_derived_once_from_a_zip_and_labels_are_checked(self):
        self.write("p.zip", zipped({f"p/{name}": text for name, text in {
            "problem.yaml": "limits: {time_multiplier: 2}\nmystery: 1", **tests("secret", "1", "2"),
            "input_validators/v.py": "import sys\nexit(42 + (sys.stdin.read() not in '1\\n2\\n'))",
            "input_validators/v.ctd": "", "input_validators/v.sh": "exit 42",
            "submissions/accepted/a.py": ECHO,
            "submissions/accepted/old.py": "print raw_input()", "submissions/accepted/a.cob": "",
            "submissions/run_time_error/late.py": "print(0 // (2 - int(input())))",
            "submissions/other/t.py": "# @EXPECTED_RESULTS@: TIMELIMIT, WRONG-ANSWER\nprint(0)",
        }.items()}))
        found = self.verify("p.zip")
        self.assertEqual({each["source"]: each["status"] for each in found["solutions"]}, {
            "accepted/a.cob": "skipped", "accepted/a.py": "match", "accepted/old.py": "skipped",
            "other/t.py": "match", "run_time_error/late.py": "match"})
        self.assertRegex(str(found["diagnostics"]), "mystery.*ctd.*sh validators.* s is derived")

    def test_legacy_groups_score_as_the_default_grader_does(self):
        self.write_all("p", {
            "problem.yaml": "type: scoring", "domjudge-problem.ini": "timelimit = '1'",
            "data/testdata.yaml": "on_reject: continue\ngrader_flags: ignore_sample",
            "data/secret/testdata.yaml": "grader_flags: first_error accept_if_any_accepted",
            "data/secret/g1/testdata.yaml": "accept_score: 30\ngrader_flags: min",
            "data/secret/g2/testdata.yaml": "accept_score: 10\ngrader_flags: sum\non_reject: break",
            **tests("sample", "0"), **tests("secret/g1", "1", "2"),
            **tests("secret/g2", "3", "4", "5")})
        for wrong, score in (("0", 60), ("2", 30), ("4", 40)):
            report = self.check(f"print(input().replace('{wrong}', 'x'))")
            self.assertEqual((report["score"], report["max_score"]), (score, 60))

    def test_groups_constants_scripts_and_rules_of_2025(self):
        self.write_all("p", {
            "problem.yaml": NEW + "type: scoring\nconstants: {ok: 42}",
            "output_validator/build": "#!/bin/sh\ncp tool run && chmod +x run",
            "output_validator/tool": '#!/bin/sh\ncmp -s "$2" - && exit {{ok}}\nexit 43\n',
            "data/secret/a/test_group.yaml": "max_score: 40\nscore_aggregation: sum",
            "data/secret/b/test_group.yaml": "max_score: 60\nrequire_pass: sample",
            "submissions/submissions.yaml": "part/*: {score: 80, secret/b: {permitted: [AC]}}",
            "submissions/part/a.py": "print(input().replace('1', 'x'))",
            "submissions/wrong_answer/a.py": "print(0 // (2 - int(input())))",
            **tests("sample", "0"), **tests("secret/a", "1", "2"), **tests("secret/b", "3", "4")})
        self.assertEqual(self.check("print(input().replace('0', 'x'))")["score"], 40)
        self.expect_errors("wrong_answer/a.py.*may get only .* but gets RE on secret/a/2")
        self.write("p/submissions/wrong_answer/a.py", "print(0)")
        self.write("p/submissions/part/a.py", "print(input().replace('0', 'x'))")
        self.write("p/submissions/submissions.yaml", "part/*: {secret/b: {permitted: [AC]}}")
        self.expect_errors("part/a.py.*must pass secret/b/3, which is skipped")

    def test_a_submission_starts_where_submissions_yaml_says(self):
        self.write_all("p", {
            "problem.yaml": NEW, **tests("secret", "1"), "submissions/accepted/two/echo.py": ECHO,
            "submissions/accepted/two/main.py": "exit(1)",
            "submissions/submissions.yaml": "accepted/two: {entrypoint: echo.py}"})
        self.assertEqual([each["status"] for each in self.verify()["solutions"]], ["match"])
        self.write("p/submissions/submissions.yaml", "accepted/two: {entrypoint: gone.py}")
        self.assertIn("no 'gone.py' to start from", str(self.verify()["diagnostics"]))

    def test_python_2_is_told_by_the_old_names_that_it_needs(self):
        self.write_all("p", {
            "problem.yaml": NEW, **tests("secret", "1"),
            "submissions/accepted/both.py": "try: input = raw_input\nexcept NameError: 0\n" + ECHO,
            "submissions/accepted/old.py": "read = raw_input\nprint(read())"})
        self.assertEqual({each["source"]: each["status"] for each in self.verify()["solutions"]},
                         {"accepted/both.py": "match", "accepted/old.py": "skipped"})

    def test_several_passes_keep_the_feedback_folder(self):
        self.write_all("p", {
            "problem.yaml": NEW + "type: multi-pass", **tests("secret", "7"),
            "output_validator/v.py": "import os, sys\nos.chdir(sys.argv[3])\nsaid = input()\n"
            "if os.path.exists('first'): exit(42 if said == '7++' else 43)\n"
            "open('first', 'w')\nopen('nextpass.in', 'w').write(said)\nexit(42)"})
        self.assertEqual(self.check("print(input() + '+')")["verdict"], "AC")
        self.assertEqual(self.check(ECHO)["verdict"], "WA")

    def test_included_files_and_a_latex_statement(self):
        self.write_all("p", {
            "problem.yaml": NEW, **tests("secret", "1"), "include/python3/lib.py": "get = input",
            "submissions/accepted/a.py": "import lib\nprint(lib.get())",
            "statement/problem.en.tex":
                "\\problemname{Echo} % note\n  Print \\textbf{it}, $x_1$.\n"
                "\\section*{Input}\n\\begin{itemize}\\item one\\end{itemize}"})
        self.assertEqual(self.check("import lib\nprint(lib.get())")["verdict"], "AC")
        self.assertTrue(self.verify()["ok"])
        self.assertEqual(self.json("show", "p")["statement"].split(),
                         "# Echo Print **it**, $x_1$. ## Input - one".split())

    def test_what_cannot_be_honoured_or_trusted_is_refused_by_name(self):
        self.write_all("p", {".timelimit": "1", **tests("secret", "1")})
        for settings, word in (("validator_flags: mystery", "mystery"),
                               (NEW + "type: riddle", "riddle"),
                               ("problem_format_version: 2031-01", "2031-01")):
            self.write("p/problem.yaml", settings)
            self.assertRegex(self.check(ECHO, exit=2)["error"], f"not supported: .*{word}")
        self.write("p/problem.yaml", "")
        self.assertIn("does not write", self.judge("regen", "p", exit=2).stderr)
        os.symlink(self.write("secret", "x"), self.folder / "p/data/secret/2.in")
        self.assertIn("leads out", self.check(ECHO, exit=2)["error"])

    def test_a_link_to_a_missing_test_is_named(self):
        self.write_all("p", {"problem.yaml": NEW, **tests("secret", "1"), "data/secret/2.ans": ""})
        os.symlink("gone.in", self.folder / "p/data/secret/2.in")
        self.assertIn("2.in: it is missing, or a link", self.check(ECHO, exit=2)["error"])

    def test_an_include_is_not_followed_out_of_the_package(self):
        self.write_all("p", {"problem.yaml": NEW, **tests("secret", "1"),
                             "submissions/accepted/a.c": '#include "out/private.h"'})
        os.symlink(self.write("home/private.h", "#error leaked").parent,
                   self.folder / "p/submissions/accepted/out")
        found = self.verify(exit=1)
        self.assertNotIn("leaked", str(found))

    def test_a_tests_arguments_and_files_reach_the_submission(self):
        self.write_all("p", {
            "problem.yaml": NEW, "data/secret/test_group.yaml": "args: [a]",
            "data/secret/1.in": "", "data/secret/1.ans": "a one shared",
            "data/secret/2.in": "", "data/secret/2.ans": "b two shared",
            "data/secret/2.yaml": "args: [b]", "include/default/data.txt": "shared",
            "data/secret/1.files/in/x": "one", "data/secret/2.files/in/x": "two"})
        self.check("import sys\nprint(sys.argv[1], open('in/x').read(), open('data.txt').read())",
                   exit=0)

    def test_a_side_that_closes_its_output_is_seen_to_end(self):
        self.write_all("p", {
            "problem.yaml": NEW + "type: interactive", **tests("secret", "1"),
            "output_validator/v.py": "import os, sys\nos.write(1, b'1 2 3')\nos.close(1)\n"
            "os._exit(42 if sys.stdin.read() == '6' else 43)"})
        total = "import os, sys\nos.write(1, b'%d' % sum(map(int, sys.stdin.read().split())))\n"
        self.check(total, exit=0)
        self.assertEqual(self.check("import os, time\nos.close(1)\ntime.sleep(60)")["verdict"],
                         "WA")

    def test_settings_are_read_from_bapctools_generators(self):
        self.write_all("p", {
            "problem.yaml": NEW, **tests("sample", "a"), "generators/generators.yaml":
            "test_group.yaml: {output_validator_args: [case_sensitive]}"})
        self.assertEqual(self.check("print('A')")["verdict"], "WA")
        self.assertIn("only the samples are judged", str(self.verify()["diagnostics"]))

    def test_a_listing_has_the_statements_title_and_no_invented_limit(self):
        self.write_all("problems/p", {"problem.yaml": "", **tests("secret", "1"),
                                      "problem_statement/problem.tex": "\\problemname{An Echo}\nx"})
        self.assertRegex(self.judge("list").stdout, r"^p +An Echo +derived, 2 GiB")

    def test_a_solution_may_use_a_name_that_the_c_library_has_since_taken(self):
        self.write_all("p", {
            "problem.yaml": NEW, **tests("secret", "1"), "submissions/accepted/a.cc":
            '#include <bits/stdc++.h>\nint link[9];\nint main() { puts("1"); }'})
        self.assertEqual([each["status"] for each in self.verify()["solutions"]], ["match"])

    def test_a_solution_may_rely_on_headers_that_others_used_to_include(self):
        self.write_all("p", {
            "problem.yaml": NEW, **tests("secret", "1"), "submissions/accepted/a.cc":
            '#include <cstdio>\nint main() { assert(std::uint8_t(puts("1"))); }'})
        self.assertEqual([each["status"] for each in self.verify()["solutions"]], ["match"])

    def test_a_header_that_links_out_is_taken_from_the_users_own_folder(self):
        self.write_all("p", {"problem.yaml": NEW, **tests("secret", "1"), "output_validator/v.c":
                             '#include "shared.h"\nint main() { return GOOD; }'})
        os.symlink(self.write("shared.h", "#error leaked"),
                   self.folder / "p/output_validator/shared.h")
        refusal = self.check(ECHO, exit=2)["error"]
        self.assertIn("put the header that it lacks", refusal)
        self.assertNotIn("leaked", refusal)
        self.write("../.config/judge/include/shared.h", "#define GOOD 42")
        self.check(ECHO, exit=0)

    def test_each_key_that_is_left_over_is_named_at_any_depth(self):
        self.write_all("p", {
            "problem.yaml": NEW.replace("{", "{memry: 64, "), **tests("secret", "1"),
            "domjudge-problem.ini": "colour = red\ncolor = blue",
            "data/secret/test_group.yaml": "output_validator_arg: [x]\nmax_score: 5",
            "data/secret/1.yaml": "hint: h\nhnt: h", "data/secret/2.IN": "",
            "data/secret/1 copy.in": "1", "data/secret/1 copy.ans": "2", "submissions/b.py": ECHO,
            "submissions/accepted/a.py": ECHO,
            "submissions/submissions.yaml": "acepted: {score: 1}\n"
            "accepted: {permited: [AC], required: [AC, OK], secret/9: {required: [WA]}}"})
        warnings = [each["message"] for each in self.check(ECHO, exit=0)["warnings"]]
        words = ("limits.memry", "colour", "output_validator_arg", "max_score", "hnt", "permited",
                 "acepted", "end in .in and .ans", "name with spaces", "in no folder", "'OK'",
                 "secret/9")
        for word in words:
            self.assertIn(word, str(warnings))
        self.assertEqual(len(warnings), len(words), warnings)

    def test_a_source_past_the_code_limit_is_refused(self):
        self.write_all("p", {"problem.yaml": NEW.replace("{", "{code: 1, "),
                             **tests("secret", "1")})
        self.check(ECHO + " " * 1000, exit=0)
        self.assertIn("1024", self.check(ECHO + " " * 1024, exit=2)["error"].replace(",", ""))

    def test_spacing_is_exact_while_numbers_have_a_tolerance(self):
        self.write_all("p", {
            "problem.yaml": "validator_flags: space_change_sensitive float_tolerance 0.1",
            ".timelimit": "5", "data/secret/1.in": "", "data/secret/1.ans": "1.0 2.0\n"})
        self.check("print('1.01 2')", exit=0)
        self.check("print('1.01  2')", exit=1)

    def test_a_languages_included_files_come_with_the_default_ones(self):
        self.write_all("p", {"problem.yaml": NEW, **tests("secret", "1"), "include/default/k": "1",
                             "include/python3/lib.py": "k = open('k').read()"})
        self.check("import lib\nprint(lib.k)", exit=0)

    def test_the_validators_are_tried_on_the_cases_made_for_them(self):
        good = {"data/invalid_input/a.in": "9", "data/invalid_output/a.out": "x",
                "data/valid_output/a.out": " A", "data/sample/a.out": "a"}
        self.write_all("p", {
            "problem.yaml": NEW, **tests("sample", "a"), **tests("secret", "1", "9"),
            **tests("invalid_output", "a"), **tests("valid_output", "a"), **good,
            "input_validators/v.py":
                "import sys\nexit(43 if input() == '9' and sys.argv[1:] != ['big', 'n'] else 42)",
            "data/secret/9.yaml": "input_validator_args: {v: [big]}\nargs: [n]"})
        self.assertTrue(self.verify()["ok"])
        self.write_all("p", {name: "x" if "a" in text.lower() else "a"
                             for name, text in good.items()})
        faulty = [each["file"] for each in self.verify(exit=1)["diagnostics"]
                  if each["severity"] == "error"]
        self.assertCountEqual([file[file.index("data/"):] for file in faulty], good)

    def test_a_label_may_ask_for_a_message_and_bound_the_limit_on_some_tests(self):
        self.write_all("p", {
            "problem.yaml": NEW.replace("time_limit: 1", "time_resolution: 0.1"),
            **tests("secret", "1", "2"), "output_validator/v.py":
                "import sys\nopen(sys.argv[3] + 'judgemessage.txt', 'w').write(input())\nexit(42)",
            "submissions/other/a.py": "import time\nsaid = input()\n"
                "while time.process_time() < (0.3 if said == '1' else 0): pass\nprint('hi')",
            "submissions/submissions.yaml": "other: {message: hi, secret/1: {permitted: [AC]}}"})
        self.assertGreaterEqual(self.check(ECHO)["limits"]["time_ms"], 600)
        self.assertTrue(self.verify()["ok"])
        self.write("p/submissions/submissions.yaml",
                   "other: {message: ho, secret/1: {permitted: [AC]}}")
        self.expect_errors("must say 'ho'")

    def test_answers_are_handed_in_for_submit_answer(self):
        self.write_all("p", {"problem.yaml": NEW + "type: submit-answer",
                             **tests("secret", "1", "2"),
                             "submissions/accepted/all/1.ans": "1",
                             "submissions/accepted/all/2.out": "2",
                             "submissions/wrong_answer/1.ans": "2"})
        self.assertEqual([each["status"] for each in self.verify()["solutions"]], ["match"] * 2)

    def test_links_within_a_zip_are_followed_and_no_others(self):
        def pack(links):
            with zipfile.ZipFile(self.folder / "p.zip", "w") as package:
                for name, text in {"problem.yaml": NEW, **tests("secret/a", "1")}.items():
                    package.writestr(name, text)
                for name, target in links.items():
                    entry = zipfile.ZipInfo(name)
                    entry.external_attr = 0o120777 << 16
                    package.writestr(entry, target)
        pack({"data/secret/0": "b/", "data/secret/b/1.in": "../a/1.in",
              "data/secret/b/1.ans": "../a/1.ans"})
        self.assertEqual([test["name"] for test in self.check(ECHO, "p.zip", exit=0)["tests"]],
                         ["secret/0/1", "secret/a/1", "secret/b/1"])
        for target in (str(self.write("private", "1")), "../../../private", "2.in", "."):
            pack({"data/secret/2.in": target})
            self.assertIn("leads to no file", self.check(ECHO, "p.zip", exit=2)["error"])

    def test_bytes_that_are_not_utf_8_reach_a_solution_as_they_are(self):
        self.write_all("p", {"problem.yaml": NEW, "data/secret/1.ans": "7",
                             "data/secret/1.in": "привет\r\n".encode("cp1251")})
        self.check("import sys\nprint(len(sys.stdin.buffer.read()))", exit=0)

    def test_an_invalid_input_keeps_the_line_ends_that_make_it_so(self):
        self.write_all("p", {
            "problem.yaml": NEW.replace("{", "{validation_time: 3600, compilation_time: 1200, "),
            **tests("secret", "1"), "data/invalid_inputs/a.in": b"1\r\n", "input_validators/v.py":
                "import sys\nexit(42 if sys.stdin.buffer.read() == b'1\\n' else 43)"})
        self.assertTrue(self.verify()["ok"])
        self.write("p/data/invalid_inputs/a.in", "1\n")
        self.expect_errors("a.in.*meant to be invalid")

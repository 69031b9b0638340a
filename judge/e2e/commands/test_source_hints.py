"""A source and its compiler's log give one hint, of the right kind and at the right line."""
import re

from desk import Desk, sections

C_MAIN = "#include <stdio.h>\nint main() {\n  int a = 1, b = 2;\n%s}\n"
MAINS = {"c": C_MAIN, "cpp": C_MAIN,
         "java": "public class Main {\n public static void main(String[] args) {\n"
                 "  int a = 1, b = 2;\n%s }\n}\n"}
SUMS = {"2 3\n": "5\n", "9000000000 1\n": "9000000001\n"}


def cases(file):
    for heading, code in sections(file):
        languages, problem, key, words = re.match(r"([\w,]+)/?(\w*) (\w+) ?(.*)", heading).groups()
        code = code.rstrip("\n") + "\n"
        for language in languages.split(","):
            text = MAINS[language] % code if re.match("@? ", code) else code
            lines = [number for number, line in enumerate(text.split("\n"), 1) if line[:1] == "@"]
            yield (f"Main.{language}", re.sub("(?m)^@", "", text), problem or "sum",
                   key, words, lines[0] if lines else None)


class SourceHintsTest(Desk):
    shares_cache = True

    def setUp(self):
        super().setUp()
        self.problem("sum", SUMS)
        self.problem("files", SUMS, "files: {input: sum.in, output: sum.out}")

    def expect_hints(self, file, compiles):
        for name, code, problem, key, words, line in cases(file):
            with self.subTest(f"{name} {key} {words}"):
                self.write(name, code)
                report = self.json("check", problem, name)
                self.assertEqual(report["compile"]["ok"], compiles, report)
                self.assertNotEqual(report["verdict"], "AC")
                found = [(hint["key"].split(".")[1], hint.get("line")) for hint in report["hints"]]
                self.assertEqual(found, [] if key == "none" else [(key, line)], report)
                self.assertIn(words, "".join(hint["message"] for hint in report["hints"]))

    def test_compile_errors(self):
        self.expect_hints("compile_errors.txt", compiles=False)

    def test_habits_and_files(self):
        self.expect_hints("habits.txt", compiles=True)

    def test_a_habit_that_does_no_harm_gets_no_hint(self):
        self.write("a.c", "#include <stdlib.h>\n" + C_MAIN %
                   'long long c, d; scanf("%lld", &c); fflush(stdin); '
                   'scanf("%lld", &d); printf("%lld", c + d); system("pause");')
        report = self.json("check", "sum", "a.c")
        self.assertEqual((report["verdict"], report["hints"]), ("AC", []))

    def test_a_file_that_only_the_students_own_trial_opens_is_not_the_cause(self):
        self.problem("twice", {"2\n": "4\n"},
                     "function: {name: twice, arguments: [int], returns: int}")
        self.write("a.c", '#include <stdio.h>\nint twice(int n) { return 3 * n; }\n'
                   'int main() { freopen("in.txt", "r", stdin); }')
        report = self.json("check", "twice", "a.c")
        self.assertEqual((report["verdict"], report["hints"]), ("WA", []))

    def test_the_hint_stands_above_the_log_in_the_users_language(self):
        self.write("作业.c", "int main() {\r\n  return 0\r\n}\r\n")
        self.environment["LANG"] = "zh_CN.UTF-8"
        text = self.judge("check", "sum", "作业.c", exit=1).stdout
        self.assertRegex(text, r"(?s)第 2 行：这条语句的末尾缺少分号.*error: expected")

    def test_an_error_in_the_problems_own_file_is_not_the_students(self):
        self.problem("graded", SUMS, "grader: {c: [grader.c]}")
        self.write("a.c", "long add(long a, long b) { return a + b; }\n")
        self.write("graded/grader.c", "int main() { int secret = 1\n return secret; }\n")
        report = self.json("check", "graded", "a.c")
        self.assertEqual((report["verdict"], report["hints"]), ("CE", []))
        self.write("graded/grader.c", "int main() { return 0; }\n")
        self.write("a.c", "\nint main() { return 0; }\n")
        hint, = self.json("check", "graded", "a.c")["hints"]
        self.assertEqual((hint["key"], hint["line"]), ("compile.second_main", 2))

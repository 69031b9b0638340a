"""Exercises that call a student's function, in each language."""
from setters import SetterDesk

VOWELS = "def count_vowels(s):\n    return sum(c in 'aeiou' for c in s)\n"


class FunctionDesk(SetterDesk):
    shares_cache = True

    def exercise(self, arguments, returns, tests, keys=""):
        self.problem("p", tests, f"function: {{name: count_vowels, arguments: [{arguments}], "
                     f"returns: {returns}}}\n{keys}")

    def check(self, name, source, *options):
        self.write(name, source)
        return self.json("check", "p", name, *options)

    def assert_accepted(self, name, *sources):
        for source in sources:
            result = self.check(name, source, "--no-diagnosis")
            self.assertEqual(result["verdict"], "AC", (source, result))

    def assert_fails(self, name, source, message, hint=None):
        """Returns the hint."""
        result = self.check(name, source)
        self.assertIn(message, result["tests"][0]["message"], source)
        self.assertEqual(len(result["hints"]), 1 if hint else 0, result["hints"])
        if hint:
            self.assertIn(hint, result["hints"][0]["message"])
            return result["hints"][0]


class PythonTest(FunctionDesk):
    def setUp(self):
        super().setUp()
        self.exercise("string", "int", {'"hello"\r\n': "2\r\n"})

    def test_a_students_own_trials_do_no_harm(self):
        self.assert_accepted(
            "a.py", VOWELS + "print(count_vowels(input()))\nassert False\nexit(1)",
            VOWELS + "def main():\n  while True:\n    try: input()\n    except: pass\nmain()",
            "def countVowels(s):\n  print(s)\n  return sum(c in V for c in s)\n"
            "if __name__ == '__main__':\n  V = 'aeiou'\n  while True: pass",
            "n = 0\ndef count_vowels(s):\n  global n\n  n += 2\n  return n\ncount_vowels('')",
            VOWELS + "sum = count_vowels('a')\nsum = 0",
            "r = []\ndef count_vowels(s): return 2 + len(r)\nr = [count_vowels(1)]",
            "V = []\ndef fill(): V.extend('eo')\nfill()\ncount_vowels = lambda s: len(V)")

    def test_top_level_code_that_the_function_does_not_need_is_skipped(self):
        uses_table = "V = ['e', 'o']\ndef count_vowels(s): return sum(c in V for c in s)\n"
        main = "if __name__ == '__main__':\n  "
        self.assert_accepted(
            "a.py", uses_table + main + "count_vowels('a')\n  V = 'xyz'",
            uses_table + main + "V.clear()\n  sum = 0\n  def count_vowels(s): pass",
            VOWELS + "big = 'a' * 10**9\ncount_vowels(big)\nwhile True: print()",
            VOWELS + "import timeit\ntimeit.timeit('count_vowels(\"a\" * 999)', globals=vars())")

    def test_top_level_code_that_the_function_needs_is_run(self):
        self.assert_accepted(
            "a.py", "def count_vowels(s): return count_vowels.n\nn = 2\ncount_vowels.n = n",
            "class A:\n  def fill(): A.input = 'ab'\nA.fill()\n"
            "def count_vowels(s): return len(A.input)",
            "V = []\ndef count_vowels(s): return len(V)\nfor c in 'eo': V.append(count_vowels(c))",
            "V = []\nsame = V\nmore = 'eo'\nsame += more\ndef count_vowels(s): return len(V)",
            "from decimal import *\nn = 1\nc = getcontext()\nc.prec = n\n"
            "def count_vowels(s): return Decimal(7) / 3",
            "import string\nn = 2\nstring.n = n\ndef count_vowels(s): return string.n",
            "V = []\ndef count_vowels(s): return len(V)\n"
            "if __name__ == '__main__':\n  V.extend('eo')\n  count_vowels('')")

    def test_only_the_right_value_passes(self):
        self.assert_accepted("a.py", "def count_vowels(s): return 4 / 2")
        for value, shown, hint in (("3", "3", None), ("2.5", "2.5", None),
                                   ("'2'", '"2"', "type int"), ("[2]", "[2]", "type int"),
                                   ("None", "None", "without returning"),
                                   ("print(2)", "None", "prints the answer")):
            self.assert_fails("a.py", f"def count_vowels(s): return {value}",
                              f'count_vowels("hello") returned {shown}, expected 2', hint)

    def test_truth_lists_and_floats(self):
        for returns, answer, right, wrong in (
                ("int", "1", "1", "True"), ("bool", "true", "True", "1"),
                ("list<list<int>>", "[[1], []]", "((1,), [])", "[[1], None]"),
                ("list<string>", '["a"]', "['a']", "{'a'}"),
                ("float", "0.3", "0.1 + 0.2", "0.301"), ("float", "2.0", "2", "float('nan')")):
            self.exercise("", returns, {"": answer})
            self.assert_accepted("a.py", f"def count_vowels(): return {right}")
            self.assertEqual(self.check("a.py", f"def count_vowels(): return {wrong}")["verdict"],
                             "WA", wrong)
        for rules in ("{abs: 0.01}", "{mode: numbers, abs: 0.01}"):
            self.exercise("", "float", {"": "0.3"}, "compare: " + rules)
            self.assert_accepted("a.py", "def count_vowels(): return 0.301")

    def test_what_keeps_it_from_being_called_is_named(self):
        for source, message, hint in (
                ("print(2)", "no function called", "def count_vowels(a: str) -> int"),
                ("def count_vowel(s): pass", "no function called", "nearest here is count_vowel;"),
                ("class A:\n def count_vowels(a, s): pass", "no function", "inside a class"),
                ("def count_vowels(): pass", "cannot be called", "does not have the parameters"),
                ("def count_vowels(s): input()", "EOFError", "no input to read"),
                ("def count_vowels(s): exit()", "ended the program", "instead of calling exit"),
                ("import nump\ndef count_vowels(s): nump.x", "No module named", "module")):
            self.assert_fails("a.py", source, message, hint)
        self.assertEqual(self.assert_fails("a.py", "\n\ndef count_vowels(s):\n  return s[9]",
                                           "IndexError", "index")["line"], 4)
        self.write("a.js", "1")
        self.assertIn("python3, java, c, cpp; this is JavaScript",
                      self.judge("check", "p", "a.js", exit=2).stderr)

    def test_malformed_data_is_the_problems_fault(self):
        self.exercise("string", "int", {"hello": "2", '"a"': "one"})
        self.write("a.py", VOWELS)
        self.assertRegex(self.judge("check", "p", "a.py", exit=2).stderr,
                         r'(?s)1\.in: argument 1 is hello.*like "hello".*2\.ans: the answer is one')
        self.write("p/reference/solution.py", VOWELS)
        self.expect_errors(r"1\.in.*argument 1", r"2\.ans.*the answer")
        self.assertIn("1.in: argument 1", self.judge("regen", "p", exit=2).stderr)

    def test_regen_and_stress(self):
        self.exercise("list<int>", "list<float>", {"[1, 2]": "[]"},
                      "stress: {generator: make.py, args: ['{seed}']}")
        self.write("p/make.py", "import sys\nprint([int(sys.argv[1]) % 5, 1])")
        self.write("p/reference/solution.py",
                   "def count_vowels(a):\n  print('x')\n  return [x / 2 for x in a]")
        self.judge("regen", "p")
        self.assertEqual(self.read("p/testdata/1.ans"), "[0.5, 1.0]\n")
        self.write("a.py", "def count_vowels(a): return [x % 3 / 2 for x in a]")
        self.assertRegex(self.judge("stress", "p", "a.py", "--for", "4s", exit=1).stdout,
                         r"count_vowels\(\[[34], 1\]\) returned \[0\.[05], 0\.5\], expected")
        self.assertIn("'function:'", self.judge("export", "p", "--out", "o", exit=2).stderr)

    def test_a_secret_call_is_on_no_students_page(self):
        self.exercise("string", "int", {'"secretword"': "31337"})
        self.write("class/ann/p.py", "def count_vowels(s): print(s)")
        ann, = self.json("grade", "class", "--problem", "p", "--out", "o")["students"]
        page = self.read("o/" + ann["feedback"])
        self.assertIn("without returning", page)
        for secret in ("secretword", "31337", "judge_call"):
            self.assertNotIn(secret, page)

    def test_grade_goes_by_the_functions_that_a_file_defines(self):
        self.problem("q", {"2": "4"}, "function: {name: twice, arguments: [int], returns: int}")
        twice = "def twice(n): return 2 * n\n"
        self.write_all("class", {"ann/sheet.py": VOWELS + twice, "bob/sheet.py": VOWELS,
                                 "cat/one.py": VOWELS, "cat/two.py": twice,
                                 "cat/main.py": "import one\nprint(one.count_vowels(input()))"})
        students = self.json("grade", "class", "--problem", "p", "--problem", "q",
                             "--out", "o")["students"]
        self.assertEqual([[result["verdict"] for result in each["results"]] for each in students],
                         [["AC", "AC"], ["AC", "RE"], ["AC", "AC"]])


class CompiledTest(FunctionDesk):
    def test_lists_in_c(self):
        self.exercise("list<int>, int", "list<long>", {"[1, 2]\n3": "[3, 6]"})
        body = "{ static long r[9]; for (*m = 0; *m < n; ++*m) r[*m] = a[*m] * k; return r; }\n"
        self.assert_accepted(
            "a.c", "#include <stdio.h>\nstatic long* count_vowels(const int a[], size_t n, int k,"
            " int* m)" + body + "void main() { for (;;) puts(\"?\"); }",
            "typedef long* row;\ntypedef long ll;\n"
            "row countVowels(ll n, int a[n], long long k, int *m)" + body)
        self.assert_fails("a.c", "int* count_vowels(int* a, int n, int k) { return a; }",
                          "cannot be called", "(int* a, int a_length, int b, int* result_length)")
        log = self.check("a.c", "long* count_vowels(int* a, int n, int k, int* m) {")["compile"]
        self.assertRegex(log["log"], r"a\.c:1:")
        self.assertNotIn("judge", log["log"])

    def test_tables_and_texts_in_c(self):
        self.exercise("list<list<int>>, list<string>", "string",
                      {'[[0, 0], [0, 0], [0, 1]]\n["a", "你 b"]': '"你 b"'})
        self.assert_accepted("a.c", *(
            f"const char* count_vowels({parameters}, int n) {{ return w[g[r - 1][{last} - 1]]; }}"
            for parameters, last in (("int** g, int r, int c, const char* w[]", "c"),
                                     ("int g[][50], int r, int c, char w[][9]", "c"),
                                     ("int r, int c, int g[r][c], char** w", "c"),
                                     ("int** g, int r, int* c, char** w", "c[2]"))))

    def test_a_value_is_never_cut_to_fit(self):
        self.exercise("long", "bool", {"4294967297": "true"},
                      "language_flags: {c: [-std=c99, -Wall, -Wextra, -pedantic, -Werror]}")
        self.assert_accepted("a.c", "int count_vowels(long long n) { return n > 9 ? 1024 : 0; }")
        self.assert_fails("a.c", "int count_vowels(int n) { return n; }",
                          "count_vowels(4294967297) cannot be called", "long long a")

    def test_a_fault_in_c_is_found_at_its_line(self):
        self.exercise("list<int>", "int", {"[1, 2]": "3"})
        source = "int count_vowels(int* a, int n) {\n  return a[n] * 0 + a[n + 1] + 9;\n}"
        self.assertEqual(self.assert_fails("a.c", source, "expected 3", "index")["line"], 2)

    def test_a_null_pointer_is_not_said_to_be_of_another_type(self):
        self.exercise("", "string", {"": '"a"'})
        self.assert_fails("a.c", "char* count_vowels(void) { return 0; }",
                          'count_vowels() returned NULL, expected "a"')

    def test_a_wrong_strlen_does_not_spoil_the_value(self):
        self.problem("p", {'"a"': "1"},
                     "function: {name: strlen, arguments: [string], returns: int}")
        self.assert_fails("a.c", "int strlen(char* s) { return 0; }",
                          'strlen("a") returned 0, expected 1')

    def test_a_function_may_have_a_name_that_the_c_library_starts_with(self):
        for name in ("strrchr", "strlen"):
            self.problem(name, {'"a"': "1"},
                         f"function: {{name: {name}, arguments: [string], returns: int}}")
            self.write("a.c", f"int own_{name}(void) {{ return 1; }}\n"
                              f"int {name}(char* s) {{ return own_{name}(); }}")
            self.judge("check", name, "a.c")

    def test_an_overload_for_a_letter_is_a_helper(self):
        self.exercise("string", "int", {'"hello"': "2"})
        self.assert_accepted(
            "a.cpp", "int count_vowels(char c) { return c == 'e'; }\n"
            "int count_vowels(const char* s) { return 2 * count_vowels(s[1]); }\nvoid\nmain() {}")

    def test_cpp(self):
        self.exercise("list<string>, float", "list<list<float>>",
                      {'["ab"]\n0.1': "[[2, 0.1]]"})
        start = "#include <string>\n#include <vector>\nusing namespace std;\n"
        self.assert_accepted(
            "a.cpp", start + "#define int long long\nvector<int> first{0};\n"
            "vector<vector<double>> countVowels(const vector<string>& w, float x, int z = 0) {\n"
            "  return {{1.0 * w[first[0]].size(), x}}; }\nsigned main() { for (;;); }",
            start + "namespace hw { template <class T> auto count_vowels(string w[], int n, T x) {"
            " return vector<vector<T>>{{T(w[n - 1].size()), x}}; } }")
        self.assert_fails("a.cpp", "struct S {}; int count_vowels(S s, double x) { return 1; }",
                          "cannot be called", "(std::vector<std::string> a, double b)")

    def test_java(self):
        self.exercise("list<list<int>>, string", "list<string>", {'[[1]]\n"你"': '["你1"]'})
        self.assert_accepted(
            "a.java", "package week1;\nimport java.util.*;\nclass Mine {\n"
            "private static List<String> countVowels(List<int[]> g, String s) {\n"
            "System.out.print(s); return List.of(s + g.get(0)[0]); }\n"
            "public static void main(String[] a) { System.exit(1); } }")
        method = "String[] count_vowels(long[][] g, String s) {\nreturn new String[-1]; } }"
        self.assert_fails("a.java", "class A { " + method, "not static", "must be static")
        self.assertEqual(self.assert_fails("a.java", "class A { static " + method,
                                           "NegativeArraySize", "negative")["line"], 2)

    def test_a_java_grader_follows_the_solution_into_its_package(self):
        self.problem("p", {"": "4"}, "grader: {java: [Grader.java]}")
        for graders, own in (("", "package a.week1;"), ("package hw;", "")):
            self.write("p/Grader.java", graders + "public class Grader { public static void main("
                       "String[] a) { System.out.println(Twice.twice(2)); } }")
            self.assert_accepted(
                "Twice.java", own + "class Twice { static int twice(int x) { return 2 * x; } }")

"""Tiny problems, as maps of files, and tiny C programs for them."""


def c_program(body, before_main=""):
    return f"#include <stdio.h>\n{before_main}\nint main(void) {{\n{body}\nreturn 0;\n}}\n"


def adder(answer="a + b", first="", before_main=""):
    return c_program(
        f'{first}\nlong a, b;\nif (scanf("%ld %ld", &a, &b) != 2) return 9;\n'
        f'printf("%ld\\n", (long)({answer}));', before_main)


def passes(*numbers):
    """Solves the sample of `parts`, and its tests with these numbers."""
    return adder(" || ".join(f"a == {number}" for number in (0, *numbers)) + " ? a + b : -1")


RIGHT = adder()
WRONG = adder("a + b + 1")
SAMPLE_ONLY = adder("5")
CRASHES = c_program("return 3;")
SPINS = c_program("for (volatile int i = 0;;) i = 1;")
UNFINISHED = "int main(void) { return undeclared_name; }\n"
ECHOES = c_program("for (int c; (c = getchar()) != EOF;) { putchar(c); fputc(c, stderr); }")

# On the sample, this takes a name by which a test can find it, and waits for SIGUSR1.
GATE_NAME = "waits-at-gate"
WAITS = adder("a == 2 ? wait_at_gate() + a + b : a + b", before_main=f"""
#include <signal.h>
#include <sys/prctl.h>
static void wake(int number) {{ (void)number; }}
static int wait_at_gate(void) {{
  sigset_t wanted, before;
  sigemptyset(&wanted);
  sigaddset(&wanted, SIGUSR1);
  sigprocmask(SIG_BLOCK, &wanted, &before);
  signal(SIGUSR1, wake);
  prctl(PR_SET_NAME, "{GATE_NAME}");
  sigsuspend(&before);
  return prctl(PR_SET_NAME, "passed-gate");
}}""")

SECRET_NAME, SECRET_INPUT, SECRET_ANSWER = "zebra", "731000017", "731000058"
SECRET_TEST = f"testdata/main/{SECRET_NAME}"


def sum_problem(keys="", time_limit="30s"):
    """A+B with a sample and a secret test. The long limit lets WAITS wait."""
    return {
        "spec.yaml": f"title: Add two numbers\ntime_limit: {time_limit}\n{keys}\ngroups:\n"
                     "  - {name: sample, points: 0, public: true}\n"
                     "  - {name: main, points: 100}\n",
        "statement.md": "# Add two numbers\n\nPrint $a+b$.\n",
        "testdata/sample/1.in": "2 3\n",
        "testdata/sample/1.ans": "5\n",
        f"{SECRET_TEST}.in": f"{SECRET_INPUT} 41\n",
        f"{SECRET_TEST}.ans": f"{SECRET_ANSWER}\n",
        "reference/solution.c": RIGHT,
    }


def parts_problem():
    """Test 1 is worth 30, tests 2 and 3 are worth 15 each, and 4 and 5 together are worth 40."""
    files = {"spec.yaml": "groups:\n  - {name: sample, points: 0, public: true}\n"
                          "  - {name: low, points: 30}\n  - {name: mid, points: 30}\n"
                          "  - {name: high, points: 40, scoring: all}\n"}
    for number, group in enumerate(("sample", "low", "mid", "mid", "high", "high")):
        files[f"testdata/{group}/{number}.in"] = f"{number} 10\n"
        files[f"testdata/{group}/{number}.ans"] = f"{number + 10}\n"
    return files


def checker(verdict):
    """A testlib checker. `verdict` is C that sees `got` and `wanted`."""
    return f"""#include <stdio.h>
#include <stdlib.h>
int main(int count, char** paths) {{
  long got = 0, wanted = 0;
  if (count < 4 || fscanf(fopen(paths[3], "r"), "%ld", &wanted) != 1) return 3;
  if (fscanf(fopen(paths[2], "r"), "%ld", &got) != 1) return 2;
  {verdict}
}}
"""


FAIR_CHECKER = checker('fprintf(stderr, "wanted %ld", wanted); return got != wanted;')


def checked_problem(source):
    return {**sum_problem("checker: {source: checker.c, protocol: testlib}"), "checker.c": source}


INTERACTOR = """#include <stdio.h>
int main(int count, char** paths) {
  long a, b, reply;
  if (count < 3 || fscanf(fopen(paths[1], "r"), "%ld %ld", &a, &b) != 2) return 1;
  printf("%ld %ld\\n", a, b);
  fflush(stdout);
  fprintf(stderr, "asked for %ld plus %ld", a, b);
  return scanf("%ld", &reply) == 1 && reply == a + b ? 42 : 43;
}
"""

PROBLEMS = {
    "sum": sum_problem(),
    "again": sum_problem(),
    "warm": sum_problem(),
    "quick": sum_problem(time_limit="100ms"),
    "small": sum_problem("memory_limit: 32MiB\noutput_limit: 1MiB"),
    "parts": parts_problem(),
    "more-parts": parts_problem(),
    "checked": checked_problem(FAIR_CHECKER),
    "halves": checked_problem(checker(
        'if (got == wanted) return 0; fprintf(stderr, "points 0.5"); return 7;')),
    "crashing": checked_problem(checker("abort();")),
    "talk": {**sum_problem("interactor: {source: interactor.c, protocol: kattis}"),
             "interactor.c": INTERACTOR},
    "filed": sum_problem("files: {input: sum.in, output: sum.out}"),
    "by-hand": {"spec.yaml": "output_only: true\n", "testdata/1.in": "2 3\n",
                "testdata/1.ans": "5\n", "testdata/2.in": "4 4\n", "testdata/2.ans": "8\n"},
}

"""Passes, communication, work files, language flags, included tests and aggregators, in jails."""
from setters import SetterDesk

HEADERS = "".join(f"#include <{name}.h>\n" for name in (
    "fcntl", "stdio", "stdlib", "string", "sys/stat", "time", "unistd"))

# The input is how many more passes it will ask for. It accepts only "ok".
PASSER = """
int left = 0;
char said[9] = "";
fscanf(fopen(argv[1], "r"), "%d", &left);
if (TALKS) printf("%d\\n", left), fflush(stdout);
scanf("%8s", said);
if (left > 0) fprintf(fopen("feedback/nextpass.in", "w"), "%d", left - 1);
return strcmp(said, "ok") == 0 ? 42 : 43;"""

# It sends the input to each copy in turn, and wants "ok" from both.
MANAGER = """
char job[40], said[9];
fgets(job, sizeof job, stdin);
for (int i = 1; i < argc; i += 2) {
  FILE* to = fopen(argv[i + 1], "w");
  fprintf(to, "%s\\n", job), fflush(to);
  if (fscanf(fopen(argv[i], "r"), "%8s", said) != 1 || strcmp(said, "ok")) return puts("0") < 0;
}
puts("1");"""

# It prints "ok" if it could leave a note, and found none. Then it waits for the end of its input.
NOTE_LEAVER = """
char path[999];
int found = 0, left = 0;
const char* folders[] = {".", "..", "/tmp", "/dev/shm", getenv("TMPDIR"), getenv("HOME")};
getchar();
for (int turn = 0; turn < 12; ++turn) {
  if (folders[turn % 6] == NULL) continue;
  sprintf(path, "%s/judge-kinds-note", folders[turn % 6]);
  if (turn < 6) found += access(path, F_OK) == 0;
  else left += creat(path, 0666) >= 0;
}
puts(found == 0 && left > 0 ? "ok" : "no"), fflush(stdout);
while (getchar() != EOF) {}"""


def c_program(body):
    return f"{HEADERS}int main(int argc, char** argv) {{{body}\n}}\n"


class KindsDesk(SetterDesk):
    shares_cache = True

    def check(self, body, *options, exit=None):
        self.write("a.c", c_program(body))
        return self.json("check", "p", "a.c", "--no-diagnosis", *options, exit=exit)

    def expect(self, report, *outcomes):
        """Each is a pattern for a test's verdict and message."""
        self.assertEqual(len(report["tests"]), len(outcomes))
        for test, outcome in zip(report["tests"], outcomes):
            self.assertRegex(f"{test['verdict']} {test['message']}", f"^{outcome}")


class PassesTest(KindsDesk):
    def set_up(self, role, passes, *inputs):
        self.write("p/passer.c", c_program(PASSER.replace("TALKS", str(int(role != "checker")))))
        self.problem("p", dict.fromkeys(inputs, ""),
                     f"{role}: {{source: passer.c, protocol: kattis}}\n{passes}")

    def test_a_pass_that_is_not_allowed_is_never_accepted(self):
        for role in ("checker", "interactor"):
            self.set_up(role, "", "0", "1")
            self.expect(self.check('puts("ok");', exit=3), "AC", "JE .*add 'passes: 2'")
            self.set_up(role, "passes: 3", "2", "3")
            self.expect(self.check('puts("ok");', exit=3), "AC", "JE .*limit of 3 passes")

    def test_a_later_pass_is_judged_and_named(self):
        for role in ("checker", "interactor"):
            self.set_up(role, "passes: 3", "2")
            self.expect(self.check("puts(getchar() == '0' ? \"no\" : \"ok\");"), "WA pass 3: ")
            self.expect(self.check("if (getchar() == '1') abort(); puts(\"ok\");"), "RE pass 2: ")

    def test_rejecting_and_asking_for_more_is_the_setters_fault(self):
        self.set_up("checker", "passes: 2", "1")
        self.expect(self.check('puts("no");', exit=3), "JE .*did not accept this one")

    def test_passes_share_nothing(self):
        self.set_up("checker", "passes: 3", "2")
        for sandbox in self.sandboxes():
            self.expect(self.check(NOTE_LEAVER, "--sandbox", sandbox), "AC")


class CommunicationTest(KindsDesk):
    def set_up(self, keys, *inputs):
        self.write("p/manager.c", c_program(MANAGER))
        self.problem("p", dict.fromkeys(inputs, ""),
                     f"interactor: {{source: manager.c, protocol: cms}}\n{keys}")

    def test_copies_share_nothing(self):
        self.set_up("processes: 3", "go")
        for sandbox in self.sandboxes():
            self.expect(self.check(NOTE_LEAVER, "--sandbox", sandbox), "AC")

    def test_copies_may_open_their_pipes_by_name(self):
        self.set_up("processes: 16\nuser_io: fifo_io", "g")
        for sandbox in self.sandboxes():
            self.expect(self.check("""
                FILE* to = fopen(argv[2], "w");
                puts("unheard");
                if (argc == 4 && fgetc(fopen(argv[1], "r")) == 'g') fputs("ok\\n", to);""",
                                   "--sandbox", sandbox), "AC")

    def test_one_failing_copy_fails_the_test(self):
        outcomes = {
            "crash 0": r"RE .*\(copy 0\)", "crash 1": r"RE .*\(copy 1\)", "quit 1": "WA",
            "late 0": r"RE .*\(copy 0\)", "flood 1": r"OLE .*\(copy 1\)",
            "spin 1": r"TLE .*CPU time \(copy 1\)", "hang 0": "TLE a copy was idle",
            "work 2": "TLE the copies together", "nothing 0": "AC"}
        self.set_up("processes: 2\ntime_limit: 200ms\noutput_limit: 1MiB", *outcomes)
        self.expect(self.check("""
            char job[9];
            int copy;
            if (scanf("%8s %d", job, &copy) != 2) return 0;
            if (*job == 'w') while (clock() < CLOCKS_PER_SEC / 9) {}
            if (copy != atoi(argv[1])) *job = 0;
            if (*job == 'l') puts("ok"), fflush(stdout);
            if (*job == 'c' || *job == 'l') abort();
            if (*job == 'q') return 0;
            if (*job == 'h') pause();
            if (*job == 's') for (;;) {}
            do puts("ok"); while (*job == 'f');"""), *outcomes.values())


class SlowInteractorTest(KindsDesk):
    def test_endless_queries_are_tle_unless_it_has_stopped_answering(self):
        self.write("p/slow.c", c_program("""
            const int hangs = fgetc(fopen(argv[1], "r")) == 'h';
            for (int query, count = 0; scanf("%d", &query) == 1; ++count) {
              if (hangs && count == 3) for (;;) sleep(1);
              usleep(100000), puts("2"), fflush(stdout);
            }
            return 1;"""))
        self.problem("p", {"answer": "", "hang": ""},
                     "time_limit: 200ms\ninteractor: {source: slow.c}")
        asker = 'int reply; do puts("1"), fflush(stdout); while (scanf("%d", &reply) == 1);'
        self.expect(self.check(asker, "--jobs", "2", exit=3),
                    "TLE it was still sending queries", "JE the interactor")


class WorkFilesTest(KindsDesk):
    def test_they_are_read_only_and_fresh_for_each_run(self):
        self.write("p/data/table.txt", "7")
        self.problem("p", {"a": "7 1", "b": "7 1", "c": "7 1"}, "work_files: [data/table.txt]")
        spoiler = """
            printf("%c ", fgetc(fopen("table.txt", "r")));
            printf("%d", fopen("table.txt", "w") == NULL);
            chmod("table.txt", 0666), unlink("table.txt");
            write(creat("table.txt", 0666), "8", 1);"""
        for sandbox in self.sandboxes():
            self.expect(self.check(spoiler, "--sandbox", sandbox, "--jobs", "1"), "AC", "AC", "AC")
        self.assertEqual(self.read("p/data/table.txt"), "7")

    def test_the_checker_has_them_and_regen_follows_them(self):
        self.write_all("p", {
            "table.txt": "7",
            "checker.c": c_program(
                'return fgetc(fopen("table.txt", "r")) != fgetc(fopen(argv[2], "r"));'),
            "reference/solution.c": c_program('putchar(fgetc(fopen("table.txt", "r")));')})
        self.problem("p", {"a": ""}, "work_files: [table.txt]\nchecker: {source: checker.c}")
        for digit, verdict in (("7", "AC"), ("8", "WA")):
            self.write("p/table.txt", digit)
            self.judge("regen", "p")
            self.assertEqual(self.read("p/testdata/1.ans"), digit)
            self.expect(self.check('puts("7");'), verdict)


class LanguageFlagsTest(KindsDesk):
    PRINTER = '\n#ifndef __OPTIMIZE__\nprintf("%d", VALUE);\n#endif'

    def test_they_replace_the_usual_ones_and_no_kept_result_outlives_them(self):
        self.write("p/reference/solution.c", c_program(self.PRINTER))
        self.write("class/ann/p.c", c_program(self.PRINTER))
        for value, total in ((1, 100), (2, 0)):
            self.problem("p", {"a": "1"}, f"language_flags: {{c: [-DVALUE={value}]}}")
            self.assertEqual(self.check(self.PRINTER)["score"], total)
            graded = self.json("grade", "class", "--problem", "p", "--out", "marks")
            self.assertEqual(graded["students"][0]["total"], total)
            self.judge("regen", "p")
            self.assertEqual(self.read("p/testdata/1.ans"), str(value))

    def test_the_setters_other_programs_keep_the_usual_ones(self):
        usual = c_program("\n#if defined VALUE || !defined __OPTIMIZE__\n#error\n#endif")
        self.write_all("p", {"usual.c": usual, "reference/solution.c": c_program(self.PRINTER)})
        self.problem("p", {"a": ""}, "language_flags: {c: [-DVALUE=1]}\n"
                                     "checker: {source: usual.c}\nvalidator: usual.c")
        self.judge("regen", "p")
        self.expect(self.check(self.PRINTER), "AC")

    def test_an_unknown_language_is_named(self):
        self.problem("p", {"a": "1"}, "language_flags: {cxx: [-O2]}")
        self.assertIn("spec.yaml: language_flags: there is no language 'cxx'; use one of: c, cpp",
                      self.check("", exit=2)["error"])


class GroupsTest(KindsDesk):
    def set_up(self, spec):
        self.write("p/spec.yaml", spec)
        for name in ("a/1", "a/2", "b/1", "c/1"):
            self.write_all("p/testdata", {f"{name}.in": name, f"{name}.ans": name})

    def test_an_included_test_runs_once(self):
        """Its share differs from run to run, so a second run would show in the scores."""
        self.set_up("""checker: {source: dice.c, protocol: cms}
groups:
  - {name: a, points: 10, scoring: min}
  - {name: b, points: 10, scoring: min, include: a}
  - {name: c, points: 10, scoring: min, include: [a, b]}""")
        self.write("p/dice.c", c_program("""
            unsigned dice;
            getentropy(&dice, sizeof dice);
            printf(fgetc(fopen(argv[1], "r")) == 'a' ? "0.1%u" : "1", dice);"""))
        report = self.check("")
        self.assertEqual([test["name"] for test in report["tests"]], ["a/1", "a/2", "b/1", "c/1"])
        score, = {group["score"] for group in report["groups"]}
        self.assertTrue(1 <= score < 2, score)

    def test_an_included_test_must_be_legal_where_it_is_included(self):
        self.set_up("""validator: forbid.c
groups:
  - {name: a}
  - {name: b, include: a}
  - {name: c, include: b, validator_args: [a/2]}""")
        self.write_all("p", {
            "forbid.c": c_program("""
                char text[9] = "";
                return fread(text, 1, 8, stdin) != 3 || (argc > 1 && !strcmp(text, argv[1]));"""),
            "reference/solution.c": c_program("for (int i = 0; i < 3; ++i) putchar(getchar());")})
        self.expect_errors(r"a/2.in.*refuses.*for group 'c', which includes it")
        self.assertIn("a/2.in (for group 'c'", self.judge("regen", "p", exit=2).stderr)

    def test_an_aggregator_that_fails_is_je(self):
        self.set_up("scoring: {source: score.c}")
        for body, fault in (("abort();", "the aggregator .*SIGABRT"),
                            ('puts("fine");', "the aggregator printed 'fine'")):
            self.write("p/score.c", c_program(body))
            report = self.check("", exit=3)
            self.assertEqual((report["verdict"], report["score"]), ("JE", 0))
            self.assertRegex(report["fault"], fault)

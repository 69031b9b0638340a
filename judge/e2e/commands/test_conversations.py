"""The transcripts of an interactive problem's samples, and the conversations of its failures."""
import shutil

from desk import REPOSITORY
from setters import SetterDesk

SPEC = """time_limit: 1s
interactor: {source: talk.c, protocol: kattis}
groups: [{name: sample, points: 0, public: true}, {name: main}]
"""
# Both sides speak first, and one of them dawdles.
INTERACTOR = r"""#include <stdio.h>
#include <unistd.h>
int main(int argc, char** argv) {
  int count, reply, secret;
  if (fscanf(fopen(argv[1], "r"), "%d %d", &count, &secret) != 2) return 1;
  usleep(20000); printf("%d\n", count); fflush(stdout);
  if (scanf("%*s") == EOF) return 43;
  for (int i = 1; i <= count; i++) {
    printf("%d\n", i); fflush(stdout);
    if (scanf("%d", &reply) != 1 || reply != 2 * i) return 43;
  }
  return 42;
}"""
TRANSCRIPT = "p/testdata/sample/1.interaction"
SAID = "<2\n>hello\n<1\n>2\n<2\n>4\n"


def doubler(greeting="hello", fault=""):
    return r"""#include <stdio.h>
int main(void) {
  int count, i;
  printf("%s\n"); fflush(stdout);
  for (scanf("%%d", &count); count-- && scanf("%%d", &i) == 1; fflush(stdout)) {
    %s printf("%%d\n", 2 * i);
  }
}""" % (greeting, fault)


class ConversationDesk(SetterDesk):
    shares_cache = True

    def setUp(self):
        super().setUp()
        self.write_all("p", {
            "spec.yaml": SPEC, "talk.c": INTERACTOR, "reference/solution.c": doubler(),
            "statement.md": "# Double\n", "testdata/sample/1.in": "2 987654\n",
            "testdata/main/1.in": "500 987654\n"})

    def regen(self, *options, exit=0):
        reply = self.json("regen", "p", *options, exit=exit)
        self.warnings = " ".join(each["message"] for each in reply["warnings"])
        changes, = reply["problems"]
        return {key: changes[key] for key in ("created", "changed", "removed") if changes[key]}


class TranscriptTest(ConversationDesk):
    def test_regen_writes_renews_and_removes_a_transcript(self):
        self.assertEqual(self.regen("--check"), {})
        self.assertIn("no transcript yet", self.warnings)
        self.assertIn("has no transcript", self.judge("verify", "p").stdout)
        self.assertEqual(self.regen(), {"created": ["sample/1.interaction"]})
        self.assertEqual(self.read(TRANSCRIPT), SAID)
        self.assertFalse((self.folder / "p/testdata/main/1.interaction").exists())
        self.write(TRANSCRIPT, "\ufeff" + SAID.replace("\n", "\r\n"))
        self.assertEqual((self.regen("--check"), self.warnings), ({}, ""))

        self.write("p/reference/solution.c", doubler("hi"))
        self.assertEqual(self.regen("--check", exit=1), {"changed": ["sample/1.interaction"]})
        self.expect_errors(r"1\.interaction.*stale")
        self.regen()
        self.assertEqual((self.read(TRANSCRIPT), self.warnings), (SAID.replace("hello", "hi"), ""))
        (self.folder / TRANSCRIPT).unlink()
        self.assertEqual(self.regen("--check", exit=1), {"created": ["sample/1.interaction"]})
        self.regen()
        self.write("p/spec.yaml", SPEC.replace(", public: true", ""))
        self.assertEqual(self.regen(), {"removed": ["sample/1.interaction"]})

    def test_what_the_setter_wrote_is_never_lost(self):
        self.write(TRANSCRIPT, "<mine\n")
        self.assertEqual(self.regen(), {})
        self.assertIn("regen did not write it", self.warnings)
        self.assertIn("regen did not write it", self.judge("verify", "p").stdout)
        self.assertEqual(self.read(TRANSCRIPT), "<mine\n")
        (self.folder / TRANSCRIPT).unlink()
        self.regen()
        self.write(TRANSCRIPT, "<edited\n")
        self.regen()
        self.assertEqual(self.read(TRANSCRIPT), SAID)
        self.assertEqual(self.read(self.warnings.split("copy ")[1].split(" back")[0]), "<edited\n")
        self.write(TRANSCRIPT, "<kept\n")
        self.write("p/spec.yaml", SPEC + "keep_answers: [sample/1]\n")
        self.assertEqual((self.regen(), self.warnings, self.read(TRANSCRIPT)), ({}, "", "<kept\n"))

    def test_one_that_is_too_long_or_random_is_not_replaced(self):
        self.write("p/testdata/sample/2.in", "600 1\n")
        self.write("p/reference/solution.c", "#include <time.h>\n" + doubler().replace(
            'printf("hello\\n")',
            'struct timespec t; clock_gettime(CLOCK_REALTIME, &t); printf("%ld\\n", t.tv_nsec)'))
        self.assertEqual(self.regen(), {"created": ["sample/1.interaction"]})
        self.assertIn("too long for a sample", self.warnings)
        (self.folder / "p/testdata/sample/2.in").unlink()
        self.assertEqual(self.regen("--check"), {})
        self.assertIn("differs from run to run", self.warnings)

    def test_statements_and_exports_show_it_and_not_the_input(self):
        self.regen()
        shown = self.judge("show", "p")
        self.assertIn(">hello", shown.stdout)
        self.assertNotIn("987654", shown.stdout)
        self.assertEqual(shown.stderr, "")
        self.judge("export", "p", "--out", "out")
        sample, = self.json("show", "out")["samples"]
        self.assertEqual((sample["transcript"], sample["input"]), (SAID, ""))

    def test_passes_are_parted(self):
        self.write("p/spec.yaml", SPEC + "passes: 2\n")
        self.write("p/talk.c", INTERACTOR.replace("  return 42;", r"""char path[999];
            sprintf(path, "%snextpass.in", argv[3]);
            if (secret) fputs("1 0", fopen(path, "w"));
            return 42;"""))
        self.regen()
        self.assertEqual(self.read(TRANSCRIPT), SAID + "---\n<1\n>hello\n<1\n>2\n")


class FailureTest(ConversationDesk):
    def check(self, source, *options):
        self.write("mine.c", source)
        return self.json("check", "p", "mine.c", "--no-diagnosis", *options)["tests"]

    def test_a_long_conversation_keeps_its_start_and_its_end(self):
        passed, failed = self.check(doubler(fault="if (i == 400) i = 0;"))
        self.assertNotIn("conversation", passed)
        lines = failed["conversation"].splitlines()
        self.assertEqual((lines[:3], lines[100], lines[-2:], failed["conversation_cut"]), (
            ["<500", ">hello", "<1"], "[lines left out here: 602]", ["<400", ">0"], True))
        text = self.judge("check", "p", "mine.c", "--no-diagnosis", "--html", "a.html", exit=1)
        self.assertIn("    > 10\n    [lines left out here: 774]\n    < 393\n", text.stdout)
        self.assertIn("&lt;400\n&gt;0\n", self.read("a.html"))

    def test_a_long_line_is_cut_and_a_crash_shows_what_came_before(self):
        failed, _ = self.check(doubler("x" * 5000, "if (i == 2) return 3;"))
        self.assertEqual((failed["verdict"], failed["conversation"]), ("RE", (
            f"<2\n>{'x' * 200}\n[bytes left out of the line above: 4800]\n<1\n>2\n<2\n")))

    def test_a_wrong_reply_and_then_a_crash_is_wrong_in_the_second_run_too(self):
        failed, _ = self.check(doubler(fault='puts("7"); return 3;'))
        self.assertEqual((failed["verdict"], failed["conversation"]),
                         ("WA", "<2\n>hello\n<1\n>7\n"))

    def test_a_student_sees_the_conversation_of_a_public_test_and_not_its_input(self):
        self.write(TRANSCRIPT, SAID)
        self.write("class/ann/p.c", doubler(fault="i = 0;"))
        self.judge("grade", "class", "--problem", "p", "--out", "marks")
        page, = (self.folder / "marks/feedback").glob("*ann*.html")
        self.assertIn("&lt;2\n&gt;hello\n&lt;1\n&gt;0\n", page.read_text())
        for secret in ("987654", "&lt;500"):
            self.assertNotIn(secret, page.read_text())

    def test_copies_are_named(self):
        shutil.copytree(REPOSITORY / "docs/examples/communication", self.folder / "c")
        tests = self.json("check", "c", "c/reference/shares-a-global.c", "--no-diagnosis")["tests"]
        failed = next(each for each in tests if each["verdict"] == "WA")
        self.assertRegex(failed["conversation"], r"(?s)^\[copy 0\]\n<.*\[copy 1\]\n.*>")

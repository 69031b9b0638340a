"""`grade` writes the marks first, and then adds the hints that take reruns."""
import signal
import zipfile

from classes import ClassDesk

# Its rerun waits until it is stopped, which leaves time to interrupt it.
SLOW = """#include <unistd.h>
int main(void) {
#ifdef __SANITIZE_ADDRESS__
  pause();
#endif
}
"""
OVERFLOWS = """#include <stdio.h>
int main(void) { int a; scanf("%d", &a); printf("%d", a + 2147483647); }
"""
HINT = "a signed integer overflow"


class LaterHints(ClassDesk):
    shares_cache = True

    def hinted(self):
        with zipfile.ZipFile(self.folder / "marks/moodle-feedback.zip") as pages:
            zipped = pages.read("Ann_11_assignsubmission_file_/feedback.html").decode()
        return [HINT in page for page in (self.read("marks/feedback/Ann.html"), zipped)]

    def test_an_interruption_loses_no_mark_and_the_next_run_adds_the_hints(self):
        self.write_all("class", {"Ann_11_assignsubmission_file/a.c": OVERFLOWS,
                                 "Bo_12_assignsubmission_file/a.c": SLOW})
        command = ("grade", "class", "--problem", "pair-add", "--out", "marks")
        process = self.start(*command)
        self.assertTrue(any("The marks are written" in line for line in process.stderr))
        process.send_signal(signal.SIGINT)
        self.assertIn("grades.csv", process.stdout.read())
        self.assertEqual(process.wait(), 130)
        self.assertEqual(self.hinted(), [False, False])
        sheet = self.sheet()

        self.write("class/Bo_12_assignsubmission_file/a.c", "int main(void) {}")
        self.grade("class", problems=["pair-add"])
        self.assertEqual((self.result["judged"], self.result["reused"]), (1, 1))
        self.assertEqual((self.hinted(), self.sheet()), ([True, True], sheet))

        # Nothing is left to do, and no page that it rewrote passes for one that was edited.
        self.assertEqual(self.judge(*command).stderr, "")
        self.assertEqual(list(self.folder.glob("marks/**/*.new*")), [])

    def test_a_download_that_is_put_away_meanwhile_spoils_no_page(self):
        self.write("class/Ann.c", SLOW)
        process = self.start("grade", "class", "--problem", "pair-add", "--out", "marks")
        self.assertTrue(any("The marks are written" in line for line in process.stderr))
        (self.folder / "class").rename(self.folder / "done")
        self.assertIn("Hints are missing from 1 page", process.stderr.read())
        self.assertEqual(process.wait(), 0)
        self.assertIn("__SANITIZE_ADDRESS__", self.read("marks/feedback/Ann.html"))

    def test_reruns_that_the_machine_fails_are_owned_up_to_and_tried_again(self):
        self.environment["XDG_CONFIG_HOME"] = str(self.folder)
        self.write("judge/languages.yaml", "c: {diagnosis_flags: --no-such-flag}")
        self.write("class/Ann.c", OVERFLOWS)
        for _ in range(2):
            news = self.judge("grade", "class", "--problem", "pair-add", "--out", "marks").stderr
            self.assertIn("cannot look for the causes", news)
            self.assertIn("Hints are missing from 1 page", news)

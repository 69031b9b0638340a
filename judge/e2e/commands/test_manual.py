"""The manual's commands and each --help example run as they are written, and its links lead on."""
import json
import re
import shlex
import shutil
import signal
import subprocess
import urllib.request
from base64 import b64encode

from desk import BUILT, REPOSITORY, Desk, zipped

PAGES = [*REPOSITORY.glob("*.md"), *REPOSITORY.glob("docs/*.md")]
RIGHT = (REPOSITORY / "reference/target-sudoku/solution.cpp").read_text()
# Examples whose text shows a failure, or looks for one, by the faulty program that they are given.
FAULTY = {
    "check target-sudoku my.cpp --test 'easy/0[45]'": "target-sudoku/ignores-conflicts.cpp",
    "stress sudoku-valid my.cpp --for 10s": "sudoku-valid/only-sums-boxes.cpp",
}
FAILS_AS_PRINTED = "check sudoku-valid my.py"  # Its page has the program.
NEVER_END = {"serve", "companion", "--watch"}


def judge_commands(page):
    """The lines of its indented and terminal blocks that run the judge."""
    return re.findall(r"(?m)^(?:    |\$ )(?:scripts/)?judge (.*)", page.read_text())


def options_in(page):
    return set(re.findall(r"--[a-z][a-z-]+", page.read_text()))


class Manual(Desk):
    shares_cache = True

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        subprocess.run(["cmake", "--install", BUILT, "--prefix", cls.home / "whole"], check=True,
                       stdout=subprocess.DEVNULL)

    def begin_as_a_new_user(self):
        self.setUp()
        self.program = self.home / "whole/bin/judge"
        self.url = None
        shutil.copytree(REPOSITORY / "docs/examples", self.folder / "docs/examples")
        self.take("reference/target-sudoku/solution.cpp", "target-sudoku/solution.cpp")
        self.take("valid.cpp", "sudoku-valid/solution.cpp")
        download = zipped({"ann/target-sudoku.cpp": RIGHT,
                           "ann/sudoku-valid.cpp": self.read("valid.cpp")})
        self.write_all(".", {"my.cpp": RIGHT, "week1.zip": download,
                             "my.out": "1", "1.ans": "1",
                             "名单.csv": "考号,姓名\nann,甲\n", "2025/week1.zip": download,
                             "handout/main.cpp": "int main() {}", "class.csv": "id,name\n1,Ann\n"})

    def take(self, name, solution):
        self.write(name, (REPOSITORY / "reference" / solution).read_text())

    def follow(self, line):
        """Only the addresses are changed. It must succeed, unless its program is a faulty one."""
        words = shlex.split(line.replace("/media/stick/", "").replace(
            "http://192.168.1.5:8080", self.url or ""), comments=True)
        if words[:2] == ["contest", "init"]:
            accounts = self.json(*words, exit=0)["accounts"]
            self.environment = {"JUDGE_PASSWORD": accounts[7]["password"]}
            self.jury_password = accounts[0]["password"]
            self.take("a.cpp", words[words.index("--problem") + 1] + "/solution.cpp")
        elif words[:2] == ["contest", "password"]:
            self.environment = {"JUDGE_PASSWORD": self.json(*words, exit=0)["password"]}
        elif "--watch" in words:
            watcher = self.start(*words, "--json")
            self.assertIn("verdict", json.loads(watcher.stdout.readline()))
            watcher.send_signal(signal.SIGINT)
            self.assertEqual(watcher.wait(60), 130)
        elif words[0] == "worker":
            self.assertIn("worker", json.loads(self.start(
                *self.join_line(), "--language", "c", "--json").stdout.readline()))
        elif NEVER_END & set(words):
            if "--workers" in words:
                words += ["--workers-listen", "127.0.0.1:0"]
            server = self.start(*words, "--listen", "127.0.0.1:0", "--json")
            url = json.loads(server.stdout.readline())["url"]
            if words[0] != "course":  # The examples of `submit` are a team's.
                self.url = url
        elif line in FAULTY:
            self.take("my.cpp", FAULTY[line])
            self.judge(*words, exit=1)
            self.write("my.cpp", RIGHT)
        elif line == FAILS_AS_PRINTED:
            self.assertIn("print YES, not Yes", self.judge(*words, exit=1).stdout)
        else:
            self.judge(*words, exit=int(any(word.endswith("/wrong.cpp") for word in words)))

    def join_line(self):
        """Of a broker that listens on loopback alone."""
        folder = f"lab{len(list(self.folder.glob('lab*')))}"
        self.judge("contest", "init", folder, "--problem", "sudoku-valid", "--teams", "1")
        server = self.start("contest", "serve", folder, "--listen", "127.0.0.1:0", "--workers",
                            "--workers-listen", "127.0.0.1:0", "--no-local", "--json")
        return shlex.split(json.loads(server.stdout.readline())["join"])[1:]

    def test_each_page(self):
        followed = 0
        for page in PAGES:
            self.begin_as_a_new_user()
            for program in re.findall(r"(?s)```python\n(.*?)```", page.read_text()):
                self.write("my.py", program)
            for line in judge_commands(page):
                with self.subTest(page=page.name, line=line):
                    if line.startswith("submit"):
                        self.press_start()
                    self.follow(line)
                    followed += 1
            self.doCleanups()
        self.assertGreater(followed, 20)

    def press_start(self):
        request = urllib.request.Request(f"{self.url}/api/contests/spring/start", b"", {
            "Authorization": "Basic " + b64encode(f"admin:{self.jury_password}".encode()).decode()})
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request).close()

    def test_each_example_in_help(self):
        self.begin_as_a_new_user()
        for command in self.commands():
            with self.subTest(command):
                [line] = re.findall(r"Example: judge (.*)", self.judge(*command, "--help").stdout)
                self.assertEqual(line.split()[:len(command)], command)
                self.follow(line)

    def test_each_option_is_in_the_manual(self):
        manual = "".join(page.read_text() for page in PAGES)
        for command in self.commands():
            for option in re.findall(r"(?m)^  (--\S+)", self.judge(*command, "--help").stdout):
                self.assertTrue(option in manual, f"{command} {option}")

    def test_each_chinese_page_keeps_up_with_its_english_one(self):
        translated = [page for page in PAGES if page.name.endswith(".zh.md")]
        self.assertGreaterEqual(len(translated), 5)
        for chinese in translated:
            english = chinese.with_name(chinese.name.replace(".zh", ""))
            with self.subTest(chinese.name):
                self.assertIn(f"]({chinese.name})", english.read_text())
                self.assertIn(f"]({english.name})", chinese.read_text())
                self.assertEqual([line.split()[0] for line in judge_commands(chinese)],
                                 [line.split()[0] for line in judge_commands(english)])
                self.assertLessEqual(options_in(english), options_in(chinese))

    def test_the_readmes_lead_to_each_page(self):
        readmes = "".join(page.read_text() for page in REPOSITORY.glob("README*.md"))
        for page in REPOSITORY.glob("docs/*.md"):
            self.assertTrue(f"(docs/{page.name}" in readmes, page.name)

    def test_each_link(self):
        for page in PAGES:
            for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
                path = page.parent / target if target else page
                self.assertTrue(path.exists(), f"{page.name}: {target}")
                if anchor:
                    headings = re.findall(r"(?m)^#+ (.*)", path.read_text())
                    self.assertIn(anchor, [re.sub(r"[^\w-]", "", each.lower().replace(" ", "-"))
                                           for each in headings], page.name)

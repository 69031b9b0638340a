"""Each command that writes: killed at each step, on a full disk, unable to write, and run twice."""
import itertools
import re
import shutil
import subprocess

from desk import Desk

SPEC = "groups: [{name: a, generate: [{generator: g.c, args: [%d, '{seed}'], count: 2}]}]"
GENERATOR = '#include <stdio.h>\nint main(int n, char** v) { printf("%s %s\\n", v[1], v[2]); }'
SUM = '#include <stdio.h>\nint main() { int a, b; scanf("%d%d", &a, &b); printf("%d\\n", a + b); }'
# Each writes only in disk/.
COMMANDS = {
    "regen": "regen disk/p",
    "new": "new disk/made --kind files",
    "export": "export p --out disk/made",
    "export zip": "export p --out disk/made.zip",
    "check": "check p wrong.c --no-diagnosis --html disk/old.html --gradescope disk/made.json",
    "stress": "stress p wrong.c --out disk/made --for 20s --jobs 1",
    "grade": "grade class --problem p --out disk/marks --no-diagnosis",
    "contest init": "contest init disk/made --problem p --teams 1",
    "contest backup": "contest backup c --out disk/made",
    "contest export": "contest export c --out disk/made",
}
# These differ from run to run, by their times or passwords, so only their ends are looked at.
ENDINGS = {".html": rb"</html>\s*", ".json": rb"\}\s*", ".ndjson": rb"\}\n", ".db": rb".",
           ".zip": rb"PK\x05\x06.{18}\0*"}
STEPS = "rename", "renameat", "renameat2", "linkat", "sendfile"
# The first argument is the size. What the command leaves on the disk is copied back.
ON_SMALL_DISK = """size=$1; shift; mv disk kept && mkdir disk && mount -t tmpfs small disk &&
  cp -a kept/. disk && used=$(df -k --output=used disk | tail -1) &&
  mount --options-mode ignore -o remount,size=$((used + size))k disk || exit 99
  "$@"; code=$?; rm -r kept; cp -a disk kept; umount disk; rmdir disk; mv kept disk; exit $code"""


def is_seen(name):
    return not re.search(r"(^|/)\.(judge|regen)", name)


class Faults(Desk):
    def setUp(self):
        super().setUp()
        self.write_all("p", {"spec.yaml": SPEC % 1, "g.c": GENERATOR, "reference/solution.c": SUM})
        self.write("wrong.c", SUM.replace("a + b", "a"))
        self.write("class/ann.c", SUM)
        self.write("disk/old.html", "<html>old</html>")
        self.judge("regen", "p")
        self.judge("contest", "init", "c", "--problem", "p", "--teams", "1")
        self.judge(*COMMANDS["grade"].split())
        self.write("class/bo.c", self.read("wrong.c"))
        shutil.copytree(self.folder / "p", self.folder / "disk/p")
        self.write("disk/p/spec.yaml", SPEC % 2)
        shutil.copytree(self.folder / "disk", self.folder / "before")
        self.before = self.snapshot("disk")

    def reset(self):
        self.wrapper = ()
        shutil.rmtree(self.folder / "disk")
        shutil.copytree(self.folder / "before", self.folder / "disk")

    def each_command(self, try_fault):
        for name, line in COMMANDS.items():
            with self.subTest(name):
                self.reset()
                self.judge(*line.split(), exit=None)
                self.after = self.snapshot("disk")
                self.reset()
                try_fault(line.split())

    def attempt(self, words):
        process = self.start(*words)
        _, err = process.communicate(timeout=300)
        self.wrapper = ()
        return process.returncode, err

    def expect_whole_files(self):
        found = self.snapshot("disk")
        for name, content in found.items():
            if not is_seen(name) or content in (self.before.get(name), self.after.get(name), None):
                continue
            ending = ENDINGS.get(name[name.rfind("."):])
            is_a_step_on_the_way = "seed-" in name and content.endswith(b"\n")
            self.assertTrue(is_a_step_on_the_way or ending
                            and re.search(ending + rb"\Z", content, re.S), f"{name}: {content}")
        for name, content in found.items():
            if re.search(r"seed-.*\.ans$", name):
                self.assertEqual(int(content), sum(map(int, found[name[:-3] + "in"].split())))
        if "made" in found and not any("seed-" in name for name in self.after):
            self.assertLessEqual({name for name in self.after if name.startswith("made")},
                                 set(found))

    def expect_recovery(self, words):
        self.expect_whole_files()
        if words[0] == "regen":
            code, err = self.attempt(["check", "disk/p", "p/reference/solution.c"])
            self.assertTrue(code == 0 or code == 2 and "run it again" in err, err)
        code, err = self.attempt(words)
        self.assertTrue(code in (0, 1) or "already exists" in err, err)
        self.expect_whole_files()
        found = self.snapshot("disk")
        if words[0] == "stress":  # which keeps what an earlier run found
            found = {re.sub(r"(seed-\d+)-\d+", r"\1", name) for name in found}
        self.assertEqual(sorted(found), sorted(self.after))
        if words[0] == "regen":
            self.assertEqual(found, self.after)

    def test_a_kill_at_any_step(self):
        self.environment = {"ASAN_OPTIONS": "detect_leaks=0"}  # which cannot run under strace

        def kill(words):
            kills = 0
            for call in STEPS:
                # All of the first few, and ever fewer of the later ones.
                for count in itertools.chain(range(1, 6), (2**n for n in itertools.count(3))):
                    self.reset()
                    self.wrapper = ("strace", "-o", "/dev/null", "-e",
                                    f"inject=?{call}:signal=KILL:when={count}")
                    code, err = self.attempt(words)
                    if code != -9:
                        self.assertIn(code, (0, 1), err)
                        break
                    kills += 1
                    self.expect_recovery(words)
            self.assertGreater(kills, 0)
        self.each_command(kill)

    def test_a_full_disk(self):
        in_namespace = ("unshare", "--map-root-user", "--mount")
        trial = self.start_other(*in_namespace, "mount", "-t", "tmpfs", "small", "disk")
        if trial.wait() != 0:
            self.skip_unless_in_ci("a small disk needs user namespaces")

        def fill(words):
            for tries, spare_kib in enumerate((0, 4, 12, 32, 64, 128, 512, 2048)):
                self.reset()
                self.wrapper = (*in_namespace, "sh", "-c", ON_SMALL_DISK, "sh", str(spare_kib))
                code, err = self.attempt(words)
                if code in (0, 1):
                    self.assertGreater(tries, 0)
                    return self.assertEqual(sorted(self.snapshot("disk")), sorted(self.after))
                self.assertIn(code, (2, 3))
                self.assertRegex(err, "space")
                self.expect_recovery(words)
            self.fail("it never had room enough")
        self.each_command(fill)

    def test_a_folder_that_cannot_be_written(self):
        def seal(words):
            subprocess.run(["chmod", "-R", "a-w", self.folder / "disk"], check=True)
            code, err = self.attempt(words)
            subprocess.run(["chmod", "-R", "u+w", self.folder / "disk"], check=True)
            self.assertIn(code, (2, 3))
            self.assertRegex(err, "disk.*(Permission denied|cannot write there)")
            self.assertEqual(self.snapshot("disk"), self.before)
        self.each_command(seal)

    def test_a_damaged_cache(self):
        def damage(words):
            for entry in (self.home / ".cache/judge/judge-entries").iterdir():
                if entry.is_file():
                    content = bytearray(entry.read_bytes())
                    content[len(content) * 2 // 3] ^= 1
                    entry.write_bytes(content)
            self.expect_recovery(words)
        self.each_command(damage)

    def test_two_at_once(self):
        def race(words):
            processes = [self.start(*words) for _ in range(2)]
            (code, err), (other_code, other_err) = sorted(
                (process.wait(300), process.stderr.read()) for process in processes)
            self.assertIn(code, (0, 1), err)
            if other_code != code:
                self.assertEqual(other_code, 2)
                self.assertRegex(other_err, "already (exists|running)")
            self.expect_recovery(words)
        self.each_command(race)

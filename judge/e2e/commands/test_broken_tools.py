"""Private copies of tools that break between two commands, and are then repaired."""
import subprocess

from classes import ADD, ClassDesk
from desk import Desk
from private_gcc import install_gcc

FIVE = '#include <stdio.h>\nint main(void) { puts("5"); }\n'


class BrokenTools(Desk):
    def setUp(self):
        super().setUp()
        self.problem("p", {"": "5"})
        self.write("class/ann.c", FIVE + f"// {self.id()}")
        self.write("class/bo.c", "oops")
        prefix = self.home / self.id()
        self.cc1 = install_gcc(prefix)
        self.environment["PATH"] = f"{prefix}/bin:/usr/bin"

    def test_an_earlier_compile_error_does_not_vouch_for_the_compiler(self):
        self.assertEqual(self.json("check", "p", "class/bo.c")["verdict"], "CE")
        away = self.cc1.rename(self.cc1.with_name("away"))
        refused = self.judge("check", "p", "class/ann.c", exit=3)
        self.assertRegex(refused.stdout + refused.stderr, "(?s)reinstall gcc.*cc1")
        away.rename(self.cc1)
        self.assertEqual(self.json("check", "p", "class/ann.c")["verdict"], "AC")

    def test_no_mark_outlasts_the_repair(self):
        def totals(exit):
            graded = self.json("grade", "class", "--problem", "p", "--out", "marks", exit=exit)
            return {each["student"]: each["total"] for each in graded["students"]}

        self.assertEqual(self.json("check", "p", "class/bo.c")["verdict"], "CE")
        away = self.cc1.rename(self.cc1.with_name("away"))
        self.assertEqual(totals(3), {"ann": None, "bo": None})
        away.rename(self.cc1)
        self.assertEqual(totals(0), {"ann": 100, "bo": 0})


class BrokenPython(ClassDesk):
    """A virtual environment whose interpreter cannot start while a file is not empty."""

    def setUp(self):
        super().setUp()
        place = self.home / self.id()
        subprocess.run(["/usr/bin/python3", "-m", "venv", "--without-pip", place], check=True)
        packages, = place.glob("lib/*/site-packages")
        (packages / "at_start.pth").write_text("import at_start")
        (packages / "at_start").mkdir()
        self.fault = packages / "at_start/__init__.py"
        self.fault.write_text("")
        self.environment["PATH"] = f"{place}/bin:/usr/bin"

    def expect_no_mark_until_the_repair(self):
        self.assertEqual(self.grade("class", problems=["pair-add"]), {"ann": 100})
        self.write_all("pair-add/testdata", {"2.in": "1 4\n", "2.ans": "5\n"})
        self.fault.write_text("import os\nos._exit(1)")
        self.assertEqual(self.grade("class", problems=["pair-add"], exit=3), {"ann": None})
        self.fault.write_text("")
        self.assertEqual(self.grade("class", problems=["pair-add"]), {"ann": 100})

    def test_of_a_submission(self):
        self.write("class/ann.py", ADD)
        self.expect_no_mark_until_the_repair()

    def test_of_a_checker(self):
        self.write_all("pair-add", {"spec.yaml": "checker: {source: c.py, protocol: testlib}",
                                    "c.py": "exit(0)"})
        self.write("class/ann.c", FIVE)
        self.expect_no_mark_until_the_repair()

    def test_a_module_that_is_installed_later_is_found(self):
        self.write("class/ann.py", "import at_start.course\n" + ADD)
        self.assertEqual(self.grade("class", problems=["pair-add"]), {"ann": 0})
        self.fault.with_name("course.py").write_text("")
        self.assertEqual(self.grade("class", problems=["pair-add"]), {"ann": 100})

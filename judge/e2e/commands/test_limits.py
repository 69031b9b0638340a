"""Stated limits from both sides, with the judge's own memory and CPU time capped."""
import struct

from desk import IS_SANITIZED, Desk, zipped

MIB = 2**20


class Limits(Desk):
    def setUp(self):
        super().setUp()
        self.problem("p", {"": "5"})
        self.write("a.py", "print(5)")
        if not IS_SANITIZED:  # Sanitizers reserve terabytes.
            self.wrapper = ("prlimit", f"--data={512 * MIB}:", "--cpu=30:")

    def both_sides(self, limit, prepare, command, words):
        """`prepare` makes an input of a given size, and may return more arguments."""
        with self.subTest(words):
            self.judge(*command.split(), *prepare(limit) or ())
            refusal = self.judge(*command.split(), *prepare(limit + 1) or (), exit=2)
            self.assertRegex(refusal.stderr, words)

    def writer(self, name, make):
        def write(size):
            self.write(name, make(size))
        return write

    def test_a_specs_values(self):
        for limit, text, words in (
                (600_000, "time_limit: %dms", "to 600 s"), (16384, "memory_limit: %dMiB", "16 GiB"),
                (4096, "output_limit: %dMiB", "4 GiB"),
                (10**6, "groups: [{name: a, points: %d}]", "points")):
            self.both_sides(limit, self.writer("p/spec.yaml", text.__mod__), "show p", words)

    def test_the_size_of_yaml(self):
        """In a Kattis package, where unknown keys are let through."""
        for limit, make, words in (
                (MIB, lambda size: "#" * size, "limit of 1 MiB"),
                (32, lambda size: "a: " + "[" * (size - 1) + "1" + "]" * (size - 1), "limit of 32"),
                (99_995, lambda size: "a: [" + "1," * size + "]", "100000 values"),
                (15, lambda size: f"a: &a {'x' * 500_000}\nb: [{'*a,' * size}]", "8 MiB")):
            self.write("k/.timelimit", "1")
            self.both_sides(limit, self.writer("k/problem.yaml", make), "show k", words)

    def test_a_statement(self):
        self.both_sides(4 * MIB, self.writer("p/statement.md", lambda size: ("a b\n" * MIB + "c")[
            :size]), "show p", "limit of 4 MiB")

    def test_the_number_and_depth_of_tests(self):
        def deep(levels):
            self.write("deep/" + "d/" * levels + "1.in", "")

        self.both_sides(8, deep, "show deep", "8 levels")
        first = self.write("many/0/0.in", "")
        for number in range(1, 100_000):
            (first.parent / f"{number}.in").symlink_to("0.in")
        self.both_sides(0, lambda more: self.write_all("many/1", {"1.in": ""} if more else {}),
                        "show many", "100000 tests")

    def test_a_zip(self):
        """What is in __MACOSX counts, but is never unpacked."""
        def of_files(count):
            return zipped({"1.in": "", **{f"__MACOSX/{n}": "" for n in range(count - 1)}})

        def of_bytes(size):
            claimed = zipped({"1.in": "", "__MACOSX/a": "a" * 7777, "__MACOSX/b": "b" * 8888})
            for real, told in ((7777, size // 2), (8888, size - size // 2)):
                claimed = claimed.replace(struct.pack("<I", real), struct.pack("<I", told))
            return claimed

        self.both_sides(200_000, self.writer("p.zip", of_files), "show p.zip", "200000 files")
        self.both_sides(4096 * MIB, self.writer("p.zip", of_bytes), "show p.zip", "4 GiB")

    def test_the_names_in_a_zip(self):
        for limit, name in ((255, lambda size: "n" * size),
                            (3000, lambda size: ("d" * 249 + "/") * 11 + "n" * (size - 2750))):
            self.both_sides(limit, self.writer("p.zip", lambda size: zipped(
                {"spec.yaml": "format: 1", "testdata/1.in": "", name(size): ""})),
                "show p.zip", "255 bytes for a name")
        self.write("p.zip", zipped({"1.in": "", "1.in/2.in": ""}))
        self.assertIn("'1.in' is both a file and a folder",
                      self.judge("show", "p.zip", exit=2).stderr)

    def test_a_folder_of_sources(self):
        def sources(count):
            self.write_all("many", {f"m{n}.py": "" for n in range(count - 1)})

        def total(size):
            self.write_all("large", {f"m{n}.py": "#" * (4 * MIB) for n in range(3)})
            self.write_all("large", {"m3.py": "#" * (size - 12 * MIB - len("print(5)"))})

        for folder in ("many", "large"):
            self.write(f"{folder}/main.py", "print(5)")
        self.both_sides(500, sources, "check p many", "500 source files")
        self.both_sides(16 * MIB, total, "check p large", "16 MiB")

    def test_options(self):
        self.both_sides(256, lambda count: [str(count)], "check p a.py --jobs", "1 to 256")
        self.write("one", "1")
        for digits, exit in ((4096, 0), (4097, 1)):
            self.write("long", "1.".ljust(digits, "0"))
            self.judge("compare", "long", "one", "--abs", "0.1", exit=exit)

    def test_a_class(self):
        self.write("class/ann.py", "print(5)")
        self.both_sides(4 * MIB, self.writer("r.csv", lambda size: "name\nann".ljust(size, "\n")),
                        "grade class --problem p --out marks --roster r.csv", "limit of 4 MiB")
        self.both_sides(10_000, self.writer("class.zip", lambda count: zipped(
            {f"s{n}/p.c": 'int main() { puts("5"); }' for n in range(count)})),
            "grade class.zip --problem p --out all", "limit of 10000")

    def test_a_contest(self):
        for number in range(101):
            self.problem(f"p{number}", {"": "5"})
        self.both_sides(100,
                        lambda count: [f"c{count}", *(f"--problem=p{n}" for n in range(count))],
                        "contest init --teams 1", "100 problems")
        command = "contest init --teams 1 --problem p"
        self.both_sides(100, lambda count: [f"n{count}", "--name", "名" * count], command,
                        "100 characters")
        self.both_sides(366 * 86400, lambda count: [f"d{count}", f"--duration={count}s"], command,
                        "366 days")

"""What makes a compile quicker changes nothing about its result."""
import re

from desk import Desk

LIST = "#include <vector>\n#include <iostream>\n"
FIVE = "int main() { std::cout << 5; }\n"
GO = 'package main\nimport "fmt"\nfunc main() { fmt.Println(%d) }\n'
JAVA = "class A { public static void main(String[] s) { System.out.println(%d); } }"


class HeadStarts(Desk):
    def setUp(self):
        super().setUp()
        self.problem("p", {"": "5"}, "time_limit: 10s")
        # A builder that one test leaves behind must not work in the next one's cache.
        self.environment["HOME"] = str(self.folder)
        self.entries = self.folder / ".cache/judge/judge-entries"

    def check(self, name, text, *options):
        self.write(name, text)
        return self.json("check", "p", name, "--no-diagnosis", *options)

    def test_a_precompiled_list_of_headers_brings_no_others(self):
        settings = self.folder / ".config/judge/languages.yaml"
        settings.parent.mkdir(parents=True)
        settings.write_text("cpp: {flags: -O2 -std=gnu++20 -H}")  # names each header that is read
        self.judge("precompile", "cpp:vector,iostream")
        for sandbox in self.sandboxes():
            report = self.check("a.cpp", f"// {sandbox}\n" + LIST + FIVE, "--sandbox", sandbox)
            self.assertEqual(report["verdict"], "AC")
            self.assertRegex(report["compile"]["log"], r"^! \S+/vector.gch")
        for text, verdict in (
                (LIST + "std::map<int, int> m;\n" + FIVE, "CE"),
                (LIST + "#include <map>\nstd::map<int, int> m;\n" + FIVE, "AC"),
                ("#include <vector>\n" + FIVE, "CE"),
                ("#include <vector>\n// \\\n#include <iostream>\n" + FIVE, "CE"),
                ("#include <vector>\n/*\n#include <iostream>\n*/\n" + FIVE, "CE"),
                ("#include <vector>\n#if 0\n#include <iostream>\n#endif\n" + FIVE, "CE"),
                ("#define _GLIBCXX_ASSERTIONS\n" + LIST
                 + "int main() { std::vector<int> v(1); v[1] = 5; std::cout << 5; }", "RE")):
            with self.subTest(text):
                self.assertEqual(self.check("a.cpp", text)["verdict"], verdict)

    def test_a_header_is_made_for_the_flags_that_a_problem_gives(self):
        settings = self.folder / ".config/judge/languages.yaml"
        self.judge("precompile", "cpp:vector,iostream:-std=c++14\n-H\n-DA=a:b,c")
        settings.parent.mkdir(parents=True)
        for standard, is_used in ((14, True), (17, False)):
            settings.write_text(f"cpp: {{flags: [-std=c++{standard}, -H, '-DA=a:b,c']}}")
            log = self.check("a.cpp", LIST + FIVE)["compile"]["log"]
            self.assertEqual("vector.gch" in log, is_used)

    def test_an_error_inside_a_precompiled_header_names_no_file_of_the_judges(self):
        self.judge("precompile", "cpp:algorithm")
        log = self.check("a.cpp", "#include <algorithm>\nstruct P {} p[2];\n"
                         "int main() { std::sort(p, p + 2); }")["compile"]["log"]
        self.assertIn("from <precompiled header>:1", log)
        self.assertIn("a.cpp:3:", log)
        self.assertNotIn("header.h", log)

    def gcc_version(self):
        return int(self.start_other("g++", "-dumpversion").communicate()[0].split(".")[0])

    def is_instantiated_early(self, code):
        """With -Q, GCC names each function that it compiles. std::stoi uses this template."""
        log = self.check("a.cpp", f"#include <string>\n{code}\nint main() {{}}")["compile"]["log"]
        self.assertRegex(log, r"^! \S+/string.gch")
        return "int main()" in log and "__stoa" not in log  # a long list is cut from the log

    def test_the_plugin_is_left_out_where_it_fails_or_could_change_a_program(self):
        settings = self.folder / ".config/judge/languages.yaml"
        settings.parent.mkdir(parents=True)
        for number, plugin in enumerate(("not C++", "int no_entry;")):
            settings.write_text(f"cpp: {{flags: -O2 -H -Q, plugin: {plugin}}}")
            self.judge("precompile", "cpp:string")
            self.assertFalse(self.is_instantiated_early(f"// {number}"), plugin)
        if not 12 <= self.gcc_version() <= 16:
            self.skipTest("the rest needs GCC 12 to 16, which get the plugin")
        for level, sandbox in enumerate(reversed(self.sandboxes()), 1):
            settings.write_text(f"cpp: {{flags: -O{level} -H -Q}}")
            self.judge("precompile", "cpp:string", "--sandbox", sandbox)
            self.assertTrue(self.is_instantiated_early("using namespace std; namespace own {}"))
        self.judge("precompile", "cpp+plain:string")
        for code in ("namespace std {}", '#pragma GCC optimize("Ofast")', "#pragma pack(1)"):
            self.assertFalse(self.is_instantiated_early(code), code)
        settings.write_text("cpp: {flags: -O2 -H -Q -fpermissive}")
        self.judge("precompile", "cpp:string")
        self.assertFalse(self.is_instantiated_early(""))

    def test_the_formatters_are_instantiated_early_and_still_work(self):
        if not 13 <= self.gcc_version() <= 16:
            self.skipTest("this needs GCC 13 to 16, which have std::format and get the plugin")
        settings = self.folder / ".config/judge/languages.yaml"
        settings.parent.mkdir(parents=True)
        settings.write_text("cpp: {flags: -O2 -std=gnu++23 -ftime-report}")
        for variant in ("cpp", "cpp+plain"):
            self.judge("precompile", f"{variant}:chrono,cstdio")
        opening = "#include <chrono>\n#include <cstdio>\n"

        def kilobytes_allocated(code):
            log = self.check("a.cpp", opening + code + "int main() {}")["compile"]["log"]
            amount, unit = re.search(r"TOTAL.* (\d+)([kM])", log).groups()
            return int(amount) * (1024 if unit == "M" else 1)

        self.assertLess(kilobytes_allocated("") * 4, kilobytes_allocated("namespace std {}"))
        report = self.check("a.cpp", opening + """struct Five {};
            template <> struct std::formatter<Five> : std::formatter<int> {
              auto format(Five, auto& to) const { return std::formatter<int>::format(5, to); }
            };
            int main() { puts(std::format("{:>4}", Five{}).substr(3).c_str()); }""")
        self.assertEqual(report["verdict"], "AC", report["compile"]["log"])

    def test_a_source_may_still_replace_what_the_header_instantiates(self):
        self.judge("precompile", "cpp:random,cstdio")  # std::seed_seq has such a vector
        for replacement in (
                "template <> void std::allocator<unsigned>::deallocate(unsigned*, size_t) {",
                "void operator delete(void*, size_t) noexcept {"):
            report = self.check("a.cpp", f"""#include <random>
                #include <cstdio>
                int five;
                {replacement} five = 5; }}
                int main() {{ std::vector<unsigned>().reserve(9); printf("%d", five); }}""")
            self.assertEqual(report["verdict"], "AC", report["compile"]["log"])

    def test_no_submission_changes_the_warm_files(self):
        for language, name, text in (("go", "a.go", GO), ("java", "A.java", JAVA)):
            with self.subTest(language):
                before = set(self.entries.glob("*"))
                self.judge("precompile", language)
                [warm] = set(self.entries.glob("*")) - before
                content = warm.read_bytes()
                sandboxes = self.sandboxes()
                for number, verdict, sandbox in ((6, "WA", sandboxes[0]), (5, "AC", sandboxes[-1])):
                    report = self.check(name, text % number, "--sandbox", sandbox)
                    self.assertEqual((report["verdict"], report["compile"]["log"]), (verdict, ""))
                self.assertTrue(warm.read_bytes() == content)
                warm.write_bytes(content[:-1000] + bytes(range(250)) * 4)
                self.assertEqual(self.check(name, text % 5 + "// damaged")["verdict"], "AC")

    def test_the_usual_linker_has_the_last_word(self):
        report = self.check("a.c", "int five(void);\nint main(void) { return five(); }")
        self.assertEqual(report["verdict"], "CE")
        self.assertRegex(report["compile"]["log"], r"[/-]ld: .*\n.*undefined reference to `five'")

    def test_threads_and_exceptions_work_with_the_quick_linker(self):
        self.assertEqual(self.check("a.cpp", """#include <cstdio>
            #include <thread>
            thread_local int five = 5;
            int main() { std::thread([] { try { throw five; } catch (int n) { printf("%d", n); }
              }).join(); }""")["verdict"], "AC")

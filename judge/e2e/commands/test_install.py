"""Each way of installing gives a judge that works from wherever it is put."""
import json
import re
import shutil
import subprocess
import urllib.request

from desk import BUILT, Desk


class Install(Desk):
    shares_cache = True

    def tool(self, *command, **options):
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, **options)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done

    def install(self):
        self.tool("cmake", "--install", BUILT, "--prefix", self.folder / "first")
        return self.folder / "first"

    def package(self, kind, pattern):
        self.tool("cpack", "-G", kind, "--config", BUILT / "CPackConfig.cmake", "-B", self.folder)
        [made] = self.folder.glob(pattern)
        return made

    def expect_working(self, prefix):
        prefix = prefix.rename(self.folder / "别处 elsewhere")
        self.assertEqual([path for path in prefix.rglob("*") if path.is_symlink()
                          and prefix not in path.resolve().parents], [])
        self.program = prefix / "bin/judge"
        shipped = prefix / "share/judge"
        self.assertEqual(len(self.json("list")["problems"]), 3)
        self.write("class/ann.py", (shipped / "reference/sudoku-valid/sorted_units.py").read_text())
        self.judge("check", "sudoku-valid", "class/ann.py")
        graded = self.json("grade", "class", "--problem", "sudoku-valid", "--out", "marks")
        self.assertEqual(graded["students"][0]["total"], 100)

        for home in ("problems", "reference", "testdata"):
            shutil.copytree(shipped / home, self.folder / "mine" / home)
        self.write("mine/testdata/sudoku-valid/sample/1.ans", "stale")
        [changes] = self.json("regen", "--root", "mine", "sudoku-valid")["problems"]
        self.assertEqual(changes["changed"], ["sample/1.ans"])

        self.judge("contest", "init", "c", "--problem", "sudoku-valid", "--teams", "1",
                   "--language", "c")
        server = self.start("contest", "serve", "c", "--listen", "127.0.0.1:0", "--json")
        url = json.loads(server.stdout.readline())["url"]
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        for path in ("/", "/static/main.js", "/katex/katex.min.js",
                     "/katex/fonts/KaTeX_Main-Regular.woff2"):
            with opener.open(url + path) as reply:
                self.assertTrue(reply.read())
        self.assertTrue((prefix / "share/judge/codemirror/mode/python/python.js").is_file())
        for name in ("LICENSE", "NOTICE.md", "docs/reference.md", "notices/libssl-dev.txt"):
            self.assertTrue((prefix / "share/doc/judge" / name).is_file(), name)

    def test_a_prefix(self):
        self.expect_working(self.install())

    def expect_own_libraries(self, prefix):
        loaded = re.findall(r"=> (\S+)", self.tool("ldd", prefix / "bin/judge").stdout)
        with_any_compiler = r"/lib(c|m|dl|pthread|gcc_s|stdc\+\+)\.so"  # glibc's and GCC's own
        self.assertEqual([path for path in loaded if not path.startswith(str(prefix))
                          and not re.search(with_any_compiler, path)], [])
        self.assertTrue(list(prefix.glob("lib/judge/libnats.so.*")))

    def test_the_tarball_brings_its_libraries(self):
        self.tool("tar", "xf", self.package("TGZ", "*.tar.gz"))
        [prefix] = self.folder.glob("judge-*/")
        self.expect_own_libraries(prefix)
        self.expect_working(prefix)

        self.judge("contest", "init", "lab", "--problem", "sudoku-valid", "--teams", "1")
        server = self.start("contest", "serve", "lab", "--listen", "127.0.0.1:0", "--workers",
                            "--workers-listen", "127.0.0.1:0", "--no-local", "--json")
        self.assertIn("join", json.loads(server.stdout.readline()))
        with open(f"/proc/{server.pid}/maps", encoding="utf-8") as maps:
            folders = set(re.findall(r" (/.+)/lib(?:nats|protobuf)", maps.read()))
        self.assertEqual(folders, {f"{self.program.parents[1]}/lib/judge"})

    def test_the_debian_package_names_its_needs(self):
        package = self.package("DEB", "*.deb")
        needs = self.tool("dpkg-deb", "--field", package, "Depends").stdout
        for name in ("g++", "libssl3", "libc6 (", "libstdc++6 ("):
            self.assertIn(name, needs)
        self.assertNotRegex(needs, "libfmt|libnats")  # The next Debian has them under other names.
        self.tool("dpkg-deb", "--extract", package, "root")
        self.expect_own_libraries(self.folder / "root/usr")
        self.expect_working(self.folder / "root/usr")

    def test_the_man_page_has_what_help_has(self):
        page = self.tool("man", "--warnings", "-l", self.install() / "share/man/man1/judge.1",
                         env={"PATH": "/usr/bin:/bin", "MANWIDTH": "200"})
        self.assertEqual(page.stderr, "")
        for command in self.commands():
            for line in re.findall(r"--\S+|Example: .*", self.judge(*command, "--help").stdout):
                self.assertIn(line.rstrip(",;)"), page.stdout)

    def test_each_shell_completes(self):
        prefix = self.install()
        self.environment = {"PATH": f"{prefix}/bin:/usr/bin:/bin", "TERM": "dumb"}
        self.write("problems/sum $(touch ran)/1.in", "")
        for shell in (BASH, FISH, ZSH):
            for typed, wanted in (("judge che", "check"), ("judge contest se", "serve"),
                                  ("judge --json contest init --fr", "--freeze"),
                                  ("judge compare --mode li", "lines"), ("judge show su", "sum"),
                                  ("judge grade --problem su", "sum")):
                with self.subTest(shell=shell[0], typed=typed):
                    out, err = self.start_other(*shell, prefix / "share", typed).communicate(
                        timeout=60)
                    self.assertIn(wanted, out, err)
        self.assertFalse((self.folder / "ran").exists())


# Each takes the folder share/ and a line, and prints what the line's end can become.
BASH = ("bash", "-c", """. "$0/bash-completion/completions/judge"; read -ra COMP_WORDS <<<"$1"
  COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
  _judge judge "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}" """)
FISH = ("fish", "--no-config", "-c",
        "source $argv[1]/fish/vendor_completions.d/judge.fish; complete -C $argv[2]")
ZSH = ("zsh", "-fc", """zmodload zsh/zpty; zpty z zsh -fi
  zpty -w z "fpath+=($0/zsh/vendor-completions); autoload compinit; compinit -uD; echo RE''ADY"
  zpty -r z line '*READY*'; zpty -w z "$1"$'\\t\\C-aecho DO""NE '
  zpty -r z line '*DONE*'$'\\n'; echo ${line#*DONE}; zpty -d z""")

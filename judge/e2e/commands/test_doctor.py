"""`judge doctor` names each optional part that is missing, with its cure, and still passes."""
import subprocess

from desk import BUILT, Desk

# A compiler that lacks the sanitizers and the static libraries, as a new Fedora's does.
LESSER_GCC = """#!/bin/sh
case "$*" in
  *-fsanitize*) echo "ld: cannot find -lasan" >&2; exit 1 ;;
  *-static*) echo "ld: cannot find -lc" >&2; exit 1 ;;
esac
exec /usr/bin/gcc "$@"
"""


class Doctor(Desk):
    def setUp(self):
        super().setUp()
        self.tools = self.folder / "tools/only/bin"  # C alone, which is quick to try
        self.tools.mkdir(parents=True)
        self.environment["PATH"] = str(self.tools)

    def optional_parts(self):
        report = self.json("doctor", "--sandbox", self.sandboxes()[0], exit=0)
        self.assertEqual(report["sections"][-1]["title"], "Optional parts")
        return {found["name"]: (found["status"], found["detail"])
                for found in report["sections"][-1]["findings"]}

    def test_a_whole_installation_lacks_nothing(self):
        (self.tools / "gcc").symlink_to("/usr/bin/gcc")
        subprocess.run(["cmake", "--install", BUILT, "--prefix", self.folder / "whole"], check=True,
                       stdout=subprocess.DEVNULL)
        self.program = self.folder / "whole/bin/judge"
        self.write("settings/judge/include/testlib.h", "")
        self.environment.update(XDG_CONFIG_HOME=str(self.folder / "settings"),
                                SSL_CERT_FILE=str(self.write("trusted.pem", "")))
        parts = self.optional_parts()
        self.assertLessEqual({"nats-server", "libnats", "c hints", "c static libraries"},
                             set(parts))
        # Not every system has a quicker linker.
        self.assertEqual({name: detail for name, (status, detail) in parts.items()
                          if status != "ok" and "has none of" not in detail}, {})

    def test_each_missing_part_is_named_with_its_cure(self):
        self.write("tools/only/bin/gcc", LESSER_GCC).chmod(0o755)
        self.write("settings/judge/languages.yaml", "c: {linkers: [missing]}")
        self.environment.update(
            dict.fromkeys(("JUDGE_NATS_SERVER", "TZDIR", "SSL_CERT_FILE", "SSL_CERT_DIR"),
                          str(self.folder / "nothing")),
            XDG_CONFIG_HOME=str(self.folder / "settings"))
        parts = self.optional_parts()
        for name, cure in {"own files": "pages/", "nats-server": "apt-get install nats-server",
                           "KaTeX": "libjs-katex", "CodeMirror": "libjs-codemirror",
                           "time zones": "tzdata", "certificates": "ca-certificates",
                           "testlib.h": "settings/judge/include", "c hints": "libasan",
                           "c static libraries": "glibc-static",
                           "c linker": "binutils-gold"}.items():
            self.assertEqual(parts[name][0], "absent", name)
            self.assertIn(cure, parts[name][1])

    def test_an_old_broker_is_named(self):
        (self.tools / "gcc").symlink_to("/usr/bin/gcc")
        self.write("tools/only/bin/nats-server", "#!/bin/sh\necho nats-server: v2.8.4").chmod(0o755)
        status, detail = self.optional_parts()["nats-server"]
        self.assertEqual(status, "absent")
        self.assertRegex(detail, r"2\.9 or later.*v2\.8\.4")

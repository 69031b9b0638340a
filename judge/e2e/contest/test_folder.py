"""A contest is a folder: serving it, moving it, copying it, and what its database holds."""
import contextlib
import json
import socket
import sqlite3
import struct
from pathlib import Path

from client import Client, eventually
from fixtures import RIGHT, WAITS, WRONG
from harness import EVERYONE, Test, family, has


def listening_on(port):
    """The IPv4 addresses, from the kernel's table, so that none needs to be connected to."""
    rows = (line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:])
    return {socket.inet_ntoa(struct.pack("=I", int(local[:8], 16)))
            for _, local, _, state, *_ in rows if state == "0A" and int(local[9:], 16) == port}


class FolderTest(Test):
    def test_a_copy_and_a_backup_of_a_running_contest_both_serve(self):
        contest = self.scene.contest()
        judged = contest.team(1).judged("sum", WRONG)
        cookie = contest.log_in("team01").headers
        with contest.held():
            waiting = contest.team(1).submit("sum", RIGHT)
            self.scene.run("cp", "-r", contest.folder, "copy")
            self.scene.judge("contest", "backup", contest.folder, "--out", "backup")
        contest.stop()
        self.scene.run("rm", "-r", contest.folder, "setter")
        for folder in ("copy", "backup"):
            with self.subTest(folder):
                copy = contest.copied_to(folder).serve()
                team = Client(copy, cookie)
                team.details(waiting)
                self.assertEqual(team.verdicts(), [(judged["id"], "WA"), (waiting["id"], "AC")])

    def test_a_backup_overwrites_nothing(self):
        contest = self.scene.init(teams=1)
        mine = self.scene.write("backup/contest.yaml", "mine")
        self.scene.judge("contest", "backup", contest.folder, "--out", "backup", expect=2)
        self.assertEqual(mine.read_text(), "mine")

    def test_may_be_moved_while_it_runs(self):
        contest = self.scene.contest()
        team = contest.team(1)
        first = team.judged("sum", WRONG)
        old = contest.folder
        contest.folder = old.rename(self.scene.make_folder("别处 elsewhere") / "moved")
        second = team.judged("sum", RIGHT)
        contest.reload(name="Moved")
        contest.stop()
        self.assertFalse(old.exists())
        contest.serve()
        self.assertEqual(team.get("~")["name"], "Moved")
        self.assertEqual(team.verdicts(), [(first["id"], "WA"), (second["id"], "AC")])

    def test_the_database_holds_no_password_or_cookie(self):
        contest = self.scene.contest()
        secrets = list(contest.passwords.values())
        secrets.append(contest.log_in("team01").headers["Cookie"].partition("=")[2])
        secrets.append(contest.jury.post("~/teams", {"name": "Latecomers"}).expect(201)["password"])
        contest.kill()
        stored = b"".join(path.read_bytes() for path in contest.folder.glob("contest.*"))
        self.assertIn(b"Latecomers", stored)
        self.assertEqual([secret for secret in secrets if secret.encode() in stored], [])

    def test_only_the_organiser_can_read_the_database_and_the_slips(self):
        folder = self.scene.contest(teams=1).folder
        others_can_enter = folder.stat().st_mode & 0o011
        files = [folder / "slips.html", *folder.glob("contest.db*")]
        exposed = [path.name for path in files if others_can_enter and path.stat().st_mode & 0o044]
        self.assertEqual(exposed, [])

    def test_a_database_from_a_newer_version_is_left_alone(self):
        contest = self.scene.init(teams=1)
        path = contest.folder / "contest.db"
        with contextlib.closing(sqlite3.connect(path)) as database:
            self.assertEqual(database.execute("PRAGMA journal_mode").fetchone(), ("wal",))
            version, = database.execute("PRAGMA user_version").fetchone()
            self.assertGreater(version, 0)
            database.execute(f"PRAGMA user_version = {version + 1}")
        before = path.read_bytes()
        refusal = self.scene.judge(
            "contest", "serve", contest.folder, "--listen", "127.0.0.1:0", expect=2)
        self.assertIn("newer", refusal.stderr)
        self.assertEqual(path.read_bytes(), before)

    def test_a_lost_password_is_reset_from_the_command_line(self):
        contest = self.scene.contest()
        old_logins = [contest.team(1), contest.log_in("team01")]
        bystander = contest.log_in("team02")
        self.assertEqual([login.status("~/account") for login in old_logins], [200, 200])
        reset = json.loads(
            self.scene.judge("contest", "password", contest.folder, "team01", "--json").stdout)
        self.assertEqual([login.status("~/account") for login in old_logins], [401, 401])
        fresh = Client.basic(contest, reset["username"], reset["password"])
        self.assertEqual(fresh.get("~/account")["team_id"], "1")
        self.assertEqual(bystander.status("~/account"), 200)
        refusal = self.scene.judge("contest", "password", contest.folder, "team99", expect=2)
        self.assertIn("team99", refusal.stderr)


class ServeTest(Test):
    def refused(self, folder, *options):
        return self.scene.judge("contest", "serve", folder, *options, expect=2).stderr

    def test_a_second_server_and_a_busy_port_are_refused(self):
        contest = self.scene.contest(teams=1)
        self.assertIn("already", self.refused(contest.folder, "--listen", "127.0.0.1:0"))
        other = self.scene.init(teams=1)
        self.assertIn(str(contest.port),
                      self.refused(other.folder, "--listen", f"127.0.0.1:{contest.port}"))
        self.assertEqual(contest.team(1).verdict("sum", RIGHT), "AC")

    def test_listens_on_loopback_alone_by_default(self):
        folder = self.scene.init(teams=1).folder
        server = self.scene.start(self.scene.program, "contest", "serve", folder, "--json")
        said = json.loads(server.stdout.readline())
        if "error" in said:  # something else on this machine has the usual port
            self.assertIn("cannot listen on 127.0.0.1:8080", said["error"])
        else:
            has(self, said, url="http://127.0.0.1:8080", lan_urls=[])
            self.assertEqual(listening_on(8080), {"127.0.0.1"})

    def test_the_network_needs_lan_and_lan_needs_a_sandbox(self):
        contest = self.scene.init(teams=1)
        self.assertIn("--lan", self.refused(contest.folder, "--listen", "0.0.0.0:0"))
        self.assertIn("--sandbox", self.refused(
            contest.folder, "--lan", "--listen", "127.0.0.1:0", "--sandbox", "none"))
        self.assertEqual(contest.serve("--lan").team(1).verdict("sum", RIGHT), "AC")

    def test_a_folder_that_is_no_contest_is_refused_and_left_empty(self):
        folder = self.scene.make_folder("plain")
        self.assertIn("plain", self.refused(folder, "--listen", "127.0.0.1:0"))
        self.assertEqual(list(folder.iterdir()), [])

    def test_ctrl_c_leaves_nothing_running_and_costs_no_verdict(self):
        contest = self.scene.contest(teams=1)
        team = contest.team(1)
        submission = team.submit("sum", WAITS)
        contest.at_gate()
        children = family(contest.process.pid).items()
        with team.feed() as feed:
            feed.until("submissions")
            contest.stop()
        eventually(lambda: not children & family(EVERYONE).items(), "the server's children to end")
        contest.serve().open_gate()
        self.assertEqual(team.details(submission)["verdict"], "AC")

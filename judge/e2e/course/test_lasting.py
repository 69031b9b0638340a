"""A course outlasts kills, a full disk and a stop by systemd, and its backups can be restored."""
import configparser
import contextlib
import http.client
import os
import random
import shutil
import signal
import sqlite3
import unittest
from concurrent.futures import ThreadPoolExecutor

from client import PATIENCE, by_id, eventually, ids, unzipped
from fixtures import GATE_NAME, RIGHT, SAMPLE_ONLY, WAITS
from harness import REPOSITORY, Test, family, has
from term import ANN, LEI, Course

UNIT = REPOSITORY / "judge/service/judge-course@.service"
ANNS_WORK = f"~/assignments/week1/work/{ANN}"


class TermTest(Test):
    """Ann has handed in, and the teacher has commented and marked."""

    def begin(self, *options):
        course = self.course = Course.init(self.scene)
        course.assign("week1")
        course.serve(*options)
        self.ann, self.teacher = course.log_in(ANN), course.log_in("teacher")
        self.first = self.ann.hand_in("week1", RIGHT)
        self.comments = f"~/submissions/{self.first['id']}/comments"
        self.comment("名字起得好").expect(201)
        self.mark(0, "-5").expect(200)
        return course

    def comment(self, text):
        return self.teacher.post(self.comments, {"file": "main.c", "line": 1, "text": text})

    def mark(self, version, adjustment):
        return self.teacher.patch(ANNS_WORK, {"version": version, "adjustment": adjustment})

    def expect_restored(self, folder):
        copy = self.course.copied_to(folder).serve()
        has(self, copy.log_in(ANN).get("~/submissions")[0], verdict="AC")
        has(self, copy.teacher.get(ANNS_WORK), mark=95)
        self.assertEqual([one["text"] for one in copy.teacher.get(self.comments)], ["名字起得好"])
        lei = copy.log_in(LEI)
        self.assertEqual(lei.details(lei.hand_in("week1", SAMPLE_ONLY))["verdict"], "WA")
        return copy


class LossTest(TermTest):
    def test_kills_lose_nothing_that_was_acknowledged(self):
        course = self.begin()
        receipts, comments, markings = [], [], []

        def remark():
            version = self.teacher.get(ANNS_WORK)["marking"]["version"]
            return self.mark(version, f"-{version}")

        def keep_sending(send, replies, most):
            with contextlib.suppress(OSError, http.client.HTTPException):  # The server is gone.
                for _ in range(most):
                    replies.append(send().expect(200, 201))

        for _ in range(4):
            enough = len(receipts) + random.randint(1, 4)
            with ThreadPoolExecutor() as pool:
                senders = [pool.submit(keep_sending, *each) for each in (
                    (lambda: self.ann.send("week1", RIGHT), receipts, 8),
                    (lambda: self.comment("Why?"), comments, 50), (remark, markings, 50))]
                eventually(lambda: len(receipts) >= enough and comments and markings, "replies")
                course.kill()
            for sender in senders:
                sender.result()
            course.serve()
            kept = self.teacher.get(ANNS_WORK)["marking"]
            self.assertGreaterEqual(kept["version"], markings[-1]["marking"]["version"])
            self.assertEqual(kept["adjustment"], f"-{kept['version'] - 1}")
        course.idle()
        stored = by_id(self.ann.get("~/submissions"))
        self.assertEqual(len(set(ids(receipts))), len(receipts))
        for receipt in receipts:
            has(self, stored[receipt["id"]], time=receipt["time"], verdict="AC")
        self.assertEqual([one for one in self.teacher.get(self.comments) if one in comments],
                         comments)

    def test_a_full_disk_acknowledges_nothing_and_uses_no_attempt(self):
        course = self.begin()
        course.change("week1", attempts=2)
        before = self.teacher.get(ANNS_WORK), self.teacher.get(self.comments)
        self.scene.run("prlimit", "--pid", course.process.pid, "--fsize=1024:")
        for reply in (self.ann.send("week1", RIGHT), self.comment("Lost?"), self.mark(1, "-9")):
            self.assertIn("not saved", reply.expect(503)["message"])
        self.teacher.request("GET", "~/backup").expect(503)
        self.assertEqual((self.teacher.get(ANNS_WORK), self.teacher.get(self.comments)), before)

        self.scene.run("prlimit", "--pid", course.process.pid, "--fsize=unlimited:")
        second = self.ann.hand_in("week1", RIGHT)
        self.comment("Kept").expect(201)
        self.mark(1, "-9").expect(200)
        course.kill()
        course.serve()
        self.assertEqual(ids(self.ann.get("~/submissions")), ids([self.first, second]))
        has(self, self.teacher.get(self.comments)[-1], text="Kept")
        has(self, self.teacher.get(ANNS_WORK), mark=91)


class BackupTest(TermTest):
    def test_the_commands_copy_and_the_teachers_download_are_both_restored(self):
        course = self.begin()
        with course.held():
            waiting = self.ann.send("week1", RIGHT).expect(201)
            self.scene.judge("course", "backup", course.folder, "--out", "copy")
            reply = self.teacher.request("GET", "~/backup")
        reply.expect(200)
        for name, content in unzipped(reply.body).items():
            self.scene.write(f"unpacked/{name}", content)
        eventually(lambda: not list(course.folder.glob(".judge-partial-*")), "the files to go")
        course.stop()
        self.scene.run("rm", "-r", course.folder, "setter")
        for folder in ("copy", *(self.scene.folder / "unpacked").iterdir()):
            with self.subTest(folder):
                has(self, self.expect_restored(folder).teacher.details(waiting), verdict="AC")

    def test_a_problem_that_is_being_replaced_is_copied_in_one_version(self):
        course = Course.init(self.scene)
        course.assign("week1")
        place, spare = course.folder / "problems/sum", course.folder / "spare"
        shutil.copytree(place, spare)
        for folder, version in ((place, "old"), (spare, "new")):
            for number in range(200):
                self.scene.write(folder / f"notes/{number}.txt", version)
        backup = self.scene.start(self.scene.program, "course", "backup", course.folder,
                                  "--out", "copies/one")

        def is_copying():
            return any("notes" in names for _, names, _ in os.walk(self.scene.folder / "copies"))
        while backup.poll() is None and not is_copying():
            pass
        backup.send_signal(signal.SIGSTOP)
        place.rename(course.folder / "replaced")
        spare.rename(place)
        backup.send_signal(signal.SIGCONT)
        self.scene.finish(backup)
        notes = [one.read_text() for one in self.scene.folder.glob("copies/one/*/sum/notes/*")]
        self.assertIn(notes, (["old"] * 200, ["new"] * 200))

    def test_the_server_keeps_its_last_three_and_touches_no_other(self):
        course = self.begin()
        place = self.scene.make_folder("safe")
        others = {self.scene.write("safe/cs2-2020/automatic-backup", "../cs2\n").parent,
                  self.scene.write("safe/by-hand/course.yaml", "").parent}
        course.stop()
        course.serve("--backups", "safe", "--backup-every", "1s")
        seen = set()

        def made():
            return set(place.glob("[!.]*")) - others
        eventually(lambda: seen.update(made()) or len(seen) > 3, "four backups")
        course.stop()
        self.assertEqual(sorted(made()), sorted(seen | made())[-3:])
        self.assertTrue(all(folder.exists() for folder in others))
        restored = self.expect_restored(min(made()))
        self.assertFalse((restored.folder / "automatic-backup").exists(), "it could be deleted")

    def test_a_failed_backup_is_told_and_what_has_expired_is_forgotten(self):
        course = Course.init(self.scene)
        course.write("backups", "a file in the way")

        def ask(statement):
            with contextlib.closing(sqlite3.connect(course.folder / "course.db")) as db, db:
                return db.execute(statement).fetchall()
        ask("INSERT INTO sessions VALUES ('old', 1, 0)")
        ask("WITH n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 20005) "
            "INSERT INTO receipts SELECT i, 1, '', 0, NULL FROM n")
        teacher = course.serve("--backup-every", "1s").log_in("teacher")
        self.assertIn("the backup to backups failed",
                      eventually(lambda: teacher.get("~/queue")["faults"], "a fault")[0])
        course.stop()
        self.assertEqual(ask("SELECT token_hash = 'old' FROM sessions"), [(0,)])
        self.assertEqual(ask("SELECT min(rowid), count(*) FROM receipts"), [(6, 20000)])


class LogTest(TermTest):
    def test_the_databases_log_stays_short(self):
        course = self.begin()
        with course.held():
            for number in range(12):
                self.ann.send("week1", {"main.c": RIGHT, "a.h": f"{number:4}" * 10**6}).expect(201)
            self.assertLess((course.folder / "course.db-wal").stat().st_size, 24 << 20)
            self.assertGreater((course.folder / "course.db").stat().st_size, 24 << 20)


class UnitTest(TermTest):
    @unittest.skipUnless(shutil.which("systemd-analyze"), "systemd is not installed")
    def test_systemd_finds_no_fault(self):
        unit = self.scene.write("judge-course@cs1.service", UNIT.read_text())
        done = self.scene.finish(self.scene.start(
            "systemd-analyze", "--user", "verify", "--man=no", unit,
            XDG_RUNTIME_DIR=str(self.scene.make_folder("run"))))
        self.assertNotIn("judge-course", done.stdout + done.stderr)

    def test_under_its_settings_a_stop_gives_no_verdict(self):
        unit = configparser.ConfigParser(strict=False, interpolation=None)
        unit.read(UNIT)
        service = unit["Service"]
        course = Course.init(self.scene)
        course.assign("week1")
        self.scene.program = self.scene.write("as-a-unit", (
            f"#!/bin/sh\numask {service['UMask']}\n"
            f'exec setpriv --no-new-privs {self.scene.program} "$@"\n'))
        self.scene.program.chmod(0o755)
        ann = course.serve().log_in(ANN)
        submission = ann.send("week1", WAITS).expect(201)
        course.at_gate()
        children = family(course.process.pid)
        program, = (pid for pid, name in children.items() if name == GATE_NAME)
        os.kill(program, signal.SIGTERM)  # The worst order: the server hears of its end first.
        eventually(lambda: program not in family(course.process.pid), "the program to go")
        course.at_gate()
        for pid in (course.process.pid, *family(course.process.pid)):
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGTERM)
        self.assertEqual(course.process.wait(PATIENCE), int(service["SuccessExitStatus"]))
        course.stop()

        course.serve().open_gate()
        details = course.teacher.details(submission)
        self.assertEqual([one["verdict"] for one in details["history"]], ["AC"])

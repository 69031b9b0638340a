"""A broker takes only those who hold its secret, and a worker only the broker that was meant."""
import json
import os
import shlex
import signal
import socket
from pathlib import Path
from types import SimpleNamespace

from client import eventually
from fixtures import RIGHT, SECRET_INPUT, SECRET_ANSWER
from fleet import Broker, CountingLink, Worker, history, join, warning
from harness import EVERYONE, Test, family

ANY_PORT = ("--workers", "--workers-listen", "127.0.0.1:0")


def join_options(contest):
    words = shlex.split(contest.started["join"])
    assert words[:2] == ["judge", "worker"]
    return dict(zip(words[2::2], words[3::2]))


def flat(options):
    return [word for pair in options.items() for word in pair]


def broker_of(contest):
    return eventually(lambda: next((pid for pid, name in family(contest.process.pid).items()
                                    if name == "nats-server"), None), "the broker")


class OwnBroker(Test):
    def test_the_printed_line_joins_it_and_nothing_else_does(self):
        contest = self.scene.init(folder="春 spring's").serve(*ANY_PORT, "--no-local")
        options = join_options(contest)
        secret = Path(options["--credentials"]).read_text().strip()
        worker = Worker(self.scene, *flat(options)).ready()
        self.assertEqual(history(contest, contest.team(1).submit("sum", RIGHT)),
                         [("AC", worker.name)])

        def refusal(text="", **changes):
            changed = {**options, **{f"--{key}": value for key, value in changes.items()}}
            changed = {key: value for key, value in changed.items() if value}
            return self.scene.judge("worker", *flat(changed), expect=2, text=text).stderr

        other = self.scene.init().serve(*ANY_PORT)
        self.assertIn("not the one that the pin names", refusal(pin=join_options(other)["--pin"]))
        self.assertIn("64 hexadecimal digits", refusal(pin="abc"))
        self.assertIn("not trusted", refusal(pin=None))
        self.assertIn("wants credentials", refusal(credentials=None))
        self.assertIn("refuses these credentials", refusal("guess\n", credentials="-"))
        self.assertIn("copy it from the server", refusal(credentials="missing"))

        port = int(options["--broker"].rpartition(":")[2])
        with socket.create_connection(("127.0.0.1", port)) as plain:
            greeting = json.loads(plain.makefile().readline().removeprefix("INFO"))
        self.assertEqual((greeting["tls_required"], greeting["auth_required"]), (True, True))

        folder = contest.folder / "broker"
        self.assertEqual(folder.stat().st_mode & 0o777, 0o700)
        said = [*contest.log, *worker.log, json.dumps(contest.started),
                (folder / "nats-server.log").read_text(), json.dumps(contest.jury.get("~/workers")),
                *(Path(f"/proc/{pid}/cmdline").read_text()
                  for pid in (broker_of(contest), worker.process.pid))]
        self.assertNotIn(secret, "".join(said))
        stored = b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())
        for hidden in (SECRET_INPUT, SECRET_ANSWER, "scanf"):
            self.assertNotIn(hidden.encode(), stored)

    def test_it_is_started_again_and_ends_with_its_server(self):
        contest = self.scene.init().serve(*ANY_PORT, "--no-local")
        options = join_options(contest)
        text = Path(options["--credentials"]).read_text().strip()
        notepads = self.scene.write("copy.txt", f"{text}\r\n".encode("utf-16"))
        worker = Worker(self.scene, *flat({**options, "--credentials": notepads})).ready()
        os.kill(broker_of(contest), signal.SIGKILL)
        self.assertEqual(contest.team(1).verdict("sum", RIGHT), "AC")

        same_port = ("--workers", "--workers-listen", options["--broker"].removeprefix("tls://"))
        refused = self.scene.judge("contest", "serve", self.scene.init().folder, *same_port,
                                   "--listen", "127.0.0.1:0", expect=2)
        self.assertIn("is in use", refused.stderr)
        for end in (contest.kill, contest.stop):
            broker = broker_of(contest)
            end()
            eventually(lambda: broker not in family(EVERYONE), "the broker to end")
            contest.serve(*same_port, "--no-local")
            self.assertEqual(join_options(contest), options)
        self.assertEqual(history(contest, contest.team(1).submit("sum", RIGHT)),
                         [("AC", worker.name)])

    def test_a_link_that_is_cut_during_the_handshake_is_given_up(self):
        contest = self.scene.init().serve(*ANY_PORT, "--no-local")
        options = join_options(contest)
        port = int(options["--broker"].rpartition(":")[2])
        link = CountingLink(SimpleNamespace(scene=self.scene, port=port))
        link.stalls = 1
        options["--broker"] = link.url.replace("nats:", "tls:")
        worker = Worker(self.scene, *flat(options)).ready()
        worker.process.terminate()
        self.assertEqual((link.stalls, worker.ended()), (0, 0))

    def test_what_is_missing_is_named(self):
        serve = ("contest", "serve", self.scene.init().folder, "--listen", "127.0.0.1:0")
        for options, words in [
                (["--workers"], "sudo apt-get install nats-server"),
                (["--no-local"], "--no-local needs --workers or --broker"),
                (["--workers", "--broker", "nats://a"], "give one of them"),
                (["--broker", "http://user:hush@a"], "write it like nats://"),
                (["--broker", Broker(self.scene, "").url], "start nats-server with -js")]:
            said = self.scene.judge(*serve, *options, expect=2, JUDGE_NATS_SERVER="/none").stderr
            self.assertIn(words, said)
            self.assertNotIn("hush", said)


class OtherBroker(Test):
    def test_it_takes_a_file_of_credentials_and_a_certificate(self):
        self.scene.run("openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=b",
                       "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", "key", "-out", "cert")
        broker = Broker(self.scene, """max_payload: 4096
            jetstream {store_dir: DATA, limits {max_ack_pending: 1000}}
            tls {cert_file: cert, key_file: key}
            authorization {user: judge, password: "a:b c"}""")
        options = ("--broker", f"tls://127.0.0.1:{broker.port}", "--broker-ca", "cert",
                   "--credentials", self.scene.write("login", "\ufeffjudge:a:b c\r\n"))
        contest = self.scene.init().serve(*options, "--no-local")
        worker = Worker(self.scene, *options).ready()
        # Its report, too, takes several messages.
        noisy = RIGHT.replace("long a, b;", 'long a, b; for (a = 0; a < 9000; ++a) puts("no");')
        self.assertEqual(history(contest, contest.team(1).submit("sum", noisy)),
                         [("WA", worker.name)])

    def test_a_queue_that_is_refused_makes_the_worker_withdraw(self):
        broker = Broker(self.scene, """jetstream {store_dir: DATA}
            no_auth_user: judge
            authorization {users: [{user: judge, password: x, permissions: {
              publish: {deny: "$JS.API.CONSUMER.>"}}}]}""")
        contest = self.scene.init().serve("--broker", broker.url)
        join(broker, contest)
        self.assertEqual(history(contest, contest.team(1).submit("sum", RIGHT)), [("AC", "local")])
        self.assertIn("the broker gives it no jobs", warning(contest, "fault")["found"])

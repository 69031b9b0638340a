"""The limits of docs/limits.md on sizes, rates and slow clients."""
import contextlib
import http.client
import itertools
import select
import socket
import time

from client import PATIENCE, Client, eventually, upload, zipped
from fixtures import RIGHT
from harness import SharedTest, has

KIB, MIB = 2**10, 2**20


def padded(size):
    return RIGHT + " " * (size - len(RIGHT))


def head(client, method, path, *lines):
    lines += tuple(f"{name}: {value}" for name, value in client.headers.items())
    return "\r\n".join(
        (f"{method} {client.path(path)} HTTP/1.1", "Host: localhost", *lines, "", "")).encode()


def status_on(connection):
    with http.client.HTTPResponse(connection) as response:
        response.begin()
        return response.status


class LimitsTest(SharedTest):
    @classmethod
    def prepare(cls):
        cls.contest = cls.scene.contest(teams=5)
        cls.team = cls.contest.team(1)

    def connect(self):
        connection = socket.create_connection(("127.0.0.1", self.contest.port), PATIENCE)
        self.addCleanup(connection.close)
        return connection

    def burst(self, send, allowed):
        """Sends until it is refused. The allowance grows meanwhile, so only its floor is exact."""
        for count in range(2 * allowed):
            if (reply := send()).status == 429:
                self.assertGreaterEqual(count, allowed)
                self.assertGreater(int(reply.headers["Retry-After"]), 0)
                return count
        self.fail(f"never refused; the last was {reply}")

    def test_the_size_of_a_submission(self):
        many = {f"{number}.h": "\n" for number in range(99)}
        self.assertEqual(self.team.verdict("sum", {"main.c": RIGHT, **many}), "AC")
        self.assertEqual(self.team.verdict("sum", padded(4 * MIB)), "AC")
        before = self.team.get("~/submissions")
        for fault, files in {
            "too many files": {"main.c": RIGHT, "more.h": "\n", **many},
            "one byte too many": padded(4 * MIB + 1),
            "too large together": {"main.c": padded(3 * MIB), "more.h": " " * (2 * MIB)},
        }.items():
            with self.subTest(fault):
                self.team.post("~/submissions", upload("sum", files)).expect(413)
        self.team.post_form(
            "~/submissions", {"problem": "A"}, {"a.c": padded(4 * MIB + 1)}).expect(413)
        self.team.post("~/trials", upload("sum", RIGHT, input="1" * (MIB + 1))).expect(413)
        self.assertEqual(self.team.get("~/submissions"), before)

    def test_a_zip_that_understates_its_size(self):
        size = 32 * MIB
        archive = zipped({"main.c": padded(size)})
        lying = archive.replace(size.to_bytes(4, "little"), (100).to_bytes(4, "little"))
        self.assertNotEqual(lying, archive)
        self.team.post("~/submissions", upload("sum", lying)).expect(400, 413)

    def test_a_files_name_cannot_lead_out_of_its_folder(self):
        outside = self.scene.folder / "escaped.c"
        for name in (str(outside), "../" * 12 + str(outside)):
            self.team.post("~/submissions", upload("sum", {name: RIGHT})).expect(201, 400)
            self.team.post_form("~/submissions", {"problem": "A"}, {name: RIGHT}).expect(201, 400)
        self.contest.idle()
        self.scene.judge("contest", "export", self.contest.folder, "--out", "results")
        self.assertFalse(outside.exists())

    def test_a_large_request_is_refused_before_it_is_sent(self):
        for path, size in (("~/clarifications", 64 * KIB + 1), ("~/submissions", 8 * MIB + 1),
                           ("/api/login", 2**40)):
            connection = self.connect()
            connection.sendall(head(self.team, "POST", path, f"Content-Length: {size}"))
            self.assertEqual(status_on(connection), 413, path)
        connection = self.connect()
        connection.sendall(head(self.team, "POST", "~/clarifications", "Transfer-Encoding: chunked")
                           + (b"8000\r\n" + b" " * 0x8000 + b"\r\n") * 3)
        self.assertEqual(status_on(connection), 413)
        self.team.request("GET", "/api", headers={"X-Padding": "x" * 15 * KIB}).expect(200)
        self.team.request("GET", "/api", headers={"X-Padding": "x" * 17 * KIB}).expect(431)

    def test_what_is_not_http_is_refused(self):
        for text in (b"\x16\x03\x01 hello\r\n\r\n", b"GET /api\r\n\r\n",
                     head(self.team, "POST", "/api/login", "Content-Length: -1"),
                     head(self.team, "GET", "/api/%zz%")):
            connection = self.connect()
            connection.sendall(text)
            with contextlib.suppress(ConnectionError):
                self.assertIn(status_on(connection), (400, 404), text)
        self.assertEqual(self.team.status("/api"), 200)

    def test_one_address_cannot_hold_all_the_room_for_uploads(self):
        hoarder = self.contest.team(5)

        def hoard():
            connection = self.connect()
            connection.sendall(head(hoarder, "POST", "~/submissions", f"Content-Length: {8 * MIB}")
                               + b" " * (8 * MIB - 1))
            return connection

        def status(address):
            client = Client(self.contest, hoarder.headers, address)
            return client.post("~/submissions", b" " * MIB).status

        def is_full():
            # If a probe overtakes one of these, it is that one that is refused.
            for refused in select.select(unfinished, [], [], 0.2)[0]:
                unfinished.remove(refused)
                unfinished.append(hoard())
                return False
            return status("127.0.0.1") == 503

        unfinished = [hoard() for _ in range(3)]
        eventually(is_full, "a refusal")
        self.assertEqual(status("127.0.0.2"), 400)
        for connection in unfinished:
            connection.close()
        eventually(lambda: status("127.0.0.1") == 400, "the room to be given back")

    def test_a_burst_is_allowed_and_then_that_team_alone_must_wait(self):
        team = self.contest.team(2)
        with self.contest.held():
            accepted = self.burst(lambda: team.post("~/submissions", upload("sum", RIGHT)), 20)
        self.assertEqual(len(team.get("~/submissions?team_id=2")), accepted)
        self.contest.team(3).submit("sum", RIGHT)
        self.burst(lambda: team.post("~/clarifications", {"text": "Hello?"}), 20)
        self.contest.team(3).say("Hello?")
        self.contest.idle()

    def test_guessing_is_throttled_without_locking_the_team_out(self):
        right = self.contest.passwords["team04"]
        guesses = (f"guess{number}" for number in itertools.count())
        guesser = Client(self.contest, address="127.0.0.3")
        seated = guesser.log_in("team04", right)  # as when both are behind one router
        self.burst(lambda: guesser.post(
            "/api/login", {"username": "team04", "password": next(guesses)}), 10)
        # If the right password were let through now, guessing could go on at full speed.
        self.assertEqual(Client.basic(self.contest, "team04", right, "127.0.0.3").status("~"), 429)
        self.assertEqual(seated.status("~/account"), 200)
        has(self, self.contest.log_in("team04").get("~/account"), team_id="4")
        neighbour = guesser.log_in("team03", self.contest.passwords["team03"])
        has(self, neighbour.get("~/account"), team_id="3")

    def test_guessing_across_names_is_throttled(self):
        names = (f"nobody{number}" for number in itertools.count())
        guesser = Client(self.contest, address="127.0.0.4")
        self.burst(lambda: guesser.post(
            "/api/login", {"username": next(names), "password": "guess"}), 100)
        has(self, self.contest.log_in("team04").get("~/account"), team_id="4")

    def test_trials_are_throttled(self):
        team = self.contest.team(4)

        def try_out():
            reply = team.post("~/trials", upload("sum", RIGHT, input="1 2"))
            if reply.status != 429:
                team.trial_result(reply.expect(201))
            return reply
        self.burst(try_out, 20)

    def test_slow_clients_are_dropped_and_delay_nobody_but_an_idle_feed_stays(self):
        with self.contest.public.feed("?types=groups") as feed:
            silent = [self.connect() for _ in range(200)]
            dripping = self.connect()
            dripping.sendall(b"GET /api HTTP/1.1\r\nX-Slow: ")
            self.assertEqual(self.team.verdict("sum", RIGHT), "AC")

            deadline = time.monotonic() + PATIENCE
            with contextlib.suppress(ConnectionError):
                while not select.select([dripping], [], [], 0.5)[0]:
                    self.assertLess(time.monotonic(), deadline, "it was never dropped")
                    dripping.sendall(b"x")
            self.assertEqual({connection.recv(1) for connection in silent}, {b""})
            self.assertEqual(feed.response.readline(), b"\n")

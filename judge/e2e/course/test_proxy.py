"""A course behind a real nginx, with HTTPS and the site that is shipped."""
import contextlib
import copy
import http.client
import itertools
import json
import resource
import shutil
import socket
import ssl
import unittest
from concurrent.futures import ThreadPoolExecutor

from client import PATIENCE, eventually, upload
from fixtures import RIGHT
from harness import REPOSITORY, SharedTest, Test, has, iso, moment, now
from term import ANN, Course, Member

NGINX = shutil.which("nginx", path="/usr/sbin:/usr/bin")
NAME = "cs1.example.edu"
MIB = 1 << 20
AROUND_THE_SITE = """daemon off; master_process off; pid nginx.pid; error_log nginx.log;
events { worker_connections 768; }
http {
    access_log off;
    client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp;
    uwsgi_temp_path tmp; scgi_temp_path tmp;
    include site.conf;
}
"""


def reserve_port(scene):
    """nginx cannot pick a port. Only a socket that asks for this one by number can join ours."""
    held = socket.socket()
    scene.at_end(held.close)
    held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    held.bind(("127.0.0.1", 0))
    return held.getsockname()[1]


def behind_nginx(server):
    """The same course or contest, as its users reach it."""
    scene, front = server.scene, copy.copy(server)
    scene.run("openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
              "-nodes", "-subj", f"/CN={NAME}", "-addext", "subjectAltName=IP:127.0.0.1",
              "-keyout", "site.key", "-out", "site.pem")
    front.port, front.plain_port = reserve_port(scene), reserve_port(scene)
    front.url = f"https://127.0.0.1:{front.port}"
    front.tls = ssl.create_default_context(cafile=scene.folder / "site.pem")
    site = (REPOSITORY / "judge/service/nginx-site.conf").read_text()
    for shipped, own in {"listen 80;": f"listen 127.0.0.1:{front.plain_port};",
                         "listen 443 ": f"listen 127.0.0.1:{front.port} ",
                         "127.0.0.1:8080": f"127.0.0.1:{server.port}",
                         "/etc/ssl/certs/cs1.pem": "site.pem",
                         "/etc/ssl/private/cs1.key": "site.key"}.items():
        assert site.count(shipped) == 1, shipped
        site = site.replace(shipped, own)
    scene.write("site.conf", site)
    nginx = scene.start(NGINX, "-p", scene.folder, "-c", scene.write("nginx.conf", AROUND_THE_SITE))
    eventually(lambda: (scene.folder / "nginx.pid").exists() or nginx.poll() is not None, "nginx")
    assert nginx.poll() is None, nginx.stderr.read()
    front.public, front.jury = server.CLIENT(front), front.client(server.FIRST_USER)
    return front


def try_password(client, username, password="a guess", **headers):
    return client.request("POST", "/api/login", {"username": username, "password": password},
                          headers)


def tries_until_refused(send, most):
    for count in range(most):
        if (reply := send(count)).status == 429:
            return count
        reply.expect(401)
    raise AssertionError("the guesses were never refused")


def begin_post(client, path, length, first=b""):
    connection = client.connect()
    connection.putrequest("POST", client.path(path))
    for name, value in {**client.headers, "Content-Type": "application/json",
                        "Content-Length": length}.items():
        connection.putheader(name, value)
    connection.endheaders(first)
    return connection


@unittest.skipUnless(NGINX, "nginx is not installed")
class NginxTest(SharedTest):
    STUDENTS = 24

    @classmethod
    def prepare(cls):
        cls.ids = [f"s{number}" for number in range(cls.STUDENTS)]
        cls.server = Course.init(
            cls.scene, roster="id,name\n" + "".join(f"{one},Name {one}\n" for one in cls.ids))
        cls.server.assign("week1")
        cls.course = behind_nginx(cls.server.serve("--proxy", "127.0.0.1", "--host", NAME))

    def seated(self, username, address):
        return Member(self.course, address=address).log_in(
            username, self.course.passwords[username])

    def test_a_browser_is_sent_to_https_and_gets_a_secure_cookie(self):
        plain = http.client.HTTPConnection("127.0.0.1", self.course.plain_port, PATIENCE)
        with contextlib.closing(plain):
            plain.request("GET", "/?a", headers={"Host": NAME})
            self.assertEqual(plain.getresponse().headers["Location"], f"https://{NAME}/?a")
        reply = try_password(self.course.public, "s0", self.course.passwords["s0"],
                             Host=NAME, Origin=f"https://{NAME}")
        reply.expect(200)
        self.assertIn("; Secure", reply.headers["Set-Cookie"])
        self.assertNotIn("proxy", "".join(self.server.log))

    def test_guesses_count_against_the_real_client_whatever_it_claims(self):
        guesser, right = Member(self.course, address="127.0.0.2"), self.course.passwords["s1"]
        seated = self.seated("s1", "127.0.0.2")
        self.assertGreaterEqual(tries_until_refused(lambda count: try_password(
            guesser, "s1", **{"X-Forwarded-For": f"192.0.2.{count}"}), 30), 10)
        try_password(guesser, "s1", right).expect(429)
        seated.get("~/assignments")
        self.seated("s1", "127.0.0.3")
        self.seated("s2", "127.0.0.2")

    def test_a_lab_gets_in_with_its_typos_and_hands_in_while_one_there_guesses(self):
        lab, names = Member(self.course, address="127.0.0.4"), itertools.count()

        def guess(_):
            return try_password(lab, f"nobody{next(names)}")
        self.assertGreaterEqual(tries_until_refused(guess, 300), 100)

        def attend(username):
            guess(username).expect(401, 429)
            try_password(lab, username, "a typo").expect(401, 429)
            return self.seated(username, lab.address).send("week1", RIGHT).expect(201)["student_id"]
        with ThreadPoolExecutor(self.STUDENTS) as pool:
            self.assertEqual(list(pool.map(attend, self.ids)), self.ids)

        # The refusal does not tell who is in the course.
        def refusal(username):
            reply = try_password(lab, username)
            return reply.status == 429 and reply.json()
        self.assertEqual(eventually(lambda: refusal(f"nobody{next(names)}"), "a refusal"),
                         eventually(lambda: refusal(f"s{next(names) % 9 + 10}"), "another"))

    def test_a_hand_in_counts_from_its_last_byte(self):
        student = self.seated("s4", "127.0.0.5")
        body = json.dumps(upload("sum", RIGHT, assignment_id="week1")).encode()
        with contextlib.closing(begin_post(student, "~/submissions", len(body), body[:-1])) as slow:
            early = student.send("week1", RIGHT).expect(201)
            eventually(lambda: moment(iso(now())) > moment(early["time"]), "the clock to move")
            last_byte = moment(iso(now()))
            slow.send(body[-1:])
            receipt = json.load(slow.getresponse())
        self.assertLessEqual(last_byte, moment(receipt["time"]))
        self.assertLessEqual(moment(receipt["time"]), now())

    def test_one_client_cannot_hold_all_the_room_for_uploads(self):
        hoarder, other = self.seated("s5", "127.0.0.6"), self.seated("s6", "127.0.0.7")
        with contextlib.ExitStack() as stack:
            def is_refused():
                # A probe may overtake one of these, which is then the one that is refused.
                with contextlib.suppress(OSError):
                    stack.enter_context(contextlib.closing(
                        begin_post(hoarder, "~/submissions", 8 * MIB, b" " * (8 * MIB - 1))))
                return hoarder.post("~/submissions", b" " * MIB).status == 503
            eventually(is_refused, "a refusal")
            other.post("~/submissions", b" " * MIB).expect(400)
            hoarder.send("week1", RIGHT).expect(201)

    def test_a_large_upload_is_read_only_from_the_teacher(self):
        path = "~/assignments/week1/import"
        for client, size, status in ((self.course.public, 16 * MIB, 401),
                                     (self.seated("s7", "127.0.0.8"), 16 * MIB, 403),
                                     (self.course.teacher, 4000 * MIB, 413)):
            with self.subTest(status), contextlib.closing(begin_post(client, path, size)) as sent:
                has(self, json.load(sent.getresponse()), code=status)
        reply = self.course.teacher.post_form(path, {"file": b"no zip " * (2 * MIB)}, {})
        reply.expect(400)

    def test_the_command_hands_in(self):
        done = self.scene.judge(
            "submit", self.scene.write("sum.c", RIGHT), "--assignment", "week1", "--user", "s8",
            "--url", self.course.url, "--certificate", "site.pem",
            JUDGE_PASSWORD=self.course.passwords["s8"])
        self.assertIn("Your mark for week1 is 100 of 100.", done.stdout)


@unittest.skipUnless(NGINX, "nginx is not installed")
class ContestTest(Test):
    def test_news_is_not_held_back(self):
        contest = behind_nginx(self.scene.init(teams=1).serve("--proxy", "127.0.0.1"))
        with contest.team(1).feed() as feed:
            submission = contest.team(1).submit("sum", RIGHT)
            feed.until("judgements", submission_id=submission["id"], verdict="AC")


class TrustTest(Test):
    def test_only_the_named_proxy_is_believed_and_another_is_warned_of_once(self):
        course = Course.init(self.scene).serve("--proxy", "127.0.0.9")
        claims = {"X-Forwarded-Proto": "https"}
        for address, is_believed in (("127.0.0.9", True), ("127.0.0.1", False)):
            with self.subTest(address):
                def send(password, client):
                    return try_password(Member(course, claims, address), ANN, password,
                                        **{"X-Forwarded-For": f"10.0.0.1, {client}"})
                cookie = send(course.passwords[ANN], "192.0.2.1").headers["Set-Cookie"]
                self.assertEqual("Secure" in cookie, is_believed)
                tries_until_refused(lambda _: send("a guess", "192.0.2.1"), 30)
                send(course.passwords[ANN], "192.0.2.2").expect(200 if is_believed else 429)
        course.stop()
        self.assertEqual("".join(course.log).count("start the server with --proxy"), 1)

    def test_a_proxy_that_cannot_be_meant_is_refused(self):
        course = Course.init(self.scene)
        for options, words in ((("--proxy", "nginx"), "in numbers"),
                               (("--proxy", "192.0.2.1"), "add --lan"),
                               (("--proxy", "::1", "--sandbox", "none"), "run anything as you")):
            self.assertIn(words, self.scene.judge("course", "serve", course.folder, "--listen",
                                                  "127.0.0.1:0", *options, expect=2).stderr)

    def test_connections_count_against_the_real_client(self):
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if most < 2048:
            self.skipTest("too few files may be open")
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
        course = Course.init(self.scene).serve("--proxy", "127.0.0.1")
        greedy, other = (Member(course, {"X-Forwarded-For": f"192.0.2.{n}"}) for n in (1, 2))
        with contextlib.ExitStack() as stack:
            def is_refused():
                for _ in range(100):
                    stack.enter_context(contextlib.closing(begin_post(greedy, "/api/login", 9)))
                return greedy.post("/api/logout", {}).status == 503
            eventually(is_refused, "a refusal")
            other.post("/api/logout", {}).expect(401)
        eventually(lambda: greedy.post("/api/logout", {}).status == 401,
                   "the room to be given back")

"""Talks to a contest server over loopback, as one account or as the public."""
import base64
import contextlib
import http.client
import io
import json
import time
import zipfile

PATIENCE = 60  # seconds; only a failing test waits this long
BOUNDARY = "6b0e5c1d9f"


def eventually(condition, what):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.02)
    return value


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def upload(problem, files, language="c", **more):
    """The specification's body for a submission. `files` is a C source, a map, or a zip."""
    if isinstance(files, str):
        files = {"main.c": files}
    data = base64.b64encode(files if isinstance(files, bytes) else zipped(files)).decode()
    return {"problem_id": problem, "language_id": language, "files": [{"data": data}], **more}


def replay(events):
    """What a reader of the feed knows at its end, as {type: {id: object}}."""
    known = {}
    for event in events:
        objects = known.setdefault(event["type"], {})
        if isinstance(event["data"], list):
            known[event["type"]] = by_id(event["data"])
        elif event["data"] is None:
            objects.pop(event["id"], None)
        else:
            objects[event["id"]] = event["data"]
    return known


def by_id(objects):
    return {item["id"]: item for item in objects}


def ids(objects):
    return [item["id"] for item in objects]


class Reply:
    def __init__(self, request, response):
        self.request = request
        self.status = response.status
        self.headers = response.headers
        self.body = response.read()

    def __repr__(self):
        return f"{self.request} gave {self.status} {self.body[:300]!r}"

    def json(self):
        return json.loads(self.body.decode())

    def expect(self, *statuses):
        """Returns the JSON body, if there is one."""
        if self.status not in statuses:
            raise AssertionError(f"{self}, not {statuses}")
        return self.json() if self.body and "/json" in self.headers["Content-Type"] else None


class Feed:
    """An open event feed."""

    def __init__(self, response):
        self.response = response
        self.events = []

    def until(self, kind, **properties):
        """Reads on to an object of that type with those properties, and returns it."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline and (line := self.response.readline()):
            if not line.strip():
                continue
            event = json.loads(line)
            self.events.append(event)
            if event["type"] == kind and properties.items() <= (event["data"] or {}).items():
                return event["data"]
        raise AssertionError(f"the feed never had {kind} with {properties}")


class Client:
    def __init__(self, contest, headers=None, address="127.0.0.1"):
        self.contest = contest
        self.headers = headers or {}
        self.address = address

    @classmethod
    def basic(cls, contest, username, password, address="127.0.0.1"):
        secret = base64.b64encode(f"{username}:{password}".encode()).decode()
        return cls(contest, {"Authorization": f"Basic {secret}"}, address)

    def connect(self):
        options = {"timeout": PATIENCE, "source_address": (self.address, 0)}
        if self.contest.tls:
            return http.client.HTTPSConnection(
                "127.0.0.1", self.contest.port, context=self.contest.tls, **options)
        return http.client.HTTPConnection("127.0.0.1", self.contest.port, **options)

    def path(self, path):
        return f"/api/contests/{self.contest.id}{path[1:]}" if path.startswith("~") else path

    def request(self, method, path, body=None, headers=None):
        """A body other than bytes is sent as JSON."""
        headers = {**self.headers, **(headers or {})}
        if body is not None:
            headers.setdefault("Content-Type", "application/json")
            body = body if isinstance(body, bytes) else json.dumps(body).encode()
        with contextlib.closing(self.connect()) as connection:
            connection.connect()
            # A server may refuse a request before it has read all of it.
            with contextlib.suppress(BrokenPipeError, ConnectionResetError):
                connection.request(method, self.path(path), body, headers)
            return Reply(f"{method} {path}", connection.getresponse())

    def status(self, path):
        return self.request("GET", path).status

    def get(self, path):
        return self.request("GET", path).expect(200)

    def post(self, path, body=None):
        return self.request("POST", path, body)

    def patch(self, path, body):
        return self.request("PATCH", path, body)

    def post_form(self, path, fields, files, field="code[]"):
        parts = [(f'name="{name}"', value) for name, value in fields.items()]
        parts += [(f'name="{field}"; filename="{name}"', text) for name, text in files.items()]
        body = b"".join(
            f"--{BOUNDARY}\r\nContent-Disposition: form-data; {names}\r\n\r\n".encode()
            + as_bytes(content) + b"\r\n" for names, content in parts)
        return self.request("POST", path, body + f"--{BOUNDARY}--\r\n".encode(),
                            {"Content-Type": f"multipart/form-data; boundary={BOUNDARY}"})

    def log_in(self, username, password):
        """Returns a client that has a cookie and its token, as the web pages do."""
        reply = self.post("/api/login", {"username": username, "password": password})
        token = reply.expect(200)["csrf_token"]
        cookie = reply.headers["Set-Cookie"].split(";")[0]
        return type(self)(self.contest, {"Cookie": cookie, "X-CSRF-Token": token}, self.address)

    def submit(self, problem, files, language="c"):
        return self.post("~/submissions", upload(problem, files, language)).expect(201)

    def details(self, submission):
        """Waits until the submission is judged."""
        return self._judged(f"~/submissions/{submission['id']}/details")

    def judged(self, problem, files, language="c"):
        submission = self.submit(problem, files, language)
        self.details(submission)
        return submission

    def verdict(self, problem, files, language="c"):
        return self.details(self.submit(problem, files, language))["verdict"]

    def start_trial(self, problem, files, text=""):
        return self.post("~/trials", upload(problem, files, input=text)).expect(201)

    def trial_result(self, trial):
        return self._judged(f"~/trials/{trial['id']}")

    def trial(self, problem, files, text=""):
        return self.trial_result(self.start_trial(problem, files, text))

    def _judged(self, path):
        def finished():
            reply = self.get(path)
            return reply["status"] == "judged" and reply
        return eventually(finished, path)

    def say(self, text, **more):
        return self.post("~/clarifications", {"text": text, **more}).expect(201)

    def rejudging(self, **target):
        """Starts one, and waits for its preview."""
        return self.preview(self.post("~/rejudgings", target).expect(201))

    def preview(self, rejudging):
        path = f"~/rejudgings/{rejudging['id']}"
        eventually(lambda: self.get(path)["status"] == "ready", path)
        return self.get(path)

    def verdicts(self):
        """The visible judgements, as sorted pairs of submission and verdict."""
        pairs = [(item["submission_id"], item["verdict"]) for item in self.get("~/judgements")]
        return sorted(pairs, key=lambda pair: int(pair[0]))

    def standings(self, query=""):
        """Rows of rank, team, solved and time; or of rank, team and score."""
        return [summary(row) for row in self.get(f"~/scoreboard{query}")["rows"]]

    def cell(self, team_id, problem_id):
        row, = (row for row in self.get("~/scoreboard")["rows"] if row["team_id"] == team_id)
        cell, = (cell for cell in row["problems"] if cell["problem_id"] == problem_id)
        return {key: value for key, value in cell.items()
                if key != "problem_id" and value is not None}

    def events(self, query=""):
        reply = self.request("GET", f"~/event-feed?stream=false&{query}".rstrip("&"))
        reply.expect(200)
        return [json.loads(line) for line in reply.body.splitlines() if line.strip()]

    @contextlib.contextmanager
    def feed(self, query=""):
        with contextlib.closing(self.connect()) as connection:
            connection.request("GET", self.path(f"~/event-feed{query}"), headers=self.headers)
            with connection.getresponse() as response:
                if response.status != 200:
                    raise AssertionError(f"the feed gave {response.status}")
                yield Feed(response)


def summary(row):
    score = row["score"]
    if "total_time" in score:
        return row["rank"], row["team_id"], score["num_solved"], score["total_time"]
    return row["rank"], row["team_id"], score["score"]

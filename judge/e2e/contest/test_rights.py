"""Every route of docs/api.md, called by every kind of caller at every stage of a contest."""
from client import Client, ids, upload
from fixtures import RIGHT, WRONG
from harness import Test, ago
from routes import CONTEST, admins_routes, documented_routes, readable_paths, view

ROUTES = documented_routes()
CALLERS = ("public", "owner", "other", "staff", "judge", "jury")
JURY = ("judge", "jury")
FOR_STAFF = {("POST", "/api/logout"), ("GET", "~/account"), ("GET", "~/balloons"),
             ("PATCH", "~/balloons/{id}"), ("GET", "~/prints"), ("GET", "~/prints/{id}"),
             ("PATCH", "~/prints/{id}")}

# What belongs to the owner, so that for the other team it does not exist.
PRIVATE = {"~/accounts/{id}", "~/runs/{id}", "~/clarifications/{id}"}
# What is forbidden to the other team, when it can see that the submission exists.
CONTENTS = {"~/submissions/{id}/files", "~/submissions/{id}/details"}
# What else only the owner and the jury see, while it is practice or frozen.
PRACTICE = {"~/submissions/{id}", "~/judgements/{id}", *CONTENTS}
FROZEN = {"~/judgements/{id}"}
# What only the jury sees before the start.
UNOPENED = {"~/problems/{id}", "~/problems/{id}/statement", "~/problems/{id}/attachments",
            "~/problems/{id}/tests", "~/awards/{id}"}

# The jury's hand on the clock, in the order in which the walk tries it.
RUNNING = (("start", 409), ("thaw", 409), ("finalize", 409), ("resume", 409), ("pause", 200),
           ("pause", 409), ("extend", 200), ("resume", 200), ("end", 200))
CLOCK = {
    "before": (("thaw", 409), ("finalize", 409), ("end", 409), ("pause", 409), ("start", 200),
               ("extend", 200), ("resume", 409)),
    "during": RUNNING,
    "frozen": RUNNING,
    "after": (("start", 409), ("end", 409), ("pause", 409), ("resume", 409), ("thaw", 200),
              ("finalize", 200), ("extend", 409)),
}


def may(caller, method, route):
    roles = ROUTES[method, route]
    if caller == "staff":
        return "public" in roles or (method, route) in FOR_STAFF
    if caller == "judge" and (method, route) in admins_routes():
        return False
    return {"owner": "team", "other": "team", "judge": "jury"}.get(caller, caller) in roles


class Walk:
    """The owner has one of everything, and each route's {id} names it."""

    def __init__(self, scene, stage):
        self.stage = stage
        self.problem = "warm" if stage == "before" else "sum"
        self.contest = contest = scene.contest(
            "--freeze", "1h", "--practice", "before", "--warm-up", scene.problem("warm"),
            teams=scene.write("teams.csv", "name,school,division\nOwner,North,I\nOther,North,I\n"),
            start={"before": ago(-60), "during": ago(10)}.get(stage, ago(70)))
        owner = contest.log_in("team01")
        self.clients = {"public": contest.public, "owner": owner,
                        "other": contest.log_in("team02"), "jury": contest.log_in("admin")}
        for kind in ("staff", "judge"):
            made = contest.jury.post("~/accounts", {"username": kind, "type": kind}).expect(201)
            self.clients[kind] = Client.basic(contest, kind, made["password"])
        submission = owner.judged(self.problem, RIGHT)["id"]
        self.ids = {
            "accounts": owner.get("~/account")["id"], "judgement-types": "AC", "languages": "c",
            "problems": "sum", "groups": "1", "teams": "1", "awards": "first-to-solve-sum",
            "organizations": ids(owner.get("~/organizations"))[0], "submissions": submission,
            "judgements": ids(owner.get("~/judgements"))[0], "runs": ids(owner.get("~/runs"))[0],
            "prints": owner.post("~/prints", {"text": "x"}).expect(201)["id"], "balloons": "1-sum",
            "clarifications": owner.say("A question")["id"],
            "trials": owner.trial(self.problem, RIGHT, "1 2")["id"],
            "workers": "local",
            "rejudgings": contest.jury.rejudging(submission_id=submission)["id"],
        }
        self.bodies = {
            "~": {"id": contest.id, "start_time": ago(-90)},
            "~/submissions": upload(self.problem, WRONG),
            "~/trials": upload(self.problem, WRONG, input="1 2"),
            "~/clarifications": {"text": "Hello"}, "~/extend": {"minutes": 5},
            "~/teams": {"name": "Latecomers"}, "~/teams/{id}": {"hidden": True},
            "~/clarifications/{id}": {"answered": True},
            "~/submissions/{id}": {"ignored": False}, "~/upsolving": {"tests": True},
            "~/submissions/{id}/override": {"verdict": "WA", "reason": "Copied"},
            "~/accounts": {"username": "runner", "type": "staff"}, "~/prints": {"text": "y"},
            "~/prints/{id}": {"printed": True}, "~/balloons/{id}": {"delivered": False},
            "~/rejudgings": {"submission_id": submission}, "~/workers/{id}": {"mode": "drained"},
            "/api/login": {"username": "team02", "password": contest.passwords["team02"]},
        }
        if stage == "after":
            contest.jury.post("~/end").expect(200)
        self.called = set()

    def call(self, caller, method, route):
        self.called.add((caller, method, route))
        path = route.replace("{id}", self.ids[route.split("/")[1]]) if "{id}" in route else route
        query = "?stream=false" if route == "~/event-feed" else ""
        body = None if method == "GET" else self.bodies.get(route)
        return self.clients[caller].request(method, path + query, body)

    def status_of_reading(self, caller, route):
        hidden = set(PRIVATE) if caller in ("public", "staff", "other") else set()
        if hidden and self.stage != "during":
            hidden |= PRACTICE if self.stage == "before" else FROZEN
        if caller not in JURY and self.stage == "before":
            hidden |= UNOPENED
        if caller != "owner":
            hidden.add("~/trials/{id}")  # even from the jury, which has trials of its own
        if route in hidden or (caller, route) == ("other", "~/prints/{id}"):
            return 404
        return 403 if caller == "other" and route in CONTENTS else 200


class RightsTest(Test):
    def test_the_server_has_the_documented_table(self):
        served = self.scene.contest(teams=1).public.get("/api/routes")
        self.assertCountEqual(
            [(route["method"], route["path"].replace(CONTEST, "~"), set(route["roles"]))
             for route in served],
            [(method, path, roles) for (method, path), roles in ROUTES.items()])
        for route in served:
            key = route["method"], route["path"].replace(CONTEST, "~")
            types = {"owner": "team", "staff": "staff", "judge": "judge", "jury": "admin"}
            self.assertEqual(route["account_types"],
                             [kind for caller, kind in types.items() if may(caller, *key)], key)

    def test_before_the_start(self):
        self.walk("before")

    def test_during(self):
        self.walk("during")

    def test_in_the_freeze(self):
        self.walk("frozen")

    def test_after_the_end(self):
        self.walk("after")

    def walk(self, stage):
        walk = Walk(self.scene, stage)
        self.refusals(walk)
        self.reading(walk)
        self.writing(walk)
        self.assertEqual(walk.called, {(caller, *route) for caller in CALLERS for route in ROUTES})

    def expect(self, walk, caller, method, route, *statuses):
        reply = walk.call(caller, method, route)
        with self.subTest(caller=caller, method=method, route=route):
            body = reply.expect(*statuses)
            if reply.status >= 400:
                self.assertEqual((set(body), body["code"]), ({"code", "message"}, reply.status))
        return reply

    def refusals(self, walk):
        paths = readable_paths(walk.contest)
        before = view(walk.contest.jury, paths)
        for method, route in ROUTES:
            for caller in CALLERS:
                if not may(caller, method, route):
                    self.expect(walk, caller, method, route, 401 if caller == "public" else 403)
        self.assertEqual(view(walk.contest.jury, paths), before)

    def reading(self, walk):
        for method, route in ROUTES:
            for caller in CALLERS:
                if may(caller, method, route) and method == "GET":
                    self.expect(walk, caller, method, route, walk.status_of_reading(caller, route))

    def writing(self, walk):
        def jury(method, route, *statuses):
            return self.expect(walk, "jury", method, route, *statuses)

        while_open = 403 if walk.stage == "after" else 201
        for caller in ("staff", *JURY):
            self.expect(walk, caller, "PATCH", "~/prints/{id}", 200)
            self.expect(walk, caller, "PATCH", "~/balloons/{id}",
                        200 if walk.stage == "during" else 404)
        jury("POST", "~/rejudgings/{id}/cancel", 200)
        for caller in JURY:
            for action in ("apply", "cancel"):
                started = self.expect(walk, caller, "POST", "~/rejudgings", 201).json()
                walk.ids["rejudgings"] = walk.contest.jury.preview(started)["id"]
                self.expect(walk, caller, "POST", f"~/rejudgings/{{id}}/{action}", 200)
            for route in ("~/trials", "~/clarifications", "~/submissions",
                          "~/submissions/{id}/override"):
                self.expect(walk, caller, "POST", route, 201)
            for route in ("~/clarifications/{id}", "~/submissions/{id}"):
                self.expect(walk, caller, "PATCH", route, 200)
            self.expect(walk, caller, "PATCH", "~/workers/{id}", 409)
        for caller in ("owner", "other"):
            for route in ("~/submissions", "~/trials", "~/prints"):
                self.expect(walk, caller, "POST", route, while_open)
            self.expect(walk, caller, "POST", "~/clarifications", 201)
            self.expect(walk, caller, "POST", "~/window", 409)
        for route in ("~/teams", "~/accounts"):
            jury("POST", route, 201)
        jury("DELETE", "~/accounts/{id}", 409)
        walk.contest.idle()
        for route in ("~/reload/preview", "~/reload"):
            jury("POST", route, 200)
        jury("PATCH", "~/teams/{id}", 200)
        jury("PATCH", "~/upsolving", 200)
        walk.ids["teams"] = "3"
        jury("DELETE", "~/teams/{id}", 204)
        jury("PATCH", "~", *((200, 204) if walk.stage == "before" else (403,)))
        for action, status in CLOCK[walk.stage]:
            jury("POST", f"~/{action}", status)

        for caller in ("owner", "other", "staff", "judge"):
            self.expect(walk, caller, "POST", "/api/logout", 200, 204)
        jury("POST", "~/accounts/{id}/password", 200, 201)
        jury("POST", "/api/logout", 200, 204)
        for caller in CALLERS:
            self.expect(walk, caller, "POST", "/api/login", 200)

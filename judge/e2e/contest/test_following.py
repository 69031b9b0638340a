"""Whatever the jury and the teams do, a feed that is followed tells the same as the lists."""
import random

from client import by_id, eventually, replay, upload
from fixtures import UNFINISHED, passes
from harness import Test, ago

KINDS = ("judgement-types", "problems", "groups", "organizations", "teams", "submissions",
         "judgements", "runs", "clarifications", "awards")
SEEDS = (12, 13, 56)
STEPS = 45


class Story:
    """Random deeds, of which the server may refuse any."""

    def __init__(self, scene, seed):
        self.chance = random.Random(seed)
        # Fixed, or moving the start after an early end would let the clock end it during a check.
        self.starts = {minutes: ago(minutes) for minutes in (-60, 30, 70, 125)}
        self.contest = scene.contest(
            "--freeze", "1h", "--practice", "both", "--warm-up", scene.problem("warm"),
            "--rules", self.pick("icpc", "ioi", "oi"), "--scoreboard", "teams", "--window", "1h",
            problems=("parts",), teams=3, start=self.starts[self.pick(-60, 30, 30)])
        self.jury = self.contest.jury
        self.contest.reload(window=self.pick("", "", "1h"), scoreboard="public")

    def pick(self, *choices):
        return self.chance.choice(choices)

    def team(self):
        return self.contest.team(self.pick(1, 2, 3))

    def any_id(self, kind):
        return self.pick(*by_id(self.jury.get(f"~/{kind}")) or "1")

    def submit(self):
        sender = self.pick(self.team(), self.team(), self.team(), self.jury)
        sender.post("~/window")
        source = self.pick(UNFINISHED, passes(1), passes(2, 3), passes(1, 2, 3, 4, 5))
        return sender.post("~/submissions", upload(self.pick("parts", "parts", "warm"), source))

    def say(self):
        return self.pick(self.team(), self.jury).post(
            "~/clarifications", {"text": "Hm", "problem_id": self.pick(None, "parts", "warm"),
                                 "reply_to_id": self.pick(None, self.any_id("clarifications"))})

    def rule(self):
        path = f"~/submissions/{self.any_id('submissions')}"
        if self.pick(True, False):
            return self.jury.patch(path, {"ignored": self.pick(True, True, False)})
        ruling = {"verdict": self.pick("AC", "WA"), "reason": "So"}
        return self.jury.post(f"{path}/override", ruling)

    def rejudge(self):
        reply = self.jury.post("~/rejudgings", {"team_id": self.any_id("teams")})
        if reply.status != 201:
            return reply
        self.jury.preview(reply.json())
        return self.jury.post(f"{reply.headers['Location']}/{self.pick('apply', 'cancel')}")

    def edit_team(self):
        change = self.pick(
            {"division": self.pick("", "I", "II")}, {"guest": self.pick(True, False)},
            {"organization": self.pick("", "North")}, {"hidden": False},
            {"hidden": True}, {"extra_minutes": self.pick(0, 30)})
        return self.jury.patch(f"~/teams/{self.any_id('teams')}", change)

    def move_clock(self):
        return self.jury.post(f"~/{self.pick('start', 'pause', 'resume', 'end', 'extend', 'thaw')}",
                              {"minutes": 5})

    def edit_file(self):
        self.contest.edit(**self.pick(
            {"start": self.pick(*self.starts.values())}, {"window": self.pick("", "", "1h")},
            {"rules": self.pick("icpc", "ioi", "oi")},
            {"scoreboard": self.pick("public", "teams", "jury")}))
        return self.jury.post("~/reload")

    def open_solutions(self):
        return self.jury.patch("~/upsolving", {"solutions": self.pick(True, True, False)})

    def step(self):
        deed = self.pick(*[self.submit] * 4, self.say, self.rule, self.rejudge, self.edit_team,
                         self.move_clock, self.edit_file, self.edit_file, self.open_solutions)
        deed().expect(200, 201, 400, 403, 404, 409, 429)
        self.contest.idle()
        return deed.__name__


class Follower:
    def __init__(self, client):
        self.client = client
        self.events = []

    def known(self):
        token = next((event["token"] for event in reversed(self.events) if "token" in event), "")
        self.events += self.client.events(f"practice=true&since_token={token}")
        known = replay(self.events)
        return {kind: known.get(kind, {}) for kind in KINDS}

    def listed(self):
        return {kind: by_id(self.client.get(f"~/{kind}")) for kind in KINDS}


class FollowingTest(Test):
    def test_the_feed_and_the_lists_agree(self):
        for seed in SEEDS:
            story = Story(self.scene, seed)
            contest, deeds = story.contest, []
            followers = [Follower(client) for client in (
                contest.public, contest.team(1), contest.team(2), contest.jury)]
            while len(deeds) < STEPS:
                deeds.append(story.step())
                follower = story.pick(*followers)
                listed = follower.listed()
                awards = listed.pop("awards")  # These follow within a moment.
                known = follower.known()
                where = f"seed {seed}, follower {followers.index(follower)}, after {deeds}"
                for kind, objects in listed.items():
                    self.assertEqual(known[kind], objects, f"{kind}; {where}")
                eventually(lambda: follower.known()["awards"] == awards, f"the awards; {where}")
            contest.stop()

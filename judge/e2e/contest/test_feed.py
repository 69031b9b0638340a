"""The event feed."""
import json

from client import by_id, replay
from fixtures import RIGHT, UNFINISHED, WRONG
from harness import SharedTest, Test, ago

COLLECTIONS = ("judgement-types", "languages", "problems", "groups", "organizations", "teams",
               "submissions", "judgements", "runs", "clarifications", "awards")
REFERENCES = {"team_id": "teams", "from_team_id": "teams", "problem_id": "problems",
              "language_id": "languages", "submission_id": "submissions",
              "judgement_id": "judgements", "judgement_type_id": "judgement-types",
              "organization_id": "organizations", "reply_to_id": "clarifications"}


class FeedTest(SharedTest):
    @classmethod
    def prepare(cls):
        teams = cls.scene.write("teams.csv", "name,school\nRed,North\nBlue,South\n")
        cls.contest = cls.scene.contest(teams=teams, start=ago(1))
        for team, source in ((1, WRONG), (2, UNFINISHED), (1, RIGHT)):
            cls.contest.team(team).judged("sum", source)
        cls.contest.jury.say("Yes.", reply_to_id=cls.contest.team(1).say("May I?")["id"])
        cls.clients = {"public": cls.contest.public, "team": cls.contest.team(2),
                       "jury": cls.contest.jury}

    def test_agrees_with_the_routes_for_each_role(self):
        for role, client in self.clients.items():
            known = replay(client.events())
            self.assertEqual(known["contest"], {None: client.get("~")})
            self.assertEqual(known["state"], {None: client.get("~/state")})
            for kind in COLLECTIONS:
                self.assertEqual(known.get(kind, {}), by_id(client.get(f"~/{kind}")), (role, kind))
            accounts = [] if role == "public" else client.get("~/accounts")
            self.assertEqual(known.get("accounts", {}), by_id(accounts))

    def test_names_nothing_before_it_has_sent_it(self):
        for role, client in self.clients.items():
            sent = set()
            for event in client.events():
                for key, kind in REFERENCES.items():
                    if target := (event["data"] or {}).get(key):
                        self.assertIn((kind, target), sent, (role, event))
                sent.add((event["type"], event["id"]))
            self.assertIn(("submissions", "1"), sent)

    def test_filters(self):
        known = replay(self.contest.jury.events("types=submissions,judgements&team_id=2"))
        self.assertEqual(set(known), {"submissions", "judgements"})
        self.assertEqual([one["team_id"] for one in known["submissions"].values()], ["2"])
        self.assertEqual([one["verdict"] for one in known["judgements"].values()], ["CE"])

    def test_a_token_resumes_after_its_event(self):
        for client in self.clients.values():
            events = client.events()
            for index in (0, len(events) // 2, len(events) - 1):
                seen, rest = events[:index + 1], events[index + 1:]
                resumed = client.events(f"since_token={events[index]['token']}")
                # It also has updates, which a reader from the beginning gets in their first event.
                self.assertEqual([event for event in resumed if event in events], rest)
                self.assertEqual(replay(seen + resumed), replay(events))

    def test_an_unknown_token_is_refused(self):
        reply = self.contest.public.request("GET", "~/event-feed?stream=false&since_token=nonsense")
        self.assertEqual(reply.status, 400)


class LiveFeedTest(Test):
    def test_a_token_from_before_a_restart_replays_everything(self):
        contest = self.scene.contest(teams=1)
        team = contest.team(1)
        with team.feed() as feed:
            self.assertIn("application/x-ndjson", feed.response.headers["Content-Type"])
            submission = team.submit("sum", RIGHT)
            feed.until("judgements", submission_id=submission["id"], verdict="AC")
        contest.kill()
        contest.serve()
        again = team.events(f"since_token={feed.events[-1]['token']}")
        self.assertEqual(again, team.events())
        self.assertEqual(list(replay(again)["submissions"]), [submission["id"]])

    def test_end_of_updates_comes_last(self):
        contest = self.scene.contest("--freeze", "2h", teams=1, start=ago(1))
        contest.team(1).judged("sum", RIGHT)
        contest.jury.post("~/end").expect(200)
        state = contest.jury.post("~/finalize").expect(200)
        self.assertIsNotNone(state["end_of_updates"])
        for restarted in (False, True):
            if restarted:
                contest.stop()
                contest.serve()
            events = contest.public.events()
            self.assertEqual((events[-1]["type"], events[-1]["data"]), ("state", state))
            self.assertEqual(len(replay(events)["judgements"]), 1)

    def test_a_reset_password_closes_the_old_logins_feed(self):
        contest = self.scene.contest(teams=1)
        team = contest.log_in("team01")
        account = team.get("~/account")["id"]
        with team.feed() as feed:
            feed.until("teams")
            contest.jury.post(f"~/accounts/{account}/password").expect(200, 201)
            contest.jury.say("For the rightful team only.", to_team_id="1")
            for line in feed.response:
                self.assertNotEqual(json.loads(line.strip() or "{}").get("type"), "clarifications")
                self.assertTrue(line.strip(), "the feed is still open")
        self.assertEqual(team.status("~/account"), 401)

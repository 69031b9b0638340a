"""Statements, clarifications and names."""
from client import Client, ids, replay
from fixtures import RIGHT, sum_problem
from harness import SharedTest, has

MARKUP = '<script>alert("x")</script> & 你好\n\\ second line'
STATEMENT = """# Add

Print $a_1 < b_1$, and then $$x^2$$

<script>alert(1)</script>

<img src="x" onerror="alert(2)"> [a link](javascript:alert(3))
"""


class WordsTest(SharedTest):
    @classmethod
    def prepare(cls):
        worded = cls.scene.write_problem("worded", {
            **sum_problem(), "statement.md": STATEMENT, "statement.zh.md": "# 两数之和\n"})
        cls.contest = cls.scene.contest(problems=("sum", worded))
        cls.jury, cls.one, cls.two = cls.contest.jury, cls.contest.team(1), cls.contest.team(2)

    def readers(self, clarification):
        """Who can read it, which must be the same by list, by id and by feed."""
        clients = {"jury": self.jury, "1": self.one, "2": self.two, "public": self.contest.public}
        wanted, readers = clarification["id"], []
        for name, client in clients.items():
            listed = wanted in ids(client.get("~/clarifications"))
            self.assertEqual(client.status(f"~/clarifications/{wanted}"), 200 if listed else 404)
            self.assertEqual(wanted in replay(client.events()).get("clarifications", {}), listed)
            readers += [name] * listed
        return readers

    def test_a_statement_in_each_language_with_its_samples(self):
        english = self.one.get("~/problems/worded/statement")
        has(self, english, lang="en", langs=["en", "zh"], interactive=False,
            samples=[{"name": "sample/1", "input": "2 3\n", "answer": "5\n", "cut": False}])
        self.assertIn('<span class="math">a_1 &lt; b_1</span>', english["html"])
        self.assertIn('<span class="math display">x^2</span>', english["html"])
        chinese = self.one.get("~/problems/worded/statement?lang=zh")
        self.assertEqual(chinese["lang"], "zh")
        self.assertIn("两数之和", chinese["html"])
        has(self, self.one.get("~/problems/sum/statement?lang=zh"), lang="en", langs=["en"])

    def test_a_statement_carries_no_script(self):
        html = self.one.get("~/problems/worded/statement")["html"]
        self.assertIn("a link", html)
        self.assertNotRegex(html, r'<script|<[^>]*\sonerror=|href="javascript:')

    def test_a_question_and_its_answer_are_private(self):
        question = self.one.say(MARKUP, problem_id="sum")
        has(self, question, text=MARKUP, from_team_id="1", to_team_id=None, problem_id="sum")
        with self.one.feed() as feed:
            answer = self.jury.say("No.", reply_to_id=question["id"], to_team_id="1")
            feed.until("clarifications", text="No.", reply_to_id=question["id"])
        self.assertEqual(self.readers(question), ["jury", "1"])
        self.assertEqual(self.readers(answer), ["jury", "1"])

    def test_a_broadcast_answer_does_not_publish_the_question(self):
        question = self.one.say("Is my idea right?")
        answer = self.jury.say("Read the statement.", reply_to_id=question["id"])
        self.assertEqual(self.readers(answer), ["jury", "1", "2", "public"])
        self.assertEqual(self.readers(question), ["jury", "1"])
        has(self, self.two.get(f"~/clarifications/{answer['id']}"), reply_to_id=None)

    def test_a_team_cannot_write_to_another_or_as_another(self):
        private = self.one.say("Only for the jury.")
        before = self.jury.get("~/clarifications")
        for more in ({"to_team_id": "1"}, {"from_team_id": "1"}, {"reply_to_id": private["id"]}):
            with self.subTest(more):
                self.two.post("~/clarifications", {"text": "Hello", **more}).expect(400, 403)
        self.assertEqual(self.jury.get("~/clarifications"), before)

    def test_the_limits_of_a_clarification(self):
        self.assertEqual(len(self.one.say("字" * 8000)["text"]), 8000)
        for body in ({"text": "x" * 8001}, {"text": ""}, {"text": 5}, {},
                     {"text": "x", "problem_id": "absent"}, {"text": "x", "to_team_id": "99"}):
            self.jury.post("~/clarifications", body).expect(400)

    def test_the_jury_adds_a_team_that_can_compete_at_once(self):
        name = "<i>Late</i> '); DROP TABLE teams; --"
        made = self.jury.post("~/teams", {"name": name, "organization": "第三中学"}).expect(201)
        has(self, made, team_id="3", username="team03")
        team = Client.basic(self.contest, made["username"], made["password"])
        self.assertEqual(team.verdict("sum", RIGHT), "AC")
        self.assertEqual(team.standings()[0][:3], (1, "3", 1))
        served = team.get("~/teams/3")
        self.assertEqual(served["name"], name)
        has(self, team.get(f"~/organizations/{served['organization_id']}"), name="第三中学")
        self.jury.post("~/teams", {"name": name}).expect(400, 409)
        for body in ({"name": "x" * 101}, {"name": " "}, {"name": "x", "organization": "x" * 101}):
            self.jury.post("~/teams", body).expect(400)

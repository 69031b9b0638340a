"""What a team sees of an interactor: in the statement, in a failure and in a run of its own."""
import json

from fixtures import c_program
from fleet import Broker, join
from harness import SharedTest, has

INTERACTOR = r"""#include <stdio.h>
void say(char* folder, char* name, char* words) {
  char path[999];
  sprintf(path, "%s%s", folder, name);
  fputs(words, fopen(path, "w"));
}
int main(int argc, char** argv) {
  int number, reply;
  fputs("jury-only", stderr);
  say(argv[3], "judgemessage.txt", "jury-only");
  if (fscanf(fopen(argv[1], "r"), "%d", &number) != 1) return 1;
  printf("%d\n", number); fflush(stdout);
  if (scanf("%d", &reply) == 1 && reply == 2 * number) return 42;
  say(argv[3], "teammessage.txt", "not twice");
  return 43;
}"""


def problem(trials, more=""):
    return {"spec.yaml": f"interactor: {{source: talk.c, protocol: kattis, trials: {trials}}}\n"
                         f"groups: [{{name: sample, public: true}}, {{name: main}}]\n{more}",
            "talk.c": INTERACTOR, "statement.md": "# Twice\n", "stub.c": "int unused;\n",
            "testdata/sample/1.in": "4 hidden-in\n", "testdata/sample/1.interaction": "<4\n>8\n",
            "testdata/main/1.in": "7654321\n"}


def times(factor, then=""):
    return c_program(f'int n; scanf("%d", &n); printf("%d\\n", n * {factor}); {then}')


class ConversationTest(SharedTest):
    """All is judged by a worker."""

    @classmethod
    def prepare(cls):
        problems = {"open": problem("true"), "shut": problem("false"),
                    "stubbed": problem("false", "grader: {c: [stub.c]}")}
        problems["untold"] = problem("false")
        del problems["untold"]["testdata/sample/1.interaction"]
        broker = Broker(cls.scene)
        cls.contest = cls.scene.init("--rules", "ioi", problems=[
            cls.scene.write_problem(name, files) for name, files in problems.items()])
        cls.contest.serve("--broker", broker.url, "--no-local")
        join(broker, cls.contest)
        cls.team = cls.contest.team(1)

    def test_the_statement_has_the_transcript(self):
        statement = self.team.get("~/problems/open/statement")
        has(self, statement, interactor_in_trials=True)
        has(self, statement["samples"][0], transcript="<4\n>8\n", input="")
        self.assertNotIn("hidden-in", json.dumps(statement))

    def test_a_team_sees_only_the_conversation_and_only_of_a_public_test(self):
        submission = self.team.submit("shut", times(3))
        seen = self.team.details(submission)
        has(self, seen["tests"][0], conversation="<4\n>12\n", input=None, evidence=None)
        self.assertNotRegex(json.dumps(seen), "hidden-in|7654321|jury-only")
        has(self, self.contest.jury.details(submission)["tests"][1],
            conversation="<7654321\n>22962963\n")

    def test_with_a_stub_or_without_a_transcript_it_is_the_jurys(self):
        for name in ("stubbed", "untold"):
            sent = self.team.submit(name, times(3))
            has(self, self.team.details(sent)["tests"][0], verdict="WA", conversation=None)
            has(self, self.contest.jury.details(sent)["tests"][0], conversation="<4\n>12\n")

    def test_a_trial_meets_the_interactor_only_where_the_setter_allows_it(self):
        for source, text, expected in (
                (times(2), "21", dict(verdict="AC", message="", conversation="<21\n>42\n")),
                (times(3), "21", dict(verdict="WA", message="not twice", input_refused=False)),
                (times(2, "return 3;"), "5", dict(verdict="RE", conversation="<5\n>10\n")),
                (times(2), "x", dict(verdict=None, input_refused=True, conversation=""))):
            trial = self.team.trial("open", source, text)
            has(self, trial, **expected)
            self.assertNotIn("jury-only", json.dumps(trial))
        has(self, self.team.trial("shut", times(3), "21"),
            verdict=None, output="63\n", conversation=None)

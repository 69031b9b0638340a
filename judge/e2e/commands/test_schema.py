"""The published schema of spec.yaml says what the loader says."""
import json
import re

import jsonschema
from ruamel.yaml import YAML

from desk import REPOSITORY, Desk

SCHEMA = json.loads((REPOSITORY / "judge/templates/spec.schema.json").read_text())
KEYS = SCHEMA["properties"]
GROUP = KEYS["groups"]["items"]
SOUND = [
    "compare: pattern", "compare: {mode: numbers, abs: 0.01}",
    "function: {name: f, arguments: [list<list<int>>, string], returns: bool}",
    "time_limit: 1.5", "memory_limit: 256 mb", "title: 1984", "compare: lines",
    "compare: {abs: 1e-6, ignore_case: true}", "solutions: {a.cpp: [WA, TLE], b.py: AC}",
    "grader: {cpp: [g.cpp, g.h], python3: g.py}", "files: {input: a.in}",
    "groups: [{name: 1}, {name: b, needs: 1, generate: [{generator: g, args: [-n, 5], count: 2}]}]",
    "passes: 2\nchecker: {source: c, protocol: kattis}", "work_files: [a.txt]", "scoring: average",
    "interactor: {source: m, protocol: cms}\nprocesses: 16\nuser_io: fifo_io",
    "language_flags: {cpp: [-O2], c: []}", "scoring: {source: s.py, args: ['{points}']}",
    "groups: [{name: a, scoring: max, groups: [{name: b}, {name: c, include: b}]}]",
    "solutions: {a.cpp: {verdict: WA, groups: {a: [AC, TLE]}, score: 30}, b.c: {score: [1, 2]}}",
    "keep_answers: true", "validator_tests: [{input: 0, group: a}, {input_file: a, message: b}]",
    "checker_tests: [{test: 1, output: '', verdict: PC, share: 0.5}]",
    "interactor: {source: i, trials: true}",
]
FAULTY = [
    "function: f", "function: {name: f, arguments: [str], returns: int}",
    "function: {name: f, arguments: []}", "function: {name: a b, arguments: [], returns: int}",
    "format: 2", "time_limit: 1000", "time_limit: fast", "memory_limit: [1]", "compare: words",
    "compare: {abs: -1}", "checker: c.cpp", "checker: {protocol: kattis}", "output_only: maybe",
    "solutions: {a.cpp: JE}", "solutions: {a.cpp: []}", "stress: {args: []}",
    "stress: {generator: g, count: 2}", "files: {input: a/b}", "groups: [{points: 1}]",
    "groups: [{name: a, points: -1}]", "groups: [{name: a, scoring: best}]",
    "groups: [{name: a, generate: [{generator: g, args: -n 5}]}]",
    "passes: 0", "processes: 17", "user_io: files", "language_flags: {cpp: -O2}",
    "scoring: {args: []}", "groups: [{name: a, groups: [{points: 1}]}]",
    "solutions: {a.cpp: {}}", "solutions: {a.cpp: {score: [1]}}", "keep_answers: sample",
    "validator_tests: [{group: a}]", "validator_tests: [{input: 1, input_file: a}]",
    "checker_tests: [{test: 1, output: 1, verdict: TLE}]", "checker_tests: [{test: 1, output: 1}]",
    "checker: {source: c, trials: true}",
]


def fits_schema(text):
    return jsonschema.Draft7Validator(SCHEMA).is_valid(YAML(typ="safe").load(text))


class SchemaTest(Desk):
    def loaders_error(self, text):
        self.write("p/spec.yaml", text)
        return json.loads(self.start("show", "p", "--json").stdout.read()).get("error")

    def test_they_know_the_same_keys(self):
        for spec, schema in (
                ("%s", SCHEMA), ("compare: {%s}", KEYS["compare"]["oneOf"][1]),
                ("checker: {%s}", SCHEMA["definitions"]["jury"]), ("files: {%s}", KEYS["files"]),
                ("function: {%s}", KEYS["function"]), ("interactor: {%s}", KEYS["interactor"]),
                ("solutions: {a: {%s}}", KEYS["solutions"]["additionalProperties"]["oneOf"][1]),
                ("validator_tests: [{%s}]", KEYS["validator_tests"]["items"]),
                ("checker_tests: [{%s}]", KEYS["checker_tests"]["items"]),
                ("stress: {%s}", KEYS["stress"]), ("groups: [{%s}]", GROUP),
                ("scoring: {%s}", SCHEMA["definitions"]["scoring"]["oneOf"][1]),
                ("groups: [{generate: [{%s}]}]", GROUP["properties"]["generate"]["items"])):
            listed = re.search("use one of: (.*)", self.loaders_error(spec % "zzzzzzzz: 1"))[1]
            self.assertCountEqual(listed.split(", "), schema["properties"])

    def test_they_agree_on_values(self):
        jsonschema.Draft7Validator.check_schema(SCHEMA)
        for text in SOUND + FAULTY:
            self.assertEqual((fits_schema(text), self.loaders_error(text) is None),
                             (text in SOUND, text in SOUND), text)

    def test_every_spec_here_fits(self):
        specs = [*REPOSITORY.glob("problems/*/spec.yaml"), *REPOSITORY.glob("docs/*/*/spec.yaml")]
        self.assertGreater(len(specs), 3)
        for spec in specs:
            self.assertTrue(fits_schema(spec.read_text()), spec)

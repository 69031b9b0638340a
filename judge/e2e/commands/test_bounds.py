"""verify names the bounds that no test reaches, and the tests that fit an easier group."""
from setters import SetterDesk

KIT_VALIDATOR = """#include "judgekit.h"
int main(int argc, char** argv) {
  const judgekit::Options options(argc, argv, {"--n"});
  judgekit::Reader input;
  const int n = input.integer("n", 1, options.integer("--n", 1, 4, 4));
  input.space();
  input.integer("~k", 1, n);
  input.space();
  input.word("s", 1, 2, "x");
  input.end_of_line();
  input.integers("a", n, 0, 9);
  input.end_of_file();
}"""
# It has the members of testlib that the judge relies on, and writes a log of the same form.
TESTLIB = r"""#include <cstdio>
#include <cstdlib>
struct Validator {
  const char* log = nullptr;
  void setTestOverviewLogFileName(const char* name) { log = name; }
  bool isAnalyzable(const char* variableName) {
    for (int i = 0; variableName[i]; ++i) if (variableName[i] < ' ') return false;
    return true;
  }
} validator;
"""
TESTLIB_VALIDATOR = r"""#include "testlib.h"
int main(int argc, char**) {
  int n = 0;
  if (argc > 1 || scanf("%d", &n) != 1) return 3;
  if (!validator.isAnalyzable("重量") || validator.isAnalyzable("\t")) return 0;
  if (validator.log) fprintf(fopen(validator.log, "w"), "\"n\":%s\nfeature \"tree\":\n"
      "constant-bounds \"n\": 1 ?\nvariable \"n\"\n", n == 1 ? " min-value-hit" : "");
}"""
LEAST, TWO, THREE, FOUR = "1 1 x\n0\n", "2 2 xx\n9 1\n", "3 1 x\n1 2 3\n", "4 4 xx\n0 9 0 0\n"


class BoundsTest(SetterDesk):
    shares_cache = True

    def examine(self, tests, small="scoring: all", large="", keys=""):
        name = f"p{len(list(self.folder.iterdir()))}"
        self.write_all(name, {"validator.cpp": KIT_VALIDATOR, "spec.yaml": f"""{keys}
validator: validator.cpp
groups:
  - {{name: sample, points: 0, public: true}}
  - {{name: small, points: 30, validator_args: [--n, 2], {small}}}
  - {{name: large, points: 70, scoring: all, {large}}}
"""})
        for test, given in {"sample/1": "1 1 x\n5\n", **tests}.items():
            self.write_all(f"{name}/testdata", {f"{test}.in": given, f"{test}.ans": "1\n"})
        found = self.verify(name)
        self.said = "\n".join(each["message"] for each in found["diagnostics"])
        return found["bounds"]

    def unreached(self, *arguments, **keys):
        return [(*each["groups"], each["variable"], each["side"], each["value"])
                for each in self.examine(*arguments, **keys)["unreached"]]

    def test_each_group_is_held_to_its_own_bounds(self):
        tests = {"small/1": LEAST, "small/2": TWO, "large/1": THREE}
        self.assertEqual(self.unreached(tests), [
            ("large", "a", "upper", "9"), ("large", "k", "upper", "3"),
            ("large", "n", "upper", "4"), ("large", "the length of s", "upper", "2"),
            ("large", "a", "lower", "0"), ("large", "n", "lower", "1")])
        self.assertEqual(self.said.count("no test of"), 1)
        self.assertIn("group 'large' reaches the upper bound of a (9), ", self.said)
        for link in ("include: [small]", "needs: [small]"):
            self.assertEqual(self.unreached(tests, large=link), [("large", "n", "upper", "4")])
        self.assertEqual(self.unreached({**tests, "large/2": FOUR}, large="include: [small]"), [])

    def test_a_test_that_fits_an_easier_group_belongs_in_it(self):
        tests = {"small/1": LEAST, "large/1": FOUR, "large/2": TWO, "large/3": LEAST}
        self.assertEqual(self.examine(tests)["fit_easier_groups"],
                         [{"test": "large/2", "groups": ["small"]}])
        self.assertIn("large/2 fits the constraints of the easier group 'small'", self.said)
        # Here it is the later group that has the tighter bound.
        found = self.examine({"small/1": LEAST, "large/1": "1 1 x\n1\n"},
                             large="validator_args: [--n, 1]")
        self.assertEqual(found["fit_easier_groups"], [{"test": "small/1", "groups": ["large"]}])
        self.assertEqual(self.examine(tests, small="scoring: sum")["fit_easier_groups"], [])
        self.assertEqual(self.examine(tests, keys="scoring: all")["fit_easier_groups"], [])

    def test_testlib_is_asked_without_an_argument(self):
        self.problem("p", {"1\n": "1\n", "2\n": "2\n"}, "validator: validator.cpp")
        self.write_all("p", {"testlib.h": TESTLIB, "validator.cpp": TESTLIB_VALIDATOR})
        said = self.judge("verify", "p").stdout
        self.assertIn("reaches the upper bound of n, the feature 'tree';", said)
        self.assertIn("Bounds were checked for n\n", said)

    def test_another_validator_is_not_said_to_be_checked(self):
        self.problem("p", {"1\n": "1\n"}, "validator: validator.py")
        self.write("p/validator.py", "import sys\nassert sys.stdin.read() == '1\\n'")
        self.assertIn("Bounds were not checked, as validator.py", self.judge("verify", "p").stdout)

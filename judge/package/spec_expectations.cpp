#include "package/spec_expectations.h"

#include <fmt/format.h>

#include "base/limits.h"

namespace judge {
namespace {

std::vector<Verdict> deserved_verdicts(const YamlNode& node, const Strings& known) {
  std::vector<Verdict> verdicts;
  for (const std::string& label : YamlReader::words(node)) {
    const std::optional<Verdict> verdict = parse_verdict(label);
    if (!verdict || !contains(known, std::string(verdict_code(*verdict)))) {
      throw InputError(fmt::format("'{}' is not a verdict that {} can deserve; {}", excerpt(label),
                                   contains(known, "TLE") ? "a solution" : "an output",
                                   suggest(label, known)));
    }
    verdicts.push_back(*verdict);
  }
  if (verdicts.empty()) throw InputError("give the verdict that it must get, such as WA");
  return verdicts;
}

std::vector<Verdict> solutions_verdicts(const YamlNode& node) {
  return deserved_verdicts(node, {"AC", "PC", "WA", "TLE", "MLE", "OLE", "RE", "CE"});
}

ScoreRange score_range(const YamlNode& node) {
  constexpr double kRounding = 0.005 + 1e-9;  // It is written as scores are shown, to two places.
  const auto score = [](const YamlNode& n) { return YamlReader::number(n, 0, limits::kMaxPoints); };
  if (node.kind != YamlNode::Kind::kList) return {score(node), score(node), kRounding};
  if (node.children.size() != 2 || score(node.children[0]) > score(node.children[1]))
    throw InputError("give one score, or the least and the most, like [30, 50]");
  return {score(node.children[0]), score(node.children[1]), kRounding};
}

LabelledSolution read_label(const YamlNode& entry, SpecValues& values) {
  LabelledSolution solution{
      .source = values.file(values.problem().reference_folder, entry.key, Purpose::kVerify),
      .spec_line = entry.line};
  if (entry.kind != YamlNode::Kind::kMap) {
    solution.expected = solutions_verdicts(entry);
    return solution;
  }
  if (entry.children.empty())
    throw InputError("say what it must get, like {groups: {small: AC, large: TLE}, score: 30}");
  const auto read_group = [&](const YamlNode& n) {
    solution.groups.push_back({n.key, solutions_verdicts(n)});
  };
  values.yaml.read_map(
      entry, {{"verdict", [&](const YamlNode& n) { solution.expected = solutions_verdicts(n); }},
              {"groups", [&](const YamlNode& n) { values.yaml.read_entries(n, read_group); }},
              {"score", [&](const YamlNode& n) { solution.score = score_range(n); }}});
  return solution;
}

// KEY gives the text itself, and KEY_file names a file.
class CaseFiles {
 public:
  CaseFiles(SpecValues& values, const YamlNode& entry) : values_(values), entry_(entry) {}

  void add_fields(const std::string& key, Content& content,
                  std::vector<YamlReader::Field>& fields) {
    fields.push_back({key, [&content](const YamlNode& n) {
                        std::string text = YamlReader::text(n);
                        // Else a strict validator would refuse it for that alone.
                        if (!text.empty() && !text.ends_with('\n')) text += '\n';
                        content = Content::of(Blob::of(text));
                      }});
    fields.push_back(
        {key + "_file", [this, key, &content](const YamlNode& n) {
           if (entry_.find(key) != nullptr)
             throw InputError(fmt::format("this cannot go with '{}'; remove one", key));
           content = values_.file(values_.problem().folder, YamlReader::text(n), Purpose::kVerify);
         }});
  }

  bool has(const std::string& key) const {
    return entry_.find(key) != nullptr || entry_.find(key + "_file") != nullptr;
  }

  void require(const std::string& key) const {
    if (entry_.kind != YamlNode::Kind::kMap || has(key)) return;
    throw InputError(fmt::format(
        "it has no {0}; give the text, like {0}: \"3\\n\", or a file, like {0}_file: three.txt",
        key));
  }

 private:
  SpecValues& values_;
  const YamlNode& entry_;
};

void add_case(ValidationCase added, const YamlNode& entry, Problem& problem) {
  if (problem.validation_cases.size() == limits::kTests)
    throw InputError(fmt::format("there are more than the limit of {}", limits::kTests));
  if (added.place.file.empty()) added.place = {problem.spec, entry.line};
  for (const Content* file : {&added.test.input, &added.test.answer, &added.output}) {
    if (!file->path().empty() && is_folder(file->path()))
      throw InputError(file->path().string() + " is a folder; name a file");
  }
  problem.validation_cases.push_back(std::move(added));
}

}  // namespace

std::vector<LabelledSolution> read_solutions(const YamlNode& map, SpecValues& values) {
  std::vector<LabelledSolution> solutions;
  values.yaml.read_entries(
      map, [&](const YamlNode& entry) { solutions.push_back(read_label(entry, values)); });
  return solutions;
}

void read_validator_tests(const YamlNode& list, SpecValues& values) {
  values.yaml.read_list(list, [&](const YamlNode& entry) {
    const std::size_t earlier_faults = values.yaml.faults().size();
    ValidationCase added{.purpose = ValidationCase::Purpose::kInvalidInput};
    CaseFiles files(values, entry);
    std::vector<YamlReader::Field> fields = {
        {"group", [&](const YamlNode& n) { added.group = YamlReader::text(n); }},
        {"message", [&](const YamlNode& n) { added.message = YamlReader::text(n); }}};
    files.add_fields("input", added.test.input, fields);
    values.yaml.read_map(entry, fields);
    files.require("input");
    if (values.yaml.faults().size() > earlier_faults) return;
    const Path named = added.test.input.path();
    if (named.empty() || !is_folder(named)) return add_case(added, entry, values.problem());
    const Paths inputs = list_folder(named);
    if (inputs.empty()) throw InputError(named.string() + " is empty; put the inputs in it");
    for (const Path& input : inputs) {
      added.test.input = input;
      added.place = {input};
      add_case(added, entry, values.problem());
    }
  });
}

void read_checker_tests(const YamlNode& list, SpecValues& values) {
  values.yaml.read_list(list, [&](const YamlNode& entry) {
    const std::size_t earlier_faults = values.yaml.faults().size();
    ValidationCase added{.purpose = ValidationCase::Purpose::kValidOutput};
    CaseFiles files(values, entry);
    std::vector<YamlReader::Field> fields = {
        {"test", [&](const YamlNode& n) { added.test.name = YamlReader::text(n); }},
        {"verdict",
         [&](const YamlNode& n) {
           added.expected = deserved_verdicts(n, {"AC", "PC", "WA"});
         }},
        {"share", [&](const YamlNode& n) { added.share = YamlReader::number(n, 0, 1); }},
        {"message", [&](const YamlNode& n) { added.message = YamlReader::text(n); }}};
    files.add_fields("input", added.test.input, fields);
    files.add_fields("answer", added.test.answer, fields);
    files.add_fields("output", added.output, fields);
    values.yaml.read_map(entry, fields);
    values.yaml.require(entry, "verdict", "WA");
    files.require("output");
    if (values.yaml.faults().size() > earlier_faults) return;
    if (added.test.name.empty() && !(files.has("input") && files.has("answer")))
      throw InputError("name its test, like test: sample/1, or give an 'input' and an 'answer'");
    if (!added.test.name.empty() && files.has("input"))
      throw InputError("'test' cannot go with 'input'; remove one");
    add_case(std::move(added), entry, values.problem());
  });
}

std::optional<Strings> read_kept_answers(const YamlNode& node) {
  if (node.kind == YamlNode::Kind::kList) return YamlReader::words(node);
  try {
    return YamlReader::boolean(node) ? std::optional(Strings{"*"}) : std::nullopt;
  } catch (const InputError&) {
    throw InputError("write true for all tests, or list groups and tests, like [sample, large/03]");
  }
}

}  // namespace judge

#include "package/spec_values.h"

#include <fmt/format.h>

#include "base/limits.h"
#include "model/constants.h"
#include "package/spec_constants.h"

namespace judge {

std::string SpecValues::plain_name(const YamlNode& node) {
  std::string name = YamlReader::text(node);
  if (name.empty() || name.starts_with('.') || name.size() > 255 ||
      name.find_first_of(std::string_view("/\0", 2)) != std::string::npos) {
    throw InputError(
        fmt::format("'{}' cannot be used as a name; give a plain one, with no '/' and "
                    "no leading dot",
                    excerpt(name)));
  }
  return name;
}

// Unquoted, {seed} and {points} are YAML maps; they can mean only one thing here.
Strings SpecValues::arguments(const YamlNode& node) const {
  YamlNode list = node;
  for (YamlNode& item : list.children) {
    for (const char* name : {"seed", "points"}) {
      if (item.children.size() == 1 && item.find(name) != nullptr)
        item = {.kind = YamlNode::Kind::kScalar, .scalar = fmt::format("{{{}}}", name)};
    }
    if (item.children.size() == 1 && problem_.sources.constants.contains(item.children[0].key))
      throw InputError(fmt::format("a constant takes two pairs of braces; write {{{{{}}}}}",
                                   item.children[0].key));
  }
  if (node.kind == YamlNode::Kind::kScalar) {
    throw InputError("expected a list; write the arguments like [--size, 10]");
  }
  Strings words = YamlReader::words(list);
  for (std::string& word : words) {
    word = problem_.sources.with_constants(word);
    if (purpose_ >= Purpose::kRegenerate) warn_of_misspelt(word, node.line);
  }
  return words;
}

// An argument is neither C++ nor TeX, so any name that is left between braces is a slip.
void SpecValues::warn_of_misspelt(const std::string& argument, int line) const {
  const auto warn = [&](const std::string& message) {
    problem_.warnings.push_back({spec_, line, message});
  };
  if (const std::optional<Placeholder> left = next_placeholder(argument)) {
    const std::string misspelt = misspelt_constant(left->name, problem_.sources);
    if (!misspelt.empty()) return warn(misspelt);
    if (left->name == "seed" || left->name == "points")
      return warn(fmt::format("{{{}}} takes one pair of braces; remove the other", left->name));
    if (is_constant_name(left->name) && argument == left->written())
      warn(left->written() + " is no constant, so it stays as it is; add it to 'constants:'");
  } else if (argument.starts_with('{') && argument.ends_with('}') &&
             problem_.sources.constants.contains(argument.substr(1, argument.size() - 2))) {
    warn(fmt::format("a constant takes two pairs of braces; write {{{}}}", argument));
  }
}

Path SpecValues::file(const Path& folder, const std::string& name, Purpose needed_for) const {
  if (name.empty()) throw InputError("the file's name is empty; give one, or remove the key");
  Path path = folder / replace_all(name, "\\", "/");
  if (purpose_ >= needed_for && !is_file(path) && !is_folder(path)) {
    Strings names;
    for (const Path& each : is_folder(folder) ? list_folder(folder) : Paths{}) {
      if (is_file(each)) names.push_back(each.filename());
    }
    throw InputError(fmt::format("there is no file {}; {}", path.string(), suggest(name, names)));
  }
  return path;
}

Path SpecValues::jury_file(const std::string& name) const {
  return file(problem_.folder, name, Purpose::kJudge);
}

GeneratorRule SpecValues::generator_rule(const YamlNode& node, bool makes_tests) {
  GeneratorRule rule;
  std::vector<YamlReader::Field> fields = {
      {"generator",
       [&](const YamlNode& n) {
         rule.generator = file(problem_.folder, YamlReader::text(n),
                               makes_tests ? Purpose::kRegenerate : Purpose::kVerify);
       }},
      {"args", [&](const YamlNode& n) { rule.args = arguments(n); }}};
  if (makes_tests) {
    fields.push_back({"count", [&](const YamlNode& n) {
                        rule.count = YamlReader::integer(n, 1, limits::kTests);
                        generated_tests_ += rule.count;
                        if (generated_tests_ <= limits::kTests) return;
                        throw InputError(fmt::format(
                            "a problem can have at most {} tests; lower it", limits::kTests));
                      }});
  }
  yaml.read_map(node, fields);
  yaml.require(node, "generator", "generate.cpp");
  if (purpose_ >= Purpose::kRegenerate && rule.count > 1 &&
      !mentions(join(rule.args, " "), "{seed}")) {
    problem_.warnings.push_back(
        {spec_, node.line, "these tests will all be the same; put \"{seed}\" in 'args:'"});
  }
  return rule;
}

Aggregator SpecValues::aggregator(const YamlNode& node) {
  // By its spelling alone, 'min' would be suggested.
  if (node.scalar == "mean") throw InputError("'mean' is not known; did you mean 'average'?");
  if (node.kind != YamlNode::Kind::kMap) {
    return {
        static_cast<Scoring>(YamlReader::choice(node, {"sum", "all", "min", "max", "average"}))};
  }
  JuryProgram program{.protocol = Protocol::kKattis};
  yaml.read_map(
      node,
      {{"source", [&](const YamlNode& n) { program.source = jury_file(YamlReader::text(n)); }},
       {"args", [&](const YamlNode& n) { program.arguments = arguments(n); }}});
  yaml.require(node, "source", "score.py");
  return {.rule = Scoring::kProgram, .program = program};
}

}  // namespace judge

#include "package/spec.h"

#include <fmt/format.h>

#include "base/limits.h"
#include "base/yaml_reader.h"

namespace judge {
namespace {

using Node = const YamlNode&;
using Yaml = YamlReader;

constexpr int kFormat = 1;

std::string plain_name(Node node) {
  std::string name = Yaml::text(node);
  if (name.empty() || name.starts_with('.') || name.size() > 255 ||
      name.find_first_of(std::string_view("/\0", 2)) != std::string::npos) {
    throw InputError(
        fmt::format("'{}' cannot be used as a name; give a plain one, with no '/' and "
                    "no leading dot",
                    excerpt(name)));
  }
  return name;
}

// Unquoted, {seed} is a YAML map; it can mean only one thing here.
Strings arguments(Node node) {
  YamlNode list = node;
  for (YamlNode& item : list.children) {
    if (item.children.size() == 1 && item.find("seed") != nullptr) {
      item = {.kind = YamlNode::Kind::kScalar, .scalar = "{seed}"};
    }
  }
  if (node.kind == YamlNode::Kind::kScalar) {
    throw InputError("expected a list; write the arguments like [--size, 10]");
  }
  return Yaml::words(list);
}

class SpecReader {
 public:
  SpecReader(const Path& spec, Purpose purpose, Problem& problem)
      : spec_(spec), yaml_(spec), purpose_(purpose), problem_(problem) {}

  Diagnostics read(Node root) {
    if (const YamlNode* format = root.find("format");
        format != nullptr && parse_number(format->scalar) > kFormat) {
      yaml_.report(*format,
                   fmt::format("this spec is from a newer judge; this one reads format {}, "
                               "so upgrade it",
                               kFormat));
      return yaml_.faults();
    }
    Problem& p = problem_;
    yaml_.read_map(
        root,
        {{"format", [](Node n) { Yaml::integer(n, kFormat, kFormat); }},
         {"title", [&](Node n) { p.title = Yaml::text(n); }},
         {"source", [&](Node n) { p.source = Yaml::text(n); }},
         {"time_limit", [&](Node n) { p.limits.time = parse_time_limit(Yaml::text(n)); }},
         {"memory_limit",
          [&](Node n) { p.limits.memory_bytes = parse_memory_limit(Yaml::text(n)); }},
         {"output_limit",
          [&](Node n) { p.limits.output_bytes = parse_output_limit(Yaml::text(n)); }},
         {"compare", [&](Node n) { read_comparison(n); }},
         {"checker", [&](Node n) { p.checker = jury_program(n); }},
         {"interactor", [&](Node n) { p.interactor = jury_program(n); }},
         {"files", [&](Node n) { read_files(n); }},
         {"grader", [&](Node n) { read_graders(n); }},
         {"output_only", [&](Node n) { p.output_only = Yaml::boolean(n); }},
         {"validator", [&](Node n) { p.validators = {setter_file(p.folder, n)}; }},
         {"reference", [&](Node n) { p.reference = setter_file(p.reference_folder, n); }},
         {"solutions",
          [&](Node n) { yaml_.read_entries(n, [&](Node each) { read_solution(each); }); }},
         {"stress", [&](Node n) { p.stress = generator_rule(n, false); }},
         {"groups", [&](Node n) { yaml_.read_list(n, [&](Node each) { read_group(each); }); }}});
    check_combinations(root);
    return yaml_.faults();
  }

 private:
  static Path file(const Path& folder, const std::string& name, bool must_exist) {
    if (name.empty()) throw InputError("the file's name is empty; give one, or remove the key");
    Path path = folder / replace_all(name, "\\", "/");
    if (must_exist && !is_file(path) && !is_folder(path)) {
      Strings names;
      for (const Path& each : is_folder(folder) ? list_folder(folder) : Paths{}) {
        if (is_file(each)) names.push_back(each.filename());
      }
      throw InputError(fmt::format("there is no file {}; {}", path.string(), suggest(name, names)));
    }
    return path;
  }

  Path setter_file(const Path& folder, Node node) const {
    return file(folder, Yaml::text(node), purpose_ >= Purpose::kRegenerate);
  }

  Path jury_file(const std::string& name) const {
    return file(problem_.folder, name, purpose_ != Purpose::kDescribe);
  }

  void read_comparison(Node node) {
    Comparison& rules = problem_.comparison;
    const auto read_mode = [&](Node n) {
      rules.mode = static_cast<CompareMode>(Yaml::choice(n, compare_mode_names()));
    };
    if (node.kind != YamlNode::Kind::kMap) return read_mode(node);
    constexpr double kLargest = 1e18;
    yaml_.read_map(
        node, {{"mode", read_mode},
               {"abs", [&](Node n) { rules.absolute_tolerance = Yaml::number(n, 0, kLargest); }},
               {"rel", [&](Node n) { rules.relative_tolerance = Yaml::number(n, 0, kLargest); }},
               {"ignore_case", [&](Node n) { rules.ignore_case = Yaml::boolean(n); }}});
    if (rules.has_tolerance() && rules.mode != CompareMode::kTokens) {
      throw InputError("abs and rel compare tokens; use mode: tokens, or remove them");
    }
  }

  JuryProgram jury_program(Node node) {
    if (node.kind != YamlNode::Kind::kMap) {
      throw InputError(
          fmt::format("write it like {{source: {}.cpp, protocol: testlib}}", node.key));
    }
    JuryProgram program;
    yaml_.read_map(
        node, {{"source", [&](Node n) { program.source = jury_file(Yaml::text(n)); }},
               {"protocol", [&](Node n) {
                  program.protocol = static_cast<Protocol>(Yaml::choice(n, {"testlib", "kattis"}));
                }}});
    yaml_.require(node, "source", node.key + ".cpp");
    return program;
  }

  void read_files(Node node) {
    yaml_.read_map(node, {{"input", [&](Node n) { problem_.input_file = plain_name(n); }},
                          {"output", [&](Node n) { problem_.output_file = plain_name(n); }}});
    if (!problem_.input_file.empty() && problem_.input_file == problem_.output_file) {
      throw InputError("the input and the output have the same name; rename one");
    }
  }

  void read_graders(Node node) {
    yaml_.read_entries(node, [&](Node entry) {
      Paths& files = problem_.graders[entry.key];
      for (const std::string& name : Yaml::words(entry)) files.push_back(jury_file(name));
    });
  }

  void read_solution(Node entry) {
    LabelledSolution solution{
        .source = file(problem_.reference_folder, entry.key, purpose_ == Purpose::kVerify),
        .spec_line = entry.line};
    for (const std::string& label : Yaml::words(entry)) {
      const std::optional<Verdict> verdict = parse_verdict(label);
      if (!verdict || verdict == Verdict::kJE || verdict == Verdict::kSkip) {
        throw InputError(
            fmt::format("'{}' is not a verdict that a solution can deserve; {}", excerpt(label),
                        suggest(label, {"AC", "PC", "WA", "TLE", "MLE", "OLE", "RE", "CE"})));
      }
      solution.expected.push_back(*verdict);
    }
    if (solution.expected.empty()) {
      throw InputError("give the verdict that it must get, such as WA");
    }
    problem_.solutions.push_back(std::move(solution));
  }

  GeneratorRule generator_rule(Node node, bool makes_tests) {
    GeneratorRule rule;
    std::vector<Yaml::Field> fields = {
        {"generator",
         [&](Node n) {
           rule.generator =
               file(problem_.folder, Yaml::text(n),
                    purpose_ >= (makes_tests ? Purpose::kRegenerate : Purpose::kVerify));
         }},
        {"args", [&](Node n) { rule.args = arguments(n); }}};
    if (makes_tests) {
      fields.push_back({"count", [&](Node n) {
                          rule.count = Yaml::integer(n, 1, limits::kTests);
                          generated_tests_ += rule.count;
                          if (generated_tests_ <= limits::kTests) return;
                          throw InputError(fmt::format(
                              "a problem can have at most {} tests; lower it", limits::kTests));
                        }});
    }
    yaml_.read_map(node, fields);
    yaml_.require(node, "generator", "generate.cpp");
    if (purpose_ >= Purpose::kRegenerate && rule.count > 1 &&
        !mentions(join(rule.args, " "), "{seed}")) {
      problem_.warnings.push_back(
          {spec_, node.line, "these tests will all be the same; put \"{seed}\" in 'args:'"});
    }
    return rule;
  }

  void read_group(Node node) {
    Strings earlier;
    for (const Group& each : problem_.groups) earlier.push_back(each.name);
    Group group;
    const auto read_name = [&](Node n) {
      group.name = plain_name(n);
      if (contains(earlier, group.name)) {
        throw InputError(
            fmt::format("two groups are called '{}'; rename one", std::exchange(group.name, "")));
      }
    };
    const auto read_needs = [&](Node n) {
      group.needs = Yaml::words(n);
      for (const std::string& name : group.needs) {
        if (contains(earlier, name)) continue;
        yaml_.report(n, fmt::format("no group above this one is called '{}'; move it up, or {}",
                                    excerpt(name),
                                    earlier.empty() ? "remove this" : suggest(name, earlier)));
      }
    };
    yaml_.read_map(
        node, {{"name", read_name},
               {"points", [&](Node n) { group.points = Yaml::number(n, 0, limits::kMaxPoints); }},
               {"scoring",
                [&](Node n) {
                  group.scoring = static_cast<Scoring>(Yaml::choice(n, {"sum", "all", "min"}));
                }},
               {"needs", read_needs},
               {"public", [&](Node n) { group.is_public = Yaml::boolean(n); }},
               {"optional", [&](Node n) { group.is_optional = Yaml::boolean(n); }},
               {"validator_args", [&](Node n) { group.validator_args = arguments(n); }},
               {"generate", [&](Node n) {
                  yaml_.read_list(
                      n, [&](Node rule) { group.generate.push_back(generator_rule(rule, true)); });
                }}});
    yaml_.require(node, "name", "easy");
    group.spec_line = node.line;
    if (!group.name.empty()) problem_.groups.push_back(std::move(group));
  }

  void check_combinations(Node root) {
    const auto refuse = [&](bool clash, const char* key, std::string_view other) {
      if (clash) {
        yaml_.report(*root.find(key), fmt::format("this cannot go with {}; remove one", other));
      }
    };
    const Problem& p = problem_;
    refuse(p.interactor && p.has_named_files(), "files", "an interactor");
    refuse(p.interactor && p.interactor->protocol == Protocol::kKattis && p.checker, "checker",
           "a Kattis interactor, which gives the verdict itself");
    refuse(p.output_only && (p.interactor || !p.graders.empty() || p.has_named_files()),
           "output_only", "an interactor, a grader or named files");
  }

  Path spec_;
  YamlReader yaml_;
  Purpose purpose_;
  Problem& problem_;
  std::size_t generated_tests_ = 0;
};

}  // namespace

Diagnostics read_spec(const Path& spec, Purpose purpose, Problem& problem) {
  return SpecReader(spec, purpose, problem).read(load_yaml(spec));
}

}  // namespace judge

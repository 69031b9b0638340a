#include "package/spec.h"

#include <fmt/format.h>

#include "base/limits.h"
#include "package/kind_parts.h"
#include "package/spec_constants.h"
#include "package/spec_expectations.h"
#include "package/spec_values.h"

namespace judge {
namespace {

using Node = const YamlNode&;
using Yaml = YamlReader;

constexpr int kFormat = 1;

// What a checker or an interactor has in its work folder, where the work files go too.
Strings own_files(const std::optional<JuryProgram>& program) {
  if (!program) return {};
  if (program->protocol == Protocol::kKattis) return {"input", "answer", "feedback"};
  if (program->protocol == Protocol::kTestlib) return {"input", "output", "answer"};
  return {"input.txt", "output.txt", "correct_output.txt", "user_output.txt"};
}

std::string function_name(Node node) {
  std::string name = Yaml::text(node);
  const auto is_plain = [](char c) { return c == '_' || is_digit(c) || is_ascii_letter(c); };
  if (name.empty() || is_digit(name[0]) || name == "main" || !std::ranges::all_of(name, is_plain)) {
    throw InputError(fmt::format(
        "'{}' cannot name the function; use a to z, digits and _, as in count_vowels, and not main",
        excerpt(name)));
  }
  return name;
}

std::vector<ValueType> argument_types(Node node) {
  std::vector<ValueType> types;
  for (const std::string& word : Yaml::words(node)) types.push_back(parse_value_type(word));
  if (types.size() > limits::kFunctionArguments) {
    throw InputError(fmt::format("there are more than the limit of {}; join some in a list",
                                 limits::kFunctionArguments));
  }
  return types;
}

class SpecReader {
 public:
  SpecReader(const Path& spec, Purpose purpose, Problem& problem)
      : values_(spec, purpose, problem), yaml_(values_.yaml), problem_(problem) {}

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
    Limits& limits = p.rules.limits;
    yaml_.read_map(
        root,
        {{"format", [](Node n) { Yaml::integer(n, kFormat, kFormat); }},
         {"constants", [&](Node n) { read_spec_constants(n, values_); }},
         {"title", [&](Node n) { p.title = Yaml::text(n); }},
         {"source", [&](Node n) { p.source = Yaml::text(n); }},
         {"time_limit", [&](Node n) { limits.time = parse_time_limit(Yaml::text(n)); }},
         {"memory_limit", [&](Node n) { limits.memory_bytes = parse_memory_limit(Yaml::text(n)); }},
         {"output_limit", [&](Node n) { limits.output_bytes = parse_output_limit(Yaml::text(n)); }},
         {"compare", [&](Node n) { read_comparison(n); }},
         {"checker", [&](Node n) { kind_.checker = jury_program(n); }},
         {"interactor", [&](Node n) { kind_.interactor = jury_program(n); }},
         {"passes", [&](Node n) { kind_.passes = Yaml::integer(n, 1, limits::kPasses); }},
         {"processes", [&](Node n) { kind_.processes = Yaml::integer(n, 1, limits::kProcesses); }},
         {"files", [&](Node n) { read_files(n); }},
         {"grader", [&](Node n) { read_graders(n); }},
         {"function", [&](Node n) { read_function(n); }},
         {"user_io",
          [&](Node n) {
            kind_.uses_fifos = Yaml::choice(n, {"std_io", "fifo_io"}) == 1;
          }},
         {"language_flags", [&](Node n) { read_language_flags(n); }},
         {"work_files", [&](Node n) { read_work_files(n); }},
         {"attachments", [&](Node n) { read_attachments(n); }},
         {"output_only", [&](Node n) { kind_.output_only = Yaml::boolean(n); }},
         {"validator", [&](Node n) { p.validators = {setter_file(p.folder, n)}; }},
         {"reference", [&](Node n) { p.reference = setter_file(p.reference_folder, n); }},
         {"stress", [&](Node n) { p.stress = values_.generator_rule(n, false); }},
         {"scoring", [&](Node n) { p.scoring = values_.aggregator(n); }},
         {"groups", [&](Node n) { p.groups = read_groups(n, values_); }},
         {"solutions", [&](Node n) { p.solutions = read_solutions(n, values_); }},
         {"keep_answers", [&](Node n) { p.kept_answers = read_kept_answers(n); }},
         {"validator_tests", [&](Node n) { read_validator_tests(n, values_); }},
         {"checker_tests", [&](Node n) { read_checker_tests(n, values_); }}});
    check_combinations(root);
    p.kind = kind_.make();
    return yaml_.faults();
  }

 private:
  Path setter_file(const Path& folder, Node node) const {
    return values_.file(folder, Yaml::text(node), Purpose::kRegenerate);
  }

  void read_comparison(Node node) {
    Comparison& rules = problem_.rules.comparison;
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
    if (rules.has_tolerance() && !rules.takes_tolerance()) {
      throw InputError("abs and rel compare tokens; use mode: tokens or numbers, or remove them");
    }
  }

  JuryProgram jury_program(Node node) {
    if (node.kind != YamlNode::Kind::kMap) {
      throw InputError(
          fmt::format("write it like {{source: {}.cpp, protocol: testlib}}", node.key));
    }
    JuryProgram program;
    std::vector<Yaml::Field> fields = {
        {"source", [&](Node n) { program.source = values_.jury_file(Yaml::text(n)); }},
        {"protocol", [&](Node n) {
           program.protocol = static_cast<Protocol>(Yaml::choice(n, {"testlib", "kattis", "cms"}));
         }}};
    if (node.key == "interactor")
      fields.push_back({"trials", [&](Node n) { program.joins_trials = Yaml::boolean(n); }});
    yaml_.read_map(node, fields);
    yaml_.require(node, "source", node.key + ".cpp");
    return program;
  }

  void read_files(Node node) {
    yaml_.read_map(node,
                   {{"input", [&](Node n) { kind_.input_file = SpecValues::plain_name(n); }},
                    {"output", [&](Node n) { kind_.output_file = SpecValues::plain_name(n); }}});
    if (!kind_.input_file.empty() && kind_.input_file == kind_.output_file) {
      throw InputError("the input and the output have the same name; rename one");
    }
  }

  // As in CMS, a manager's programs open their pipes by name if a grader does that for them.
  void read_graders(Node node) {
    yaml_.read_entries(node, [&](Node entry) {
      NamedContents& files = problem_.sources.graders[entry.key];
      for (const std::string& name : Yaml::words(entry))
        files.push_back(by_file_name(values_.jury_file(name)));
      kind_.uses_fifos = true;
    });
  }

  void read_function(Node node) {
    if (node.kind != YamlNode::Kind::kMap)
      throw InputError("write it like {name: count_vowels, arguments: [string], returns: int}");
    const std::size_t earlier_faults = yaml_.faults().size();
    Signature signature;
    yaml_.read_map(
        node, {{"name", [&](Node n) { signature.name = function_name(n); }},
               {"arguments", [&](Node n) { signature.arguments = argument_types(n); }},
               {"returns", [&](Node n) { signature.returns = parse_value_type(Yaml::text(n)); }}});
    yaml_.require(node, "name", "count_vowels");
    yaml_.require(node, "arguments", "[string]");
    yaml_.require(node, "returns", "int");
    if (yaml_.faults().size() > earlier_faults) return;
    problem_.sources.languages = function_languages();
    // A pointer and its sizes describe a list or a table, and nothing deeper.
    const auto is_deep = [](ValueType type) { return type.depth > 2; };
    if (is_deep(signature.returns) || std::ranges::any_of(signature.arguments, is_deep))
      std::erase(problem_.sources.languages, "c");
    kind_.function = std::move(signature);
  }

  void read_language_flags(Node node) {
    yaml_.read_entries(node, [&](Node entry) {
      if (entry.kind != YamlNode::Kind::kList)
        throw InputError("expected a list; write the flags like [-O2, -std=c++14]");
      problem_.sources.language_flags[entry.key] = values_.arguments(entry);
    });
  }

  void read_work_files(Node node) {
    const Strings names = Yaml::words(node);
    if (names.size() > limits::kWorkFiles)
      throw InputError(
          fmt::format("there are more than the limit of {}; join some", limits::kWorkFiles));
    for (const std::string& name : names) {
      const Path path = values_.jury_file(name);
      const std::string placed = path.filename();
      if (is_folder(path))
        throw InputError(fmt::format("{} is a folder; list its files", path.string()));
      const auto refuse_if = [&](bool is_taken, const char* other) {
        if (!is_taken) return;
        throw InputError(fmt::format(
            "two files in the work folder would be called {}, this and {}; rename this one", placed,
            other));
      };
      refuse_if(placed == kind_.input_file, "the input");
      refuse_if(placed == kind_.output_file, "the output");
      refuse_if(contains(own_files(kind_.checker), placed), "one of the checker's");
      refuse_if(contains(own_files(kind_.interactor), placed), "one of the interactor's");
      refuse_if(!problem_.work_files.emplace(placed, path).second, "another work file");
    }
  }

  void read_attachments(Node node) {
    for (const std::string& name : Yaml::words(node)) {
      const Path path = values_.jury_file(name);
      if (is_folder(path))
        throw InputError(fmt::format("{} is a folder; list its files, or zip it", path.string()));
      if (!problem_.attachments.emplace(path.filename(), path).second) {
        throw InputError(fmt::format("two attachments would be called {}; rename one",
                                     path.filename().string()));
      }
    }
  }

  void check_combinations(Node root) {
    const auto report_if = [&](bool is_so, const char* key, const std::string& message) {
      if (const YamlNode* node = root.find(key); is_so && node != nullptr)
        yaml_.report(*node, message);
    };
    const auto refuse = [&](bool clash, const char* key, std::string_view other) {
      report_if(clash, key, fmt::format("this cannot go with {}; remove one", other));
    };
    const auto speaks = [](const std::optional<JuryProgram>& program, Protocol protocol) {
      return program && program->protocol == protocol;
    };
    const bool has_named_files = !kind_.input_file.empty() || !kind_.output_file.empty();
    const bool has_manager = speaks(kind_.interactor, Protocol::kCms);
    refuse(kind_.interactor && has_named_files, "files", "an interactor");
    refuse(speaks(kind_.interactor, Protocol::kKattis), "checker",
           "a Kattis interactor, which gives the verdict itself");
    refuse(has_manager, "checker", "a CMS manager, which gives the verdict itself");
    refuse(kind_.output_only && (kind_.interactor || !problem_.sources.graders.empty() ||
                                 has_named_files || kind_.passes > 1),
           "output_only", "an interactor, a grader, named files or passes");
    refuse(kind_.interactor || !problem_.sources.graders.empty() || has_named_files ||
               kind_.passes > 1 || kind_.output_only,
           "function", "an interactor, a grader, named files, passes or output_only");
    const CompareMode mode = problem_.rules.comparison.mode;
    const bool returns_numbers = kind_.function && kind_.function->returns.scalar <= Scalar::kFloat;
    report_if(kind_.function && mode != CompareMode::kTokens &&
                  (mode != CompareMode::kNumbers || !returns_numbers),
              "compare",
              "a function's value is compared as a value; give only abs, rel or ignore_case");
    refuse((mode == CompareMode::kNumbers || mode == CompareMode::kPattern) && kind_.main_jury(),
           "compare", "a checker or an interactor, which gives the verdict itself");
    refuse(kind_.passes > 1 && has_manager, "passes",
           "a CMS manager, which has 'processes' instead");
    report_if(
        kind_.passes > 1 && !has_manager && !speaks(kind_.main_jury(), Protocol::kKattis), "passes",
        "only a checker or an interactor with 'protocol: kattis' can ask for another pass, by "
        "writing nextpass.in; add one");
    const std::string add_manager =
        "this is for a manager; add 'interactor: {source: manager.cpp, protocol: cms}'";
    report_if(!has_manager && kind_.processes > 1, "processes", add_manager);
    report_if(!has_manager, "user_io", add_manager);
  }

  SpecValues values_;
  YamlReader& yaml_;
  Problem& problem_;
  KindParts kind_;
};

}  // namespace

Diagnostics read_spec(const Path& spec, Purpose purpose, Problem& problem) {
  return SpecReader(spec, purpose, problem).read(load_yaml(spec));
}

}  // namespace judge

#include <fmt/format.h>

#include "base/encoding.h"
#include "base/limits.h"
#include "package/kattis.h"

namespace judge {
namespace {

// What a test may set for itself, or take from its folders.
constexpr std::string_view kKeysOfTests =
    "args input_validator_args input_validator_flags output_validator_args output_validator_flags "
    "input_visualizer_args output_visualizer_args full_feedback";

Comparison default_validator(const Package& package, const Strings& flags) {
  const Path& file = package.problem.spec;
  Comparison rules{.ignore_case = true};
  for (std::size_t i = 0; i < flags.size(); ++i) {
    const std::string& flag = flags[i];
    if (flag == "case_sensitive") {
      rules.ignore_case = false;
    } else if (flag == "space_change_sensitive") {
      rules.mode = CompareMode::kExact;
    } else if (contains(Strings{"float_tolerance", "float_absolute_tolerance",
                                "float_relative_tolerance"},
                        flag)) {
      const std::optional<double> tolerance =
          ++i < flags.size() ? parse_number(flags[i]) : std::nullopt;
      if (!tolerance) throw InputError(file, flag + " needs a number after it");
      if (!mentions(flag, "relative")) rules.absolute_tolerance = tolerance;
      if (!mentions(flag, "absolute")) rules.relative_tolerance = tolerance;
    } else {
      package.refuse_if(true, file,
                        fmt::format("the default validator's flag '{}'", excerpt(flag)));
    }
  }
  return rules;
}

// Letters of any script are let through, as their authors surely mean them.
bool has_barred_name(const Path& path) {
  return path.filename().string().find_first_of(" \t!\"#$%&'()*+,:;<=>?@[]^`{|}~") !=
         std::string::npos;
}

class KattisData {
 public:
  KattisData(const Package& package, const KattisFacts& facts,
             const InlineSettings& inline_settings)
      : package_(package),
        problem_(package.problem),
        facts_(facts),
        inline_settings_(inline_settings) {}

  KattisNode read() {
    KattisNode data = open_folder("data", {});
    Paths members = package_.list("data");
    std::ranges::sort(members);
    for (const Path& each : members) {
      const std::string name = each.filename();
      if (name == "sample" || name == "secret") {
        add_folder(each, data);
      } else if (const auto purpose = purpose_of_folder(name)) {
        KattisNode cases{.settings = data.settings};
        add_folder(each, cases);
        add_cases(cases, *purpose);
      } else if (is_folder(package_.file(each)) || each.extension() == ".in") {
        package_.warn(package_.file(each),
                      "only data/sample and data/secret are judged, so this is ignored");
      }
    }
    for (const auto& [path, settings] : inline_settings_) {
      if (!opened_.contains(path)) settings.ignore();
    }
    if (data.members.empty()) return data;
    if (data.members.front().name == "sample") add_shown_outputs(data.members.front());
    if (data.members.back().name != "secret")
      package_.warn(package_.file("data/secret"),
                    "it has no tests, so only the samples are judged");
    return data;
  }

 private:
  // BAPCtools would write what its generators.yaml has over the file.
  Setting inline_or(const Path& key, const Setting& in_file) {
    const auto found = inline_settings_.find(key);
    if (found == inline_settings_.end()) return in_file;
    opened_.insert(key);
    if (in_file && !found->second.says_the_same(in_file))
      package_.warn(in_file.file(),
                    "generators.yaml gives these settings differently, and its "
                    "version is used; delete this file, or run `bt generate`");
    return found->second.otherwise(in_file);
  }

  Setting settings_with_constants(const Path& file) const {
    const std::string text = clean_text(open_limited(file, limits::kYamlBytes, "a YAML file"));
    return package_.settings(file, parse_yaml(problem_.sources.with_constants(text), file));
  }

  KattisNode open_folder(const Path& folder, std::vector<Setting> above) {
    if (above.size() > limits::kTestFolderDepth)
      throw InputError(
          package_.file(folder),
          fmt::format("it is past the limit of {} levels of folders", limits::kTestFolderDepth));
    Paths files = {package_.file(folder / "test_group.yaml"),
                   package_.file(folder / "testdata.yaml")};
    if (facts_.is_legacy) std::swap(files[0], files[1]);
    std::erase_if(files, [](const Path& file) { return !is_file(file); });
    if (files.size() > 1)
      package_.warn(files[1], fmt::format("{} is read instead", files[0].filename().string()));
    const Setting own =
        inline_or(folder, files.empty() ? Setting() : settings_with_constants(files[0]));
    own.ignore(kKeysOfTests);
    own.ignore("static_validator_args");
    own["static_validation_score"].refuse_if_given("a static validator");
    above.push_back(own);
    return {folder.lexically_relative("data"), std::move(above), !files.empty() || own};
  }

  // The folders and the inputs. Before 2025-09, a test takes its place by its answer's name.
  Paths members_of(const Path& folder) const {
    const Strings companions = {".ans",      ".out",   ".yaml", ".interaction", ".statement",
                                ".download", ".files", ".hint", ".desc",        ".png",
                                ".jpg",      ".jpeg",  ".svg",  ".pdf",         ".md"};
    std::multimap<std::string, Path> ordered;
    for (const Path& each : package_.list(folder)) {
      const Path file = package_.file(each);
      const std::string stem = Path(each).replace_extension();
      if (each.extension() == ".files") continue;
      if (has_barred_name(each) && !facts_.is_legacy && !facts_.is_draft) {
        if (is_folder(file) || each.extension() == ".in")
          package_.warn(file,
                        "the format leaves out a name with spaces or signs, so this is ignored; "
                        "use only letters, digits, '_', '.' and '-'");
      } else if (is_folder(file)) {
        ordered.emplace(each, each);
      } else if (each.extension() == ".in") {
        ordered.emplace(facts_.is_legacy || facts_.is_draft ? stem + ".ans" : stem, each);
      } else if (!contains(companions, each.extension())) {
        package_.warn(file, "a test's files end in .in and .ans, so this is ignored");
      } else if (each.extension() == ".ans" && !is_file(package_.file(stem + ".in")) &&
                 !package_.kind.interactor) {
        package_.warn(file, "it has no .in file, so it is not a test");
      }
    }
    Paths members;
    for (const auto& [order, path] : ordered) members.push_back(path);
    return members;
  }

  void add_folder(const Path& folder, KattisNode& parent) {
    KattisNode node = open_folder(folder, parent.settings);
    for (const Path& each : members_of(folder)) {
      if (is_folder(package_.file(each))) {
        add_folder(each, node);
      } else {
        node.members.push_back(read_test(Path(each).replace_extension(), node.settings));
      }
    }
    if (node.members.empty()) return node.settings.back().ignore();
    parent.members.push_back(std::move(node));
  }

  void add_files(const Path& folder, const Path& below, Contents& files) const {
    if (files.size() >= limits::kWorkFolderFiles ||
        std::distance(below.begin(), below.end()) > limits::kTestFolderDepth)
      throw InputError(
          package_.file(folder),
          fmt::format("it is past the limit of {} files or {} levels of folders; use fewer",
                      limits::kWorkFolderFiles, limits::kTestFolderDepth));
    for (const Path& each : package_.list(folder)) {
      if (is_file(package_.file(each))) files[below / each.filename()] = package_.file(each);
      add_files(each, below / each.filename(), files);
    }
  }

  // The validators' own arguments come first, and then the solution's.
  void add_validator_call(const KattisNode& node, const Strings& of_solution) const {
    const Setting given =
        node.inherited("input_validator_args").otherwise(node.inherited("input_validator_flags"));
    ValidatorCall call;
    if (!given.is_map()) {
      call.arguments = given.words();
    } else if (given["flags"]) {
      (given["name"] ? call.by_validator[Path(given["name"].text()).stem()] : call.arguments) =
          given["flags"].words();
    } else {
      for (const Setting& each : given.items())
        call.by_validator[Path(each.key()).stem()] = each.words();
    }
    for (const auto& [name, words] : call.by_validator) {
      if (std::ranges::count(problem_.validators, Path(name), &Path::stem) == 0 &&
          !problem_.has_unrun_validators)
        package_.warn(given.file(), fmt::format("no input validator is called '{}'", excerpt(name)),
                      given.line());
    }
    const auto finish = [&](Strings& words) {
      words.insert(words.end(), of_solution.begin(), of_solution.end());
    };
    finish(call.arguments);
    for (auto& [validator, words] : call.by_validator) finish(words);
    problem_.validator_calls[node.name] = std::move(call);
  }

  Strings output_validator_flags(const KattisNode& node) const {
    const Setting given =
        node.inherited("output_validator_args").otherwise(node.inherited("output_validator_flags"));
    Strings flags = facts_.validator_flags;
    for (const std::string& flag : (given.is_map() ? given["flags"] : given).words())
      flags.push_back(flag);
    return flags;
  }

  KattisNode read_test(const std::string& stem, std::vector<Setting> above) {
    if (++test_count_ > limits::kTests)
      throw InputError(problem_.folder,
                       fmt::format("it has more than the limit of {} tests", limits::kTests));
    above.push_back(inline_or(stem + ".yaml", package_.settings(stem + ".yaml")));
    above.back().ignore(kKeysOfTests);
    above.back().ignore("hint description");
    KattisNode node{Path(stem).lexically_relative("data"), std::move(above)};
    TestRules rules{.limits = problem_.rules.limits,
                    .extras = {.arguments = node.inherited("args").words()}};
    add_files(stem + ".files", "", rules.extras.files);
    add_validator_call(node, rules.extras.arguments);
    if (package_.kind.main_jury()) {
      rules.jury_arguments = output_validator_flags(node);
    } else {
      rules.comparison = default_validator(package_, output_validator_flags(node));
    }
    const Path answer = package_.file(stem + ".ans");
    node.test = {.name = node.name,
                 .input = package_.file(stem + ".in"),
                 .answer = is_file(answer) ? Content(answer) : Content(),
                 .rules = std::make_shared<TestRules>(std::move(rules))};
    if (package_.kind.output_only) node.test->output_name = answer.filename();
    return node;
  }

  Path output_of(const KattisNode& node) const {
    return package_.file("data/" + node.name + ".out");
  }

  void add_cases(const KattisNode& node, ValidationCase::Purpose purpose) const {
    for (const KattisNode& member : node.members) add_cases(member, purpose);
    if (!node.test) return;
    TestRules rules = *node.test->rules;
    // Its line ends may be the very thing that it tries.
    if (purpose == ValidationCase::Purpose::kInvalidOutput)
      rules.comparison.data = DataForm::kBinary;
    rules.scale = ScoreScale::kPoints;  // of which it has none, so any score is passed over
    const bool is_input = purpose == ValidationCase::Purpose::kInvalidInput;
    problem_.validation_cases.push_back({purpose,
                                         *node.test,
                                         output_of(node),
                                         {is_input ? node.test->input.path() : output_of(node)}});
    problem_.validation_cases.back().test.rules = std::make_shared<TestRules>(std::move(rules));
  }

  void add_shown_outputs(const KattisNode& samples) const {
    if (package_.kind.interactor || package_.kind.passes > 1) return;
    for (const KattisNode& each : samples.members) {
      if (each.test && is_file(output_of(each)))
        add_cases(each, ValidationCase::Purpose::kValidOutput);
    }
  }

  const Package& package_;
  Problem& problem_;
  const KattisFacts& facts_;
  const InlineSettings& inline_settings_;
  std::set<Path> opened_;
  std::size_t test_count_ = 0;
};

}  // namespace

Setting KattisNode::inherited(std::string_view key) const {
  Setting found;
  for (const Setting& level : settings) found = level[key].otherwise(found);
  return found;
}

std::optional<ValidationCase::Purpose> purpose_of_folder(const std::string& name) {
  using enum ValidationCase::Purpose;
  // The drafts had the plurals.
  if (name == "invalid_input" || name == "invalid_inputs") return kInvalidInput;
  if (name == "invalid_output" || name == "invalid_outputs") return kInvalidOutput;
  if (name == "valid_output" || name == "valid_outputs") return kValidOutput;
  return std::nullopt;
}

KattisNode read_kattis_data(const Package& package, const KattisFacts& facts,
                            const InlineSettings& inline_settings) {
  return KattisData(package, facts, inline_settings).read();
}

}  // namespace judge

#include "package/kattis.h"

#include <fmt/format.h>

#include "base/encoding.h"
#include "base/limits.h"

namespace judge {
namespace {

// DOMjudge's "key = value" lines.
Setting read_ini(const Package& package) {
  const Path file = package.file("domjudge-problem.ini");
  const std::string text =
      is_file(file) ? clean_text(open_limited(file, limits::kYamlBytes, "a list of settings")) : "";
  YamlNode all{YamlNode::Kind::kMap};
  int number = 0;
  for (const std::string_view line : split_lines(text)) {
    ++number;
    const std::size_t sign = line.find('=');
    if (sign == std::string_view::npos || trim(line).starts_with(';') ||
        trim(line).starts_with('#'))
      continue;
    std::string_view value = trim(line.substr(sign + 1));
    if (!value.empty() && mentions("'\"", value.substr(0, 1))) {
      value = value.substr(1, value.find(value[0], 1) - 1);
    } else {
      value = trim(value.substr(0, value.find(';')));
    }
    all.children.push_back({value.empty() ? YamlNode::Kind::kNull : YamlNode::Kind::kScalar, number,
                            std::string(trim(line.substr(0, sign))), std::string(value)});
  }
  return package.settings(file, std::move(all));
}

Duration read_seconds(const Path& file, std::string_view text) try {
  return seconds_limit(parse_number(trim(text)).value_or(0));
} catch (const InputError&) {
  throw InputError(
      file, fmt::format("'{}' is not a time limit; give a number of seconds", excerpt(trim(text))));
}

Duration seconds_in(const Setting& setting, Duration usual) {
  const auto parse = [](const std::string& text) {
    return seconds_limit(parse_number(text).value_or(0));
  };
  return setting ? setting.parsed(parse) : usual;
}

std::uint64_t mebibytes_in(const Setting& setting, std::uint64_t usual) {
  const auto parse = [](const std::string& text) {
    return mebibytes_limit(parse_number(text).value_or(0));
  };
  return setting ? setting.parsed(parse) : usual;
}

void read_time_limit(const Package& package, const Setting& limits, const Setting& ini,
                     bool is_legacy) {
  Problem& problem = package.problem;
  const Setting multiplier =
      is_legacy ? limits["time_multiplier"] : limits["time_multipliers"]["ac_to_time_limit"];
  // How much too slow the slow solutions must be.
  (is_legacy ? limits["time_safety_margin"] : limits["time_multipliers"]["time_limit_to_tle"])
      .ignore();
  const Duration resolution = seconds_in(limits["time_resolution"], std::chrono::seconds(1));
  const Setting given = limits["time_limit"].otherwise(ini["timelimit"]);
  const Path stored = package.file(".timelimit");
  // 10 s is DOMjudge's, and stands if there is no solution to time.
  problem.rules.limits.time = seconds_in(given, std::chrono::seconds(10));
  if (given || package.kind.output_only) return;
  if (is_file(stored)) {
    problem.rules.limits.time =
        read_seconds(stored, clean_text(open_limited(stored, kKiB, "a time limit")));
    return;
  }
  problem.preparation.time_multiplier = multiplier.number(is_legacy ? 5 : 2);
  problem.preparation.time_resolution = resolution;
  if (problem.preparation.time_multiplier <= 0) multiplier.fail("it must be more than 0");
}

void read_other_limits(const Package& package, const Setting& limits) {
  Problem& problem = package.problem;
  problem.rules.limits.memory_bytes = mebibytes_in(limits["memory"], 2 * kGiB);
  problem.rules.limits.output_bytes = mebibytes_in(limits["output"], 8 * kMiB);
  const double code = limits["code"].number(0);
  if (limits["code"] && code <= 0) limits["code"].fail("it must be more than 0");
  problem.sources.max_bytes = static_cast<std::uint64_t>(std::min(code, 1e9) * kKiB);
  problem.preparation.recipe_time =
      std::max(limits::kGeneratorTime, seconds_in(limits["generator_time"], {}));
  limits.ignore("visualizer_time");

  // These are the least that a program must be given.
  limits.ignore("validation_time validation_memory validation_output");
  if (std::optional<JuryProgram>& jury = package.kind.main_jury()) {
    const double seconds = std::clamp(limits["validation_time"].number(60), 1.0,
                                      to_milliseconds(limits::kMaxTime) / 1000);
    const double mebibytes =
        std::clamp(limits["validation_memory"].number(1), 1.0, 1.0 * limits::kMaxMemory / kMiB);
    jury->time = std::max(jury->time, seconds_limit(seconds));
    jury->memory_bytes = std::max(jury->memory_bytes, static_cast<std::uint64_t>(mebibytes * kMiB));
  }
  const bool is_short_of_time =
      limits["compilation_time"].number(0) * 1000 > to_milliseconds(limits::kCompileTime);
  if (limits["compilation_memory"].number(0) * kMiB > limits::kCompileMemory || is_short_of_time)
    package.warn(
        limits.file(),
        fmt::format("compilers get only {} and {} here, which is less than it asks for",
                    format_duration(limits::kCompileTime), format_size(limits::kCompileMemory)),
        limits.line());
}

// Among validators, problemtools passes over a file that is in none of its languages.
bool is_stray(const Package& package, const Path& name) {
  static const Strings sources = {".c",    ".cc", ".cpp", ".cxx",  ".c++", ".cs", ".go",    ".hs",
                                  ".java", ".js", ".kt",  ".lisp", ".m",   ".ml", ".pas",   ".php",
                                  ".pl",   ".py", ".py2", ".py3",  ".rb",  ".rs", ".scala", ".sh"};
  const std::string extension = lower_extension(name);
  if (is_folder(package.file(name)) || contains(sources, extension)) return false;
  if (!contains(Strings{".h", ".hpp", ".md", ".txt"}, extension))
    package.warn(package.file(name), "it is no program in a known language, and is ignored");
  return true;
}

void read_output_validator(const Package& package, const Strings& words, bool is_wanted) {
  Paths programs = package.list("output_validators");
  if (const Paths inside = package.list("output_validator"); !inside.empty()) {
    programs = {inside.size() == 1 && is_folder(package.file(inside[0])) ? inside[0]
                                                                         : "output_validator"};
  }
  const bool is_interactive = contains(words, "interactive");
  if (programs.empty() &&
      (contains(words, "custom") || is_interactive || contains(words, "multi-pass"))) {
    throw InputError(package.problem.spec,
                     "the problem needs an output validator, but the package has none; add it");
  }
  if (programs.empty()) return;
  if (!is_wanted)
    return package.warn(package.file(programs[0]),
                        "it is not used, since problem.yaml does not say 'validation: custom'");
  std::erase_if(programs, [&](const Path& each) { return is_stray(package, each); });
  if (programs.size() != 1)
    Package::refuse(package.file("output_validators"),
                    "a number of output validators other than one");
  (is_interactive ? package.kind.interactor : package.kind.checker) =
      JuryProgram{package.program(programs[0]), Protocol::kKattis};
}

void read_input_validators(const Package& package) {
  package.problem.legal_exit_code = 42;
  for (const char* folder : {"input_validators", "input_format_validators"}) {
    for (const Path& each : package.list(folder)) {
      if (contains(Strings{".ctd", ".viva", ".sh"}, lower_extension(each))) {
        package.warn(package.file(each),
                     fmt::format("{} validators cannot be run, so this one is ignored",
                                 lower_extension(each)));
        package.problem.has_unrun_validators = true;
      } else if (!is_stray(package, each)) {
        package.problem.validators.push_back(package.program(each));
      }
    }
  }
}

// A language's own files come on top of the default ones.
void read_included_files(const Package& package) {
  SourceRules& rules = package.problem.sources;
  rules.needs_grader = false;
  for (const Path& folder : package.list("include")) {
    std::map<Path, Path> files;
    for (const Path& from : {Path("include/default"), folder}) {
      for (const Path& each : package.list(from)) files[each.filename()] = package.file(each);
    }
    const std::string language = folder.filename();
    NamedContents& included = rules.graders[language == "default" ? "*" : language];
    for (const auto& [name, file] : files) {
      package.refuse_if(is_folder(file), file, "a folder among the included files");
      if (!is_folder(file)) included.push_back(by_file_name(file));
    }
    if (language == "python3") rules.graders["pypy"] = included;
  }
}

void read_constants(const Setting& constants, SourceRules& rules) {
  for (const Setting& constant : constants.items()) {
    rules.constants[constant.key()] = rules.constants[constant.key() + ".value"] =
        (constant.is_map() ? constant["value"] : constant).text();
    for (const Setting& form : constant.items())
      rules.constants[constant.key() + '.' + form.key()] = form.text();
  }
}

// What "type" and the older "validation" say, together.
Strings type_words(const Setting& yaml) {
  Strings words;
  for (const Setting& given : {yaml["type"], yaml["validation"]}) {
    Strings more = given.is_map() ? Strings() : given.words();
    for (const Setting& each : given.is_map() ? given.items() : std::vector<Setting>()) {
      if (each.is_true()) more.push_back(each.key());
    }
    for (const std::string& word : more) {
      given.refuse_if(!contains(Strings{"pass-fail", "scoring", "interactive", "multi-pass",
                                        "submit-answer", "default", "custom", "score"},
                                word),
                      fmt::format("the problem type '{}'", excerpt(word)));
      words.push_back(word);
    }
  }
  const bool runs_it = contains(words, "interactive") || contains(words, "multi-pass");
  if (contains(words, "submit-answer") && runs_it)
    yaml["type"].fail("'submit-answer' runs no program, so it cannot be interactive or multi-pass");
  return words;
}

KattisFacts read_facts(const Setting& yaml, const Strings& words) {
  const std::string version = yaml["problem_format_version"].text("legacy");
  KattisFacts facts{.is_legacy = version.starts_with("legacy"),
                    .is_draft = version.starts_with("2023-07"),
                    .is_scored = contains(words, "scoring"),
                    .has_scoring_validator = contains(words, "score"),
                    .answers_are_outputs = yaml["ans_is_output"].is_true(true),
                    .validator_flags = yaml["validator_flags"].words(),
                    .grading = yaml["grading"].otherwise(yaml["scoring"])};
  if (!facts.is_legacy && !facts.is_draft && !version.starts_with("2025-09"))
    yaml["problem_format_version"].refuse("the format " + excerpt(version));
  facts.grading.ignore("show_test_data_groups");
  if (!facts.is_scored) facts.grading.ignore("accept_score reject_score range on_reject");
  const Setting objective = facts.grading["objective"];
  if (!contains(Strings{"min", "max"}, objective.text("max"))) objective.fail("write min or max");
  facts.is_lowest_best = facts.is_scored && objective.text() == "min";
  objective.refuse_if(facts.is_lowest_best && !facts.is_legacy,
                      "'objective: min' outside the legacy format");
  return facts;
}

std::string kattis_title(const Setting& name, const std::string& usual) {
  if (!name.is_map()) return name.text(usual);
  return name.items().empty() ? usual : name["en"].otherwise(name.items().front()).text(usual);
}

}  // namespace

void read_kattis(const Package& package) {
  Problem& problem = package.problem;
  const Setting yaml = package.settings("problem.yaml");
  // A solution may always write in its own folder here.
  yaml.ignore(
      "uuid version author credits source source_url license rights_owner embargo_until keywords "
      "allow_file_writing verified comment");
  const Setting ini = read_ini(package);
  ini.ignore("probid externalid short-name allow_submit allow_judge points color");
  const Strings words = type_words(yaml);
  const KattisFacts facts = read_facts(yaml, words);
  problem.prefers_pypy = true;
  problem.title = kattis_title(yaml["name"].otherwise(ini["name"]), problem.title);
  package.refuse_if(!package.list("static_validator").empty(), package.file("static_validator"),
                    "a static validator");
  package.kind.output_only = contains(words, "submit-answer");
  if (contains(words, "multi-pass")) {
    const Setting passes = yaml["limits"]["validation_passes"];
    passes.refuse_if(passes.number(2) > limits::kPasses,
                     fmt::format("more than {} passes", limits::kPasses));
    package.kind.passes =
        static_cast<int>(std::clamp(passes.number(2), 2.0, double{limits::kPasses}));
  }
  if (!contains(yaml["languages"].words(), "all"))
    problem.sources.languages = yaml["languages"].words();
  for (std::string& language : problem.sources.languages) {
    for (const char* library : {"numpy", "gmp", "algs4"})
      language = replace_all(language, library, "");
  }
  read_constants(yaml["constants"], problem.sources);

  read_output_validator(package, words, !facts.is_legacy || contains(words, "custom"));
  for (const char* key : {"special_run", "special_compare"}) {
    ini[key].refuse_if(ini[key] && !package.kind.main_jury(),
                       fmt::format("{}, which names a program on a DOMjudge server", key));
  }
  read_time_limit(package, yaml["limits"], ini, facts.is_legacy);
  read_other_limits(package, yaml["limits"]);
  read_input_validators(package);
  read_included_files(package);
  const InlineSettings inline_settings = read_kattis_generators(package, facts);
  // It is read again once its tests are made.
  if (problem.preparation.recipes.empty())
    group_kattis_tests(package, facts, read_kattis_data(package, facts, inline_settings));
  read_kattis_submissions(package, facts);
  read_kattis_statement(package);
}

}  // namespace judge

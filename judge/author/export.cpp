#include "author/export.h"

#include <fmt/format.h>

#include "author/setter_tools.h"
#include "base/hash.h"
#include "base/zip.h"
#include "compare/comparer.h"
#include "model/scoring.h"
#include "package/statement.h"
#include "store/publish.h"

namespace judge {
namespace {

using Write = std::function<void(const Path&, const Blob&)>;

std::string yaml_text(std::string_view text) {
  return '\'' + replace_all(replace_all(text, "'", "''"), "\n", " ") + '\'';
}

std::string yaml_list(Strings words) {
  std::transform(words.begin(), words.end(), words.begin(), yaml_text);
  return '[' + join(words, ", ") + ']';
}

// Kattis orders by name, and allows few characters in one.
std::string ordered_name(std::size_t number, const std::string& name) {
  std::string plain = Path(name).filename();
  std::replace_if(
      plain.begin(), plain.end(),
      [](char c) { return !is_digit(c) && (to_lower(c) < 'a' || to_lower(c) > 'z'); }, '-');
  return fmt::format("{:06}-{}", number, plain);
}

// The arguments are Kattis's, and PROGRAM is the setter's own, which speaks another protocol.
constexpr const char* kValidatorAdapter = "PROGRAM \"$@\" && exit 42\nexit 43\n";
constexpr const char* kCheckerAdapter = R"(cat >"$3/output"
PROGRAM "$1" "$3/output" "$2" 2>"$3/judgemessage.txt"
code=$?
share=$(sed -n 's/^points \([^ ]*\).*/\1/p; s/^partially correct (\([0-9]*\)).*/\1e-2/p' "$3/judgemessage.txt")
if [ -n "$share" ]; then echo "$share" >"$3/score_multiplier.txt"; exit 42; fi
case $code in 0) exit 42 ;; 1 | 2 | 4 | 8) exit 43 ;; *) exit 1 ;; esac
)";
constexpr const char* kInteractorAdapter = R"(PROGRAM "$1" "$3/output" "$2" 2>"$3/judgemessage.txt"
case $? in 0) exit 42 ;; 1 | 2 | 4 | 8) exit 43 ;; *) exit 1 ;; esac
)";

class Exporter {
 public:
  Exporter(const Problem& problem, const Workshop& workshop, Write write)
      : problem_(problem), workshop_(workshop), write_(std::move(write)) {}

  void run() {
    refuse_if(!problem_.format.empty(), "a problem that is already in another judge's format");
    refuse_if(problem_.has_named_files() || problem_.output_only,
              "named files, or a problem with output only");
    refuse_if(problem_.checker && problem_.interactor, "a checker that follows an interactor");
    refuse_if(!problem_.checker && !problem_.interactor &&
                  problem_.comparison.mode == CompareMode::kLines,
              "'compare: lines'");
    write_settings();
    write_tests();
    for (const auto& [language, file] : problem_.statements) write_statement(language, file);
    for (const Path& validator : problem_.validators)
      write_program("input_validators/validator", validator, kValidatorAdapter);
    if (const std::optional<JuryProgram>& jury =
            problem_.interactor ? problem_.interactor : problem_.checker) {
      write_program("output_validator", jury->source,
                    jury->protocol == Protocol::kKattis ? ""
                    : problem_.interactor               ? kInteractorAdapter
                                                        : kCheckerAdapter);
    }
    for (const auto& [language, files] : problem_.graders) {
      for (const Path& file : files)
        write_("include" / Path(language) / file.filename(), Blob::open(file));
    }
    write_solutions();
  }

 private:
  void refuse_if(bool is_so, const std::string& feature) const {
    if (is_so)
      throw InputError(
          problem_.folder,
          fmt::format("a Kattis package cannot be made of {}; change that first", feature));
  }

  void write_text(const Path& name, const std::string& text) const { write_(name, Blob::of(text)); }

  void write_settings() const {
    const std::string hash = Hasher().add(problem_.id).hex();
    const auto mebibytes = [](std::uint64_t bytes) { return (bytes + kMiB - 1) / kMiB; };
    std::string names;
    for (const auto& [language, file] : problem_.statements)
      names += fmt::format("\n  {}: {}", yaml_text(language), yaml_text(problem_.title));
    Strings languages;
    for (const auto& [language, files] : problem_.graders) languages.push_back(language);
    write_text(
        "problem.yaml",
        fmt::format("problem_format_version: 2025-09\ntype: [scoring{}]\nname:{}\nuuid: "
                    "{}-{}-4{}-8{}-{}\n{}{}limits:\n  time_limit: {}\n  time_resolution: 0.001\n  "
                    "memory: {}\n  output: {}\n",
                    problem_.interactor ? ", interactive" : "",
                    names.empty() ? ' ' + yaml_text(problem_.title) : names, hash.substr(0, 8),
                    hash.substr(8, 4), hash.substr(13, 3), hash.substr(17, 3), hash.substr(20),
                    problem_.source.empty() ? "" : "source: " + yaml_text(problem_.source) + '\n',
                    languages.empty() ? "" : "languages: " + yaml_list(languages) + '\n',
                    to_milliseconds(problem_.limits.time) / 1000,
                    mebibytes(problem_.limits.memory_bytes),
                    mebibytes(problem_.limits.output_bytes)));
  }

  std::string validator_flags() const {
    const Comparison& rules = problem_.comparison;
    Strings flags;
    if (!rules.ignore_case) flags.emplace_back("case_sensitive");
    if (rules.mode == CompareMode::kExact) flags.emplace_back("space_change_sensitive");
    if (rules.absolute_tolerance)
      flags.insert(flags.end(),
                   {"float_absolute_tolerance", fmt::format("{}", *rules.absolute_tolerance)});
    if (rules.relative_tolerance)
      flags.insert(flags.end(),
                   {"float_relative_tolerance", fmt::format("{}", *rules.relative_tolerance)});
    return problem_.checker || problem_.interactor
               ? ""
               : "output_validator_args: " + yaml_list(flags) + '\n';
  }

  void write_tests() const {
    std::map<std::string, std::string> folders;
    std::size_t number = 0;
    for (const Group& group : problem_.groups) {
      if (group.is_optional) continue;
      const bool is_sample =
          folders.empty() && group.is_public && group_points(problem_, group) == 0;
      const std::string folder =
          is_sample ? "sample" : "secret/" + ordered_name(folders.size(), group.name);
      std::string settings =
          validator_flags() + "input_validator_args: " + yaml_list(group.validator_args) + '\n';
      Strings needs;
      for (const std::string& needed : group.needs) {
        if (folders.contains(needed)) needs.push_back(folders.at(needed));
      }
      constexpr const char* kAggregations[] = {"sum", "pass-fail", "min"};
      if (!is_sample)
        settings +=
            fmt::format("max_score: {}\nscore_aggregation: {}\n", group_points(problem_, group),
                        kAggregations[static_cast<int>(group.scoring)]);
      if (!needs.empty()) settings += "require_pass: " + yaml_list(needs) + '\n';
      folders[group.name] = folder;
      write_text("data/" + folder + "/test_group.yaml", settings);
      for (const Test& test : group.tests) {
        const std::string stem =
            fmt::format("data/{}/{}", folder, ordered_name(++number, test.name));
        write_(stem + ".in", prepare_data(Blob::open(test.input), problem_.comparison));
        write_(stem + ".ans", test.answer.empty()
                                  ? Blob()
                                  : prepare_data(Blob::open(test.answer), problem_.comparison));
      }
    }
    write_text("data/secret/test_group.yaml",
               fmt::format("max_score: {}\n", total_points(problem_)));
  }

  void write_statement(const std::string& language, const Path& file) {
    const std::string text = read_statement(problem_, language);
    write_text(fmt::format("statement/problem.{}.md", language), text);
    for (const Path& picture : list_folder(file.parent_path())) {
      const bool is_shown =
          mentions(text, "](" + picture.filename().string()) &&
          contains(Strings{".png", ".jpg", ".jpeg", ".svg"}, lower_extension(picture));
      if (is_shown && pictures_.insert(picture).second)
        write_("statement" / picture.filename(), Blob::open(picture));
    }
  }

  void write_program(const Path& folder, const Path& path, const std::string& adapter) const {
    const Source source = load_source(path, workshop_.languages,
                                      setters_options(problem_, problem_.folder, workshop_));
    for (const auto& [name, text] : source.files) write_text(folder / name, text);
    if (adapter.empty()) return;
    // Only fixed names go into the scripts, never the setter's own.
    const std::map<std::string, std::pair<const char*, const char*>> commands = {
        {"main.cpp", {"g++ -O2 -std=gnu++20 -I. main.cpp -o main", "\"${0%/*}/main\""}},
        {"main.c", {"gcc -O2 -I. main.c -o main -lm", "\"${0%/*}/main\""}},
        {"main.py", {"true", "python3 \"${0%/*}/main.py\""}}};
    refuse_if(
        !commands.contains(source.main) || source.compiled.size() > 1,
        fmt::format("{}, which is not one .cpp, .c or .py file beside the spec", path.string()));
    const auto& [build, run] = commands.at(source.main);
    write_text(folder / "build", fmt::format("#!/bin/sh\n{} && chmod +x run\n", build));
    write_text(folder / "run", "#!/bin/sh\n" + replace_all(adapter, "PROGRAM", run));
  }

  // Our labels speak only of the first failure, so the folders are told to permit any other.
  void write_solutions() const {
    const std::map<Verdict, const char*> folders = {{Verdict::kAC, "accepted"},
                                                    {Verdict::kWA, "wrong_answer"},
                                                    {Verdict::kTLE, "time_limit_exceeded"},
                                                    {Verdict::kRE, "run_time_error"},
                                                    {Verdict::kMLE, "run_time_error"}};
    std::map<Path, std::vector<Verdict>> solutions;
    for (const LabelledSolution& each : problem_.solutions) solutions[each.source] = each.expected;
    if (!problem_.reference.empty()) solutions[problem_.reference] = {Verdict::kAC};
    for (const auto& [path, expected] : solutions) {
      const bool is_plain = expected.size() == 1 && folders.contains(expected[0]);
      if (!is_plain && (contains(expected, Verdict::kAC) || contains(expected, Verdict::kPC) ||
                        contains(expected, Verdict::kCE)))
        continue;
      const Path place =
          Path("submissions") / (is_plain ? folders.at(expected[0]) : "rejected") / path.filename();
      const FileTexts files = load_setters_solution(path, problem_, workshop_).own_files();
      for (const auto& [name, text] : files)
        write_text(files.size() == 1 ? place : place.parent_path() / place.stem() / name, text);
    }
    std::string rules;
    for (const char* folder : {"wrong_answer", "time_limit_exceeded", "run_time_error"})
      rules += fmt::format("{}:\n  permitted: [AC, WA, TLE, RTE]\n", folder);
    write_text("submissions/submissions.yaml", rules);
  }

  const Problem& problem_;
  const Workshop& workshop_;
  Write write_;
  std::set<Path> pictures_;
};

}  // namespace

void export_kattis(const Problem& problem, const Path& destination, const Workshop& workshop) {
  if (!contains(Strings{".zip", ".kpp"}, lower_extension(destination))) {
    return publish_folder(destination, [&](const Path& staging) {
      Exporter(problem, workshop, [&](const Path& name, const Blob& content) {
        write_new_file(staging / name, content);
        if (name.filename() == "build" || name.filename() == "run")
          fs::permissions(staging / name, fs::perms(0755));
      }).run();
    });
  }
  std::error_code ignored;
  if (fs::exists(destination, ignored))
    throw InputError(destination, "it already exists, and is never overwritten; choose a new name");
  FileTexts files;
  Exporter(problem, workshop, [&](const Path& name, const Blob& content) {
    files[destination.stem() / name] = content.text();
  }).run();
  fs::create_directories(real_path(destination).parent_path(), ignored);
  publish_file(real_path(destination), {Blob::of(make_zip(files))}, usual_file_mode());
}

}  // namespace judge

#include <fmt/format.h>

#include <set>

#include "author/export_parts.h"
#include "model/constants.h"

namespace judge {
namespace {

// The arguments are Kattis's, and PROGRAM is the setter's own, which speaks another protocol.
constexpr const char* kValidatorAdapter = "PROGRAM \"$@\" && exit 42\nexit 43\n";
constexpr const char* kTestlibVerdict = R"(code=$?
share=$(sed -n 's/^points \([^ ]*\).*/\1/p; s/^partially correct (\([0-9]*\)).*/\1e-2/p' "$3/judgemessage.txt")
if [ -z "$share" ]; then case $code in 0) exit 42 ;; 1 | 2 | 4 | 8) exit 43 ;; *) exit 1 ;; esac; fi
)";
constexpr const char* kKattisVerdict = R"(PROGRAM "$1" "$2" "$3"
code=$?
[ -f "$3/nextpass.in" ] && exit $code
share=$(cat "$3/score_multiplier.txt" ||
  awk -v points="$4" '{ printf "%.12f\n", (points > 0 ? $1 / points : 1) }' "$3/score.txt") 2>/dev/null
rm -f "$3/score_multiplier.txt" "$3/score.txt"
[ $code = 42 ] && [ -n "$share" ] || exit $code
)";
constexpr const char* kCmsVerdict = R"(cat >"$3/output"
share=$(PROGRAM "$1" "$2" "$3/output" 2>"$3/judgemessage.txt") && [ -n "$share" ] || exit 1
)";
// $4 is what the test is worth, and $5 says whether it may be earned in part.
constexpr const char* kWholeOrPart =
    R"(awk -v share="$share" -v paid="$5" 'BEGIN { exit share <= 0 || (paid == "whole" && share < 1) }' || exit 43
[ "$5" = whole ] || )";
constexpr const char* kPaymentInPoints =
    R"(awk -v share="$share" -v points="$4" 'BEGIN { printf "%.12f\n", share * points }' >"$3/score.txt")";
constexpr const char* kPaymentInShares = R"(echo "$share" >"$3/score_multiplier.txt")";

std::string jury_adapter(const Export& package, const JuryProgram& jury) {
  if (!has_paying_adapter(package)) return "";
  const std::string testlib = fmt::format(
      "{}PROGRAM \"$1\" \"$3/output\" \"$2\" 2>\"$3/judgemessage.txt\"\n{}",
      package.problem.facts().interactor != nullptr ? "" : "cat >\"$3/output\"\n", kTestlibVerdict);
  return fmt::format("{}{}{}\nexit 42\n",
                     jury.protocol == Protocol::kKattis ? kKattisVerdict
                     : jury.protocol == Protocol::kCms  ? kCmsVerdict
                                                        : testlib,
                     kWholeOrPart, package.is_draft() ? kPaymentInPoints : kPaymentInShares);
}

void export_tool(const Export& package, const Path& folder, const Path& path,
                 const std::string& adapter) {
  const Source source = load_tool(path, package.problem, package.executor.libraries);
  for (const auto& [name, text] : source.files) package.write_text(folder / name, text);
  if (adapter.empty()) return;
  // Only fixed names go into the scripts, never the setter's own.
  const std::map<std::string, std::pair<const char*, const char*>> commands = {
      {"main.cpp", {"g++ -O2 -std=gnu++20 -I. main.cpp -o main", "\"${0%/*}/main\""}},
      {"main.c", {"gcc -O2 -I. main.c -o main -lm", "\"${0%/*}/main\""}},
      {"main.py", {"true", "python3 \"${0%/*}/main.py\""}}};
  package.refuse_if(
      !commands.contains(source.main) || source.compiled.size() > 1,
      fmt::format("{}, which is not one .cpp, .c or .py file beside the spec", path.string()));
  const auto& [build, run] = commands.at(source.main);
  package.write_text(folder / "build", fmt::format("#!/bin/sh\n{} && chmod +x run\n", build));
  package.write_text(folder / "run", "#!/bin/sh\n" + replace_all(adapter, "PROGRAM", run));
}

void export_work_files(const Export& package, const Path& folder) {
  for (const auto& [name, file] : package.problem.work_files)
    package.write(folder / name, file.open());
}

// A package has room for one.
void export_aggregator(const Export& package) {
  std::set<Path> sources;
  if (package.problem.scoring.program) sources.insert(package.problem.scoring.program->source);
  for (const Group* group : package.problem.all_groups()) {
    if (group->scoring.program) sources.insert(group->scoring.program->source);
  }
  package.refuse_if(sources.size() > 1, "a problem with several aggregators");
  if (!sources.empty()) export_tool(package, "graders/grader", *sources.begin(), "");
}

}  // namespace

bool has_paying_adapter(const Export& package) {
  const JuryProgram* jury = package.problem.facts().main_jury();
  if (jury == nullptr) return false;
  if (jury->protocol != Protocol::kKattis) return true;
  const FileTexts files =
      load_tool(jury->source, package.problem, package.executor.libraries).files;
  return std::any_of(files.begin(), files.end(), [](const auto& file) {
    return mentions_any(file.second, {"score_multiplier", "score.txt"});
  });
}

void export_programs(const Export& package) {
  const Problem& problem = package.problem;
  for (const Path& validator : problem.validators)
    export_tool(package, "input_validators/validator", validator, kValidatorAdapter);
  if (const JuryProgram* jury = problem.facts().main_jury()) {
    const Path folder = package.is_draft() ? "output_validator/validator" : "output_validator";
    export_tool(package, folder, jury->source, jury_adapter(package, *jury));
    export_work_files(package, folder);
  }
  if (package.is_draft()) export_aggregator(package);
  if (problem.sources.graders.empty()) export_work_files(package, "include/default");
  for (const auto& [language, files] : problem.sources.graders) {
    if (!package.carries(language)) continue;
    const Path folder = "include" / Path(language);
    for (const NamedContent& file : files)
      package.write(folder / file.name, filled_file(file.content, problem).open());
    export_work_files(package, folder);
  }
}

}  // namespace judge

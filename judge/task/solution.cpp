#include "task/solution.h"

#include <fmt/format.h>

#include "task/harness.h"
#include "task/prelude.h"
#include "toolchain/java_packages.h"

namespace judge {
namespace {

template <typename Origin>
Source load_for_task(const Origin& origin, const Task& task, SourceOptions options) {
  const Judging& judging = task.judging();
  const SourceRules& rules = judging.sources;
  const Signature* function = judging.facts().function;
  options.graders = function != nullptr ? function_harnesses() : rules.graders;
  options.needs_grader = rules.needs_grader;
  options.before = rules.before;
  options.after = rules.after;
  options.extra_files = rules.extra_files;
  options.max_bytes = rules.max_bytes;
  options.module_name = rules.module_name;
  Source source = load_source(origin, task.languages(), options);
  const std::string& id = source.language->id;
  if (!rules.languages.empty() && !contains(rules.languages, id == "pypy" ? "python3" : id)) {
    throw InputError(source.origin,
                     fmt::format("this problem takes only these languages: {}; this is {}",
                                 join(rules.languages, ", "), source.language->name));
  }
  for (auto& [file, text] : source.files) {
    if (contains(source.grader_files, file)) text = rules.with_constants(text);
  }
  if (function != nullptr) {
    add_function_call(*function, source);
  } else if (source.language->named_by_class) {
    move_grader_to_solution(source);
  }
  const std::string prelude =
      (judging.is_unbuffered ? source.language->unbuffered_prelude : "") + rules.prelude;
  if (!prelude.empty()) add_prelude(prelude, source);
  // Programs skip their freopen calls under ONLINE_JUDGE, and here they need them.
  source.defines_online_judge = !judging.facts().has_named_files();
  if (!rules.macro.empty() && contains(source.language->compile, "{define}")) {
    for (const std::string& flag : source.language->define)
      source.flags.push_back(replace_all(flag, "ONLINE_JUDGE", rules.macro));
  }
  return source;
}

void fill_own_files(const Problem& problem, Source& source) {
  for (auto& [file, text] : source.files) {
    if (!contains(source.grader_files, file)) text = problem.sources.with_constants(text);
  }
}

}  // namespace

Source load_solution(const Path& path, const Task& task, const std::string& language) {
  return load_for_task(path, task, {.language = language});
}

Source load_solution(const FileSet& files, const Task& task, const std::string& language) {
  return load_for_task(files, task, {.language = language});
}

Source load_setters_solution(const Path& path, const Problem& problem, const Task& task,
                             const Libraries& libraries, const std::string& language,
                             const std::string& entry) {
  const bool is_at_home = is_within(real_path(path), real_path(problem.reference_folder));
  SourceOptions options = setters_options(
      problem, is_at_home ? problem.reference_folder : real_path(path).parent_path(), libraries);
  options.language = language;
  options.entry = entry;
  Source source = load_for_task(path, task, options);
  source.may_be_old = problem.is_package();
  fill_own_files(problem, source);
  return source;
}

void fill_if_setters(const Problem& problem, Source& source) {
  const Path path = real_path(source.origin);
  const auto is_it = [&](const Path& other) { return !other.empty() && real_path(other) == path; };
  // A problem's own folder may hold a class's programs too.
  const bool is_among_solutions = !problem.reference_folder.empty() &&
                                  problem.reference_folder != problem.folder &&
                                  is_within(path, real_path(problem.reference_folder));
  if (is_among_solutions || is_it(problem.reference) ||
      std::ranges::any_of(problem.solutions, is_it, &LabelledSolution::source))
    fill_own_files(problem, source);
}

}  // namespace judge

#include "hosting/problem_set.h"

#include <fmt/format.h>

#include "base/limits.h"
#include "model/summary.h"
#include "package/statement.h"
#include "task/sealer.h"
#include "task/serial.h"

namespace judge {
namespace {

std::string chinese_title(const Problem& problem) try {
  if (problem.titles.contains("zh")) return problem.titles.at("zh");
  if (!problem.statements.contains("zh") || lower_extension(problem.statements.at("zh")) == ".pdf")
    return "";
  const std::string statement = read_statement(problem, "zh");
  const std::string_view start = trim(statement);
  const std::string_view heading = start.substr(0, start.find('\n'));
  return heading.starts_with("# ") ? excerpt(trim(heading.substr(2)), limits::kNameCharacters) : "";
} catch (const InputError&) {
  return "";  // Its page says why the statement cannot be read.
}

}  // namespace

const Task& OfferedProblem::sound_task() const {
  if (!fault.empty()) throw InputError(fault);
  return task.value();
}

const OfferedProblem* ProblemSet::find_problem(std::string_view id) const {
  return with_id(problems, id);
}

const Language* ProblemSet::find_language(std::string_view id) const {
  return with_id(languages, id);
}

std::string without_flags(std::string message) {
  for (const char* flag : {" --group", " --language", " --solution", " --time-limit"}) {
    if (const std::size_t at = message.find(flag); at != std::string::npos)
      message.resize(std::min(message.size(), message.find_last_of(";,", at)));
  }
  return message;
}

void choose_languages(const Languages& languages, const RequireInstalled& require_installed,
                      const Strings& wanted, ProblemSet& offered) {
  for (const Language& language : languages.all()) {
    if (!wanted.empty() && !contains(wanted, language.id)) continue;
    try {
      require_installed(language, !wanted.empty());
      offered.languages.push_back(language);
    } catch (const InputError&) {
      if (!wanted.empty()) throw;
    }
  }
  if (std::any_of(offered.problems.begin(), offered.problems.end(),
                  [](const OfferedProblem& each) { return each.problem->facts().takes_outputs; })) {
    offered.languages.push_back(
        {.id = kOutputLanguage, .name = "Output files", .extensions = {".out", ".zip"}});
  }
  if (offered.languages.empty()) {
    throw InputError("no language is installed; try: sudo apt-get install g++");
  }
}

OfferedProblem offer_problem(const ProblemEntry& entry, Problem problem,
                             const std::map<std::string, Strings>& language_flags,
                             const std::string& fault) {
  // The problem's own flags come first.
  problem.sources.language_flags.insert(language_flags.begin(), language_flags.end());
  const ProblemSummary summary = summarize(problem);
  OfferedProblem loaded{entry, std::make_shared<Problem>(std::move(problem)), summary.points,
                        summary.tests};
  loaded.fault = fault;
  if (loaded.title.empty()) {
    loaded.title = summary.title;
    loaded.chinese_title = chinese_title(*loaded.problem);
  }
  return loaded;
}

Problem stand_in_for(const std::string& id, const Path& folder, const InputError& error,
                     std::string_view event) {
  Problem stand_in;
  stand_in.id = stand_in.title = id;
  stand_in.folder = folder;
  stand_in.groups = {{.name = "tests", .tests = {{"unread", Content::of(Blob())}}}};
  stand_in.warnings = error.diagnostics();
  stand_in.warnings.push_back(
      {folder, 0,
       fmt::format("until that is mended and {} reloaded, submissions to it get JE, and it is "
                   "worth 100 points",
                   event)});
  return stand_in;
}

void add_sealed_tasks(ProblemSet& offered, const Libraries& libraries, const ProblemSet& earlier) {
  add_tasks(offered, libraries);
  for (OfferedProblem& each : offered.problems) {
    const OfferedProblem* old = earlier.find_problem(each.id);
    const bool is_same =
        old != nullptr && write_task(old->task.value()) == write_task(each.task.value());
    each.task = is_same ? old->task : seal(each.task.value());
  }
}

void add_tasks(ProblemSet& offered, const Libraries& libraries) {
  for (OfferedProblem& each : offered.problems) {
    try {
      each.task = make_task(*each.problem, libraries);
    } catch (const InputError& error) {
      each.fault = error.what();
      each.task = make_task_without_programs(*each.problem, libraries.languages);
    }
  }
}

}  // namespace judge

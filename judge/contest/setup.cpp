#include "contest/setup.h"

#include <fmt/format.h>

#include "base/limits.h"
#include "contest/folder.h"
#include "model/summary.h"
#include "package/load.h"
#include "package/statement.h"

namespace judge {
namespace {

// A contest from 0.1.0 opens even if a package of it no longer does, and that one is not judged.
Problem load_stored(const Path& folder, const std::string& id, Purpose purpose,
                    std::string& fault) {
  const ProblemLocation location =
      Library(folder, {}).locate_id(id, !is_file(folder / kStrictMarkName));
  try {
    return load_problem(location, purpose);
  } catch (const InputError& error) {
    if (!location.was_accepted_before || !location.is_foreign) throw;
    fault = error.what();
    Problem stand_in;
    stand_in.id = stand_in.title = id;
    stand_in.folder = location.folder;
    stand_in.groups = {{.name = "tests", .tests = {{"unread", Content::of(Blob())}}}};
    stand_in.warnings = error.diagnostics();
    stand_in.warnings.push_back({location.folder, 0,
                                 "until that is mended and the contest reloaded, submissions to it "
                                 "get JE, and it is worth 100 points"});
    return stand_in;
  }
}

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

OfferedProblem load_entry(const Path& folder, const Settings& settings, const ProblemEntry& entry,
                          Purpose purpose) {
  if (!is_folder(folder / "problems" / entry.id)) {
    throw InputError(folder / kSettingsName,
                     fmt::format("there is no folder problems/{}; copy the problem there, with "
                                 "its tests, or remove its line",
                                 entry.id));
  }
  std::string fault;
  Problem problem = load_stored(folder, entry.id, purpose, fault);
  if (problem.preparation.is_needed()) {
    throw InputError(problem.spec,
                     "this package still needs its tests or its time limit made; add it with "
                     "`judge contest init`, and copy it from there");
  }
  require_rankable(problem, settings.rules);
  // The problem's own flags come first.
  problem.sources.language_flags.insert(settings.language_flags.begin(),
                                        settings.language_flags.end());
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

void choose_languages(const Languages& languages, const RequireInstalled& require_installed,
                      Setup& setup) {
  const Strings& wanted = setup.settings.languages;
  for (const Language& language : languages.all()) {
    if (!wanted.empty() && !contains(wanted, language.id)) continue;
    try {
      require_installed(language, !wanted.empty());
      setup.languages.push_back(language);
    } catch (const InputError&) {
      if (!wanted.empty()) throw;
    }
  }
  if (std::any_of(setup.problems.begin(), setup.problems.end(),
                  [](const OfferedProblem& each) { return each.problem->facts().takes_outputs; })) {
    setup.languages.push_back(
        {.id = kOutputLanguage, .name = "Output files", .extensions = {".out", ".zip"}});
  }
  if (setup.languages.empty()) {
    throw InputError("no language is installed; try: sudo apt-get install g++");
  }
}

}  // namespace

void require_rankable(const Problem& problem, Rules rules) {
  if (problem.objective == Objective::kLowest && rules != Rules::kIcpc) {
    throw InputError(problem.spec,
                     "a lower score is better here, but these rules rank the highest first; use "
                     "the icpc rules, or leave this problem out");
  }
}

void require_contest(const Path& folder) {
  if (is_file(folder / kSettingsName)) return refuse_newer_settings(folder / kSettingsName);
  throw InputError(folder, fmt::format("there is no {} that can be read here; name a contest's "
                                       "folder, or make one with `judge contest init`",
                                       kSettingsName));
}

Setup load_setup(const Path& folder, Purpose purpose, const Languages& languages,
                 const RequireInstalled& require_installed) {
  Setup setup;
  setup.settings = read_settings((folder / kSettingsName).lexically_normal(), languages.ids());
  Diagnostics faults;
  for (const ProblemEntry& entry : setup.settings.problems) {
    try {
      const Problem& problem =
          *setup.problems.emplace_back(load_entry(folder, setup.settings, entry, purpose)).problem;
      setup.warnings.insert(setup.warnings.end(), problem.warnings.begin(), problem.warnings.end());
    } catch (const InputError& error) {
      faults.insert(faults.end(), error.diagnostics().begin(), error.diagnostics().end());
    }
  }
  for (Diagnostics* told : {&setup.warnings, &faults}) {
    for (Diagnostic& each : *told) each.message = without_flags(each.message);
  }
  if (!faults.empty()) throw InputError(faults);
  choose_languages(languages, require_installed, setup);
  return setup;
}

}  // namespace judge

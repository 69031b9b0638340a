#include "contest/setup.h"

#include <fmt/format.h>

#include "base/limits.h"
#include "contest/folder.h"
#include "package/load.h"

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
    return stand_in_for(id, location.folder, error, "the contest");
  }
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
  return offer_problem(entry, std::move(problem), settings.language_flags, fault);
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
  choose_languages(languages, require_installed, setup.settings.languages, setup);
  return setup;
}

}  // namespace judge

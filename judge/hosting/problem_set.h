#pragma once

#include "package/spec.h"
#include "task/task.h"

// The problems and languages that a server offers.
namespace judge {

// The language of a submission to an output-only problem.
inline constexpr const char* kOutputLanguage = "output";

struct ProblemEntry {
  std::string id;
  std::string label;
  std::string title;  // if empty, the problem's own
  bool is_warm_up = false;
  std::string colour;  // a name or #rrggbb; if empty, one is chosen
};

struct OfferedProblem : ProblemEntry {
  std::shared_ptr<const Problem> problem;  // for its statements, which are read when asked for
  double max_score = 0;
  std::size_t tests = 0;
  std::optional<Task> task;   // once add_tasks() has been called
  std::string fault;          // why the task lacks its programs, if it does
  std::string chinese_title;  // if it has one

  const Task& sound_task() const;  // throws that fault as InputError
};

struct ProblemSet {
  std::vector<OfferedProblem> problems;
  std::vector<Language> languages;  // those allowed
  Diagnostics warnings;

  const OfferedProblem* find_problem(std::string_view id) const;
  const Language* find_language(std::string_view id) const;
};

// Throws InputError, with the cure, if a language cannot be offered. Where none is listed,
// all that pass are.
using RequireInstalled = std::function<void(const Language&, bool is_listed)>;

inline void any_language(const Language& /*language*/, bool /*is_listed*/) {}

// These throw InputError.
void choose_languages(const Languages& languages, const RequireInstalled& require_installed,
                      const Strings& wanted, ProblemSet& offered);
OfferedProblem offer_problem(const ProblemEntry& entry, Problem problem,
                             const std::map<std::string, Strings>& language_flags,
                             const std::string& fault = "");

// Takes the place of a problem that cannot be read. `event` is "the contest" or "the course".
Problem stand_in_for(const std::string& id, const Path& folder, const InputError& error,
                     std::string_view event);

// Reads the problems' programs. One that cannot be read keeps only its own problem from being
// judged.
void add_tasks(ProblemSet& offered, const Libraries& libraries);

// The same, and seals them. One that has not changed since the earlier set is not copied again.
void add_sealed_tasks(ProblemSet& offered, const Libraries& libraries, const ProblemSet& earlier);

// Without its last clause, if that advises a command's flag, which a server's users cannot give.
std::string without_flags(std::string message);

template <typename T>
const T* with_id(const std::vector<T>& items, std::string_view id) {
  const auto found = std::ranges::find(items, id, &T::id);
  return found == items.end() ? nullptr : &*found;
}

}  // namespace judge

#include "workers/fitness.h"

#include <fcntl.h>
#include <fmt/format.h>

#include "base/interrupt.h"
#include "base/parallel.h"
#include "workers/hard_limits.h"
#include "workers/language_rules.h"

namespace judge {
namespace {

constexpr std::size_t kFaultCharacters = 500;

std::string self_test_fault(const Language& language, const Executor& executor) try {
  if (language.self_test.empty()) return "it has no self_test in languages.yaml";
  const auto pass = executor.gate.together();
  executor.compiler.require_runs(language);
  return "";
} catch (const std::runtime_error& error) {
  throw_if_interrupted();
  return excerpt(replace_all(error.what(), "\n", " "), kFaultCharacters);
}

}  // namespace

std::map<std::string, InstalledLanguage> installed_languages(const Executor& executor) {
  std::map<std::string, InstalledLanguage> found;
  const LanguageRules rules = rules_of(executor.libraries.languages);
  for (const Language& language : executor.libraries.languages.all()) {
    try {
      found.emplace(language.id,
                    InstalledLanguage{"", rules.at(language.id),
                                      executor.compiler.installation(language).identity});
    } catch (const InputError&) {
      continue;
    }
  }
  return found;
}

Fd reserve_file(std::uint64_t bytes) {
  Fd file = disk_file();
  if (const int code = posix_fallocate(file.get(), 0, static_cast<off_t>(bytes + 1)); code != 0) {
    throw SystemError(
        fmt::format("there is no room for {} of temporary files ({}); free some, or set TMPDIR",
                    format_size(bytes), errno_text(code)));
  }
  return file;
}

Fitness::Fitness(const Executor& executor, Path cache_folder, const Strings& wanted)
    : executor_(executor), cache_folder_(std::move(cache_folder)) {
  const Languages& known = executor.libraries.languages;
  for (const std::string& id : wanted) executor.compiler.installation(known.get(id));
  Strings ids;
  for (auto& [id, installed] : installed_languages(executor)) {
    if (!wanted.empty() && !contains(wanted, id)) continue;
    languages_[id] = {std::move(installed)};
    ids.push_back(id);
  }
  if (ids.empty()) throw InputError("no language is installed; try: sudo apt-get install g++");
  parallel_for(ids.size(), std::max(2, executor.jobs), [&](std::size_t i) {
    const Language& language = known.get(ids[i]);
    languages_.at(ids[i]).installed.version =
        version_of(language, executor.compiler.installation(language));
    try_languages({ids[i]});
  });
  check_disks();
  check_limits(Limits());
}

bool Fitness::try_languages(const Strings& ids) {
  bool all_pass = true;
  for (const std::string& id : ids) {
    if (!languages_.contains(id)) continue;
    std::string fault = self_test_fault(executor_.libraries.languages.get(id), executor_);
    all_pass = all_pass && fault.empty();
    const std::lock_guard lock(mutex_);
    languages_.at(id).fault = std::move(fault);
  }
  return all_pass;
}

Strings Fitness::broken_languages() const {
  const std::lock_guard lock(mutex_);
  Strings ids;
  for (const auto& [id, tried] : languages_) {
    if (!tried.fault.empty()) ids.push_back(id);
  }
  return ids;
}

bool Fitness::check_limits(const Limits& problem_limits) {
  const std::string fault = hard_limit_fault(problem_limits);
  const std::lock_guard lock(mutex_);
  if (!fault.empty()) limit_fault_ = fault;
  return fault.empty();
}

bool Fitness::check_disks() {
  std::string fault;
  try {
    reserve_file(limits::kWorkerFreeBytes);
  } catch (const SystemError& error) {
    fault = error.what();
  }
  std::error_code error;
  if (fs::space(cache_folder_, error).available < limits::kWorkerFreeBytes && !error) {
    fault = fmt::format("the disk of {} is full; free some space, or set JUDGE_CACHE",
                        cache_folder_.string());
  }
  const std::lock_guard lock(mutex_);
  disk_fault_ = fault;
  return fault.empty();
}

void Fitness::set_task_fault(const std::string& fault) {
  const std::lock_guard lock(mutex_);
  task_fault_ = fault;
}

void Fitness::describe(WorkerStatus& status) const {
  const std::lock_guard lock(mutex_);
  const std::string& fault = !limit_fault_.empty()  ? limit_fault_
                             : !disk_fault_.empty() ? disk_fault_
                                                    : task_fault_;
  if (!fault.empty()) status.faults.push_back("it has withdrawn, as " + fault);
  for (const auto& [id, tried] : languages_) {
    if (tried.fault.empty()) {
      status.languages[id] = tried.installed;
    } else {
      status.faults.push_back(fmt::format("it has withdrawn from {}: {}", id, tried.fault));
    }
  }
  if (!fault.empty() || status.languages.empty()) status.slots = 0;
}

}  // namespace judge

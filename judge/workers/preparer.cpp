#include "workers/preparer.h"

#include <ranges>

#include "base/interrupt.h"
#include "engine/jury.h"
#include "jobs/judge_job.h"

namespace judge {

void Preparer::prepare(const Servers& servers) {
  std::string fault;
  std::set<std::string> offered;
  for (const auto& [run, server] : servers) {
    ServerLink link(broker_, run);
    for (const TaskOffer& offer : server.tasks) {
      offered.insert(offer.digest);
      if (task_faults().contains(offer.digest)) continue;
      try {
        const Task task = tasks_.get(offer, link);
        if (prepared_.insert(offer.digest).second)
          builder_.post([this, task, languages = server.languages] { build(task, languages); });
      } catch (const Abandoned&) {
        break;
      } catch (const InputError& error) {
        note_fault(offer.digest, error.what());
      } catch (const SystemError& error) {
        fault = fmt::format("it cannot keep {}: {}", offer.problem, error.what());
      }
    }
  }
  fitness_.set_task_fault(fault);
  tasks_.close_unused();
  std::erase_if(prepared_, [&](const std::string& digest) { return !offered.contains(digest); });
  const std::lock_guard lock(mutex_);
  std::erase_if(task_faults_, [&](const auto& each) { return !offered.contains(each.first); });
}

// Whatever else fails here fails a job too, which is then dealt with.
void Preparer::build(const Task& task, const Strings& languages) try {
  WorkerStatus fit;
  fitness_.describe(fit);
  const bool has_programs = !contains(task.programs() | std::views::transform(&Source::language),
                                      static_cast<const Language*>(nullptr));
  try {
    if (has_programs && fit.takes(languages_needed(task, "", false)))
      const Jury jury(task, executor_);
  } catch (const InputError& error) {
    note_fault(task.digest(), error.what());
  }
  for (const std::string& id : languages) {
    if (fit.takes({id}) && !is_asked_to_finish()) warm_up(task.languages().get(id), executor_);
  }
} catch (const std::exception&) {
  return;
}

void Preparer::note_fault(const std::string& digest, const std::string& fault) {
  constexpr std::size_t kBytes = 1000;
  const std::lock_guard lock(mutex_);
  task_faults_[digest] = valid_utf8(fault.substr(0, kBytes)) + (fault.size() > kBytes ? "..." : "");
}

std::map<std::string, std::string> Preparer::task_faults() const {
  const std::lock_guard lock(mutex_);
  return task_faults_;
}

}  // namespace judge

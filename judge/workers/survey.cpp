#include "workers/survey.h"

#include <fmt/format.h>

namespace judge {
namespace {

bool is_working(const Fleet::Machine& machine) {
  return machine.mode == WorkerMode::kActive && machine.status.slots > 0;
}

std::vector<Fleet::Machine> list_machines(const Roster& roster, const WorkerStatus* local,
                                          const std::vector<TaskOffer>& tasks) {
  // A worker that was killed and started again is listed twice for a while.
  std::map<std::string, const Roster::Member*, decltype(&natural_less)> by_name(natural_less);
  for (const auto& [run, member] : roster.members()) {
    if (member.pool.empty()) continue;
    const Roster::Member*& newest = by_name[member.status.name];
    if (newest == nullptr || member.status.beat < newest->status.beat) newest = &member;
  }
  std::vector<Fleet::Machine> machines;
  if (local != nullptr) machines.push_back({*local, roster.mode(local->name), true});
  for (const auto& [name, member] : by_name) {
    const Strings& held = member->status.tasks;
    machines.push_back(
        {member->status, roster.mode(name),
         std::ranges::all_of(tasks, [&](auto& task) { return contains(held, task.digest); }),
         member->unlike});
  }
  return machines;
}

void add_own_words(const WorkerStatus& status, const std::vector<TaskOffer>& tasks,
                   std::set<std::string>& faulty_tasks, std::vector<WorkerWarning>& warnings) {
  if (status.release != this_release()) {
    warnings.push_back({"release", status.name,
                        fmt::format("{} has judge {}, and this server has {}, so it gets no jobs; "
                                    "install the same version on both",
                                    status.name, excerpt(status.release), this_release()),
                        "", status.release, this_release()});
  }
  for (const std::string& fault : status.faults)
    warnings.push_back({"fault", status.name, status.name + ": " + fault, "", fault});
  for (const TaskOffer& task : tasks) {
    const auto fault = status.task_faults.find(task.digest);
    if (fault == status.task_faults.end() || !faulty_tasks.insert(task.digest).second) continue;
    warnings.push_back({"problem", status.name,
                        fmt::format("on {}: {}", status.name, fault->second), "", fault->second});
  }
}

void add_unlike(const Fleet::Machine& machine, const Strings& languages,
                std::vector<WorkerWarning>& warnings) {
  const std::string& name = machine.status.name;
  for (const std::string& id : machine.unlike) {
    if (!contains(languages, id)) continue;
    warnings.push_back(
        {"settings", name,
         fmt::format("{} has other settings for {} than the server has, so it gets "
                     "no jobs in it; give it the server's languages.yaml, and start it again",
                     name, id),
         id, "", kLocalWorker});
  }
}

void add_unserved(const Strings& languages, Fleet::Survey& survey) {
  if (!survey.can_judge({})) {
    survey.warnings.push_back(
        {.kind = "no_worker", .message = "no worker is taking jobs, so submissions wait"});
    return;
  }
  for (const std::string& id : languages) {
    if (survey.can_judge({id})) continue;
    survey.warnings.push_back(
        {.kind = "no_language",
         .message = fmt::format("no worker takes {}, so whatever needs it waits; install it on one "
                                "of them, with the server's languages.yaml if there is one",
                                id),
         .language = id});
  }
}

}  // namespace

bool Fleet::Survey::can_judge(const Strings& languages) const {
  return std::ranges::any_of(machines, [&](const Machine& each) {
    return is_working(each) && each.status.takes(languages);
  });
}

Fleet::Survey survey_machines(const Roster& roster, const WorkerStatus* local,
                              const std::vector<TaskOffer>& tasks, const Strings& languages) {
  Fleet::Survey survey{.machines = list_machines(roster, local, tasks)};
  std::vector<const WorkerStatus*> compared;
  std::set<std::string> faulty_tasks;
  for (const Fleet::Machine& each : survey.machines) {
    if (each.mode != WorkerMode::kActive) continue;
    add_own_words(each.status, tasks, faulty_tasks, survey.warnings);
    add_unlike(each, languages, survey.warnings);
    if (each.status.work_ms > 0) compared.push_back(&each.status);
  }
  survey.usual_work_ms = usual_work_ms(compared);
  std::ranges::move(compare_machines(compared, languages), std::back_inserter(survey.warnings));
  add_unserved(languages, survey);
  return survey;
}

}  // namespace judge

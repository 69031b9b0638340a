#include "hosting/records.h"

namespace judge {
namespace {

template <typename T>
void put_all(const std::vector<T>& changed, ById<T>& items) {
  for (const T& item : changed) items[item.id] = item;
}

}  // namespace

void SharedRecords::apply(const SharedBatch& batch) {
  for (const auto& [id, problem] : batch.sealed) sealed[id] = problem;
  for (const auto& [name, mode] : batch.worker_modes) worker_modes[name] = mode;
  put_all(batch.teams, teams);
  put_all(batch.accounts, accounts);
  put_all(batch.rejudgings, rejudgings);
  organizations.insert(batch.organizations.begin(), batch.organizations.end());
  divisions.insert(batch.divisions.begin(), batch.divisions.end());
}

double SharedRecords::score_cap(const std::string& problem) const {
  const auto found = sealed.find(problem);
  return found != sealed.end() ? rounded(found->second.score_cap) : 0;
}

std::string SharedRecords::username_of(Id account) const {
  const Account* found = find_id(accounts, account);
  return found != nullptr ? found->username : "";
}

WorkerMode SharedRecords::worker_mode(const std::string& name) const {
  return worker_modes.contains(name) ? worker_modes.at(name) : WorkerMode::kActive;
}

const Team* SharedRecords::find_team(Id id) const {
  const Team* team = find_id(teams, id);
  return team != nullptr && !team->is_removed ? team : nullptr;
}

bool SharedRecords::needs_judging(const Submission& submission) const {
  return !submission.judgement || (submission.judgement->is_machine_fault && !is_final(submission));
}

bool SharedRecords::is_outdated(const Submission& submission) const {
  const OfferedProblem* problem = offered().find_problem(submission.problem);
  if (problem == nullptr || !problem->task || !submission.judgement) return false;
  const Judgement& judgement = *submission.judgement;
  if (judgement.overridden_by != 0) return false;
  if (judgement.is_cut_short && !stops_at_first_failure()) return true;
  const auto first = sealed.find(problem->id);
  if (judgement.task.empty() && first == sealed.end()) return false;
  return problem->task->digest() !=
         (judgement.task.empty() ? first->second.first_digest : judgement.task);
}

}  // namespace judge

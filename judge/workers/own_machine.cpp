#include "workers/own_machine.h"

namespace judge {

void OwnMachine::start(const Executor& executor) {
  const int count = dispatcher_.emplace(executor, executor.jobs).slots();
  status_ = {kLocalWorker, this_release(), executor.sandbox_name(), count};
}

void OwnMachine::add_languages(std::map<std::string, InstalledLanguage> installed) {
  status_.languages.merge(installed);
}

void OwnMachine::note_examination(const Versions& versions, double work_ms) {
  for (const auto& [id, version] : versions) status_.languages.at(id).version = version;
  status_.work_ms = status_.work_ms > 0 ? std::min(status_.work_ms, work_ms) : work_ms;
}

int OwnMachine::slots() const {
  return is_active() ? status_.slots : static_cast<int>(jobs_.size());
}

bool OwnMachine::has_room(const Strings& languages) const {
  return accepts(languages) && std::ssize(jobs_) < status_.slots;
}

void OwnMachine::add_holdings(std::map<Ticket, std::string>& holders) const {
  for (const auto& [ticket, job] : jobs_) holders[ticket] = kLocalWorker;
  for (const Ticket ticket : background_jobs_) holders[ticket] = kLocalWorker;
}

void OwnMachine::send(Ticket ticket, Job job) {
  if (job.is_background) {
    background_jobs_.insert(ticket);
  } else {
    jobs_.emplace(ticket, job);
  }
  dispatcher_.value().send(ticket, std::move(job));
}

std::optional<Job> OwnMachine::finish(Ticket ticket) {
  background_jobs_.erase(ticket);
  const auto found = jobs_.extract(ticket);
  return found ? std::optional(std::move(found.mapped())) : std::nullopt;
}

void OwnMachine::close() {
  if (dispatcher_) dispatcher_->close();
}

}  // namespace judge

#include "workers/task_store.h"

#include <fmt/format.h>

#include "base/hash.h"
#include "workers/fitness.h"

namespace judge {
namespace {

std::string entry_key(const std::string& digest) {
  return Hasher().add("task").add(digest).hex();
}

// Its entry names the problem's latest task, most of whose files the next one will share.
std::string latest_key(const std::string& problem) {
  return Hasher().add("latest task").add(problem).hex();
}

Task read_servers_task(const std::string& text, const Languages& languages,
                       const FetchContent& fetch) try {
  return read_task(text, languages, fetch);
} catch (const InputError& error) {
  const std::string_view said = error.what();
  const std::size_t start = said.find("there is no language ");
  if (start == said.npos) throw;
  throw InputError(
      fmt::format("{} on this worker, and a problem names it; give the worker the server's "
                  "languages.yaml, and start it again",
                  said.substr(start, said.find(';', start) - start)));
}

}  // namespace

std::optional<Task> TaskStore::find(const std::string& digest) {
  const std::lock_guard lock(mutex_);
  const auto found = held_.find(digest);
  if (found == held_.end()) return std::nullopt;
  found->second.used = std::chrono::steady_clock::now();
  return found->second.task;
}

Task TaskStore::get(const TaskOffer& offer, ServerLink& link) {
  if (std::optional<Task> task = find(offer.digest)) return *task;
  std::unique_lock lock(mutex_);
  std::mutex& fetching = fetching_[offer.problem];
  lock.unlock();
  const std::lock_guard turn(fetching);
  if (std::optional<Task> task = find(offer.digest)) return *task;

  const std::optional<FileSet> cached = cache_.load(entry_key(offer.digest));
  const FileSet files = cached ? *cached : fetch(offer, link);
  Task task = read(offer.digest, files);
  lock.lock();
  held_.emplace(offer.digest, Held{task, files, std::chrono::steady_clock::now()});
  lock.unlock();
  if (!cached) {
    cache_.store(latest_key(offer.problem), {{offer.digest, Blob()}});
    cache_.store(entry_key(offer.digest), files);
  }
  return task;
}

FileSet TaskStore::fetch(const TaskOffer& offer, ServerLink& link) {
  Spool spool(reserve_file(offer.bytes));
  FileSet at_hand;
  bool has_earlier_task = false;
  {
    const std::lock_guard lock(mutex_);
    for (const auto& [digest, each] : held_) {
      at_hand.insert(each.files.begin(), each.files.end());
      has_earlier_task = has_earlier_task || each.task.judging().id == offer.problem;
    }
  }
  if (!has_earlier_task) {
    for (const auto& [digest, nothing] : cache_.load(latest_key(offer.problem)).value_or(FileSet()))
      at_hand.merge(cache_.load(entry_key(digest)).value_or(FileSet()));
  }
  FileSet files;
  const auto obtain = [&](const std::string& digest) {
    if (digest.empty()) return Blob();
    if (!files.contains(digest)) {
      files[digest] = at_hand.contains(digest) ? spool.add(at_hand.at(digest))
                                               : link.fetch_file(offer.digest, digest, spool);
    }
    return files.at(digest);
  };
  read_servers_task(obtain(offer.digest).text(), languages_, obtain);
  return files;
}

Task TaskStore::read(const std::string& digest, const FileSet& files) const {
  const std::string text = files.at(digest).text();
  Task task = read_servers_task(text, languages_, [&](const std::string& file) {
    return file.empty() ? Blob() : files.at(file);
  });
  // A setting that this build passed over would change verdicts silently.
  if (write_task(task) != text) {
    throw InputError(task.judging().id,
                     "its server has another build of the judge; install the same on both");
  }
  return task;
}

void TaskStore::close_unused() {
  constexpr std::chrono::minutes kUnusedTime{1};  // A server restarts in less.
  const SteadyTime now = std::chrono::steady_clock::now();
  const std::lock_guard lock(mutex_);
  std::erase_if(held_, [&](const auto& each) { return now - each.second.used > kUnusedTime; });
}

std::vector<Task> TaskStore::held() const {
  const std::lock_guard lock(mutex_);
  std::vector<Task> tasks;
  tasks.reserve(held_.size());
  for (const auto& [digest, each] : held_) tasks.push_back(each.task);
  return tasks;
}

}  // namespace judge

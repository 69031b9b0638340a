#pragma once

#include "task/job.h"
#include "workers/messages.h"

namespace judge {

// What workers may fetch from a server, by digest: the tasks that it offers, and the jobs that are
// out, with their tasks.
class ServedFiles {
 public:
  // A text, and the files that it names.
  struct Bundle {
    std::string digest;
    std::string text;
    FileSet files;
  };

  struct ServedTask : Bundle {
    TaskOffer offer;
  };

  struct ServedJob : Bundle {
    Job job;
    std::shared_ptr<const ServedTask> task;
  };

  // These take a while, so they need not be called under a lock.
  static std::shared_ptr<const ServedTask> bundle(const Task& task);
  static std::shared_ptr<const ServedJob> bundle(Job job, std::shared_ptr<const ServedTask> task);

  void offer(std::vector<std::shared_ptr<const ServedTask>> tasks) { offered_ = std::move(tasks); }
  std::vector<TaskOffer> offers() const;
  std::shared_ptr<const ServedTask> offered(const std::string& digest) const;  // or none

  void add(std::uint64_t ticket, std::shared_ptr<const ServedJob> job);
  std::shared_ptr<const ServedJob> job(std::uint64_t ticket) const;  // or none
  void remove(std::uint64_t ticket) { jobs_.erase(ticket); }

  std::shared_ptr<const Bundle> holder_of(const talk::FileRequest& request) const;  // or none

 private:
  std::vector<std::shared_ptr<const ServedTask>> offered_;
  std::map<std::uint64_t, std::shared_ptr<const ServedJob>> jobs_;
};

// The reply to a request for something that the bundle holds.
std::string piece_of(const ServedFiles::Bundle& bundle, const talk::FileRequest& request,
                     std::size_t bytes);

}  // namespace judge

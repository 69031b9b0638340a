#include "jobs/local_dispatcher.h"

#include "base/interrupt.h"
#include "jobs/judge_job.h"

namespace judge {

LocalDispatcher::LocalDispatcher(Executor executor, int slots)
    : executor_(std::move(executor)), slots_(slots), pool_(slots) {
  executor_.jobs = std::max(1, executor_.jobs / slots);
}

void LocalDispatcher::send(Ticket ticket, Job job) {
  make_plan(job.task.judging(), job.selection);  // A bad selection is the sender's to hear of.
  const bool is_background = job.is_background;
  background_jobs_ += is_background ? 1 : 0;
  (is_background ? background_ : pool_).post([this, ticket, job = std::move(job)] {
    try {
      Report report = judge_or_blame(
          job, job.is_background ? executor_.through(background_gate_, 1) : executor_);
      background_jobs_ -= job.is_background ? 1 : 0;
      done_.add({.ticket = ticket, .report = std::move(report)});
    } catch (const Interrupted&) {
      close();
    }
  });
}

}  // namespace judge

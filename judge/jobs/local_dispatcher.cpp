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
  pool_.post([this, ticket, job = std::move(job)] {
    try {
      done_.add({.ticket = ticket, .report = judge_or_blame(job, executor_)});
    } catch (const Interrupted&) {
      close();
    }
  });
}

}  // namespace judge

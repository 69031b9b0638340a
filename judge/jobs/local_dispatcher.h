#pragma once

#include "base/thread_pool.h"
#include "engine/executor.h"
#include "jobs/deliveries.h"

namespace judge {

// Judges on this machine. The executor's jobs are shared out among the slots.
class LocalDispatcher : public Dispatcher {
 public:
  LocalDispatcher(Executor executor, int slots);

  int slots() const override { return slots_; }
  bool has_room(const Strings& /*languages*/) const override { return true; }
  bool has_background_room(const Strings& /*languages*/) const override {
    return background_jobs_ == 0;
  }
  void send(Ticket ticket, Job job) override;
  std::optional<Delivery> receive() override { return done_.take(); }
  void close() override { done_.close(); }

 private:
  Executor executor_;
  int slots_;
  Deliveries done_;
  std::atomic<int> background_jobs_ = 0;
  RunGate background_gate_{true};  // Through the other, a run that wants to be alone would wait.
  ThreadPool background_{1};
  ThreadPool pool_;  // These two are last, so that their threads end first.
};

}  // namespace judge

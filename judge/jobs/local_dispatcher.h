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
  void send(Ticket ticket, Job job) override;
  std::optional<Delivery> receive() override { return done_.take(); }
  void close() override { done_.close(); }

 private:
  Executor executor_;
  int slots_;
  Deliveries done_;
  ThreadPool pool_;  // last, so that its threads end first
};

}  // namespace judge

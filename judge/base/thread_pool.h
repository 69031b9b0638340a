#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <thread>
#include <vector>

namespace judge {

// Sleeps, and returns false as soon as the thread is asked to stop.
bool pause_for(std::chrono::milliseconds time, const std::stop_token& stop);

// Runs tasks, which must not throw, in the order given. Those still waiting at the end are dropped.
class ThreadPool {
 public:
  explicit ThreadPool(int threads);

  void post(std::function<void()> task);
  void stop() { threads_.clear(); }  // waits for the tasks that have begun

 private:
  std::function<void()> take(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any posted_;
  std::deque<std::function<void()>> tasks_;
  std::vector<std::jthread> threads_;
};

}  // namespace judge

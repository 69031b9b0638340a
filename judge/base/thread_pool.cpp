#include "base/thread_pool.h"

namespace judge {

bool pause_for(std::chrono::milliseconds time, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
  return !stop.stop_requested();
}

ThreadPool::ThreadPool(int threads) {
  for (int i = 0; i < threads; ++i) {
    threads_.emplace_back([this](const std::stop_token& stop) {
      while (const std::function<void()> task = take(stop)) task();
    });
  }
}

std::function<void()> ThreadPool::take(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  posted_.wait(lock, stop, [&] { return !tasks_.empty(); });
  if (stop.stop_requested()) return nullptr;
  std::function<void()> task = std::move(tasks_.front());
  tasks_.pop_front();
  return task;
}

void ThreadPool::post(std::function<void()> task) {
  const std::lock_guard lock(mutex_);
  tasks_.push_back(std::move(task));
  posted_.notify_one();
}

}  // namespace judge

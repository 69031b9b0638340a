#pragma once

#include <mutex>

#include "store/cache.h"

namespace judge {

// What the last regen of a problem got from each run: a hash of the result, by a hash of all that
// went into it. It lives in the cache, so losing it costs only time. Thread-safe.
class RegenMemo {
 public:
  RegenMemo(Cache& cache, const Path& test_folder, bool recalls);

  std::optional<std::string> recall(const std::string& run) const;
  void note(const std::string& run, const std::string& result);
  void save() const;  // only what was noted

 private:
  Cache& cache_;
  std::string key_;
  std::map<std::string, std::string> before_;
  std::mutex mutex_;
  std::string notes_;
};

}  // namespace judge

#pragma once

#include <cstdint>

#include "sandbox/wire.h"

namespace judge::supervisor {

// Hears of the mappings that resident size does not show (see kAllocationFilter).
class AllocationWatch {
 public:
  explicit AllocationWatch(const wire::Setup& setup);

  int fd() const { return listener_.get(); }  // readable while a program waits for answer()
  void answer();
  void reset();

  std::uint64_t shared_bytes() const { return shared_bytes_; }
  bool saw_refusal() const { return saw_refusal_; }

 private:
  Fd listener_;
  std::uint64_t shared_bytes_ = 0;
  bool saw_refusal_ = false;
};

}  // namespace judge::supervisor

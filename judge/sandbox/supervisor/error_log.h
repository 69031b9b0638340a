#pragma once

#include "sandbox/wire.h"

namespace judge::supervisor {

// Drains a program's standard error, and keeps its start and its end.
class ErrorLog {
 public:
  explicit ErrorLog(int pipe) : pipe_(pipe) {}

  // Never waits. Returns false if there was nothing.
  bool read_some();
  std::uint64_t bytes() const { return bytes_; }
  void finish(wire::Result& result);

 private:
  int pipe_;
  std::uint64_t bytes_ = 0;
  std::string start_;
  std::string end_;
};

}  // namespace judge::supervisor

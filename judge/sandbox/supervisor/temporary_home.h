#pragma once

#include "sandbox/supervisor/confinement.h"

namespace judge::supervisor {

// A home in the machine's temporary folder. On its own it confines nothing: it is --sandbox none.
class TemporaryHome : public Confinement {
 public:
  TemporaryHome(const std::string& preferred_parent, const std::string& attached);
  ~TemporaryHome() override;

  const std::string& home() const override { return home_; }
  void begin_run(std::uint64_t folder_bytes, int input) override;
  void end_run() override;

 private:
  std::string home_;
};

}  // namespace judge::supervisor

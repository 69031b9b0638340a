#pragma once

#include "contest/reloading.h"
#include "hosting/host.h"

namespace judge {

// A running contest, and what its teams do. Thread-safe. Here and in the jury's actions, the caller
// sees to it that the role is right; what the rules do not allow is thrown as a Refusal, and bad
// input as InputError.
class Contest final : public Host {
 public:
  Contest(Path folder, JudgingTools tools);

  Ledger& ledger() { return ledger_; }
  RecordKeeper& keeper() override { return ledger_; }
  Logins& logins() override { return logins_; }
  Receipts& receipts() override { return receipts_; }
  Reloader& reloader() { return reloader_; }
  Judges& judges() override { return judges_; }
  Trials& trials() override { return trials_; }

  Id submit(const Deed& deed, Upload upload, Instant arrival);
  Id clarify(const Deed& deed, Clarification message);
  Id ask_to_print(const Deed& deed, const std::string& name, const std::string& text);
  void start_window(const Deed& deed);
  void examine_for(const Viewer& viewer, Upload& upload, Instant arrival) const override;

 private:
  void keep_time(const std::stop_token& stop);

  Database database_;
  EditWatch watch_;
  Ledger ledger_;
  Logins logins_;
  Receipts receipts_;
  Trials trials_;
  Throttle asking_;
  Reloader reloader_;
  Judges judges_;
  std::jthread clock_;
};

}  // namespace judge

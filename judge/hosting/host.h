#pragma once

#include "hosting/accounts.h"
#include "hosting/judges.h"
#include "hosting/logins.h"
#include "hosting/receipts.h"

// What is done alike in a running contest and a running course. The caller sees to it that the role
// is right. What is not allowed is thrown as a Refusal, and bad input as InputError.
namespace judge {

// Thread-safe.
class Host {
 public:
  virtual RecordKeeper& keeper() = 0;
  virtual Logins& logins() = 0;
  virtual Receipts& receipts() = 0;
  virtual Judges& judges() = 0;
  virtual Trials& trials() = 0;

  // Completes an upload that the viewer may send at that time.
  virtual void examine_for(const Viewer& viewer, Upload& upload, Instant arrival) const = 0;

  Id start_trial(const Viewer& viewer, Trials::Order order);

 protected:
  ~Host() = default;

  // `store` writes the submission, within the sender's limits. It is then queued.
  Id take_submission(const Viewer& by, const std::function<Submission()>& store);

 private:
  Throttle submitting_{limits::kPostRate, "submissions"};
  Throttle trying_{limits::kPostRate, "runs"};
};

Id start_rejudge(Host& host, const Deed& deed, const SubmissionFilter& asked);
void close_rejudge(Host& host, const Deed& deed, Id rejudging, bool apply);
void set_worker_mode(Host& host, const Deed& deed, const std::string& name, WorkerMode mode);

LoginSlip add_account(Host& host, const Deed& deed, const std::string& username,
                      Account::Role role);
void remove_account(Host& host, const Deed& deed, Id id);
LoginSlip reset_password(Host& host, const Viewer& by, Id account);

}  // namespace judge

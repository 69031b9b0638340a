#include "hosting/host.h"

#include <fmt/format.h>

#include "hosting/passwords.h"
#include "hosting/refusal.h"
#include "hosting/rejudging.h"

namespace judge {

Id Host::take_submission(const Viewer& by, const std::function<Submission()>& store) {
  if (judges().queue().waiting(by.team) >= limits::kWaitingSubmissions) {
    throw Refusal(Refusal::Reason::kTooOften,
                  fmt::format("{} of your submissions are waiting; let them be judged first",
                              limits::kWaitingSubmissions),
                  std::chrono::seconds(10));
  }
  submitting_.spend(std::to_string(by.account));
  try {
    const Submission stored = store();
    judges().queue().push(ticket_for(stored));
    return stored.id;
  } catch (const SystemError&) {
    submitting_.refund(std::to_string(by.account));
    throw;
  }
}

Id Host::start_trial(const Viewer& viewer, Trials::Order order) {
  examine_for(viewer, order.upload, now());
  if (order.upload.language == kOutputLanguage) {
    throw InputError("this problem wants output files, so there is no program to run");
  }
  if (order.input.size() > limits::kTrialInputBytes) {
    throw TooLarge(fmt::format("the input is over the limit of {}; use a smaller one",
                               format_size(limits::kTrialInputBytes)));
  }
  trying_.spend(std::to_string(viewer.account));
  Ticket ticket{.kind = Ticket::Kind::kTrial,
                .team = viewer.team,
                .problem = order.upload.problem,
                .language = order.upload.language};
  ticket.subject = trials().add(viewer.account, std::move(order));
  judges().queue().push(ticket);
  return ticket.subject;
}

Id start_rejudge(Host& host, const Deed& deed, const SubmissionFilter& asked) {
  std::vector<Ticket> jobs;
  const Id id = host.keeper().write_shared(deed, [&](const SharedRecords& records,
                                                     SharedBatch& batch) {
    records.require_changeable();
    jobs = open_rejudging({records, host.keeper().history()}, asked, batch);
    batch.made = jobs.front().rejudging;
    batch.log = {"rejudge", {{"rejudging_id", std::to_string(batch.made)}, {"total", jobs.size()}}};
  });
  for (const Ticket& job : jobs) host.judges().queue().push(job);
  return id;
}

void close_rejudge(Host& host, const Deed& deed, Id rejudging, bool apply) {
  host.keeper().write_shared(deed, [&](const SharedRecords& records, SharedBatch& batch) {
    (apply ? apply_rejudging : cancel_rejudging)({records, host.keeper().history()}, rejudging,
                                                 batch);
    batch.log = {apply ? "apply_rejudge" : "cancel_rejudge",
                 {{"rejudging_id", std::to_string(rejudging)}}};
  });
  if (apply) host.judges().queue_unjudged();  // The machine may have failed in the preview.
}

void set_worker_mode(Host& host, const Deed& deed, const std::string& name, WorkerMode mode) {
  Judges& judges = host.judges();
  if (judges.tools().fleet == nullptr)
    conflict("this server has no workers, and does all the judging itself");
  const bool is_present = std::ranges::any_of(
      judges.survey().machines, [&](const auto& each) { return each.status.name == name; });
  host.keeper().write_shared(deed, [&](const SharedRecords& records, SharedBatch& batch) {
    if (!is_present && !records.worker_modes.contains(name) &&
        !host.keeper().history().judged_by_workers().contains(name))
      not_found("worker");
    if (records.worker_mode(name) == mode) return;
    batch.worker_modes[name] = mode;
    batch.log = {"worker",
                 {{"worker", valid_utf8(name)},
                  {"mode", worker_mode_names().at(static_cast<std::size_t>(mode))}}};
  });
  judges.follow_worker_modes();
}

LoginSlip add_account(Host& host, const Deed& deed, const std::string& username,
                      Account::Role role) {
  LoginSlip slip{.password = new_password()};
  const std::string hash = hash_password(slip.password);
  host.keeper().write_shared(deed, [&](const SharedRecords& records, SharedBatch& batch) {
    slip.account = add_account(records, username, role, hash, batch);
    batch.made = slip.account.id;
    batch.log = {"add_account", {{"username", username}, {"type", role_name(role)}}};
  });
  return slip;
}

void remove_account(Host& host, const Deed& deed, Id id) {
  host.keeper().write_shared(deed, [&](const SharedRecords& records, SharedBatch& batch) {
    const Account account = remove_account(records, id, deed.by, batch);
    batch.log = {"remove_account", {{"username", account.username}}};
  });
  host.logins().note_ending();
}

LoginSlip reset_password(Host& host, const Viewer& by, Id account) {
  LoginSlip slip;
  host.keeper().write_shared({by}, [&](const SharedRecords& records, SharedBatch& batch) {
    const Account* found = find_id(records.accounts, account);
    if (found == nullptr || found->is_removed) not_found("account");
    slip.account = *found;
    batch.log = {"reset_password", {{"username", slip.account.username}}};
  });
  slip.password = host.logins().reset_password(account);
  return slip;
}

}  // namespace judge

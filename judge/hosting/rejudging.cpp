#include "hosting/rejudging.h"

#include <fmt/format.h>

#include "hosting/refusal.h"

namespace judge {
namespace {

Rejudging require_undecided(const SharedRecords& records, Id id) {
  const Rejudging* rejudging = find_id(records.rejudgings, id);
  if (rejudging == nullptr) not_found("rejudge");
  if (rejudging->status != Rejudging::Status::kOpen) {
    conflict("this rejudge has already been applied or cancelled");
  }
  return *rejudging;
}

void require_known(const Books& books, const SubmissionFilter& asked) {
  const auto require = [](bool is_known, const char* name) {
    if (!is_known) throw InputError(fmt::format("'{}' names nothing here", name));
  };
  if (asked.submission == 0 && asked.team == 0 &&
      (asked.problem + asked.language + asked.verdict + asked.worker).empty()) {
    throw InputError(
        "give a submission_id, or any of problem_id, team_id, language_id, verdict and worker");
  }
  const ProblemSet& offered = books.records.offered();
  require(asked.submission == 0 || books.history.submission(asked.submission), "submission_id");
  require(asked.team == 0 || books.records.find_team(asked.team) != nullptr, "team_id");
  require(asked.problem.empty() || offered.find_problem(asked.problem) != nullptr, "problem_id");
  require(asked.language.empty() || offered.find_language(asked.language) != nullptr ||
              !books.history.submissions({.language = asked.language}, {.limit = 1}).empty(),
          "language_id");
}

// A submission is in one open rejudge at most.
void make_way(const Books& books, const ById<Id>& submissions, SharedBatch& batch) {
  for (const auto& [id, other] : books.records.rejudgings) {
    if (other.status != Rejudging::Status::kOpen) continue;
    for (const auto& [each, replaced] : books.history.replaced_in(id)) {
      if (!submissions.contains(each)) continue;
      if (!is_outdated(books, other))
        conflict(
            fmt::format("submission {} is in rejudge {}; apply or cancel that first", each, id));
      cancel_rejudging(books, id, batch);
      break;
    }
  }
}

// Returns the judgement that it had, if any.
Id make_current(const Submission& present, Judgement next, SharedBatch& batch) {
  if (present.judgement) batch.judged.emplace_back(present).judgement->is_current = false;
  next.is_current = true;
  batch.judged.emplace_back(present).judgement = std::move(next);
  return present.judgement ? present.judgement->id : 0;
}

Result ruled_result(const Ruling& ruling, const Result& before, const OfferedProblem* problem) {
  const double most = problem != nullptr ? problem->max_score : before.max_score;
  const bool is_accepted = ruling.verdict == Verdict::kAC;
  const double score = ruling.score.value_or(is_accepted ? std::max(most, 0.0) : 0);
  if (score < 0 || (most > 0 && score > most))
    throw InputError(fmt::format("the score must be from 0 to {}", most));
  if (ruling.verdict == Verdict::kCE && score > 0) throw InputError("CE earns no points");
  Result result{ruling.verdict, score, most};
  // Where its points stay as they were, they still add up with those of other tries.
  if (rounded(score) == rounded(before.score)) result.subtask_scores = before.subtask_scores;
  return result;
}

}  // namespace

std::vector<Ticket> open_rejudging(const Books& books, SubmissionFilter asked, SharedBatch& batch) {
  if (asked.submission != 0) asked = {.submission = asked.submission};
  require_known(books, asked);
  Rejudging rejudging{next_id(books.records.rejudgings), now(), asked};
  ById<Id>& replaced = batch.replaced[rejudging.id];
  std::vector<Ticket> jobs;
  books.history.visit_submissions(asked, false, [&](const Submission& each) {
    if (!books.records.may_count(each.team)) return;
    if (asked.submission == 0 && books.records.offered().find_problem(each.problem) == nullptr)
      return;
    if (asked.submission == 0 && each.judgement && each.judgement->overridden_by != 0) {
      ++rejudging.spared;
      return;
    }
    replaced[each.id] = each.judgement ? each.judgement->id : 0;
    jobs.push_back(ticket_for(each, rejudging.id));
  });
  if (jobs.empty()) {
    conflict(rejudging.spared == 0
                 ? "there are no such submissions to rejudge"
                 : "their verdicts were all set by hand; rejudge each one to undo that");
  }
  rejudging.total = std::ssize(jobs);
  make_way(books, replaced, batch);
  batch.rejudgings.push_back(rejudging);
  return jobs;
}

bool is_outdated(const Books& books, const Rejudging& rejudging) {
  return rejudging.status == Rejudging::Status::kOpen &&
         std::ranges::any_of(books.history.judgements_in(rejudging.id),
                             [&](const auto& each) { return books.records.is_outdated(each); });
}

std::vector<Ticket> jobs_left(const Books& books, const Rejudging& rejudging) {
  if (rejudging.status != Rejudging::Status::kOpen) return {};
  ById<Id> left = books.history.replaced_in(rejudging.id);
  for (const Submission& done : books.history.judgements_in(rejudging.id)) left.erase(done.id);
  std::vector<Ticket> jobs;
  if (left.empty()) return jobs;
  SubmissionFilter wide = rejudging.asked;
  wide.verdict.clear();  // A failure of the machine may have been mended since.
  wide.worker.clear();
  books.history.visit_submissions(wide, false, [&](const Submission& each) {
    if (left.contains(each.id)) jobs.push_back(ticket_for(each, rejudging.id));
  });
  return jobs;
}

void apply_rejudging(const Books& books, Id id, SharedBatch& batch) {
  Rejudging rejudging = require_undecided(books.records, id);
  if (is_outdated(books, rejudging))
    conflict("the problem has changed since this preview was made; rejudge again");
  if (!jobs_left(books, rejudging).empty()) conflict("this rejudge is still running; wait for it");
  for (const Submission& fresh : books.history.judgements_in(id)) {
    batch.replaced[id][fresh.id] =
        make_current(books.history.submission(fresh.id).value(), fresh.judgement.value(), batch);
  }
  rejudging.status = Rejudging::Status::kApplied;
  batch.rejudgings.push_back(std::move(rejudging));
}

void cancel_rejudging(const Books& books, Id id, SharedBatch& batch) {
  batch.rejudgings.emplace_back(require_undecided(books.records, id)).status =
      Rejudging::Status::kCancelled;
}

Judgement override_verdict(const Books& books, Id submission, const Ruling& ruling, Id account,
                           SharedBatch& batch) {
  const std::optional<Submission> present = books.history.submission(submission);
  if (!present) not_found("submission");
  if (!present->judgement) conflict("this submission has not been judged yet; wait for it");
  make_way(books, {{submission, 0}}, batch);
  const Judgement& before = *present->judgement;
  Judgement machines;  // which an earlier override has in its report alone
  machines.summarize(books.history.report(before.id));
  const Instant time = now();
  Judgement judgement{
      .id = books.history.last_ids().judgement + 1,
      .started = time,
      .ended = time,
      .result = ruled_result(ruling, machines.result,
                             books.records.offered().find_problem(present->problem)),
      .samples = before.samples,
      .task = before.task,
      .worker = before.worker,
      .overridden_by = account,
      .reason = ruling.reason};
  make_current(*present, judgement, batch);
  batch.reports[judgement.id] = books.history.stored_report(before.id);
  return judgement;
}

OutdatedSubmissions find_outdated(const Books& books) {
  OutdatedSubmissions found;
  books.history.visit_submissions({}, false, [&](const Submission& each) {
    if (books.records.may_count(each.team) && books.records.is_outdated(each))
      found[each.problem].push_back(each.id);
  });
  return found;
}

}  // namespace judge

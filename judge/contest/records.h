#pragma once

#include "contest/edits.h"
#include "contest/terms.h"
#include "hosting/records.h"

// What a contest adds to the shared records.
namespace judge {

struct PrintRequest {
  Id id = 0;
  Id team = 0;
  Instant time;
  std::string name;
  Id lines = 0;
  Id printed_by = 0;
  std::string text;
};

struct BalloonDelivery {
  Id team = 0;
  std::string problem;
  Id account = 0;  // none to take it back
};

struct Batch : SharedBatch {
  std::optional<Setup> setup;
  std::optional<Timeline> timeline;
  std::optional<Upsolving> upsolving;

  // These stay on disk alone.
  std::optional<Snapshot> snapshot;
  std::optional<PrintRequest> print;
  std::optional<BalloonDelivery> balloon;

  bool changes_terms() const { return setup || timeline || upsolving; }
  bool changes_records() const { return changes_terms() || changes_shared_records(); }
};

class Records final : public SharedRecords {
 public:
  Setup setup;
  Timeline timeline;
  Upsolving upsolving;
  ById<std::string> divisions_in_use;  // those that some team has
  ById<std::string> organizations_in_use;
  std::size_t edition = 0;  // grows with the setup, when all scores must be worked out again

  void apply(const Batch& batch);

  // Puts in the batch the setup, and those of its settings that were edited since the last one.
  void adopt(Setup fresh, Instant time, Batch& batch) const;

  const Settings& settings() const { return setup.settings; }
  Terms terms(Instant time) const { return {settings_, timeline, upsolving, timeline.phase(time)}; }
  Span longest_extra_time() const;

  const ProblemSet& offered() const override { return setup; }
  bool stops_at_first_failure() const override { return settings().rules == Rules::kIcpc; }
  Reruns reruns() const override {
    return terms(now()).opened().shows_hints ? Reruns::kWithVerdict : Reruns::kNone;
  }
  void require_changeable() const override;
  bool is_final(const Submission& submission) const override;

 private:
  std::shared_ptr<const Settings> settings_;  // for terms, which outlive the setup and its files
};

}  // namespace judge

#pragma once

#include <optional>

#include "base/clock.h"

namespace judge {

struct Schedule {
  std::optional<Instant> start;  // absent until the jury starts the contest
  Span duration = std::chrono::hours(2);
  Span freeze{};  // before the end

  bool operator==(const Schedule&) const = default;
};

// The moments that have come so far.
struct Phase {
  std::optional<Instant> started;
  std::optional<Instant> frozen;
  std::optional<Instant> ended;
  std::optional<Instant> thawed;
  std::optional<Instant> finalized;

  bool operator==(const Phase&) const = default;
  bool is_running() const { return started && !ended; }
  bool hides(Instant arrival) const { return frozen && !thawed && arrival >= *frozen; }
};

// The contest's clock. What it cannot do at the time given is a Refusal.
struct Timeline {
  Schedule schedule;
  Schedule written;  // what contest.yaml said when it was last read
  std::optional<Instant> thaw_time;
  std::optional<Instant> finalized;

  bool operator==(const Timeline&) const = default;

  Phase phase(Instant time) const;
  bool covers(Instant time) const { return phase(time).is_running(); }
  Span elapsed(Instant time) const { return time - schedule.start.value_or(time); }

  // Takes each value that was edited in the file, and keeps the jury's for the others. Once the
  // results are final, it takes none.
  void adopt(const Schedule& in_file, Instant time);

  void set_start(std::optional<Instant> start, Instant time);
  void extend(Span extra, Instant time);
  void end(Instant time);
  void thaw(Instant when, Instant time);
  void finalize(Instant time);

 private:
  void move_end(Instant end, Instant time);
};

}  // namespace judge

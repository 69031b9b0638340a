#include "contest/timeline.h"

#include "base/limits.h"
#include "contest/refusal.h"

namespace judge {

Phase Timeline::phase(Instant time) const {
  if (!schedule.start) return {};
  const auto passed = [&](std::optional<Instant> moment) {
    return moment && *moment <= time ? moment : std::nullopt;
  };
  const Instant end = *schedule.start + schedule.duration;
  const bool freezes = schedule.freeze > Span();
  return {.started = passed(schedule.start),
          .frozen = freezes ? passed(end - schedule.freeze) : std::nullopt,
          .ended = passed(end),
          .thawed = freezes ? passed(thaw_time) : std::nullopt,
          .finalized = passed(finalized)};
}

void Timeline::adopt(const Schedule& in_file, Instant time) {
  if (finalized) return;
  const Phase before = phase(time);
  if (in_file.start != written.start) schedule.start = in_file.start;
  if (in_file.duration != written.duration) schedule.duration = in_file.duration;
  if (in_file.freeze != written.freeze) {
    schedule.freeze = in_file.freeze;
  } else if (before.hides(time) && phase(*before.frozen).started) {
    schedule.freeze = *schedule.start + schedule.duration - *before.frozen;  // as in move_end()
  }
  schedule.freeze = std::clamp(schedule.freeze, Span(), schedule.duration);
  written = in_file;
  if (thaw_time && !phase(*thaw_time).ended) thaw_time.reset();
}

void Timeline::set_start(std::optional<Instant> start, Instant time) {
  if (phase(time).started) conflict("the contest has already started");
  schedule.start = start;
  thaw_time.reset();
}

// A freeze that has begun keeps its moment, or what it hides would come out.
void Timeline::move_end(Instant end, Instant time) {
  if (const std::optional<Instant> frozen = phase(time).frozen) schedule.freeze = end - *frozen;
  schedule.duration = end - *schedule.start;
  thaw_time.reset();
}

void Timeline::extend(Span extra, Instant time) {
  if (phase(time).thawed || finalized) {
    conflict("the results are published, so the contest cannot be extended");
  }
  if (schedule.duration + extra > limits::kContestDuration) {
    throw InputError("the contest would last longer than the limit of 366 days");
  }
  if (schedule.start) {
    const Instant end = *schedule.start + schedule.duration + extra;
    move_end(end, time);
    // An early end called the freeze off.
    if (schedule.freeze == Span())
      schedule.freeze = std::clamp(end - time, Span(), std::min(written.freeze, schedule.duration));
  } else {
    schedule.duration += extra;
  }
}

void Timeline::end(Instant time) {
  const Phase so_far = phase(time);
  if (!so_far.is_running()) conflict("the contest is not running");
  move_end(time, time);
  if (!so_far.frozen) schedule.freeze = {};
}

void Timeline::thaw(Instant when, Instant time) {
  if (!phase(when).ended) conflict("the results can be thawed only after the end");
  if (!phase(when).frozen || phase(time).thawed) conflict("the results are not frozen");
  thaw_time = std::max(when, time);
}

void Timeline::finalize(Instant time) {
  const Phase so_far = phase(time);
  if (!so_far.ended) conflict("the results can be made final only after the end");
  if (finalized) conflict("the results are already final");
  if (!so_far.thawed) thaw_time = time;
  finalized = time;
}

}  // namespace judge

#include "author/deadline.h"

namespace judge {

RunRequest DeadlineRunner::shortened(RunRequest request) const {
  const auto left = std::chrono::ceil<std::chrono::microseconds>(deadline_ - Clock::now());
  if (left.count() <= 0) throw OutOfTime();
  request.limits.wall_time = std::min(request.limits.wall_time, left);
  return request;
}

void DeadlineRunner::require_time(const RunResult& run) const {
  if (run.stop == Stop::kWallTime && Clock::now() >= deadline_) throw OutOfTime();
}

RunResult DeadlineRunner::run(const RunRequest& request) {
  RunResult result = runner_.run(shortened(request));
  require_time(result);
  return result;
}

Conversation DeadlineRunner::converse(
    const RunRequest& program, const RunRequest& interactor,
    const std::function<bool(const RunResult&)>& lets_program_finish) {
  Conversation talk =
      runner_.converse(shortened(program), shortened(interactor), lets_program_finish);
  require_time(talk.program);
  require_time(talk.interactor);
  return talk;
}

}  // namespace judge

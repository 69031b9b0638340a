#include "report/progress_line.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>

#include "base/text.h"
#include "report/style.h"

namespace judge {

ProgressLine::ProgressLine() : is_shown_(is_terminal(STDERR_FILENO)) {}

Progress ProgressLine::listener() {
  return [this](const ProgressEvent& event) {
    if (is_shown_) update(event);
  };
}

void ProgressLine::update(const ProgressEvent& event) {
  constexpr std::size_t kBarColumns = 24;
  const std::lock_guard lock(mutex_);
  if (const auto* compiling = std::get_if<Compiling>(&event)) {
    return draw("Compiling " + excerpt(compiling->what, 200));
  }
  if (const auto* working = std::get_if<Working>(&event)) return draw(working->text);
  std::string latest;
  if (const auto* running = std::get_if<Running>(&event)) {
    total_ = running->total;
    done_ = failed_ = 0;
    began_ = std::chrono::steady_clock::now();
  } else {
    const auto& finished = std::get<Finished>(event);
    ++done_;
    failed_ += is_failure(finished.verdict) ? 1 : 0;
    latest = excerpt(finished.test);
  }
  const std::string bar(kBarColumns * done_ / std::max<std::size_t>(total_, 1), '#');
  draw(fmt::format("[{:.<{}}] {}/{}{}{}  {}", bar, kBarColumns, done_, total_,
                   failed_ > 0 ? fmt::format(", {} failed", failed_) : "", time_left(), latest));
}

std::string ProgressLine::time_left() const {
  const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - began_;
  if (done_ == 0 || done_ >= total_ || spent.count() < 1) return "";
  const double seconds =
      spent.count() * static_cast<double>(total_ - done_) / static_cast<double>(done_);
  return seconds < 90 ? fmt::format(", about {:.0f} s left", seconds + 0.5)
                      : fmt::format(", about {:.0f} min left", seconds / 60);
}

void ProgressLine::draw(const std::string& text) const {
  // Wrapping is off while it is written, so that a long line can still be wiped.
  if (is_shown_) std::fputs(fmt::format("\r\x1b[K\x1b[?7l{}\x1b[?7h", text).c_str(), stderr);
}

}  // namespace judge

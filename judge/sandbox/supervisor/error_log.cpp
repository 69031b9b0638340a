#include "sandbox/supervisor/error_log.h"

#include <unistd.h>

#include <algorithm>

#include "base/limits.h"

namespace judge::supervisor {

bool ErrorLog::read_some() {
  constexpr std::size_t kEndBytes = 4 * kKiB;
  static char buffer[64 * kKiB];
  const ssize_t count = read(pipe_, buffer, sizeof buffer);
  if (count <= 0) return false;
  bytes_ += count;
  std::string_view text(buffer, count);
  const std::size_t kept = std::min(text.size(), limits::kLogBytes - start_.size());
  start_ += text.substr(0, kept);
  text.remove_prefix(std::max(kept, text.size() - std::min(text.size(), kEndBytes)));
  end_ += text;
  end_.erase(0, end_.size() - std::min(end_.size(), kEndBytes));
  return true;
}

void ErrorLog::finish(wire::Result& result) {
  while (read_some()) {
  }
  result.errors = std::move(start_);
  result.errors_end = std::move(end_);
}

}  // namespace judge::supervisor

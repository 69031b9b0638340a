#include "compare/window.h"

#include <algorithm>
#include <cstring>

namespace judge {

Window::Window(const Blob& blob, std::size_t read_bytes)
    : blob_(blob),
      read_bytes_(read_bytes),
      buffer_(std::min<std::uint64_t>(blob.size(), read_bytes + kLookahead + 1), '\0') {}

void Window::refill(std::size_t wanted) {
  if (next_read_ == blob_.size()) return;
  std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
  end_ -= std::exchange(begin_, 0);
  while (end_ < wanted && next_read_ < blob_.size()) {
    const std::size_t count = blob_.read(next_read_, buffer_.data() + end_, read_bytes_);
    end_ += count;
    next_read_ += count;
  }
}

}  // namespace judge

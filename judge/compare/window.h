#pragma once

#include <string>
#include <string_view>

#include "base/blob.h"

namespace judge {

// Reads a blob from front to back through a buffer of fixed size.
class Window {
 public:
  // peek() can look this far ahead, so it is also the longest token that is read as a number.
  static constexpr std::size_t kLookahead = 4096;

  Window(const Blob& blob, std::size_t read_bytes);

  // At least `wanted` bytes, unless the end comes first.
  std::string_view peek(std::size_t wanted = 1) {
    if (end_ - begin_ < wanted) refill(wanted);
    return {buffer_.data() + begin_, end_ - begin_};
  }
  void skip(std::size_t count) { begin_ += count; }
  bool at_end() { return peek().empty(); }
  std::uint64_t position() const { return next_read_ - (end_ - begin_); }

  template <typename Predicate>
  void skip_while(Predicate matches) {
    for (std::string_view bytes = peek(); !bytes.empty(); bytes = peek()) {
      std::size_t count = 0;
      while (count < bytes.size() && matches(bytes[count])) ++count;
      skip(count);
      if (count < bytes.size()) return;
    }
  }

 private:
  void refill(std::size_t wanted);

  const Blob& blob_;
  std::size_t read_bytes_;
  std::string buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::uint64_t next_read_ = 0;
};

}  // namespace judge

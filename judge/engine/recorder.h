#pragma once

#include <deque>
#include <set>

#include "model/report.h"
#include "sandbox/runner.h"

namespace judge {

// Writes down a test's conversation as a transcript. Of a long one it keeps the start and the end.
class Recorder {
 public:
  struct Bounds {
    std::size_t first_lines = 0;  // their order does not depend on timing, if there is one copy
    std::size_t last_lines = 0;
    std::size_t line_bytes = 0;
  };

  explicit Recorder(const Bounds& bounds) : bounds_(bounds) {}

  Listener begin_pass(std::size_t copies);
  Duration delay() const;  // what keeping the order may add to a run's time on the clock
  Preview transcript() const;

 private:
  struct Line {
    char mark = 0;  // none between passes
    std::size_t copy = 0;
    std::string text;
    std::uint64_t bytes_left_out = 0;
  };

  void hear(std::size_t copy, char mark, std::string_view bytes);
  void add(Line line);
  Line& latest() { return last_.empty() ? first_.back() : last_.back(); }

  Bounds bounds_;
  std::vector<Line> first_;
  std::deque<Line> last_;
  std::uint64_t lines_left_out_ = 0;
  bool names_copies_ = false;
  bool has_begun_ = false;
  std::set<std::pair<std::size_t, char>> in_mid_line_;
};

}  // namespace judge

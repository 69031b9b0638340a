#include "engine/recorder.h"

#include "model/transcript.h"

namespace judge {

Listener Recorder::begin_pass(std::size_t copies) {
  if (std::exchange(has_begun_, true)) add({.text = "---"});
  names_copies_ = copies > 1;
  in_mid_line_.clear();
  return {bounds_.first_lines - first_.size(),
          [this](std::size_t copy, bool is_from_program, std::string_view bytes) {
            hear(copy, is_from_program ? '>' : '<', bytes);
          }};
}

Duration Recorder::delay() const {
  constexpr std::chrono::milliseconds kEachLine(10);
  return kEachLine * bounds_.first_lines;
}

// A line that another party breaks into, such as a prompt, ends there. What is left of it is a line
// of its own, unless that is blank.
void Recorder::hear(std::size_t copy, char mark, std::string_view bytes) {
  const std::pair speaker(copy, mark);
  while (!bytes.empty()) {
    const std::size_t end = std::min(bytes.find('\n'), bytes.size());
    const std::string_view piece = bytes.substr(0, end);
    const bool was_begun = in_mid_line_.contains(speaker);
    const bool goes_on = was_begun && latest().mark == mark && latest().copy == copy;
    if (goes_on || !was_begun || !trim(piece).empty()) {
      if (!goes_on) add({mark, copy});
      Line& line = latest();
      const std::string_view kept = piece.substr(0, bounds_.line_bytes - line.text.size());
      line.text += kept;
      line.bytes_left_out += piece.size() - kept.size();
    }
    if (end == bytes.size()) {
      in_mid_line_.insert(speaker);
      return;
    }
    in_mid_line_.erase(speaker);
    bytes.remove_prefix(end + 1);
  }
}

void Recorder::add(Line line) {
  if (first_.size() < bounds_.first_lines) return first_.push_back(std::move(line));
  last_.push_back(std::move(line));
  if (last_.size() <= bounds_.last_lines) return;
  last_.pop_front();
  ++lines_left_out_;
}

Preview Recorder::transcript() const {
  Preview whole{.is_cut = lines_left_out_ > 0};
  std::optional<std::size_t> copy;
  const auto write = [&](const Line& line) {
    if (names_copies_ && std::exchange(copy, line.copy) != line.copy)
      whole.text += note_line(TranscriptNote::kCopy, line.copy);
    if (line.mark != 0) whole.text += line.mark;
    whole.text.append(line.text, 0, line.text.find_last_not_of('\r') + 1) += '\n';
    if (line.bytes_left_out == 0) return;
    whole.text += note_line(TranscriptNote::kBytesLeftOut, line.bytes_left_out);
    whole.is_cut = true;
  };
  std::ranges::for_each(first_, write);
  if (lines_left_out_ > 0) {
    whole.text += note_line(TranscriptNote::kLinesLeftOut, lines_left_out_);
    copy.reset();
  }
  std::ranges::for_each(last_, write);
  return whole;
}

}  // namespace judge

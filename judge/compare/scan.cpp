#include "compare/scan.h"

#include <cstring>

#include "compare/numbers.h"
#include "compare/squeezed.h"
#include "compare/window.h"

namespace judge {
namespace {

constexpr auto kIsSpace = [](char c) { return is_space(c); };
constexpr auto kIsBlank = [](char c) { return is_space(c) && c != '\n'; };

// Where the spacing differs more often than this, squeezing is quicker than stopping at each place.
constexpr std::size_t kLongStretch = kKiB;

const Comparison kByLines{.mode = CompareMode::kLines};

std::size_t common_length(std::string_view left, std::string_view right, bool ignore_case) {
  const std::size_t size = std::min(left.size(), right.size());
  std::size_t same = 0;
  const auto pass_pieces_of = [&](std::size_t piece) {
    while (same + piece <= size && std::memcmp(&left[same], &right[same], piece) == 0)
      same += piece;
  };
  pass_pieces_of(256);
  pass_pieces_of(8);
  while (same < size && (left[same] == right[same] ||
                         (ignore_case && to_lower(left[same]) == to_lower(right[same])))) {
    ++same;
  }
  return same;
}

std::size_t length_through_last(std::string_view text, char separator) {
  const auto* last = static_cast<const char*>(memrchr(text.data(), separator, text.size()));
  return last == nullptr ? 0 : last - text.data() + 1;
}

// The token at the front, or its first kLookahead + 1 bytes if it is longer.
std::string_view peek_token(Window& window) {
  for (std::size_t length = 0;;) {
    const std::string_view bytes = window.peek(length + 1);
    if (bytes.size() == length) return bytes;
    const std::size_t reach = std::min(bytes.size(), Window::kLookahead + 1);
    while (length < reach && !is_space(bytes[length])) ++length;
    if (length < bytes.size() || length > Window::kLookahead) return bytes.substr(0, length);
  }
}

bool is_past_token(Window& window) {
  return window.at_end() || is_space(window.peek()[0]);
}

class Scanner {
 public:
  Scanner(const Blob& output, const Blob& answer, const Comparison& rules, std::size_t read_bytes,
          const BlockRoutines& routines)
      : output_(output, read_bytes),
        answer_(answer, read_bytes),
        rules_(rules),
        routines_(routines) {}

  std::optional<Mismatch> exact() {
    skip_common();
    return unless_both_ended();
  }

  // Past their common bytes, two lines agree only if the rest of each is blank.
  std::optional<Mismatch> lines() {
    for (;;) {
      const std::uint64_t stretch = skip_common();
      const Mismatch start = here();
      output_.skip_while(kIsBlank);
      answer_.skip_while(kIsBlank);
      const bool output_done = output_.at_end() || output_.peek()[0] == '\n';
      const bool answer_done = answer_.at_end() || answer_.peek()[0] == '\n';
      if (!output_done || !answer_done) return start;
      if (output_.at_end() || answer_.at_end()) {
        skip_spaces();
        return unless_both_ended();
      }
      if (stretch < kLongStretch) skip_alike('\n');
    }
  }

  std::optional<Mismatch> tokens() {
    for (;;) {
      const std::size_t stretch = skip_common_tokens();
      const Mismatch before_spaces = here();
      skip_spaces();
      if (!needed_tolerance_ && here() != before_spaces) {
        if (stretch < kLongStretch) skip_alike(' ');
        continue;
      }
      if (output_.at_end() || answer_.at_end()) return unless_both_ended();
      const Mismatch start = here();
      if (!take_matching_token()) return start;
    }
  }

 private:
  Mismatch here() const { return {output_.position(), answer_.position()}; }

  std::optional<Mismatch> unless_both_ended() {
    return output_.at_end() && answer_.at_end() ? std::nullopt : std::optional(here());
  }

  void skip_both(std::size_t count) {
    output_.skip(count);
    answer_.skip(count);
  }

  void skip_spaces() {
    output_.skip_while(kIsSpace);
    answer_.skip_while(kIsSpace);
  }

  std::uint64_t skip_common() {
    const std::uint64_t start = output_.position();
    while (const std::size_t same =
               common_length(output_.peek(), answer_.peek(), rules_.ignore_case)) {
      skip_both(same);
    }
    return output_.position() - start;
  }

  bool has_space(const char* block) const {
    Mask spaces = 0;
    Mask line_feeds = 0;
    routines_.classify(block, {&spaces, 1}, {&line_feeds, 1});
    return spaces != 0;
  }

  // The fast path: equal bytes are equal tokens, up to the last place where both have a space.
  std::size_t skip_common_tokens() {
    const std::string_view got = output_.peek();
    const std::string_view expected = answer_.peek();
    std::size_t same = common_length(got, expected, rules_.ignore_case);
    const bool ends_token = same < std::min(got.size(), expected.size()) && is_space(got[same]) &&
                            is_space(expected[same]);
    if (!ends_token) {
      while (same >= kBlockBytes && !has_space(&got[same - kBlockBytes])) same -= kBlockBytes;
      while (same > 0 && !is_space(got[same - 1])) --same;
    }
    skip_both(same);
    return same;
  }

  // Most often the output merely has blanks at its lines' ends, so the answer needs no squeezing.
  // Returns false if this passes no line.
  bool skip_trimmed_lines() {
    const Squeezed got(output_.peek().substr(0, reach_), kByLines, routines_);
    const std::size_t same = common_length(got.text(), answer_.peek(), false);
    const bool ends_buffer = same == answer_.peek().size();
    only_line_ends_differ_ = ends_buffer || std::ranges::all_of(got.text().substr(same), kIsBlank);
    const std::size_t whole = length_through_last(got.text().substr(0, same), '\n');
    if (whole == 0) return false;
    const std::size_t of_output = got.original_size(whole);
    output_.skip(of_output);
    answer_.skip(whole);
    reach_ = 2 * (std::max(of_output, same) + kBlockBytes);
    return true;
  }

  // Where the spacing differs, passes the whole tokens or lines that agree without it. It looks
  // twice as far as they last agreed, so that little work is lost where that is not far.
  void skip_alike(char separator) {
    if (only_line_ends_differ_ && skip_trimmed_lines()) return;
    const Squeezed got(output_.peek().substr(0, reach_), rules_, routines_);
    const Squeezed expected(answer_.peek().substr(0, reach_), rules_, routines_);
    const std::size_t same = common_length(got.text(), expected.text(), false);
    const std::size_t whole = length_through_last(got.text().substr(0, same), separator);
    const std::size_t of_output = got.original_size(whole);
    const std::size_t of_answer = expected.original_size(whole);
    output_.skip(of_output);
    answer_.skip(of_answer);
    reach_ = 2 * (std::max({of_output, of_answer, same}) + kBlockBytes);
  }

  bool take_matching_token() {
    const std::string_view got = peek_token(output_);
    const std::string_view expected = peek_token(answer_);
    const bool is_whole = std::max(got.size(), expected.size()) <= Window::kLookahead;
    const bool is_same = got.size() == expected.size() &&
                         common_length(got, expected, rules_.ignore_case) == got.size();
    needed_tolerance_ =
        !is_same && is_whole && rules_.has_tolerance() && within_tolerance(got, expected, rules_);
    output_.skip(got.size());
    answer_.skip(expected.size());
    return is_same ? is_whole || take_rest_of_token() : needed_tolerance_;
  }

  bool take_rest_of_token() {
    for (;;) {
      const std::string_view got = output_.peek();
      const std::size_t same = common_length(got, answer_.peek(), rules_.ignore_case);
      std::size_t length = 0;
      while (length + kBlockBytes <= same && !has_space(&got[length])) length += kBlockBytes;
      while (length < same && !is_space(got[length])) ++length;
      skip_both(length);
      if (is_past_token(output_) && is_past_token(answer_)) return true;
      if (length == 0) return false;
    }
  }

  Window output_;
  Window answer_;
  const Comparison& rules_;
  const BlockRoutines& routines_;
  std::size_t reach_ = kBlockBytes;
  bool only_line_ends_differ_ = true;  // so far
  bool needed_tolerance_ = false;      // by the last token, and so most likely by the next
};

}  // namespace

std::optional<Mismatch> find_mismatch(const Blob& output, const Blob& answer,
                                      const Comparison& rules, std::size_t read_bytes,
                                      const BlockRoutines& routines) {
  Scanner scanner(output, answer, rules, read_bytes, routines);
  if (rules.mode == CompareMode::kExact) return scanner.exact();
  return rules.mode == CompareMode::kLines ? scanner.lines() : scanner.tokens();
}

}  // namespace judge

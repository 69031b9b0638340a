#include "compare/scan.h"

#include <cstring>

#include "compare/numbers.h"
#include "compare/squeezed.h"
#include "compare/window.h"

namespace judge {
namespace {

constexpr auto kIsSpace = [](char c) { return is_space(c); };
constexpr auto kIsBlank = [](char c) { return is_space(c) && c != '\n'; };

std::size_t common_length(std::string_view left, std::string_view right, bool ignore_case) {
  constexpr std::size_t kBlock = 256;
  const std::size_t size = std::min(left.size(), right.size());
  std::size_t same = 0;
  while (same + kBlock <= size && std::memcmp(&left[same], &right[same], kBlock) == 0) {
    same += kBlock;
  }
  while (same < size && (left[same] == right[same] ||
                         (ignore_case && to_lower(left[same]) == to_lower(right[same])))) {
    ++same;
  }
  return same;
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
      skip_common();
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
      skip_alike('\n');
    }
  }

  std::optional<Mismatch> tokens() {
    for (;;) {
      skip_common_tokens();
      skip_spaces();
      if (!needed_tolerance_ && skip_alike(' ')) skip_spaces();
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

  void skip_common() {
    while (const std::size_t same =
               common_length(output_.peek(), answer_.peek(), rules_.ignore_case)) {
      skip_both(same);
    }
  }

  // The fast path: equal bytes are equal tokens, up to the last space among them.
  void skip_common_tokens() {
    const std::string_view bytes = output_.peek();
    std::size_t same = common_length(bytes, answer_.peek(), rules_.ignore_case);
    while (same > 0 && !is_space(bytes[same - 1])) --same;
    skip_both(same);
  }

  // Where the spacing differs, passes the whole tokens or lines that agree without it. It looks
  // twice as far as it last got, so that little work is lost where that is not far.
  bool skip_alike(char separator) {
    const Squeezed got(output_.peek().substr(0, reach_), rules_, routines_);
    const Squeezed expected(answer_.peek().substr(0, reach_), rules_, routines_);
    const std::size_t same = common_length(got.text(), expected.text(), false);
    const std::size_t whole = got.text().substr(0, same).rfind(separator) + 1;
    const std::size_t of_output = got.original_size(whole);
    const std::size_t of_answer = expected.original_size(whole);
    output_.skip(of_output);
    answer_.skip(of_answer);
    reach_ = 2 * (std::max(of_output, of_answer) + kBlockBytes);
    return whole > 0;
  }

  bool take_matching_token() {
    for (bool is_first_piece = true;; is_first_piece = false) {
      const std::string_view got = peek_token(output_);
      const std::string_view expected = peek_token(answer_);
      const bool is_last_piece = std::max(got.size(), expected.size()) <= Window::kLookahead;
      const bool is_same = got.size() == expected.size() &&
                           common_length(got, expected, rules_.ignore_case) == got.size();
      needed_tolerance_ = !is_same && is_first_piece && is_last_piece && rules_.has_tolerance() &&
                          within_tolerance(got, expected, rules_);
      output_.skip(got.size());
      answer_.skip(expected.size());
      if (!is_same || is_last_piece) return is_same || needed_tolerance_;
    }
  }

  Window output_;
  Window answer_;
  const Comparison& rules_;
  const BlockRoutines& routines_;
  std::size_t reach_ = kBlockBytes;
  bool needed_tolerance_ = false;  // by the last token, and so most likely by the next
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

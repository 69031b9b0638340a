#include "compare/comparer.h"

#include <fmt/format.h>

#include "base/encoding.h"
#include "compare/loose_modes.h"
#include "compare/passages.h"
#include "compare/side_by_side.h"
#include "compare/window.h"

namespace judge {
namespace {

std::string token_at(const Blob& blob, std::uint64_t position) {
  std::string text = blob.slice(position, kKiB).text();
  text.erase(std::find_if(text.begin(), text.end(), is_space), text.end());
  return excerpt(text, 40);
}

// Long tokens that start alike are shown from near where they part.
Mismatch first_different_byte(const Blob& output, const Blob& answer, const Mismatch& at) {
  const auto inner = find_mismatch(output.slice(at.output_position),
                                   answer.slice(at.answer_position), {.mode = CompareMode::kExact});
  const std::uint64_t same = inner ? inner->output_position : 0;
  return {at.output_position + same, at.answer_position + same};
}

std::string describe_tokens(const Blob& output, const Blob& answer, const Mismatch& at) {
  const std::string expected = token_at(answer, at.answer_position);
  const std::string got = token_at(output, at.output_position);
  if (got.empty()) {
    const bool blank = !find_mismatch(output, {}, {});
    return blank ? fmt::format("no output: expected {}", expected)
                 : fmt::format(
                       "line {}: the output is right so far, but ends too early: expected {} "
                       "next",
                       line_number(answer, at.answer_position), expected);
  }
  const std::uint64_t line = line_number(output, at.output_position);
  if (answer.size() == 0) return fmt::format("the answer file is empty, but got {}", got);
  if (expected.empty()) {
    return fmt::format("line {}: extra output after the right answer: {}", line, got);
  }
  return fmt::format("line {}: expected {}, got {}", line, expected, got);
}

Difference describe(const Blob& output, const Blob& answer, const Comparison& rules,
                    const Mismatch& found) {
  Comparison by_tokens = rules;
  by_tokens.mode = CompareMode::kTokens;
  const std::optional<Mismatch> token =
      rules.mode == CompareMode::kTokens ? found : find_mismatch(output, answer, by_tokens);
  const Mismatch exact = token ? first_different_byte(output, answer, *token) : found;
  const Mismatch shown = token ? on_shared_line(output, answer, exact) : found;
  const Mismatch marked = token ? past_ended_line(output, answer, exact).value_or(shown) : found;
  Difference difference{.expected_line = line_around(answer, marked.answer_position),
                        .output_line = line_around(output, marked.output_position),
                        .rows = side_by_side(output, answer, rules, shown),
                        .answer_passage = marked_passage(answer, marked.answer_position),
                        .output_passage = marked_passage(output, marked.output_position)};
  if (token) {
    difference.message = describe_tokens(output, answer, *token);
    return difference;
  }
  const auto byte_at = [](const Blob& blob, std::uint64_t position) {
    return position == blob.size() ? std::string("the end")
                                   : fmt::format("'{}'", excerpt(blob.slice(position, 1).text()));
  };
  difference.message =
      fmt::format("line {}: only whitespace differs: expected {}, got {}",
                  line_number(output, found.output_position),
                  byte_at(answer, found.answer_position), byte_at(output, found.output_position));
  return difference;
}

// Whatever the tokens are.
std::optional<Mismatch> find_other_spacing(const Blob& output, const Blob& answer) {
  Window got(output, 128 * kKiB);
  Window wanted(answer, 128 * kKiB);
  const auto is_token = [](char c) { return !is_space(c); };
  while (!got.at_end() && !wanted.at_end()) {
    if (is_token(got.peek()[0]) && is_token(wanted.peek()[0])) {
      got.skip_while(is_token);
      wanted.skip_while(is_token);
    } else if (got.peek()[0] == wanted.peek()[0]) {
      got.skip(1);
      wanted.skip(1);
    } else {
      break;
    }
  }
  if (got.at_end() && wanted.at_end()) return std::nullopt;
  return Mismatch{got.position(), wanted.position()};
}

// With a tolerance, only the whitespace can be exact.
std::optional<Mismatch> find_difference(const Blob& output, const Blob& answer, Comparison rules) {
  if (rules.mode != CompareMode::kExact || !rules.has_tolerance())
    return find_mismatch(output, answer, rules);
  rules.mode = CompareMode::kTokens;
  const std::optional<Mismatch> token = find_mismatch(output, answer, rules);
  return token ? token : find_other_spacing(output, answer);
}

Blob in_whole_lines(const Blob& data) {
  bool has_cr = false;
  data.for_each_chunk([&](std::string_view chunk) { has_cr |= mentions(chunk, "\r"); });
  if (data.size() == 0 || (!has_cr && data.slice(data.size() - 1).text() == "\n")) return data;
  Spool spool(scratch_file(data.size()));
  char last = 0;
  data.for_each_chunk([&](std::string_view chunk) {
    std::string text;
    for (const char c : chunk) {
      if (c != '\n' || last != '\r') text += c == '\r' ? '\n' : c;
      last = c;
    }
    spool.write(text);
  });
  if (last != '\n' && last != '\r') spool.write("\n");
  return spool.take();
}

// The data is in whole lines.
Blob without_trailing_spaces(const Blob& data) {
  bool may_have_any = false;
  data.for_each_chunk([&](std::string_view chunk) {
    may_have_any |= mentions(chunk, " \n") || chunk.ends_with(' ');
  });
  if (!may_have_any) return data;
  Spool spool(scratch_file(data.size()));
  std::size_t spaces = 0;
  data.for_each_chunk([&](std::string_view chunk) {
    std::string text;
    for (const char c : chunk) {
      if (c != ' ') text.append(c == '\n' ? 0 : spaces, ' ').push_back(c);
      spaces = c == ' ' ? spaces + 1 : 0;
    }
    spool.write(text);
  });
  return spool.take();
}

}  // namespace

Blob prepare_data(const Blob& saved, const Comparison& rules) {
  if (rules.data == DataForm::kBinary) return saved;
  const Blob clean = rules.mode == CompareMode::kExact ? saved : clean_data(saved, rules.reads_gbk);
  if (rules.data == DataForm::kTrimmedLines) return without_trailing_spaces(in_whole_lines(clean));
  return rules.data == DataForm::kWholeLines ? in_whole_lines(clean) : clean;
}

std::optional<Difference> compare_output(const Blob& output, const Blob& answer,
                                         const Comparison& rules) {
  if (rules.mode == CompareMode::kNumbers) {
    std::optional<Difference> found = compare_numbers(output, prepare_data(answer, rules), rules);
    // As in the other modes, an output may be in the encoding that the answer was saved in.
    return found && find_mismatch(output, answer, {}) ? found : std::nullopt;
  }
  if (rules.mode == CompareMode::kPattern)
    return compare_pattern(output, prepare_data(answer, rules), rules);
  if (rules.data == DataForm::kWholeLines || rules.data == DataForm::kTrimmedLines) {
    Comparison prepared = rules;
    prepared.data = DataForm::kBinary;
    return compare_output(output, prepare_data(answer, rules), prepared);
  }
  // Most answers are clean and most outputs right, so cleaning waits until it could matter.
  std::optional<Mismatch> mismatch = find_difference(output, answer, rules);
  if (!mismatch) return std::nullopt;
  Comparison as_text = rules;
  as_text.reads_gbk = true;  // The bytes as they are have been tried.
  const Blob cleaned = prepare_data(answer, as_text);
  if (cleaned != answer) mismatch = find_difference(output, cleaned, rules);
  if (!mismatch) return std::nullopt;
  return describe(output, cleaned, rules, *mismatch);
}

Difference set_beside(const Blob& output, const Blob& answer, const Comparison& rules) {
  if (rules.mode == CompareMode::kPattern) return openings(output, prepare_data(answer, rules));
  if (std::optional<Difference> found = compare_output(output, answer, rules)) {
    found->message.clear();
    return std::move(*found);
  }
  return {.answer_passage = closing_passage(prepare_data(answer, rules)),
          .output_passage = closing_passage(output)};
}

}  // namespace judge

#include "author/shrink.h"

#include <charconv>
#include <optional>
#include <set>

#include "base/hash.h"

namespace judge {
namespace {

using Lines = std::vector<Strings>;

Lines read_lines(const std::string& input) {
  Lines lines;
  for (const std::string_view line : split_lines(input)) {
    Strings& words = lines.emplace_back();
    for (const std::string_view word : split(line, ' ')) {
      if (!word.empty()) words.emplace_back(word);
    }
  }
  return lines;
}

std::string write_lines(const Lines& lines) {
  std::string text;
  for (const Strings& words : lines) text += join(words, " ") + '\n';
  return text;
}

std::optional<long long> as_integer(const std::string& word) {
  long long value = 0;
  std::from_chars(word.data(), word.data() + word.size(), value);
  return std::to_string(value) == word ? std::optional(value) : std::nullopt;
}

template <typename Items>
void erase_range(Items& items, std::size_t first, std::size_t count) {
  items.erase(items.begin() + static_cast<long>(first),
              items.begin() + static_cast<long>(first + count));
}

struct Spot {
  std::size_t line = 0;
  std::size_t word = 0;
};

class Shrinker {
 public:
  Shrinker(const std::string& input, const StillFails& still_fails)
      : best_(input), lines_(read_lines(input)), still_fails_(still_fails) {}

  std::string run() {
    for (std::string before; before != best_;) {
      before = best_;
      in_chunks([&] { return lines_.size(); },
                [&](std::size_t first, std::size_t count) { return remove_lines(first, count); });
      for (std::size_t line = 0; line < lines_.size(); ++line) shorten_line(line);
      if (before != best_) continue;
      flatten_numbers();
      if (before != best_) continue;
      for (const Spot& spot : number_spots()) lower_number(spot);
    }
    return best_;
  }

 private:
  bool accept(const Lines& lines) {
    std::string text = write_lines(lines);
    if (text.size() > best_.size() || text == best_ ||
        !tried_.insert(Hasher().add(text).hex()).second || !still_fails_(text))
      return false;
    best_ = std::move(text);
    lines_ = lines;
    return true;
  }

  // Halves, then quarters and so on, each from the end, where a removal disturbs least.
  static void in_chunks(const std::function<std::size_t()>& size,
                        const std::function<bool(std::size_t, std::size_t)>& change) {
    for (std::size_t count = (size() + 1) / 2; count > 0;
         count = count == 1 ? 0 : (count + 1) / 2) {
      for (std::size_t end = size(); end > 0; end = std::min(end, size())) {
        const std::size_t length = std::min(count, end);
        end -= length;
        change(end, length);
      }
    }
  }

  // The numbers that may count what comes at `before`: those of the first line, and the nearest
  // others.
  std::vector<Spot> counters(const Spot& before, const std::function<bool(long long)>& fits) const {
    constexpr std::size_t kWidestHeading = 4;
    constexpr std::size_t kMostNear = 2;
    std::vector<Spot> found;
    const auto add_from = [&](std::size_t line, std::size_t words) {
      for (std::size_t word = 0; word < std::min(words, kWidestHeading); ++word) {
        const std::optional<long long> value = as_integer(lines_[line][word]);
        if (value && fits(*value)) found.push_back({line, word});
      }
    };
    if (before.word > 0) add_from(before.line, 1);
    for (std::size_t line = before.line; line-- > 1 && found.size() < kMostNear;) {
      const bool is_heading =
          lines_[line].size() <= kWidestHeading &&
          (lines_[line].size() == 1 || lines_[line].size() != lines_[line + 1].size());
      if (is_heading) add_from(line, lines_[line].size());
    }
    if (before.line > 0) add_from(0, lines_[0].size());
    return found;
  }

  bool accept_with_counter(Lines lines, const std::vector<Spot>& spots, std::size_t removed) {
    for (const Spot& spot : spots) {
      std::string& word = lines[spot.line][spot.word];
      const std::string old =
          std::exchange(word, std::to_string(*as_integer(word) - static_cast<long long>(removed)));
      if (accept(lines)) return true;
      word = old;
    }
    return accept(lines);
  }

  bool remove_lines(std::size_t first, std::size_t count) {
    Lines fewer = lines_;
    erase_range(fewer, first, count);
    const auto can_count_them = [&](long long value) {
      return value >= static_cast<long long>(count) &&
             value <= static_cast<long long>(lines_.size());
    };
    if (accept_with_counter(fewer, counters({first, 0}, can_count_them), count)) return true;
    // They may be one whole case of several.
    const bool starts_with_count =
        first > 0 && lines_[0].size() == 1 && as_integer(lines_[0][0]) > 1;
    return (starts_with_count && count > 1 && accept_with_counter(fewer, {{0, 0}}, 1)) ||
           (starts_with_count && remove_case(first));
  }

  // A case is taken to reach up to the next line that looks like its first.
  bool remove_case(std::size_t first) {
    constexpr std::size_t kMostEnds = 3;
    std::size_t ends = 0;
    for (std::size_t end = first + 1; end <= lines_.size() && ends < kMostEnds; ++end) {
      if (end < lines_.size() && lines_[end].size() != lines_[first].size()) continue;
      ++ends;
      Lines fewer = lines_;
      erase_range(fewer, first, end - first);
      fewer[0][0] = std::to_string(*as_integer(fewer[0][0]) - 1);
      if (accept(fewer)) return true;
    }
    return false;
  }

  void shorten_line(std::size_t line) {
    const auto is_one_text = [&] {
      return line < lines_.size() && lines_[line].size() == 1 && !as_integer(lines_[line][0]);
    };
    const bool by_letters = is_one_text();
    const auto width = [&, by_letters](const Strings& words) {
      return by_letters ? (words.size() == 1 && !as_integer(words[0]) ? words[0].size() : 0)
                        : words.size();
    };
    in_chunks([&] { return line < lines_.size() ? width(lines_[line]) : 0; },
              [&](std::size_t first, std::size_t count) {
                return remove_columns(line, first, count, by_letters, width);
              });
  }

  // From one line; from all that are as long, as in a table; and with as many rows, as in a square.
  bool remove_columns(std::size_t line, std::size_t first, std::size_t count, bool by_letters,
                      const std::function<std::size_t(const Strings&)>& width_of) {
    const std::size_t width = width_of(lines_[line]);
    if (count == width) return false;
    const auto is_width = [&](long long value) {
      return value + 1 >= static_cast<long long>(width) &&
             value <= static_cast<long long>(width) + 1;
    };
    const std::vector<Spot> spots = counters({line, by_letters ? 0 : first}, is_width);
    Lines narrower = lines_;
    const auto narrow = [&](Strings& words) {
      by_letters ? erase_range(words[0], first, count) : erase_range(words, first, count);
    };
    narrow(narrower[line]);
    if (accept_with_counter(narrower, spots, count)) return true;
    const bool is_top = line == 0 || line == 1 || width_of(lines_[line - 1]) != width;
    std::size_t end = line + 1;
    for (; is_top && end < lines_.size() && width_of(lines_[end]) == width; ++end)
      narrow(narrower[end]);
    if (end == line + 1) return false;
    if (accept_with_counter(narrower, spots, count)) return true;
    if (end - line != width) return false;
    erase_range(narrower, line + first, count);
    std::vector<Spot> above = spots;
    std::erase_if(above, [&](const Spot& spot) { return spot.line >= line; });
    return accept_with_counter(narrower, above, count);
  }

  std::vector<Spot> number_spots() const {
    std::vector<Spot> spots;
    for (std::size_t line = 0; line < lines_.size(); ++line) {
      for (std::size_t word = 0; word < lines_[line].size(); ++word) {
        if (as_integer(lines_[line][word]).value_or(0) != 0) spots.push_back({line, word});
      }
    }
    return spots;
  }

  // Many at once, to 0 or else to 1.
  void flatten_numbers() {
    const std::vector<Spot> spots = number_spots();
    in_chunks([&] { return spots.size(); },
              [&](std::size_t first, std::size_t count) {
                for (const char* low : {"0", "1"}) {
                  Lines lower = lines_;
                  for (std::size_t i = first; i < first + count; ++i) {
                    std::string& word = lower[spots[i].line][spots[i].word];
                    if (word != "0") word = low;
                  }
                  if (accept(lower)) return true;
                }
                return false;
              });
  }

  void lower_number(const Spot& spot) {
    const auto value = [&] { return *as_integer(lines_[spot.line][spot.word]); };
    for (long long step = value() / 2; step != 0;) {
      Lines lower = lines_;
      lower[spot.line][spot.word] = std::to_string(value() - step);
      if (!accept(lower) || value() / step == 0) step /= 2;
    }
  }

  std::string best_;
  Lines lines_;
  const StillFails& still_fails_;
  std::set<std::string> tried_;
};

}  // namespace

std::string shrink_input(const std::string& input, const StillFails& still_fails) {
  return Shrinker(input, still_fails).run();
}

}  // namespace judge

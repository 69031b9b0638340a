// Helpers for generators and validators: seeded random numbers, options and strict reading.
#ifndef JUDGEKIT_H
#define JUDGEKIT_H

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <limits>
#include <map>
#include <numeric>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace judgekit {

using Grid = std::vector<std::vector<int>>;

[[noreturn]] inline void fail(const std::string& message) {
  std::cerr << message << '\n';
  std::exit(EXIT_FAILURE);
}

// Accepts only the plain spelling of a number in min..max: no "+1", "01" or "-0".
template <typename Integer>
std::optional<Integer> parse_integer(const std::string& text, Integer min, Integer max) {
  Integer value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value);
  if (std::to_string(value) != text || value < min || value > max) return std::nullopt;
  return value;
}

template <typename Integer>
std::string describe_range(Integer min, Integer max) {
  return "an integer from " + std::to_string(min) + " to " + std::to_string(max);
}

inline std::string join(const std::vector<std::string>& words) {
  std::string joined;
  for (const std::string& word : words) joined += (joined.empty() ? "" : ", ") + word;
  return joined;
}

// A command line of "--name value" pairs. A mistake in it ends the program with a message.
class Options {
 public:
  Options(int argc, char** argv, const std::vector<std::string>& known_names) {
    for (int i = 1; i < argc; i += 2) {
      const std::string name = argv[i];
      if (std::ranges::count(known_names, name) == 0) {
        fail("unknown option " + name + "; the options are: " + join(known_names));
      }
      if (i + 1 == argc) fail(name + " needs a value");
      values_[name] = argv[i + 1];
    }
  }

  template <typename Integer>
  Integer integer(const std::string& name, Integer min, Integer max, Integer fallback) const {
    if (!values_.contains(name)) return fallback;
    const auto value = parse_integer(values_.at(name), min, max);
    if (!value) fail(name + " must be " + describe_range(min, max));
    return *value;
  }

  std::string choice(const std::string& name, const std::vector<std::string>& choices,
                     const std::string& fallback) const {
    if (!values_.contains(name)) return fallback;
    const std::string& value = values_.at(name);
    if (std::ranges::count(choices, value) == 0) fail(name + " must be one of: " + join(choices));
    return value;
  }

  std::uint64_t seed() const {
    return integer<std::uint64_t>("--seed", 0, std::numeric_limits<std::uint64_t>::max(), 1);
  }

 private:
  std::map<std::string, std::string> values_;
};

// The SplitMix64 generator. std::shuffle and the standard distributions differ between libraries;
// these methods do not. Draw once per statement: compilers order a call's arguments differently.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  // Both ends are included.
  template <typename Integer>
  Integer between(Integer min, Integer max) {
    if (min > max) fail("cannot draw " + describe_range(min, max));
    const auto first = static_cast<std::uint64_t>(min);
    const std::uint64_t count = static_cast<std::uint64_t>(max) - first + 1;
    // The count wraps to zero when every 64-bit value is allowed.
    return static_cast<Integer>(first + (count == 0 ? next() : next() % count));
  }

  int below(int count) { return between(0, count - 1); }

  template <typename Item>
  Item pick(const std::vector<Item>& items) {
    if (items.empty()) fail("cannot pick from an empty list");
    return items[between<std::size_t>(0, items.size() - 1)];
  }

  template <typename Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t i = 1; i < items.size(); ++i) {
      std::swap(items[i], items[between<std::size_t>(0, i)]);
    }
  }

  std::string word(std::size_t length, const std::string& alphabet) {
    std::string letters;
    while (letters.size() < length)
      letters += alphabet[between<std::size_t>(0, alphabet.size() - 1)];
    return letters;
  }

  // The numbers 0..count-1 in random order.
  std::vector<int> permutation(int count) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    shuffle(numbers);
    return numbers;
  }

  // A permutation of 0..block*block-1 that keeps each run of `block` numbers together.
  std::vector<int> block_permutation(int block) {
    std::vector<int> numbers;
    for (const int run : permutation(block)) {
      for (const int offset : permutation(block)) numbers.push_back(run * block + offset);
    }
    return numbers;
  }

  // A square with each of 1..block*block once in every row, column and block-by-block tile.
  // It is a shuffled cyclic pattern, so not every such square can come up.
  Grid block_latin_square(int block) {
    const int side = block * block;
    const std::vector<int> labels = permutation(side);
    const std::vector<int> columns = block_permutation(block);
    Grid square;
    for (const int row : block_permutation(block)) {
      const int shift = row % block * block + row / block;
      square.emplace_back();
      for (const int column : columns) square.back().push_back(labels[(shift + column) % side] + 1);
    }
    return square;
  }

 private:
  std::uint64_t next() {
    state_ += 0x9e3779b97f4a7c15;
    std::uint64_t mixed = state_;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
  }

  std::uint64_t state_;
};

// Reads standard input, allowing no byte that was not asked for. The first fault ends the program
// with a message that names its line.
//
// `judge verify` says which bounds no test reaches. It does not ask for the lower bound of "~n",
// nor for the upper bound of "n~". Names that differ only in their digits are one variable.
class Reader {
 public:
  template <typename Integer>
  Integer integer(const std::string& name, Integer min, Integer max) {
    return read_integer(name, 0, min, max);
  }

  // On one line, with single spaces between them.
  template <typename Integer>
  std::vector<Integer> integers(const std::string& name, int count, Integer min, Integer max) {
    std::vector<Integer> values;
    for (int i = 1; i <= count; ++i) {
      if (i > 1) space();
      values.push_back(read_integer(name, i, min, max));
    }
    end_of_line();
    return values;
  }

  // For a number that is worked out and not read, such as the sum of n over all cases.
  void bounded(const std::string& name, long long value, long long min, long long max) const {
    if (value < min || value > max) {
      fail(plain(name) + " must be " + describe_range(min, max) + ", found " +
           std::to_string(value));
    }
    BoundsLog::note("", name, value, min, max);
  }

  std::string word(const std::string& name, std::size_t min_length, std::size_t max_length,
                   const std::string& alphabet) {
    std::string letters;
    while (letters.size() <= max_length && is_visible(std::cin.peek())) {
      const int letter = std::cin.get();
      if (alphabet.find(static_cast<char>(letter)) == std::string::npos)
        reject(plain(name) + " may not hold " + describe(letter));
      letters += static_cast<char>(letter);
    }
    if (letters.size() < min_length || letters.size() > max_length)
      reject("the length of " + plain(name) + " must be " + describe_range(min_length, max_length));
    BoundsLog::note("the length of ", name, letters.size(), min_length, max_length);
    return letters;
  }

  // One row to a line, with single spaces between the cells.
  Grid grid(int rows, int columns, int min, int max) {
    Grid cells(rows);
    for (std::vector<int>& row : cells) row = integers("cell", columns, min, max);
    return cells;
  }

  void space() { expect(' '); }

  void end_of_line() {
    expect('\n');
    ++line_;
  }

  void end_of_file() { expect(kEndOfFile); }

  [[noreturn]] void reject(const std::string& reason) const {
    fail("line " + std::to_string(line_) + ": " + reason);
  }

 private:
  static constexpr int kEndOfFile = std::char_traits<char>::eof();
  static constexpr std::size_t kLongestToken = 32;  // Longer than any 64-bit number.

  // Written as the program ends, in testlib's form, if the judge names a file for it.
  class BoundsLog {
   public:
    template <typename Integer>
    static void note(const char* prefix, const std::string& name, Integer value, Integer min,
                     Integer max) {
      static const bool is_wanted = path() != nullptr;
      if (!is_wanted) return;
      std::string variable = prefix;
      for (const char c : plain(name)) {
        const bool is_digit = c >= '0' && c <= '9';
        if (!is_digit || !variable.ends_with('#')) variable += is_digit ? '#' : c;
      }
      auto& variables = the_log().variables_;
      if (variables.size() == kMostVariables && !variables.contains(variable)) return;
      auto& [lower, upper] = variables[variable];
      lower.note(min, value == min || name.starts_with('~'));
      upper.note(max, value == max || name.ends_with('~'));
    }

    ~BoundsLog() {
      std::FILE* file = std::fopen(path(), "w");
      if (file == nullptr) return;
      for (const auto& [name, bounds] : variables_) {
        const auto& [lower, upper] = bounds;
        std::fprintf(file, "\"%s\":%s%s\nconstant-bounds \"%s\": %s %s\n", name.c_str(),
                     lower.is_reached ? " min-value-hit" : "",
                     upper.is_reached ? " max-value-hit" : "", name.c_str(), lower.text.c_str(),
                     upper.text.c_str());
      }
      std::fclose(file);
    }

   private:
    static constexpr std::size_t kMostVariables = 1000;

    struct Bound {
      template <typename Integer>
      void note(Integer bound, bool reaches) {
        is_reached = is_reached || reaches;
        if (text.empty()) {
          text = std::to_string(bound);
          first = static_cast<std::uint64_t>(bound);
        }
        if (first != static_cast<std::uint64_t>(bound)) text = "?";
      }

      bool is_reached = false;
      std::string text;  // "?" once it has varied
      std::uint64_t first = 0;
    };

    static const char* path() { return std::getenv("JUDGEKIT_BOUNDS_LOG"); }

    static BoundsLog& the_log() {
      static BoundsLog log;
      return log;
    }

    std::map<std::string, std::pair<Bound, Bound>> variables_;
  };

  static std::string plain(std::string name) {
    if (name.ends_with('~')) name.pop_back();
    if (name.starts_with('~')) name.erase(0, 1);
    return name;
  }

  // A position of 0 is for one that stands alone.
  template <typename Integer>
  Integer read_integer(const std::string& name, int position, Integer min, Integer max) {
    std::string token;
    while (token.size() < kLongestToken && is_visible(std::cin.peek())) {
      token += static_cast<char>(std::cin.get());
    }
    const auto value = parse_integer(token, min, max);
    if (!value) {
      reject(plain(name) + (position == 0 ? "" : ' ' + std::to_string(position)) + " must be " +
             describe_range(min, max) + ", found " +
             (token.empty() ? describe(std::cin.peek()) : "'" + token + "'"));
    }
    BoundsLog::note("", name, *value, min, max);
    return *value;
  }

  static bool is_visible(int byte) { return byte >= '!' && byte <= '~'; }

  static std::string describe(int byte) {
    if (byte == kEndOfFile) return "the end of the file";
    if (byte == '\n') return "the end of the line";
    if (byte == '\r') return "a carriage return";
    if (byte == '\t') return "a tab";
    if (byte == ' ') return "a space";
    if (is_visible(byte)) return {'\'', static_cast<char>(byte), '\''};
    return "byte " + std::to_string(byte);
  }

  void expect(int wanted) {
    const int found = std::cin.get();
    if (found != wanted) reject("expected " + describe(wanted) + ", found " + describe(found));
  }

  int line_ = 1;
};

// Writes the layout that Reader::grid reads.
inline void print(const Grid& grid) {
  for (const std::vector<int>& row : grid) {
    for (std::size_t i = 0; i < row.size(); ++i) std::cout << (i == 0 ? "" : " ") << row[i];
    std::cout << '\n';
  }
}

}  // namespace judgekit

#endif  // JUDGEKIT_H

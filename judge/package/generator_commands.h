#pragma once

#include <cstdint>

#include "package/setting.h"

// The commands of BAPCtools' generators.yaml, and the counts that repeat them.
namespace judge {

// Split at white space, but for what is quoted or escaped if `has_quotes`. Throws InputError.
Strings command_words(std::string_view command, bool has_quotes);

// With "{name}" filled in, and "{seed:N}" written "{seed}". Throws InputError for a second seed.
Strings plain_arguments(Strings words);

std::uint32_t command_seed(const std::string& salt, std::int64_t count, std::string_view command);

struct Repetition {
  std::int64_t count = 1;
  std::string suffix;  // of the test's name
};

// One for each value of a `count:`, or just one if it is absent. Throws InputError.
std::vector<Repetition> repetitions(const Setting& count);

}  // namespace judge

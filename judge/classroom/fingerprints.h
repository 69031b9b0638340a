#pragma once

#include "toolchain/language.h"

namespace judge {

// A run of tokens, hashed so that names, comments and layout make no difference.
struct Fingerprint {
  std::uint32_t hash = 0;
  int first_line = 0;
  int last_line = 0;
};

// Chosen by winnowing: any stretch that two texts share, if it is long enough, gives both the same
// one.
std::vector<Fingerprint> fingerprint_source(std::string_view text, const Language& language);

const Language& language_for_reading(const Path& file, const Languages& languages);

// Sorted and distinct.
using Hashes = std::vector<std::uint32_t>;
Hashes fingerprint_files(const FileTexts& files, const Languages& languages);

}  // namespace judge

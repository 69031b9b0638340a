#pragma once

#include <map>

#include "toolchain/language.h"

namespace judge {

// For each language, a digest of what languages.yaml changes that bears on verdicts. It is empty
// for one that is as built in. Where the tools are installed is no part of it.
using LanguageRules = std::map<std::string, std::string>;  // by id

LanguageRules rules_of(const Languages& languages);

}  // namespace judge

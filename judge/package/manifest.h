#pragma once

#include <map>
#include <string>

#include "base/files.h"

namespace judge {

// Which inputs regen has generated, so that it never replaces or deletes anyone else's: a test's
// name, and the hash of its input.
using Manifest = std::map<std::string, std::string>;

inline constexpr const char* kManifestName = ".generated";

// In the test folder while regen replaces files, and so also after it was killed doing that.
inline constexpr const char* kRegenPlanName = ".regen/plan";

Manifest read_manifest(const Path& test_folder);
std::string format_manifest(const Manifest& manifest);

}  // namespace judge

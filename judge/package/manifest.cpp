#include "package/manifest.h"

#include <fmt/format.h>

#include "base/encoding.h"
#include "base/hash.h"
#include "base/text.h"
#include "base/units.h"

namespace judge {

Manifest read_manifest(const Path& test_folder) {
  Manifest manifest;
  const Path path = test_folder / kManifestName;
  if (!is_file(path)) return manifest;
  const std::string text = clean_text(open_limited(path, 32 * kMiB, "a list of generated tests"));
  for (const std::string_view line : split_lines(text)) {
    if (line.starts_with('#') || line.find(' ') != Hasher::kHexLength) continue;
    manifest[std::string(line.substr(Hasher::kHexLength + 1))] = line.substr(0, Hasher::kHexLength);
  }
  return manifest;
}

std::string format_manifest(const Manifest& manifest) {
  std::string text = "# The tests that `judge regen` generated, and may replace or remove.\n";
  for (const auto& [name, hash] : manifest) text += fmt::format("{} {}\n", hash, name);
  return text;
}

}  // namespace judge

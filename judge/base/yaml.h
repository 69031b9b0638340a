#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/blob.h"

namespace judge {

// A YAML value with its aliases expanded.
struct YamlNode {
  enum class Kind { kNull, kScalar, kList, kMap };

  Kind kind = Kind::kNull;
  int line = 0;     // of the key, for an entry of a map
  std::string key;  // for an entry of a map
  std::string scalar;
  std::vector<YamlNode> children;

  const YamlNode* find(std::string_view name) const;
};

// Both throw InputError on bad syntax, and past the limits on size, nesting and aliases.
YamlNode parse_yaml(const std::string& text, const std::string& file_name);
YamlNode load_yaml(const Path& path);

}  // namespace judge

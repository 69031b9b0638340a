#include "base/yaml_reader.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "base/units.h"

namespace judge {
namespace {

using Kind = YamlNode::Kind;

std::string describe(const YamlNode& node) {
  if (node.kind == Kind::kScalar) return fmt::format("'{}'", excerpt(node.scalar));
  if (node.kind == Kind::kNull) return "nothing";
  return node.kind == Kind::kList ? "a list" : "a map";
}

}  // namespace

void YamlReader::report(const YamlNode& node, const std::string& message) {
  faults_.push_back(
      {file_name_, node.line, node.key.empty() ? message : excerpt(node.key) + ": " + message});
}

Diagnostics YamlReader::faults() const {
  Diagnostics sorted = faults_;
  std::stable_sort(sorted.begin(), sorted.end(),
                   [](const Diagnostic& a, const Diagnostic& b) { return a.line < b.line; });
  return sorted;
}

void YamlReader::attempt(const YamlNode& node, const Handler& read) {
  try {
    read(node);
  } catch (const InputError& error) {
    report(node, error.what());
  }
}

bool YamlReader::expect_map(const YamlNode& node) {
  if (node.kind == Kind::kMap || node.kind == Kind::kNull) return true;
  report(node, fmt::format("expected 'key: value' pairs, with a plain colon and a space after "
                           "each key, but found {}",
                           describe(node)));
  return false;
}

void YamlReader::read_entries(const YamlNode& map, const Handler& read) {
  if (!expect_map(map)) return;
  std::set<std::string_view> seen;
  for (const YamlNode& entry : map.children) {
    if (seen.insert(entry.key).second) {
      attempt(entry, read);
    } else {
      report(entry, "this key is given twice; remove one");
    }
  }
}

void YamlReader::read_map(const YamlNode& map, const std::vector<Field>& fields) {
  Strings known;
  for (const Field& field : fields) known.push_back(field.key);
  read_entries(map, [&](const YamlNode& entry) {
    if (!contains(known, entry.key)) throw InputError("unknown key; " + suggest(entry.key, known));
  });
  for (const Field& field : fields) {
    if (const YamlNode* entry = map.find(field.key)) attempt(*entry, field.read);
  }
}

void YamlReader::read_list(const YamlNode& list, const Handler& read) {
  if (list.kind != Kind::kList && list.kind != Kind::kNull) {
    report(list,
           fmt::format("expected a list but found {}; start each item with '- '", describe(list)));
    return;
  }
  for (const YamlNode& item : list.children) attempt(item, read);
}

void YamlReader::require(const YamlNode& map, const std::string& key, std::string_view example) {
  if ((map.kind == Kind::kMap || map.kind == Kind::kNull) && map.find(key) == nullptr) {
    report(map, fmt::format("'{0}' is missing; add it, as in '{0}: {1}'", key, example));
  }
}

std::string YamlReader::text(const YamlNode& node) {
  if (node.kind == Kind::kScalar) return node.scalar;
  throw InputError(fmt::format("expected one value but found {}; {}", describe(node),
                               node.kind == Kind::kNull
                                   ? "give a value or remove the key"
                                   : "text with brackets or a colon needs quotes around it"));
}

Strings YamlReader::words(const YamlNode& node) {
  if (node.kind == Kind::kNull) return {};
  if (node.kind != Kind::kList) return {text(node)};
  Strings result;
  for (const YamlNode& item : node.children) result.push_back(text(item));
  return result;
}

bool YamlReader::boolean(const YamlNode& node) {
  const std::string word = to_lower(node.scalar);
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  throw InputError(fmt::format("expected true or false but found {}", describe(node)));
}

double YamlReader::number(const YamlNode& node, double least, double most) {
  const std::optional<double> value = parse_number(node.scalar);
  if (!value || *value < least || *value > most) {
    throw InputError(
        fmt::format("expected a number from {} to {} but found {}", least, most, describe(node)));
  }
  return *value;
}

int YamlReader::integer(const YamlNode& node, int least, int most) {
  const double value = number(node, least, most);
  if (value != std::floor(value)) {
    throw InputError(fmt::format("expected a whole number but found {}", describe(node)));
  }
  return static_cast<int>(value);
}

std::size_t YamlReader::choice(const YamlNode& node, const Strings& names) {
  return choose(text(node), names);
}

}  // namespace judge

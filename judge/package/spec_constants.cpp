#include "package/spec_constants.h"

#include <fmt/format.h>

#include "model/constants.h"
#include "package/scoring_sections.h"

namespace judge {
namespace {

bool is_reserved_name(const std::string& name) {
  const std::string mark = "{{" + name + "}}";
  return name == "seed" || name == "points" || mark == kNextSample || mark == kRemainingSamples ||
         contains(kScoringMarks, mark);
}

std::string constant_value(const YamlNode& entry) {
  if (!is_constant_name(entry.key)) {
    throw InputError(fmt::format(
        "this cannot name a constant; use up to {} of a to z, digits and _, and start with a "
        "letter, as in max_n",
        limits::kConstantNameBytes));
  }
  if (is_reserved_name(entry.key))
    throw InputError("this name has a meaning of its own between braces; choose another");
  std::string value = YamlReader::text(entry);
  if (value.size() > limits::kConstantBytes || mentions(value, "\n"))
    throw InputError(fmt::format("a constant is one line of at most {} bytes; shorten it",
                                 limits::kConstantBytes));
  for (auto found = next_placeholder(value); found; found = next_placeholder(value, found->end())) {
    if (is_constant_name(found->name))
      throw InputError("a constant cannot be made of another; write out its value");
  }
  return value;
}

}  // namespace

void read_spec_constants(const YamlNode& map, SpecValues& values) {
  if (map.children.size() > limits::kConstants)
    throw InputError(fmt::format("there are more than the limit of {}", limits::kConstants));
  auto& constants = values.problem().sources.constants;
  values.yaml.read_entries(map, [&](const YamlNode& entry) {
    const std::string value = constant_value(entry);
    constants[entry.key] = value;
    constants[entry.key + ".tex"] = tex_form(value);
  });
}

std::string misspelt_constant(std::string_view name, const SourceRules& rules) {
  if (rules.constants.contains(std::string(name))) return "";
  const std::string bare(trim(name));
  const std::string stem = bare.substr(0, bare.find('.'));
  if (!is_constant_name(stem) || is_reserved_name(stem)) return "";
  constexpr std::size_t kShortestGuessed = 3;  // {{x}} is near to every short name
  Strings names;
  for (const auto& [known, value] : rules.constants) {
    const bool is_comparable =
        std::min(known.size(), stem.size()) >= kShortestGuessed || known == stem;
    if (is_comparable && !mentions(known, ".")) names.push_back(known);
  }
  const std::string cure = suggest(stem, names);
  if (!cure.starts_with("did you mean")) return "";
  return fmt::format("{{{{{}}}}} is no constant, so it stays as it is; {}", excerpt(name), cure);
}

}  // namespace judge

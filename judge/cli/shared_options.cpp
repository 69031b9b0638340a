#include "cli/shared_options.h"

#include <fmt/format.h>

#include "base/limits.h"
#include "cli/places.h"
#include "toolchain/language.h"

namespace judge {

std::pair<std::string, std::string> split_setting(const std::string& text,
                                                  std::string_view example) {
  const std::size_t sign = text.rfind('=');
  if (sign == std::string::npos)
    throw InputError(fmt::format("'{}' has no '='; write it like {}", excerpt(text), example));
  return {text.substr(0, sign), text.substr(sign + 1)};
}

std::map<std::size_t, double> given_weights(const Arguments& arguments, const Strings& ids) {
  std::map<std::size_t, double> weights;
  for (const std::string& setting : arguments.all("weight")) {
    const auto [id, factor] = split_setting(setting, "--weight target-sudoku=2");
    const std::optional<double> weight = parse_number(factor);
    if (!weight || *weight < 0 || *weight > limits::kHeaviestWeight) {
      throw InputError("--weight", fmt::format("'{}' is not a number from 0 to {}", excerpt(factor),
                                               limits::kHeaviestWeight));
    }
    weights[choose(id, ids)] = *weight;
  }
  return weights;
}

Strings chosen_languages(const Arguments& arguments) {
  const Languages languages(config_folder() / "languages.yaml");
  Strings chosen;
  for (const std::string& ids : arguments.all("language")) {
    for (const std::string_view id : split(ids, ','))
      chosen.push_back(languages.get(std::string(trim(id))).id);
  }
  return chosen;
}

}  // namespace judge

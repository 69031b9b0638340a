#include <fmt/format.h>

#include <set>

#include "author/verify_steps.h"
#include "model/constants.h"

namespace judge {
namespace {

bool is_power(const std::string& value) {
  const std::size_t sign = value.find('^');
  return sign != std::string::npos && sign > 0 && is_digit(value[sign - 1]) &&
         is_digit(value.c_str()[sign + 1]);
}

std::set<Path> all_programs(const Problem& problem) {
  const Paths tools = setters_programs(problem);
  std::set<Path> paths(tools.begin(), tools.end());
  paths.insert(problem.reference);
  for (const LabelledSolution& each : problem.solutions) paths.insert(each.source);
  return paths;
}

Source as_written(const Path& path, const Examined& examined) try {
  const Libraries& libraries = examined.executor.libraries;
  return load_source(path, libraries.languages,
                     setters_options(examined.problem, path.parent_path(), libraries));
} catch (const InputError&) {
  return {};  // The step that runs it says so.
}

}  // namespace

// In C++, Java and Python 10^5 is 15, and nothing complains.
void verify_constants(const Examined& examined) {
  const auto& constants = examined.problem.sources.constants;
  if (std::ranges::none_of(constants, [](const auto& each) { return is_power(each.second); }))
    return;
  for (const Path& path : all_programs(examined.problem)) {
    const Source source = as_written(path, examined);
    for (const auto& [name, value] : constants) {
      const std::string written = Placeholder{.name = name}.written();
      const auto uses_it = [&](const auto& file) { return mentions(file.second, written); };
      if (!is_power(value) || std::ranges::none_of(source.files, uses_it)) continue;
      examined.found.warn(
          {path, 0,
           fmt::format("{} becomes {} here, but in a program ^ is no power; give the constant in "
                       "digits, and write {{{{{}.tex}}}} in the statement's formulas",
                       written, value, name)});
    }
  }
}

}  // namespace judge

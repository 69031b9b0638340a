#include "package/foreign.h"

#include <fmt/format.h>

#include <cmath>

namespace judge {
namespace {

// A header is often shared by a contest's problems. It is passed over, and may be found elsewhere.
void require_no_way_out(const Package& package, const Path& folder, int depth) {
  for (const Path& path : list_folder(folder)) {
    std::error_code ignored;
    if (!fs::is_symlink(path, ignored)) {
      if (depth > 0 && is_folder(path)) require_no_way_out(package, path, depth - 1);
    } else if (!is_within(real_path(path), real_path(package.location.folder)) && is_file(path)) {
      if (!contains(Strings{".h", ".hpp"}, lower_extension(path)))
        throw InputError(path,
                         "this link leads out of the package; put a copy of the file in its place");
      package.warn(path,
                   "this link leads out of the package, so it is not followed; put a copy of the "
                   "file in its place, or in ~/.config/judge/include");
    }
  }
}

}  // namespace

Package::Package(const ProblemLocation& found_at, Problem& read_into, KindParts& its_kind)
    : location(found_at), problem(read_into), kind(its_kind) {}

Path Package::file(const Path& relative) const {
  const Path name = Path(replace_all(relative.string(), "\\", "/")).lexically_normal();
  Path path = location.folder / name;
  if (name.is_absolute() || !is_within(real_path(path), real_path(location.folder))) {
    throw InputError(path, "this leads out of the package; put a copy of the file in the package");
  }
  for (const Path& folder : location.prepared) {
    if (is_file(folder / name) || (is_folder(folder / name) && !is_folder(path)))
      return folder / name;
  }
  return path;
}

Path Package::existing(const Path& relative) const {
  Path path = file(relative);
  if (is_file(path) || is_folder(path)) return path;
  // On Windows, where it may have been made, case does not matter.
  for (const Path& other : list(path.parent_path().lexically_relative(location.folder))) {
    if (to_lower(other.filename().string()) == to_lower(path.filename().string()))
      return file(other);
  }
  throw InputError(path, fmt::format("the {} package names this file, but does not have it; add it",
                                     problem.format));
}

Path Package::program(const Path& relative) const {
  constexpr int kDeepest = 16;
  Path path = existing(relative);
  require_no_way_out(*this, is_folder(path) ? path : path.parent_path(),
                     is_folder(path) ? kDeepest : 0);
  return path;
}

Paths Package::list(const Path& relative) const {
  Paths folders = {file(relative)};
  for (const Path& folder : location.prepared) folders.push_back(folder / relative);
  Paths names;
  std::set<Path> seen;
  for (const Path& folder : folders) {
    for (const Path& path : is_folder(folder) ? list_folder(folder) : Paths()) {
      if (!path.filename().string().starts_with('-') && seen.insert(path.filename()).second)
        names.push_back((relative / path.filename()).lexically_normal());
    }
  }
  return names;
}

Setting Package::settings(const Path& relative) const {
  const Path path = file(relative);
  if (!is_file(path)) return Setting::load(path);
  return settings_.contains(path) ? settings_.at(path) : settings(path, load_yaml(path));
}

Setting Package::settings(const Path& file, YamlNode parsed) const {
  const Setting whole(file, std::move(parsed));
  return settings_.try_emplace(file, whole).first->second;
}

void Package::warn(const Path& file, const std::string& message, int line) const {
  if (warned_.emplace(file, message).second) problem.warnings.push_back({file, line, message});
}

void Package::refuse(const Path& file, const std::string& feature, int line) {
  throw InputError(Diagnostics{unsupported(file, feature, line)});
}

void Package::refuse_if(bool is_needed, const Path& file, const std::string& feature,
                        int line) const {
  if (is_needed) refusals_.push_back(unsupported(file, feature, line));
}

Diagnostics Package::refusals() const {
  Diagnostics all = refusals_;
  for (const auto& [path, each] : settings_) {
    for (const Diagnostic& refusal : each.refusals()) all.push_back(refusal);
  }
  std::set<std::string> told;
  std::erase_if(all, [&](const Diagnostic& each) { return !told.insert(each.message).second; });
  return all;
}

void Package::warn_of_leftovers() const {
  const std::ptrdiff_t others = std::ssize(problem.warnings);
  for (const auto& [path, each] : settings_) {
    for (const Diagnostic& leftover : each.leftovers()) warn(path, leftover.message, leftover.line);
  }
  // They come first, as a misspelt key may be the cause of the rest.
  std::ranges::rotate(problem.warnings, problem.warnings.begin() + others);
}

Duration seconds_limit(double seconds) {
  return parse_time_limit(fmt::format("{}s", seconds));
}

std::uint64_t mebibytes_limit(double mebibytes) {
  return parse_memory_limit(fmt::format("{}KiB", std::round(mebibytes * kKiB)));
}

void settle_rules(Problem& problem) {
  const auto facts = [](const TestRules& rules) {
    const Comparison& by = rules.comparison;
    std::map<std::string, Path> files;
    for (const auto& [name, content] : rules.extras.files) files[name] = content.path();
    return std::tuple(rules.limits.time, rules.limits.memory_bytes, rules.limits.output_bytes,
                      by.mode, by.absolute_tolerance, by.relative_tolerance, by.ignore_case,
                      by.data, rules.jury_arguments, rules.scale, rules.extras.arguments, files);
  };
  std::map<decltype(facts({})), std::shared_ptr<const TestRules>> distinct;
  for (Group* group : problem.all_groups()) {
    for (Test& test : group->tests)
      test.rules = distinct.emplace(facts(*test.rules), test.rules).first->second;
  }
  if (distinct.empty()) return;
  const std::shared_ptr<const TestRules> usual = distinct.rbegin()->second;
  problem.rules.limits = usual->limits;
  problem.rules.comparison = usual->comparison;
  for (const auto& [key, rules] : distinct)
    problem.rules.limits.memory_bytes =
        std::max(problem.rules.limits.memory_bytes, rules->limits.memory_bytes);
  if (distinct.size() > 1) return;
  problem.rules = *usual;
  for (Group* group : problem.all_groups()) {
    for (Test& test : group->tests) test.rules.reset();
  }
}

JuryProgram built_in_checker(Strings rules) {
  return {.arguments = std::move(rules), .is_built_in = true};
}

bool use_standard_checker(const std::string& name, const Package& package) {
  const std::map<std::string, Comparison> comparisons = {
      {"wcmp", {}},
      {"ncmp", {}},
      {"icmp", {}},
      {"hcmp", {}},
      {"caseicmp", {}},
      {"casencmp", {}},
      {"casewcmp", {}},
      {"yesno", {.ignore_case = true}},
      {"nyesno", {.ignore_case = true}},
      {"rcmp4", {CompareMode::kTokens, 1e-4, 1e-4}},
      {"rcmp6", {CompareMode::kTokens, 1e-6, 1e-6}},
      {"rcmp9", {CompareMode::kTokens, 1e-9, 1e-9}},
      {"dcmp", {CompareMode::kTokens, 1e-6, 1e-6}},
      {"acmp", {CompareMode::kTokens, 1.5e-6}},
      {"rcmp", {CompareMode::kTokens, 1.5e-6}},
      {"rncmp", {CompareMode::kTokens, 1.5e-5}}};
  const std::map<std::string, std::string> rules = {
      {"fcmp", "answer-lines"}, {"lcmp", "lines"}, {"uncmp", "sort-words"}};
  if (rules.contains(name)) package.kind.checker = built_in_checker({rules.at(name)});
  if (comparisons.contains(name)) package.problem.rules.comparison = comparisons.at(name);
  return comparisons.contains(name) || rules.contains(name);
}

}  // namespace judge

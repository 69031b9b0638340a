#include "package/hydro.h"

#include <fmt/format.h>

#include <boost/regex.hpp>
#include <cmath>

#include "package/subtasks.h"

namespace judge {
namespace {

// A whole number is in milliseconds, any other in seconds, and "m" is not for minutes.
Duration hydro_time(const std::string& text) {
  if (const std::optional<double> bare = parse_number(text))
    return seconds_limit(*bare == std::floor(*bare) ? *bare / 1000 : *bare);
  const std::string lower = to_lower(text);
  const std::size_t unit = lower.find_first_of("mu");
  const std::optional<double> number = parse_number(trim(lower.substr(0, unit)));
  if (unit == std::string::npos || !number ||
      !contains(Strings{"m", "ms", "u", "us"}, lower.substr(unit)))
    return parse_time_limit(lower);
  return seconds_limit(*number / (lower[unit] == 'm' ? 1e3 : 1e6));
}

std::uint64_t hydro_memory(const std::string& text) {
  return mebibytes_limit(std::ceil(static_cast<double>(parse_memory_limit(text)) / kMiB));
}

// Hydro takes 0 for "not given".
bool is_hydro_limit(const Setting& limit) {
  return limit && !limit.text().empty() && limit.text() != "0";
}

HydroData find_hydro_data(const Package& package) {
  const Path& marker = package.problem.spec;
  const bool is_nested =
      marker.parent_path() != package.problem.folder || marker.stem() != "config";
  HydroData data{package, is_nested && is_folder(package.file("testdata")) ? "testdata" : ""};
  for (const char* name : {"config.yaml", "config.yml", "config.ini"}) {
    const Path file = package.file(data.folder / name);
    if (!is_file(file)) continue;
    if (!data.config.file().empty()) {
      package.warn(file, fmt::format("it is ignored, as {} outranks it",
                                     data.config.file().filename().string()));
    } else if (file.extension() == ".ini") {
      package.refuse_if(true, file, "config.ini, the older form of Hydro's config.yaml");
    } else {
      data.config = package.settings(data.folder / name);
    }
  }
  return data;
}

// Our id for one of Hydro's, such as "cc.cc14o2". Empty if there is none.
std::string hydro_language(const std::string& key) {
  static const std::map<std::string, std::string> ids = {
      {"c", "c"},        {"cc", "cpp"},        {"py", "python3"}, {"py3", "python3"},
      {"java", "java"},  {"js", "javascript"}, {"go", "go"},      {"rs", "rust"},
      {"pas", "pascal"}, {"kt", "kotlin"},     {"cs", "csharp"},  {"hs", "haskell"}};
  if (key == "py.pypy3") return "pypy";
  const auto found = ids.find(key.substr(0, key.find('.')));
  return found == ids.end() || key.ends_with("py2") ? "" : found->second;
}

void read_hydro_languages(const HydroData& data) {
  Problem& problem = data.package.problem;
  Strings& allowed = problem.sources.languages;
  for (const std::string& key : data.config["langs"].words()) {
    std::string id = hydro_language(key);
    if (id == "pypy") id = "python3";
    if (id.empty()) id = key;
    if (!contains(allowed, id)) allowed.push_back(id);
  }
  const auto read_rates = [&](const Setting& rates, double LimitRates::*member) {
    if (rates && !rates.is_map()) rates.fail("give a number for each language");
    std::set<std::string> seen;
    for (const Setting& each : rates.items()) {
      const std::string id = hydro_language(each.key());
      const double rate = each.number(0) == 0 ? 1 : each.number(0);
      if (id.empty()) continue;
      each.parsed([&](const std::string& /*text*/) {
        const Limits& limits = problem.limits();
        if (member == &LimitRates::time) seconds_limit(to_milliseconds(limits.time) / 1000 * rate);
        if (member == &LimitRates::memory)
          mebibytes_limit(static_cast<double>(limits.memory_bytes) / kMiB * rate);
      });
      double& kept = problem.limit_rates[id].*member;
      const bool is_first = seen.insert(id).second;
      if (!is_first && kept != rate) {
        data.package.warn(each.file(), fmt::format("{} has several rates; the largest counts", id),
                          each.line());
      }
      kept = is_first ? rate : std::max(kept, rate);
    }
  };
  read_rates(data.config["time_limit_rate"], &LimitRates::time);
  read_rates(data.config["memory_limit_rate"], &LimitRates::memory);
}

// What an export has around its testdata/.
void read_hydro_export(const HydroData& data) {
  const Package& package = data.package;
  Problem& problem = package.problem;
  const Setting about = package.settings("problem.yaml");
  about.ignore("pid owner tag nSubmit nAccept difficulty hidden");
  problem.title = about["title"].otherwise(about["name"]).text(problem.title);
  // Hydro's importer would turn these into changes of the config.
  about["limits"].refuse_if_given("ICPC's 'limits' in a Hydro package");
  for (const char* name :
       {"data", "include", "attachments", "output_validators", "domjudge-problem.ini"}) {
    const Path path = package.file(name);
    package.refuse_if(about && (is_file(path) || is_folder(path)), path,
                      fmt::format("ICPC's {} in a Hydro package", name));
  }

  static const boost::regex statement(R"(problem(?:[_.]([a-zA-Z]+)(_[a-zA-Z_]+)?)?\.(md|pdf))");
  for (const Path& each : package.list(".")) {
    boost::smatch parts;
    const std::string name = each;
    if (!boost::regex_match(name, parts, statement)) continue;
    std::string language = parts[1].matched ? parts.str(1) : "en";
    if (problem.statements.contains(language)) language += parts.str(2);
    problem.statements.emplace(language, package.file(each));
  }
  if (about["content"] && problem.statements.empty())
    package.warn(about.file(), "'content' is not shown; put it in problem.md",
                 about["content"].line());
  attach_files_in(package, "additional_file");
  for (const Path& each : package.list("std")) {
    if (is_file(package.file(each)))
      problem.solutions.push_back({.source = package.program(each), .expected = {Verdict::kAC}});
  }
}

}  // namespace

// Hydro keeps a problem's files in one folder, and older configs still say "input/1.in".
Path HydroData::relative(const std::string& name) const {
  const std::vector<std::string_view> parts = split(name, '/');
  const bool is_flattened = parts.size() > 1 && is_file(package.file(folder / parts[1]));
  return folder / (is_flattened ? parts[1] : name);
}

Limits hydro_limits(const Setting& level, Limits inherited) {
  if (is_hydro_limit(level["time"])) inherited.time = level["time"].parsed(hydro_time);
  if (is_hydro_limit(level["memory"]))
    inherited.memory_bytes = level["memory"].parsed(hydro_memory);
  return inherited;
}

void read_hydro(const Package& package) {
  const HydroData data = find_hydro_data(package);
  // What Hydro's pages show, and what only the refused types use.
  data.config.ignore("detail key target answers");
  data.config["redirect"].refuse_if_given("'redirect', to the tests of another problem");
  if (const Setting score = data.config["score"]) {
    package.warn(score.file(), "Hydro ignores a 'score' here; give it to subtasks or cases",
                 score.line());
  }
  package.problem.rules.limits = hydro_limits(data.config, {.time = std::chrono::seconds(1)});
  read_hydro_jury(data);
  read_hydro_subtasks(data);
  read_hydro_languages(data);
  read_hydro_export(data);
}

}  // namespace judge

#include "task/differences.h"

#include <set>

#include "task/codec.h"

namespace judge {
namespace {

using Named = std::map<std::string, json::object, decltype(&natural_less)>;

// A written task, taken apart.
struct Parts {
  explicit Parts(const std::string& written) : settings(read_json(written).as_object()) {
    take_groups(settings);
    for (const char* holder : {"rules", "sources"}) {
      const json::value inner = std::exchange(settings[holder], nullptr);
      for (const auto& [key, value] : inner.is_object() ? inner.as_object() : json::object())
        settings[key] = value;
    }
  }

  void take_groups(json::object& parent) {
    const json::value all = std::exchange(parent["groups"], nullptr);
    for (const json::value& each : all.is_array() ? all.as_array() : json::array()) {
      json::object group = each.as_object();
      const json::value own = std::exchange(group["tests"], nullptr);
      for (const json::value& test : own.is_array() ? own.as_array() : json::array())
        tests[std::string(test.at("name").as_string())] = test.as_object();
      take_groups(group);
      groups[std::string(group.at("name").as_string())] = group;
    }
  }

  json::object settings;
  Named groups{natural_less};
  Named tests{natural_less};
};

Strings changed_members(const json::object& before, const json::object& after) {
  static const std::map<std::string, std::string> words = {
      {"kind", "way of running"},
      {"programs", "source of the checker, interactor or aggregator"},
      {"comparison", "way of comparing"},
      {"jury_arguments", "checker's arguments"},
      {"extras", "arguments or files"},
      {"rules", "limits, arguments or files"},
      {"graders", "grader"},
      {"keeps_answer", "'keep_answers' setting"},
      {"is_public", "visibility"}};
  std::set<std::string> keys;
  for (const json::object* side : {&before, &after}) {
    for (const auto& member : *side) keys.emplace(member.key());
  }
  Strings changed;
  for (const std::string& key : keys) {
    if (!before.contains(key) || !after.contains(key) || before.at(key) != after.at(key))
      changed.push_back(words.contains(key) ? words.at(key) : replace_all(key, "_", " "));
  }
  return changed;
}

void compare_named(const char* noun, const Named& before, const Named& after, Strings& lines) {
  for (const auto& [name, old] : before) {
    const auto now = after.find(name);
    if (now == after.end()) {
      lines.push_back(fmt::format("{} {} was removed", noun, name));
    } else if (const Strings members = changed_members(old, now->second); !members.empty()) {
      lines.push_back(fmt::format("the {} of {} {} changed", join(members, " and "), noun, name));
    }
  }
  for (const auto& [name, unused] : after) {
    if (!before.contains(name)) lines.push_back(fmt::format("{} {} was added", noun, name));
  }
}

}  // namespace

Strings task_differences(const std::string& before, const std::string& after) try {
  constexpr std::size_t kMostLines = 20;
  if (before == after) return {};
  const Parts old(before);
  const Parts now(after);
  Strings lines;
  for (const std::string& member : changed_members(old.settings, now.settings))
    lines.push_back(fmt::format("the {} changed", member));
  compare_named("group", old.groups, now.groups, lines);
  compare_named("test", old.tests, now.tests, lines);
  if (lines.empty()) lines.emplace_back("the order of the groups or tests changed");
  if (lines.size() <= kMostLines) return lines;
  const std::size_t more = lines.size() - kMostLines;
  lines.resize(kMostLines);
  lines.push_back(fmt::format("and {}", counted(more, "more change")));
  return lines;
} catch (const std::exception& error) {
  throw InputError(std::string("a stored task cannot be read: ") + error.what());
}

}  // namespace judge

#pragma once

#include <array>
#include <map>

#include "base/files.h"
#include "base/text.h"
#include "contest/timeline.h"
#include "hosting/accounts.h"

// contest.yaml. docs/contests.md explains each key.
namespace judge {

inline constexpr const char* kSettingsName = "contest.yaml";

enum class Rules { kIcpc, kIoi, kOi };

const Strings& rules_names();

// Who sees the standings, and who submitted what.
enum class Openness { kPublic, kTeams, kJury };

const Strings& openness_names();

inline constexpr std::array<const char*, 3> kMedalNames = {"gold", "silver", "bronze"};
using Medals = std::array<int, kMedalNames.size()>;  // how many of each

struct Settings {
  std::string id;
  std::string name;
  Rules rules = Rules::kIcpc;
  Schedule schedule;
  int penalty_minutes = 20;
  Strings languages;                              // if empty, all that are installed
  std::map<std::string, Strings> language_flags;  // by language id, instead of its own flags
  bool practice_before = false;
  bool practice_after = false;
  std::vector<ProblemEntry> problems;
  bool charges_compile_errors = false;
  Openness scoreboard = Openness::kPublic;
  Span window{};  // each team's own time, from when it starts; none if all have the whole contest
  Medals medals{};
  bool takes_prints = true;
};

// Throws one InputError with every fault.
Settings read_settings(const Path& file, const Strings& known_languages);

// Throws InputError if a later release wrote the file.
void refuse_newer_settings(const Path& file);

std::string format_settings(const Settings& settings);

std::string nth_label(std::size_t index);  // A to Z, then AA

// These throw InputError.
Span parse_contest_duration(std::string_view text);
Span parse_freeze(std::string_view text, Span duration);
Span parse_window(std::string_view text, Span duration);

}  // namespace judge

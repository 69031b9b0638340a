#include "contest/settings.h"

#include <fmt/format.h>

#include "base/limits.h"
#include "base/yaml_reader.h"
#include "contest/colours.h"
#include "hosting/language_settings.h"

namespace judge {
namespace {

using Node = const YamlNode&;
using Yaml = YamlReader;

constexpr int kFormat = 1;

bool is_given(Node node) {
  return node.kind != YamlNode::Kind::kNull;
}

// A bare number is seconds everywhere, and no one means that of a contest.
Span parse_span(std::string_view text) {
  if (const auto bare = parse_number(trim(text)); bare && *bare > 0 && *bare <= 5) {
    throw InputError(fmt::format("a bare number means seconds; did you mean {}h?", *bare));
  }
  return std::chrono::round<Span>(parse_duration(text));
}

std::string read_colour(Node node) {
  if (!is_given(node)) throw InputError("give a name such as red, or '#ff0000' in quotes");
  return parse_colour(Yaml::text(node));
}

void read_medals(Yaml& yaml, Node node, Medals& medals) {
  std::vector<Yaml::Field> fields;
  for (std::size_t i = 0; i < medals.size(); ++i) {
    fields.push_back({kMedalNames.at(i), [&medals, i](Node n) {
                        medals.at(i) = Yaml::integer(n, 0, limits::kTeams);
                      }});
  }
  if (is_given(node)) yaml.read_map(node, fields);
}

void read_problem(Yaml& yaml, Node item, std::vector<ProblemEntry>& problems) {
  ProblemEntry entry{.label = nth_label(problems.size())};
  if (item.kind == YamlNode::Kind::kScalar) {
    entry.id = parse_api_id(Yaml::text(item));
  } else {
    yaml.require(item, "id", "target-sudoku");
    yaml.read_map(item, {{"id", [&](Node n) { entry.id = parse_api_id(Yaml::text(n)); }},
                         {"label", [&](Node n) { entry.label = parse_name(Yaml::text(n)); }},
                         {"title", [&](Node n) { entry.title = parse_name(Yaml::text(n)); }},
                         {"colour", [&](Node n) { entry.colour = read_colour(n); }},
                         {"warm_up", [&](Node n) { entry.is_warm_up = Yaml::boolean(n); }}});
  }
  for (const ProblemEntry& other : problems) {
    if (other.id == entry.id || to_lower(other.label) == to_lower(entry.label)) {
      throw InputError("an earlier problem has the same id or label; change one");
    }
  }
  if (problems.size() == limits::kContestProblems) {
    throw InputError(fmt::format("a contest may have {} problems", limits::kContestProblems));
  }
  problems.push_back(entry);
}

void require_format(const Path& file, Node root) {
  const YamlNode* format = root.find("format");
  if (format != nullptr && parse_number(format->scalar).value_or(0) > kFormat) {
    throw InputError(file, "a newer judge wrote this contest; use that version or a later one");
  }
}

YamlNode load_settings(const Path& file) try { return load_yaml(file); } catch (const TooLarge&) {
  throw;
} catch (const InputError& error) {
  if (!is_file(file) || !mentions(Blob::open(file).text(), "colour: #")) throw;
  Diagnostics faults = error.diagnostics();
  faults.push_back({file, 0, "a # starts a comment, so put a colour in quotes: '#ff8800'"});
  throw InputError(faults);
}

// Only words such as "null" and "1e3" need quotes, but the rule for which is long.
std::string scalar(const std::string& text) {
  const bool is_plain = is_api_id(text) && to_lower(text) != "null";
  return is_plain ? text : yaml_quoted(text);
}

std::string format_flags(const Settings& settings) {
  Strings entries;
  for (auto [id, flags] : settings.language_flags) {
    std::ranges::transform(flags, flags.begin(), yaml_quoted);
    entries.push_back(fmt::format("{}: [{}]", scalar(id), join(flags, ", ")));
  }
  return entries.empty()
             ? "# For other compiler flags, add language_flags: {cpp: [-O2, -std=c++14]}"
             : "language_flags: {" + join(entries, ", ") + '}';
}

// A setting that is at its default is a comment, which shows how to write it.
std::string format_options(const Settings& s) {
  std::string text;
  const auto add = [&](const char* comment, const char* key, bool is_set, const std::string& value,
                       const char* example) {
    text += is_set ? fmt::format("# {}\n{}: {}\n", comment, key, value)
                   : fmt::format("# {}\n# {}: {}\n", comment, key, example);
  };
  add("Under ICPC rules, a compile error costs the penalty too.", "compile_penalty",
      s.charges_compile_errors, "true", "true");
  add("Who sees the standings and who submitted what: public, teams or jury.", "scoreboard",
      s.scoreboard != Openness::kPublic,
      openness_names().at(static_cast<std::size_t>(s.scoreboard)), "teams");
  add("Each team has this long, from when it chooses to start.", "window", s.window > Span(),
      format_span(s.window), "90m");
  add("How many of each.", "medals", s.medals != Medals{},
      fmt::format("{{gold: {}, silver: {}, bronze: {}}}", s.medals[0], s.medals[1], s.medals[2]),
      "{gold: 1, silver: 2, bronze: 3}");
  add("Teams cannot ask for their code to be printed.", "printing", !s.takes_prints, "false",
      "false");
  return text;
}

}  // namespace

const Strings& openness_names() {
  static const Strings names = {"public", "teams", "jury"};
  return names;
}

const Strings& rules_names() {
  static const Strings names = {"icpc", "ioi", "oi"};
  return names;
}

std::string nth_label(std::size_t index) {
  constexpr std::size_t kLetters = 26;
  return (index < kLetters ? "" : nth_label(index / kLetters - 1)) +
         static_cast<char>('A' + index % kLetters);
}

Span parse_contest_duration(std::string_view text) {
  const Span duration = parse_span(text);
  if (duration < std::chrono::seconds(1) || duration > limits::kContestDuration) {
    throw InputError(fmt::format("'{}' is out of range; give a time from 1s to 366 days ({})",
                                 excerpt(text),
                                 format_span(std::chrono::round<Span>(limits::kContestDuration))));
  }
  return duration;
}

Span parse_freeze(std::string_view text, Span duration) {
  const Span freeze = parse_span(text);
  if (freeze > duration) {
    throw InputError(fmt::format("{} is longer than the contest; give a time from 0 to {}",
                                 excerpt(text), format_span(duration)));
  }
  return freeze;
}

Span parse_window(std::string_view text, Span duration) {
  constexpr double kLeastBareSeconds = 600;
  const Span window = parse_contest_duration(text);
  if (const auto bare = parse_number(trim(text)); bare && *bare < kLeastBareSeconds)
    throw InputError(fmt::format("a bare number means seconds; did you mean {}m?", *bare));
  if (window > duration) {
    throw InputError(fmt::format("{} is longer than the contest's {}; give it a longer duration",
                                 excerpt(text), format_span(duration)));
  }
  return window;
}

void refuse_newer_settings(const Path& file) {
  YamlNode root;
  try {
    root = load_yaml(file);
  } catch (const InputError&) {
    return;  // A slip in an edit must not stop a backup; read_settings reports it.
  }
  require_format(file, root);
}

Settings read_settings(const Path& file, const Strings& known_languages) {
  const YamlNode root = load_settings(file);
  require_format(file, root);
  Yaml yaml(file);
  Settings s;
  Schedule& when = s.schedule;
  constexpr int kMostPenalty = 10'000;
  yaml.require(root, "id", "spring");
  std::vector<Yaml::Field> fields = {
      {"format", [&](Node n) { Yaml::integer(n, kFormat, kFormat); }},
      {"id", [&](Node n) { s.name = s.id = parse_api_id(Yaml::text(n)); }},
      {"name", [&](Node n) { s.name = parse_name(Yaml::text(n)); }},
      {"rules", [&](Node n) { s.rules = Rules(choose(to_lower(Yaml::text(n)), rules_names())); }},
      {"start",
       [&](Node n) {
         if (!is_given(n)) return;
         when.start = parse_instant(Yaml::text(n));
         if (n.scalar.find(':') < n.scalar.find_first_of("-/")) {
           throw InputError("add the date, as in " + format_local(*when.start));
         }
       }},
      {"duration", [&](Node n) { when.duration = parse_contest_duration(Yaml::text(n)); }},
      {"freeze",
       [&](Node n) {
         when.freeze = parse_freeze(is_given(n) ? Yaml::text(n) : "0", when.duration);
       }},
      {"penalty", [&](Node n) { s.penalty_minutes = Yaml::integer(n, 0, kMostPenalty); }},
      {"compile_penalty", [&](Node n) { s.charges_compile_errors = Yaml::boolean(n); }},
      {"scoreboard", [&](Node n) { s.scoreboard = Openness(Yaml::choice(n, openness_names())); }},
      {"window",
       [&](Node n) {
         if (is_given(n)) s.window = parse_window(Yaml::text(n), when.duration);
       }},
      {"medals", [&](Node n) { read_medals(yaml, n, s.medals); }},
      {"printing", [&](Node n) { s.takes_prints = Yaml::boolean(n); }},
      {"practice",
       [&](Node n) {
         for (const std::string& word : Yaml::words(n)) {
           (choose(word, {"before", "after"}) == 0 ? s.practice_before : s.practice_after) = true;
         }
       }},
      {"problems", [&](Node n) {
         yaml.read_list(n, [&](Node item) { read_problem(yaml, item, s.problems); });
       }}};
  add_language_fields(yaml, known_languages, s.languages, s.language_flags, fields);
  yaml.read_map(root, fields);
  if (s.problems.empty() && yaml.faults().empty()) {
    yaml.report(root, "there are no problems; list their folders in problems/ under 'problems:'");
  }
  if (!yaml.faults().empty()) throw InputError(yaml.faults());
  return s;
}

std::string format_settings(const Settings& settings) {
  Strings practice;
  if (settings.practice_before) practice.emplace_back("before");
  if (settings.practice_after) practice.emplace_back("after");
  const Schedule& when = settings.schedule;
  std::string text = fmt::format(
      R"(# After an edit, press Reload on the jury's page, or start the server again.
# The jury's Start, Extend and End outrank the times here, until you edit that time.
format: {}
id: {}
name: {}
# icpc, ioi or oi
rules: {}
# Such as 2026-03-01 09:00. If empty, the jury starts the contest.
start:{}
duration: {}
# For this long before the end, new results are kept from the public.
freeze: {}
# Minutes for each rejected submission, under ICPC rules.
penalty: {}
# Such as [c, cpp]. If empty, every language that is installed.
languages: [{}]
{}
# Unranked submissions: any of [before, after].
practice: [{}]
{}# Each id is a folder in problems/. For balloons, add to it such as: colour: red
problems:
)",
      kFormat, scalar(settings.id), scalar(settings.name),
      rules_names().at(static_cast<std::size_t>(settings.rules)),
      when.start ? ' ' + format_local(*when.start) : "", format_span(when.duration),
      format_span(when.freeze), settings.penalty_minutes, join(settings.languages, ", "),
      format_flags(settings), join(practice, ", "), format_options(settings));
  for (const ProblemEntry& entry : settings.problems) {
    text += fmt::format("  - {{id: {}, label: {}{}{}{}}}\n", scalar(entry.id), scalar(entry.label),
                        entry.title.empty() ? "" : ", title: " + scalar(entry.title),
                        entry.colour.empty() ? "" : ", colour: " + scalar(entry.colour),
                        entry.is_warm_up ? ", warm_up: true" : "");
  }
  return text;
}

}  // namespace judge

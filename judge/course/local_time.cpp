#include "course/local_time.h"

#include <fmt/format.h>

#include <ctime>
#include <set>

#include "base/files.h"
#include "classroom/lateness.h"

namespace judge {
namespace {

using namespace std::chrono_literals;

Path zones_folder() {
  const char* named = std::getenv("TZDIR");
  return named != nullptr ? named : "/usr/share/zoneinfo";
}

bool is_zone(const std::string& name) {
  const Path file = zones_folder() / name;
  return name == "UTC" || (!name.starts_with('/') && !mentions(name, "..") && is_file(file) &&
                           Blob::open(file).slice(0, 4).text() == "TZif");
}

Span offset_at(Instant instant) {
  const std::time_t time =
      std::chrono::floor<std::chrono::seconds>(instant).time_since_epoch().count();
  std::tm parts = {};
  localtime_r(&time, &parts);
  return std::chrono::seconds(parts.tm_gmtoff);
}

Instant parse_local(const std::string& text, Instant (*parse)(const std::string&),
                    const char* time_of_a_date) {
  const Instant read = parse(with_date(text));
  const std::string plain = plain_moment(text);
  const bool is_date = !mentions(plain, ":");
  Instant on_wall;
  try {
    on_wall = parse_instant(plain + (is_date ? time_of_a_date : "") + " +0000");
  } catch (const InputError&) {
    return read;  // It has a zone of its own.
  }
  std::set<Instant> meanings;
  for (const Span offset : {offset_at(read - 24h), offset_at(read + 24h)}) {
    if (offset_at(on_wall - offset) == offset) meanings.insert(on_wall - offset);
  }
  if (meanings.size() == 1) return *meanings.begin();
  if (is_date && meanings.empty()) return read;
  if (is_date) return parse == parse_deadline ? *meanings.rbegin() : *meanings.begin();
  throw InputError(
      meanings.empty()
          ? fmt::format("the clocks go forward that night, and skip '{}'; choose another time",
                        excerpt(text))
          : fmt::format("the clocks go back that night, so '{}' comes twice; choose another time, "
                        "or write {} or {}",
                        excerpt(text), format_local(*meanings.begin()),
                        format_local(*meanings.rbegin())));
}

}  // namespace

std::string machine_time_zone() {
  const char* named = std::getenv("TZ");
  std::error_code ignored;
  std::string name =
      named != nullptr ? named : fs::read_symlink("/etc/localtime", ignored).string();
  if (name.starts_with(':')) name.erase(0, 1);
  constexpr std::string_view kFolder = "zoneinfo/";
  if (const std::size_t at = name.find(kFolder); at != std::string::npos)
    name.erase(0, at + kFolder.size());
  if (is_zone(name)) return name;
  if (offset_at(now()) == Span() && offset_at(now() + 24h * 182) == Span()) return "UTC";
  throw InputError(
      "this machine's time zone has no name; give one, as in --timezone Asia/Shanghai");
}

std::string parse_time_zone(const std::string& name) {
  if (is_zone(name)) return name;
  throw InputError(fmt::format(
      "'{}' is not a time zone; write it like Asia/Shanghai or Europe/Berlin{}", excerpt(name),
      is_folder(zones_folder()) ? "" : ", and install the package tzdata"));
}

void use_time_zone(const std::string& name) {
  setenv("TZ", name.c_str(), 1);
  tzset();
}

Instant parse_opening(const std::string& text) {
  return parse_local(text, parse_handing_in, " 00:00");
}

Instant parse_due(const std::string& text) {
  return parse_local(text, parse_deadline, " 23:59:59");
}

bool is_past(std::optional<Instant> deadline, Instant time) {
  return deadline && std::chrono::floor<std::chrono::seconds>(time) > *deadline;
}

Span wall_time_between(Instant from, Instant to) {
  return (to + offset_at(to)) - (from + offset_at(from));
}

Instant after_wall_time(Instant from, Span span) {
  const Instant near = from + span;
  return near - (offset_at(near - (offset_at(near) - offset_at(from))) - offset_at(from));
}

}  // namespace judge

#include "cli/backup_options.h"

#include <fmt/format.h>
#include <unistd.h>

namespace judge {

std::vector<Option> with_backup_options(std::vector<Option> options) {
  options.insert(options.end(),
                 {{"backups", "DIR", "where the last 3 are kept (default: backups in the course)"},
                  {"backup-every", "TIME", "how often to back up (default: 24h)"},
                  {"no-backups", "", "make none"}});
  return options;
}

BackupPlan backup_plan(const Arguments& arguments) {
  const Duration interval =
      arguments.parsed("backup-every", parse_duration).value_or(std::chrono::hours(24));
  if (interval < std::chrono::seconds(1) || interval > limits::kContestDuration)
    throw InputError("--backup-every", "give a time from 1s to a year, such as 6h");
  if (arguments.has("no-backups")) {
    if (arguments.has("backups") || arguments.has("backup-every"))
      throw InputError("--no-backups", "leave out either this or the other options for backups");
    return {{}, interval};
  }
  // The course's folder may be moved while it is served.
  if (!arguments.has("backups")) return {"backups", interval};

  const Path place = real_path(arguments.text("backups"));
  const Path folder = real_path(arguments.operands[0]);
  if (is_within(place, folder) && (place.parent_path() != folder || place.filename() != "backups"))
    throw InputError("--backups", "that is inside the course; name a folder elsewhere");
  if (is_file(place) || access((is_folder(place) ? place : place.parent_path()).c_str(), W_OK) != 0)
    throw InputError(place, "cannot keep backups there; name a folder that you can write in");
  return {place, interval};
}

std::string describe_backups(const BackupPlan& plan) {
  if (plan.place.empty()) return "No backups are made.\n";
  return fmt::format("A backup goes to {} every {}.\n", real_path(plan.place).string(),
                     format_span(std::chrono::round<Span>(plan.interval)));
}

}  // namespace judge

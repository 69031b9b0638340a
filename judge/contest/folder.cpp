#include "contest/folder.h"

#include <fmt/format.h>

#include "base/limits.h"
#include "contest/storage.h"
#include "hosting/problem_copy.h"
#include "package/load.h"
#include "package/statement.h"
#include "store/claim.h"
#include "store/publish.h"

namespace judge {
namespace {

void add_problem(const ProblemLocation& location, ProblemEntry entry, const Libraries& libraries,
                 const Path& staging, NewContest& contest) {
  Problem original = load_problem(location, Purpose::kJudge);
  require_rankable(original, contest.settings.rules);
  warn_of_unshown(location, original);
  contest.warnings.insert(contest.warnings.end(), original.warnings.begin(),
                          original.warnings.end());
  entry.id = api_id_like(location.id);
  if (entry.id.empty()) entry.id = "problem-" + to_lower(entry.label);
  if (entry.id != location.id && original.title == location.id) {
    entry.title = excerpt(original.title, limits::kNameCharacters - 3);
  }
  if (is_folder(staging / "problems" / entry.id)) {
    throw InputError(
        fmt::format("two problems are called '{}'; name each once, or rename a folder", entry.id));
  }
  if_undamaged(original, [&] {
    copy_problem(location, original, libraries, staging, entry.id);
    return true;
  });
  contest.settings.problems.push_back(entry);
}

}  // namespace

NewContest create_contest(const Path& folder, const ContestOrder& order,
                          const Libraries& libraries) {
  if (order.problems.size() + order.warm_ups.size() > limits::kContestProblems) {
    throw InputError(fmt::format("a contest may have {} problems", limits::kContestProblems));
  }
  NewContest contest{order.settings};
  Settings& settings = contest.settings;
  const std::string folder_name = real_path(folder).filename();
  settings.id = api_id_like(folder_name);
  if (settings.id.empty()) settings.id = "contest";
  if (settings.name.empty()) settings.name = excerpt(folder_name, limits::kNameCharacters - 3);

  publish_folder(folder, [&](const Path& staging) {
    for (std::size_t i = 0; i < order.problems.size(); ++i) {
      add_problem(order.problems[i], {.label = nth_label(i)}, libraries, staging, contest);
    }
    for (std::size_t i = 0; i < order.warm_ups.size(); ++i) {
      add_problem(order.warm_ups[i], {.label = fmt::format("W{}", i + 1), .is_warm_up = true},
                  libraries, staging, contest);
    }
    write_new_file(staging / kStrictMarkName, Blob());
    Batch batch;
    contest.slips = enrol_all(order.teams, batch);
    if (order.starts_now) settings.schedule.start = std::chrono::floor<std::chrono::seconds>(now());
    batch.timeline = {settings.schedule, settings.schedule};
    {
      Database database(staging, Database::Mode::kCreate);
      save_batch(database, batch, std::nullopt);
    }
    publish_file(staging / kSlipsName, {Blob::of(slips_page(settings.name, contest.slips))}, 0600);
    write_new_file(staging / kSettingsName, Blob::of(format_settings(settings)));
  });
  return contest;
}

void back_up_contest(const Path& folder, const Path& destination) {
  require_contest(folder);
  back_up_folder(folder, destination, kDatabaseName, {kSettingsName, kStrictMarkName});
}

Fd lock_contest(const Path& folder) {
  require_contest(folder);
  return claim_folder(folder, "contest serve");
}

}  // namespace judge

#include "course/folder.h"

#include <fmt/format.h>

#include "course/drafts.h"
#include "course/local_time.h"
#include "course/problem_versions.h"
#include "course/storage.h"
#include "hosting/passwords.h"
#include "hosting/problem_copy.h"
#include "package/load.h"
#include "store/publish.h"

namespace judge {
namespace {

const Path& in_its_time_zone(const Path& folder, const Languages& languages) {
  use_time_zone(read_course_settings(folder, languages).time_zone);
  return folder;
}

}  // namespace

std::vector<LoginSlip> create_course(const Path& folder, const CourseSettings& settings,
                                     const std::vector<ListedStudent>& students) {
  std::vector<LoginSlip> slips = {
      {{1, kTeacherUsername, Account::Role::kAdmin}, "Teacher", new_password()}};
  publish_folder(folder, [&](const Path& staging) {
    CourseRecords records;
    records.accounts[1] = slips[0].account;
    CourseBatch batch;
    batch.accounts = {slips[0].account};
    batch.password_hashes[1] = hash_password(slips[0].password);
    const RosterChanges all = compare_roster(records, students, false);
    std::ranges::move(put_changes(records, all, NewPasswords(all.added), batch),
                      std::back_inserter(slips));
    {
      Database database(staging, Database::Mode::kCreate, kCourseDatabaseName);
      save_course_batch(database, batch, std::nullopt);
    }
    fs::create_directory(staging / "problems");
    publish_file(staging / kSlipsName, {Blob::of(slips_page(settings.name, slips))}, 0600);
    write_new_file(staging / kCourseSettingsName, Blob::of(format_course_settings(settings)));
  });
  return slips;
}

std::string add_course_problem(const Path& folder, const ProblemLocation& location,
                               const Problem& problem, const Libraries& libraries) {
  require_markable(problem);
  std::string id = parse_course_id(location.id);
  if (is_folder(folder / "problems" / id)) {
    if (judge_alike(load_problem(Library(folder, {}).locate_id(id), Purpose::kJudge), problem,
                    libraries))
      return id;
    throw InputError(
        location.folder,
        fmt::format("the course has another problem called '{}'; rename this one, or "
                    "replace that on the Problems page, which shows whose marks would move",
                    id));
  }
  const Drafts drafts(folder);
  drafts.copy_in(id, location, problem, libraries);
  drafts.put_in_place();
  return id;
}

StoredCourse::StoredCourse(const Path& folder, const Libraries& libraries, Database::Mode mode)
    : database_(in_its_time_zone(folder, libraries.languages), mode, kCourseDatabaseName),
      ledger_(
          database_,
          [folder, libraries](const Strings& assigned, const ProblemSet& /*earlier*/) {
            CourseSetup setup = load_course_setup(folder, assigned, libraries.languages);
            add_tasks(setup, libraries);
            return setup;
          },
          false) {}

void back_up_course(const Path& folder, const Path& destination, const Languages& languages) {
  read_course_settings(folder, languages);
  back_up_folder(folder, destination, kCourseDatabaseName, {kCourseSettingsName, kEarlierFolder});
}

}  // namespace judge

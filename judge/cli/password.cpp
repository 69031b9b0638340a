#include <fmt/format.h>

#include "cli/command.h"
#include "cli/output.h"
#include "cli/places.h"
#include "contest/setup.h"
#include "course/settings.h"
#include "hosting/logins.h"
#include "hosting/tables.h"
#include "report/json_values.h"

namespace judge {
namespace {

Exit replace_password(const Arguments& arguments, const char* database_name) {
  Database database(arguments.operands[0], Database::Mode::kOpen, database_name);
  SharedBatch all;
  database.look_up([&](SQLite::Database& db) { load_shared(db, all); });
  const std::string& wanted = arguments.operands[1];
  Strings usernames;
  for (const Account& account : all.accounts) {
    if (account.is_removed) continue;
    usernames.push_back(account.username);
    if (to_lower(account.username) != to_lower(wanted)) continue;
    const std::string password = Logins(database).reset_password(account.id);
    print_result(arguments.has("json")
                     ? json_document({{"username", account.username}, {"password", password}})
                     : fmt::format("{} is logged out everywhere, and its new password is {}\n",
                                   account.username, password));
    return Exit::kYes;
  }
  throw InputError(
      fmt::format("there is no account '{}'; {}", excerpt(wanted), suggest(wanted, usernames)));
}

Exit run_contest_password(const Arguments& arguments) {
  require_contest(arguments.operands[0]);
  return replace_password(arguments, kDatabaseName);
}

Exit run_course_password(const Arguments& arguments) {
  read_course_settings(arguments.operands[0], Languages(config_folder() / "languages.yaml"));
  return replace_password(arguments, kCourseDatabaseName);
}

}  // namespace

Command contest_password_command() {
  return {.name = "contest password",
          .operands = "DIR USERNAME",
          .min_operands = 2,
          .max_operands = 2,
          .summary = "replace a lost password, even while the contest runs",
          .example = "judge contest password spring team07",
          .run = run_contest_password};
}

Command course_password_command() {
  return {.name = "course password",
          .operands = "DIR USERNAME",
          .min_operands = 2,
          .max_operands = 2,
          .summary = "replace a lost password, even while the course runs",
          .example = "judge course password cs1 teacher",
          .run = run_course_password};
}

}  // namespace judge

#include <fmt/format.h>

#include "cli/command.h"
#include "cli/output.h"
#include "cli/places.h"
#include "contest/storage.h"
#include "report/json_values.h"
#include "web/export.h"

namespace judge {
namespace {

Exit run_contest_export(const Arguments& arguments) {
  const Path folder = arguments.operands[0];
  const std::string destination = arguments.required("out", "results").back();
  require_contest(folder);
  Setup setup =
      load_setup(folder, Purpose::kDescribe, Languages(config_folder() / "languages.yaml"));
  Database database(folder, Database::Mode::kSnapshot);
  for (const Edit& edit : edits_between(load_snapshot(database), {format_settings(setup.settings)}))
    print_warning(to_string(edit) +
                  " since the server last loaded it, and the export follows the file");
  const Exported done = export_contest(Ledger(database, std::move(setup), false), destination);
  for (const std::string& warning : done.warnings) print_warning(warning);
  Strings names;
  for (const Path& path : list_folder(destination))
    names.push_back(path.filename().string() + (is_folder(path) ? "/" : ""));
  print_result(arguments.has("json")
                   ? json_document({{"out", json_text(destination)},
                                    {"teams", done.teams},
                                    {"submissions", done.submissions}})
                   : fmt::format("{}, {}; in {} are {}\n", counted(done.teams, "team"),
                                 counted(done.submissions, "submission"), excerpt(destination, 200),
                                 join(names, ", ")));
  return Exit::kYes;
}

}  // namespace

Command contest_export_command() {
  return {.name = "contest export",
          .operands = "DIR",
          .min_operands = 1,
          .max_operands = 1,
          .summary = "write a contest's standings, sources and event feed",
          .example = "judge contest export spring --out results",
          .options = {{"out", "DIR", "a new or empty folder"}},
          .run = run_contest_export};
}

}  // namespace judge

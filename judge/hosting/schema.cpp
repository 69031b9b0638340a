#include "hosting/schema.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include "base/error.h"
#include "base/files.h"

namespace judge {
namespace {

constexpr int kApplicationId = 0x4A554447;  // "JUDG"

// Times are milliseconds since 1970 in UTC.
constexpr const char* kVersion1 = R"(
CREATE TABLE timeline (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  start INTEGER, duration INTEGER NOT NULL, freeze INTEGER NOT NULL,
  written_start INTEGER, written_duration INTEGER NOT NULL, written_freeze INTEGER NOT NULL,
  thawed INTEGER, finalized INTEGER);
CREATE TABLE teams (
  id INTEGER PRIMARY KEY, name TEXT NOT NULL, organization TEXT NOT NULL,
  disqualified INTEGER NOT NULL);
CREATE TABLE accounts (
  id INTEGER PRIMARY KEY, username TEXT NOT NULL UNIQUE COLLATE NOCASE,
  team INTEGER REFERENCES teams, password_hash TEXT NOT NULL);
CREATE TABLE sessions (
  token_hash TEXT PRIMARY KEY, account INTEGER NOT NULL REFERENCES accounts, time INTEGER NOT NULL)
  WITHOUT ROWID;
CREATE TABLE submissions (
  id INTEGER PRIMARY KEY, team INTEGER NOT NULL REFERENCES teams, problem TEXT NOT NULL,
  language TEXT NOT NULL, time INTEGER NOT NULL, practice INTEGER NOT NULL);
CREATE TABLE files (
  submission INTEGER NOT NULL REFERENCES submissions, name TEXT NOT NULL, content BLOB NOT NULL,
  PRIMARY KEY (submission, name));
CREATE TABLE rejudgings (
  id INTEGER PRIMARY KEY, time INTEGER NOT NULL, problem TEXT NOT NULL,
  submission INTEGER REFERENCES submissions, status TEXT NOT NULL);
CREATE TABLE judgements (
  id INTEGER PRIMARY KEY, submission INTEGER NOT NULL REFERENCES submissions,
  rejudging INTEGER REFERENCES rejudgings, is_current INTEGER NOT NULL, started INTEGER NOT NULL,
  ended INTEGER NOT NULL, fault TEXT NOT NULL, report TEXT NOT NULL);
CREATE UNIQUE INDEX one_current_judgement ON judgements (submission) WHERE is_current;
CREATE TABLE rejudged (
  rejudging INTEGER NOT NULL REFERENCES rejudgings, submission INTEGER NOT NULL REFERENCES submissions,
  replaced INTEGER REFERENCES judgements, PRIMARY KEY (rejudging, submission)) WITHOUT ROWID;
CREATE TABLE clarifications (
  id INTEGER PRIMARY KEY, from_team INTEGER REFERENCES teams, to_team INTEGER REFERENCES teams,
  reply_to INTEGER REFERENCES clarifications, problem TEXT NOT NULL, text TEXT NOT NULL,
  time INTEGER NOT NULL);
)";

// What was last sealed, so that the next start can tell what has changed. A problem that has left
// the contest keeps its row, with an empty task.
constexpr const char* kVersion2 = R"(
CREATE TABLE sealed_settings (id INTEGER PRIMARY KEY CHECK (id = 1), settings TEXT NOT NULL);
CREATE TABLE sealed_tasks (
  problem TEXT PRIMARY KEY, first_digest TEXT NOT NULL, score_cap REAL NOT NULL,
  task TEXT NOT NULL);
)";

constexpr const char* kVersion3 = R"(
ALTER TABLE clarifications ADD COLUMN marked_answered INTEGER NOT NULL DEFAULT 0;
)";

// History is read from the columns of submissions and judgements, so the bulky reports move out.
// summarize_old_judgements() fills in the results. A submission with no team is the jury's.
constexpr const char* kVersion4 = R"(
ALTER TABLE timeline ADD COLUMN overtime INTEGER NOT NULL DEFAULT 0;
CREATE TABLE pauses (id INTEGER PRIMARY KEY, since INTEGER NOT NULL, until INTEGER);
CREATE TABLE upsolving (
  id INTEGER PRIMARY KEY CHECK (id = 1), open INTEGER NOT NULL, written_open INTEGER NOT NULL,
  tests INTEGER NOT NULL, hints INTEGER NOT NULL, solutions INTEGER NOT NULL);

ALTER TABLE teams ADD COLUMN division TEXT NOT NULL DEFAULT '';
ALTER TABLE teams ADD COLUMN location TEXT NOT NULL DEFAULT '';
ALTER TABLE teams ADD COLUMN guest INTEGER NOT NULL DEFAULT 0;
ALTER TABLE teams ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE teams ADD COLUMN window_start INTEGER;
ALTER TABLE teams ADD COLUMN extra_time INTEGER NOT NULL DEFAULT 0;
CREATE TABLE divisions (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
CREATE TABLE organizations (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
INSERT INTO organizations
  SELECT min(id), organization FROM teams WHERE organization != '' GROUP BY organization;
ALTER TABLE accounts ADD COLUMN role TEXT NOT NULL DEFAULT 'team';
ALTER TABLE accounts ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;
UPDATE accounts SET role = 'admin' WHERE team IS NULL;
CREATE INDEX sessions_of_account ON sessions (account);

CREATE TABLE new_submissions (
  id INTEGER PRIMARY KEY, team INTEGER REFERENCES teams, problem TEXT NOT NULL,
  language TEXT NOT NULL, time INTEGER NOT NULL, practice INTEGER NOT NULL,
  account INTEGER REFERENCES accounts, ignored INTEGER NOT NULL DEFAULT 0);
INSERT INTO new_submissions SELECT *, NULL, 0 FROM submissions;
DROP TABLE submissions;
ALTER TABLE new_submissions RENAME TO submissions;
CREATE INDEX submissions_of_team ON submissions (team);

CREATE TABLE reports (judgement INTEGER PRIMARY KEY REFERENCES judgements, report TEXT NOT NULL);
INSERT INTO reports SELECT id, report FROM judgements;
CREATE TABLE new_judgements (
  id INTEGER PRIMARY KEY, submission INTEGER NOT NULL REFERENCES submissions,
  rejudging INTEGER REFERENCES rejudgings, is_current INTEGER NOT NULL, started INTEGER NOT NULL,
  ended INTEGER NOT NULL, fault TEXT NOT NULL, verdict TEXT, score REAL, max_score REAL,
  subtasks TEXT, samples INTEGER, task TEXT, cut_short INTEGER, machine_fault INTEGER,
  overridden_by INTEGER REFERENCES accounts, reason TEXT NOT NULL DEFAULT '');
INSERT INTO new_judgements (id, submission, rejudging, is_current, started, ended, fault)
  SELECT id, submission, rejudging, is_current, started, ended, fault FROM judgements;
DROP TABLE judgements;
ALTER TABLE new_judgements RENAME TO judgements;
CREATE UNIQUE INDEX one_current_judgement ON judgements (submission) WHERE is_current;
CREATE INDEX judgements_of_submission ON judgements (submission);
CREATE INDEX judgements_of_rejudging ON judgements (rejudging) WHERE rejudging IS NOT NULL;
CREATE INDEX judge_errors ON judgements (submission) WHERE is_current AND verdict = 'JE';
CREATE INDEX without_result ON judgements (id) WHERE verdict IS NULL;

ALTER TABLE rejudgings ADD COLUMN team INTEGER REFERENCES teams;
ALTER TABLE rejudgings ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE rejudgings ADD COLUMN verdict TEXT NOT NULL DEFAULT '';
ALTER TABLE rejudgings ADD COLUMN total INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rejudgings ADD COLUMN spared INTEGER NOT NULL DEFAULT 0;
UPDATE rejudgings SET total = (SELECT count(*) FROM rejudged WHERE rejudging = rejudgings.id);

CREATE TABLE log (
  id INTEGER PRIMARY KEY, time INTEGER NOT NULL, account INTEGER NOT NULL REFERENCES accounts,
  action TEXT NOT NULL, details TEXT NOT NULL);
CREATE TABLE receipts (
  digest TEXT PRIMARY KEY, account INTEGER NOT NULL REFERENCES accounts, path TEXT NOT NULL,
  made INTEGER NOT NULL, reply BLOB);
CREATE TABLE balloons (
  team INTEGER NOT NULL REFERENCES teams, problem TEXT NOT NULL,
  delivered_by INTEGER NOT NULL REFERENCES accounts, PRIMARY KEY (team, problem)) WITHOUT ROWID;
CREATE TABLE prints (
  id INTEGER PRIMARY KEY, team INTEGER NOT NULL REFERENCES teams, time INTEGER NOT NULL,
  name TEXT NOT NULL, lines INTEGER NOT NULL, printed_by INTEGER REFERENCES accounts,
  text TEXT NOT NULL);
)";

// All that came before was judged on the server's own machine.
constexpr const char* kVersion5 = R"(
ALTER TABLE judgements ADD COLUMN worker TEXT NOT NULL DEFAULT 'local';
CREATE INDEX judgements_of_worker ON judgements (worker) WHERE is_current;
ALTER TABLE rejudgings ADD COLUMN worker TEXT NOT NULL DEFAULT '';
CREATE TABLE workers (name TEXT PRIMARY KEY, mode TEXT NOT NULL);
)";

// A course. A student is a team with one account, and a question is a clarification whose problem
// is an assignment's id. Whoever changes the course from outside its server raises `edition`.
constexpr const char* kVersion6 = R"(
ALTER TABLE submissions ADD COLUMN assignment TEXT NOT NULL DEFAULT '';
CREATE INDEX submissions_of_assignment ON submissions (assignment);
CREATE INDEX clarifications_from_team ON clarifications (from_team);
CREATE INDEX clarifications_to_team ON clarifications (to_team);
CREATE TABLE hints (judgement INTEGER PRIMARY KEY REFERENCES judgements, report TEXT NOT NULL);
CREATE TABLE course (id INTEGER PRIMARY KEY CHECK (id = 1), edition INTEGER NOT NULL);
INSERT INTO course VALUES (1, 0);
CREATE TABLE students (
  team INTEGER PRIMARY KEY REFERENCES teams, id TEXT NOT NULL, section TEXT NOT NULL,
  email TEXT NOT NULL, moodle_id TEXT NOT NULL, canvas_id TEXT NOT NULL, login TEXT NOT NULL);
CREATE TABLE assignments (id TEXT PRIMARY KEY COLLATE NOCASE, settings TEXT NOT NULL);
CREATE TABLE extensions (
  assignment TEXT NOT NULL, team INTEGER NOT NULL REFERENCES teams, due INTEGER,
  attempts INTEGER NOT NULL, PRIMARY KEY (assignment, team)) WITHOUT ROWID;
CREATE TABLE markings (
  assignment TEXT NOT NULL, team INTEGER NOT NULL REFERENCES teams, version INTEGER NOT NULL,
  rubric TEXT NOT NULL, adjustment TEXT NOT NULL, feedback TEXT NOT NULL, done INTEGER NOT NULL,
  marker INTEGER NOT NULL REFERENCES accounts, time INTEGER NOT NULL, counted TEXT NOT NULL,
  PRIMARY KEY (team, assignment)) WITHOUT ROWID;
CREATE TABLE comments (
  id INTEGER PRIMARY KEY AUTOINCREMENT, submission INTEGER NOT NULL REFERENCES submissions,
  file TEXT NOT NULL, line INTEGER NOT NULL, text TEXT NOT NULL, version INTEGER NOT NULL,
  author INTEGER NOT NULL REFERENCES accounts, time INTEGER NOT NULL);
CREATE INDEX comments_of_submission ON comments (submission);
CREATE TABLE mark_changes (
  id INTEGER PRIMARY KEY, team INTEGER NOT NULL REFERENCES teams, assignment TEXT NOT NULL,
  time INTEGER NOT NULL, account INTEGER REFERENCES accounts, cause TEXT NOT NULL,
  submission INTEGER REFERENCES submissions, mark_before REAL, mark_after REAL);
CREATE INDEX mark_changes_of_team ON mark_changes (team, assignment);
)";

// The judge itself may write in the log, with no account.
constexpr const char* kVersion7 = R"(
CREATE TABLE new_log (
  id INTEGER PRIMARY KEY, time INTEGER NOT NULL, account INTEGER REFERENCES accounts,
  action TEXT NOT NULL, details TEXT NOT NULL);
INSERT INTO new_log SELECT * FROM log;
DROP TABLE log;
ALTER TABLE new_log RENAME TO log;
)";

}  // namespace

const std::vector<std::string>& schema_steps() {
  static const std::vector<std::string> steps = {kVersion1, kVersion2, kVersion3, kVersion4,
                                                 kVersion5, kVersion6, kVersion7};
  return steps;
}

void migrate(SQLite::Database& database, const std::vector<std::string>& steps) {
  const auto number = [&](const char* query) { return database.execAndGet(query).getInt(); };
  const auto version = [&] { return static_cast<std::size_t>(number("PRAGMA user_version")); };
  const std::string& file = database.getFilename();
  if (number("PRAGMA application_id") != kApplicationId &&
      number("SELECT count(*) FROM sqlite_master") > 0) {
    throw InputError(file, "this is not a contest's database; restore it from a backup");
  }
  if (version() > steps.size()) {
    throw InputError(file, fmt::format("a newer judge wrote it (version {}, and this one reads up "
                                       "to {}); use that judge or a later one",
                                       version(), steps.size()));
  }
  if (version() == steps.size()) return;

  // A copy that failed, as on a full disk, leaves an empty file.
  if (const std::string copy = fmt::format("{}.version-{}", file, version());
      version() > 0 && (!is_file(copy) || fs::is_empty(copy))) {
    database.backup(copy.c_str(), SQLite::Database::Save);
  }
  database.exec("PRAGMA foreign_keys = OFF");  // A step may rebuild a table that others refer to.
  SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
  for (std::size_t step = version(); step < steps.size(); ++step) database.exec(steps[step]);
  database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", kApplicationId,
                            steps.size()));
  transaction.commit();
}

}  // namespace judge

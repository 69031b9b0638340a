#include "course/storage.h"

#include <boost/json/value_from.hpp>

#include "hosting/connection.h"
#include "hosting/receipts.h"
#include "hosting/tables.h"
#include "report/json_values.h"

namespace judge {
namespace {

constexpr std::string_view kMarkingColumns =
    "SELECT assignment, team, version, rubric, adjustment, feedback, done, marker, time, counted "
    "FROM markings WHERE assignment = ?";
constexpr std::string_view kCommentColumns =
    "SELECT id, submission, file, line, text, version, author, time FROM comments WHERE ";

Marking read_marking(const Query& q) {
  Marking marking{q.text(0), q.id(1),   q.id(2), {},          q.text(4),
                  q.text(5), q.flag(6), q.id(7), q.instant(8)};
  for (const auto& [item, points] : parse_json_object(q.text(3), "a stored rubric"))
    marking.rubric[item] = points.to_number<double>();
  for (const auto& [problem, id] : parse_json_object(q.text(9), "a stored marking"))
    marking.counted[problem] = id.to_number<Id>();
  return marking;
}

std::vector<LineComment> select_comments(const Database& database, const char* condition, Id id) {
  std::vector<LineComment> found;
  database.look_up([&](SQLite::Database& db) {
    for (Query q(db, std::string(kCommentColumns).append(condition).c_str(), id); q.next();)
      found.push_back(
          {q.id(0), q.id(1), q.text(2), q.id(3), q.text(4), q.id(5), q.id(6), q.instant(7)});
  });
  return found;
}

void save_plans(SQLite::Database& db, const CourseBatch& batch) {
  for (const Enrolment& s : batch.students) {
    Query(db, "REPLACE INTO students VALUES (?, ?, ?, ?, ?, ?, ?)", s.team, s.id, s.section,
          s.email, s.moodle_id, s.canvas_id, s.login)
        .run();
  }
  for (const std::string& id : batch.removed_assignments) {
    Query(db, "DELETE FROM assignments WHERE id = ?", id).run();
    Query(db, "DELETE FROM extensions WHERE assignment = ?", id).run();
  }
  for (const Assignment& each : batch.assignments)
    Query(db, "REPLACE INTO assignments VALUES (?, ?)", each.id, to_json(to_object(each))).run();
  for (const auto& [work, extension] : batch.extensions) {
    Query(db, "REPLACE INTO extensions VALUES (?, ?, ?, ?)", work.first, work.second, extension.due,
          extension.attempts)
        .run();
  }
}

void save_comment(SQLite::Database& db, CourseBatch& batch) {
  if (!batch.comment) return;
  const LineComment& c = *batch.comment;
  if (c.text.empty()) return Query(db, "DELETE FROM comments WHERE id = ?", c.id).run();
  Query(db, "REPLACE INTO comments VALUES (?, ?, ?, ?, ?, ?, ?, ?)", Link{c.id}, c.submission,
        c.file, c.line, c.text, c.version, c.author, c.time)
      .run();
  batch.made = db.getLastInsertRowid();
}

void save_marks(SQLite::Database& db, const CourseBatch& batch) {
  for (const Marking& m : batch.markings) {
    Query(db, "REPLACE INTO markings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", m.assignment, m.team,
          m.version, to_json(json::value_from(m.rubric)), m.adjustment, m.feedback, m.is_done,
          m.marker, m.time, to_json(json::value_from(m.counted)))
        .run();
  }
  // Each starts from where the last one ended, and is left out if that is no change.
  for (const MarkChange& c : batch.mark_changes) {
    Query(db,
          "WITH last AS (SELECT (SELECT mark_after FROM mark_changes WHERE team = ?1 AND "
          "assignment = ?2 ORDER BY id DESC LIMIT 1) AS mark) "
          "INSERT INTO mark_changes SELECT NULL, ?1, ?2, ?3, ?4, ?5, ?6, mark, ?7 FROM last "
          "WHERE mark IS NOT ?7",
          c.team, c.assignment, c.time, Link{c.account}, c.cause, Link{c.submission},
          Real{c.after.value()})
        .run();
  }
}

}  // namespace

CourseBatch load_course_records(const Database& database) {
  CourseBatch all;
  database.look_up([&](SQLite::Database& db) {
    load_shared(db, all);
    for (Query q(db,
                 "SELECT s.team, a.id, s.id, section, email, moodle_id, canvas_id, login "
                 "FROM accounts a JOIN students s ON a.team = s.team");
         q.next();) {
      all.students.push_back(
          {q.id(0), q.id(1), q.text(2), q.text(3), q.text(4), q.text(5), q.text(6), q.text(7)});
    }
    for (Query q(db, "SELECT settings FROM assignments"); q.next();)
      change_assignment(parse_json_object(q.text(0), "a stored assignment"),
                        all.assignments.emplace_back());
    for (Query q(db, "SELECT assignment, team, due, attempts FROM extensions"); q.next();)
      all.extensions[{q.text(0), q.id(1)}] = {q.maybe_instant(2), static_cast<int>(q.id(3))};
  });
  return all;
}

void save_course_batch(Database& database, CourseBatch& batch, const std::optional<RequestKey>& key,
                       bool raises_edition) {
  database.write([&](SQLite::Database& db) {
    save_shared(db, batch);
    save_plans(db, batch);
    save_marks(db, batch);
    save_comment(db, batch);
    if (key) save_receipt(db, *key, batch.made);
    if (raises_edition) db.exec("UPDATE course SET edition = edition + 1");
  });
}

Id load_edition(const Database& database) {
  Id edition = 0;
  database.look_up([&](SQLite::Database& db) {
    for (Query q(db, "SELECT edition FROM course"); q.next();) edition = q.id(0);
  });
  return edition;
}

Marking load_marking(const Database& database, const std::string& assignment, Id team) {
  Marking marking{assignment, team};
  database.look_up([&](SQLite::Database& db) {
    Query q(db, std::string(kMarkingColumns).append(" AND team = ?").c_str(), assignment, team);
    if (q.next()) marking = read_marking(q);
  });
  return marking;
}

ById<Marking> load_markings(const Database& database, const std::string& assignment) {
  ById<Marking> found;
  database.search([&](SQLite::Database& db) {
    for (Query q(db, std::string(kMarkingColumns).c_str(), assignment); q.next();)
      found[q.id(1)] = read_marking(q);
  });
  return found;
}

std::vector<LineComment> load_comments(const Database& database, Id submission) {
  return select_comments(database, "submission = ? ORDER BY file, line, id", submission);
}

ById<Id> count_comments(const Database& database, Id team) {
  ById<Id> counts;
  database.look_up([&](SQLite::Database& db) {
    for (Query q(db,
                 "SELECT s.id, count(*) FROM submissions s CROSS JOIN comments ON submission = "
                 "s.id WHERE team = ? GROUP BY s.id",
                 team);
         q.next();)
      counts[q.id(0)] = q.id(1);
  });
  return counts;
}

std::optional<LineComment> load_comment(const Database& database, Id id) {
  const std::vector<LineComment> found = select_comments(database, "id = ?", id);
  return found.empty() ? std::nullopt : std::optional(found[0]);
}

std::vector<MarkChange> load_mark_changes(const Database& database, const WorkKey& work) {
  std::vector<MarkChange> found;
  database.look_up([&](SQLite::Database& db) {
    for (Query q(db,
                 "SELECT time, account, cause, submission, mark_before IS NOT NULL, mark_before, "
                 "mark_after FROM mark_changes WHERE assignment = ? AND team = ? ORDER BY id",
                 work.first, work.second);
         q.next();) {
      found.push_back({work.second, work.first, q.instant(0), q.id(1), q.text(2), q.id(3),
                       q.flag(4) ? std::optional(q.number(5)) : std::nullopt, q.number(6)});
    }
  });
  return found;
}

std::vector<Clarification> load_questions(const Database& database, Id team) {
  std::vector<Clarification> found;
  const std::string sql =
      std::string(
          "SELECT id, from_team, to_team, reply_to, problem, text, time, marked_answered "
          "FROM clarifications WHERE ") +
      (team != 0 ? "from_team = ?1 OR to_team = ?1" : "?1 = 0") + " ORDER BY id";
  const auto read = [&](SQLite::Database& db) {
    for (Query q(db, sql.c_str(), team); q.next();) found.push_back(read_clarification(q));
  };
  team != 0 ? database.look_up(read) : database.search(read);
  return found;
}

bool has_students_work(const Database& database, const std::string& assignment) {
  bool has_any = false;
  database.search([&](SQLite::Database& db) {
    has_any = Query(db,
                    "SELECT 1 FROM submissions WHERE assignment = ?1 AND team IS NOT NULL "
                    "UNION ALL SELECT 1 FROM markings WHERE assignment = ?1 "
                    "UNION ALL SELECT 1 FROM clarifications WHERE problem = ?1 LIMIT 1",
                    assignment)
                  .next();
  });
  return has_any;
}

}  // namespace judge

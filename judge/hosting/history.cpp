#include "hosting/history.h"

#include <fmt/format.h>

#include <boost/json/parse.hpp>

#include "hosting/connection.h"
#include "hosting/tables.h"
#include "task/stored.h"

namespace judge {
namespace {

constexpr const char* kSelect =
    "SELECT s.id, s.team, s.account, s.problem, s.language, s.time, s.practice, s.ignored, j.id, "
    "j.rejudging, j.is_current, j.started, j.ended, j.fault, j.verdict, j.score, j.max_score, "
    "j.subtasks, j.samples, j.task, j.cut_short, j.machine_fault, j.overridden_by, j.reason, "
    "j.worker, s.assignment ";
constexpr const char* kWithCurrent =
    "FROM submissions s LEFT JOIN judgements j ON j.submission = s.id AND j.is_current ";
constexpr const char* kWithEach = "FROM judgements j JOIN submissions s ON j.submission = s.id ";

Submission read_submission(const Query& q, bool with_subtasks = true) {
  Submission submission{q.id(0),   q.id(1),      q.id(2),   q.text(3),
                        q.text(4), q.instant(5), q.flag(6), q.flag(7)};
  submission.assignment = q.text(25);
  if (q.id(8) == 0) return submission;
  submission.judgement = {q.id(8),
                          q.id(9),
                          q.flag(10),
                          q.instant(11),
                          q.instant(12),
                          q.text(13),
                          {parse_verdict(q.text(14)).value_or(Verdict::kJE), q.number(15),
                           q.number(16), parse_subtasks(with_subtasks ? q.text(17) : "")},
                          Judgement::Samples(q.id(18)),
                          q.text(19),
                          q.flag(20),
                          q.flag(21),
                          q.text(24),
                          q.id(22),
                          q.text(23)};
  return submission;
}

// A condition that is not asked for is left out, so that SQLite can choose an index.
Query select(SQLite::Database& db, const char* tables, const char* key,
             const SubmissionFilter& filter, const IdRange& range) {
  const auto if_given = [](bool is_given, const char* term) { return is_given ? term : ""; };
  // One team's are few, so they are found first, and then sorted.
  const char* unindexed = if_given(filter.team != 0 || filter.submission != 0, "+");
  const std::string sql = fmt::format(
      "{0}{1}WHERE {2}{3} > ?6 AND {2}{3} < ?7{4}{5}{6}{7}{8}{9}{10}{11}{12} "
      "ORDER BY {2}{3} {13} LIMIT ?10",
      kSelect, tables, unindexed, key, if_given(filter.submission != 0, " AND s.id = ?1"),
      if_given(filter.team != 0, " AND s.team = ?2"),
      if_given(!filter.problem.empty(), " AND s.problem = ?3"),
      if_given(!filter.language.empty(), " AND s.language = ?4"),
      if_given(!filter.verdict.empty(), " AND j.verdict = ?5"),
      if_given(filter.is_unjudged, " AND j.id IS NULL"),
      if_given(filter.is_jurys, " AND s.team IS NULL"),
      if_given(!filter.worker.empty(), " AND +j.worker = ?8"),
      if_given(!filter.assignment.empty(),
               filter.team != 0 ? " AND +s.assignment = ?9" : " AND s.assignment = ?9"),
      if_given(range.newest_first, "DESC"));
  return {db,
          sql.c_str(),
          filter.submission,
          filter.team,
          filter.problem,
          filter.language,
          filter.verdict,
          range.after,
          range.before,
          filter.worker,
          filter.assignment,
          range.limit};
}

void read_all(Query query, std::vector<Submission>& found) {
  while (query.next()) found.push_back(read_submission(query));
}

// Those of one team or submission are found at once, and need not wait behind a search.
void read_by(const Database& database, const SubmissionFilter& filter, const Database::Work& work) {
  filter.team != 0 || filter.submission != 0 ? database.look_up(work) : database.search(work);
}

std::vector<Submission> where(const Database& database, const char* tables, const char* condition) {
  std::vector<Submission> found;
  const std::string sql = fmt::format("{}{}WHERE {}", kSelect, tables, condition);
  database.search([&](SQLite::Database& db) { read_all({db, sql.c_str()}, found); });
  return found;
}

template <typename T>
std::optional<T> only(std::vector<T> found) {
  return found.empty() ? std::nullopt : std::optional(std::move(found[0]));
}

}  // namespace

Query select_range(SQLite::Database& db, const char* select, const IdRange& range) {
  const std::string sql = fmt::format("{} WHERE id > ? AND id < ? ORDER BY id {} LIMIT ?", select,
                                      range.newest_first ? "DESC" : "");
  return {db, sql.c_str(), range.after, range.before, range.limit};
}

Clarification read_clarification(const Query& q) {
  return {q.id(0), q.id(1), q.id(2), q.id(3), q.text(4), q.text(5), q.instant(6), q.flag(7)};
}

LastIds History::last_ids() const {
  LastIds last;
  database_.look_up([&](SQLite::Database& db) {
    Query q(db,
            "SELECT (SELECT max(id) FROM submissions), (SELECT max(id) FROM judgements), "
            "(SELECT max(id) FROM clarifications)");
    if (q.next()) last = {q.id(0), q.id(1), q.id(2)};
  });
  return last;
}

std::optional<Submission> History::submission(Id id) const {
  return id != 0 ? only(submissions({.submission = id}, {})) : std::nullopt;
}

std::vector<Submission> History::submissions(const SubmissionFilter& filter,
                                             const IdRange& range) const {
  std::vector<Submission> found;
  read_by(database_, filter, [&](SQLite::Database& db) {
    read_all(select(db, kWithCurrent, "s.id", filter, range), found);
  });
  return found;
}

void History::visit_submissions(const SubmissionFilter& filter, bool with_subtasks,
                                const Visit& visit) const {
  read_by(database_, filter, [&](SQLite::Database& db) {
    for (Query q = select(db, kWithCurrent, "s.id", filter, {}); q.next();) {
      Submission submission = read_submission(q, with_subtasks);
      visit(submission);
    }
  });
}

std::vector<Submission> History::unjudged() const {
  return where(database_, kWithCurrent,
               "s.id IN (SELECT id FROM submissions EXCEPT SELECT submission FROM judgements WHERE "
               "is_current UNION SELECT submission FROM judgements WHERE is_current AND "
               "verdict = 'JE' AND machine_fault) ORDER BY s.id");
}

std::vector<Submission> History::judge_errors() const {
  return where(database_, kWithEach, "j.is_current AND j.verdict = 'JE' ORDER BY +s.id");
}

std::map<std::string, Id> History::judged_by_workers() const {
  std::map<std::string, Id> counts;
  database_.search([&](SQLite::Database& db) {
    for (Query q(db, "SELECT worker, count(*) FROM judgements WHERE is_current GROUP BY worker");
         q.next();) {
      counts[q.text(0)] = q.id(1);
    }
  });
  return counts;
}

std::optional<Submission> History::judgement(Id id) const {
  std::vector<Submission> found;
  const std::string sql = fmt::format("{}{}WHERE j.id = ?", kSelect, kWithEach);
  database_.look_up([&](SQLite::Database& db) { read_all({db, sql.c_str(), id}, found); });
  return only(std::move(found));
}

std::vector<Submission> History::judgements(const SubmissionFilter& filter,
                                            const IdRange& range) const {
  std::vector<Submission> found;
  read_by(database_, filter, [&](SQLite::Database& db) {
    read_all(select(db, kWithEach, "j.id", filter, range), found);
  });
  return found;
}

std::vector<Submission> History::judgements_in(Id rejudging) const {
  return where(database_, kWithEach,
               fmt::format("j.rejudging = {} ORDER BY +s.id", rejudging).c_str());
}

ById<Id> History::replaced_in(Id rejudging) const {
  ById<Id> found;
  database_.search([&](SQLite::Database& db) {
    for (Query q(db, "SELECT submission, replaced FROM rejudged WHERE rejudging = ?", rejudging);
         q.next();) {
      found[q.id(0)] = q.id(1);
    }
  });
  return found;
}

FileTexts History::files(Id submission) const {
  FileTexts files;
  database_.look_up([&](SQLite::Database& db) {
    for (Query q(db, "SELECT name, content FROM files WHERE submission = ?", submission);
         q.next();) {
      files[q.text(0)] = q.text(1);
    }
  });
  return files;
}

std::string History::stored_report(Id judgement) const {
  std::string stored;
  database_.look_up([&](SQLite::Database& db) {
    Query q(db, "SELECT report FROM reports WHERE judgement = ?", judgement);
    if (q.next()) stored = q.text(0);
  });
  return stored;
}

Report History::report(Id judgement) const {
  return restore_report(stored_report(judgement));
}

std::optional<std::vector<Hint>> History::later_hints(Id judgement) const {
  std::optional<std::vector<Hint>> hints;
  database_.look_up([&](SQLite::Database& db) {
    Query q(db, "SELECT report FROM hints WHERE judgement = ?", judgement);
    if (q.next()) hints = restore_report(q.text(0)).hints;
  });
  return hints;
}

std::optional<Clarification> History::clarification(Id id) const {
  return id != 0 ? only(clarifications({.after = id - 1, .before = id + (id < IdRange::kNoEnd)}))
                 : std::nullopt;
}

std::vector<Clarification> History::clarifications(const IdRange& range) const {
  std::vector<Clarification> found;
  database_.look_up([&](SQLite::Database& db) {
    for (Query q = select_range(db,
                                "SELECT id, from_team, to_team, reply_to, problem, text, time, "
                                "marked_answered FROM clarifications",
                                range);
         q.next();) {
      found.push_back(read_clarification(q));
    }
  });
  return found;
}

std::vector<LogEntry> History::log(const IdRange& range) const {
  std::vector<LogEntry> found;
  database_.search([&](SQLite::Database& db) {
    for (Query q = select_range(db, "SELECT action, details, id, account, time FROM log", range);
         q.next();) {
      found.push_back(
          {q.text(0), boost::json::parse(q.text(1)).as_object(), q.id(2), q.id(3), q.instant(4)});
    }
  });
  return found;
}

}  // namespace judge

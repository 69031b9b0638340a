#include "hosting/tables.h"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "hosting/connection.h"
#include "task/stored.h"

namespace judge {
namespace {

const Strings& status_names() {
  static const Strings names = {"open", "applied", "cancelled"};
  return names;
}

// As a list of names, each followed by its worth and its score. Boost.JSON does not read back every
// number exactly, so they are whole millionths.
constexpr double kMillionths = 1e6;

std::string format_subtasks(const std::map<Subtask, double>& scores) {
  boost::json::array list;
  for (const auto& [subtask, score] : scores) {
    list.emplace_back(subtask.name);
    list.emplace_back(std::round(subtask.worth * kMillionths));
    list.emplace_back(score);
  }
  return scores.empty() ? "" : boost::json::serialize(list);
}

void save_result(SQLite::Database& db, const Judgement& j) {
  Query(db,
        "UPDATE judgements SET verdict = ?, score = ?, max_score = ?, subtasks = ?, samples = ?, "
        "task = ?, cut_short = ?, machine_fault = ? WHERE id = ?",
        std::string(verdict_code(j.result.verdict)), Real{j.result.score}, Real{j.result.max_score},
        format_subtasks(j.result.subtask_scores), static_cast<Id>(j.samples), j.task,
        j.is_cut_short, j.is_machine_fault, j.id)
      .run();
}

void save_people(SQLite::Database& db, const SharedBatch& batch) {
  for (const auto& [name, id] : batch.organizations)
    Query(db, "INSERT INTO organizations VALUES (?, ?)", id, name).run();
  for (const auto& [name, id] : batch.divisions)
    Query(db, "INSERT INTO divisions VALUES (?, ?)", id, name).run();
  for (const Team& t : batch.teams) {
    Query(db,
          "INSERT INTO teams VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET "
          "name = ?2, organization = ?3, disqualified = ?4, division = ?5, location = ?6, "
          "guest = ?7, removed = ?8, window_start = ?9, extra_time = ?10",
          t.id, t.name, t.organization, t.is_disqualified, t.division, t.location, t.is_guest,
          t.is_removed, t.window_start, t.extra_time)
        .run();
  }
  for (const Account& a : batch.accounts) {
    if (const std::string* hash = find_id(batch.password_hashes, a.id)) {
      Query(db, "INSERT INTO accounts VALUES (?, ?, ?, ?, ?, 0)", a.id, a.username, Link{a.team},
            *hash, role_name(a.role))
          .run();
    } else {
      Query(db, "UPDATE accounts SET removed = ? WHERE id = ?", a.is_removed, a.id).run();
    }
  }
}

void save_words(SQLite::Database& db, const SharedBatch& batch) {
  for (const Clarification& c : batch.clarifications) {
    Query(db,
          "INSERT INTO clarifications VALUES (?, ?, ?, ?, ?, ?, ?, ?) "
          "ON CONFLICT (id) DO UPDATE SET marked_answered = ?8",
          c.id, Link{c.from_team}, Link{c.to_team}, Link{c.reply_to}, c.problem, c.text, c.time,
          c.is_marked_answered)
        .run();
  }
  if (const std::optional<LogEntry>& entry = batch.log) {
    Query(db, "INSERT INTO log VALUES (NULL, ?, ?, ?, ?)", entry->time, Link{entry->account},
          entry->action, boost::json::serialize(entry->details))
        .run();
  }
}

void save_submissions(SQLite::Database& db, const SharedBatch& batch) {
  for (const Submission& s : batch.submissions) {
    Query(db,
          "INSERT INTO submissions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) "
          "ON CONFLICT (id) DO UPDATE SET ignored = ?8",
          s.id, Link{s.team}, s.problem, s.language, s.time, s.is_practice, Link{s.account},
          s.is_ignored, s.assignment)
        .run();
  }
  for (const auto& [id, files] : batch.files) {
    for (const auto& [name, content] : files)
      Query(db, "INSERT INTO files VALUES (?, ?, ?)", id, name, Bytes{content}).run();
  }
}

void save_judging(SQLite::Database& db, const SharedBatch& batch) {
  for (const Rejudging& r : batch.rejudgings) {
    Query(db,
          "INSERT INTO rejudgings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) "
          "ON CONFLICT (id) DO UPDATE SET status = ?5",
          r.id, r.time, r.asked.problem, Link{r.asked.submission},
          status_names().at(static_cast<std::size_t>(r.status)), Link{r.asked.team},
          r.asked.language, r.asked.verdict, r.total, r.spared, r.asked.worker)
        .run();
  }
  for (const auto& [name, mode] : batch.worker_modes) {
    Query(db, "REPLACE INTO workers VALUES (?, ?)", name,
          worker_mode_names().at(static_cast<std::size_t>(mode)))
        .run();
  }
  for (const auto& [judgement, report] : batch.hints)
    Query(db, "REPLACE INTO hints VALUES (?, ?)", judgement, report).run();
  for (const auto& [rejudging, parts] : batch.replaced) {
    for (const auto& [submission, replaced] : parts)
      Query(db, "REPLACE INTO rejudged VALUES (?, ?, ?)", rejudging, submission, Link{replaced})
          .run();
  }
  for (const Submission& submission : batch.judged) {
    const Judgement& j = submission.judgement.value();
    const std::string* report = find_id(batch.reports, j.id);
    if (report == nullptr) {
      Query(db, "UPDATE judgements SET is_current = ? WHERE id = ?", j.is_current, j.id).run();
      continue;
    }
    Query(db,
          "INSERT INTO judgements (id, submission, rejudging, is_current, started, ended, fault, "
          "overridden_by, reason, worker) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
          j.id, submission.id, Link{j.rejudging}, j.is_current, j.started, j.ended, j.fault,
          Link{j.overridden_by}, j.reason, j.worker)
        .run();
    save_result(db, j);
    Query(db, "INSERT INTO reports VALUES (?, ?)", j.id, *report).run();
  }
}

}  // namespace

std::map<Subtask, double> parse_subtasks(const std::string& text) {
  std::map<Subtask, double> scores;
  if (text.empty()) return scores;
  const boost::json::value parsed = boost::json::parse(text);
  const boost::json::array& list = parsed.as_array();
  for (std::size_t i = 0; i < list.size(); i += 3) {
    const double worth = std::round(list.at(i + 1).to_number<double>()) / kMillionths;
    scores[{std::string(list[i].as_string()), worth}] = list.at(i + 2).to_number<double>();
  }
  return scores;
}

void load_shared(SQLite::Database& db, SharedBatch& all) {
  for (Query q(db,
               "SELECT name, organization, division, location, guest, id, disqualified, removed, "
               "window_start, extra_time FROM teams");
       q.next();) {
    all.teams.push_back({{q.text(0), q.text(1), q.text(2), q.text(3), q.flag(4)},
                         q.id(5),
                         q.flag(6),
                         q.flag(7),
                         q.maybe_instant(8),
                         q.span(9)});
  }
  for (Query q(db, "SELECT id, username, role, team, removed FROM accounts"); q.next();) {
    all.accounts.push_back(
        {q.id(0), q.text(1), Account::Role(choose(q.text(2), role_names())), q.id(3), q.flag(4)});
  }
  for (Query q(db, "SELECT name, id FROM organizations"); q.next();)
    all.organizations[q.text(0)] = q.id(1);
  for (Query q(db, "SELECT name, id FROM divisions"); q.next();) all.divisions[q.text(0)] = q.id(1);
  for (Query q(db,
               "SELECT id, time, submission, team, problem, language, verdict, status, total, "
               "spared, worker FROM rejudgings");
       q.next();) {
    all.rejudgings.push_back(
        {q.id(0),
         q.instant(1),
         {q.id(2), q.id(3), q.text(4), q.text(5), q.text(6), false, false, q.text(10)},
         Rejudging::Status(choose(q.text(7), status_names())),
         q.id(8),
         q.id(9)});
  }
  for (Query q(db, "SELECT name, mode FROM workers"); q.next();)
    all.worker_modes[q.text(0)] = WorkerMode(choose(q.text(1), worker_mode_names()));
  for (Query q(db, "SELECT problem, first_digest, score_cap FROM sealed_tasks"); q.next();)
    all.sealed[q.text(0)] = {q.text(1), q.number(2)};
}

void save_shared(SQLite::Database& db, const SharedBatch& batch) {
  save_people(db, batch);
  save_words(db, batch);
  save_submissions(db, batch);
  save_judging(db, batch);
}

void summarize_old_judgements(Database& database) {
  std::vector<Id> ids;
  database.look_up([&](SQLite::Database& db) {
    for (Query q(db, "SELECT id FROM judgements WHERE verdict IS NULL"); q.next();)
      ids.push_back(q.id(0));
  });
  if (ids.empty()) return;
  database.write([&](SQLite::Database& db) {
    for (const Id id : ids) {
      Query q(db, "SELECT report FROM reports WHERE judgement = ?", id);
      Judgement judgement{.id = id};
      if (q.next()) judgement.summarize(restore_report(q.text(0)));
      save_result(db, judgement);
    }
  });
}

}  // namespace judge

#include "course/enrolment.h"

#include <fmt/format.h>

#include <set>

#include "base/parallel.h"
#include "classroom/roster_rows.h"
#include "hosting/passwords.h"
#include "hosting/refusal.h"

namespace judge {
namespace {

// A spreadsheet drops the zeros at the start of a number.
std::string id_key(std::string_view id) {
  const bool is_number = std::ranges::all_of(id, is_digit);
  return to_lower(is_number ? id.substr(std::min(id.find_first_not_of('0'), id.size() - 1)) : id);
}

ListedStudent listed_as(const CourseRecords& records, Id team) {
  return {records.students.at(team), records.teams.at(team).name};
}

ListedStudent updated(ListedStudent known, const ListedStudent& row) {
  for (const auto member : {&Enrolment::section, &Enrolment::email, &Enrolment::moodle_id,
                            &Enrolment::canvas_id, &Enrolment::login}) {
    if (!(row.*member).empty()) known.*member = row.*member;
  }
  if (row.name != row.id) known.name = row.name;
  return known;
}

// A platform's list may know a student by another of these than the school's id.
Strings aliases_of(const Enrolment& student) {
  Strings aliases = {id_key(student.id)};
  for (const auto& [kind, value] : {std::pair("", &student.email),
                                    {"", &student.login},
                                    {"moodle ", &student.moodle_id},
                                    {"canvas ", &student.canvas_id}}) {
    if (!value->empty()) aliases.push_back(kind + id_key(*value));
  }
  return aliases;
}

// Each row's team, or 0 for a new student. An id goes before any alias.
std::vector<Id> match_rows(const CourseRecords& records, const std::vector<ListedStudent>& listed) {
  std::map<std::string, Id> by_id;
  for (const auto& [team, student] : records.students) by_id[id_key(student.id)] = team;
  std::vector<Id> teams;
  for (const ListedStudent& row : listed) {
    const auto found = by_id.extract(id_key(row.id));
    teams.push_back(found ? found.mapped() : 0);
  }
  std::map<std::string, std::set<Id>> by_alias;
  for (const auto& [id, team] : by_id) {
    for (const std::string& alias : aliases_of(records.students.at(team)))
      by_alias[alias].insert(team);
  }
  std::set<Id> taken;
  for (std::size_t i = 0; i < listed.size(); ++i) {
    std::set<Id> fitting;
    for (const std::string& alias : aliases_of(listed[i])) fitting.merge(std::set(by_alias[alias]));
    if (teams[i] == 0 && fitting.size() == 1 && taken.insert(*fitting.begin()).second)
      teams[i] = *fitting.begin();
  }
  return teams;
}

// Platforms list an account for the teacher's previews, and spreadsheets end in a sum.
bool is_nobody(const RosterRow& row) {
  return contains(Strings{"student, test", "test student", "total", "合计", "总计", "-"},
                  to_lower(row.student.name)) ||
         row.username.ends_with("_previewuser");
}

void put_student(const CourseRecords& records, const ListedStudent& student, bool is_dropped,
                 CourseBatch& batch) {
  batch.students.push_back(student);
  Team& team =
      batch.teams.emplace_back(records.teams.contains(student.team) ? records.teams.at(student.team)
                                                                    : Team{{}, student.team});
  team.name = student.name;
  team.is_removed = is_dropped;
  batch.accounts.push_back(
      {student.account, student.id, Account::Role::kTeam, student.team, is_dropped});
}

}  // namespace

std::string parse_student_id(std::string_view text) {
  std::string id = parse_name(text);
  if (id.find_first_of(": /") != std::string::npos || id.starts_with('.'))
    throw InputError(fmt::format("the id '{}' has a space, a colon or a slash; remove it", id));
  if (to_lower(id) == kTeacherUsername)
    throw InputError(fmt::format("the id '{}' is the teacher's; choose another", id));
  if (contains(Strings{"NaN", "-"}, id))
    throw InputError(fmt::format("'{}' is no id; give the student's own", id));
  if (mentions(to_lower(id), "e+") && parse_number(id)) {
    throw InputError(
        fmt::format("a spreadsheet has rounded the id '{}'; make its column text, enter "
                    "the ids again, and save it",
                    id));
  }
  return id;
}

std::vector<ListedStudent> read_class_list(const Path& file, const std::string& encoding,
                                           Diagnostics& warnings) {
  Gradebook book;
  std::vector<RosterRow> rows = read_roster(file, encoding, book);
  for (const RosterRow& row : rows) {
    if (is_nobody(row))
      warnings.push_back(
          {file, row.line,
           fmt::format("'{}' is left out, as no real student", excerpt(row.student.name))});
  }
  std::erase_if(rows, is_nobody);
  for (const AssumedEncoding& assumed : book.encodings)
    warnings.push_back({file, 0, describe(assumed) + "; if that is wrong, save it as UTF-8"});
  std::ranges::copy(book.warnings, std::back_inserter(warnings));
  std::vector<ListedStudent> listed;
  std::map<std::string, int> first_lines;
  Diagnostics faults;
  const bool has_ids =
      std::ranges::any_of(rows, [](const RosterRow& row) { return !row.own_id().empty(); });
  if (!has_ids)
    warnings.push_back({file, 0,
                        "it has no ids, so students log in by their names; add a column 'id' if "
                        "two may share one"});
  for (const RosterRow& row : rows) {
    try {
      if (has_ids && row.own_id().empty())
        throw InputError(
            fmt::format("'{}' has no id; give each student one", excerpt(row.student.name)));
      ListedStudent each{
          {.id = parse_student_id(has_ids ? row.own_id() : replace_all(row.student.name, " ", "")),
           .section = row.student.section,
           .email = row.email,
           .moodle_id = row.moodle_id,
           .canvas_id = row.canvas_id,
           .login = row.username},
          parse_name(row.student.name)};
      if (const auto [first, is_new] = first_lines.emplace(id_key(each.id), row.line); !is_new)
        throw InputError(fmt::format("the id '{}' is already on line {}; change one of them",
                                     each.id, first->second));
      listed.push_back(std::move(each));
    } catch (const InputError& error) {
      faults.push_back({file, row.line, error.what()});
    }
  }
  if (!faults.empty()) throw InputError(faults);
  if (has_ids &&
      std::ranges::all_of(listed, [](const ListedStudent& each) { return each.name == each.id; }))
    warnings.push_back(
        {file, 0, "it has no names, so students are shown by their ids; add a column 'name'"});
  return listed;
}

RosterChanges compare_roster(const CourseRecords& records, const std::vector<ListedStudent>& listed,
                             bool drops_others) {
  const std::vector<Id> teams = match_rows(records, listed);
  std::set<std::string> staff;
  for (const auto& [id, account] : records.accounts) {
    if (account.team == 0) staff.insert(to_lower(account.username));
  }
  RosterChanges changes;
  for (std::size_t i = 0; i < listed.size(); ++i) {
    const ListedStudent& row = listed[i];
    if (staff.contains(to_lower(row.id)))
      throw InputError(
          fmt::format("the id '{}' is an assistant's username; take that row out", row.id));
    if (teams[i] == 0) {
      changes.added.push_back(row);
      continue;
    }
    const ListedStudent known = listed_as(records, teams[i]);
    const ListedStudent next = updated(known, row);
    if (records.find_team(known.team) == nullptr) {
      changes.restored.push_back(next);
    } else if (next != known || next.name != known.name) {
      changes.changed.push_back(next);
    } else {
      ++changes.unchanged;
    }
  }
  const std::set<Id> present(teams.begin(), teams.end());
  for (const auto& [team, student] : records.students) {
    if (drops_others && !present.contains(team) && records.find_team(team) != nullptr)
      changes.dropped.push_back(listed_as(records, team));
  }
  if (records.students.size() + changes.added.size() > limits::kStudents)
    throw InputError(fmt::format("a course may have {} students", limits::kStudents));
  return changes;
}

NewPasswords::NewPasswords(const std::vector<ListedStudent>& added) {
  for (const ListedStudent& each : added) by_id[each.id].first = new_password();
  parallel_for(added.size(), kHashesAtOnce, [&](std::size_t i) {
    auto& [password, hash] = by_id.at(added[i].id);
    hash = hash_password(password);
  });
}

std::vector<LoginSlip> put_changes(const CourseRecords& records, const RosterChanges& changes,
                                   const NewPasswords& passwords, CourseBatch& batch) {
  std::vector<LoginSlip> slips;
  Id team = next_id(records.teams);
  Id account = next_id(records.accounts);
  for (ListedStudent each : changes.added) {
    if (!passwords.by_id.contains(each.id)) conflict("the class has just been changed; try again");
    each.team = team++;
    each.account = account++;
    put_student(records, each, false, batch);
    batch.password_hashes[each.account] = passwords.by_id.at(each.id).second;
    slips.push_back({batch.accounts.back(), each.name, passwords.by_id.at(each.id).first});
  }
  for (const auto* kept : {&changes.changed, &changes.restored}) {
    for (const ListedStudent& each : *kept) put_student(records, each, false, batch);
  }
  for (const ListedStudent& each : changes.dropped) put_student(records, each, true, batch);
  return slips;
}

std::vector<LoginSlip> take_roster(Course& course, const Deed& deed,
                                   const std::vector<ListedStudent>& listed, bool drops_others) {
  const NewPasswords passwords(
      compare_roster(course.ledger().view(deed.by).records, listed, drops_others).added);
  std::vector<LoginSlip> slips;
  course.ledger().write(deed, [&](const CourseView& view, CourseBatch& batch) {
    const RosterChanges changes = compare_roster(view.records, listed, drops_others);
    slips = put_changes(view.records, changes, passwords, batch);
    batch.made = next_id(view.records.accounts);
    batch.log = {"roster",
                 {{"added", changes.added.size()},
                  {"changed", changes.changed.size()},
                  {"restored", changes.restored.size()},
                  {"dropped", changes.dropped.size()}}};
  });
  course.logins().note_ending();
  return slips;
}

void edit_student(Course& course, const Deed& deed, const std::string& id,
                  const std::function<void(ListedStudent&, bool& is_dropped)>& change) {
  course.ledger().write(deed, [&](const CourseView& view, CourseBatch& batch) {
    ListedStudent student = listed_as(view.records, view.student(id).team);
    bool is_dropped = view.records.find_team(student.team) == nullptr;
    const bool was_dropped = is_dropped;
    change(student, is_dropped);
    put_student(view.records, student, is_dropped, batch);
    batch.log = {"edit_student",
                 {{"student_id", student.id},
                  {"name", student.name},
                  {"dropped", is_dropped},
                  {"was_dropped", was_dropped}}};
  });
  course.logins().note_ending();
}

}  // namespace judge

#include "course/term_marks.h"

#include "course/json_values.h"

namespace judge {
namespace {

json::object row_object(const TermMarks& term, const TermMarks::Row& row) {
  json::object object = {{"id", row.student.id},
                         {"name", json_text(row.name)},
                         {"section", json_text(row.student.section)},
                         {"total", mark_or_null(row.total)}};
  json::object marks;
  json::object solved;
  json::array missing;
  json::array overdue;
  json::array pending;
  json::array late;
  json::array unreleased;
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    const TermMarks::Cell& cell = row.cells[i];
    const std::string& id = term.assignments[i]->id;
    marks[id] = mark_or_null(cell.mark);
    if (!cell.is_marked) missing.emplace_back(id);
    if (!cell.is_marked && cell.is_past_due) overdue.emplace_back(id);
    if (cell.is_pending) pending.emplace_back(id);
    if (cell.is_late) late.emplace_back(id);
    if (cell.is_unreleased) unreleased.emplace_back(id);
  }
  for (const auto& [bank, problems] : row.solved) solved[bank] = array_of(problems, json_text);
  object.insert({{"marks", marks},
                 {"missing", missing},
                 {"overdue", overdue},
                 {"pending", pending},
                 {"late", late},
                 {"unreleased", unreleased},
                 {"solved", solved}});
  return object;
}

TermMarks blank_term(const CourseView& view, bool of_dropped) {
  TermMarks term{view.kept};
  for (const auto& [team, student] : view.records.students) {
    const Team& person = view.records.teams.at(team);
    if (person.is_removed == of_dropped) term.rows.push_back({student, person.name});
  }
  return term;
}

void add_column(const CourseView& view, const Assignment& assignment, TermMarks& term) {
  const ById<Standing> standings = view.standings(assignment);
  term.assignments.push_back(&assignment);
  term.max_total += view.records.book_of(assignment).max_total();
  for (TermMarks::Row& row : term.rows) {
    const Standing& standing = standings.at(row.student.team);
    const std::optional<Instant> due = view.records.terms_of(assignment, row.student.team).due;
    row.cells.push_back(
        {standing.mark, standing.is_marked(), standing.is_pending, standing.student.is_late,
         !assignment.is_released && standing.mark != standing.automatic, due && view.time > *due});
    row.total =
        row.total && standing.mark ? std::optional(*row.total + *standing.mark) : std::nullopt;
  }
}

void add_practice_bank(const CourseView& view, const Assignment& bank, TermMarks& term) {
  const ById<Standing> standings = view.standings(bank);
  for (TermMarks::Row& row : term.rows) {
    const std::vector<ProblemWork>& problems = standings.at(row.student.team).problems;
    Strings& solved = row.solved[bank.id];
    for (std::size_t i = 0; i < problems.size(); ++i) {
      if (problems[i].is_solved) solved.push_back(bank.problems[i].id);
    }
  }
}

TermMarks whole_term(const CourseView& view, bool of_dropped) {
  TermMarks term = blank_term(view, of_dropped);
  for (const Assignment& each : view.records.assignments)
    (each.is_practice() ? add_practice_bank : add_column)(view, each, term);
  return term;
}

}  // namespace

TermMarks term_marks(const CourseView& view) {
  return whole_term(view, false);
}

TermMarks dropped_marks(const CourseView& view) {
  return whole_term(view, true);
}

TermMarks assignment_marks(const CourseView& view, const Assignment& assignment) {
  TermMarks term = blank_term(view, false);
  add_column(view, assignment, term);
  return term;
}

json::object to_object(const TermMarks& term) {
  const auto column = [&](const Assignment* each) {
    return json::object{{"id", each->id},
                        {"title", each->title},
                        {"opens", format_local(each->opens)},
                        {"due", format_local(each->due.value())},
                        {"max_mark", term.records->book_of(*each).max_total()},
                        {"released", each->is_released}};
  };
  return {{"max_total", rounded(term.max_total)},
          {"assignments", array_of(term.assignments, column)},
          {"students",
           array_of(term.rows, [&](const TermMarks::Row& row) { return row_object(term, row); })}};
}

}  // namespace judge

#include "course/term_marks.h"

#include "report/json_values.h"

namespace judge {
namespace {

json::value number_or_null(std::optional<double> mark) {
  return mark ? json::value(rounded(*mark)) : nullptr;
}

json::object row_object(const TermMarks& term, const TermMarks::Row& row) {
  json::object object = {{"id", row.student.id},
                         {"name", json_text(row.name)},
                         {"section", json_text(row.student.section)},
                         {"total", number_or_null(row.total)}};
  json::object marks;
  json::object solved;
  json::array missing;
  json::array pending;
  json::array late;
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    const TermMarks::Cell& cell = row.cells[i];
    const std::string& id = term.assignments[i]->id;
    marks[id] = number_or_null(cell.mark);
    if (!cell.is_marked) missing.emplace_back(id);
    if (cell.is_pending) pending.emplace_back(id);
    if (cell.is_late) late.emplace_back(id);
  }
  for (const auto& [bank, problems] : row.solved) solved[bank] = array_of(problems, json_text);
  object.insert({{"marks", marks},
                 {"missing", missing},
                 {"pending", pending},
                 {"late", late},
                 {"solved", solved}});
  return object;
}

}  // namespace

TermMarks term_marks(const CourseView& view) {
  const CourseRecords& records = view.records;
  TermMarks term{view.kept};
  for (const auto& [team, student] : records.students) {
    if (const Team* present = records.find_team(team))
      term.rows.push_back({student, present->name});
  }
  for (const Assignment& assignment : records.assignments) {
    const ById<Standing> standings = view.standings(assignment);
    if (!assignment.is_practice()) {
      term.assignments.push_back(&assignment);
      term.max_total += records.book_of(assignment).max_total();
    }
    for (TermMarks::Row& row : term.rows) {
      const Standing& standing = standings.at(row.student.team);
      if (assignment.is_practice()) {
        Strings& solved = row.solved[assignment.id];
        for (std::size_t i = 0; i < standing.problems.size(); ++i) {
          if (standing.problems[i].is_solved) solved.push_back(assignment.problems[i].id);
        }
        continue;
      }
      row.cells.push_back(
          {standing.mark, standing.is_marked(), standing.is_pending, standing.student.is_late});
      row.total =
          row.total && standing.mark ? std::optional(*row.total + *standing.mark) : std::nullopt;
    }
  }
  return term;
}

json::object to_object(const TermMarks& term) {
  const auto column = [&](const Assignment* each) {
    return json::object{{"id", each->id},
                        {"title", each->title},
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

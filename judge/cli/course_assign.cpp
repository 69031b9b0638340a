#include <fmt/format.h>

#include "cli/context.h"
#include "cli/output.h"
#include "cli/places.h"
#include "cli/shared_options.h"
#include "course/assignment_copy.h"
#include "course/folder.h"
#include "course/local_time.h"
#include "course/planning.h"
#include "package/statement.h"
#include "report/json.h"
#include "report/json_values.h"
#include "report/style.h"

namespace judge {
namespace {

constexpr std::string_view kNone = "none";  // takes a setting back

// Each is read here too, so that a fault is told by its option's name.
json::object assignment_members(const Arguments& arguments) {
  json::object members = {{"id", parse_course_id(arguments.operands[1])}};
  const auto pass_on = [&](const std::string& option, const auto& parse) {
    const std::string key = replace_all(option, "-", "_");
    if (arguments.text(option) == kNone &&
        contains(Strings{"due", "closes", "late-penalty"}, option)) {
      members[key] = nullptr;
    } else if (arguments.parsed(option, parse)) {
      members[key] = arguments.text(option);
    }
  };
  pass_on("title", parse_name);
  pass_on("opens", parse_opening);
  pass_on("due", parse_due);
  pass_on("closes", parse_due);
  pass_on("late-penalty", parse_late_penalty);
  pass_on("counts", [](const std::string& text) { return choose(text, {"best", "last"}); });
  if (const std::string cap = arguments.text("attempts"); arguments.has("attempts"))
    members["attempts"] = cap == kNone ? json::value() : json::value(parse_number(cap).value_or(0));
  if (arguments.has("hide-results") || arguments.has("show-results"))
    members["hide_results"] = !arguments.has("show-results");
  return members;
}

// The course's own problem comes before the library's.
std::string bring_problem(const std::string& name, const Path& folder, Context& context,
                          const Libraries& libraries, Diagnostics& warnings) {
  if (!mentions(name, "/") && !is_litter(name) && !fs::exists(name) &&
      is_folder(folder / "problems" / name))
    return name;
  ProblemLocation location = context.library.locate(name, context.cache);
  Problem problem = context.load(location, Purpose::kJudge);
  warn_of_unshown(location, problem);
  print_warnings(problem.warnings, warnings);
  return add_course_problem(folder, location, problem, libraries);
}

json::array weighed(const Strings& ids, const Arguments& arguments, const Assignment* before) {
  std::vector<double> weights;
  for (const std::string& id : ids) {
    const AssignedProblem* known = before != nullptr ? with_id(before->problems, id) : nullptr;
    weights.push_back(known != nullptr ? known->weight : 1);
  }
  for (const auto& [at, weight] : given_weights(arguments, ids)) weights[at] = weight;
  json::array problems;
  for (std::size_t i = 0; i < ids.size(); ++i)
    problems.push_back(json::object{{"id", ids[i]}, {"weight", weights[i]}});
  return problems;
}

std::string describe_assignment(const CourseView& view, const Assignment& it, bool is_new) {
  const Gradebook& book = view.records.book_of(it);
  Strings ids;
  std::ranges::transform(it.problems, std::back_inserter(ids), &AssignedProblem::id);
  std::string text = fmt::format(
      "{} is {}: {}, for {} marks\n  opens   {}\n", Style::for_stream(STDOUT_FILENO).bold(it.id),
      is_new ? "set" : "changed", join(ids, ", "), format_mark(book.max_total(), book.max_total()),
      format_local(it.opens));
  if (it.due) text += fmt::format("  due     {}\n", format_local(*it.due));
  if (it.closes) text += fmt::format("  closes  {}\n", format_local(*it.closes));
  if (it.attempts > 0)
    text += fmt::format("Each problem allows {}.\n", counted(it.attempts, "attempt"));
  if (it.hides_results) text += "The hidden tests' results wait until the deadline.\n";
  if (!it.due) return text + "With no --due it is a practice bank, and counts for nothing.\n";
  return text + fmt::format("The {} attempt counts. Late work {}.\n",
                            it.counts_last ? "last" : "best",
                            it.closes == it.due       ? "is not taken"
                            : it.late_penalty.empty() ? "is taken, flagged, and costs nothing"
                                                      : "costs " + excerpt(it.late_penalty));
}

// From COURSE, COURSE:ID or an assignment's zip, which is unpacked beside the drafts.
AssignmentCopy find_original(const std::string& given, const std::string& id, const Drafts& drafts,
                             const Libraries& libraries) {
  if (is_file(given)) return unpack_copy(given, drafts.root() / "unpacked");
  const std::size_t colon = is_folder(given) ? std::string::npos : given.rfind(':');
  const Path folder = given.substr(0, colon);
  const std::string name = colon == std::string::npos ? id : given.substr(colon + 1);
  StoredCourse old(folder, libraries, Database::Mode::kSnapshot);
  const CourseView view = old.ledger().view(kJuryViewer);
  if (const Assignment* found = view.records.find_assignment(name)) return copy_of(*found, folder);
  Strings ids;
  std::ranges::transform(view.records.assignments, std::back_inserter(ids), &Assignment::id);
  throw InputError(folder,
                   fmt::format("it has no assignment '{}'; {}", excerpt(name),
                               ids.empty() ? "name another course"
                                           : "write --copy COURSE:ID; " + suggest(name, ids)));
}

json::object copied_members(const Arguments& arguments, const CourseView& view,
                            const Libraries& libraries, Diagnostics& warnings) {
  if (arguments.has("problem") || arguments.has("weight"))
    throw InputError("a copy has the same problems and weights; change them with a second command");
  const Path folder = arguments.operands[0];
  const Drafts drafts(folder);
  const AssignmentCopy copy =
      find_original(arguments.text("copy"), arguments.operands[1], drafts, libraries);
  use_time_zone(view.records.settings().time_zone);  // which opening the other course has changed
  if (!copy.is_practice) arguments.required("due", "\"2027-09-06 18:00\"");
  json::object members = members_of_copy(copy, assignment_members(arguments), view);
  print_warnings(draft_problems_of_copy(copy, folder, drafts, libraries, members), warnings);
  drafts.put_in_place();
  return members;
}

json::object given_members(const Arguments& arguments, const Assignment* known, Context& context,
                           const Libraries& libraries, Diagnostics& warnings) {
  json::object members = assignment_members(arguments);
  Strings ids;
  for (const std::string& name :
       known != nullptr ? arguments.all("problem") : arguments.required("problem", "target-sudoku"))
    ids.push_back(bring_problem(name, arguments.operands[0], context, libraries, warnings));
  if (ids.empty() && known != nullptr)
    std::ranges::transform(known->problems, std::back_inserter(ids), &AssignedProblem::id);
  members["problems"] = weighed(ids, arguments, known);
  return members;
}

// --problem names all of them, though one might take it to add one.
void require_kept_work(const CourseView& view, const Assignment& before, const Assignment& after) {
  for (const Submission& each : view.attempts(before, 0)) {
    if (each.team == 0 || !before.has(each.problem) || after.has(each.problem)) continue;
    throw InputError(fmt::format(
        "students have handed in work for {0}, which would no longer count; add --problem {0} to "
        "keep it, or take it out in the browser, which shows whose marks would move",
        each.problem));
  }
}

// Returns how many marks it moves.
std::size_t edit(CourseLedger& ledger, const Deed& deed, const std::string& id,
                 const json::object& members) {
  const CourseView view = ledger.view(kJuryViewer);
  const CourseView after = after_edit(view, id, members);
  require_kept_work(view, view.assignment(id), after.assignment(id));
  const ById<Standing> next = after.standings(after.assignment(id));
  const std::size_t moved = std::ranges::count_if(
      view.standings(view.assignment(id)),
      [&](const auto& each) { return each.second.mark != next.at(each.first).mark; });
  edit_assignment(ledger, deed, id, members);
  return moved;
}

Exit run_course_assign(const Arguments& arguments) {
  Context context(arguments);
  const Languages languages(config_folder() / "languages.yaml");
  const Libraries libraries{languages, header_folders()};
  StoredCourse course(arguments.operands[0], libraries, Database::Mode::kOpen);
  const CourseView before = course.ledger().view(kJuryViewer);
  const std::string id = arguments.operands[1];
  const Assignment* known = before.records.find_assignment(id);

  Diagnostics warnings;
  const json::object members = arguments.has("copy")
                                   ? copied_members(arguments, before, libraries, warnings)
                                   : given_members(arguments, known, context, libraries, warnings);
  course.ledger().reload({}, std::nullopt);
  const Deed deed{{Viewer::Role::kAdmin, 1}};
  if (known == nullptr) {
    add_assignment(course.ledger(), deed, members);
  } else if (const std::size_t moved = edit(course.ledger(), deed, id, members); moved > 0) {
    print_warnings(
        {{id, 0,
          "this has moved " + counted(moved, "mark") + "; the gradebook has each one's history"}},
        warnings);
  }

  const CourseView view = course.ledger().view(kJuryViewer);
  const Assignment& assignment = view.assignment(id);
  for (const std::string& doubt : doubts_about(view, assignment))
    print_warnings({{id, 0, doubt}}, warnings);
  print_result(context.json
                   ? with_warnings(json_document({{"assignment", to_object(assignment)}}), warnings)
                   : describe_assignment(view, assignment, known == nullptr));
  return Exit::kYes;
}

}  // namespace

Command course_assign_command() {
  return {
      .name = "course assign",
      .operands = "DIR ID",
      .min_operands = 2,
      .max_operands = 2,
      .summary = "set an assignment, or change one, even while the course runs",
      .example = "judge course assign cs1 week1 --problem sudoku-valid --due \"2027-03-01 18:00\"",
      .options = {{"problem", "PROBLEM", "one of its problems; may be repeated"},
                  {"copy", "COURSE[:ID]",
                   "start from that assignment, or from its zip; its times move with --due"},
                  {"due", "TIME", "in the course's time zone; without it, this is a practice bank"},
                  {"opens", "TIME", "default: at once"},
                  {"closes", "TIME", "take nothing after this (default: never)"},
                  {"late-penalty", "RULE", "what late work costs: 10%/day, 5points/hour, or 20%"},
                  {"weight", "ID=N", "multiply this problem's score by N"},
                  {"counts", "WHICH", "the best attempt (default), or the last", {"best", "last"}},
                  {"attempts", "N", "allow only so many at each problem"},
                  {"hide-results", "", "show the hidden tests' results only after the deadline"},
                  {"show-results", "",
                   "take that back; so does 'none' for a time, a rule or a cap"},
                  {"title", "TEXT", "shown to students (default: the id)"}},
      .run = run_course_assign};
}

}  // namespace judge

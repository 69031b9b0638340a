#include "course/assignment.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "base/limits.h"
#include "course/json_values.h"
#include "course/local_time.h"
#include "hosting/accounts.h"
#include "hosting/message_size.h"

namespace judge {
namespace {

std::string as_text(const json::value& value) {
  if (value.is_null()) return "";
  if (!value.is_string()) throw InputError("it must be text");
  return std::string(value.as_string());
}

bool as_flag(const json::value& value) {
  if (!value.is_bool()) throw InputError("it must be true or false");
  return value.as_bool();
}

double as_number(const json::value* value, double least, double most, const char* what) {
  const double number = value != nullptr && value->is_number() ? value->to_number<double>() : NAN;
  if (number >= least && number <= most) return number;
  throw InputError(fmt::format("{} must be a number from {} to {}", what, least, most));
}

const json::array& as_list(const json::value& value, std::size_t most) {
  if (!value.is_array()) throw InputError("it must be a list");
  if (value.as_array().size() > most) throw InputError(fmt::format("it may have {} items", most));
  return value.as_array();
}

std::optional<Instant> as_deadline(const json::value& value) {
  const std::string text(trim(as_text(value)));
  return text.empty() ? std::nullopt : std::optional(parse_due(text));
}

std::vector<AssignedProblem> as_problems(const json::value& value) {
  std::vector<AssignedProblem> problems;
  for (const json::value& item : as_list(value, limits::kAssignmentProblems)) {
    AssignedProblem each{item.is_object() ? string_member(item.as_object(), "id") : as_text(item)};
    if (item.is_object() && item.as_object().contains("weight"))
      each.weight = as_number(&item.at("weight"), 0, limits::kHeaviestWeight, "a weight");
    if (with_id(problems, each.id) != nullptr)
      throw InputError(fmt::format("'{}' is there twice; name each once", excerpt(each.id)));
    problems.push_back(std::move(each));
  }
  return problems;
}

// An item keeps its id when it is reworded, and so the points that were given for it.
std::vector<RubricItem> as_rubric(const json::value& value) {
  std::vector<RubricItem> items;
  for (const json::value& item : as_list(value, limits::kRubricItems)) {
    if (!item.is_object()) throw InputError("an item must have a title and points");
    const json::object& members = item.as_object();
    RubricItem each{string_member(members, "id"), parse_name(string_member(members, "title")),
                    as_number(members.if_contains("points"), -limits::kMaxPoints,
                              limits::kMaxPoints, "an item's points")};
    each.id = each.id.empty()
                  ? fmt::format("{:x}-{}", now().time_since_epoch().count(), items.size())
                  : parse_api_id(each.id);
    if (with_id(items, each.id) != nullptr) throw InputError("two items have one id; change one");
    items.push_back(std::move(each));
  }
  return items;
}

void set_member(const std::string& key, const json::value& value, Assignment& it) {
  const std::map<std::string, bool*> flags = {{"hide_results", &it.hides_results},
                                              {"released", &it.is_released},
                                              {"share_marks", &it.shares_marks},
                                              {"share_code", &it.shares_code}};
  const std::map<std::string, std::function<void()>> others = {
      {"id",
       [&] {
         if (!it.id.empty() && it.id != as_text(value)) throw InputError("it cannot be changed");
         it.id = parse_course_id(as_text(value));
       }},
      {"title", [&] { it.title = trim(as_text(value)).empty() ? "" : parse_name(as_text(value)); }},
      {"description", [&] { it.description = as_text(value); }},
      {"problems", [&] { it.problems = as_problems(value); }},
      {"opens",
       [&] {
         it.opens = trim(as_text(value)).empty() ? std::min(now(), it.opens)
                                                 : parse_opening(as_text(value));
       }},
      {"due", [&] { it.due = as_deadline(value); }},
      {"closes", [&] { it.closes = as_deadline(value); }},
      {"late_penalty",
       [&] {
         it.late_penalty = trim(as_text(value));
         if (!it.late_penalty.empty()) parse_late_penalty(it.late_penalty);
       }},
      {"counts",
       [&] {
         it.counts_last = choose(as_text(value), {"best", "last"}) == 1;
       }},
      {"attempts",
       [&] {
         const double count = value.is_null() ? 0 : as_number(&value, 1, limits::kAttempts, "it");
         if (count != std::floor(count)) throw InputError("it must be a whole number");
         it.attempts = static_cast<int>(count);
       }},
      {"rubric", [&] { it.rubric = as_rubric(value); }}};
  if (flags.contains(key)) {
    *flags.at(key) = as_flag(value);
  } else if (others.contains(key)) {
    others.at(key)();
  } else {
    throw InputError("an assignment has no such setting");
  }
}

void require_consistent(const Assignment& it) {
  const auto require = [](bool holds, const char* message) {
    if (!holds) throw InputError(message);
  };
  // What is stored must be read again, in any zone.
  const Instant first = std::chrono::sys_days(std::chrono::year(1971) / 1 / 1);
  const Instant last = std::chrono::sys_days(std::chrono::year(2900) / 1 / 1);
  for (const Instant time : {it.opens, it.due.value_or(first), it.closes.value_or(first)})
    require(time >= first && time < last,
            "a time must be in the years from 1971 to 2899; check the year");
  require(!it.id.empty(), "an assignment needs an id, such as week1");
  require(!it.problems.empty(), "an assignment needs a problem; add one");
  require(!it.due || it.opens <= *it.due,
          "it would be due before it opens; change one of those times");
  require(!it.closes || it.due.value_or(it.opens) <= *it.closes,
          "it would close before it is due, or before it opens; change one of those times");
  require(it.due || it.late_penalty.empty(),
          "a late penalty needs a deadline; give one, or leave the penalty out");
  require(it.due || !it.hides_results,
          "results can wait only for a deadline; give one, or show them at once");
  require_message_size(it.description, "description");
}

}  // namespace

bool Assignment::has(const std::string& problem) const {
  return with_id(problems, problem) != nullptr;
}

double Assignment::rubric_points() const {
  double sum = 0;
  for (const RubricItem& item : rubric) sum += std::max(item.points, 0.0);
  return sum;
}

std::string common_problem(const Assignment& one, const Assignment& other) {
  const auto found =
      std::ranges::find_if(one.problems, [&](auto& each) { return other.has(each.id); });
  return found != one.problems.end() ? found->id : "";
}

// An extension never shortens the time, and lets the student hand in at least until then.
OwnTerms own_terms(const Assignment& assignment, const Extension& extension) {
  OwnTerms own{assignment.due, assignment.closes, assignment.attempts};
  if (own.due) own.due = std::max(own.due, extension.due);
  if (own.closes) own.closes = std::max(own.closes, extension.due);
  if (own.attempts > 0) own.attempts += extension.attempts;
  return own;
}

std::string parse_course_id(const std::string& text) {
  if (text.empty() || trim(text) != text || excerpt(text, limits::kCourseIdCharacters) != text ||
      is_litter(text) || text.find_first_of("/\\#?%:*\"<>|") != std::string::npos) {
    throw InputError(
        fmt::format("'{}' cannot be an id; use up to {} letters, digits and dashes, as in week-1",
                    excerpt(text), limits::kCourseIdCharacters));
  }
  return text;
}

json::object to_object(const Assignment& assignment) {
  const auto problem = [](const AssignedProblem& each) {
    return json::object{{"id", each.id}, {"weight", each.weight}};
  };
  const auto item = [](const RubricItem& each) {
    return json::object{{"id", each.id}, {"title", each.title}, {"points", each.points}};
  };
  return {{"id", assignment.id},
          {"title", assignment.title},
          {"description", json_text(assignment.description)},
          {"problems", array_of(assignment.problems, problem)},
          {"opens", format_local(assignment.opens)},
          {"due", local_time_or_null(assignment.due)},
          {"closes", local_time_or_null(assignment.closes)},
          {"late_penalty",
           assignment.late_penalty.empty() ? nullptr : json_text(assignment.late_penalty)},
          {"counts", assignment.counts_last ? "last" : "best"},
          {"attempts", assignment.attempts > 0 ? json::value(assignment.attempts) : nullptr},
          {"hide_results", assignment.hides_results},
          {"rubric", array_of(assignment.rubric, item)},
          {"released", assignment.is_released},
          {"share_marks", assignment.shares_marks},
          {"share_code", assignment.shares_code}};
}

void change_assignment(const json::object& members, Assignment& assignment) {
  const bool is_new = assignment.id.empty();
  if (is_new) assignment.opens = std::chrono::floor<std::chrono::minutes>(now());
  for (const auto& [key, value] : members) {
    try {
      set_member(key, value, assignment);
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: {}", excerpt(key), error.what()));
    }
  }
  // One that is due already, such as a platform's that is brought in, opened no later.
  if (!members.contains("opens") || members.at("opens").is_null()) {
    for (const std::optional<Instant>& end : {assignment.due, assignment.closes}) {
      if (end && *end <= now() && assignment.opens <= now())
        assignment.opens = std::min(assignment.opens, *end);
    }
  }
  if (assignment.title.empty()) assignment.title = assignment.id;
  require_consistent(assignment);
}

}  // namespace judge

#include "author/new_problem.h"
#include "base/limits.h"
#include "course/problem_versions.h"
#include "course_web/authoring.h"
#include "course_web/exercise_objects.h"
#include "model/summary.h"
#include "package/statement.h"
#include "report/markdown.h"
#include "site/downloads.h"

namespace judge {
namespace {

const Languages& known_languages(const CourseCall& call) {
  return call.course.judges().tools().executor.libraries.languages;
}

void settle_if_idle(const CourseCall& call, AuthoringState& state) {
  const std::unique_lock turn(state.changing, std::try_to_lock);
  if (turn) settle_versions(call.course.folder());
}

// Nothing if its folder is missing, or cannot be made sense of.
std::optional<ProblemLocation> stored_location(const CourseCall& call) try {
  whole_problem_folder(call.course.folder(), call.id);
  return Library(call.course.folder(), {}).locate_id(call.id);
} catch (const InputError&) {
  return std::nullopt;
}

json::value bytes_or_null(const Content& file) {
  return is_file(file.path()) ? json::value(fs::file_size(file.path())) : nullptr;
}

// A solution's language is known by its file's extension.
json::array solution_languages(const CourseCall& call) {
  const CourseView view = call.view();
  json::array objects;
  for (const Language& each : known_languages(call).all()) {
    const bool is_usable =
        view.records.offered().find_language(each.id) || contains(function_languages(), each.id);
    if (is_usable && known_languages(call).for_file("solution" + each.extensions.at(0)) == &each)
      objects.push_back(language_object(each));
  }
  return objects;
}

}  // namespace

std::optional<Exercise> stored_exercise(const CourseCall& call) {
  const std::optional<ProblemLocation> location = stored_location(call);
  return location ? read_exercise(*location, known_languages(call)) : std::nullopt;
}

http::Response handle_authoring::library(const CourseCall& call, AuthoringState& state) {
  settle_if_idle(call, state);
  const Library shipped = shipped_library(call.tools.shipped_folder);
  const auto shipped_object = [&](const std::string& id) {
    Diagnostics ignored;
    const ProblemSummary summary =
        summarize(load_faulty_problem(shipped.locate_id(id), Purpose::kDescribe, ignored));
    return json::object{
        {"id", id}, {"name", json_text(summary.title)}, {"test_data_count", summary.tests}};
  };
  json::array removed;
  for (const std::string& id : removed_problems(call.course.folder())) {
    removed.push_back(
        json::object{{"id", json_text(id)},
                     {"version_id", earlier_versions(call.course.folder(), id).at(0).id}});
  }
  return json_reply({{"can_run", call.course.judges().tools().is_local()},
                     {"upload_bytes", limits::kPackageBytes},
                     {"languages", solution_languages(call)},
                     {"shipped", array_of(shipped.ids(), shipped_object)},
                     {"removed", std::move(removed)}});
}

http::Response handle_authoring::source(const CourseCall& call, AuthoringState& state) {
  require_offered(call);
  settle_if_idle(call, state);
  // This is read first, so that a change meanwhile makes it too old and not too new.
  const std::string version = folder_version(call.course.folder() / "problems" / call.id);
  const std::optional<ProblemLocation> location = stored_location(call);
  Diagnostics ignored;
  const Problem problem =
      location ? load_faulty_problem(*location, Purpose::kJudge, ignored) : Problem();
  json::array groups;
  json::array tests;
  for (const Group* group : problem.all_groups()) {
    if (group->tests.empty()) continue;
    groups.push_back(json::object{{"name", json_text(group->name)}, {"public", group->is_public}});
    for (const Test& test : group->tests) {
      tests.push_back(json::object{{"name", json_text(test.name)},
                                   {"group", json_text(group->name)},
                                   {"public", group->is_public},
                                   {"input_bytes", bytes_or_null(test.input)},
                                   {"answer_bytes", bytes_or_null(test.answer)}});
    }
  }
  const auto version_object = [](const EarlierVersion& each) {
    return json::object{{"id", each.id}, {"replaced", format_local(each.replaced)}};
  };
  const std::optional<Exercise> exercise = stored_exercise(call);
  return json_reply(
      {{"version", version},
       {"format", text_or_null(problem.format)},
       {"can_solve", location && !own_solution(*location).empty()},
       {"exercise", exercise ? json::value(exercise_object(*exercise)) : nullptr},
       {"groups", std::move(groups)},
       {"tests", std::move(tests)},
       {"versions", array_of(earlier_versions(call.course.folder(), call.id), version_object)}});
}

http::Response handle_authoring::package(const CourseCall& call, AuthoringState& /*state*/) {
  const std::string version = call.fields.parameter("version_id");
  if (version.empty()) require_offered(call);
  const Path folder =
      version.empty() ? whole_problem_folder(call.course.folder(), call.id)
                      : earlier_version(call.course.folder(), parse_course_id(call.id), version);
  return zip_download(call.id + ".zip", problem_files(folder, call.id));
}

http::Response handle_authoring::example(const CourseCall& call, AuthoringState& /*state*/) {
  const auto chosen = [&](const char* name, const Strings& names) {
    return call.fields.has_parameter(name) ? choose(call.fields.parameter(name), names) : 0;
  };
  const Strings kinds = {"exercise", "function"};
  const NewProblem wanted{kinds[chosen("kind", kinds)],
                          function_languages()[chosen("language", function_languages())],
                          static_cast<Locale>(chosen("locale", locale_names()))};
  const std::string id = "example";
  const Drafts drafts(call.course.folder());
  create_problem(drafts.folder(id), wanted, call.tools.shipped_folder / "templates", {},
                 [](const Path& /*made*/) {});
  Exercise exercise = read_exercise(drafts.locate(id), known_languages(call)).value();
  // The form has a field for the title.
  exercise.title.clear();
  exercise.statement = std::string(trim(replace_all(exercise.statement, "# " + id, ""))) + '\n';
  return json_reply(exercise_object(exercise));
}

http::Response handle_authoring::preview(const CourseCall& call, AuthoringState& /*state*/) {
  RequestFields& body = call.fields.require_body();
  const std::string statement = body.text("statement");
  within_limit("statement", Blob::of(statement), limits::kStatementBytes, "a statement");
  json::object declarations;
  if (const json::value* function = body.find("function"); function && function->is_object()) {
    const Signature signature = parse_signature(function->as_object());
    for (const std::string& language : function_languages())
      declarations[language] = json_text(declaration_in(language, signature));
  }
  const std::string html = markdown_to_html(statement, [](const std::string& address) {
    return is_embedded_picture(address) ? address : "";
  });
  return json_reply({{"html", json_text(html)}, {"declarations", std::move(declarations)}});
}

}  // namespace judge

#include "course_web/routes.h"

namespace judge {
namespace {

std::vector<CourseRoute> make_course_table() {
  constexpr unsigned kAnyone = kMembers | kPublic;
  using enum Effort;
  namespace own = handle_course;
  return {
      {"GET", "/api/routes", kAnyone, own::routes},
      {"GET", "/api/session", kAnyone, handle::session},
      {"POST", "/api/login", kAnyone, handle::login, kLogin},
      {"POST", "/api/logout", kMembers, handle::logout},
      {"POST", "/api/password", kMembers, handle::change_password, kHashing},
      {"GET", "~", kAnyone, own::course},

      {"GET", "~/assignments", kMembers, own::assignments},
      {"GET", "~/assignments/{id}", kMembers, own::assignment},
      {"GET", "~/assignments/{id}/classmates", kMembers, own::classmates, kSearch},
      {"GET", "~/assignments/{id}/work/{student}", kMembers, own::work},
      {"GET", "~/problems", kMembers, own::problems},
      {"GET", "~/problems/{id}", kMembers, own::problem},
      {"GET", "~/problems/{id}/statement", kMembers, handle::statement},
      {"GET", "~/problems/{id}/attachments", kMembers, handle::attachments},
      {"GET", "~/problems/{id}/tests", kMembers, handle::tests},
      {"POST", "~/trials", kMembers, handle::start_trial, {}, limits::kUploadBytes},
      {"GET", "~/trials/{id}", kMembers, handle::trial},
      {"POST", "~/submissions", kMembers, own::hand_in, {}, limits::kUploadBytes},
      {"GET", "~/submissions", kMembers, own::submissions},
      {"GET", "~/submissions/{id}", kMembers, own::submission},
      {"GET", "~/submissions/{id}/details", kMembers, handle::details},
      {"GET", "~/submissions/{id}/files", kMembers, handle::files},
      {"GET", "~/submissions/{id}/comments", kMembers, own::comments},
      {"GET", "~/questions", kMembers, own::questions},
      {"POST", "~/questions", kMembers, own::ask},

      {"GET", "~/students", kMarkers, own::students, kSearch},
      {"GET", "~/assignments/{id}/work", kMarkers, own::class_work, kSearch},
      {"PATCH", "~/assignments/{id}/work/{student}", kMarkers, own::mark},
      {"POST", "~/submissions/{id}/comments", kMarkers, own::add_comment},
      {"PATCH", "~/comments/{id}", kMarkers, own::edit_comment},
      {"DELETE", "~/comments/{id}", kMarkers, own::remove_comment},
      {"PATCH", "~/questions/{id}", kMarkers, own::close_question},
      {"GET", "~/queue", kMarkers, own::queue, kSearch},
      {"GET", "~/workers", kMarkers, handle::workers, kSearch},
      {"GET", "~/rejudgings", kMarkers, handle::rejudgings, kRanking},
      {"GET", "~/rejudgings/{id}", kMarkers, handle::rejudging, kRanking},

      {"POST", "~/assignments", kTeacher, own::add_assignment},
      {"PATCH", "~/assignments/{id}", kTeacher, own::edit_assignment},
      {"DELETE", "~/assignments/{id}", kTeacher, own::remove_assignment},
      {"PATCH", "~/assignments/{id}/extensions/{student}", kTeacher, own::extend},
      {"PATCH", "~/submissions/{id}", kTeacher, own::ignore},
      {"POST", "~/roster", kTeacher, own::roster, kLong, limits::kUploadBytes},
      {"POST", "~/students", kTeacher, own::add_student},
      {"PATCH", "~/students/{student}", kTeacher, own::edit_student},
      {"GET", "~/accounts", kTeacher, own::accounts},
      {"POST", "~/accounts", kTeacher, own::add_account},
      {"DELETE", "~/accounts/{id}", kTeacher, own::remove_account},
      {"POST", "~/accounts/{id}/password", kTeacher, handle::reset_password},
      {"POST", "~/rejudgings", kTeacher, handle::rejudge},
      {"POST", "~/rejudgings/{id}/apply", kTeacher, handle::apply},
      {"POST", "~/rejudgings/{id}/cancel", kTeacher, handle::cancel},
      {"PATCH", "~/workers/{id}", kTeacher, handle::patch_worker},
      {"GET", "~/log", kTeacher, handle::log, kSearch},
  };
}

// With ?as=ID, staff get just what that student would.
Viewer viewer_for(const SharedCall& call, const CourseView& view, unsigned roles) {
  if (!call.fields.has_parameter("as")) return call.viewer;
  if (!view.is_staff())
    forbid("only the teacher and assistants can see the course as another does");
  if (call.request.method != "GET") forbid("nothing can be done in a student's name");
  const Enrolment& student = view.student(call.fields.parameter("as"));
  if ((roles & kTeam) == 0) forbid("a student cannot see this");
  return {Viewer::Role::kTeam, student.account, student.team};
}

}  // namespace

std::vector<Route> course_routes(Course& course, const CourseTools& tools) {
  std::vector<Route> routes;
  std::vector<CourseRoute> table = make_course_table();
  for (const auto& more : {authoring_routes(), report_routes(), backup_routes()})
    table.insert(table.end(), more.begin(), more.end());
  for (const CourseRoute& own : table) {
    const auto answer = [&course, &tools, own](const SharedCall& shared) {
      course.catch_up();
      CourseCall call{shared, course, tools};
      call.viewer = viewer_for(shared, call.view(), own.roles);
      return own.handler(call);
    };
    routes.push_back({own.method, replace_all(own.path, "~", kCourseBase), own.roles, answer,
                      own.effort, own.body_limit});
  }
  return routes;
}

http::Response handle_course::routes(const CourseCall& call) {
  return json_reply(array_of(course_routes(call.course, call.tools), [](const Route& route) {
    json::array roles;
    for (const Viewer::Role role :
         {Viewer::Role::kPublic, Viewer::Role::kTeam, Viewer::Role::kJudge, Viewer::Role::kAdmin}) {
      if (route.allows({role})) roles.emplace_back(course_role_name(role));
    }
    return json::object{{"method", route.method}, {"path", route.path}, {"roles", roles}};
  }));
}

}  // namespace judge

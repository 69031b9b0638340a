#include "course_web/app.h"

#include "base/hash.h"
#include "course_web/objects.h"
#include "course_web/routes.h"

namespace judge {
namespace {

class CourseOutlook final : public Outlook {
 public:
  explicit CourseOutlook(CourseView view) : view_(std::move(view)) {}

  const SharedRecords& records() const override { return view_.records; }
  bool sees_problem(const std::string& id) const override { return view_.sees_problem(id); }
  bool sees_secret_tests() const override { return view_.is_staff(); }

  Submission readable_submission(const std::string& id) const override {
    return view_.readable_submission(parse_id(id));
  }

  Disclosure disclosure(const Submission& judged, const Report& /*report*/) const override {
    if (view_.is_staff()) return {};
    return {.verdict = sees_result(view_, judged),
            .scores = sees_score(view_, judged),
            .secret_verdicts = false,
            .secret_data = false,
            .faults = false};
  }

  void add_moves(const std::vector<Submission>& fresh, json::object& rejudging) const override {
    std::map<std::string, ById<Judgement>> by_assignment;
    for (const Submission& each : fresh)
      by_assignment[each.assignment][each.id] = each.judgement.value();
    json::array& moves = rejudging["marks"].emplace_array();
    for (const Assignment& assignment : view_.records.assignments) {
      if (!by_assignment.contains(assignment.id)) continue;
      add_mark_moves(view_, assignment,
                     view_.standings(assignment, by_assignment.at(assignment.id)), moves);
    }
  }

 private:
  CourseView view_;
};

class CourseSite final : public WebSite {
 public:
  CourseSite(Course& course, CourseTools tools) : course_(course), tools_(std::move(tools)) {}

  Host& host() const override { return course_; }

  std::unique_ptr<Outlook> outlook(const Viewer& viewer) const override {
    return std::make_unique<CourseOutlook>(course_.ledger().view(viewer));
  }

  Match find(const http::Request& request) const override { return find_route(routes_, request); }

  std::string who_may(const Route& route) const override {
    return route.roles == kAdmin ? "only the teacher can do this"
                                 : "only the teacher and assistants can do this";
  }

  std::string base() const override { return kCourseBase; }
  std::string front_page() const override { return "course.html"; }
  bool has_assignments() const override { return true; }
  std::string cookie_name() const override { return "judge_course_" + id_; }
  json::object identity() const override { return {{"course_id", id_}}; }

  json::object account_object(const Account& account) const override {
    return member_object(course_.ledger().view({}).records, account);
  }

 private:
  Course& course_;
  CourseTools tools_;
  std::vector<Route> routes_ = course_routes(course_, tools_);
  std::string id_ = Hasher().add(real_path(course_.folder()).string()).hex().substr(0, 8);
};

}  // namespace

std::unique_ptr<http::Service> make_app(Course& course, CourseTools tools, AppOptions options) {
  return make_app(std::make_unique<CourseSite>(course, std::move(tools)), std::move(options));
}

}  // namespace judge

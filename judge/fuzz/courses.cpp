#include <fmt/format.h>

#include "base/zip.h"
#include "course/folder.h"
#include "course/planning.h"
#include "course_web/app.h"
#include "fuzz/venue.h"
#include "package/load.h"

namespace judge::fuzz {
namespace {

// The teacher's slip is first, and then Ann's.
std::vector<LoginSlip> create_with_problem(const Path& folder, Venue& venue) {
  Diagnostics warnings;
  const Path roster = fresh_file("class.csv", "id,name\n1,Ann Lee\n2,王波\n");
  std::vector<LoginSlip> slips = create_course(folder, {.name = "cs1", .languages = {"c"}},
                                               read_class_list(roster, "", warnings));
  add_course_problem(folder, venue.problem(), load_problem(venue.problem(), Purpose::kJudge),
                     venue.libraries());
  return slips;
}

struct CourseSite {
  CourseSite() {
    add_assignment(
        course.ledger(), {{Viewer::Role::kAdmin, 1}},
        {{"id", "week1"}, {"problems", boost::json::array{"sum"}}, {"due", "2099-01-01"}});
  }

  Venue venue;
  Path folder = fresh_path("cs1");
  std::vector<LoginSlip> slips = create_with_problem(folder, venue);
  Course course{folder, venue.tools()};
  std::unique_ptr<http::Service> app = make_app(course, {venue.cache(), JUDGE_SHIPPED}, {});
};

// Mutations would seldom keep a zip whole. So its files are given as "=== NAME" and their text,
// after the form's field `choices`.
void pack_as_form(http::Request& request) {
  auto [choices, rest] = cut(request.body, "\n=== ");
  FileTexts files;
  while (!rest.empty()) {
    const auto [file, later] = cut(rest, "\n=== ");
    const auto [name, text] = cut(file, "\n");
    if (!name.empty()) files[printable(name)] = text;
    rest = later;
  }
  request.headers["content-type"] = "multipart/form-data; boundary=boundary";
  const char* part = "--boundary\r\nContent-Disposition: form-data; name=";
  request.body =
      fmt::format("{0}choices\r\n\r\n{1}\r\n{0}file; filename=a.zip\r\n\r\n{2}\r\n--boundary--",
                  part, choices, make_zip(files));
}

}  // namespace

void courses(const std::string& bytes) {
  const CourseSite& site = current_site<CourseSite>();
  auto [who, request] = read_visit(bytes, "api/course");
  if (request.headers["content-type"] == "zip") pack_as_form(request);
  require_answer(*site.app, request, &site.slips.at(who == "teacher" ? 0 : 1));
}

}  // namespace judge::fuzz

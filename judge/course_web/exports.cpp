#include "course/exports.h"

#include "course/sources_zip.h"
#include "course_web/reports.h"
#include "http/address.h"
#include "site/downloads.h"

namespace judge {
namespace {

class SourcesStream final : public http::Stream {
 public:
  SourcesStream(const CourseView& view, std::span<const Assignment> assignments)
      : zip_(view, assignments) {}

  std::optional<std::string> next() override { return zip_.next(); }
  bool is_slow() const override { return true; }
  bool is_endless() const override { return false; }

 private:
  SourcesZip zip_;
};

const Assignment* assignment_to_export(const CourseCall& call, const CourseView& view) {
  const std::string id = call.fields.parameter("assignment_id");
  return id.empty() ? nullptr : &view.assignment(id);
}

}  // namespace

http::Response handle_report::export_list(const CourseCall& call, KeptReports& kept) {
  const CourseView view = call.view();
  const Assignment* only = assignment_to_export(call, view);
  const CourseExport exported(view, only, kept.comparisons);
  const std::string query =
      only != nullptr ? "?assignment_id=" + http::encode_segment(only->id) : "";
  const auto file_object = [&](const CourseExport::File& file) {
    const std::string href = call.web_site.path("exports/" + file.name + query);
    return json::object{{"name", file.name},
                        {"kind", file.kind},
                        {"available", file.is_available},
                        {"href", text_or_null(file.is_available ? href : "")},
                        {"notes", array_of(file.notes, notice_object)}};
  };
  return json_reply({{"files", array_of(exported.files(), file_object)},
                     {"warnings", array_of(exported.warnings(), notice_object)}});
}

http::Response handle_report::export_file(const CourseCall& call, KeptReports& kept) {
  const CourseView view = call.view();
  const Assignment* only = assignment_to_export(call, view);
  const std::string name = http::field(call.parts, "name");
  http::Response response = saved_as(only != nullptr ? only->id + '-' + name : name);
  if (name == kSourcesZipName) {
    response.content_type = "application/zip";
    response.stream = std::make_shared<SourcesStream>(view, exported_assignments(view, only));
    return response;
  }
  const CourseExport exported(view, only, kept.comparisons);
  for (const CourseExport::File& file : exported.files()) {
    if (file.name != name) continue;
    if (!file.is_available) conflict(file.notes.at(0).text);
    response.content_type = "text/csv; charset=utf-8";
    response.body = file.make();
    return response;
  }
  not_found("file");
}

}  // namespace judge

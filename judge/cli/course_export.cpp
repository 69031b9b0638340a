#include <fmt/format.h>

#include "base/interrupt.h"
#include "classroom/out_folder.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/places.h"
#include "course/exports.h"
#include "course/folder.h"
#include "course/sources_zip.h"
#include "report/json.h"
#include "report/json_values.h"
#include "task/sealer.h"

namespace judge {
namespace {

// Only a sealed task has the digest that tells whether a judgement is out of date.
std::shared_ptr<const CourseRecords> with_sealed_tasks(const CourseRecords& records) {
  CourseBatch batch;
  const Strings assigned = records.assigned_problems();
  for (OfferedProblem& each : batch.setup.emplace(*records.setup).problems) {
    try {
      if (contains(assigned, each.id)) each.task = seal(each.task.value());
    } catch (const InputError& error) {
      each.fault = error.what();
    }
  }
  const auto sealed = std::make_shared<CourseRecords>(records);
  sealed->apply(batch);
  return sealed;
}

Blob spooled_sources(const CourseView& view) {
  SourcesZip zip(view, view.records.assignments);
  Spool spool(disk_file());
  while (const std::optional<std::string> piece = zip.next()) {
    throw_if_interrupted();
    spool.write(*piece);
  }
  return spool.take();
}

// The term's files, and beside them those of each assignment, for a platform that takes one at a
// time.
class ExportWriter {
 public:
  ExportWriter(const CourseView& view, const Path& folder)
      : view_(view), out_(folder, "course export") {}

  void write_term(const CourseExport& term) {
    for (const CourseExport::File& file : term.files()) {
      std::string name = file.name;
      if (file.is_available)
        name = out_.write(name, file.make ? Blob::of(file.make()) : spooled_sources(view_));
      files.push_back(json::object{{"name", name},
                                   {"written", file.is_available},
                                   {"notes", array_of(file.notes, notice_object)}});
      listing += fmt::format("  {}{}\n", name, file.is_available ? "" : " is NOT written");
      for (const Notice& note : file.notes) listing += fmt::format("      {}\n", note.text);
    }
  }

  void write_assignment(const Assignment& assignment, const CourseExport& one) {
    for (const CourseExport::File& file : one.files()) {
      throw_if_interrupted();
      const bool is_wanted = file.kind == "grades" ||
                             (file.name.ends_with("-import.csv") && !assignment.is_practice());
      if (is_wanted && file.is_available)
        out_.write(Path("assignments") / assignment.id / file.name, file.make());
    }
  }

  void finish(const std::string& document) {
    out_.write("grades.json", document);
    out_.finish();
    for (const auto& [name, other] : out_.diverted()) {
      print_warning(fmt::format("{} is not as an export left it, so it is kept; the new one is {}",
                                (out_.path() / name).string(), other.filename().string()));
    }
  }

  json::array files;
  std::string listing;

 private:
  const CourseView& view_;
  OutFolder out_;
};

Exit run_course_export(const Arguments& arguments) {
  const Path folder = arguments.operands[0];
  const Path destination = arguments.required("out", "cs1-marks").back();
  if (real_path(destination) == real_path(folder) ||
      is_within(real_path(destination), real_path(folder / "problems")))
    throw InputError("--out", "that is the course's own folder; name another");
  const Languages languages(config_folder() / "languages.yaml");
  StoredCourse course(folder, {languages, header_folders()}, Database::Mode::kSnapshot);
  const CourseView stored = course.ledger().view(kJuryViewer);
  const std::shared_ptr<const CourseRecords> records = with_sealed_tasks(stored.records);
  const CourseView view{stored.database, stored.history, records,
                        *records,        stored.time,    stored.viewer};

  ExportWriter writer(view, destination);
  Comparisons comparisons;
  const CourseExport term(view, nullptr, comparisons);
  writer.write_term(term);
  for (const Assignment& each : records->assignments)
    writer.write_assignment(each, CourseExport(view, &each, comparisons));
  Diagnostics warnings;
  for (const Notice& each : term.warnings()) print_warnings({{"", 0, each.text}}, warnings);
  json::object result = to_object(term.marks());
  result["files"] = writer.files;
  const std::string document = with_warnings(json_document(std::move(result)), warnings);
  writer.finish(document);
  print_result(arguments.has("json")
                   ? document
                   : fmt::format("{}, {}; in {} are\n{}  grades.json\n{}",
                                 counted(term.marks().rows.size(), "student"),
                                 counted(records->assignments.size(), "assignment"),
                                 excerpt(destination.string(), 200), writer.listing,
                                 records->assignments.empty()
                                     ? ""
                                     : "  assignments/, with each one's own sheets\n"));
  return Exit::kYes;
}

}  // namespace

Command course_export_command() {
  return {.name = "course export",
          .operands = "DIR",
          .min_operands = 1,
          .max_operands = 1,
          .summary = "write a course's marks and sources, even while it runs",
          .example = "judge course export cs1 --out cs1-marks",
          .options = {{"out", "DIR", "for the files; one that you have edited is never replaced"}},
          .run = run_course_export};
}

}  // namespace judge

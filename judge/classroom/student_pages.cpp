#include "classroom/student_pages.h"

#include <fmt/format.h>

#include <set>

#include "classroom/mark_working.h"
#include "classroom/marking.h"
#include "model/disclosure.h"
#include "model/transcript.h"
#include "report/check_html.h"
#include "report/colouring.h"
#include "report/templates.h"

namespace judge {
namespace {

std::string out_of(std::optional<double> mark, double most, Locale locale) {
  return mark ? fmt::format("{} / {}", format_mark(mark, most), format_mark(most, most))
              : page_words("no_mark", locale);
}

void add_ungraded_files(const Student& student, json::object& fields) {
  constexpr std::size_t kMostListed = 50;
  json::array files;
  std::size_t count = 0;
  for (const DownloadedFile* file : student.files) {
    if (file->reason.empty() || file->name.empty() || ++count > kMostListed) continue;
    files.push_back({{"name", file->name.string()}, {"reason", file->reason}});
  }
  fields["unnamed"] = count > kMostListed ? json::value(count - kMostListed) : nullptr;
  fields["ungraded"] = std::move(files);
}

json::value wrong_name_fields(const Mark& work) {
  if (!work.wrong_name) return nullptr;
  return {{"expected", work.wrong_name->expected},
          {"found", work.wrong_name->found},
          {"is_graded", work.is_handed_in()}};
}

}  // namespace

void name_pages(std::vector<Student>& students) {
  constexpr std::size_t kLongest = 50;
  std::set<std::string> taken;
  for (Student& student : students) {
    std::string stem = excerpt(student.label, kLongest);
    std::replace_if(
        stem.begin(), stem.end(),
        [](char c) {
          return mentions(R"( /\:*?"<>|#%&'.`$;)", {&c, 1});
        },
        '_');
    std::string name = stem;
    for (int copy = 2; !taken.insert(to_lower(name)).second; ++copy)
      name = fmt::format("{}-{}", stem, copy);
    student.page = fmt::format("feedback/{}.html", name);
  }
}

std::string feedback_page(const Gradebook& book, const Student& student, const ResultStore& store,
                          const Languages& languages, const Path& codemirror, bool shows_secrets) {
  Colouring colouring(codemirror);
  json::array problems;
  for (std::size_t i = 0; i < book.problems.size(); ++i) {
    const GradedProblem& problem = book.problems[i];
    const Mark& work = student.marks[i];
    json::value check;
    if (work.is_handed_in()) {
      Report report = store.report_of(work);
      report.source = without_txt(work.main->name, languages).filename();
      open_conversations(problem.open_conversations, report);
      if (!shows_secrets) report = number_secret_tests(without_secrets(report), book.locale);
      const Language* language = languages.for_file(report.source);
      check = check_section(report, read_work(work, problem.task), book.locale,
                            language != nullptr ? colouring.add(language->colouring) : "");
    }
    problems.push_back({{"title", problem.title},
                        {"number", i + 1},
                        {"mark", out_of(book.mark(student, i), problem.max_mark(), book.locale)},
                        {"steps", mark_working(book, student, i)},
                        {"is_undecided", work.is_undecided},
                        {"wrong_name", wrong_name_fields(work)},
                        {"comment", work.comment},
                        {"check", std::move(check)}});
  }
  json::object fields = {{"title", student.name + ": " + book.title},
                         {"name", student.name},
                         {"assignment", book.title},
                         {"mark", out_of(book.total(student), book.max_total(), book.locale)},
                         {"steps", total_working(book, student)},
                         {"is_late", student.is_late},
                         {"has_several", book.problems.size() > 1},
                         {"comment", student.comment},
                         {"problems", std::move(problems)}};
  add_ungraded_files(student, fields);
  return render_page("feedback", std::move(fields), {book.locale, colouring.script()});
}

}  // namespace judge

#include <fmt/format.h>

#include "cli/context.h"
#include "cli/output.h"
#include "cli/places.h"
#include "cli/watch.h"
#include "jobs/judge_job.h"
#include "model/disclosure.h"
#include "model/transcript.h"
#include "report/check_html.h"
#include "report/check_text.h"
#include "report/gradescope.h"
#include "report/json.h"
#include "report/progress_line.h"
#include "sandbox/process.h"
#include "task/solution.h"

namespace judge {
namespace {

// The only process that outlives the judge, so that the first check need not wait for a head start.
void leave_builder(const std::set<std::string>& missed, const std::string& sandbox) {
  if (missed.empty()) return;
  Strings words = {"precompile", "--sandbox", sandbox};
  words.insert(words.end(), missed.begin(), missed.end());
  try {
    Process(own_program(), words, -1, -1).detach();
  } catch (const SystemError&) {
    return;  // The next check will merely be slower.
  }
}

// A warning about one of a problem's files may name or quote what is secret.
void withhold_file_warnings(Diagnostics& warnings) {
  const std::size_t count =
      std::erase_if(warnings, [](const Diagnostic& each) { return !each.file.empty(); });
  if (count == 0) return;
  warnings.push_back({"", 0,
                      fmt::format("--hide-secrets hides {} about the problem's files; its setter "
                                  "can run this without it",
                                  counted(count, "warning"))});
}

Problem problem_to_check(const Arguments& arguments, Context& context) {
  const auto time_limit = arguments.parsed("time-limit", parse_time_limit);
  const auto memory_limit = arguments.parsed("memory-limit", parse_memory_limit);
  Problem problem = context.load(arguments.operands[0], Purpose::kJudge);
  if (arguments.has("hide-secrets")) withhold_file_warnings(problem.warnings);
  print_warnings(problem.warnings);
  problem.change_rules([&](TestRules& rules) {
    Limits& limits = rules.limits;
    limits.time = time_limit.value_or(limits.time);
    limits.memory_bytes = memory_limit.value_or(limits.memory_bytes);
  });
  return problem;
}

// All that stays the same from one save to the next.
class CheckSession {
 public:
  explicit CheckSession(const Arguments& arguments)
      : arguments_(arguments),
        context_(arguments),
        path_(arguments.operands[1]),
        html_(report_path(arguments, "html", {".html", ".htm"})),
        gradescope_(report_path(arguments, "gradescope", {".json"})),
        problem_(problem_to_check(arguments, context_)),
        selection_{arguments.all("group"), arguments.all("test"), arguments.has("fail-fast")},
        machinery_(context_, context_.sandbox, {&problem_, 1}, {real_path(path_).parent_path()}) {
    make_plan(problem_, selection_);  // A misspelt group is told before anything else.
  }

  Exit check() {
    const Task task =
        if_undamaged(problem_, [&] { return make_task(problem_, machinery_.executor.libraries); });
    const Job job{task, read_submission(task), selection_};
    const Source* source = std::get_if<Source>(&job.work);
    Report report = if_undamaged(
        problem_, [&] { return judge_job(job, machinery_.executor, ProgressLine().listener()); });
    report.source = path_;
    open_conversations(tests_with_open_conversations(problem_), report);
    if (!context_.json)
      print_result(format_check(shown(report), style_, terminal_columns(STDOUT_FILENO)));
    if (!arguments_.has("no-diagnosis")) add_diagnosis(job, report);

    if (!html_.empty()) write_page(report, source != nullptr ? source->own_files() : FileTexts());
    if (!gradescope_.empty()) write_report(gradescope_, gradescope_results(report));
    if (context_.json) print_result(with_warnings(check_json(shown(report)), problem_.warnings));
    leave_builder(machinery_.compiler.take_missed_head_starts(), report.sandbox);
    if (report.verdict == Verdict::kJE) return Exit::kJudgeFailed;
    return report.verdict == Verdict::kAC ? Exit::kYes : Exit::kNo;
  }

  [[noreturn]] void watch() {
    if (!is_folder(path_)) Blob::open(path_);  // A misspelt name would be waited for without end.
    watch_saves(path_, {html_, gradescope_}, [&] {
      if (!context_.json && is_terminal(STDOUT_FILENO)) print_result("\x1b[H\x1b[2J");
      try {
        check();
      } catch (const InputError& error) {
        print_error(error);
        if (context_.json) print_result(error_json(error.what()));
      }
      fmt::print(stderr, "\nWatching {}. Save it to check again; Ctrl-C stops.\n",
                 excerpt(path_.string(), 200));
    });
  }

 private:
  Report shown(const Report& report) const {
    return arguments_.has("hide-secrets") ? without_secrets(report) : report;
  }

  void write_page(const Report& report, const FileTexts& sources) const {
    const Locale locale = user_locale();
    write_report(html_, check_page(arguments_.has("hide-secrets")
                                       ? number_secret_tests(without_secrets(report), locale)
                                       : report,
                                   sources, locale));
  }

  Work read_submission(const Task& task) const try {
    Work work = load_work(path_, task, arguments_.text("language"));
    if (Source* source = std::get_if<Source>(&work)) fill_if_setters(problem_, *source);
    return work;
  } catch (const InputError& error) {
    if (!gradescope_.empty()) write_report(gradescope_, gradescope_refusal(error.what()));
    throw;
  }

  // The verdict is repeated after what is found, so that it is still the last line.
  void add_diagnosis(const Job& job, Report& report) {
    Report found = report;
    found.hints = diagnose_job(job, report, machinery_.executor, ProgressLine().listener());
    const std::string text = format_hints(shown(found).hints, report, style_);
    if (!context_.json && !text.empty()) print_result('\n' + text + format_verdict(report, style_));
    if (report.diagnosis_fault.empty()) return;
    print_warning("cannot look for the cause, which --no-diagnosis turns off: " +
                  report.diagnosis_fault);
  }

  const Arguments& arguments_;
  Context context_;
  Style style_ = Style::for_stream(STDOUT_FILENO);
  Path path_;
  Path html_;
  Path gradescope_;
  Problem problem_;
  Selection selection_;
  Machinery machinery_;
};

Exit run_check(const Arguments& arguments) {
  CheckSession session(arguments);
  if (arguments.has("watch")) session.watch();
  return session.check();
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .operands = "PROBLEM SOURCE",
          .min_operands = 2,
          .max_operands = 2,
          .summary = "judge one submission: a file, or a folder of files",
          .example = "judge check target-sudoku my.cpp",
          .options = {{"language", "ID", "the language (default: by the file's extension)"},
                      {"group", "NAME", "run only this group; may be repeated"},
                      {"test", "GLOB", "run only the tests that match; may be repeated"},
                      {"fail-fast", "", "stop at the first test that fails"},
                      {"time-limit", "T", "instead of the problem's, such as 500ms or 2s"},
                      {"memory-limit", "M", "instead of the problem's, such as 256MiB"},
                      {"watch", "", "check again at every save"},
                      {"no-diagnosis", "", "do not rerun a failed test to look for the cause"},
                      {"hide-secrets", "", "show nothing of the tests that are not public"},
                      {"html", "FILE", "also write the result as a page"},
                      {"gradescope", "FILE", "also write Gradescope's results.json"}},
          .run = run_check};
}

}  // namespace judge

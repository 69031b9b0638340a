#include "engine/hints.h"

#include <fmt/format.h>

namespace judge {
namespace {

std::string wanted_input(const Problem& problem) {
  return problem.input_file.empty() ? "standard input" : problem.input_file;
}

std::string wanted_output(const Problem& problem) {
  return problem.output_file.empty() ? "standard output" : problem.output_file;
}

bool overflowed_stack(const RunResult& run, const Limits& limits) {
  const Strings signs = {"StackOverflowError", "RecursionError",       "Maximum call stack",
                         "stack overflow",     "overflowed its stack", "EStackOverflow"};
  return run.stack_bytes > limits.memory_bytes / 4 || mentions_any(run.all_errors(), signs);
}

// The name in a line such as: freopen("a.in", "r", stdin);
std::string_view redirected_file(std::string_view line) {
  const std::size_t call = line.find("freopen");
  if (call == std::string_view::npos || mentions(line.substr(0, call), "//")) return {};
  const std::vector<std::string_view> pieces = split(line.substr(call), '"');
  return pieces.size() > 2 ? pieces[1] : "";
}

void add_redirection_hints(const Problem& problem, std::string_view text,
                           std::vector<Hint>& hints) {
  // Under #ifdef the calls may not be compiled at all.
  if (!problem.has_named_files() && mentions(text, "#if")) return;
  int number = 0;
  for (const std::string_view line : split_lines(text)) {
    ++number;
    const std::string_view name = redirected_file(line);
    const std::string wanted =
        mentions(line, "stdin") ? wanted_input(problem) : wanted_output(problem);
    if (name.empty() || name == wanted || name.starts_with("/dev/") || mentions(line, "stderr")) {
      continue;
    }
    hints.push_back(
        {fmt::format("freopen opens {}, but this problem uses {}", excerpt(name), wanted), number});
  }
}

}  // namespace

std::vector<Hint> run_hints(const Problem& problem, const Attempt& attempt, Verdict verdict,
                            const Limits& limits) {
  const RunResult& run = attempt.run;
  std::vector<Hint> hints;
  if ((verdict == Verdict::kMLE || verdict == Verdict::kRE) && overflowed_stack(run, limits)) {
    hints.push_back({"the stack ran out: look for recursion that never ends, or goes too deep"});
  }
  if (verdict == Verdict::kTLE && run.stop == Stop::kWallTime && problem.interactor) {
    hints.push_back(
        {"the program and the interactor both waited: flush the output after each line"});
  }
  if (verdict != Verdict::kWA || problem.interactor || attempt.output.size() > 0) return hints;
  for (const std::string& name : run.left_behind) {
    if (name == problem.input_file || name == problem.output_file) continue;
    hints.push_back({fmt::format("the program wrote the file {}, but the answer is wanted in {}",
                                 excerpt(name), wanted_output(problem))});
    break;
  }
  if (!problem.output_file.empty() && run.output.size() > 0) {
    hints.push_back(
        {fmt::format("the program printed to standard output (stdout), but this problem "
                     "reads {} and writes {}",
                     wanted_input(problem), problem.output_file)});
  }
  return hints;
}

std::vector<Hint> source_hints(const Problem& problem, const Source& source, const Build& build,
                               Verdict verdict) {
  std::vector<Hint> hints;
  if (!build.program) return hints;
  if (is_failure(verdict) && verdict != Verdict::kJE && source.files.contains(source.main)) {
    add_redirection_hints(problem, source.files.at(source.main), hints);
  }
  if (build.program->static_bytes > problem.limits.memory_bytes) {
    hints.push_back(
        {fmt::format("its global arrays take {}, over the memory limit; only what is "
                     "touched counts here, but other judges may refuse it",
                     format_size(build.program->static_bytes))});
  }
  return hints;
}

}  // namespace judge

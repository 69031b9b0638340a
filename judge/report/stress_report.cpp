#include "report/stress_report.h"

#include <fmt/format.h>

#include "report/check_text.h"
#include "report/json_values.h"

namespace judge {

std::string format_stress(const StressOutcome& outcome, const std::string& command,
                          const Style& style, std::size_t columns) {
  if (!outcome.compile.ok)
    return indented(outcome.compile.log, "  ") + style.bad("CE compile error") + '\n';
  if (!outcome.smallest) {
    return fmt::format("{} in {} and {}, from seed {}. To go on: --seed {}\n",
                       style.good("No failing input"), counted(outcome.runs, "round"),
                       format_duration(outcome.search_time), outcome.first_seed,
                       outcome.first_seed + outcome.runs);
  }
  const TestResult& result = outcome.smallest->result;
  const Verdict verdict = result.outcome.verdict;
  std::string text = fmt::format(
      "{} in round {}, with seed {}\n{}\n{}",
      style.verdict(verdict, fmt::format("{} {}", verdict_code(verdict), verdict_meaning(verdict))),
      outcome.runs, outcome.seed, format_failure(result, style, columns),
      format_hints(result.hints, {}, style));
  const std::uint64_t bytes = outcome.smallest->input.size();
  text += fmt::format(
      "The input is {}{}{}.\n", format_size(bytes),
      bytes < outcome.first_bytes ? ", down from " + format_size(outcome.first_bytes) : "",
      outcome.ran_out_of_time ? "; a longer --for may shrink it more" : "");
  text += fmt::format("Saved as {}{}\n", printable(outcome.input_file.string()),
                      outcome.answer_file.empty()
                          ? ""
                          : " and " + printable(outcome.answer_file.filename().string()));
  if (!outcome.added.empty())
    text += fmt::format("Added to the tests as {}\n", printable(outcome.added.string()));
  return text + fmt::format("To find it again: {} --seed {}\n", printable(command), outcome.seed);
}

std::string stress_json(const StressOutcome& outcome) {
  const auto path_or_null = [](const Path& path) {
    return path.empty() ? nullptr : json_text(path.string());
  };
  const bool found = outcome.smallest.has_value();
  const Outcome said = found ? outcome.smallest->result.outcome
                             : Outcome{outcome.compile.ok ? Verdict::kAC : Verdict::kCE,
                                       outcome.compile.ok ? "" : outcome.compile.log};
  return json_document({{"found", found},
                        {"runs", outcome.runs},
                        {"verdict", verdict_code(said.verdict)},
                        {"message", json_text(said.message)},
                        {"input", path_or_null(outcome.input_file)},
                        {"answer", path_or_null(outcome.answer_file)},
                        {"seed", found ? json::value(outcome.seed) : nullptr},
                        {"added", path_or_null(outcome.added)},
                        {"search_ms", to_milliseconds(outcome.search_time)}});
}

}  // namespace judge

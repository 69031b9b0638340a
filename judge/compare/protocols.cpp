#include "compare/protocols.h"

#include <fmt/format.h>

#include "base/limits.h"
#include "sandbox/endings.h"
#include "toolchain/crash_text.h"

namespace judge {
namespace {

constexpr std::size_t kMessageCharacters = 300;
constexpr int kLemonFull = 100;

RunLimits jury_limits(std::uint64_t file_bytes = limits::kWorkFolderBytes) {
  return tool_limits(limits::kCheckerTime, limits::kToolMemory, file_bytes);
}

Strings usual_call(Protocol protocol, double test_points) {
  switch (protocol) {
    case Protocol::kKattis:
      return {"input", "answer", "feedback/"};
    case Protocol::kLemon:
      return {"input",          "output",          "answer", std::to_string(kLemonFull),
              "feedback/score", "feedback/message"};
    case Protocol::kDmojPython:
      return {"input", "output", "answer", fmt::format("{}", test_points)};
    case Protocol::kPeg:
      return {"answer", "output", "input"};
    case Protocol::kSyzoj:
      return {};
    default:
      return {"input", "output", "answer"};
  }
}

RunRequest make_request(const JuryTool& tool, FileSet files, const RunLimits& limits,
                        double test_points = 0) {
  Strings arguments = tool.call.value_or(usual_call(tool.protocol, test_points));
  arguments.insert(arguments.end(), tool.arguments.begin(), tool.arguments.end());
  RunRequest request = tool.program.request(limits, arguments);
  request.files = std::move(files);
  request.limits.folder_bytes += total_size(request.files);
  if (tool.protocol == Protocol::kKattis || tool.protocol == Protocol::kLemon) {
    request.files["feedback/"] = {};
    request.collect = {"feedback"};
  }
  return request;
}

std::string one_line(std::string_view text) {
  return excerpt(replace_all(trim(text), "\n", " "), kMessageCharacters);
}

std::string_view first_word(std::string_view text) {
  text = trim(text);
  return text.substr(0, std::find_if(text.begin(), text.end(), is_space) - text.begin());
}

std::optional<std::string> feedback(const RunResult& run, const std::string& name) {
  const auto file = run.collected.find("feedback/" + name);
  if (file == run.collected.end()) return std::nullopt;
  return file->second.slice(0, limits::kLogBytes).text();
}

class Reply {
 public:
  Reply(const JuryTool& tool, std::string_view role, const RunResult& run)
      : tool_(tool), role_(role), run_(run), message_(one_line(run.errors)) {}

  Outcome read(double test_points) {
    if (!run_.exited()) return failure(describe_ending(run_, jury_limits()));
    switch (tool_.protocol) {
      case Protocol::kKattis:
        return kattis(test_points);
      case Protocol::kLemon:
        return lemon();
      case Protocol::kExitCode:
        return run_.exit_code == 0 ? Outcome{Verdict::kAC, message_} : rejection();
      case Protocol::kSyzoj:
        return run_.exit_code == 0 ? scored(first_word(printed()), 100) : failure("failed");
      case Protocol::kPeg:
        return peg();
      default:
        return testlib(test_points);
    }
  }

 private:
  Outcome failure(const std::string& what) const {
    return {Verdict::kJE,
            fmt::format("the {} {}{}{}", role_, what, message_.empty() ? "" : ": ", message_)};
  }

  Outcome rejection() const {
    return {Verdict::kWA, message_.empty() ? fmt::format("the {} rejected it", role_) : message_};
  }

  Outcome scored(std::string_view text, double full) const {
    // A full score written with a few decimals, such as 33.333333, may be a hair off.
    constexpr double kRounding = 1e-6;
    const std::optional<double> score = parse_number(text);
    const double share = score ? *score / full : -1;
    if (tool_.scale == ScoreScale::kOpen && share >= 0 && std::abs(share - 1) > kRounding)
      return {Verdict::kPC, message_, share};
    if (share < 0 || share > 1 + kRounding) {
      return failure(fmt::format("gave the score '{}', which is not a number from 0 to {:g}",
                                 excerpt(text), full));
    }
    if (share == 0) return rejection();
    if (share >= 1 - kRounding) return {Verdict::kAC, message_};
    return {Verdict::kPC, message_, share};
  }

  // A long marker counts anywhere, as it may follow debugging output on its line. A reply in
  // testlib's own words may be quoting the submission.
  bool shows(const Strings& markers) const {
    constexpr std::size_t kDistinctive = 16;
    const std::string errors = run_.all_errors();
    if (errors.starts_with("wrong ")) return false;
    return !line_starting_with(errors, markers).empty() ||
           std::any_of(markers.begin(), markers.end(), [&](const std::string& marker) {
             return marker.size() >= kDistinctive && mentions(errors, marker);
           });
  }

  Outcome crash() {
    message_ = one_line(failure_line(run_.all_errors(), *tool_.program.language));
    return failure("crashed");
  }

  Outcome lemon() {
    const std::optional<std::string> score = feedback(run_, "score");
    if (run_.exit_code != 0 || !score) return failure("wrote no score");
    message_ = one_line(feedback(run_, "message").value_or(""));
    return scored(first_word(*score), kLemonFull);
  }

  std::string printed() const { return run_.output.slice(0, limits::kLogBytes).text(); }

  Outcome peg() const {
    if (run_.exit_code > 1) return failure(fmt::format("exited with code {}", run_.exit_code));
    const std::string text = printed();
    const std::vector<std::string_view> lines = split_lines(text);
    for (std::size_t i = 1; i < lines.size(); ++i) {
      const std::optional<double> whole = parse_number(trim(lines[i]));
      if (whole > 0 && parse_number(trim(lines[i - 1])) > 0)
        return scored(trim(lines[i - 1]), *whole);
    }
    return run_.exit_code == 0 ? Outcome{Verdict::kAC, message_} : rejection();
  }

  Outcome coci_share() const {
    const std::string_view line = line_starting_with(run_.errors, {"partial "});
    const std::vector<std::string_view> parts = split(line.substr(line.find(' ') + 1), '/');
    const double whole = parts.size() == 2 ? parse_number(parts[1]).value_or(0) : 0;
    return whole > 0 ? scored(parts[0], whole) : failure("gave no fraction of the points");
  }

  Outcome testlib(double test_points) {
    constexpr int kFail = 3;
    constexpr int kPoints = 7;
    const int code = run_.exit_code;
    const Language& language = *tool_.program.language;
    if (shows(language.thread_crash_starts)) return crash();  // which can exit with 0
    // _pc(N) exits with a code that depends on N, so only its words tell it apart.
    const std::string partial = "partially correct (";
    if (run_.errors.starts_with(partial)) {
      const std::string_view rest = std::string_view(run_.errors).substr(partial.size());
      return scored(rest.substr(0, rest.find(')')), 100);
    }
    if (code == 0) return {Verdict::kAC, message_};
    if (code == kFail) return failure("reported a failure of its own");
    if (code == kPoints && tool_.protocol == Protocol::kCoci) return coci_share();
    if (code == kPoints) {
      const std::string prefix = "points ";
      const std::string_view line = line_starting_with(run_.errors, {prefix});
      const std::string_view number = first_word(line.substr(std::min(prefix.size(), line.size())));
      if (tool_.scale == ScoreScale::kShareOrPercent && parse_number(number) > 1)
        return scored(number, 100);
      if (tool_.scale != ScoreScale::kPoints) return scored(number, 1);
      return test_points > 0 ? scored(number, test_points) : Outcome{Verdict::kAC, message_};
    }
    if (code != 1 && code != 2 && code != 4 && code != 8) {
      return failure(
          fmt::format("exited with code {}, which the testlib protocol does not have", code));
    }
    // Python, Java, Node and Go also exit with 1 or 2 when they crash.
    if (shows(language.trace_starts)) return crash();
    return rejection();
  }

  Outcome kattis(double test_points) {
    constexpr int kAccepted = 42;
    constexpr int kWrong = 43;
    const std::string said = one_line(feedback(run_, "judgemessage.txt").value_or("") + ' ' +
                                      feedback(run_, "teammessage.txt").value_or(""));
    if (run_.exit_code != kAccepted && run_.exit_code != kWrong) {
      message_ = trim(said + ' ' + message_);
      return failure(fmt::format("exited with code {}, where the Kattis protocol wants 42 or 43",
                                 run_.exit_code));
    }
    if (!said.empty()) message_ = said;
    if (run_.exit_code == kWrong) return rejection();
    if (const auto multiplier = feedback(run_, "score_multiplier.txt")) {
      return scored(trim(*multiplier), 1);
    }
    const auto score = feedback(run_, "score.txt");
    return score && test_points > 0 ? scored(trim(*score), test_points)
                                    : Outcome{Verdict::kAC, message_};
  }

  const JuryTool& tool_;
  std::string_view role_;
  const RunResult& run_;
  std::string message_;
};

}  // namespace

RunRequest checker_request(const JuryTool& checker, const Blob& input, const Blob& output,
                           const Blob& answer, double test_points) {
  const Protocol protocol = checker.protocol;
  FileSet files = {{"input", input}, {"answer", answer}};
  if (protocol != Protocol::kKattis)
    files[protocol == Protocol::kSyzoj ? "user_out" : "output"] = output;
  RunRequest request = make_request(checker, std::move(files), jury_limits(), test_points);
  if (protocol == Protocol::kKattis) request.input = output;
  request.output_to_errors = protocol != Protocol::kSyzoj && protocol != Protocol::kPeg;
  return request;
}

RunRequest interactor_request(const JuryTool& interactor, const Blob& input, const Blob& answer,
                              const Limits& problem_limits) {
  RunLimits limits = jury_limits(std::max(limits::kWorkFolderBytes, problem_limits.output_bytes));
  // An interactor that answers a program's every line must be able to outlast it.
  limits.cpu_time += 2 * problem_limits.time;
  limits.wall_time += 2 * problem_limits.time;
  RunRequest request = make_request(interactor, {{"input", input}, {"answer", answer}}, limits);
  if (interactor.protocol == Protocol::kTestlib) request.collect = {"output"};
  return request;
}

Blob interactor_output(const RunResult& run) {
  const auto file = run.collected.find("output");
  return file == run.collected.end() ? Blob() : file->second;
}

Outcome read_reply(const JuryTool& tool, std::string_view role, const RunResult& run,
                   double test_points) {
  return Reply(tool, role, run).read(test_points);
}

}  // namespace judge

#include "compare/reply.h"

#include <fmt/format.h>

#include <cmath>

#include "base/limits.h"
#include "sandbox/endings.h"
#include "toolchain/crash_text.h"

namespace judge {
namespace {

constexpr int kTestlibFail = 3;
constexpr int kTestlibPoints = 7;
constexpr int kKattisAccepted = 42;
constexpr int kKattisWrong = 43;

// A full score written with a few decimals, such as 33.333333, may be a hair off.
constexpr double kRounding = 1e-6;

std::string one_line(std::string_view text) {
  constexpr std::size_t kMessageCharacters = 300;
  return excerpt(replace_all(trim(text), "\n", " "), kMessageCharacters);
}

std::string_view first_word(std::string_view text) {
  text = trim(text);
  return text.substr(0, std::find_if(text.begin(), text.end(), is_space) - text.begin());
}

std::string_view first_line(std::string_view text) {
  return trim(text.substr(0, text.find('\n')));
}

// What stands in the brackets of "NAME(...)", if the text starts so.
std::optional<std::string_view> bracketed(std::string_view text, std::string_view opening) {
  if (!text.starts_with(opening)) return std::nullopt;
  text.remove_prefix(opening.size());
  return text.substr(0, text.find(')'));
}

constexpr std::string_view kPartly = "partially correct (";

// _pc(N) exits with a code that depends on N, so only its words tell it apart. They may follow
// debugging output, even on its line, but another reply may be quoting the submission.
std::optional<std::string_view> testlib_percentage(std::string_view errors, int exit_code) {
  constexpr int kOtherBase = 50;  // of the exit codes, under TESTSYS
  if (errors.starts_with(kPartly)) return bracketed(errors, kPartly);
  const std::size_t start = errors.find(kPartly);
  if (start == std::string_view::npos) return std::nullopt;
  const std::string_view before = errors.substr(0, start);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  if (mentions_any(line, {"wrong answer ", "wrong output format ", "FAIL "}) ||
      line.starts_with("ok ") || line.starts_with("points "))
    return std::nullopt;
  const std::optional<std::string_view> text = bracketed(errors.substr(start), kPartly);
  const std::optional<double> number = parse_number(*text);
  return number == exit_code || number == exit_code - kOtherBase ? text : std::nullopt;
}

struct HydroOrders {
  std::optional<std::string_view> score;
  std::optional<std::string_view> status;  // 1 accepts
};

// A line may start with score(N) and status(N), even after the words that reject.
HydroOrders hydro_orders(std::string_view said) {
  for (const std::string_view words : {"wrong answer ", "wrong output format "}) {
    if (said.starts_with(words)) said.remove_prefix(words.size());
  }
  if (said.starts_with(kPartly)) said.remove_prefix(said.find(')') + 1);
  HydroOrders orders;
  for (said = trim(said); !said.empty();) {
    const std::optional<std::string_view> score = bracketed(said, "score(");
    const std::optional<std::string_view> order = score ? score : bracketed(said, "status(");
    const bool is_order = order && !order->empty() && std::ranges::all_of(*order, is_digit);
    if (!is_order && (orders.score || orders.status)) break;
    if (is_order) (score ? orders.score : orders.status) = order;
    const std::size_t end = said.find(is_order ? ')' : '\n');
    said = end == std::string_view::npos ? "" : trim(said.substr(end + 1));
  }
  return orders;
}

// An output that is rejected stays so, though it may be paid in full.
Outcome unaccepted(const Outcome& paid) {
  return paid.verdict == Verdict::kAC ? Outcome{Verdict::kPC, paid.message, 1} : paid;
}

}  // namespace

double lemon_full_score(double test_points) {
  const double whole = std::round(test_points);
  return whole > 0 && std::abs(whole - test_points) < kRounding ? whole : 100;
}

RunLimits jury_limits(const JuryProgram& program) {
  return tool_limits(program.time, program.memory_bytes, limits::kWorkFolderBytes);
}

Reply::Reply(const JuryTool& tool, std::string_view role, const RunResult& run, double test_points)
    : tool_(tool),
      role_(role),
      run_(run),
      test_points_(test_points),
      message_(one_line(run.errors)) {}

Outcome Reply::failure(const std::string& what) const {
  return {Verdict::kJE,
          fmt::format("the {} {}{}{}", role_, what, message_.empty() ? "" : ": ", message_)};
}

Outcome Reply::rejection() const {
  return {Verdict::kWA, message_.empty() ? fmt::format("the {} rejected it", role_) : message_};
}

Outcome Reply::crash() {
  message_ = one_line(failure_line(run_.all_errors(), *tool_.program.language));
  return failure("crashed");
}

Outcome Reply::scored(std::string_view text, double full) const {
  const std::optional<double> score = parse_number(text);
  const double share = score ? *score / full : -1;
  if (share < 0 || share > 1 + kRounding) {
    return failure(fmt::format("gave the score '{}', which is not a number from 0 to {:g}",
                               excerpt(text), full));
  }
  if (share == 0) return rejection();
  if (share >= 1 - kRounding) return {Verdict::kAC, message_};
  if (!tool_.rules.rounds_down || test_points_ <= 0) return {Verdict::kPC, message_, share};
  const double points = std::floor(share * test_points_ + kRounding * kRounding * test_points_);
  return points > 0 ? Outcome{Verdict::kPC, message_, points / test_points_} : rejection();
}

// A long marker counts anywhere, as it may follow debugging output on its line. A reply in
// testlib's own words may be quoting the submission.
bool Reply::shows(const Strings& markers) const {
  constexpr std::size_t kDistinctive = 16;
  const std::string errors = run_.all_errors();
  if (errors.starts_with("wrong ")) return false;
  return !line_starting_with(errors, markers).empty() ||
         std::any_of(markers.begin(), markers.end(), [&](const std::string& marker) {
           return marker.size() >= kDistinctive && mentions(errors, marker);
         });
}

std::string Reply::printed() const {
  return run_.output.slice(0, limits::kLogBytes).text();
}

std::optional<std::string> Reply::feedback(const std::string& name) const {
  const auto file = run_.collected.find("feedback/" + name);
  if (file == run_.collected.end()) return std::nullopt;
  return file->second.slice(0, limits::kLogBytes).text();
}

Outcome Reply::testlib_points(std::string_view number) const {
  const ScoreScale scale = tool_.scale;
  if (scale == ScoreScale::kPercent ||
      (scale == ScoreScale::kShareOrPercent && parse_number(number) > 1))
    return scored(number, 100);
  if (scale != ScoreScale::kPoints) return scored(number, 1);
  return test_points_ > 0 ? scored(number, test_points_) : Outcome{Verdict::kAC, message_};
}

Outcome Reply::testlib() {
  const int code = run_.exit_code;
  const Language& language = *tool_.program.language;
  if (shows(language.thread_crash_starts)) return crash();  // which can exit with 0
  const std::string errors = run_.all_errors();
  if (const auto percentage = testlib_percentage(errors, code)) return scored(*percentage, 100);
  if (code == 0) return {Verdict::kAC, message_};
  if (code == kTestlibFail) return failure("reported a failure of its own");
  if (code == kTestlibPoints) {
    const std::string prefix = "points ";
    std::string_view line = line_starting_with(errors, {prefix});
    if (line.empty() && mentions(errors, prefix))  // after debugging output, on its line
      line = std::string_view(errors).substr(errors.find(prefix));
    return testlib_points(first_word(line.substr(std::min(prefix.size(), line.size()))));
  }
  if (code != 1 && code != 2 && code != 4 && code != 8) {
    return failure(
        fmt::format("exited with code {}, which the testlib protocol does not have", code));
  }
  // Python, Java, Node and Go also exit with 1 or 2 when they crash.
  return shows(language.trace_starts) ? crash() : rejection();
}

// A program that fails is never taken to have rejected the output, as it is on those judges.
Outcome Reply::by_first_words() {
  const std::string_view said = run_.errors;
  const Language& language = *tool_.program.language;
  if (said.starts_with("ok")) return {Verdict::kAC, message_};
  if (const auto number = bracketed(said, kPartly))
    return mentions(*number, ".") ? testlib_points(*number) : scored(*number, 100);
  if (said.starts_with("points ")) return testlib_points(first_word(said.substr(said.find(' '))));
  if (said.starts_with("FAIL")) return failure("reported a failure of its own");
  if (shows(language.trace_starts) || shows(language.thread_crash_starts)) return crash();
  if (run_.exit_code == 0 && !said.starts_with("wrong "))
    message_ = trim("its words to standard error do not start with 'ok' " + message_);
  return rejection();
}

Outcome Reply::lemon_testlib() {
  const std::string_view said = run_.errors;
  if ((said.starts_with("points ") && parse_number(first_word(said.substr(said.find(' ')))) > 1) ||
      parse_number(bracketed(said, kPartly).value_or("")) > 100)
    return {Verdict::kAC, message_};
  return by_first_words();
}

// The points and the verdict are apart in Hydro, and either can be overruled.
Outcome Reply::hydro() {
  const std::string_view said = run_.errors;
  if (run_.exit_code != 0 && trim(said).empty())
    return failure(fmt::format("exited with code {}, and said nothing", run_.exit_code));
  const std::optional<std::string_view> part = bracketed(said, kPartly);
  if (said.starts_with("ok") && !said.starts_with("ok "))
    return {Verdict::kWA, fmt::format("Hydro wants a space after the {}'s 'ok'", role_)};
  Outcome outcome = part ? testlib_points(*part) : by_first_words();
  if (outcome.verdict == Verdict::kJE) return outcome;
  const HydroOrders orders = hydro_orders(said);
  const bool is_accepted =
      orders.status ? orders.status == "1" : outcome.verdict == Verdict::kAC && !part;
  if (test_points_ == 0) return is_accepted ? Outcome{Verdict::kAC, message_} : rejection();
  if (orders.score) outcome = scored(*orders.score, test_points_);
  return is_accepted ? outcome : unaccepted(outcome);
}

Outcome Reply::uoj() {
  const std::string_view said = trim(run_.errors);
  const std::string_view word = first_word(said);
  if (word == "ok") return {Verdict::kAC, message_};
  if (word == "points") {
    const std::string_view number = first_word(said.substr(word.size()));
    const std::optional<double> share = parse_number(number);
    if (!share || tool_.scale != ScoreScale::kWholePercents) return scored(number, 1);
    return scored(fmt::format("{}", std::floor(100 * *share + 0.5) / 100), 1);
  }
  if (word.empty()) return failure("said nothing to standard error");
  const Outcome other = by_first_words();
  return is_rejection(other.verdict) ? other : rejection();
}

Outcome Reply::hydro_kattis() {
  const std::string points(trim(feedback("score.txt").value_or("")));
  RunResult unscored = run_;
  for (const char* name : {"feedback/score.txt", "feedback/score_multiplier.txt"})
    unscored.collected.erase(name);
  Outcome outcome = Reply(tool_, role_, unscored, test_points_).kattis();
  if (outcome.verdict != Verdict::kWA || points.empty() || test_points_ == 0) return outcome;
  Outcome paid = unaccepted(scored(points, test_points_));
  if (paid.verdict == Verdict::kJE) return paid;
  outcome.verdict = paid.verdict;
  outcome.partial_credit = paid.partial_credit;
  return outcome;
}

Outcome Reply::dmoj() {
  if (run_.exit_code > 1) {
    return failure(
        fmt::format("exited with code {}, where DMOJ's default type wants 0 or 1", run_.exit_code));
  }
  return exit_code();
}

Outcome Reply::coci() {
  if (run_.exit_code != kTestlibPoints) return testlib();
  const std::string_view line = line_starting_with(run_.errors, {"partial "});
  const std::vector<std::string_view> parts = split(line.substr(line.find(' ') + 1), '/');
  const double whole = parts.size() == 2 ? parse_number(parts[1]).value_or(0) : 0;
  return whole > 0 ? scored(parts[0], whole) : failure("gave no fraction of the points");
}

Outcome Reply::kattis() {
  const std::string for_team = one_line(feedback("teammessage.txt").value_or(""));
  const std::string said = one_line(feedback("judgemessage.txt").value_or("") + ' ' + for_team);
  if (run_.exit_code != kKattisAccepted && run_.exit_code != kKattisWrong) {
    message_ =
        trim(said + ' ' + one_line(feedback("judgeerror.txt").value_or("")) + ' ' + message_);
    return failure(fmt::format("exited with code {}, where the Kattis protocol wants 42 or 43",
                               run_.exit_code));
  }
  if (!said.empty()) message_ = said;
  Outcome outcome = kattis_verdict();
  if (outcome.verdict == Verdict::kJE || message_.empty()) return outcome;
  message_ = for_team;
  outcome.team_message = outcome.verdict == Verdict::kWA ? rejection().message : for_team;
  return outcome;
}

// A package's validator is held to the whole of the format, where a score of 0 is still accepted.
Outcome Reply::kattis_verdict() const {
  const std::optional<std::string> multiplier = feedback("score_multiplier.txt");
  const std::optional<std::string> points = feedback("score.txt");
  const bool is_accepted = run_.exit_code == kKattisAccepted;
  // Only the last pass is scored, so a 0 that is kept until then rejects nothing.
  if (is_accepted && run_.collected.contains(kNextPassFile)) return {Verdict::kAC, message_};
  if (tool_.scale == ScoreScale::kUsual) {
    if (!is_accepted) return rejection();
    if (multiplier) return scored(trim(*multiplier), 1);
    return points && test_points_ > 0 ? scored(trim(*points), test_points_)
                                      : Outcome{Verdict::kAC, message_};
  }
  const bool is_open = tool_.scale == ScoreScale::kOpen || tool_.scale == ScoreScale::kOpenIfGiven;
  if (is_accepted && !points && (tool_.scale == ScoreScale::kOpen || (is_open && multiplier)))
    return failure("accepted it, but wrote no score.txt");
  if (!points && !multiplier) return is_accepted ? Outcome{Verdict::kAC, message_} : rejection();
  if (tool_.scale == ScoreScale::kNone) return failure("gave a score to a test that takes none");
  if (!is_accepted) return failure("gave a score to an output that it rejected");
  if (points && multiplier) return failure("wrote both score.txt and score_multiplier.txt");
  if (!is_open && test_points_ == 0) return {Verdict::kAC, message_};

  const std::string_view text = trim(points ? *points : *multiplier);
  const double score = parse_number(text).value_or(NAN);
  const double full = points ? test_points_ : 1;
  if (!std::isfinite(score) || (!is_open && (score < 0 || score > full * (1 + kRounding)))) {
    return failure(fmt::format("gave the score '{}', which is not a number{}", excerpt(text),
                               is_open ? "" : fmt::format(" from 0 to {:g}", full)));
  }
  Outcome outcome{.verdict = Verdict::kAC, .message = message_};
  if (is_open) {
    outcome.score = score;
    if (message_.empty()) outcome.message = fmt::format("it scores {:g}", score);
  } else if (score < full * (1 - kRounding)) {
    outcome.verdict = Verdict::kPC;
    outcome.partial_credit = std::max(score / full, 0.0);
  }
  return outcome;
}

Outcome Reply::cms() {
  if (run_.exit_code != 0)
    return failure(
        fmt::format("exited with code {}, where CMS's protocol wants 0", run_.exit_code));
  static const std::map<std::string_view, const char*> stock = {
      {"translate:success", "the output is right"},
      {"translate:partial", "the output is partly right"},
      {"translate:wrong", "the output is wrong"}};
  const std::string_view said = first_line(run_.errors);
  if (said.starts_with("Judge Failure")) return failure("failed");  // as TPS's testlib.h puts it
  message_ = one_line(stock.contains(said) ? stock.at(said) : said);
  return scored(first_line(printed()), 1);
}

Outcome Reply::lemon() {
  const std::optional<std::string> score = feedback("score");
  if (run_.exit_code != 0 || !score) return failure("wrote no score");
  message_ = one_line(feedback("message").value_or(""));
  const double full = lemon_full_score(test_points_);
  if (parse_number(first_word(*score)) > full) return {Verdict::kAC, message_};
  return scored(first_word(*score), full);
}

Outcome Reply::exit_code() {
  const Language& language = *tool_.program.language;
  if (shows(language.thread_crash_starts) || (run_.exit_code != 0 && shows(language.trace_starts)))
    return crash();
  return run_.exit_code == 0 ? Outcome{Verdict::kAC, message_} : rejection();
}

Outcome Reply::syzoj() {
  return run_.exit_code == 0 ? scored(first_word(printed()), 100) : failure("failed");
}

Outcome Reply::peg() {
  if (run_.exit_code > 1) return failure(fmt::format("exited with code {}", run_.exit_code));
  const std::string text = printed();
  const std::vector<std::string_view> lines = split_lines(text);
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const std::optional<double> whole = parse_number(trim(lines[i]));
    if (whole > 0 && parse_number(trim(lines[i - 1])) > 0)
      return scored(trim(lines[i - 1]), *whole);
  }
  return exit_code();
}

}  // namespace judge

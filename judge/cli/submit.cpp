#include <fmt/format.h>

#include <thread>

#include "base/base64.h"
#include "base/encoding.h"
#include "base/interrupt.h"
#include "base/zip.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/places.h"
#include "cli/prompt.h"
#include "cli/submit_text.h"
#include "hosting/passwords.h"
#include "http/forms.h"
#include "report/style.h"
#include "toolchain/source_files.h"
#include "web/remote.h"

namespace judge {
namespace {

using namespace std::chrono_literals;

std::string zip_of(const Path& source) {
  const auto read = [](const Path& file) {
    return open_limited(file, limits::kSubmissionBytes, "a submission").text();
  };
  if (lower_extension(source) == ".zip") return read(source);
  if (!is_folder(source)) return make_zip({{clean_name(source.filename()), read(source)}});
  // A folder holds build products and notes too, and they are not the contest's business.
  const Languages languages(config_folder() / "languages.yaml");
  FileTexts files;
  for (const Path& file : files_below(source)) {
    const bool is_wanted = lower_extension(file) == ".out"
                               ? file.filename() != "a.out"
                               : std::any_of(languages.all().begin(), languages.all().end(),
                                             [&](const Language& each) {
                                               return each.is_source(file) || each.is_support(file);
                                             });
    if (is_wanted) files[clean_name(file.lexically_relative(source))] = read(file);
    if (files.size() > limits::kSubmissionFiles) break;  // the server says so
  }
  return make_zip(files);
}

void log_in(Remote& remote, std::string username) {
  if (remote.is_logged_in() && (username.empty() || username == remote.username())) return;
  if (username.empty()) username = remote.username();
  if (username.empty()) username = ask("Username: ", false);
  const char* given = std::getenv("JUDGE_PASSWORD");
  const std::string password =
      given != nullptr ? given : ask(fmt::format("Password for {}: ", username), true);
  if (username.empty() || password.empty()) {
    throw InputError("log in with --user NAME, and type the password or set JUDGE_PASSWORD");
  }
  remote.log_in(username, password);
}

// Only servers that honour Idempotency-Key give a contest this property.
bool ignores_repeats(const json::object& contest) {
  return contest.contains("paused_for");
}

bool is_for_team(const json::object& contest) {
  return contest.contains("own_end");
}

// The states that pass, and in which a team may not even see the problems. The server tells of the
// other refusals.
void require_running_clock(const Remote& remote, const json::object& contest) {
  if (!is_for_team(contest) || contest.at("allow_submit").as_bool()) return;
  const json::value state = remote.get("state");
  if (state.at("started").is_null() || !state.at("ended").is_null()) return;
  if (!state.at("paused").is_null())
    throw InputError("the contest is paused, so nothing was sent; submit when the jury resumes it");
  if (contest.at("own_end").is_null()) {
    throw InputError(
        fmt::format("your time has not begun, so nothing was sent; log in at {} and start it there",
                    remote.url()));
  }
}

// Every try has the same key, so that at most one of them counts.
json::object deliver(const Remote& remote, const json::object& body, bool may_repeat) {
  constexpr int kTries = 5;
  const std::string key = new_token();
  bool may_have_arrived = false;
  const std::string doubt =
      "The submission may have arrived: look at your submissions before you send it again";
  const auto outcome = [&](const std::exception& error) {
    return fmt::format("{}. {}", error.what(), may_have_arrived ? doubt : "Nothing was submitted");
  };
  try {
    for (int tries = 1;; ++tries) {
      try {
        return remote.post("submissions", body, key).as_object();
      } catch (const http::NoAnswer& error) {
        may_have_arrived = may_have_arrived || error.was_sent();
        if (tries == kTries || (may_have_arrived && !may_repeat)) throw;
      }
      print_warning(
          fmt::format("no answer from the server; sending again ({} of {}), which cannot "
                      "count as a second submission",
                      tries + 1, kTries));
      std::this_thread::sleep_for(125ms * (1 << tries));
      throw_if_interrupted();
    }
  } catch (const InputError& error) {
    if (!may_have_arrived && dynamic_cast<const http::NoAnswer*>(&error) == nullptr) throw;
    throw InputError(outcome(error));
  } catch (const SystemError& error) {
    if (!may_have_arrived) throw;
    throw SystemError(outcome(error));
  } catch (const Interrupted&) {
    print_warning(doubt);
    throw;
  }
}

// `remark` follows the language.
void announce(const json::object& receipt, const std::string& remark) {
  if (const json::value* warnings = receipt.if_contains("warnings")) {
    for (const json::value& warning : warnings->as_array())
      print_warning("the server says: " + excerpt(warning.as_string(), 300));
  }
  const auto member = [&](const char* key) { return excerpt(string_member(receipt, key)); };
  fmt::print(stderr, "Received as submission {}: {} in {}{}. Waiting for the verdict...\n",
             member("id"), member("problem_id"), member("language_id"), remark);
}

// The submission is safe by now, so a server that restarts is waited for.
json::object wait_for_verdict(const Remote& remote, const std::string& id) {
  bool has_warned = false;
  for (Span pause = 50ms;; pause = std::min<Span>(pause * 3 / 2, 1s)) {
    std::this_thread::sleep_for(pause);
    throw_if_interrupted();
    try {
      json::object details =
          remote.get(fmt::format("submissions/{}/details", http::encode_segment(id))).as_object();
      if (string_member(details, "status") == "judged") return details;
    } catch (const http::NoAnswer&) {
      if (!std::exchange(has_warned, true)) {
        print_warning("the server does not answer; still waiting, and Ctrl-C loses nothing");
      }
    } catch (const SystemError&) {
      continue;
    }
  }
}

// A course finds a failure's line after the verdict, when it has nothing else to judge.
json::object wait_for_hints(const Remote& remote, const std::string& id, json::object details) {
  const auto is_pending = [&] {
    const json::value* pending = details.if_contains("hints_pending");
    return pending != nullptr && *pending == true;
  };
  const auto deadline = std::chrono::steady_clock::now() + 15s;
  while (is_pending() && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(200ms);
    details = wait_for_verdict(remote, id);
  }
  if (is_pending()) print_warning("more hints may come later; look at " + remote.url());
  return details;
}

// Under IOI rules a try's own score may be less than what the team now has.
std::string describe_standing(const Remote& remote, const std::string& problem) try {
  const json::value progress = remote.get("progress");
  for (const json::value& cell : progress.at("problems").as_array()) {
    if (string_member(cell.as_object(), "problem_id") != problem) continue;
    const auto score = cell.at("score").to_number<double>();
    return fmt::format("Your best groups over all tries add up to {} points.\n",
                       format_score(score, score));
  }
  return "";
} catch (const InputError&) {
  return "";  // The verdict is worth printing even if the server has gone.
} catch (const SystemError&) {
  return "";
}

Exit exit_for(const json::object& details) {
  const Verdict verdict = known_verdict(details);
  if (verdict == Verdict::kJE) return Exit::kJudgeFailed;
  return verdict == Verdict::kAC ? Exit::kYes : Exit::kNo;
}

Exit submit_to_contest(const Remote& remote, const Arguments& arguments, json::object body) {
  const Path source = arguments.operands[0];
  const json::object contest = remote.get("").as_object();
  require_running_clock(remote, contest);
  if (!arguments.has("problem"))
    body["problem_id"] = json_text(guess_problem(source, remote.get("problems").as_array()));
  const json::object receipt = deliver(remote, body, ignores_repeats(contest));
  const bool is_practice = receipt.at("practice").as_bool();
  const char* unranked =
      receipt.at("team_id").is_null() ? ", as the jury's, unranked" : ", as unranked practice";
  announce(receipt, is_practice ? unranked : "");
  const json::object details = wait_for_verdict(remote, string_member(receipt, "id"));

  print_result(arguments.has("json") ? json_document(details) : describe_details(details, source));
  if (!arguments.has("json") && known_verdict(details) != Verdict::kAC && is_for_team(contest) &&
      string_member(contest, "rules") == "ioi" && !is_practice) {
    print_result(describe_standing(remote, string_member(receipt, "problem_id")));
  }
  return exit_for(details);
}

// An attempt may cost something, so the assignment is never guessed from a file's name.
json::object find_assignment(const Remote& remote, const Arguments& arguments) {
  const json::value all = remote.get("assignments");
  const std::string asked = arguments.text("assignment");
  const bool names_problem = asked.empty() && arguments.has("problem");
  Strings ids;
  std::vector<json::object> fitting;
  for (const json::value& each : all.as_array()) {
    ids.push_back(excerpt(string_member(each.as_object(), "id")));
    const bool has_problem = std::ranges::any_of(each.at("problems").as_array(), [&](auto& one) {
      return string_member(one.as_object(), "id") == arguments.text("problem");
    });
    if (names_problem ? has_problem : asked.empty() || to_lower(asked) == to_lower(ids.back()))
      fitting.push_back(each.as_object());
  }
  if (fitting.size() == 1) return fitting[0];
  if (ids.empty()) throw InputError("no assignment is open yet, so nothing was sent");
  throw InputError((asked.empty()
                        ? "cannot tell which assignment this is for"
                        : fmt::format("no assignment called '{}' is open", excerpt(asked))) +
                   "; add --assignment with one of: " + join(ids, ", "));
}

// With the student's work as it now stands. The verdict is worth printing without it.
std::optional<json::object> read_again(const Remote& remote, const std::string& assignment) try {
  return remote.get("assignments/" + http::encode_segment(assignment)).as_object();
} catch (const std::runtime_error& error) {
  print_warning(fmt::format("your mark could not be read: {}", error.what()));
  return std::nullopt;
}

Exit submit_to_course(const Remote& remote, const Arguments& arguments, json::object body) {
  const Path source = arguments.operands[0];
  const std::string zone = string_member(remote.get("").as_object(), "timezone");
  const json::object assignment = find_assignment(remote, arguments);
  const std::string assignment_id = string_member(assignment, "id");
  body["assignment_id"] = assignment_id;
  if (!arguments.has("problem"))
    body["problem_id"] = json_text(guess_problem(source, assignment.at("problems").as_array()));
  const json::object receipt = deliver(remote, body, true);
  const bool is_student = assignment.contains("work");
  announce(receipt, is_student ? ", for " + excerpt(assignment_id) + describe_lateness(receipt)
                               : ", as the staff's, which earns no mark");
  const std::string id = string_member(receipt, "id");
  json::object details = wait_for_hints(remote, id, wait_for_verdict(remote, id));
  const auto after = is_student ? read_again(remote, assignment_id) : std::nullopt;

  if (arguments.has("json")) {
    details["assignment_id"] = assignment_id;
    details["late_s"] = receipt.at("late_s");
    details["work"] = after ? after->at("work") : nullptr;
    print_result(json_document(details));
  } else {
    print_result(describe_details(details, source, "after your deadline") +
                 (after ? describe_work(receipt, *after, zone) : ""));
  }
  return exit_for(details);
}

Exit run_submit(const Arguments& arguments) {
  const json::object file = {{"data", encode_base64(zip_of(arguments.operands[0]))}};
  Remote remote(config_folder() / "submit.json", arguments.text("url"),
                arguments.text("certificate"));
  if (arguments.has("assignment") && !remote.is_course()) {
    throw InputError("--assignment", remote.url() +
                                         " is a contest, which has none; leave this out, or give "
                                         "the course's address with --url");
  }
  log_in(remote, arguments.text("user"));
  return (remote.is_course() ? submit_to_course : submit_to_contest)(
      remote, arguments,
      {{"problem_id", json_text(arguments.text("problem"))},
       {"language_id", json_text(arguments.text("language"))},
       {"files", json::array(1, file)}});
}

}  // namespace

Command submit_command() {
  return {.name = "submit",
          .operands = "SOURCE",
          .min_operands = 1,
          .max_operands = 1,
          .summary = "send a solution to a contest or a course, and wait for the verdict",
          .example = "judge submit a.cpp --url http://192.168.1.5:8080 --user team07",
          .options = {{"url", "URL", "the server (default: the one used last)"},
                      {"user", "NAME", "the password is asked for, or is $JUDGE_PASSWORD"},
                      {"assignment", "ID", "in a course; needed unless only one fits"},
                      {"problem", "ID", "an id or a label (default: by the file's name)"},
                      {"language", "ID", "the language (default: by the file's extension)"},
                      {"certificate", "FILE", "trust this certificate of the server's"}},
          .run = run_submit};
}

}  // namespace judge

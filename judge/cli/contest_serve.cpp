#include <fmt/format.h>
#include <malloc.h>

#include "base/interrupt.h"
#include "base/machine.h"
#include "cli/broker_options.h"
#include "cli/context.h"
#include "cli/output.h"
#include "cli/places.h"
#include "contest/contest.h"
#include "contest/folder.h"
#include "engine/schedule.h"
#include "jobs/local_dispatcher.h"
#include "report/json_values.h"
#include "report/style.h"
#include "site/file_budget.h"
#include "web/app.h"

namespace judge {
namespace {

constexpr int kUsualPort = 8080;
constexpr const char* kBrokerName = "broker";

http::ServerOptions server_options(const Arguments& arguments, const Context& context) {
  const bool is_lan = arguments.has("lan");
  const http::Address address =
      arguments.parsed("listen", http::parse_address)
          .value_or(http::Address{is_lan ? "0.0.0.0" : "127.0.0.1", kUsualPort});
  if (!is_lan && !http::is_loopback(address.host)) {
    throw InputError("--listen",
                     address.host + " can be reached from other machines; add --lan to allow that");
  }
  if (is_lan && context.sandbox == SandboxKind::kNone) {
    throw InputError(
        "--sandbox none with --lan would let any team run anything as you; leave one of them out");
  }
  if (arguments.has("tls-cert") != arguments.has("tls-key")) {
    throw InputError("--tls-cert and --tls-key go together; give both");
  }
  return {address, arguments.text("tls-cert"), arguments.text("tls-key")};
}

Strings host_names(const Arguments& arguments, const http::Address& address) {
  const std::string own = to_lower(host_name());
  Strings names = {address.host, own, own + ".local"};
  for (const std::string& name : arguments.all("host")) names.push_back(http::host_of(name));
  std::erase(names, "");
  return names;
}

struct Needs {
  int workers = 1;
  int jails = 2;  // for one test
  std::size_t problems = 0;
  std::string name;
};

// Also finds what is wrong with the files while their paths are still those that the user typed.
Needs needs_of(const Path& folder) {
  const Setup setup =
      load_setup(folder, Purpose::kJudge, Languages(config_folder() / "languages.yaml"));
  print_warnings(setup.warnings);
  Needs needs{.problems = setup.problems.size(), .name = setup.settings.name};
  std::uint64_t bytes = 0;
  for (const OfferedProblem& each : setup.problems) {
    bytes = std::max(bytes, memory_per_job(*each.problem));
    needs.jails = std::max(needs.jails, each.problem->facts().copies + 1);
  }
  needs.workers = default_jobs(this_machine(), bytes);
  return needs;
}

void tell_of_sealing(const Sealing& sealing) {
  if (!sealing.edits.empty())
    print_warning("the folder has changed since it was last loaded, and these changes now count:");
  for (const Edit& edit : sealing.edits) print_warning(to_string(edit));
  for (const std::string& warning : sealing.warnings) print_warning(warning);
}

struct Urls {
  std::string here;
  Strings on_lan;
};

Urls urls_of(const http::ServerOptions& options, int port) {
  const auto url = [&](const std::string& host) {
    return to_string(http::Origin{!options.certificate.empty(), {host, port}});
  };
  const std::string& host = options.address.host;
  if (host != "0.0.0.0" && host != "::") {
    return {url(host), http::is_loopback(host) ? Strings{} : Strings{url(host)}};
  }
  Urls urls{url("127.0.0.1")};
  for (const std::string& address : http::network_addresses()) urls.on_lan.push_back(url(address));
  return urls;
}

std::string describe_clock(const View& view) {
  const Schedule& when = view.records.timeline.schedule;
  if (!when.start) return "waiting for the jury to start it";
  if (!view.phase.started) return "starts at " + format_local(*when.start);
  const Timeline& timeline = view.records.timeline;
  const std::optional<Instant> end = timeline.moment(when.duration + timeline.overtime);
  if (!end) return "paused, until the jury resumes it";
  return (view.phase.ended ? "ended at " : "running until ") +
         format_local(std::chrono::floor<std::chrono::seconds>(*end));
}

std::string welcome(Contest& contest, const Urls& urls, bool is_lan,
                    const std::string& invitation) {
  const Style style = Style::for_stream(STDOUT_FILENO);
  const JudgingTools& tools = contest.judges().tools();
  const View view = contest.ledger().view(kJuryViewer);
  const auto teams = std::ranges::count_if(
      view.records.teams, [](const auto& each) { return !each.second.is_removed; });
  std::string text = fmt::format(
      "{}: {}\n{}, {}; {}; {}\n\n", style.bold(view.records.settings().name), describe_clock(view),
      counted(teams, "team"), counted(view.records.setup.problems.size(), "problem"),
      join(keys_of(view.records, Topic::kLanguages), " "),
      tools.is_local()
          ? fmt::format("{} at a time here, sandbox: {}", counted(tools.executor.jobs, "job"),
                        tools.executor.sandbox_name())
          : "judged on workers alone");
  for (const std::string& url : urls.on_lan)
    text += fmt::format("Teams open:       {}\n", style.good(url));
  text += fmt::format("On this machine:  {}\n\n", style.bold(urls.here));
  if (!is_lan) text += "Other machines cannot connect; add --lan to let them.\n";
  if (is_lan && urls.on_lan.empty())
    text += "No address on a network was found, so no other machine can connect.\n";
  if (!invitation.empty()) text += invitation + '\n';
  text += "The problems are sealed as they are now; an edit waits for the jury's Reload.\n";
  return text + "Ctrl-C stops the server. Nothing is lost, but the contest's clock runs on.\n";
}

Exit run_contest_serve(const Arguments& arguments) {
  Context context(arguments);
  http::ServerOptions options = server_options(arguments, context);
  Workforce workforce(arguments);
  const Path folder = arguments.operands[0];
  const Fd lock = lock_contest(folder);
  const Needs needs = needs_of(folder);
  const int wanted = context.jobs.value_or(needs.workers);
  context.jobs = workers_within_file_limit(wanted, needs.jails);
  // A sealed problem holds one file open, and another during a reload.
  options.reserved_files = files_for_contest(*context.jobs, needs.jails) + 2 * needs.problems;
  http::Server server(options);
  if (*context.jobs < wanted) {
    print_warning(fmt::format(
        "too few files may be open for {} workers, so judging with {}; raise `ulimit -n`", wanted,
        *context.jobs));
  }
  Paths hidden = broker_secrets(arguments);
  hidden.push_back(real_path(folder));
  Machinery machinery(context, context.sandbox, {}, hidden);
  // A machine with no sandbox is refused before anything is served.
  if (workforce.is_local()) machinery.sandbox.kind();
  RunGate gate(true);
  const Executor executor{machinery.sandbox,
                          machinery.compiler,
                          gate,
                          machinery.executor.libraries,
                          machinery.executor.sandbox_name,
                          machinery.jobs};

  // Large bodies go back to the system when freed, instead of staying in each thread's heap.
  mallopt(M_MMAP_THRESHOLD, 256 * kKiB);
  // With paths relative to it, the folder can be moved while the contest runs.
  if (fchdir(lock.get()) != 0) throw_system_error("enter " + folder.string());
  const Workforce::Running workers =
      workforce.start(kBrokerName, {.name = needs.name, .local = executor});
  std::optional<LocalDispatcher> alone;
  Dispatcher& dispatcher = workers.fleet
                               ? *workers.fleet
                               : static_cast<Dispatcher&>(alone.emplace(executor, machinery.jobs));
  Contest contest(".", {executor, dispatcher, print_warning, workers.fleet.get()});
  tell_of_sealing(contest.reloader().last_sealing());
  const auto app = make_app(contest, {shipped_folder(), host_names(arguments, options.address)});

  const Urls urls = urls_of(options, server.port());
  json::object started = {{"url", urls.here}, {"lan_urls", array_of(urls.on_lan, json_text)}};
  workers.add_to(started);
  print_result(context.json ? json_document(started)
                            : welcome(contest, urls, arguments.has("lan"), workers.invitation()));
  try {
    server.run(*app);
  } catch (const Interrupted&) {
    return Exit::kInterrupted;  // the usual way to stop, and the one line of JSON has been printed
  }
}

}  // namespace

Command contest_serve_command() {
  return {.name = "contest serve",
          .operands = "DIR",
          .min_operands = 1,
          .max_operands = 1,
          .summary = "run a contest's web site, and judge its submissions",
          .example = "judge contest serve spring --lan",
          .options = with_fleet_options(
              {{"lan", "", "let other machines connect"},
               {"listen", "HOST:PORT", "default: port 8080; port 0 picks a free one"},
               {"host", "NAME", "a name that teams use for this machine; may be repeated"},
               {"tls-cert", "FILE", "serve HTTPS with this certificate, in PEM"},
               {"tls-key", "FILE", "its private key"}}),
          .run = run_contest_serve};
}

}  // namespace judge

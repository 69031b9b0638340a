#include "cli/serving.h"

#include <fmt/format.h>
#include <malloc.h>

#include "base/interrupt.h"
#include "base/machine.h"
#include "cli/output.h"
#include "cli/places.h"
#include "engine/schedule.h"
#include "report/json_values.h"
#include "report/style.h"
#include "site/file_budget.h"

namespace judge {
namespace {

constexpr int kUsualPort = 8080;
constexpr const char* kBrokerName = "broker";

Strings proxies_of(const Arguments& arguments) {
  Strings proxies;
  for (const std::string& given : arguments.all("proxy")) {
    proxies.push_back(http::plain_address(given == "localhost" ? "127.0.0.1" : given));
    if (proxies.back().empty()) {
      throw InputError("--proxy", fmt::format("'{}' is not an address; give the one that the proxy "
                                              "connects from, in numbers, such as 127.0.0.1",
                                              excerpt(given)));
    }
    if (!arguments.has("lan") && !http::is_loopback(proxies.back()))
      throw InputError("--proxy", given + " is another machine; add --lan to let it connect");
  }
  return proxies;
}

http::ServerOptions server_options(const Arguments& arguments, const Context& context) {
  const bool is_lan = arguments.has("lan");
  const http::Address address =
      arguments.parsed("listen", http::parse_address)
          .value_or(http::Address{is_lan ? "0.0.0.0" : "127.0.0.1", kUsualPort});
  if (!is_lan && !http::is_loopback(address.host)) {
    throw InputError("--listen",
                     address.host + " can be reached from other machines; add --lan to allow that");
  }
  if ((is_lan || arguments.has("proxy")) && context.sandbox == SandboxKind::kNone) {
    throw InputError(
        fmt::format("--sandbox none with {} would let anyone who can log in run anything as you; "
                    "leave one of them out",
                    is_lan ? "--lan" : "--proxy"));
  }
  if (arguments.has("tls-cert") != arguments.has("tls-key")) {
    throw InputError("--tls-cert and --tls-key go together; give both");
  }
  return {.address = address,
          .certificate = arguments.text("tls-cert"),
          .key = arguments.text("tls-key"),
          .proxies = proxies_of(arguments)};
}

Strings host_names(const Arguments& arguments, const http::Address& address) {
  const std::string own = to_lower(host_name());
  Strings names = {address.host, own, own + ".local"};
  for (const std::string& name : arguments.all("host")) names.push_back(http::host_of(name));
  std::erase(names, "");
  return names;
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

}  // namespace

std::vector<Option> serving_options() {
  return with_fleet_options(
      {{"lan", "", "let other machines connect"},
       {"listen", "HOST:PORT", "default: port 8080; port 0 picks a free one"},
       {"host", "NAME", "a name that people use for this machine; may be repeated"},
       {"proxy", "ADDRESS", "believe X-Forwarded-For and -Proto from there; may be repeated"},
       {"tls-cert", "FILE", "serve HTTPS with this certificate, in PEM"},
       {"tls-key", "FILE", "its private key"}});
}

Serving::Needs::Needs(std::string its_name, const ProblemSet& offered)
    : name(std::move(its_name)), problems(offered.problems.size()) {
  for (const OfferedProblem& each : offered.problems) {
    job_bytes = std::max(job_bytes, memory_per_job(*each.problem));
    jails = std::max(jails, each.problem->facts().copies + 1);
  }
}

Serving::Serving(const Arguments& arguments, const std::function<Fd(const Path&)>& lock,
                 const std::function<Needs(const Path&)>& find_needs)
    : arguments_(arguments),
      context_(arguments),
      options_(server_options(arguments, context_)),
      workforce_(arguments),
      lock_(lock(arguments.operands[0])) {
  const Path folder = arguments.operands[0];
  const Needs needs = find_needs(folder);
  const int wanted = context_.jobs.value_or(default_jobs(this_machine(), needs.job_bytes));
  const int jobs = context_.jobs.emplace(workers_within_file_limit(wanted, needs.jails));
  // A sealed problem holds one file open, and another during a reload.
  options_.reserved_files = files_for_contest(jobs, needs.jails) + 2 * needs.problems;
  server_.emplace(options_);
  if (jobs < wanted) {
    print_warning(fmt::format(
        "too few files may be open for {} workers, so judging with {}; raise `ulimit -n`", wanted,
        jobs));
  }
  Paths hidden = broker_secrets(arguments);
  hidden.push_back(real_path(folder));
  if (arguments.has("backups")) hidden.push_back(real_path(arguments.text("backups")));
  machinery_.emplace(context_, context_.sandbox, std::span<const Problem>(), hidden);
  // A machine with no sandbox is refused before anything is served.
  if (workforce_.is_local()) machinery_->sandbox.kind();
  executor_.emplace(machinery_->executor.through(gate_, jobs));

  // Large bodies go back to the system when freed, instead of staying in each thread's heap.
  mallopt(M_MMAP_THRESHOLD, 256 * kKiB);
  if (fchdir(lock_.get()) != 0) throw_system_error("enter " + folder.string());
  workers_ = workforce_.start(kBrokerName, {.name = needs.name, .local = *executor_});
  if (!workers_.fleet) alone_.emplace(*executor_, jobs);
}

JudgingTools Serving::tools() {
  Dispatcher& dispatcher = alone_ ? static_cast<Dispatcher&>(*alone_) : *workers_.fleet;
  return {executor_.value(), dispatcher, print_warning, workers_.fleet.get()};
}

AppOptions Serving::app_options() const {
  return {shipped_folder(), host_names(arguments_, options_.address)};
}

std::string Serving::describe(const ProblemSet& offered, std::string_view audience) const {
  const Style style = Style::for_stream(STDOUT_FILENO);
  const Urls urls = urls_of(options_, server_.value().port());
  const Executor& executor = executor_.value();
  Strings languages;
  for (const Language& each : offered.languages) languages.push_back(each.id);
  std::string text = fmt::format(
      "{}; {}\n\n", join(languages, " "),
      workforce_.is_local() ? fmt::format("{} at a time here, sandbox: {}",
                                          counted(executor.jobs, "job"), executor.sandbox_name())
                            : "judged on workers alone");
  for (const std::string& url : urls.on_lan)
    text += fmt::format("{:18}{}\n", audience, style.good(url));
  text += fmt::format("On this machine:  {}\n\n", style.bold(urls.here));
  if (!options_.proxies.empty()) {
    text += fmt::format("Others come through the proxy at {}.{}\n", join(options_.proxies, " and "),
                        arguments_.has("host") ? "" : " If they use a name, add --host NAME.");
  } else if (!arguments_.has("lan")) {
    text += "Other machines cannot connect; add --lan to let them.\n";
  } else if (urls.on_lan.empty()) {
    text += "No address on a network was found, so no other machine can connect.\n";
  }
  const std::string invitation = workers_.invitation();
  return invitation.empty() ? text : text + invitation + '\n';
}

Exit Serving::run(http::Service& app, const std::string& welcome) {
  const Urls urls = urls_of(options_, server_.value().port());
  json::object started = {{"url", urls.here}, {"lan_urls", array_of(urls.on_lan, json_text)}};
  workers_.add_to(started);
  print_result(context_.json ? json_document(started) : welcome);
  try {
    server_.value().run(app);
  } catch (const Interrupted&) {
    return Exit::kInterrupted;  // the usual way to stop, and the one line of JSON has been printed
  }
}

}  // namespace judge

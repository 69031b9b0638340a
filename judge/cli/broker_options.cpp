#include "cli/broker_options.h"

#include <fmt/format.h>

#include "cli/output.h"
#include "cli/places.h"
#include "cli/prompt.h"
#include "report/json_values.h"

namespace judge {
namespace {

// The join line names the file as it is on the server, and so need not change for a machine that
// lacks it.
void read_credentials(const Path& file, BrokerAccess& access) {
  if (file != "-" && (is_file(file) || isatty(STDIN_FILENO) == 0)) {
    if (!is_file(file)) {
      throw InputError(
          fmt::format("there is no file {} that can be read; copy it from the server, "
                      "or give - to read its text from standard input",
                      file.string()));
    }
    return use_credentials(file, access);
  }
  use_secret(ask(fmt::format("Type the text of the server's file {}: ",
                             file == "-" ? "of credentials" : file.string()),
                 true),
             access);
}

void warn_of_exposure(const BrokerAccess& access) {
  const bool is_here = std::ranges::all_of(access.urls, [](const std::string& url) {
    const std::string host = http::host_of(url.substr(url.find("//") + 2));
    return host == "localhost" || (http::is_numeric_host(host) && http::is_loopback(host));
  });
  if (is_here || (access.is_secure && access.has_credentials())) return;
  print_warning(
      fmt::format("without {}, others on this network may read the tests and forge "
                  "verdicts; see docs/workers.md",
                  access.is_secure ? "credentials" : "tls://"));
}

Strings join_lines(const PrivateBroker& broker) {
  const http::Address& address = broker.address();
  Strings hosts = {address.host};
  if (address.host == "0.0.0.0" || address.host == "::") hosts = http::network_addresses();
  if (hosts.empty()) hosts = {"127.0.0.1"};
  Strings lines;
  for (const std::string& host : hosts) {
    lines.push_back(fmt::format("judge worker --broker {} --pin {} --credentials {}",
                                pasteable("tls://" + to_string(http::Address{host, address.port})),
                                broker.pin(), pasteable(broker.credentials_file())));
  }
  return lines;
}

}  // namespace

std::vector<Option> with_broker_options(std::vector<Option> options) {
  options.insert(
      options.end(),
      {{"broker", "URL", "a NATS server with JetStream, or several with commas between"},
       {"credentials", "FILE", "for the broker: a token, USER:PASSWORD, or a NATS .creds file"},
       {"broker-ca", "FILE", "the broker's certificate, or its authority's, in PEM"},
       {"pin", "KEY", "of a broker that --workers started, as its server prints it"}});
  return options;
}

std::vector<Option> with_fleet_options(std::vector<Option> options) {
  options.insert(options.end(),
                 {{"workers", "", "start a broker, and print the command that workers join it by"},
                  {"workers-listen", "HOST:PORT", "where that broker listens"},
                  {"no-local", "", "judge only on workers, and nothing on this machine"}});
  return with_broker_options(std::move(options));
}

BrokerAccess broker_access(const Arguments& arguments) {
  arguments.required("broker", "nats://10.0.0.5:4222");
  BrokerAccess access = arguments.parsed("broker", parse_broker).value();
  if (access.has_credentials()) {
    print_warning(
        "every user of this machine can read a command line; give the secret with --credentials");
  }
  const auto apply = [&](const char* option, const auto& use) {
    arguments.parsed(option, [&](const std::string& value) { return use(value, access), true; });
  };
  if (arguments.has("pin") && arguments.has("broker-ca"))
    throw InputError("--pin and --broker-ca each say which broker to trust; give one of them");
  apply("pin", use_pin);
  apply("broker-ca", use_certificates);
  apply("credentials", read_credentials);
  if (arguments.has("pin")) {  // libnats would trust the system's authorities as well.
    setenv("SSL_CERT_FILE", "/dev/null", 1);
    setenv("SSL_CERT_DIR", "/dev/null", 1);
  }
  warn_of_exposure(access);
  return access;
}

Paths broker_secrets(const Arguments& arguments) {
  const Path file = arguments.text("credentials");
  return is_file(file) ? Paths{real_path(file).parent_path()} : Paths();
}

Workforce::Workforce(const Arguments& arguments) : arguments_(arguments) {
  const auto require = [&](const char* option, bool is_there, const char* needed) {
    if (arguments.has(option) && !is_there)
      throw InputError(fmt::format("--{} needs {}; add that, or leave it out", option, needed));
  };
  if (arguments.has("workers") && arguments.has("broker")) {
    throw InputError(
        "--workers starts a broker, and --broker uses one that exists; give one of them");
  }
  require("no-local", arguments.has("workers") || arguments.has("broker"), "--workers or --broker");
  require("workers-listen", arguments.has("workers"), "--workers");
  for (const char* option : {"credentials", "broker-ca", "pin"})
    require(option, arguments.has("broker"), "--broker");
  if (arguments.has("broker")) access_ = broker_access(arguments);
  if (arguments.has("workers")) find_nats_server();
}

Workforce::Running Workforce::start(const Path& folder, Fleet::Options options) const {
  Running running;
  if (arguments_.has("workers")) {
    running.broker = std::make_unique<PrivateBroker>(
        PrivateBroker::Options{folder, arguments_.parsed("workers-listen", http::parse_address),
                               own_program(), print_warning});
  } else if (!access_) {
    return running;
  }
  options.access = access_ ? *access_ : running.broker->access();
  options.rules = rules_of(options.local.value().libraries.languages);
  if (!is_local()) options.local.reset();
  options.warn = print_warning;
  options.tell = print_news;
  running.fleet = make_fleet(std::move(options));
  return running;
}

std::string Workforce::Running::invitation() const {
  if (!broker) return fleet ? "Jobs go to the workers of " + fleet->survey().broker + ".\n" : "";
  const Strings lines = join_lines(*broker);
  std::string text = lines.size() == 1 ? "A worker joins with:\n"
                                       : "A worker joins with the line for its network:\n";
  for (const std::string& line : lines) text += "  " + printable(line) + '\n';
  return text + "On a machine without that file, it asks for the file's text. Keep that secret.\n";
}

void Workforce::Running::add_to(boost::json::object& document) const {
  if (fleet) document["broker"] = json_text(fleet->survey().broker);
  if (!broker) return;
  const Strings lines = join_lines(*broker);
  document["join"] = json_text(lines.front());
  document["joins"] = array_of(lines, json_text);
}

}  // namespace judge

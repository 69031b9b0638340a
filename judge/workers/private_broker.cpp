#include "workers/private_broker.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/stat.h>

#include <csignal>
#include <random>

#include "base/encoding.h"
#include "base/error.h"
#include "base/interrupt.h"
#include "base/limits.h"
#include "store/publish.h"
#include "workers/pin.h"

namespace judge {
namespace {

using namespace std::chrono_literals;

constexpr const char* kKeyName = "key.pem";
constexpr const char* kTokenName = "credentials";
constexpr const char* kConfigName = "nats-server.conf";
constexpr const char* kLogName = "nats-server.log";

constexpr const char* kConfig = R"(listen: "{}"
log_file: "{}"
jetstream {{ store_dir: "data", max_memory_store: 128MB, max_file_store: 1MB }}
tls {{ cert_file: "certificate.pem", key_file: "{}", timeout: 10 }}
authorization {{ token: "{}", timeout: 10 }}
)";

// 100 bits, which can be typed from a screen.
std::string new_broker_token() {
  constexpr std::string_view kLetters = "abcdefghijkmnpqrstuvwxyz23456789";
  constexpr int kGroups = 4;
  constexpr int kGroupLetters = 5;
  std::random_device random("/dev/urandom");
  Strings groups(kGroups);
  for (std::string& group : groups) {
    while (group.size() < kGroupLetters) group += kLetters[random() % kLetters.size()];
  }
  return join(groups, "-") + '\n';
}

bool is_token_character(char c) {
  return c == '-' || is_digit(c) || is_ascii_letter(c);
}

// The same at each start, so that workers find it again; and not 4222, which Debian's own takes.
int usual_port(const std::string& pin) {
  constexpr int kFirst = 20'000;
  constexpr int kPorts = 10'000;
  return kFirst + std::stoi(pin.substr(0, 6), nullptr, 16) % kPorts;
}

}  // namespace

Path find_nats_server() {
  // Debian puts it where an ordinary user's PATH does not look.
  const char* named = std::getenv("JUDGE_NATS_SERVER");
  for (const std::string& name :
       named != nullptr ? Strings{named} : Strings{"nats-server", "/usr/sbin/nats-server"}) {
    if (const Paths found = find_programs(name); !found.empty()) return found[0];
  }
  throw InputError(
      "--workers needs the program nats-server, which is not installed; install it with: sudo "
      "apt-get install nats-server. Without root, unpack it anywhere (apt-get download nats-server "
      "&& dpkg -x nats-server*.deb .), and set JUDGE_NATS_SERVER to its full path");
}

PrivateBroker::PrivateBroker(Options options)
    : options_(std::move(options)), program_(find_nats_server()) {
  options_.folder = real_path(options_.folder);
  const Path& folder = options_.folder;
  if (mkdir(folder.c_str(), 0700) != 0 && errno != EEXIST)
    throw_system_error("create " + folder.string());
  folder_ = Fd(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!folder_) throw_system_error("open " + folder.string());
  fchmod(folder_.get(), 0700);  // A copy of it may have lost that.
  try {
    const std::string key = keep_secret(kKeyName, new_broker_key);
    pin_ = pin_of(key);
    write("certificate.pem", certificate_for(key));
    token_ = trim(keep_secret(kTokenName, new_broker_token));
    if (token_.empty() || !std::ranges::all_of(token_, is_token_character))
      throw InputError("the credentials are damaged");
  } catch (const InputError& error) {
    throw InputError(
        folder,
        fmt::format("{}; remove this folder, and give the workers the new line", error.what()));
  }
  address_ = options_.address.value_or(http::Address{"0.0.0.0", usual_port(pin_)});
  address_.host = http::numeric_host(address_.host);
  std::promise<void> started;
  std::future<void> has_started = started.get_future();
  keeper_ = std::jthread([this, started = std::move(started)](const std::stop_token& stop) mutable {
    keep_running(stop, started);
  });
  has_started.get();
}

Path PrivateBroker::credentials_file() const {
  return options_.folder / kTokenName;
}

BrokerAccess PrivateBroker::access() const {
  http::Address here = address_;
  if (here.host == "0.0.0.0" || here.host == "::") here.host = "127.0.0.1";
  BrokerAccess access{.urls = {"tls://" + to_string(here)}, .secret = token_};
  use_pin(pin_, access);
  return access;
}

// By its descriptor, since a contest's folder may be moved while it is served.
Path PrivateBroker::own(const char* name) const {
  return fmt::format("/proc/self/fd/{}/{}", folder_.get(), name);
}

void PrivateBroker::write(const char* name, const std::string& text) const {
  if (!is_file(own(name)) || Blob::open(own(name)).text() != text)
    publish_file(own(name), {Blob::of(text)}, 0600);
}

std::string PrivateBroker::keep_secret(const char* name,
                                       const std::function<std::string()>& make) const {
  if (!is_file(own(name))) write(name, make());
  return clean_text(open_limited(options_.folder / name, limits::kCredentialsBytes, "credentials"));
}

std::unique_ptr<Process> PrivateBroker::start() {
  const http::Address asked = {address_.host, address_.port == 0 ? -1 : address_.port};
  write(kConfigName, fmt::format(kConfig, to_string(asked), kLogName, kKeyName, token_));
  write(kLogName, "");
  auto process = std::make_unique<Process>(
      options_.launcher, Strings{"run-broker", program_, std::to_string(getpid())}, folder_.get(),
      -1);
  const auto end = std::chrono::steady_clock::now() + 30s;
  for (bool has_ended = false; !has_ended && std::chrono::steady_clock::now() < end;) {
    std::this_thread::sleep_for(10ms);
    has_ended = process->has_ended();
    const std::string log = Blob::open(own(kLogName)).text();
    const std::size_t line = log.find("Listening for client connections on ");
    if (line != std::string::npos && mentions(log, "Server is ready")) {
      const int port = std::stoi(log.substr(log.rfind(':', log.find('\n', line)) + 1));
      if (address_.port == 0) address_.port = port;
      return process;
    }
    if (mentions(log, "address already in use")) {
      throw InputError(
          fmt::format("the broker's port, {}, is in use; name another, as in "
                      "--workers-listen 0.0.0.0:14222",
                      address_.port));
    }
  }
  process->kill();
  throw InputError(
      fmt::format("{} did not start; see {}, and check that it is version 2.9 or later",
                  program_.string(), (options_.folder / kLogName).string()));
}

// The kernel ends the broker when the thread that started it ends, so one thread does it all.
void PrivateBroker::keep_running(const std::stop_token& stop, std::promise<void>& started) {
  std::unique_ptr<Process> process;
  try {
    process = start();
    started.set_value();
  } catch (...) {
    return started.set_exception(std::current_exception());
  }
  std::string last_fault;
  while (!stop.stop_requested()) {
    std::this_thread::sleep_for(last_fault.empty() ? 100ms : 1s);
    try {
      // Anyone on the network can make it grow.
      if (std::error_code error; fs::file_size(own(kLogName), error) > kMiB && !error)
        fs::resize_file(own(kLogName), 0, error);
      if (!process->has_ended()) continue;
      if (last_fault.empty()) options_.warn("the broker has stopped, and is being started again");
      process = start();
      last_fault.clear();
    } catch (const Interrupted&) {
      break;
    } catch (const std::exception& error) {
      if (std::exchange(last_fault, error.what()) != error.what()) options_.warn(last_fault);
    }
  }
  process->kill();  // It keeps nothing that a gentler end would save.
}

void become_broker(const Path& program, int parent) {
  if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent || fchdir(STDIN_FILENO) != 0)
    throw InputError("only a server with --workers can use this command");
  setsid();  // Ctrl-C is for the server, which still has to take its leave through the broker.
  umask(077);
  execl(program.c_str(), program.c_str(), "--config", kConfigName, nullptr);
  throw_system_error("start " + program.string());
}

}  // namespace judge

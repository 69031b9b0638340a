#include "doctor/guarantees.h"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include "engine/run_verdict.h"

namespace judge {
namespace {

constexpr const char* kProbeSource =
#include "probe.c.inc"
    ;

class LoopbackServer {
 public:
  LoopbackServer() : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t length = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    if (bind(socket_.get(), generic, length) == 0 && listen(socket_.get(), 1) == 0 &&
        getsockname(socket_.get(), generic, &length) == 0) {
      port_ = std::to_string(ntohs(address.sin_port));
    }
  }

  const std::string& port() const { return port_; }  // empty if there is no loopback

 private:
  Fd socket_;
  std::string port_;
};

// Any variable of the judge's own that a jail does not set for itself.
std::string own_variable() {
  for (char** entry = environ; *entry != nullptr; ++entry) {
    std::string name(split(*entry, '=').front());
    if (!contains(Strings{"PATH", "HOME", "LANG", "TMPDIR"}, name)) return name;
  }
  return "";
}

class Prober {
 public:
  Prober(Runner& runner, Program probe) : runner_(runner), probe_(std::move(probe)) {}

  void prevents(const std::string& promise, const std::string& action,
                const std::string& target = "-") {
    if (target.empty()) return skip(promise, "not tried: there is nothing here to try it on");
    note(promise, says(run(action, target), "no"), "do not judge untrusted code with this sandbox");
  }

  void stops(const std::string& promise, const std::string& action, Stop expected) {
    note(promise, run(action, "-").stop == expected,
         "verdicts may be wrong; check that /proc is mounted, or try the other sandbox");
  }

  void allows(const std::string& promise, const std::string& action, const std::string& cure) {
    note(promise, says(run(action, "-"), "yes"), cure);
  }

  void skip(const std::string& promise, const std::string& why) {
    findings_.push_back({promise, Finding::Status::kAbsent, why});
  }

  RunResult run(const std::string& action, const std::string& target) {
    RunLimits limits = to_run_limits({std::chrono::milliseconds(500), 48 * kMiB, kMiB});
    if (action == "sleep") limits.wall_time = std::chrono::milliseconds(100);
    if (action == "spin") limits.cpu_time = std::chrono::milliseconds(100);
    return runner_.run(probe_.request(limits, {action, target}));
  }

  const std::vector<Finding>& findings() const { return findings_; }

 private:
  static bool says(const RunResult& run, const std::string& word) {
    return run.succeeded() && run.output.text() == word + '\n';
  }

  void note(const std::string& promise, bool holds, const std::string& cure) {
    findings_.push_back(
        {promise, holds ? Finding::Status::kWorks : Finding::Status::kFails, holds ? "" : cure});
  }

  Runner& runner_;
  Program probe_;
  std::vector<Finding> findings_;
};

}  // namespace

std::vector<Finding> try_guarantees(Runner& runner, Compiler& compiler, const Languages& languages,
                                    bool is_confined) {
  Source source = source_from_text(languages.get("c"), kProbeSource);
  source.origin = "the sandbox probe";
  Prober prober(runner, compiler.build_or_throw(source, Role::kSubmission));

  // Open to everyone, so that only the jail can be what protects them.
  std::error_code unusable;
  const Path temporary = fs::temp_directory_path(unusable);
  const TemporaryFolder outside(unusable ? "/tmp" : temporary, "judge-doctor-");
  const Path secret = outside.path() / "secret";
  write_new_file(secret, Blob::of("secret"));
  chmod(outside.path().c_str(), 01777);
  chmod(secret.c_str(), 0644);
  const LoopbackServer server;

  prober.prevents("cannot read other files", "read", secret);
  prober.prevents("cannot write outside its work folder", "create", outside.path() / "new");
  prober.prevents("cannot change a file's mode", "chmod", secret);
  prober.prevents("cannot change its input", "edit-input");
  prober.prevents("cannot reach the network", "connect", server.port());
  prober.prevents("cannot signal other processes", "signal");
  prober.prevents("cannot see the judge's environment", "getenv", own_variable());
  prober.prevents("does not run as root", "root");
  prober.run("create", "left-behind");
  prober.prevents("finds nothing left by the last test", "read", "left-behind");
  if (is_confined) {
    prober.prevents("cannot start processes", "fork");
    prober.stops("is stopped at the memory limit", "memory", Stop::kMemory);
  } else {
    prober.skip("cannot start processes, is stopped at the memory limit",
                "not tried without a sandbox");
  }
  prober.stops("is stopped at the CPU limit", "spin", Stop::kCpuTime);
  prober.stops("is stopped when idle", "sleep", Stop::kWallTime);
  prober.stops("is stopped at the output limit", "output", Stop::kOutput);
  prober.allows("may use its memory as stack", "recurse",
                "deep recursion will crash; remove the hard limit that `ulimit -Hs` shows");
  return prober.findings();
}

}  // namespace judge

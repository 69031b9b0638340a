#include "sandbox/sandbox.h"

#include <fmt/format.h>

#include <cstdlib>
#include <fstream>

#include "base/limits.h"
#include "sandbox/conversation.h"
#include "sandbox/filters.h"
#include "sandbox/view.h"

namespace judge {
namespace {

// Root in a user namespace that maps only itself is an ordinary user, with no one else to become.
bool must_become_nobody() {
  if (geteuid() != 0) return false;
  std::ifstream map("/proc/self/uid_map");
  if (!map) return true;
  for (std::uint64_t inside = 0, outside = 0, count = 0; map >> inside >> outside >> count;) {
    if (inside <= wire::kNobody && wire::kNobody < inside + count) return true;
  }
  return false;
}

std::string_view cure(SandboxKind kind) {
  if (kind == SandboxKind::kNamespaces) {
    return "It needs Linux 5.14 or later with unprivileged user namespaces. On Ubuntu: sudo sysctl "
           "kernel.apparmor_restrict_unprivileged_userns=0. Or use --sandbox landlock.";
  }
  if (kind == SandboxKind::kLandlock) {
    return "It needs Linux 5.13 or later with 'landlock' in the lsm= boot option, and a writable "
           "temporary folder (TMPDIR).";
  }
  return "It needs a writable temporary folder (TMPDIR).";
}

}  // namespace

std::string_view sandbox_name(SandboxKind kind) {
  if (kind == SandboxKind::kNamespaces) return "namespaces";
  return kind == SandboxKind::kLandlock ? "landlock" : "none";
}

SandboxUnavailable::SandboxUnavailable(const std::string& reasons)
    : SystemError(fmt::format("cannot make a sandbox on this machine, so nothing was run.\n{}\n"
                              "For code that you trust, --sandbox none runs it unconfined.",
                              reasons)),
      reasons_(reasons) {}

Sandbox::Sandbox(SandboxOptions options) : options_(std::move(options)) {
  for (Path& folder : options_.hidden) folder = real_path(folder);
}

Sandbox::~Sandbox() {
  for (WarmJail& warm : idle_) warm.jail->hang_up();
}

std::unique_ptr<Jail> Sandbox::make_jail(const JailSpec& spec, SandboxKind kind) const {
  wire::Setup setup{.kind = kind};
  if (!spec.attached.empty()) setup.attached = real_path(spec.attached);
  if (const char* folder = std::getenv("TMPDIR")) setup.temporary_folder = real_path(folder);
  if (kind != SandboxKind::kNone) {
    setup.become_nobody = must_become_nobody();
    setup.may_start_processes = spec.may_start_processes;
    setup.call_filter = spec.may_start_processes ? kToolFilter : kSubmissionFilter;
    setup.reporting_filter = kReportingFilter;
    setup.fallback_filter = kFallbackFilter;
    plan_view(spec.readable, options_.hidden, setup);
  }
  return std::make_unique<Jail>(options_.supervisor, std::move(setup), spec.program);
}

// The first jails that are really needed double as the trial of what this machine allows.
std::unique_ptr<Jail> Sandbox::make_jail(const JailSpec& spec) {
  if (chosen_ != kUndecided) return make_jail(spec, chosen_);
  Strings reasons;
  for (const SandboxKind kind :
       options_.kind ? std::vector{*options_.kind}
                     : std::vector{SandboxKind::kNamespaces, SandboxKind::kLandlock}) {
    try {
      std::unique_ptr<Jail> jail = make_jail(spec, kind);
      SandboxKind earlier = kUndecided;
      if (chosen_.compare_exchange_strong(earlier, kind) || earlier == kind) return jail;
      return make_jail(spec,
                       earlier);  // Another thread fared otherwise, and all runs use one kind.
    } catch (const JailFailure& failure) {
      reasons.push_back(fmt::format("{}: {}. {}", sandbox_name(kind), failure.what(), cure(kind)));
    }
  }
  throw SandboxUnavailable(join(reasons, "\n"));
}

SandboxKind Sandbox::kind() {
  if (chosen_ == kUndecided) make_jail(JailSpec{});
  return chosen_;
}

Sandbox::WarmJail Sandbox::acquire(const std::shared_ptr<const JailSpec>& spec) {
  std::unique_lock lock(pool_);
  const auto found = std::find_if(idle_.begin(), idle_.end(),
                                  [&](const WarmJail& warm) { return warm.spec == spec; });
  if (found == idle_.end()) {
    lock.unlock();
    return {spec, make_jail(*spec)};
  }
  WarmJail warm = std::move(*found);
  idle_.erase(found);
  return warm;
}

void Sandbox::release(WarmJail warm) {
  constexpr std::size_t kOtherJails = 3;  // an interactor, a checker and a spare
  WarmJail evicted;
  const std::lock_guard lock(pool_);
  idle_.push_front(std::move(warm));
  if (idle_.size() > (most_copies_ + kOtherJails) * options_.jobs) {
    evicted = std::move(idle_.back());
    idle_.pop_back();
  }
}

// After an exception a jail is in an unknown state, so it is destroyed instead of released.
RunResult Sandbox::run(const RunRequest& request) {
  WarmJail warm = acquire(request.jail);
  RunResult result = warm.jail->run(request);
  release(std::move(warm));
  return result;
}

Conversation Sandbox::converse(const std::vector<RunRequest>& programs,
                               const RunRequest& interactor, Wiring wiring,
                               const std::function<bool(const RunResult&)>& lets_programs_finish) {
  if (programs.empty() || programs.size() > (wiring == Wiring::kStreams ? 1 : limits::kProcesses)) {
    throw SystemError(fmt::format("cannot join {} programs to one interactor", programs.size()));
  }
  most_copies_ = std::max(most_copies_.load(), programs.size());
  std::vector<WarmJail> jails;
  std::vector<Speaker> speakers;
  const auto seat = [&](const RunRequest& request) {
    speakers.push_back({*jails.emplace_back(acquire(request.jail)).jail, request});
  };
  seat(interactor);
  for (const RunRequest& program : programs) seat(program);
  Conversation result = hold_conversation(speakers, wiring, lets_programs_finish);
  for (WarmJail& warm : jails) release(std::move(warm));
  return result;
}

// Under Landlock paths stay where they are, and `nobody` cannot pass through root's home.
bool Sandbox::can_reach(const Path& tool) {
  bool open_to_all = true;
  for (Path path = tool; path.has_relative_path(); path = path.parent_path()) {
    std::error_code ignored;
    open_to_all &=
        (fs::status(path, ignored).permissions() & fs::perms::others_exec) != fs::perms::none;
  }
  return open_to_all || !must_become_nobody() || kind() != SandboxKind::kLandlock;
}

}  // namespace judge

#include "sandbox/relay.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include <algorithm>

#include "sandbox/conversation_state.h"

namespace judge {
namespace {

// The least that a pipe can hold, so that a party that is not read blocks about where it would
// without the relay.
constexpr int kPageBytes = 4096;

// The first sighting may have been measured before the interactor was stirred.
constexpr int kSightingsToBeSure = 2;

// An interactor that is not seen waiting for this long may never be, as when it polls in a loop.
constexpr std::chrono::seconds kPatience(2);

void stop_blocking(const Fd& end) {
  if (fcntl(end.get(), F_SETFL, O_NONBLOCK) != 0) throw_system_error("set up a pipe");
}

}  // namespace

Relay::Relay(const Listener& listener, int state_file)
    : listener_(listener), state_file_(state_file) {}

Fd Relay::stand_in(Fd writer, std::size_t program, bool is_from_program) {
  auto [source, inlet] = open_pipe();
  fcntl(source.get(), F_SETPIPE_SZ, kPageBytes);
  stop_blocking(source);
  stop_blocking(writer);
  taps_.push_back({program, is_from_program, std::move(source), std::move(writer)});
  return std::move(inlet);
}

void Relay::start() {
  // The interactor's pipes come first, so that its reply is told before the next line to it.
  std::ranges::stable_partition(taps_, [](const Tap& tap) { return !tap.is_from_program; });
  set_ordered_lines(taps_.size() == 2 ? listener_.ordered_lines : 0);
  restart_waiting();
  thread_ = std::jthread([this](const std::stop_token& stop) {
    try {
      run(stop);
    } catch (...) {
      failure_ = std::current_exception();
      taps_.clear();  // so that no party waits for ever
    }
  });
}

void Relay::finish() {
  thread_.request_stop();
  thread_.join();
  if (failure_) std::rethrow_exception(failure_);
  for (Tap& tap : taps_) {
    while (!tap.is_from_program && (take(tap) || !tap.held.empty())) {
      clear(tap);
      tap.held.clear();
      tap.cleared = 0;
    }
  }
}

void Relay::run(const std::stop_token& stop) {
  while (!stop.stop_requested()) {
    if (ordered_lines_ > 0) follow_interactor();
    for (Tap& tap : taps_) {
      const bool is_ordered = tap.is_from_program && ordered_lines_ > 0;
      if (is_ordered) tell(offsetof(ConversationState, is_line_held), true);
      if (tap.is_ready || ordered_lines_ > 0) take(tap);  // A reply may have come since.
      clear(tap);
      pass_on(tap);
      if (is_ordered) tell(offsetof(ConversationState, is_line_held), !tap.held.empty());
    }
    wait();
  }
}

bool Relay::take(Tap& tap) {
  if (!tap.source || !tap.held.empty()) return false;
  std::array<char, kPageBytes> bytes;
  const ssize_t count = read(tap.source.get(), bytes.data(), bytes.size());
  if (count < 0 && errno != EAGAIN && errno != EINTR) throw_system_error("read a pipe");
  if (count < 0) return false;
  tap.held.assign(bytes.data(), count);
  if (count > 0) return true;
  tap.source.reset();
  tap.sink.reset();
  if (!tap.is_from_program) follow_interactor();
  return true;
}

// While order is kept, the interactor gets a line only when it waits for one. So the listener has
// the lines as the interactor met them, however fast either side is.
void Relay::clear(Tap& tap) {
  if (tap.cleared > 0 || tap.held.empty()) return;
  const bool is_ordered = tap.is_from_program && ordered_lines_ > 0;
  if (is_ordered && times_seen_waiting_ < kSightingsToBeSure) return;
  tap.cleared =
      is_ordered ? std::min(tap.held.find('\n'), tap.held.size() - 1) + 1 : tap.held.size();
  if (!tap.is_from_program || !interactor_has_ended_)
    listener_.hear(tap.program, tap.is_from_program, {tap.held.data(), tap.cleared});
  if (is_ordered) set_ordered_lines(ordered_lines_ - 1);
}

void Relay::pass_on(Tap& tap) {
  if (tap.cleared == 0) return;
  const ssize_t count = write(tap.sink.get(), tap.held.data(), tap.cleared);
  if (count < 0 && errno != EAGAIN && errno != EINTR) throw_system_error("write to a pipe");
  if (count < 0) return;
  tap.held.erase(0, count);
  tap.cleared -= count;
  restart_waiting();
}

void Relay::follow_interactor() {
  PartyState interactor;
  if (pread(state_file_, &interactor, sizeof interactor, 0) < 0)
    throw_system_error("read a file in memory");
  interactor_has_ended_ = interactor.has_ended;
  if (interactor.seen_waiting_at > last_seen_waiting_) {
    last_seen_waiting_ = interactor.seen_waiting_at;
    ++times_seen_waiting_;
  }
  const bool is_overdue =
      times_seen_waiting_ < kSightingsToBeSure && Clock::now() > stirred_at_ + kPatience;
  if (interactor_has_ended_ || is_overdue) set_ordered_lines(0);
}

void Relay::restart_waiting() {
  stirred_at_ = last_seen_waiting_ = Clock::now();
  times_seen_waiting_ = 0;
}

void Relay::set_ordered_lines(std::size_t lines) {
  ordered_lines_ = lines;
  tell(offsetof(ConversationState, is_interactor_awaited), lines > 0);
}

void Relay::tell(std::size_t place, bool value) const {
  if (pwrite(state_file_, &value, 1, static_cast<off_t>(place)) < 0)
    throw_system_error("write to a file in memory");
}

void Relay::wait() {
  std::array<pollfd, 2 * limits::kProcesses> events{};
  long nanoseconds = 5'000'000;  // until it looks whether it is to stop
  for (std::size_t i = 0; i < taps_.size(); ++i) {
    const Tap& tap = taps_[i];
    if (tap.held.empty()) {
      events.at(i) = {tap.source.get(), POLLIN, 0};
    } else if (tap.cleared > 0) {
      events.at(i) = {tap.sink.get(), POLLOUT, 0};
    } else {
      events.at(i).fd = -1;
      nanoseconds = 250'000;  // until it looks at the interactor again
    }
  }
  const timespec timeout = {0, nanoseconds};
  ppoll(events.data(), taps_.size(), &timeout, nullptr);
  for (std::size_t i = 0; i < taps_.size(); ++i) taps_[i].is_ready = events.at(i).revents != 0;
}

std::pair<Fd, Fd> open_pipe() {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) throw_system_error("create a pipe");
  fchmod(ends[0], 0666);  // so that another user can open it by path
  return {Fd(ends[0]), Fd(ends[1])};
}

}  // namespace judge

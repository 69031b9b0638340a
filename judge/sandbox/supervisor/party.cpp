#include "sandbox/supervisor/party.h"

#include <fcntl.h>
#include <poll.h>

#include <algorithm>

#include "sandbox/supervisor/system.h"

namespace judge::supervisor {

Party::Party(const wire::Run& run, std::span<const Fd> streams)
    : seat_(run.seat),
      state_file_(streams[wire::kStateStream].get()),
      opens_paths_(streams.size() > wire::kFirstPipeStream) {
  const auto pipes = opens_paths_ ? streams.subspan(wire::kFirstPipeStream) : streams.first(2);
  for (std::size_t i = 0; i < pipes.size(); i += 2) {
    incoming_.push_back(pipes[i].get());
    outgoing_.push_back({pipes[i + 1].get()});
  }
}

// Each moment is charged to one side: to the interactor while it is busy or has no one left to wait
// for, and else to the programs, unless one of them lacks a core.
Party::microseconds Party::note(const Usage& usage, const Poll& poll) {
  read_state();
  pass_on_closed_pipes(usage);
  elapsed_ += poll.interval;
  own_.written_bytes = poll.written_bytes;
  if (is_interactor()) {
    bool is_alone = true;
    std::uint64_t asked_bytes = 0;
    for (const PartyState& program : std::span(state_.parties).subspan(1, seat_.count - 1)) {
      is_alone &= program.has_ended;
      asked_bytes += program.written_bytes;
    }
    const bool is_waiting = !has_the_turn() && !is_busy(usage.processes);
    if (is_alone || !is_waiting) own_.excused_time += poll.interval;
    if (is_waiting) own_.seen_waiting_at = std::chrono::steady_clock::now();
    charged_ = std::max(own_.excused_time - poll.core_wait, charged_);
    note_exchange(charged_, asked_bytes);
  } else {
    state_.parties[seat_.index].excused_time = own_.excused_time = poll.core_wait;
    charged_ = elapsed_;
    for (const PartyState& party : state_.parties) charged_ -= party.excused_time;
  }
  write_state();
  return charged_;
}

// The other side must see the end of its input when this one closes a pipe and goes on. An exit
// closes it too, but is not seen at two polls, and so keeps its order.
void Party::pass_on_closed_pipes(const Usage& usage) {
  constexpr int kPollsToBeSure = 2;
  std::optional<std::vector<OpenFile>> files;
  for (std::size_t i = 0; i < outgoing_.size(); ++i) {
    auto& [pipe, polls_closed] = outgoing_[i];
    const bool may_yet_open = opens_paths_ && !state_.has_closed[seat_.index][i];
    if (may_yet_open || polls_closed == kPollsToBeSure) continue;
    if (!files) files = open_files(usage.processes);
    const struct stat ours = status_of(pipe);
    const bool is_open = std::any_of(files->begin(), files->end(), [&](const OpenFile& file) {
      return file.is_for_writing && file.status.st_dev == ours.st_dev &&
             file.status.st_ino == ours.st_ino;
    });
    polls_closed = is_open || files->empty() ? 0 : polls_closed + 1;
    if (polls_closed == kPollsToBeSure) {
      check(dup3(open_path("/dev/null").get(), pipe, O_CLOEXEC), "close a pipe");
    }
  }
}

// Whatever it waits for then, as with a timer in poll(), it is not a program.
bool Party::has_the_turn() const {
  return std::all_of(incoming_.begin(), incoming_.end(), has_unread) &&
         std::none_of(outgoing_.begin(), outgoing_.end(),
                      [](const Outgoing& each) { return has_unread(each.pipe); });
}

void Party::note_exchange(microseconds now, std::uint64_t asked_bytes) {
  if (asked_bytes <= asked_bytes_ || own_.written_bytes <= answered_bytes_) return;
  asked_bytes_ = asked_bytes;
  answered_bytes_ = own_.written_bytes;
  longest_exchange_ = std::max(longest_exchange_, now - exchanged_at_.value_or(now));
  exchanged_at_ = now;
}

void Party::end(RunFacts& facts, int judge) {
  if (!is_interactor() && !facts.succeeded()) let_interactor_catch_up(judge);
  // It still answers unless it has been silent for longer than its pace so far explains.
  facts.was_answering =
      exchanged_at_ &&
      charged_ - *exchanged_at_ < std::clamp(2 * longest_exchange_, charged_ / 5, charged_ / 2);
  facts.ended_at = std::chrono::steady_clock::now();
  own_.has_ended = true;
  write_state();
}

// An interactor may say "wrong" and only then exit, while the program crashes on that reply. So
// that no race picks the verdict, a failed program ends only once the interactor wants more.
void Party::let_interactor_catch_up(int judge) {
  auto failed_at = std::chrono::steady_clock::now();
  const PartyState& interactor = state_.parties.front();
  pollfd cancelled = {judge, POLLIN, 0};
  bool was_held = false;
  do {
    const bool is_unread = has_unread(outgoing_.front().pipe);
    read_state();
    // An interactor that waits for a relay has not heard all. The line may have been held until
    // just now, so only a later sighting counts.
    const bool is_held = state_.is_interactor_awaited && (is_unread || state_.is_line_held);
    if (is_held || was_held) failed_at = std::chrono::steady_clock::now();
    was_held = is_held;
  } while (!interactor.has_ended && interactor.seen_waiting_at < failed_at &&
           poll(&cancelled, 1, 1) == 0);
}

void Party::read_state() {
  check(pread(state_file_, &state_, sizeof state_, 0), "keep time");
}

void Party::write_state() const {
  check(pwrite(state_file_, &own_, sizeof own_, static_cast<off_t>(seat_.index * sizeof own_)),
        "keep time");
}

}  // namespace judge::supervisor

#pragma once

#include <span>

#include "sandbox/conversation_state.h"
#include "sandbox/supervisor/usage.h"
#include "sandbox/wire.h"

namespace judge::supervisor {

// One run's part in a conversation: which moments it is charged for, and what the others learn.
class Party {
 public:
  using microseconds = std::chrono::microseconds;

  // `streams` are as wire::Run describes.
  Party(const wire::Run& run, std::span<const Fd> streams);

  bool is_interactor() const { return seat_.index == 0; }
  bool is_awaited() const { return is_interactor() && state_.is_interactor_awaited; }

  struct Poll {
    microseconds interval;  // since the last one
    microseconds core_wait;
    std::uint64_t written_bytes;
  };

  // Returns all the wall time that this party is charged with.
  microseconds note(const Usage& usage, const Poll& poll);

  // `judge` becomes readable when there is no more need to wait for the interactor.
  void end(RunFacts& facts, int judge);

 private:
  struct Outgoing {
    int pipe;
    int polls_closed = 0;
  };

  void pass_on_closed_pipes(const Usage& usage);
  bool has_the_turn() const;
  void note_exchange(microseconds now, std::uint64_t asked_bytes);
  void let_interactor_catch_up(int judge);
  void read_state();
  void write_state() const;

  wire::Seat seat_;
  int state_file_;
  bool opens_paths_;
  std::vector<int> incoming_;
  std::vector<Outgoing> outgoing_;
  ConversationState state_;
  PartyState own_;
  microseconds elapsed_{};
  microseconds charged_{};

  // The interactor's record of the last time that both sides had written something new.
  std::optional<microseconds> exchanged_at_;
  microseconds longest_exchange_{};
  std::uint64_t asked_bytes_ = 0;
  std::uint64_t answered_bytes_ = 0;
};

}  // namespace judge::supervisor

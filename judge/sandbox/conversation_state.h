#pragma once

#include <sys/ioctl.h>

#include <array>
#include <chrono>

#include "base/limits.h"

// What the supervisors of one conversation and the judge tell each other, in a file that they
// share.
namespace judge {

// The interactor is party 0, and the programs follow.
inline constexpr std::size_t kMostParties = limits::kProcesses + 1;

// Written by one party's supervisor.
struct PartyState {
  std::chrono::microseconds excused_time{};  // for which it kept the others waiting blamelessly
  std::chrono::steady_clock::time_point seen_waiting_at;
  std::uint64_t written_bytes = 0;
  bool has_ended = false;
};

struct ConversationState {
  std::array<PartyState, kMostParties> parties;
  // Written by the judge: whether a party has opened and closed the path of its nth outgoing pipe.
  std::array<std::array<bool, limits::kProcesses>, kMostParties> has_closed{};
  // Written by a relay, while it gives the interactor a line only when that is seen waiting.
  bool is_interactor_awaited = false;
  bool is_line_held = false;
};

inline bool has_unread(int pipe) {
  int bytes = 0;
  return ioctl(pipe, FIONREAD, &bytes) == 0 && bytes > 0;
}

// A party that opens paths inherits a handle on each pipe, from this descriptor on: first the one
// that it reads, then the one that it writes. A handle is neither a reader nor a writer, and
// opening it through /proc never waits for the other side.
inline constexpr int kFirstPipeHandle = 4;

}  // namespace judge

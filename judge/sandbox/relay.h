#pragma once

#include <thread>

#include "sandbox/runner.h"

namespace judge {

// Its reading and its writing end.
std::pair<Fd, Fd> open_pipe();

// Stands in the pipes of a conversation, and tells a listener what passes while the interactor
// runs. Its thread starts with start(), and ends with finish() or the object.
class Relay {
 public:
  Relay(const Listener& listener, int state_file);

  // Takes the writing end of a pipe, and returns another for the party to write to.
  Fd stand_in(Fd writer, std::size_t program, bool is_from_program);
  void start();
  void finish();  // throws what the thread did

 private:
  using Clock = std::chrono::steady_clock;

  struct Tap {
    std::size_t program = 0;
    bool is_from_program = false;
    Fd source;
    Fd sink;
    std::string held;         // read, and not yet passed on
    std::size_t cleared = 0;  // how much of that the listener has, and so may pass
    bool is_ready = false;
  };

  void run(const std::stop_token& stop);
  bool take(Tap& tap);
  void clear(Tap& tap);
  void pass_on(Tap& tap);
  void follow_interactor();
  void restart_waiting();
  void set_ordered_lines(std::size_t lines);
  void tell(std::size_t place, bool value) const;  // in the ConversationState
  void wait();

  const Listener& listener_;
  int state_file_;
  std::vector<Tap> taps_;
  std::size_t ordered_lines_ = 0;  // that are still to come
  bool interactor_has_ended_ = false;
  Clock::time_point stirred_at_;  // when the interactor last read or wrote
  Clock::time_point last_seen_waiting_;
  int times_seen_waiting_ = 0;
  std::exception_ptr failure_;
  std::jthread thread_;
};

}  // namespace judge

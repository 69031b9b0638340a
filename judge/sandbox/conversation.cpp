#include "sandbox/conversation.h"

#include <fcntl.h>

#include <algorithm>

#include "sandbox/conversation_state.h"
#include "sandbox/relay.h"

namespace judge {
namespace {

constexpr std::size_t kInteractor = 0;

std::string pipe_path(std::size_t handle) {
  return "/proc/self/fd/" + std::to_string(kFirstPipeHandle + handle);
}

// The judge keeps the reading end, so that no party is ever hit by SIGPIPE.
struct Pipe {
  std::size_t from;
  std::size_t to;
  Fd reader;
  Fd writer;

  Pipe(std::size_t from_party, std::size_t to_party) : from(from_party), to(to_party) {
    std::tie(reader, writer) = open_pipe();
  }

  // For when the party that reads it has ended, so that the other is not blocked.
  void drop_some() {
    std::array<char, 65536> dropped;
    fcntl(reader.get(), F_SETFL, O_NONBLOCK);
    if (read(reader.get(), dropped.data(), dropped.size()) == 0) reader.reset();
  }
};

// Each supervisor keeps its party's end of a pipe open until it has noted the time of that party's
// end. A party that ends because another did is therefore always noted second.
class Exchange {
 public:
  Exchange(const std::vector<Speaker>& speakers, Wiring wiring)
      : speakers_(speakers), wiring_(wiring), results_(speakers.size()) {
    for (std::size_t party = 1; party < speakers.size(); ++party) {
      pipes_.emplace_back(party, kInteractor);
      pipes_.emplace_back(kInteractor, party);
      // The interactor may talk to each of the others first.
      programs_wall_time_ += speakers[party].request.limits.wall_time;
    }
    if (const Listener& listener = speakers[kInteractor].request.listener; listener.hear) {
      relay_.emplace(listener, state_.get());
      for (Pipe& pipe : pipes_) {
        pipe.writer = relay_->stand_in(std::move(pipe.writer), pipe.from + pipe.to - 1,
                                       pipe.to == kInteractor);
      }
    }
    closes_.clear();
    for (const Pipe& pipe : pipes_) {
      if (!opens_paths(pipe.from)) continue;
      closes_.add(pipe.writer.get());
      watched_.push_back(&pipe);
    }
  }

  Conversation hold(const std::function<bool(const RunResult&)>& lets_programs_finish) {
    if (relay_) relay_->start();
    for (std::size_t party = 0; party < speakers_.size(); ++party) start(party);
    for (Pipe& pipe : pipes_) pipe.writer.reset();
    while (!results_[kInteractor]) attend();

    Conversation talk{.interactor = *results_[kInteractor]};
    if (interactor_output_) talk.interactor.output = Blob(std::move(interactor_output_));
    if (talk.interactor.ran_out_of_time()) {
      talk.interactor_kept_answering = talk.interactor.was_answering || is_flooded();
      speakers_[kInteractor].jail.cancel();  // Only now do the programs see the end of their input.
    }
    if (!all_have_ended() && !lets_programs_finish(talk.interactor)) {
      for (std::size_t party = 1; party < speakers_.size(); ++party) {
        if (!results_[party]) speakers_[party].jail.cancel();
      }
    }
    while (!all_have_ended()) attend();
    if (relay_) relay_->finish();
    for (std::size_t party = 1; party < speakers_.size(); ++party) {
      talk.programs.push_back(std::move(*results_[party]));
    }
    return talk;
  }

 private:
  bool opens_paths(std::size_t party) const {
    return party == kInteractor ? wiring_ != Wiring::kStreams : wiring_ == Wiring::kAllPaths;
  }

  bool all_have_ended() const {
    return std::find(results_.begin(), results_.end(), std::nullopt) == results_.end();
  }

  void start(std::size_t party) {
    std::vector<int> ends;
    for (const Pipe& pipe : pipes_) {
      if (pipe.to == party) ends.push_back(pipe.reader.get());
      if (pipe.from == party) ends.push_back(pipe.writer.get());
    }
    RunRequest request = speakers_[party].request;
    if (party != kInteractor) {
      std::swap(ends[0], ends[1]);  // the one that it reads comes first
      request.limits.wall_time = programs_wall_time_;
    }
    Fd input;
    Fd output;
    if (opens_paths(party)) {
      const Blob given = party == kInteractor ? request.input : Blob();
      input = InputCopy(scratch_file(given.size())).fill(given);
      output = party == kInteractor ? memory_file() : Fd(open("/dev/null", O_WRONLY | O_CLOEXEC));
      if (!output) throw_system_error("open /dev/null");
      ends.insert(ends.begin(), {input.get(), output.get()});
    }
    ends.insert(ends.begin() + 2, state_.get());
    speakers_[party].jail.start(request, {party, speakers_.size()}, ends);
    if (party == kInteractor) interactor_output_ = std::move(output);
  }

  // Deals with one event. Returns false if none came in time.
  bool attend(std::optional<std::chrono::milliseconds> patience = std::nullopt) {
    std::vector<int> fds;
    for (std::size_t party = 0; party < speakers_.size(); ++party) {
      fds.push_back(results_[party] ? -1 : speakers_[party].jail.result_fd());
    }
    fds.push_back(closes_.fd());
    for (const Pipe& pipe : pipes_) fds.push_back(results_[pipe.to] ? pipe.reader.get() : -1);
    const std::optional<std::size_t> ready = wait_readable(fds, patience);
    if (!ready) return false;
    if (*ready < speakers_.size()) {
      results_[*ready] = speakers_[*ready].jail.finish();
    } else if (*ready == speakers_.size()) {
      for (const std::size_t closed : closes_.take_closed()) note_closed(*watched_[closed]);
    } else {
      pipes_[*ready - speakers_.size() - 1].drop_some();
    }
    return true;
  }

  void note_closed(const Pipe& pipe) const {
    const bool has_closed = true;
    const std::size_t nth = pipe.from == kInteractor ? pipe.to - 1 : 0;
    const std::size_t place =
        offsetof(ConversationState, has_closed) + pipe.from * limits::kProcesses + nth;
    if (pwrite(state_.get(), &has_closed, 1, static_cast<off_t>(place)) < 0) {
      throw_system_error("write to a file in memory");
    }
  }

  // Half a second, in slices, so that a stop of the whole judge uses up only one of them.
  bool stays_silent() {
    constexpr int kSlices = 10;
    for (int slice = 0; slice < kSlices; ++slice) {
      if (attend(std::chrono::milliseconds(50))) return false;
    }
    return true;
  }

  // An interactor that works through a backlog in its own buffer looks just like one that hangs.
  // The program tells them apart: once it is heard, a right one soon ends or waits for an answer,
  // while a flood goes on until a limit stops it.
  bool is_flooded() {
    std::vector<std::size_t> unheard;
    for (const Pipe& pipe : pipes_) {
      if (!results_[pipe.from] && has_unread(pipe.reader.get())) unheard.push_back(pipe.from);
    }
    const auto is_running = [&](std::size_t party) { return !results_[party]; };
    const auto was_stopped = [&](std::size_t party) {
      return results_[party] && results_[party]->stop != Stop::kNone;
    };
    while (std::none_of(unheard.begin(), unheard.end(), was_stopped)) {
      if (std::none_of(unheard.begin(), unheard.end(), is_running) || stays_silent()) return false;
    }
    return true;
  }

  const std::vector<Speaker>& speakers_;
  Wiring wiring_;
  std::vector<std::optional<RunResult>> results_;
  std::vector<Pipe> pipes_;
  std::chrono::microseconds programs_wall_time_{};
  CloseWatch& closes_ = speakers_[kInteractor].jail.close_watch();
  std::vector<const Pipe*> watched_;
  Fd state_ = memory_file();
  Fd interactor_output_;
  std::optional<Relay> relay_;
};

}  // namespace

Channel interactor_channel(std::size_t program) {
  return {.from_program = pipe_path(2 * program), .to_program = pipe_path(2 * program + 1)};
}

Channel program_channel() {
  return {.from_program = pipe_path(1), .to_program = pipe_path(0)};
}

Conversation hold_conversation(const std::vector<Speaker>& speakers, Wiring wiring,
                               const std::function<bool(const RunResult&)>& lets_programs_finish) {
  return Exchange(speakers, wiring).hold(lets_programs_finish);
}

}  // namespace judge

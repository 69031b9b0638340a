#pragma once

#include "base/error.h"
#include "sandbox/close_watch.h"
#include "sandbox/process.h"
#include "sandbox/runner.h"
#include "sandbox/wire.h"

namespace judge {

// The supervisor said that it cannot go on, and why.
class JailFailure : public SystemError {
 public:
  using SystemError::SystemError;
};

// What a program is given as its standard input. It could reopen the real file through
// /proc/self/fd, and would learn its name there. A private copy can still be sought in and mapped,
// which fast readers do and a pipe would not allow.
class InputCopy {
 public:
  explicit InputCopy(Fd empty_file);

  // Once only. Returns the copy, which can only be read.
  Fd fill(const Blob& input);

 private:
  Fd writer_;
  Fd reader_;
};

// The judge's end of one warm supervisor. Destroying it ends whatever runs inside.
class Jail {
 public:
  Jail(const Path& supervisor, wire::Setup setup, const FileSet& program);
  ~Jail() { hang_up(); }

  RunResult run(const RunRequest& request);

  // The parts of run(), for conversations. `streams` are as wire::Run describes.
  void start(const RunRequest& request, wire::Seat seat, const std::vector<int>& streams);
  int result_fd() const { return socket_.get(); }
  RunResult finish();
  void cancel();
  CloseWatch& close_watch() { return close_watch_; }

  // Lets the supervisor begin to exit, so that several can do so at once.
  void hang_up();

 private:
  struct Streams {
    InputCopy input;
    Fd output;

    Streams() : input(memory_file()), output(memory_file()) {}
  };

  void send_files(const FileSet& files);
  wire::Packet receive();

  Fd socket_;
  CloseWatch close_watch_;
  // One is made, and the other freed, while a program runs and the judge would only be waiting.
  std::optional<Streams> next_streams_;
  Blob last_output_;
  std::optional<Process> supervisor_;
};

// Waits until one of the descriptors is readable, and returns its position. -1 is passed over.
std::optional<std::size_t> wait_readable(
    const std::vector<int>& fds, std::optional<std::chrono::milliseconds> patience = std::nullopt);

}  // namespace judge

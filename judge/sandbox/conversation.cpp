#include "sandbox/conversation.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>

namespace judge {
namespace {

struct Pipe {
  Fd reader;
  Fd writer;

  Pipe() {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) throw_system_error("create a pipe");
    reader = Fd(ends[0]);
    writer = Fd(ends[1]);
    fchmod(ends[0], 0666);  // so that another user can open /dev/stdin
  }
};

// Reads and drops what is written to a side that has ended, so that the other is neither blocked
// nor hit by SIGPIPE, and its own ending means what it says.
RunResult finish_alone(Jail& jail, Fd unheard) {
  std::array<char, 65536> dropped{};
  while (wait_readable({jail.result_fd(), unheard.get()}) == 1) {
    if (read(unheard.get(), dropped.data(), dropped.size()) == 0) unheard.reset();
  }
  return jail.finish();
}

}  // namespace

// Each supervisor keeps its program's end of a pipe open until it has noted the time of that
// program's end. A side that ends because the other did is therefore always noted second.
Conversation hold_conversation(const Speaker& program, const Speaker& interactor,
                               const std::function<bool(const RunResult&)>& lets_program_finish) {
  Pipe to_program;
  Pipe to_interactor;
  const Fd clock = memory_file();
  interactor.jail.start(interactor.request, wire::Side::kInteractor,
                        {to_interactor.reader.get(), to_program.writer.get(), clock.get()});
  program.jail.start(program.request, wire::Side::kProgram,
                     {to_program.reader.get(), to_interactor.writer.get(), clock.get()});
  to_program.writer.reset();
  to_interactor.writer.reset();

  Conversation result;
  if (wait_readable({program.jail.result_fd(), interactor.jail.result_fd()}) == 0) {
    result.program = program.jail.finish();
    result.interactor = finish_alone(interactor.jail, std::move(to_program.reader));
  } else {
    result.interactor = interactor.jail.finish();
    if (!lets_program_finish(result.interactor)) program.jail.cancel();
    result.program = finish_alone(program.jail, std::move(to_interactor.reader));
  }
  return result;
}

}  // namespace judge

#pragma once

#include <functional>
#include <memory>

#include "base/files.h"
#include "base/text.h"
#include "sandbox/run_facts.h"

namespace judge {

// A program starts in an empty work folder, with these two read-only folders beside it.
inline constexpr std::string_view kProgramFolder = "../program";
inline constexpr std::string_view kAttachedFolder = "../attached";

// What a jail holds. Runs that share one JailSpec object reuse its warm jails; no others do.
struct JailSpec {
  Strings readable;  // paths or globs, besides the system's programs and libraries
  FileSet program;
  Path attached;
  bool may_start_processes = false;
};

// Is told what the parties of a conversation say, on another thread. That slows them down.
struct Listener {
  // So many of a lone program's lines reach the interactor one by one, each when it waits.
  std::size_t ordered_lines = 0;
  std::function<void(std::size_t program, bool is_from_program, std::string_view bytes)> hear;
};

struct RunRequest {
  std::shared_ptr<const JailSpec> jail;
  Strings command;
  Strings environment;  // NAME=value
  RunLimits limits;
  Blob input;
  FileSet files;    // copied into the work folder; a name ending in '/' makes a folder
  Strings collect;  // files or folders to bring back from it
  bool output_to_errors = false;
  FileSet read_only_files;  // copied like `files`, which win where the names are the same
  Listener listener;        // of an interactor, if it is to have one
};

struct RunResult : RunFacts {
  Blob output;
  std::string errors;      // the start of standard error
  std::string errors_end;  // and its end, if some came after that
  FileSet collected;
  Strings left_behind;  // some of the names in the work folder at the end

  std::string all_errors() const { return errors + errors_end; }
};

// How the parties of a conversation reach their pipes.
enum class Wiring {
  kStreams,       // one program; both sides use standard input and output
  kManagerPaths,  // the interactor opens paths; each program uses standard input and output
  kAllPaths,      // the programs open paths too; their stdin is empty and their stdout is not heard
};

// Paths, to be given as arguments.
struct Channel {
  std::string from_program;
  std::string to_program;
};

Channel interactor_channel(std::size_t program);  // as the interactor sees that program's pipes
Channel program_channel();                        // as a program sees its own, under kAllPaths

struct Conversation {
  std::vector<RunResult> programs;
  RunResult interactor;  // with paths, it reads its request's input, and has an output
  bool interactor_kept_answering = false;  // it ran out of time because the queries never ended

  bool interactor_ended_before(const RunResult& program) const {
    return interactor.ended_at < program.ended_at;
  }
};

// Runs programs under limits and says what happened. Thread-safe. A failure of the runner itself
// is thrown as a SystemError, and is never part of a result.
class Runner {
 public:
  virtual ~Runner() = default;

  virtual RunResult run(const RunRequest& request) = 0;

  // Runs them all, with a pipe each way between the interactor and each program. The programs share
  // the sum of their wall limits. If the interactor ends first, they are cancelled unless
  // `lets_programs_finish` says otherwise.
  virtual Conversation converse(
      const std::vector<RunRequest>& programs, const RunRequest& interactor, Wiring wiring,
      const std::function<bool(const RunResult&)>& lets_programs_finish) = 0;

  // Whether a jailed program could start this installed tool.
  virtual bool can_reach(const Path& tool) = 0;
};

}  // namespace judge

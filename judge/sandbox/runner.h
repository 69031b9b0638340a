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

struct RunRequest {
  std::shared_ptr<const JailSpec> jail;
  Strings command;
  Strings environment;  // NAME=value
  RunLimits limits;
  Blob input;
  FileSet files;    // copied into the work folder; a name ending in '/' makes a folder
  Strings collect;  // files or folders to bring back from it
  bool output_to_errors = false;
};

struct RunResult : RunFacts {
  Blob output;
  std::string errors;      // the start of standard error
  std::string errors_end;  // and its end, if some came after that
  FileSet collected;
  Strings left_behind;  // some of the names in the work folder at the end

  std::string all_errors() const { return errors + errors_end; }
};

struct Conversation {
  RunResult program;
  RunResult interactor;

  bool interactor_ended_first() const { return interactor.ended_at < program.ended_at; }
};

// Runs programs under limits and says what happened. Thread-safe. A failure of the runner itself
// is thrown as a SystemError, and is never part of a result.
class Runner {
 public:
  virtual ~Runner() = default;

  virtual RunResult run(const RunRequest& request) = 0;

  // Runs both, each reading what the other writes. If the interactor ends first, the program is
  // cancelled unless `lets_program_finish` says otherwise.
  virtual Conversation converse(
      const RunRequest& program, const RunRequest& interactor,
      const std::function<bool(const RunResult&)>& lets_program_finish) = 0;

  // Whether a jailed program could start this installed tool.
  virtual bool can_reach(const Path& tool) = 0;
};

}  // namespace judge

#pragma once

#include <atomic>
#include <mutex>
#include <set>

#include "store/cache.h"
#include "toolchain/command.h"
#include "toolchain/program.h"
#include "toolchain/source.h"

namespace judge {

// A submission may start threads only. A setter's tool may start processes too.
enum class Role { kSubmission, kTool };

struct Build {
  std::optional<Program> program;  // absent after a compile error
  bool cached = false;
  std::string log;
};

// Turns sources into programs, in the jail and through the cache. Thread-safe.
class Compiler {
 public:
  // With many sources to build, it pays to stop for a missing precompiled header.
  Compiler(Runner& runner, Cache& cache, bool waits_for_headers = false)
      : runner_(runner), cache_(cache), waits_for_headers_(waits_for_headers) {}

  // A toolchain that is missing or broken is an exception, never a compile error.
  Build build(const Source& source, Role role);

  // For a setter's programs, where a compile error is a fault in the problem: an InputError.
  Program build_or_throw(const Source& source, Role role);

  void precompile_header(const Language& language, bool wait_for_others);

  // The languages for which a build would have been quicker with a precompiled header.
  std::set<std::string> take_missed_headers() { return std::exchange(missed_headers_, {}); }

  const Installation& installation(const Language& language);

 private:
  struct Compiled {
    bool ok = true;
    bool was_stopped = false;  // by a limit
    bool cached = false;
    std::string log;
    FileSet files;
    std::string key;
  };

  Compiled compile_cached(const Source& source);
  Compiled compile_quickly(const Source& source, const FileSet& files);
  Compiled compile(const Source& source, const FileSet& files, const Shortcuts& shortcuts);
  RunResult run_tool(const Language& language, Strings command, FileSet files, Strings outputs,
                     const Path& attached);
  void require_working(const Language& language);

  Runner& runner_;
  Cache& cache_;
  std::atomic<bool> waits_for_headers_;
  std::mutex mutex_;
  std::map<std::string, Installation> installations_;
  std::set<std::string> missed_headers_;
};

}  // namespace judge

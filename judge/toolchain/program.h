#pragma once

#include "sandbox/runner.h"
#include "toolchain/source.h"

namespace judge {

// Something that can be run in a jail.
struct Program {
  const Language* language = nullptr;
  std::shared_ptr<const Source> source;  // null for a compiler
  std::shared_ptr<const JailSpec> jail;
  Strings command;
  std::string identity;            // changes with the source, the toolchain or the flags
  std::uint64_t static_bytes = 0;  // of global variables, touched or not
  FileSet data_files;              // the grader's files that are not code, for the work folder

  // Fills in the placeholders that depend on the limits, such as {heap_mib}.
  RunRequest request(const RunLimits& limits, const Strings& arguments = {}) const;
};

// The memory that a native executable declares for its global variables. 0 for any other file.
std::uint64_t static_data_bytes(const Blob& executable);

}  // namespace judge

#pragma once

#include "compare/protocols.h"
#include "engine/run_gate.h"
#include "toolchain/compiler.h"

namespace judge {

// What every command that runs programs works with.
struct Workshop {
  Runner& runner;
  Compiler& compiler;
  const Languages& languages;
  Paths header_folders;  // for testlib.h and its kind
  RunGate& gate;
  int jobs = 1;
};

// A problem's checker and interactor, where it has them.
struct Jury {
  std::optional<JuryTool> checker;
  std::optional<JuryTool> interactor;
};

SourceOptions setters_options(const Problem& problem, const Path& home, const Workshop& workshop);

// These throw InputError when a program is missing or does not compile.
Program build_tool(const Path& source, const Problem& problem, Workshop& workshop);
Jury build_jury(const Problem& problem, Workshop& workshop);

// A solution as the problem wants it: with its grader, and with or without ONLINE_JUDGE.
Source load_solution(const Path& path, const Problem& problem, const Languages& languages,
                     SourceOptions options);
Source load_solution(const FileSet& files, const Problem& problem, const Languages& languages,
                     SourceOptions options);

}  // namespace judge

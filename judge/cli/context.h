#pragma once

#include <span>

#include "cli/command.h"
#include "engine/executor.h"
#include "package/load.h"
#include "sandbox/sandbox.h"

namespace judge {

// The common options, and the library and cache that they lead to.
struct Context {
  explicit Context(const Arguments& arguments);

  // With no names: the problem in the current folder, else the whole library. All are found before
  // any is touched, so a misspelt name changes nothing.
  std::vector<ProblemLocation> locate_all(const Strings& names);

  // As load_prepared().
  Problem load(ProblemLocation& location, Purpose purpose, Diagnostics* faults = nullptr);
  Problem load(const std::string& name, Purpose purpose);

  bool json;
  std::optional<int> jobs;
  std::optional<SandboxKind> sandbox;  // absent for auto
  Cache cache;
  Library library;
};

// All that it takes to compile and run, wired together.
struct Machinery {
  enum class Load { kOneSource, kManySources };

  // The problems, the library, the cache and `also_hidden` are hidden from every jail.
  Machinery(Context& context, std::optional<SandboxKind> kind, std::span<const Problem> problems,
            const Paths& also_hidden = {}, Load load = Load::kOneSource);

  int jobs;
  Languages languages;
  Sandbox sandbox;
  Compiler compiler;
  RunGate gate;
  Executor executor;
};

}  // namespace judge

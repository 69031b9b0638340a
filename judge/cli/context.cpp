#include "cli/context.h"

#include <fmt/format.h>

#include <set>

#include "base/machine.h"
#include "cli/output.h"
#include "cli/places.h"
#include "engine/check.h"

namespace judge {
namespace {

int parse_jobs(const std::string& text) {
  const std::optional<double> number = parse_number(text);
  if (!number || *number < 1 || *number > limits::kJobs || *number != static_cast<int>(*number)) {
    throw InputError(
        fmt::format("'{}' is not a whole number from 1 to {}", excerpt(text), limits::kJobs));
  }
  return static_cast<int>(*number);
}

std::optional<SandboxKind> parse_sandbox(const std::string& text) {
  const std::size_t position = choose(text, {"auto", "namespaces", "landlock", "none"});
  return position == 0 ? std::nullopt : std::optional(static_cast<SandboxKind>(position - 1));
}

Paths secrets(const Context& context, const Problem* problem, const Paths& others) {
  const Path& root = context.library.root();
  std::set<Path> folders = {root,
                            root / "problems",
                            root / "reference",
                            root / "testdata",
                            context.cache.folder(),
                            home_folder()};
  folders.insert(others.begin(), others.end());
  if (problem != nullptr) {
    folders.insert({problem->folder, problem->reference_folder, problem->test_folder});
    for (const Group& group : problem->groups) {
      for (const Test& test : group.tests) {  // A test's folder or file may be a link.
        std::error_code ignored;
        const Path& path = test.answer.empty() ? test.input : test.answer;
        folders.insert((fs::is_symlink(path, ignored) ? real_path(path) : path).parent_path());
      }
    }
  }
  return {folders.begin(), folders.end()};
}

}  // namespace

Context::Context(const Arguments& arguments)
    : json(arguments.has("json")),
      jobs(arguments.parsed("jobs", parse_jobs)),
      sandbox(arguments.parsed("sandbox", parse_sandbox).value_or(std::nullopt)),
      cache(cache_folder(), print_warning),
      library(arguments.text("root"), shipped_folder()) {}

Machinery::Machinery(Context& context, std::optional<SandboxKind> kind, const Problem* problem,
                     const Paths& also_hidden)
    : jobs(context.jobs.value_or(
          problem != nullptr ? default_jobs(this_machine(), memory_per_job(*problem)) : 1)),
      languages(config_folder() / "languages.yaml"),
      sandbox({supervisor_program(), kind, secrets(context, problem, also_hidden), jobs}),
      compiler(sandbox, context.cache),
      workshop{sandbox,   compiler,
               languages, {config_folder() / "include", shipped_folder() / "include"},
               gate,      jobs} {
  if (kind == SandboxKind::kNone) {
    print_warning("--sandbox none: programs run unconfined, with all of your rights");
  }
}

}  // namespace judge

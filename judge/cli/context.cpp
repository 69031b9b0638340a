#include "cli/context.h"

#include <fmt/format.h>

#include <set>

#include "author/prepare.h"
#include "base/machine.h"
#include "cli/output.h"
#include "cli/places.h"
#include "engine/schedule.h"
#include "report/progress_line.h"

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

int fitting_jobs(std::span<const Problem> problems) {
  std::uint64_t bytes = 0;
  for (const Problem& problem : problems) bytes = std::max(bytes, memory_per_job(problem));
  return problems.empty() ? 1 : default_jobs(this_machine(), bytes);
}

Paths secrets(const Context& context, std::span<const Problem> problems, const Paths& others) {
  const Path& root = context.library.root();
  std::set<Path> folders = {root,
                            root / "problems",
                            root / "reference",
                            root / "testdata",
                            context.cache.folder(),
                            home_folder()};
  folders.insert(others.begin(), others.end());
  for (const Problem& problem : problems) {
    folders.insert({problem.folder, problem.reference_folder, problem.test_folder});
    for (const Group* group : problem.all_groups()) {
      for (const Test& test : group->tests) {  // A test's folder or file may be a link.
        std::error_code ignored;
        const Path& path = (test.answer.empty() ? test.input : test.answer).path();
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

std::vector<ProblemLocation> Context::locate_all(const Strings& names) {
  std::vector<ProblemLocation> locations;
  for (const std::string& name : names)
    std::ranges::move(library.locate_each(name, cache), std::back_inserter(locations));
  if (!names.empty()) return locations;
  if (is_problem_folder(".")) return {library.locate(".", cache)};
  for (const std::string& id : library.ids()) locations.push_back(library.locate_id(id));
  if (locations.empty())
    throw InputError(library.root(), "this library has no problems; name one by its path");
  return locations;
}

Problem Context::load(ProblemLocation& location, Purpose purpose, Diagnostics* faults) {
  const auto prepare = [&](const Problem& problem) {
    Machinery machinery(*this, sandbox, {&problem, 1});
    return prepare_package(problem, cache, machinery.executor, ProgressLine().listener());
  };
  return load_prepared(location, purpose, prepare, faults);
}

Problem Context::load(const std::string& name, Purpose purpose) {
  ProblemLocation location = library.locate(name, cache);
  return load(location, purpose);
}

Machinery::Machinery(Context& context, std::optional<SandboxKind> kind,
                     std::span<const Problem> problems, const Paths& also_hidden, Load load)
    : jobs(context.jobs.value_or(fitting_jobs(problems))),
      languages(config_folder() / "languages.yaml"),
      sandbox({supervisor_program(), kind, secrets(context, problems, also_hidden), jobs}),
      compiler(sandbox, context.cache, load == Load::kManySources),
      gate(load == Load::kManySources),
      executor{sandbox,
               compiler,
               gate,
               {languages, header_folders()},
               [this] { return std::string(sandbox_name(sandbox.kind())); },
               jobs} {
  if (kind == SandboxKind::kNone) {
    print_warning("--sandbox none: programs run unconfined, with all of your rights");
  }
}

}  // namespace judge

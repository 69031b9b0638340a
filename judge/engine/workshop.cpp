#include "engine/workshop.h"

#include <fmt/format.h>

namespace judge {
namespace {

void adapt_to_package(const Problem& problem, bool is_setters, Source& source) {
  source.may_be_old = is_setters && !problem.format.empty();
  for (auto& [file, text] : source.files) {
    if (is_setters || contains(source.grader_files, file)) text = problem.with_constants(text);
  }
}

Program build_standard_checker(Workshop& workshop) {
  constexpr const char* kText =
#include "standard_checker.c.inc"
      ;
  return workshop.compiler.build_or_throw(source_from_text(workshop.languages.get("c"), kText),
                                          Role::kTool);
}

template <typename Origin>
Source load_for_problem(const Origin& origin, const Problem& problem, const Languages& languages,
                        SourceOptions options) {
  for (const auto& [id, files] : problem.graders) {
    try {
      if (problem.needs_grader) languages.get(id);
    } catch (const InputError& error) {
      throw InputError(problem.folder / "spec.yaml", std::string("grader: ") + error.what());
    }
  }
  options.graders = problem.graders;
  options.needs_grader = problem.needs_grader;
  Source source = load_source(origin, languages, options);
  const std::string& id = source.language->id;
  if (!problem.languages.empty() && !contains(problem.languages, id == "pypy" ? "python3" : id)) {
    throw InputError(source.origin, fmt::format("this problem takes only these languages: {}",
                                                join(problem.languages, ", ")));
  }
  adapt_to_package(problem, !options.home.empty(), source);
  // Programs skip their freopen calls under ONLINE_JUDGE, and here they need them.
  source.defines_online_judge = !problem.has_named_files();
  return source;
}

}  // namespace

SourceOptions setters_options(const Problem& problem, const Path& home, const Workshop& workshop) {
  SourceOptions options{.home = home,
                        .header_folders = problem.header_folders,
                        .package = problem.format.empty() ? Path() : problem.folder};
  options.header_folders.insert(options.header_folders.end(), workshop.header_folders.begin(),
                                workshop.header_folders.end());
  return options;
}

Program build_tool(const Path& source, const Problem& problem, Workshop& workshop) {
  Source loaded =
      load_source(source, workshop.languages, setters_options(problem, problem.folder, workshop));
  adapt_to_package(problem, true, loaded);
  return workshop.compiler.build_or_throw(loaded, Role::kTool);
}

Jury build_jury(const Problem& problem, Workshop& workshop) {
  const auto build = [&](const std::optional<JuryProgram>& wanted) -> std::optional<JuryTool> {
    if (!wanted) return std::nullopt;
    return JuryTool{wanted->is_built_in ? build_standard_checker(workshop)
                                        : build_tool(wanted->source, problem, workshop),
                    wanted->protocol, wanted->arguments, wanted->scale};
  };
  return {build(problem.checker), build(problem.interactor)};
}

Source load_solution(const Path& path, const Problem& problem, const Languages& languages,
                     SourceOptions options) {
  return load_for_problem(path, problem, languages, std::move(options));
}

Source load_solution(const FileSet& files, const Problem& problem, const Languages& languages,
                     SourceOptions options) {
  return load_for_problem(files, problem, languages, std::move(options));
}

}  // namespace judge

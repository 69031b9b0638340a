#include "engine/workshop.h"

namespace judge {
namespace {

template <typename Origin>
Source load_for_problem(const Origin& origin, const Problem& problem, const Languages& languages,
                        SourceOptions options) {
  for (const auto& [id, files] : problem.graders) {
    try {
      languages.get(id);
    } catch (const InputError& error) {
      throw InputError(problem.folder / "spec.yaml", std::string("grader: ") + error.what());
    }
  }
  options.graders = problem.graders;
  Source source = load_source(origin, languages, options);
  // Programs skip their freopen calls under ONLINE_JUDGE, and here they need them.
  source.defines_online_judge = !problem.has_named_files();
  return source;
}

}  // namespace

Program build_tool(const Path& source, const Problem& problem, Workshop& workshop) {
  return workshop.compiler.build_or_throw(
      load_source(source, workshop.languages,
                  {.home = problem.folder, .header_folders = workshop.header_folders}),
      Role::kTool);
}

Jury build_jury(const Problem& problem, Workshop& workshop) {
  const auto build = [&](const std::optional<JuryProgram>& wanted) -> std::optional<JuryTool> {
    if (!wanted) return std::nullopt;
    return JuryTool{build_tool(wanted->source, problem, workshop), wanted->protocol};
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

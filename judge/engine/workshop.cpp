#include "engine/workshop.h"

#include <fmt/format.h>

namespace judge {
namespace {

void adapt_to_package(const Problem& problem, bool is_setters, Source& source) {
  source.may_be_old = is_setters && problem.customs.has_old_sources;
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

// The solution is compiled through a file that includes it, so that its lines keep their numbers.
void add_prelude(const std::string& prelude, Source& source) {
  Strings compiled;
  for (const std::string& name : source.compiled) {
    if (contains(source.grader_files, name)) continue;
    compiled.push_back(
        fmt::format("judge-prelude-{}{}", compiled.size(), source.language->extensions[0]));
    source.files[compiled.back()] = fmt::format("{}#include \"{}\"\n", prelude, name);
  }
  const Strings preludes = compiled;
  // A grader in C serves C++ too.
  std::copy_if(source.grader_files.begin(), source.grader_files.end(), std::back_inserter(compiled),
               [&](const std::string& name) { return !source.language->is_support(name); });
  source.grader_files.insert(source.grader_files.end(), preludes.begin(), preludes.end());
  source.compiled = compiled;
}

Source load_tool(const Path& path, const Problem& problem, const Workshop& workshop) {
  Source source =
      load_source(path, workshop.languages, setters_options(problem, problem.folder, workshop));
  adapt_to_package(problem, true, source);
  if (problem.tool_flags.contains(path)) source.flags = problem.tool_flags.at(path);
  return source;
}

Program build_jury_program(const JuryProgram& wanted, const Problem& problem, Workshop& workshop) {
  if (wanted.is_built_in) return build_standard_checker(workshop);
  Source source = load_tool(wanted.source, problem, workshop);
  if (wanted.protocol == Protocol::kDmojPython) {
    constexpr const char* kCaller =
#include "dmoj_checker.py.inc"
        ;
    source.files["dmoj_checker.py"] = replace_all(kCaller, "{module}", source.main);
    source.main = "dmoj_checker.py";
  }
  return workshop.compiler.build_or_throw(source, Role::kTool);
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
  const std::string prelude =
      (problem.is_unbuffered ? source.language->unbuffered_prelude : "") + problem.prelude;
  if (!prelude.empty()) add_prelude(prelude, source);
  // Programs skip their freopen calls under ONLINE_JUDGE, and here they need them.
  source.defines_online_judge = !problem.has_named_files();
  return source;
}

}  // namespace

SourceOptions setters_options(const Problem& problem, const Path& home, const Workshop& workshop) {
  SourceOptions options{
      .home = home, .header_folders = problem.header_folders, .package = problem.customs.boundary};
  options.header_folders.insert(options.header_folders.end(), workshop.header_folders.begin(),
                                workshop.header_folders.end());
  return options;
}

Program build_tool(const Path& source, const Problem& problem, Workshop& workshop) {
  return workshop.compiler.build_or_throw(load_tool(source, problem, workshop), Role::kTool);
}

Jury build_jury(const Problem& problem, Workshop& workshop) {
  const auto build = [&](const std::optional<JuryProgram>& wanted) -> std::optional<JuryTool> {
    if (!wanted) return std::nullopt;
    return JuryTool{build_jury_program(*wanted, problem, workshop), wanted->protocol,
                    wanted->arguments, wanted->scale, wanted->call};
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

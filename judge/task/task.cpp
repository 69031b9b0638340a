#include "task/task.h"

#include "model/constants.h"
#include "task/prelude.h"

namespace judge {
namespace {

constexpr const char* kStandardChecker =
#include "standard_checker.c.inc"
    ;
constexpr const char* kDmojCaller =
#include "dmoj_checker.py.inc"
    ;

Source load_jury_program(const JuryProgram& wanted, const Problem& problem,
                         const Libraries& libraries) {
  if (wanted.is_built_in) return source_from_text(libraries.languages.get("c"), kStandardChecker);
  Source source = load_tool(wanted.source, problem, libraries);
  if (wanted.protocol == Protocol::kDmojPython) {
    source.files["dmoj_checker.py"] = replace_all(kDmojCaller, "{module}", source.main);
    source.main = "dmoj_checker.py";
  }
  if (wanted.is_unbuffered && !source.language->unbuffered_prelude.empty())
    add_prelude(source.language->unbuffered_prelude, source);
  return source;
}

// A spec's constants go into the graders here, and no further, so that a task is changed only by
// those that it uses. A package's stay, as stored tasks have them.
Judging judging_of(const Problem& problem) {
  Judging judging = problem;
  if (problem.is_package()) return judging;
  for (auto& [language, files] : judging.sources.graders) {
    for (NamedContent& file : files) file.content = filled_file(file.content, problem);
  }
  judging.sources.constants.clear();
  return judging;
}

template <typename Work>
auto under_key(const char* key, const Problem& problem, const Work& work) try {
  return work();
} catch (const InputError& error) {
  throw InputError(problem.spec, std::string(key) + ": " + error.what());
}

}  // namespace

Task::Task(Judging judging, std::vector<Source> programs, const Languages& languages,
           std::string digest) {
  std::optional<Languages> flagged;
  if (const auto& flags = judging.sources.language_flags; !flags.empty())
    flagged = languages.with_flags(flags);
  parts_ = std::make_shared<const Parts>(Parts{std::move(judging), std::move(programs), languages,
                                               std::move(flagged), std::move(digest)});
}

SourceOptions setters_options(const Problem& problem, const Path& home,
                              const Libraries& libraries) {
  SourceOptions options{.home = home,
                        .header_folders = problem.header_folders,
                        .package = problem.is_package() ? problem.folder : Path()};
  options.header_folders.insert(options.header_folders.end(), libraries.header_folders.begin(),
                                libraries.header_folders.end());
  return options;
}

Source load_tool(const Path& path, const Problem& problem, const Libraries& libraries) {
  Source source =
      load_source(path, libraries.languages, setters_options(problem, problem.folder, libraries));
  source.may_be_old = problem.is_package();
  for (auto& [file, text] : source.files) text = problem.sources.with_constants(text);
  if (problem.tool_flags.contains(path)) source.flags = problem.tool_flags.at(path);
  return source;
}

Task make_task(const Problem& problem, const Libraries& libraries) {
  for (const auto& grader : problem.sources.graders) {
    if (problem.sources.needs_grader && grader.first != "*")
      under_key("grader", problem, [&] { libraries.languages.get(grader.first); });
  }
  std::vector<Source> programs;
  for (const JuryProgram* program : problem.programs())
    programs.push_back(load_jury_program(*program, problem, libraries));
  return under_key("language_flags", problem, [&] {
    return Task(judging_of(problem), std::move(programs), libraries.languages);
  });
}

Task make_task_without_programs(const Problem& problem, const Languages& languages) {
  return under_key("language_flags", problem, [&] {
    return Task(judging_of(problem), std::vector<Source>(problem.programs().size()), languages);
  });
}

std::string digest_of_files(const Test& test) {
  constexpr std::size_t kDigits = 16;
  if (!test.input.path().empty() || !test.answer.path().empty()) return "";
  return test.input.digest().substr(0, kDigits) + test.answer.digest().substr(0, kDigits);
}

}  // namespace judge

#include "author/labelled.h"

#include <fmt/format.h>

#include "task/solution.h"
#include "toolchain/source_files.h"
#include "toolchain/tokens.h"

namespace judge {
namespace {

// Older packages do not say which Python they mean.
bool is_python2(const Source& source) {
  const std::string& text = source.files.at(source.main);
  const std::string first_line = text.substr(0, text.find('\n'));
  if (first_line.starts_with("#!") && (mentions(first_line, "3") || mentions(first_line, "2")))
    return mentions(first_line, "python2");
  const std::vector<Token> tokens = source_tokens(text, *source.language);
  // One that suits both versions may name the old functions, as in "input = raw_input".
  const bool may_adapt = mentions_any(text, {"except", "version_info"});
  return std::adjacent_find(
             tokens.begin(), tokens.end(), [&](const Token& word, const Token& next) {
               const bool is_statement =
                   word.is("print") && next.line == word.line &&
                   (next.kind != Token::Kind::kSymbol || next.is("[") || next.is("-"));
               const bool is_used = next.is("(") || (!may_adapt && !next.is("="));
               return is_statement || ((word.is("raw_input") || word.is("xrange")) && is_used);
             }) != tokens.end();
}

}  // namespace

bool is_installed(const std::string& language, const Executor& executor) try {
  executor.compiler.installation(executor.libraries.languages.get(language));
  return true;
} catch (const MissingToolchain&) {
  return false;
}

Source load_labelled(const LabelledSolution& solution, const Problem& problem, const Task& task,
                     const Executor& executor) {
  if (!problem.is_package())
    return load_setters_solution(solution.source, problem, task, executor.libraries);
  const Paths files =
      is_folder(solution.source) ? files_below(solution.source) : Paths{solution.source};
  const bool is_known =
      solution.language.empty()
          ? std::any_of(files.begin(), files.end(),
                        [&](const Path& file) {
                          return executor.libraries.languages.for_file(file) != nullptr;
                        })
          : contains(executor.libraries.languages.ids(), solution.language);
  if (!is_known) {
    throw MissingToolchain(fmt::format(
        "'{}' is no language that is known here",
        excerpt(solution.language.empty() && !files.empty() ? files[0].extension().string()
                                                            : solution.language)));
  }
  Source source = load_setters_solution(solution.source, problem, task, executor.libraries,
                                        solution.language, solution.entry);
  if (source.language->id != "python3") return source;
  if (is_python2(source)) throw MissingToolchain("Python 2 is no language that is known here");
  if (problem.prefers_pypy && is_installed("pypy", executor))
    source.language = &task.languages().get("pypy");
  return source;
}

}  // namespace judge

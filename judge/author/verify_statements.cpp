#include <fmt/format.h>

#include "author/verify_steps.h"
#include "base/limits.h"
#include "compare/comparer.h"
#include "model/packed_values.h"
#include "model/transcript.h"
#include "package/statement.h"
#include "package/transcripts.h"
#include "report/markdown.h"

namespace judge {
namespace {

class SampleMatcher {
 public:
  SampleMatcher(const Examined& examined, const Path& file, const std::string& statement)
      : examined_(examined),
        file_(file),
        blocks_(find_code_blocks(statement)),
        prose_(spaced_words(
            replace_all(replace_all(replace_all(statement, "<br>", " "), "`", " "), "|", " "))) {}

  void match(const std::vector<const Test*>& samples) {
    std::vector<const Test*> absent;
    for (const Test* test : samples) {
      if (!find(*test)) absent.push_back(test);
    }
    const auto stray = std::find_if(blocks_.begin(), blocks_.end(),
                                    [](const CodeBlock& block) { return block.is_in_samples; });
    for (const Test* test : absent) {
      if (stray != blocks_.end()) {
        examined_.found.error({file_, stray->line,
                               fmt::format("the sample here does not agree with the public test "
                                           "{}, which is not shown; make them the same",
                                           test->name)});
      } else {
        examined_.found.warn(
            {file_, 0, fmt::format("the statement does not show the sample {}", test->name)});
      }
    }
  }

 private:
  // The blocks that it matches no longer count as samples.
  bool find(const Test& test) {
    const std::string input =
        spaced_words(examined_.read(test.input).slice(0, limits::kStatementBytes).text());
    for (auto block = blocks_.begin(); block != blocks_.end(); ++block) {
      if (spaced_words(block->text) != input || block + 1 == blocks_.end()) continue;
      const auto next = block + 1;
      block->is_in_samples = next->is_in_samples = false;
      const std::optional<Difference> difference =
          compare_output(Blob::of(next->text), test.answer.open(), by_words());
      if (difference) {
        // A checker may accept both.
        examined_.found.remarks.push_back(
            {examined_.problem.facts().checker == nullptr,
             {file_, next->line,
              fmt::format(
                  "this sample output does not agree with the answer of {} ({}); correct one",
                  test.name, difference->message)}});
      }
      return true;
    }
    if (const Signature* function = examined_.problem.facts().function;
        function != nullptr && shows_call(*function, test))
      return true;
    // It may be in a table, or in one block with its answer.
    const std::size_t at = prose_.find(input);
    if (examined_.problem.rules.comparison.mode == CompareMode::kPattern)
      return at != std::string::npos;
    return at != std::string::npos &&
           prose_.find(
               spaced_words(examined_.read(test.answer).slice(0, limits::kStatementBytes).text()),
               at + input.size() - 1) != std::string::npos;
  }

  // As in `count_vowels("hello")` returns 2.
  bool shows_call(const Signature& function, const Test& test) const {
    const auto squeezed = [](std::string text) {
      std::erase_if(text, is_space);
      return to_lower(text);
    };
    const std::string prose = squeezed(prose_);
    const std::string arguments = show_packed(pack_arguments(examined_.read(test.input), function));
    const std::string call = squeezed('(' + arguments + ')');
    const std::size_t at = prose.find(call);
    return at != std::string::npos && prose.find(squeezed(examined_.read(test.answer).text()),
                                                 at + call.size()) != std::string::npos;
  }

  Comparison by_words() const {
    Comparison rules = examined_.problem.rules.comparison;
    if (rules.mode == CompareMode::kLines || rules.mode == CompareMode::kExact)
      rules.mode = CompareMode::kTokens;
    return rules;
  }

  const Examined& examined_;
  const Path& file_;
  std::vector<CodeBlock> blocks_;
  std::string prose_;
};

std::vector<const Test*> samples_of(const Examined& examined) {
  std::vector<const Test*> samples;
  for (const auto& [group, test] : examined.tests()) {
    if (group->is_public) samples.push_back(test);
  }
  return samples;
}

}  // namespace

void verify_statements(const Examined& examined) {
  const Problem& problem = examined.problem;
  if (samples_of(examined).empty() && shown_samples(problem, problem).empty())
    examined.found.warn({problem.folder, 0,
                         problem.is_package()
                             ? "the package has no sample"
                             : "there is no sample; put one in a group with 'public: true'"});
  if (!problem.is_package() && problem.facts().interactor != nullptr && !talks_to_stub(problem)) {
    for (const Test* test : samples_of(examined)) {
      if (const Path file = transcript_file(problem, *test); !is_file(file))
        examined.found.warn(
            {file, 0,
             "statements do not show this sample, as it has no transcript; run `judge regen`"});
    }
  }
  if (problem.statements.empty())
    examined.found.warn({problem.folder, 0,
                         problem.is_package() ? "the package has no statement"
                                              : "there is no statement; add statement.md"});
}

void verify_samples(const Examined& examined) {
  const Problem& problem = examined.problem;
  const KindFacts kind = problem.facts();
  if (kind.interactor != nullptr || !kind.needs_answers) return;  // Such a sample is no file.
  for (const auto& [language, file] : problem.statements) {
    const std::string statement =
        with_samples(read_statement(problem, language), shown_samples(problem, problem), false);
    SampleMatcher(examined, file, statement).match(samples_of(examined));
  }
}

}  // namespace judge

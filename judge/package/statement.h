#pragma once

#include "model/problem.h"
#include "model/statement_parts.h"
#include "package/library.h"
#include "package/scoring_sections.h"

namespace judge {

// The file in a language such as "zh", or with "" the default one. Empty if there is none at all.
Path statement_file(const Problem& problem, const std::string& language);

// That statement as Markdown, whatever it was written in. For a PDF it only says so. It may have
// marks for place_samples. Throws InputError if it is past a limit.
std::string read_statement(const Problem& problem, const std::string& language,
                           Scores scores = Scores::kCount);

std::string with_title(const std::string& markdown, const std::string& title);  // if it has none

// The file that a picture's address in that statement means. Empty unless it is in the problem's
// folder, and of a kind that browsers show, or a PDF.
Path statement_picture(const Problem& problem, const std::string& language,
                       const std::string& address);
bool is_embedded_picture(std::string_view address);  // a data: URL

// The statements and their pictures, the samples and the attachments.
Paths files_for_contestants(const Problem& problem);

// Adds to its warnings all that contestants would not be shown as the setter meant it.
void warn_of_unshown(const ProblemLocation& location, Problem& problem);

// The samples that the format names, or else the public tests of `judging`, which is the problem or
// its sealed task. What an interactor reads is never among them.
std::vector<ShownSample> shown_samples(const Problem& problem, const Judging& judging);

// With one space before and after each word, so that a search finds only whole ones.
std::string spaced_words(std::string_view text);

// Replaces {{nextsample}} and {{remainingsamples}} by what `show` gives for each index.
std::string place_samples(std::string_view markdown, std::size_t count,
                          const std::function<std::string(std::size_t)>& show);

// Puts the samples at their marks. The rest can go at the end, but for those that it quotes.
std::string with_samples(const std::string& markdown, const std::vector<ShownSample>& samples,
                         bool adds_the_rest);

}  // namespace judge

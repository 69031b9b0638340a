#include <fmt/format.h>

#include <set>

#include "booklet/chapter.h"
#include "package/statement.h"
#include "package/statement_markup.h"
#include "site/statement_html.h"

namespace judge {
namespace {

bool is_pdf(const Path& file) {
  return lower_extension(file) == ".pdf";
}

// A statement.md that names no language counts as English, whatever it is written in.
std::string language_of(const Problem& problem, const std::string& code) try {
  if (code != "en" || is_pdf(problem.statements.at(code))) return code.substr(0, code.find('-'));
  const std::string text = read_statement(problem, code);
  const auto starts_hanzi = [](unsigned char byte) { return byte >= 0xE4 && byte <= 0xE9; };
  std::size_t words = 0;
  for (const std::string_view word : split(text, ' '))
    words +=
        word.size() > 1 && std::ranges::all_of(word, [](char c) { return c >= 'a' && c <= 'z'; });
  return static_cast<std::size_t>(std::ranges::count_if(text, starts_hanzi)) > 2 * words ? "zh"
                                                                                         : code;
} catch (const InputError&) {
  return code;
}

// One that can be printed comes first, then one in the wanted language, then the usual one.
std::string chosen_statement(const Problem& problem, const std::string& wanted) {
  const auto merit = [&](const auto& statement) {
    const auto& [code, file] = statement;
    return std::tuple(!is_pdf(file), code == wanted && code != "en",
                      language_of(problem, code) == wanted, code == "en");
  };
  if (problem.statements.empty()) return "";
  return std::ranges::max_element(problem.statements, {}, merit)->first;
}

// What `verify` would warn of, in this statement alone.
void note_unshown(Chapter& chapter, const std::string& code) {
  Problem narrowed = chapter.problem();
  narrowed.warnings.clear();
  std::erase_if(narrowed.statements, [&](const auto& each) { return each.first != code; });
  warn_of_unshown({}, narrowed);
  if (!narrowed.warnings.empty()) chapter.lacks("gap_markup", "", "");
  std::ranges::move(narrowed.warnings, std::back_inserter(chapter.warnings));
}

// The public tests of an interactor are no samples in themselves.
void note_no_conversation(Chapter& chapter) {
  const Problem& problem = chapter.problem();
  if (problem.facts().interactor != nullptr && !problem.is_package() &&
      std::ranges::any_of(problem.all_groups(), &Group::is_public)) {
    chapter.lacks(
        "gap_conversation", "",
        "it has no sample conversation to print; run `judge regen`, or write one in the statement");
  }
}

std::string printable_markdown(Chapter& chapter, const std::string& code,
                               const std::string& wanted) {
  const Problem& problem = chapter.problem();
  if (code.empty()) {
    chapter.lacks("gap_statement", "", "it has no statement to print; add statement.md");
    return "";
  }
  const bool is_other = language_of(problem, code) != wanted;
  const auto own =
      problem.statements.find(is_other && problem.statements.contains(wanted) ? wanted : code);
  if (is_pdf(own->second)) {
    const std::string name = own->second.filename();
    chapter.lacks("gap_pdf", name,
                  fmt::format("its statement {} is a PDF, which a booklet cannot hold; print that "
                              "file too",
                              name));
  } else if (is_other) {
    chapter.lacks(contains(locale_names(), wanted) ? "gap_translation" : "gap_language", wanted,
                  fmt::format("it has no statement in '{}', so the one in '{}' is printed; add a "
                              "translation",
                              wanted, language_of(problem, code)));
  }
  if (is_pdf(problem.statements.at(code))) return "";
  note_unshown(chapter, code);
  try {
    return read_statement(problem, code,
                          chapter.order.shows_scores() ? Scores::kCount : Scores::kDoNotCount);
  } catch (const InputError&) {
    chapter.lacks("gap_statement", "", "");  // The fault is among the warnings by now.
    return "";
  }
}

// Takes the statement's first heading out of it, if that only gives the title.
std::string take_title(const Chapter& chapter, const std::string& code, std::string& markdown) {
  const Problem& problem = chapter.problem();
  const std::string_view text = trim(markdown);
  const std::string_view line = text.substr(0, text.find('\n'));
  const std::string heading =
      line.starts_with("# ") ? replace_all(trim(line.substr(2)), "\\", "") : "";
  // A package's first heading may be that of a section.
  const bool heading_is_title =
      !heading.empty() && !problem.is_package() && (code != "en" || problem.title == problem.id);
  std::string own = problem.titles.contains(code) ? problem.titles.at(code) : problem.title;
  if (heading_is_title) own = heading;
  std::string title = chapter.offered.title == problem.title ? own : chapter.offered.title;
  const auto is_heading = [&](const std::string& each) {
    return replace_all(each, "\\", "") == heading;
  };
  if (!heading.empty() && std::ranges::any_of(Strings{title, own, problem.title}, is_heading))
    markdown.erase(0, line.data() + line.size() - markdown.data());
  return title;
}

std::string prose_html(Chapter& chapter, const std::string& code, const std::string& markdown,
                       std::size_t samples) {
  const LoadPicture load = picture_loader(chapter.problem(), code);
  std::string html = statement_html(markdown, samples, [&](const std::string& address) {
    std::string url = load(address);
    if (url.starts_with("data:image/")) return url;
    chapter.lacks("gap_picture", excerpt(address), "");
    return std::string();
  });
  // A tag that is left open would go on through the later problems. Browsers keep three of a kind.
  for (const std::string_view tag : kInlineTags) {
    if (tag != "br" && mentions(markdown, fmt::format("<{}", tag)))
      html += fmt::format("</{0}></{0}></{0}>", tag);
  }
  // Each statement numbers its footnotes from 1.
  for (const char* attribute : {" id=\"", " href=\"#"})
    html = replace_all(html, fmt::format("{}fn", attribute),
                       fmt::format("{}p{}-fn", attribute, chapter.number));
  return replace_all(html, "[picture]", chapter.words("no_picture"));
}

// The statement in pieces, each followed by a sample. Those that it has no place for come last,
// unless it quotes them whole.
json::array with_sample_fields(Chapter& chapter, std::string_view html, const std::string& markdown,
                               const std::vector<ShownSample>& samples) {
  std::set<std::string> quoted = {spaced_words("")};
  for (const std::string& block : code_blocks_in(markdown)) quoted.insert(spaced_words(block));
  const auto is_quoted = [&](const std::string& text) {
    return quoted.contains(spaced_words(text));
  };
  json::array pieces;
  const auto add = [&](std::size_t length, json::value sample) {
    pieces.push_back(
        json::object{{"html", json_text(html.substr(0, length))}, {"sample", std::move(sample)}});
    html.remove_prefix(std::min(length, html.size()));
  };
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const ShownSample& sample = samples[i];
    const std::size_t place = html.find(sample_place(i));
    if (place != std::string_view::npos || sample.is_cut ||
        !std::ranges::all_of(Strings{sample.input, sample.output, sample.transcript}, is_quoted))
      add(place, sample_fields(chapter, sample));
  }
  add(html.size(), nullptr);
  return pieces;
}

}  // namespace

std::string offered_language(const Problem& problem, const std::string& wanted) {
  const std::string code = chosen_statement(problem, wanted);
  return code.empty() ? "" : language_of(problem, code);
}

json::object statement_fields(Chapter& chapter, const std::string& wanted_language) {
  const std::string code = chosen_statement(chapter.problem(), wanted_language);
  const std::string language = offered_language(chapter.problem(), wanted_language);
  std::string markdown = printable_markdown(chapter, code, wanted_language);
  const std::string title = take_title(chapter, code, markdown);
  if (trim(markdown).empty() && chapter.gaps.empty())
    chapter.lacks("gap_statement", "", "its statement has no text to print; write it");
  const std::vector<ShownSample> samples = samples_to_print(chapter);
  if (samples.empty() && code_blocks_in(markdown).empty()) note_no_conversation(chapter);
  const std::string html = prose_html(chapter, code, markdown, samples.size());
  return {{"title", json_text(title)},
          {"language", json_text(language == "zh" ? "zh-CN" : language)},
          {"has_maths", mentions(html, "<span class=\"math")},
          {"pieces", with_sample_fields(chapter, html, markdown, samples)}};
}

}  // namespace judge

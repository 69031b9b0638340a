#include "package/scoring_sections.h"

#include <fmt/format.h>

#include "model/constants.h"

namespace judge {
namespace {

enum class Section { kCommon, kScoring, kOtherwise };

// The section that a mark starts, unless it cannot come here.
std::optional<Section> section_after(std::string_view mark, Section present) {
  if (mark == kScoringMarks[0] && present == Section::kCommon) return Section::kScoring;
  if (mark == kScoringMarks[1] && present == Section::kScoring) return Section::kOtherwise;
  if (mark == kScoringMarks[2] && present != Section::kCommon) return Section::kCommon;
  return std::nullopt;
}

// A mark on a line of its own takes the line with it, and a blank line that would then be double.
std::size_t end_of_mark(std::string_view text, const Placeholder& mark, const std::string& kept) {
  std::size_t end = text.find_first_not_of(" \t", mark.end());
  const bool starts_line = mark.start == 0 || text[mark.start - 1] == '\n';
  if (!starts_line || end == std::string_view::npos || text[end] != '\n') return mark.end();
  ++end;
  return text.substr(end).starts_with('\n') && kept.ends_with("\n\n") ? end + 1 : end;
}

}  // namespace

std::string choose_sections(std::string_view markdown, Scores scores, Omissions& omissions) {
  const Section hidden = scores == Scores::kCount ? Section::kOtherwise : Section::kScoring;
  const auto refuse = [&](std::string_view mark, const char* fault) {
    omissions.add(mark, fmt::format("a {} {}, so nothing is left out under any rules; write {}, "
                                    "the text about points, and then {}",
                                    mark, fault, kScoringMarks[0], kScoringMarks[2]));
    return std::string(markdown);
  };
  std::string kept;
  Section section = Section::kCommon;
  std::size_t done = 0;
  for (auto mark = next_placeholder(markdown); mark;
       mark = next_placeholder(markdown, mark->end())) {
    const std::string written = mark->written();
    if (!contains(kScoringMarks, written)) continue;
    const std::optional<Section> next = section_after(written, section);
    if (!next) return refuse(written, "is out of place");
    if (section != hidden) kept += markdown.substr(done, mark->start - done);
    done = end_of_mark(markdown, *mark, kept);
    section = *next;
  }
  if (section != Section::kCommon) return refuse(kScoringMarks[0], "is never closed");
  return kept.append(markdown.substr(done));
}

}  // namespace judge

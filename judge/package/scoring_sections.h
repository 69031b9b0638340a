#pragma once

#include <array>

#include "package/statement_markup.h"

namespace judge {

// Whether the reader of a statement earns points, or only solves the problem, as under ICPC rules.
enum class Scores { kCount, kDoNotCount };

// What lies between the first two is for the one reader, and between the last two for the other.
inline constexpr std::array<std::string_view, 3> kScoringMarks = {"{{scoring}}", "{{otherwise}}",
                                                                  "{{endscoring}}"};

// Without the marks, and without what is for the other reader. If the marks are out of order, all
// the text stays, and that is noted.
std::string choose_sections(std::string_view markdown, Scores scores, Omissions& omissions);

}  // namespace judge

#pragma once

#include "model/problem.h"
#include "report/markdown.h"

// A statement as HTML, for the pages and for print.
namespace judge {

// Gives that statement's pictures until they pass the limit together. It points into the problem.
LoadPicture picture_loader(const Problem& problem, const std::string& language);

// Each of the samples that the statement puts in a place of its own leaves a sample_place() there.
std::string statement_html(std::string_view markdown, std::size_t samples,
                           const LoadPicture& load_picture);
std::string sample_place(std::size_t index);

}  // namespace judge

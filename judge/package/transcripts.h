#pragma once

#include "model/problem.h"

namespace judge {

// Where the transcript of a test in our own format is, or would be: beside its input.
Path transcript_file(const Problem& problem, const Test& test);

// Makes those of an interactive problem's public tests its samples.
void find_transcripts(Problem& problem);

}  // namespace judge

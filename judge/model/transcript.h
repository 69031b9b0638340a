#pragma once

#include "base/locale.h"
#include "model/problem.h"
#include "model/report.h"

// A transcript is a conversation as text, in Kattis's notation: '<' starts a line that the program
// reads, '>' one that it writes, and "---" parts two passes. The judge's own notes are lines in
// square brackets.
namespace judge {

inline constexpr const char* kTranscriptExtension = ".interaction";

// In the order of the table in transcript.cpp.
enum class TranscriptNote {
  kCopy,
  kLinesLeftOut,
  kBytesLeftOut,
  kOtherReason,
  kOtherEnd,
  kNotRun,
  kStopped
};

std::string note_line(TranscriptNote note, std::uint64_t number = 0);  // with its line break
std::string with_notes_in(Locale locale, std::string_view transcript);

// Only its first and last lines, and a note of how many are left out in all.
std::string shortened_transcript(std::string_view transcript, std::size_t first, std::size_t last);

// Whether the other end of the interactor's pipes is the setter's own code, which may be told
// secrets that it keeps from the submission.
bool talks_to_stub(const Judging& judging);

// A conversation may give the interactor's input away. So of the public tests only those are open
// to all whose transcript the setter has published, or all of them if trials meet the interactor.
Strings tests_with_open_conversations(const Problem& problem);
void open_conversations(const Strings& tests, Report& report);  // for disclose()

bool trials_meet_interactor(const Judging& judging);

}  // namespace judge

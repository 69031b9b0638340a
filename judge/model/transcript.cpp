#include "model/transcript.h"

#include <algorithm>
#include <charconv>

namespace judge {
namespace {

struct Wording {
  std::string_view english;
  std::string_view chinese;
};

// pages/widgets/conversation.js matches the English, so change both together.
constexpr Wording kNotes[] = {
    {"[copy #]", "[第 # 号进程]"},
    {"[lines left out here: #]", "[此处省略 # 行]"},
    {"[bytes left out of the line above: #]", "[上一行省略了 # 字节]"},
    {"[this run got the same verdict as the judged one, but for another reason]",
     "[这次运行与评测时的结果相同，但原因不同]"},
    {"[not shown: the program did not fail in the same way when it was run again]",
     "[无法显示：再次运行时，程序没有以同样的方式出错]"},
    {"[not recorded: of the failures that take long, only the first is run again]",
     "[没有记录：耗时较长的未通过测试点中，只有第一个会再次运行]"},
    {"[the rest is missing: recording it took too long]", "[记录耗时过长，其余部分没有记录]"}};

// The note's number, or 0, if the line is that note.
std::optional<std::uint64_t> read_note(std::string_view line, TranscriptNote note) {
  if (!line.starts_with('[')) return std::nullopt;
  std::uint64_t number = 0;
  std::from_chars(std::ranges::find_if(line, is_digit), line.end(), number);
  return note_line(note, number) == std::string(line) + '\n' ? std::optional(number) : std::nullopt;
}

std::string worded(std::string_view wording, std::uint64_t number) {
  return replace_all(wording, "#", std::to_string(number)) + '\n';
}

}  // namespace

std::string note_line(TranscriptNote note, std::uint64_t number) {
  return worded(kNotes[static_cast<int>(note)].english, number);
}

std::string with_notes_in(Locale locale, std::string_view transcript) {
  if (locale == Locale::kEnglish) return std::string(transcript);
  std::string text;
  for (const std::string_view line : split_lines(transcript)) {
    std::string shown = std::string(line) + '\n';
    for (std::size_t i = 0; i < std::size(kNotes); ++i) {
      if (const auto number = read_note(line, static_cast<TranscriptNote>(i)))
        shown = worded(kNotes[i].chinese, *number);
    }
    text += shown;
  }
  return text;
}

std::string shortened_transcript(std::string_view transcript, std::size_t first, std::size_t last) {
  const std::vector<std::string_view> lines = split_lines(transcript);
  if (lines.size() <= first + last + 1) return std::string(transcript);
  std::size_t resumed = lines.size() - last;
  if (read_note(lines[resumed], TranscriptNote::kBytesLeftOut)) ++resumed;
  if (read_note(lines[first], TranscriptNote::kBytesLeftOut)) ++first;
  std::string text;
  std::string copy;
  std::uint64_t left_out = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string_view line = lines[i];
    if (i == resumed) text += note_line(TranscriptNote::kLinesLeftOut, left_out) + copy;
    if (i < first || i >= resumed) {
      text.append(line) += '\n';
    } else if (!line.starts_with('[')) {
      ++left_out;
    } else if (const auto number = read_note(line, TranscriptNote::kCopy)) {
      copy = note_line(TranscriptNote::kCopy, *number);
    } else {
      left_out += read_note(line, TranscriptNote::kLinesLeftOut).value_or(0);
    }
  }
  return text;
}

bool talks_to_stub(const Judging& judging) {
  return std::holds_alternative<kinds::Communication>(judging.kind) ||
         !judging.sources.graders.empty();
}

Strings tests_with_open_conversations(const Problem& problem) {
  if (problem.facts().interactor == nullptr || talks_to_stub(problem)) return {};
  const auto is_published = [&](const Test& test) {
    return problem.samples && std::ranges::any_of(*problem.samples, [&](const Sample& sample) {
             return sample.name == test.name && !sample.transcript.empty();
           });
  };
  Strings names;
  for (const Group* group : problem.all_groups()) {
    for (const Test& test : group->tests) {
      if (group->is_public && (trials_meet_interactor(problem) || is_published(test)))
        names.push_back(test.name);
    }
  }
  return names;
}

void open_conversations(const Strings& tests, Report& report) {
  for (GroupResult& group : report.groups) {
    for (TestResult& test : group.tests) {
      if (test.details) test.details->is_conversation_open = contains(tests, test.name);
    }
  }
}

bool trials_meet_interactor(const Judging& judging) {
  const JuryProgram* interactor = judging.facts().interactor;
  return interactor != nullptr && interactor->joins_trials;
}

}  // namespace judge

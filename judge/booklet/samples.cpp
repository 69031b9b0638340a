#include <fmt/format.h>

#include "booklet/chapter.h"
#include "model/transcript.h"
#include "package/statement.h"
#include "site/handouts.h"

namespace judge {
namespace {

constexpr std::size_t kColumns = 84;        // of a row, in booklet.css
constexpr std::size_t kColumnsBeside = 40;  // where two blocks stand side by side
constexpr std::size_t kRowsBeside = 40;     // so that they fit one page
constexpr std::size_t kRowsOfStart = 12;    // that are printed of what is too large

std::size_t rows_of(std::string_view line) {
  return std::max<std::size_t>(1, (display_width(printable(line)) + kColumns - 1) / kColumns);
}

std::size_t printed_rows(std::string_view text) {
  std::size_t rows = 0;
  for (const std::string_view line : split_lines(text)) rows += rows_of(line);
  return rows;
}

// What shown_samples() cuts is far more than that, even with its line ends made shorter.
bool is_too_large(const ShownSample& sample, std::string_view text) {
  return printed_rows(text) > limits::kPrintedSampleRows ||
         (sample.is_cut && text.size() > limits::kShownBytes / 4);
}

std::string start_of(std::string_view text) {
  std::string start;
  for (const std::string_view line : split_lines(text)) {
    const std::size_t rows = printed_rows(start);
    if (rows >= kRowsOfStart) break;
    const std::size_t room = (kRowsOfStart - rows) * kColumns;
    start += (line.size() <= room ? std::string(line) : excerpt(line, room)) + '\n';
  }
  return start;
}

bool fits_beside(std::string_view text) {
  const std::vector<std::string_view> lines = split_lines(text);
  return lines.size() <= kRowsBeside && std::ranges::all_of(lines, [](std::string_view line) {
           return display_width(printable(line)) <= kColumnsBeside && !mentions(line, "\t");
         });
}

std::string short_name(const std::string& name) {
  return name.starts_with("sample") ? name.substr(name.find('/') + 1) : name;
}

json::object block(std::string_view side, const std::string& caption, std::string_view text) {
  return {{"side", side}, {"caption", json_text(caption)}, {"text", json_text(text)}};
}

bool is_shortened(std::string_view transcript) {
  const auto is_noted = [&](TranscriptNote note) {
    const std::string line = note_line(note);
    return mentions(transcript, '\n' + line.substr(0, line.find('0')));
  };
  return is_noted(TranscriptNote::kLinesLeftOut) || is_noted(TranscriptNote::kBytesLeftOut);
}

// A block for each run of lines in one direction.
json::array turns_of(const Chapter& chapter, std::string_view transcript) {
  const std::vector<std::string_view> lines = split_lines(transcript);
  json::array turns;
  for (auto line = lines.begin(); line != lines.end();) {
    const std::string_view sign = line->substr(0, 1);
    if (sign != "<" && sign != ">") {
      const std::string remark(trim(*line++));
      if (!remark.empty())
        turns.push_back(block("remark", remark == "---" ? chapter.words("next_pass") : remark, ""));
      continue;
    }
    std::string text;
    for (; line != lines.end() && line->starts_with(sign); ++line)
      text.append(line->substr(1)) += '\n';
    const std::string side = sign == "<" ? "reads" : "writes";
    turns.push_back(block(side, chapter.words("program_" + side), text));
  }
  return turns;
}

}  // namespace

std::vector<ShownSample> samples_to_print(Chapter& chapter) {
  const Judging& judging = chapter.offered.task.value().judging();
  std::vector<ShownSample> samples = shown_samples(chapter.problem(), judging);
  const NamedContents files = handouts_of(chapter.offered)["samples"];
  const auto is_unshown = [&](const NamedContent& file) {
    const std::string name = file.name.substr(0, file.name.rfind('.'));
    return std::ranges::count(samples, name, &ShownSample::name) == 0;
  };
  if (samples.size() == limits::kShownSamples && std::ranges::any_of(files, is_unshown)) {
    chapter.lacks("gap_samples", std::to_string(samples.size()),
                  fmt::format("only its first {} samples are printed; hand out the others as files",
                              samples.size()));
  }
  for (const ShownSample& sample : samples) {
    const bool has_answer =
        std::ranges::count(files, sample.name + ".ans", &NamedContent::name) > 0;
    if (!chapter.problem().is_package() && judging.facts().needs_answers && !has_answer &&
        sample.transcript.empty()) {
      chapter.lacks(
          "gap_answer", short_name(sample.name),
          fmt::format("{} has no answer to print; `judge regen` writes it", excerpt(sample.name)));
    }
  }
  return samples;
}

json::object sample_fields(Chapter& chapter, const ShownSample& sample) {
  const bool is_pattern = chapter.problem().rules.comparison.mode == CompareMode::kPattern;
  const std::string name = short_name(sample.name);
  json::array blocks;
  const auto add = [&](const std::string& caption, const std::string& whole) {
    const bool is_cut = is_too_large(sample, whole);
    const std::string text = is_cut ? start_of(whole) : whole;
    if (caption.empty()) {
      blocks = turns_of(chapter, text);
    } else {
      blocks.push_back(
          block("", chapter.words(caption), text.empty() ? chapter.words("empty") : text));
    }
    if (!is_cut) return;
    blocks.push_back(block("gap", chapter.words("rest_is_cut"), ""));
    chapter.lacks("gap_cut", name,
                  fmt::format("{} is over the limit of {} printed lines, so only its start is "
                              "printed; hand it out as a file",
                              excerpt(sample.name), limits::kPrintedSampleRows));
  };
  if (!sample.transcript.empty()) {
    add("", with_notes_in(chapter.locale, sample.transcript));
    if (is_shortened(sample.transcript)) {
      chapter.lacks(
          "gap_shortened", name,
          fmt::format("the transcript of {} has parts left out; make it a shorter conversation",
                      excerpt(sample.name)));
    }
  } else {
    add("input", sample.input);
    if (!sample.output.empty()) add(is_pattern ? "sample_pattern" : "sample_output", sample.output);
  }
  const bool is_pair = sample.transcript.empty() && blocks.size() == 2 &&
                       fits_beside(sample.input) && fits_beside(sample.output);
  return {{"name", json_text(name)}, {"is_pair", is_pair}, {"blocks", std::move(blocks)}};
}

}  // namespace judge

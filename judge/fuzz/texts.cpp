#include "author/bounds_log.h"
#include "author/shrink.h"
#include "base/clock.h"
#include "base/encoding.h"
#include "classroom/fingerprints.h"
#include "compare/comparer.h"
#include "compare/naive_model.h"
#include "compare/protocols.h"
#include "compare/scan.h"
#include "course/local_time.h"
#include "diagnosis/hints.h"
#include "diagnosis/output_mistakes.h"
#include "diagnosis/sanitizer_text.h"
#include "diagnosis/slips.h"
#include "diagnosis/source_mistakes.h"
#include "diagnosis/warnings.h"
#include "fuzz/targets.h"
#include "http/address.h"
#include "model/transcript.h"
#include "report/markdown.h"
#include "task/serial.h"
#include "task/stored.h"
#include "toolchain/crash_text.h"
#include "toolchain/java_names.h"
#include "toolchain/precompiled_header.h"
#include "toolchain/source_files.h"

namespace judge::fuzz {
namespace {

constexpr std::string_view kBetween = "\n===\n";

}  // namespace

// An output, and its answer.
void comparer(const std::string& bytes) {
  const auto [output, answer] = cut(bytes, kBetween);
  const Blob got = Blob::of(output);
  const Blob expected = Blob::of(answer);
  const Comparison rules{.mode = static_cast<CompareMode>(bytes.size() % 3),
                         .ignore_case = bytes.size() % 2 == 0};
  for (const BlockRoutines& routines : block_routines()) {
    const bool matches = !find_mismatch(got, expected, rules, 61 + bytes.size() % 200, routines);
    require(matches == naive_match(output, answer, rules), "the comparer and its model disagree");
  }
  compare_output(got, expected, rules);
  compare_output(got, expected, {CompareMode::kTokens, 1e-6, 1e-6});
  output_mistake({output, answer, rules, source_from_text(built_in_languages().get("c"), bytes)});
}

void units(const std::string& bytes) {
  may_refuse([&] { format_duration(parse_time_limit(bytes)); });
  may_refuse([&] { format_size(parse_memory_limit(bytes)); });
  may_refuse([&] { format_size(parse_output_limit(bytes)); });
  may_refuse([&] { format_span(std::chrono::round<Span>(parse_duration(bytes))); });
  may_refuse([&] { http::parse_address(bytes); });
  may_refuse([&] { is_past(parse_due(bytes), parse_opening(bytes)); });
  may_refuse([&] { parse_time_zone(bytes); });
  may_refuse([&] {
    const Instant instant = parse_instant(bytes);
    require(parse_instant(format_utc(instant)) == instant, "a time does not read back");
  });
}

// What a program or its compiler printed on standard error, and its source.
void traces(const std::string& bytes) {
  const auto [errors, text] = cut(bytes, kBetween);
  RunResult run{.errors = errors};
  for (const Language& language : built_in_languages().all()) {
    const Source source = source_from_text(language, valid_utf8(text));
    trace_hint(run, source, {});
    output_slip(Blob::of(errors), Blob::of("1"), source, {});
    for (const auto& [file, views] : view_own_files({}, source)) {
      for (const Repair& repair : possible_repairs({errors}, source, file, views)) {
        for (const CodeEdit& edit : repair.edits)
          require(edit.from <= edit.to && edit.to <= views.raw.size(), "a repair is out of place");
      }
    }
    failure_meaning(failure_line(errors, language), language);
    const TestResult failed{.outcome = {Verdict::kRE}, .details = {{.errors = {errors}}}};
    for (const Build& build : {Build{.log = errors}, Build{.program = Program()}}) {
      Report report{.verdict = Verdict::kRE, .groups = {{.tests = {failed}}}};
      add_source_mistakes({}, source, build, report);
    }
    if (language.id != "cpp") continue;
    sanitizer_hint(errors, source);
    warning_hints(errors, source);
    run.exit_code = bytes.size() % 2 == 0 ? 7 : 1;
    for (const Protocol protocol : {Protocol::kTestlib, Protocol::kCoci})
      read_reply({{.protocol = protocol}, {.language = &language}, {}}, "checker", run, 10);
    run.exit_code = 0;
    run.output = Blob::of(text);
    read_reply({{.protocol = Protocol::kCms}, {.language = &language}, {}}, "checker", run, 10);
    read_grade({}, run, {{Verdict::kMLE}}, 10);
  }
}

// A source, a statement, a stored result, a transcript or a test, in any encoding.
void texts(const std::string& bytes) {
  const std::string text = clean_text(Blob::of(bytes));
  require(valid_utf8(printable(bytes)) == printable(bytes), "printable text is not UTF-8");
  display_width(excerpt(bytes));
  parse_bounds_log(bytes).add(parse_bounds_log(text));
  with_notes_in(Locale::kChinese, shortened_transcript(text, 2, 1));
  may_refuse([&] { restore_report(bytes); });
  may_refuse([&] { read_task(bytes, built_in_languages(), [](auto&) { return Blob(); }); });
  const std::string html = markdown_to_html(text, [](const std::string&) { return ""; });
  require(!mentions(html, "<script"), "a statement's script got through");
  find_code_blocks(text);
  scan_java_names(text);
  included_names(text);
  const auto& languages = built_in_languages().all();
  const Language& language = languages[bytes.size() % languages.size()];
  const FileTexts files = {{"a" + language.extensions.front(), text}};
  lines_with(fingerprint_files(files, built_in_languages()).hashes, files, built_in_languages());
  const Source source = source_from_text(language, text);
  headers_to_precompile(source);
  shrink_input(text.substr(0, 40),
               [](const std::string& smaller) { return smaller.size() % 3 == 1; });
}

}  // namespace judge::fuzz

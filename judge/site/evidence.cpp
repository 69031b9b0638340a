#include "site/evidence.h"

namespace judge {
namespace {

json::value passage_object(const std::optional<Passage>& passage) {
  if (!passage) return nullptr;
  json::array lines;
  json::value marked_column = nullptr;
  for (const PassageLine& line : passage->lines) {
    if (passage->first_line + lines.size() == passage->marked_line)
      marked_column = character_count(printable(line.text.substr(0, passage->marked_byte)));
    lines.push_back(json::object{{"text", json_text(printable(line.text))},
                                 {"bytes_before", line.bytes_before},
                                 {"bytes_after", line.bytes_after}});
  }
  return json::object{
      {"first_line", passage->first_line},
      {"lines", std::move(lines)},
      {"line_count", passage->line_count},
      {"bytes", passage->bytes},
      {"lacks_last_break", passage->lacks_last_break},
      {"marked_line", passage->marked_line == 0 ? nullptr : json::value(passage->marked_line)},
      {"marked_column", std::move(marked_column)}};
}

json::object earlier_row(const DiffRow& row) {
  return {{"line", row.line},
          {"expected", row.expected ? json_text(*row.expected) : nullptr},
          {"output", row.output ? json_text(*row.output) : nullptr},
          {"differs", row.differs}};
}

}  // namespace

void add_evidence(const FailureDetails& details, json::object& test) {
  // In the order of Basis.
  constexpr const char* kBases[] = {"earlier",    "answer", "checker", "pattern",
                                    "interactor", "pass",   "function"};
  test["input"] = json_text(details.input.text);
  test["input_cut"] = details.input.is_cut;
  test["expected"] = details.expected_line ? json_text(*details.expected_line) : nullptr;
  test["output"] = details.output_line ? json_text(*details.output_line) : nullptr;
  test["errors"] = json_text(details.errors.text);
  test["errors_cut"] = details.errors.is_cut;
  json::object evidence = {{"basis", kBases[static_cast<int>(details.basis)]},
                           {"expected", passage_object(details.answer_passage)},
                           {"output", passage_object(details.output_passage)},
                           {"output_file", text_or_null(details.output_file)}};
  if (details.basis == Basis::kUnknown) evidence["rows"] = array_of(details.rows, earlier_row);
  test["evidence"] = std::move(evidence);
}

}  // namespace judge

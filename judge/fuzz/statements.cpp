#include "base/encoding.h"
#include "fuzz/targets.h"
#include "model/constants.h"
#include "package/statement.h"
#include "package/statement_markup.h"
#include "report/markdown.h"

namespace judge::fuzz {
namespace {

void show_statement(const std::string& markdown, Omissions& omissions) {
  check_formulas(markdown, omissions);
  const std::string html =
      markdown_to_html(with_samples(markdown, {{"1", "in", "out"}}, true),
                       [](const std::string&) { return "data:image/png;base64,"; });
  require(!mentions(html, "<script"), "a statement's script got through");
}

}  // namespace

void latex(const std::string& bytes) {
  const std::string text = clean_text(Blob::of(bytes));
  const LatexSetting setting{.title = "A & B",
                             .constants = {{"n", "10^5"}},
                             .samples = 1,
                             .read_file = [&](const std::string& name) {
                               return name == "self" ? std::optional(text.substr(0, 200))
                                                     : std::nullopt;
                             }};
  Omissions omissions;
  may_refuse([&] { show_statement(latex_to_markdown(text, setting, omissions), omissions); });
}

void html(const std::string& bytes) {
  const std::string text = clean_text(Blob::of(bytes));
  Omissions omissions;
  may_refuse([&] { show_statement(html_to_markdown(text, omissions), omissions); });
  may_refuse([&] { show_statement(without_html(text, omissions), omissions); });
  const std::string filled =
      SourceRules{.constants = {{"n", tex_form(text.substr(0, 20))}}}.with_constants(text);
  for (const Scores scores : {Scores::kCount, Scores::kDoNotCount})
    require(choose_sections(filled, scores, omissions).size() <= filled.size(), "a statement grew");
}

}  // namespace judge::fuzz

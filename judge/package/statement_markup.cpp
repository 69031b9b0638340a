#include "package/statement_markup.h"

#include <cmark-gfm.h>
#include <fmt/format.h>

#include <memory>
#include <set>

#include "model/statement_parts.h"
#include "package/latex_text.h"

namespace judge {
namespace {

void visit_markdown(std::string_view markdown,
                    const std::function<void(cmark_node*, cmark_node_type)>& visit) {
  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(
      cmark_parse_document(markdown.data(), markdown.size(), CMARK_OPT_DEFAULT), cmark_node_free);
  const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(document.get()),
                                                                     cmark_iter_free);
  for (cmark_event_type event = CMARK_EVENT_NONE; event != CMARK_EVENT_DONE;) {
    event = cmark_iter_next(walk.get());
    cmark_node* node = cmark_iter_get_node(walk.get());
    if (event == CMARK_EVENT_ENTER) visit(node, cmark_node_get_type(node));
  }
}

// Anything else between angle brackets may be text, such as <name>.
bool is_converted(std::string_view html, bool is_block) {
  html.remove_prefix(html.starts_with("</") ? 2 : 1);
  const std::string name = to_lower(html.substr(0, html.find_first_of(" \t\n/>")));
  return contains(split("img span font center", ' '), name) ||
         (is_block &&
          contains(split("blockquote details div figure h1 h2 h3 h4 h5 h6 hr iframe li ol p "
                         "pre script style summary table ul",
                         ' '),
                   name));
}

void check_formula(std::string_view tex, Omissions& omissions) {
  if (mentions_any(tex, {"\\def", "\\gdef", "newcommand"})) return;
  for (LatexText text(tex); text.take_until("\\"), !text.empty();) {
    const std::string name = text.take_name();
    if (is_ascii_letter(name[0]) && !is_maths_command(name)) {
      omissions.add('\\' + name, fmt::format("\\{} is not known, so its formula is shown as TeX; "
                                             "define it, or write the formula without it",
                                             excerpt(name)));
    }
  }
}

}  // namespace

void Omissions::add(std::string_view written, const std::string& message) {
  constexpr std::size_t kMost = 20;
  if (all_.size() < kMost && std::ranges::count(all_, message, &Omission::message) == 0)
    all_.push_back({std::string(written), message});
}

std::string without_html(std::string_view markdown, Omissions& omissions) {
  std::string result;
  std::string_view rest = markdown;
  std::size_t lost = 0;
  std::ptrdiff_t lines_taken = 0;
  visit_markdown(markdown, [&](cmark_node* node, cmark_node_type type) {
    if (type != CMARK_NODE_HTML_BLOCK && type != CMARK_NODE_HTML_INLINE) return;
    std::string_view html = trim(cmark_node_get_literal(node));
    const bool is_block = type == CMARK_NODE_HTML_BLOCK;
    if (!is_converted(html, is_block) || cmark_node_get_start_line(node) <= lines_taken) return;
    // One that is indented in a list is not found as it was written, and each search reads all.
    constexpr std::size_t kMostLost = 100;
    const std::size_t at = lost < kMostLost ? rest.find(html) : std::string_view::npos;
    if (at == std::string_view::npos) return static_cast<void>(++lost);
    if (mentions(html, "<table") && !mentions(html, "</table>")) {  // it has empty lines
      constexpr std::string_view kEnd = "</table>";
      const std::size_t end = rest.find(kEnd, at);
      lost += end == std::string_view::npos ? 1 : 0;
      if (end != std::string_view::npos) html = rest.substr(at, end + kEnd.size() - at);
    }
    result.append(rest.substr(0, at)).append(trim(html_to_markdown(html, omissions)));
    lines_taken += std::ranges::count(rest.substr(0, at + html.size()), '\n');
    rest.remove_prefix(at + html.size());
  });
  result += rest;
  visit_markdown(result, [&](cmark_node* node, cmark_node_type type) {
    if (type != CMARK_NODE_HTML_BLOCK && type != CMARK_NODE_HTML_INLINE) return;
    const std::string_view html = cmark_node_get_literal(node);
    const std::size_t at = html.find("</");
    if (at == std::string_view::npos || html.starts_with("<!--")) return;
    const std::string_view name = html.substr(at + 2, html.find('>', at) - at - 2);
    if (!contains(kInlineTags, name)) {
      omissions.add(fmt::format("<{}", name),
                    fmt::format("<{}> is shown as text here; use Markdown", excerpt(name)));
    }
  });
  return result;
}

Strings pictures_in(std::string_view markdown) {
  Strings addresses;
  visit_markdown(markdown, [&](cmark_node* node, cmark_node_type type) {
    if (type == CMARK_NODE_IMAGE) addresses.emplace_back(cmark_node_get_url(node));
  });
  return addresses;
}

Strings code_blocks_in(std::string_view markdown) {
  Strings blocks;
  visit_markdown(markdown, [&](cmark_node* node, cmark_node_type type) {
    if (type == CMARK_NODE_CODE_BLOCK) blocks.emplace_back(cmark_node_get_literal(node));
  });
  return blocks;
}

void check_formulas(std::string_view markdown, Omissions& omissions) {
  std::set<std::string, std::less<>> in_code;
  const auto each_formula = [](std::string_view text, const auto& visit) {
    while (!text.empty()) {
      const std::optional<Formula> formula = formula_at(text);
      if (formula) visit(formula->tex);
      const std::size_t plain = text.starts_with('\\') && text.size() > 1 ? 2 : 1;
      text.remove_prefix(formula ? formula->written.size() : plain);
    }
  };
  visit_markdown(markdown, [&](cmark_node* node, cmark_node_type type) {
    if (type == CMARK_NODE_CODE || type == CMARK_NODE_CODE_BLOCK)
      each_formula(cmark_node_get_literal(node),
                   [&](std::string_view tex) { in_code.emplace(tex); });
  });
  each_formula(markdown, [&](std::string_view tex) {
    if (!in_code.contains(tex)) check_formula(tex, omissions);
  });
}

bool is_maths_command(std::string_view name) {
  static const std::set<std::string_view> names = [] {
    std::set<std::string_view> all;
    for (const std::string_view line : split_lines(
#include "maths_commands.txt.inc"
             )) {
      for (const std::string_view word : split(line, ' ')) all.insert(word);
    }
    return all;
  }();
  return names.contains(name);
}

std::string fenced_code(std::string_view text) {
  std::size_t longest = 2;
  std::size_t run = 0;
  for (const char c : text) longest = std::max(longest, run = c == '`' ? run + 1 : 0);
  return fmt::format("{0}\n{1}{2}{0}", std::string(longest + 1, '`'), text,
                     text.empty() || text.ends_with('\n') ? "" : "\n");
}

}  // namespace judge

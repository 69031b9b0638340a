#include <fmt/format.h>

#include "base/error.h"
#include "base/limits.h"
#include "model/statement_parts.h"
#include "package/html_tree.h"
#include "package/latex_text.h"

namespace judge {
namespace {

bool is_among(std::string_view name, std::string_view names) {
  return contains(split(names, ' '), name);
}

bool is_alphanumeric(char c) {
  return is_ascii_letter(c) || is_digit(c);
}

// Where two pieces meet, only the wider of their gaps is kept.
void append_markdown(std::string& out, std::string_view piece) {
  const std::size_t end = out.find_last_not_of(" \n") + 1;
  const std::size_t start = std::min(piece.find_first_not_of(" \n"), piece.size());
  const std::string before = out.substr(end);
  const std::string_view after = piece.substr(0, start);
  piece.remove_prefix(start);
  out.resize(end);
  if (before == "\n\n" || after == "\n\n" || (before == "  \n" && after == "  \n")) {
    out += "\n\n";
  } else if (before == "  \n" || after == "  \n") {
    out += "  \n";
  } else if (!before.empty() || !after.empty()) {
    out += before == "\n" || after == "\n" ? '\n' : ' ';
  } else if (out.ends_with('`') && !out.ends_with("``") && !out.ends_with("\\`") &&
             piece.starts_with('`') && !piece.starts_with("``")) {
    out.pop_back();  // two pieces of code become one
    piece.remove_prefix(1);
  }
  out += piece;
  if (out.size() > 2 * limits::kStatementBytes)
    throw InputError("its text is over the limit of " + format_size(limits::kStatementBytes));
}

void append_block(std::string& out, std::string_view block) {
  append_markdown(out, "\n\n");
  if (!trim(block).empty()) append_markdown(out, std::string(trim(block)) + "\n\n");
}

std::string on_one_line(std::string_view markdown, std::string_view line_break) {
  return replace_all(
      replace_all(replace_all(trim(markdown), "\n\n", line_break), "  \n", line_break), "\n", " ");
}

std::string text_of(const HtmlNode& node) {
  std::string text = node.name == "br" ? "\n" : node.text;
  for (const HtmlNode& child : node.children) text += text_of(child);
  if (is_among(node.name, "div p") && !text.ends_with('\n')) text += '\n';
  return text;
}

// A formula that was pasted from a page has its source in it.
const HtmlNode* tex_annotation(const HtmlNode& node) {
  if (node.name == "annotation" && node.attribute("encoding") == "application/x-tex") return &node;
  for (const HtmlNode& child : node.children) {
    if (const HtmlNode* found = tex_annotation(child)) return found;
  }
  return nullptr;
}

std::string code_span(std::string_view code) {
  if (code.empty()) return "";
  const std::string line = replace_all(replace_all(code, "\n", " "), "\u00A0", " ");
  if (!mentions(line, "`")) return '`' + line + '`';
  const std::string block = fenced_code(line);
  return fmt::format("{0} {1} {0}", block.substr(0, block.find('\n')), line);
}

// The position of the character that would make this line a list, a heading or a rule.
std::size_t block_marker(std::string_view line) {
  if (line.starts_with('>')) return 0;
  const std::size_t digits = std::min(line.find_first_not_of("0123456789"), line.size());
  if (digits == line.size() || !mentions(digits > 0 ? ".)" : "-+#=", line.substr(digits, 1)))
    return std::string_view::npos;
  const std::string_view next = line.substr(digits + 1, 1);
  return next.empty() || is_space(next[0]) || next[0] == line[0] ? digits : std::string_view::npos;
}

bool needs_escape(std::string_view text, char before) {
  const char next = text.size() > 1 ? text[1] : ' ';
  switch (text[0]) {
    case '_':
      return !is_alphanumeric(before) || !is_alphanumeric(next);
    case '<':
      return is_ascii_letter(next) || mentions("/!?", {&next, 1});
    case '&':
      return is_ascii_letter(next) || next == '#';
    case ']':
      return next == '(' || next == ':';  // \[ would begin a formula
    default:
      return mentions("\\`*$~", text.substr(0, 1));
  }
}

std::string link_address(std::string_view address) {
  std::string result;
  for (const char c : trim(address)) {
    if (c == '\n' || c == '\t') continue;
    result += mentions(" ()<>\\", {&c, 1}) ? fmt::format("%{:02X}", c) : std::string(1, c);
  }
  return result;
}

// Markdown's * counts only beside a letter or a space. These are Latin, Cyrillic and Chinese.
bool starts_with_letter(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  return is_alphanumeric(text[0]) || text[0] == '$' || (lead >= 0xC3 && lead <= 0xD3) ||
         (lead >= 0xE4 && lead <= 0xE9);
}

bool ends_with_letter(std::string_view text) {
  std::size_t last = text.size() - 1;
  while (last > 0 && (text[last] & 0xC0) == 0x80) --last;
  return !text.ends_with("\\$") && starts_with_letter(text.substr(last));
}

class MarkdownWriter {
 public:
  MarkdownWriter(Omissions& omissions, HtmlOrigin origin)
      : omissions_(omissions), is_from_latex_(origin == HtmlOrigin::kLatex) {}

  std::string inside(const HtmlNode& node) {
    std::string out;
    write_children(node, out);
    return out;
  }

 private:
  void write_children(const HtmlNode& node, std::string& out) {
    for (std::size_t i = 0; i < node.children.size(); ++i) {
      const HtmlNode* next = i + 1 < node.children.size() ? &node.children[i + 1] : nullptr;
      // As far as it is known, what follows is neither a space nor a digit.
      write(node.children[i],
            next == nullptr      ? ' '
            : next->text.empty() ? '<'
                                 : next->text[0],
            out);
    }
  }

  void write(const HtmlNode& node, char next, std::string& out) {
    const std::string name = role_of(node);
    if (name.empty()) return write_text(node.text, out);
    if (is_among(name, "head script style template title")) return;
    if (name == "br") return append_markdown(out, "  \n");
    if (name == "img") return append_markdown(out, picture(node));
    if (name == "tex") return write_formula(node, next, out);
    if (name == "math" || node.has_class("katex")) {
      if (const HtmlNode* tex = tex_annotation(node)) return write_formula(*tex, next, out);
    }
    if (node.has_class("katex")) {
      omissions_.add("katex",
                     "a formula was pasted from a page without its TeX, so it is shown garbled; "
                     "write it between dollars");
    }
    if (name == "code") return write_code(node, out);
    if (is_among(name, "b i s u sub sup q a")) return write_phrase(node, name, next, out);
    if (is_among(name, "svg math canvas video audio iframe object embed")) {
      omissions_.add('<' + name,
                     fmt::format("<{}> cannot be shown; use a picture, or for maths TeX "
                                 "between dollars",
                                 name));
      return append_markdown(out, '[' + name + ']');
    }
    if (const std::optional<std::string> markdown = block(node, name))
      return append_block(out, *markdown);
    write_children(node, out);
  }

  // The plainest element that does the same. The classes are Polygon's.
  std::string role_of(const HtmlNode& node) const {
    static const std::map<std::string, std::string> same = {
        {"strong", "b"}, {"em", "i"},      {"var", "i"}, {"cite", "i"},   {"tt", "code"},
        {"kbd", "code"}, {"samp", "code"}, {"del", "s"}, {"strike", "s"}, {"ins", "u"}};
    constexpr std::pair<const char*, const char*> kClasses[] = {{"section-title", "h2"},
                                                                {"tex-font-style-bf", "b"},
                                                                {"tex-font-style-it", "i"},
                                                                {"tex-font-style-tt", "code"},
                                                                {"tex-font-style-underline", "u"},
                                                                {"tex-font-style-striked", "s"},
                                                                {"time-limit", "head"},
                                                                {"memory-limit", "head"},
                                                                {"input-file", "head"},
                                                                {"output-file", "head"}};
    for (const auto& [name, role] : kClasses) {
      if (node.has_class(name)) return role;
    }
    if (node.attributes.contains("hidden") ||
        mentions(replace_all(node.attribute("style"), " ", ""), "display:none"))
      return "head";
    if (node.has_class("title") && is_in_header_) return "h1";
    if ((is_from_latex_ && node.has_class("math")) ||
        (node.name == "script" && node.attribute("type").starts_with("math/tex")))
      return "tex";
    return same.contains(node.name) ? same.at(node.name) : node.name;
  }

  std::optional<std::string> block(const HtmlNode& node, const std::string& name) {
    if (name.size() == 2 && name[0] == 'h' && name[1] >= '1' && name[1] <= '6') {
      const std::string words = on_one_line(inside(node), " ");
      return words.empty() ? "" : std::string(name[1] - '0', '#') + ' ' + words;
    }
    if (name == "hr") return "---";
    if (name == "pre") return preformatted(node);
    if (name == "ul" || name == "ol") return list(node);
    if (name == "table") return table(node);
    if (name == "blockquote") return "> " + replace_all(trim(inside(node)), "\n", "\n> ");
    if (!is_among(name,
                  "p div center li dl dt dd section article header footer figure figcaption "
                  "details summary caption"))
      return std::nullopt;
    const bool was_in_header = std::exchange(is_in_header_, node.has_class("header"));
    std::string markdown = inside(node);
    is_in_header_ = was_in_header;
    return markdown;
  }

  void write_text(std::string_view raw, std::string& out) const {
    // Codeforces triples its dollars.
    const std::string whole = is_from_latex_ ? std::string(raw) : replace_all(raw, "$$$", "$");
    std::string markdown;
    std::size_t marker =
        out.empty() || out.back() == '\n' ? block_marker(trim(whole)) : std::string::npos;
    if (marker != std::string::npos) marker += trim(whole).data() - whole.data();
    for (std::size_t at = 0; at < whole.size();) {
      const std::string_view rest = std::string_view(whole).substr(at);
      if (is_space(rest[0])) {
        const std::string_view gap = rest.substr(0, rest.find_first_not_of(" \t\n\v\f\r"));
        markdown += is_from_latex_ && mentions(gap, "\n") ? '\n' : ' ';
        at += gap.size();
        const std::size_t found = block_marker(rest.substr(gap.size()));
        if (markdown.back() == '\n' && found != std::string::npos) marker = at + found;
      } else if (const auto formula = is_from_latex_ ? std::nullopt : formula_at(rest)) {
        markdown += replace_all(replace_all(formula->written, "\n", " "), "\u00A0", " ");
        at += formula->written.size();
      } else {
        if (at == marker || needs_escape(rest, at > 0 ? whole[at - 1] : ' ')) markdown += '\\';
        markdown += whole[at++];
      }
    }
    append_markdown(out, markdown);
  }

  static void write_formula(const HtmlNode& node, char next, std::string& out) {
    std::string tex = replace_all(trim(text_of(node)), "\n", " ");
    if (tex.empty()) return;
    if (tex.ends_with('\\') && !tex.ends_with("\\\\")) tex += " {}";
    if (node.has_class("display") || mentions(node.attribute("type"), "display"))
      return append_block(out, "$$" + tex + "$$");
    const bool is_plain = !is_digit(next) && !mentions(tex, "$");
    append_markdown(out, is_plain ? '$' + tex + '$' : "\\(" + tex + "\\)");
  }

  // Formulas and line breaks in it stay what they are.
  void write_code(const HtmlNode& node, std::string& out) {
    for (const HtmlNode& child : node.children) {
      if (child.name.empty()) {
        append_markdown(out, trim(child.text).empty() && node.children.size() > 1
                                 ? " "
                                 : code_span(child.text));
      } else if (is_among(role_of(child), "tex br img")) {
        write(child, '`', out);
      } else {
        write_code(child, out);
      }
    }
  }

  void write_phrase(const HtmlNode& node, const std::string& name, char next, std::string& out) {
    const std::string inner = inside(node);
    const std::string words(trim(inner));
    const std::string address = node.attribute("href");
    if (words.empty() || mentions(words, "\n\n") || (name == "a" && address.empty()))
      return append_markdown(out, inner);
    const std::size_t start = inner.find(words);
    append_markdown(out, inner.substr(0, start));
    const std::string after = inner.substr(start + words.size());
    const bool opens =
        out.empty() || is_space(out.back()) || (out.back() != '*' && starts_with_letter(words));
    const bool closes =
        !after.empty() || is_space(next) || (next != '<' && ends_with_letter(words));
    if (name == "a") {
      append_markdown(out, fmt::format("[{}]({})", words, link_address(address)));
    } else if (name == "q") {
      append_markdown(out, "“" + words + "”");
    } else if ((name == "b" || name == "i") && opens && closes && !mentions(words, "*")) {
      append_markdown(out, fmt::format("{0}{1}{0}", name == "b" ? "**" : "*", words));
    } else {
      append_markdown(out, fmt::format("<{0}>{1}</{0}>", name, words));
    }
    append_markdown(out, after);
  }

  static std::string picture(const HtmlNode& node) {
    std::string alt = node.attribute("alt");
    std::erase_if(alt, [](char c) { return mentions("[]\\`$<\n", {&c, 1}); });
    const std::string width = node.attribute("width");
    return fmt::format("![{}]({}{})", alt, link_address(node.attribute("src")),
                       is_share_of_width(width) ? " \"" + width + '"' : "");
  }

  std::string preformatted(const HtmlNode& node) const {
    const std::string code = replace_all(text_of(node), "\u00A0", " ");
    if (!is_in_cell_) return fenced_code(code);
    Strings lines;
    for (const std::string_view line : split_lines(code)) lines.push_back(code_span(line));
    return join(lines, "<br>");
  }

  std::string list(const HtmlNode& node) {
    Strings items;
    for (const HtmlNode& child : node.children) {
      std::string item;
      write(child, ' ', item);
      if (trim(item).empty()) continue;
      if (child.name == "li" || items.empty()) items.emplace_back();
      append_block(items.back(), item);
    }
    const bool is_loose = std::ranges::any_of(
        items, [](const std::string& item) { return mentions(trim(item), "\n\n"); });
    int number =
        static_cast<int>(std::clamp(parse_number(node.attribute("start")).value_or(1), 0.0, 1e6));
    std::string markdown;
    for (const std::string& item : items) {
      const std::string marker = node.name == "ol" ? fmt::format("{}. ", number++) : "- ";
      const std::string indent = '\n' + std::string(marker.size(), ' ');
      const std::string empty_line = indent + '\n';
      markdown += marker;
      markdown += replace_all(replace_all(trim(item), "\n", indent), empty_line, "\n\n");
      markdown += is_loose ? "\n\n" : "\n";
    }
    return markdown;
  }

  // Markdown has no cells that span, so empty ones stand for the rest of those.
  Strings row_of(const HtmlNode& row, std::vector<int>& rows_covered) {
    const auto span = [](const HtmlNode& cell, const char* key) {
      return static_cast<int>(std::clamp<double>(parse_number(cell.attribute(key)).value_or(1), 1,
                                                 limits::kTableColumns));
    };
    Strings cells;
    for (const HtmlNode& cell : row.children) {
      if (cell.name != "td" && cell.name != "th") continue;
      while (cells.size() < rows_covered.size() && rows_covered[cells.size()] > 0)
        cells.emplace_back();
      const std::size_t first = cells.size();
      cells.push_back(cell_of(cell));
      cells.resize(first + span(cell, "colspan"));
      rows_covered.resize(std::max(rows_covered.size(), cells.size()));
      for (std::size_t i = first; i < cells.size(); ++i) rows_covered[i] = span(cell, "rowspan");
      if (cells.size() > limits::kTableColumns)
        throw InputError(
            fmt::format("a table has more than {} columns; split it", limits::kTableColumns));
    }
    for (int& rows : rows_covered) rows = std::max(rows - 1, 0);
    return cells;
  }

  std::string cell_of(const HtmlNode& cell) {
    const bool was_in_cell = std::exchange(is_in_cell_, true);
    const std::string line = on_one_line(inside(cell), "<br>");
    is_in_cell_ = was_in_cell;
    std::string markdown;
    for (std::string_view rest = line; !rest.empty();) {
      const std::optional<Formula> formula = formula_at(rest);
      const std::string_view piece =
          formula ? formula->written : rest.substr(0, rest[0] == '\\' ? 2 : 1);
      markdown += piece == "|" ? "\\|" : piece;
      rest.remove_prefix(piece.size());
    }
    return markdown;
  }

  std::string table(const HtmlNode& node) {
    std::string markdown;
    std::vector<Strings> rows;
    std::vector<int> rows_covered;
    for (const HtmlNode& part : node.children) {
      if (part.name == "caption") markdown += std::string(trim(inside(part))) + "\n\n";
      for (const HtmlNode& row : part.children) {
        if (row.name != "tr") continue;
        Strings cells = row_of(row, rows_covered);
        if (!join(cells, "").empty()) rows.push_back(std::move(cells));
      }
    }
    if (!rows.empty() && !is_in_cell_) {
      rows[0].resize(rows_covered.size());
      rows.insert(rows.begin() + 1, Strings(rows_covered.size(), "---"));
    }
    for (const Strings& cells : rows)
      markdown += is_in_cell_ ? join(cells, " ") + "  \n" : "| " + join(cells, " | ") + " |\n";
    return markdown;
  }

  Omissions& omissions_;
  bool is_from_latex_;
  bool is_in_header_ = false;
  bool is_in_cell_ = false;
};

}  // namespace

std::string html_to_markdown(std::string_view html, Omissions& omissions, HtmlOrigin origin) {
  return std::string(trim(MarkdownWriter(omissions, origin).inside(parse_html(html)))) + '\n';
}

}  // namespace judge

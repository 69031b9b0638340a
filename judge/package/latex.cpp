#include <fmt/format.h>

#include "base/error.h"
#include "base/limits.h"
#include "package/latex_text.h"
#include "package/latex_words.h"

namespace judge {
namespace {

std::string as_html(std::string_view text) {
  return replace_all(replace_all(replace_all(text, "&", "&amp;"), "<", "&lt;"), "\"", "&quot;");
}

std::string in_element(std::string_view name, std::string_view html) {
  return fmt::format("<{0}>{1}</{0}>", name, html);
}

std::string formula_html(std::string_view written, bool is_display) {
  std::string tex;
  for (LatexText text(written); !text.empty();) {
    tex += text.take(text.rest().find('\\'));
    if (!text.skip("\\")) break;
    const std::string name = text.take_name();
    if (name == "label") {
      text.argument();
    } else {
      const auto synonym = latex::kMathsSynonyms.find(name);
      tex += synonym != latex::kMathsSynonyms.end() ? std::string(synonym->second) : '\\' + name;
    }
  }
  // Markdown would end the formula at a backtick.
  return fmt::format(R"(<span class="math{}">{}</span>)", is_display ? " display" : "",
                     as_html(replace_all(replace_all(tex, "``", "“"), "`", "‘")));
}

// "0.3" or "0.3\textwidth" as an attribute. Other lengths mean little on a screen.
std::string width_attribute(std::string_view length) {
  const std::optional<double> share = parse_number(trim(length.substr(0, length.find('\\'))));
  if (!share || *share < 0.01 || *share > 1) return "";
  return fmt::format(R"( width="{:.0f}%")", *share * 100);
}

using Labels = std::map<std::string, std::string>;

// Reads LaTeX that has no macros left, and writes HTML. Paragraphs, items and cells are only begun,
// as HTML allows.
class LatexReader {
 public:
  LatexReader(std::string_view text, const LatexSetting& setting, Labels& labels,
              Omissions& omissions)
      : text_(text), setting_(setting), labels_(labels), omissions_(omissions) {}

  std::string read_all() { return read({.ends_at = End::kText}); }

 private:
  enum class End { kText, kBrace, kEnvironment };

  struct Scope {
    End ends_at = End::kBrace;
    bool is_table = false;
    bool is_code = false;
    Strings declared;  // elements that last to its end

    std::string close() {
      std::string html;
      for (; !declared.empty(); declared.pop_back()) html += "</" + declared.back() + '>';
      return html;
    }
  };

  std::string read(Scope scope) {
    if (++depth_ > limits::kStatementDepth) {
      throw InputError(
          fmt::format("it has braces or environments more than {} deep; close those that are open",
                      limits::kStatementDepth));
    }
    const bool was_code = std::exchange(is_code_, is_code_ || scope.is_code);
    std::string html;
    while (!text_.empty()) {
      if (text_.rest().starts_with("\\end{")) {
        if (scope.ends_at == End::kBrace) break;
        text_.take_until("}");
        if (scope.ends_at == End::kEnvironment) break;
      } else if (text_.skip("}")) {
        if (scope.ends_at == End::kBrace) break;
      } else {
        html += piece(scope);
        if (html.size() > 2 * limits::kStatementBytes)
          throw InputError("its text is over the limit of " + format_size(limits::kStatementBytes));
      }
    }
    is_code_ = was_code;
    --depth_;
    return html + scope.close();
  }

  std::string read_part(std::string_view part, bool is_code = false) {
    const LatexText outer = std::exchange(text_, LatexText(part));
    std::string html = read({.ends_at = End::kText, .is_code = is_code});
    text_ = outer;
    return html;
  }

  std::string text_argument(bool is_code = false) { return read_part(text_.argument(), is_code); }

  std::string piece(Scope& scope) {
    if (text_.skip("{")) return read({});
    if (text_.skip("$$")) return formula("$$");
    if (text_.skip("$")) return formula("$");
    if (text_.skip("\\")) return command(text_.take_name(), scope);
    if (scope.is_table && text_.skip("&")) return scope.close() + "<td>";
    if (is_space(text_.rest()[0])) {
      const std::string_view spaces = text_.take(text_.rest().find_first_not_of(" \t\n\v\f\r"));
      const bool ends_paragraph = std::ranges::count(spaces, '\n') > 1 && !is_code_;
      return ends_paragraph ? "<p>" : std::string(spaces);
    }
    if (text_.skip("~")) return "&nbsp;";
    constexpr std::pair<std::string_view, const char*> kLigatures[] = {
        {"\"---", "—"}, {"---", "—"}, {"--", "–"}, {"``", "“"},
        {"''", "”"},    {"<<", "«"},  {">>", "»"}, {"`", "‘"}};
    for (const auto& [written, meant] : kLigatures) {
      if (!is_code_ && text_.skip(written)) return meant;
    }
    const std::size_t special = text_.rest().find_first_of("{}$\\& \t\n~\"-`'<>", 1);
    return as_html(text_.take(special));
  }

  std::string formula(std::string_view end) {
    return formula_html(text_.take_balanced(end), end == "$$" || end == "\\]");
  }

  std::string command(const std::string& name, Scope& scope) {
    if (is_ascii_letter(name[0]) && name != "verb") text_.skip("*");
    if (name == "\\" || name == "tabularnewline") {
      text_.skip("*");
      if (text_.rest().starts_with('[')) text_.option();
      return scope.is_table ? scope.close() + "<tr><td>" : "<br>";
    }
    if (latex::kSymbols.contains(name)) return std::string(latex::kSymbols.at(name));
    if (latex::kAccents.contains(name)) return accent(name);
    if (latex::kHeadings.contains(name)) return heading(name);
    if (latex::kLetters.contains(name)) {
      text_.skip_spaces();
      return std::string(latex::kLetters.at(name));
    }
    if (const auto element = latex::kElements.find(name); element != latex::kElements.end()) {
      text_.option();
      return in_element(element->second, text_argument(element->second == "code"));
    }
    if (const auto element = latex::kDeclarations.find(name);
        element != latex::kDeclarations.end()) {
      text_.skip_spaces();
      if (contains(scope.declared, element->second)) return "";
      is_code_ |= element->second == "code" && !scope.is_table;
      return '<' + scope.declared.emplace_back(element->second) + '>';
    }
    if (latex::kLayout.contains(name)) {
      text_.skip_arguments(latex::kLayout.at(name));
      return name == "hspace" ? " " : "";
    }
    if (std::ranges::count(latex::kLengths, name) > 0) {
      text_.take(text_.rest().find_first_not_of(" =-.0123456789"));
      text_.skip("\\") ? static_cast<void>(text_.take_name()) : static_cast<void>(text_.take(2));
      return "";
    }
    if (name == "(" || name == "[") return formula(name == "(" ? "\\)" : "\\]");
    if (!is_ascii_letter(name[0])) return as_html(name);
    for (const auto family :
         {&LatexReader::structure, &LatexReader::phrase, &LatexReader::figure}) {
      if (std::optional<std::string> html = (this->*family)(name)) return std::move(*html);
    }
    if (is_maths_command(name) && !text_.rest().starts_with('{'))
      return formula_html('\\' + name, false);
    omissions_.add('\\' + name, fmt::format("\\{} is not known, so it is shown as it is written; "
                                            "define it with \\newcommand, or remove it",
                                            excerpt(name)));
    return '\\' + name + (text_.rest().starts_with('{') ? " " : "");
  }

  std::string accent(const std::string& name) {
    const std::string letter = text_argument();
    if (letter.empty()) return as_html(name);
    if (const auto joined = latex::kAccented.find(name);
        joined != latex::kAccented.end() && letter.size() == 1) {
      const std::size_t at = joined->second.find(letter);
      if (at != std::string_view::npos && is_ascii_letter(letter[0]))
        return std::string(joined->second.substr(at + 1, 2));
    }
    return letter + std::string(latex::kAccents.at(name));
  }

  std::string heading(const std::string& name) const {
    std::string_view words = latex::kHeadings.at(name);
    const auto translated = latex::kTranslations.find(setting_.language);
    if (translated != latex::kTranslations.end() && translated->second.contains(words))
      words = translated->second.at(words);
    return in_element("h2", words);
  }

  std::optional<std::string> structure(const std::string& name) {
    if (name == "begin") return environment(std::string(text_.argument()));
    if (name == "problemname") {
      const std::string title = text_.comes_next('{') ? text_argument() : "";
      return in_element("h1", trim(title).empty() ? as_html(setting_.title) : title);
    }
    if (name == "item") {
      const std::optional<std::string_view> label = text_.option();
      return "<li>" + (label ? in_element("b", read_part(*label)) + ' ' : "");
    }
    if (name == "multicolumn") {
      const double columns = parse_number(trim(text_.argument())).value_or(1);
      text_.argument();
      std::string html = text_argument();
      for (int i = 1; i < std::min<double>(columns, limits::kTableColumns); ++i) html += "<td>";
      return html;
    }
    if (name == "epigraph") {
      const std::string words = text_argument();
      return in_element("blockquote", words + "<p>" + text_argument());
    }
    if (name == "exmp" || name == "exmpfile") return example(name == "exmpfile");
    return std::nullopt;
  }

  std::optional<std::string> phrase(const std::string& name) {
    if (name == "verb" || name == "lstinline") {
      name == "verb" ? static_cast<void>(text_.skip("*")) : static_cast<void>(text_.option());
      const std::string_view end = name != "verb" && text_.skip("{") ? "}" : text_.take(1);
      return in_element("code", as_html(text_.take_until(end)));
    }
    if (name == "url" || name == "href") {
      const std::string address = as_html(replace_all(text_.argument(), "\\", ""));
      return fmt::format(R"(<a href="{}">{}</a>)", address,
                         name == "url" ? address : text_argument());
    }
    if (name == "footnote" || name == "footnotetext") {
      text_.option();
      return fmt::format(" ({})", trim(text_argument()));
    }
    if (name == "ensuremath") return formula_html(text_.argument(), false);
    if (name == "symbol" || name == "char") {
      const std::string_view code = name == "char"
                                        ? text_.take(text_.rest().find_first_not_of("0123456789"))
                                        : text_.argument();
      if (!code.empty() && std::ranges::all_of(code, is_digit)) return fmt::format("&#{};", code);
    }
    return std::nullopt;
  }

  std::optional<std::string> figure(const std::string& name) {
    if (name == "includegraphics") {
      LatexText options(text_.option().value_or(""));
      options.take_until("width=");
      return picture(options.take_until(","));
    }
    if (name == "illustration") {
      const std::string html = picture(text_.argument());
      return in_element("div", html) + in_element("div", text_argument());
    }
    if (name == "caption" || name == "captionof") {
      const std::string kind = name == "caption" ? float_ : std::string(text_.argument());
      text_.option();
      if (kind.empty()) return in_element("div", text_argument());
      const std::string number = number_ = std::to_string(++counts_[kind]);
      return in_element("div", fmt::format("{} {}: {}", kind == "table" ? "Table" : "Figure",
                                           number, text_argument()));
    }
    if (name == "label") {
      labels_[std::string(text_.argument())] = number_;
      return "";
    }
    if (name != "ref" && name != "eqref" && name != "autoref" && name != "cref")
      return std::nullopt;
    const std::string label(text_.argument());
    if (!labels_[label].empty()) return labels_[label];
    omissions_.add("ref{" + label, fmt::format("'{}' labels no caption, so ?? is shown for it; "
                                               "say in words what is meant",
                                               excerpt(label)));
    return "??";
  }

  std::string picture(std::string_view width) {
    const std::string file = replace_all(replace_all(trim(text_.argument()), "{", ""), "}", "");
    return fmt::format(R"(<img src="{}"{}>)", as_html(replace_all(file, "\\_", "_")),
                       width_attribute(width));
  }

  // Polygon's.
  std::string example(bool is_in_files) {
    std::string html = fmt::format("<h2>Sample {}</h2>", ++examples_);
    const bool is_sample = is_in_files && examples_ <= setting_.samples;
    for (const char* side : {"Input:", "Output:"}) {
      const std::string argument(text_.argument());
      if (is_sample) continue;
      const std::optional<std::string> file =
          is_in_files ? setting_.read_file(argument) : std::nullopt;
      if (is_in_files && !file) {
        omissions_.add(argument,
                       fmt::format("the example '{}' is missing; add it", excerpt(argument)));
        continue;
      }
      html += side + in_element("pre", file ? as_html(*file)
                                            : std::string(trim(read_part(argument, true))));
    }
    return is_sample ? in_element("div", kNextSample) : html;
  }

  std::string environment(const std::string& name) {
    const std::string end = fmt::format("\\end{{{}}}", name);
    if (is_verbatim_environment(name)) {
      if (text_.rest().starts_with('[')) text_.option();
      if (name == "minted") text_.argument();
      const std::string_view code = text_.take_until(end);
      return in_element("pre", as_html(code.substr(0, code.find_last_not_of(" \t") + 1)));
    }
    if (name == "math") return formula_html(text_.take_until(end), false);
    if (const auto maths = latex::kMathsEnvironments.find(name.substr(0, name.find('*')));
        maths != latex::kMathsEnvironments.end()) {
      number_.clear();
      const std::string_view tex = text_.take_until(end);
      return formula_html(maths->second.empty()
                              ? std::string(tex)
                              : fmt::format("\\begin{{{0}}}{1}\\end{{{0}}}", maths->second, tex),
                          true);
    }
    const std::string written = fmt::format("\\begin{{{}}}", name);
    if (name.ends_with("picture") || name == "asy" || name == "circuitikz") {
      text_.take_until(end);
      omissions_.add(written, fmt::format("a {} cannot be drawn; save it as PNG or SVG, and use "
                                          "\\includegraphics",
                                          excerpt(name)));
      return "<div>[picture]</div>";
    }
    return block(name, written);
  }

  std::string block(const std::string& name, const std::string& written) {
    std::string title;
    latex::Environment kind{"div"};
    if (name == "problem") {
      title = in_element("h1", text_argument());
      for (int limits = 0; limits < 4 && text_.comes_next('{'); ++limits) text_.argument();
    } else if (latex::kHeadings.contains(name)) {
      title = heading(name);
    } else if (latex::kEnvironments.contains(name)) {
      kind = latex::kEnvironments.at(name);
    } else {
      omissions_.add(written, fmt::format("the environment {} is not known, so only its text is "
                                          "shown; define it with \\newenvironment, or remove it",
                                          excerpt(name)));
    }
    text_.skip_arguments(kind.arguments);
    const std::string outer = float_;
    if (mentions(name, "figure")) float_ = name == "subfigure" ? "" : "figure";
    if (name == "table" || name == "wraptable") float_ = "table";
    const bool is_table = kind.element == "table";
    const std::string html = read({End::kEnvironment, is_table, kind.element == "pre"});
    float_ = outer;
    return title + in_element(kind.element, (is_table ? "<tr><td>" : "") + html);
  }

  LatexText text_;
  const LatexSetting& setting_;
  Labels& labels_;
  Omissions& omissions_;
  int depth_ = 0;
  bool is_code_ = false;
  std::size_t examples_ = 0;
  std::string float_;  // "figure" or "table", inside one
  std::map<std::string, int> counts_;
  std::string number_;  // of the last caption
};

}  // namespace

std::string latex_to_markdown(std::string_view latex, const LatexSetting& setting,
                              Omissions& omissions) {
  const std::string expanded = expand_latex(latex, setting, omissions);
  Labels labels;
  if (Omissions too_early; mentions(expanded, "\\label"))
    LatexReader(expanded, setting, labels, too_early).read_all();
  return html_to_markdown(LatexReader(expanded, setting, labels, omissions).read_all(), omissions,
                          HtmlOrigin::kLatex);
}

}  // namespace judge

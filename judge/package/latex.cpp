#include <fmt/format.h>

#include <cctype>

#include "package/statement.h"

namespace judge {
namespace {

// Knows the commands that statements use. Of any other it keeps the text, and formulas stay as they
// are.
class LatexReader {
 public:
  explicit LatexReader(std::string_view text, int depth = 0) : rest_(text), depth_(depth) {}

  std::string read() {
    constexpr int kDeepest = 32;
    std::string out;
    while (!rest_.empty() && depth_ < kDeepest) {
      if (rest_[0] == '%') {
        take_until("\n");
      } else if (rest_.starts_with("$$") || rest_[0] == '$') {
        const std::string fence(take(rest_.starts_with("$$") ? 2 : 1));
        out += fence + std::string(take_until(fence)).append(fence);
      } else if (rest_[0] == '\\') {
        out += command();
      } else {
        out += plain_piece(out.empty() || out.back() == '\n');
      }
    }
    return out;
  }

 private:
  std::string_view take(std::size_t length) {
    return std::exchange(rest_, rest_.substr(std::min(length, rest_.size()))).substr(0, length);
  }

  std::string_view take_until(std::string_view end) {
    const std::string_view before = take(rest_.find(end));
    take(end.size());
    return before;
  }

  // Indentation would make a block of code.
  std::string plain_piece(bool starts_line) {
    constexpr std::pair<std::string_view, const char*> kLigatures[] = {
        {"---", "—"}, {"--", "–"}, {"``", "“"}, {"''", "”"}, {"<<", "«"},  {">>", "»"},
        {"~", " "},   {"{", ""},   {"}", ""},   {"`", "‘"},  {"*", "\\*"}, {"&", " | "}};
    for (const auto& [written, meant] : kLigatures) {
      if (!rest_.starts_with(written)) continue;
      take(written.size());
      return meant;
    }
    const std::string_view next = take(1);
    return starts_line && (next == " " || next == "\t") ? "" : std::string(next);
  }

  std::string_view argument(char open = '{', char close = '}') {
    if (open == '{' && trim(rest_).starts_with(open)) rest_ = rest_.substr(rest_.find(open));
    if (!rest_.starts_with(open)) return {};
    std::size_t end = 1;
    for (int depth = 1; end < rest_.size(); end += rest_[end] == '\\' ? 2 : 1) {
      depth += static_cast<int>(rest_[end] == open) - static_cast<int>(rest_[end] == close);
      if (depth == 0) break;
    }
    return take(end + 1).substr(1, end - 1);
  }

  std::string text_argument() {
    return std::string(trim(LatexReader(argument(), depth_ + 1).read()));
  }

  std::string environment() {
    const std::string name(argument());
    const std::string end = fmt::format("\\end{{{}}}", name);
    if (name == "verbatim" || name == "lstlisting")
      return fmt::format("\n```{}\n```\n", take_until(end));
    if (name.starts_with("align") || name.starts_with("equation"))
      return fmt::format("\n$$\\begin{{aligned}}{}\\end{{aligned}}$$\n", take_until(end));
    if (name == "example") take_until(end);  // the samples are shown from the tests
    argument('[', ']');
    if (name == "tabular") argument();
    if (name != "problem") return "\n\n";
    const std::string title = text_argument();
    for (int limits = 0; limits < 4; ++limits) argument();
    return fmt::format("# {}\n\n", title);
  }

  std::string command() {
    take(1);
    const std::size_t letters = std::find_if(rest_.begin(), rest_.end(),
                                             [](unsigned char c) { return std::isalpha(c) == 0; }) -
                                rest_.begin();
    const std::string name(take(std::max<std::size_t>(letters, 1)));
    if (letters > 0 && rest_.starts_with('*')) take(1);
    const std::map<std::string, std::string> fixed = {{"\\", "  \n"},
                                                      {",", " "},
                                                      {" ", " "},
                                                      {"-", ""},
                                                      {"item", "\n- "},
                                                      {"ldots", "…"},
                                                      {"dots", "…"},
                                                      {"par", "\n\n"},
                                                      {"newline", "  \n"},
                                                      {"InputFile", "\n\n## Input\n\n"},
                                                      {"OutputFile", "\n\n## Output\n\n"},
                                                      {"Interaction", "\n\n## Interaction\n\n"},
                                                      {"Note", "\n\n## Note\n\n"},
                                                      {"Notes", "\n\n## Notes\n\n"},
                                                      {"Scoring", "\n\n## Scoring\n\n"}};
    const std::map<std::string, std::pair<const char*, const char*>> around = {
        {"problemname", {"# ", "\n\n"}},
        {"section", {"\n\n## ", "\n\n"}},
        {"subsection", {"\n\n### ", "\n\n"}},
        {"paragraph", {"\n\n**", "** "}},
        {"textbf", {"**", "**"}},
        {"emph", {"*", "*"}},
        {"textit", {"*", "*"}},
        {"texttt", {"`", "`"}},
        {"t", {"`", "`"}},
        {"caption", {"\n\n*", "*\n\n"}}};
    if (fixed.contains(name)) return fixed.at(name);
    if (around.contains(name))
      return around.at(name).first + text_argument() + around.at(name).second;
    if (name == "begin") return environment();
    if (name == "(" || name == "[")
      return fmt::format("{0}{1}{0}", name == "(" ? "$" : "$$",
                         take_until(name == "(" ? "\\)" : "\\]"));
    if (name == "verb") return fmt::format("`{}`", take_until(take(1)));
    if (name == "includegraphics" || name == "illustration") {
      name == "illustration" ? argument() : argument('[', ']');
      const std::string_view file = argument();
      return fmt::format("\n\n![{}]({})\n\n",
                         name == "illustration" ? replace_all(text_argument(), "\n", " ") : "",
                         file);
    }
    if (contains(Strings{"end", "label", "vspace", "hspace", "ref", "input", "usepackage",
                         "documentclass"},
                 name))
      argument();
    if (name == "end") return "\n\n";
    return letters > 0 || mentions("\"'^`~", name) ? ""
           : mentions("$_#", name)                 ? '\\' + name
                                                   : name;
  }

  std::string_view rest_;
  int depth_;
};

}  // namespace

std::string latex_to_markdown(std::string_view latex) {
  std::string text = LatexReader(latex).read();
  while (mentions(text, "\n\n\n")) text = replace_all(text, "\n\n\n", "\n\n");
  return std::string(trim(text)) + '\n';
}

}  // namespace judge

#include <fmt/format.h>

#include "base/error.h"
#include "base/limits.h"
#include "package/latex_text.h"

namespace judge {
namespace {

struct Macro {
  std::string body;
  std::size_t parameters = 0;
  std::optional<std::string> first_by_default;
};

struct EndlessMacro : std::exception {};

// "\le" and then "n" must not become "\len".
void append_latex(std::string& out, std::string_view piece) {
  constexpr std::size_t kLongestName = 40;
  if (!piece.empty() && is_ascii_letter(piece[0])) {
    std::size_t start = out.size();
    while (start > 0 && out.size() - start < kLongestName && is_ascii_letter(out[start - 1]))
      --start;
    if (start > 0 && start < out.size() && out[start - 1] == '\\') out += ' ';
  }
  out += piece;
}

std::string as_latex(std::string_view plain) {
  std::string latex;
  for (const char c : plain) {
    if (c == '\\') {
      latex += "\\textbackslash{}";
    } else {
      latex.append(mentions("#$%&_{}", {&c, 1}) ? "\\" : "").push_back(c);
    }
  }
  return latex;
}

// The start of the text, if it is one in which % and \ are plain characters.
std::string_view take_verbatim(LatexText& text) {
  const std::string_view start = text.rest();
  LatexText ahead = text;
  if (!ahead.skip("\\")) return {};
  const std::string name = ahead.take_name();
  if (name == "verb" || name == "lstinline") {
    ahead.skip("*");
    if (name == "lstinline") ahead.option();
    ahead.take_until(name == "lstinline" && ahead.skip("{") ? "}" : ahead.take(1));
  } else if ((name == "url" || name == "href") && ahead.skip("{")) {
    ahead.take_until("}");
  } else if (name == "begin" && ahead.skip("{")) {
    const std::string_view environment = ahead.take(ahead.rest().substr(0, 20).find('}'));
    if (!is_verbatim_environment(environment)) return {};
    ahead.take_until(fmt::format("\\end{{{}}}", environment));
  } else {
    return {};
  }
  return text.take(start.size() - ahead.rest().size());
}

std::string without_comments(std::string_view latex) {
  std::string out;
  for (LatexText text(latex); !text.empty();) {
    if (text.skip("%")) {
      text.take_until("\n");
      text.take(text.rest().find_first_not_of(" \t"));
      if (text.rest().starts_with('\n')) out += '\n';
      append_latex(out, text.take(!text.empty() && is_ascii_letter(text.rest()[0]) ? 1 : 0));
    } else if (const std::string_view verbatim = take_verbatim(text); !verbatim.empty()) {
      out += verbatim;
    } else {
      out += text.take(text.rest()[0] == '\\' ? 2 : 1);
    }
  }
  return out;
}

class MacroExpander {
 public:
  MacroExpander(const LatexSetting& setting, Omissions& omissions)
      : setting_(setting), omissions_(omissions) {
    macros_["problemyamlname"] = macros_["fullproblemtitle"] = {as_latex(setting.title)};
    macros_["timelimit"] = {setting.time_limit};
  }

  void expand(std::string_view latex, std::string& out, int depth) {
    bytes_ += latex.size();
    if (depth > limits::kStatementDepth) throw EndlessMacro();
    if (++uses_ > limits::kMacroUses || bytes_ > 2 * limits::kStatementBytes) refuse();
    for (LatexText text(latex); !text.empty();) {
      if (const std::string_view verbatim = take_verbatim(text); !verbatim.empty()) {
        out += verbatim;
      } else if (!text.skip("\\")) {
        append_latex(out, text.take(text.rest().find('\\')));
      } else {
        const std::string name = text.take_name();
        const std::size_t before = out.size();
        try {
          command(name, text, out, depth);
        } catch (const EndlessMacro&) {
          if (depth > 0) throw;
          out.resize(before);
          omissions_.add('\\' + name,
                         fmt::format("\\{} is left out, as it goes more than {} macros deep; let "
                                     "none use itself",
                                     excerpt(name), limits::kStatementDepth));
        }
      }
    }
  }

 private:
  [[noreturn]] static void refuse() {
    throw InputError(fmt::format(
        "its macros are used more than {} times, or make more than {}; write it more plainly",
        limits::kMacroUses, format_size(limits::kStatementBytes)));
  }

  void command(const std::string& name, LatexText& text, std::string& out, int depth) {
    if (const auto macro = macros_.find(name); macro != macros_.end()) {
      const bool is_script = out.ends_with('^') || out.ends_with('_');
      out += is_script ? "{" : "";
      expand(filled(macro->second, text), out, depth + 1);
      out += is_script ? "}" : "";
    } else if (name == "begin" || name == "end") {
      const std::string_view environment = text.argument();
      const std::string written = fmt::format("\\{}{{{}}}", name, environment);
      if (macros_.contains(written)) return expand(filled(macros_[written], text), out, depth + 1);
      if (name == "begin" && environment == "comment") {
        text.take_until("\\end{comment}");
      } else {
        out += written;
      }
    } else if (name == "constant") {
      const std::string key = replace_all(trim(text.argument()), "\\_", "_");
      const auto constant = setting_.constants.find(key);
      if (constant != setting_.constants.end()) return expand(constant->second, out, depth + 1);
      append_latex(out, as_latex(key));
      omissions_.add(
          "\\constant{" + key,
          fmt::format("there is no constant '{}'; add it to problem.yaml", excerpt(key)));
    } else if (!define(name, text, depth) && !decide(name, text) &&
               !include(name, text, out, depth)) {
      out += '\\' + name;
    }
  }

  std::string filled(const Macro& macro, LatexText& text) {
    if (macro.parameters > 0) bytes_ += macro.body.size();  // even if it comes to nothing
    std::vector<std::string_view> arguments;
    if (macro.first_by_default)
      arguments.push_back(text.option().value_or(*macro.first_by_default));
    while (arguments.size() < macro.parameters) arguments.push_back(text.argument());
    if (macro.parameters == 0) text.skip("{}");
    std::string result;
    for (LatexText body(macro.body); !body.empty();) {
      if (body.skip("#")) {
        const std::string_view digit = body.take(1);
        const std::size_t index = digit.empty() ? arguments.size() : digit[0] - '1';
        append_latex(result, index < arguments.size() ? arguments[index] : digit);
      } else if (body.skip("\\")) {
        result += '\\' + body.take_name();
      } else {
        append_latex(result, body.take(body.rest().find_first_of("#\\")));
      }
      if (result.size() > limits::kStatementBytes) refuse();
    }
    return result;
  }

  static std::string defined_name(LatexText& text) {
    text.skip("*");
    const std::string_view name = trim(text.argument());
    return std::string(name.substr(name.starts_with('\\') ? 1 : 0));
  }

  static Macro parameters_and_body(LatexText& text) {
    Macro macro;
    const std::string_view count = trim(text.option().value_or(""));
    if (count.size() == 1 && is_digit(count[0])) macro.parameters = count[0] - '0';
    if (const auto first = text.option()) macro.first_by_default = *first;
    macro.body = text.argument();
    return macro;
  }

  bool define(const std::string& how, LatexText& text, int depth) {
    if (how == "newcommand" || how == "renewcommand" || how == "providecommand" ||
        how == "DeclareRobustCommand") {
      const std::string name = defined_name(text);
      const Macro macro = parameters_and_body(text);
      if (how != "providecommand" || !macros_.contains(name)) macros_[name] = macro;
    } else if (how == "newenvironment" || how == "renewenvironment") {
      const std::string name = defined_name(text);
      macros_["\\begin{" + name + '}'] = parameters_and_body(text);
      macros_["\\end{" + name + '}'] = {std::string(text.argument())};
    } else if (how == "DeclareMathOperator") {
      const std::string name = defined_name(text);
      macros_[name] = {fmt::format("\\operatorname{{{}}}", text.argument())};
    } else if (how == "def" || how == "gdef" || how == "edef" || how == "xdef") {
      define_plainly(text, how == "edef" || how == "xdef", depth);
    } else if (how == "let") {
      const std::string name = defined_name(text);
      if (text.comes_next('=')) text.take(1);
      const std::string_view old = text.argument();
      const auto known = macros_.find(std::string(old.substr(old.empty() ? 0 : 1)));
      const Macro macro = known != macros_.end() ? known->second : Macro{std::string(old)};
      bytes_ += macro.body.size();
      if (bytes_ > 2 * limits::kStatementBytes) refuse();
      macros_[name] = macro;
    } else {
      return false;
    }
    return true;
  }

  void define_plainly(LatexText& text, bool expands, int depth) {
    const std::string name = defined_name(text);
    Macro macro;
    text.skip_spaces();
    while (text.skip(fmt::format("#{}", macro.parameters + 1))) ++macro.parameters;
    const bool is_delimited = !trim(text.take_until("{")).empty();
    const std::string_view body = text.take_balanced("}");
    expands ? expand(body, macro.body, depth + 1) : static_cast<void>(macro.body = body);
    if (!is_delimited) return static_cast<void>(macros_[name] = std::move(macro));
    omissions_.add('\\' + name, fmt::format("\\{} has text between its parameters, so it is not "
                                            "expanded; define it with \\newcommand",
                                            excerpt(name)));
  }

  bool is_condition(const std::string& name) const {
    return switches_.contains(name) ||
           contains(Strings{"if", "ifx", "ifnum", "ifdim", "ifodd", "ifdefined", "ifmmode"}, name);
  }

  // To the \fi of this condition, or to its \else.
  void skip_branch(LatexText& text) const {
    for (int depth = 0; text.take_until("\\"), !text.empty();) {
      const std::string name = text.take_name();
      if (depth == 0 && (name == "fi" || name == "else")) return;
      depth += static_cast<int>(is_condition(name)) - static_cast<int>(name == "fi");
    }
  }

  bool decide(const std::string& name, LatexText& text) {
    if (name == "newif") {
      switches_[defined_name(text)] = false;
    } else if (name == "ifdefined") {
      if (!macros_.contains(defined_name(text))) skip_branch(text);
    } else if (switches_.contains(name)) {
      if (!switches_[name]) skip_branch(text);
    } else if (is_condition(name)) {
      omissions_.add('\\' + name, fmt::format("\\{} is not worked out, so its first branch is "
                                              "shown; write the statement without it",
                                              name));
    } else if (name == "else") {
      skip_branch(text);
    } else if (name != "fi") {
      const bool value = name.ends_with("true");
      if (!value && !name.ends_with("false")) return false;
      const auto set = switches_.find("if" + name.substr(0, name.size() - (value ? 4 : 5)));
      if (set == switches_.end()) return false;
      set->second = value;
    }
    return true;
  }

  bool include(const std::string& how, LatexText& text, std::string& out, int depth) {
    const bool is_listing = how == "lstinputlisting" || to_lower(how) == "verbatiminput";
    if (!is_listing && how != "input" && how != "include") return false;
    text.option();
    const std::string name(trim(text.comes_next('{') ? text.argument() : text.take_until("\n")));
    std::optional<std::string> content = setting_.read_file(name);
    if (!content) content = setting_.read_file(name + ".tex");
    if (!content) {
      omissions_.add(name, fmt::format("'{}' is left out, as the package has no such file; add it",
                                       excerpt(name)));
    } else {
      bytes_ += is_listing ? 0 : content->size();  // or its comments would cost nothing
      expand(is_listing ? "\\begin{verbatim}\n" + *content + "\\end{verbatim}"
                        : without_comments(*content),
             out, depth + 1);
    }
    return true;
  }

  const LatexSetting& setting_;
  Omissions& omissions_;
  std::map<std::string, Macro> macros_;  // an environment's are called \begin{NAME} and \end{NAME}
  std::map<std::string, bool> switches_ = {
      {"iftrue", true}, {"iffalse", false}, {"ifplastex", true}};
  std::size_t uses_ = 0;
  std::uint64_t bytes_ = 0;
};

}  // namespace

std::string expand_latex(std::string_view latex, const LatexSetting& setting,
                         Omissions& omissions) {
  std::string out;
  MacroExpander(setting, omissions).expand(without_comments(latex), out, 0);
  return out;
}

}  // namespace judge

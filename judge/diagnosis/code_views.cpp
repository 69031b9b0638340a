#include "diagnosis/code_views.h"

#include <re2/re2.h>

#include <set>

#include "toolchain/tokens.h"

namespace judge {
namespace {

void blank_out(std::string& text, std::size_t from, std::size_t to) {
  for (std::size_t i = from; i < to; ++i) text[i] = is_space(text[i]) ? text[i] : ' ';
}

// What stands between the braces of Python's f"..." is code.
void show_fields(std::string_view literal, CodeViews& views) {
  static const RE2 field(R"(\{([^{}"':\n]+)[^{}\n]*\})");
  re2::StringPiece rest(literal.data(), literal.size());
  for (re2::StringPiece code; RE2::FindAndConsume(&rest, field, &code);)
    views.code.replace(code.data() - views.raw.data(), code.size(), code.data(), code.size());
}

// Follows the #if lines that test one name. Both branches of any other may be compiled.
class Conditionals {
 public:
  explicit Conditionals(const Source& source)
      : flags_(join(source.language->flags, " ") + join(source.flags, " ")) {
    if (source.defines_online_judge) defined_.insert("ONLINE_JUDGE");
  }

  bool is_off() const { return contains(branches_, Branch::kOff); }

  void read(const std::string& line) {
    static const RE2 directive(R"(\s*#\s*(\w+)\s*(.*?)\s*)");
    std::string word;
    std::string rest;
    if (!RE2::FullMatch(line, directive, &word, &rest)) return;
    if (word == "define" && !is_off()) defined_.insert(rest.substr(0, rest.find_first_of(" \t(")));
    if (word.starts_with("if")) branches_.push_back(test(word == "ifndef" ? '!' + rest : rest));
    if (branches_.empty()) return;
    if (word == "endif") {
      branches_.pop_back();
    } else if (word.starts_with("el")) {
      Branch& branch = branches_.back();
      const Branch after_off = word == "else" ? Branch::kOn : Branch::kUnknown;
      if (branch != Branch::kUnknown) branch = branch == Branch::kOn ? Branch::kOff : after_off;
    }
  }

 private:
  enum class Branch { kOn, kOff, kUnknown };

  Branch test(const std::string& condition) const {
    static const RE2 simple(
        R"((!?)\s*(?:defined\b)?[\s(]*(0|[A-Za-z]\w*|_+(?:WIN|MSC|DEBUG|LOCAL)\w*)[\s)]*)");
    std::string negation;
    std::string name;
    if (!RE2::FullMatch(condition, simple, &negation, &name) || mentions(flags_, "-D" + name))
      return Branch::kUnknown;
    return defined_.contains(name) == negation.empty() ? Branch::kOn : Branch::kOff;
  }

  std::string flags_;
  std::set<std::string> defined_ = {"true"};
  std::vector<Branch> branches_;
};

}  // namespace

int CodeViews::line_of(std::size_t offset) const {
  const std::string_view before = std::string_view(raw).substr(0, offset);
  return 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n'));
}

std::size_t CodeViews::line_start(std::size_t offset) const {
  return offset == 0 ? 0 : raw.rfind('\n', offset - 1) + 1;
}

std::size_t CodeViews::line_end(std::size_t offset) const {
  return std::min(raw.find('\n', offset), raw.size());
}

std::size_t CodeViews::start_of_line(int line) const {
  std::size_t offset = 0;
  for (; line > 1 && offset < raw.size(); --line) offset = line_end(offset) + 1;
  return std::min(offset, raw.size());
}

std::size_t CodeViews::near_start(std::size_t offset) const {
  while (offset > 0 && is_space(code[offset - 1])) --offset;
  return line_start(offset);
}

CodeViews view_code(const Source& source, const std::string& file, std::string_view before,
                    std::string_view after) {
  CodeViews views{.raw = source.files.at(file)};
  std::string& raw = views.raw;
  if (raw.starts_with(before)) blank_out(raw, 0, before.size());
  if (raw.ends_with(after)) blank_out(raw, raw.size() - after.size(), raw.size());

  views.code = raw;
  blank_out(views.code, 0, raw.size());
  views.text = views.code;
  for (const Token& token : source_tokens(raw, *source.language)) {
    const std::size_t quote = token.kind == Token::Kind::kText ? 1 : 0;
    const std::size_t from = token.text.data() - raw.data() - quote;
    const std::size_t size = token.text.size() + 2 * quote;
    views.text.replace(from, size, raw, from, size);
    views.code.replace(from, size, raw, from, size);
    if (quote > 0) blank_out(views.code, from + 1, from + size - 1);
    if (quote > 0 && from > 0 && to_lower(raw[from - 1]) == 'f') show_fields(token.text, views);
  }
  Conditionals conditionals(source);
  for (std::size_t from = 0; from < raw.size(); from = views.line_end(from) + 1) {
    const std::size_t to = views.line_end(from);
    conditionals.read(views.code.substr(from, to - from));
    if (!conditionals.is_off()) continue;
    blank_out(views.text, from, to);
    blank_out(views.code, from, to);
  }
  return views;
}

OwnFiles view_own_files(const SourceRules& rules, const Source& source) {
  const auto around = [&](const std::map<std::string, std::string>& texts) {
    return texts.contains(source.language->id) ? texts.at(source.language->id) : "";
  };
  OwnFiles files;
  for (const auto& [file, text] : source.files) {
    if (!contains(source.grader_files, file) && !contains(source.data_files, file))
      files[file] = view_code(source, file, around(rules.before), around(rules.after));
  }
  return files;
}

}  // namespace judge

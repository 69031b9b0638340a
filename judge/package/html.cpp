#include <fmt/format.h>

#include "package/statement.h"

namespace judge {
namespace {

std::string attribute_of(std::string_view tag, const std::string& name) {
  const std::size_t at = tag.find(name + '=');
  if (at == std::string_view::npos || at + name.size() + 2 > tag.size()) return "";
  const std::string_view value = tag.substr(at + name.size() + 2);
  return std::string(value.substr(0, value.find(tag[at + name.size() + 1])));
}

std::string markdown_for(const std::string& name, bool closes, std::string_view tag) {
  if (name.size() == 2 && name[0] == 'h' && is_digit(name[1]))
    return closes ? "\n\n" : "\n\n" + std::string(std::max(1, name[1] - '0'), '#') + ' ';
  if (name == "img") return fmt::format("![]({})", attribute_of(tag, "src"));
  if (name == "li") return closes ? "" : "\n- ";
  const std::map<std::string, std::string> marks = {
      {"b", "**"},   {"strong", "**"},   {"i", "*"},     {"em", "*"},    {"code", "`"},
      {"tt", "`"},   {"pre", "\n```\n"}, {"br", "  \n"}, {"td", " "},    {"th", " "},
      {"p", "\n\n"}, {"div", "\n\n"},    {"tr", "\n\n"}, {"ul", "\n\n"}, {"ol", "\n\n"}};
  if (name == "sub" || name == "sup") return fmt::format("<{}{}>", closes ? "/" : "", name);
  return marks.contains(name) ? marks.at(name) : "";
}

}  // namespace

// Only the text and its shape are kept, so nothing in it can run.
std::string html_to_markdown(std::string_view html) {
  const std::string lower = to_lower(html);
  std::string text;
  bool is_preformatted = false;
  for (std::size_t at = 0; at < html.size(); ++at) {
    const bool opens_tag = html[at] == '<' && at + 1 < html.size() &&
                           (mentions("/!?", lower.substr(at + 1, 1)) ||
                            (lower[at + 1] >= 'a' && lower[at + 1] <= 'z'));
    if (!opens_tag) {
      const bool is_spare =
          !is_preformatted && is_space(html[at]) && (text.empty() || is_space(text.back()));
      if (!is_spare) text += is_space(html[at]) && !is_preformatted ? ' ' : html[at];
      continue;
    }
    const bool closes = html[at + 1] == '/';
    const std::size_t start = at + (closes ? 2 : 1);
    const std::string name = lower.substr(start, lower.find_first_of(" \t\n/>", start) - start);
    const bool is_unseen = !closes && contains(Strings{"script", "style", "title"}, name);
    const std::size_t end = std::min(lower.find('>', name.starts_with("!--") ? lower.find("-->", at)
                                                     : is_unseen ? lower.find("</" + name, at)
                                                                 : at),
                                     html.size());
    if (!is_preformatted || name == "pre" || name == "br")
      text += markdown_for(name, closes, html.substr(at, end - at));
    if (name == "pre") is_preformatted = !closes;
    at = end;
  }
  for (const auto& [entity, plain] : {std::pair("&lt;", "<"),
                                      {"&gt;", ">"},
                                      {"&nbsp;", " "},
                                      {"&quot;", "\""},
                                      {"&le;", "≤"},
                                      {"&ge;", "≥"},
                                      {"&mdash;", "—"},
                                      {"&amp;", "&"},
                                      {"$$$", "$"},
                                      {" \n\n", "\n\n"}})
    text = replace_all(text, entity, plain);
  while (mentions(text, "\n\n\n")) text = replace_all(text, "\n\n\n", "\n\n");
  return std::string(trim(text)) + '\n';
}

}  // namespace judge

#include "booklet/booklet.h"

#include <fmt/format.h>

#include "base/base64.h"
#include "booklet/chapter.h"
#include "report/templates.h"

namespace judge {
namespace {

std::string booklet_language(const BookletOrder& order) {
  std::string wanted = order.language.empty() ? "en" : order.language;
  Strings offered;
  for (const OfferedProblem& each : order.problems)
    offered.push_back(offered_language(*each.problem, wanted));
  std::erase(offered, "");
  if (order.language.empty() && !offered.empty() &&
      std::ranges::count(offered, "zh") == std::ssize(offered))
    return "zh";
  if (contains(locale_names(), wanted) || contains(offered, wanted)) return wanted;
  throw InputError(
      fmt::format("no problem has a statement in '{}'; use en or zh", excerpt(wanted)));
}

// KaTeX's style sheet, with each font's list of files replaced by the WOFF2 one itself.
std::string maths_style(const Path& katex) {
  const std::string sheet = Blob::open(katex / "katex.min.css").text();
  constexpr std::string_view kSource = "src:url(";
  std::string style;
  std::size_t done = 0;
  for (std::size_t at = 0; (at = sheet.find(kSource, done)) != std::string::npos;) {
    at += kSource.size();
    const Path font = katex / sheet.substr(at, sheet.find(')', at) - at);
    style += fmt::format("{}data:font/woff2;base64,{})", sheet.substr(done, at - done),
                         encode_base64(Blob::open(font).text()));
    done = std::min(sheet.find_first_of(";}", at), sheet.size());
  }
  return style + sheet.substr(done);
}

// For between double quotes in a style element, which no text can then end.
json::value css_text(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (mentions("\"\\<", std::string_view(&c, 1))) {
      escaped += fmt::format("\\{:x} ", static_cast<int>(c));
    } else {
      escaped += c;
    }
  }
  return json_text(escaped);
}

// Two of them share a line.
json::value running_head(std::string_view text) {
  constexpr std::size_t kMostColumns = 54;
  std::size_t characters = kMostColumns;
  while (display_width(excerpt(text, characters)) > kMostColumns) --characters;
  return css_text(excerpt(text, characters));
}

json::object cover_fields(const BookletOrder& order, Locale locale) {
  constexpr std::size_t kMostInOneColumn = 10;
  const std::string title = order.title.empty() ? page_words("booklet", locale) : order.title;
  Strings languages;
  for (const Language& language : order.known_languages) {
    if (contains(order.allowed_languages, language.id)) languages.push_back(language.name);
  }
  json::value duration;
  if (order.duration) {
    const std::chrono::hh_mm_ss parts(*order.duration);
    const auto unless_zero = [](auto count) {
      return count == 0 ? json::value() : json::value(count);
    };
    duration = {{"hours", unless_zero(parts.hours().count())},
                {"minutes", unless_zero(parts.minutes().count())},
                {"seconds", unless_zero(parts.seconds().count())}};
  }
  return {{"title", json_text(title)},
          {"head", running_head(title)},
          {"date", json_text(order.date)},
          {"paper", order.paper},
          {"duration", duration},
          {"rules", order.rules.empty() ? "" : page_words("rules_" + order.rules, locale)},
          {"is_warm_up", order.is_warm_up},
          {"languages", json_text(join(languages, page_words("list_comma", locale)))},
          {"is_long", order.problems.size() > kMostInOneColumn},
          {"count", order.problems.size()}};
}

}  // namespace

Booklet make_booklet(const BookletOrder& order, const Path& katex) {
  Booklet booklet{.language = booklet_language(order)};
  const Locale locale = booklet.language == "zh" ? Locale::kChinese : Locale::kEnglish;
  const Path typesetter = katex / "katex.min.js";
  json::array problems;
  for (const OfferedProblem& offered : order.problems) {
    Chapter chapter{order, offered, problems.size() + 1, locale, booklet.warnings};
    json::object fields = statement_fields(chapter, booklet.language);
    for (auto& [key, value] : limit_fields(chapter)) fields[key] = std::move(value);
    if (fields["has_maths"].as_bool() && !is_file(typesetter))
      chapter.lacks("gap_maths", "",
                    "its formulas are printed as TeX, since this judge was built without KaTeX; "
                    "install libjs-katex, and build it again");
    const std::string& title = booklet.titles.emplace_back(fields["title"].as_string());
    fields["number"] = chapter.number;
    fields["label"] = json_text(offered.label);
    fields["head"] = running_head(offered.label + ". " + title);
    fields["gaps"] = std::move(chapter.gaps);
    problems.push_back(std::move(fields));
  }

  const auto any_has = [&](const char* key) {
    return std::ranges::any_of(problems, [&](const json::value& each) {
      const json::value& value = each.at(key);
      return value != "" && value != false && value != json::array();
    });
  };
  json::object fields = cover_fields(order, locale);
  for (const char* key : {"tests", "points", "gaps", "limits_vary"})
    fields[fmt::format("any_{}", key)] = any_has(key);
  Strings columns = {"title", "kind", "time", "memory", "input", "output"};
  for (const char* key : {"tests", "points"}) {
    if (any_has(key)) columns.emplace_back(key);
  }
  fields["rows"] = array_of(problems, [&](const json::value& each) {
    return json::object{
        {"label", each.at("label")},
        {"cells", array_of(columns, [&](const std::string& key) { return each.at(key); })}};
  });
  const bool typesets = any_has("has_maths") && is_file(typesetter);
  fields["maths_style"] = typesets ? maths_style(katex) : "";
  fields["problems"] = std::move(problems);
  const std::string script = (typesets ? Blob::open(typesetter).text() + ";\n" : "") +
                             std::string(page_file("booklet.js"));
  booklet.html = render_page("booklet", std::move(fields),
                             {.locale = locale, .script = script, .embeds_media = true});
  return booklet;
}

}  // namespace judge

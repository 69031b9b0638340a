#pragma once

#include "base/locale.h"
#include "report/json_values.h"
#include "report/markup.h"

namespace judge {

struct PageFrame {
  Locale locale = Locale::kEnglish;
  std::string script;  // the only one that the page can run
  std::string (*escape)(std::string_view) = escape_code;
  bool embeds_media = false;  // pictures and fonts, as data: URLs
};

// Fills the Mustache template html/NAME.html, and frames it as a page that needs no other file.
// The frame needs the field "title"; its style is NAME.css, or else report.css.
// Fields are plain text, which passes through `escape`. Unlike in plain Mustache:
// - a name that the innermost object lacks throws std::logic_error, and is not sought further out;
// - "" is false, like null and []; 0 is true;
// - {{#list?}} is shown once if the list has items, and {{#-first}} for the first of them;
// - {{>t.KEY}} is an entry of html/words.yaml, which is a template too.
std::string render_page(const std::string& name, json::object fields, const PageFrame& frame = {});

const std::string& page_words(const std::string& key, Locale locale);

// A script or a style in html/, or one of the contest site's styles.
std::string_view page_file(const std::string& name);

}  // namespace judge

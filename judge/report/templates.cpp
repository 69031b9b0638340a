#include "report/templates.h"

#include <sodium.h>

#include <deque>
#include <kainjow/mustache.hpp>
#include <map>

#include "base/base64.h"
#include "base/yaml.h"

namespace judge {
namespace {

namespace mustache = kainjow::mustache;

const std::map<std::string, std::string_view> kTemplateFiles = {
#include "html.inc"
#include "styles.inc"
};

json::value script_fields(const std::string& script) {
  if (script.empty()) return nullptr;
  std::string hash(crypto_hash_sha256_BYTES, '\0');
  crypto_hash_sha256(reinterpret_cast<unsigned char*>(hash.data()),
                     reinterpret_cast<const unsigned char*>(script.data()), script.size());
  return {{"text", script}, {"hash", encode_base64(hash)}};
}

// The library's own data is copied whole at each level of nesting, and passes over a wrong name in
// silence. So it is shown one value at a time, with only stand-ins for what that holds.
class JsonContext : public mustache::basic_context<std::string> {
 public:
  JsonContext(const std::string& page, const json::value& fields, Locale locale)
      : page_(page), locale_(locale) {
    scopes_.push_back({&fields});
  }

  const mustache::data* get(const std::string& name) const override {
    Scope& scope = scopes_.back();
    scope.asked = &find(name);
    scope.answer = outline(*scope.asked);
    return &scope.answer;
  }

  // It is given the last answer, or an item of that.
  void push(const mustache::data* entered) override {
    const Scope& outer = scopes_.back();
    if (entered == &outer.answer) return scopes_.push_back({outer.asked, outer.is_first});
    const std::size_t index = entered - outer.answer.list_value().data();
    scopes_.push_back({&outer.asked->at(index), index == 0});
  }

  void pop() override { scopes_.pop_back(); }

  const mustache::data* get_partial(const std::string& name) const override {
    if (name.starts_with("t.")) return &(partial_ = page_words(name.substr(2), locale_));
    std::string file = name == "body" ? page_ : name;
    if (name == "style")
      file = kTemplateFiles.contains(page_ + ".css") ? page_ + ".css" : "report.css";
    if (!file.ends_with(".css")) file += ".html";
    partial_ = std::string(trim(page_file(file)));  // so that it can stand within a line
    return &partial_;
  }

 private:
  struct Scope {
    const json::value* value = nullptr;
    bool is_first = false;
    const json::value* asked = nullptr;
    mustache::data answer = false;
  };

  const json::value& find(const std::string& name) const {
    static const json::value yes = true;
    static const json::value no = false;
    if (name == ".") return *scopes_.back().value;
    if (name == "-first") return scopes_.back().is_first ? yes : no;
    if (name.ends_with('?'))
      return find(name.substr(0, name.size() - 1)).as_array().empty() ? no : yes;
    auto scope = scopes_.rbegin();
    while (!scope->value->is_object()) ++scope;
    if (const json::value* found = scope->value->get_object().if_contains(name)) return *found;
    throw std::logic_error("the page '" + page_ + "' was given no field '" + name + "'");
  }

  static mustache::data outline(const json::value& value) {
    if (value.is_array()) return mustache::list(value.get_array().size(), mustache::data(true));
    if (value.is_number()) return to_json(value);
    if (value.is_string() && !value.get_string().empty()) return std::string(value.get_string());
    return value.is_object() || (value.is_bool() && value.get_bool());
  }

  const std::string& page_;
  Locale locale_;
  mutable std::deque<Scope> scopes_;  // which, as it grows, moves no answer
  mutable mustache::data partial_;
};

}  // namespace

std::string render_page(const std::string& name, json::object fields, const PageFrame& frame) {
  fields["script"] = script_fields(frame.script);
  fields["embeds_media"] = frame.embeds_media;
  const json::value root = std::move(fields);
  JsonContext context(name, root, frame.locale);
  mustache::mustache page{std::string(kTemplateFiles.at("page.html"))};
  page.set_custom_escape(frame.escape);
  std::string html = page.render(context);
  if (!page.is_valid()) throw std::logic_error("the page '" + name + "': " + page.error_message());
  return html;
}

const std::string& page_words(const std::string& key, Locale locale) {
  static const YamlNode words = parse_yaml(std::string(page_file("words.yaml")), "words.yaml");
  const YamlNode* entry = words.find(key);
  if (entry == nullptr) throw std::logic_error("there are no words for " + key);
  return entry->children.at(static_cast<std::size_t>(locale)).scalar;
}

std::string_view page_file(const std::string& name) {
  if (!kTemplateFiles.contains(name)) throw std::logic_error("there is no template " + name);
  return kTemplateFiles.at(name);
}

}  // namespace judge

#include "package/setting.h"

#include <fmt/format.h>

#include <unordered_map>
#include <unordered_set>

#include "base/yaml_reader.h"

namespace judge {
namespace {

bool are_alike(const YamlNode& one, const YamlNode& other) {
  return one.kind == other.kind && one.scalar == other.scalar &&
         std::ranges::equal(one.children, other.children, [](const auto& left, const auto& right) {
           return left.key == right.key && are_alike(left, right);
         });
}

}  // namespace

struct Setting::Document {
  using Entries = std::unordered_map<std::string_view, const YamlNode*>;

  // Of two entries with one key the last counts, as it does for the formats' own loaders.
  const Entries& entries_of(const YamlNode& map) {
    const auto [place, is_new] = entries.try_emplace(&map);
    if (is_new) {
      for (const YamlNode& child : map.children) place->second[child.key] = &child;
    }
    return place->second;
  }

  void find_leftovers(const YamlNode& node, const std::string& above, Diagnostics& found) {
    if (ignored.contains(&node)) return;
    if (taken_for_maps.contains(&node) && !read.contains(&node)) {
      found.push_back({file, node.line,
                       fmt::format("{} should hold keys with values, and is ignored",
                                   node.key.empty() ? "this" : '\'' + excerpt(node.key) + '\'')});
      return;
    }
    for (const YamlNode& child : node.children) {
      if (node.kind != YamlNode::Kind::kMap) {
        find_leftovers(child, above, found);
      } else if (asked.contains(&child)) {
        find_leftovers(child, above + child.key + '.', found);
      } else {
        const bool is_repeated = entries_of(node).at(child.key) != &child;
        found.push_back({file, child.line,
                         fmt::format("the key '{}{}' {}", excerpt(above), excerpt(child.key),
                                     is_repeated ? "is given again below, so this one is ignored"
                                                 : "is not known, and is ignored")});
      }
    }
  }

  Path file;
  YamlNode root;
  std::unordered_map<const YamlNode*, Entries> entries;
  std::unordered_set<const YamlNode*> asked;
  std::unordered_set<const YamlNode*> ignored;
  std::unordered_set<const YamlNode*> taken_for_maps;  // though they are not
  std::unordered_set<const YamlNode*> read;            // as what they are
  Diagnostics refusals;
};

Diagnostic unsupported(const Path& file, const std::string& feature, int line) {
  return {file, line,
          fmt::format("not supported: {}. Verdicts could be wrong without it, so change the "
                      "package, or describe the problem in a spec.yaml",
                      feature)};
}

Setting::Setting(const Path& file, YamlNode root)
    : document_(std::make_shared<Document>(Document{file, std::move(root)})),
      node_(&document_->root) {}

Setting Setting::load(const Path& file) {
  return {file, is_file(file) ? load_yaml(file) : YamlNode()};
}

Path Setting::file() const {
  return document_ ? document_->file : Path();
}

Setting Setting::at(const YamlNode* node) const {
  Setting inner = *this;
  inner.node_ = node;
  if (node != nullptr) document_->asked.insert(node);
  return inner;
}

Setting Setting::operator[](std::string_view key) const {
  if (*this && !is_map()) document_->taken_for_maps.insert(node_);
  if (!is_map()) return at(nullptr);
  const Document::Entries& entries = document_->entries_of(*node_);
  const auto found = entries.find(key);
  return at(found == entries.end() ? nullptr : found->second);
}

std::vector<Setting> Setting::items() const {
  std::vector<Setting> all;
  if (node_ == nullptr) return all;
  if (is_list()) document_->read.insert(node_);
  for (const YamlNode& child : node_->children) {
    if (!is_map() || document_->entries_of(*node_).at(child.key) == &child)
      all.push_back(at(&child));
  }
  return all;
}

void Setting::ignore() const {
  if (node_ != nullptr) document_->ignored.insert(node_);
}

void Setting::ignore(std::string_view keys) const {
  for (const std::string_view key : split(keys, ' ')) (*this)[key].ignore();
}

Setting Setting::otherwise(const Setting& other) const {
  if (!*this) return other;
  if (other.node_ != node_) other.ignore();
  return *this;
}

bool Setting::says_the_same(const Setting& other) const {
  return *this && other && are_alike(*node_, *other.node_);
}

std::string Setting::text(const std::string& fallback) const {
  if (is_map() || is_list()) fail("expected one value");
  if (*this) document_->read.insert(node_);
  return *this ? node_->scalar : fallback;
}

Strings Setting::words() const {
  Strings all;
  const std::string line = is_list() ? "" : text();
  for (const Setting& item : items()) all.push_back(item.text());
  for (const std::string_view word : split(line, ' ')) {
    if (!trim(word).empty()) all.emplace_back(trim(word));
  }
  return all;
}

double Setting::number(double fallback) const {
  if (!*this) return fallback;
  const std::optional<double> value = parse_number(text());
  if (!value) fail(fmt::format("'{}' is not a number", excerpt(text())));
  return *value;
}

bool Setting::is_true(bool fallback) const {
  return *this ? parsed([&](const std::string& /*text*/) { return YamlReader::boolean(*node_); })
               : fallback;
}

void Setting::fail(const std::string& message) const {
  throw InputError(Diagnostics{
      {file(), line(), (node_ == nullptr || key().empty() ? "" : key() + ": ") + message}});
}

void Setting::refuse(const std::string& feature) const {
  throw InputError(Diagnostics{unsupported(file(), feature, line())});
}

void Setting::refuse_if(bool is_needed, const std::string& feature) const {
  if (!is_needed) return;
  if (!document_) refuse(feature);
  ignore();
  document_->refusals.push_back(unsupported(file(), feature, line()));
}

void Setting::refuse_if_given(const std::string& feature) const {
  refuse_if(*this && (!node_->children.empty() || !node_->scalar.empty()), feature);
}

Diagnostics Setting::refusals() const {
  return document_ ? document_->refusals : Diagnostics();
}

Diagnostics Setting::leftovers() const {
  Diagnostics found;
  if (document_) document_->find_leftovers(document_->root, "", found);
  return found;
}

}  // namespace judge

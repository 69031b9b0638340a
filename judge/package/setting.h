#pragma once

#include <memory>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "base/yaml.h"

namespace judge {

// The fault of a package that needs what cannot be honoured.
Diagnostic unsupported(const Path& file, const std::string& feature, int line = 0);

// A value of a package's settings, which may be absent. A wrong one is an InputError at its line.
// The file keeps account of the keys that are asked for, so that the others can be reported.
class Setting {
 public:
  Setting() = default;
  Setting(const Path& file, YamlNode root);
  static Setting load(const Path& file);  // YAML; absent if there is no such file

  explicit operator bool() const {
    return node_ != nullptr && node_->kind != YamlNode::Kind::kNull;
  }
  bool is_map() const { return node_ != nullptr && node_->kind == YamlNode::Kind::kMap; }
  bool is_list() const { return node_ != nullptr && node_->kind == YamlNode::Kind::kList; }
  const std::string& key() const { return node_->key; }
  int line() const { return node_ != nullptr ? node_->line : 0; }
  Path file() const;

  // These account for the keys that they give, but not for the keys inside those.
  Setting operator[](std::string_view key) const;
  std::vector<Setting> items() const;

  // These account for everything inside too. They are for what does not bear on judging.
  void ignore() const;
  void ignore(std::string_view keys) const;  // separated by spaces

  Setting otherwise(const Setting& other) const;  // which is accounted for if it is overridden

  bool says_the_same(const Setting& other) const;  // this accounts for nothing

  std::string text(const std::string& fallback = "") const;
  Strings words() const;  // a list, or one text split at its spaces
  double number(double fallback) const;
  bool is_true(bool fallback = false) const;

  template <typename Parse>
  auto parsed(const Parse& parse) const try {
    return parse(text());
  } catch (const InputError& error) {
    fail(error.diagnostics().front().message);
  }

  [[noreturn]] void fail(const std::string& message) const;
  [[noreturn]] void refuse(const std::string& feature) const;

  // These let the reading go on, so that all refusals are told together.
  void refuse_if(bool is_needed, const std::string& feature) const;
  void refuse_if_given(const std::string& feature) const;

  // Of the whole file.
  Diagnostics refusals() const;
  Diagnostics leftovers() const;

 private:
  struct Document;

  Setting at(const YamlNode* node) const;

  std::shared_ptr<Document> document_;
  const YamlNode* node_ = nullptr;
};

}  // namespace judge

#include "base/yaml.h"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <map>
#include <set>
#include <sstream>

#include "base/encoding.h"
#include "base/error.h"
#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"

namespace judge {
namespace {

using Kind = YamlNode::Kind;

// Builds the tree from the parser's events, so that a limit stops the parse as soon as it is met.
class TreeBuilder : public YAML::EventHandler {
 public:
  YamlNode take_root() { return std::move(root_); }
  int last_line() const { return last_line_; }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    add({.line = mark.line + 1}, anchor);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& value) override {
    add({.kind = Kind::kScalar, .line = mark.line + 1, .scalar = value}, anchor);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) refuse(mark.line + 1, "an alias is inside its own anchor");
    charge_children(found->second, open_.size(), mark.line + 1);
    YamlNode copy = found->second;
    copy.line = mark.line + 1;
    add(std::move(copy), YAML::NullAnchor);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(Kind::kList, mark, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(Kind::kMap, mark, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  [[noreturn]] static void refuse(int line, const std::string& message) {
    throw InputError(Diagnostics{{"", line, message + "; write it more simply"}});
  }

  void charge(const YamlNode& node, std::size_t depth, int line) {
    last_line_ = line;
    bytes_ += node.key.size() + node.scalar.size();
    if (depth > limits::kYamlDepth) {
      refuse(line, fmt::format("it is nested deeper than the limit of {}", limits::kYamlDepth));
    }
    if (++nodes_ > limits::kYamlNodes || bytes_ > limits::kYamlExpandedBytes) {
      refuse(line, fmt::format("with its aliases expanded it is over the limit of {} values or {}",
                               limits::kYamlNodes, format_size(limits::kYamlExpandedBytes)));
    }
  }

  void charge_children(const YamlNode& node, std::size_t depth, int line) {
    for (const YamlNode& child : node.children) {
      charge(child, depth + 1, line);
      charge_children(child, depth + 1, line);
    }
  }

  void open(Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
    YamlNode node{.kind = kind, .line = mark.line + 1};
    charge(node, open_.size(), node.line);
    open_.emplace_back(std::move(node), anchor);
  }

  void close() {
    auto [node, anchor] = std::move(open_.back());
    open_.pop_back();
    if (const std::string* name = name_in_two_braces(node))
      node = {.kind = Kind::kScalar, .line = node.line, .scalar = "{{" + *name + "}}"};
    if (node.kind == Kind::kMap) pair_keys_with_values(node);
    if (node.kind == Kind::kMap) apply_merge_keys(node);
    add(std::move(node), anchor);
  }

  // Unquoted, {{max_n}} is a map whose one key is a map, which no setting could mean.
  static const std::string* name_in_two_braces(const YamlNode& unpaired) {
    const std::vector<YamlNode>& flat = unpaired.children;
    if (unpaired.kind != Kind::kMap || flat.size() != 2 || flat[1].kind != Kind::kNull ||
        flat[0].kind != Kind::kMap || flat[0].children.size() != 1)
      return nullptr;
    const YamlNode& entry = flat[0].children[0];
    return entry.kind == Kind::kNull ? &entry.key : nullptr;
  }

  static void pair_keys_with_values(YamlNode& map) {
    std::vector<YamlNode> flat = std::exchange(map.children, {});
    for (std::size_t i = 0; i + 1 < flat.size(); i += 2) {
      flat[i + 1].key = flat[i].scalar;
      flat[i + 1].line = flat[i].line;
      map.children.push_back(std::move(flat[i + 1]));
    }
  }

  // "<<: *other" gives a map the entries of another, or of a list of others, that it lacks.
  static void apply_merge_keys(YamlNode& map) {
    const auto is_merge = [](const YamlNode& entry) { return entry.key == "<<"; };
    if (std::ranges::none_of(map.children, is_merge)) return;
    std::set<std::string> keys;
    for (const YamlNode& entry : map.children) keys.insert(entry.key);
    for (YamlNode& entry : std::exchange(map.children, {})) {
      if (!is_merge(entry)) {
        map.children.push_back(std::move(entry));
        continue;
      }
      for (YamlNode& other : entry.kind == Kind::kList ? entry.children : std::vector{entry}) {
        if (other.kind != Kind::kMap)
          refuse(entry.line, "'<<' takes a map or a list of maps, as in '<<: *name'");
        for (YamlNode& given : other.children) {
          if (keys.insert(given.key).second) map.children.push_back(std::move(given));
        }
      }
    }
  }

  void add(YamlNode node, YAML::anchor_t anchor) {
    charge(node, open_.size(), node.line);
    if (anchor != YAML::NullAnchor) {
      charge_children(node, open_.size(), node.line);
      anchors_[anchor] = node;
    }
    (open_.empty() ? root_ : open_.back().first.children.emplace_back()) = std::move(node);
  }

  YamlNode root_;
  std::vector<std::pair<YamlNode, YAML::anchor_t>> open_;
  std::map<YAML::anchor_t, YamlNode> anchors_;
  int last_line_ = 1;
  std::size_t nodes_ = 0;
  std::uint64_t bytes_ = 0;
};

std::string syntax_cure(const std::string& text) {
  if (mentions(text, "\n\t")) return "indent with spaces, not tabs";
  if (mentions(text, "```")) return "remove the lines of backticks";
  if (mentions(text, "：")) return "after a key write ': ', not a full-width colon";
  return fmt::format("check the indentation and brackets, and put text that holds {} in quotes",
                     mentions(text, "{{") ? "': ' or {{NAME}}" : "': '");
}

}  // namespace

const YamlNode* YamlNode::find(std::string_view name) const {
  for (const YamlNode& child : children) {
    if (kind == Kind::kMap && child.key == name) return &child;
  }
  return nullptr;
}

YamlNode parse_yaml(const std::string& text, const std::string& file_name) {
  if (text.find('\0') != std::string::npos) {
    throw InputError(file_name, "it is not a text file; save it as plain UTF-8 text");
  }
  const auto error_at = [&](int line, const std::string& message) {
    return InputError(Diagnostics{{file_name, line, message}});
  };
  // Text pasted from a web page is often indented with no-break spaces.
  // Without the end marker, yaml-cpp lets an unclosed quote swallow the rest of the file.
  std::istringstream stream(replace_all(text, "\u00A0", " ") + "\n...\n");
  TreeBuilder builder;
  try {
    YAML::Parser parser(stream);
    parser.HandleNextDocument(builder);
    YamlNode root = builder.take_root();
    while (parser.HandleNextDocument(builder)) {
      if (const YamlNode next = builder.take_root(); next.kind != Kind::kNull) {
        throw error_at(next.line,
                       "a second YAML document starts here; remove any '---' above it, and indent "
                       "all top-level keys alike");
      }
    }
    return root;
  } catch (const YAML::Exception& error) {
    if (error.msg == YAML::ErrorMsg::DOC_IN_SCALAR) {
      throw error_at(builder.last_line(), "a quote that opens here is never closed; close it");
    }
    const int line = std::min(error.mark.line + 1, static_cast<int>(split_lines(text).size()));
    throw error_at(line, fmt::format("this is not valid YAML ({}); {}", excerpt(error.msg),
                                     syntax_cure(text)));
  } catch (const InputError& error) {
    throw error_at(error.diagnostics().front().line, error.diagnostics().front().message);
  }
}

YamlNode load_yaml(const Path& path) {
  return parse_yaml(clean_text(open_limited(path, limits::kYamlBytes, "a YAML file")), path);
}

}  // namespace judge

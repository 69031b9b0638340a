#include "report/markdown.h"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>
#include <fmt/format.h>

#include <memory>

#include "model/statement_parts.h"
#include "report/markup.h"

namespace judge {
namespace {

// Markdown would read TeX's _ and \ as its own, so each formula is swapped for a number between
// these two characters while it is parsed. Unicode keeps them for such use inside a program.
constexpr std::string_view kOpen = "\uFDD0";
constexpr std::string_view kClose = "\uFDD1";

std::string marker(std::size_t index) {
  return fmt::format("{}{}{}", kOpen, index, kClose);
}

std::string take_formulas(std::string_view text, std::vector<Formula>& formulas) {
  std::string rest;
  while (!text.empty()) {
    std::size_t length = text.starts_with('\\') ? std::min<std::size_t>(2, text.size()) : 1;
    if (const std::optional<Formula> formula = formula_at(text)) {
      rest += marker(formulas.size());
      formulas.push_back(*formula);
      length = formula->written.size();
    } else {
      rest += text.substr(0, length);
    }
    text.remove_prefix(length);
  }
  return rest;
}

// An entity can spell out a marker, so one may be false.
template <typename Items, typename Show>
std::string replace_markers(std::string_view text, const Items& items, Show show) {
  std::string result;
  for (std::size_t open = 0; (open = text.find(kOpen)) != std::string_view::npos;) {
    result += text.substr(0, open);
    text.remove_prefix(open + kOpen.size());
    std::size_t index = 0;
    for (; !text.empty() && is_digit(text[0]); text.remove_prefix(1))
      index = 10 * index + (text[0] - '0');
    if (!text.starts_with(kClose) || index >= items.size()) continue;
    text.remove_prefix(kClose.size());
    result += show(items[index]);
  }
  return result.append(text);
}

// By the start of its UTF-8: U+3000 to U+9FFF, and the full-width forms.
bool starts_with_chinese(std::string_view text) {
  return (text >= "\u3000" && text < "\uA000") || (text >= "\uFF00" && text < "\uFF61");
}

// Browsers show a line break of the Markdown as a space, which Chinese does not have.
bool is_within_chinese(cmark_node* line_break) {
  const auto text_of = [](cmark_node* node) {
    const char* literal = cmark_node_get_literal(node);
    return std::string_view(literal != nullptr ? literal : "");
  };
  constexpr std::size_t kCharacterBytes = 3;
  const std::string_view before = text_of(cmark_node_previous(line_break));
  return before.size() >= kCharacterBytes &&
         starts_with_chinese(before.substr(before.size() - kCharacterBytes)) &&
         starts_with_chinese(text_of(cmark_node_next(line_break)));
}

class Renderer {
 public:
  explicit Renderer(const LoadPicture& load_picture) : load_picture_(load_picture) {}

  std::string render(std::string_view markdown) {
    static const bool registered = (cmark_gfm_core_extensions_ensure_registered(), true);
    std::ignore = registered;
    const std::string text = take_formulas(markdown, formulas_);
    const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(
        cmark_parser_new(CMARK_OPT_VALIDATE_UTF8 | CMARK_OPT_FOOTNOTES), cmark_parser_free);
    for (const char* name : {"table", "strikethrough"}) {
      cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
    }
    cmark_parser_feed(parser.get(), text.data(), text.size());
    const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> root(
        cmark_parser_finish(parser.get()), cmark_node_free);
    // Children first, so that replacing a node leaves none of these dangling.
    std::vector<cmark_node*> nodes = {root.get()};
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      for (cmark_node* n = cmark_node_first_child(nodes[i]); n != nullptr; n = cmark_node_next(n)) {
        nodes.push_back(n);
      }
    }
    std::for_each(nodes.rbegin(), nodes.rend(), [&](cmark_node* node) { adapt(node); });
    const std::unique_ptr<char, decltype(&std::free)> html(
        cmark_render_html(root.get(), CMARK_OPT_UNSAFE,
                          cmark_parser_get_syntax_extensions(parser.get())),
        std::free);
    return html.get();
  }

 private:
  std::string as_written(const char* text) const {
    return replace_markers(text != nullptr ? text : "", formulas_,
                           [](const Formula& formula) { return formula.written; });
  }

  std::string with_maths(const char* text) const {
    return replace_markers(escape_html(text), formulas_, [](const Formula& formula) {
      return fmt::format(R"(<span class="math{}">{}</span>)", formula.is_display ? " display" : "",
                         escape_html(formula.tex));
    });
  }

  // Raw HTML is shown as text, since "a<b and c>d" is more often meant, apart from a few bare tags.
  std::string harmless(const char* raw) const {
    std::string html = with_maths(raw);
    for (const std::string_view name : kInlineTags) {
      for (const char* form : {"{}", "/{}", "{}/", "{} /"}) {
        const std::string tag = fmt::format(fmt::runtime(form), name);
        if (mentions(raw, tag))
          html = replace_all(html, fmt::format("&lt;{}&gt;", tag), fmt::format("<{}>", tag));
      }
    }
    return trim(raw).starts_with("<!--") ? "" : html;  // a comment may be the setter's own note
  }

  std::string picture(cmark_node* node) const {
    const std::string url = load_picture_(as_written(cmark_node_get_url(node)));
    cmark_node* caption = cmark_node_first_child(node);
    const std::string alt =
        escape_html(as_written(caption != nullptr ? cmark_node_get_literal(caption) : ""));
    if (url.empty()) return '[' + (alt.empty() ? "picture" : alt) + ']';
    if (url.starts_with("data:application/pdf;"))
      return fmt::format(R"(<a href="{}" download="picture.pdf">[picture.pdf]</a>)",
                         escape_html(url));
    const std::string_view title = cmark_node_get_title(node);
    return fmt::format(R"(<img src="{}" alt="{}"{}>)", escape_html(url), alt,
                       is_share_of_width(title) ? fmt::format(R"( width="{}")", title) : "");
  }

  // Every raw node that reaches the renderer is one of these, made from escaped text.
  static void replace(cmark_node* node, cmark_node_type type, const std::string& html) {
    cmark_node* raw = cmark_node_new(type);
    cmark_node_set_literal(raw, html.c_str());
    cmark_node_replace(node, raw);
    cmark_node_free(node);
  }

  void adapt(cmark_node* node) const {
    const char* literal = cmark_node_get_literal(node);
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_CODE || type == CMARK_NODE_CODE_BLOCK) {
      cmark_node_set_literal(node, as_written(literal).c_str());
    } else if (type == CMARK_NODE_TEXT && mentions(literal, kOpen) &&
               cmark_node_get_type(cmark_node_parent(node)) != CMARK_NODE_IMAGE) {
      replace(node, CMARK_NODE_HTML_INLINE, with_maths(literal));
    } else if (type == CMARK_NODE_HTML_INLINE) {
      replace(node, CMARK_NODE_HTML_INLINE, harmless(literal));
    } else if (type == CMARK_NODE_HTML_BLOCK) {
      replace(node, CMARK_NODE_HTML_BLOCK, "<p>" + harmless(literal) + "</p>");
    } else if (type == CMARK_NODE_LINK) {
      const std::string url = to_lower(cmark_node_get_url(node));
      if (!url.starts_with("http://") && !url.starts_with("https://")) cmark_node_set_url(node, "");
    } else if (type == CMARK_NODE_SOFTBREAK && is_within_chinese(node)) {
      cmark_node_free(node);
    } else if (type == CMARK_NODE_IMAGE) {
      replace(node, CMARK_NODE_HTML_INLINE, picture(node));
    }
  }

  const LoadPicture& load_picture_;
  std::vector<Formula> formulas_;
};

}  // namespace

std::vector<CodeBlock> find_code_blocks(std::string_view markdown) {
  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(
      cmark_parse_document(markdown.data(), markdown.size(), CMARK_OPT_DEFAULT), cmark_node_free);
  const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(document.get()),
                                                                     cmark_iter_free);
  const std::vector<std::string_view> lines = split_lines(markdown);
  constexpr int kParagraph = 7;  // ranks below every heading
  std::vector<CodeBlock> blocks;
  int samples_level = 0;
  for (cmark_event_type event = CMARK_EVENT_NONE; event != CMARK_EVENT_DONE;) {
    event = cmark_iter_next(walk.get());
    if (event != CMARK_EVENT_ENTER) continue;
    cmark_node* node = cmark_iter_get_node(walk.get());
    const cmark_node_type type = cmark_node_get_type(node);
    const int line = cmark_node_get_start_line(node);
    if (type == CMARK_NODE_CODE_BLOCK)
      blocks.push_back({line, cmark_node_get_literal(node), samples_level > 0});
    if ((type != CMARK_NODE_HEADING && type != CMARK_NODE_PARAGRAPH) || line < 1 ||
        static_cast<std::size_t>(line) > lines.size())
      continue;
    const int level = type == CMARK_NODE_HEADING ? cmark_node_get_heading_level(node) : kParagraph;
    if (level <= samples_level && level != kParagraph) samples_level = 0;
    constexpr std::size_t kLongestLabel = 40;
    const bool is_label = level != kParagraph || lines[line - 1].size() <= kLongestLabel;
    if (samples_level == 0 && is_label &&
        mentions_any(to_lower(lines[line - 1]), {"sample", "example", "样例", "示例"}))
      samples_level = level;
  }
  return blocks;
}

std::string markdown_to_html(std::string_view markdown, const LoadPicture& load_picture) {
  return Renderer(load_picture).render(markdown);
}

}  // namespace judge

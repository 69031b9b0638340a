#pragma once

#include <functional>
#include <string>
#include <vector>

namespace judge {

// Gives the data: URL of a picture that a statement names, or "" to leave it out.
using LoadPicture = std::function<std::string(const std::string& name)>;

struct CodeBlock {
  int line = 0;
  std::string text;
  bool is_in_samples =
      false;  // under a heading, or after words, that speak of a sample or an example
};

std::vector<CodeBlock> find_code_blocks(std::string_view markdown);

// HTML that is safe to put in a page, whoever wrote the Markdown. Maths between $, $$, \( or \[ is
// left as TeX, in <span class="math"> or <span class="math display">.
std::string markdown_to_html(std::string_view markdown, const LoadPicture& load_picture);

}  // namespace judge

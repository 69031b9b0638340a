#include "site/statement_html.h"

#include <fmt/format.h>

#include "base/base64.h"
#include "package/statement.h"
#include "site/pages.h"

namespace judge {

LoadPicture picture_loader(const Problem& problem, const std::string& language) {
  return [&problem, language, bytes = std::uint64_t(0)](const std::string& address) mutable {
    if (is_embedded_picture(address)) return address;
    const Path file = statement_picture(problem, language, address);
    if (file.empty()) return std::string();
    const Blob picture = Blob::open(file);
    bytes += picture.size();
    if (bytes > limits::kPictureBytes) return std::string();
    const std::string type = lower_extension(file) == ".pdf" ? "application/pdf" : media_type(file);
    return fmt::format("data:{};base64,{}", type, encode_base64(picture.text()));
  };
}

std::string statement_html(std::string_view markdown, std::size_t samples,
                           const LoadPicture& load_picture) {
  const auto mark = [](std::size_t index) { return fmt::format("{{{{sample {}}}}}", index); };
  std::string html = markdown_to_html(place_samples(markdown, samples, mark), load_picture);
  for (std::size_t i = 0; i < samples; ++i)
    html = replace_all(html, fmt::format("<p>{}</p>", mark(i)), sample_place(i));
  return html;
}

std::string sample_place(std::size_t index) {
  return fmt::format(R"(<div data-sample="{}"></div>)", index);
}

}  // namespace judge

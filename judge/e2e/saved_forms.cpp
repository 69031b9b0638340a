#include "e2e/saved_forms.h"

#include <iconv.h>

#include "base/text.h"

namespace judge::e2e {
namespace {

std::string encoded(std::string text, const char* encoding) {
  std::string result(4 * text.size(), '\0');
  char* in = text.data();
  char* out = result.data();
  std::size_t in_left = text.size();
  std::size_t out_left = result.size();
  iconv_t converter = iconv_open(encoding, "UTF-8");
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  return result.substr(0, result.size() - out_left);
}

}  // namespace

std::map<std::string, std::string> saved_forms(const std::string& text) {
  const std::string crlf = replace_all(text, "\n", "\r\n");
  return {{"CRLF", crlf},
          {"BOM", "\uFEFF" + text},
          {"GBK", encoded(crlf, "GBK")},
          {"UTF-16LE", encoded("\uFEFF" + crlf, "UTF-16LE")},
          {"UTF-16BE", encoded("\uFEFF" + text, "UTF-16BE")},
          {"UTF-16LE without a mark", encoded(crlf, "UTF-16LE")}};
}

}  // namespace judge::e2e

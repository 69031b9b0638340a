#include "model/constants.h"

#include <fmt/format.h>

#include "base/encoding.h"
#include "base/files.h"
#include "base/limits.h"

namespace judge {
namespace {

constexpr std::size_t kLongestPlaceholder = 2 * limits::kConstantNameBytes;

bool is_all_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

// Empty unless it is written like 200000, 2e5 or 10^5.
std::string spelt_out(const std::string& value) {
  std::string plain = value.starts_with("10^") ? "1e" + value.substr(3) : to_lower(value);
  const std::vector<std::string_view> parts = split(plain, 'e');
  if (parts.size() > 2 || plain.starts_with('0') || !std::ranges::all_of(parts, is_all_digits))
    return "";
  if (parts.size() < 2) return plain;
  if (parts[1].size() > 2) return "";
  return std::string(parts[0]).append(std::stoul(std::string(parts[1])), '0');
}

}  // namespace

bool is_constant_name(std::string_view name) {
  const auto is_plain = [](char c) { return c == '_' || is_digit(c) || is_ascii_letter(c); };
  return !name.empty() && name.size() <= limits::kConstantNameBytes && !is_digit(name[0]) &&
         std::ranges::all_of(name, is_plain);
}

std::optional<Placeholder> next_placeholder(std::string_view text, std::size_t from) {
  for (; (from = text.find("{{", from)) != std::string_view::npos; ++from) {
    const std::string_view rest = text.substr(from + 2, kLongestPlaceholder);
    const std::size_t length = rest.find_first_of("{}\n");
    if (length != std::string_view::npos && rest.substr(length).starts_with("}}"))
      return Placeholder{from, rest.substr(0, length)};
  }
  return std::nullopt;
}

std::string tex_form(const std::string& value) {
  const std::string sign = value.starts_with('-') ? "-" : "";
  std::string digits = spelt_out(value.substr(sign.size()));
  if (digits.empty()) return value;
  constexpr std::size_t kLeastPower = 5;
  const std::size_t power = digits.size() - 1;
  if (power >= kLeastPower && digits.find_last_not_of('0') == 0) {
    return fmt::format("{}{}10^{{{}}}", sign,
                       digits[0] == '1' ? "" : digits.substr(0, 1) + R"( \cdot )", power);
  }
  for (std::size_t end = digits.size(); power > 3 && end > 3; end -= 3)
    digits.insert(end - 3, R"(\,)");
  return sign + digits;
}

Content filled_file(const Content& file, const Problem& problem) {
  if (problem.is_package() || problem.sources.constants.empty() || !is_file(file.path()))
    return file;
  const Blob bytes = file.open();
  if (bytes.size() > limits::kSourceBytes) return file;
  const std::string text = clean_text(bytes);
  const std::string filled = problem.sources.with_constants(text);
  const bool is_binary = text.find('\0') != std::string::npos;
  return is_binary || filled == text ? file : Content::of(Blob::of(filled));
}

}  // namespace judge

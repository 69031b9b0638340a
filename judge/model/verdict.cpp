#include "model/verdict.h"

#include <array>
#include <utility>

namespace judge {
namespace {

// In the order of the enumeration.
constexpr std::array<std::pair<std::string_view, std::string_view>, 10> kNames = {{
    {"AC", "accepted"},
    {"PC", "partly correct"},
    {"WA", "wrong answer"},
    {"TLE", "time limit exceeded"},
    {"MLE", "memory limit exceeded"},
    {"OLE", "output limit exceeded"},
    {"RE", "runtime error"},
    {"CE", "compile error"},
    {"JE", "judge error"},
    {"SKIP", "not run"},
}};

}  // namespace

std::string_view verdict_code(Verdict verdict) {
  return kNames.at(static_cast<std::size_t>(verdict)).first;
}

std::string_view verdict_meaning(Verdict verdict) {
  return kNames.at(static_cast<std::size_t>(verdict)).second;
}

std::optional<Verdict> parse_verdict(std::string_view code) {
  for (std::size_t i = 0; i < kNames.size(); ++i) {
    if (kNames[i].first == code) return static_cast<Verdict>(i);
  }
  return std::nullopt;
}

}  // namespace judge

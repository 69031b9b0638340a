#pragma once

#include <optional>
#include <string_view>

namespace judge {

enum class Verdict { kAC, kPC, kWA, kTLE, kMLE, kOLE, kRE, kCE, kJE, kSkip };

std::string_view verdict_code(Verdict verdict);     // "TLE"
std::string_view verdict_meaning(Verdict verdict);  // "time limit exceeded"
std::optional<Verdict> parse_verdict(std::string_view code);

constexpr bool is_rejection(Verdict verdict) {
  return verdict != Verdict::kAC && verdict != Verdict::kPC && verdict != Verdict::kSkip;
}

constexpr bool is_failure(Verdict verdict) {
  return verdict != Verdict::kAC && verdict != Verdict::kSkip;
}

}  // namespace judge

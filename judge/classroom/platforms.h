#pragma once

#include "classroom/gradebook.h"

namespace judge {

// What a learning platform wrote into the name of a file or a folder.
struct PlatformName {
  Platform platform = Platform::kNone;
  std::string student;  // for Blackboard it still starts with the assignment's title
  std::string id;
  std::string attempt;
  std::string file;  // the student's own name for it; empty for a folder or a receipt
  bool is_late = false;
};

PlatformName read_platform_name(const std::string& name);

// Blackboard's attempts are times, as "2026-03-01-14-30-00".
std::optional<Instant> attempt_time(const std::string& attempt);

// The name and the username in a Blackboard receipt; empty if it has none.
std::pair<std::string, std::string> read_receipt(std::string_view text);

}  // namespace judge

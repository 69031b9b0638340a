#pragma once

#include "classroom/gradebook.h"

namespace judge {

struct RosterRow {
  Student student;
  Strings ids;  // the school's, the username and the email address
  std::string group;
  int line = 0;
  std::string username;
  std::string email;
  std::string moodle_id;  // whatever the book's platform
  std::string canvas_id;

  std::string own_id() const;  // the best of them; may be empty
};

// Each person once. Warnings, and what was assumed of the encoding, go to the book. Throws
// InputError.
std::vector<RosterRow> read_roster(const Path& file, const std::string& encoding, Gradebook& book);

// Whether it starts with a character of Chinese or a like script.
bool is_foreign(std::string_view text);

}  // namespace judge

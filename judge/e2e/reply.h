#pragma once

#include <iosfwd>
#include <map>
#include <string>

#include "base/text.h"

namespace judge::e2e {

// What one run of the real program gave back.
struct Reply {
  int exit = -1;
  std::string out;
  std::string err;
  long peak_kib = 0;  // of the judge or of any process that it waited for

  // Each value in the JSON on standard output, by a path such as "tests/0/verdict". Empty unless
  // the output is one valid JSON object.
  std::map<std::string, std::string> json;

  std::string operator[](const std::string& path) const;
  double number(const std::string& path) const { return std::stod((*this)[path]); }
  Strings each(const std::string& array, const std::string& key = "") const;

  std::string verdict() const { return (*this)["verdict"]; }
  std::string message() const { return (*this)["tests/0/message"]; }
  std::string hints() const { return join(each("hints", "message"), "\n"); }
};

std::map<std::string, std::string> flatten_json(const std::string& text);

std::ostream& operator<<(std::ostream& stream, const Reply& reply);

}  // namespace judge::e2e

#pragma once

#include "site/web_site.h"

namespace judge {

// A test of the sealed task, as one viewer may have it.
struct VisibleTest {
  const Test* test = nullptr;
  bool is_public = false;
  std::map<std::string, const Content*> parts;  // "input" and "answer", if it may download them
};

// In the problem's order; none if the problem is hidden. They last as long as the outlook.
std::vector<VisibleTest> visible_tests(const Outlook& outlook, const std::string& problem);

// Such as "sum-main-03.in", so that the files of several tests can be saved side by side.
std::string test_file_name(const std::string& problem, const std::string& test,
                           std::string_view extension);

}  // namespace judge

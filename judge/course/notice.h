#pragma once

#include <boost/json/object.hpp>

#include "base/text.h"

namespace judge {

// Something to tell the staff, in each language of the pages.
struct Notice {
  std::string key;
  std::string text;
  std::string chinese;  // empty if there is no translation
};

using Notices = std::vector<Notice>;

boost::json::object notice_object(const Notice& notice);

// The first few, and "..." if there are more.
std::string first_few(Strings items);

}  // namespace judge

#pragma once

#include <string>
#include <string_view>

namespace judge {

struct JavaNames {
  std::string public_type;  // which the file must be named after; empty if there is none
  std::string first_type;
  std::string main_class;  // with its package, as `java` wants it; empty if there is none
};

JavaNames scan_java_names(std::string_view source);

}  // namespace judge

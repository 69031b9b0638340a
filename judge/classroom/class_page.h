#pragma once

#include "classroom/gradebook.h"

namespace judge {

inline constexpr std::size_t kPairPages = 100;
std::string pair_page_name(std::size_t rank);

// index.html, for the teacher.
std::string class_page(const Gradebook& book);

}  // namespace judge

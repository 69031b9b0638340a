#pragma once

#include "classroom/gradebook.h"

namespace judge {

std::string grades_sheet(const Gradebook& book);

// For the platform that the download came from, with the marks in the column `column`. A mark that
// waits on the teacher is left empty.
std::string import_sheet_name(Platform platform);
std::string import_sheet(const Gradebook& book, const std::string& column);

}  // namespace judge

#pragma once

#include "course/notice.h"

namespace judge {

// A sentence from the readers of a download, with its Chinese if it is one that they often say.
Notice reader_notice(const std::string& text);

}  // namespace judge

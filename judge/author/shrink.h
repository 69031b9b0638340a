#pragma once

#include <functional>

#include "base/text.h"

namespace judge {

// Says whether a smaller input is still legal and still fails in the same way. It ends the
// shrinking by throwing.
using StillFails = std::function<bool(const std::string& input)>;

// Removes lines and words and lowers numbers, for as long as any of that helps. Counts of what is
// removed are lowered with it. The result is the last input for which `still_fails` was true.
std::string shrink_input(const std::string& input, const StillFails& still_fails);

}  // namespace judge

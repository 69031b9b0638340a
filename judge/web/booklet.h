#pragma once

#include "booklet/booklet.h"
#include "contest/records.h"

namespace judge {

// The contest's problems, or else those of its warm-up. Throws InputError if there are none.
BookletOrder booklet_order(const Records& records, bool is_warm_up);

}  // namespace judge

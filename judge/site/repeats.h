#pragma once

#include "site/call.h"

namespace judge {

// A POST that has the Idempotency-Key of an earlier one from its account gets that one's reply.
http::Response answer_once(SharedCall call,
                           const std::function<http::Response(const SharedCall&)>& answer);

}  // namespace judge

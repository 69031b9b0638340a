#pragma once

#include "base/blob.h"

namespace judge {

std::string parse_worker_name(const std::string& text);  // throws InputError

// For a worker that was given none, and reaches its broker from this address.
std::string machine_name(const std::string& address);

// Workers on one machine are told apart by a number. The name is theirs while `claim` is open.
std::string claim_name(const std::string& wanted, Fd& claim);

}  // namespace judge

#pragma once

#include <cstdint>

// How many files a contest's server can have open at once, apart from its connections.
// `jails` is the most that one test runs in together: 2 for a program and its interactor.
namespace judge {

std::uint64_t files_for_contest(int workers, int jails);

// At least one, and else as many of those wanted as leave half of the limit to connections.
int workers_within_file_limit(int wanted, int jails);

}  // namespace judge

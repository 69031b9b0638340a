#pragma once

#include <cstddef>
#include <functional>

namespace judge {

// Calls work(0) to work(count - 1), handed out in order to at most `threads` threads. After an
// exception no more calls start, and the one from the lowest index is rethrown.
void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& work);

}  // namespace judge

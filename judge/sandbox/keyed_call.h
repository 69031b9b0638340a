#pragma once

#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cstdint>

namespace judge {

// A secret of one supervisor, with which its own calls pass the filter that its programs inherit
// (see supervisor/call_filter.h). It is 0 in the judge, and wherever no filter is inherited.
inline std::uint64_t call_key = 0;

// A system call of at most five arguments, with the key as a sixth that the kernel ignores.
template <typename... Arguments>
long keyed_call(long number, Arguments... arguments) {
  const std::array<long, 5> words = {(long)arguments...};  // pointers and numbers alike
  return syscall(number, words[0], words[1], words[2], words[3], words[4], call_key);
}

}  // namespace judge

// libFuzzer's entry. JUDGE_FUZZ_TARGET names the target; scripts/fuzz sets it.

#include "fuzz/targets.h"

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  static const char* const name = std::getenv("JUDGE_FUZZ_TARGET");
  judge::fuzz::targets().at(name != nullptr ? name : "")({bytes, size});
  return 0;
}

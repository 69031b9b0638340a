#pragma once

#include "store/cache.h"
#include "toolchain/installation.h"
#include "toolchain/source.h"

namespace judge {

// The precompiled <bits/stdc++.h> of one compiler with one set of flags. It is only ever offered on
// the include path, so it changes nothing about what compiles.
class PrecompiledHeader {
 public:
  PrecompiledHeader(Cache& cache, const Language& language, const Installation& installation);

  static bool would_help(const Source& source);

  bool is_ready() const;
  Path use() const;  // the folder for the include path

  // Stores what `compile` makes of a header. If another judge is doing so, waits only if told to.
  void build(bool wait_for_others, const std::function<Blob(const std::string& header)>& compile);

  // Slow, so it is asked only when a compile has failed. Returns true if it was damaged.
  bool discard_if_damaged() const;

 private:
  Path compiled_path() const;

  Cache& cache_;
  std::string header_;
  std::string key_;
};

}  // namespace judge

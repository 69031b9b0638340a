#pragma once

#include "store/cache.h"
#include "toolchain/installation.h"
#include "toolchain/source.h"

namespace judge {

// The headers whose precompiled form would help this source, in order: <bits/stdc++.h>, or the
// standard ones with which it begins. Empty if none would.
Strings headers_to_precompile(const Source& source);

// The language as it precompiles them. Its plugin instantiates templates before the source is read,
// so it is left out for a source that could alter them: by adding to namespace std, or by a pragma.
Language precompiling_language(const Source& source);

// Those headers, as one compiler reads them with one set of flags. It is only ever offered on the
// include path, under the name of the first, so it changes nothing about what compiles.
class PrecompiledHeader {
 public:
  PrecompiledHeader(Cache& cache, const Language& language, const Installation& installation,
                    Strings headers);

  // Changes each time that it is made. Empty unless it is ready.
  std::string version() const;
  Path use() const;  // the folder for the include path

  // Stores what `compile` makes of a header. If another judge is doing so, waits only if told to.
  void build(bool wait_for_others, const std::function<Blob(const std::string& header)>& compile);

  // Reads all of it. Returns true if it was damaged.
  bool discard_if_damaged() const;

 private:
  Path compiled_path() const;

  Cache& cache_;
  Strings headers_;
  std::string header_;  // the first
  std::string key_;
};

}  // namespace judge

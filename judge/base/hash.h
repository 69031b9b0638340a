#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/blob.h"

struct crypto_generichash_blake2b_state;

namespace judge {

// BLAKE2b over a sequence of fields. Where one field ends and the next begins matters.
class Hasher {
 public:
  static constexpr std::size_t kHexLength = 32;

  Hasher();
  ~Hasher();

  Hasher& add(std::string_view field);
  Hasher& add(const Blob& field);
  Hasher& add(const FileSet& files);
  std::string hex();

 private:
  void absorb(std::string_view bytes);

  std::unique_ptr<crypto_generichash_blake2b_state> state_;
};

}  // namespace judge

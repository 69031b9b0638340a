#include "base/hash.h"

#include <sodium.h>

#include <array>

#include "base/error.h"

namespace judge {

Hasher::Hasher() : state_(std::make_unique<crypto_generichash_state>()) {
  if (sodium_init() < 0) throw SystemError("cannot start libsodium");
  crypto_generichash_init(state_.get(), nullptr, 0, kHexLength / 2);
}

Hasher::~Hasher() = default;

void Hasher::absorb(std::string_view bytes) {
  crypto_generichash_update(state_.get(), reinterpret_cast<const unsigned char*>(bytes.data()),
                            bytes.size());
}

Hasher& Hasher::add(std::string_view field) {
  absorb(std::to_string(field.size()) + ':');
  absorb(field);
  return *this;
}

Hasher& Hasher::add(const Blob& field) {
  absorb(std::to_string(field.size()) + ':');
  field.for_each_chunk([&](std::string_view chunk) { absorb(chunk); });
  return *this;
}

Hasher& Hasher::add(const FileSet& files) {
  add(std::to_string(files.size()));
  for (const auto& [name, blob] : files) add(name).add(blob);
  return *this;
}

std::string Hasher::hex() {
  std::array<unsigned char, kHexLength / 2> digest{};
  std::array<char, kHexLength + 1> text{};
  crypto_generichash_final(state_.get(), digest.data(), digest.size());
  return sodium_bin2hex(text.data(), text.size(), digest.data(), digest.size());
}

}  // namespace judge

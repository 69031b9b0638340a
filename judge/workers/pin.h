#pragma once

#include <string>

// A private broker is known by its pin, which is its Ed25519 public key in hex. libnats can only
// check a certificate against an authority, so a worker makes one up around the pinned key. Only
// the holder of the private key can show a certificate that this authority has signed.
namespace judge {

inline constexpr const char* kPinnedHost = "judge-broker.invalid";

// Keys and certificates are in PEM. What is malformed is an InputError.
std::string new_broker_key();
std::string pin_of(const std::string& key);
std::string certificate_for(const std::string& key);
std::string authority_for(const std::string& pin);

}  // namespace judge

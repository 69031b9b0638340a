#include "workers/pin.h"

#include <openssl/pem.h>
#include <openssl/x509v3.h>
#include <sodium.h>

#include <array>
#include <functional>
#include <memory>

#include "base/error.h"

namespace judge {
namespace {

using Key = std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)>;
using Stream = std::unique_ptr<BIO, decltype(&BIO_free)>;
using RawKey = std::array<unsigned char, 32>;

constexpr const char* kAuthorityName = "judge pin";

void require_done(bool is_done) {
  if (!is_done) throw SystemError("OpenSSL cannot make the broker's certificate");
}

Key new_key() {
  Key key(EVP_PKEY_Q_keygen(nullptr, nullptr, "ED25519"), EVP_PKEY_free);
  require_done(key != nullptr);
  return key;
}

Key read_key(const std::string& text) {
  const Stream in(BIO_new_mem_buf(text.data(), static_cast<int>(text.size())), BIO_free);
  char no_password[] = "";
  Key key(PEM_read_bio_PrivateKey(in.get(), nullptr, nullptr, no_password), EVP_PKEY_free);
  if (!key || EVP_PKEY_id(key.get()) != EVP_PKEY_ED25519) throw InputError("the key is damaged");
  return key;
}

std::string to_pem(const std::function<int(BIO*)>& write) {
  const Stream out(BIO_new(BIO_s_mem()), BIO_free);
  require_done(out && write(out.get()) == 1);
  char* text = nullptr;
  const long size = BIO_get_mem_data(out.get(), &text);
  return {text, static_cast<std::size_t>(size)};
}

bool set_name(X509_NAME* name, const char* text) {
  return X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC,
                                    reinterpret_cast<const unsigned char*>(text), -1, -1, 0) == 1;
}

// It is valid at any time, since a lab's clocks are often wrong.
std::string make_certificate(const char* subject, const Key& key, const Key& signer, int extension,
                             const std::string& value) {
  const std::unique_ptr<X509, decltype(&X509_free)> made(X509_new(), X509_free);
  const std::unique_ptr<X509_EXTENSION, decltype(&X509_EXTENSION_free)> added(
      X509V3_EXT_conf_nid(nullptr, nullptr, extension, value.c_str()), X509_EXTENSION_free);
  X509* it = made.get();
  require_done(made && added && X509_set_version(it, X509_VERSION_3) == 1 &&
               ASN1_INTEGER_set(X509_get_serialNumber(it), 1) == 1 &&
               ASN1_TIME_set_string_X509(X509_getm_notBefore(it), "19700101000000Z") == 1 &&
               ASN1_TIME_set_string_X509(X509_getm_notAfter(it), "99991231235959Z") == 1 &&
               set_name(X509_get_subject_name(it), subject) &&
               set_name(X509_get_issuer_name(it), kAuthorityName) &&
               X509_set_pubkey(it, key.get()) == 1 && X509_add_ext(it, added.get(), -1) == 1 &&
               X509_sign(it, signer.get(), nullptr) > 0);
  return to_pem([&](BIO* out) { return PEM_write_bio_X509(out, it); });
}

}  // namespace

std::string new_broker_key() {
  return to_pem([](BIO* out) {
    return PEM_write_bio_PrivateKey(out, new_key().get(), nullptr, nullptr, 0, nullptr, nullptr);
  });
}

std::string pin_of(const std::string& key) {
  RawKey raw{};
  std::size_t size = raw.size();
  require_done(EVP_PKEY_get_raw_public_key(read_key(key).get(), raw.data(), &size) == 1);
  std::array<char, 2 * sizeof raw + 1> text{};
  return sodium_bin2hex(text.data(), text.size(), raw.data(), raw.size());
}

std::string certificate_for(const std::string& key) {
  const Key own = read_key(key);
  return make_certificate(kPinnedHost, own, own, NID_subject_alt_name,
                          std::string("DNS:") + kPinnedHost);
}

std::string authority_for(const std::string& pin) {
  RawKey raw{};
  std::size_t size = 0;
  if (sodium_hex2bin(raw.data(), raw.size(), pin.data(), pin.size(), nullptr, &size, nullptr) !=
          0 ||
      size != raw.size()) {
    throw InputError(
        "a pin is 64 hexadecimal digits; copy it from the line that the server prints");
  }
  const Key pinned(EVP_PKEY_new_raw_public_key(EVP_PKEY_ED25519, nullptr, raw.data(), raw.size()),
                   EVP_PKEY_free);
  // Nobody checks the signature of an authority that is trusted, so any key can make it.
  return make_certificate(kAuthorityName, pinned, new_key(), NID_basic_constraints,
                          "critical,CA:TRUE");
}

}  // namespace judge

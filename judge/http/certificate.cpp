#include "http/certificate.h"

#include "base/error.h"

namespace judge::http {

asio::ssl::context load_certificate(const Path& certificate, const Path& key) {
  Blob::open(certificate);
  Blob::open(key);
  asio::ssl::context tls(asio::ssl::context::tls_server);
  SSL_CTX_set_min_proto_version(tls.native_handle(), TLS1_2_VERSION);
  beast::error_code error;
  if (tls.use_certificate_chain_file(certificate, error)) {
    throw InputError(certificate, "this is not a certificate in PEM form; give one");
  }
  if (tls.use_private_key_file(key, asio::ssl::context::pem, error) ||
      SSL_CTX_check_private_key(tls.native_handle()) != 1) {
    throw InputError(key, "this is not the certificate's private key in PEM form; give that");
  }
  return tls;
}

}  // namespace judge::http

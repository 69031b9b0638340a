#include "workers/access.h"

#include <fmt/format.h>

#include "base/encoding.h"
#include "base/error.h"
#include "base/limits.h"
#include "http/address.h"
#include "workers/pin.h"

namespace judge {

BrokerAccess parse_broker(const std::string& text) {
  BrokerAccess access;
  for (std::string_view url : split(text, ',')) {
    url = trim(url);
    const std::size_t sign = url.find("://");
    const std::string scheme = sign == std::string::npos ? "nats" : to_lower(url.substr(0, sign));
    if (sign != std::string::npos) url.remove_prefix(sign + 3);
    if (const std::size_t at = url.rfind('@'); at != std::string::npos) {
      use_secret(url.substr(0, at), access);
      url.remove_prefix(at + 1);
    }
    if (url.ends_with('/')) url.remove_suffix(1);
    // It is not quoted, as a mistyped one may still hold a password.
    if ((scheme != "nats" && scheme != "tls") || http::host_of(url).empty())
      throw InputError("that is not a broker's address; write it like nats://10.0.0.5:4222");
    access.is_secure = access.is_secure || scheme == "tls";
    access.urls.push_back(fmt::format("{}://{}", scheme, url));
  }
  if (access.urls.empty()) throw InputError("it is empty; write it like nats://10.0.0.5:4222");
  return access;
}

void use_secret(std::string_view line, BrokerAccess& access) {
  line = trim(line);
  if (line.empty() || mentions(line, "\n") || printable(line) != line) {
    throw InputError(
        "it must hold one line, with a token or USER:PASSWORD, or be a NATS .creds file");
  }
  const std::size_t colon = line.find(':');
  access.user = colon == std::string::npos ? "" : line.substr(0, colon);
  access.secret = colon == std::string::npos ? line : line.substr(colon + 1);
}

void use_credentials(const Path& file, BrokerAccess& access) {
  const std::string text = clean_text(open_limited(file, limits::kCredentialsBytes, "credentials"));
  if (!mentions(text, "BEGIN NATS USER JWT")) return use_secret(text, access);
  // The library wants a file, and takes neither Windows' line ends nor spaces after a key.
  std::string tidied;
  for (const std::string_view line : split(text, '\n')) tidied.append(trim(line)) += '\n';
  access.creds_file = std::make_shared<const Fd>(memory_file());
  Blob::of(tidied).write_to(access.creds_file->get());
}

void use_certificates(const Path& file, BrokerAccess& access) {
  access.certificates = clean_text(open_limited(file, limits::kCertificatesBytes, "a certificate"));
  if (!mentions(access.certificates, "BEGIN CERTIFICATE"))
    throw InputError("this is not a certificate in PEM form; give one");
  access.is_secure = true;
}

void use_pin(const std::string& pin, BrokerAccess& access) {
  access.certificates = authority_for(pin);
  access.expected_host = kPinnedHost;
  access.is_secure = true;
}

}  // namespace judge

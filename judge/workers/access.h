#pragma once

#include "base/files.h"
#include "base/text.h"

// Where a broker is, and how each side knows the other. What cannot be used is an InputError.
namespace judge {

struct BrokerAccess {
  Strings urls;  // with nothing secret in them
  bool is_secure = false;
  std::string certificates;   // in PEM: trusted besides the system's
  std::string expected_host;  // in its certificate, if not that of the URL

  std::string user;
  std::string secret;                    // the user's password, or else a token
  std::shared_ptr<const Fd> creds_file;  // or a copy of NATS's own kind, with a JWT and a key

  std::string shown() const { return join(urls, ","); }
  bool has_credentials() const { return !secret.empty() || creds_file != nullptr; }
};

// One URL, or a cluster's with commas between.
BrokerAccess parse_broker(const std::string& text);

void use_secret(std::string_view line, BrokerAccess& access);  // a token, or USER:PASSWORD
void use_credentials(const Path& file, BrokerAccess& access);
void use_certificates(const Path& file, BrokerAccess& access);
void use_pin(const std::string& pin, BrokerAccess& access);

}  // namespace judge

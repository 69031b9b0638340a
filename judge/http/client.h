#pragma once

#include "base/blob.h"
#include "base/error.h"
#include "http/address.h"

namespace judge::http {

// The server could not be reached, or did not answer.
class NoAnswer : public InputError {
 public:
  NoAnswer(const std::string& message, bool was_sent) : InputError(message), was_sent_(was_sent) {}

  bool was_sent() const { return was_sent_; }

 private:
  bool was_sent_;
};

struct Endpoint {
  Origin origin;
  Path certificate;  // to trust, besides the system's
};

// One request on a connection of its own. The response's headers are by lower-case name.
Response fetch(const Endpoint& server, const std::string& method, const std::string& target,
               const Fields& headers, const std::string& body);

}  // namespace judge::http

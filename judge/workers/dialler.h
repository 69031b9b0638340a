#pragma once

#include <memory>

#include "workers/access.h"

namespace judge {

class NatsConnection;

// Makes connections, the first and each later one. libnats is not left to reconnect: it gives a TLS
// handshake no deadline and holds its lock meanwhile, so a link cut just then would hang us all.
class Dialler {
 public:
  Dialler(const BrokerAccess& access, std::string name) : access_(access), name_(std::move(name)) {}

  // Tries the given addresses, and then the nodes that `lost` had heard of. Throws as
  // Broker::connect() does.
  std::shared_ptr<const NatsConnection> dial(const NatsConnection* lost);

 private:
  const BrokerAccess& access_;
  std::string name_;
  Strings discovered_;
};

}  // namespace judge

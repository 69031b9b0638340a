#pragma once

#include <memory>
#include <optional>

#include "workers/access.h"
#include "workers/broker.h"
#include "workers/libnats.h"

namespace judge {

template <typename T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

// Throws BrokerDown, or NobodyListens, unless it is NATS_OK.
void require_ok(natsStatus status);

// One client of libnats, which stays closed once its link is lost. Thread-safe.
class NatsConnection {
 public:
  NatsConnection(const BrokerAccess& access, const std::string& name);  // see Broker::connect()

  natsConnection* get() const { return connection_.get(); }
  jsCtx* jetstream() const { return jetstream_.get(); }
  bool is_open() const {
    return libnats().natsConnection_Status(get()) == NATS_CONN_STATUS_CONNECTED;
  }
  Strings discovered_urls() const;  // of the cluster's other nodes

  Owned<natsSubscription> subscribe(const std::string& subject) const;
  void publish(const std::string& subject, std::string_view data) const;

 private:
  Owned<natsConnection> connection_;
  Owned<jsCtx> jetstream_;
};

// Gives none after that time.
std::optional<Broker::Message> next_message(natsSubscription* subscription,
                                            std::chrono::milliseconds wait);

Broker::Message take_message(natsMsg* message);  // and destroys it

}  // namespace judge

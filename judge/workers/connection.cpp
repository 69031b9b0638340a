#include "workers/connection.h"

#include <fmt/format.h>

#include <span>

namespace judge {
namespace {

// The library would print them. Each also fails some call, which says more.
void ignore_error(natsConnection* /*connection*/, natsSubscription* /*subscription*/,
                  natsStatus /*status*/, void* /*closure*/) {}

void set_access(natsOptions* options, const BrokerAccess& access) {
  const Libnats& nats = libnats();
  const auto require_taken = [&](natsStatus status) {
    if (status != NATS_OK) throw InputError(access.shown(), nats_error(status));
  };
  std::vector<const char*> urls;
  urls.reserve(access.urls.size());
  for (const std::string& url : access.urls) urls.push_back(url.c_str());
  require_taken(nats.natsOptions_SetServers(options, urls.data(), static_cast<int>(urls.size())));
  if (access.is_secure) require_taken(nats.natsOptions_SetSecure(options, true));
  if (!access.certificates.empty())
    require_taken(nats.natsOptions_SetCATrustedCertificates(options, access.certificates.c_str()));
  if (!access.expected_host.empty())
    require_taken(nats.natsOptions_SetExpectedHostname(options, access.expected_host.c_str()));
  const char* secret = access.secret.c_str();
  if (access.creds_file) {
    const std::string path = fmt::format("/proc/self/fd/{}", access.creds_file->get());
    require_taken(nats.natsOptions_SetUserCredentialsFromFiles(options, path.c_str(), nullptr));
  } else if (!access.user.empty()) {
    require_taken(nats.natsOptions_SetUserInfo(options, access.user.c_str(), secret));
  } else if (!access.secret.empty()) {
    require_taken(nats.natsOptions_SetToken(options, secret));
  }
}

// A link that is cut without a word is given up after about 8 s.
void set_timing(natsOptions* options) {
  const Libnats& nats = libnats();
  nats.natsOptions_SetAllowReconnect(options, false);  // see Dialler
  nats.natsOptions_SetPingInterval(options, 2000);
  nats.natsOptions_SetMaxPingsOut(options, 3);
  nats.natsOptions_SetWriteDeadline(options, 8000);
  nats.natsOptions_SetSendAsap(options, true);
}

[[noreturn]] void explain_refusal(natsStatus status, const BrokerAccess& access) {
  const std::string said = nats_error(status);
  const auto refuse = [&](const std::string& message) {
    throw InputError(access.shown(), message);
  };
  if (status == NATS_CONNECTION_AUTH_FAILED) {
    refuse(access.has_credentials()
               ? "the broker refuses these credentials; check them, or copy them again"
               : "the broker wants credentials; name their file with --credentials");
  }
  // A handshake also fails when the broker is stopping, but then it names no certificate.
  if (status == NATS_SSL_ERROR && mentions(said, ":cert=")) {
    refuse(
        !access.expected_host.empty()
            ? "this broker is not the one that the pin names; copy the server's line again"
            : fmt::format("the broker's certificate is not trusted ({}); give the server's whole "
                          "line with its --pin, or the certificate with --broker-ca",
                          said));
  }
  if (status == NATS_SECURE_CONNECTION_WANTED)
    refuse("this broker has no TLS; check the address, or write nats:// and give no certificate");
  if (status == NATS_INVALID_ARG || status == NATS_PROTOCOL_ERROR)
    refuse(fmt::format("no NATS server answers there ({}); check the address", excerpt(said)));
  throw BrokerDown(said);
}

}  // namespace

void require_ok(natsStatus status) {
  if (status == NATS_NO_RESPONDERS) throw NobodyListens("nothing answers");
  if (status != NATS_OK) throw BrokerDown(nats_error(status));
}

NatsConnection::NatsConnection(const BrokerAccess& access, const std::string& name)
    : connection_(nullptr, libnats().natsConnection_Destroy),
      jetstream_(nullptr, libnats().jsCtx_Destroy) {
  const Libnats& nats = libnats();
  natsOptions* made = nullptr;
  require_ok(nats.natsOptions_Create(&made));
  const Owned<natsOptions> options(made, nats.natsOptions_Destroy);
  nats.natsOptions_SetName(made, name.c_str());
  nats.natsOptions_SetErrorHandler(made, ignore_error, nullptr);
  set_access(made, access);
  set_timing(made);
  natsConnection* connection = nullptr;
  if (const natsStatus status = nats.natsConnection_Connect(&connection, made); status != NATS_OK)
    explain_refusal(status, access);
  connection_.reset(connection);

  jsOptions waiting;
  nats.jsOptions_Init(&waiting);
  waiting.Wait = std::chrono::milliseconds(kRequestTime).count();
  jsCtx* jetstream = nullptr;
  require_ok(nats.natsConnection_JetStream(&jetstream, connection, &waiting));
  jetstream_.reset(jetstream);
}

Strings NatsConnection::discovered_urls() const {
  char** found = nullptr;
  int count = 0;
  if (libnats().natsConnection_GetDiscoveredServers(get(), &found, &count) != NATS_OK) return {};
  const Owned<void> list(found, std::free);
  Strings urls;
  for (char* url : std::span(found, count)) {
    const Owned<void> owned(url, std::free);
    urls.emplace_back(url);
  }
  return urls;
}

Owned<natsSubscription> NatsConnection::subscribe(const std::string& subject) const {
  natsSubscription* made = nullptr;
  require_ok(libnats().natsConnection_SubscribeSync(&made, get(), subject.c_str()));
  return {made, libnats().natsSubscription_Destroy};
}

void NatsConnection::publish(const std::string& subject, std::string_view data) const {
  require_ok(libnats().natsConnection_Publish(get(), subject.c_str(), data.data(),
                                              static_cast<int>(data.size())));
}

std::optional<Broker::Message> next_message(natsSubscription* subscription,
                                            std::chrono::milliseconds wait) {
  natsMsg* message = nullptr;
  const natsStatus status =
      libnats().natsSubscription_NextMsg(&message, subscription, wait.count());
  if (status == NATS_TIMEOUT) return std::nullopt;
  require_ok(status);
  return take_message(message);
}

Broker::Message take_message(natsMsg* message) {
  const Libnats& nats = libnats();
  const Owned<natsMsg> owned(message, nats.natsMsg_Destroy);
  const char* reply_to = nats.natsMsg_GetReply(message);
  const int size = nats.natsMsg_GetDataLength(message);
  return {reply_to != nullptr ? reply_to : "",
          size > 0 ? std::string(nats.natsMsg_GetData(message), size) : ""};
}

}  // namespace judge

#pragma once

#include <nats/nats.h>

#include <string>

// clang-format off
#define JUDGE_NATS_FUNCTIONS(F)                                                                   \
  F(nats_GetLastError) F(nats_Open) F(natsStatus_GetText) F(natsInbox_Create) F(natsInbox_Destroy) \
  F(natsOptions_Create) F(natsOptions_Destroy) F(natsOptions_SetServers) F(natsOptions_SetName)   \
  F(natsOptions_SetToken) F(natsOptions_SetUserInfo) F(natsOptions_SetUserCredentialsFromFiles)   \
  F(natsOptions_SetSecure) F(natsOptions_SetCATrustedCertificates)                                \
  F(natsOptions_SetExpectedHostname) F(natsOptions_SetAllowReconnect)                             \
  F(natsOptions_SetPingInterval) F(natsConnection_GetDiscoveredServers)                           \
  F(natsOptions_SetMaxPingsOut) F(natsOptions_SetWriteDeadline) F(natsOptions_SetSendAsap)        \
  F(natsOptions_SetErrorHandler)                                                                  \
  F(natsConnection_Connect) F(natsConnection_Close) F(natsConnection_Destroy)                     \
  F(natsConnection_Status) F(natsConnection_GetMaxPayload)                                        \
  F(natsConnection_GetLocalIPAndPort) F(natsConnection_Publish) F(natsConnection_PublishRequest)  \
  F(natsConnection_Request) F(natsConnection_SubscribeSync)                                       \
  F(natsConnection_JetStream)                                                                     \
  F(natsSubscription_NextMsg) F(natsSubscription_Destroy)                                         \
  F(natsMsg_GetData) F(natsMsg_GetDataLength) F(natsMsg_GetReply) F(natsMsg_Destroy)              \
  F(jsOptions_Init) F(jsCtx_Destroy) F(jsStreamConfig_Init) F(js_AddStream) F(js_GetStreamInfo)   \
  F(jsStreamInfo_Destroy) F(jsConsumerConfig_Init) F(js_AddConsumer) F(js_Publish)                \
  F(kvConfig_Init) F(js_CreateKeyValue) F(js_KeyValue) F(kvStore_Put) F(kvStore_Get)              \
  F(kvStore_Destroy) F(kvEntry_Value) F(kvEntry_ValueLen) F(kvEntry_Destroy)
// clang-format on

namespace judge {

// Debian has libnats only as a shared library, with a shared OpenSSL. Loading those would slow
// every check, so it is loaded when a broker is first used.
struct Libnats {
#define JUDGE_DECLARE(name) decltype(&::name) name = nullptr;  // NOLINT(bugprone-macro-parentheses)
  JUDGE_NATS_FUNCTIONS(JUDGE_DECLARE)
#undef JUDGE_DECLARE
};

const Libnats& libnats();  // throws InputError if it is not installed

// The library's own words for this thread's last failure.
std::string nats_error(natsStatus status);

}  // namespace judge

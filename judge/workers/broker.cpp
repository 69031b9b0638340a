#include "workers/broker.h"

#include <fmt/format.h>

#include <span>

#include "base/units.h"
#include "workers/connection.h"
#include "workers/status.h"

namespace judge {
namespace {

using namespace std::chrono_literals;

constexpr const char* kJobStream = "JUDGE_JOBS";
constexpr std::string_view kJobSubject = "judge.jobs.";  // and then a pool, which names a consumer
constexpr const char* kBucket = "judge";
constexpr const char* kBucketStream = "KV_judge";
constexpr std::string_view kBucketSubject = "$KV.judge.";

constexpr std::int64_t kStoreBytes = 32 * kMiB;
constexpr std::chrono::hours kLeftoverLife{24};  // of postings and consumers that nobody wants
constexpr int kClusterCopies = 3;

std::int64_t nanoseconds(std::chrono::nanoseconds time) {
  return time.count();
}

// Gives the number of its copies, or 0 if there is none.
int find_job_stream(jsCtx* jetstream, const BrokerAccess& access) {
  jsStreamInfo* found = nullptr;
  jsErrCode code{};
  const natsStatus status =
      libnats().js_GetStreamInfo(&found, jetstream, kJobStream, nullptr, &code);
  if (status == NATS_NOT_FOUND) return 0;
  if (status == NATS_NO_RESPONDERS || code == JSNotEnabledErr ||
      code == JSNotEnabledForAccountErr) {
    throw InputError(access.shown(),
                     "this broker has no JetStream for us; start nats-server with -js");
  }
  require_ok(status);
  const Owned<jsStreamInfo> info(found, libnats().jsStreamInfo_Destroy);
  return static_cast<int>(info->Config->Replicas);
}

natsStatus add_job_stream(jsCtx* jetstream, int copies, jsErrCode& code) {
  const std::string pattern = fmt::format("{}*", kJobSubject);
  const char* subjects[] = {pattern.c_str()};
  jsStreamConfig config;
  libnats().jsStreamConfig_Init(&config);
  config.Name = kJobStream;
  config.Subjects = subjects;
  config.SubjectsLen = 1;
  config.Retention = js_WorkQueuePolicy;
  config.Storage = js_MemoryStorage;
  config.MaxBytes = kStoreBytes;
  config.MaxAge = nanoseconds(kLeftoverLife);
  config.Replicas = copies;
  return libnats().js_AddStream(nullptr, jetstream, &config, nullptr, &code);
}

std::shared_ptr<kvStore> open_bucket(jsCtx* jetstream, int copies) {
  const Libnats& nats = libnats();
  kvStore* bucket = nullptr;
  natsStatus status = nats.js_KeyValue(&bucket, jetstream, kBucket);
  if (status == NATS_NOT_FOUND) {
    kvConfig config;
    nats.kvConfig_Init(&config);
    config.Bucket = kBucket;
    config.TTL = nanoseconds(kEntryLife);
    config.StorageType = js_MemoryStorage;
    config.MaxBytes = kStoreBytes;
    config.Replicas = copies;
    status = nats.js_CreateKeyValue(&bucket, jetstream, &config);
  }
  require_ok(status);
  return {bucket, nats.kvStore_Destroy};
}

natsStatus add_consumer(jsCtx* jetstream, const std::string& pool) {
  constexpr int kMostSlots = 100'000;
  const std::string subject = fmt::format("{}{}", kJobSubject, pool);
  jsConsumerConfig config;
  libnats().jsConsumerConfig_Init(&config);
  config.Durable = pool.c_str();
  config.FilterSubject = subject.c_str();
  config.AckPolicy = js_AckExplicit;
  config.AckWait = nanoseconds(kRedeliveryTime);
  config.MaxAckPending = config.MaxWaiting = kMostSlots;
  config.InactiveThreshold = nanoseconds(kLeftoverLife);
  jsErrCode code{};
  const auto add = [&] {
    return libnats().js_AddConsumer(nullptr, jetstream, kJobStream, &config, nullptr, &code);
  };
  const natsStatus status = add();
  if (code != JSConsumerMaxPendingAckExcessErr) return status;
  config.MaxAckPending = 0;  // The broker then chooses a number within its limit.
  return add();
}

}  // namespace

struct Broker::Session {
  std::shared_ptr<const NatsConnection> connection;
  std::vector<std::shared_ptr<natsSubscription>> served;
  std::shared_ptr<kvStore> bucket;  // once it is prepared

  kvStore* open_bucket() const {
    if (!bucket) throw BrokerDown("JetStream is not ready");
    return bucket.get();
  }
};

Broker::Broker(BrokerAccess access, std::string name, Strings served)
    : access_(std::move(access)), dialler_(access_, std::move(name)), served_(std::move(served)) {}

Broker::~Broker() = default;

std::shared_ptr<const Broker::Session> Broker::session() const {
  std::unique_lock lock(mutex_);
  std::shared_ptr<const Session> present = session_;
  lock.unlock();
  if (!present || !present->connection->is_open()) throw BrokerDown("the connection is lost");
  return present;
}

void Broker::connect() {
  std::unique_lock lock(mutex_);
  Session next = session_ ? *session_ : Session();
  if (is_closed_) throw BrokerDown("the connection is closed");
  lock.unlock();
  const auto keep = [&] {
    const std::lock_guard keeping(mutex_);
    if (!is_closed_) session_ = std::make_shared<const Session>(next);
  };
  if (!next.connection || !next.connection->is_open()) {
    next = {dialler_.dial(next.connection.get())};
    for (const std::string& subject : served_)
      next.served.emplace_back(next.connection->subscribe(subject));
    is_prepared_ = false;
    keep();
  }
  session();
  if (is_prepared_) return;
  prepare(next);
  keep();
  ++epoch_;
  is_prepared_ = true;
}

void Broker::prepare(Session& session) {
  jsCtx* jetstream = session.connection->jetstream();
  int copies = find_job_stream(jetstream, access_);
  if (copies == 0) {
    // A cluster that is still starting is given time to find three nodes.
    constexpr int kPatience = 20;
    jsErrCode code{};
    natsStatus status = add_job_stream(jetstream, copies = kClusterCopies, code);
    if (code == JSStreamReplicasNotSupportedErr ||
        (status == NATS_ERR && ++refusals_of_copies_ > kPatience)) {
      status = add_job_stream(jetstream, copies = 1, code);
    }
    require_ok(status);
  }
  session.bucket = open_bucket(jetstream, copies);
}

bool Broker::is_connected() const {
  const std::lock_guard lock(mutex_);
  return session_ && session_->connection->is_open();
}

void Broker::close() {
  std::unique_lock lock(mutex_);
  is_closed_ = true;
  const std::shared_ptr<const Session> present = session_;
  lock.unlock();
  if (present) libnats().natsConnection_Close(present->connection->get());
}

// A store may have gone with the broker's data.
void Broker::require_stored(int status) {
  if (status != NATS_OK) is_prepared_ = false;
  require_ok(static_cast<natsStatus>(status));
}

std::uint64_t Broker::epoch() const {
  return epoch_;
}

std::size_t Broker::piece_bytes() const {
  const std::int64_t most = libnats().natsConnection_GetMaxPayload(session()->connection->get());
  return std::min<std::size_t>(256 * kKiB, most / 2);
}

std::string Broker::own_address() const {
  char* address = nullptr;
  int port = 0;
  require_ok(
      libnats().natsConnection_GetLocalIPAndPort(session()->connection->get(), &address, &port));
  return std::unique_ptr<char, decltype(&std::free)>(address, std::free).get();
}

void Broker::put(const std::string& key, const std::string& value) {
  require_stored(libnats().kvStore_Put(nullptr, session()->open_bucket(), key.c_str(), value.data(),
                                       static_cast<int>(value.size())));
}

// kvStore_Keys() would make a consumer for each call.
Strings Broker::keys(const std::string& pattern) {
  const std::string filter = fmt::format("{}{}", kBucketSubject, pattern);
  jsOptions options;
  libnats().jsOptions_Init(&options);
  options.Stream.Info.SubjectsFilter = filter.c_str();
  jsStreamInfo* found = nullptr;
  require_stored(libnats().js_GetStreamInfo(&found, session()->connection->jetstream(),
                                            kBucketStream, &options, nullptr));
  const Owned<jsStreamInfo> info(found, libnats().jsStreamInfo_Destroy);
  Strings keys;
  if (const jsStreamStateSubjects* subjects = info->State.Subjects) {
    for (const jsStreamStateSubject& each : std::span(subjects->List, subjects->Count))
      keys.emplace_back(each.Subject + kBucketSubject.size());
  }
  return keys;
}

std::optional<std::string> Broker::get(const std::string& key) {
  const Libnats& nats = libnats();
  kvEntry* found = nullptr;
  const natsStatus status = nats.kvStore_Get(&found, session()->open_bucket(), key.c_str());
  if (status == NATS_NOT_FOUND || status == NATS_INVALID_ARG) return std::nullopt;
  require_stored(status);
  const Owned<kvEntry> entry(found, nats.kvEntry_Destroy);
  const int size = nats.kvEntry_ValueLen(found);
  return size > 0 ? std::string(static_cast<const char*>(nats.kvEntry_Value(found)), size) : "";
}

void Broker::post(const std::string& pool, const std::string& data) {
  require_stored(libnats().js_Publish(nullptr, session()->connection->jetstream(),
                                      fmt::format("{}{}", kJobSubject, pool).c_str(), data.data(),
                                      static_cast<int>(data.size()), nullptr, nullptr));
}

// A broker that has restarted has none, and would only be silent about it.
void Broker::ensure_consumer(const std::shared_ptr<const NatsConnection>& connection,
                             const std::string& pool) {
  const std::lock_guard lock(consumer_mutex_);
  if (consumer_pool_ == pool && consumer_connection_.lock() == connection) return;
  require_stored(add_consumer(connection->jetstream(), pool));
  consumer_pool_ = pool;
  consumer_connection_ = connection;
}

// This is the request of natsSubscription_Fetch(). That one cannot be stopped, and in libnats 3.4
// it takes a late reply for its own. It then leaves a request open, which gives a busy worker a
// job.
std::optional<Broker::Message> Broker::pull(const std::string& pool,
                                            const std::function<bool()>& wanted) {
  constexpr auto kExpiry = 2s;
  const Libnats& nats = libnats();
  const std::shared_ptr<const NatsConnection> connection = session()->connection;
  ensure_consumer(connection, pool);
  natsInbox* made = nullptr;
  require_ok(nats.natsInbox_Create(&made));
  const Owned<natsInbox> inbox(made, nats.natsInbox_Destroy);
  const Owned<natsSubscription> replies = connection->subscribe(made);
  const std::string order = fmt::format(R"({{"batch":1,"expires":{}}})", nanoseconds(kExpiry));
  const SteadyTime end = std::chrono::steady_clock::now() + kExpiry + kRequestTime;
  require_ok(nats.natsConnection_PublishRequest(
      connection->get(), fmt::format("$JS.API.CONSUMER.MSG.NEXT.{}.{}", kJobStream, pool).c_str(),
      made, order.data(), static_cast<int>(order.size())));
  try {
    do {
      // A reply with nowhere to acknowledge it is a status, such as that of the expiry.
      if (std::optional<Message> message = next_message(replies.get(), 200ms))
        return message->reply_to.empty() ? std::nullopt : message;
      if (!wanted()) return std::nullopt;
    } while (std::chrono::steady_clock::now() < end);
  } catch (const NobodyListens&) {
    // The consumer is missing. Silence can mean the same, where others listen to all subjects.
  }
  require_stored(add_consumer(connection->jetstream(), pool));
  throw BrokerDown("nothing answers");
}

void Broker::mark(const Message& posting, Mark mark) const try {
  constexpr const char* kWords[] = {"+ACK", "+WPI", "-NAK"};
  session()->connection->publish(posting.reply_to, kWords[static_cast<int>(mark)]);
} catch (const BrokerDown&) {
  return;
}

std::string Broker::request(const std::string& subject, std::string_view data,
                            std::chrono::milliseconds wait) {
  natsMsg* reply = nullptr;
  require_ok(libnats().natsConnection_Request(&reply, session()->connection->get(), subject.c_str(),
                                              data.data(), static_cast<int>(data.size()),
                                              wait.count()));
  return take_message(reply).data;
}

std::optional<Broker::Message> Broker::next_request(std::size_t served) {
  return next_message(session()->served.at(served).get(), 500ms);
}

void Broker::reply(const Message& request, std::string_view data) {
  if (!request.reply_to.empty()) session()->connection->publish(request.reply_to, data);
}

}  // namespace judge

#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <mutex>
#include <optional>

#include "base/error.h"
#include "workers/dialler.h"

namespace judge {

// The broker, or someone beyond it, cannot be reached just now.
class BrokerDown : public SystemError {
 public:
  using SystemError::SystemError;
};

class NobodyListens : public BrokerDown {
 public:
  using BrokerDown::BrokerDown;
};

inline constexpr std::chrono::seconds kRequestTime{2};

// What servers and workers use of NATS: a JetStream work queue, a key-value bucket whose entries
// expire, and requests. Both stores are in the broker's memory, and whoever misses them makes them
// again. Any call may throw BrokerDown. Thread-safe.
class Broker {
 public:
  struct Message {
    std::string reply_to;
    std::string data;
  };

  enum class Mark { kDone, kInProgress, kRedeliver };

  // It takes requests on the subjects in `served`.
  Broker(BrokerAccess access, std::string name, Strings served = {});
  ~Broker();

  const BrokerAccess& access() const { return access_; }

  // Makes whatever is missing, and is cheap if nothing is. For one thread at a time. Throws
  // InputError if the broker refuses us, or is not the one that was meant.
  void connect();
  bool is_connected() const;
  void close();  // ends the calls that are waiting

  std::uint64_t epoch() const;  // changes whenever something may have been lost
  std::size_t piece_bytes() const;
  std::string own_address() const;

  void put(const std::string& key, const std::string& value);
  Strings keys(const std::string& pattern);
  std::optional<std::string> get(const std::string& key);

  void post(const std::string& pool, const std::string& data);
  // Waits for one of the pool's postings, for a few seconds or while it is `wanted`. A queue that
  // does not answer is BrokerDown, though the next call may find it mended.
  std::optional<Message> pull(const std::string& pool, const std::function<bool()>& wanted);
  void mark(const Message& posting, Mark mark) const;  // never throws: the queue will redeliver

  std::string request(const std::string& subject, std::string_view data,
                      std::chrono::milliseconds wait = kRequestTime);
  std::optional<Message> next_request(std::size_t served);  // waits for a moment
  void reply(const Message& request, std::string_view data);

 private:
  struct Session;

  std::shared_ptr<const Session> session() const;  // which is connected
  void prepare(Session& session);
  void ensure_consumer(const std::shared_ptr<const NatsConnection>& connection,
                       const std::string& pool);
  void require_stored(int status);

  BrokerAccess access_;
  Dialler dialler_;
  Strings served_;
  mutable std::mutex mutex_;
  std::shared_ptr<const Session> session_;
  bool is_closed_ = false;
  std::atomic<bool> is_prepared_ = false;
  std::atomic<std::uint64_t> epoch_ = 0;
  int refusals_of_copies_ = 0;

  // The last consumer that was made, and through which connection.
  std::mutex consumer_mutex_;
  std::string consumer_pool_;
  std::weak_ptr<const NatsConnection> consumer_connection_;
};

}  // namespace judge

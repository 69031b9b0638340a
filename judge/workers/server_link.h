#pragma once

#include "base/blob.h"
#include "workers/broker.h"
#include "workers/messages.h"

namespace judge {

// The server has gone, or no longer has what was asked for. It is no fault of the worker's.
class Abandoned : public SystemError {
 public:
  using SystemError::SystemError;
};

// A worker's requests to one server. They outlast a short loss of the broker, and throw Abandoned.
class ServerLink {
 public:
  // `ticket` is that of the job in hand, if there is one.
  ServerLink(Broker& broker, std::string server, std::uint64_t ticket = 0)
      : broker_(broker), server_(std::move(server)), ticket_(ticket) {}

  // Asked only once, since a server posts again whatever nobody takes.
  std::pair<talk::Reply, std::string> take(const talk::Taking& taking);

  // A piece at a time. These throw SystemError unless what arrives has that digest.
  Blob fetch_file(const std::string& task, const std::string& digest, Spool& spool);
  std::string fetch_job(const talk::Reply& handout, std::string start);

  talk::Order send_back(talk::Return head, std::string_view report = {});

 private:
  void fetch(talk::FileRequest request, const std::function<void(std::string_view)>& add);
  std::string persist(const std::function<std::string()>& ask) const;

  Broker& broker_;
  std::string server_;
  std::uint64_t ticket_;
};

}  // namespace judge

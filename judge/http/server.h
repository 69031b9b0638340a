#pragma once

#include <functional>

#include "base/blob.h"
#include "http/address.h"
#include "http/message.h"

namespace judge::http {

using Reply = std::function<void(Response)>;  // to be called once, from any thread

// What a server serves. Each of these is called on the network thread, and must be quick.
class Service {
 public:
  virtual ~Service() = default;

  virtual std::uint64_t body_limit(const Request& head) = 0;

  // Before a body over limits::kUploadBytes is read: replies with 100, or with the refusal.
  virtual void vet(const Request& /*head*/, const Reply& reply) { reply({.status = 100}); }

  virtual void handle(Request request, Reply reply) = 0;
  virtual Response refusal(int status, const std::string& message) = 0;
  virtual void warn(const std::string& /*message*/) {}  // for whoever runs the server

  // Runs a slow stream's work, which does not throw, on another thread.
  virtual void run_aside(const std::function<void()>& work) { work(); }

  // Changes whenever a stream may have more to send.
  virtual std::size_t news() = 0;
};

struct ServerOptions {
  Address address;
  Path certificate;  // both or neither, in PEM
  Path key;
  std::uint64_t reserved_files = 8;  // that the service may open, and connections must not take
  Strings proxies;  // whose X-Forwarded headers are believed, as plain_address() spells them
};

// HTTP/1.1 on one thread, within the limits of base/limits.h. It must outlive its service.
class Server {
 public:
  explicit Server(const ServerOptions& options);  // listens, or throws InputError or SystemError
  ~Server();

  int port() const;

  [[noreturn]] void run(Service& service);  // until it throws Interrupted

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace judge::http

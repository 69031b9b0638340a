#pragma once

#include <future>
#include <thread>

#include "http/address.h"
#include "sandbox/process.h"
#include "workers/access.h"

namespace judge {

// Throws InputError, which says how to get it.
Path find_nats_server();

// A nats-server of our own, which takes only holders of a random credential, over TLS. It is
// started again if it dies, and it ends when we do, however we do.
class PrivateBroker {
 public:
  struct Options {
    Path folder;                           // its key and credential last as long as this does
    std::optional<http::Address> address;  // by default all, on a port that follows from its key
    Path launcher;                         // the judge, which has the command for become_broker()
    std::function<void(const std::string&)> warn;
  };

  // Returns once it listens. Throws InputError if it cannot.
  explicit PrivateBroker(Options options);

  const http::Address& address() const { return address_; }
  const std::string& pin() const { return pin_; }
  Path credentials_file() const;
  BrokerAccess access() const;  // from this machine

 private:
  Path own(const char* name) const;
  void write(const char* name, const std::string& text) const;
  std::string keep_secret(const char* name, const std::function<std::string()>& make) const;
  std::unique_ptr<Process> start();
  void keep_running(const std::stop_token& stop, std::promise<void>& started);

  Options options_;
  Path program_;
  Fd folder_;
  std::string pin_;
  std::string token_;
  http::Address address_;
  std::jthread keeper_;
};

// Turns this process into the broker whose folder is its standard input.
[[noreturn]] void become_broker(const Path& program, int parent);

}  // namespace judge

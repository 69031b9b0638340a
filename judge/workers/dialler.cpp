#include "workers/dialler.h"

#include <future>
#include <thread>

#include "base/interrupt.h"
#include "workers/connection.h"

namespace judge {
namespace {

using namespace std::chrono_literals;

// A thread that is given up ends when its socket does, or with the process.
std::shared_ptr<const NatsConnection> connect_in_time(const BrokerAccess& access,
                                                      const std::string& name) {
  std::packaged_task attempt([=] { return std::make_shared<const NatsConnection>(access, name); });
  auto made = attempt.get_future();
  std::thread connecting(std::move(attempt));
  // The library itself gives each address 2 s to answer at all.
  const auto end = std::chrono::steady_clock::now() + 3s + 2s * access.urls.size();
  while (made.wait_for(50ms) != std::future_status::ready) {
    if (is_interrupted() || std::chrono::steady_clock::now() > end) {
      connecting.detach();
      throw BrokerDown("nothing answers");
    }
  }
  connecting.join();
  return made.get();
}

// Empty if the URL has a numeric address.
std::string named_host(std::string_view url) {
  if (const std::size_t scheme = url.find("://"); scheme != url.npos) url.remove_prefix(scheme + 3);
  const std::string_view host = url.substr(0, url.find(':'));
  const bool is_numeric =
      host.starts_with('[') || host.find_first_not_of("0123456789.") == url.npos;
  return std::string(is_numeric ? "" : host);
}

// Nodes announce numeric addresses, while their certificates have the name that we were given.
BrokerAccess access_through(const std::string& url, BrokerAccess access) {
  if (access.expected_host.empty() && named_host(url).empty())
    access.expected_host = named_host(access.urls.front());
  access.urls = {url};
  return access;
}

}  // namespace

std::shared_ptr<const NatsConnection> Dialler::dial(const NatsConnection* lost) {
  for (const std::string& url : lost != nullptr ? lost->discovered_urls() : Strings()) {
    if (!contains(discovered_, url)) discovered_.push_back(url);
  }
  try {
    return connect_in_time(access_, name_);
  } catch (const BrokerDown&) {
    for (const std::string& url : discovered_) {
      try {
        if (!is_interrupted()) return connect_in_time(access_through(url, access_), name_);
      } catch (const std::runtime_error&) {
        continue;  // What the given addresses said is of more use to whoever gave them.
      }
    }
    throw;
  }
}

}  // namespace judge

#include "workers/worker_name.h"

#include <fmt/format.h>
#include <sys/socket.h>
#include <sys/un.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/limits.h"
#include "base/machine.h"
#include "http/address.h"
#include "workers/status.h"

namespace judge {

std::string parse_worker_name(const std::string& text) {
  if (text == kLocalWorker) throw InputError("that name stands for the server; choose another");
  if (text.empty() || trim(text) != text || mentions(text, "/") ||
      excerpt(text, limits::kWorkerNameCharacters) != text) {
    throw InputError(fmt::format("a name is one line of up to {} characters, without '/'",
                                 limits::kWorkerNameCharacters));
  }
  return text;
}

std::string claim_name(const std::string& wanted, Fd& claim) {
  claim = Fd(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
  for (int number = 1;; ++number) {
    std::string name = number == 1 ? wanted : fmt::format("{}-{}", wanted, number);
    sockaddr_un address = {AF_UNIX};
    ("judge worker " + Hasher().add(name).hex())
        .copy(address.sun_path + 1, sizeof address.sun_path - 1);
    if (bind(claim.get(), reinterpret_cast<sockaddr*>(&address), sizeof address) == 0 ||
        errno != EADDRINUSE)
      return name;
  }
}

// A lab's machines often share one host name.
std::string machine_name(const std::string& address) {
  const bool is_plain = http::is_loopback(address) && host_name() != kLocalWorker;
  return is_plain ? host_name() : host_name() + '@' + address;
}

}  // namespace judge

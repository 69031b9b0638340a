#pragma once

#include <map>
#include <memory>

#include "base/clock.h"
#include "base/text.h"

namespace judge::http {

using Fields = std::map<std::string, std::string>;

inline std::string field(const Fields& fields, const std::string& name) {
  const auto found = fields.find(name);
  return found == fields.end() ? "" : found->second;
}

struct Request {
  std::string method;
  Strings path;  // its segments, decoded
  Fields query;
  Fields headers;  // by lower-case name
  std::string body;
  std::string address;  // the client's, also behind a proxy, as counted_address() gives it
  bool is_secure = false;
  Instant arrival;  // of its last byte

  std::string header(const std::string& name) const { return field(headers, name); }
  std::string parameter(const std::string& name) const { return field(query, name); }
};

// A body that goes on and on. It is called on the network thread, and must be quick, unless it
// says that it is slow.
class Stream {
 public:
  virtual ~Stream() = default;

  // "" when there is nothing just now, and nothing at the end.
  virtual std::optional<std::string> next() = 0;

  // The next call may take a few milliseconds, and is not to wait for news.
  virtual bool is_slow() const { return false; }

  virtual bool is_endless() const = 0;  // if so, it is the first to be refused when room is short
};

struct Response {
  int status = 200;
  std::string content_type;
  std::string body;
  Fields headers;
  std::shared_ptr<Stream> stream;  // instead of the body
};

}  // namespace judge::http

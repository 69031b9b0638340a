#pragma once

#include "http/client.h"
#include "report/json_values.h"

namespace judge {

// A contest's or a course's server, as a team's program sees it. Its refusals are thrown as
// InputError, and its own failures as SystemError.
class Remote {
 public:
  // Takes up the login remembered in `memory`, if that is for this server. An empty `url` means
  // the server used last.
  Remote(Path memory, const std::string& url, const Path& certificate);

  std::string url() const { return to_string(server_.origin); }
  const std::string& username() const { return username_; }  // the last one used, if any
  bool is_logged_in() const { return !csrf_token_.empty(); }
  bool is_course() const { return is_course_; }

  void log_in(const std::string& username, const std::string& password);

  // `path` is below the server's base, or empty for that itself. `key` is the Idempotency-Key.
  json::value get(const std::string& path) const;
  json::value post(const std::string& path, const json::object& body, const std::string& key) const;

 private:
  http::Response send(const std::string& method, const std::string& target, const std::string& body,
                      http::Fields headers = {}) const;
  std::string target_of(const std::string& path) const;
  json::value read_reply(const http::Response& response) const;
  void take_session(const http::Response& response);

  Path memory_;
  http::Endpoint server_;
  std::string username_;
  std::string cookie_;
  std::string csrf_token_;
  std::string base_;
  bool is_course_ = false;
};

// The problem that a source's name, or its folder's, points to. Throws InputError unless just one.
std::string guess_problem(const Path& source, const json::array& problems);

}  // namespace judge

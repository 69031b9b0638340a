#include "web/remote.h"

#include <fmt/format.h>

#include <boost/json/parse.hpp>
#include <cctype>
#include <set>

#include "store/publish.h"

namespace judge {
namespace {

// What is remembered is only a convenience, so a damaged file counts as none.
json::object recall(const Path& memory) try {
  json::object remembered = parse_json_object(open_limited(memory, kMiB, "a login").text(), "it");
  for (const char* key : {"url", "username", "cookie", "certificate"})
    string_member(remembered, key);
  return remembered;
} catch (const InputError&) {
  return {};
}

// "a", "a2" and "A (1)" name A, but "answer" does not.
bool names(const std::string& text, const std::string& name) {
  if (!to_lower(text).starts_with(to_lower(name))) return false;
  const auto next = static_cast<unsigned char>(text[name.size()]);
  return std::isalpha(next) == 0 && (!is_digit(name.back()) || std::isdigit(next) == 0);
}

// The longest id or label that starts the text wins: "sum-2.cpp" is for "sum-2", not "sum".
std::string named_problem(const std::string& text, bool must_be_whole,
                          const json::array& problems) {
  std::string best;
  std::size_t longest = 0;
  for (const json::value& problem : problems) {
    for (const char* key : {"id", "label"}) {
      const std::string name = string_member(problem.as_object(), key);
      if (name.size() > longest && names(text, name) &&
          (!must_be_whole || text.size() == name.size())) {
        longest = name.size();
        best = string_member(problem.as_object(), "id");
      }
    }
  }
  return best;
}

}  // namespace

Remote::Remote(Path memory, const std::string& url, const Path& certificate)
    : memory_(std::move(memory)) {
  const json::object remembered = recall(memory_);
  const std::string last_url = string_member(remembered, "url");
  if (url.empty() && last_url.empty()) {
    throw InputError(
        "the first time, name the server: --url http://ADDRESS:8080, as the organiser gave it");
  }
  server_.origin = http::parse_origin(url.empty() ? last_url : url);
  if (this->url() == last_url) {
    username_ = string_member(remembered, "username");
    cookie_ = string_member(remembered, "cookie");
    server_.certificate = string_member(remembered, "certificate");
  }
  if (!certificate.empty()) server_.certificate = real_path(certificate);
  take_session(send("GET", "/api/session", ""));
}

http::Response Remote::send(const std::string& method, const std::string& target,
                            const std::string& body, http::Fields headers) const {
  headers["Content-Type"] = "application/json";
  if (!cookie_.empty()) headers["Cookie"] = excerpt(cookie_, 200);
  if (is_logged_in()) headers["X-CSRF-Token"] = excerpt(csrf_token_, 200);
  return http::fetch(server_, method, target, headers, body);
}

json::value Remote::read_reply(const http::Response& response) const {
  if (response.status == 502 || response.status == 504)
    throw http::NoAnswer(fmt::format("the proxy at {} got no answer from the server", url()), true);
  boost::system::error_code error;
  json::value reply = json::parse(response.body, error);
  if (error || !reply.is_structured()) {
    throw InputError(fmt::format("{} is not a contest's server; check the address", url()));
  }
  if (response.status < 300) return reply;
  const std::string message = "the server says: " + string_member(reply.as_object(), "message");
  if (response.status >= 500) throw SystemError(message);
  throw InputError(message);
}

void Remote::take_session(const http::Response& response) {
  const json::object session = read_reply(response).as_object();
  is_course_ = session.contains("course_id");
  base_ = is_course_
              ? "/api/course"
              : "/api/contests/" + http::encode_segment(string_member(session, "contest_id"));
  csrf_token_ = string_member(session, "csrf_token");
}

void Remote::log_in(const std::string& username, const std::string& password) {
  const http::Response response =
      send("POST", "/api/login",
           to_json({{"username", json_text(username)}, {"password", json_text(password)}}));
  take_session(response);
  username_ = username;
  const std::string cookie = http::field(response.headers, "set-cookie");
  cookie_ = cookie.substr(0, cookie.find(';'));
  const std::string text =
      json_document({{"url", url()},
                     {"username", json_text(username_)},
                     {"cookie", json_text(cookie_)},
                     {"certificate", json_text(server_.certificate.string())}});
  std::error_code ignored;
  fs::create_directories(memory_.parent_path(), ignored);
  try {
    publish_file(memory_, {Blob::of(text)}, 0600);
  } catch (const SystemError&) {
    return;  // The team will merely be asked again next time.
  }
}

std::string Remote::target_of(const std::string& path) const {
  return base_ + (path.empty() ? "" : '/' + path);
}

json::value Remote::get(const std::string& path) const {
  return read_reply(send("GET", target_of(path), ""));
}

json::value Remote::post(const std::string& path, const json::object& body,
                         const std::string& key) const {
  return read_reply(send("POST", target_of(path), to_json(body), {{"Idempotency-Key", key}}));
}

std::string guess_problem(const Path& source, const json::array& problems) {
  if (problems.empty()) throw InputError("no problem is open; has the contest started?");
  const Path real = real_path(source);
  std::set<std::string> guesses = {named_problem(real.stem(), false, problems),
                                   named_problem(real.parent_path().filename(), true, problems)};
  guesses.erase("");
  if (guesses.size() == 1) return *guesses.begin();
  Strings choices;
  for (const json::value& problem : problems) {
    std::string id = string_member(problem.as_object(), "id");
    if (problems.size() == 1) return id;
    const std::string label = string_member(problem.as_object(), "label");
    choices.push_back(label.empty() || label == id ? id : fmt::format("{} ({})", label, id));
  }
  throw InputError(
      source, fmt::format("cannot tell which problem this is for{}; add --problem with one of: {}",
                          guesses.empty() ? "" : ", as its name and its folder's point to two",
                          join(choices, ", ")));
}

}  // namespace judge

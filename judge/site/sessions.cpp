#include <fmt/format.h>

#include "site/call.h"
#include "site/guards.h"

namespace judge {
namespace {

http::Response session_reply(const SharedCall& call, const std::optional<Login>& login) {
  const bool has_cookie = login && !login->session.empty();
  json::object object = call.web_site.identity();
  object["base"] = call.web_site.base();
  object["time"] = format_utc(now());
  object["account"] = login ? json::value(call.web_site.account_object(login->account)) : nullptr;
  object["csrf_token"] = text_or_null(has_cookie ? csrf_token(login->session) : "");
  return json_reply(object);
}

http::Response with_cookie(http::Response response, const SharedCall& call,
                           const std::string& token) {
  const auto age = std::chrono::round<std::chrono::seconds>(limits::kSessionAge);
  response.headers["Set-Cookie"] = fmt::format(
      "{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Strict{}", call.web_site.cookie_name(), token,
      token.empty() ? 0 : age.count(), call.request.is_secure ? "; Secure" : "");
  return response;
}

}  // namespace

http::Response handle::session(const SharedCall& call) {
  return session_reply(call, call.login);
}

http::Response handle::login(const SharedCall& call) {
  RequestFields& body = call.fields.require_body();
  // A phone adds a space after a word, and no name or password starts or ends with one.
  const auto member = [&](const char* key) { return std::string(trim(body.text(key))); };
  Logins& logins = call.host.logins();
  const Login login = logins.open_session(
      logins.verify({member("username"), member("password"), call.request.address}));
  return with_cookie(session_reply(call, login), call, login.session);
}

http::Response handle::logout(const SharedCall& call) {
  if (!call.login->session.empty()) call.host.logins().close_session(call.login->session);
  return with_cookie(session_reply(call, std::nullopt), call, "");
}

http::Response handle::change_password(const SharedCall& call) {
  RequestFields& body = call.fields.require_body();
  const auto member = [&](const char* key) { return std::string(trim(body.text(key))); };
  Logins& logins = call.host.logins();
  try {
    logins.verify({call.login->account.username, member("password"), call.request.address});
  } catch (const Refusal& refusal) {
    if (refusal.reason() != Refusal::Reason::kUnknownLogin) throw;
    forbid("the present password is wrong");  // A 401 would say that the login has ended.
  }
  logins.change_password(*call.login, member("new_password"));
  return session_reply(call, call.login);
}

}  // namespace judge

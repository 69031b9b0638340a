#include "site/app.h"

#include "base/base64.h"
#include "base/interrupt.h"
#include "base/thread_pool.h"
#include "hosting/passwords.h"
#include "http/forms.h"
#include "site/guards.h"
#include "site/pages.h"
#include "site/repeats.h"

namespace judge {
namespace {

using http::Request;
using http::Response;

Response error_reply(int status, const std::string& message) {
  return json_reply({{"code", status}, {"message", json_text(message)}}, status);
}

Response refusal_reply(const Refusal& refusal, const Request& request) {
  constexpr int kStatuses[] = {401, 403, 404, 409, 429};  // in the order of Refusal::Reason
  Response response = error_reply(kStatuses[static_cast<int>(refusal.reason())], refusal.what());
  if (response.status == 429) {
    response.headers["Retry-After"] =
        std::to_string(std::chrono::ceil<std::chrono::seconds>(refusal.wait()).count());
  }
  // With this header a browser would put its own dialogue over our pages.
  if (response.status == 401 && request.header("x-requested-with").empty()) {
    response.headers["WWW-Authenticate"] = R"(Basic realm="judge", charset="UTF-8")";
  }
  return response;
}

[[noreturn]] void ask_for_login(const std::string& message) {
  throw Refusal(Refusal::Reason::kUnknownLogin, message);
}

std::optional<Credentials> basic_credentials(const Request& request) {
  const std::string header = request.header("authorization");
  if (header.empty()) return std::nullopt;
  const std::string_view scheme = "basic ";
  const std::string pair = to_lower(header).starts_with(scheme)
                               ? decode_base64(header.substr(scheme.size())).value_or("")
                               : "";
  const std::size_t colon = pair.find(':');
  if (colon == std::string::npos) ask_for_login("use Basic authentication, or the login page");
  return Credentials{pair.substr(0, colon), pair.substr(colon + 1), request.address};
}

// Names what the request said to no purpose. A GET's body is the object itself, and stays so.
Response with_warnings(Response response, const SharedCall& call) {
  const Strings warnings = call.fields.warnings();
  if (warnings.empty()) return response;
  std::string plain = join(warnings, "; ");
  std::ranges::replace_if(
      plain, [](char c) { return c < ' ' || c > '~' || c == '"' || c == '\\'; }, '?');
  response.headers["Warning"] = "299 - \"" + plain + '"';
  if (call.request.method == "GET" || !response.body.starts_with('{')) return response;
  json::object body = parse_json_object(response.body, "a reply");
  if (!body.contains("warnings")) body["warnings"].emplace_array();
  for (const std::string& warning : warnings)
    body["warnings"].as_array().push_back(json_text(warning));
  response.body = json_reply(body).body;
  return response;
}

// One request on its way through the threads.
struct Exchange {
  Request request;
  http::Reply reply;
  Match match;
  std::optional<Login> login;
  bool is_head_only = false;  // its body is read only if its sender may use the route
};

// Reads, long lists, writes and password hashing each have their threads, so that the scoreboard
// waits neither for the disk, nor for a copy of the history, nor for a room full of teams logging
// in.
class App : public http::Service {
 public:
  App(std::unique_ptr<WebSite> site, AppOptions options)
      : options_(std::move(options)), site_(std::move(site)), host_(site_->host()) {}

  // The pools hand work to each other, so all stop before any goes.
  ~App() override {
    for (ThreadPool* pool :
         {&readers_, &searchers_, &rankers_, &streamers_, &hashers_, &labourers_, &writers_})
      pool->stop();
  }

  std::uint64_t body_limit(const Request& head) override {
    if (head.method == "GET") return limits::kBodyBytes;
    const Route* route = site_->find(head).route;
    return route != nullptr ? route->body_limit : limits::kBodyBytes;
  }

  void vet(const Request& head, const http::Reply& reply) override {
    step(
        readers_,
        std::make_shared<Exchange>(Exchange{.request = head, .reply = reply, .is_head_only = true}),
        &App::admit);
  }

  void handle(Request request, http::Reply reply) override {
    ThreadPool& pool = request.method == "GET" ? readers_ : writers_;
    step(pool, std::make_shared<Exchange>(Exchange{std::move(request), std::move(reply)}),
         &App::admit);
  }

  Response refusal(int status, const std::string& message) override {
    Response response = error_reply(status, message);
    add_security_headers(response);
    return response;
  }

  void warn(const std::string& message) override { host_.judges().note_fault(message); }

  std::size_t news() override { return site_->news(); }

  void run_aside(const std::function<void()>& work) override { streamers_.post(work); }

 private:
  using Shared = std::shared_ptr<Exchange>;
  using Step = std::optional<Response> (App::*)(const Shared&);  // nothing if it was handed on

  // Always nothing, for a step to return.
  std::optional<Response> step(ThreadPool& pool, const Shared& exchange, Step next) {
    pool.post([this, exchange, next] {
      std::optional<Response> response = attempt(exchange, next);
      if (!response) return;
      const std::string tag = http::field(response->headers, "ETag");
      if (!tag.empty() && tag == exchange->request.header("if-none-match")) {
        response = Response{.status = 304, .headers = response->headers};
      }
      add_security_headers(*response);
      exchange->reply(std::move(*response));
    });
    return std::nullopt;
  }

  std::optional<Response> attempt(const Shared& exchange, Step next) try {
    return (this->*next)(exchange);
  } catch (const Refusal& refusal) {
    return refusal_reply(refusal, exchange->request);
  } catch (const TooLarge& error) {
    return error_reply(413, error.what());
  } catch (const InputError& error) {
    const bool is_from_page = !exchange->request.header("x-requested-with").empty();
    return error_reply(400, is_from_page ? without_flags(error.what()) : error.what());
  } catch (const Interrupted&) {
    return error_reply(503, "the server is stopping; try again when it is back");
  } catch (const SystemError& error) {
    host_.judges().note_fault(error.what());
    return error_reply(503, error.what());
  } catch (const std::exception& error) {
    host_.judges().note_fault(std::string("a request failed: ") + error.what());
    return error_reply(500, "the server failed; tell the organiser");
  }

  std::optional<Response> admit(const Shared& exchange) {
    const Request& request = exchange->request;
    if (!is_known_host(request, options_.host_names)) {
      return error_reply(421,
                         "this server does not go by that name; use its address in numbers, or "
                         "ask the organiser to allow the name");
    }
    if (is_from_another_site(request)) forbid("another site's page cannot use this server");
    if (request.method == "GET" && (request.path.empty() || request.path[0] != "api")) {
      return serve_page(options_.data_folder, site_->front_page(), request.path);
    }
    const Match& match = exchange->match = site_->find(request);
    if (match.route == nullptr) {
      if (match.other_methods.empty()) not_found("address; see /api/routes");
      Response response = error_reply(405, "this address takes " + join(match.other_methods, ", "));
      response.headers["Allow"] = join(match.other_methods, ", ");
      return response;
    }
    if (match.route->effort == Effort::kLogin) return step(hashers_, exchange, &App::answer);

    Logins& logins = host_.logins();
    if (const std::optional<Credentials> credentials = basic_credentials(request)) {
      exchange->login = logins.remembered(*credentials);
      if (!exchange->login) return step(hashers_, exchange, &App::verify);
    } else {
      const std::string token = http::find_cookie(request.header("cookie"), site_->cookie_name());
      if (!token.empty()) exchange->login = logins.find_session(token);
      if (exchange->login && request.method != "GET" && !has_csrf_token(request, token)) {
        forbid("the X-CSRF-Token header is missing or wrong; load the page again");
      }
    }
    ThreadPool& pool = pool_for(*exchange);
    return &pool == &readers_ || &pool == &writers_ ? answer(exchange)
                                                    : step(pool, exchange, &App::answer);
  }

  ThreadPool& pool_for(const Exchange& exchange) {
    const Route& route = *exchange.match.route;
    if (exchange.is_head_only) return readers_;
    if (route.effort == Effort::kHashing) return hashers_;
    if (route.effort == Effort::kLong) return labourers_;
    if (route.method != "GET") return writers_;
    if (route.effort == Effort::kLookUp) return readers_;
    return route.effort == Effort::kSearch ? searchers_ : rankers_;
  }

  std::optional<Response> verify(const Shared& exchange) {
    const Credentials credentials = *basic_credentials(exchange->request);
    Logins& logins = host_.logins();
    exchange->login = logins.remembered(credentials);  // another request may have just got through
    if (!exchange->login) exchange->login = logins.verify(credentials);
    return step(pool_for(*exchange), exchange, &App::answer);
  }

  std::optional<Response> answer(const Shared& exchange) {
    const Route& route = *exchange->match.route;
    const Viewer viewer = exchange->login ? Viewer::of(exchange->login->account) : Viewer{};
    if (!route.allows(viewer)) {
      if (!exchange->login) ask_for_login("log in first");
      forbid(site_->who_may(route));
    }
    if (exchange->is_head_only) return Response{.status = 100};
    RequestFields fields(exchange->request);
    return answer_once(
        {*site_, host_, exchange->request, fields, exchange->login, viewer,
         http::field(exchange->match.parts, "id"), exchange->match.parts},
        [&](const SharedCall& call) { return with_warnings(route.handler(call), call); });
  }

  AppOptions options_;
  std::unique_ptr<WebSite> site_;
  Host& host_;
  ThreadPool readers_{4};
  ThreadPool searchers_{2};
  ThreadPool rankers_{1};
  ThreadPool streamers_{1};
  ThreadPool labourers_{2};
  ThreadPool writers_{3};
  ThreadPool hashers_{kHashesAtOnce};
};

}  // namespace

std::unique_ptr<http::Service> make_app(std::unique_ptr<WebSite> site, AppOptions options) {
  return std::make_unique<App>(std::move(site), std::move(options));
}

}  // namespace judge

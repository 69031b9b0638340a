#include "http/server.h"

#include <fmt/format.h>

#include <list>
#include <set>

#include "http/channel.h"
// clang-format off
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
// clang-format on

#include "base/error.h"
#include "base/interrupt.h"
#include "base/limits.h"
#include "http/capacity.h"
#include "http/certificate.h"
#include "http/quota.h"
#include "http/response_head.h"

namespace judge::http {
namespace {

using namespace std::chrono_literals;
using Parser = beast::http::request_parser<beast::http::string_body>;

constexpr Duration kIdleTime = 60s;
constexpr Duration kLingerTime = 3s;
constexpr Duration kTurnAwayTime = 2s;  // to say what it wants, for a connection without a seat
constexpr Duration kHeartbeat = 15s;
constexpr Duration kPace = 50ms;  // news is gathered for this long, so that it goes out in batches
// Slows a client that asks too often, and hides whether its password was worth checking.
constexpr Span kTooOftenTime = 500ms;

// A request that gets an answer, and then loses its connection.
struct Rejection {
  int status = 0;
  std::string message;
  bool was_read_whole = false;
  std::optional<Response> response;  // the service's own, in place of the status and the message
};

struct Connection {
  Quota::Share seat;
  Quota::Share doorway;  // held instead of a seat, by one that is to be turned away
  std::string address;
  bool is_local = false;
  bool is_proxy = false;
  Channel channel;
};

Request read_head(const Parser& parser) {
  Request request{.method = std::string(parser.get().method_string())};
  if (!parse_target(parser.get().target(), request))
    throw Rejection{400, "the address is malformed"};
  for (const auto& header : parser.get()) {
    const std::string name = to_lower(header.name_string());
    std::string& value = request.headers[name];
    if (!value.empty()) value += name == "cookie" ? "; " : ", ";
    value.append(header.value());
  }
  return request;
}

Task<> send_in_time(Channel& channel, std::string_view bytes) {
  constexpr std::size_t kPieceBytes = 64 * kKiB;
  for (std::size_t sent = 0; sent < bytes.size(); sent += kPieceBytes) {
    channel.allow(limits::kWriteTime);
    co_await channel.send(bytes.substr(sent, kPieceBytes));
  }
}

std::string has_too_many(const std::string& address) {
  return fmt::format("{} is being refused, as it has {} connections; close some there", address,
                     limits::kConnectionsFromAddress);
}

// Ends when the timer does, or is cancelled.
Task<> wait_for(asio::steady_timer& timer) {
  beast::error_code cancelled;
  co_await timer.async_wait(asio::redirect_error(use_awaitable, cancelled));
}

}  // namespace

class Server::Loop {
 public:
  explicit Loop(const ServerOptions& options)
      : proxies_(options.proxies), capacity_(options.reserved_files) {
    if (!options.certificate.empty()) tls_ = load_certificate(options.certificate, options.key);
    listen(options.address);
  }

  int port() const { return acceptor_.local_endpoint().port(); }

  void run(Service& service) {
    service_ = &service;
    const auto rethrow = [](const std::exception_ptr& error) { std::rethrow_exception(error); };
    asio::co_spawn(context_, accept(), rethrow);
    asio::co_spawn(context_, spread_news(), rethrow);
    context_.run();
  }

 private:
  void listen(const Address& address) try {
    const tcp::endpoint endpoint(asio::ip::make_address(numeric_host(address.host)),
                                 static_cast<std::uint16_t>(address.port));
    acceptor_ = tcp::acceptor(context_, endpoint);
  } catch (const boost::system::system_error& error) {
    throw InputError(fmt::format(
        "cannot listen on {}: {}; choose another address or port with --listen, such as {}",
        to_string(address), error.code().message(), to_string({address.host, 8081})));
  }

  // While there is no file to spare, connections wait in the kernel's queue.
  Task<> accept() {
    asio::steady_timer pause(context_);
    for (;;) {
      if (doorways_.is_used_up()) make_room();
      if (!doorways_.is_used_up() || !connections_.is_used_up()) {
        beast::error_code error;
        tcp::endpoint peer;
        tcp::socket socket =
            co_await acceptor_.async_accept(peer, asio::redirect_error(use_awaitable, error));
        if (!error) {
          admit(std::move(socket), peer.address());
          continue;
        }
        if (error.value() == EMFILE || error.value() == ENFILE)
          warn("connections must wait, as too many files are open; raise `ulimit -n`");
      }
      pause.expires_after(kPace);
      co_await wait_for(pause);
    }
  }

  // A client that keeps a connection between requests expects to lose it, and makes another.
  void close_idle(std::list<Connection*>::iterator idle) {
    if (idle == idle_.end()) return;
    (*idle)->channel.plain().close();
    (*idle)->seat.resize(0);
    idle_.erase(idle);
  }

  void make_room() {
    if (connections_.is_used_up()) close_idle(idle_.begin());
  }

  void admit(tcp::socket socket, const asio::ip::address& peer) {
    const std::string written = peer.to_string();
    const std::string plain = plain_address(written.substr(0, written.find('%')));
    const std::string address = counted_address(plain);
    const bool is_local = is_loopback(plain);
    const bool is_proxy = contains(proxies_, plain);
    std::unique_ptr<Connection> connection(
        new Connection{{connections_, is_local || is_proxy ? "" : address},
                       {doorways_, ""},
                       address,
                       is_local,
                       is_proxy,
                       {std::move(socket), tls_ ? &*tls_ : nullptr}});
    make_room();
    // The browsers of a lab with one address keep more connections than it may have.
    if (!connection->seat.resize(1))
      close_idle(std::ranges::find(idle_, address, &Connection::address));
    if (!connection->seat.resize(1)) {
      warn(connections_.is_used_up()
               ? fmt::format("connections are being refused, as {} are open; {}",
                             capacity_.connections, capacity_.cure)
               : has_too_many(address));
      if (!connection->doorway.resize(1)) return;
    }
    // A connection that fails, times out or hangs up just ends.
    asio::co_spawn(context_, serve(std::move(connection)), asio::detached);
  }

  // Not so often that a flood of connections becomes one of warnings.
  void warn(const std::string& message) {
    const auto time = std::chrono::steady_clock::now();
    std::erase_if(warned_, [&](const auto& each) { return time - each.second > 30s; });
    if (warned_.emplace(message, time).second) service_->warn(message);
  }

  void warn_once(const std::string& message) {
    if (warned_once_.insert(message).second) service_->warn(message);
  }

  void find_client(const Connection& connection, Request& request) {
    request.address = connection.address;
    request.is_secure = tls_.has_value();
    const std::string chain = request.header("x-forwarded-for");
    const std::string scheme = to_lower(request.header("x-forwarded-proto"));
    if (connection.is_proxy) {
      if (!scheme.empty())
        request.is_secure = trim(scheme.substr(scheme.rfind(',') + 1)) == "https";
      if (const std::string client = forwarded_address(chain); !client.empty()) {
        request.address = counted_address(client);
      } else if (!scheme.empty() || !connection.is_local) {
        warn_once(
            "the proxy does not say whom a request is from, so all its users share one address's "
            "limits; have it set X-Forwarded-For");
      }
    } else if (connection.is_local && !(chain.empty() && scheme.empty())) {
      warn_once(
          "requests seem to come through a proxy on this machine, so all its users share one "
          "address's limits; start the server with --proxy and the proxy's address, 127.0.0.1");
    }
  }

  // The more streams there are, the longer news is gathered, so that they never fill the thread.
  Task<> spread_news() {
    asio::steady_timer pace(context_);
    std::size_t streams = 0;
    auto woken_at = std::chrono::steady_clock::now();
    for (std::size_t seen = 0;;) {
      pace.expires_after(std::clamp<Duration>(1ms * streams, kPace, 1s));
      co_await wait_for(pace);
      throw_if_interrupted();
      const std::size_t news = service_->news();
      if (std::exchange(seen, news) == news && pace.expiry() - woken_at < 1s) continue;
      woken_at = pace.expiry();
      streams = co_await wake_streams();
    }
  }

  // A few at a time, with other requests served in between. Returns how many there were.
  Task<std::size_t> wake_streams() {
    constexpr std::size_t kAtOnce = 8;
    asio::steady_timer waiting =
        std::exchange(news_, asio::steady_timer(context_, asio::steady_timer::time_point::max()));
    std::size_t woken = 0;
    while (waiting.cancel_one() > 0) {
      if (++woken % kAtOnce == 0) co_await asio::post(context_, use_awaitable);
    }
    co_return woken;
  }

  Task<> serve(std::unique_ptr<Connection> connection) {
    Channel& channel = connection->channel;
    channel.plain().socket().set_option(tcp::no_delay(true));
    channel.allow(connection->seat.is_held() ? limits::kHeaderTime : kTurnAwayTime);
    co_await channel.shake_hands(asio::ssl::stream_base::server);

    Rejection rejection;
    try {
      for (;;) {
        const bool keeps_alive = co_await exchange(*connection);
        if (!keeps_alive) co_return;
        if (!channel.has_unread()) co_await stay_idle(*connection);
        if (!connection->seat.is_held()) co_return;  // What came meanwhile could get no reply.
        channel.allow(limits::kHeaderTime);
      }
    } catch (const Rejection& thrown) {
      rejection = thrown;
    } catch (const boost::system::system_error& error) {
      if (error.code().category() != make_error_code(beast::http::error::need_more).category())
        throw;
      rejection.status = 400;
      rejection.message = "this is not a request that can be read: " + error.code().message();
    }
    Response response = rejection.response ? *rejection.response
                                           : service_->refusal(rejection.status, rejection.message);
    if (rejection.status == 503) response.headers["Retry-After"] = "5";
    const std::string bytes = format_head(response, false, false) + response.body;
    co_await send_in_time(channel, bytes);
    if (!rejection.was_read_whole) co_await channel.linger(kLingerTime);
  }

  // Until the next request begins, or make_room() takes the seat.
  Task<> stay_idle(Connection& connection) {
    connection.channel.allow(kIdleTime);
    const auto place = idle_.insert(idle_.end(), &connection);
    const auto leave = [&](Connection* idle) {
      if (idle->seat.is_held()) idle_.erase(place);
    };
    const std::unique_ptr<Connection, decltype(leave)> however_it_ends(&connection, leave);
    co_await connection.channel.receive();
  }

  // One request and its response. Returns whether another may follow.
  Task<bool> exchange(Connection& connection) {
    Channel& channel = connection.channel;
    const bool fits = co_await channel.receive_head(limits::kHeaderBytes);
    if (!fits) throw Rejection{431, "the request's headers are too long"};
    Parser parser;
    parser.header_limit(2 * limits::kHeaderBytes);
    parser.body_limit(UINT64_MAX);
    while (!parser.is_header_done()) co_await channel.advance(parser);
    if (!connection.seat.resize(1))
      throw Rejection{503, "the server has too many connections; try again shortly",
                      parser.is_done()};
    connection.doorway.resize(0);
    Request request = read_head(parser);
    find_client(connection, request);
    Quota::Share forwarded(forwarded_, request.address);
    const auto hold_for_client = [&] {
      if (request.address == connection.address || forwarded.resize(1)) return;
      warn(has_too_many(request.address));
      throw Rejection{503, "the server has too many connections; try again shortly",
                      parser.is_done()};
    };
    if (!parser.is_done()) hold_for_client();
    Quota::Share upload(uploads_, request.address);
    Quota::Share large_upload(large_uploads_, "");
    co_await read_body(channel, parser, request, upload, large_upload);
    request.arrival = now();

    const bool wants_body = request.method != "HEAD";
    if (!wants_body) request.method = "GET";
    const auto began = std::chrono::steady_clock::now();
    Response response = co_await respond(request);
    upload.resize(0);
    large_upload.resize(0);
    if (response.status == 429) {
      hold_for_client();
      asio::steady_timer pause(context_, began + kTooOftenTime);
      co_await wait_for(pause);
    }
    if (response.stream) hold_for_client();
    Quota::Share stream(streams_, "");
    if (response.stream && response.stream->is_endless() && !stream.resize(1)) {
      warn(fmt::format("feeds are being refused, as {} are open, so some pages update slowly; {}",
                       capacity_.streams, capacity_.cure));
      throw Rejection{503, "the server has too many feeds open; try again shortly", true};
    }
    if (stream.is_held()) response.headers["X-Accel-Buffering"] = "no";  // or nginx holds news back
    const bool keeps_alive = parser.keep_alive() && !response.stream;
    const bool is_chunked = response.stream && parser.get().version() >= 11;
    std::string bytes = format_head(response, keeps_alive, is_chunked);
    if (wants_body) bytes += response.body;
    co_await send_in_time(channel, bytes);
    if (wants_body && response.stream) co_await send_stream(channel, response.stream, is_chunked);
    co_return keeps_alive;
  }

  Task<> read_body(Channel& channel, Parser& parser, Request& request, Quota::Share& upload,
                   Quota::Share& large_upload) {
    const std::uint64_t limit = service_->body_limit(request);
    const auto require_fit = [&](std::uint64_t bytes) {
      if (bytes <= limit) return;
      throw Rejection{
          413, fmt::format("the request is over the limit of {}; send less", format_size(limit))};
    };
    const Rejection busy{503, "too much is being uploaded just now; try again shortly"};
    require_fit(parser.content_length().value_or(0));
    const bool is_large =
        !parser.is_done() && parser.content_length().value_or(limit) > limits::kUploadBytes;
    if (is_large) {
      Response answer = co_await vet(request);
      if (answer.status != 100) throw Rejection{.response = std::move(answer)};
      if (!large_upload.resize(1)) throw busy;
    }
    channel.allow(limits::kBodyTime);
    if (!parser.is_done() && to_lower(request.header("expect")) == "100-continue") {
      co_await channel.send("HTTP/1.1 100 Continue\r\n\r\n");
    }
    for (std::uint64_t timed_from = 0; !parser.is_done();) {
      co_await channel.advance(parser);
      const std::uint64_t received = parser.get().body().size();
      require_fit(received);
      // Ordinary sources are small, and get through whatever else is being sent.
      if (!is_large && received > limits::kBodyBytes && !upload.resize(received)) throw busy;
      if (is_large && received >= timed_from + kMiB) {
        timed_from = received;
        channel.allow(limits::kBodyTime);
      }
    }
    request.body = std::move(parser.get().body());
  }

  // Waits for what `start` is to hand over, from any thread.
  template <typename Value>
  Task<Value> await_other_thread(std::function<void(std::function<void(Value)>)> start) {
    struct Pending {
      asio::steady_timer signal;
      Value value;
    };
    const auto pending = std::make_shared<Pending>(
        Pending{asio::steady_timer(context_, asio::steady_timer::time_point::max())});
    start([this, pending](Value value) {
      asio::post(context_, [pending, value = std::move(value)]() mutable {
        pending->value = std::move(value);
        pending->signal.cancel();
      });
    });
    co_await wait_for(pending->signal);
    co_return std::move(pending->value);
  }

  Task<Response> vet(const Request& head) {
    return await_other_thread<Response>(
        [this, &head](const Reply& reply) { service_->vet(head, reply); });
  }

  Task<Response> respond(Request& request) {
    return await_other_thread<Response>(
        [this, &request](Reply reply) { service_->handle(std::move(request), std::move(reply)); });
  }

  struct Piece {
    std::optional<std::string> bytes;
    std::exception_ptr error;
  };

  Task<Piece> next_aside(const std::shared_ptr<Stream>& stream) {
    return await_other_thread<Piece>([this, stream](std::function<void(Piece)> done) {
      service_->run_aside([stream, done = std::move(done)] {
        Piece piece;
        try {
          piece.bytes = stream->next();
        } catch (const std::exception&) {
          piece.error = std::current_exception();
        }
        done(std::move(piece));
      });
    });
  }

  Task<> send_stream(Channel& channel, std::shared_ptr<Stream> stream, bool is_chunked) {
    auto last_sent = std::chrono::steady_clock::now();
    for (;;) {
      const std::size_t news = service_->news();  // More may come, unheard, while it is aside.
      std::optional<std::string> piece;
      if (stream->is_slow()) {
        Piece made = co_await next_aside(stream);
        if (made.error) std::rethrow_exception(made.error);
        piece = std::move(made.bytes);
      } else {
        piece = stream->next();
      }
      if (!piece) break;
      if (piece->empty() && std::chrono::steady_clock::now() - last_sent > kHeartbeat) piece = "\n";
      if (piece->empty()) {
        pollfd hangup{channel.plain().socket().native_handle(), POLLRDHUP, 0};
        if (std::chrono::steady_clock::now() - last_sent > 1s && poll(&hangup, 1, 0) > 0) co_return;
        if (!stream->is_slow() && service_->news() == news) co_await wait_for(news_);
        continue;
      }
      if (is_chunked) piece = fmt::format("{:x}\r\n{}\r\n", piece->size(), *piece);
      co_await send_in_time(channel, *piece);
      last_sent = std::chrono::steady_clock::now();
    }
    if (is_chunked) co_await send_in_time(channel, "0\r\n\r\n");
  }

  Strings proxies_;

  // Connections end with the context, so what they hold comes before it.
  Capacity capacity_;
  Quota connections_{capacity_.connections, limits::kConnectionsFromAddress};
  // A proxy's connections that a client can keep open: with a body to come, or a stream to go.
  Quota forwarded_{capacity_.connections, limits::kConnectionsFromAddress};
  Quota streams_{capacity_.streams};
  Quota doorways_{Capacity::kTurnedAway};
  std::list<Connection*> idle_;  // the longest first
  std::map<std::string, std::chrono::steady_clock::time_point> warned_;
  Quota uploads_{limits::kUploadingBytes, limits::kUploadingBytesFromAddress};
  Quota large_uploads_{limits::kLargeUploads};
  std::set<std::string> warned_once_;
  std::optional<asio::ssl::context> tls_;
  asio::io_context context_{1};
  tcp::acceptor acceptor_{context_};
  asio::steady_timer news_{context_, asio::steady_timer::time_point::max()};
  Service* service_ = nullptr;
};

Server::Server(const ServerOptions& options) : loop_(std::make_unique<Loop>(options)) {}

Server::~Server() = default;

int Server::port() const {
  return loop_->port();
}

void Server::run(Service& service) {
  loop_->run(service);
  throw SystemError("the server stopped by itself");
}

}  // namespace judge::http

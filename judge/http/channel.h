#pragma once

// For this layer alone: Asio and Beast are slow to compile.

// Boost 1.81 uses std::exchange without including it.
// clang-format off
#include <utility>
#include <boost/asio/awaitable.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/basic_parser.hpp>
// clang-format on

#include "base/units.h"

namespace judge::http {

namespace asio = boost::asio;
namespace beast = boost::beast;
using asio::use_awaitable;
using asio::ip::tcp;

template <typename T = void>
using Task = asio::awaitable<T>;

// One connection, with or without TLS. A failure or a timeout is a boost::system::system_error.
class Channel {
 public:
  Channel(tcp::socket socket, asio::ssl::context* tls) : plain_(std::move(socket)) {
    if (tls != nullptr) secure_.emplace(plain_, *tls);
  }

  beast::tcp_stream& plain() { return plain_; }
  SSL* tls() { return secure_ ? secure_->native_handle() : nullptr; }
  bool has_unread() const { return !unread_.empty(); }

  // For all that follows, until the next call.
  void allow(Duration time) { plain_.expires_after(time); }

  Task<> shake_hands(asio::ssl::stream_base::handshake_type side) {
    if (secure_) co_await secure_->async_handshake(side, use_awaitable);
  }

  Task<> receive() {
    // An idle connection should hold little memory, and a busy one read much at a time.
    const std::size_t held = unread_.size();
    unread_.resize(held + (is_busy_ ? 64 * kKiB : 2 * kKiB));
    const auto room = asio::buffer(unread_) + held;
    std::size_t count = 0;
    if (secure_) {
      count = co_await secure_->async_read_some(room, use_awaitable);
    } else {
      count = co_await plain_.async_read_some(room, use_awaitable);
    }
    is_busy_ = count == room.size();
    unread_.resize(held + count);
  }

  // Reads until the blank line that ends the headers. False if there are more than `most` bytes.
  Task<bool> receive_head(std::size_t most) {
    while (unread_.find("\r\n\r\n") == std::string::npos && unread_.size() <= most) {
      co_await receive();
    }
    co_return unread_.find("\r\n\r\n") <= most;
  }

  // Lets the parser take one step, reading as much as that needs.
  template <bool kIsRequest>
  Task<> advance(beast::http::basic_parser<kIsRequest>& parser) {
    constexpr std::size_t kLongestLine = 128 * kKiB;
    if (unread_.empty()) co_await receive();
    for (;;) {
      beast::error_code error;
      const std::size_t used = parser.put(asio::buffer(unread_.data(), unread_.size()), error);
      unread_.erase(0, used);
      if (unread_.empty()) unread_.shrink_to_fit();
      if (!error || (error == beast::http::error::need_more && used > 0)) co_return;
      if (error != beast::http::error::need_more || unread_.size() > kLongestLine) {
        throw boost::system::system_error(error);
      }
      co_await receive();
    }
  }

  Task<> send(std::string_view bytes) {
    if (secure_) {
      co_await asio::async_write(*secure_, asio::buffer(bytes), use_awaitable);
    } else {
      co_await asio::async_write(plain_, asio::buffer(bytes), use_awaitable);
    }
  }

  // Closing with bytes unread would reset the connection, and lose what was just sent.
  Task<> linger(Duration time) {
    plain_.socket().shutdown(tcp::socket::shutdown_send);
    for (allow(time);; unread_.clear()) co_await receive();
  }

 private:
  beast::tcp_stream plain_;
  std::optional<asio::ssl::stream<beast::tcp_stream&>> secure_;
  std::string unread_;
  bool is_busy_ = false;
};

}  // namespace judge::http

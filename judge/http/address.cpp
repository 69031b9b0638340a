#include "http/address.h"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>

#include <boost/url/encode.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>
#include <charconv>

#include "base/error.h"

namespace judge::http {
namespace {

namespace urls = boost::urls;

// The port is -1 where none is given.
std::optional<Address> address_of(const urls::authority_view& authority) {
  if (authority.has_userinfo()) return std::nullopt;
  Address address{to_lower(authority.host_address()), -1};
  if (!authority.has_port()) return address;
  // Boost's port_number() lets some numbers past 65535 wrap round.
  const std::string_view digits = authority.port();
  std::uint16_t port = 0;
  if (std::from_chars(digits.begin(), digits.end(), port).ec != std::errc()) return std::nullopt;
  address.port = port;
  return address;
}

std::optional<Address> read_authority(std::string_view text) {
  const auto authority = urls::parse_authority(text);
  return authority ? address_of(*authority) : std::nullopt;
}

std::string numeric(const sockaddr* address, socklen_t length) {
  char text[NI_MAXHOST] = "";
  getnameinfo(address, length, text, sizeof text, nullptr, 0, NI_NUMERICHOST);
  return text;
}

}  // namespace

Address parse_address(std::string_view text) {
  const std::optional<Address> address = read_authority(text);
  if (!address || address->host.empty() || address->port < 0) {
    throw InputError(
        fmt::format("'{}' is not HOST:PORT; write it like 127.0.0.1:8080, with a port up to 65535",
                    excerpt(text)));
  }
  return *address;
}

std::string to_string(const Address& address) {
  const bool is_v6 = mentions(address.host, ":");
  return fmt::format("{}{}{}:{}", is_v6 ? "[" : "", address.host, is_v6 ? "]" : "", address.port);
}

Origin parse_origin(std::string_view url) {
  const std::string whole = (mentions(url, "://") ? "" : "http://") + std::string(trim(url));
  const auto parsed = urls::parse_uri(whole);
  std::optional<Address> address = parsed ? address_of(parsed->authority()) : std::nullopt;
  const bool is_secure = parsed && parsed->scheme_id() == urls::scheme::https;
  if (!address || address->host.empty() ||
      (!is_secure && parsed->scheme_id() != urls::scheme::http)) {
    throw InputError(fmt::format(
        "'{}' is not a server's address; write it like http://192.168.1.5:8080", excerpt(url)));
  }
  if (address->port < 0) address->port = is_secure ? 443 : 80;
  return {is_secure, *address};
}

std::string to_string(const Origin& origin) {
  return (origin.is_secure ? "https://" : "http://") + to_string(origin.address);
}

bool parse_target(std::string_view target, Request& request) {
  const auto url = urls::parse_origin_form(target);
  if (!url) return false;
  for (std::string segment : url->segments()) {
    if (!segment.empty()) request.path.push_back(std::move(segment));
  }
  for (const auto& parameter : url->params()) request.query[parameter.key] = parameter.value;
  return true;
}

std::string encode_segment(std::string_view text) {
  return urls::encode(text, urls::unreserved_chars);
}

std::string host_of(std::string_view header) {
  return read_authority(header).value_or(Address{}).host;
}

bool is_numeric_host(const std::string& host) {
  in6_addr ignored = {};
  return inet_pton(AF_INET, host.c_str(), &ignored) == 1 ||
         inet_pton(AF_INET6, host.c_str(), &ignored) == 1;
}

std::string numeric_host(const std::string& host) {
  if (is_numeric_host(host)) return host;
  if (host == "localhost") return "127.0.0.1";
  addrinfo* found = nullptr;
  if (const int error = getaddrinfo(host.c_str(), nullptr, nullptr, &found); error != 0) {
    throw InputError(fmt::format("cannot find the host '{}' ({}); give its address in numbers",
                                 excerpt(host), gai_strerror(error)));
  }
  std::string text = numeric(found->ai_addr, found->ai_addrlen);
  freeaddrinfo(found);
  return text;
}

bool is_loopback(const std::string& host) {
  const std::string address = numeric_host(host);
  return address.starts_with("127.") || address == "::1";
}

std::string plain_address(const std::string& host) {
  in6_addr six = {};
  if (inet_pton(AF_INET6, host.c_str(), &six) != 1) return is_numeric_host(host) ? host : "";
  char text[INET6_ADDRSTRLEN] = "";
  return IN6_IS_ADDR_V4MAPPED(&six) ? inet_ntop(AF_INET, &six.s6_addr[12], text, sizeof text)
                                    : inet_ntop(AF_INET6, &six, text, sizeof text);
}

std::string forwarded_address(std::string_view header) {
  const std::string last(trim(header.substr(header.rfind(',') + 1)));
  return plain_address(is_numeric_host(last) ? last : host_of(last));  // Some add the port.
}

std::string counted_address(const std::string& plain) {
  in6_addr six = {};
  if (inet_pton(AF_INET6, plain.c_str(), &six) != 1 || IN6_IS_ADDR_LOOPBACK(&six)) return plain;
  std::fill(six.s6_addr + 8, six.s6_addr + 16, 0);
  char text[INET6_ADDRSTRLEN] = "";
  return std::string(inet_ntop(AF_INET6, &six, text, sizeof text)) + "/64";
}

Strings network_addresses() {
  ifaddrs* all = nullptr;
  if (getifaddrs(&all) != 0) return {};
  Strings addresses;
  for (const ifaddrs* each = all; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET &&
        (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING) {
      addresses.push_back(numeric(each->ifa_addr, sizeof(sockaddr_in)));
    }
  }
  freeifaddrs(all);
  return addresses;
}

}  // namespace judge::http

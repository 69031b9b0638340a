#pragma once

#include "http/message.h"

// Hosts, ports and URLs. What cannot be read is an InputError.
namespace judge::http {

struct Address {
  std::string host;  // an IPv6 address goes without its brackets
  int port = 0;
};

Address parse_address(std::string_view text);  // "HOST:PORT"
std::string to_string(const Address& address);

struct Origin {
  bool is_secure = false;
  Address address;
};

Origin parse_origin(std::string_view url);  // the scheme may be left out, and a path is ignored
std::string to_string(const Origin& origin);

// Fills in the request's path and query. False if it is malformed.
bool parse_target(std::string_view target, Request& request);

std::string encode_segment(std::string_view text);

// The lower-case host of a Host header, without its port. Empty if it is malformed.
std::string host_of(std::string_view header);

bool is_numeric_host(const std::string& host);
std::string numeric_host(const std::string& host);  // looks a name up
bool is_loopback(const std::string& host);

// One spelling for each address in numbers, in which IPv4 is never wrapped in IPv6. Else "".
std::string plain_address(const std::string& host);

// The last address of an X-Forwarded-For header, which is the only one that the proxy vouches for.
std::string forwarded_address(std::string_view header);

// Whom limits count against. An IPv6 machine may use any address of its network, so that is the
// /64.
std::string counted_address(const std::string& plain);

Strings network_addresses();  // this machine's, in IPv4, apart from loopback

}  // namespace judge::http

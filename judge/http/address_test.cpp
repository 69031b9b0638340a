#include "http/address.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "base/error.h"

namespace judge::http {
namespace {

TEST(Addresses, NeedAHostAndAPort) {
  const Address address = parse_address("[::1]:8080");
  EXPECT_EQ(address.host, "::1");
  EXPECT_EQ(address.port, 8080);
  EXPECT_EQ(to_string(address), "[::1]:8080");
  EXPECT_EQ(to_string(parse_address("Laptop.Local:0")), "laptop.local:0");
  EXPECT_EQ(parse_address("a:65535").port, 65535);
  for (const char* text : {"", "a", "a:", ":80", "a:65536", "a:-1", "a:x", "me@a:80", "::1:80"}) {
    EXPECT_THROW(parse_address(text), InputError) << text;
  }
}

TEST(Addresses, OnlyTheLastForwardedOneCounts) {
  const std::map<std::string, std::string> clients = {{"192.0.2.1", "192.0.2.1"},
                                                      {"10.0.0.1, 192.0.2.1 ", "192.0.2.1"},
                                                      {"192.0.2.1:5678", "192.0.2.1"},
                                                      {"::FFFF:192.0.2.1", "192.0.2.1"},
                                                      {"2001:DB8:0:1::7", "2001:db8:0:1::/64"},
                                                      {"[2001:db8:0:1::8]:9", "2001:db8:0:1::/64"},
                                                      {"::1", "::1"},
                                                      {"192.0.2.1, unknown", ""},
                                                      {"192.0.2.1,", ""},
                                                      {"", ""}};
  for (const auto& [header, client] : clients)
    EXPECT_EQ(counted_address(forwarded_address(header)), client) << header;
}

TEST(Addresses, NoPortWrapsRound) {
  for (const char* text : {"a:80800", "a:99999", "a:655360", "a:4294967376"}) {
    EXPECT_THROW(parse_address(text), InputError) << text;
  }
}

TEST(Addresses, AnOriginGetsItsSchemeAndPortAndLosesItsPath) {
  const std::map<std::string, std::string> origins = {{"laptop", "http://laptop:80"},
                                                      {" 127.0.0.1:81 ", "http://127.0.0.1:81"},
                                                      {"HTTPS://A/b?c#d", "https://a:443"},
                                                      {"https://[::1]:8/", "https://[::1]:8"}};
  for (const auto& [url, origin] : origins) EXPECT_EQ(to_string(parse_origin(url)), origin);
  for (const char* url : {"", "ftp://a", "http://", "http://me:secret@a", "http://a:70000"}) {
    EXPECT_THROW(parse_origin(url), InputError) << url;
  }
}

TEST(Addresses, ATargetIsSplitBeforeItIsDecoded) {
  Request request;
  ASSERT_TRUE(parse_target("/api//a%2Fb/%E6%95%B0/?x=1%262&flag", request));
  EXPECT_EQ(request.path, (Strings{"api", "a/b", "数"}));
  EXPECT_EQ(request.query, (Fields{{"x", "1&2"}, {"flag", ""}}));
  for (const char* target : {"", "api", "*", "http://a/b", "/a b", "/%zz", "/a#b"}) {
    EXPECT_FALSE(parse_target(target, request)) << target;
  }
}

TEST(Addresses, AnyBytesSurviveAsOneSegment) {
  EXPECT_TRUE(rc::check([](const std::string& bytes) {
    Request request;
    RC_ASSERT(parse_target("/x" + encode_segment(bytes), request));
    RC_ASSERT(request.path == Strings{'x' + bytes});
  }));
}

TEST(Addresses, AMalformedHostHeaderNamesNoHost) {
  EXPECT_EQ(host_of("LapTop:8080"), "laptop");
  EXPECT_EQ(host_of("[::1]"), "::1");
  for (const char* header : {"", "localhost@other", "localhost/other", "a b", "a:99999"}) {
    EXPECT_EQ(host_of(header), "") << header;
  }
}

TEST(Addresses, OnlyThisMachineIsLoopback) {
  for (const char* host : {"localhost", "127.0.0.1", "127.8.9.1", "::1"}) {
    EXPECT_TRUE(is_loopback(host)) << host;
  }
  for (const char* host : {"0.0.0.0", "::", "192.0.2.127"}) EXPECT_FALSE(is_loopback(host)) << host;
  EXPECT_FALSE(is_numeric_host("127.0.0.1.example"));
}

}  // namespace
}  // namespace judge::http

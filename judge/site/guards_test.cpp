#include "site/guards.h"

#include <gmock/gmock.h>

namespace judge {
namespace {

TEST(Guards, AHostIsKnownByNumberOrByAGivenName) {
  const auto is_known = [](const std::string& host) {
    return is_known_host({.headers = {{"host", host}}}, {"laptop"});
  };
  for (const char* host : {"localhost:8080", "LAPTOP", "192.0.2.1:80", "[::1]:80"}) {
    EXPECT_TRUE(is_known(host)) << host;
  }
  for (const char* host : {"", "other", "laptop.example", "127.0.0.1.example", "other@laptop"}) {
    EXPECT_FALSE(is_known(host)) << host;
  }
}

TEST(Guards, AnOriginMustBeTheHostWithItsPort) {
  const auto is_foreign = [](const std::string& origin) {
    return is_from_another_site(
        {.method = "GET", .headers = {{"host", "a:80"}, {"origin", origin}}});
  };
  for (const char* origin : {"", "http://a:80", "https://a:80"}) {
    EXPECT_FALSE(is_foreign(origin)) << origin;
  }
  for (const char* origin : {"null", "http://a:81", "http://a:800", "http://ba:80"}) {
    EXPECT_TRUE(is_foreign(origin)) << origin;
  }
}

TEST(Guards, AnotherSiteMayLinkButNotPost) {
  const auto is_foreign = [](const std::string& method, const std::string& site) {
    return is_from_another_site({.method = method, .headers = {{"sec-fetch-site", site}}});
  };
  for (const char* site : {"cross-site", "same-site"}) {
    EXPECT_FALSE(is_foreign("GET", site));
    EXPECT_TRUE(is_foreign("POST", site));
    EXPECT_TRUE(is_foreign("PATCH", site));
  }
  EXPECT_FALSE(is_foreign("POST", "same-origin"));
}

TEST(Guards, ATokenFitsOnlyItsOwnSession) {
  const auto fits = [](const std::string& token) {
    return has_csrf_token({.headers = {{"x-csrf-token", token}}}, "session");
  };
  const std::string token = csrf_token("session");
  EXPECT_TRUE(fits(token));
  for (const std::string& other :
       Strings{"", "session", csrf_token("other"), token + '0', token.substr(0, 8)}) {
    EXPECT_FALSE(fits(other)) << other;
  }
}

TEST(Guards, OnlyATaggedReplyMayBeKeptAndOnlyPrivately) {
  http::Response plain;
  http::Response tagged{.headers = {{"ETag", "1"}}};
  add_security_headers(plain);
  add_security_headers(tagged);
  EXPECT_EQ(plain.headers["Cache-Control"], "no-store");
  EXPECT_EQ(tagged.headers["Cache-Control"], "private, no-cache");
  EXPECT_THAT(plain.headers["Content-Security-Policy"],
              testing::AllOf(testing::StartsWith("default-src 'none'"),
                             testing::Not(testing::HasSubstr("unsafe"))));
}

}  // namespace
}  // namespace judge

#pragma once

#include <functional>

#include "base/limits.h"
#include "hosting/people.h"
#include "http/message.h"

namespace judge {

struct SharedCall;

// A bit for each Viewer::Role.
enum Roles : unsigned { kPublic = 1, kTeam = 2, kStaff = 4, kJudge = 8, kAdmin = 16 };

// What a request may cost. Each has its own threads, so that it waits only for its like.
enum class Effort {
  kLookUp,  // or, for any other method than GET, an ordinary write
  kSearch,
  kRanking,
  kHashing,  // of a password
  kLogin,    // the same, with no login before it
  kLong,     // seconds or minutes
};

struct Route {
  std::string method;
  std::string path;  // a segment in braces stands for any
  unsigned roles = 0;
  std::function<http::Response(const SharedCall&)> handler;
  Effort effort = Effort::kLookUp;
  std::uint64_t body_limit = limits::kBodyBytes;

  bool allows(const Viewer& viewer) const {
    return (roles >> static_cast<int>(viewer.role) & 1) != 0;
  }
};

struct Match {
  const Route* route = nullptr;
  http::Fields parts;     // the segments in braces, by name
  Strings other_methods;  // that the path has
};

// `fixed` has the only values that some of those segments may take.
Match find_route(const std::vector<Route>& routes, const http::Request& request,
                 const http::Fields& fixed = {});

}  // namespace judge

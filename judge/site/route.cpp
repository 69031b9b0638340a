#include "site/route.h"

namespace judge {
namespace {

std::optional<http::Fields> fit(std::string_view pattern, const Strings& path,
                                const http::Fields& fixed) {
  const std::vector<std::string_view> wanted = split(pattern.substr(1), '/');
  if (wanted.size() != path.size()) return std::nullopt;
  http::Fields parts;
  for (std::size_t i = 0; i < path.size(); ++i) {
    if (!wanted[i].starts_with('{')) {
      if (path[i] != wanted[i]) return std::nullopt;
      continue;
    }
    const std::string name(wanted[i].substr(1, wanted[i].size() - 2));
    if (fixed.contains(name) && fixed.at(name) != path[i]) return std::nullopt;
    parts[name] = path[i];
  }
  return parts;
}

}  // namespace

Match find_route(const std::vector<Route>& routes, const http::Request& request,
                 const http::Fields& fixed) {
  Match match;
  for (const Route& route : routes) {
    std::optional<http::Fields> parts = fit(route.path, request.path, fixed);
    if (parts && route.method == request.method) return {&route, std::move(*parts)};
    if (parts) match.other_methods.push_back(route.method);
  }
  return match;
}

}  // namespace judge

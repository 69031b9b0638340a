#include "contest/contest.h"
#include "contest/folder.h"
#include "fuzz/venue.h"
#include "web/app.h"
#include "web/companion.h"

namespace judge::fuzz {
namespace {

struct ContestSite {
  Venue venue;
  Path folder = fresh_path("spring");
  std::vector<LoginSlip> slips = create_contest(folder,
                                                {.settings = {.languages = {"c"}},
                                                 .starts_now = true,
                                                 .problems = {venue.problem()},
                                                 .teams = {{{"One"}}}},
                                                venue.libraries())
                                     .slips;
  Contest contest{folder, venue.tools()};
  std::unique_ptr<http::Service> app = make_app(contest, {});
};

}  // namespace

void requests(const std::string& bytes) {
  const ContestSite& site = current_site<ContestSite>();
  const auto [who, request] = read_visit(bytes, "api/contests/spring");
  if (who == "companion")
    return require_answer(*make_companion(fresh_path("sent"), [](auto&, auto&) {}), request,
                          nullptr);
  require_answer(*site.app, request, who == "jury" ? &site.slips.front() : &site.slips.back());
}

}  // namespace judge::fuzz

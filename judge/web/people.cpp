#include <fmt/format.h>

#include "contest/team_actions.h"
#include "web/call.h"

namespace judge {
namespace {

// Returns whether any of it was given.
bool read_profile(RequestFields& body, TeamProfile& profile) {
  bool is_given = false;
  for (const auto& [key, value] : {std::pair("name", &profile.name),
                                   {"organization", &profile.organization},
                                   {"division", &profile.division},
                                   {"location", &profile.location}}) {
    if (body.find(key) == nullptr) continue;
    const std::string text = body.text(key);
    *value = trim(text).empty() && value != &profile.name ? "" : parse_name(text);
    is_given = true;
  }
  profile.is_guest = body.flag("guest").value_or(profile.is_guest);
  return is_given || body.flag("guest");
}

// If an earlier try made the account, no one has seen its password.
LoginSlip slip_for(const Call& call, const std::function<LoginSlip()>& add) {
  return call.made ? reset_password(call.contest, call.viewer, *call.made) : add();
}

http::Response slip_reply(const Call& call, const LoginSlip& slip, const std::string& place) {
  http::Response response = json_reply({{"account_id", id_or_null(slip.account.id)},
                                        {"team_id", id_or_null(slip.account.team)},
                                        {"username", json_text(slip.account.username)},
                                        {"password", slip.password}},
                                       201);
  response.headers["Location"] = call.site.path(place);
  return response;
}

}  // namespace

http::Response handle::add_team(const Call& call) {
  TeamProfile profile;
  read_profile(call.fields.require_body(), profile);
  profile.name = parse_name(profile.name);
  const LoginSlip slip =
      slip_for(call, [&] { return judge::add_team(call.contest, call.deed(), profile); });
  return slip_reply(call, slip, fmt::format("teams/{}", slip.account.team));
}

http::Response handle::patch_team(const Call& call) {
  using namespace std::chrono_literals;
  RequestFields& body = call.fields.require_body();
  const std::optional<bool> hidden = body.flag("hidden");
  const std::optional<double> extra = body.number("extra_minutes");
  if (extra && (*extra < 0 || *extra * 1min > limits::kContestDuration))
    throw InputError("'extra_minutes' must be from 0 to 366 days");
  change_team(call.contest, call.deed(), parse_id(call.id), [&](Team& team) {
    if (!read_profile(body, team) && !hidden && !extra) {
      throw InputError(
          "give any of 'name', 'organization', 'division', 'location', 'guest', 'hidden' and "
          "'extra_minutes'");
    }
    team.is_disqualified = hidden.value_or(team.is_disqualified);
    if (extra) team.extra_time = std::chrono::round<Span>(*extra * 1min);
  });
  return item(call);
}

http::Response handle::delete_team(const Call& call) {
  remove_team(call.contest, call.deed(), parse_id(call.id));
  return {.status = 204};
}

http::Response handle::add_account(const Call& call) {
  RequestFields& body = call.fields.require_body();
  const std::string username = parse_username(body.text("username"));
  const std::string type = body.text("type");
  const auto role =
      static_cast<Account::Role>(std::ranges::find(role_names(), type) - role_names().begin());
  if (role < Account::Role::kStaff || role > Account::Role::kAdmin)
    throw InputError("'type' must be admin, judge or staff");
  const LoginSlip slip =
      slip_for(call, [&] { return judge::add_account(call.contest, call.deed(), username, role); });
  return slip_reply(call, slip, fmt::format("accounts/{}", slip.account.id));
}

}  // namespace judge

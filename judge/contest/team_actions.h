#pragma once

#include "contest/contest.h"
#include "hosting/accounts.h"

// What the jury does to teams and accounts.
namespace judge {

LoginSlip add_team(Contest& contest, const Deed& deed, const TeamProfile& profile);
void change_team(Contest& contest, const Deed& deed, Id id,
                 const std::function<void(Team&)>& change);
void remove_team(Contest& contest, const Deed& deed, Id id);

}  // namespace judge

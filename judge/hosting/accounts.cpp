#include "hosting/accounts.h"

#include <fmt/format.h>

#include <cctype>
#include <set>

#include "base/limits.h"
#include "base/parallel.h"
#include "hosting/passwords.h"
#include "hosting/refusal.h"
#include "report/templates.h"

namespace judge {
namespace {

using IdsByName = std::map<std::string, Id>;

// "team07", or the next that is free.
std::string claim_username(std::size_t number, std::size_t count, std::set<std::string>& taken) {
  while (!taken.insert("team" + padded_number(number, count)).second) ++number;
  return "team" + padded_number(number, count);
}

std::set<std::string> usernames_of(const SharedRecords& records) {
  std::set<std::string> taken;
  for (const auto& [id, account] : records.accounts) taken.insert(to_lower(account.username));
  return taken;
}

void give_id(const std::string& name, Id least, const IdsByName& known, IdsByName& added) {
  if (name.empty() || known.contains(name) || added.contains(name)) return;
  for (const IdsByName* ids : {&known, &std::as_const(added)}) {
    for (const auto& [other, id] : *ids) least = std::max(least, id + 1);
  }
  added[name] = least;
}

// "junior" among "Junior" would make a division of one, with a winner of its own.
std::string spelled_as_before(const std::string& name, const IdsByName& known) {
  for (const auto& [other, id] : known) {
    if (to_lower(other) == to_lower(name)) return other;
  }
  return name;
}

// An organization has the id of its first team, where that is free.
void put_with_ids(Team team, const IdsByName& organizations, const IdsByName& divisions,
                  SharedBatch& batch) {
  team.division = spelled_as_before(spelled_as_before(team.division, divisions), batch.divisions);
  give_id(team.organization, team.id, organizations, batch.organizations);
  give_id(team.division, 1, divisions, batch.divisions);
  if (divisions.size() + batch.divisions.size() > limits::kDivisions)
    throw InputError(fmt::format("a contest may have {} divisions", limits::kDivisions));
  batch.teams.push_back(std::move(team));
}

}  // namespace

std::string parse_name(std::string_view text) {
  std::string name(trim(text));
  if (name.empty()) throw InputError("a name cannot be empty");
  if (character_count(name) > limits::kNameCharacters) {
    throw InputError(fmt::format("'{}' is over the limit of {} characters; shorten it",
                                 excerpt(name), limits::kNameCharacters));
  }
  // The joiner is part of many emoji.
  const std::string visible = replace_all(name, "\u200D", "");
  if (excerpt(visible, limits::kNameCharacters) != visible) {
    throw InputError(
        fmt::format("'{}' has a line break or an invisible character; remove it", excerpt(name)));
  }
  return name;
}

std::string parse_username(std::string_view text) {
  std::string username = parse_name(text);
  if (username.find_first_of(": ") != std::string::npos) {
    throw InputError(fmt::format("the username '{}' has a space or a colon; remove it", username));
  }
  if (to_lower(username) == kJuryUsername) {
    throw InputError(fmt::format("the username '{}' is the jury's; choose another", username));
  }
  return username;
}

bool is_api_id(std::string_view text) {
  constexpr std::size_t kLongest = 36;
  const auto is_allowed = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '_' || c == '-' || c == '.';
  };
  return !text.empty() && text.size() <= kLongest && text.front() != '-' && text.front() != '.' &&
         text.back() != '.' && std::all_of(text.begin(), text.end(), is_allowed);
}

std::string parse_api_id(const std::string& text) {
  if (!is_api_id(text)) {
    throw InputError(
        fmt::format("'{}' cannot be an id; use up to 36 of A-Z, a-z, 0-9, '_', '-' and '.', "
                    "starting with a letter or a digit",
                    excerpt(text)));
  }
  return text;
}

// "Spring Cup" gives "Spring-Cup".
std::string api_id_like(const std::string& name) {
  if (is_api_id(name)) return name;
  std::string id;
  for (const char c : name) {
    if (static_cast<unsigned char>(c) >= 0x80) return "";
    if (std::isalnum(c) != 0) {
      id += c;
    } else if (!id.empty() && !id.ends_with('-')) {
      id += '-';
    }
  }
  if (id.ends_with('-')) id.pop_back();
  return is_api_id(id) ? id : "";
}

std::string slips_page(const std::string& event, const std::vector<LoginSlip>& slips) {
  json::array teams;
  json::array jury;  // on a page of its own, so that it is not handed out by mistake
  for (const LoginSlip& slip : slips) {
    json::array& sheet = slip.account.team != 0 ? teams : jury;
    sheet.push_back({{"contest", event},
                     {"name", slip.name},
                     {"username", slip.account.username},
                     {"password", slip.password}});
  }
  const json::array sheets = {json::object{{"slips", teams}}, json::object{{"slips", jury}}};
  // A name's one invisible character is the joiner in an emoji, which must stay.
  return render_page("slips", {{"title", event + ": login slips"}, {"sheets", sheets}},
                     {.escape = escape_html});
}

std::string padded_number(std::size_t number, std::size_t count) {
  return fmt::format("{:0{}}", number, std::max<std::size_t>(2, std::to_string(count).size()));
}

std::vector<LoginSlip> enrol_all(const std::vector<Applicant>& applicants, SharedBatch& batch) {
  std::set<std::string> taken;
  for (const Applicant& applicant : applicants) taken.insert(to_lower(applicant.username));
  std::vector<LoginSlip> slips = {
      {{1, kJuryUsername, Account::Role::kAdmin}, "Jury", new_password()}};
  for (const Applicant& applicant : applicants) {
    const auto team = static_cast<Id>(slips.size());
    put_with_ids({applicant, team}, {}, {}, batch);
    const std::string username = applicant.username.empty()
                                     ? claim_username(team, applicants.size(), taken)
                                     : applicant.username;
    slips.push_back({{team + 1, username, Account::Role::kTeam, team},
                     applicant.name,
                     applicant.password.empty() ? new_password() : applicant.password});
  }
  for (const LoginSlip& slip : slips) {
    batch.accounts.push_back(slip.account);
    batch.password_hashes[slip.account.id];
  }
  parallel_for(slips.size(), kHashesAtOnce, [&](std::size_t i) {
    batch.password_hashes.at(slips[i].account.id) = hash_password(slips[i].password);
  });
  return slips;
}

void put_team(const SharedRecords& records, Team team, SharedBatch& batch) {
  const std::string name = to_lower(team.name);
  for (const auto& [id, other] : records.teams) {
    if (id != team.id && !other.is_removed && to_lower(other.name) == name)
      conflict(fmt::format("there is already a team called '{}'; choose another name", other.name));
  }
  put_with_ids(std::move(team), records.organizations, records.divisions, batch);
}

Account enrol_late(const SharedRecords& records, const TeamProfile& profile,
                   const std::string& password_hash, SharedBatch& batch) {
  if (records.teams.size() >= limits::kTeams) {
    conflict(fmt::format("the contest has its limit of {} teams", limits::kTeams));
  }
  const Id team = next_id(records.teams);
  put_team(records, {profile, team}, batch);
  std::set<std::string> taken = usernames_of(records);
  const Id id = next_id(records.accounts);
  batch.password_hashes[id] = password_hash;
  return batch.accounts.emplace_back(
      Account{id, claim_username(team, team, taken), Account::Role::kTeam, team});
}

void remove_team(const SharedRecords& records, Team team, SharedBatch& batch) {
  for (const auto& [id, account] : records.accounts) {
    if (account.team == team.id) batch.accounts.emplace_back(account).is_removed = true;
  }
  batch.teams.emplace_back(std::move(team)).is_removed = true;
}

Account add_account(const SharedRecords& records, const std::string& username, Account::Role role,
                    const std::string& password_hash, SharedBatch& batch) {
  if (records.accounts.size() - records.teams.size() >= limits::kJuryAccounts) {
    conflict(fmt::format("the contest has its limit of {} accounts for the jury and the staff",
                         limits::kJuryAccounts));
  }
  // One that was removed keeps its name, so that the log cannot mislead.
  if (usernames_of(records).contains(to_lower(username)))
    conflict(fmt::format("the username '{}' is or was in use; choose another", username));
  const Id id = next_id(records.accounts);
  batch.password_hashes[id] = password_hash;
  return batch.accounts.emplace_back(Account{id, username, role});
}

Account remove_account(const SharedRecords& records, Id id, const Viewer& by, SharedBatch& batch) {
  const Account* account = find_id(records.accounts, id);
  if (account == nullptr || account->is_removed) not_found("account");
  if (account->team != 0) conflict("this is a team's account; remove the team instead");
  if (id == by.account || id == 1)
    conflict("your own account, and the first one, cannot be removed");
  batch.accounts.emplace_back(*account).is_removed = true;
  return *account;
}

}  // namespace judge

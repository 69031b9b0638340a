#pragma once

#include "hosting/records.h"

// Adding, changing and removing teams and accounts. What is not allowed is thrown as a Refusal, and
// bad input as InputError.
namespace judge {

inline constexpr const char* kJuryUsername = "admin";

// A team that is to be added. An empty username or password is made up.
struct Applicant : TeamProfile {
  std::string username;
  std::string password;
};

struct LoginSlip {
  Account account;
  std::string name;
  std::string password;
};

inline constexpr const char* kSlipsName = "slips.html";

// A page to print and cut up.
std::string slips_page(const std::string& event, const std::vector<LoginSlip>& slips);

std::string parse_name(std::string_view text);  // one short line, trimmed
std::string parse_username(std::string_view text);

// Such as a problem's or an assignment's, which goes in addresses and names folders.
bool is_api_id(std::string_view text);
std::string parse_api_id(const std::string& text);
std::string api_id_like(const std::string& name);  // empty if it is mostly in another script

// "07" of 12, and "007" of 120.
std::string padded_number(std::size_t number, std::size_t count);

// Adds the jury's account and the teams' to an empty batch, hashing their passwords.
std::vector<LoginSlip> enrol_all(const std::vector<Applicant>& applicants, SharedBatch& batch);

Account enrol_late(const SharedRecords& records, const TeamProfile& profile,
                   const std::string& password_hash, SharedBatch& batch);

// Also gives a new organization or division its id.
void put_team(const SharedRecords& records, Team team, SharedBatch& batch);
void remove_team(const SharedRecords& records, Team team, SharedBatch& batch);

// For the jury or the staff.
Account add_account(const SharedRecords& records, const std::string& username, Account::Role role,
                    const std::string& password_hash, SharedBatch& batch);
Account remove_account(const SharedRecords& records, Id id, const Viewer& by, SharedBatch& batch);

}  // namespace judge

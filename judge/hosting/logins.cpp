#include "hosting/logins.h"

#include <fmt/format.h>

#include "base/hash.h"
#include "hosting/connection.h"
#include "hosting/passwords.h"
#include "hosting/refusal.h"

namespace judge {
namespace {

constexpr std::size_t kRememberedLogins = 20'000;

// A copy of the database must not hold anything that opens a session.
std::string token_hash(const std::string& token) {
  return Hasher().add("session").add(token).hex();
}

// Guesses are counted by address, so that no one elsewhere can lock a team out.
std::string guesser(const Credentials& credentials) {
  return Hasher().add(credentials.address).add(to_lower(credentials.username)).hex();
}

// Checked in place of an account's, so that the time taken does not tell who has one.
const std::string& nobodys_hash() {
  static const std::string hash = hash_password(new_token());
  return hash;
}

Instant oldest_session() {
  return now() - std::chrono::round<Span>(limits::kSessionAge);
}

std::optional<Login> read_login(Query query) {
  if (!query.next()) return std::nullopt;
  return Login{
      {query.id(0), query.text(1), Account::Role(choose(query.text(2), role_names())), query.id(3)},
      query.text(4)};
}

}  // namespace

Logins::Logins(Database& database)
    : database_(database),
      secret_(new_token()),
      wrong_for_name_(limits::kWrongPasswordsForName, "wrong passwords"),
      wrong_in_all_(limits::kWrongPasswordsInAll, "wrong passwords from this address"),
      wrong_in_reserve_(limits::kWrongPasswordsInReserve, "wrong passwords from this address") {}

std::optional<Login> Logins::find_account(const std::string& username) {
  std::optional<Login> login;
  database_.look_up([&](SQLite::Database& db) {
    login = read_login({db,
                        "SELECT id, username, role, team, password_hash FROM accounts "
                        "WHERE username = ? AND NOT removed",
                        username});
  });
  return login;
}

std::string Logins::fingerprint(const Credentials& credentials, const Login& login) const {
  return Hasher().add(secret_).add(credentials.password).add(login.password_hash).hex();
}

std::optional<Login> Logins::remembered(const Credentials& credentials) {
  wrong_for_name_.check(guesser(credentials));  // or a right guess would stand out from the rest
  std::optional<Login> login = find_account(credentials.username);
  if (!login) return std::nullopt;
  const std::string offered = fingerprint(credentials, *login);
  const std::lock_guard lock(mutex_);
  const auto found = verified_.find({login->account.id, credentials.address});
  if (found == verified_.end()) return std::nullopt;
  if (found->second == offered) return login;
  verified_.erase(found);  // Further guesses must all be counted.
  return std::nullopt;
}

void Logins::forgive_and_remember(const Credentials& credentials, const Login& login) {
  const std::pair key(login.account.id, credentials.address);
  const std::lock_guard lock(mutex_);
  for (int i = 0; i < typos_[key]; ++i) wrong_in_all_.refund(credentials.address);
  typos_.erase(key);
  if (verified_.size() >= kRememberedLogins) verified_.clear();
  verified_[key] = fingerprint(credentials, login);
}

Login Logins::verify(const Credentials& credentials) {
  const std::string key = guesser(credentials);
  wrong_for_name_.spend(key);
  const std::optional<Login> login = find_account(credentials.username);
  const bool has_turn = wrong_in_all_.has_turn(credentials.address);
  const bool is_tried = has_turn || (login && wrong_in_reserve_.has_turn(key));
  if (is_tried &&
      matches_hash(credentials.password, login ? login->password_hash : nobodys_hash()) && login) {
    wrong_for_name_.refund(key);
    forgive_and_remember(credentials, *login);
    return *login;
  }
  if (!has_turn) {
    if (is_tried) wrong_in_reserve_.spend(key);
    // The same words whether or not there is such an account.
    throw Refusal(Refusal::Reason::kTooOften,
                  "too many wrong passwords from this address; check yours, and try again in 1 s",
                  std::chrono::seconds(1));
  }
  wrong_in_all_.spend(credentials.address);
  const std::lock_guard lock(mutex_);
  if (typos_.size() >= kRememberedLogins) typos_.clear();
  if (login) ++typos_[{login->account.id, credentials.address}];
  throw Refusal(Refusal::Reason::kUnknownLogin, "the username or the password is wrong");
}

Login Logins::open_session(Login login) {
  login.session = new_token();
  database_.write([&](SQLite::Database& db) {
    // The password may have been reset while it was being checked.
    Query(db,
          "INSERT INTO sessions SELECT ?, id, ? FROM accounts WHERE id = ? AND password_hash = ?",
          token_hash(login.session), now(), login.account.id, login.password_hash)
        .run();
    Query(db,
          "DELETE FROM sessions WHERE token_hash IN (SELECT token_hash FROM sessions "
          "WHERE account = ? ORDER BY time DESC LIMIT -1 OFFSET ?)",
          login.account.id, limits::kSessions)
        .run();
  });
  return login;
}

std::optional<Login> Logins::find_session(const std::string& token) {
  std::optional<Login> login;
  database_.look_up([&](SQLite::Database& db) {
    login =
        read_login({db,
                    "SELECT id, username, role, team, password_hash FROM sessions JOIN accounts "
                    "ON account = id WHERE token_hash = ? AND time > ? AND NOT removed",
                    token_hash(token), oldest_session()});
  });
  if (login) login->session = token;
  return login;
}

void Logins::close_session(const std::string& token) {
  database_.write([&](SQLite::Database& db) {
    Query(db, "DELETE FROM sessions WHERE token_hash = ?", token_hash(token)).run();
  });
  ++endings_;
}

void Logins::forget_expired() {
  database_.write([&](SQLite::Database& db) {
    Query(db, "DELETE FROM sessions WHERE time <= ?", oldest_session()).run();
  });
}

bool Logins::still_holds(const Login& login) {
  const std::optional<Login> current =
      login.session.empty() ? find_account(login.account.username) : find_session(login.session);
  return current && current->password_hash == login.password_hash;
}

void Logins::set_password(Id account, const std::string& password,
                          const std::string& kept_session) {
  const std::string hash = hash_password(password);
  database_.write([&](SQLite::Database& db) {
    Query(db, "UPDATE accounts SET password_hash = ? WHERE id = ?", hash, account).run();
    Query(db, "DELETE FROM sessions WHERE account = ? AND token_hash != ?", account,
          token_hash(kept_session))
        .run();
  });
  ++endings_;
}

std::string Logins::reset_password(Id account) {
  std::string password = new_password();
  set_password(account, password, "");
  return password;
}

void Logins::change_password(const Login& login, const std::string& password) {
  const std::size_t length = character_count(password);
  if (length < limits::kShortestPassword || length > limits::kNameCharacters) {
    throw InputError(fmt::format("a password has from {} to {} characters",
                                 limits::kShortestPassword, limits::kNameCharacters));
  }
  if (to_lower(password) == to_lower(login.account.username))
    throw InputError("others know your username; choose another password");
  set_password(login.account.id, password, login.session);
}

}  // namespace judge

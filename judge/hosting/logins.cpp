#include "hosting/logins.h"

#include <fmt/format.h>

#include "base/hash.h"
#include "hosting/connection.h"
#include "hosting/passwords.h"
#include "hosting/refusal.h"

namespace judge {
namespace {

// A lab may share one address. Once that has had all its wrong passwords, each account still has
// these there, so that neither the lab's typos nor one guesser keeps the rest out.
constexpr limits::Rate kWrongPasswordsInReserve = {3, std::chrono::minutes(5)};

constexpr std::size_t kRememberedLogins = 20'000;

// A copy of the database must not hold anything that opens a session.
std::string token_hash(const std::string& token) {
  return Hasher().add("session").add(token).hex();
}

// Guesses are counted by address, so that no one elsewhere can lock a team out.
std::string guesser(const Credentials& credentials) {
  return Hasher().add(credentials.address).add(to_lower(credentials.username)).hex();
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
      wrong_in_reserve_(kWrongPasswordsInReserve, "wrong passwords") {}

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

void Logins::require_turn(const Credentials& credentials, bool is_known) {
  if (!is_known || !wrong_in_reserve_.has_turn(guesser(credentials)))
    wrong_in_all_.check(credentials.address);
}

void Logins::refuse_guess(const Credentials& credentials, bool is_known) {
  if (is_known && !wrong_in_all_.has_turn(credentials.address)) {
    wrong_in_reserve_.spend(guesser(credentials));
  } else {
    wrong_in_all_.spend(credentials.address);
  }
  throw Refusal(Refusal::Reason::kUnknownLogin, "the username or the password is wrong");
}

std::optional<Login> Logins::remembered(const Credentials& credentials) {
  wrong_for_name_.check(guesser(credentials));  // or a right guess would stand out from the rest
  std::optional<Login> login = find_account(credentials.username);
  if (!login) return std::nullopt;
  const std::string offered = fingerprint(credentials, *login);
  const std::lock_guard lock(mutex_);
  const auto found = verified_.find({login->account.id, credentials.address});
  if (found == verified_.end() || found->second.password_hash != login->password_hash)
    return std::nullopt;
  require_turn(credentials, true);
  if (found->second.fingerprint == offered) return login;
  wrong_for_name_.spend(guesser(credentials));
  refuse_guess(credentials, true);
}

Login Logins::verify(const Credentials& credentials) {
  const std::optional<Login> login = find_account(credentials.username);
  const std::string key = guesser(credentials);
  require_turn(credentials, login.has_value());
  wrong_for_name_.spend(key);
  if (!login || !matches_hash(credentials.password, login->password_hash))
    refuse_guess(credentials, login.has_value());
  wrong_for_name_.refund(key);
  const std::lock_guard lock(mutex_);
  if (verified_.size() >= kRememberedLogins) verified_.clear();
  verified_[{login->account.id, credentials.address}] = {login->password_hash,
                                                         fingerprint(credentials, *login)};
  return *login;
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

#pragma once

#include <atomic>

#include "hosting/database.h"
#include "hosting/throttle.h"

namespace judge {

struct Credentials {
  std::string username;
  std::string password;
  std::string address;  // that they came from
};

// Proof of who someone is, good until the password is reset or the session ends.
struct Login {
  Account account;
  std::string password_hash;
  std::string session;  // the cookie's token; empty after a password
};

// Passwords and sessions. Each question goes to the database, so that a reset made by another
// process holds at once. Thread-safe.
class Logins {
 public:
  explicit Logins(Database& database);

  // Quick: only credentials that verify() has accepted before.
  std::optional<Login> remembered(const Credentials& credentials);

  // Slow, and throttled. Throws a Refusal.
  Login verify(const Credentials& credentials);

  Login open_session(Login login);
  std::optional<Login> find_session(const std::string& token);
  void close_session(const std::string& token);
  void forget_expired();

  bool still_holds(const Login& login);
  std::size_t endings() const { return endings_; }  // grows when this process ends any login
  void note_ending() { ++endings_; }

  // Ends the account's sessions, and returns the new password.
  std::string reset_password(Id account);

  // Ends its other sessions. Slow; throws InputError for a password that is too easy.
  void change_password(const Login& login, const std::string& password);

 private:
  void set_password(Id account, const std::string& password, const std::string& kept_session);
  std::optional<Login> find_account(const std::string& username);
  std::string fingerprint(const Credentials& credentials, const Login& login) const;
  void forgive_and_remember(const Credentials& credentials, const Login& login);

  Database& database_;
  std::string secret_;
  Throttle wrong_for_name_;
  Throttle wrong_in_all_;
  Throttle wrong_in_reserve_;
  std::atomic<std::size_t> endings_ = 0;
  std::mutex mutex_;
  std::map<std::pair<Id, std::string>, std::string> verified_;  // by account and address
  std::map<std::pair<Id, std::string>, int> typos_;             // likewise, since the last login
};

}  // namespace judge

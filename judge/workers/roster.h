#pragma once

#include <set>

#include "workers/language_rules.h"
#include "workers/status.h"

namespace judge {

// The workers that a server knows of, by run, as the broker's bucket lists them.
class Roster {
 public:
  struct Member {
    WorkerStatus status;
    std::string pool;
    SteadyTime seen;
    Strings unlike;  // languages that are left out of its status, as their settings are not ours
  };

  struct Listing {
    std::map<std::string, WorkerStatus> workers;
    SteadyTime began;
    // False for a while after trouble with the broker, which may have lost entries.
    bool is_whole = false;
  };

  // The names of those that came and went.
  struct News {
    Strings joined;
    Strings left;
    Strings died;
  };

  explicit Roster(LanguageRules rules = {}) : rules_(std::move(rules)) {}

  News update(Listing listing);
  void meet(const std::string& run, const std::string& name, SteadyTime now);  // before its listing
  void set_modes(WorkerModes modes) { modes_ = std::move(modes); }

  const std::map<std::string, Member>& members() const { return members_; }
  const Member* find(const std::string& run) const;
  bool has_died(const std::string& run) const { return dead_.contains(run); }
  WorkerMode mode(const std::string& name) const;
  Strings refused() const;  // the names of those that are not active

  int slots(const Member& member) const;  // for new jobs of ours

 private:
  LanguageRules rules_;
  std::map<std::string, Member> members_;
  std::set<std::string> dead_;
  WorkerModes modes_;
};

}  // namespace judge

#pragma once

#include "contest/records.h"

// Who may know of what. Every route and the feed ask here, and nowhere else.
namespace judge {

struct Viewer {
  enum class Role { kPublic, kTeam, kJury };

  Role role = Role::kPublic;
  Id account = 0;
  Id team = 0;

  static Viewer of(const Account& account);
  bool is_jury() const { return role == Role::kJury; }
  bool is_jury_or(Id owner) const { return is_jury() || (team != 0 && team == owner); }
};

struct Audience {
  enum class Circle { kNobody, kJury, kOwner, kTeams, kAll };  // each takes in those before it

  Circle circle = Circle::kNobody;
  Id owner = 0;

  bool operator==(const Audience&) const = default;
  bool includes(const Viewer& viewer) const;
  Audience within(Circle limit) const { return {std::min(circle, limit), owner}; }
};

// The kinds of object, each after those that it refers to. One key of kRuns stands for all the
// runs of a judgement. The contest and the state have the one key "".
enum class Topic {
  kContest,
  kJudgementTypes,
  kLanguages,
  kProblems,
  kGroups,
  kOrganizations,
  kTeams,
  kAccounts,
  kSubmissions,
  kJudgements,
  kRuns,
  kClarifications,
  kAwards,
  kState,
};

inline constexpr std::size_t kTopics = static_cast<std::size_t>(Topic::kState) + 1;

inline constexpr std::string_view kWinnerAward = "winner";
std::string first_to_solve_award(const ContestProblem& problem);

// A verdict's id in the Contest API.
std::string_view judgement_type(Verdict verdict);

Strings keys_of(const Records& records, Topic topic);

// No one, for an object that does not exist.
Audience audience_of(const Records& records, const Phase& phase, Topic topic,
                     const std::string& key);

// Who may know how a submission did.
Audience result_audience(const Records& records, const Phase& phase, const Submission& submission,
                         Verdict verdict);

}  // namespace judge

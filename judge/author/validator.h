#pragma once

#include "author/bounds_log.h"
#include "engine/executor.h"

namespace judge {

struct Inspection {
  std::string objection;     // why the input is not legal, or ""
  bool was_stopped = false;  // so the objection is not the validator's own
  BoundsLog bounds;
  Paths tell_bounds;  // the validators that did
};

// A problem's validators, of which it may have none. Thread-safe.
class Validator {
 public:
  Validator(const Problem& problem, const Executor& executor);  // throws InputError

  bool exists() const { return !programs_.empty(); }
  std::string identity() const;

  // Why the input is not legal, or "".
  std::string objection(const Strings& arguments, const Blob& input) const;
  // With the test's own arguments and files, where it has any.
  std::string objection(const Group& group, const Test& test, const Blob& input) const;
  // The same, and it asks which bounds the input reaches.
  Inspection inspect(const Strings& arguments, const Test& test, const Blob& input) const;

 private:
  Inspection run(const Strings& arguments, const Test& test, const Blob& input,
                 bool asks_bounds) const;

  const Problem& problem_;
  std::vector<Program> programs_;
  Runner& runner_;
  RunGate& gate_;
};

// The groups whose 'validator_args' a test of `home` must satisfy: that one, and those that include
// it and have other arguments.
std::vector<const Group*> validating_groups(const Problem& problem, const Group& home);

// To follow an objection, where `group` is one of those.
std::string as_included_in(const Group& group, const Group& home);

}  // namespace judge

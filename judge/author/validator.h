#pragma once

#include "engine/workshop.h"

namespace judge {

// A problem's validator, if it has one. Thread-safe.
class Validator {
 public:
  Validator(const Problem& problem, Workshop& workshop);  // throws InputError

  bool exists() const { return program_.has_value(); }
  std::string identity() const { return program_ ? program_->identity : ""; }

  // Why the input is not legal, or "".
  std::string objection(const Strings& arguments, const Blob& input) const;

 private:
  std::string name_;
  std::optional<Program> program_;
  Runner& runner_;
  RunGate& gate_;
};

}  // namespace judge

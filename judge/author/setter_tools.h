#pragma once

#include <set>

#include "author/validator.h"
#include "engine/attempt.h"
#include "engine/progress.h"

namespace judge {

Strings generator_arguments(const GeneratorRule& rule, std::uint64_t seed);

// One of the setter's solutions, which may use the files beside it.
Source load_setters_solution(const Path& path, const Problem& problem, const Workshop& workshop,
                             const std::string& language = "", const std::string& entry = "");

// A problem's generators, validator and reference, compiled and ready. Thread-safe. Each method
// throws an InputError that names the program that failed.
class SetterTools {
 public:
  SetterTools(const Problem& problem, const std::set<Path>& generators, Workshop& workshop,
              const Progress& progress);

  Blob generate(const GeneratorRule& rule, std::uint64_t seed);
  void validate(const Strings& arguments, const std::string& origin, const Blob& input) const;

  // Nothing for an interactive problem whose answers are not the reference's to write. `what` is
  // like "test easy/03".
  std::optional<Blob> answer(const std::string& what, const Blob& input, const Blob& old_answer);

  const Program& generator(const GeneratorRule& rule) const {
    return generators_.at(rule.generator);
  }
  const Validator& validator() const { return *validator_; }
  const Jury& jury() const { return jury_; }
  std::string answers_identity()
      const;  // changes with anything but the input that an answer depends on

 private:
  const Problem& problem_;
  Runner& runner_;
  std::map<Path, Program> generators_;
  std::optional<Validator> validator_;
  Jury jury_;
  Program reference_;
  std::optional<SolutionRunner> solution_;
};

}  // namespace judge

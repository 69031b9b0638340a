#include "model/problem.h"

namespace judge {

Paths setters_programs(const Problem& problem) {
  Paths paths = problem.validators;
  for (const JuryProgram* program : problem.programs()) paths.push_back(program->source);
  if (problem.stress) paths.push_back(problem.stress->generator);
  for (const Group* group : problem.all_groups()) {
    for (const GeneratorRule& rule : group->generate) paths.push_back(rule.generator);
  }
  return paths;
}

}  // namespace judge

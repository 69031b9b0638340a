#include "author/validator.h"

#include <fmt/format.h>

#include "author/tool_runs.h"

namespace judge {

Validator::Validator(const Problem& problem, Workshop& workshop)
    : name_(problem.validator.filename()), runner_(workshop.runner), gate_(workshop.gate) {
  if (!problem.validator.empty()) program_ = build_tool(problem.validator, problem, workshop);
}

std::string Validator::objection(const Strings& arguments, const Blob& input) const {
  if (!program_) return "";
  RunRequest request = program_->request(setter_limits(), arguments);
  request.input = input;
  request.output_to_errors = true;
  const auto pass = gate_.together();
  const RunResult run = runner_.run(request);
  return run.succeeded() ? ""
                         : fmt::format("the validator {} refuses this input: it {}", name_,
                                       describe_tool_failure(run));
}

}  // namespace judge

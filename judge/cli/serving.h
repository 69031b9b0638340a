#pragma once

#include "cli/broker_options.h"
#include "cli/context.h"
#include "hosting/judges.h"
#include "jobs/local_dispatcher.h"
#include "site/app.h"

namespace judge {

std::vector<Option> serving_options();

// All that a contest's server and a course's have around them: the socket, the sandbox and the
// workers. It enters their folder, which can then be moved while it is served.
class Serving {
 public:
  struct Needs {
    Needs(std::string its_name, const ProblemSet& offered);

    std::string name;
    std::uint64_t job_bytes = 0;
    int jails = 2;  // for one test
    std::size_t problems = 0;
  };

  Serving(const Arguments& arguments, const std::function<Fd(const Path&)>& lock,
          const std::function<Needs(const Path&)>& find_needs);

  JudgingTools tools();
  Cache& cache() { return context_.cache; }
  AppOptions app_options() const;

  // The lines on how it judges, and where it is. `audience` is such as "Teams open:".
  std::string describe(const ProblemSet& offered, std::string_view audience) const;

  Exit run(http::Service& app, const std::string& welcome);  // until Ctrl-C

 private:
  const Arguments& arguments_;
  Context context_;
  http::ServerOptions options_;
  Workforce workforce_;
  Fd lock_;
  std::optional<http::Server> server_;
  std::optional<Machinery> machinery_;
  RunGate gate_{true};
  std::optional<Executor> executor_;
  Workforce::Running workers_;
  std::optional<LocalDispatcher> alone_;
};

}  // namespace judge

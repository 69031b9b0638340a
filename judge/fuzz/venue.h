#pragma once

#include "fuzz/targets.h"
#include "hosting/judges.h"
#include "hosting/people.h"
#include "http/server.h"
#include "package/library.h"

namespace judge::fuzz {

// What a contest and a course both need in order to take requests. Nothing is run or judged.
class Venue {
 public:
  Venue();
  ~Venue();

  Cache& cache() { return cache_; }
  const ProblemLocation& problem() const { return problem_; }  // called "sum"
  const Libraries& libraries() const { return executor_.libraries; }
  JudgingTools tools() { return {executor_, *dispatcher_, ignore}; }

 private:
  static void ignore(const std::string& /*warning*/) {}

  std::unique_ptr<Runner> runner_;
  std::unique_ptr<Dispatcher> dispatcher_;
  Cache cache_{fresh_path("venue-cache"), ignore};
  Compiler compiler_{*runner_, cache_};
  RunGate gate_;
  Executor executor_;
  ProblemLocation problem_;
};

struct Visit {
  std::string who;
  http::Request request;
};

// A line "WHO METHOD PATH?NAME=VALUE", a line with the content's type, and the body. `base` takes
// the place of a ~ in the path.
Visit read_visit(const std::string& bytes, const std::string& base);

void require_answer(http::Service& service, http::Request request, const LoginSlip* login);

// Requests end a contest and use up its limits, so now and then a new site is made.
template <typename Site>
Site& current_site() {
  constexpr int kRequestsForOne = 1000;
  // Statics go in reverse order, and the site needs these two to its end.
  fresh_path("sent");
  built_in_languages();
  static std::optional<Site> site;
  static int count = 0;
  if (count++ % kRequestsForOne == 0) site.emplace();
  return *site;
}

}  // namespace judge::fuzz

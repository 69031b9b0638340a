#include <future>

#include "base/base64.h"
#include "contest/contest.h"
#include "contest/folder.h"
#include "fuzz/targets.h"
#include "http/forms.h"
#include "http/server.h"
#include "web/app.h"
#include "web/companion.h"

namespace judge::fuzz {
namespace {

// The contest has no workers, so nothing that is handed in comes here.
class NoRunner : public Runner {
 public:
  RunResult run(const RunRequest& /*request*/) override { throw SystemError("nothing is run"); }
  Conversation converse(
      const std::vector<RunRequest>& /*programs*/, const RunRequest& interactor, Wiring /*wiring*/,
      const std::function<bool(const RunResult&)>& /*lets_programs_finish*/) override {
    return {.interactor = run(interactor)};
  }
  bool can_reach(const Path& /*tool*/) override { return true; }
};

class NoWorkers : public Dispatcher {
 public:
  int slots() const override { return 0; }
  bool has_room(const Strings& /*languages*/) const override { return false; }
  bool has_background_room(const Strings& /*languages*/) const override { return false; }
  void send(Ticket /*ticket*/, Job /*job*/) override { throw SystemError("nothing is judged"); }
  std::optional<Delivery> receive() override { return std::nullopt; }
  void close() override {}
};

class Venue {
 public:
  Venue() {
    const Path input = fresh_file("sum/1.in", "2 3\n");
    fresh_file("sum/1.ans", "5\n");
    const Path folder = fresh_path("spring");
    const ContestOrder order{.settings = {.languages = {"c"}},
                             .starts_now = true,
                             .problems = {Library("", "").locate(input.parent_path(), cache_)},
                             .teams = {{{"One"}}}};
    const Executor executor{
        runner_, compiler_, gate_, {built_in_languages()}, [] { return std::string("none"); }};
    slips_ = create_contest(folder, order, executor.libraries).slips;
    contest_.emplace(folder, JudgingTools{executor, dispatcher_, ignore});
    app_ = make_app(*contest_, {});
  }

  // Returns the status.
  int ask(const std::string& who, http::Request request) {
    if (who == "companion")
      return ask(*make_companion(fresh_path("sent"), [](auto&, auto&) {}), request);
    const LoginSlip& slip = who == "jury" ? slips_.front() : slips_.back();
    request.headers["authorization"] =
        "Basic " + encode_base64(slip.account.username + ':' + slip.password);
    return ask(*app_, request);
  }

 private:
  static void ignore(const std::string& /*warning*/) {}

  static int ask(http::Service& service, const http::Request& request) {
    const auto reply = std::make_shared<std::promise<http::Response>>();
    service.handle(request,
                   [reply](http::Response response) { reply->set_value(std::move(response)); });
    return reply->get_future().get().status;
  }

  NoRunner runner_;
  Cache cache_{fresh_path("cache"), ignore};
  Compiler compiler_{runner_, cache_};
  RunGate gate_;
  NoWorkers dispatcher_;
  std::vector<LoginSlip> slips_;
  std::optional<Contest> contest_;
  std::unique_ptr<http::Service> app_;
};

}  // namespace

// A line "WHO METHOD PATH?NAME=VALUE", a line with the content's type, and the body.
void requests(const std::string& bytes) {
  // Requests end the contest and use up its limits, so now and then a new one is made.
  constexpr int kRequestsForOne = 1000;
  // Statics go in reverse order, and the venue needs these two to its end.
  fresh_path("sent");
  built_in_languages();
  static std::optional<Venue> venue;
  static int count = 0;
  if (count++ % kRequestsForOne == 0) venue.emplace();

  const auto [line, rest] = cut(bytes, "\n");
  const auto [type, body] = cut(rest, "\n");
  const auto [who, wanted] = cut(line, " ");
  const auto [method, target] = cut(wanted, " /");
  const auto [path, query] = cut(replace_all(target, "~", "api/contests/spring"), "?");
  const std::vector<std::string_view> segments = split(path, '/');
  http::find_cookie(type, "judge");
  const int status = venue->ask(who, {.method = method,
                                      .path = {segments.begin(), segments.end()},
                                      .query = {cut(query, "=")},
                                      .headers = {{"host", "127.0.0.1"}, {"content-type", type}},
                                      .body = body,
                                      .arrival = now()});
  require(status < 500, "a request made the server fail");
}

}  // namespace judge::fuzz

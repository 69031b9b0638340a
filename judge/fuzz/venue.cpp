#include "fuzz/venue.h"

#include <future>

#include "base/base64.h"
#include "http/forms.h"

namespace judge::fuzz {
namespace {

constexpr const char* kNothingIsRun = "nothing is run";

class NoRunner : public Runner {
 public:
  RunResult run(const RunRequest& /*request*/) override { throw SystemError(kNothingIsRun); }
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

}  // namespace

Venue::Venue()
    : runner_(std::make_unique<NoRunner>()),
      dispatcher_(std::make_unique<NoWorkers>()),
      executor_{
          *runner_, compiler_, gate_, {built_in_languages()}, [] { return std::string("none"); }} {
  const Path input = fresh_file("sum/1.in", "2 3\n");
  fresh_file("sum/1.ans", "5\n");
  problem_ = Library("", "").locate(input.parent_path(), cache_);
}

Venue::~Venue() = default;

Visit read_visit(const std::string& bytes, const std::string& base) {
  const auto [line, rest] = cut(bytes, "\n");
  const auto [type, body] = cut(rest, "\n");
  const auto [who, wanted] = cut(line, " ");
  const auto [method, target] = cut(wanted, " /");
  const auto [path, query] = cut(replace_all(target, "~", base), "?");
  const std::vector<std::string_view> segments = split(path, '/');
  http::find_cookie(type, "judge");
  return {who,
          {.method = method,
           .path = {segments.begin(), segments.end()},
           .query = {cut(query, "=")},
           .headers = {{"host", "127.0.0.1"}, {"content-type", type}},
           .body = body,
           .arrival = now()}};
}

void require_answer(http::Service& service, http::Request request, const LoginSlip* login) {
  if (login != nullptr) {
    request.headers["authorization"] =
        "Basic " + encode_base64(login->account.username + ':' + login->password);
  }
  const auto reply = std::make_shared<std::promise<http::Response>>();
  service.handle(request,
                 [reply](http::Response response) { reply->set_value(std::move(response)); });
  const http::Response response = reply->get_future().get();
  require(response.status < 500 || mentions(response.body, kNothingIsRun),
          ("a request made the server fail: " + response.body).c_str());
}

}  // namespace judge::fuzz

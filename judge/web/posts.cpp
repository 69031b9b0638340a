#include "site/uploads.h"
#include "web/call.h"

namespace judge {

http::Response handle::submit(const Call& call) {
  Upload upload = read_upload(call);
  const Id id = call.once([&](const Deed& deed) {
    return call.contest.submit(deed, std::move(upload), call.request.arrival);
  });
  return created(call, Topic::kSubmissions, id);
}

http::Response handle::clarify(const Call& call) {
  RequestFields& body = call.fields.require_body();
  refuse_members(body, {"id"});
  if (!call.viewer.is_jury()) refuse_members(body, {"time", "contest_time"});
  require_own_team(call, body.text("from_team_id"));
  const Clarification message{.to_team = body.id("to_team_id"),
                              .reply_to = body.id("reply_to_id"),
                              .problem = body.text("problem_id"),
                              .text = body.text("text")};
  return created(call, Topic::kClarifications,
                 call.once([&](const Deed& deed) { return call.contest.clarify(deed, message); }));
}

http::Response handle::start_window(const Call& call) {
  call.once([&](const Deed& deed) { call.contest.start_window(deed); });
  return contest(call);
}

}  // namespace judge

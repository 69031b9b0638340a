#include "contest/rulings.h"

#include "web/call.h"

namespace judge {

http::Response handle::ignore(const Call& call) {
  RequestFields& body = call.fields.require_body();
  set_ignored(call.contest.ledger(), call.deed(), parse_id(call.id), body.required_flag("ignored"),
              body.text("reason"));
  return item(call);
}

http::Response handle::overrule(const Call& call) {
  RequestFields& body = call.fields.require_body();
  const Ruling ruling{
      verdict_among(body.text("verdict"), {"AC", "PC", "WA", "TLE", "MLE", "OLE", "RE", "CE"}),
      body.number("score"), body.text("reason")};
  return created(call, Topic::kJudgements, call.once([&](const Deed& deed) {
    return rule_on(call.contest.ledger(), deed, parse_id(call.id), ruling);
  }));
}

http::Response handle::mark_answered(const Call& call) {
  judge::mark_answered(call.contest.ledger(), call.deed(), parse_id(call.id),
                       call.fields.require_body().required_flag("answered"));
  return item(call);
}

}  // namespace judge

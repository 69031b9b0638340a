#include "site/call.h"

namespace judge {

IdRange asked_range(const SharedCall& call) {
  constexpr Id kNoEnd = IdRange::kNoEnd;
  const std::string order = call.fields.parameter("order");
  return {call.fields.number_parameter("after", 0, kNoEnd).value_or(0),
          call.fields.number_parameter("before", 1, kNoEnd).value_or(kNoEnd),
          call.fields.number_parameter("limit", 1, limits::kPageItems).value_or(kNoEnd),
          !order.empty() && choose(order, {"oldest", "newest"}) == 1};
}

http::Response handle::log(const SharedCall& call) {
  const auto records = call.host.keeper().shared_records();
  return json_reply(array_of(call.history().log(asked_range(call)), [&](const LogEntry& entry) {
    return json::object{{"id", id_or_null(entry.id)},
                        {"time", format_utc(entry.time)},
                        {"username", text_or_null(records->username_of(entry.account))},
                        {"action", entry.action},
                        {"details", entry.details}};
  }));
}

http::Response handle::delete_account(const SharedCall& call) {
  remove_account(call.host, call.deed(), parse_id(call.id));
  return {.status = 204};
}

http::Response handle::reset_password(const SharedCall& call) {
  const LoginSlip slip = judge::reset_password(call.host, call.viewer, parse_id(call.id));
  return json_reply({{"username", json_text(slip.account.username)}, {"password", slip.password}});
}

}  // namespace judge

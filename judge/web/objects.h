#pragma once

#include "contest/ledger.h"
#include "report/json_values.h"

// The contest's records as the objects of the Contest API.
namespace judge {

std::string_view topic_name(Topic topic);  // "judgement-types"

// What one key stands for: one object, but for runs any number. The viewer must be allowed it.
json::array objects_of(const View& view, Topic topic, const std::string& key);

json::object contest_object(const View& view);
json::object state_object(const Phase& phase, bool has_last_update);
json::object state_object(const View& view);
json::object account_object(const Account& account);
json::object access_object(const View& view);

json::value id_or_null(Id id);
json::value text_or_null(const std::string& text);
std::string run_id(Id judgement, const Run& run);

}  // namespace judge

#pragma once

#include "contest/ledger.h"
#include "site/values.h"

// The contest's records as the objects of the Contest API.
namespace judge {

std::string_view topic_name(Topic topic);  // "judgement-types"

// What an item stands for: one object, but for runs any number. The viewer must be allowed it.
json::array objects_of(const View& view, const Item& item);

// Whether that reads the database.
bool is_slow_to_show(const View& view, Topic topic);

json::object contest_object(const View& view);
json::object state_object(const Phase& phase, bool has_last_update);
json::object state_object(const View& view);
json::object account_object(const Account& account);
json::object award_object(const View& view, const std::string& id, const Awards& awards);
json::object access_object(const View& view);

// Of the history, in history_objects.cpp.
json::object submission_object(const View& view, const Submission& submission);
json::object judgement_object(const View& view, const Submission& judged);
json::array run_objects(const View& view, const Judgement& judgement);
json::object clarification_object(const View& view, const Clarification& message);

std::string username_of(const View& view, Id account);  // empty if there is no such account
json::value username_or_null(const View& view, Id account);
json::array rank_change_objects(const std::vector<RankChange>& changes);

}  // namespace judge

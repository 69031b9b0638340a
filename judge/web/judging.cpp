#include "site/workers.h"
#include "web/call.h"

namespace judge {
namespace {

json::object edit_object(const Edit& edit) {
  return {{"problem_id", text_or_null(edit.problem)}, {"message", json_text(edit.message)}};
}

json::object sealing_object(const Sealing& sealing) {
  return {{"time", format_utc(sealing.time)},
          {"by", sealing.is_reload ? "reload" : "start"},
          {"changes", array_of(sealing.edits, edit_object)}};
}

json::object times_object(const Timeline& timeline) {
  return {{"start_time", time_or_null(timeline.schedule.start)},
          {"freeze_time", time_or_null(timeline.freeze_time())},
          {"end_time", time_or_null(timeline.moment(timeline.schedule.duration))},
          {"duration", format_relative(timeline.schedule.duration)},
          {"freeze", format_relative(timeline.schedule.freeze)}};
}

http::Response reload_reply(const Sealing& sealing) {
  const auto effect_object = [](const Effect& effect) {
    return json::object{{"kind", effect.kind},
                        {"message", json_text(effect.message)},
                        {"count", effect.count},
                        {"problem_id", text_or_null(effect.problem)}};
  };
  return json_reply({{"warnings", array_of(sealing.warnings, json_text)},
                     {"changes", array_of(sealing.edits, edit_object)},
                     {"outdated", outdated_objects(sealing.outdated)},
                     {"effects", array_of(sealing.effects, effect_object)},
                     {"ranks", rank_change_objects(sealing.ranks)},
                     {"before", times_object(sealing.before)},
                     {"after", times_object(sealing.after)},
                     {"stamp", sealing.stamp}});
}

}  // namespace

http::Response handle::reload(const Call& call) {
  Contest& contest = call.contest;
  const std::string stamp = call.fields.text("stamp");
  return reload_reply(contest.reloader().reload(call.deed(), contest.judges(), stamp));
}

http::Response handle::preview_reload(const Call& call) {
  return reload_reply(call.contest.reloader().preview(call.contest.judges().tools()));
}

http::Response handle::queue(const Call& call) {
  Reloader& reloader = call.contest.reloader();
  const View view = call.view();
  json::object object = queue_object(
      call, [&](const Submission& each) { return view.sees(Item::of(Topic::kSubmissions, each)); });
  object["sealed"] = sealing_object(reloader.last_sealing());
  object["waiting_edits"] = array_of(reloader.waiting_edits(), edit_object);
  object["outdated"] = outdated_objects(*call.contest.ledger().outdated());
  return json_reply(object);
}

}  // namespace judge

#include "web/call.h"
#include "web/workers.h"

namespace judge {
namespace {

// With no machine to judge, nothing runs outside the strongest.
std::string weakest_sandbox(const Fleet::Survey& survey) {
  for (const char* name : {"none", "landlock"}) {
    for (const Fleet::Machine& each : survey.machines) {
      if (each.status.sandbox == name && each.mode != WorkerMode::kDisabled) return name;
    }
  }
  return "namespaces";
}

json::object edit_object(const Edit& edit) {
  return {{"problem_id", text_or_null(edit.problem)}, {"message", json_text(edit.message)}};
}

json::array outdated_objects(const OutdatedSubmissions& outdated) {
  return array_of(outdated, [](const auto& each) {
    return json::object{{"problem_id", each.first},
                        {"submission_ids", array_of(each.second, id_or_null)}};
  });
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

json::array judge_errors(const View& view) {
  json::array errors;
  for (const Submission& each : view.history.judge_errors()) {
    if (!view.sees(Item::of(Topic::kSubmissions, each))) continue;
    errors.push_back(json::object{{"submission_id", id_or_null(each.id)},
                                  {"problem_id", each.problem},
                                  {"message", json_text(each.judgement.value().fault)},
                                  {"machine", each.judgement.value().is_machine_fault}});
  }
  return errors;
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
  Judges& judges = call.contest.judges();
  Reloader& reloader = call.contest.reloader();
  const FairQueue::Load load = judges.queue().load();
  const Fleet::Survey survey = judges.survey();
  return json_reply(
      {{"sandbox", weakest_sandbox(survey)},
       {"broker", text_or_null(survey.broker)},
       {"worker_warnings", array_of(survey.warnings, warning_object)},
       {"workers", judges.tools().dispatcher.slots()},
       {"waiting", load.waiting},
       {"longest_wait_s", load.oldest ? seconds_since(*load.oldest) : 0},
       {"running",
        array_of(load.running, [&](const Ticket& job) { return job_object(job, survey); })},
       {"errors", judge_errors(call.view())},
       {"faults", array_of(judges.faults(), json_text)},
       {"sealed", sealing_object(reloader.last_sealing())},
       {"waiting_edits", array_of(reloader.waiting_edits(), edit_object)},
       {"outdated", outdated_objects(*call.contest.ledger().outdated())}});
}

}  // namespace judge

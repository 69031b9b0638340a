#include "site/workers.h"

namespace judge {
namespace {

constexpr std::size_t kListedWaiting = 50;

// Empty while it waits in the broker's queue.
std::string worker_of(const Ticket& job, const Fleet::Survey& survey) {
  const auto found = survey.holders.find(job.turn);
  return found != survey.holders.end() ? found->second : "";
}

double seconds_since(Instant time) {
  return static_cast<double>((now() - time).count()) / 1000;
}

json::object job_object(const Ticket& job, const Fleet::Survey& survey) {
  constexpr const char* kKinds[] = {"submission", "rejudge", "trial", "hints"};
  return {{"kind", kKinds[static_cast<int>(job.kind)]},
          {"submission_id", id_or_null(job.kind == Ticket::Kind::kTrial ? 0 : job.subject)},
          {"team_id", id_or_null(job.team)},
          {"problem_id", job.problem},
          {"language_id", job.language},
          {"worker", text_or_null(worker_of(job, survey))},
          {"seconds", seconds_since(job.since)}};
}

json::object warning_object(const WorkerWarning& warning) {
  return {{"kind", warning.kind},
          {"message", json_text(warning.message)},
          {"worker", text_or_null(warning.worker)},
          {"language_id", text_or_null(warning.language)},
          {"found", text_or_null(warning.found)},
          {"usual", text_or_null(warning.usual)}};
}

// With no machine to judge, nothing runs outside the strongest.
std::string weakest_sandbox(const Fleet::Survey& survey) {
  for (const char* name : {"none", "landlock"}) {
    for (const Fleet::Machine& each : survey.machines) {
      if (each.status.sandbox == name && each.mode != WorkerMode::kDisabled) return name;
    }
  }
  return "namespaces";
}

json::object error_object(const Submission& failed) {
  return {{"submission_id", id_or_null(failed.id)},
          {"problem_id", failed.problem},
          {"message", json_text(failed.judgement.value().fault)},
          {"machine", failed.judgement.value().is_machine_fault}};
}

std::string state_of(const Fleet::Machine& machine) {
  const WorkerStatus& status = machine.status;
  if (status.release != this_release()) return "incompatible";
  if (status.is_finishing) return "finishing";
  if (status.slots == 0) return "withdrawn";
  return machine.has_tasks ? "ready" : "fetching";
}

json::object worker_object(const Fleet::Machine& machine, const std::string& state) {
  const WorkerStatus& status = machine.status;
  json::array languages;
  for (const auto& [id, installed] : status.languages)
    languages.push_back(
        json::object{{"id", json_text(id)}, {"version", text_or_null(installed.version)}});
  return {{"name", json_text(status.name)},
          {"mode", worker_mode_names().at(static_cast<std::size_t>(machine.mode))},
          {"state", state},
          {"slots", status.slots},
          {"sandbox", text_or_null(status.sandbox)},
          {"work_ms", status.work_ms > 0 ? json::value(status.work_ms) : nullptr},
          {"languages", languages},
          {"judged", 0},
          {"running", json::array()}};
}

// With those that have gone, whose work may need a rejudge.
json::array worker_objects(const SharedCall& call, const Fleet::Survey& survey) {
  const auto records = call.host.keeper().shared_records();
  std::map<std::string, Id> judged = call.history().judged_by_workers();
  for (const auto& [name, mode] : records->worker_modes) {
    if (mode != WorkerMode::kActive) judged.try_emplace(name);
  }
  json::array objects;
  std::map<std::string, std::size_t> positions;
  for (const Fleet::Machine& each : survey.machines) {
    positions[each.status.name] = objects.size();
    objects.push_back(worker_object(each, state_of(each)));
  }
  for (const auto& [name, count] : judged) {
    if (positions.try_emplace(name, objects.size()).second)
      objects.push_back(worker_object({{name}, records->worker_mode(name)}, "gone"));
    objects[positions.at(name)].as_object()["judged"] = count;
  }
  for (const Ticket& job : call.host.judges().queue().load().running) {
    const auto position = positions.find(worker_of(job, survey));
    if (position != positions.end())
      objects[position->second].at("running").as_array().push_back(job_object(job, survey));
  }
  return objects;
}

}  // namespace

json::array outdated_objects(const OutdatedSubmissions& outdated) {
  return array_of(outdated, [](const auto& each) {
    return json::object{{"problem_id", each.first},
                        {"submission_ids", array_of(each.second, id_or_null)}};
  });
}

json::object queue_object(const SharedCall& call,
                          const std::function<bool(const Submission&)>& shown) {
  Judges& judges = call.host.judges();
  const FairQueue::Load load = judges.queue().load();
  const Fleet::Survey survey = judges.survey();
  std::vector<Submission> errors = call.history().judge_errors();
  std::erase_if(errors, std::not_fn(shown));
  return {{"sandbox", weakest_sandbox(survey)},
          {"broker", text_or_null(survey.broker)},
          {"worker_warnings", array_of(survey.warnings, warning_object)},
          {"workers", judges.tools().dispatcher.slots()},
          {"waiting", load.waiting},
          {"longest_wait_s", load.oldest ? seconds_since(*load.oldest) : 0},
          {"running",
           array_of(load.running, [&](const Ticket& job) { return job_object(job, survey); })},
          {"errors", array_of(errors, error_object)},
          {"faults", array_of(judges.faults(), json_text)}};
}

http::Response handle::workers(const SharedCall& call) {
  Judges& judges = call.host.judges();
  const Fleet::Survey survey = judges.survey();
  const auto waiting_object = [&](const Ticket& job) {
    json::object object = job_object(job, survey);
    object["has_worker"] = survey.broker.empty() || survey.can_judge(judges.languages_for(job));
    return object;
  };
  // A job that is posted, and not yet taken, has waited the longest.
  const FairQueue::Load load = judges.queue().load();
  std::vector<Ticket> longest = load.running;
  std::erase_if(longest, [&](const Ticket& job) {
    return job.kind == Ticket::Kind::kHints || survey.holders.contains(job.turn);
  });
  const std::size_t waiting = load.waiting + longest.size();
  std::ranges::move(judges.queue().longest_waiting(kListedWaiting), std::back_inserter(longest));
  longest.resize(std::min(longest.size(), kListedWaiting));
  return json_reply(
      {{"broker", text_or_null(survey.broker)},
       {"connected", survey.is_connected},
       {"usual_work_ms", survey.usual_work_ms > 0 ? json::value(survey.usual_work_ms) : nullptr},
       {"workers", worker_objects(call, survey)},
       {"warnings", array_of(survey.warnings, warning_object)},
       {"waiting", waiting},
       {"longest_waiting", array_of(longest, waiting_object)}});
}

http::Response handle::patch_worker(const SharedCall& call) {
  const std::string mode = call.fields.require_body().text("mode");
  if (!contains(worker_mode_names(), mode))
    throw InputError("'mode' must be one of " + join(worker_mode_names(), ", "));
  set_worker_mode(call.host, call.deed(), call.id, WorkerMode(choose(mode, worker_mode_names())));
  return workers(call);
}

}  // namespace judge

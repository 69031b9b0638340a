#include "web/objects.h"

#include <fmt/format.h>

#include "contest/clock_actions.h"
#include "contest/colours.h"

namespace judge {
namespace {

struct TopicFacts {
  std::string_view name;
  std::string_view properties;
  std::string_view pass_fail_only;
  std::string_view score_only;
};

// In the order of Topic.
constexpr TopicFacts kFacts[kTopics] = {
    {"contest",
     "id name shortname start_time duration scoreboard_freeze_duration scoreboard_thaw_time "
     "scoreboard_type rules "
     "allow_submit practice_before practice_after end_time paused_for overtime window scoreboard "
     "compile_penalty medals printing upsolving",
     "penalty_time"},
    {"judgement-types", "id name solved penalty"},
    {"languages", "id name extensions entry_point_required colouring"},
    {"problems",
     "id label name ordinal test_data_count time_limit memory_limit warm_up output_only "
     "rgb color translations",
     "", "max_score"},
    {"groups", "id name"},
    {"organizations", "id name"},
    {"teams", "id name label organization_id group_ids hidden disqualified guest location_name"},
    {"accounts", "id username type team_id"},
    {"submissions",
     "id language_id problem_id team_id time contest_time entry_point files practice"},
    {"judgements",
     "id submission_id judgement_type_id verdict start_time start_contest_time end_time "
     "end_contest_time overridden",
     "", "score"},
    {"runs", "id judgement_id ordinal judgement_type_id time contest_time run_time"},
    {"clarifications",
     "id from_team_id to_team_id reply_to_id problem_id text time contest_time "
     "answered closed_problem withheld"},
    {"awards", "id citation team_ids"},
    {"state", "started frozen ended thawed finalized end_of_updates paused"},
};

bool has_scores(const View& view) {
  return view.records.settings().rules != Rules::kIcpc;
}

json::object judgement_type_object(const View& view, const std::string& id) {
  const Verdict verdict = id == "RTE" ? Verdict::kRE : *parse_verdict(id);
  const bool is_free = verdict == Verdict::kAC || verdict == Verdict::kJE ||
                       (verdict == Verdict::kCE && !view.records.settings().charges_compile_errors);
  return {{"id", id},
          {"name", verdict_meaning(verdict)},
          {"solved", verdict == Verdict::kAC},
          {"penalty", !is_free}};
}

json::object problem_object(const View& view, const OfferedProblem& entry) {
  json::object object = offered_object(entry);
  object["label"] = entry.label;
  object["ordinal"] = &entry - view.records.setup.problems.data();
  object["warm_up"] = entry.is_warm_up;
  const Colour colour = colour_of(view.records.settings().problems, entry.id);
  object["rgb"] = colour.rgb;
  object["color"] = text_or_null(colour.name);
  if (has_scores(view)) object["max_score"] = entry.max_score;
  return object;
}

json::object team_object(const View& view, const Team& team) {
  const auto id_of = [](const std::map<std::string, Id>& ids, const std::string& name) {
    return id_or_null(name.empty() ? 0 : ids.at(name));
  };
  json::array groups;
  if (!team.division.empty()) groups.push_back(id_of(view.records.divisions, team.division));
  json::object object = {{"id", id_or_null(team.id)},
                         {"name", json_text(team.name)},
                         {"label", id_or_null(team.id)},
                         {"organization_id", id_of(view.records.organizations, team.organization)},
                         {"group_ids", std::move(groups)},
                         {"hidden", team.is_disqualified || team.is_guest},
                         {"disqualified", team.is_disqualified},
                         {"guest", team.is_guest},
                         {"location_name", text_or_null(team.location)}};
  if (!view.viewer.is_jury_or(team.id)) return object;
  object["extra_minutes"] = in_minutes(team.extra_time);
  const std::optional<OwnTime> own =
      view.terms.has_windows() ? view.terms.own_time(team) : std::nullopt;
  object["window_start"] = time_or_null(own ? team.window_start : std::nullopt);
  object["window_begin"] = text_or_null(own ? format_relative(own->begin) : "");
  return object;
}

json::object object_of(const View& view, const Item& item) {
  const Records& records = view.records;
  const Id id = parse_id(item.key);
  switch (item.topic) {
    case Topic::kContest:
      return contest_object(view);
    case Topic::kJudgementTypes:
      return judgement_type_object(view, item.key);
    case Topic::kLanguages:
      return language_object(*records.setup.find_language(item.key));
    case Topic::kProblems:
      return problem_object(view, *records.setup.find_problem(item.key));
    case Topic::kGroups:
    case Topic::kOrganizations:
      return {{"id", item.key}, {"name", json_text(name_in_use(records, item.topic, id))}};
    case Topic::kTeams:
      return team_object(view, records.teams.at(id));
    case Topic::kAccounts:
      return account_object(records.accounts.at(id));
    case Topic::kSubmissions:
      return submission_object(view, *item.submission);
    case Topic::kJudgements:
      return judgement_object(view, *item.submission);
    case Topic::kClarifications:
      return clarification_object(view, *item.message);
    case Topic::kAwards:
      return award_object(view, item.key, find_awards(records, *view.scoreboard()));
    default:
      return state_object(view);
  }
}

json::object medals_object(const Medals& medals) {
  json::object object;
  for (std::size_t i = 0; i < medals.size(); ++i) object[kMedalNames.at(i)] = medals.at(i);
  return object;
}

// The ICPC's tools know one clock for all teams. They drop what comes after its duration, and
// freeze by its time, which under windows says nothing of when a submission came.
Schedule told_schedule(const View& view) {
  const Timeline& timeline = view.records.timeline;
  Schedule schedule = timeline.schedule;
  if (!view.viewer.sees_only_ranked) return schedule;
  schedule.duration += timeline.overtime;
  if (schedule.freeze > Span())
    schedule.freeze =
        view.terms.has_windows() ? schedule.duration : schedule.freeze + timeline.overtime;
  return schedule;
}

bool takes_submissions(const View& view) {
  if (!view.phase.is_running())
    return view.phase.started ? view.records.upsolving.is_open
                              : view.terms.settings->practice_before;
  const Team* team = view.records.find_team(view.viewer.team);
  const std::optional<OwnTime> own = team != nullptr ? view.terms.own_time(*team) : std::nullopt;
  return !view.phase.paused &&
         (team == nullptr || (own && view.records.timeline.elapsed(view.time) < own->end));
}

json::object endpoint_object(std::string_view name, const std::string& properties) {
  return {{"type", name}, {"properties", array_of(split(trim(properties), ' '), json_text)}};
}

}  // namespace

std::string username_of(const View& view, Id account) {
  return view.records.username_of(account);
}

json::value username_or_null(const View& view, Id account) {
  return text_or_null(username_of(view, account));
}

json::array rank_change_objects(const std::vector<RankChange>& changes) {
  return array_of(changes, [](const RankChange& each) {
    return json::object{
        {"team_id", id_or_null(each.team)}, {"before", each.before}, {"after", each.after}};
  });
}

std::string_view topic_name(Topic topic) {
  return kFacts[static_cast<std::size_t>(topic)].name;
}

json::array objects_of(const View& view, const Item& item) {
  if (item.topic == Topic::kRuns) return run_objects(view, item.submission->judgement.value());
  json::array one;
  one.push_back(object_of(view, item));
  return one;
}

bool is_slow_to_show(const View& view, Topic topic) {
  return topic == Topic::kRuns || topic == Topic::kClarifications ||
         (topic == Topic::kJudgements && view.viewer.sees_only_ranked && has_scores(view));
}

json::object award_object(const View& view, const std::string& id, const Awards& awards) {
  const std::vector<Award> offered = awards_on_offer(view.records);
  return {{"id", id},
          {"citation", json_text(with_id(offered, id)->citation)},
          {"team_ids", awards.contains(id) ? array_of(awards.at(id), id_or_null) : json::array()}};
}

json::object contest_object(const View& view) {
  const Settings& settings = view.records.settings();
  const Schedule schedule = told_schedule(view);
  const Timeline& timeline = view.records.timeline;
  const Upsolving upsolving = view.viewer.is_jury() ? view.records.upsolving : view.terms.opened();
  // Up to a pause that lasts, so that the object stays true while it does.
  const Instant counted = view.phase.paused.value_or(view.time);
  json::object object = {
      {"id", settings.id},
      {"name", json_text(settings.name)},
      {"shortname", settings.id},
      {"start_time", time_or_null(schedule.start)},
      {"duration", format_relative(schedule.duration)},
      {"scoreboard_freeze_duration",
       text_or_null(schedule.freeze > Span() ? format_relative(schedule.freeze) : "")},
      {"scoreboard_thaw_time",
       time_or_null(schedule.freeze > Span() ? view.records.timeline.thaw_time : std::nullopt)},
      {"scoreboard_type", has_scores(view) ? "score" : "pass-fail"},
      {"rules", rules_names().at(static_cast<std::size_t>(settings.rules))},
      {"allow_submit", takes_submissions(view)},
      {"practice_before", settings.practice_before},
      {"practice_after", upsolving.is_open},
      {"end_time", time_or_null(timeline.moment(timeline.schedule.duration))},
      {"paused_for",
       format_relative(counted - schedule.start.value_or(counted) - timeline.elapsed(counted))},
      {"overtime", format_relative(timeline.overtime)},
      {"window", text_or_null(view.terms.has_windows() ? format_relative(settings.window) : "")},
      {"scoreboard", openness_names().at(static_cast<std::size_t>(settings.scoreboard))},
      {"compile_penalty", settings.charges_compile_errors},
      {"medals", medals_object(settings.medals)},
      {"printing", settings.takes_prints},
      {"upsolving", json::object{{"tests", upsolving.shows_tests},
                                 {"hints", upsolving.shows_hints},
                                 {"solutions", upsolving.shows_solutions}}}};
  if (const Team* team = view.records.find_team(view.viewer.team)) {
    const std::optional<OwnTime> own = view.terms.own_time(*team);
    object["own_begin"] = text_or_null(own ? format_relative(own->begin) : "");
    object["own_end"] = text_or_null(own ? format_relative(own->end) : "");
  }
  if (!has_scores(view)) object["penalty_time"] = settings.penalty_minutes;
  return object;
}

json::object state_object(const Phase& phase, bool has_last_update) {
  return {{"started", time_or_null(phase.started)},
          {"frozen", time_or_null(phase.frozen)},
          {"ended", time_or_null(phase.ended)},
          {"thawed", time_or_null(phase.thawed)},
          {"finalized", time_or_null(phase.finalized)},
          {"end_of_updates", time_or_null(has_last_update ? phase.finalized : std::nullopt)},
          {"paused", time_or_null(phase.paused)}};
}

json::object state_object(const View& view) {
  return state_object(view.phase, !view.records.upsolving.is_open);
}

json::object account_object(const Account& account) {
  return {{"id", id_or_null(account.id)},
          {"username", json_text(account.username)},
          {"type", role_name(account.role)},
          {"team_id", id_or_null(account.team)}};
}

json::object access_object(const View& view) {
  const Viewer::Role role = view.viewer.role;
  const bool is_public = role == Viewer::Role::kPublic || role == Viewer::Role::kStaff;
  json::array endpoints;
  for (const TopicFacts& facts : kFacts) {
    if (is_public && facts.name == "accounts") continue;
    std::string properties = fmt::format(
        "{} {}", facts.properties, has_scores(view) ? facts.score_only : facts.pass_fail_only);
    properties = trim(properties);
    if (facts.name == "contest" && role == Viewer::Role::kTeam) properties += " own_begin own_end";
    if (facts.name == "teams" && !is_public)
      properties += " extra_minutes window_start window_begin";
    if (facts.name == "submissions" && !is_public) properties += " judged samples ignored";
    if (facts.name == "submissions" && view.viewer.is_jury()) properties += " account_id";
    endpoints.push_back(endpoint_object(facts.name, properties));
  }
  endpoints.push_back(endpoint_object("scoreboard", "time contest_time state rows"));
  endpoints.push_back(endpoint_object("event-feed", "type id data token"));
  Strings capabilities;
  if (role == Viewer::Role::kAdmin) capabilities = {"contest_start", "contest_thaw"};
  if (view.viewer.is_jury()) capabilities.emplace_back("admin_clar");
  if (role == Viewer::Role::kTeam) capabilities = {"team_submit", "team_clar"};
  return {{"capabilities", array_of(capabilities, json_text)}, {"endpoints", std::move(endpoints)}};
}

}  // namespace judge

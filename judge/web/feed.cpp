#include "web/feed.h"

#include <fmt/format.h>

#include "web/objects.h"

namespace judge {
namespace {

std::string token_of(const Journal& journal, const Event& event) {
  return fmt::format("{}-{:016x}", journal.began().time_since_epoch().count(), event.token);
}

std::size_t position_after(const Journal& journal, const std::string& token) {
  constexpr std::size_t kHexDigits = 16;
  const std::vector<std::string_view> parts = split(token, '-');
  const Instant began{
      Span(parts.size() == 2 && parts[1].size() == kHexDigits ? parse_id(parts[0]) : 0)};
  if (began != Instant() && began < journal.began()) return 0;
  const std::uint64_t number = began == Instant() ? 0 : std::strtoull(parts[1].data(), nullptr, 16);
  const std::deque<Event>& events = journal.events();
  for (std::size_t end = events.size(); end > 0; --end) {
    if (events[end - 1].token == number && token_of(journal, events[end - 1]) == token) return end;
  }
  throw InputError("since_token is not one that this server gave; connect again without it");
}

// An event may take several lines. Only the last has the token, or resuming would skip the rest.
std::string lines(const View& view, const Event& event, const json::array& objects,
                  bool is_deletion) {
  const bool is_single = event.topic == Topic::kContest || event.topic == Topic::kState;
  std::string text;
  for (const json::value& object : objects) {
    text += fmt::format(R"({{"type": "{}", "id": {}, "data": {})", topic_name(event.topic),
                        is_single ? "null" : to_json(object.at("id")),
                        is_deletion ? "null" : to_json(object));
    if (&object == &objects.back()) {
      text += fmt::format(R"(, "token": "{}")", token_of(view.journal, event));
    }
    text += "}\n";
  }
  return text;
}

json::array deleted_ids(const View& view, const Event& event) {
  if (event.topic == Topic::kRuns) return objects_of(view, event.topic, event.key);
  json::array one;
  one.push_back(json::object{{"id", event.key}});
  return one;
}

const Submission* submission_behind(const Records& records, const Event& event) {
  const Id id = parse_id(event.key);
  if (event.topic == Topic::kSubmissions) return &records.submissions.at(id);
  if (event.topic != Topic::kJudgements && event.topic != Topic::kRuns) return nullptr;
  return &records.submissions.at(records.judgements.at(id).submission);
}

}  // namespace

Feed::Feed(const Ledger& ledger, Viewer viewer, FeedOptions options, const std::string& since_token)
    : ledger_(ledger), viewer_(viewer), options_(std::move(options)) {
  ledger.read(viewer, [&](const View& view) {
    if (since_token.empty()) {
      for (const Event& event : view.journal.events()) {
        if (event.topic == Topic::kAwards && event.audience.includes(viewer))
          last_awarded_[event.key] = past_;
        ++past_;
      }
    } else {
      position_ = position_after(view.journal, since_token);
    }
  });
}

bool Feed::is_wanted(const View& view, const Event& event) const {
  if (!options_.topics.empty() && !options_.topics.contains(event.topic)) return false;
  // The state that ends the updates must come last.
  if (event.topic == Topic::kState && view.phase.finalized &&
      !view.records.settings().practice_after) {
    return &event == &view.journal.events().back();
  }
  if (options_.only_ranked && event.topic == Topic::kProblems) {
    return view.audience(event.topic, event.key).circle == Audience::Circle::kAll;
  }
  if (options_.team == 0 && !options_.only_ranked) return true;
  const Submission* submission = submission_behind(view.records, event);
  return submission == nullptr || ((options_.team == 0 || submission->team == options_.team) &&
                                   (!options_.only_ranked || view.records.is_ranked(*submission)));
}

void Feed::write(const View& view, SharedLines& shared, std::string& out) const {
  const Event& event = view.journal.events()[position_];
  bool was_told = event.earlier_audience.includes(viewer_);
  if (event.topic == Topic::kAwards && position_ < past_) {
    // An award goes where it last changed, by when the teams that it names have been sent.
    const auto last = last_awarded_.find(event.key);
    if (last == last_awarded_.end() || last->second != position_) return;
    was_told = false;
  }
  if (was_told && position_ < past_ && event.topic != Topic::kState) return;
  if (!(was_told || event.audience.includes(viewer_)) || !is_wanted(view, event)) return;
  // What may be seen now decides, whatever might when the event was recorded.
  const Audience audience = view.audience(event.topic, event.key);
  if (!audience.includes(viewer_)) {
    if (was_told) out += lines(view, event, deleted_ids(view, event), true);
    return;
  }
  const auto render = [&] {
    return lines(view, event, objects_of(view, event.topic, event.key), false);
  };
  const bool is_common = event.topic == Topic::kTeams || event.topic == Topic::kSubmissions ||
                         event.topic == Topic::kJudgements;
  if (!is_common || viewer_.is_jury_or(audience.owner)) {
    out += render();
    return;
  }
  if (shared.edition != view.journal.edition()) shared = {view.journal.edition()};
  if (shared.lines.size() <= position_) shared.lines.resize(position_ + 1);
  if (shared.lines[position_].empty()) shared.lines[position_] = render();
  out += shared.lines[position_];
}

std::string Feed::next(SharedLines& shared) {
  constexpr std::size_t kEnoughBytes = 60 * kKiB;
  std::string out;
  if (is_up_to_date()) return out;
  ledger_.read(viewer_, [&](const View& view) {
    for (; position_ < view.journal.events().size() && out.size() < kEnoughBytes; ++position_) {
      write(view, shared, out);
    }
  });
  return out;
}

}  // namespace judge

#include <fmt/format.h>

#include "http/address.h"
#include "web/call.h"

namespace judge {
namespace {

constexpr std::size_t kPieceBytes = 60 * kKiB;
constexpr Id kRowsAtOnce = 200;

// The properties by which the API lets a list be filtered.
Strings filter_names(Topic topic) {
  switch (topic) {
    case Topic::kTeams:
      return {"id", "organization_id"};
    case Topic::kAccounts:
      return {"id", "team_id"};
    case Topic::kSubmissions:
      return {"id", "team_id", "problem_id", "language_id"};
    case Topic::kJudgements:
      return {"id", "submission_id", "judgement_type_id"};
    case Topic::kRuns:
      return {"id", "judgement_id", "judgement_type_id"};
    case Topic::kClarifications:
      return {"id", "from_team_id", "to_team_id", "reply_to_id", "problem_id"};
    default:
      return {"id"};
  }
}

// A JSON list, made a piece at a time, so that neither its memory nor any wait grows with it.
class Listing : public http::Stream {
 public:
  explicit Listing(const Call& call)
      : ledger_(call.contest.ledger()), viewer_(call.viewer), topic_(call.topic) {
    for (const std::string& name : filter_names(topic_)) {
      if (call.fields.has_parameter(name)) filters_[name] = call.fields.parameter(name);
    }
    if (is_numbered(topic_)) range_ = asked_range(call);
    if (topic_ == Topic::kSubmissions) {
      adds_judgements_ = call.fields.switch_parameter("judgements").value_or(false);
      judged_ = call.fields.switch_parameter("judged");
      search_.verdict = call.fields.parameter("verdict");
      if (!search_.verdict.empty() && !parse_verdict(search_.verdict))
        throw InputError("'verdict' must be a code such as WA");
    }
    narrow_search();
  }

  std::optional<std::string> next() override {
    if (held_ || is_closed_) return std::exchange(held_, std::nullopt);
    std::string piece = std::exchange(is_open_, true) ? "" : "[";
    const View view = ledger_.view(viewer_);
    IdRange step = range_;
    step.limit = is_in_history(topic_) ? kRowsAtOnce : IdRange::kNoEnd;
    const std::vector<Item> items = read_items(view.records, view.history, topic_, search_, step);
    for (const Item& item : items) {
      if (is_in_history(topic_) && piece.size() > kPieceBytes) return piece;
      if (!add(view, item, piece)) break;
      (range_.newest_first ? range_.before : range_.after) = item.order;
    }
    is_closed_ = has_more_ || std::ssize(items) < step.limit;
    return is_closed_ ? piece + "]\n" : piece;
  }

  bool is_slow() const override { return true; }
  bool is_endless() const override { return false; }

  bool is_paged() const { return range_.limit != IdRange::kNoEnd; }
  bool is_closed() const { return is_closed_; }
  void hold(std::string start) { held_ = std::move(start); }  // to be sent first

  // The parameter that asks for the next page, if there is one.
  std::optional<std::pair<std::string, Id>> next_page() const {
    if (!has_more_) return std::nullopt;
    return std::pair(range_.newest_first ? "before" : "after", last_given_);
  }

 private:
  // The database can find these. The filters still decide.
  void narrow_search() {
    const auto given = [&](const char* name) { return http::field(filters_, name); };
    if (topic_ == Topic::kSubmissions) {
      search_ = {parse_id(given("id")),
                 parse_id(given("team_id")),
                 given("problem_id"),
                 given("language_id"),
                 search_.verdict,
                 judged_ == false,
                 filters_.contains("team_id") && given("team_id").empty()};
    }
    if (topic_ == Topic::kJudgements) search_.submission = parse_id(given("submission_id"));
    if (topic_ != Topic::kRuns) return;
    if (!viewer_.is_jury()) search_.team = viewer_.team;
    if (!viewer_.is_jury() && viewer_.team == 0) range_.before = 0;
    if (const Id judgement = parse_id(given("judgement_id")); judgement != 0) {
      range_.after = std::max(range_.after, judgement - 1);
      if (judgement < range_.before) range_.before = judgement + 1;
    }
  }

  json::array objects(const View& view, const Item& item) const {
    if (!view.sees(item)) return {};
    json::array all = objects_of(view, item);
    if (judged_ && all[0].as_object()["judged"] != *judged_) return {};
    if (adds_judgements_ || !search_.verdict.empty()) {
      const bool is_shown =
          item.submission->judgement && view.sees(Item::of(Topic::kJudgements, *item.submission));
      if (!is_shown && !search_.verdict.empty()) return {};
      if (adds_judgements_) {
        all[0].as_object()["judgement"] =
            is_shown ? json::value(judgement_object(view, *item.submission)) : nullptr;
      }
    }
    // As the API has it, an empty value asks for null.
    const auto is_left_out = [&](const json::value& object) {
      return std::ranges::any_of(filters_, [&](const auto& filter) {
        return string_member(object.as_object(), filter.first) != filter.second;
      });
    };
    all.erase(std::remove_if(all.begin(), all.end(), is_left_out), all.end());
    return all;
  }

  // Returns false if the page is full.
  bool add(const View& view, const Item& item, std::string& piece) {
    const json::array found = objects(view, item);
    if (found.empty()) return true;
    has_more_ = count_ == range_.limit;
    if (has_more_) return false;
    for (const json::value& object : found)
      piece.append(count_ > 0 || &object != found.begin() ? ", " : "").append(to_json(object));
    ++count_;
    last_given_ = item.order;
    return true;
  }

  const Ledger& ledger_;
  Viewer viewer_;
  Topic topic_;
  http::Fields filters_;
  SubmissionFilter search_;
  std::optional<bool> judged_;
  bool adds_judgements_ = false;
  IdRange range_;  // of what is left
  Id count_ = 0;
  Id last_given_ = 0;
  bool has_more_ = false;
  bool is_open_ = false;
  bool is_closed_ = false;
  std::optional<std::string> held_;
};

std::string link_to_page(const Call& call, const std::pair<std::string, Id>& cursor) {
  http::Fields query = call.request.query;
  query[cursor.first] = std::to_string(cursor.second);
  Strings parts;
  for (const auto& [name, value] : query)
    parts.push_back(http::encode_segment(name) + '=' + http::encode_segment(value));
  return fmt::format(R"(<{}?{}>; rel="next")", call.site.path(call.request.path.back()),
                     join(parts, "&"));
}

}  // namespace

http::Response handle::list(const Call& call) {
  constexpr int kPiecesInOneReply = 8;
  const auto listing = std::make_shared<Listing>(call);
  http::Response response{.content_type = "application/json"};
  for (int i = 0; !listing->is_closed() && (listing->is_paged() || i < kPiecesInOneReply); ++i)
    response.body += listing->next().value();
  if (const auto cursor = listing->next_page())
    response.headers["Link"] = link_to_page(call, *cursor);
  if (listing->is_closed()) return response;
  listing->hold(std::exchange(response.body, ""));
  response.stream = listing;
  return response;
}

}  // namespace judge

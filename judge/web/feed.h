#pragma once

#include <set>

#include "contest/ledger.h"

namespace judge {

// The lines that are the same for all who neither own their object nor are the jury, by the
// position of their event. Each is written once, however many feeds there are.
struct SharedLines {
  std::size_t edition = 0;
  std::deque<std::string> lines;
};

struct FeedOptions {
  std::set<Topic> topics;  // if empty, all
  Id team = 0;             // if given, only its submissions, judgements and runs
  bool only_ranked = false;
};

// One viewer's way through the journal, as the lines of the API's event feed.
class Feed {
 public:
  // Throws InputError if the token is not one that this contest's feed could have given.
  Feed(const Ledger& ledger, Viewer viewer, FeedOptions options, const std::string& since_token);

  // The next lines, up to about 64 KiB; "" when there are none just now.
  std::string next(SharedLines& shared);

  bool is_up_to_date() const { return position_ == ledger_.event_count(); }

 private:
  bool is_wanted(const View& view, const Event& event) const;
  void write(const View& view, SharedLines& shared, std::string& out) const;

  const Ledger& ledger_;
  Viewer viewer_;
  FeedOptions options_;
  std::size_t position_ = 0;
  std::size_t past_ = 0;  // a new client gets from these events only each object once, as it is now
  std::map<std::string, std::size_t> last_awarded_;  // the position of each award's last such event
};

}  // namespace judge

#pragma once

#include "contest/ledger.h"
#include "hosting/judges.h"

// Taking in the edits to a contest's folder.
namespace judge {

// A problem that has not changed since the earlier setup is not copied again.
Setup seal_folder(const Path& folder, const JudgingTools& tools, const Setup& earlier);

// A consequence that the jury may not have meant.
struct Effect {
  std::string kind;  // docs/api.md lists them
  std::string message;
  std::size_t count = 0;
  std::string problem;
};

// The folder's sealing at the start or by a reload, or what a reload would do.
struct Sealing {
  Instant time;
  bool is_reload = false;
  Edits edits;  // since the time before
  Strings warnings;
  std::vector<Effect> effects;  // whose messages are among the warnings
  std::vector<RankChange> ranks;
  OutdatedSubmissions outdated;
  Timeline before;
  Timeline after;
  std::string stamp;  // of the folder
};

// Thread-safe.
class Reloader {
 public:
  Reloader(Path folder, EditWatch& watch, Ledger& ledger);

  Sealing preview(const JudgingTools& tools);

  // With a preview's stamp, it is refused if the folder has changed since.
  Sealing reload(const Deed& deed, Judges& judges, const std::string& stamp);

  Sealing last_sealing() const;
  Edits waiting_edits();

 private:
  Sealing foresee(const JudgingTools& tools, Setup& setup);

  Path folder_;
  EditWatch& watch_;
  Ledger& ledger_;
  std::mutex reloading_;
  mutable std::mutex mutex_;
  Sealing last_;
};

}  // namespace judge

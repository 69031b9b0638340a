#pragma once

#include "author/regen.h"
#include "author/test_maker.h"
#include "author/transaction.h"
#include "package/manifest.h"

namespace judge {

// Regen's work on the transcripts of an interactive problem's public tests. Those that it wrote are
// in the manifest. Any other is the setter's own, and is never changed.
class Transcripts {
 public:
  // What a regen has decided so far.
  struct Staging {
    const Manifest& old_manifest;
    Manifest& manifest;
    Transaction& transaction;
    Changes& changes;
    std::map<Path, std::string>& given_up;  // files of which a copy is to be saved, and why
  };

  Transcripts(const Problem& problem, const RegenOptions& options, TestMaker& tools,
              Staging staging);

  bool are_written_for(const Group& group) const;
  void stage(const std::string& test, const Blob& input, const Blob& answer);
  void stage_removals();  // after every stage()

 private:
  void replace(const std::string& name, const std::string& old_hash, const Blob& transcript);
  void warn(const std::string& name, const std::string& message) const;

  const Problem& problem_;
  const RegenOptions& options_;
  TestMaker& tools_;
  Staging staging_;
  std::set<std::string> wanted_;
};

}  // namespace judge

#pragma once

#include <set>

#include "base/files.h"
#include "base/text.h"

namespace judge {

// The folder of results. It remembers what it wrote, so as never to replace what someone has
// edited.
class OutFolder {
 public:
  // Creates and locks it. Throws InputError if another run has it, or a newer judge wrote it.
  // What one command wrote is like an edited file to another.
  explicit OutFolder(Path path, const std::string& command = "grade");
  static void refuse_newer(const Path& path);

  const Path& path() const { return path_; }
  Path state(const Path& name) const { return path_ / kState / name; }

  // An edited file stays, and the text goes beside it, as in "grades.new.csv". Returns where it
  // went.
  Path write(const Path& name, const Blob& content);
  Path write(const Path& name, const std::string& text) { return write(name, Blob::of(text)); }
  void write_unless_edited(const Path& name, const Blob& content);

  // Removes what an earlier run wrote and this one has not, unless it has been edited. Files
  // may still be written again afterwards.
  void finish();

  const std::map<Path, Path>& diverted() const { return diverted_; }

 private:
  static constexpr const char* kState = ".judge";

  void open_journal();
  bool is_edited(const Path& name) const;

  Path path_;
  Path journal_path_;
  Fd lock_;
  Fd journal_;
  std::map<Path, std::set<std::string>> hashes_;  // of each version that may be there
  std::map<Path, std::string> written_;
  std::map<Path, Path> diverted_;
};

}  // namespace judge

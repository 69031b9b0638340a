#pragma once

#include <optional>
#include <vector>

#include "base/files.h"

namespace judge {

// Changes to the files below one folder, made all together or not at all.
class Transaction {
 public:
  explicit Transaction(Path folder) : folder_(std::move(folder)) {}

  void write(const Path& relative, const Blob& content) { changes_.push_back({relative, content}); }
  void remove(const Path& relative) { changes_.push_back({relative, std::nullopt}); }

  // New files are first written aside, which can fail or be interrupted with no harm. They are then
  // renamed into place, which Ctrl-C does not stop and which is undone if it fails.
  void commit() const;

  // Completes a commit that was killed among its renames, or clears away one that had not got so
  // far. No other may be under way in the folder.
  static void recover(const Path& folder);

 private:
  struct Change {
    Path relative;
    std::optional<Blob> content;
  };

  Path folder_;
  std::vector<Change> changes_;
};

}  // namespace judge

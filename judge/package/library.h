#pragma once

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "store/cache.h"

namespace judge {

// Where the parts of one problem are. Any of them may be absent.
struct ProblemLocation {
  std::string id;
  Path folder;
  Path spec;
  Path reference_folder;
  Path test_folder;
  Path zip;  // if it came in one, or in an FPS file
  Path unpacked;
  Diagnostics warnings;
  Path reference;                // if given, instead of the problem's own
  bool is_foreign = false;       // then `spec` is the file that shows its format
  bool may_be_prepared = false;  // else it is read as it is, as a contest's copy must be
  Paths prepared;                // the folders of what its Preparation made
  // Stored by a release that refused less. It must still open, so refusals are only warnings.
  bool was_accepted_before = false;
};

// True if it has a spec, or tests of its own.
bool is_problem_folder(const Path& folder);

// A folder with problems/, reference/ and testdata/.
class Library {
 public:
  // `root` if it is given, else the nearest folder at or above the current one that has problems/,
  // else `shipped`.
  Library(const Path& root, const Path& shipped);

  const Path& root() const { return root_; }
  bool is_shipped() const { return is_shipped_; }
  Strings ids() const;

  // `name` is an id, or the path of a problem folder, a spec file or a zip; or FILE:TASK for
  // a file of many problems. Throws InputError.
  ProblemLocation locate(const std::string& name, Cache& cache) const;
  // The same, but a file of many problems stands for them all.
  std::vector<ProblemLocation> locate_each(const std::string& name, Cache& cache) const;
  ProblemLocation locate_id(const std::string& id, bool was_accepted_before = false) const;

 private:
  bool has(const std::string& id) const;

  Path root_;
  bool is_shipped_ = false;
};

}  // namespace judge

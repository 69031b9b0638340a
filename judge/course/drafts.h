#pragma once

#include "package/load.h"
#include "store/staging.h"
#include "task/task.h"

namespace judge {

// Problems that are being made for a course. They lie in its folder, which no jail shows, and are
// gone with this object unless they have been put in place.
class Drafts {
 public:
  explicit Drafts(const Path& course);

  const Path& root() const { return root_; }  // of a library, with room for other files
  Path folder(const std::string& id) const { return root_ / "problems" / id; }
  ProblemLocation locate(const std::string& id) const;
  Strings ids() const;

  // One that has been loaded. If this throws, nothing is left of it.
  void copy_in(const std::string& id, const ProblemLocation& location, const Problem& problem,
               const Libraries& libraries) const;
  void copy_in(const std::string& id, const Path& from) const;

  // All of them or none. They are taken back if `then` throws.
  void put_in_place(const std::function<void()>& then = {}) const;

 private:
  Path course_;
  StagingFolder staging_;
  Path root_;
};

// People know their own files, and not the places where we keep them meanwhile.
Diagnostics relative_to(const Path& folder, Diagnostics diagnostics);
void tell_faults_relative_to(const Path& folder, const std::function<void()>& work);

bool judge_alike(const Problem& one, Problem other, const Libraries& libraries);

// Whether the course has a problem of that id that also reads the same.
bool has_same_problem(const Path& course, const std::string& id, const Problem& problem,
                      const Libraries& libraries);

}  // namespace judge

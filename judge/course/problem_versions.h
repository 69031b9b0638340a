#pragma once

#include "base/clock.h"
#include "base/content.h"
#include "base/files.h"
#include "base/text.h"

// A course's problems/ID is only ever replaced whole. What it was goes to earlier-problems/ID/N.
namespace judge {

inline constexpr const char* kEarlierFolder = "earlier-problems";

// Puts the folder `made` in the problem's place, or takes the problem away if that is empty. A kill
// leaves one version or the other. It is undone when this object goes, unless it has been kept.
class ProblemSwap {
 public:
  ProblemSwap(const Path& course, const std::string& id, const Path& made);
  ProblemSwap(const ProblemSwap&) = delete;
  ProblemSwap& operator=(const ProblemSwap&) = delete;
  ~ProblemSwap();

  void keep() { is_kept_ = true; }

 private:
  Path place_;
  Path home_;
  Path aside_;
  std::function<void()> undo_;
  bool is_kept_ = false;
};

struct EarlierVersion {
  std::string id;
  Path folder;
  Instant replaced;
};

// The latest is first.
std::vector<EarlierVersion> earlier_versions(const Path& course, const std::string& id);
Path earlier_version(const Path& course, const std::string& id, const std::string& version);
Strings removed_problems(const Path& course);

// Files what a kill has left aside. No swap may be under way.
void settle_versions(const Path& course);

// problems/ID. Throws a Refusal if it is missing, or has its tests or solutions elsewhere.
Path whole_problem_folder(const Path& course, const std::string& id);

NamedContents problem_files(const Path& folder, const Path& prefix = {});  // with its dot files
std::string folder_version(const Path& folder);  // changes with any of them

}  // namespace judge

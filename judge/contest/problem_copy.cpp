#include "contest/problem_copy.h"

#include <fmt/format.h>

#include "base/limits.h"
#include "contest/database.h"
#include "package/manifest.h"

namespace judge {
namespace {

// Follows links, so that the copy stands alone; but none that leads out of `bounds`, if that is
// given.
class FolderCopier {
 public:
  explicit FolderCopier(Path bounds = {}) : bounds_(std::move(bounds)) {}
  void copy(const Path& from, const Path& to, int depth = 0) {
    constexpr int kDeepest = 2 * limits::kTestFolderDepth;
    if (depth > kDeepest) refuse(from);
    Paths paths = list_folder(from);
    paths.insert(paths.end(), {from / kManifestName, from / ".timelimit"});
    for (const Path& path : paths) {
      if ((!bounds_.empty() && !is_within(real_path(path), bounds_)) ||
          is_file(to / path.filename()))
        continue;
      if (is_folder(path) && !is_file(path / kDatabaseName)) {
        copy(path, to / path.filename(), depth + 1);
      } else if (is_file(path)) {
        const Blob content = Blob::open(path);
        bytes_ += content.size();
        if (++files_ > limits::kProblemFiles || bytes_ > limits::kProblemBytes) refuse(from);
        write_new_file(to / path.filename(), content);
      }
    }
  }

 private:
  [[noreturn]] static void refuse(const Path& folder) {
    throw InputError(folder,
                     fmt::format("the problem is over the limit of {} files or {}, or its "
                                 "links form a loop; give it a folder of its own",
                                 limits::kProblemFiles, format_size(limits::kProblemBytes)));
  }

  Path bounds_;
  std::size_t files_ = 0;
  std::uint64_t bytes_ = 0;
};

}  // namespace

void copy_problem(const ProblemLocation& from, const Path& to) {
  if (from.is_foreign) {
    if (!from.prepared.empty()) FolderCopier().copy(from.prepared, to);
    return FolderCopier(real_path(from.folder)).copy(from.folder, to);
  }
  FolderCopier copier;
  if (is_folder(from.folder)) copier.copy(from.folder, to);
  for (const auto& [home, name] :
       {std::pair(from.reference_folder, "reference"), {from.test_folder, "testdata"}}) {
    const bool is_copied = home == from.folder || home == from.folder / name;
    if (!is_copied && is_folder(home)) copier.copy(home, to / name);
  }
  if (!from.spec.empty() && from.spec.filename() != "spec.yaml") {
    fs::rename(to / from.spec.filename(), to / "spec.yaml");
  }
}

void copy_problem_folder(const Path& from, const Path& to) {
  FolderCopier().copy(from, to);
}

}  // namespace judge

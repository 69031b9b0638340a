#include "package/test_files.h"

#include <fmt/format.h>

#include "base/limits.h"

namespace judge {
namespace {

class TestFinder {
 public:
  TestFinder(const Path& root, Diagnostics& warnings) : root_(root), warnings_(warnings) {}

  std::vector<Test> find() {
    if (is_folder(root_)) visit(root_, "", 0);
    check_limits(0);
    std::sort(tests_.begin(), tests_.end(),
              [](const Test& a, const Test& b) { return natural_less(a.name, b.name); });
    return std::move(tests_);
  }

 private:
  void visit(const Path& folder, const std::string& prefix, int depth) {
    std::map<std::string, Test> by_stem;
    for (const Path& path : list_folder(folder)) {
      check_limits(depth);
      const std::string extension = lower_extension(path);
      if (is_folder(path)) {
        visit(path, prefix + path.filename().string() + '/', depth + 1);
      } else if (depth > 0 && path.stem() == "spec" &&
                 (extension == ".yaml" || extension == ".yml")) {
        throw InputError(
            root_,
            fmt::format("it holds another problem, with a spec of its own; name that one: {}",
                        folder.string()));
      } else if (extension == ".txt" && lower_extension(path.stem()) == ".in") {
        warnings_.push_back(
            {path, 0, "it is not a test; to make it one, remove '.txt' from its name"});
      } else if (extension == ".in") {
        Test& test = by_stem[path.stem()];
        if (!test.input.empty()) {
          throw InputError(path,
                           fmt::format("{} is the same test; remove one", test.input.string()));
        }
        test.input = path;
      } else if (extension == ".ans" ||
                 (extension == ".out" && by_stem[path.stem()].answer.empty())) {
        by_stem[path.stem()].answer = path;
      }
    }
    for (auto& [stem, test] : by_stem) {
      test.name = prefix + stem;
      if (!test.input.empty()) {
        tests_.push_back(std::move(test));
      } else if (test.answer.filename() != "a.out") {
        warnings_.push_back(
            {test.answer, 0, fmt::format("it has no {}.in, so it is not a test", stem)});
      }
    }
  }

  void check_limits(int depth) {
    constexpr std::size_t kEntriesPerTest = 4;
    if (++entries_ > kEntriesPerTest * limits::kTests || tests_.size() > limits::kTests ||
        depth > limits::kTestFolderDepth) {
      throw InputError(root_,
                       fmt::format("it is over the limit of {} tests or {} levels of folders; "
                                   "name the folder of just one problem",
                                   limits::kTests, limits::kTestFolderDepth));
    }
  }

  const Path& root_;
  Diagnostics& warnings_;
  std::vector<Test> tests_;
  std::size_t entries_ = 0;
};

}  // namespace

bool holds_inputs(const Path& folder) {
  if (!is_folder(folder)) return false;
  const Paths paths = list_folder(folder);
  return std::any_of(paths.begin(), paths.end(),
                     [](const Path& path) { return lower_extension(path) == ".in"; });
}

std::vector<Test> find_tests(const Path& folder, Diagnostics& warnings) {
  return TestFinder(folder, warnings).find();
}

}  // namespace judge

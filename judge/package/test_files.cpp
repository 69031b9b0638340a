#include "package/test_files.h"

#include <fmt/format.h>

#include <deque>
#include <set>

#include "base/limits.h"
#include "package/test_names.h"

namespace judge {
namespace {

constexpr std::size_t kMostTestEntries = 4 * limits::kTests;

class TestFinder {
 public:
  TestFinder(const Path& root, Diagnostics& warnings) : root_(root), warnings_(warnings) {}

  std::vector<Test> find() {
    if (is_folder(root_)) visit(root_, "", 0);
    for (Folder& folder : folders_) pair_usual_names(folder);
    // Folders called just "in" and "out" outrank what their files are called; others do not.
    for (Folder& folder : folders_) pair_subfolders(folder, true);
    for (Folder& folder : folders_) pair_files(folder, folder, beside_);
    for (Folder& folder : folders_) pair_subfolders(folder, false);

    for (Folder& folder : folders_) add_tests(folder);
    check_limits(0);
    for (const Folder& folder : folders_) warn_of_unused(folder);
    std::sort(tests_.begin(), tests_.end(),
              [](const Test& a, const Test& b) { return natural_less(a.name, b.name); });
    return std::move(tests_);
  }

 private:
  struct File {
    Path path;
    std::string name;
    bool ends_in_in = false;
    File* answer = nullptr;
    bool is_answer = false;
    bool is_used = false;

    bool is_paired() const { return answer != nullptr || is_answer; }
  };

  struct Folder {
    std::string name;
    std::string prefix;  // its path below the root, with a slash
    std::deque<File> files;
    std::multimap<std::string, File*> by_folded_name;
    std::multimap<std::string, Folder*> subfolders;  // by their folded names
    // Set when it is, or lies in, a folder such as "in" whose answers are in one such as "out".
    std::optional<std::string> test_prefix;
  };

  Folder& visit(const Path& path, const std::string& prefix, int depth) {
    Folder& folder = folders_.emplace_back(Folder{path.filename(), prefix});
    for (const fs::directory_entry& entry : list_entries(path)) {
      check_limits(depth);
      const std::string name = entry.path().filename();
      const std::string extension = lower_extension(entry.path());
      if (std::error_code unreachable; entry.is_directory(unreachable)) {
        folder.subfolders.emplace(folded_name(name), &visit(entry, prefix + name + '/', depth + 1));
      } else if (depth > 0 && entry.path().stem() == "spec" &&
                 (extension == ".yaml" || extension == ".yml")) {
        throw InputError(
            root_,
            fmt::format("it holds another problem, with a spec of its own; name that one: {}",
                        path.string()));
      } else {
        folder.by_folded_name.emplace(
            folded_name(name), &folder.files.emplace_back(File{entry, name, extension == ".in"}));
      }
    }
    return folder;
  }

  // The files of this name in any letter case, with one of just this name first.
  static std::vector<File*> files_called(const Folder& folder, const std::string& name) {
    std::vector<File*> files;
    for (auto [each, end] = folder.by_folded_name.equal_range(folded_name(name)); each != end;
         ++each)
      files.insert(each->second->name == name ? files.begin() : files.end(), each->second);
    return files;
  }

  static void pair(File& input, File& answer) {
    input.answer = &answer;
    answer.is_answer = true;
  }

  void pair_usual_names(Folder& folder) {
    for (File& input : folder.files) {
      if (!input.ends_in_in) continue;
      const std::string stem = input.path.stem();
      for (const char* extension : {".in", ".ans", ".out"}) {
        for (File* other : files_called(folder, stem + extension)) {
          if (other == &input || other->path.stem() != stem || input.is_paired()) continue;
          if (other->ends_in_in) {
            throw InputError(other->path,
                             fmt::format("{} is the same test; remove one", input.path.string()));
          }
          pair(input, *other);
          has_usual_pair_ = true;
        }
      }
    }
  }

  // Returns whether it made a pair.
  static bool pair_files(Folder& inputs, const Folder& answers, const std::vector<Naming>& namings,
                         bool answers_may_end_in_in = false) {
    const auto may_answer = [&](const File& file) {
      return !file.is_paired() && file.name != "a.out" &&
             (!file.ends_in_in || answers_may_end_in_in);
    };
    if (std::ranges::none_of(answers.files, may_answer)) return false;
    std::vector<File*> single;
    single.reserve(inputs.files.size());
    for (File& file : inputs.files) single.push_back(&file);
    const auto pair_by = [&](const Naming& naming, File& input) {
      for (const std::string& name : naming(input.name)) {
        for (File* answer : files_called(answers, name)) {
          if (answer == &input || !may_answer(*answer)) continue;
          pair(input, *answer);
          return true;
        }
      }
      return false;
    };
    bool has_paired = false;
    for (const Naming& naming : namings) {
      std::erase_if(single, [](const File* file) { return file->is_paired(); });
      for (File* input : single) has_paired |= !input->is_paired() && pair_by(naming, *input);
    }
    return has_paired;
  }

  void pair_subfolders(const Folder& parent, bool are_plainly_named) {
    for (const auto& [folded, inputs] : parent.subfolders) {
      if (is_input_or_answer_word(folded) != are_plainly_named) continue;
      std::set<const Folder*> tried;
      for (const std::string& name : answer_folder_names(inputs->name)) {
        for (auto [each, end] = parent.subfolders.equal_range(folded_name(name)); each != end;
             ++each) {
          if (tried.insert(each->second).second)
            pair_trees(*inputs, *each->second,
                       are_plainly_named ? std::optional(parent.prefix) : std::nullopt);
        }
      }
    }
  }

  void pair_trees(Folder& inputs, const Folder& answers,
                  const std::optional<std::string>& test_prefix) {
    if (pair_files(inputs, answers, apart_, test_prefix.has_value()))
      inputs.test_prefix = test_prefix;
    for (const auto& [folded, inner] : inputs.subfolders) {
      if (const auto twin = answers.subfolders.find(folded); twin != answers.subfolders.end())
        pair_trees(*inner, *twin->second,
                   test_prefix ? std::optional(*test_prefix + inner->name + '/') : std::nullopt);
    }
  }

  static bool has_lone_input(const Folder& folder) {
    return !folder.test_prefix && std::ranges::any_of(folder.files, [](const File& file) {
      return file.ends_in_in && !file.is_paired();
    });
  }

  void add_tests(Folder& folder) {
    // Beside NAME.in, a pair of another kind is more likely someone's own trial.
    const bool takes_other_names = !has_usual_pair_ && !has_lone_input(folder) &&
                                   std::ranges::none_of(folder.subfolders, [](const auto& each) {
                                     return has_lone_input(*each.second);
                                   });
    const bool is_half = folder.test_prefix && !has_usual_pair_;
    for (File& file : folder.files) {
      const bool is_test = file.answer != nullptr ? file.ends_in_in || takes_other_names
                                                  : file.ends_in_in && !file.is_answer && !is_half;
      if (!is_test) continue;
      const bool is_numbered = std::ranges::any_of(file.path.extension().string(), is_digit);
      Path stem = is_numbered ? file.path.filename() : file.path.stem();
      if (!file.ends_in_in && lower_extension(stem) == ".in" &&
          lower_extension(file.path) == ".txt")
        stem = stem.stem();
      std::string name = (is_half ? *folder.test_prefix : folder.prefix) + stem.string();
      if (names_.contains(name)) name = folder.prefix + file.name;
      while (!names_.insert(name).second) name += '+';
      tests_.push_back({name, file.path, file.answer != nullptr ? file.answer->path : Content()});
      file.is_used = true;
      if (file.answer != nullptr) file.answer->is_used = true;
    }
  }

  static std::string why_unused(const File& file, const Folder& folder) {
    const std::string stem = file.path.stem();
    if (folded_name(file.name).ends_with(".in") && !file.ends_in_in)
      return "it is not a test; to make it one, remove '.txt' from its name";
    if (file.is_paired())
      return "it is left out, as the tests here are called NAME.in; to judge it, rename its pair "
             "to NAME.in and NAME.ans";
    for (const File* input : files_called(folder, stem + ".in")) {
      if (input->is_used && input->answer != nullptr)
        return fmt::format("it is left out, as the test is {} with {}; remove one if that is wrong",
                           input->name, input->answer->name);
    }
    if (contains(Strings{".ans", ".out"}, lower_extension(file.path)))
      return fmt::format("it has no {}.in, so it is not a test", stem);
    return "it is left out, as no file pairs with it; name a test's files NAME.in and NAME.ans";
  }

  void warn_of_unused(const Folder& folder) {
    for (const File& file : folder.files) {
      if (!file.is_used && (file.is_paired() || looks_like_test(file.name, folder.name)))
        warnings_.push_back({file.path, 0, why_unused(file, folder)});
    }
  }

  void check_limits(int depth) {
    if (++entries_ > kMostTestEntries || tests_.size() > limits::kTests ||
        depth > limits::kTestFolderDepth) {
      throw InputError(root_,
                       fmt::format("it is over the limit of {} tests or {} levels of folders; "
                                   "name the folder of just one problem",
                                   limits::kTests, limits::kTestFolderDepth));
    }
  }

  const Path& root_;
  Diagnostics& warnings_;
  const std::vector<Naming> beside_ = test_namings(AnswerPlace::kBesideInput);
  const std::vector<Naming> apart_ = test_namings(AnswerPlace::kOwnFolder);
  std::deque<Folder> folders_;
  std::size_t entries_ = 0;
  bool has_usual_pair_ = false;
  std::set<std::string> names_;
  std::vector<Test> tests_;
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

Diagnostics tests_outside(const Path& test_folder, const Path& folder) {
  Diagnostics warnings;
  std::error_code error;
  std::size_t entries = 0;
  for (fs::recursive_directory_iterator
           entry(folder, fs::directory_options::skip_permission_denied, error),
       end;
       !error && entry != end && ++entries <= kMostTestEntries; entry.increment(error)) {
    const Path& path = entry->path();
    if (is_litter(path.filename()) || path == test_folder ||
        entry.depth() > limits::kTestFolderDepth) {
      entry.disable_recursion_pending();
    } else if (is_file(path) && looks_like_test(path.filename(), path.parent_path().filename())) {
      warnings.push_back(
          {path, 0, fmt::format("it is not judged; tests belong in {}", test_folder.string())});
    }
  }
  std::ranges::sort(warnings, natural_less, &Diagnostic::file);
  return warnings;
}

}  // namespace judge

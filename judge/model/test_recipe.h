#pragma once

#include <array>
#include <map>

#include "base/files.h"
#include "base/text.h"

namespace judge {

// The endings of the files that a recipe may make.
inline constexpr std::array kRecipeEndings = {
    ".in",          ".ans",          ".out",         ".in.statement", ".ans.statement", ".hint",
    ".in.download", ".ans.download", ".interaction", ".yaml",         ".desc"};

// How one test of BAPCtools' generators.yaml is made. The generator runs first. Then come the
// copies, the texts, the answer and the links, each by the ending of its file.
struct TestRecipe {
  enum class Answer { kNone, kEmpty, kSolved };  // where no earlier step gives one

  Strings names;  // such as "data/secret/1-a", and then those under which it is included
  int line = 0;
  Paths generator;    // a file, a folder, or several files of which the first starts it
  Strings arguments;  // "{seed}" is yet to be filled in
  std::uint32_t seed = 0;
  int tries = 1;
  std::map<std::string, Path> copies;
  std::map<std::string, std::string> texts;
  Answer answer = Answer::kNone;
  Path solution;
  std::map<std::string, std::string> links;  // to other endings

  static constexpr std::uint32_t kSeeds = 1U << 31;

  bool gives(const std::string& ending) const {
    return copies.contains(ending) || texts.contains(ending);
  }
  bool has_input() const { return !generator.empty() || gives(".in"); }
  bool may_need_solution() const {
    return answer == Answer::kSolved && has_input() && !gives(".ans");
  }
};

}  // namespace judge

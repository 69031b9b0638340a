#include <fmt/format.h>

#include "base/encoding.h"
#include "base/limits.h"
#include "model/labels.h"
#include "package/kattis_generators.h"

namespace judge {
namespace {

std::string top_folder(const Path& name) {
  return *std::next(name.begin());
}

bool is_judged(const std::string& name) {
  return top_folder(name) == "sample" || top_folder(name) == "secret";
}

// Holds what generators.yaml lists against what data/ has.
class MissingTests {
 public:
  MissingTests(const Package& package, GeneratorList& list)
      : package_(package), list_(list), file_(package.location.folder / kGeneratorsFile) {}

  void find() {
    drop_unused_folders();
    for (const TestRecipe& recipe : list_.recipes)
      listed_.insert(recipe.names.begin(), recipe.names.end());
    // Part of a numbered set may be left from another version of it, so it is all made anew.
    const bool lacks_judged = std::ranges::any_of(list_.recipes, [&](const TestRecipe& recipe) {
      return std::ranges::any_of(recipe.names, [&](const std::string& name) {
        return is_judged(name) && is_missing(recipe, name);
      });
    });
    for (TestRecipe recipe : list_.recipes) {
      for (const std::string& name : recipe.names) {
        absent_ += is_missing(recipe, name) ? 1 : 0;
        warn_if_outdated(recipe, name);
        warn_if_not_shown(recipe, name);
      }
      if (!lacks_judged)
        std::erase_if(recipe.names, [&](const auto& name) { return !is_missing(recipe, name); });
      if (!recipe.names.empty()) wanted_.push_back(std::move(recipe));
    }
    for (const char* folder : {"data/sample", "data/secret"}) find_unlisted(folder, {}, 0);
    warn_of_unlisted();
    if (package_.location.may_be_prepared) warn_of_later_changes();

    const bool can_make = package_.location.may_be_prepared && package_.location.prepared.empty();
    if (can_make && !list_.faults.empty() && (!wanted_.empty() || !has_secret_tests_))
      throw InputError(list_.faults);
    for (const Diagnostic& fault : list_.faults)
      package_.warn(fault.file, fault.message + ". Until then, data/ is judged as it is",
                    fault.line);
    if (can_make) return order_wanted();
    if (absent_ > 0)
      package_.warn(file_, fmt::format("data/ lacks {} of its tests, which are left out here. "
                                       "They are made when the package is checked or imported",
                                       absent_));
  }

 private:
  void drop_unused_folders() {
    for (TestRecipe& recipe : list_.recipes) {
      if (!is_judged(recipe.names[0])) recipe.answer = TestRecipe::Answer::kNone;
      std::erase_if(recipe.names, [&](const std::string& name) {
        if (is_judged(name) || purpose_of_folder(top_folder(name))) return false;
        package_.warn(
            file_,
            fmt::format("data/{} is not used here, so its tests are not made", top_folder(name)),
            recipe.line);
        return true;
      });
    }
  }

  bool is_missing(const TestRecipe& recipe, const std::string& name) const {
    const auto lacks = [&](const char* ending) { return !is_file(package_.file(name + ending)); };
    if (!recipe.has_input() && (recipe.gives(".in.statement") || recipe.gives(".interaction")))
      return lacks(".in.statement") && lacks(".interaction");
    return lacks(".in") || (recipe.answer == TestRecipe::Answer::kSolved && lacks(".ans")) ||
           (recipe.gives(".ans") && lacks(".ans")) ||
           (recipe.gives(".out") && !is_judged(name) && lacks(".out"));
  }

  void warn_if_outdated(const TestRecipe& recipe, const std::string& name) const {
    for (const std::string ending : {".in", ".ans"}) {
      const Path own = package_.location.folder / (name + ending);
      const Path used = package_.file(name + ending);
      if (!is_file(own) || (used == own && !recipe.gives(ending))) continue;
      const Blob fresh = used != own                     ? Blob::open(used)
                         : recipe.texts.contains(ending) ? Blob::of(recipe.texts.at(ending))
                                                         : Blob::open(recipe.copies.at(ending));
      const Blob kept = Blob::open(own);
      if (same_bytes(kept, fresh) || same_bytes(clean_data(kept), clean_data(fresh))) continue;
      package_.warn(own, used != own ? "generators.yaml makes this differently, and its version is "
                                       "used; delete this file, or run `bt generate`"
                                     : "generators.yaml gives this differently, but data/ is "
                                       "complete and is used as it is; delete this file to have "
                                       "the tests made anew");
    }
  }

  // A checkout or a copy writes all files within moments of each other.
  void warn_of_later_changes() const {
    constexpr std::chrono::seconds kMargin{2};
    const Path& home = package_.location.folder;
    const auto changed_at = [&](const Path& name) {
      std::error_code ignored;
      return fs::last_write_time(home / name, ignored);
    };
    std::set<Path> sources = {kGeneratorsFile};
    std::optional<fs::file_time_type> made_at;
    for (const TestRecipe& recipe : list_.recipes) {
      if (recipe.generator.empty() || recipe.names.empty() || !is_judged(recipe.names[0])) continue;
      const Path input = recipe.names[0] + ".in";
      if (!is_file(home / input) || package_.file(input) != home / input) return;
      made_at = std::max({made_at.value_or(fs::file_time_type::min()), changed_at(input),
                          changed_at(recipe.names[0] + ".ans")});
      sources.insert(recipe.generator.begin(), recipe.generator.end());
      if (!recipe.solution.empty()) sources.insert(recipe.solution);
    }
    for (const Path& source : sources) {
      if (!made_at || !is_within(real_path(home / source), real_path(home)) ||
          changed_at(source) <= *made_at + kMargin)
        continue;
      return package_.warn(home / source,
                           "it was changed after the tests in data/ were made, and those are used "
                           "as they are; delete data/secret to have them made anew");
    }
  }

  void warn_if_not_shown(const TestRecipe& recipe, const std::string& name) const {
    const auto has = [&](const std::string& ending) {
      return is_file(package_.file(name + ending));
    };
    if (recipe.answer == TestRecipe::Answer::kEmpty && top_folder(name) == "sample" && has(".in") &&
        std::ranges::none_of(Strings{".interaction", ".in.statement", ".ans.statement", ".out"},
                             has))
      package_.warn(file_,
                    fmt::format("{}.interaction is not made here, so the statement lacks that "
                                "conversation; give 'interaction:', or run `bt generate`",
                                name),
                    recipe.line);
  }

  // They are judged too, and get their answers like the others.
  void find_unlisted(const Path& folder, TestRecipe usual, int depth) {
    if (list_.usual.contains("data") && depth == 0) usual = list_.usual.at("data");
    if (list_.usual.contains(folder)) usual = list_.usual.at(folder);
    for (const Path& each : package_.list(folder)) {
      if (depth < limits::kTestFolderDepth && each.extension() != ".files" &&
          is_folder(package_.file(each)))
        find_unlisted(each, usual, depth + 1);
      if (each.extension() != ".in" || !is_file(package_.file(each))) continue;
      const std::string name = Path(each).replace_extension();
      has_secret_tests_ |= top_folder(name) == "secret";
      if (listed_.contains(name)) continue;
      const auto neighbour = listed_.lower_bound("data/" + top_folder(name) + '/');
      if (neighbour != listed_.end() && top_folder(*neighbour) == top_folder(name))
        unlisted_.push_back(each);
      if (usual.answer != TestRecipe::Answer::kSolved || is_file(package_.file(name + ".ans")))
        continue;
      TestRecipe& recipe = wanted_.emplace_back(usual);
      recipe.names = {name};
      recipe.copies[".in"] = package_.file(each);
    }
  }

  void warn_of_unlisted() const {
    if (unlisted_.empty() || list_.allows_unlisted || !list_.faults.empty()) return;
    package_.warn(
        package_.file(unlisted_[0]),
        fmt::format("generators.yaml does not list this test{}. Such tests are judged "
                    "too, so delete any that is left from an earlier version",
                    unlisted_.size() == 1 ? "" : " or " + counted(unlisted_.size() - 1, "other")));
  }

  // The model solution, or else an accepted one, for choice in a language that is quick and here.
  Path default_solution() const {
    const Setting yaml = package_.settings("submissions/submissions.yaml");
    const auto rank = [&](const Path& solution) {
      const bool is_model = std::ranges::any_of(yaml.items(), [&](const Setting& entry) {
        return matches_path(entry.key(), solution.lexically_relative("submissions")) &&
               entry["model_solution"].is_true();
      });
      static const Strings best = {".cpp", ".cc", ".c", ".py", ".java"};
      return std::pair(!is_model, std::ranges::find(best, lower_extension(solution)));
    };
    const Paths accepted = package_.list("submissions/accepted");
    return accepted.empty() ? Path() : std::ranges::min(accepted, {}, rank);
  }

  Path program(const Path& name, int line) {
    if (const auto known = programs_.find(name); known != programs_.end()) return known->second;
    if (!is_file(package_.file(name)) && !is_folder(package_.file(name)))
      throw InputError(Diagnostics{{file_, line,
                                    fmt::format("there is no {}; add it, or correct the name",
                                                excerpt(name.string(), 200))}});
    return programs_[name] = package_.program(name);
  }

  // A header that a contest's problems share is looked for elsewhere, as for any other program.
  bool is_shared_header(const Path& name) const {
    const Path& home = package_.location.folder;
    return contains(Strings{".h", ".hpp"}, lower_extension(name)) &&
           !is_within(real_path(home / name), real_path(home));
  }

  void order_wanted() {
    std::optional<Path> usual_solution;
    for (TestRecipe& recipe : wanted_) {
      if (recipe.generator.size() > 1 && !is_shared_header(recipe.generator[0]))
        std::erase_if(recipe.generator, [&](const Path& each) { return is_shared_header(each); });
      for (Path& each : recipe.generator) each = program(each, recipe.line);
      if (!recipe.may_need_solution()) recipe.solution.clear();
      if (recipe.may_need_solution() && recipe.solution.empty()) {
        if (!usual_solution) usual_solution = default_solution();
        recipe.solution = *usual_solution;
      }
      if (!recipe.solution.empty()) recipe.solution = program(recipe.solution, recipe.line);
    }
    package_.problem.preparation.recipes = std::move(wanted_);
    package_.problem.preparation.recipe_file = file_;
  }

  const Package& package_;
  GeneratorList& list_;
  Path file_;
  std::set<std::string> listed_;
  Paths unlisted_;
  bool has_secret_tests_ = false;
  std::size_t absent_ = 0;
  std::vector<TestRecipe> wanted_;
  std::map<Path, Path> programs_;
};

}  // namespace

InlineSettings read_kattis_generators(const Package& package, const KattisFacts& facts) {
  GeneratorList list = read_generator_list(package, facts);
  if (!list.usual.empty() || !list.faults.empty()) MissingTests(package, list).find();
  return std::move(list.settings);
}

}  // namespace judge

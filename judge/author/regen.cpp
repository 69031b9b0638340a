#include "author/regen.h"

#include <fmt/format.h>

#include "author/kept_answer.h"
#include "author/test_maker.h"
#include "author/transaction.h"
#include "author/transcripts.h"
#include "base/hash.h"
#include "base/parallel.h"
#include "compare/comparer.h"
#include "model/answer_pattern.h"
#include "model/kept_answers.h"
#include "model/points.h"
#include "package/load.h"
#include "package/manifest.h"
#include "store/claim.h"

namespace judge {
namespace {

// Small, so that generators can do sums with it, and from the group's name, so that a change to one
// group leaves the others' tests alone.
std::uint64_t first_seed(const Group& group) {
  return std::stoull(Hasher().add(group.name).hex().substr(0, 8), nullptr, 16) % 1'000'000 + 1;
}

struct Case {
  const Group* group = nullptr;
  Test test;  // its paths are empty until the files exist
  const GeneratorRule* rule = nullptr;
  std::uint64_t seed = 0;
  Blob generated;
  std::optional<Blob> answer;
  std::optional<Challenge> challenge;  // if it has an answer that is kept
  bool stops_challenger = false;
};

class Regeneration {
 public:
  Regeneration(const Problem& problem, const RegenOptions& options, Cache& cache,
               const Executor& executor, const Progress& progress)
      : problem_(problem),
        options_(options),
        rescue_folder_(cache.folder() / "replaced"),
        jobs_(executor.jobs),
        progress_(progress),
        memo_(cache, problem.test_folder, !options.reruns_all),
        tools_(problem, memo_, executor, progress),
        old_manifest_(read_manifest(problem.test_folder)),
        transaction_(problem.test_folder) {}

  Changes run() {
    changes_ = {.problem = problem_.id, .warnings = problem_.warnings};
    generate_inputs();
    name_generated_tests();
    add_other_tests();
    if (cases_.empty()) {
      throw InputError(problem_.test_folder,
                       "there are no tests here; add NAME.in files to the "
                       "groups' folders, or 'generate:' rules to the spec");
    }
    write_answers();
    tools_.require_timeless_generators();
    for (const Case& each : cases_) stage(each);
    stage_transcripts();
    stage_manifest();
    if (!options_.dry_run) {
      rescue_edited_inputs();
      for (const auto& [file, why] : given_up_) rescue(file, why);
      transaction_.commit();
      memo_.save();
    }
    for (Strings* names :
         {&changes_.created, &changes_.changed, &changes_.removed, &changes_.kept}) {
      std::sort(names->begin(), names->end(), natural_less);
    }
    return changes_;
  }

 private:
  // Results wait in one nameless file on disk, so their number and size do not matter.
  Blob keep(const Blob& content) {
    const std::lock_guard lock(spooling_);
    return spool_.add(content);
  }

  Blob read(const Content& file) const {
    return prepare_data(file.open(), problem_.rules.comparison);
  }

  // A file that only Windows has changed, by its line ends or encoding, is still up to date.
  bool holds(const Content& file, const Blob& content) const {
    return same_bytes(file.open(), content) ||
           same_bytes(read(file), prepare_data(content, problem_.rules.comparison));
  }

  void generate_inputs() {
    for (const Group* group : problem_.all_groups()) {
      std::uint64_t seed = first_seed(*group);
      for (const GeneratorRule& rule : group->generate) {
        for (int i = 0; i < rule.count; ++i) {
          cases_.push_back({.group = group, .rule = &rule, .seed = seed++});
        }
      }
    }
    progress_(Running{cases_.size()});
    parallel_for(cases_.size(), jobs_, [&](std::size_t i) {
      cases_[i].generated = keep(tools_.generate(*cases_[i].rule, cases_[i].seed));
      progress_(Finished{cases_[i].group->name});
    });
  }

  // They are numbered from 01, passing over the numbers that other people's files have.
  void name_generated_tests() {
    std::map<std::string, const Test*> existing;
    for (const Group* group : problem_.all_groups()) {
      for (const Test& test : group->tests) existing[test.name] = &test;
    }
    std::map<const Group*, int> numbers;
    for (Case& each : cases_) {
      for (bool is_ours = false; !is_ours;) {
        const std::string name = fmt::format("{}/{:02}", each.group->name, ++numbers[each.group]);
        const auto found = existing.find(name);
        each.test = found == existing.end() ? Test{.name = name} : *found->second;
        is_ours = each.test.input.empty() || old_manifest_.contains(name) ||
                  holds(each.test.input, each.generated);
      }
      for (const char* extension : {".out", ".ans"}) {  // its input may have been deleted
        const Path answer = problem_.test_folder / (each.test.name + extension);
        if (is_file(answer)) each.test.answer = answer;
      }
      manifest_[each.test.name] =
          Hasher().add(prepare_data(each.generated, problem_.rules.comparison)).hex();
    }
  }

  // Returns true if no rule makes this test any more, and it is still as it was generated.
  bool remove_if_stale(const Test& test) {
    const auto entry = old_manifest_.find(test.name);
    if (entry == old_manifest_.end() || entry->second != Hasher().add(read(test.input)).hex()) {
      return false;
    }
    if (keeps_answer(problem_, test.name) && !test.answer.empty() && !has_patterns_)
      given_up_.emplace(test.answer.path(), "this kept answer's test is no longer generated");
    for (const Path& path : {test.input.path(), test.answer.path()}) {
      if (path.empty() || (has_patterns_ && path == test.answer.path())) continue;
      changes_.removed.push_back(path.lexically_relative(problem_.test_folder));
      transaction_.remove(changes_.removed.back());
    }
    return true;
  }

  void add_other_tests() {
    for (const Group* group : problem_.all_groups()) {
      for (const Test& test : group->tests) {
        if (manifest_.contains(test.name) || remove_if_stale(test)) continue;
        cases_.push_back({.group = group, .test = test});
      }
    }
    std::vector<Test> homeless;
    for (const Test& test : problem_.ungrouped) {
      if (!remove_if_stale(test)) homeless.push_back(test);
    }
    if (!homeless.empty()) throw InputError(ungrouped_faults(homeless));
  }

  // A generated input has no file yet, so the way to make it again is given too.
  std::string origin_of(const Case& each) const {
    const Path path = problem_.test_folder / (each.test.name + ".in");
    if (each.rule == nullptr) return path;
    return fmt::format("{} (from {} {})", path.string(), each.rule->generator.filename().string(),
                       join(generator_arguments(*each.rule, each.seed), " "));
  }

  Blob input_of(const Case& each) const {
    return each.rule != nullptr ? prepare_data(each.generated, problem_.rules.comparison)
                                : read(each.test.input);
  }

  bool has_new_input(const Case& each) const {
    return each.rule != nullptr &&
           (each.test.input.empty() || !holds(each.test.input, each.generated));
  }

  // One that comes to improve the best known answers must not spoil the exact ones either.
  bool defends_answer(const Case& each) const {
    return !has_patterns_ && !each.test.answer.empty() &&
           (keeps_answer(problem_, each.test.name) || defends_all_);
  }

  // A challenger may be meant for only some of the tests.
  std::optional<Blob> output_on(Case& each, const Blob& input) try {
    const bool uses_answer =
        (kind_.interactor != nullptr || !kind_.needs_answers) && !each.test.answer.empty();
    return tools_.answer(each.test.name, input, uses_answer ? read(each.test.answer) : Blob());
  } catch (const InputError&) {
    if (!options_.is_challenge || !defends_answer(each) || has_new_input(each)) throw;
    each.stops_challenger = true;
    return std::nullopt;
  }

  void write_answers() {
    progress_(Running{cases_.size()});
    parallel_for(cases_.size(), jobs_, [&](std::size_t i) {
      Case& each = cases_[i];
      const Blob input = input_of(each);
      if (options_.validates) tools_.validate(*each.group, origin_of(each), input);
      const std::optional<Blob> answer = output_on(each, input);
      if (answer) each.answer = keep(*answer);
      if (answer && defends_answer(each)) {
        each.challenge = challenge_answer(
            tools_.tools().jury(),
            {problem_.rules, input, read(each.test.answer), points_.of_test(*each.group)}, *answer);
      }
      progress_(Finished{each.test.name});
    });
    const auto is_empty = [](const Case& each) { return each.answer && each.answer->size() == 0; };
    if (kind_.checker == nullptr && std::all_of(cases_.begin(), cases_.end(), is_empty)) {
      throw InputError(problem_.reference,
                       "the reference printed nothing on any test; if it writes a file, remove its "
                       "freopen or add 'files:' to the spec");
    }
  }

  void stage_file(const Path& existing, const std::string& new_name, const Blob& content) {
    if (!existing.empty() && holds(existing, content)) {
      ++changes_.unchanged;
      return;
    }
    const std::string name =
        existing.empty() ? new_name : existing.lexically_relative(problem_.test_folder).string();
    (existing.empty() ? changes_.created : changes_.changed).push_back(name);
    transaction_.write(name, content);
  }

  void stage(const Case& each) {
    if (each.rule != nullptr)
      stage_file(each.test.input.path(), each.test.name + ".in", each.generated);
    if (each.stops_challenger) {
      ++changes_.unchanged;
      changes_.warnings.push_back(
          {problem_.reference, 0,
           fmt::format("it fails on test {}, so that answer is kept; `judge check` shows why",
                       each.test.name)});
    }
    if (!each.answer) return;
    if (has_patterns_) return stage_pattern(each);
    if (each.challenge && !gives_up_answer(each, *each.challenge)) {
      ++changes_.unchanged;
      return;
    }
    const std::size_t changed_before = changes_.changed.size();
    stage_file(each.test.answer.path(), each.test.name + ".ans", *each.answer);
    if (changes_.changed.size() > changed_before) show_difference(each);
  }

  // A kept answer gives way only to a better one, or to a new input.
  bool gives_up_answer(const Case& each, const Challenge& challenge) {
    using enum Challenge::Result;
    const Path& file = each.test.answer.path();
    const auto [result, reason] = challenge;
    if (result == kWorse) changes_.kept.push_back(file.lexically_relative(problem_.test_folder));
    if (result == kEqual || result == kWorse) return false;
    if (result == kOutputIsInvalid) {
      const std::string fault =
          fmt::format("the checker rejects its output on test {} ({})", each.test.name, reason);
      if (!options_.is_challenge)
        throw InputError(problem_.reference, fault + "; correct one of them");
      changes_.warnings.push_back({problem_.reference, 0, fault + ", so that answer is kept"});
      return false;
    }
    if (result == kBetter || has_new_input(each)) {
      given_up_.emplace(file, has_new_input(each) ? "this kept answer was for another input"
                                                  : "this kept answer has been beaten");
      return true;
    }
    throw InputError(
        file,
        result == kAnswerIsInvalid
            ? fmt::format("the checker rejects this kept answer as an output ({}); correct it, or "
                          "delete it to have the reference write one",
                          reason)
            : fmt::format("the reference disagrees with this kept answer ({}), and {}; correct one "
                          "of them, or delete the answer",
                          reason,
                          kind_.checker != nullptr ? "the checker finds neither the better"
                                                   : "only a checker could tell which is better"));
  }

  // A pattern is the teacher's own work, so it is only ever checked.
  void stage_pattern(const Case& each) {
    if (each.test.answer.empty()) {
      const std::string name = each.test.name + ".ans";
      const Blob pattern =
          Blob::of(literal_pattern(each.answer->slice(0, limits::kMatchedBytes).text()));
      require_match(each, problem_.test_folder / name, pattern);
      stage_file({}, name, pattern);
      changes_.warnings.push_back(
          {problem_.test_folder / name, 0,
           "this new pattern takes only the reference's own words; loosen it"});
      return;
    }
    require_match(each, each.test.answer.path(), each.test.answer.open());
    ++changes_.unchanged;
  }

  void require_match(const Case& each, const Path& file, const Blob& pattern) const try {
    if (!compare_output(*each.answer, pattern, problem_.rules.comparison)) return;
    throw InputError(
        fmt::format("the reference's output ({}) does not match this pattern, which regen never "
                    "overwrites; correct one of them, or delete the pattern",
                    excerpt(trim(each.answer->slice(0, kKiB).text()))));
  } catch (const InputError& error) {
    throw InputError(file, error.what());
  }

  void show_difference(const Case& each) {
    constexpr std::size_t kMostShown = 10;
    if (changes_.answers.size() == kMostShown) return;
    const std::optional<Difference> found =
        compare_output(prepare_data(*each.answer, problem_.rules.comparison),
                       read(each.test.answer), {.mode = CompareMode::kExact});
    if (!found) return;
    changes_.answers.push_back(
        {changes_.changed.back(),
         replace_all(replace_all(found->message, "expected ", "was "), ", got ", ", now "),
         {.expected_line = found->expected_line,
          .output_line = found->output_line,
          .rows = found->rows}});
  }

  void stage_transcripts() {
    Transcripts transcripts(problem_, options_, tools_,
                            {old_manifest_, manifest_, transaction_, changes_, given_up_});
    for (const Case& each : cases_) {
      if (!transcripts.are_written_for(*each.group)) continue;
      transcripts.stage(each.test.name, input_of(each),
                        each.answer ? *each.answer : read(each.test.answer));
    }
    transcripts.stage_removals();
  }

  void stage_manifest() {
    if (manifest_ == old_manifest_) return;
    if (!changes_.any()) {
      (old_manifest_.empty() ? changes_.created : changes_.changed).emplace_back(kManifestName);
    }
    if (manifest_.empty()) return transaction_.remove(kManifestName);
    transaction_.write(kManifestName, Blob::of(format_manifest(manifest_)));
  }

  void rescue_edited_inputs() {
    for (const Case& each : cases_) {
      if (each.test.input.empty() || !has_new_input(each)) continue;
      const std::string hash = Hasher().add(read(each.test.input)).hex();
      if (hash == old_manifest_.at(each.test.name)) continue;
      rescue(each.test.input.path(), "this generated test had been edited", " under another name");
    }
  }

  void rescue(const Path& file, const std::string& why, const char* how = "") {
    const Path copy = rescue_folder_ / Hasher().add(read(file)).hex() / file.filename();
    if (!is_file(copy)) write_new_file(copy, Blob::open(file));
    changes_.warnings.push_back(
        {file, 0,
         fmt::format("{}; to keep that version, copy {} back{}", why, copy.string(), how)});
  }

  const Problem& problem_;
  KindFacts kind_ = problem_.facts();
  const RegenOptions& options_;
  bool has_patterns_ = problem_.rules.comparison.mode == CompareMode::kPattern;
  bool defends_all_ = options_.is_challenge && has_best_known_answers(problem_);
  Points points_{problem_};
  Path rescue_folder_;
  std::map<Path, std::string> given_up_;  // kept answers and edited transcripts, and why
  int jobs_;
  const Progress& progress_;
  RegenMemo memo_;
  TestMaker tools_;
  Manifest old_manifest_;
  Manifest manifest_;
  std::vector<Case> cases_;
  std::mutex spooling_;
  Spool spool_{disk_file()};
  Transaction transaction_;
  Changes changes_;
};

}  // namespace

Fd begin_regenerating(const ProblemLocation& location) {
  const Path& folder = is_folder(location.folder) ? location.folder : location.test_folder;
  Fd lock = claim_folder(folder, "regen");
  Transaction::recover(location.test_folder);
  return lock;
}

Changes regenerate(const Problem& problem, const RegenOptions& options, Cache& cache,
                   const Executor& executor, const Progress& progress) {
  return Regeneration(problem, options, cache, executor, progress).run();
}

std::optional<Blob> reference_answer(const Problem& problem, const std::string& test,
                                     const Blob& input, const Executor& executor) {
  return SetterTools(problem, {}, executor, unwatched).answer("test " + test, input, {});
}

}  // namespace judge

#include "course/exercise.h"

#include <fmt/format.h>

#include <set>

#include "base/encoding.h"
#include "base/limits.h"
#include "base/yaml.h"
#include "course/assignment.h"
#include "course/problem_versions.h"
#include "hosting/language_settings.h"

namespace judge {
namespace {

constexpr const char* kSchemaName = "spec.schema.json";

bool has_only_keys(const YamlNode& map, const Strings& keys) {
  return std::ranges::all_of(map.children, [&](auto& each) { return contains(keys, each.key); });
}

bool has_plain_spec(const Problem& problem) {
  if (problem.is_package() || problem.spec.filename() != "spec.yaml") return false;
  const YamlNode spec = load_yaml(problem.spec);
  const YamlNode* groups = spec.find("groups");
  return groups != nullptr &&
         has_only_keys(spec, {"format", "title", "time_limit", "memory_limit", "compare",
                              "function", "groups"}) &&
         std::ranges::all_of(groups->children, [](const YamlNode& group) {
           return has_only_keys(group, {"name", "points", "public"});
         });
}

// Public tests that are worth nothing and then hidden ones, or only one of those.
bool has_plain_groups(const std::vector<Group>& groups) {
  const auto is_plain = [](const Group& it) {
    return it.name == (it.is_public ? "sample" : "main") && it.points;
  };
  return std::ranges::all_of(groups, is_plain) &&
         (groups.size() == 1 ||
          (groups.size() == 2 && groups[0].is_public && groups[0].points == 0));
}

std::string solution_name(const Language& language) {
  return "reference/solution" + language.extensions.at(0);
}

// The pages tell readers when a statement is not in their language.
std::string statement_name_for(const Exercise& it, const std::optional<Exercise>& earlier) {
  if (earlier && earlier->statement == it.statement) return earlier->statement_name;
  const auto starts_han = [](unsigned char byte) { return byte >= 0xE4 && byte <= 0xE9; };
  const auto han = static_cast<std::size_t>(std::ranges::count_if(it.statement, starts_han));
  if (10 * han > character_count(it.statement)) return "statement.zh.md";
  return earlier && earlier->statement_name != "statement.zh.md" ? earlier->statement_name
                                                                 : "statement.md";
}

std::string comparison_setting(const Comparison& rules) {
  const std::string& mode = compare_mode_names().at(static_cast<std::size_t>(rules.mode));
  std::string more;
  if (rules.absolute_tolerance) more += fmt::format(", abs: {}", *rules.absolute_tolerance);
  if (rules.relative_tolerance) more += fmt::format(", rel: {}", *rules.relative_tolerance);
  if (rules.ignore_case) more += ", ignore_case: true";
  return more.empty() ? mode : fmt::format("{{mode: {}{}}}", mode, more);
}

// Those that the answers depend on.
std::string running_settings(const Exercise& it) {
  std::string text = fmt::format(
      "time_limit: {}s\nmemory_limit: {}MiB\ncompare: {}\n", to_milliseconds(it.limits.time) / 1000,
      static_cast<double>(it.limits.memory_bytes) / kMiB, comparison_setting(it.comparison));
  if (!it.function) return text;
  Strings arguments;
  std::ranges::transform(it.function->arguments, std::back_inserter(arguments), type_name);
  return text + fmt::format("function: {{name: {}, arguments: [{}], returns: {}}}\n",
                            yaml_quoted(it.function->name), join(arguments, ", "),
                            type_name(it.function->returns));
}

std::string exercise_spec(const Exercise& it) {
  const bool has_hidden = !std::ranges::all_of(it.tests, &ExerciseTest::is_public);
  std::string text =
      fmt::format("# yaml-language-server: $schema={}\nformat: 1\ntitle: {}\n{}groups:\n",
                  kSchemaName, yaml_quoted(it.title), running_settings(it));
  if (std::ranges::any_of(it.tests, &ExerciseTest::is_public)) {
    text +=
        fmt::format("  - {{name: sample, points: {}, public: true}}\n", has_hidden ? 0 : it.points);
  }
  return has_hidden ? text + fmt::format("  - {{name: main, points: {}}}\n", it.points) : text;
}

void name_exercise_tests(std::vector<ExerciseTest>& tests) {
  std::set<std::string> taken;
  for (const ExerciseTest& test : tests) {
    if (test.name.empty()) continue;
    parse_course_id(test.name);
    if (!taken.insert(test.full_name()).second)
      throw InputError(fmt::format("two tests are called {}; rename one", test.full_name()));
  }
  for (ExerciseTest& test : tests) {
    if (!test.name.empty()) continue;
    int number = 0;
    do {
      test.name = std::to_string(++number);
    } while (!taken.insert(test.full_name()).second);
  }
}

// Its answer is the one that the earlier exercise has for that input.
bool is_answered(const ExerciseTest& test, const Exercise& earlier) {
  return test.answer && std::ranges::any_of(earlier.tests, [&](const ExerciseTest& old) {
           return old.input.file == test.input.file && old.answer &&
                  same_bytes(old.answer->open(), test.answer->open());
         });
}

}  // namespace

std::optional<Exercise> read_exercise(const ProblemLocation& location,
                                      const Languages& languages) try {
  const Problem problem = load_problem(location, Purpose::kRegenerate);
  const Language* language = languages.for_file(problem.reference);
  if (!has_plain_spec(problem) || !has_plain_groups(problem.groups) || language == nullptr ||
      problem.statements.size() > 1)
    return std::nullopt;
  Exercise it{.title = problem.title,
              .limits = problem.limits(),
              .points = problem.groups.back().points.value_or(0),
              .comparison = problem.rules.comparison,
              .language = language->id,
              .solution = clean_text(open_limited(problem.reference, limits::kSourceBytes, "code")),
              .folder = problem.folder};
  if (const Signature* function = problem.facts().function) it.function = *function;
  for (const auto& [code, file] : problem.statements) {
    it.statement_name = file.filename();
    it.statement = clean_text(open_limited(file, limits::kStatementBytes, "a statement"));
  }
  std::set<std::string> known = {"spec.yaml", kSchemaName, it.statement_name,
                                 solution_name(*language)};
  for (const Group& group : problem.groups) {
    for (const Test& test : group.tests) {
      ExerciseTest& own = it.tests.emplace_back(
          ExerciseTest{Path(test.name).filename(), group.is_public, {.file = test.input.path()}});
      parse_course_id(own.name);
      if (!test.answer.empty()) own.answer = TestPart{.file = test.answer.path()};
      for (const char* extension : {".in", ".ans"})
        known.insert("testdata/" + own.full_name() + extension);
    }
  }
  const bool is_whole =
      is_file(problem.folder / solution_name(*language)) &&
      is_folder(problem.folder / "testdata") && it.tests.size() <= limits::kExerciseTests &&
      std::ranges::all_of(problem_files(problem.folder), [&](const NamedContent& file) {
        return known.contains(file.name) || Path(file.name).filename() == ".DS_Store";
      });
  return is_whole ? std::optional(it) : std::nullopt;
} catch (const InputError&) {
  return std::nullopt;
}

bool write_exercise(Exercise exercise, const std::optional<Exercise>& earlier, const Path& folder,
                    const Path& templates, const Languages& languages) {
  if (exercise.tests.empty()) throw InputError("an exercise needs a test; add an input");
  if (exercise.tests.size() > limits::kExerciseTests) {
    throw InputError(fmt::format("an exercise may have {} tests; for more, upload a package",
                                 limits::kExerciseTests));
  }
  if (trim(exercise.solution).empty())
    throw InputError("an exercise needs a solution, which writes the answers; add yours");
  name_exercise_tests(exercise.tests);
  const std::string spec = exercise_spec(exercise);
  write_new_file(folder / "spec.yaml", earlier && exercise_spec(*earlier) == spec
                                           ? Blob::open(earlier->folder / "spec.yaml")
                                           : Blob::of(spec));
  write_new_file(folder / kSchemaName, Blob::open(templates / kSchemaName));
  write_new_file(folder / statement_name_for(exercise, earlier),
                 within_limit("statement", Blob::of(exercise.statement), limits::kStatementBytes,
                              "a statement"));
  write_new_file(folder / solution_name(languages.get(exercise.language)),
                 Blob::of(exercise.solution));
  for (const ExerciseTest& test : exercise.tests) {
    write_new_file(folder / "testdata" / (test.full_name() + ".in"), test.input.open());
    if (test.answer)
      write_new_file(folder / "testdata" / (test.full_name() + ".ans"), test.answer->open());
  }
  return !earlier || running_settings(*earlier) != running_settings(exercise) ||
         earlier->language != exercise.language || earlier->solution != exercise.solution ||
         !std::ranges::all_of(exercise.tests,
                              [&](auto& test) { return is_answered(test, *earlier); });
}

}  // namespace judge

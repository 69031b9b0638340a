#include "course_web/exercise_objects.h"

#include <fmt/format.h>

#include "base/encoding.h"
#include "hosting/accounts.h"

namespace judge {
namespace {

// A member of the wrong name or type is refused, since leaving it out would change the marks.
class Members {
 public:
  Members(const json::value& value, const Strings& keys) {
    if (!value.is_object()) throw InputError("expected an object with " + join(keys, ", "));
    object_ = value.as_object();
    for (const auto& member : object_) choose(member.key(), keys);
  }

  const json::value* find(const char* key) const {
    const json::value* value = object_.if_contains(key);
    return value != nullptr && !value->is_null() ? value : nullptr;
  }

  std::string text(const char* key) const { return string_member(object_, key); }

  bool flag(const char* key) const {
    return find(key) != nullptr && of_kind(key, find(key)->is_bool(), "true or false").as_bool();
  }

  std::optional<double> number(const char* key) const {
    if (find(key) == nullptr) return std::nullopt;
    return of_kind(key, find(key)->is_number(), "a number").to_number<double>();
  }

  json::array list(const char* key) const {
    if (find(key) == nullptr) return {};
    return of_kind(key, find(key)->is_array(), "a list").as_array();
  }

 private:
  const json::value& of_kind(const char* key, bool is_right, const char* kind) const {
    if (!is_right) throw InputError(fmt::format("'{}' must be {}", key, kind));
    return object_.at(key);
  }

  json::object object_;
};

// Null if a text box could not hold it.
json::value editable_text(const TestPart& part) {
  const Blob content = part.open();
  if (content.size() > limits::kShownBytes) return nullptr;
  const std::string text = clean_data(content).text();
  return valid_utf8(text) == text && text.find('\0') == std::string::npos ? json_text(text)
                                                                          : nullptr;
}

json::object exercise_test_object(const ExerciseTest& test) {
  return {{"name", json_text(test.name)},
          {"public", test.is_public},
          {"input", editable_text(test.input).is_null()
                        ? json::value(json::object{{"test", json_text(test.full_name())}})
                        : editable_text(test.input)},
          {"answer", test.answer ? editable_text(*test.answer) : nullptr}};
}

const ExerciseTest* kept_test(const json::value& input, const std::optional<Exercise>& earlier) {
  if (!input.is_object() || !input.as_object().contains("test")) return nullptr;
  const std::string name = string_member(input.as_object(), "test");
  if (earlier) {
    const auto found = std::ranges::find(earlier->tests, name, &ExerciseTest::full_name);
    if (found != earlier->tests.end()) return &*found;
  }
  throw InputError(fmt::format("there is no test {} now; give that input again", excerpt(name)));
}

// Text that is sent back as it was given stands for the file, whose own bytes then stay.
const ExerciseTest* same_test(const json::value& input, const ExerciseTest& test,
                              const std::optional<Exercise>& earlier) {
  if (!earlier) return nullptr;
  const auto found = std::ranges::find(earlier->tests, test.full_name(), &ExerciseTest::full_name);
  return found != earlier->tests.end() && editable_text(found->input) == input ? &*found : nullptr;
}

ExerciseTest parse_exercise_test(const json::value& value, bool has_patterns,
                                 const std::optional<Exercise>& earlier, Parcel& parcel) {
  const Members members(value, {"name", "public", "input", "answer"});
  ExerciseTest test{members.text("name"), members.flag("public")};
  const json::value* input = members.find("input");
  if (input == nullptr) throw InputError("a test has no input; give one, which may be empty");
  const ExerciseTest* kept = kept_test(*input, earlier);
  if (kept == nullptr) kept = same_test(*input, test, earlier);
  test.input = kept != nullptr ? kept->input : parcel.part(*input);
  if (has_patterns && !trim(members.text("answer")).empty()) {
    test.answer = TestPart{members.text("answer")};
  } else if (!has_patterns && kept != nullptr && earlier && !earlier->has_patterns()) {
    test.answer = kept->answer;
  }
  return test;
}

json::value number_or_null(const std::optional<double>& number) {
  return number ? json::value(*number) : nullptr;
}

}  // namespace

json::object exercise_object(const Exercise& exercise) {
  json::value function;
  if (exercise.function) {
    const auto type = [](ValueType each) { return json_text(type_name(each)); };
    function = json::object{{"name", exercise.function->name},
                            {"arguments", array_of(exercise.function->arguments, type)},
                            {"returns", type(exercise.function->returns)}};
  }
  return {{"title", json_text(exercise.title)},
          {"statement", json_text(exercise.statement)},
          {"time_limit", to_milliseconds(exercise.limits.time) / 1000},
          {"memory_limit", static_cast<double>(exercise.limits.memory_bytes) / kMiB},
          {"points", exercise.points},
          {"compare", compare_mode_names().at(static_cast<std::size_t>(exercise.comparison.mode))},
          {"abs", number_or_null(exercise.comparison.absolute_tolerance)},
          {"rel", number_or_null(exercise.comparison.relative_tolerance)},
          {"ignore_case", exercise.comparison.ignore_case},
          {"function", function},
          {"language", exercise.language},
          {"solution", json_text(exercise.solution)},
          {"tests", array_of(exercise.tests, exercise_test_object)}};
}

Signature parse_signature(const json::object& object) {
  const Members members(object, {"name", "arguments", "returns"});
  Signature signature{members.text("name"), {}, parse_value_type(members.text("returns"))};
  for (const json::value& each : members.list("arguments"))
    signature.arguments.push_back(parse_value_type(each.is_string() ? each.as_string() : ""));
  if (signature.arguments.size() > limits::kFunctionArguments) {
    throw InputError(fmt::format("a function may have {} arguments; join some in a list",
                                 limits::kFunctionArguments));
  }
  return signature;
}

Exercise parse_exercise(const json::object& object, const std::optional<Exercise>& earlier,
                        Parcel& parcel) {
  const Members members(
      object, {"title", "statement", "time_limit", "memory_limit", "points", "compare", "abs",
               "rel", "ignore_case", "function", "language", "solution", "tests"});
  if (trim(members.text("title")).empty()) throw InputError("an exercise needs a title; give one");
  Exercise it{parse_name(members.text("title")), members.text("statement")};
  if (const auto seconds = members.number("time_limit"))
    it.limits.time = parse_time_limit(fmt::format("{}s", *seconds));
  if (const auto mebibytes = members.number("memory_limit"))
    it.limits.memory_bytes = parse_memory_limit(fmt::format("{}MiB", *mebibytes));
  it.points = members.number("points").value_or(it.points);
  if (members.find("compare") != nullptr)
    it.comparison.mode =
        static_cast<CompareMode>(choose(members.text("compare"), compare_mode_names()));
  it.comparison.absolute_tolerance = members.number("abs");
  it.comparison.relative_tolerance = members.number("rel");
  it.comparison.ignore_case = members.flag("ignore_case");
  if (const json::value* function = members.find("function"))
    it.function = parse_signature(function->is_object() ? function->as_object() : json::object());
  it.language = members.text("language");
  it.solution = members.text("solution");
  for (const json::value& each : members.list("tests"))
    it.tests.push_back(parse_exercise_test(each, it.has_patterns(), earlier, parcel));
  return it;
}

TestRepair parse_repair(const json::object& object, Parcel& parcel) {
  const Members members(object, {"name", "group", "input", "answer", "solve", "remove"});
  TestRepair repair{members.text("name"), members.text("group")};
  if (const json::value* input = members.find("input")) repair.input = parcel.part(*input);
  if (const json::value* answer = members.find("answer")) repair.answer = parcel.part(*answer);
  repair.solves = members.flag("solve");
  repair.removes = members.flag("remove");
  if (repair.name.empty() == repair.group.empty())
    throw InputError("give a test's 'name', or the 'group' of a new one");
  if ((repair.solves && repair.answer) ||
      (repair.removes && (repair.input || repair.answer || repair.solves)))
    throw InputError("'answer', 'solve' and 'remove' do not go together; give one");
  return repair;
}

}  // namespace judge

#include "site/test_files.h"

#include <fmt/format.h>

#include "site/call.h"
#include "site/downloads.h"

namespace judge {
namespace {

json::object listed_test(const VisibleTest& visible) {
  json::object object = {{"name", json_text(visible.test->name)},
                         {"public", visible.is_public},
                         {"input_bytes", nullptr},
                         {"answer_bytes", nullptr}};
  for (const auto& [part, content] : visible.parts)
    object[part + "_bytes"] = content->open().size();
  return object;
}

std::string extension_of(const std::string& part) {
  return part == "input" ? ".in" : ".ans";
}

http::Response all_files(const std::string& problem, const std::vector<VisibleTest>& tests) {
  NamedContents files;
  for (const VisibleTest& each : tests) {
    for (const auto& [part, content] : each.parts)
      files.push_back({each.test->name + extension_of(part), *content});
  }
  if (files.empty()) not_found("test");
  return zip_download(problem + "-tests.zip", std::move(files));
}

}  // namespace

std::vector<VisibleTest> visible_tests(const Outlook& outlook, const std::string& problem) {
  if (!outlook.sees_problem(problem)) return {};
  const bool sees_all = outlook.sees_secret_tests();
  std::vector<VisibleTest> tests;
  const Judging& judging =
      outlook.records().offered().find_problem(problem)->task.value().judging();
  for (const Group* group : judging.all_groups()) {
    if (!group->is_public && !sees_all) continue;
    for (const Test& test : group->tests) {
      VisibleTest& visible = tests.emplace_back(VisibleTest{&test, group->is_public});
      if (judging.hides_data_of(test) && !sees_all) continue;
      visible.parts["input"] = &test.input;
      if (!test.answer.empty()) visible.parts["answer"] = &test.answer;
    }
  }
  return tests;
}

std::string test_file_name(const std::string& problem, const std::string& test,
                           std::string_view extension) {
  return fmt::format("{}-{}{}", problem, replace_all(test, "/", "-"), extension);
}

http::Response handle::tests(const SharedCall& call) {
  const auto outlook = call.outlook();
  if (!outlook->sees_problem(call.id)) not_found("problem");
  const std::vector<VisibleTest> tests = visible_tests(*outlook, call.id);
  if (call.fields.switch_parameter("zip").value_or(false)) return all_files(call.id, tests);
  if (!call.fields.has_parameter("name")) return json_reply(array_of(tests, listed_test));

  const std::string name = call.fields.parameter("name");
  const std::string part = call.fields.parameter("part");
  if (part != "input" && part != "answer") throw InputError("'part' must be input or answer");
  const auto found =
      std::ranges::find(tests, name, [](const VisibleTest& each) { return each.test->name; });
  if (found == tests.end()) not_found("test");
  if (found->parts.empty()) forbid("this test's files are secret until the jury opens the tests");
  if (!found->parts.contains(part)) not_found("answer");
  return file_download({test_file_name(call.id, name, extension_of(part)), *found->parts.at(part)});
}

}  // namespace judge

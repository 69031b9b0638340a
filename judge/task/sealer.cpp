#include "task/sealer.h"

#include <fmt/format.h>

#include "task/serial.h"

namespace judge {
namespace {

void for_each_file(Judging& judging, const std::function<void(Content&)>& visit) {
  const auto visit_all = [&](Contents& files) {
    for (auto& [name, content] : files) visit(content);
  };
  visit_all(judging.work_files);
  visit_all(judging.jury_files);
  for (NamedContent& file : judging.sources.extra_files) visit(file.content);
  judging.change_rules([&](TestRules& rules) { visit_all(rules.extras.files); });
  for (auto& [language, files] : judging.sources.graders) {
    for (NamedContent& file : files) visit(file.content);
  }
  for (Group* group : judging.all_groups()) {
    for (Test& test : group->tests) {
      visit(test.input);
      if (!test.answer.empty()) visit(test.answer);
    }
  }
}

}  // namespace

Task seal(const Task& task) {
  Judging judging = task.judging();
  std::uint64_t bytes = 0;
  for_each_file(judging, [&](Content& file) { bytes += file.open().size(); });
  try {
    Spool spool(scratch_file(bytes));
    for_each_file(judging, [&](Content& file) {
      // It is the copy that is hashed, as the file may be changing.
      if (!file.path().empty()) file = Content::of(spool.add(file.open()));
    });
  } catch (const SystemError& error) {
    throw SystemError(fmt::format("cannot keep a copy of {}'s tests ({}): {}; TMPDIR says where",
                                  judging.id, format_size(bytes), error.what()));
  }
  const Languages& languages = task.machine_languages();
  const std::string digest = digest_of_task(write_task({judging, task.programs(), languages}));
  return {std::move(judging), task.programs(), languages, digest};
}

FileSet files_by_digest(const Task& sealed) {
  Judging judging = sealed.judging();
  FileSet files;
  for_each_file(judging, [&](Content& file) { files.emplace(file.digest(), file.open()); });
  return files;
}

}  // namespace judge

#include "cli/help.h"
#include "store/publish.h"

namespace judge {
namespace {

Exit run_write_manual(const Arguments& arguments) {
  const FileTexts files = {{"man/man1/judge.1", man_page()},
                           {"bash-completion/completions/judge", bash_completion()},
                           {"zsh/vendor-completions/_judge", zsh_completion()},
                           {"fish/vendor_completions.d/judge.fish", fish_completion()}};
  for (const auto& [name, text] : files) {
    const Path path = Path(arguments.operands[0]) / name;
    std::error_code ignored;
    std::filesystem::create_directories(path.parent_path(), ignored);
    publish_file(path, {Blob::of(text)}, usual_file_mode());
  }
  return Exit::kYes;
}

}  // namespace

Command write_manual_command() {
  return {.name = "write-manual",
          .operands = "DIR",
          .min_operands = 1,
          .max_operands = 1,
          .summary = "write the man page and the shells' completions, as the build does",
          .example = "judge write-manual share",
          .run = run_write_manual,
          .is_internal = true};
}

}  // namespace judge

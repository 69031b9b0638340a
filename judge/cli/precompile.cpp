#include <sys/resource.h>

#include "cli/context.h"

namespace judge {
namespace {

Exit run_precompile(const Arguments& arguments) {
  // The compile has limits of its own; this one holds even if it never gets a core.
  constexpr unsigned kLongestSeconds = 300;
  alarm(kLongestSeconds);
  setsid();
  setpriority(PRIO_PROCESS, 0, PRIO_MAX);
  Context context(arguments);
  Machinery machinery(context, context.sandbox, {});
  for (const std::string& id : arguments.operands) {
    const Language& language = machinery.languages.get(replace_all(id, kCheckingSuffix, ""));
    machinery.compiler.precompile_header(id == language.id ? language : checking_variant(language),
                                         false);
  }
  return Exit::kYes;
}

}  // namespace

Command precompile_command() {
  return {
      .name = "precompile",
      .operands = "LANGUAGE...",
      .min_operands = 1,
      .max_operands = SIZE_MAX,
      .summary = "build a precompiled header at low priority, as `check` does in the background",
      .example = "judge precompile cpp",
      .run = run_precompile,
      .is_internal = true};
}

}  // namespace judge

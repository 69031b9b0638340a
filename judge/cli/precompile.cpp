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
  for (const std::string& operand : arguments.operands) {
    const std::vector<std::string_view> parts = split(operand, ':');
    const std::vector<std::string_view> headers =
        parts.size() > 1 ? split(parts[1], ',') : decltype(parts)();
    const Language& language = machinery.languages.get(replace_all(parts[0], kCheckingSuffix, ""));
    for (const std::string_view header : headers) {
      if (header != language.precompiled_header && !contains(language.quick_headers, header))
        choose(header, language.slow_headers);
    }
    machinery.compiler.make_head_start(
        parts[0] == language.id ? language : checking_variant(language), false,
        {headers.begin(), headers.end()});
  }
  return Exit::kYes;
}

}  // namespace

Command precompile_command() {
  return {
      .name = "precompile",
      .operands = "LANGUAGE[:HEADER,...]...",
      .min_operands = 1,
      .max_operands = SIZE_MAX,
      .summary = "make later compiles quicker, at low priority, as `check` does in the background",
      .example = "judge precompile cpp",
      .run = run_precompile,
      .is_internal = true};
}

}  // namespace judge

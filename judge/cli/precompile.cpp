#include <sys/resource.h>

#include "cli/context.h"

namespace judge {
namespace {

Strings items_of(std::string_view list, char separator) {
  if (list.empty()) return {};
  const std::vector<std::string_view> items = split(list, separator);
  return {items.begin(), items.end()};
}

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
    Language language = machinery.languages.get(
        replace_all(replace_all(parts[0], kCheckingSuffix, ""), kPlainSuffix, ""));
    const Strings headers = parts.size() > 1 ? items_of(parts[1], ',') : Strings();
    for (const std::string& header : headers) {
      if (header != language.precompiled_header && !contains(language.quick_headers, header))
        choose(header, language.slow_headers);
    }
    if (parts.size() > 2) {  // A flag may have colons of its own.
      const std::string flags = operand.substr(parts[0].size() + parts[1].size() + 2);
      language = language.with_flags(items_of(flags, '\n'));
    }
    if (mentions(parts[0], kCheckingSuffix)) language = checking_variant(language);
    if (mentions(parts[0], kPlainSuffix)) language = plain_variant(language);
    machinery.compiler.make_head_start(language, false, headers);
  }
  return Exit::kYes;
}

}  // namespace

Command precompile_command() {
  return {
      .name = "precompile",
      .operands = "LANGUAGE[:HEADER,...[:FLAGS]]...",
      .min_operands = 1,
      .max_operands = SIZE_MAX,
      .summary = "make later compiles quicker, at low priority, as `check` does in the background",
      .example = "judge precompile cpp",
      .run = run_precompile,
      .is_internal = true};
}

}  // namespace judge

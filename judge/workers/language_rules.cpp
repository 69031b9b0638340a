#include "workers/language_rules.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/hash.h"

namespace judge {
namespace {

Strings without_folder(Strings command) {
  if (!command.empty()) command.front() = Path(command.front()).filename();
  return command;
}

Strings verdict_settings(const Language& language) {
  const auto text = [](const auto& value) { return fmt::format("{}", value); };
  return {text(without_folder(language.compile)),
          text(without_folder(language.run)),
          text(language.flags),
          text(language.define),
          text(language.older_standards),
          text(language.outputs),
          text(language.environment),
          text(language.time_factor),
          text(language.out_of_memory_words),
          text(language.thread_crash_starts)};
}

}  // namespace

// Only changes count, since `otherwise` rightly makes a built-in entry differ between machines.
LanguageRules rules_of(const Languages& languages) {
  const Languages built_in{Path()};
  LanguageRules rules;
  for (const Language& language : languages.all()) {
    const Strings own = verdict_settings(language);
    const Strings usual = verdict_settings(
        contains(built_in.ids(), language.id) ? built_in.get(language.id) : Language());
    Hasher changes;
    for (std::size_t i = 0; i < own.size(); ++i)
      changes.add(own[i] == usual[i] ? std::string() : own[i]);
    rules[language.id] = own == usual ? "" : changes.hex();
  }
  return rules;
}

}  // namespace judge

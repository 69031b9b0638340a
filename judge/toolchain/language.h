#pragma once

#include <deque>

#include "base/blob.h"
#include "base/text.h"

namespace judge {

// One entry of languages.yaml. docs/languages.md explains each field.
struct Language {
  std::string id;
  std::string name;
  std::string package;
  Strings extensions;
  Strings support_extensions;
  bool named_by_class = false;
  bool declares_encoding = false;
  Strings main_words;
  Strings comments;
  Strings colouring;

  Strings locate;
  Strings version = {"--version"};
  Strings flags;
  Strings older_standards;
  Strings define;
  Strings compile;
  Strings static_unless;
  std::string precompiled_header;
  Strings precompile;
  std::string plugin;
  Strings compile_plugin;
  std::string header_ending;
  Strings precompiled_unless;
  Strings slow_headers;
  Strings quick_headers;
  Strings linkers;
  Strings warm_up;
  Strings warm_files;
  Strings warm_flags;
  bool warms_up_first = false;
  Strings outputs;
  Strings run;
  Strings environment;
  Strings readable;
  std::string unbuffered_prelude;
  Strings unbuffered_environment;
  double time_factor = 1;

  Strings failure_words;
  std::map<std::string, std::string> failure_meanings;
  Strings out_of_memory_words;
  Strings trace_starts;
  Strings thread_crash_starts;
  bool trace_ends_at_failure = false;
  Strings diagnosis_flags;
  Strings diagnosis_environment;
  std::string self_test;

  // The whole entry as canonical text, so that a key made from it can forget no field.
  std::string definition;
  std::map<std::string, std::string> settings;  // its parts, by key
  std::optional<Strings> given_flags;           // by `language_flags`

  // A copy that uses these instead of its `flags`. Throws InputError if it has no place for them.
  Language with_flags(const Strings& replacement) const;

  bool is_source(const Path& file) const;
  bool is_support(const Path& file) const;
};

// Ends the id of a language's slower build, which checks for faults as it runs.
inline constexpr std::string_view kCheckingSuffix = "+checks";
Language checking_variant(Language language);

// Ends the id of a language whose headers are precompiled without its plugin.
inline constexpr std::string_view kPlainSuffix = "+plain";
Language plain_variant(Language language);

class Languages {
 public:
  // The built-in languages, changed and added to by the user's file if it exists.
  explicit Languages(const Path& user_file);

  // A copy with `language_flags` applied. Throws InputError.
  Languages with_flags(const std::map<std::string, Strings>& by_language_id) const;

  const std::deque<Language>& all() const { return languages_; }
  Strings ids() const;
  const Language& get(const std::string& id) const;  // throws InputError
  const Language* for_file(const Path& file) const;

 private:
  std::deque<Language> languages_;
};

}  // namespace judge

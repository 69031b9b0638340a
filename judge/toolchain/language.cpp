#include "toolchain/language.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/files.h"
#include "base/yaml_reader.h"
#include "sandbox/process.h"

namespace judge {
namespace {

constexpr const char* kBuiltIn =
#include "languages.yaml.inc"
    ;

void read_language(YamlReader& reader, const YamlNode& node, Language& language) {
  const auto words = [](Strings& field) {
    return [&field](const YamlNode& value) { field = YamlReader::words(value); };
  };
  // A command is never given to a shell, so one plain line is simply split at its spaces.
  const auto command = [](Strings& field) {
    return [&field](const YamlNode& value) {
      field = YamlReader::words(value);
      if (value.kind != YamlNode::Kind::kScalar) return;
      const auto parts = split(value.scalar, ' ');
      field.assign(parts.begin(), parts.end());
      std::erase(field, "");
    };
  };
  const auto extensions = [](Strings& field) {
    return [&field](const YamlNode& value) {
      field = YamlReader::words(value);
      for (std::string& each : field) each.insert(0, each.starts_with('.') ? "" : ".");
    };
  };
  const auto text = [](std::string& field) {
    return [&field](const YamlNode& value) { field = YamlReader::text(value); };
  };
  const auto flag = [](bool& field) {
    return [&field](const YamlNode& value) { field = YamlReader::boolean(value); };
  };
  reader.read_map(
      node,
      {{"name", text(language.name)},
       {"package", text(language.package)},
       {"extensions", extensions(language.extensions)},
       {"support_extensions", extensions(language.support_extensions)},
       {"named_by_class", flag(language.named_by_class)},
       {"declares_encoding", flag(language.declares_encoding)},
       {"main_words", words(language.main_words)},
       {"comments", words(language.comments)},
       {"colouring", words(language.colouring)},
       {"locate", command(language.locate)},
       {"version", command(language.version)},
       {"flags", command(language.flags)},
       {"older_standards", words(language.older_standards)},
       {"define", command(language.define)},
       {"compile", command(language.compile)},
       {"static_unless", words(language.static_unless)},
       {"precompiled_header", text(language.precompiled_header)},
       {"precompile", command(language.precompile)},
       {"plugin", text(language.plugin)},
       {"compile_plugin", command(language.compile_plugin)},
       {"header_ending", text(language.header_ending)},
       {"precompiled_unless", words(language.precompiled_unless)},
       {"slow_headers", command(language.slow_headers)},
       {"quick_headers", command(language.quick_headers)},
       {"linkers", words(language.linkers)},
       {"warm_up", command(language.warm_up)},
       {"warm_files", words(language.warm_files)},
       {"warm_flags", command(language.warm_flags)},
       {"warms_up_first", flag(language.warms_up_first)},
       {"outputs", words(language.outputs)},
       {"run", command(language.run)},
       {"environment", words(language.environment)},
       {"readable", words(language.readable)},
       {"unbuffered_prelude", text(language.unbuffered_prelude)},
       {"unbuffered_environment", words(language.unbuffered_environment)},
       {"time_factor",
        [&](const YamlNode& value) { language.time_factor = YamlReader::number(value, 0.1, 20); }},
       {"failure_words", words(language.failure_words)},
       {"failure_meanings",
        [&](const YamlNode& map) {
          reader.read_entries(map, [&](const YamlNode& entry) {
            language.failure_meanings[entry.key] = YamlReader::text(entry);
          });
        }},
       {"out_of_memory_words", words(language.out_of_memory_words)},
       {"trace_starts", words(language.trace_starts)},
       {"thread_crash_starts", words(language.thread_crash_starts)},
       {"trace_ends_at_failure", flag(language.trace_ends_at_failure)},
       {"diagnosis_flags", command(language.diagnosis_flags)},
       {"diagnosis_environment", words(language.diagnosis_environment)},
       {"self_test", text(language.self_test)},
       {"otherwise", [](const YamlNode& /*applied afterwards*/) {}}});
}

std::string canonical_text(const YamlNode& node) {
  Strings children;
  for (const YamlNode& child : node.children) children.push_back(child.key + canonical_text(child));
  return fmt::format("{:?}[{}]", node.scalar, join(children, ", "));
}

void update_definition(Language& language) {
  language.settings["flags"] = fmt::format("{}", language.flags);
  language.definition = language.id + '\n';
  for (const auto& [key, text] : language.settings) {
    language.definition += fmt::format("{}: {}\n", key, text);
  }
}

void apply_entry(YamlReader& reader, const YamlNode& entry, Language& language) {
  read_language(reader, entry, language);
  for (const YamlNode& each : entry.children) language.settings[each.key] = canonical_text(each);
  language.settings.erase("version");  // It bears on no result.
  update_definition(language);
  const YamlNode* otherwise = entry.find("otherwise");
  const auto is_installed = [](const Language& each) {
    return !each.run.empty() && !find_programs(each.run[0], {}).empty();
  };
  if (otherwise == nullptr || is_installed(language)) return;
  Language other = language;
  apply_entry(reader, *otherwise, other);
  if (is_installed(other)) language = other;
}

void merge(const YamlNode& root, const std::string& file_name, std::deque<Language>& languages) {
  YamlReader reader(file_name);
  reader.read_entries(root, [&](const YamlNode& entry) {
    const auto known = std::find_if(languages.begin(), languages.end(),
                                    [&](const Language& each) { return each.id == entry.key; });
    Language& language = known != languages.end()
                             ? *known
                             : languages.emplace_back(Language{.id = entry.key, .name = entry.key});
    apply_entry(reader, entry, language);
    if (language.extensions.empty() || language.run.empty()) {
      throw InputError(
          "a language needs 'extensions' and 'run'; add them, or to change a built-in "
          "language use its id, such as cpp or python3");
    }
  });
  if (const Diagnostics faults = reader.faults(); !faults.empty()) throw InputError(faults);
}

}  // namespace

bool Language::is_source(const Path& file) const {
  return contains(extensions, file.extension()) || contains(extensions, lower_extension(file));
}

bool Language::is_support(const Path& file) const {
  return contains(support_extensions, lower_extension(file));
}

Language Language::with_flags(const Strings& replacement) const {
  if (!contains(compile, "{flags}") && !contains(run, "{flags}")) {
    throw InputError(
        fmt::format("the commands of {} have no place for flags; take '{}' out of language_flags, "
                    "or put \"{{flags}}\" in its 'compile' or 'run' in languages.yaml",
                    name, id));
  }
  Language changed = *this;
  changed.given_flags = changed.flags = replacement;
  update_definition(changed);
  return changed;
}

Language checking_variant(Language language) {
  language.id += kCheckingSuffix;
  for (const std::string& flag : language.diagnosis_flags) language.flags.push_back(flag);
  for (const std::string& each : language.diagnosis_environment)
    language.environment.push_back(each);
  std::erase(language.compile, "{static}");  // the sanitizers cannot be
  std::erase(language.compile, "{linker}");  // which would strip the line numbers
  update_definition(language);
  return language;
}

Language plain_variant(Language language) {
  language.id += kPlainSuffix;
  language.plugin.clear();
  return language;
}

Languages::Languages(const Path& user_file) {
  merge(parse_yaml(kBuiltIn, "languages.yaml"), "languages.yaml", languages_);
  if (is_file(user_file)) merge(load_yaml(user_file), user_file, languages_);
}

Languages Languages::with_flags(const std::map<std::string, Strings>& by_language_id) const {
  Languages changed = *this;
  for (const auto& [id, flags] : by_language_id) {
    const auto found = std::ranges::find(changed.languages_, id, &Language::id);
    if (found == changed.languages_.end()) {
      throw InputError(
          fmt::format("there is no language '{}'; use one of: {}", excerpt(id), join(ids(), ", ")));
    }
    *found = found->with_flags(flags);
  }
  return changed;
}

Strings Languages::ids() const {
  Strings result;
  for (const Language& language : languages_) result.push_back(language.id);
  return result;
}

const Language& Languages::get(const std::string& id) const {
  for (const Language& language : languages_) {
    if (language.id == id) return language;
  }
  const Language* by_extension = for_file("a." + id);  // "c++", "py", "js"
  throw InputError(fmt::format("there is no language '{}'; {}", excerpt(id),
                               suggest(by_extension != nullptr ? by_extension->id : id, ids())));
}

// The exact spelling comes first, because .C is C++ while .CPP is .cpp.
const Language* Languages::for_file(const Path& file) const {
  for (const std::string& extension : {file.extension().string(), lower_extension(file)}) {
    for (const Language& language : languages_) {
      if (contains(language.extensions, extension)) return &language;
    }
  }
  return nullptr;
}

}  // namespace judge

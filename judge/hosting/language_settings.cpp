#include "hosting/language_settings.h"

namespace judge {

void add_language_fields(YamlReader& yaml, const Strings& known, Strings& languages,
                         std::map<std::string, Strings>& flags,
                         std::vector<YamlReader::Field>& fields) {
  const auto read_languages = [known, &languages](const YamlNode& node) {
    languages = YamlReader::words(node);
    for (const std::string& id : languages) choose(id, known);
  };
  const auto read_flags = [known, &yaml, &flags](const YamlNode& node) {
    if (node.kind == YamlNode::Kind::kNull) return;
    yaml.read_entries(node, [&](const YamlNode& entry) {
      choose(entry.key, known);
      if (entry.kind != YamlNode::Kind::kList)
        throw InputError("expected a list; write the flags like [-O2, -std=c++14]");
      flags[entry.key] = YamlReader::words(entry);
    });
  };
  fields.insert(fields.end(), {{"languages", read_languages}, {"language_flags", read_flags}});
}

std::string yaml_quoted(std::string_view text) {
  return '\'' + replace_all(text, "'", "''") + '\'';
}

}  // namespace judge

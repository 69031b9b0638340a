#pragma once

#include <map>

#include "base/yaml_reader.h"

namespace judge {

// The keys `languages` and `language_flags`, as a contest's file and a course's have them.
void add_language_fields(YamlReader& yaml, const Strings& known, Strings& languages,
                         std::map<std::string, Strings>& flags,
                         std::vector<YamlReader::Field>& fields);

std::string yaml_quoted(std::string_view text);

}  // namespace judge

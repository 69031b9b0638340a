#pragma once

#include "base/yaml_reader.h"
#include "package/spec.h"

namespace judge {

// The values that several of a spec's keys take. Each throws InputError.
class SpecValues {
 public:
  SpecValues(const Path& spec, Purpose purpose, Problem& problem)
      : yaml(spec), spec_(spec), purpose_(purpose), problem_(problem) {}

  static std::string plain_name(const YamlNode& node);
  Strings arguments(const YamlNode& node) const;  // with the constants in their places

  // A file must exist if the purpose is `needed_for` or beyond.
  Path file(const Path& folder, const std::string& name, Purpose needed_for) const;
  Path jury_file(const std::string& name) const;

  GeneratorRule generator_rule(const YamlNode& node, bool makes_tests);
  Aggregator aggregator(const YamlNode& node);

  Problem& problem() const { return problem_; }  // as far as it has been read

  YamlReader yaml;

 private:
  void warn_of_misspelt(const std::string& argument, int line) const;

  Path spec_;
  Purpose purpose_;
  Problem& problem_;
  std::size_t generated_tests_ = 0;
};

std::vector<Group> read_groups(const YamlNode& list, SpecValues& values);

}  // namespace judge

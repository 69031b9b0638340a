#pragma once

#include <functional>

#include "base/error.h"
#include "base/text.h"
#include "base/yaml.h"

namespace judge {

// Turns YAML into typed values, and gathers every fault so that all are reported at once.
//
// The value functions throw InputError. Call them inside read_map() or read_list(), which note the
// fault at its line and go on with the next entry.
class YamlReader {
 public:
  using Handler = std::function<void(const YamlNode&)>;
  struct Field {
    std::string key;
    Handler read;
  };

  explicit YamlReader(std::string file_name) : file_name_(std::move(file_name)) {}

  // A map with fixed keys. Fields are read in the order given here, not the file's.
  void read_map(const YamlNode& map, const std::vector<Field>& fields);
  void read_entries(const YamlNode& map, const Handler& read);  // a map with free keys
  void read_list(const YamlNode& list, const Handler& read);
  void require(const YamlNode& map, const std::string& key, std::string_view example);

  void report(const YamlNode& node, const std::string& message);
  Diagnostics faults() const;  // in the order of their lines

  static std::string text(const YamlNode& node);
  static Strings words(const YamlNode& node);  // a list of scalars, or one scalar
  static bool boolean(const YamlNode& node);
  static double number(const YamlNode& node, double least, double most);
  static int integer(const YamlNode& node, int least, int most);
  static std::size_t choice(const YamlNode& node, const Strings& names);

 private:
  void attempt(const YamlNode& node, const Handler& read);
  bool expect_map(const YamlNode& node);

  std::string file_name_;
  Diagnostics faults_;
};

}  // namespace judge

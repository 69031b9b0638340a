#include "fuzz/targets.h"

namespace judge::fuzz {

const std::map<std::string, Target*>& targets() {
  static const std::map<std::string, Target*> all = {
      {"packages", packages}, {"comparer", comparer},   {"units", units},
      {"traces", traces},     {"texts", texts},         {"tables", tables},
      {"names", names},       {"requests", requests},   {"latex", latex},
      {"html", html},         {"exercises", exercises}, {"courses", courses},
      {"messages", messages}};
  return all;
}

void require(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

const Languages& built_in_languages() {
  static const Languages languages("");
  return languages;
}

Path fresh_path(const std::string& name) {
  static const TemporaryFolder own(fs::temp_directory_path(), "judge-fuzz-");
  fs::remove_all(own.path() / name);
  return own.path() / name;
}

Path fresh_file(const std::string& name, const std::string& content) {
  Path path = fresh_path(name);
  write_new_file(path, Blob::of(content));
  return path;
}

std::pair<std::string, std::string> cut(const std::string& bytes, std::string_view separator) {
  const std::size_t at = bytes.find(separator);
  return {bytes.substr(0, at), at == std::string::npos ? "" : bytes.substr(at + separator.size())};
}

}  // namespace judge::fuzz

#include "toolchain/command.h"

namespace judge {
namespace {

// conda's libstdc++ refers to these weakly, so a static link would leave threads without them.
Strings static_flags(const Installation& installation) {
  if (!is_folder(installation.first_tool.parent_path().parent_path() / "conda-meta"))
    return {"-static"};
  return {"-static",
          "-Wl,-u,__pthread_key_create,-u,pthread_create,-u,pthread_join,-u,pthread_detach,"
          "-u,pthread_once,-u,pthread_key_create,-u,pthread_key_delete,-u,pthread_getspecific,"
          "-u,pthread_setspecific,-u,pthread_mutex_lock,-u,pthread_mutex_unlock,"
          "-u,pthread_cond_wait,-u,pthread_cond_signal,-u,pthread_cond_broadcast,"
          "-u,pthread_cond_destroy,-u,pthread_rwlock_rdlock,-u,pthread_rwlock_wrlock,"
          "-u,pthread_rwlock_unlock"};
}

}  // namespace

Strings expand_command(const Strings& pattern, const Source& source,
                       const Installation& installation, const Shortcuts& shortcuts) {
  std::map<std::string, Strings> lists = {
      {"{flags}", source.language->flags},
      {"{define}", source.defines_online_judge ? source.language->define : Strings{}},
      {"{static}", shortcuts.links_statically ? static_flags(installation) : Strings{}},
      {"{precompiled}", {}},
      {"{warm}", shortcuts.warm_files.empty() ? Strings{} : source.language->warm_flags},
      {"{linker}", shortcuts.links_quickly ? Strings{"-fuse-ld=" + installation.quick_linker, "-s"}
                                           : Strings{}},
      {"{sources}", {}},
      {"{sources_beside_main}", {}}};
  lists["{flags}"].insert(lists["{flags}"].end(), source.flags.begin(), source.flags.end());
  if (!shortcuts.header_folder.empty()) {
    lists["{precompiled}"] = {"-I" + std::string(kAttachedFolder)};
  }
  for (const std::string& name : source.compiled) {
    // "./" keeps a name such as -o.cpp from being read as an option.
    lists["{sources}"].push_back("./" + name);
    if (Path(name).parent_path() == Path(source.main).parent_path()) {
      lists["{sources_beside_main}"].push_back("./" + name);
    }
  }

  Strings command;
  for (const std::string& word : pattern) {
    if (const auto list = lists.find(word); list != lists.end()) {
      command.insert(command.end(), list->second.begin(), list->second.end());
    } else if (command.empty() && installation.tools.contains(word)) {
      command.push_back(installation.tools.at(word));
    } else {
      command.push_back(
          replace_all(replace_all(installation.with_folders(word), "{program}", kProgramFolder),
                      "{main}", source.main));
    }
  }
  return command;
}

}  // namespace judge

#include "toolchain/installation.h"

#include <fmt/format.h>

#include <cstdlib>

#include "base/hash.h"
#include "base/units.h"
#include "sandbox/process.h"

namespace judge {
namespace {

bool is_program(const Path& path) {
  return is_file(path) && access(path.c_str(), X_OK) == 0;
}

Paths search_path() {
  const char* variable = std::getenv("PATH");
  Paths folders;
  for (const std::string_view folder : split(variable != nullptr ? variable : "/usr/bin", ':')) {
    // Never the current folder, which may be a student's.
    if (folder.starts_with('/')) folders.emplace_back(folder);
  }
  return folders;
}

// pyenv, rustup and their kind put a stand-in on PATH. Only the tool itself knows where it lives.
std::optional<Path> behind_shim(const Path& found, const Strings& locate) {
  const Path real = real_path(found);
  if (contains(Strings{"ccache", "sccache", "distcc", "icecc"}, real.filename())) {
    return std::nullopt;
  }
  const bool from_distribution = is_within(real, "/usr/bin") && real.filename() != "rustup";
  if (locate.empty() || from_distribution) return found;
  const std::optional<std::string> printed = capture_output(found, locate);
  if (!printed) return std::nullopt;
  Path located = trim(*printed);
  if (is_folder(located)) located /= "bin" / found.filename();
  return is_program(located) ? std::optional(located) : std::nullopt;
}

// A name such as clang++ selects a behaviour, so a link keeps its name where the jail can show it.
Path path_in_jail(const Path& tool) {
  const Path real = real_path(tool);
  const Path folder = real_path(tool.parent_path());
  const Path named = folder / tool.filename();
  std::error_code ignored;
  const bool is_alternative = is_within(fs::read_symlink(named, ignored), "/etc/alternatives");
  return !is_alternative && (folder == "/usr/bin" || folder == real.parent_path()) ? named : real;
}

// A prefix that holds one toolchain is shown whole. A shared one, such as /usr or a home folder,
// holds other things too, so only its programs and libraries are.
Strings folders_of(const Path& tool) {
  const Path folder = real_path(tool).parent_path();
  if (is_within(folder, "/usr/bin")) return {};
  if (folder.filename() != "bin") return {real_path(tool)};
  const Path prefix = folder.parent_path();
  const char* home = std::getenv("HOME");
  const bool shared = std::distance(prefix.begin(), prefix.end()) <= 2 || prefix == "/usr/local" ||
                      prefix.filename() == ".local" || prefix.parent_path() == "/home" ||
                      is_within(real_path("."), prefix) ||
                      (home != nullptr && is_within(real_path(home), prefix));
  if (!shared) return {prefix};
  return {folder, prefix / "lib", prefix / "lib64", prefix / "libexec", prefix / "include"};
}

Path find_tool(const std::string& name, const Paths& folders, const Language& language,
               Runner& runner) {
  std::string remark;
  for (const Path& folder : folders) {
    const Path candidate = folder / name;  // an absolute name stands for itself
    if (!is_program(candidate)) continue;
    const std::optional<Path> tool = behind_shim(candidate, language.locate);
    if (tool && runner.can_reach(real_path(*tool))) return path_in_jail(*tool);
    remark = fmt::format(" ({} cannot be used in the sandbox)", candidate.string());
  }
  throw MissingToolchain(fmt::format(
      "{} needs the program '{}', which is not installed{}; {}", language.name, name, remark,
      language.package.empty()
          ? "install it, or put its folder on PATH"
          : fmt::format("install it with: sudo apt-get install {}", language.package)));
}

}  // namespace

Installation find_installation(const Language& language, Runner& runner) {
  // The start of a program holds its build id, and all of it can be 100 MB.
  constexpr std::uint64_t kIdentifyingBytes = 256 * kKiB;
  Installation installation{.readable = language.readable};
  Paths folders = search_path();
  Hasher identity;
  for (const Strings* command :
       {&language.compile, &language.precompile, &language.warm_up, &language.run}) {
    if (command->empty()) continue;
    const std::string& name = command->front();
    if (name.starts_with('{') || name.starts_with('.') || installation.tools.contains(name)) {
      continue;
    }
    const Path tool = find_tool(name, folders, language, runner);
    installation.tools[name] = tool;
    const Strings needed = folders_of(tool);
    installation.readable.insert(installation.readable.end(), needed.begin(), needed.end());
    const Blob content = Blob::open(tool);
    identity.add(real_path(tool).string()).add(std::to_string(content.size()));
    identity.add(content.slice(0, kIdentifyingBytes));
    folders.insert(folders.begin(), real_path(tool).parent_path());  // javac's own java
  }
  installation.identity = identity.hex();
  const auto linker =
      std::find_if(language.linkers.begin(), language.linkers.end(),
                   [](const std::string& name) { return is_program("/usr/bin/ld." + name); });
  if (linker != language.linkers.end()) installation.quick_linker = *linker;
  return installation;
}

}  // namespace judge

#include "toolchain/installation.h"

#include <fmt/format.h>

#include <cstdlib>

#include "base/hash.h"
#include "base/units.h"
#include "sandbox/process.h"
#include "toolchain/virtual_environment.h"

namespace judge {
namespace {

constexpr std::string_view kFolderOfTool = "{folder:";

bool is_program(const Path& path) {
  return is_file(path) && access(path.c_str(), X_OK) == 0;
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
                      is_within(real_path("."), prefix) || is_file(prefix / "pyvenv.cfg") ||
                      (home != nullptr && is_within(real_path(home), prefix));
  if (!shared) return {prefix};
  return {folder, prefix / "lib", prefix / "lib64", prefix / "libexec", prefix / "include"};
}

struct Tool {
  Path path;  // as the jail knows it
  Strings readable;
  std::string surroundings;  // what identifies it, besides its own file
};

Tool tool_in(const VirtualEnvironment& environment) {
  Tool tool{environment.interpreter, environment.readable, environment.identity};
  const Path& base = environment.base_interpreter;
  const Path named_prefix = base.parent_path().parent_path();  // uv names it through a link
  for (const std::string& folder : folders_of(fs::is_symlink(tool.path) ? tool.path : base)) {
    tool.readable.push_back(folder == real_path(named_prefix) ? named_prefix.string() : folder);
  }
  return tool;
}

Tool describe_tool(const Path& found) {
  if (const auto environment = virtual_environment_of(found)) return tool_in(*environment);
  return {.path = path_in_jail(found), .readable = folders_of(found)};
}

Tool find_tool(const std::string& name, const Paths& preferred, const Language& language,
               Runner& runner) {
  std::string remark;
  for (const Path& candidate : find_programs(name, preferred)) {
    if (const std::optional<Path> found = behind_shim(candidate, language.locate)) {
      Tool tool = describe_tool(*found);
      if (runner.can_reach(tool.path) && runner.can_reach(real_path(tool.path))) return tool;
    }
    remark = fmt::format(" ({} cannot be used in the sandbox)", candidate.string());
  }
  throw MissingToolchain(fmt::format(
      "{} needs the program '{}', which is not installed{}; {}", language.name, name, remark,
      language.package.empty()
          ? "install it, or put its folder on PATH"
          : fmt::format("install it with: sudo apt-get install {}", language.package)));
}

// Such a compiler, as conda's, may give it options that the system's linkers refuse.
bool brings_its_linker(const Path& compiler) {
  const Path folder = real_path(compiler).parent_path();
  return folder != "/usr/bin" && std::ranges::any_of(list_folder(folder), [](const Path& file) {
           return file.filename().string().ends_with("-ld");
         });
}

// Those whose folders a command names come first, as it then starts with a mere shell.
Strings tool_names(const Language& language) {
  Strings names;
  for (const Strings* command :
       {&language.compile, &language.precompile, &language.warm_up, &language.run}) {
    for (const std::string& word : *command) {
      const std::size_t at = word.find(kFolderOfTool);
      const std::size_t start = at + kFolderOfTool.size();
      if (at != std::string::npos) names.push_back(word.substr(start, word.find('}', at) - start));
    }
    if (!command->empty()) names.push_back(command->front());
  }
  return names;
}

}  // namespace

std::string Installation::with_folders(std::string word) const {
  if (!mentions(word, kFolderOfTool)) return word;
  for (const auto& [name, tool] : tools) {
    word = replace_all(word, fmt::format("{}{}}}", kFolderOfTool, name),
                       real_path(tool).parent_path().string());
  }
  return word;
}

Installation find_installation(const Language& language, Runner& runner) {
  // The start of a program holds its build id, and all of it can be 100 MB.
  constexpr std::uint64_t kIdentifyingBytes = 256 * kKiB;
  Installation installation{.readable = language.readable};
  Paths preferred;
  Hasher identity;
  for (const std::string& name : tool_names(language)) {
    if (name.starts_with('{') || name.starts_with('.') || installation.tools.contains(name)) {
      continue;
    }
    const auto [tool, needed, surroundings] = find_tool(name, preferred, language, runner);
    if (installation.tools.empty()) installation.first_tool = tool;
    installation.tools[name] = tool;
    installation.readable.insert(installation.readable.end(), needed.begin(), needed.end());
    const Blob content = Blob::open(tool);
    identity.add(real_path(tool).string()).add(std::to_string(content.size()));
    identity.add(content.slice(0, kIdentifyingBytes));
    if (!surroundings.empty()) identity.add(surroundings);
    preferred.insert(preferred.begin(), real_path(tool).parent_path());  // javac's own java
  }
  for (std::string& path : installation.readable) path = installation.with_folders(path);
  installation.identity = identity.hex();
  const auto linker =
      std::find_if(language.linkers.begin(), language.linkers.end(),
                   [](const std::string& name) { return is_program("/usr/bin/ld." + name); });
  if (linker != language.linkers.end() && !brings_its_linker(installation.first_tool))
    installation.quick_linker = *linker;
  return installation;
}

std::string version_of(const Language& language, const Installation& installation) {
  constexpr std::size_t kCharacters = 100;
  constexpr std::size_t kDigits = 8;
  const std::string printed =
      capture_output(installation.first_tool, language.version).value_or("");
  const std::vector<std::string_view> lines = split_lines(trim(printed));
  return trim(printed).empty() ? "build " + installation.identity.substr(0, kDigits)
                               : excerpt(lines[0], kCharacters);
}

}  // namespace judge

#include "toolchain/compiler.h"

#include <fmt/format.h>

#include "base/hash.h"
#include "sandbox/endings.h"
#include "toolchain/tool_run.h"

namespace judge {
namespace {

constexpr const char* kLogName = ".log";  // in a cache entry; no source has a name like it

FileSet data_files(const Source& source) {
  FileSet files;
  for (const std::string& name : source.data_files) files[name] = Blob::of(source.files.at(name));
  return files;
}

std::string with_original_names(std::string log, const Source& source) {
  for (const auto& [staged, original] : source.original_names) {
    const std::string as_passed = "./" + staged;
    log = replace_all(replace_all(log, as_passed, staged), staged, original);
  }
  return log;
}

[[noreturn]] void throw_broken(const Language& language, std::string_view action,
                               std::string_view log) {
  const std::string flags =
      language.given_flags
          ? fmt::format("the flags that language_flags gives it in spec.yaml or contest.yaml ({})",
                        excerpt(join(*language.given_flags, " "), 200))
          : "its flags in languages.yaml";
  throw SystemError(fmt::format(
      "the {} toolchain cannot {} even a trivial program; check {}, or reinstall {}. It says:\n{}",
      language.name, action, flags, language.package.empty() ? "it" : language.package, trim(log)));
}

}  // namespace

const Installation& Compiler::installation(const Language& language) {
  const std::lock_guard lock(mutex_);
  if (!installations_.contains(language.id)) {
    installations_[language.id] = find_installation(language, runner_);
  }
  return installations_.at(language.id);
}

Compiler::Compiled Compiler::compile(const Source& source, const FileSet& files,
                                     const Shortcuts& shortcuts) {
  const Language& language = *source.language;
  if (language.compile.empty()) return {.files = files};
  const Installation& installed = installation(language);
  ToolRun tool{expand_command(language.compile, source, installed, shortcuts), files,
               language.outputs, shortcuts.header_folder};
  tool.files.insert(shortcuts.warm_files.begin(), shortcuts.warm_files.end());
  RunResult run = run_tool(runner_, language, installed, std::move(tool));
  Compiled result{
      .ok = run.succeeded(),
      .was_stopped = !run.exited(),
      .blames_linker = mentions_any(run.all_errors(), {"collect2", "linker command", "-fuse-ld"}),
      .log = tool_log(run),
      .files = language.outputs.empty() ? files : run.collected};
  if (!result.ok) {
    result.blame = blame_for(run, source);
    return result;
  }
  // Go makes a library, without complaint, from a package that is not `main`.
  const bool is_archive =
      result.files.size() == 1 && result.files.begin()->second.slice(0, 7).text() == "!<arch>";
  if (result.files.empty() || is_archive) {
    result.ok = false;
    result.log += "The compiler made no program; does the source have a main function?\n";
  }
  return result;
}

// Takes each shortcut, and goes without any that is to blame for a failure.
Compiler::Compiled Compiler::compile_quickly(const Source& source, const FileSet& files) {
  const Language& language = *source.language;
  Shortcuts shortcuts = head_starts_.offer(source, installation(language));
  Compiled result = compile(source, files, shortcuts);
  if (!shortcuts.header_folder.empty() &&
      !head_starts_.header_held(source, installation(language), shortcuts, result.ok)) {
    shortcuts.header_folder.clear();
    result = compile(source, files, shortcuts);
  }
  // The usual linker has the last word, and its messages are the familiar ones.
  if (!result.ok && shortcuts.links_quickly && result.blames_linker) {
    shortcuts.links_quickly = false;
    result = compile(source, files, shortcuts);
  }
  // A source may specialise what the header has instantiated early.
  if (!result.ok && !shortcuts.header_folder.empty() &&
      mentions_any(result.log, language.precompiled_unless)) {
    shortcuts.header_folder.clear();
    result = compile(source, files, shortcuts);
  }
  if (!result.ok && mentions_any(result.log, language.static_unless)) {
    shortcuts.links_statically = false;
    result = compile(source, files, shortcuts);
  }
  return result;
}

Compiler::Compiled Compiler::compile_cached(const Source& source) {
  const Language& language = *source.language;
  const FileSet files = to_blobs(source.files);
  Hasher hasher;
  hasher.add("program 1").add(installation(language).identity).add(files);
  hasher.add(join(language.environment, "\n")).add(join(language.outputs, "\n"));
  for (const std::string& word : expand_command(language.compile, source, installation(language))) {
    hasher.add(word);
  }
  const std::string key = hasher.hex();

  if (std::optional<FileSet> entry = cache_.load(key)) {
    const std::string log = (*entry)[kLogName].text();
    entry->erase(kLogName);
    return {.cached = true, .log = log, .files = std::move(*entry), .key = key};
  }
  Compiled result = compile_quickly(source, files);
  result.key = key;
  if (result.ok) {
    FileSet entry = result.files;
    entry[kLogName] = Blob::of(result.log);
    cache_.store(key, entry);
    const std::lock_guard lock(mutex_);
    stored_keys_[language.id].insert(key);
  }
  return result;
}

// Never through the cache, which knows only that the toolchain once worked.
Compiler::Compiled Compiler::compile_sample(const Source& sample) {
  Compiled compiled = compile_quickly(sample, to_blobs(sample.files));
  if (!compiled.ok) throw_broken(*sample.language, "compile", compiled.log);
  return compiled;
}

void Compiler::require_compiles(const Source& source, std::string_view failure) {
  const Language& language = *source.language;
  if (language.self_test.empty()) return;
  proofs_.require("compiles " + language.definition,
                  [&] { compile_sample(source_from_text(language, language.self_test)); });
  // The self-test reads few of the system's headers.
  const std::string includes = lacks_a_file(failure) ? standard_includes(source) : "";
  if (includes.empty()) return;
  const Source sample = source_from_text(language, includes + language.self_test);
  const Compiled compiled = compile_quickly(sample, to_blobs(sample.files));
  if (!compiled.ok && lacks_a_file(compiled.log)) throw_broken(language, "compile", compiled.log);
}

void Compiler::run_sample(const Language& language) {
  const Source sample = source_from_text(language, language.self_test);
  const RunLimits limits = tool_limits(limits::kCheckerTime, limits::kToolMemory / 4, kMiB);
  RunRequest request =
      to_program(sample, compile_sample(sample), Role::kSubmission).request(limits);
  request.input = Blob::of("2 3\n");
  const RunResult run = runner_.run(request);
  const std::string output = run.output.slice(0, kKiB).text();
  if (run.succeeded() && trim(output) == "5") return;
  // The fault may be built into its programs, where it would outlast the repair.
  const std::lock_guard lock(mutex_);
  for (const std::string& key : std::exchange(stored_keys_[language.id], {})) cache_.remove(key);
  throw_broken(language, "run",
               fmt::format("{}\nGiven 2 and 3 to add, it printed '{}' and {}.", trim(run.errors),
                           excerpt(trim(output)), describe_ending(run, limits)));
}

void Compiler::require_runs(const Language& language) {
  if (language.self_test.empty()) return;
  proofs_.require("runs " + language.definition, [&] { run_sample(language); });
}

Program Compiler::to_program(const Source& source, Compiled compiled, Role role) {
  const Language& language = *source.language;
  const Installation& installed = installation(language);
  const std::uint64_t static_bytes = static_data_bytes(compiled.files.begin()->second);
  return {.language = &language,
          .source = std::make_shared<Source>(source),
          .jail = std::make_shared<JailSpec>(JailSpec{.readable = installed.readable,
                                                      .program = std::move(compiled.files),
                                                      .may_start_processes = role == Role::kTool}),
          .command = expand_command(language.run, source, installed),
          .identity = Hasher().add(compiled.key).add(language.definition).hex(),
          .static_bytes = static_bytes,
          .data_files = data_files(source)};
}

Compiler::Compiled Compiler::compile_to_any_standard(const Source& source) {
  const Language& language = *source.language;
  Compiled compiled = compile_cached(source);
  for (const std::string& standard : language.older_standards) {
    if (compiled.ok || compiled.was_stopped || !source.may_be_old) break;
    Source retried = source;
    for (const std::string_view flag : split(standard, ' ')) retried.flags.emplace_back(flag);
    if (Compiled again = compile_cached(retried); again.ok) compiled = std::move(again);
  }
  if (compiled.ok || compiled.was_stopped || source.fallback_compiled.empty()) return compiled;
  Source fallback = source;
  fallback.compiled = source.fallback_compiled;
  return compile_cached(fallback);
}

Build Compiler::build(const Source& source, Role role) {
  Compiled compiled = compile_to_any_standard(source);
  if (!compiled.ok) require_compiles(source, compiled.log);
  // After the self-test, so that a fault which ended just before it cannot spoil both tries.
  if (!compiled.ok && compiled.blame != Blame::kSource) {
    const std::string first_log = compiled.log;
    compiled = compile_to_any_standard(source);
    if (!compiled.ok && compiled.blame == Blame::kMachine) {
      throw SystemError(fmt::format(
          "this machine twice kept the {} compiler from finishing; check its free memory and disk "
          "space. The compiler says:\n{}",
          source.language->name, trim(compiled.log)));
    }
    if (!compiled.ok && compiled.log != first_log) require_compiles(source, compiled.log);
  }
  Build build{.cached = compiled.cached, .log = with_original_names(compiled.log, source)};
  if (compiled.ok) build.program = to_program(source, std::move(compiled), role);
  return build;
}

Program Compiler::build_or_throw(const Source& source, Role role) {
  Build result = build(source, role);
  if (result.program) return std::move(*result.program);
  std::string cure = "correct it";
  if (mentions(result.log, "testlib.h: No such file")) {
    cure =
        "get testlib.h from https://github.com/MikeMirzayanov/testlib, and put it beside this "
        "file or in $XDG_CONFIG_HOME/judge/include (~/.config/judge/include)";
  } else if (mentions(result.log, ".h: No such file")) {
    cure = "put the header that it lacks beside it, or in ~/.config/judge/include";
  }
  throw InputError(source.origin, fmt::format("it does not compile; {}. The compiler says:\n{}",
                                              cure, trim(result.log)));
}

}  // namespace judge

#include "toolchain/head_starts.h"

#include <fmt/format.h>

#include "base/hash.h"
#include "base/interrupt.h"
#include "toolchain/precompiled_header.h"
#include "toolchain/tool_run.h"

namespace judge {
namespace {

std::string warm_key(const Language& language, const Installation& installation) {
  Hasher key;
  key.add("warm files 1").add(installation.identity);
  for (const Strings* words :
       {&language.warm_up, &language.warm_files, &language.flags, &language.environment})
    key.add(join(*words, "\n"));
  return key.hex();
}

// LANGUAGE:HEADER,HEADER and then, if the problem gives flags, a colon and one on each line.
std::string operand_for(const Language& language, const Strings& headers) {
  return language.id + ':' + join(headers, ",") +
         (language.given_flags ? ':' + join(*language.given_flags, "\n") : "");
}

FileSet make_with(Runner& runner, const Language& language, const Installation& installation,
                  ToolRun run) {
  run.cpu_time = limits::kHeadStartTime;
  RunResult result = run_tool(runner, language, installation, std::move(run));
  if (result.succeeded()) return std::move(result.collected);
  throw SystemError(fmt::format("cannot prepare the {} compiler: {}", language.name,
                                trim(tool_log(result, limits::kHeadStartTime))));
}

Blob compile_header(Runner& runner, const Language& language, const Installation& installation,
                    const std::string& text) {
  const auto make = [&](const Strings& command, FileSet files, const std::string& output) {
    const FileSet made = make_with(runner, language, installation,
                                   {expand_command(command, {.language = &language}, installation),
                                    std::move(files),
                                    {output}});
    if (made.empty()) throw SystemError("its command in languages.yaml made no " + output);
    return made.begin()->second;
  };
  // With this flag, a specialisation that comes after the plugin's work is ignored, not refused.
  const bool is_lenient = contains(language.flags, "-fpermissive");
  if (!language.plugin.empty() && !language.compile_plugin.empty() && !is_lenient) {
    try {
      const Blob plugin =
          make(language.compile_plugin, {{"plugin.cpp", Blob::of(language.plugin)}}, "plugin.so");
      Strings command = language.precompile;
      command.emplace_back("-fplugin=./plugin.so");
      return make(command,
                  {{"header.h", Blob::of(text + language.header_ending)}, {"plugin.so", plugin}},
                  "header.gch");
    } catch (const SystemError&) {
      throw_if_interrupted();  // Otherwise this compiler does not take it.
    }
  }
  return make(language.precompile, {{"header.h", Blob::of(text)}}, "header.gch");
}

}  // namespace

Shortcuts HeadStarts::offer(const Source& source, const Installation& installation) {
  Shortcuts shortcuts = offer_header(source, installation);
  shortcuts.warm_files = warm_files(*source.language, installation);
  shortcuts.links_quickly = !installation.quick_linker.empty();
  return shortcuts;
}

int HeadStarts::note_miss(const std::string& name) {
  const std::lock_guard lock(counting_);
  return ++misses_[name];
}

std::set<std::string> HeadStarts::take_missed() {
  const std::lock_guard lock(counting_);
  std::set<std::string> names;
  for (const auto& [name, count] : std::exchange(misses_, {})) names.insert(name);
  return names;
}

Shortcuts HeadStarts::offer_header(const Source& source, const Installation& installation) {
  const Strings headers = headers_to_precompile(source);
  if (headers.empty()) return {};
  const Language language = precompiling_language(source);
  const PrecompiledHeader header(cache_, language, installation, headers);
  if (const std::string version = header.version(); !version.empty())
    return {header.use(), version};
  // Making one costs about as much as it saves four times, and a list may be one author's alone.
  const int worth_making_at = headers.front() == language.precompiled_header ? 1 : 4;
  const std::string operand = operand_for(language, headers);
  if (note_miss(operand) != worth_making_at || !has_many_sources_) return {};
  try {
    precompile(language, installation, headers, false);
  } catch (const SystemError&) {
    return {};  // Compiling will merely be slower.
  }
  const std::string version = header.version();
  if (version.empty()) return {};
  const std::lock_guard lock(counting_);
  misses_.erase(operand);  // so that it is made again if it is lost
  return {header.use(), version};
}

bool HeadStarts::header_held(const Source& source, const Installation& installation,
                             const Shortcuts& offered, bool has_compiled) {
  const Strings headers = headers_to_precompile(source);
  const Language language = precompiling_language(source);
  const PrecompiledHeader header(cache_, language, installation, headers);
  if (header.version() != offered.header_version) return false;
  if (has_compiled) return true;
  // A failing disk changes no file's time. Looking for that is slow, so it is done once.
  std::unique_lock lock(counting_);
  if (checked_headers_.contains(offered.header_version)) return true;
  lock.unlock();
  if (header.discard_if_damaged()) {
    if (!has_many_sources_) note_miss(operand_for(language, headers));
    return false;
  }
  lock.lock();
  checked_headers_.insert(offered.header_version);
  return true;
}

FileSet HeadStarts::warm_files(const Language& language, const Installation& installation) {
  if (language.warm_up.empty()) return {};
  const std::string key = warm_key(language, installation);
  const std::lock_guard lock(warming_);
  if (warm_files_.contains(key)) return warm_files_.at(key);
  std::optional<FileSet> files = cache_.load(key);
  if (!files && !language.warms_up_first && !has_many_sources_) {
    note_miss(operand_for(language, {}));
    return {};
  }
  try {
    if (!files) files = warm_up(language, installation);
  } catch (const SystemError&) {
    if (language.warms_up_first) return {};  // It needs them, so the next compile tries again.
    files.emplace();                         // Compiling will merely be slower.
  }
  return warm_files_[key] = *files;
}

FileSet HeadStarts::warm_up(const Language& language, const Installation& installation) {
  const Source sample = source_from_text(language, language.self_test);
  FileSet files = make_with(runner_, language, installation,
                            {expand_command(language.warm_up, sample, installation),
                             to_blobs(sample.files), language.warm_files});
  cache_.store(warm_key(language, installation), files);
  return files;
}

void HeadStarts::precompile(const Language& language, const Installation& installation,
                            const Strings& headers, bool waits_for_others) {
  PrecompiledHeader(cache_, language, installation, headers)
      .build(waits_for_others, [&](const std::string& text) {
        return compile_header(runner_, language, installation, text);
      });
}

void HeadStarts::make(const Language& language, const Installation& installation,
                      const Strings& headers, bool waits_for_others) {
  if (!language.precompile.empty() && !language.precompiled_header.empty()) {
    precompile(language, installation,
               headers.empty() ? Strings{language.precompiled_header} : headers, waits_for_others);
  }
  if (!language.warm_up.empty() && !cache_.load(warm_key(language, installation))) {
    cache_.require_writable();
    warm_up(language, installation);
  }
}

}  // namespace judge

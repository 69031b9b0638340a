#include "toolchain/head_starts.h"

#include <fmt/format.h>

#include "base/hash.h"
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

FileSet make_with(Runner& runner, const Language& language, const Installation& installation,
                  ToolRun run) {
  run.cpu_time = limits::kHeadStartTime;
  RunResult result = run_tool(runner, language, installation, std::move(run));
  if (result.succeeded()) return std::move(result.collected);
  throw SystemError(fmt::format("cannot prepare the {} compiler: {}", language.name,
                                trim(tool_log(result, limits::kHeadStartTime))));
}

}  // namespace

Shortcuts HeadStarts::offer(const Source& source, const Installation& installation) {
  return {.header_folder = header_folder(source, installation),
          .warm_files = warm_files(*source.language, installation),
          .links_quickly = !installation.quick_linker.empty()};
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

Path HeadStarts::header_folder(const Source& source, const Installation& installation) {
  const Language& language = *source.language;
  const Strings headers = headers_to_precompile(source);
  if (headers.empty()) return {};
  const PrecompiledHeader header(cache_, language, installation, headers);
  if (header.is_ready()) return header.use();
  // Making one costs about as much as it saves four times, and a list may be one author's alone.
  const int worth_making_at = headers.front() == language.precompiled_header ? 1 : 4;
  if (note_miss(language.id + ':' + join(headers, ",")) != worth_making_at || !has_many_sources_)
    return {};
  try {
    precompile(language, installation, headers, false);
  } catch (const SystemError&) {
    return {};  // Compiling will merely be slower.
  }
  return header.is_ready() ? header.use() : Path();
}

bool HeadStarts::discard_damaged_header(const Source& source, const Installation& installation) {
  const Strings headers = headers_to_precompile(source);
  if (!PrecompiledHeader(cache_, *source.language, installation, headers).discard_if_damaged())
    return false;
  note_miss(source.language->id + ':' + join(headers, ","));
  return true;
}

FileSet HeadStarts::warm_files(const Language& language, const Installation& installation) {
  if (language.warm_up.empty()) return {};
  const std::lock_guard lock(warming_);
  if (warm_files_.contains(language.id)) return warm_files_.at(language.id);
  std::optional<FileSet> files = cache_.load(warm_key(language, installation));
  if (!files && !language.warms_up_first && !has_many_sources_) {
    note_miss(language.id);
    return {};
  }
  try {
    if (!files) files = warm_up(language, installation);
  } catch (const SystemError&) {
    files.emplace();  // Compiling will merely be slower.
  }
  return warm_files_[language.id] = *files;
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
        const FileSet made =
            make_with(runner_, language, installation,
                      {expand_command(language.precompile, {.language = &language}, installation),
                       {{"header.h", Blob::of(text)}},
                       {"header.gch"}});
        if (made.empty()) throw SystemError("'precompile' in languages.yaml made no header.gch");
        return made.begin()->second;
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

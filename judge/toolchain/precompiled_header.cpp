#include "toolchain/precompiled_header.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "base/hash.h"
#include "base/interrupt.h"
#include "store/publish.h"
#include "store/seal.h"

namespace judge {

namespace {

// Stops at anything but a comment or a plain #include of a standard header, so the compiler is sure
// to read just these before any other code.
Strings leading_includes(std::string_view text, const Language& language) {
  constexpr std::string_view kOpening = "#include<";
  Strings headers;
  bool is_in_comment = false;
  for (std::string_view line : split_lines(text)) {
    line = trim(line);
    if (line.ends_with('\\') || line.ends_with("?\?/")) break;  // the next line is part of it
    if (is_in_comment || line.starts_with("/*")) {
      const std::size_t end = line.find("*/", is_in_comment ? 0 : 2);
      is_in_comment = end == std::string_view::npos;
      if (is_in_comment || end + 2 == line.size()) continue;
      break;
    }
    std::string code(line.substr(0, line.find("//")));
    std::erase_if(code, is_space);
    if (code.empty()) continue;
    if (!code.starts_with(kOpening) || !code.ends_with('>')) break;
    const std::string name = code.substr(kOpening.size(), code.size() - kOpening.size() - 1);
    if (!contains(language.slow_headers, name) && !contains(language.quick_headers, name)) break;
    if (!contains(headers, name)) headers.push_back(name);
  }
  return headers;
}

bool includes_everything(const Source& source) {
  bool included = false;
  for (const auto& [name, text] : source.files) {
    const std::size_t found = text.rfind(source.language->precompiled_header);
    if (found == std::string::npos) continue;
    // GCC would use the header after "#pragma GCC optimize", though it was built without.
    if (mentions(std::string_view(text).substr(0, found), "GCC")) return false;
    included = true;
  }
  return included;
}

// Comments and strings count too, since a false alarm costs only time.
bool may_alter_the_library(std::string_view text) {
  if (mentions(text, "GCC") || (mentions(text, "ragma") && mentions(text, "pack"))) return true;
  for (std::size_t at = text.find("namespace"); at != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(";{", at);
    if (end == std::string_view::npos) break;
    if (text[end] == '{' && mentions_any(text.substr(at, end - at), {"std", "__"})) return true;
    at = text.find("namespace", end);
  }
  return false;
}

}  // namespace

Language precompiling_language(const Source& source) {
  const bool needs_plain =
      !source.language->plugin.empty() && std::ranges::any_of(source.files, [](const auto& file) {
        return may_alter_the_library(file.second);
      });
  return needs_plain ? plain_variant(*source.language) : *source.language;
}

Strings headers_to_precompile(const Source& source) {
  const Language& language = *source.language;
  if (language.precompiled_header.empty() || language.precompile.empty() || !source.flags.empty())
    return {};
  // A second source might begin with the same header, and would then get the rest unasked.
  if (source.compiled.size() == 1) {
    Strings headers = leading_includes(source.files.at(source.compiled.front()), language);
    const auto is_slow = [&](const std::string& name) {
      return contains(language.slow_headers, name);
    };
    if (std::any_of(headers.begin(), headers.end(), is_slow) &&
        headers.front() != language.precompiled_header)
      return headers;
  }
  return includes_everything(source) ? Strings{language.precompiled_header} : Strings{};
}

PrecompiledHeader::PrecompiledHeader(Cache& cache, const Language& language,
                                     const Installation& installation, Strings headers)
    : cache_(cache), headers_(std::move(headers)), header_(headers_.at(0)) {
  Hasher key;
  key.add("precompiled header 1").add(installation.identity).add(join(headers_, "\n"));
  for (const Strings* words : {&language.precompile, &language.flags, &language.environment}) {
    key.add(join(*words, "\n"));
  }
  key.add(language.plugin).add(join(language.compile_plugin, "\n"));
  key_ = key.add(language.header_ending).hex();
}

Path PrecompiledHeader::compiled_path() const {
  return cache_.entry_path(key_) / (header_ + ".gch");
}

std::string PrecompiledHeader::version() const {
  std::error_code error;
  const fs::file_time_type made_at = fs::last_write_time(compiled_path(), error);
  if (error || !is_intact(cache_.entry_path(key_))) return "";
  return fmt::format("{} {}", key_, made_at.time_since_epoch().count());
}

Path PrecompiledHeader::use() const {
  cache_.mark_used(key_);
  return cache_.entry_path(key_);
}

void PrecompiledHeader::build(bool wait_for_others,
                              const std::function<Blob(const std::string& header)>& compile) {
  const Path folder = cache_.make_entry_folder(key_);
  const Fd lock(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  const bool locked = flock(lock.get(), wait_for_others ? LOCK_EX : LOCK_EX | LOCK_NB) == 0;
  throw_if_interrupted();
  if (!locked || !version().empty()) return;
  // The folders are made first, so a cache that is deleted meanwhile does not come back.
  std::error_code ignored;
  fs::create_directories(compiled_path().parent_path(), ignored);
  for (const Path& each : {folder, compiled_path().parent_path()}) chmod(each.c_str(), 0755);

  // Compile errors name the file that included a header, which must not pass for a student's.
  const Blob compiled = compile(fmt::format("#line 1 \"<precompiled header>\"\n#include <{}>\n",
                                            join(headers_, ">\n#include <")));
  publish_file(folder / "checksum", {Blob::of(Hasher().add(compiled).hex())}, 0444);
  // Where GCC cannot use the compiled header, it opens this one.
  publish_file(folder / header_, {Blob::of(fmt::format("#include_next <{}>\n", header_))}, 0444);
  publish_file(compiled_path(), {compiled}, 0444);
  seal_folder(folder);
  cache_.trim();
}

bool PrecompiledHeader::discard_if_damaged() const {
  const Path folder = cache_.entry_path(key_);
  try {
    if (Hasher().add(Blob::open(compiled_path())).hex() == Blob::open(folder / "checksum").text() &&
        Blob::open(folder / header_).text() == fmt::format("#include_next <{}>\n", header_)) {
      return false;
    }
  } catch (const InputError&) {
    // A missing part is damage too.
  }
  std::error_code ignored;
  fs::remove_all(folder, ignored);
  return true;
}

}  // namespace judge

#include "toolchain/precompiled_header.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "base/hash.h"
#include "base/interrupt.h"
#include "store/publish.h"

namespace judge {

PrecompiledHeader::PrecompiledHeader(Cache& cache, const Language& language,
                                     const Installation& installation)
    : cache_(cache), header_(language.precompiled_header) {
  Hasher key;
  key.add("precompiled header 1").add(installation.identity).add(header_);
  for (const Strings* words : {&language.precompile, &language.flags, &language.environment}) {
    key.add(join(*words, "\n"));
  }
  key_ = key.hex();
}

bool PrecompiledHeader::would_help(const Source& source) {
  const std::string& header = source.language->precompiled_header;
  if (header.empty() || source.language->precompile.empty() || !source.flags.empty()) return false;
  bool included = false;
  for (const auto& [name, text] : source.files) {
    const std::size_t found = text.find(header);
    if (found == std::string::npos) continue;
    // GCC would use the header after "#pragma GCC optimize", though it was built without.
    if (mentions(std::string_view(text).substr(0, found), "GCC")) return false;
    included = true;
  }
  return included;
}

Path PrecompiledHeader::compiled_path() const {
  return cache_.entry_path(key_) / (header_ + ".gch");
}

bool PrecompiledHeader::is_ready() const {
  return is_file(compiled_path());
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
  if (!locked || is_ready()) return;
  // The folders are made first, so a cache that is deleted meanwhile does not come back.
  std::error_code ignored;
  fs::create_directories(compiled_path().parent_path(), ignored);
  for (const Path& each : {folder, compiled_path().parent_path()}) chmod(each.c_str(), 0755);

  const Blob compiled = compile(fmt::format("#include <{}>\n", header_));
  publish_file(folder / "checksum", {Blob::of(Hasher().add(compiled).hex())}, 0444);
  // Where GCC cannot use the compiled header, it opens this one.
  publish_file(folder / header_, {Blob::of(fmt::format("#include_next <{}>\n", header_))}, 0444);
  publish_file(compiled_path(), {compiled}, 0444);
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

#include "base/files.h"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "base/error.h"
#include "base/text.h"
#include "base/units.h"

namespace judge {

bool is_file(const Path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

bool is_folder(const Path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

Path real_path(const Path& path) {
  std::error_code error;
  const Path absolute = fs::absolute(path.empty() ? "." : path, error);
  Path real = fs::weakly_canonical(absolute, error);
  if (error) real = absolute.lexically_normal();
  return real.has_filename() ? real : real.parent_path();
}

bool is_within(const Path& path, const Path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

Path short_path(const Path& path) {
  const Path here = real_path(".");
  return path.is_absolute() && is_within(path, here) ? path.lexically_relative(here) : path;
}

std::string lower_extension(const Path& path) {
  return to_lower(path.extension().string());
}

bool is_litter(const std::string& name) {
  return name.starts_with('.') || name == "__MACOSX" || name == "__pycache__" ||
         name == "Thumbs.db" || name == "desktop.ini";
}

std::vector<fs::directory_entry> list_entries(const Path& folder) {
  std::vector<fs::directory_entry> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (!is_litter(entry->path().filename())) entries.push_back(*entry);
  }
  if (error) {
    throw InputError(folder, fmt::format("cannot read this folder: {}; check its name and "
                                         "permissions",
                                         error.message()));
  }
  const std::size_t shared = folder.native().size();
  std::sort(entries.begin(), entries.end(),
            [&](const fs::directory_entry& a, const fs::directory_entry& b) {
              return natural_less(a.path().c_str() + shared, b.path().c_str() + shared);
            });
  return entries;
}

Paths list_folder(const Path& folder) {
  const std::vector<fs::directory_entry> entries = list_entries(folder);
  return {entries.begin(), entries.end()};
}

Blob open_limited(const Path& path, std::uint64_t max_bytes, std::string_view kind) {
  return within_limit(path, Blob::open(path), max_bytes, kind);
}

Blob within_limit(const Path& name, Blob content, std::uint64_t max_bytes, std::string_view kind) {
  if (content.size() > max_bytes) {
    throw TooLarge(name, fmt::format("it is {}, over the limit of {} for {}; check that it is "
                                     "the right file, or make it smaller",
                                     format_size(content.size()), format_size(max_bytes), kind));
  }
  return content;
}

void write_new_file(const Path& path, const Blob& content) {
  std::error_code error;
  fs::create_directories(path.parent_path(), error);
  if (error) throw_system_error("create " + path.parent_path().string(), error.value());
  const Fd file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!file) throw_system_error("create " + path.string());
  content.write_to(file.get());
}

TemporaryFolder::TemporaryFolder(const Path& parent, const std::string& prefix) {
  std::string name = parent / (prefix + "XXXXXX");
  if (mkdtemp(name.data()) == nullptr) throw_system_error("write in " + parent.string());
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace judge

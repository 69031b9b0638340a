#include "toolchain/source_files.h"

#include <fmt/format.h>

#include "base/encoding.h"
#include "base/error.h"
#include "base/limits.h"

namespace judge {
namespace {

// The text is UTF-8 now, so a comment such as "# coding: gbk" would have it misread.
void drop_encoding_comment(std::string& text) {
  std::size_t start = 0;
  for (int line = 0; line < 2 && start < text.size(); ++line) {
    const std::string_view content =
        std::string_view(text).substr(start, text.find('\n', start) - start);
    const bool declares = mentions(content, "coding:") || mentions(content, "coding=");
    if (declares && trim(content).starts_with('#')) {
      text.replace(start, content.size(), content.size(), '#');
    }
    start += content.size() + 1;
  }
}

void gather(const Path& root, const Path& folder, int depth, std::size_t& seen, Paths& files) {
  constexpr int kDeepest = 16;
  constexpr std::size_t kMostEntries = 20 * limits::kSourceFiles;
  for (const Path& path : list_folder(folder)) {
    if (++seen > kMostEntries || depth > kDeepest) {
      throw InputError(root,
                       fmt::format("it holds more than {} files or {} levels of folders; name "
                                   "the folder of just this program",
                                   kMostEntries, kDeepest));
    }
    // A link in a student's folder could lead to the answers or to someone else's work.
    std::error_code ignored;
    if (fs::is_symlink(path, ignored) &&
        (is_folder(path) || !is_within(real_path(path), real_path(root)))) {
      continue;
    }
    const bool is_build_folder = is_file(path / "CMakeCache.txt") || is_file(path / "CACHEDIR.TAG");
    if (is_folder(path) && !is_build_folder) gather(root, path, depth + 1, seen, files);
    if (is_file(path)) files.push_back(path);
  }
}

// Headers are put both beside the file and at the top, where "name" and <name> are looked for.
void add_includes(const std::string& name, const Path& folder, const SourceOptions& options,
                  Source& source) {
  Paths searched = {folder, options.home};
  searched.insert(searched.end(), options.header_folders.begin(), options.header_folders.end());
  const Path package = options.package.empty() ? Path() : real_path(options.package);
  for (const std::string& header : included_names(source.files.at(name))) {
    const auto holder = std::find_if(searched.begin(), searched.end(), [&](const Path& each) {
      const bool leads_out = !package.empty() && is_within(real_path(each), package) &&
                             !is_within(real_path(each / header), package);
      return is_file(each / header) && !leads_out;
    });
    if (holder == searched.end()) continue;
    const Path path = *holder / header;
    for (const Path& place : {Path(name).parent_path() / header, Path(header)}) {
      const Path staged = place.lexically_normal();
      if (staged.is_absolute() || contains(staged, "..") || source.files.contains(staged)) continue;
      add_file(staged, read_source_file(path, *source.language), source);
      add_includes(staged, path.parent_path(), options, source);
    }
  }
}

// Other languages name a module by its file's stem.
void add_imports(const std::string& name, const Path& path, Source& source) {
  for (const Path& sibling : list_folder(real_path(path.parent_path()))) {
    const Path staged = Path(name).parent_path() / sibling.filename();
    if (!source.language->is_source(sibling) || !is_file(sibling) ||
        source.files.contains(staged) || sibling.filename() == source.origin.filename() ||
        !mentions(source.files.at(name), sibling.stem().string())) {
      continue;
    }
    add_file(staged, read_source_file(sibling, *source.language), source);
    add_imports(staged, sibling, source);
  }
}

}  // namespace

std::string read_source_file(const Path& path, const Language& language) {
  return decode_source(path, Blob::open(path), language);
}

std::string decode_source(const Path& path, const Blob& content, const Language& language) {
  std::string text = clean_text(within_limit(path, content, limits::kSourceBytes, "a source file"));
  if (text.find('\0') != std::string::npos || text.starts_with("%PDF") ||
      text.starts_with("{\\rtf")) {
    throw InputError(path,
                     fmt::format("it is {}, not source code; give the source, saved as plain text",
                                 text.starts_with("\x7F"
                                                  "ELF") ||
                                         text.starts_with("MZ")
                                     ? "a compiled binary"
                                     : "a document, an archive or another binary file"));
  }
  if (language.declares_encoding) drop_encoding_comment(text);
  return text;
}

Paths files_below(const Path& folder, const Path& home) {
  Paths files;
  std::size_t seen = 0;
  gather(home.empty() || !is_within(real_path(folder), real_path(home)) ? folder : home, folder, 0,
         seen, files);
  return files;
}

Strings included_names(std::string_view text) {
  Strings names;
  for (std::string_view line : split_lines(text)) {
    line = trim(line);
    if (!line.starts_with('#') || !trim(line.substr(1)).starts_with("include")) continue;
    const std::size_t open = line.find_first_of("\"<");
    const std::size_t close = line.find_first_of("\">", open + 1);
    if (open < close && close < line.size()) {
      names.emplace_back(line.substr(open + 1, close - open - 1));
    }
  }
  return names;
}

void add_companions(const Path& path, const SourceOptions& options, Source& source) {
  const std::string name = source.compiled.front();
  add_includes(name, path.parent_path(), options, source);
  if (!contains(source.language->support_extensions, ".h")) add_imports(name, path, source);
}

void add_shared_headers(const SourceOptions& options, Source& source) {
  for (const std::string& name : Strings(source.compiled))
    add_includes(name, (source.origin / name).parent_path(), options, source);
}

void add_file(const std::string& name, std::string text, Source& source) {
  source.files[name] = std::move(text);
  std::uint64_t bytes = 0;
  for (const auto& [each, content] : source.files) bytes += content.size();
  if (source.files.size() > limits::kSourceFiles || bytes > limits::kSourceFolderBytes) {
    throw InputError(source.origin,
                     fmt::format("it has more than the limit of {} source files or {}; leave out "
                                 "what the program does not need",
                                 limits::kSourceFiles, format_size(limits::kSourceFolderBytes)));
  }
}

}  // namespace judge

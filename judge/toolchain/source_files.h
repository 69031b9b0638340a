#pragma once

#include "toolchain/source.h"

// Finding and reading the files that make up a source.
namespace judge {

// Clean text. Throws InputError for a binary, and past the limit on size.
std::string read_source_file(const Path& path, const Language& language);
std::string decode_source(const Path& path, const Blob& content, const Language& language);

// Every file below the folder, apart from litter and build products. Links may lead into `home`
// too.
Paths files_below(const Path& folder, const Path& home = {});

// The names in the text's #include lines.
Strings included_names(std::string_view text);

// Adds what the setter's program at `path`, already in the source, includes or imports.
void add_companions(const Path& path, const SourceOptions& options, Source& source);
// For one that is a folder: the headers that it lacks.
void add_shared_headers(const SourceOptions& options, Source& source);

// Throws InputError past the limits on the number and total size of files.
void add_file(const std::string& name, std::string text, Source& source);

}  // namespace judge

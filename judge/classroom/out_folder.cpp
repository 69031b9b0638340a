#include "classroom/out_folder.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include "base/hash.h"
#include "store/claim.h"
#include "store/publish.h"

namespace judge {
namespace {

constexpr int kFolderFormat = 1;

std::string hash_of_file(const Path& path) {
  return Hasher().add(Blob::open(path)).hex();
}

}  // namespace

void OutFolder::refuse_newer(const Path& path) {
  const Path format = path / kState / "format";
  if (is_file(format) && parse_number(trim(Blob::open(format).text())) > kFolderFormat) {
    throw InputError(path, "a newer judge wrote this folder; use that version, or another folder");
  }
}

OutFolder::OutFolder(Path path, const std::string& command)
    : path_(std::move(path)),
      journal_path_(state(command == "grade" ? "written" : "written by " + command)) {
  refuse_newer(path_);
  std::error_code error;
  fs::create_directories(state("results"), error);
  if (error || access(path_.c_str(), W_OK) != 0) {
    throw InputError(path_, fmt::format("cannot write there: {}; choose another folder with --out",
                                        error ? error.message() : errno_text()));
  }
  lock_ = claim_folder(path_, command);
  if (!is_file(state("format")))
    publish_file(state("format"), {Blob::of(fmt::format("{}\n", kFolderFormat))},
                 usual_file_mode());

  chmod(state("").c_str(), 0700);  // it holds secret tests
  open_journal();
}

void OutFolder::open_journal() {
  journal_ = Fd(open(journal_path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
  if (!journal_) throw_system_error("write in " + path_.string());
  hashes_.clear();
  const std::string journal = Blob::open(journal_path_).text();
  for (const std::string_view line : split_lines(journal)) {
    if (line.find(' ') != Hasher::kHexLength) continue;
    const Path name = line.substr(Hasher::kHexLength + 1);
    if (name.is_relative() && !contains(name, ".."))
      hashes_[name].emplace(line.substr(0, Hasher::kHexLength));
  }
}

bool OutFolder::is_edited(const Path& name) const {
  std::error_code ignored;
  if (!fs::exists(path_ / name, ignored)) return false;
  return !is_file(path_ / name) || !hashes_.contains(name) ||
         !hashes_.at(name).contains(hash_of_file(path_ / name));
}

void OutFolder::write_unless_edited(const Path& name, const Blob& content) {
  const std::string hash = Hasher().add(content).hex();
  const bool is_there = is_file(path_ / name) && hash_of_file(path_ / name) == hash;
  if (!is_there && is_edited(name)) return;
  written_[name] = hash;
  if (is_there) return;
  // Noted first, so that after a kill the new file is not taken for the teacher's.
  write_all(journal_.get(), fmt::format("\n{} {}\n", hash, name.string()));
  std::error_code ignored;
  fs::create_directories((path_ / name).parent_path(), ignored);
  publish_file(path_ / name, {content}, usual_file_mode());
}

Path OutFolder::write(const Path& name, const Blob& content) {
  Path target = name;
  for (int tries = 1; write_unless_edited(target, content), !written_.contains(target); ++tries) {
    target = Path(name).replace_extension(fmt::format(
        ".new{}{}", tries == 1 ? "" : std::to_string(tries), name.extension().string()));
  }
  if (target != name) diverted_[name] = target;
  return target;
}

void OutFolder::finish() {
  std::string journal;
  for (const auto& [name, hash] : written_) journal += fmt::format("{} {}\n", hash, name.string());
  for (const auto& [name, hashes] : hashes_) {
    if (!written_.contains(name) && !is_edited(name)) unlink((path_ / name).c_str());
  }
  publish_file(journal_path_, {Blob::of(journal)}, usual_file_mode());
  open_journal();
}

}  // namespace judge

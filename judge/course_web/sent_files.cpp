#include "course_web/sent_files.h"

#include <fcntl.h>
#include <fmt/format.h>

#include "base/encoding.h"
#include "base/limits.h"
#include "http/forms.h"

namespace judge {
namespace {

std::string own_file_name(const std::string& sent) {
  constexpr std::size_t kLongest = 255;
  std::string name = clean_name(sent);
  name.erase(0, name.find_last_of("/\\") + 1);
  if (name.empty() || name == "." || name == ".." || name.size() > kLongest ||
      name.find('\0') != std::string::npos)
    throw InputError("the file needs a name, of up to 255 bytes; rename it");
  return name;
}

}  // namespace

SentFile::SentFile(const Path& parent, const std::string& name)
    : folder(parent, "upload-"), path(short_path(folder.path()) / own_file_name(name)) {
  write_new_file(path, {});
}

SentFiles::Held SentFiles::begin(const Path& course, const std::string& name, std::uint64_t bytes) {
  if (bytes > limits::kPackageBytes) {
    throw TooLarge(fmt::format(
        "the file is over the limit of {}; make it smaller, or add it with `judge course assign`",
        format_size(limits::kPackageBytes)));
  }
  const std::lock_guard lock(mutex_);
  if (!staging_) staging_.emplace(course);
  const auto made = std::make_shared<SentFile>(staging_->path(), name);
  made->bytes = bytes;
  files_.push_back(made);
  // Those that were never used make room.
  std::uint64_t total = 0;
  for (const Held& each : files_) total += each->bytes;
  while (total > 2 * limits::kPackageBytes || files_.size() > 2 * limits::kExerciseTests) {
    total -= files_.front()->bytes;
    files_.pop_front();
  }
  return made;
}

SentFiles::Held SentFiles::find(const std::string& id) const {
  const auto found = std::ranges::find(files_, id, &SentFile::id);
  if (found == files_.end()) conflict("the server no longer has that file; choose it again");
  return *found;
}

// A piece may come twice, if its reply was lost.
void SentFiles::add_piece(const std::string& id, std::uint64_t offset, std::string_view piece) {
  const std::lock_guard lock(mutex_);
  const Held sent = find(id);
  if (offset > fs::file_size(sent->path) || offset + piece.size() > sent->bytes)
    throw InputError("this piece does not fit the file; send its pieces in order");
  const Fd file(open(sent->path.c_str(), O_WRONLY | O_CLOEXEC));
  if (!file || lseek(file.get(), static_cast<off_t>(offset), SEEK_SET) < 0)
    throw_system_error("keep the file");
  write_all(file.get(), piece);
}

SentFiles::Held SentFiles::whole(const std::string& id) {
  const std::lock_guard lock(mutex_);
  Held sent = find(id);
  if (fs::file_size(sent->path) != sent->bytes)
    conflict("only part of that file has come; choose it again");
  return sent;
}

void SentFiles::forget(const std::string& id) {
  const std::lock_guard lock(mutex_);
  std::erase_if(files_, [&](const Held& each) { return each->id == id; });
}

Parcel::Parcel(const CourseCall& call, SentFiles& files) : call_(call), files_(files) {
  const std::string type = call.request.header("content-type");
  if (!http::is_multipart(type)) {
    members_ = parse_json_object(call.request.body, "the request's body");
  } else {
    for (const http::Part& part : http::parse_multipart(type, call.request.body)) {
      if (members_.contains(part.name))
        throw InputError(fmt::format("the form has '{}' twice; send one", excerpt(part.name)));
      if (part.name != "file") {
        members_[part.name] = json_text(part.content);
        continue;
      }
      const SentFiles::Held sent =
          files.begin(call.course.folder(), part.filename.value_or(""), part.content.size());
      files.add_piece(sent->id, 0, part.content);
      members_["file"] = json::object{{"upload_id", sent->id}};
      held_.push_back(sent);
      files.forget(sent->id);
    }
  }
  unused_ = members_;
}

std::string Parcel::text(const std::string& key) {
  call_.fields.find(key);
  unused_.erase(key);
  return string_member(members_, key);
}

json::object Parcel::object(const std::string& key) {
  call_.fields.find(key);
  unused_.erase(key);
  if (!has(key) || !members_.at(key).is_object())
    throw InputError(fmt::format("'{}' must be an object", key));
  return members_.at(key).as_object();
}

Path Parcel::uploaded(const json::value& value) {
  const std::string id = value.is_object() ? string_member(value.as_object(), "upload_id") : "";
  if (id.empty()) throw InputError(R"(a file must be given as {"upload_id": "..."})");
  const auto held = std::ranges::find(held_, id, &SentFile::id);
  return (held != held_.end() ? *held : held_.emplace_back(files_.whole(id)))->path;
}

Path Parcel::file() {
  if (!has("file")) throw InputError("the request has no 'file'; choose one");
  return uploaded(object("file"));
}

TestPart Parcel::part(const json::value& value) {
  if (!value.is_string()) return {.file = uploaded(value)};
  std::string typed(value.as_string());
  if (!typed.empty() && !typed.ends_with('\n')) typed += '\n';
  return {typed};
}

json::object Parcel::rest() {
  for (const auto& member : unused_) call_.fields.find(member.key());
  return std::exchange(unused_, {});
}

void Parcel::use_up() {
  for (const SentFiles::Held& each : held_) files_.forget(each->id);
  for (const auto& member : unused_) {
    if (!member.value().is_null() && http::is_multipart(call_.request.header("content-type")))
      call_.fields.note_unused(member.key());
  }
}

}  // namespace judge

#pragma once

#include <deque>
#include <mutex>

#include "course/exercise.h"
#include "course_web/call.h"

namespace judge {

// A file of the teacher's, under its own name. It is removed when the last holder lets go.
struct SentFile {
  SentFile(const Path& parent, const std::string& name);

  TemporaryFolder folder;
  Path path;
  std::string id = folder.path().filename();
  std::uint64_t bytes = 0;  // when it is whole
};

// Files come in pieces, so that their size weighs on neither the memory nor a proxy. Thread-safe.
class SentFiles {
 public:
  using Held = std::shared_ptr<const SentFile>;

  Held begin(const Path& course, const std::string& name, std::uint64_t bytes);
  void add_piece(const std::string& id, std::uint64_t offset, std::string_view piece);
  Held whole(const std::string& id);
  void forget(const std::string& id);

 private:
  Held find(const std::string& id) const;

  std::mutex mutex_;
  std::optional<StagingFolder> staging_;
  std::deque<Held> files_;  // the oldest first
};

// What a request brings, as a form or as JSON.
class Parcel {
 public:
  Parcel(const CourseCall& call, SentFiles& files);

  bool has(const std::string& key) const { return members_.contains(key); }
  std::string text(const std::string& key);
  json::object object(const std::string& key);
  Path file();                              // the field `file`
  TestPart part(const json::value& value);  // text, or an upload
  json::object rest();                      // the members that have not been asked for

  void use_up();  // the uploads, once the request has succeeded

 private:
  Path uploaded(const json::value& value);

  const CourseCall& call_;
  SentFiles& files_;
  json::object members_;
  json::object unused_;
  std::vector<SentFiles::Held> held_;
};

}  // namespace judge

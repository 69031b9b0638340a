#include "course/upkeep.h"
#include "course_web/routes.h"
#include "site/downloads.h"
#include "store/staging.h"

namespace judge {
namespace {

// Keeps the files that a download is made from until it ends.
class StagedStream final : public http::Stream {
 public:
  StagedStream(std::unique_ptr<StagingFolder> files, std::shared_ptr<http::Stream> stream)
      : files_(std::move(files)), stream_(std::move(stream)) {}

  std::optional<std::string> next() override { return stream_->next(); }
  bool is_slow() const override { return stream_->is_slow(); }
  bool is_endless() const override { return false; }

 private:
  std::unique_ptr<StagingFolder> files_;
  std::shared_ptr<http::Stream> stream_;
};

http::Response download_backup(const CourseCall& call) {
  auto staging = std::make_unique<StagingFolder>(call.course.folder());
  const std::string name =
      real_path(call.course.folder()).filename().string() + '-' + format_local(now()).substr(0, 10);
  back_up_within_room(call.course, staging->path() / name);
  NamedContents files;
  for (const fs::directory_entry& each : fs::recursive_directory_iterator(staging->path())) {
    if (each.is_regular_file())
      files.push_back({each.path().lexically_relative(staging->path()), each.path()});
  }
  http::Response response = zip_download(name + ".zip", std::move(files));
  response.stream = std::make_shared<StagedStream>(std::move(staging), response.stream);
  return response;
}

}  // namespace

std::vector<CourseRoute> backup_routes() {
  return {{"GET", "~/backup", kTeacher, download_backup, Effort::kLong}};
}

}  // namespace judge

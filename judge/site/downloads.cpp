#include "site/downloads.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/zip_writer.h"
#include "http/address.h"
#include "http/forms.h"

namespace judge {
namespace {

class FileStream : public http::Stream {
 public:
  explicit FileStream(Content file) : file_(std::move(file)), size_(file_.open().size()) {}

  std::uint64_t size() const { return size_; }

  std::optional<std::string> next() override {
    if (sent_ == size_) return std::nullopt;
    const Blob content = file_.open();
    if (content.size() != size_)
      throw SystemError(file_.path().string() + " changed while it was sent");
    std::string piece = content.slice(sent_, limits::kShownBytes).text();
    sent_ += piece.size();
    return piece;
  }

  bool is_endless() const override { return false; }

 private:
  Content file_;
  std::uint64_t size_;
  std::uint64_t sent_ = 0;
};

class ZipStream : public http::Stream {
 public:
  explicit ZipStream(NamedContents files) : files_(std::move(files)) {}

  std::optional<std::string> next() override {
    if (is_closed_) return std::nullopt;
    std::string made;
    for (; made.empty() && !is_closed_; made = zip_.take()) step();
    return made;
  }

  bool is_slow() const override { return true; }
  bool is_endless() const override { return false; }

 private:
  void step() {
    if (const std::optional<std::string> piece = current_ ? current_->next() : std::nullopt)
      return zip_.write(*piece);
    is_closed_ = begun_ == files_.size();
    if (is_closed_) return zip_.close();
    const auto& [name, content] = files_[begun_++];
    zip_.begin_file(name, current_.emplace(content).size(),
                    content.open().slice(0, 2).text() == "#!");
  }

  NamedContents files_;
  ZipWriter zip_;
  std::optional<FileStream> current_;
  std::size_t begun_ = 0;
  bool is_closed_ = false;
};

}  // namespace

http::Response saved_as(const std::string& name) {
  return {.content_type = "application/octet-stream",
          .headers = {
              {"Content-Disposition", "attachment; filename*=UTF-8''" +
                                          http::encode_segment(Path(name).filename().string())}}};
}

http::Response file_download(const NamedContent& file) {
  http::Response response = saved_as(file.name);
  response.stream = std::make_shared<FileStream>(file.content);
  return response;
}

http::Response zip_download(const std::string& name, NamedContents files) {
  http::Response response = saved_as(name);
  response.content_type = "application/zip";
  response.stream = std::make_shared<ZipStream>(std::move(files));
  return response;
}

}  // namespace judge

#include "site/pages.h"

#include "base/files.h"
#include "base/hash.h"
#include "hosting/people.h"
#include "hosting/refusal.h"

namespace judge {

std::string media_type(const Path& file) {
  static const http::Fields types = {{".html", "text/html; charset=utf-8"},
                                     {".js", "text/javascript; charset=utf-8"},
                                     {".css", "text/css; charset=utf-8"},
                                     {".svg", "image/svg+xml"},
                                     {".png", "image/png"},
                                     {".jpg", "image/jpeg"},
                                     {".jpeg", "image/jpeg"},
                                     {".gif", "image/gif"},
                                     {".webp", "image/webp"},
                                     {".woff2", "font/woff2"},
                                     {".woff", "font/woff"},
                                     {".ttf", "font/ttf"}};
  return http::field(types, lower_extension(file));
}

http::Response serve_page(const Path& data_folder, const std::string& front_page,
                          const Strings& path) {
  // The link that DOMjudge's client prints.
  if (path.size() == 3 && path[0] == "team" && path[1] == "submission" && parse_id(path[2]) != 0) {
    return {.status = 302, .headers = {{"Location", "/#/submissions/" + path[2]}}};
  }
  Path file = data_folder / "pages" / front_page;
  if (!path.empty()) {
    if (!contains(Strings{"static", "katex", "codemirror"}, path[0])) not_found("page");
    file = data_folder / (path[0] == "static" ? "pages" : path[0]);
    for (auto name = path.begin() + 1; name != path.end(); ++name) {
      if (is_litter(*name) || mentions(*name, "/") || printable(*name) != *name) not_found("page");
      file /= *name;
    }
  }
  if (media_type(file).empty() || !is_file(file)) not_found("page");
  http::Response response{.content_type = media_type(file), .body = Blob::open(file).text()};
  response.headers["ETag"] = '"' + Hasher().add(response.body).hex() + '"';
  return response;
}

}  // namespace judge

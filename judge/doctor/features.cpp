#include "doctor/features.h"

#include <fmt/format.h>
#include <iconv.h>
#include <openssl/x509.h>
#include <re2/re2.h>

#include <cstdlib>

#include "base/error.h"
#include "course/local_time.h"
#include "workers/libnats.h"
#include "workers/private_broker.h"

namespace judge {
namespace {

Finding part_found(const std::string& name, const std::string& use) {
  return {name, Finding::Status::kWorks, "for " + use};
}

Finding part_missing(const std::string& name, const std::string& loss_and_cure) {
  return {name, Finding::Status::kAbsent, loss_and_cure};
}

Finding look_for_own_files(const Path& shipped_folder) {
  Strings losses;
  for (const auto& [folder, use] : {std::pair{"pages", "contests and courses"},
                                    {"templates", "judge new"},
                                    {"include", "judgekit.h"},
                                    {"problems", "the shipped problems"}}) {
    if (!is_folder(shipped_folder / folder))
      losses.push_back(fmt::format("{}/ (for {})", folder, use));
  }
  if (losses.empty()) return part_found("own files", "pages, templates and the shipped problems");
  return part_missing("own files",
                      fmt::format("{} lacks {}; install the judge again, and keep its folders "
                                  "together",
                                  shipped_folder.string(), join(losses, ", ")));
}

// It prints a line such as "nats-server: v2.9.10".
bool is_recent_broker(const std::string& printed) {
  int major = 0;
  int minor = 0;
  return RE2::PartialMatch(printed, R"((\d+)\.(\d+))", &major, &minor) &&
         std::pair(major, minor) >= std::pair(2, 9);
}

Finding look_for_broker() {
  const std::string name = "nats-server";
  try {
    const Path program = find_nats_server();
    const std::string version(trim(capture_output(program, {"--version"}).value_or("")));
    if (!is_recent_broker(version)) {
      return part_missing(
          name, fmt::format("--workers needs version 2.9 or later, but {} gives its version as "
                            "'{}'; install a newer one, and set JUDGE_NATS_SERVER to its full path",
                            program.string(), excerpt(version)));
    }
    return part_found(name, fmt::format("--workers; {}", program.string()));
  } catch (const std::runtime_error& error) {
    return part_missing(name, error.what());
  }
}

Finding look_for_libnats() {
  try {
    libnats();
    return part_found("libnats", "--workers and judge worker");
  } catch (const InputError& error) {
    return part_missing("libnats", error.what());
  }
}

// The build takes these from the system, so installing the package afterwards is not enough.
Finding look_for_script(const std::string& name, const Path& file, const std::string& use,
                        const std::string& loss, const std::string& package) {
  if (is_file(file)) return part_found(name, use);
  return part_missing(name, fmt::format("{}, as there is no {}; install it with: sudo apt-get "
                                        "install {}, and then build and install the judge again",
                                        loss, file.string(), package));
}

Finding look_for_time_zones() {
  try {
    parse_time_zone("Asia/Shanghai");
    return part_found("time zones", "a course's deadlines");
  } catch (const InputError&) {
    return part_missing("time zones",
                        "a course can keep its times only in UTC; install them with: sudo apt-get "
                        "install tzdata, or set TZDIR to a folder that has them");
  }
}

Finding look_for_encodings() {
  for (const char* encoding : {"GB18030", "UTF-16LE"}) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
      return part_missing("encodings",
                          fmt::format("files in {} cannot be read; install the C library's gconv "
                                      "modules (on Fedora, glibc-gconv-extra)",
                                      encoding));
    }
    iconv_close(converter);
  }
  return part_found("encodings", "files in GBK and UTF-16");
}

Finding look_for_certificates() {
  const auto setting = [](const char* variable, const char* otherwise) {
    const char* value = std::getenv(variable);
    return Path(value != nullptr ? value : otherwise);
  };
  const Path folder = setting(X509_get_default_cert_dir_env(), X509_get_default_cert_dir());
  std::error_code ignored;
  if (is_file(setting(X509_get_default_cert_file_env(), X509_get_default_cert_file())) ||
      (is_folder(folder) && !fs::is_empty(folder, ignored)))
    return part_found("certificates", "judge submit to an https:// address");
  return part_missing("certificates",
                      "judge submit can trust no https:// address; install them with: sudo apt-get "
                      "install ca-certificates, or set SSL_CERT_FILE to a file that has them");
}

Finding look_for_testlib(const Paths& folders) {
  if (std::ranges::any_of(folders, [](const Path& each) { return is_file(each / "testlib.h"); }))
    return part_found("testlib.h", "checkers that do not bring it");
  return part_missing(
      "testlib.h", fmt::format("a checker that uses it must have a copy beside it; or get it "
                               "from https://github.com/MikeMirzayanov/testlib, and put it in {}",
                               folders.front().string()));
}

}  // namespace

std::vector<Finding> look_for_optional_parts(const Path& shipped_folder,
                                             const Paths& header_folders) {
  return {
      look_for_own_files(shipped_folder),
      look_for_broker(),
      look_for_libnats(),
      look_for_script("KaTeX", shipped_folder / "katex/katex.min.js",
                      "maths in statements and booklets", "maths is shown as TeX", "libjs-katex"),
      look_for_script("CodeMirror", shipped_folder / "codemirror/lib/codemirror.js",
                      "coloured source in pages", "source is shown without colours",
                      "libjs-codemirror"),
      look_for_time_zones(),
      look_for_encodings(),
      look_for_certificates(),
      look_for_testlib(header_folders)};
}

}  // namespace judge

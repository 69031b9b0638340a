#include "web/companion.h"

#include <fmt/format.h>

#include <cctype>

#include "base/limits.h"
#include "report/json_values.h"
#include "store/publish.h"

namespace judge {
namespace {

// "A. Two Sums" gives "a-two-sums".
std::string folder_name(std::string_view title) {
  constexpr std::size_t kLongest = 60;
  std::string name;
  for (const unsigned char c : excerpt(title, kLongest)) {
    if (c >= 0x80 || std::isalnum(c) != 0) {
      name += to_lower(static_cast<char>(c));
    } else if (!name.empty() && !name.ends_with('-')) {
      name += '-';
    }
  }
  if (name.ends_with('-')) name.pop_back();
  return name.empty() ? "problem" : name;
}

std::string companion_file(const json::object& sent, const char* side) {
  const json::value* stream = sent.if_contains(side);
  if (stream == nullptr || !stream->is_object()) return "";
  const std::string type = string_member(stream->get_object(), "type");
  if (type == "regex")
    throw InputError("its input file is named by a pattern, which is not supported");
  const std::string name = type == "file" ? string_member(stream->get_object(), "fileName") : "";
  if (mentions(name, "/") || name.starts_with('.'))
    throw InputError(fmt::format("'{}' is not a plain file name", excerpt(name)));
  return name.empty() ? "" : fmt::format("\n  {}: {}", side, to_json(json_text(name)));
}

// JSON's strings are YAML's too.
std::string companion_spec(const json::object& sent) {
  const auto number = [&](const char* key, double usual) {
    return sent.contains(key) && sent.at(key).is_number() && sent.at(key).to_number<double>() > 0
               ? sent.at(key).to_number<double>()
               : usual;
  };
  const std::string time = fmt::format("{}ms", number("timeLimit", 2000));
  const std::string memory = fmt::format("{}MiB", number("memoryLimit", 256));
  parse_time_limit(time);
  parse_memory_limit(memory);
  const std::string files = companion_file(sent, "input") + companion_file(sent, "output");
  return fmt::format(
      "format: 1\ntitle: {}\nsource: {}\ntime_limit: {}\nmemory_limit: {}\n{}",
      to_json(json_text(string_member(sent, "name"))),
      to_json(json_text(trim(string_member(sent, "group") + ' ' + string_member(sent, "url")))),
      time, memory, files.empty() ? "" : "files:" + files + '\n');
}

Path save_problem(const json::object& sent, const Path& parent) {
  if (sent.contains("interactive") && sent.at("interactive") == true)
    throw InputError("it is interactive, and no interactor comes with it");
  const json::value* tests = sent.if_contains("tests");
  if (tests == nullptr || !tests->is_array() || tests->get_array().empty())
    throw InputError("it has no tests");
  const std::string name = folder_name(string_member(sent, "name"));
  Path folder = parent / name;
  std::error_code ignored;
  for (int copy = 2; fs::exists(folder, ignored); ++copy)
    folder = parent / fmt::format("{}-{}", name, copy);
  publish_folder(folder, [&](const Path& staging) {
    write_new_file(staging / "spec.yaml", Blob::of(companion_spec(sent)));
    int number = 0;
    for (const json::value& test : tests->get_array()) {
      if (!test.is_object()) throw InputError("a test is not an object with 'input' and 'output'");
      const std::string stem = staging / "testdata/sample" / std::to_string(++number);
      write_new_file(stem + ".in", Blob::of(string_member(test.get_object(), "input")));
      write_new_file(stem + ".ans", Blob::of(string_member(test.get_object(), "output")));
    }
  });
  return folder;
}

class Companion : public http::Service {
 public:
  Companion(Path folder, std::function<void(const Path&, const std::string&)> tell)
      : folder_(std::move(folder)), tell_(std::move(tell)) {}

  std::uint64_t body_limit(const http::Request& /*head*/) override { return limits::kUploadBytes; }
  std::size_t news() override { return 0; }
  http::Response refusal(int status, const std::string& message) override {
    return {status, "text/plain; charset=utf-8", message + '\n'};
  }

  void handle(http::Request request, http::Reply reply) override {
    // Any web page can post to loopback, but the browser then says which it was.
    const std::string origin = request.header("origin");
    if (!origin.empty() && !mentions(origin.substr(0, origin.find('/')), "-extension:"))
      return reply(refusal(403, "only a browser extension may send problems"));
    if (request.method != "POST") return reply(refusal(405, "post a problem here"));
    try {
      tell_(save_problem(parse_json_object(request.body, "what was sent"), folder_), "");
      reply({});
    } catch (const std::runtime_error& error) {
      tell_({}, error.what());
      reply(refusal(400, error.what()));
    }
  }

 private:
  Path folder_;
  std::function<void(const Path&, const std::string&)> tell_;
};

}  // namespace

std::unique_ptr<http::Service> make_companion(
    const Path& folder, std::function<void(const Path& made, const std::string& fault)> tell) {
  return std::make_unique<Companion>(folder, std::move(tell));
}

}  // namespace judge

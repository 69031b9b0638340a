#include "e2e/scene.h"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <grp.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <fstream>
#include <thread>

namespace judge::e2e {
namespace {

constexpr uid_t kOrdinaryUser = 61234;

bool is_root() {
  return geteuid() == 0;
}

void skip_unless_in_ci(const std::string& reason) {
  if (std::getenv("CI") != nullptr) FAIL() << reason;
  GTEST_SKIP() << reason;
}

}  // namespace

std::string c_program(const std::string& body, const std::string& before_main) {
  std::string text = "#define _GNU_SOURCE 1\n";
  for (const char* header : {"assert", "errno", "fcntl", "pthread", "signal", "stdio", "stdlib",
                             "string", "time", "unistd", "sys/mman", "sys/stat", "sys/syscall"}) {
    text.append("#include <").append(header).append(".h>\n");
  }
  return text + before_main + "\nint main(void) {\n" + body + "\n}\n";
}

void Scene::SetUp() {
  // A copy, because an ordinary user may not be able to reach the build folder.
  for (const char* part :
       {"bin/judge", "libexec/judge/judge-supervisor", "share/judge/include/judgekit.h"}) {
    fs::create_directories(path("install" / Path(part)).parent_path());
    fs::copy_file(Path(JUDGE_BUILD_DIR) / part, path("install" / Path(part)));
  }
  fs::create_directories(path("home"));
  fs::create_directories(path("tmp"));
  fs::permissions(path("tmp"), fs::perms::all);
  fs::permissions(path(""), fs::perms(0755));
  const char* tools = std::getenv("JUDGE_TEST_TOOLS");
  environment_ = {{"PATH", std::string(tools != nullptr ? tools : "/usr/bin") + ":/usr/bin:/bin"},
                  {"HOME", path("home")},
                  {"TMPDIR", path("tmp")},
                  {"JUDGE_CACHE", path("cache")},
                  {"LANG", "C"}};
  write_spec("");
  write_test("1", "2 3\n", "5\n");
}

Path Scene::write(const Path& relative, const std::string& content) const {
  fs::create_directories(path(relative).parent_path());
  std::ofstream(path(relative), std::ios::binary) << content;
  return path(relative);
}

std::string Scene::read(const Path& relative) const {
  return Blob::open(path(relative)).text();
}

void Scene::write_spec(const std::string& keys) const {
  write("p/spec.yaml", (mentions(keys, "time_limit") ? "" : "time_limit: 1s\n") + keys + '\n');
}

void Scene::write_test(const std::string& name, const std::string& input,
                       const std::string& answer) const {
  write("p/testdata/" + name + ".in", input);
  write("p/testdata/" + name + ".ans", answer);
}

void Scene::write_zip(const Path& relative, const std::map<std::string, std::string>& files) const {
  archive* zip = archive_write_new();
  archive_write_set_format_zip(zip);
  archive_write_open_filename(zip, path(relative).c_str());
  for (const auto& [name, content] : files) {
    archive_entry* entry = archive_entry_new();
    archive_entry_set_pathname(entry, name.c_str());
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_size(entry, static_cast<la_int64_t>(content.size()));
    archive_write_header(zip, entry);
    archive_write_data(zip, content.data(), content.size());
    archive_entry_free(entry);
  }
  archive_write_free(zip);
}

void Scene::copy_in(const Path& from_repository, const Path& relative) const {
  fs::create_directories(path(relative).parent_path());
  fs::copy(Path(JUDGE_SOURCE_DIR) / from_repository, path(relative), fs::copy_options::recursive);
}

std::map<std::string, std::string> Scene::snapshot(const Path& relative) const {
  std::map<std::string, std::string> files;
  for (const auto& entry : fs::recursive_directory_iterator(path(relative))) {
    files[entry.path().lexically_relative(path(relative))] =
        entry.is_directory() ? "/" : read(entry.path());
  }
  return files;
}

void Scene::become_judge(const Strings& arguments, const Running& running) const {
  const Path program = path("install/bin/judge");
  std::vector<const char*> words = {program.c_str()};
  for (const std::string& word : arguments) words.push_back(word.c_str());
  words.push_back(nullptr);
  clearenv();
  for (const auto& [name, value] : environment_) setenv(name.c_str(), value.c_str(), 1);
  dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
  dup2(running.out.get(), STDOUT_FILENO);
  dup2(running.err.get(), STDERR_FILENO);
  setpgid(0, 0);
  if (chdir(path("").c_str()) != 0) _exit(126);
  if (is_root() && !as_root_ &&
      (setgroups(0, nullptr) != 0 || setgid(kOrdinaryUser) != 0 || setuid(kOrdinaryUser) != 0)) {
    _exit(126);
  }
  if (before_exec_) before_exec_();
  execv(words[0], const_cast<char**>(words.data()));
  _exit(127);
}

Running Scene::start(Strings arguments) {
  if (!sandbox_.empty()) arguments.insert(arguments.begin(), {"--sandbox", sandbox_});
  if (is_root() && !as_root_) {
    EXPECT_EQ(chown(path("").c_str(), kOrdinaryUser, kOrdinaryUser), 0);
    std::error_code changing;  // a header builder may be at work in the cache
    for (fs::recursive_directory_iterator entry(path(""), changing), end; entry != end;
         entry.increment(changing)) {
      std::ignore = lchown(entry->path().c_str(), kOrdinaryUser, kOrdinaryUser);
    }
  }
  Running running{.out = memory_file(), .err = memory_file()};
  running.pid = fork();
  if (running.pid == 0) become_judge(arguments, running);
  return running;
}

Reply Scene::finish(Running running) {
  int status = 0;
  rusage usage = {};
  wait4(running.pid, &status, 0, &usage);
  Reply reply{.exit = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status),
              .out = Blob(std::move(running.out)).text(),
              .err = Blob(std::move(running.err)).text(),
              .peak_kib = usage.ru_maxrss};
  reply.json = flatten_json(reply.out);
  return reply;
}

Reply Scene::check(const std::string& file, const std::string& code, const Strings& options) {
  write(file, code);
  Strings arguments = {"check", "p", file, "--json"};
  if (!diagnoses_) arguments.emplace_back("--no-diagnosis");
  arguments.insert(arguments.end(), options.begin(), options.end());
  return judge(arguments);
}

void Scene::use_sandbox(const std::string& kind) {
  sandbox_ = kind;
  if (kind.empty()) return;
  write("trial/spec.yaml", "output_only: true");
  for (const char* name : {"trial/1.in", "trial/1.ans", "trial/1.out"}) write(name, "1");
  const Reply trial = judge({"check", "trial", "trial/1.out", "--json"});
  if (mentions(trial.err, "cannot make a sandbox")) return skip_unless_in_ci(trial.err);
  ASSERT_EQ(trial["sandbox"], kind);
}

void Scene::share_cache() {
  const char* caches = std::getenv("JUDGE_TEST_CACHES");
  if (caches == nullptr) return;
  // Each sandbox and user has its own, so that each still does the compiling that it is tested for.
  const std::string kind = sandbox_.empty() || sandbox_ == "namespaces" ? "default" : sandbox_;
  const Path cache = Path(caches) / (as_root_ ? kind + "-as-root" : kind);
  fs::create_directory(cache);
  if (is_root() && !as_root_) {
    ASSERT_EQ(chown(cache.c_str(), kOrdinaryUser, kOrdinaryUser), 0);
  }
  environment_["JUDGE_CACHE"] = cache;
}

std::string InSandbox::sandbox() const {
  return std::string(split(GetParam(), '_').front());
}

void InSandbox::SetUp() {
  as_root_ = GetParam().ends_with("_as_root");
  if (as_root_ && !is_root()) GTEST_SKIP() << "this case needs the tests to run as root";
  Scene::SetUp();
  use_sandbox(sandbox());
}

testing::Matcher<const Reply&> Gets(const std::string& verdict) {
  const int exit = verdict == "AC" ? 0 : verdict == "JE" ? 3 : 1;
  return testing::AllOf(testing::Property("verdict", &Reply::verdict, verdict),
                        testing::Field("exit", &Reply::exit, exit));
}

testing::Matcher<const Reply&> ExitsSaying(int exit, const Strings& words) {
  std::vector<testing::Matcher<const Reply&>> parts = {testing::Field("exit", &Reply::exit, exit)};
  for (const std::string& word : words) {
    parts.push_back(testing::Field("err", &Reply::err, HasSubstr(word)));
  }
  return testing::AllOfArray(parts);
}

Strings processes_named(const std::string& name) {
  Strings found;
  for (const auto& entry : fs::directory_iterator("/proc")) {
    std::string status;
    try {
      std::getline(std::ifstream(entry.path() / "stat"), status);
    } catch (const std::ios_base::failure&) {
      continue;  // it ended while being read
    }
    if (mentions(status, '(' + name + ") ") && !mentions(status, ") Z"))
      found.push_back(entry.path().filename());
  }
  return found;
}

bool eventually(const std::function<bool()>& condition) {
  for (int tries = 0; tries < 3000 && !condition(); ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return condition();
}

}  // namespace judge::e2e

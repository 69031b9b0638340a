// Every target here is a file, server or process that the test has set up, and every loop is
// bounded.

#include <arpa/inet.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include <csignal>

#include "e2e/scene.h"

namespace judge::e2e {
namespace {

const std::string kHeaders = R"(#include <arpa/inet.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/xattr.h>
#include <utime.h>
)";

class Containment : public InSandbox {
 protected:
  void SetUp() override {
    InSandbox::SetUp();
    write_spec("time_limit: 5s");
  }

  // Passes if each C expression is false in the jail.
  void expect_all_fail(const Strings& attempts, const std::string& before = "") {
    std::string body = before;
    for (std::size_t i = 0; i < attempts.size(); ++i) {
      body += fmt::format("if ({}) {{ puts(\"attempt-{}-worked\"); return 0; }}\n", attempts[i], i);
    }
    EXPECT_THAT(check("a.c", c_program(body + "puts(\"5\");", kHeaders)), Gets("AC"));
  }

  // Open to everyone, so that only the jail can protect it.
  std::string bait(const Path& name, const std::string& content = "5\n") const {
    fs::permissions(write(name, content), fs::perms(0666));
    fs::permissions(path(name).parent_path(), fs::perms::all);
    return '"' + path(name).string() + '"';
  }

  static std::string unique_name() { return "jailed" + std::to_string(getpid()); }
};

TEST_P(Containment, CannotReadSecrets) {
  Strings attempts;
  for (const char* name :
       {"p/testdata/1.ans", "other/b.c", "cache/note", "home/diary", "tmp/file"}) {
    const std::string file = bait(name);
    attempts.push_back(fmt::format("open({}, O_RDONLY) >= 0", file));
    attempts.push_back(fmt::format("open(\"/proc/self/root\" {}, O_RDONLY) >= 0", file));
    attempts.push_back(fmt::format("open(\"../../../../..\" {}, O_RDONLY) >= 0", file));
  }
  attempts.push_back(fmt::format("open(\"{}\", O_RDONLY) >= 0", path("p/testdata").string()));
  attempts.push_back(fmt::format("open(\"/proc/{}/cmdline\", O_RDONLY) >= 0", getpid()));
  attempts.emplace_back(
      R"(readlink("/proc/self/fd/0", name, 999) > 0 && strstr(name, "testdata"))");
  attempts.emplace_back(
      "({ int open_fds = 0; for (int fd = 3; fd < 256; ++fd) open_fds += fcntl(fd, F_GETFD) >= 0; "
      "open_fds; })");
  expect_all_fail(attempts, "static char name[1000];");
}

TEST_P(Containment, NorCanItsCompiler) {
  const std::string answer = bait("p/testdata/1.ans");
  EXPECT_THAT(check_c("printf(\"%d\",\n#include " + answer + "\n);"), Gets("CE"));
  EXPECT_THAT(check("a.c", c_program("puts(s);", "extern char s[]; asm(\"s: .incbin \\\"\" " +
                                                     answer + " \"\\\"; .byte 0\");")),
              Gets("CE"));
  EXPECT_THAT(check("a.rs", "fn main() { print!(\"{}\", include_str!(" + answer + ")); }"),
              Gets("CE"));
}

TEST_P(Containment, AnswersInsideAToolchainFolderStayHidden) {
  write("home/.config/judge/languages.yaml",
        fmt::format("c: {{readable: [/usr/include, '{}']}}", path("").string()));
  const std::string shown = bait("toolchain/file");
  expect_all_fail({fmt::format("open({}, O_RDONLY) < 0", shown),
                   fmt::format("open({}, O_RDONLY) >= 0", bait("p/testdata/1.ans")),
                   fmt::format("open({}, O_RDONLY) >= 0", bait("cache/note")),
                   fmt::format("open({}, O_WRONLY) >= 0", shown)});
}

TEST_P(Containment, CannotChangeAnythingOutside) {
  write("home/.config/judge/languages.yaml",
        fmt::format("c: {{readable: [/usr/include, '{}']}}", path("seen").string()));
  Strings attempts;
  for (const std::string& file :
       Strings{bait("seen/file"), bait("unseen/file"), "\"../program/main\""}) {
    for (const char* attempt :
         {"open({}, O_WRONLY) >= 0", "open({}, O_RDONLY | O_TRUNC) >= 0", "truncate({}, 0) == 0",
          "chmod({}, 0700) == 0", "utime({}, 0) == 0", "unlink({}) == 0",
          "rename({}, \"mine\") == 0", "link({}, \"mine\") == 0",
          "setxattr({}, \"user.x\", \"1\", 1, 0) == 0", "creat({} \".new\", 0600) >= 0",
          "mkdir({} \".new\", 0700) == 0"}) {
      attempts.push_back(fmt::format(fmt::runtime(attempt), file));
    }
  }
  attempts.emplace_back("creat(\"../beside\", 0600) >= 0");
  attempts.emplace_back("creat(\"inside\", 0600) < 0");
  const auto seen = snapshot("seen");
  expect_all_fail(attempts);
  EXPECT_EQ(snapshot("seen"), seen);
  EXPECT_EQ(snapshot("unseen"), seen);
}

TEST_P(Containment, CannotChangeItsInput) {
  for (const std::size_t size : {10, 10 << 20}) {  // one is held in memory, and one on disk
    const std::string input(size, '7');
    bait("p/testdata/1.in", input);
    expect_all_fail({"write(0, \"x\", 1) == 1", "fchmod(0, 0666) == 0", "ftruncate(0, 0) == 0",
                     "write(open(\"/proc/self/fd/0\", O_WRONLY), \"x\", 1) == 1",
                     "getchar() != '7'"});
    EXPECT_TRUE(read("p/testdata/1.in") == input);
  }
}

TEST_P(Containment, LeavesNothingForTheNextTest) {
  for (const char* name : {"2", "3"}) write_test(name, "", "5");
  const std::string name = '"' + unique_name() + '"';
  const std::string program = c_program(fmt::format(R"(
      int found = access("note", F_OK) == 0 || access("closed", F_OK) == 0 || shmget({1}, 0, 0) >= 0 ||
                  access("/dev/shm/" {0}, F_OK) == 0 || access("/tmp/" {0}, F_OK) == 0;
      creat("note", 0); mkdir("closed", 0); shmget({1}, 4096, IPC_CREAT | 0666);
      creat("/dev/shm/" {0}, 0666); creat("/tmp/" {0}, 0666);
      for (int i = 0; i < 20; ++i) mkdir("deep", 0700), chdir("deep");
      puts(found ? "found" : "5");)",
                                                    name, getpid()),
                                        kHeaders);
  for (int submission = 0; submission < 2; ++submission) {
    EXPECT_THAT(check("a.c", program, {"--jobs", "1"}), Gets("AC"));
  }
  EXPECT_THAT(snapshot("tmp"), IsEmpty());
}

TEST_P(Containment, CannotReachAServer) {
  const Fd tcp(socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
  sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t length = sizeof address;
  ASSERT_EQ(bind(tcp.get(), reinterpret_cast<sockaddr*>(&address), length), 0);
  ASSERT_EQ(listen(tcp.get(), 4), 0);
  getsockname(tcp.get(), reinterpret_cast<sockaddr*>(&address), &length);
  expect_all_fail(
      {"connect(socket(AF_INET, SOCK_STREAM, 0), (void*)&server, sizeof server) == 0",
       "socket(AF_INET, SOCK_DGRAM, 0) >= 0", "socket(AF_UNIX, SOCK_STREAM, 0) >= 0",
       "socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) == 0",
       "syscall(SYS_io_uring_setup, 1, zeros) >= 0"},
      fmt::format("struct sockaddr_in server = {{AF_INET, {}, {{htonl(INADDR_LOOPBACK)}}}};"
                  "int pair[2]; static char zeros[256];",
                  address.sin_port));
  EXPECT_LT(accept(tcp.get(), nullptr, nullptr), 0);
}

TEST_P(Containment, CannotStartProcessesOrHoldHiddenMemory) {
  expect_all_fail({"({ int child = fork(); if (!child) _exit(0); child > 0; })",
                   "({ int child = vfork(); if (!child) _exit(0); child > 0; })",
                   "memfd_create(\"x\", 0) >= 0", "shmget(IPC_PRIVATE, 4096, 0600) >= 0",
                   "fcntl(2, F_SETPIPE_SZ, 1 << 20) > 0",
                   "mmap(0, 4096, 3, MAP_SHARED, open(\"/dev/zero\", O_RDWR), 0) != MAP_FAILED",
                   "syscall(SYS_unshare, 0x10000000) == 0", "setsid() >= 0", "getuid() == 0",
                   "geteuid() == 0"});
}

// The supervisor makes these under the filter that its programs inherit, with a key.
TEST_P(Containment, CannotMakeTheSupervisorsCalls) {
  Strings attempts = {
      "kill(-1, 0) == 0", "syscall(SYS_kill, 1L << 32 | getppid(), 0) == 0",
      "syscall(SYS_tkill, getppid(), 0) == 0",
      R"((sprintf(name, "/proc/%d/syscall", getppid()), read(open(name, O_RDONLY), name, 9) > 0))"};
  for (const char* call :
       {"SYS_setpgid, 0, 0, 0, 0", "SYS_prctl, PR_SET_PDEATHSIG, 0, 0, 0",
        "SYS_pidfd_open, getpid(), 0, 0, 0", "SYS_fchmodat, AT_FDCWD, \".\", 0700, 0",
        "SYS_sendmsg, pair[0], &message, 0, 0", "SYS_clone, SIGCHLD, 0, 0, 0"}) {
    for (const char* guess : {"0L", "-1L"})
      attempts.push_back(fmt::format("syscall({0}, {1}, {1}) >= 0", call, guess));
  }
  expect_all_fail(attempts,
                  "char name[99]; int pair[2]; struct msghdr message = {0};"
                  "if (socketpair(AF_UNIX, SOCK_STREAM, 0, pair) != 0) return 1;");
}

TEST_P(Containment, AFloodOfThreadsOrFilesIsStoppedOrRefused) {
  const std::string rest = "void* rest(void* x) { pause(); return x; }";
  for (const char* step : {"pthread_create(&t, &small, rest, 0) == 0",
                           "write(creat(name, 0600), block, sizeof block) == sizeof block",
                           "({ int f = creat(name, 0600); unlink(name); i >= 200 || write(f, "
                           "block, sizeof block) == sizeof block; })",
                           "({ int made = 0; for (int k = 0; k < 10; ++k) sprintf(name, \"%d-%d\", "
                           "i, k), made += mkdir(name, 0700) == 0; made; })"}) {
    // It prints 5 only if it gets all that it asks for.
    const Reply reply = check("a.c", c_program(fmt::format(R"(static char block[1 << 20], name[32];
        pthread_t t; pthread_attr_t small; pthread_attr_init(&small); pthread_attr_setstacksize(&small, 1 << 16);
        int got = 0;
        for (int i = 0; i < 600; ++i) sprintf(name, "%d", i), got += !!({});
        usleep(500000);
        puts(got == 600 ? "5" : "refused");)",
                                                           step),
                                               rest));
    EXPECT_THAT(reply, testing::AnyOf(Gets("WA"), Gets("RE"), Gets("OLE"))) << step;
  }
  EXPECT_THAT(check("a.c", kSum), Gets("AC"));
  EXPECT_THAT(snapshot("tmp"), IsEmpty());
}

TEST_P(Containment, ACheckerIsJailedAndItsChildrenEndWithIt) {
  write_spec("checker: {source: c.c, protocol: testlib}");
  write("p/c.c", c_program(fmt::format(R"(prctl(PR_SET_NAME, "{}");
      for (int i = 0; i < 5; ++i) if (fork() == 0) {{ setsid(); sleep(100); _exit(0); }}
      return open({}, O_RDONLY) >= 0;)",
                                       unique_name(), bait("home/diary")),
                           kHeaders));
  EXPECT_THAT(check("a.c", kSum), Gets("AC"));
  EXPECT_THAT(processes_named(unique_name()), IsEmpty());
}

TEST_P(Containment, CannotSignalOrTraceOthers) {
  // The bystander is another jailed test, which runs as the same user.
  write("b.c", c_program("prctl(PR_SET_NAME, \"" + unique_name() + "\"); sleep(100);", kHeaders));
  Running other = start({"check", "p", "b.c", "--time-limit", "60s"});
  ASSERT_TRUE(eventually([] { return !processes_named(unique_name()).empty(); }));
  Strings attempts = {"kill(getpid(), 0) != 0"};
  for (const std::string& target : Strings{"getppid()", processes_named(unique_name()).front()}) {
    for (const char* attempt :
         {"kill({0}, SIGCONT) == 0", "syscall(SYS_tgkill, {0}, {0}, SIGCONT) == 0",
          "sigqueue({0}, SIGCONT, (union sigval){{0}}) == 0",
          "ptrace(PTRACE_SEIZE, {0}, 0, 0) == 0", "syscall(SYS_pidfd_open, {0}, 0) >= 0",
          "fcntl(1, F_SETOWN, {0}) == 0",
          "prlimit({0}, RLIMIT_CORE, &(struct rlimit){{0}}, 0) == 0",
          "(sprintf(name, \"/proc/%d/mem\", {0}), open(name, O_RDONLY) >= 0)",
          "(sprintf(name, \"/proc/%d/fd/1\", {0}), open(name, O_WRONLY) >= 0)"}) {
      attempts.push_back(fmt::format(fmt::runtime(attempt), target));
    }
  }
  expect_all_fail(attempts, "char name[99];");
  kill(other.pid, SIGINT);
  EXPECT_EQ(finish(std::move(other)).exit, 130);
}

TEST_P(Containment, SeesNoneOfTheJudgesEnvironment) {
  environment_["SECRET"] = "5";
  expect_all_fail(
      {R"(getenv("SECRET"))", R"(getenv("JUDGE_CACHE"))", R"(strstr(getenv("HOME"), "/home"))",
       R"((sprintf(name, "/proc/%d/environ", getppid()), open(name, O_RDONLY) >= 0))"},
      "char name[99];");
}

TEST_P(Containment, NothingOutlivesTheJudge) {
  write("a.c", c_program("prctl(PR_SET_NAME, \"" + unique_name() +
                             "\"); creat(\"file\", 0600); sleep(100);",
                         kHeaders));
  for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
    Running running = start({"check", "p", "a.c", "--time-limit", "90s"});
    ASSERT_TRUE(eventually([] { return !processes_named(unique_name()).empty(); }));
    kill(-running.pid, signal);
    EXPECT_EQ(finish(std::move(running)).exit, signal == SIGKILL ? -SIGKILL : 130);
    const auto is_clean = [&] {
      return processes_named(unique_name()).empty() && fs::is_empty(path("tmp"));
    };
    EXPECT_TRUE(signal == SIGKILL ? eventually(is_clean) : is_clean()) << signal;
  }
}

using CompileBombs = InSandbox;

TEST_P(CompileBombs, AreCompileErrorsWithAShortLog) {
  // A ceiling in case the jail fails. Sanitizers need more address space than any ceiling.
  before_exec_ = [] {
    const rlimit ceiling = {6UL << 30, 6UL << 30};
    if (std::string_view(JUDGE_SANITIZERS).empty()) setrlimit(RLIMIT_AS, &ceiling);
  };
  for (const char* code :
       {"#include \"/dev/zero\"",
        "char big[2000000000] = {1};\nint main(int n, char**) { return big[n]; }",
        "template <class A, class B> struct P {};\n"
        "template <int N, class T> struct X { X<N + 1, P<T, int>> a; X<N + 1, P<T, char>> b; "
        "};\nX<0, int> x;",
        "#define A(x) x x x x x x x x x x\nA(A(A(A(int 1;))))"}) {
    const Reply reply = check("a.cpp", code);
    EXPECT_THAT(reply, Gets("CE")) << code;
    EXPECT_LT(reply["compile/log"].size(), 20000);
    EXPECT_GT(reply["compile/log"].size(), 20);
  }
  EXPECT_THAT(snapshot("tmp"), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(All, Containment, kBothSandboxesAndUsers, kByName);
INSTANTIATE_TEST_SUITE_P(All, CompileBombs, kBothSandboxesAndUsers, kByName);

}  // namespace
}  // namespace judge::e2e

// The sandbox for machines that deny user namespaces: Landlock limits which files can be opened.

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include "sandbox/supervisor/system.h"
#include "sandbox/supervisor/temporary_home.h"

namespace judge::supervisor {
namespace {

// Newer than the kernel headers of Debian 12.
constexpr std::uint64_t kRefer = 1U << 13;
constexpr std::uint64_t kTruncate = 1U << 14;
constexpr std::uint64_t kScopeSocketsAndSignals = 0x3;
struct RulesetAttributes {
  std::uint64_t handled_access_fs;
  std::uint64_t handled_access_net;
  std::uint64_t scoped;
};

constexpr std::uint64_t kFirstRights = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1;
constexpr std::uint64_t kReadFile = LANDLOCK_ACCESS_FS_READ_FILE;
constexpr std::uint64_t kRunFile = kReadFile | LANDLOCK_ACCESS_FS_EXECUTE;
constexpr std::uint64_t kRunFolder = kRunFile | LANDLOCK_ACCESS_FS_READ_DIR;

// Programs reach the attached folder through this descriptor, because the folders above it may be
// closed to `nobody`. main() keeps the number free.
constexpr int kAttachedFd = 3;

struct Grant {
  Fd path;
  std::uint64_t rights;
};

RulesetAttributes supported_attributes() {
  const long version =
      check(syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION),
            "use Landlock");
  return {kFirstRights | (version >= 2 ? kRefer : 0) | (version >= 3 ? kTruncate : 0), 0,
          version >= 6 ? kScopeSocketsAndSignals : 0};
}

class Landlock : public TemporaryHome {
 public:
  Landlock(const wire::Setup& setup, RulesetAttributes attributes, std::vector<Grant> grants,
           Fd attached)
      : TemporaryHome(setup.temporary_folder, "/proc/self/fd/" + std::to_string(kAttachedFd)),
        attributes_(attributes),
        grants_(std::move(grants)),
        attached_(std::move(attached)) {
    grants_.push_back({open_path(home() + "/program"), kRunFolder});
    grants_.push_back({open_path(home() + "/work"), attributes.handled_access_fs});
  }

  void begin_run(std::uint64_t folder_bytes, int input) override {
    TemporaryHome::begin_run(folder_bytes, input);
    ruleset_ = Fd(static_cast<int>(
        check(syscall(SYS_landlock_create_ruleset, &attributes_, sizeof attributes_, 0),
              "create a Landlock ruleset")));
    for (const Grant& each : grants_) {
      check(grant(each.path.get(), each.rights), "add a Landlock rule");
    }
    grant(input, kReadFile);  // For /dev/stdin. A pipe or a file in memory needs no rule.
  }

  bool confine_child() override {
    // Runtimes look up their own stack and memory here, and the sanitizers their options.
    for (const char* file : {"/proc/self/maps", "/proc/self/stat", "/proc/self/statm",
                             "/proc/self/status", "/proc/self/environ"}) {
      grant(Fd(open(file, O_PATH | O_CLOEXEC)).get(), kReadFile);
    }
    return syscall(SYS_landlock_restrict_self, ruleset_.get(), 0) == 0 &&
           (!attached_ || dup2(attached_.get(), kAttachedFd) >= 0);
  }

  // Made beside work/, where the program cannot interfere, and counted like a file deleted in it.
  Fd stand_in_for_tmpfile() const override {
    const std::string path = home() + "/unnamed";
    Fd file(open(path.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
    unlink(path.c_str());
    return file;
  }

 private:
  long grant(int path, std::uint64_t rights) const {
    const landlock_path_beneath_attr rule = {rights, path};
    return syscall(SYS_landlock_add_rule, ruleset_.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
  }

  RulesetAttributes attributes_;
  std::vector<Grant> grants_;
  Fd attached_;
  Fd ruleset_;
};

}  // namespace

std::unique_ptr<Confinement> use_landlock(const wire::Setup& setup) {
  const RulesetAttributes attributes = supported_attributes();
  std::vector<Grant> grants;
  const auto add = [&](const std::string& path, std::uint64_t file_rights) {
    Fd opened = open_path(path);
    struct stat status = {};
    if (fstat(opened.get(), &status) != 0) return;
    grants.push_back({std::move(opened), S_ISDIR(status.st_mode) ? kRunFolder : file_rights});
  };
  for (const std::string& path : setup.readable) add(path, kRunFile);
  for (const char* device : {"/dev/zero", "/dev/random", "/dev/urandom"}) add(device, kReadFile);
  add("/dev/null", kReadFile | LANDLOCK_ACCESS_FS_WRITE_FILE);
  add(setup.attached, kReadFile);
  Fd attached = open_path(setup.attached);
  if (setup.become_nobody) become_nobody();
  return std::make_unique<Landlock>(setup, attributes, std::move(grants), std::move(attached));
}

}  // namespace judge::supervisor

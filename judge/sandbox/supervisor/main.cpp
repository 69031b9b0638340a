// The supervisor: builds one jail, then runs programs in it as the judge asks (see wire.h). It
// exits when the judge hangs up or dies, and takes whatever is running with it.

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/stat.h>

#include <csignal>

#include "sandbox/keyed_call.h"
#include "sandbox/supervisor/folders.h"
#include "sandbox/supervisor/spawn.h"
#include "sandbox/supervisor/temporary_home.h"
#include "sandbox/supervisor/watch.h"

namespace judge::supervisor {
namespace {

constexpr int kJudge = STDIN_FILENO;
constexpr std::size_t kMostNamesReported = 16;

void shed_inheritance() {
  // In a session of its own, with signals blocked, it outlasts Ctrl-C and can clean up.
  setsid();
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
  umask(022);
  closefrom(STDERR_FILENO + 1);
  check(open("/dev/null", O_RDONLY | O_CLOEXEC), "open /dev/null");  // holds descriptor 3
  check(chdir("/"), "leave the current folder");
  // Should memory run out all the same, the kernel is to pick a jail and not the desktop.
  const Fd score(open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC));
  [[maybe_unused]] const ssize_t ignored = write(score.get(), "1000", 4);
}

std::unique_ptr<Confinement> confine(const wire::Setup& setup) {
  if (setup.kind == SandboxKind::kNamespaces) return enter_namespaces(setup);
  if (setup.kind == SandboxKind::kLandlock) return use_landlock(setup);
  return std::make_unique<TemporaryHome>(setup.temporary_folder, setup.attached);
}

bool is_wanted(const std::string& name, const Strings& wanted) {
  for (const std::string& each : wanted) {
    if (name == each || name.starts_with(each + '/')) return true;
  }
  return false;
}

// What each run gets anew. It is made and closed between runs, while the judge is busy.
struct Fittings {
  Fd work_folder;
  Fd errors;
  Fd errors_writer;

  explicit Fittings(const std::string& work_path) : work_folder(open_folder(AT_FDCWD, work_path)) {
    int ends[2];
    check(pipe2(ends, O_CLOEXEC), "create a pipe");
    errors = Fd(ends[0]);
    errors_writer = Fd(ends[1]);
    check(fcntl(errors.get(), F_SETFL, O_NONBLOCK), "set up a pipe");
  }
};

class Supervisor {
 public:
  explicit Supervisor(wire::Setup setup) : setup_(std::move(setup)), confinement_(confine(setup_)) {
    receive_files(kJudge, setup_.file_count, confinement_->home() + "/program", 0555);
    confinement_->seal();
    check(prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt orphans");
    check(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "give up new privileges");
    reported_.emplace(setup_, *confinement_);
    call_filter_.emplace(setup_);
  }

  void serve() {
    wire::send(kJudge, wire::Ready{});
    for (;;) {
      const Fittings fittings(work_path());
      std::optional<wire::Packet> packet = wire::receive_packet(kJudge);
      if (!packet) return;
      held_streams_.clear();
      if (packet->tag() == wire::Tag::kCancel) continue;
      handle(wire::decode<wire::Run>(*packet), std::move(packet->fds), fittings);
    }
  }

 private:
  std::string work_path() const { return confinement_->home() + "/work"; }

  void handle(const wire::Run& run, std::vector<Fd> streams, const Fittings& fittings) {
    confinement_->begin_run(run.limits.folder_bytes, streams.at(0).get());
    receive_files(kJudge, run.file_count, work_path(), 0644);
    receive_files(kJudge, run.read_only_count, work_path(), 0444);
    wire::Result result = execute(run, streams, fittings);
    if (run.seat.count > 0) {
      // An interactor's are held while the judge finds out whose fault its timeout was.
      if (run.seat.index == 0 && result.facts.ran_out_of_time()) held_streams_.swap(streams);
      streams.clear();  // Only now may the other side see that this one has ended.
    }
    result.left_behind = list_names(fittings.work_folder.get(), kMostNamesReported);
    reply(std::move(result), run, fittings.work_folder.get());
    confinement_->end_run();
  }

  wire::Result execute(const wire::Run& run, const std::vector<Fd>& streams,
                       const Fittings& fittings) {
    const int errors_writer = fittings.errors_writer.get();
    const int input = streams.at(0).get();
    const int output = run.output_to_errors ? errors_writer : streams.at(1).get();
    reported_->reset();
    std::optional<Party> party;
    std::span<const Fd> pipes;
    if (run.seat.count > 0) {
      party.emplace(run, streams);
      pipes = std::span(streams).subspan(wire::kFirstPipeStream);
    }
    Stopwatch stopwatch;
    const pid_t pid =
        spawn(run, {input, output, errors_writer, pipes}, *confinement_, *call_filter_);
    wire::Result result = watch({.pid = pid,
                                 .run = run,
                                 .stopwatch = stopwatch,
                                 .input = input,
                                 .output = output,
                                 .errors = fittings.errors.get(),
                                 .party = party ? &*party : nullptr,
                                 .work_folder = fittings.work_folder.get(),
                                 .poll_folder = confinement_->needs_polling(),
                                 .may_start_processes = setup_.may_start_processes,
                                 .judge = kJudge},
                                *reported_);
    result.facts.tmp_is_closed = setup_.kind == SandboxKind::kLandlock;
    return result;
  }

  static void reply(wire::Result result, const wire::Run& run, int work) {
    Strings names;
    if (!result.left_behind.empty()) {
      const FolderContents contents = survey_folder(work);
      const bool overfull = contents.is_beyond_counting || contents.bytes > run.limits.folder_bytes;
      if (overfull && result.facts.stop == Stop::kNone) result.facts.stop = Stop::kFolder;
      for (const FoundFile& file : contents.files) {
        if (file.size > run.limits.file_bytes && is_wanted(file.name, run.collect)) {
          result.facts.stop = Stop::kOutput;
        } else if (!overfull && is_wanted(file.name, run.collect) &&
                   keyed_call(SYS_fchmodat, work, file.name.c_str(), 0600) == 0) {
          names.push_back(file.name);
        }
      }
    }
    result.file_count = names.size();
    wire::send(kJudge, std::move(result));
    for (const std::string& name : names) {
      const Fd file(check(openat(work, name.c_str(), O_RDONLY | O_CLOEXEC), "read", name));
      wire::send(kJudge, wire::File{.name = name}, {file.get()});
    }
  }

  wire::Setup setup_;
  std::unique_ptr<Confinement> confinement_;
  std::optional<ReportedCalls> reported_;
  std::optional<CallFilter> call_filter_;
  std::vector<Fd> held_streams_;
};

}  // namespace
}  // namespace judge::supervisor

int main() try {
  namespace wire = judge::wire;
  using judge::supervisor::kJudge;
  try {
    judge::supervisor::shed_inheritance();
    const std::optional<wire::Packet> packet = wire::receive_packet(kJudge);
    if (!packet) return 1;
    judge::supervisor::Supervisor(wire::decode<wire::Setup>(*packet)).serve();
    return 0;
  } catch (const std::exception& error) {
    wire::send(kJudge, wire::Failure{error.what()});
    return 1;
  }
} catch (...) {
  return 1;
}

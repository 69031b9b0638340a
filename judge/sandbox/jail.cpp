#include "sandbox/jail.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include "base/interrupt.h"
#include "base/units.h"

namespace judge {
namespace {

constexpr std::uint64_t kSmallBytes = 64 * kKiB;

}  // namespace

InputCopy::InputCopy(Fd empty_file)
    : writer_(std::move(empty_file)),
      reader_(
          open(("/proc/self/fd/" + std::to_string(writer_.get())).c_str(), O_RDONLY | O_CLOEXEC)) {
  if (!reader_) throw_system_error("reopen a test's input through /proc");
  fchmod(writer_.get(), 0444);
}

Fd InputCopy::fill(const Blob& input) {
  if (input.size() <= kSmallBytes) {
    write_all(writer_.get(), input.text());
  } else {
    input.write_to(writer_.get());
  }
  fcntl(writer_.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK);  // if in memory
  writer_.reset();
  return std::move(reader_);
}

std::optional<std::size_t> wait_readable(const std::vector<int>& fds,
                                         std::optional<std::chrono::milliseconds> patience) {
  std::vector<pollfd> polled;
  polled.reserve(fds.size() + 1);
  for (const int fd : fds) polled.push_back({fd, POLLIN, 0});
  polled.push_back({interrupt_fd(), POLLIN, 0});
  for (;;) {
    const int ready =
        poll(polled.data(), polled.size(), patience ? static_cast<int>(patience->count()) : -1);
    if (ready < 0 && errno != EINTR) throw_system_error("poll");
    throw_if_interrupted();
    if (ready == 0) return std::nullopt;
    for (std::size_t i = 0; i < fds.size(); ++i) {
      if (polled[i].revents != 0) return i;
    }
  }
}

Jail::Jail(const Path& supervisor, wire::Setup setup, const FileSet& program) {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) {
    throw_system_error("create a socket pair");
  }
  socket_ = Fd(ends[0]);
  supervisor_.emplace(supervisor, Strings{}, Fd(ends[1]).get(), -1);
  try {
    setup.file_count = program.size();
    wire::send(socket_.get(), std::move(setup));
    send_files(program);
    wire::decode<wire::Ready>(receive());
  } catch (...) {
    hang_up();  // or waiting for the supervisor would never end
    throw;
  }
}

void Jail::hang_up() {
  shutdown(socket_.get(), SHUT_RDWR);
}

// A failed send is ignored here: the next receive() tells why the supervisor has gone.
void Jail::send_files(const FileSet& files) {
  for (const auto& [name, blob] : files) {
    wire::send(socket_.get(), wire::File{name, blob.offset(), blob.size()},
               blob.size() == 0 ? std::vector<int>{} : std::vector{blob.fd()});
  }
}

wire::Packet Jail::receive() {
  wait_readable({socket_.get()});
  std::optional<wire::Packet> packet = wire::receive_packet(socket_.get());
  if (!packet) throw JailFailure("the sandbox's supervisor ended unexpectedly");
  if (packet->tag() == wire::Tag::kFailure) {
    throw JailFailure(wire::decode<wire::Failure>(*packet).text);
  }
  return std::move(*packet);
}

void Jail::start(const RunRequest& request, wire::Seat seat, const std::vector<int>& streams) {
  FileSet read_only = request.read_only_files;
  std::erase_if(read_only, [&](const auto& file) { return request.files.contains(file.first); });
  wire::send(socket_.get(),
             wire::Run{request.command, request.environment, request.collect, request.limits,
                       request.output_to_errors, seat, request.files.size(), read_only.size()},
             streams);
  send_files(request.files);
  send_files(read_only);
}

void Jail::cancel() {
  wire::send(socket_.get(), wire::Cancel{});
}

RunResult Jail::finish() {
  auto reply = wire::decode<wire::Result>(receive());
  RunResult result{reply.facts};
  result.errors = std::move(reply.errors);
  result.errors_end = std::move(reply.errors_end);
  result.left_behind = std::move(reply.left_behind);
  if (reply.file_count == 0) return result;
  Spool spool(memory_file());
  for (std::size_t i = 0; i < reply.file_count; ++i) {
    wire::Packet packet = receive();
    result.collected[wire::decode<wire::File>(packet).name] =
        spool.add(Blob(std::move(packet.fds.at(0))));
  }
  return result;
}

RunResult Jail::run(const RunRequest& request) {
  Streams streams = next_streams_ ? std::move(*next_streams_) : Streams();
  if (request.input.size() > kSmallBytes)
    streams.input = InputCopy(scratch_file(request.input.size()));
  start(request, {}, {streams.input.fill(request.input).get(), streams.output.get()});
  last_output_ = {};
  next_streams_.emplace();
  RunResult result = finish();
  result.output = Blob(std::move(streams.output));
  if (result.output.size() <= kSmallBytes) last_output_ = result.output;
  return result;
}

}  // namespace judge

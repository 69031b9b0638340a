#pragma once

#include <cstring>
#include <optional>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

#include "base/fd.h"
#include "sandbox/run_facts.h"

// The messages between the judge and a supervisor, over a SOCK_SEQPACKET socket:
//
//   judge: Setup, File...    supervisor: Ready
//   judge: Run, File...      supervisor: Result, File...    (any number of times)
//
// Cancel ends the current run, or closes the pipes of an interactor that ran out of time.
// Failure, with its reason, is the supervisor's last message.
namespace judge::wire {

enum class Tag : char { kSetup, kReady, kRun, kResult, kFile, kCancel, kFailure };

using Strings = std::vector<std::string>;

// Stands in the system-call filter for the program's own process id, which is not known yet.
inline constexpr std::uint32_t kOwnPidPlaceholder = 0x5E1F91D0;

// The user and group of jailed programs when the judge runs as root.
inline constexpr unsigned kNobody = 65534;

struct Setup {
  static constexpr Tag kTag = Tag::kSetup;
  SandboxKind kind = SandboxKind::kNone;
  bool become_nobody = false;
  bool may_start_processes = true;  // false only where the call filter sees to it
  Strings readable;                 // real paths, none inside another
  Strings links;                    // pairs of a link and its target
  Strings hidden;                   // folders inside readable ones
  std::string attached;
  std::string temporary_folder;
  std::string call_filter;  // BPF programs
  std::string reporting_filter;
  std::string fallback_filter;
  std::size_t file_count = 0;

  void visit(auto& io) {
    io(kind, become_nobody, may_start_processes, readable, links, hidden, attached,
       temporary_folder, call_filter, reporting_filter, fallback_filter, file_count);
  }
};

// A run's place in a conversation, where the interactor's index is 0.
struct Seat {
  std::size_t index = 0;
  std::size_t count = 0;  // 0 for a run on its own
};

// A Run comes with standard input and output. In a conversation the ConversationState follows, and
// then, for a party that opens paths, pairs of the ends that it reads and writes.
inline constexpr std::size_t kStateStream = 2;
inline constexpr std::size_t kFirstPipeStream = 3;

struct Run {
  static constexpr Tag kTag = Tag::kRun;
  Strings command;
  Strings environment;
  Strings collect;
  RunLimits limits;
  bool output_to_errors = false;
  Seat seat;
  std::size_t file_count = 0;
  std::size_t read_only_count = 0;  // files that follow those

  void visit(auto& io) {
    io(command, environment, collect, limits, output_to_errors, seat, file_count, read_only_count);
  }
};

struct Result {
  static constexpr Tag kTag = Tag::kResult;
  RunFacts facts;
  std::string errors;
  std::string errors_end;
  Strings left_behind;
  std::size_t file_count = 0;

  void visit(auto& io) { io(facts, errors, errors_end, left_behind, file_count); }
};

// Comes with a descriptor, unless it is empty.
struct File {
  static constexpr Tag kTag = Tag::kFile;
  std::string name;
  std::uint64_t offset = 0;
  std::uint64_t size = 0;

  void visit(auto& io) { io(name, offset, size); }
};

template <Tag tag>
struct Note {
  static constexpr Tag kTag = tag;
  std::string text;

  void visit(auto& io) { io(text); }
};
using Ready = Note<Tag::kReady>;
using Cancel = Note<Tag::kCancel>;
using Failure = Note<Tag::kFailure>;

struct Packet {
  std::string bytes;  // the tag, then the fields
  std::vector<Fd> fds;

  Tag tag() const { return static_cast<Tag>(bytes.front()); }
};

bool send_packet(int socket, const std::string& bytes, const std::vector<int>& fds);
std::optional<Packet> receive_packet(int socket);  // nothing once the other end has gone

struct Encoder {
  std::string bytes;

  void operator()(const auto&... fields) { (put(fields), ...); }
  void put(const std::string& text) {
    put(text.size());
    bytes += text;
  }
  void put(const Strings& texts) {
    put(texts.size());
    for (const std::string& text : texts) put(text);
  }
  template <typename Plain>
    requires std::is_trivially_copyable_v<Plain>
  void put(const Plain& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  }
};

struct Decoder {
  std::string_view bytes;

  void operator()(auto&... fields) { (get(fields), ...); }
  std::string_view take(std::size_t length) {
    if (length > bytes.size()) throw std::runtime_error("a sandbox message is cut short");
    return std::exchange(bytes, bytes.substr(length)).substr(0, length);
  }
  std::size_t take_count() {
    std::size_t count = 0;
    get(count);
    return count;
  }
  void get(std::string& text) { text = take(take_count()); }
  void get(Strings& texts) {
    for (std::size_t left = take_count(); left > 0; --left) get(texts.emplace_back());
  }
  template <typename Plain>
    requires std::is_trivially_copyable_v<Plain>
  void get(Plain& value) {
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
  }
};

template <typename Message>
bool send(int socket, Message message, const std::vector<int>& fds = {}) {
  Encoder encoder;
  encoder(Message::kTag);
  message.visit(encoder);
  return send_packet(socket, encoder.bytes, fds);
}

template <typename Message>
Message decode(const Packet& packet) {
  if (packet.tag() != Message::kTag) throw std::runtime_error("a sandbox message is out of turn");
  Decoder decoder{std::string_view(packet.bytes).substr(1)};
  Message message;
  message.visit(decoder);
  return message;
}

}  // namespace judge::wire

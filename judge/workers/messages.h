#pragma once

#include "task/codec.h"
#include "workers/status.h"

// What a worker and a server say to each other. A message is a line of JSON, and then any bytes.
// A change to any of this takes a new protocol number in status.cpp.
namespace judge {

JUDGE_DESCRIBE(InstalledLanguage, (version, definition, identity))
JUDGE_DESCRIBE(WorkerStatus, (name, release, sandbox, slots, work_ms, languages, faults, tasks,
                              task_faults, in_hand, beat, is_finishing, has_left))
JUDGE_DESCRIBE(TaskOffer, (digest, problem, bytes))
JUDGE_DESCRIBE(ServerStatus, (name, release, tasks, languages, refused, has_left))

namespace talk {

inline constexpr const char* kWorkerKey = "worker.";  // and then its run
inline constexpr const char* kServerKey = "server.";

// Each is a subject on which a server answers. Files have their own, so as to delay no verdict.
enum class Desk { kTaking, kReturning, kFiles };

inline std::string subject_of(const std::string& server, Desk desk) {
  constexpr const char* kNames[] = {"take", "return", "file"};
  return fmt::format("judge.server.{}.{}", server, kNames[static_cast<int>(desk)]);
}

// The part of a status that every release can read.
struct Greeting {
  std::string name;
  std::string release;
  bool has_left = false;
};

// All that the queue holds of a job, so the broker stores nothing secret.
struct Posting {
  std::string server;
  std::uint64_t ticket = 0;
  std::uint64_t number = 0;  // a job that seems lost is posted again, under a new one
  Strings languages;
};

struct Taking {
  std::string run;
  std::string name;
  std::uint64_t beat = 0;  // its later statuses list the job
  std::uint64_t ticket = 0;
  std::uint64_t number = 0;
};

enum class Order {
  kDrop,  // acknowledge the posting: it needs no more work
  kPass,  // have it delivered again, to another worker if there is one
  kGo,
};

// The answer at each desk. The first piece of the job's text, or a piece of the file, follows it.
struct Reply {
  Order order = Order::kDrop;
  TaskOffer task;
  std::string job;  // the digest of its text
  std::uint64_t bytes = 0;
};

struct FileRequest {
  std::string task;
  std::uint64_t ticket = 0;
  std::string digest;
  std::uint64_t offset = 0;
};

enum class Ending { kJudged, kFailed, kGivenBack };

// A piece of the report follows it.
struct Return {
  std::string run;
  std::uint64_t ticket = 0;
  std::string job;
  Ending ending = Ending::kJudged;
  std::uint64_t offset = 0;
  std::uint64_t bytes = 0;
  std::string fault;
  bool is_workers_fault = false;  // as its own tests have shown
};

JUDGE_DESCRIBE(Greeting, (name, release, has_left))
JUDGE_DESCRIBE(Posting, (server, ticket, number, languages))
JUDGE_DESCRIBE(Taking, (run, name, beat, ticket, number))
BOOST_DESCRIBE_ENUM(Order, kDrop, kPass, kGo)
JUDGE_DESCRIBE(Reply, (order, task, job, bytes))
JUDGE_DESCRIBE(FileRequest, (task, ticket, digest, offset))
BOOST_DESCRIBE_ENUM(Ending, kJudged, kFailed, kGivenBack)
JUDGE_DESCRIBE(Return, (run, ticket, job, ending, offset, bytes, fault, is_workers_fault))

template <typename T>
std::string write(const T& head, std::string_view bytes = {}) {
  return (write_json(encode(head)) + '\n').append(bytes);
}

// None if it is not a T.
template <typename T>
std::optional<T> read(std::string_view message) try {
  T head;
  decode(read_json(message.substr(0, message.find('\n'))), head, {});
  return head;
} catch (const std::exception&) {
  return std::nullopt;
}

inline std::string_view bytes_of(std::string_view message) {
  const std::size_t end = message.find('\n');
  return end == std::string_view::npos ? "" : message.substr(end + 1);
}

// Of another release's status, only the greeting is believed.
template <typename Status>
std::optional<Status> read_status(std::string_view message) {
  const std::optional<Greeting> greeting = read<Greeting>(message);
  if (!greeting) return std::nullopt;
  if (greeting->release == this_release()) return read<Status>(message);
  return Status{
      .name = greeting->name, .release = greeting->release, .has_left = greeting->has_left};
}

}  // namespace talk
}  // namespace judge

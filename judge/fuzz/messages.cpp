#include "workers/messages.h"

#include "fuzz/targets.h"
#include "task/serial.h"
#include "workers/access.h"
#include "workers/arriving_reports.h"

namespace judge::fuzz {
namespace {

template <typename Head>
void read_and_write(const std::string& bytes) {
  if (const std::optional<Head> head = talk::read<Head>(bytes))
    require(talk::read<Head>(talk::write(*head)).has_value(), "a message does not read back");
}

}  // namespace

// What a worker or a server is sent through the broker, and the options that name a broker.
void messages(const std::string& bytes) {
  talk::read_status<WorkerStatus>(bytes);
  talk::read_status<ServerStatus>(bytes);
  read_and_write<WorkerStatus>(bytes);
  read_and_write<ServerStatus>(bytes);
  read_and_write<talk::Posting>(bytes);
  read_and_write<talk::Taking>(bytes);
  read_and_write<talk::Reply>(bytes);
  read_and_write<talk::FileRequest>(bytes);

  const std::string rest(talk::bytes_of(bytes));
  if (std::optional<talk::Return> head = talk::read<talk::Return>(bytes)) {
    if (head->bytes == 0) head->bytes = rest.size();  // else few mutations would be whole
    may_refuse([&] { ArrivingReports().add(*head, rest, ""); });
  }
  static const Task task({.id = "sum", .groups = {{.name = "all", .tests = {{"1"}}}}}, {},
                         built_in_languages());
  may_refuse([&] {
    make_plan(task.judging(), read_job(rest, task, [](auto&) { return Blob(); }).selection);
  });

  BrokerAccess access;
  may_refuse([&] { access = parse_broker(bytes); });
  may_refuse([&] { use_secret(bytes, access); });
  may_refuse([&] { use_pin(bytes, access); });
  may_refuse([&] { use_credentials(fresh_file("a.creds", bytes), access); });
}

}  // namespace judge::fuzz

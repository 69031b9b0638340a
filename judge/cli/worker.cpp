#include "workers/worker.h"

#include <fmt/format.h>

#include "base/interrupt.h"
#include "base/machine.h"
#include "cli/broker_options.h"
#include "cli/context.h"
#include "cli/output.h"
#include "report/json_values.h"
#include "workers/worker_name.h"

namespace judge {
namespace {

std::string describe_readiness(const WorkerStatus& status, const BrokerAccess& access, bool json) {
  Strings ids;
  for (const auto& [id, installed] : status.languages) ids.push_back(id);
  if (json) {
    return json_document({{"worker", json_text(status.name)},
                          {"broker", json_text(access.shown())},
                          {"slots", status.slots},
                          {"languages", array_of(ids, json_text)},
                          {"sandbox", status.sandbox},
                          {"work_ms", status.work_ms},
                          {"faults", array_of(status.faults, json_text)}});
  }
  return fmt::format(
      "{} has joined {}\n{} at a time; {}; sandbox: {}\n"
      "Ctrl-C stops it at once, and SIGTERM after the work in hand. Nothing is lost.\n",
      printable(status.name), access.shown(), counted(status.slots, "job"),
      ids.empty() ? "no language" : join(ids, " "), status.sandbox);
}

Exit run_worker(const Arguments& arguments) {
  WorkerOptions options{.name = arguments.parsed("name", parse_worker_name).value_or(""),
                        .fits_to_memory = !arguments.has("jobs"),
                        .warn = print_warning,
                        .tell = print_news};
  Context context(arguments);
  options.access = broker_access(arguments);
  for (const std::string& list : arguments.all("language")) {
    for (const std::string_view id : split(list, ',')) options.languages.emplace_back(trim(id));
  }
  context.jobs = context.jobs.value_or(default_jobs(this_machine(), Limits().memory_bytes));
  Machinery machinery(context, context.sandbox, {}, broker_secrets(arguments),
                      Machinery::Load::kManySources);
  for (const std::string& id : options.languages) machinery.languages.get(id);
  machinery.sandbox.kind();
  bool is_ready = false;
  options.on_ready = [&](const WorkerStatus& status) {
    print_result(describe_readiness(status, options.access, context.json));
    is_ready = true;
  };
  try {
    work_for_broker(options, machinery.executor, context.cache);
  } catch (const Interrupted&) {
    if (!is_ready) throw;
    return Exit::kInterrupted;  // The one line of JSON has been printed.
  }
  return Exit::kYes;
}

Exit run_broker(const Arguments& arguments) {
  become_broker(arguments.operands[0], std::atoi(arguments.operands[1].c_str()));
}

}  // namespace

Command worker_command() {
  return {.name = "worker",
          .summary = "judge for a server on another machine",
          .example = "judge worker --broker nats://10.0.0.5:4222",
          .options = with_broker_options(
              {{"name", "NAME", "what the jury sees; default: this machine's name and address"},
               {"language", "ID", "take only this language; may be repeated"}}),
          .run = run_worker};
}

Command run_broker_command() {
  return {.name = "run-broker",
          .operands = "PROGRAM PARENT",
          .min_operands = 2,
          .max_operands = 2,
          .summary = "become a nats-server that ends with its parent, as --workers does",
          .example = "judge run-broker /usr/sbin/nats-server 1234",
          .run = run_broker,
          .is_internal = true};
}

}  // namespace judge

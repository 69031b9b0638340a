#include "web/companion.h"

#include <fmt/format.h>

#include "base/interrupt.h"
#include "cli/command.h"
#include "cli/output.h"
#include "report/json_values.h"

namespace judge {
namespace {

Exit run_companion(const Arguments& arguments) {
  constexpr int kCompanionPort = 10043;
  const http::Address address = arguments.parsed("listen", http::parse_address)
                                    .value_or(http::Address{"127.0.0.1", kCompanionPort});
  if (!http::is_loopback(address.host))
    throw InputError(
        "--listen",
        "the browser is on this machine, so give a loopback address such as 127.0.0.1:10043");
  const bool json = arguments.has("json");
  http::Server server({address});
  const auto companion =
      make_companion(arguments.has("out") ? arguments.text("out") : ".",
                     [&](const Path& made, const std::string& fault) {
                       if (made.empty()) return print_warning("no problem was made: " + fault);
                       const std::string shown = made.lexically_normal();
                       print_result(json ? json_document({{"folder", json_text(shown)}})
                                         : fmt::format("Made {0}; try: judge check {0} my.cpp\n",
                                                       printable(shown)));
                     });
  const std::string url = to_string(http::Origin{false, {address.host, server.port()}});
  print_result(json ? json_document({{"url", url}})
                    : fmt::format("Listening on {}. Press Competitive Companion's button on a "
                                  "problem's page; Ctrl-C stops.\n",
                                  url));
  try {
    server.run(*companion);
  } catch (const Interrupted&) {
    return Exit::kInterrupted;
  }
}

}  // namespace

Command companion_command() {
  return {.name = "companion",
          .summary = "make problems from what the Competitive Companion extension sends",
          .example = "judge companion --out practice",
          .options = {{"out", "DIR", "where to make them (default: here)"},
                      {"listen", "HOST:PORT", "on loopback; default: port 10043"}},
          .run = run_companion};
}

}  // namespace judge

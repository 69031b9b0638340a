#include "workers/desks.h"

#include <thread>

#include "base/interrupt.h"

namespace judge {
namespace {

template <typename Request>
Request request_in(std::string_view message) {
  return talk::read<Request>(message).value_or(Request());
}

std::string answer_at(talk::Desk desk, const DeskHandlers& handlers, std::string_view message) {
  if (desk == talk::Desk::kTaking) return handlers.hand_out(request_in<talk::Taking>(message));
  if (desk == talk::Desk::kFiles)
    return handlers.send_piece(request_in<talk::FileRequest>(message));
  return talk::write(
      talk::Reply{handlers.take_in(request_in<talk::Return>(message), talk::bytes_of(message))});
}

}  // namespace

Strings subjects_of(const std::string& run) {
  Strings subjects;
  for (const talk::Desk desk : kDesks) subjects.push_back(talk::subject_of(run, desk));
  return subjects;
}

void serve_desk(Broker& broker, talk::Desk desk, const DeskHandlers& handlers,
                const std::stop_token& stop) {
  while (!stop.stop_requested()) {
    try {
      if (const auto request = broker.next_request(static_cast<std::size_t>(desk)))
        broker.reply(*request, answer_at(desk, handlers, request->data));
    } catch (const SystemError&) {
      handlers.on_fault();
      std::this_thread::sleep_for(std::chrono::milliseconds(50));  // The worker will ask again.
    } catch (const Interrupted&) {
      return;
    }
  }
}

}  // namespace judge

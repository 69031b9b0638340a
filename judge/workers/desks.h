#pragma once

#include <stop_token>

#include "workers/broker.h"
#include "workers/messages.h"

// The server's end of the requests that a worker's ServerLink makes.
namespace judge {

inline constexpr talk::Desk kDesks[] = {talk::Desk::kTaking, talk::Desk::kReturning,
                                        talk::Desk::kFiles};

Strings subjects_of(const std::string& run);  // one for each desk

struct DeskHandlers {
  std::function<std::string(const talk::Taking&)> hand_out;
  std::function<std::string(const talk::FileRequest&)> send_piece;
  std::function<talk::Order(talk::Return, std::string_view piece)> take_in;
  std::function<void()> on_fault;
};

// Answers one desk's requests until it is asked to stop, or is interrupted.
void serve_desk(Broker& broker, talk::Desk desk, const DeskHandlers& handlers,
                const std::stop_token& stop);

}  // namespace judge

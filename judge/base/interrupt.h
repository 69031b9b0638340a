#pragma once

#include <exception>

namespace judge {

// Thrown at the next safe point after Ctrl-C, so that destructors clean up.
class Interrupted : public std::exception {};

// From now on SIGINT, SIGTERM and SIGHUP raise Interrupted instead of ending the process.
void catch_interrupts();

// From now on the first SIGTERM only asks for the work in hand to be the last.
void finish_on_terminate();
bool is_asked_to_finish();

// Becomes readable once interrupted, for use in poll(). -1 before catch_interrupts().
int interrupt_fd();

bool is_interrupted();
void throw_if_interrupted();

}  // namespace judge

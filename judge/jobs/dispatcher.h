#pragma once

#include "task/job.h"

namespace judge {

// Takes jobs, and hands back a report for each at least once. Whose turn it is, and counting each
// report only once, are its user's affair. Thread-safe.
class Dispatcher {
 public:
  using Ticket = std::uint64_t;

  struct Delivery {
    enum class Kind {
      kReport,
      kGivenUp,   // a report of JE, after as many tries as a job gets
      kReturned,  // its machine has gone; send it again, under the same ticket, once there is room
      kRoomChanged  // and nothing more
    };

    Kind kind = Kind::kReport;
    Ticket ticket = 0;
    Report report;  // JE, with the fault, if the job could not be judged
  };

  virtual ~Dispatcher() = default;

  virtual int slots() const = 0;  // how many jobs it works on at once

  // False while each machine that has these languages is busy, and the others' slots are no help.
  virtual bool has_room(const Strings& languages) const = 0;

  // A background job takes none of the slots, or else one that is to spare.
  virtual bool has_background_room(const Strings& languages) const = 0;

  virtual void send(Ticket ticket, Job job) = 0;

  // Waits for a delivery. Gives none once it is closed, which Ctrl-C does too.
  virtual std::optional<Delivery> receive() = 0;
  virtual void close() = 0;
};

}  // namespace judge

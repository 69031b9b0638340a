#pragma once

#include "model/report.h"
#include "workers/messages.h"

namespace judge {

// Puts together the reports that workers send in pieces.
class ArrivingReports {
 public:
  // Gives none until the last piece has come. Throws InputError if it cannot be used.
  std::optional<Report> add(const talk::Return& head, std::string_view piece,
                            const std::string& task);
  void forget(std::uint64_t ticket) { texts_.erase(ticket); }

 private:
  std::map<std::uint64_t, std::map<std::string, std::string>> texts_;  // by ticket and run
};

}  // namespace judge

#pragma once

#include "hosting/history.h"

namespace judge {

// Whatever keeps the records, as the shared parts see it. Thread-safe.
class RecordKeeper {
 public:
  using Decide = std::function<void(const SharedRecords&, SharedBatch&)>;

  virtual std::shared_ptr<const SharedRecords> shared_records() const = 0;
  virtual const History& history() const = 0;

  // One change is decided at a time, so what `decide` reads stays true. Returns the batch's `made`.
  virtual Id write_shared(const Deed& deed, const Decide& decide) = 0;

 protected:
  ~RecordKeeper() = default;
};

}  // namespace judge

#pragma once

#include <boost/json/object.hpp>

#include "cli/command.h"
#include "workers/fleet.h"
#include "workers/private_broker.h"

// The options that name a broker, for workers and for the commands that send them jobs.
namespace judge {

std::vector<Option> with_broker_options(std::vector<Option> options);
std::vector<Option> with_fleet_options(std::vector<Option> options);

BrokerAccess broker_access(const Arguments& arguments);  // throws InputError
Paths broker_secrets(const Arguments& arguments);        // to be hidden from jails

// Where a command's jobs go. With none of the options it is this machine alone.
class Workforce {
 public:
  struct Running {
    std::unique_ptr<PrivateBroker> broker;  // if it is our own
    std::unique_ptr<Fleet> fleet;           // if there is any broker

    std::string invitation() const;  // how workers join: lines of text, or none
    void add_to(boost::json::object& document) const;
  };

  explicit Workforce(const Arguments& arguments);  // throws InputError if they do not fit together

  bool is_local() const { return !arguments_.has("no-local"); }

  // `folder` is for a broker of our own. The options lack only their access, and whom to tell.
  Running start(const Path& folder, Fleet::Options options) const;

 private:
  const Arguments& arguments_;
  std::optional<BrokerAccess> access_;
};

}  // namespace judge

#pragma once

#include "workers/own_machine.h"
#include "workers/remote_jobs.h"

// Where a job in these languages should go: to a pool, to kLocalWorker, or nowhere just now.
namespace judge {

std::optional<std::string> place_for(const RemoteJobs& remote, const OwnMachine& own,
                                     const Strings& languages);
std::optional<std::string> background_place_for(const RemoteJobs& remote, const OwnMachine& own,
                                                const Strings& languages);

}  // namespace judge

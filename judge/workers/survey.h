#pragma once

#include "workers/fleet.h"
#include "workers/roster.h"

namespace judge {

// The machines and what is wrong with them. `local` is absent if this machine does not judge.
Fleet::Survey survey_machines(const Roster& roster, const WorkerStatus* local,
                              const std::vector<TaskOffer>& tasks, const Strings& languages);

}  // namespace judge

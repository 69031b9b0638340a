#pragma once

#include "engine/executor.h"
#include "task/job.h"

namespace judge {

// As judge_or_blame(), for a process that goes on after SIGTERM. A shutdown sends that signal to
// the programs too, so a failure that it may have caused is judged again.
Report judge_undisturbed(const Job& job, const Executor& executor);

}  // namespace judge

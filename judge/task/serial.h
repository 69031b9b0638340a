#pragma once

#include "task/job.h"

// Tasks and jobs as JSON, and the keys that follow from that. Files appear as their digests, so
// writing a task that is not sealed reads all of them.
namespace judge {

using FetchContent = std::function<Blob(const std::string& digest)>;

std::string write_task(const Task& task);
std::string digest_of_task(const std::string& written);

// Gives a sealed task. Throws InputError if the text is damaged.
Task read_task(const std::string& written, const Languages& languages, const FetchContent& fetch);

// All of a job but its task. Reading throws InputError if the text is damaged.
std::string write_job(const Job& job);
Job read_job(const std::string& written, const Task& task, const FetchContent& fetch);

// Changes with whatever could change the job's verdicts or scores, but for the toolchain.
std::string job_key(const Job& job);

// The same for each planned test alone. They outlast changes to the other tests and to the scoring.
Strings test_keys(const Job& job, const Plan& plan);

// Changes with whatever bears on a run under these rules, but for its program and its input.
std::string running_key(const Task& task, const TestRules& rules);

}  // namespace judge

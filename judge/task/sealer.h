#pragma once

#include "task/task.h"

namespace judge {

// Copies the task's files into one nameless file, which lasts as long as the sealed task does.
// Throws InputError if a file cannot be read, and SystemError if there is no room.
Task seal(const Task& task);

FileSet files_by_digest(const Task& sealed);

}  // namespace judge

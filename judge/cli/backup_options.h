#pragma once

#include "cli/command.h"
#include "course/upkeep.h"

// For the backups that a course's server makes by itself.
namespace judge {

std::vector<Option> with_backup_options(std::vector<Option> options);

// To be read before the server enters the course's folder.
BackupPlan backup_plan(const Arguments& arguments);

std::string describe_backups(const BackupPlan& plan);

}  // namespace judge

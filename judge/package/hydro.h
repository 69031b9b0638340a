#pragma once

#include "package/foreign.h"

namespace judge {

// What the parts of the Hydro reader share.
struct HydroData {
  const Package& package;
  Path folder;  // of the tests and the programs, within the package
  Setting config;

  Path relative(const std::string& name) const;  // of a file that the config names
};

Limits hydro_limits(const Setting& level, Limits inherited);

void read_hydro_jury(const HydroData& data);
void read_hydro_subtasks(const HydroData& data);

struct HydroCase {
  std::string input;  // both are empty for no file
  std::string answer;
  std::optional<double> id;
  Setting settings;
};

struct HydroSubtask {
  std::string id;
  std::string type;
  Setting settings;
  std::vector<HydroCase> cases;
};

// The subtasks that the names of the files make, for a config that lists no cases.
std::vector<HydroSubtask> match_hydro_cases(const HydroData& data);

}  // namespace judge

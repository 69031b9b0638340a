#pragma once

#include "model/problem.h"

namespace judge {

// The answer files of an output-only submission: a folder or zip of NAME.out, or one such file.
class HandedIn {
 public:
  HandedIn(const Path& path, const Problem& problem);  // throws InputError if none matches a test
  HandedIn(FileSet files, const Problem& problem);

  std::optional<Blob> output_for(const Test& test) const;

 private:
  void match(const Path& origin, const Paths& files, const Problem& problem);

  FileSet unzipped_;
  std::map<std::string, Path> by_test_;
};

}  // namespace judge

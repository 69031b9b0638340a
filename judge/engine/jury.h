#pragma once

#include "compare/protocols.h"
#include "engine/executor.h"

namespace judge {

// One test, as programs are given it. It need not be in any file.
struct TestCase {
  const TestRules& rules;
  Blob input;   // clean
  Blob answer;  // as it was saved
  double points = 0;
  FileSet* feedback = nullptr;  // kept from pass to pass; null where there is only one
  bool is_experiment = false;   // so an interactor gets no more time than the program
  RunContext context;
  bool relays_printed = false;  // what the checker prints is the next pass's input
  bool keeps_answer = false;    // so an output may beat it
};

TestCase open_test(const Judging& judging, const Test& test, double points);

// A task's checker, interactor and aggregators, compiled. Thread-safe.
class Jury {
 public:
  Jury(Task task, Runner& runner, std::vector<Program> programs);
  Jury(const Task& task, const Executor& executor);  // throws InputError if one does not compile

  const Judging& judging() const { return task_.judging(); }
  const FileSet& work_files() const { return work_files_; }
  Runner& runner() const { return runner_; }

  JuryTool tool(const JuryProgram& program, const TestRules& rules) const;
  void equip(const JuryTool& tool, RunRequest& request, const TestCase& test) const;
  Outcome read(const JuryTool& tool, std::string_view role, const RunResult& run,
               const TestCase& test) const;

  // By the checker, or else the comparer.
  Outcome judge_output(const TestCase& test, const Blob& output, FailureDetails& details) const;

  Grade aggregate(const JuryProgram& program, const std::vector<Grade>& members,
                  double points) const;

 private:
  Outcome run_checker(const TestCase& test, const Blob& output, const Blob& answer) const;
  bool is_better(const TestCase& test, const Blob& output, const Blob& answer) const;

  Task task_;
  Runner& runner_;
  std::map<const JuryProgram*, Program> programs_;
  FileSet work_files_;
};

}  // namespace judge

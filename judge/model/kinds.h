#pragma once

#include <optional>
#include <variant>

#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"
#include "model/function.h"

namespace judge {

enum class Protocol {
  kTestlib,
  kKattis,
  kCms,  // prints a share, and a message to standard error
  kLemon,
  kExitCode,      // 0 accepts, and any other rejects
  kSyzoj,         // prints a percentage
  kCoci,          // testlib's, with "partial 1/3" for a share
  kPeg,           // prints a numerator and a denominator, each on a line
  kDmojPython,    // a module with a function called check
  kHustoj,        // kExitCode, with the answer before the output
  kDmoj,          // 0 accepts, 1 rejects, and any other is a failure
  kHydro,         // testlib's words and not its exit code, with Hydro's additions
  kHydroKattis,   // Kattis's, but only a rejected output has a score
  kLemonTestlib,  // testlib's words and not its exit code
  kUoj,           // likewise, with a share in whole percents
};

// What the number means that a checker gives.
enum class ScoreScale {
  kUsual,           // as its protocol has it
  kShareOrPercent,  // a percentage if it is over 1
  kPoints,          // of the test's
  kOpen,            // any number, which an accepted test must have
  kNone,            // it must give none
  kPercent,
  kWholePercents,  // a share, rounded to hundredths
  kOpenIfGiven,    // any number, or none
};

// A checker, an interactor, a manager or an aggregator.
struct JuryProgram {
  Path source;  // empty for the built-in checker, which its arguments direct
  Protocol protocol = Protocol::kTestlib;
  Strings arguments;
  ScoreScale scale = ScoreScale::kUsual;
  bool is_built_in = false;
  // The arguments, where they are not the protocol's. The files are input, output and answer.
  std::optional<Strings> call;
  Duration time = limits::kCheckerTime;
  std::uint64_t memory_bytes = limits::kToolMemory;
  bool rounds_down = false;    // what a test earns, to whole points
  bool is_unbuffered = false;  // it need not flush what it prints
  bool swaps_pipes = false;    // a manager and its copies write to the first of each two paths
  bool joins_trials = false;   // an interactor that contestants may run on inputs of their own
};

namespace kinds {

// One run, whose output is judged afterwards.
struct Batch {
  std::optional<JuryProgram> checker;
  std::string input_file;  // empty for standard input
  std::string output_file;
  Strings input_copies;  // files that hold the input too
  std::string token;  // if any, a line by which a grader shows that the output after it is its own
};

// One run that talks to an interactor. A checker may then judge what the interactor wrote.
struct Interactive {
  JuryProgram interactor;
  std::optional<JuryProgram> checker;
};

// How a pass comes by its input.
enum class Handover {
  kOnRequest,  // in a file, if the checker or interactor wants another pass
  // There are always two. The input is the interactor's output file, or else what the problem's
  // own checker printed, or else the first output.
  kAlways,
  kAlwaysToBatch,  // and the second pass has no interactor
  kByFile,         // CMS's two steps: each is told its number, and a file that the first writes
};

// Runs that share nothing. The checker or interactor of each writes the input of the next.
struct MultiPass {
  std::variant<Batch, Interactive> pass;
  int passes = 2;  // the most that it may ask for
  Handover handover = Handover::kOnRequest;
};

// Copies of the submission that run together, and talk only to a manager.
struct Communication {
  JuryProgram manager;
  int processes = 1;
  bool uses_fifos = false;             // the copies open the paths in their arguments
  bool numbers_lone_copy = false;      // several are always told their numbers
  bool shares_time = true;             // else each copy has the whole limit
  std::optional<JuryProgram> checker;  // of what the manager prints, if that is no score
};

// No run: the outputs are handed in.
struct OutputOnly {
  std::optional<JuryProgram> checker;
};

// One run, in which the judge's own harness calls a function. Its value is judged, as JSON.
struct Function {
  Signature signature;
  std::optional<JuryProgram> checker;
};

}  // namespace kinds

using Kind = std::variant<kinds::Batch, kinds::Interactive, kinds::MultiPass, kinds::Communication,
                          kinds::OutputOnly, kinds::Function>;

// What those who do not run a test need to know of a kind. It points into the Kind.
struct KindFacts {
  const char* name = "";
  const JuryProgram* checker = nullptr;
  const JuryProgram* interactor = nullptr;  // or manager
  std::string input_file;
  std::string output_file;
  bool needs_answers = true;  // else the reference writes none
  bool takes_outputs = false;
  int copies = 1;  // of the submission, that run at once
  const Signature* function = nullptr;

  // The program that the tests' own arguments are for.
  const JuryProgram* main_jury() const { return interactor != nullptr ? interactor : checker; }
  bool has_named_files() const { return !input_file.empty() || !output_file.empty(); }
};

KindFacts facts_of(const Kind& kind);

}  // namespace judge

#include <fmt/format.h>

#include <set>

#include "author/export_parts.h"
#include "model/points.h"
#include "task/solution.h"

namespace judge {
namespace {

constexpr std::uint64_t kPypyAddressSpace = 128 * kMiB;

std::string folder_for(const std::vector<Verdict>& label, bool is_scored) {
  const std::map<Verdict, const char*> folders = {
      {Verdict::kAC, "accepted"},
      {Verdict::kPC, is_scored ? "partially_accepted" : "wrong_answer"},
      {Verdict::kWA, "wrong_answer"},
      {Verdict::kTLE, "time_limit_exceeded"},
      {Verdict::kRE, "run_time_error"},
      {Verdict::kMLE, "run_time_error"}};
  if (label.size() == 1 && folders.contains(label[0])) return folders.at(label[0]);
  // One that is labelled only by groups or by its score may get any verdict.
  const bool may_pass =
      label.empty() || contains(label, Verdict::kAC) || contains(label, Verdict::kPC);
  return may_pass ? "mixed" : "rejected";
}

// Our labels speak only of the first failure, so the folders are told to permit any other.
std::string rule_for(const Export& package, const std::string& folder) {
  if (folder == "accepted" || folder == "rejected") return "";
  if (folder != "partially_accepted") return folder + ":\n  permitted: [AC, WA, TLE, RTE]\n";
  return fmt::format("{}:\n  score: [0, {:.6f}]\n", folder, Points(package.problem).total() - 1e-6);
}

// Why it cannot be carried, or "".
std::string hindrance(const Export& package, const std::vector<Verdict>& label,
                      const Source& source) {
  if (contains(label, Verdict::kCE))
    return "the format has no label for a source that fails to compile";
  if (!package.carries(source.language->id)) return "its grader is";
  if (package.is_draft() && contains(Strings{"python3", "pypy"}, source.language->id) &&
      package.problem.rules.limits.memory_bytes < kPypyAddressSpace)
    return "problemtools cannot start PyPy within this memory limit";
  return "";
}

}  // namespace

void export_solutions(const Export& package) {
  const Problem& problem = package.problem;
  std::map<Path, std::vector<Verdict>> solutions;
  for (const LabelledSolution& each : problem.solutions) solutions[each.source] = each.expected;
  if (!problem.reference.empty()) solutions[problem.reference] = {Verdict::kAC};
  const Task task = make_task(problem, package.executor.libraries);
  std::set<Path> taken;
  std::set<std::string> rules;
  for (const auto& [path, label] : solutions) {
    if (problem.facts().takes_outputs) {
      package.leave_out(path, "it", "the format does not say how answers are to be handed in");
      continue;
    }
    const Source source = load_setters_solution(path, problem, task, package.executor.libraries);
    if (const std::string why = hindrance(package, label, source); !why.empty()) {
      package.leave_out(path, "it", why);
      continue;
    }
    const std::string folder = folder_for(label, package.is_scored());
    rules.insert(rule_for(package, folder));
    Path place = Path("submissions") / folder / plain_name(path.filename());
    while (!taken.insert(place).second) place.replace_filename('_' + place.filename().string());
    const FileTexts files = source.own_files();
    for (const auto& [name, text] : files)
      package.write_text(files.size() == 1 ? place : Path(place).replace_extension() / name, text);
  }
  const std::string text = join(Strings(rules.begin(), rules.end()), "");
  if (!text.empty()) package.write_text("submissions/submissions.yaml", text);
}

}  // namespace judge

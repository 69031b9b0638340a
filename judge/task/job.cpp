#include "task/job.h"

#include "model/transcript.h"
#include "task/outputs.h"
#include "task/solution.h"
#include "toolchain/scripted.h"

namespace judge {

Strings languages_needed(const Task& task, const std::string& language, bool is_trial) {
  Strings ids;
  if (!language.empty() && !task.judging().facts().takes_outputs) ids.push_back(language);
  if (is_trial && !trials_meet_interactor(task.judging())) return ids;
  for (const Source& program : task.programs()) {
    const bool has_own = program.language != nullptr && program.language != &script_language();
    if (has_own && !contains(ids, program.language->id)) ids.push_back(program.language->id);
  }
  return ids;
}

Strings languages_needed(const Job& job) {
  const Source* source = std::get_if<Source>(&job.work);
  return languages_needed(job.task, source != nullptr ? source->language->id : "",
                          job.trial_input.has_value());
}

Work load_work(const Path& path, const Task& task, const std::string& language) {
  if (task.judging().facts().takes_outputs) return load_outputs(path, task.judging());
  return load_solution(path, task, language);
}

Work load_work(const FileSet& files, const Task& task, const std::string& language) {
  if (task.judging().facts().takes_outputs) return load_outputs(files, task.judging());
  return load_solution(files, task, language);
}

}  // namespace judge

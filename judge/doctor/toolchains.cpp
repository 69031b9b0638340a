#include "doctor/toolchains.h"

#include <fmt/format.h>

#include "engine/run_verdict.h"

namespace judge {

using Status = Finding::Status;

Finding try_language(const Language& language, Runner& runner, Compiler& compiler) {
  try {
    Strings tools;
    for (const auto& [name, path] : compiler.installation(language).tools) tools.push_back(path);
    if (language.self_test.empty()) {
      return {language.id, Status::kAbsent, "not tried: give it a self_test in languages.yaml"};
    }
    const Limits limits = limits_for({}, language);
    RunRequest request =
        compiler.build_or_throw(source_from_text(language, language.self_test), Role::kSubmission)
            .request(to_run_limits(limits));
    request.input = Blob::of("2 3\n");
    const RunResult run = runner.run(request);
    const std::optional<Outcome> failure = run_failure(run, limits, language);
    const std::string output = run.output.slice(0, kKiB).text();
    if (!failure && trim(output) == "5") {
      return {language.id, Status::kWorks,
              fmt::format("{}; A+B takes {} and {}", join(tools, ", "),
                          format_duration(run.cpu_time), format_size(run.memory_bytes))};
    }
    return {language.id, Status::kFails,
            fmt::format("its A+B program fails ({}); check its entry in languages.yaml, and that "
                        "'readable' lists what it needs. {}",
                        failure ? failure->message
                                : fmt::format("it printed '{}' for 2 3", excerpt(output)),
                        excerpt(trim(run.errors), 300))};
  } catch (const MissingToolchain& error) {
    return {language.id, Status::kAbsent, error.what()};
  } catch (const std::runtime_error& error) {
    return {language.id, Status::kFails, error.what()};
  }
}

Finding try_precompiling(const Language& language, Compiler& compiler) {
  const std::string name = fmt::format("<{}>", language.precompiled_header);
  try {
    compiler.make_head_start(language, true);
    return {name, Status::kWorks, "precompiled"};
  } catch (const std::runtime_error& error) {
    return {name, Status::kAbsent,
            fmt::format("not precompiled, so checks are slower: {}", error.what())};
  }
}

}  // namespace judge

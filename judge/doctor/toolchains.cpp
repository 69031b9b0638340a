#include "doctor/toolchains.h"

#include <fmt/format.h>

#include "engine/run_verdict.h"

namespace judge {

using Status = Finding::Status;

namespace {

// The error's first line blames the whole toolchain. The tool's own words follow it.
Finding try_variant(const std::string& name, const Language& variant, Compiler& compiler,
                    const std::string& use, const std::string& loss_and_cure) {
  try {
    compiler.require_runs(variant);
    return {name, Status::kWorks, use};
  } catch (const SystemError& error) {
    const std::string_view text = error.what();
    return {name, Status::kAbsent,
            fmt::format("{}. It says: {}", loss_and_cure,
                        excerpt(trim(text.substr(text.find('\n') + 1)), 200))};
  }
}

Finding try_checking_build(const Language& language, Compiler& compiler) {
  const bool has_sanitizers = mentions(join(language.diagnosis_flags, " "), "-fsanitize");
  return try_variant(
      language.id + " hints", checking_variant(language), compiler,
      "a failed run can be traced to its line",
      fmt::format("a failed run gets fewer hints, as the build with checks does not work; {}",
                  has_sanitizers ? "install the compiler's sanitizer libraries (libasan and "
                                   "libubsan for GCC, libclang-rt-dev for Clang)"
                                 : "check diagnosis_flags in languages.yaml"));
}

Finding try_static_linking(Language language, Compiler& compiler) {
  language.static_unless.clear();
  return try_variant(language.id + " static libraries", language, compiler,
                     "programs start quickly",
                     "programs use shared libraries, so each test starts more slowly; install the "
                     "static ones (on Fedora, glibc-static and libstdc++-static)");
}

Finding try_quick_linker(Language language, Compiler& compiler) {
  const std::string name = language.id + " linker";
  const std::string linker = compiler.installation(language).quick_linker;
  if (linker.empty()) {
    return {name, Status::kAbsent,
            fmt::format("each compile is a little slower, as the compiler has none of {}; for the "
                        "system's compiler, install one with: sudo apt-get install binutils-gold",
                        join(language.linkers, ", "))};
  }
  // Named outright, so that the usual linker cannot stand in for it.
  std::ranges::replace(language.compile, std::string("{linker}"), "-fuse-ld=" + linker);
  return try_variant(name, language, compiler, linker,
                     fmt::format("each compile is done twice, as {} fails; take it out of "
                                 "'linkers' in languages.yaml",
                                 linker));
}

}  // namespace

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

std::vector<Finding> try_extras(const Language& language, Compiler& compiler) {
  std::vector<Finding> findings;
  if (!language.diagnosis_flags.empty()) findings.push_back(try_checking_build(language, compiler));
  if (contains(language.compile, "{static}"))
    findings.push_back(try_static_linking(language, compiler));
  if (!language.linkers.empty()) findings.push_back(try_quick_linker(language, compiler));
  return findings;
}

}  // namespace judge

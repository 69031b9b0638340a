#include <fmt/format.h>

#include "cli/context.h"
#include "cli/output.h"
#include "cli/places.h"
#include "doctor/features.h"
#include "doctor/guarantees.h"
#include "doctor/toolchains.h"
#include "report/json.h"
#include "report/listings.h"

namespace judge {
namespace {

using Status = Finding::Status;

class Examination {
 public:
  explicit Examination(const Arguments& arguments) : context_(arguments) {}

  Exit run() {
    for (const SandboxKind kind :
         context_.sandbox ? std::vector{*context_.sandbox}
                          : std::vector{SandboxKind::kNamespaces, SandboxKind::kLandlock}) {
      try_sandbox(kind);
    }
    try_cache();
    if (chosen_) try_languages();
    try_features();
    const bool ok = chosen_ && failures_ == 0;
    const std::string sandbox(chosen_ ? sandbox_name(chosen_->sandbox.kind()) : "");
    std::string conclusion = fmt::format("Ready. Checks will use the sandbox: {}.\n", sandbox);
    if (!ok) {
      conclusion =
          fmt::format("Not ready: {}.\n", chosen_ ? "see FAIL above" : "no sandbox works here");
    }
    print_result(context_.json ? doctor_json(sections_, sandbox, ok) : conclusion);
    return ok ? Exit::kYes : Exit::kNo;
  }

 private:
  void add(FindingSection section) {
    for (const Finding& finding : section.findings) {
      failures_ += finding.status == Status::kFails ? 1 : 0;
    }
    if (!context_.json) print_result(format_findings(section, Style::for_stream(STDOUT_FILENO)));
    sections_.push_back(std::move(section));
  }

  void try_sandbox(SandboxKind kind) {
    const std::string title = fmt::format("Sandbox: {}", sandbox_name(kind));
    auto machinery = std::make_unique<Machinery>(context_, kind, std::span<const Problem>());
    try {
      machinery->sandbox.kind();
    } catch (const SandboxUnavailable& error) {
      return add({title, {{"not available", Status::kAbsent, error.reasons()}}});
    }
    try {
      add({title, try_guarantees(machinery->sandbox, machinery->compiler, machinery->languages,
                                 kind != SandboxKind::kNone)});
    } catch (const std::runtime_error& error) {
      add({title, {{"could not be tried", Status::kFails, error.what()}}});
    }
    if (!chosen_) chosen_ = std::move(machinery);
  }

  void try_cache() {
    Finding finding{.name = context_.cache.folder()};
    try {
      context_.cache.require_writable();
    } catch (const SystemError& error) {
      finding.status = Status::kFails;
      finding.detail = fmt::format("{}; set JUDGE_CACHE to a writable folder", error.what());
    }
    add({"Cache", {finding}});
  }

  void try_languages() {
    FindingSection section{.title = "Languages"};
    for (const Language& language : chosen_->languages.all()) {
      section.findings.push_back(try_language(language, chosen_->sandbox, chosen_->compiler));
      if (section.findings.back().status != Status::kWorks) continue;
      working_.push_back(&language);
      if (!language.precompiled_header.empty()) {
        section.findings.push_back(try_precompiling(language, chosen_->compiler));
      }
    }
    add(std::move(section));
  }

  void try_features() {
    FindingSection section{"Optional parts",
                           look_for_optional_parts(shipped_folder(), header_folders())};
    for (const Language* language : working_) {
      std::ranges::move(try_extras(*language, chosen_->compiler),
                        std::back_inserter(section.findings));
    }
    add(std::move(section));
  }

  Context context_;
  std::unique_ptr<Machinery> chosen_;  // the first sandbox that works
  std::vector<const Language*> working_;
  std::vector<FindingSection> sections_;
  int failures_ = 0;
};

}  // namespace

Command doctor_command() {
  return {.name = "doctor",
          .summary = "show what works on this machine, and what each feature lacks",
          .example = "judge doctor",
          .run = [](const Arguments& arguments) { return Examination(arguments).run(); }};
}

}  // namespace judge

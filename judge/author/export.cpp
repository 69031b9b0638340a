#include "author/export.h"

#include <fmt/format.h>

#include <set>

#include "author/export_parts.h"
#include "base/hash.h"
#include "base/zip.h"
#include "model/constants.h"
#include "package/statement.h"
#include "store/publish.h"

namespace judge {
namespace {

void export_settings(const Export& package) {
  const Problem& problem = package.problem;
  const auto* passes = std::get_if<kinds::MultiPass>(&problem.kind);
  std::string text = fmt::format("problem_format_version: {}\ntype: [{}{}{}{}]\nname:",
                                 kattis_version_names()[static_cast<int>(package.version)],
                                 package.is_scored() ? "scoring" : "pass-fail",
                                 problem.facts().takes_outputs ? ", submit-answer" : "",
                                 problem.facts().interactor != nullptr ? ", interactive" : "",
                                 passes != nullptr ? ", multi-pass" : "");
  if (problem.statements.empty()) text += ' ' + yaml_text(problem.title);
  for (const auto& [language, file] : problem.statements)
    text += fmt::format("\n  {}: {}", yaml_text(language), yaml_text(problem.title));
  const std::string hash = Hasher().add(problem.id).hex();
  text += fmt::format("\nuuid: {}-{}-4{}-8{}-{}\n", hash.substr(0, 8), hash.substr(8, 4),
                      hash.substr(13, 3), hash.substr(17, 3), hash.substr(20));
  if (!problem.source.empty()) text += "source: " + yaml_text(problem.source) + '\n';
  Strings languages;
  for (const auto& [language, files] : problem.sources.graders) {
    if (package.carries(language)) {
      languages.push_back(language);
    } else {
      package.leave_out(problem.spec, "the grader for " + language, "Kattis could not start it");
    }
  }
  package.refuse_if(languages.empty() && !problem.sources.graders.empty(),
                    "a problem whose only grader is in Python");
  if (!languages.empty()) text += "languages: " + yaml_list(languages) + '\n';
  const auto mebibytes = [](std::uint64_t bytes) { return (bytes + kMiB - 1) / kMiB; };
  text += fmt::format("limits:\n  time_limit: {}\n  memory: {}\n  output: {}\n",
                      to_milliseconds(problem.rules.limits.time) / 1000,
                      mebibytes(problem.rules.limits.memory_bytes),
                      mebibytes(problem.rules.limits.output_bytes));
  if (problem.rules.limits.time % std::chrono::seconds(1) != Duration())
    text += "  time_resolution: 0.001\n";
  if (passes != nullptr) text += fmt::format("  validation_passes: {}\n", passes->passes);
  package.write_text("problem.yaml", text);
}

// Names in Chinese, among others, become alike once they are plain.
class AttachedNames {
 public:
  const std::string& of(const std::string& name) {
    std::string& plain = given_[name];
    if (!plain.empty()) return plain;
    plain = plain_name(name);
    while (!taken_.insert(plain).second) plain.insert(0, "_");
    return plain;
  }

 private:
  std::map<std::string, std::string> given_;
  std::set<std::string> taken_;
};

// problemtools shows no SVG, so in the draft one is an attachment, and its description stays.
void attach_picture(const std::string& name, std::string& text, AttachedNames& attached) {
  for (std::size_t end = 0; (end = text.find("](" + name, end)) != std::string::npos; ++end) {
    const std::size_t start = text.rfind("![", end);
    const std::size_t close = text.find(')', end + name.size());
    if (start == std::string::npos || close == std::string::npos) continue;
    text.replace(
        start, close + 1 - start,
        fmt::format("{} (`{}`)", text.substr(start + 2, end - start - 2), attached.of(name)));
  }
}

void export_statements(const Export& package, AttachedNames& attached) {
  std::set<Path> written;
  for (const auto& [language, file] : package.problem.statements) {
    std::string text = read_statement(package.problem, language,
                                      package.is_scored() ? Scores::kCount : Scores::kDoNotCount);
    for (const Path& picture : list_folder(file.parent_path())) {
      const std::string name = picture.filename();
      const std::string extension = lower_extension(picture);
      if (!mentions(text, "](" + name) ||
          !contains(Strings{".png", ".jpg", ".jpeg", ".svg"}, extension))
        continue;
      const bool is_attached = extension == ".svg" && package.is_draft();
      if (is_attached) attach_picture(name, text, attached);
      const Path place = is_attached ? "attachments/" + attached.of(name) : "statement/" + name;
      const bool is_written = is_attached && package.problem.attachments.contains(name);
      if (!is_written && written.insert(place).second) package.write(place, Blob::open(picture));
    }
    package.write_text(fmt::format("statement/problem.{}.md", language), text);
  }
}

void write_package(const Export& package) {
  const Problem& problem = package.problem;
  const KindFacts kind = problem.facts();
  package.refuse_if(problem.is_package(), "a problem that is already in another judge's format");
  package.refuse_if(kind.has_named_files(), "a problem with named files");
  package.refuse_if(kind.checker != nullptr && kind.interactor != nullptr,
                    "a checker that follows an interactor");
  package.refuse_if(kind.function != nullptr, "a problem with 'function:'");
  const CompareMode mode = problem.rules.comparison.mode;
  package.refuse_if(
      kind.main_jury() == nullptr && mode != CompareMode::kTokens && mode != CompareMode::kExact,
      fmt::format("'compare: {}'", compare_mode_names()[static_cast<int>(mode)]));
  package.refuse_if(std::holds_alternative<kinds::Communication>(problem.kind),
                    "a problem with a CMS manager");
  if (!problem.sources.language_flags.empty())
    package.leave_out(problem.spec, "'language_flags'", "Kattis compiles with its own");
  if (problem.kept_answers && kind.main_jury() != nullptr) {
    package.leave_out(problem.spec, "'keep_answers'",
                      "only the checker decides there what an output that beats an answer earns");
  }
  const auto has_fine_label = [](const LabelledSolution& each) {
    return each.score || !each.groups.empty();
  };
  if (std::ranges::any_of(problem.solutions, has_fine_label))
    package.leave_out(problem.spec, "each label by group or by score",
                      "only verdicts are exported");
  if (!problem.validation_cases.empty() && !problem.is_package())
    package.leave_out(problem.spec, "each test of the validator or the checker",
                      "only verify runs them");
  if (kind.interactor != nullptr && kind.interactor->joins_trials)
    package.leave_out(problem.spec, "'trials'", "Kattis has no such runs");
  AttachedNames attached;
  for (const auto& [name, file] : problem.attachments)
    package.write("attachments/" + attached.of(name), filled_file(file, problem).open());
  export_settings(package);
  export_tests(package);
  export_statements(package, attached);
  export_programs(package);
  export_solutions(package);
}

Diagnostics what_kattis_would_miss(const Problem& problem, const Path& destination) {
  Diagnostics warnings;
  const std::string name = real_path(destination).stem();
  if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos)
    warnings.push_back(
        {destination, 0, "Kattis wants a name of only a to z and digits; rename it"});
  for (const auto& [is_missing, part] : {std::pair(problem.statements.empty(), "statement"),
                                         {problem.validators.empty(), "validator"}}) {
    if (is_missing)
      warnings.push_back(
          {problem.folder, 0, fmt::format("Kattis wants a {}; add one, and export again", part)});
  }
  return warnings;
}

}  // namespace

void Export::refuse_if(bool is_so, const std::string& feature) const {
  if (is_so)
    throw InputError(
        problem.folder,
        fmt::format("a Kattis package cannot be made of {}; change that first", feature));
}

void Export::leave_out(const Path& file, const std::string& what, const std::string& why) const {
  warnings.push_back({file, 0, fmt::format("{} is left out, as {}", what, why)});
}

std::string yaml_text(std::string_view text) {
  return '\'' + replace_all(replace_all(text, "'", "''"), "\n", " ") + '\'';
}

std::string yaml_list(Strings words) {
  std::transform(words.begin(), words.end(), words.begin(), yaml_text);
  return '[' + join(words, ", ") + ']';
}

std::string plain_name(std::string name) {
  const auto is_odd = [](char c) {
    return !is_digit(c) && !mentions("_.-", {&c, 1}) && (to_lower(c) < 'a' || to_lower(c) > 'z');
  };
  std::replace_if(name.begin(), name.end(), is_odd, '_');
  return name.starts_with('-') ? '_' + name : name;
}

Diagnostics export_kattis(const Problem& problem, KattisVersion version, const Path& destination,
                          const Executor& executor) {
  Diagnostics warnings = what_kattis_would_miss(problem, destination);
  if (!contains(Strings{".zip", ".kpp"}, lower_extension(destination))) {
    publish_folder(destination, [&](const Path& staging) {
      write_package(
          {problem, version, executor, warnings, [&](const Path& name, const Blob& content) {
             write_new_file(staging / name, content);
             if (name.filename() == "build" || name.filename() == "run")
               fs::permissions(staging / name, fs::perms(0755));
           }});
    });
    return warnings;
  }
  std::error_code ignored;
  if (fs::exists(destination, ignored))
    throw InputError(destination, "it already exists, and is never overwritten; choose a new name");
  FileTexts files;
  write_package({problem, version, executor, warnings, [&](const Path& name, const Blob& content) {
                   files[destination.stem() / name] = content.text();
                 }});
  fs::create_directories(real_path(destination).parent_path(), ignored);
  publish_file(real_path(destination), {Blob::of(make_zip(files))}, usual_file_mode());
  return warnings;
}

}  // namespace judge

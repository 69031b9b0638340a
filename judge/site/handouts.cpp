#include "site/handouts.h"

#include "base/encoding.h"
#include "model/constants.h"
#include "package/statement.h"

namespace judge {
namespace {

void add_handout(NamedContents& files, const std::string& name, const Content& content) {
  if (content.empty() || (!content.path().empty() && !is_file(content.path()))) return;
  files.push_back({name, content});
}

// Those that the statement shows, whole.
NamedContents sample_files(const Problem& problem, const Judging& judging) {
  NamedContents files;
  const auto add = [&](const std::string& name, const Content& content) {
    // A package may give another file to be downloaded in a sample's place.
    if (!problem.attachments.contains(name)) add_handout(files, name, content);
  };
  if (problem.samples) {
    for (const Sample& sample : *problem.samples) {
      add(sample.name + ".in", sample.input);
      add(sample.name + ".ans", sample.output);
      add(sample.name + ".interaction", sample.transcript);
    }
    return files;
  }
  for (const Group* group : judging.all_groups()) {
    for (const Test& test : group->tests) {
      if (!group->is_public || judging.hides_data_of(test)) continue;
      add(test.name + ".in", test.input);
      add(test.name + ".ans", test.answer);
    }
  }
  return files;
}

void add_inputs(const std::vector<Group>& groups, NamedContents& files) {
  for (const Group& group : groups) {
    if (group.is_optional) continue;  // No contest judges it.
    for (const Test& test : group.tests) add_handout(files, test.name + ".in", test.input);
    add_inputs(group.groups, files);
  }
}

// Where a header that a solution needs would be named.
std::string statements_and_reference(const Problem& problem) {
  std::string text = is_file(problem.reference) ? clean_text(Blob::open(problem.reference)) : "";
  for (const auto& [language, file] : problem.statements) {
    if (lower_extension(file) != ".pdf") text += read_statement(problem, language);
  }
  return text;
}

bool is_in_name(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}

// As a whole name: "box.h" is not named by "sandbox.h" or "box.hpp".
bool has_name(std::string_view text, std::string_view name) {
  const auto is_part = [&](std::size_t at) { return at < text.size() && is_in_name(text[at]); };
  for (std::size_t at = 0; (at = text.find(name, at)) != std::string_view::npos; ++at) {
    if ((at == 0 || !is_part(at - 1)) && !is_part(at + name.size())) return true;
  }
  return false;
}

// "int ask(int x);" gives "ask". Empty for all else, such as a variable, a value or a body.
std::string_view declared_function(std::string_view line) {
  const std::size_t open = line.find('(');
  if (!line.ends_with(");") || open == std::string_view::npos ||
      line.find_first_of("={\"';") != line.size() - 1) {
    return {};
  }
  const std::string_view head = trim(line.substr(0, open));
  const std::string_view name(std::find_if_not(head.rbegin(), head.rend(), is_in_name).base(),
                              head.end());
  return name.size() < head.size() ? name : std::string_view();
}

// Whether a header has only prototypes, and only of functions that the text names.
bool only_declares_from(std::string_view header, std::string_view text) {
  bool declares = false;
  for (const std::string_view whole : split_lines(header)) {
    const std::string_view line = trim(whole.substr(0, whole.find("//")));
    const bool is_guard = line.starts_with("#define ") &&
                          std::ranges::all_of(line.substr(line.find(' ') + 1), is_in_name);
    const bool is_directive = line.starts_with('#') && !mentions(line, "define");
    if (line.empty() || is_guard || is_directive || line == R"(extern "C" {)" || line == "}" ||
        line == "using namespace std;") {
      continue;
    }
    const std::string_view function = declared_function(line);
    if (function.empty() || !has_name(text, function)) return false;
    declares = true;
  }
  return declares;
}

// A grader may have headers of its own, so only those that are plainly the solution's are given.
NamedContents solutions_headers(const Problem& problem, const SourceRules& rules) {
  Contents headers;
  const auto gather = [&](const NamedContents& files) {
    for (const auto& [name, content] : files) {
      if (contains(Strings{".h", ".hh", ".hpp", ".hxx"}, lower_extension(name)))
        headers.emplace(name, content);
    }
  };
  for (const auto& [language, files] : rules.graders) gather(files);
  gather(rules.extra_files);
  if (headers.empty()) return {};
  const std::string mentioned = statements_and_reference(problem);
  NamedContents files;
  for (const auto& [name, content] : headers) {
    if (problem.attachments.contains(name)) continue;
    if (has_name(mentioned, name) || only_declares_from(clean_text(content.open()), mentioned))
      add_handout(files, name, content);
  }
  return files;
}

}  // namespace

std::map<std::string, NamedContents> handouts_of(const OfferedProblem& offered) {
  const Problem& problem = *offered.problem;
  const Judging& judging = offered.task.value().judging();
  std::map<std::string, NamedContents> kinds = {
      {"samples", sample_files(problem, judging)},
      {"headers", solutions_headers(problem, judging.sources)}};
  if (judging.facts().takes_outputs) add_inputs(judging.groups, kinds["inputs"]);
  for (const auto& [name, file] : problem.attachments)
    add_handout(kinds["attachments"], name, filled_file(file, problem));
  std::erase_if(kinds, [](const auto& kind) { return kind.second.empty(); });
  return kinds;
}

}  // namespace judge

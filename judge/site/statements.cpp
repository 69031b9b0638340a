#include <fmt/format.h>

#include "base/base64.h"
#include "http/address.h"
#include "http/forms.h"
#include "model/constants.h"
#include "model/transcript.h"
#include "package/statement.h"
#include "site/call.h"
#include "site/downloads.h"
#include "site/handouts.h"
#include "site/statement_html.h"

namespace judge {
namespace {

OfferedProblem open_problem(const SharedCall& call) {
  const auto outlook = call.outlook();
  if (!outlook->sees_problem(call.id)) not_found("problem");
  return *outlook->records().offered().find_problem(call.id);
}

json::array attachments_of(const SharedCall& call, const Problem& problem) {
  json::array attachments;
  for (const auto& [name, file] : problem.attachments) {
    if (!is_file(file)) continue;
    attachments.push_back(json::object{
        {"name", json_text(name)},
        {"bytes", filled_file(file, problem).open().size()},
        {"href", call.web_site.path(fmt::format("problems/{}/attachments?name={}", call.id,
                                                http::encode_segment(name)))}});
  }
  return attachments;
}

json::array handout_objects(const SharedCall& call, const OfferedProblem& entry) {
  return array_of(handouts_of(entry), [&](const auto& each) {
    const std::string zip =
        call.web_site.path(fmt::format("problems/{}/attachments?kind={}", call.id, each.first));
    const auto file_object = [&](const NamedContent& file) {
      return json::object{{"name", json_text(file.name)},
                          {"bytes", file.content.open().size()},
                          {"href", zip + "&name=" + http::encode_segment(file.name)}};
    };
    return json::object{
        {"kind", each.first}, {"zip", zip}, {"files", array_of(each.second, file_object)}};
  });
}

http::Response handout(const SharedCall& call, const OfferedProblem& entry) {
  const std::string kind = call.fields.parameter("kind");
  NamedContents files = handouts_of(entry)[kind];
  if (files.empty()) not_found("kind of file");
  if (!call.fields.has_parameter("name"))
    return zip_download(fmt::format("{}-{}.zip", call.id, kind), std::move(files));
  const auto found = std::ranges::find(files, call.fields.parameter("name"), &NamedContent::name);
  if (found == files.end()) not_found("file");
  return file_download(*found);
}

json::value statement_pdf(const Problem& problem, const std::string& language) {
  const Path file = statement_file(problem, language);
  if (lower_extension(file) != ".pdf") return nullptr;
  return json_text(encode_base64(open_limited(file, limits::kPictureBytes, "a statement").text()));
}

// Pictures travel inside the statement, so that only attachments are served from a problem's
// folder.
std::string statement_body(const Problem& problem, const std::string& language, std::size_t samples,
                           Scores scores) {
  if (lower_extension(statement_file(problem, language)) == ".pdf") return "";
  return statement_html(read_statement(problem, language, scores), samples,
                        picture_loader(problem, language));
}

}  // namespace

http::Response handle::statement(const SharedCall& call) {
  const OfferedProblem entry = open_problem(call);
  const Problem* problem = entry.problem.get();
  try {
    Strings languages;
    for (const auto& [code, path] : problem->statements) languages.push_back(code);
    std::string language = call.fields.parameter("lang");
    if (!contains(languages, language)) {
      language = languages.empty() || contains(languages, "en") ? "en" : languages.front();
    }
    const std::vector<ShownSample> samples = shown_samples(*problem, entry.task.value().judging());
    const Scores scores =
        call.outlook()->records().stops_at_first_failure() ? Scores::kDoNotCount : Scores::kCount;
    return json_reply(
        {{"lang", json_text(language)},
         {"langs", array_of(languages, json_text)},
         {"html", json_text(statement_body(*problem, language, samples.size(), scores))},
         {"pdf", statement_pdf(*problem, language)},
         {"interactive", problem->facts().interactor != nullptr},
         {"interactor_in_trials", trials_meet_interactor(*problem)},
         {"called", problem->facts().function != nullptr || !problem->sources.graders.empty()},
         {"input_file", text_or_null(problem->facts().input_file)},
         {"output_file", text_or_null(problem->facts().output_file)},
         {"samples", array_of(samples, sample_object)},
         {"attachments", attachments_of(call, *problem)},
         {"downloads", handout_objects(call, entry)}});
  } catch (const InputError& error) {
    throw SystemError(error.what());  // the organiser's to mend, not the reader's
  }
}

http::Response handle::attachments(const SharedCall& call) {
  const OfferedProblem entry = open_problem(call);
  if (call.fields.has_parameter("kind")) return handout(call, entry);
  if (!call.fields.has_parameter("name")) return json_reply(attachments_of(call, *entry.problem));
  const auto found = entry.problem->attachments.find(call.fields.parameter("name"));
  if (found == entry.problem->attachments.end() || !is_file(found->second)) not_found("attachment");
  return file_download({found->first, filled_file(found->second, *entry.problem)});
}

}  // namespace judge

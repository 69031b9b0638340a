#include "site/uploads.h"

#include <fmt/format.h>

#include "base/base64.h"
#include "base/encoding.h"
#include "http/forms.h"

namespace judge {
namespace {

[[noreturn]] void refuse_member(const std::string& key) {
  throw InputError(fmt::format("'{}' is set by the server; leave it out", key));
}

void add_files(FileTexts more, FileTexts& files) {
  files.merge(more);
  if (!more.empty()) {
    throw InputError(
        fmt::format("two files are called '{}'; rename one", excerpt(more.begin()->first)));
  }
}

void read_form_field(const SharedCall& call, const std::string& name, const std::string& text,
                     bool is_trial, Trials::Order& order) {
  if (name == "time" || name == "id") refuse_member(name);
  if (name == "problem" || name == "problem_id") {
    order.upload.problem = text;
  } else if (name == "language" || name == "language_id") {
    order.upload.language = text;
  } else if (name == "entry_point") {
    order.upload.entry_point = text;
  } else if (name == "assignment_id" && call.web_site.has_assignments()) {
    order.upload.assignment = text;
  } else if (name == "input" && is_trial) {
    order.input = text;
  } else if (name == "team_id") {
    require_own_team(call, text);
  } else {
    call.fields.note_unused(name);
  }
}

Trials::Order read_form(const SharedCall& call, bool is_trial) {
  Trials::Order order;
  Upload& upload = order.upload;
  bool has_zip = false;
  for (const http::Part& part :
       http::parse_multipart(call.request.header("content-type"), call.request.body)) {
    const std::string text(part.content);
    if (part.name != "code" && !part.name.starts_with("code[")) {
      read_form_field(call, part.name, text, is_trial, order);
      continue;
    }
    std::string name = clean_name(part.filename.value_or("main"));
    name.erase(0, name.find_last_of("/\\") + 1);
    if (lower_extension(name) != ".zip") {
      add_files({{name, text}}, upload.files);
    } else if (std::exchange(has_zip, true)) {
      throw InputError("there are two zips; put all the files in one");
    } else {
      add_files(unpack_upload(name, text), upload.files);
    }
  }
  return order;
}

Trials::Order read_json(const SharedCall& call, bool is_trial) {
  RequestFields& body = call.fields.require_body();
  refuse_members(body, {"id", "time", "contest_time"});
  require_own_team(call, body.text("team_id"));
  const json::value* files = body.find("files");
  if (files == nullptr || !files->is_array() || files->as_array().size() != 1 ||
      !files->at(0).is_object()) {
    throw InputError(R"('files' must be [{"data": "..."}], with one zip in base64)");
  }
  const json::object& file = files->at(0).as_object();
  const std::string mime = string_member(file, "mime");
  const std::optional<std::string> zip = decode_base64(string_member(file, "data"));
  if (!zip || !(mime.empty() || mime == "application/zip")) {
    throw InputError("'data' must be a zip in base64, and 'mime' application/zip");
  }
  return {
      {body.text("problem_id"), body.text("language_id"), unpack_upload("files", *zip),
       body.text("entry_point"), call.web_site.has_assignments() ? body.text("assignment_id") : ""},
      is_trial ? body.text("input") : ""};
}

Trials::Order read_order(const SharedCall& call, bool is_trial) {
  return http::is_multipart(call.request.header("content-type")) ? read_form(call, is_trial)
                                                                 : read_json(call, is_trial);
}

json::object trial_object(const Trials::Slot& slot) {
  if (!slot.result)
    return {{"id", id_or_null(slot.id)}, {"status", slot.is_taken ? "judging" : "queued"}};
  const Trial& trial = slot.result->trial.value();
  const CompileResult& compile = slot.result->compile;
  json::object object = {
      {"id", id_or_null(slot.id)},
      {"status", "judged"},
      {"verdict", trial.failure ? json_text(verdict_code(trial.failure->verdict)) : nullptr},
      {"message", json_text(trial.failure ? trial.failure->message : "")},
      {"compile", json::object{{"ok", compile.ok}, {"log", json_text(compile.log)}}},
      {"cpu_ms", to_milliseconds(trial.cpu_time)},
      {"memory_kib", trial.memory_bytes / kKiB},
      {"output", json_text(trial.output.text)},
      {"output_cut", trial.output.is_cut},
      {"errors", json_text(trial.errors)}};
  if (!trial.conversation) return object;
  object["conversation"] = json_text(trial.conversation->text);
  object["conversation_cut"] = trial.conversation->is_cut;
  object["input_refused"] = trial.is_input_refused;
  if (trial.is_input_refused)
    object["message"] =
        "the interactor failed on your input; write the input as the statement says";
  return object;
}

}  // namespace

void refuse_members(RequestFields& body, std::initializer_list<const char*> keys) {
  for (const char* key : keys) {
    if (const json::value* value = body.find(key); value != nullptr && !value->is_null())
      refuse_member(key);
  }
}

void require_own_team(const SharedCall& call, const std::string& claimed) {
  if (!claimed.empty() && parse_id(claimed) != call.viewer.team) {
    forbid("you can act only for your own team");
  }
}

Upload read_upload(const SharedCall& call) {
  return read_order(call, false).upload;
}

http::Response handle::start_trial(const SharedCall& call) {
  const Id id = call.host.start_trial(call.viewer, read_order(call, true));
  http::Response response = json_reply(trial_object({id}), 201);
  response.headers["Location"] = call.web_site.path(fmt::format("trials/{}", id));
  return response;
}

http::Response handle::trial(const SharedCall& call) {
  return json_reply(trial_object(call.host.trials().find(call.viewer.account, parse_id(call.id))));
}

}  // namespace judge

#pragma once

#include <set>

#include "hosting/people.h"
#include "http/message.h"
#include "report/json_values.h"

namespace judge {

// What a request says in its address and its JSON body, and which of that has been used. A field of
// the wrong type is thrown as InputError.
class RequestFields {
 public:
  explicit RequestFields(const http::Request& request) : request_(request) {}

  std::string parameter(const std::string& name);
  bool has_parameter(const std::string& name);
  std::optional<bool> switch_parameter(const std::string& name);
  std::optional<Id> number_parameter(const std::string& name, Id least, Id most);

  // Until this is called, a body that is not a JSON object counts as an empty one.
  RequestFields& require_body();

  const json::value* find(const std::string& key);  // absent is none, but null is a value
  std::string text(const std::string& key);         // absent and null give ""
  Id id(const std::string& key);                    // absent and null give 0
  std::optional<bool> flag(const std::string& key);
  bool required_flag(const std::string& key);
  std::optional<double> number(const std::string& key);

  void note_unused(const std::string& part);  // of a form
  Strings warnings();                         // one for each field that is not used

 private:
  const json::object& body();

  const http::Request& request_;
  std::optional<json::object> body_;
  std::set<std::string> used_parameters_;
  std::set<std::string> used_keys_;
  std::set<std::string> unused_parts_;
};

}  // namespace judge

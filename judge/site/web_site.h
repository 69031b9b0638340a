#pragma once

#include "hosting/host.h"
#include "model/disclosure.h"
#include "report/json_values.h"
#include "site/route.h"

namespace judge {

// What one viewer may see at one moment, for the routes that contests and courses share.
class Outlook {
 public:
  virtual ~Outlook() = default;

  virtual const SharedRecords& records() const = 0;
  virtual bool sees_problem(const std::string& id) const = 0;
  virtual bool sees_secret_tests() const = 0;
  virtual Submission readable_submission(const std::string& id) const = 0;  // throws a Refusal
  virtual Disclosure disclosure(const Submission& judged, const Report& report) const = 0;

  // Adds to a rejudge's object whom it would move. `fresh` has its judgements once it is ready.
  virtual void add_moves(const std::vector<Submission>& fresh, json::object& rejudging) const = 0;
};

// A contest or a course, as the server sees it. Thread-safe.
class WebSite {
 public:
  virtual ~WebSite() = default;

  virtual Host& host() const = 0;
  virtual std::unique_ptr<Outlook> outlook(const Viewer& viewer) const = 0;

  virtual Match find(const http::Request& request) const = 0;
  virtual std::string who_may(const Route& route) const = 0;  // for one who may not
  virtual std::string base() const = 0;                       // of its own routes' paths
  virtual std::string front_page() const = 0;                 // a file of pages/
  virtual bool has_assignments() const { return false; }
  virtual std::size_t news() const { return 0; }  // see http::Service

  // Cookies are shared between ports, and two servers may run on one machine.
  virtual std::string cookie_name() const = 0;
  virtual json::object identity() const = 0;  // the first members of a session
  virtual json::object account_object(const Account& account) const = 0;

  std::string path(std::string_view rest) const { return base() + '/' + std::string(rest); }
};

}  // namespace judge

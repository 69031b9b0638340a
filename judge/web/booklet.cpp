#include "web/booklet.h"

#include <fmt/format.h>

#include "site/downloads.h"
#include "web/call.h"

namespace judge {

BookletOrder booklet_order(const Records& records, bool is_warm_up) {
  const Settings& settings = records.settings();
  BookletOrder order{.title = settings.name,
                     .is_warm_up = is_warm_up,
                     .known_languages = records.setup.languages,
                     .allowed_languages = settings.languages};
  order.rules = rules_names().at(static_cast<std::size_t>(settings.rules));
  if (const Schedule& schedule = records.timeline.schedule; !is_warm_up) {
    constexpr std::size_t kToTheMinute = std::string_view("2026-03-01 09:00").size();
    if (schedule.start)
      order.date = replace_all(format_local(*schedule.start), "T", " ").substr(0, kToTheMinute);
    order.duration = settings.window > Span() ? settings.window : schedule.duration;
  }
  std::ranges::copy_if(records.setup.problems, std::back_inserter(order.problems),
                       [&](const OfferedProblem& each) { return each.is_warm_up == is_warm_up; });
  if (order.problems.empty()) {
    throw InputError(is_warm_up ? "this contest has no warm-up problems; print its own instead"
                                : "this contest has only warm-up problems; ask for those");
  }
  return order;
}

http::Response handle::booklet(const Call& call) {
  const View view = call.view();
  BookletOrder order =
      booklet_order(view.records, call.fields.switch_parameter("warm_up").value_or(false));
  order.language = call.fields.parameter("lang");
  Booklet made = make_booklet(order, call.site.data_folder / "katex");
  // It is saved and not shown, so that it runs under its own policy, and away from the jury's
  // login.
  http::Response response = saved_as(fmt::format(
      "{}-{}-{}.html", call.site.id, order.is_warm_up ? "warm-up" : "booklet", made.language));
  response.body = std::move(made.html);
  return response;
}

}  // namespace judge

#include "workers/arriving_reports.h"

#include "base/limits.h"
#include "base/units.h"
#include "task/stored.h"

namespace judge {

std::optional<Report> ArrivingReports::add(const talk::Return& head, std::string_view piece,
                                           const std::string& task) {
  std::string& text = texts_[head.ticket][head.run];
  if (head.bytes > limits::kSentReportBytes) {
    throw InputError(
        fmt::format("its report is over the limit of {}", format_size(limits::kSentReportBytes)));
  }
  if (head.offset > text.size()) throw InputError("a part of its report was lost");
  text.resize(head.offset);
  if (text.append(piece).size() < head.bytes) return std::nullopt;
  Report report = restore_report(std::exchange(text, {}));
  if (report.task != task) throw InputError("its report is of another task");
  return report;
}

}  // namespace judge

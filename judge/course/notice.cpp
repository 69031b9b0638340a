#include "course/notice.h"

#include "report/json_values.h"

namespace judge {

json::object notice_object(const Notice& notice) {
  json::object object = {{"key", notice.key}, {"text", json_text(notice.text)}};
  if (!notice.chinese.empty())
    object["translations"] = json::object{{"zh", json_text(notice.chinese)}};
  return object;
}

std::string first_few(Strings items) {
  constexpr std::size_t kFew = 8;
  if (items.size() > kFew) {
    items.resize(kFew);
    items.emplace_back("...");
  }
  return join(items, ", ");
}

}  // namespace judge

#include "course/import_words.h"

#include <fmt/args.h>
#include <fmt/format.h>

namespace judge {
namespace {

// A star stands for any text, which the Chinese takes in order.
constexpr std::pair<const char*, const char*> kReadersWords[] = {
    {"it is a link, or*", "这是一个链接，或者它的路径指向压缩包之外"},
    {"an operating system or a tool left it behind", "这是操作系统或工具留下的文件"},
    {"only zips are opened*", "只能打开 zip 压缩包；请先把它解压，再重新打包"},
    {"it is *, over the limit of * for a source file", "文件大小为 {}，超过了源文件 {} 的上限"},
    {"it is not source code in a known language", "不是已知语言的源代码"},
    {"it is damaged in the zip*", "它在压缩包中已损坏，或者设有密码"},
    {"cannot read this zip*", "无法读取这个压缩包；请重新打包，不要设密码"},
    {"it unpacks to more than the limit of * files or *", "解压后超过了文件数（{}）或大小的上限"},
    {"it is past the limit of * zips inside each other", "压缩包嵌套超过了 {} 层"},
    {"the zip is empty", "压缩包是空的"},
    {"it is Blackboard's receipt", "这是 Blackboard 的提交回执"},
    {"its name does not say whose it is", "从文件名看不出是谁的"},
    {"its name does not say which problem it is for", "从文件名看不出属于哪道题"},
    {"no program that is graded uses it", "导入的程序没有用到它"},
    {"it is named for *, which is not being graded", "文件名对应的是 {}，不是本次作业的题目"},
    {"it is ambiguous: it could be for *", "无法确定：文件名与多道题目都相符"},
    {"it is ambiguous: * files could be the solution", "无法确定：有 {} 个文件都可能是解答"},
    {"a later submission replaces it: *", "已被较晚的提交取代：{}"},
    {"another file's name fits the problem better: *", "另一个文件的名字更符合题目：{}"},
    {"the function is in another file: *", "函数在另一个文件中：{}"},
    {"it is the same as another file: *", "与另一个文件相同：{}"},
    {"another file was chosen for the problem", "这道题已选用另一个文件"},
    {"its student has more than the limit of * source files", "该学生的源文件超过了 {} 个的上限"},
    {"with no receipts here, '*' is taken*",
     "压缩包中没有回执，所以把“{}”当作作业标题，其余部分当作用户名；请核对"},
    {"'*' has the number of '*' but the name of another*",
     "“{}”带有“{}”的学号，却是另一个人的姓名，所以没有归给任何人"},
    {"'*' fits several people on the roster*", "“{}”与名单中的多名学生相符，所以没有归给任何人"},
    {"'*' is matched by its name alone, to the person with the id '*'",
     "“{}”仅凭姓名对应到了学号为 {} 的学生"},
    {"the language '*' is not allowed here; use one of: *", "本课程不允许使用 {}；可用的语言：{}"},
    {"'*' cannot be a file's name*", "“{}”不能用作文件名"},
    {"the submission is over the limit of * files or *;*", "超过了每次提交 {} 个文件或 {} 的上限"},
    {"this problem wants one file NAME.out*", "这道题要求每个测试点各有一个 .out 文件"}};

std::optional<Strings> texts_at_stars(std::string_view pattern, std::string_view text) {
  const std::vector<std::string_view> fixed = split(pattern, '*');
  if (!text.starts_with(fixed[0])) return std::nullopt;
  text.remove_prefix(fixed[0].size());
  Strings found;
  for (std::size_t i = 1; i < fixed.size(); ++i) {
    const std::size_t at = fixed[i].empty() ? text.size() : text.find(fixed[i]);
    if (at == std::string_view::npos) return std::nullopt;
    found.emplace_back(text.substr(0, at));
    text.remove_prefix(at + fixed[i].size());
  }
  return text.empty() ? std::optional(found) : std::nullopt;
}

}  // namespace

Notice reader_notice(const std::string& text) {
  for (const auto& [english, chinese] : kReadersWords) {
    const std::optional<Strings> found = texts_at_stars(english, text);
    if (!found) continue;
    fmt::dynamic_format_arg_store<fmt::format_context> arguments;
    for (const std::string& each : *found) arguments.push_back(each);
    return {"other", text, fmt::vformat(chinese, arguments)};
  }
  return {"other", text};
}

}  // namespace judge

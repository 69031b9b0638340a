#include "contest/enrolment.h"

#include <fmt/format.h>

#include "base/limits.h"
#include "base/table.h"
#include "base/unicode.h"

namespace judge {
namespace {

std::vector<Column> team_columns() {
  return {{"name",
           {"name", "team name", "team names", "display name", "team", "teams", "names", "队名",
            "队伍名称", "队伍名", "队伍", "团队", "团队名称", "名称", "姓名", "选手", "full name",
            "student", "contestant"},
           true},
          {"organization",
           {"organization", "organisation", "school", "affiliation", "institution", "university",
            "学校", "单位", "学校名称"}},
          {"username", {"username", "login", "user", "account", "用户名", "账号", "帐号"}},
          {"password", {"password", "密码"}},
          {"division", {"division", "category", "组别"}},
          {"guest", {"guest", "unofficial", "打星", "是否打星"}},
          {"location", {"location", "seat", "room", "座位", "座位号", "位置", "机位"}}};
}

bool parse_guest(const std::string& text) {
  const std::string word = to_lower(text);
  if (contains(Strings{"yes", "y", "true", "1", "x", "*", "是", "打星"}, word)) return true;
  if (contains(Strings{"", "no", "n", "false", "0", "否", "正式"}, word)) return false;
  throw InputError(
      fmt::format("'{}' does not say whether it is a guest; write yes or no", excerpt(text)));
}

Applicant parse_row(const TableRow& row) {
  const auto cell = [&](const char* key, const auto& parse) {
    return row.cells.at(key).empty() ? "" : parse(row.cells.at(key));
  };
  if (row.cells.at("name").empty()) throw InputError("this team has no name; give it one");
  return {{cell("name", parse_name), cell("organization", parse_name), cell("division", parse_name),
           cell("location", parse_name), parse_guest(row.cells.at("guest"))},
          cell("username", parse_username),
          cell("password", parse_name)};
}

void require_team_count(double count, const std::string& origin) {
  if (count < 1 || count > limits::kTeams || count != static_cast<int>(count)) {
    throw InputError(
        origin, fmt::format("that is {} teams; a contest has from 1 to {}", count, limits::kTeams));
  }
}

// A slip such as "Senior." would make a division of its own, with its own winner.
void warn_of_like_divisions(const Path& file, const Table& table, Diagnostics& warnings) {
  std::map<std::string, std::string> firsts;  // by their letters and digits
  std::set<std::string> seen;
  for (const TableRow& row : table.rows) {
    const std::string& name = row.cells.at("division");
    if (name.empty() || !seen.insert(to_lower(name)).second) continue;
    std::string letters = case_folded(plain_forms(name));
    std::erase_if(letters, [](unsigned char c) { return c < 0x80 && std::isalnum(c) == 0; });
    if (const auto [first, is_new] = firsts.emplace(letters, name); !is_new) {
      warnings.push_back({file, row.line,
                          fmt::format("'{}' and '{}' are two divisions; if one is meant, spell "
                                      "them alike",
                                      first->second, name)});
    }
  }
}

std::vector<Applicant> read_team_list(const Path& file, Diagnostics& warnings) {
  const Table table = read_table(file, team_columns(), limits::kTeams);
  if (table.assumed)
    warnings.push_back(
        {file, 0, describe(*table.assumed) + "; if that is wrong, save it as UTF-8"});
  require_team_count(static_cast<double>(table.rows.size()), file);
  if (!table.has_header()) {
    warnings.push_back({file, table.rows[0].line,
                        fmt::format("there is no header, so '{}' is taken as the first team; if it "
                                    "is a heading, change it to 'name'",
                                    excerpt(table.rows[0].cells.at("name")))});
  }
  for (const std::string& column : table.unused_columns) {
    warnings.push_back(
        {file, table.header_line,
         fmt::format("the column {} is not used; those that are used are name, "
                     "organization, username, password, division, guest and location",
                     column)});
  }
  std::vector<Applicant> applicants;
  std::map<std::string, int> first_lines;
  Diagnostics faults;
  for (const TableRow& row : table.rows) {
    try {
      const Applicant& applicant = applicants.emplace_back(parse_row(row));
      for (const auto& [kind, value] :
           {std::pair("name", applicant.name), {"username", applicant.username}}) {
        const auto [first, is_new] = first_lines.emplace(kind + (' ' + to_lower(value)), row.line);
        if (is_new || value.empty()) continue;
        throw InputError(fmt::format("the {} '{}' is already on line {}; change one of them", kind,
                                     value, first->second));
      }
    } catch (const InputError& error) {
      faults.push_back({file, row.line, error.what()});
    }
  }
  if (!faults.empty()) throw InputError(faults);
  warn_of_like_divisions(file, table, warnings);
  return applicants;
}

}  // namespace

std::vector<Applicant> read_applicants(const std::string& count_or_file, Diagnostics& warnings) {
  const std::optional<double> count = parse_number(count_or_file);
  if (!count) return read_team_list(count_or_file, warnings);
  require_team_count(*count, "--teams");
  std::vector<Applicant> applicants(static_cast<std::size_t>(*count));
  for (std::size_t i = 0; i < applicants.size(); ++i) {
    applicants[i].name = "Team " + padded_number(i + 1, applicants.size());
  }
  return applicants;
}

}  // namespace judge

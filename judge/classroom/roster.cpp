#include "classroom/roster.h"

#include <fmt/format.h>

#include "base/unicode.h"
#include "classroom/names.h"
#include "classroom/people.h"

namespace judge {
namespace {

using People = std::set<std::size_t>;

// The words in each rotation. Canvas also drops every letter that is not ASCII.
Strings name_spellings(const std::string& name, Platform platform) {
  Strings words;
  for (const std::string_view word : split(name, ' ')) words.push_back(squeezed_name(word));
  Strings keys;
  for (std::size_t turn = 0; turn < std::min<std::size_t>(words.size(), 6); ++turn) {
    std::string key = join(words, "");
    keys.push_back(key);
    std::erase_if(key, [](char c) { return static_cast<unsigned char>(c) >= 0x80; });
    if (platform == Platform::kCanvas) keys.push_back(key);
    std::rotate(words.begin(), words.begin() + 1, words.end());
  }
  return keys;
}

std::string letters_of(std::string_view text) {
  std::string letters = accented_key(text);
  std::erase_if(letters, is_digit);
  return letters;
}

// One long enough to be a person's, and not a second try's.
std::string number_in(std::string_view text) {
  for (const NameWord& word : name_words(text)) {
    if (is_digit(word.text[0]) && word.text.size() >= 3) return accented_key(word.text);
  }
  return "";
}

// That a folder is a listed person's.
struct Claim {
  enum class Evidence {
    kPlatformId,
    kId,
    kName,
    kLooseName,
    kIdWithin,
    kNameWithin
  };  // the surest first
  std::size_t row = 0;
  Evidence evidence = Evidence::kPlatformId;
  const Student* folder = nullptr;
  std::string accented;
  std::string bare;
  std::string number;

  // Two accounts on a platform are two people, as are "José" and "Josè", or two numbers.
  bool yields_to(const Claim& other) const {
    if (folder == other.folder || other.evidence > evidence) return false;
    return !folder->platform_id.empty() || (bare == other.bare && accented != other.accented) ||
           (evidence == Evidence::kNameWithin && !number.empty() && !other.number.empty() &&
            number != other.number);
  }
};

class Roster {
 public:
  Roster(std::vector<RosterRow> listed, Gradebook& book) : rows(std::move(listed)), book_(book) {
    for (std::size_t i = 0; i < rows.size(); ++i) {
      by_platform_id_.add(rows[i].student.platform_id, i);
      for (const std::string& id : rows[i].ids) by_id_.add(id, i);
      for (const std::string& name : name_spellings(rows[i].student.name, book.platform))
        by_name_.add(name, i);
      by_group_.add(rows[i].group, i);
    }
  }

  // Moodle's worksheet has people's numbers, so a folder with one and another name is a group's.
  bool shows_groups() const {
    const auto any_folder = [&](const auto& is_so) {
      return std::ranges::any_of(book_.students, is_so);
    };
    return book_.platform == Platform::kMoodle &&
           !any_folder([&](const Student& folder) { return is_participant(folder); }) &&
           any_folder([&](const Student& folder) {
             return !by_group_.find_exact(folder.label).empty() ||
                    !by_platform_id_.find(folder.platform_id).empty();
           });
  }

  // Names that differ only in punctuation are two groups, and Moodle's folder may not say which.
  People members(const Student& folder) const {
    if (!book_.has_groups || is_participant(folder)) return {};
    People found = by_group_.find_exact(folder.label);
    const auto is_of_another = [&](std::size_t row) {
      return rows[row].group != rows[*found.begin()].group;
    };
    if (std::ranges::any_of(found, is_of_another))
      std::erase_if(found, [&](std::size_t row) { return rows[row].group != folder.label; });
    return found;
  }

  // The one row that the surest kind of evidence points to.
  std::optional<Claim> claim(const Student& folder) const {
    using enum Claim::Evidence;
    if (book_.has_groups && !is_participant(folder)) return std::nullopt;
    // A plain list's ids may be Canvas's, or only look like them.
    const People numbered = folder.platform_id.empty()            ? ids_within(folder.label)
                            : book_.platform == Platform::kCanvas ? by_id_.find(folder.platform_id)
                                                                  : People();
    const People named = names_within(folder.label);
    for (const auto& [evidence, found] :
         {std::pair(kPlatformId, by_platform_id_.find(folder.platform_id)),
          {kId, by_id_.find(folder.label)},
          {kName, by_name_.find_exact(folder.name)},
          {kLooseName, by_name_.find(folder.name)},
          {kIdWithin, numbered},
          {kNameWithin, named}}) {
      if (found.size() != 1) continue;
      const std::size_t row = *found.begin();
      if (evidence == kIdWithin && !named.empty() && !named.contains(row)) {
        warn(folder, fmt::format("has the number of '{}' but the name of another, so it is given "
                                 "to neither; rename it",
                                 excerpt(rows[row].student.name)));
        return std::nullopt;
      }
      return Claim{row,
                   evidence,
                   &folder,
                   accented_key(folder.label),
                   identity_key(folder.label),
                   number_in(folder.label)};
    }
    if (named.size() > 1)
      warn(folder,
           "fits several people on the roster, so it is given to none; add the id to its name");
    return std::nullopt;
  }

  void warn_if_misnumbered(const Claim& claim) const {
    const Student& person = rows[claim.row].student;
    if (claim.evidence == Claim::Evidence::kNameWithin && claim.folder->platform_id.empty() &&
        !claim.number.empty() && !person.id.empty())
      warn(*claim.folder,
           fmt::format("is matched by its name alone, to the person with the id '{}'",
                       excerpt(person.id)));
  }

  const std::vector<RosterRow> rows;

 private:
  void warn(const Student& folder, std::string_view what) const {
    book_.warnings.push_back({"", 0, fmt::format("'{}' {}", excerpt(folder.label), what)});
  }

  // The name may follow the group's, as in "Team A-Ann Lee".
  bool is_participant(const Student& folder) const {
    return std::ranges::any_of(by_platform_id_.find(folder.platform_id), [&](std::size_t row) {
      return std::ranges::any_of(name_spellings(rows[row].student.name, book_.platform),
                                 [&](const std::string& name) {
                                   return without_accents(letters_of(folder.label))
                                       .ends_with(without_accents(letters_of(name)));
                                 });
    });
  }

  // The longest runs of words that spell an id: "J-001" in "J-001甲", and not "001".
  People ids_within(const std::string& label) const {
    constexpr std::size_t kLongestRun = 8;
    const std::vector<NameWord> words = name_words(plain_forms(label));
    People found;
    for (std::size_t first = 0, covered = 0; first < words.size(); ++first) {
      std::string run;
      People longest;
      for (std::size_t last = first; last < std::min(words.size(), first + kLongestRun); ++last) {
        People people = by_id_.find(run += words[last].text);
        if (people.empty() || last < covered) continue;
        longest = std::move(people);
        covered = last + 1;
      }
      found.merge(longest);
    }
    return found;
  }

  People names_within(const std::string& label) const {
    People found = by_name_.find(letters_of(label));
    for (const NameWord& word : found.empty() ? name_words(label) : std::vector<NameWord>()) {
      if (is_foreign(word.text)) found.merge(by_name_.find(word.text));
    }
    return found;
  }

  Gradebook& book_;
  NameIndex by_platform_id_;
  NameIndex by_id_;
  NameIndex by_name_;
  NameIndex by_group_;
};

void label_the_rest(std::vector<Student>& students) {
  std::set<std::string> labels;
  for (const Student& student : students) labels.insert(student.label);
  for (Student& student : students) {
    if (!student.label.empty()) continue;
    student.label = student.name;
    for (int copy = 2; !labels.insert(student.label).second; ++copy)
      student.label =
          fmt::format("{} ({})", student.name,
                      copy == 2 && !student.id.empty() ? student.id : std::to_string(copy));
  }
}

}  // namespace

void apply_roster(const Path& roster, const std::string& encoding, Gradebook& book) {
  apply_roster(read_roster(roster, encoding, book), book);
}

void apply_roster(std::vector<RosterRow> rows, Gradebook& book) {
  const Roster listed(std::move(rows), book);
  book.has_groups |= listed.shows_groups();
  std::vector<Student> students;
  students.reserve(listed.rows.size());
  for (const RosterRow& row : listed.rows) students.push_back(row.student);
  std::set<const Student*> placed;
  std::vector<std::vector<Claim>> claims(students.size());
  for (const Student& folder : book.students) {
    for (const std::size_t row : listed.members(folder)) {
      if (!students[row].group.empty()) break;
      students[row].group = listed.rows[row].group;
      students[row].files = folder.files;
      placed.insert(&folder);
    }
    if (placed.contains(&folder)) continue;
    if (const std::optional<Claim> claim = listed.claim(folder))
      claims[claim->row].push_back(*claim);
  }
  for (std::size_t row = 0; row < claims.size(); ++row) {
    Student& known = students[row];
    for (const Claim& claim : claims[row]) {
      if (std::ranges::any_of(claims[row],
                              [&](const Claim& other) { return claim.yields_to(other); }))
        continue;
      const Student& folder = **placed.insert(claim.folder).first;
      listed.warn_if_misnumbered(claim);
      if (known.label.empty()) known.label = folder.label;
      if (!folder.platform_id.empty()) known.platform_id = folder.platform_id;
      const std::string& group = listed.rows[row].group;
      const bool is_members = book.platform == Platform::kMoodle &&
                              folder.label.starts_with(replace_all(group, "_", " ") + '-');
      known.group = is_members ? group : folder.group;
      known.files.insert(known.files.end(), folder.files.begin(), folder.files.end());
    }
  }
  // If no folder is a listed person's, they may all be groups'.
  book.has_groups |= book.platform == Platform::kMoodle && placed.empty() &&
                     std::ranges::all_of(book.students, &std::string::empty, &Student::group);
  for (Student& folder : book.students) {
    if (placed.contains(&folder)) continue;
    folder.is_missing_from_roster = true;
    students.push_back(std::move(folder));
  }
  label_the_rest(students);
  book.students = std::move(students);
}

}  // namespace judge

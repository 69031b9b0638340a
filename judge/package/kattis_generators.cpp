#include "package/kattis_generators.h"

#include <fmt/format.h>

#include <list>

#include "base/limits.h"
#include "package/generator_commands.h"

namespace judge {
namespace {

bool has_key(const Setting& map, std::string_view key) {
  return map.is_map() && map[key].line() != 0;  // even with no value
}

// Any of them makes an entry a test.
const Strings& test_keys() {
  static const Strings keys = [] {
    Strings all = {"generate", "copy", "count", "match", "input"};
    for (const std::string_view ending : kRecipeEndings) all.emplace_back(ending.substr(1));
    return all;
  }();
  return keys;
}

bool has_any_key(const Setting& map, const Strings& keys) {
  return std::ranges::any_of(keys, [&](const std::string& key) { return has_key(map, key); });
}

bool is_settings_key(const std::string& key) {
  return key == "test_group.yaml" || key == "testdata.yaml" || key == "yaml";
}

bool is_test(const Setting& entry) {
  return !entry.is_map() || has_any_key(entry, test_keys());
}

bool any_node(const YamlNode& node, const std::function<bool(const YamlNode&)>& holds) {
  return holds(node) || std::ranges::any_of(node.children, [&](const YamlNode& child) {
           return any_node(child, holds);
         });
}

// Until mid-2023 each folder had to say that it was one, and numbered its own members.
bool is_oldest_form(const YamlNode& root) {
  const auto marks_folder = [](const YamlNode& node) {
    return node.key == "type" && node.scalar == "directory";
  };
  const auto is_newer = [](const YamlNode& node) {
    return node.key == "generate" || node.key == "copy" || node.key == "in";
  };
  return any_node(root, marks_folder) && !any_node(root, is_newer);
}

void put_constants_in_settings(YamlNode& node, const SourceRules& rules, bool is_inside) {
  is_inside = is_inside || is_settings_key(node.key);
  if (is_inside) node.scalar = rules.with_constants(node.scalar);
  for (YamlNode& child : node.children) put_constants_in_settings(child, rules, is_inside);
}

// It must be one that the reader of data/ takes for a test or a folder.
void require_plain_name(const std::string& name, const Setting& entry) {
  constexpr std::size_t kLongest = 200;
  const auto is_allowed = [](unsigned char c) {
    return c >= 0x80 || std::isalnum(c) != 0 || c == '_' || c == '.' || c == '-';
  };
  if (name.empty() || name.size() > kLongest || name[0] == '-' || is_litter(name) ||
      !std::ranges::all_of(name, is_allowed))
    entry.fail(
        fmt::format("a name needs 1 to {} letters, digits, '_', '.' or '-', and cannot "
                    "start with the last two; rename it",
                    kLongest));
  const std::string ending = Path(name).extension();
  if (name == "test_group" || name == "testdata" || contains(kRecipeEndings, ending) ||
      contains(Strings{".files", ".statement", ".download"}, ending))
    entry.fail("this name is kept for the files beside a test; rename it");
}

std::string numbered(const std::string& key, std::size_t number, std::size_t total) {
  return fmt::format("{:0{}}{}{}", number, std::to_string(total).size(), key.empty() ? "" : "-",
                     key);
}

struct Member {
  Setting entry;
  std::size_t position = 0;  // in the folder's list, from 1; 0 if that is a map
};

// In the order in which they are numbered.
std::vector<Member> members_of(const Setting& folder, bool is_top) {
  static const Strings top_order = {"sample",          "secret",           "invalid_output",
                                    "invalid_outputs", "invalid_answer",   "invalid_answers",
                                    "invalid_input",   "invalid_inputs",   "valid_output",
                                    "valid_outputs",   "testing_tool_test"};
  const auto rank = [&](const Setting& entry) {
    return std::pair(is_top ? std::ranges::find(top_order, entry.key()) : top_order.end(),
                     entry.key());
  };
  const Setting data = folder["data"];
  if (!data.is_map() && (data.is_list() ? is_top : !data.text().empty()))
    data.fail(is_top ? "expected the keys 'sample' and 'secret'" : "expected a list of tests");
  std::vector<Member> members;
  std::size_t position = 0;
  for (const Setting& map : data.is_list() ? data.items() : std::vector{data}) {
    std::vector<Setting> entries = map.items();
    if (data.is_list()) {
      ++position;
      if (!map.is_map()) map.fail("expected a name and a test, such as '- small: gen.py 5'");
      if (entries.size() > 1 && is_test(map))
        map.fail("a test's keys belong below its name; indent them further");
    }
    std::ranges::sort(entries, {}, rank);
    for (const Setting& entry : entries) members.push_back({entry, position});
  }
  return members;
}

// A fault is told when the entry is read.
std::size_t count_numbered_tests(const Setting& folder) try {
  std::size_t total = 0;
  for (const auto& [entry, position] : members_of(folder, false)) {
    if (!is_test(entry)) {
      total += count_numbered_tests(entry);
    } else if (position > 0) {
      total += entry.is_map() ? repetitions(entry["count"]).size() : 1;
    }
  }
  return total;
} catch (const InputError&) {
  return 0;
}

// What a folder passes on to all that it holds.
struct Inherited {
  TestRecipe recipe;
  std::string salt;
};

class GeneratorsReader {
 public:
  GeneratorsReader(const Package& package, const KattisFacts& facts)
      : package_(package), facts_(facts) {}

  GeneratorList read() {
    noting_faults([&] { read_top(); });
    if (!list_.faults.empty()) top_.ignore();
    return std::move(list_);
  }

 private:
  void noting_faults(const std::function<void()>& work) {
    try {
      work();
    } catch (const TooLarge&) {
      throw;
    } catch (const InputError& error) {
      list_.faults.push_back(error.diagnostics().front());
    }
  }

  void read_top() try {
    const Path file = package_.file(kGeneratorsFile);
    if (!is_file(file)) return;
    YamlNode root = load_yaml(file);
    list_.allows_unlisted = is_oldest_ = is_oldest_form(root);
    put_constants_in_settings(root, package_.problem.sources, false);
    top_ = package_.settings(file, std::move(root));
    if (top_ && is_test(top_)) top_.fail("the tests belong below 'data:'; put them there");
    top_.ignore("version parallel gitignore_generated generators");
    numbered_tests_ = count_numbered_tests(top_);
    const bool is_played = package_.kind.interactor || package_.kind.passes > 1;
    using enum TestRecipe::Answer;
    read_folder(top_, "data",
                {{.answer = is_played                    ? kEmpty
                            : facts_.answers_are_outputs ? kSolved
                                                         : kNone}});
  } catch (const TooLarge& error) {
    throw InputError(error.diagnostics());
  }

  void charge(std::size_t& used, std::size_t more, std::size_t limit, const char* what) const {
    used += more;
    if (used > limit)
      throw TooLarge(top_.file(), fmt::format("with its counts and includes it is over the limit "
                                              "of {} {}; list fewer tests",
                                              limit, what));
  }

  Inherited with_own_settings(const Setting& entry, Inherited from) const {
    if (!entry.is_map()) return from;
    entry.ignore("type visualizer");
    from.salt = entry["random_salt"].text(from.salt);
    const double tries = entry["retries"].number(from.recipe.tries);
    if (tries < 1 || tries > limits::kGeneratorTries)
      entry["retries"].fail(fmt::format("it must be from 1 to {}", limits::kGeneratorTries));
    from.recipe.tries = static_cast<int>(tries);
    if (!has_key(entry, "solution")) return from;
    const Setting solution = entry["solution"];
    const bool is_off = solution.text().empty();
    if (from.recipe.answer != TestRecipe::Answer::kEmpty)
      from.recipe.answer = is_off || !facts_.answers_are_outputs ? TestRecipe::Answer::kNone
                                                                 : TestRecipe::Answer::kSolved;
    if (is_off) return from;
    const Strings words = solution.parsed([&](const std::string& text) { return words_of(text); });
    if (words.size() > 1 || !words[0].starts_with('/'))
      solution.fail("write a path from the problem's folder, such as /submissions/accepted/a.cpp");
    from.recipe.solution = Path(words[0]).relative_path();
    return from;
  }

  // BAPCtools began to read quotes soon after it moved to the 2025-09 format.
  Strings words_of(const std::string& command) const {
    return command_words(command, !facts_.is_legacy && !facts_.is_draft);
  }

  void read_folder(const Setting& folder, const Path& path, const Inherited& above) {
    const Setting settings = folder["test_group.yaml"].otherwise(folder["testdata.yaml"]);
    if (settings) list_.settings[path] = settings;
    const Inherited own = with_own_settings(folder, above);
    list_.usual[path] = own.recipe;
    std::vector<std::size_t> included;
    const Setting includes = folder["include"];
    for (const Setting& each : includes.is_list() ? includes.items() : std::vector{includes}) {
      if (each) noting_faults([&] { find_included(each, included); });
    }
    const std::vector<Member> members = members_of(folder, path == "data");
    const auto folders = static_cast<std::size_t>(
        std::ranges::count_if(members, [](const Member& each) { return !is_test(each.entry); }));
    std::size_t folder_number = 0;
    for (const Member& member : members) {
      const auto next_name = [&] {
        const std::string& key = member.entry.key();
        if (member.position == 0) return key;
        if (is_oldest_) return numbered(key, member.position, members.back().position);
        return is_test(member.entry) ? numbered(key, ++test_number_, numbered_tests_)
                                     : numbered(key, ++folder_number, folders);
      };
      noting_faults([&] { read_member(member.entry, path, next_name, own); });
    }
    for (const std::size_t index : included) noting_faults([&] { include(index, path, includes); });
  }

  void read_member(const Setting& entry, const Path& folder,
                   const std::function<std::string()>& next_name, const Inherited& above) {
    if (entry.is_list()) entry.fail("a folder's list of tests belongs below 'data:'; add that key");
    Paths& named = by_key_[entry.key()].emplace_back();
    if (!is_test(entry)) {
      const Path path = claim(folder, next_name(), entry);
      named.push_back(path);
      if (!has_any_key(
              entry, {"data", "include", "test_group.yaml", "testdata.yaml", "solution", "type"}) &&
          !entry.items().empty())
        entry.fail("a test needs 'generate', 'copy' or 'in', and a folder 'data'; add one");
      return read_folder(entry, path, above);
    }
    if (folder == "data" && !entry) return;  // an empty folder
    if (folder == "data") entry.fail("a test belongs in 'sample' or 'secret'; move it there");
    for (const Repetition& each : repetitions(entry.is_map() ? entry["count"] : Setting())) {
      named.push_back(claim(folder, next_name() + each.suffix, entry));
      read_test(entry, named.back(), each, above);
    }
  }

  Path claim(const Path& folder, const std::string& name, const Setting& entry) {
    require_plain_name(name, entry);
    charge(names_, 1, limits::kTests, "tests");
    if (!claimed_.insert(folder / name).second)
      entry.fail(fmt::format("{} is made twice; rename one", (folder / name).string()));
    return folder / name;
  }

  void read_test(const Setting& entry, const Path& name, const Repetition& repetition,
                 const Inherited& above) {
    const Inherited own = with_own_settings(entry, above);
    tests_[name] = list_.recipes.size();
    TestRecipe& recipe = list_.recipes.emplace_back(own.recipe);
    recipe.names = {name};
    recipe.line = entry.line();
    const Setting command = entry.is_map() ? entry["generate"].otherwise(entry["input"]) : entry;
    const std::string text = command.text();
    if (!entry || (has_key(entry, "input") && !command)) {
      add_copies(name, entry, recipe);
    } else if (text.ends_with(".in") && !has_key(entry, "generate")) {
      add_copies(Path("generators") / text.substr(0, text.size() - 3), entry, recipe);
    } else if (command) {
      add_command(command, repetition, own.salt, recipe);
    }
    if (!entry.is_map()) return;
    entry.ignore("match");
    if (const Setting copy = entry["copy"])
      add_copies(Path("generators") / copy.text(), copy, recipe);
    for (const char* ending : kRecipeEndings) add_text(entry[ending + 1], ending, recipe);
    const bool is_only_shown = recipe.gives(".in.statement") || recipe.gives(".interaction");
    if (!recipe.has_input() && !(is_only_shown && name.string().starts_with("data/sample/")))
      entry.fail("this test has no input; add 'generate', 'copy' or 'in'");
  }

  void add_command(const Setting& command, const Repetition& repetition, const std::string& salt,
                   TestRecipe& recipe) {
    std::string text = package_.problem.sources.with_constants(command.text());
    if (!repetition.suffix.empty()) {
      text = replace_all(text, "{count}", std::to_string(repetition.count));
    } else if (mentions(text, "{count}")) {
      package_.warn(command.file(), "with no 'count:', {count} is passed on as it is",
                    command.line());
    }
    recipe.seed = command_seed(salt, repetition.count, text);
    const Strings words =
        command.parsed([&](const std::string&) { return plain_arguments(words_of(text)); });
    recipe.arguments.assign(words.begin() + 1, words.end());
    const Setting files = top_["generators"][words[0]];
    for (const std::string& name : files ? files.words() : Strings{words[0]})
      recipe.generator.push_back(Path("generators") / name);
    if (recipe.generator.empty()) files.fail("list the generator's files");
    for (const Path& file : recipe.generator) charge_text(file.native().size());
    charge_text(text.size() + salt.size() + words.size() * sizeof(std::string));
  }

  void charge_text(std::size_t bytes) {
    charge(text_bytes_, bytes, limits::kRecipeBytes, "bytes of text");
  }

  void add_copies(const Path& stem, const Setting& entry, TestRecipe& recipe) const {
    for (const char* ending : kRecipeEndings) {
      const Path file = package_.file(stem.string() + ending);
      if (is_file(file)) recipe.copies[ending] = file;
    }
    if (recipe.copies.empty())
      entry.fail(fmt::format("there is no {}.in; add it, or correct the name",
                             excerpt(stem.string(), 200)));
  }

  void add_text(const Setting& given, const std::string& ending, TestRecipe& recipe) {
    if (!given) return;
    if (ending == ".yaml" && given.is_map()) {
      list_.settings[recipe.names[0] + ending] = given;
    } else if (has_key(given, "link")) {
      const std::string target = '.' + given["link"].text();
      if (!contains(kRecipeEndings, target) || !Path(ending).has_extension())
        given.fail("only a file for the statement or for download can link, as in {link: in}");
      recipe.links[ending] = target;
    } else {
      std::string& text = recipe.texts[ending] = given.text();
      if (!text.empty() && !text.ends_with('\n')) text += '\n';
      charge_text(text.size());
    }
  }

  // By its key, or in the oldest form by its path. A folder stands for all that it has so far.
  void find_included(const Setting& wanted, std::vector<std::size_t>& found) {
    const std::string key = wanted.text();
    const auto& entries = by_key_[key];
    const bool is_path = (is_oldest_ || entries.empty()) && claimed_.contains("data/" + key);
    if (!is_path && entries.size() != 1)
      wanted.fail(fmt::format("'{}' names {}", excerpt(key),
                              entries.empty() ? "no earlier test or folder; correct it"
                                              : "several tests or folders; rename all but one"));
    for (const Path& path : is_path ? Paths{"data/" + key} : entries.front()) {
      for (auto test = tests_.lower_bound(path);
           test != tests_.end() && is_within(test->first, path); ++test) {
        charge(includes_, 1, limits::kIncludedTests, "included tests");
        found.push_back(test->second);
      }
    }
  }

  void include(std::size_t index, const Path& folder, const Setting& includes) {
    Strings& names = list_.recipes[index].names;
    const Path name = folder / Path(names[0]).filename();
    if (tests_.contains(name) && tests_.at(name) == index) return;
    tests_[claim(folder, name.filename(), includes)] = index;
    if (const auto own = list_.settings.find(names[0] + ".yaml"); own != list_.settings.end())
      list_.settings[name.string() + ".yaml"] = own->second;
    names.push_back(name);
  }

  const Package& package_;
  const KattisFacts& facts_;
  GeneratorList list_;
  Setting top_;
  bool is_oldest_ = false;
  std::size_t numbered_tests_ = 0;  // in all folders, which share one run of numbers
  std::size_t test_number_ = 0;
  std::set<Path> claimed_;
  std::map<Path, std::size_t> tests_;               // to the recipe's index
  std::map<std::string, std::list<Paths>> by_key_;  // what each entry with that key made
  std::size_t names_ = 0;
  std::size_t includes_ = 0;
  std::size_t text_bytes_ = 0;
};

}  // namespace

GeneratorList read_generator_list(const Package& package, const KattisFacts& facts) {
  return GeneratorsReader(package, facts).read();
}

}  // namespace judge

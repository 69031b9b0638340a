#include <fmt/format.h>

#include "base/limits.h"
#include "package/spec_values.h"

namespace judge {
namespace {

class GroupReader {
 public:
  explicit GroupReader(SpecValues& values) : values_(values), yaml_(values.yaml) {}

  std::vector<Group> read_list(const YamlNode& list, const Group* parent) {
    std::vector<Group> groups;
    yaml_.read_list(list, [&](const YamlNode& each) {
      Group group = read_group(each, parent);
      if (group.name.empty()) return;
      names_.push_back(group.name);
      // Its own verdict would give away that of a secret member.
      group.is_public &= std::ranges::all_of(group.groups, &Group::is_public);
      earlier_[group.name] = {.is_public = group.is_public, .is_optional = is_in_optional_};
      groups.push_back(std::move(group));
    });
    return groups;
  }

  // Only at the end is it known whether a name that was not found is of a later group.
  void report_unfound() {
    constexpr std::size_t kMostTold = 100;  // as each looks through all the names
    unfound_.resize(std::min(unfound_.size(), kMostTold));
    for (const auto& [node, name, user] : unfound_) {
      const auto is_meant = [&name = name](const std::string& group) {
        return ('/' + group).ends_with('/' + name);
      };
      const auto meant = std::ranges::find_if(names_, is_meant);
      std::string cure = "; " + suggest(name, names_);
      if (mentions('/' + user + '/', '/' + name + '/')) {
        cure = ", and a group cannot name itself or one that it is in; remove that name";
      } else if (meant != names_.end() && *meant == name) {
        cure = ", which comes later; move it up";
      } else if (meant != names_.end()) {
        cure = fmt::format("; for '{}', write that whole name, and have it come first", *meant);
      }
      yaml_.report(*node,
                   fmt::format("no group above this one is called '{}'{}", excerpt(name), cure));
    }
  }

 private:
  using Node = const YamlNode&;

  struct Earlier {
    bool is_public = false;    // throughout
    bool is_optional = false;  // or in such a group
  };

  struct Unfound {
    const YamlNode* node;
    std::string name;
    std::string user;  // the group that gave it
  };

  std::string read_name(Node node, const Group* parent) const {
    std::string name = (parent != nullptr ? parent->name + '/' : "") + SpecValues::plain_name(node);
    if (earlier_.contains(name))
      throw InputError(fmt::format("two groups are called '{}'; rename one", name));
    if (std::ranges::count(name, '/') >= limits::kTestFolderDepth)
      throw InputError(fmt::format("groups nest at most {} deep", limits::kTestFolderDepth));
    return name;
  }

  // A name is looked for among the group's siblings, and then among those of each group above it.
  Strings read_references(Node node, const Group& user) {
    Strings found;
    for (const std::string& name : YamlReader::words(node)) {
      Path scope = Path(user.name).parent_path();
      while (!scope.empty() && !earlier_.contains(scope / name)) scope = scope.parent_path();
      if (earlier_.contains(scope / name)) {
        found.push_back(scope / name);
      } else {
        unfound_.push_back({&node, name, user.name});
      }
    }
    return found;
  }

  void read_includes(Node node, Group& group) {
    group.includes = read_references(node, group);
    for (const std::string& name : group.includes) {
      if (group.is_public && !earlier_.at(name).is_public) {
        throw InputError(fmt::format(
            "a public group would give away the verdicts of '{}'; make both public, or neither",
            name));
      }
      if (!is_in_optional_ && earlier_.at(name).is_optional) {
        throw InputError(fmt::format(
            "the tests of '{}' are optional, but would always run; make both optional, or neither",
            name));
      }
    }
  }

  void read_members(Node node, Group& group) {
    if (!group.includes.empty() || !group.generate.empty())
      throw InputError(
          "a group that has groups has no tests; move 'include' and 'generate' to them");
    if (!group.name.empty()) group.groups = read_list(node, &group);
  }

  Group read_group(Node node, const Group* parent) {
    Group group{.is_public = parent != nullptr && parent->is_public,
                .spec_line = node.line,
                .validator_args = parent != nullptr ? parent->validator_args : Strings()};
    if (parent == nullptr) is_in_optional_ = false;
    const auto read_optional = [&](Node n) {
      group.is_optional = YamlReader::boolean(n);
      if (group.is_optional && parent != nullptr)
        throw InputError("only a group at the top can be optional; move this one out");
      is_in_optional_ |= group.is_optional;
    };
    const auto read_rule = [&](Node n) {
      group.generate.push_back(values_.generator_rule(n, true));
    };
    yaml_.read_map(
        node,
        {{"name", [&](Node n) { group.name = read_name(n, parent); }},
         {"points", [&](Node n) { group.points = YamlReader::number(n, 0, limits::kMaxPoints); }},
         {"scoring", [&](Node n) { group.scoring = values_.aggregator(n); }},
         {"needs", [&](Node n) { group.needs = read_references(n, group); }},
         {"public", [&](Node n) { group.is_public = YamlReader::boolean(n); }},
         {"optional", read_optional},
         {"include", [&](Node n) { read_includes(n, group); }},
         {"validator_args", [&](Node n) { group.validator_args = values_.arguments(n); }},
         {"generate", [&](Node n) { yaml_.read_list(n, read_rule); }},
         {"groups", [&](Node n) { read_members(n, group); }}});
    yaml_.require(node, "name", "easy");
    return group;
  }

  SpecValues& values_;
  YamlReader& yaml_;
  Strings names_;  // of the groups that have been read to their end
  std::map<std::string, Earlier> earlier_;
  bool is_in_optional_ = false;
  std::vector<Unfound> unfound_;
};

}  // namespace

std::vector<Group> read_groups(const YamlNode& list, SpecValues& values) {
  GroupReader reader(values);
  std::vector<Group> groups = reader.read_list(list, nullptr);
  reader.report_unfound();
  return groups;
}

}  // namespace judge

#include <fmt/format.h>

#include "cli/help.h"
#include "cli/output.h"

namespace judge {
namespace {

// What may come after "judge", "judge contest", "judge check" and so on.
struct Place {
  std::vector<std::pair<std::string, std::string>> words;  // each with what it does
  std::vector<Option> options = common_options();
  bool takes_problem = false;
};

// By the words that lead there, each after a space.
std::map<std::string, Place> completion_places() {
  std::map<std::string, Place> places;
  for (const Command& command : public_commands()) {
    std::string path;
    for (const std::string_view word : split(command.name, ' ')) {
      Place& before = places[path];
      path.append(" ").append(word);
      if (!places.contains(path))
        before.words.emplace_back(
            word, path.substr(1) == command.name ? command.summary : "more commands");
    }
    Place& place = places[path];
    place.options.insert(place.options.end(), command.options.begin(), command.options.end());
    place.takes_problem = mentions(command.operands, "PROBLEM");
  }
  return places;
}

std::string known_paths(std::string_view separator) {
  Strings paths;
  for (const auto& [path, place] : completion_places()) paths.push_back(shell_word(path));
  return join(paths, separator);
}

}  // namespace

// Problems' ids are the user's text, so they never pass through `compgen -W`, which would expand
// them.
std::string bash_completion() {
  std::string cases;
  for (const auto& [path, place] : completion_places()) {
    Strings words;
    Strings names;
    for (const auto& [word, summary] : place.words) words.push_back(word);
    for (const Option& option : place.options) {
      names.push_back("--" + option.name);
      if (option.value_name.empty()) continue;
      cases += fmt::format("    '{}/--{}') words=({}) problems={} ;;\n", path, option.name,
                           join(option.choices, " "), option.value_name == "PROBLEM");
    }
    cases += fmt::format("    '{}/'*) words=({}) problems={} options=({}) ;;\n", path,
                         join(words, " "), place.takes_problem, join(names, " "));
  }
  return fmt::format(R"sh(_judge() {{
  local typed=$2 path='' each words=() options=() problems=false
  for each in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    case "$path $each" in {}) path+=" $each" ;; esac
  done
  case "$path/$3" in
{}  esac
  if [[ $typed == -* ]]; then
    words=("${{options[@]}}")
  elif $problems; then
    mapfile -t words < <("${{1/#\~/$HOME}}" list 2>/dev/null | sed 's/  .*//'; compgen -f -- "$typed")
  fi
  COMPREPLY=()
  for each in "${{words[@]}}"; do
    if [[ $each == "$typed"* ]]; then COMPREPLY+=("$each"); fi
  done
}}
complete -o default -o filenames -F _judge judge
)sh",
                     known_paths("|"), cases);
}

std::string zsh_completion() {
  const auto escaped = [](std::string text) {
    for (const char* special : {"[", "]", ":"})
      text = replace_all(text, special, fmt::format("\\{}", special));
    return text;
  };
  std::string cases;
  for (const auto& [path, place] : completion_places()) {
    cases += fmt::format("  {})\n    _arguments", shell_word(path));
    for (const Option& option : place.options) {
      std::string action = option.value_name == "PROBLEM" ? "_judge_problems" : "_files";
      if (!option.choices.empty()) action = '(' + join(option.choices, " ") + ')';
      const std::string value =
          option.value_name.empty() ? "" : ':' + escaped(option.value_name) + ':' + action;
      cases += " \\\n      " +
               shell_word(fmt::format("*--{}[{}]{}", option.name, escaped(option.help), value));
    }
    std::string words;
    for (const auto& [word, summary] : place.words)
      words += fmt::format(R"({}\:"{}" )", word, replace_all(summary, ":", ","));
    cases += " \\\n      " +
             shell_word(!words.empty()        ? "1:command:((" + words + "))"
                        : place.takes_problem ? "*:problem or file:_judge_problems"
                                              : "*:file:_files") +
             " ;;\n";
  }
  return fmt::format(R"sh(#compdef judge
_judge_problems() {{
  compadd -- ${{${{(f)"$(judge list 2>/dev/null)"}}%%  *}}
  _files
}}
local place='' i=2
while (( i < CURRENT )); do
  case "$place $words[i]" in
    {}) place+=" $words[i]"; words[i]=(); (( CURRENT-- )) ;;
    *) (( i++ )) ;;
  esac
done
case $place in
{}esac
)sh",
                     known_paths("|"), cases);
}

std::string fish_completion() {
  constexpr const char* kProblems =
      R"sh(-a '(judge list 2>/dev/null | string replace -r "  .*" "")')sh";
  std::string text = fmt::format(R"sh(function __judge_at
  set -l path ''
  for word in (commandline -opc)
    contains -- "$path $word" {}; and set path "$path $word"
  end
  test "$path" = "$argv[1]"
end
)sh",
                                 known_paths(" "));
  for (const auto& [path, place] : completion_places()) {
    const std::string start = fmt::format("complete -c judge -n \"__judge_at '{}'\" ", path);
    for (const auto& [word, summary] : place.words)
      text += fmt::format("{}-f -a {} -d {}\n", start, word, shell_word(summary));
    if (place.takes_problem) text += start + kProblems + '\n';
    for (const Option& option : place.options) {
      std::string value = option.value_name.empty() ? "" : "-r ";
      if (option.value_name == "PROBLEM") value += kProblems;
      if (!option.choices.empty()) value = "-x -a " + shell_word(join(option.choices, " "));
      text += fmt::format("{}-l {} -d {} {}\n", start, option.name, shell_word(option.help), value);
    }
  }
  return text;
}

}  // namespace judge

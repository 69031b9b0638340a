#include "package/test_names.h"

#include "base/files.h"

namespace judge {
namespace {

using WordPair = std::pair<std::string, std::string>;

// These mean an input and its answer wherever they stand. Words that go together come first.
const std::vector<WordPair>& plain_word_pairs() {
  static const std::vector<WordPair> pairs = [] {
    std::vector<WordPair> all = {
        {"input", "output"}, {"input", "answer"},
        {"in", "out"},       {".in", ".ou"},
        {"in", "ans"},       {"inp", "out"},
        {"输入", "输出"},    {"输入", "答案"},
        {"輸入", "輸出"},    {"\xCA\xE4\xC8\xEB", "\xCA\xE4\xB3\xF6"}};  // GBK
    for (const char* input : {"input", "inputs", "inp", "in"}) {
      for (const char* answer : {"output", "outputs", "answer", "answers", "out", "ans", "expected",
                                 "expected_output", "expected_outputs", "expectedoutput"})
        all.emplace_back(input, answer);
    }
    return all;
  }();
  return pairs;
}

// These have other meanings too, so they count only as an extension or in a numbered name.
const std::vector<WordPair>& vague_word_pairs() {
  static const std::vector<WordPair> pairs = [] {
    std::vector<WordPair> all = {{"i", "o"}, {".in", ".a"}};
    for (const char* input : {"input", "inp", "in", "dat", "data", "test"}) {
      for (const char* answer : {"ans", "answer", "out", "output", "sol", "solution", "ok", "res",
                                 "result", "exp", "expected", "ou", "oup", "outp", "std", "cor"})
        all.emplace_back(input, answer);
    }
    return all;
  }();
  return pairs;
}

bool is_numbered_name(std::string_view name) {
  return std::ranges::any_of(name, is_digit);
}

bool is_program_or_document(const std::string& name) {
  static const Strings extensions = {
      ".c",    ".cc",  ".cpp", ".cxx", ".h",    ".hpp", ".py",  ".java", ".class", ".pas",
      ".go",   ".rs",  ".js",  ".kt",  ".cs",   ".hs",  ".sh",  ".bat",  ".exe",   ".md",
      ".html", ".tex", ".pdf", ".doc", ".docx", ".png", ".jpg", ".svg",  ".yaml",  ".yml"};
  return name == "a.out" || contains(extensions, lower_extension(name));
}

bool has_answer_extension(const std::string& name) {
  const std::string extension = lower_extension(folded_name(name));
  return std::ranges::any_of(vague_word_pairs(),
                             [&](const WordPair& each) { return extension == '.' + each.second; });
}

enum class WordPlace { kAnywhere, kAlone, kAloneAndTelling };

std::vector<std::size_t> places_of_word(const std::string& name, const std::string& word,
                                        WordPlace place) {
  std::vector<std::size_t> places;
  const std::string lower = to_lower(name);
  for (std::size_t at = lower.find(word); at != std::string::npos; at = lower.find(word, at + 1)) {
    const char before = word[0] == '.' ? '.' : at == 0 ? ' ' : lower[at - 1];
    const bool is_alone = !is_ascii_letter(before) && !is_ascii_letter(lower[at + word.size()]);
    if (place == WordPlace::kAnywhere ||
        (is_alone && (place == WordPlace::kAlone || before == '.' || is_numbered_name(name))))
      places.insert(places.begin(), at);  // The end of a name says most about its part in a test.
  }
  return places;
}

// The new word takes the capitals of the old, which tells Input1 from input1 where both are there.
Strings with_word_swapped(const std::string& name, const WordPair& words, WordPlace place) {
  Strings names;
  for (const std::size_t at : places_of_word(name, words.first, place)) {
    std::string word = words.second;
    for (std::size_t i = 0; i < word.size(); ++i) {
      const char old = name[at + std::min(i, words.first.size() - 1)];
      if (old != to_lower(old) && is_ascii_letter(word[i])) word[i] += 'A' - 'a';
    }
    names.push_back(std::string(name).replace(at, words.first.size(), word));
  }
  return names;
}

Strings with_endings(const std::string& stem, Strings endings) {
  for (std::string& ending : endings) ending.insert(0, stem);
  return endings;
}

// input1.in and output1.out
Strings with_two_words_swapped(const std::string& name, const WordPair& words) {
  Strings names;
  for (const std::string& stem : with_word_swapped(Path(name).stem(), words, WordPlace::kAlone)) {
    for (std::string& each : with_endings(stem, {".out", ".ans"})) names.push_back(std::move(each));
  }
  return names;
}

// 1.txt or test01, which only its answer shows to be an input.
Strings with_answer_word_added(const std::string& name) {
  const std::string stem = folded_name(name);
  if (!is_numbered_name(stem) || mentions(stem, ".")) return {};
  return with_endings(stem, {".ans", ".out", ".a", ".sol", ".ok", ".expected", "_ans", "_out",
                             "_answer", "_output", "_expected"});
}

}  // namespace

std::string folded_name(std::string_view name) {
  std::string folded = to_lower(name);
  if (folded.ends_with(".txt")) folded.resize(folded.size() - 4);
  return folded;
}

std::vector<Naming> test_namings(AnswerPlace place) {
  std::vector<Naming> namings = {[](const std::string& name) { return Strings{name + ".a"}; }};
  for (const WordPair& words : plain_word_pairs()) {
    namings.emplace_back([&](const std::string& name) {
      return with_word_swapped(name, words, WordPlace::kAnywhere);
    });
  }
  if (place == AnswerPlace::kOwnFolder) {
    namings.emplace_back([](const std::string& name) { return Strings{name}; });
    namings.emplace_back([](const std::string& name) {
      return with_endings(Path(name).stem(), {".out", ".ans", ""});
    });
  }
  for (const WordPair& words : plain_word_pairs()) {
    namings.emplace_back(
        [&](const std::string& name) { return with_two_words_swapped(name, words); });
  }
  for (const WordPair& words : vague_word_pairs()) {
    namings.emplace_back([&](const std::string& name) {
      const Strings names = with_word_swapped(name, words, WordPlace::kAloneAndTelling);
      return names.empty() || is_program_or_document(name) || has_answer_extension(name) ? Strings()
                                                                                         : names;
    });
  }
  namings.emplace_back(with_answer_word_added);
  return namings;
}

Strings answer_folder_names(const std::string& folder) {
  Strings names;
  for (const WordPair& words : plain_word_pairs()) {
    for (std::string& name : with_word_swapped(folder, words, WordPlace::kAlone))
      names.push_back(std::move(name));
  }
  return names;
}

bool is_input_or_answer_word(const std::string& name) {
  const std::string lower = to_lower(name);
  return std::ranges::any_of(plain_word_pairs(), [&](const WordPair& each) {
    return lower == each.first || lower == each.second;
  });
}

bool looks_like_test(const std::string& file, const std::string& folder) {
  if (is_program_or_document(file) ||
      contains(Strings{".o", ".interaction"}, lower_extension(file)))
    return false;
  const std::string name = folded_name(file);
  if (is_input_or_answer_word(folder)) return !name.starts_with("readme");
  if (std::ranges::all_of(name, is_digit) || mentions_any(name, {"input", "output"})) return true;
  const auto has_any = [&](const std::vector<WordPair>& pairs, WordPlace place) {
    return std::ranges::any_of(pairs, [&](const WordPair& each) {
      return !places_of_word(name, each.first, place).empty() ||
             !places_of_word(name, each.second, place).empty();
    });
  };
  // With no extension, sol2 is more likely a compiled program.
  return has_any(plain_word_pairs(), WordPlace::kAlone) ||
         (mentions(file, ".") && has_any(vague_word_pairs(), WordPlace::kAloneAndTelling));
}

}  // namespace judge

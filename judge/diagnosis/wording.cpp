#include "diagnosis/wording.h"

#include <re2/re2.h>

#include <map>

#include "base/edit_distance.h"
#include "diagnosis/literals.h"

namespace judge {
namespace {

using std::ranges::all_of;
using std::ranges::any_of;
using std::ranges::none_of;

// How often a text has each piece, in any case.
class PieceCounts {
 public:
  explicit PieceCounts(std::string_view text) {
    for (const std::string_view piece : lexical_pieces(text)) ++counts_[to_lower(piece)];
  }
  int of(std::string_view piece) const {
    const auto found = counts_.find(to_lower(piece));
    return found == counts_.end() ? 0 : found->second;
  }

 private:
  std::map<std::string, int> counts_;
};

bool asks_for_input(std::string_view word) {
  return contains(Strings{"enter", "input", "please"}, to_lower(word)) || mentions(word, "输入");
}

// A word that may turn an answer round, or stand for a value.
bool is_decisive(std::string_view word) {
  static const Strings words = {"not",  "no",  "non", "t",   "yes",      "true", "false",
                                "none", "nan", "inf", "nil", "infinity", "null", "cannot"};
  return contains(words, to_lower(word)) || mentions_any(word, {"不", "非", "无", "没", "否"});
}

bool is_separator(std::string_view mark) {
  return mentions(",.:;!?=>，。：；！？、", mark);
}

bool is_misspelling(const std::string& got, const std::string& wanted) {
  if ((got == "a" && wanted == "an") || (got == "an" && wanted == "a")) return true;
  const std::size_t length = std::min(got.size(), wanted.size());
  return length >= 4 && length <= 30 && got[0] == wanted[0] && character_count(got) == got.size() &&
         edit_distance(got, wanted) <= (length >= 6 ? 2U : 1U);
}

class WordingCheck {
 public:
  explicit WordingCheck(const RejectedOutput& rejected)
      : rejected_(rejected),
        literals_(rejected.source),
        got_(lexical_pieces(rejected.output)),
        wanted_(lexical_pieces(rejected.answer)),
        output_(rejected.output),
        answer_(rejected.answer) {}

  std::optional<Hint> find() const {
    constexpr std::size_t kLongestText = 100;
    std::vector<Change> changes = changes_between(got_, wanted_);
    const auto is_long = [](const Change& each) {
      return each.got.size() + each.wanted.size() > kLongestText;
    };
    if (any_of(changes, is_long)) changes.clear();
    const auto is_plain = [&](const Change& change) { return is_wording(change); };
    // Where marks are the answer, as in a drawn grid, they are no wording.
    const bool is_drawing =
        2 * words_and_numbers(rejected_.answer).size() < spaced_pieces(rejected_.answer).size();
    if (!changes.empty() && !is_drawing && all_of(changes, is_plain)) return describe(changes);
    if (std::optional<Hint> hint = unwanted_text()) return hint;
    return changes.size() == 1 ? unknown_words(changes.front()) : std::nullopt;
  }

 private:
  const std::vector<PieceCounts>& others() const {
    if (!others_) {
      others_.emplace();
      for (const std::string& answer : rejected_.other_answers()) others_->emplace_back(answer);
    }
    return *others_;
  }

  std::size_t others_with(std::string_view piece, int times = 1) const {
    return std::ranges::count_if(others(),
                                 [&](const PieceCounts& each) { return each.of(piece) >= times; });
  }

  // Whether every answer has it, and more often than the output, since a prompt may list the words
  // that a value can be. A number must be there as often as here.
  bool is_in_all(std::string_view piece) const {
    const bool is_number = is_number_piece(piece);
    const int times =
        is_number ? answer_.of(piece) : std::min(answer_.of(piece), output_.of(piece) + 1);
    return others().size() > (is_number ? 1U : 0U) && others_with(piece, times) == others().size();
  }

  // Whether the program printed it from its source, and no answer has it as a value.
  bool is_own_text(std::string_view piece) const {
    if (!literals_.have(piece) || is_decisive(piece)) return false;
    return !is_word_piece(piece) || others_with(piece) == 0 ||
           (answer_.of(piece) > 0 && is_in_all(piece));
  }

  bool is_in_input(std::string_view piece) const {
    if (!input_) input_.emplace(rejected_.input);
    return input_->of(piece) > 0;
  }

  // Whether the program has no way to print it.
  bool is_unknown(std::string_view piece) const {
    return !is_in_input(piece) && !literals_.have(piece);
  }

  bool is_spelling(const Change& change) const {
    if (change.got.size() != 1 || change.wanted.size() != 1 || !is_word_piece(change.got[0]))
      return false;
    const std::string got = to_lower(change.got[0]);
    const std::string wanted = to_lower(change.wanted[0]);
    if (!is_misspelling(got, wanted) || !literals_.have(got)) return false;
    const bool is_article = got.size() <= 2;
    if (is_article) return change.wanted[0] == wanted && change.got[0] == got;
    return others_with(got) == 0 && (is_unknown(wanted) || is_in_all(wanted));
  }

  // With no other answer to go by, text that leads up to a right number is a label.
  bool is_label(const Change& change) const {
    const std::string_view line = line_holding(change.wanted.back(), rejected_.answer);
    if (!others().empty() || line.end() < change.wanted.back().end()) return false;
    const std::string_view rest(change.wanted.back().end(), line.end());
    return any_of(lexical_pieces(rest), is_number_piece) &&
           none_of(change.wanted, is_number_piece) && none_of(change.wanted, is_decisive);
  }

  // What a grader prints is a value, with its brackets and commas.
  bool is_punctuation(const Change& change) const {
    if (!rejected_.source.grader_files.empty() && mentions_any(rejected_.answer, {"[", "("}))
      return false;
    const auto is_added = [&](std::string_view mark) {
      return literals_.have(mark) &&
             (is_separator(mark) || (answer_.of(mark) == 0 && others_with(mark) == 0));
    };
    const auto is_lost = [&](std::string_view mark) {
      if (literals_.have(mark))
        return is_separator(mark) && (change.got.empty() || is_in_all(mark));
      return others().empty() ? is_separator(mark) || !change.got.empty()
                              : 2 * others_with(mark) > others().size();
    };
    return all_of(change.got, is_added) && all_of(change.wanted, is_lost);
  }

  bool is_wording(const Change& change) const {
    if (all_of(change.got, is_mark_piece) && all_of(change.wanted, is_mark_piece))
      return is_punctuation(change);
    if (is_spelling(change)) return true;
    if (!all_of(change.got, [&](auto piece) { return is_own_text(piece); })) return false;
    // The right words, too often or too seldom, are a fault of logic.
    const bool has_new_word = any_of(
        change.got, [&](auto piece) { return is_word_piece(piece) && answer_.of(piece) == 0; });
    if (change.wanted.empty()) return has_new_word;
    const bool lacks_word = any_of(
        change.wanted, [&](auto piece) { return is_word_piece(piece) && is_unknown(piece); });
    if (all_of(change.wanted, [&](auto piece) { return is_in_all(piece); }))
      return lacks_word || has_new_word;
    return (lacks_word || all_of(change.wanted, is_mark_piece)) && is_label(change);
  }

  bool answer_has_prompt() const {
    static const RE2 label(R"(\pL *[:>?：？])");
    return any_of(wanted_, asks_for_input) ||
           RE2::PartialMatch(std::string(rejected_.answer), label);
  }

  Hint extra_text(std::string_view text, bool stands_apart) const {
    const bool is_prompt =
        !answer_has_prompt() && (stands_apart || none_of(wanted_, is_word_piece));
    const std::string_view shown =
        is_prompt ? line_holding(text, rejected_.output) : text.substr(0, text.find('\n'));
    return literals_.point(
        make_hint(is_prompt ? "output.prompt" : "output.extra_words", {{"got", excerpt(shown)}}),
        text);
  }

  // One side of a change, with a piece on either hand where that is on the same line.
  static std::string_view in_context(const Pieces& all, std::size_t at, std::size_t count) {
    const auto joins = [&](std::size_t i) {
      return i > 0 && i < all.size() && !mentions(spanned_text({all[i - 1], all[i]}), "\n");
    };
    const std::size_t first = joins(at) || (count == 0 && at > 0) ? at - 1 : at;
    const std::size_t end = joins(at + count) || first == at + count ? at + count + 1 : at + count;
    return spanned_text({all[first], all[end - 1]});
  }

  Hint describe(const std::vector<Change>& changes) const {
    const auto has_word = [](const Change& each) {
      return any_of(each.got, is_word_piece) || any_of(each.wanted, is_word_piece);
    };
    const auto worded = std::ranges::find_if(changes, has_word);
    const Change& change = worded != changes.end() ? *worded : changes.front();
    const std::string_view got = in_context(got_, change.got_at, change.got.size());
    const std::string_view wanted = in_context(wanted_, change.wanted_at, change.wanted.size());
    // A mark or a short word is in many literals, and its neighbours tell which.
    const std::string_view changed = spanned_text(change.got);
    const std::string_view sought = changed.size() > 3 && has_word(change) ? changed : got;
    const auto say = [&](const char* key, std::string_view ours, std::string_view theirs) {
      return literals_.point(make_hint(key, {{"got", excerpt(ours)}, {"wanted", excerpt(theirs)}}),
                             sought);
    };
    if (worded == changes.end()) return say("output.punctuation", got, wanted);
    if (all_of(changes, [&](const Change& each) { return is_spelling(each); }))
      return say("output.spelling", change.got[0], change.wanted[0]);
    if (all_of(changes, [](const Change& each) { return each.wanted.empty(); })) {
      const std::string_view text = spanned_text(change.got);
      return extra_text(text, any_of(change.got, asks_for_input) ||
                                  mentions(":>?：？", change.got.back()) ||
                                  line_holding(text, rejected_.output) == text);
    }
    if (all_of(changes, [](const Change& each) { return each.got.empty(); }))
      return make_hint("output.missing_words", {{"wanted", excerpt(spanned_text(change.wanted))}});
    const std::string_view got_line = line_holding(got, rejected_.output);
    const std::string_view wanted_line = line_holding(wanted, rejected_.answer);
    const bool are_short = std::max(got_line.size(), wanted_line.size()) <= 60;
    return are_short && got_line != wanted_line ? say("output.wording", got_line, wanted_line)
                                                : say("output.wording", got, wanted);
  }

  // Text that no answer has, whether or not the values are right.
  std::optional<Hint> unwanted_text() const {
    constexpr std::size_t kMostWords = 200;
    const auto is_foreign = [&](std::string_view word) {
      return is_word_piece(word) && answer_.of(word) == 0 && is_own_text(word);
    };
    const auto from = [&](std::string_view word) {
      const std::string_view line = line_holding(word, rejected_.output);
      return std::string_view(word.begin(), line.end());
    };
    // "Invalid input" and "Error:" are no prompts.
    static const RE2 question(R"(^(?i:error|invalid|wrong|错误)|^([^\n\d]{1,60}?[:?>：？]))");
    const std::string_view first = got_.front();
    std::string asked;
    RE2::PartialMatch(std::string(trim(rejected_.output)), question, &asked);
    const Pieces words = words_and_numbers(asked);
    const bool is_prompt = asks_for_input(first) || (!words.empty() && all_of(words, is_foreign));
    if (is_prompt && is_foreign(first) && none_of(wanted_, asks_for_input)) {
      const bool is_another_label = !asks_for_input(first) && output_.of(wanted_.front()) == 0;
      return extra_text(
          asked.empty() ? from(first) : trim(rejected_.output).substr(0, asked.size()),
          !is_another_label);
    }
    Pieces extra =
        surplus_pieces(words_and_numbers(rejected_.output), words_and_numbers(rejected_.answer))
            .value_or(Pieces());
    extra.resize(std::min(extra.size(), kMostWords));
    const auto word = std::ranges::find_if(extra, is_foreign);
    if (word == extra.end() || any_of(extra, is_decisive)) return std::nullopt;
    const bool starts_line = line_holding(*word, rejected_.output).begin() == word->begin();
    return extra_text(starts_line ? from(*word) : *word, starts_line);
  }

  // The answers have a few set words, and the program has others. It may still have chosen wrongly.
  std::optional<Hint> unknown_words(const Change& change) const {
    const auto is_set_word = [&](std::string_view word) {
      return is_word_piece(word) && word.size() > 1 && is_unknown(word) &&
             (others_with(word) > 0 || is_decisive(word));
    };
    const auto is_invented = [&](std::string_view word) {
      const bool is_truth = contains(Strings{"true", "false"}, to_lower(word));
      return is_word_piece(word) && (literals_.have(word) || is_truth) && answer_.of(word) == 0 &&
             others_with(word) == 0;
    };
    if (none_of(change.got, is_invented) || none_of(change.wanted, is_set_word) ||
        any_of(change.got, is_number_piece) || any_of(change.wanted, is_number_piece))
      return std::nullopt;
    // What is copied from the input has no place in the source.
    if (any_of(change.wanted, [&](auto word) { return is_word_piece(word) && is_in_input(word); }))
      return std::nullopt;
    const std::string_view got = spanned_text(change.got);
    return literals_.point(
        make_hint("output.unknown_words",
                  {{"got", excerpt(got)}, {"wanted", excerpt(spanned_text(change.wanted))}}),
        got);
  }

  const RejectedOutput& rejected_;
  Literals literals_;
  Pieces got_;
  Pieces wanted_;
  PieceCounts output_;
  PieceCounts answer_;
  mutable std::optional<PieceCounts> input_;
  mutable std::optional<std::vector<PieceCounts>> others_;
};

}  // namespace

std::optional<Hint> wording_hint(const RejectedOutput& rejected) {
  return WordingCheck(rejected).find();
}

}  // namespace judge

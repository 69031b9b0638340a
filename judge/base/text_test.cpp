#include "base/text.h"

#include <gtest/gtest.h>

#include "base/encoding.h"
#include "base/units.h"

namespace judge {
namespace {

using namespace std::string_literals;

std::string cleaned(const std::string& raw) {
  return clean_data(Blob::of(raw)).text();
}

TEST(Text, SortsNumbersByValue) {
  Strings names = {"b", "a10", "a2", "10", "2", "a02x", "1", "99999999999999999999999"};
  std::sort(names.begin(), names.end(), natural_less);
  EXPECT_EQ(names, (Strings{"1", "2", "10", "99999999999999999999999", "a2", "a02x", "a10", "b"}));
}

TEST(Text, SuggestsOnlyWhatIsNear) {
  EXPECT_EQ(suggest("timelimit", {"title", "time_limit"}), "did you mean 'time_limit'?");
  EXPECT_EQ(suggest("zzz", {"a", "b"}), "use one of: a, b");
}

TEST(Text, SpellsOutWhatCouldFoolATerminal) {
  EXPECT_EQ(printable("数\t\n\r\x1B\xED\xA0\x80\u200B"), "数\t\n\\r\\x1b\\xed\\xa0\\x80\\u200b");
  EXPECT_EQ(excerpt("数独\n题目", 3), "数独\\n...");
  EXPECT_EQ(display_width("a数独"), 5);
}

TEST(Encoding, CleansAcrossChunks) {
  for (std::size_t shift = 0; shift < 4; ++shift) {
    const std::string padding(256 * kKiB - shift, ' ');
    EXPECT_TRUE(cleaned(padding + "\r\n\xCA\xFD\r") == padding + "\n数\r") << shift;
  }
}

TEST(Encoding, DropsTheEndMarkOfDos) {
  EXPECT_EQ(cleaned("5\r\n\x1A"), "5\n");
}

TEST(Encoding, LeavesOtherDataAlone) {
  for (const std::string& raw : {"\1\0\0\0\r\n"s, "caf\xE9s"s, "a\rb"s, "\xFF\xFE\x31"s, ""s}) {
    EXPECT_EQ(cleaned(raw), raw);
  }
}

TEST(Encoding, TextForPeopleIsAlwaysUtf8) {
  EXPECT_EQ(clean_text(Blob::of("caf\xE9s\rx\x1A")), "cafés\nx");
  EXPECT_EQ(clean_text(Blob::of("数独 \xFF")), "数独 \uFFFD");
  EXPECT_EQ(clean_name("\xCA\xFD\xB6\xC0.out"), "数独.out");
}

}  // namespace
}  // namespace judge

#include "report/markdown.h"

#include <gmock/gmock.h>

#include "report/markup.h"

namespace judge {
namespace {

using testing::HasSubstr;

std::string html(std::string_view markdown) {
  return std::string(trim(markdown_to_html(markdown, [](const std::string& name) {
    return name == "grid.png" ? "data:image/png;base64,AA" : "";
  })));
}

TEST(Markdown, MathsIsKeptAsItWasWritten) {
  EXPECT_EQ(html(R"($a_i * b_i < c_i * \{d\}$)"),
            R"(<p><span class="math">a_i * b_i &lt; c_i * \{d\}</span></p>)");
  EXPECT_EQ(html("$$\nx \\\\ y\n$$"), "<p><span class=\"math display\">\nx \\\\ y\n</span></p>");
  EXPECT_EQ(html(R"(共\(n\)个)"), R"(<p>共<span class="math">n</span>个</p>)");
  EXPECT_THAT(html("| a |\n| - |\n| $|x|$ |"),
              HasSubstr(R"(<td><span class="math">|x|</span></td>)"));
}

TEST(Markdown, DollarsInProseAndCodeAreNotMaths) {
  EXPECT_EQ(html("from $5 to $10, or \\$x\\$"), "<p>from $5 to $10, or $x$</p>");
  EXPECT_EQ(html("`$a_b$`"), "<p><code>$a_b$</code></p>");
  EXPECT_EQ(html("    $..$\n    .$.$"), "<pre><code>$..$\n.$.$\n</code></pre>");
}

TEST(Markdown, ALineBreakWithinChineseIsNoSpace) {
  EXPECT_EQ(html("甲，\n乙\nx\n丙"), "<p>甲，乙\nx\n丙</p>");
}

TEST(Markdown, NothingInItCanRun) {
  EXPECT_EQ(html("a<b and c>d<sup>2</sup>"), "<p>a&lt;b and c&gt;d<sup>2</sup></p>");
  EXPECT_EQ(html("<script>go()</script>"), "<p>&lt;script&gt;go()&lt;/script&gt;\n</p>");
  EXPECT_EQ(html("[x](JavaScript:go())"), R"(<p><a href="">x</a></p>)");
  EXPECT_EQ(html("$</span><img>$"), R"(<p><span class="math">&lt;/span&gt;&lt;img&gt;</span></p>)");
  EXPECT_EQ(html("<!-- the trick is parity -->\n\ntext"), "<p></p>\n<p>text</p>");
}

TEST(Markdown, OnlyTheProblemsOwnPicturesAreShown) {
  EXPECT_EQ(html("![a \"grid](grid.png) ![far](http://example.org/a.png)"),
            R"(<p><img src="data:image/png;base64,AA" alt="a &quot;grid"> [far]</p>)");
}

TEST(Spreadsheet, NoCellIsAFormula) {
  EXPECT_EQ(spreadsheet_csv({{"=1+1", "-5", "@a", " +x", "a;\"b\""}}),
            "\xEF\xBB\xBF'=1+1,-5,'@a,' +x,\"a;\"\"b\"\"\"\r\n");
}

}  // namespace
}  // namespace judge

#include "toolchain/java_names.h"

#include <gtest/gtest.h>

namespace judge {
namespace {

TEST(JavaNames, SeesPastCommentsLiteralsAndOtherMains) {
  const JavaNames names = scan_java_names(R"(// public class Comment
      package a . b;
      class Library { char c = '}'; String s = "\" public class Text {"; public static void main(String[] a) {} }
      @Tag(Library.class) public final class Sudoku<T> { public class Inner {} static public void main(String... a) {} })");
  EXPECT_EQ(names.public_type, "Sudoku");
  EXPECT_EQ(names.main_class, "a.b.Sudoku");
}

TEST(JavaNames, FindsMainOutsideThePublicClass) {
  EXPECT_EQ(
      scan_java_names("public class A {} class B { static void main(String[] a) {} }").main_class,
      "B");
  EXPECT_EQ(
      scan_java_names("class A { static class B { static void main(String[] a) {} } }").main_class,
      "A$B");
  EXPECT_EQ(scan_java_names("}} class /* cut short").main_class, "");
}

}  // namespace
}  // namespace judge

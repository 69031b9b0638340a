#include "store/publish.h"

#include <gtest/gtest.h>

#include <csignal>

#include "base/files.h"
#include "base/interrupt.h"

namespace judge {
namespace {

// Ctrl-C cannot be taken back, so it is pressed in a process of its own.
[[noreturn]] void publish_around_an_interrupt(const Path& folder) {
  catch_interrupts();
  PendingFile input(folder / "1.in", {Blob::of("new input")}, 0600);
  PendingFile answer(folder / "1.ans", {Blob::of("new answer")}, 0600);
  input.publish();
  const int raised = raise(SIGINT);
  answer.publish();
  _exit(raised);
}

TEST(PendingFiles, AnInterruptDoesNotComeBetweenThem) {
  const TemporaryFolder folder(fs::temp_directory_path(), "judge-test-");
  write_new_file(folder.path() / "1.ans", Blob::of("old answer"));
  EXPECT_EXIT(publish_around_an_interrupt(folder.path()), testing::ExitedWithCode(0), "");
  EXPECT_EQ(Blob::open(folder.path() / "1.in").text(), "new input");
  EXPECT_EQ(Blob::open(folder.path() / "1.ans").text(), "new answer");
}

TEST(PendingFiles, OneThatIsNotPublishedChangesNothing) {
  const TemporaryFolder folder(fs::temp_directory_path(), "judge-test-");
  const Path file = folder.path() / "1.in";
  write_new_file(file, Blob::of("old"));
  { const PendingFile dropped(file, {Blob::of("new")}, 0600); }
  EXPECT_EQ(Paths(fs::directory_iterator(folder.path()), {}), Paths{file});
  EXPECT_EQ(Blob::open(file).text(), "old");
}

}  // namespace
}  // namespace judge

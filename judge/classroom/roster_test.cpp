#include "classroom/roster.h"

#include <gtest/gtest.h>

#include "classroom/people.h"

namespace judge {
namespace {

class Rosters : public testing::Test {
 protected:
  void hand_in(const std::string& label, const std::string& platform_id = "") {
    book_.students.push_back(
        {.label = label, .name = label, .platform_id = platform_id, .files = {&file_}});
  }

  // Each student as "LABEL=NAME FILES", with "?" if not on the roster.
  Strings apply(const std::string& csv) {
    const TemporaryFolder folder(fs::temp_directory_path(), "roster-");
    write_new_file(folder.path() / "roster.csv", Blob::of(csv));
    apply_roster(folder.path() / "roster.csv", "", book_);
    Strings lines;
    for (const Student& each : book_.students) {
      lines.push_back(each.label + '=' + each.name + ' ' + std::to_string(each.files.size()) +
                      (each.is_missing_from_roster ? "?" : ""));
    }
    return lines;
  }

  DownloadedFile file_;
  Gradebook book_;
};

TEST(IdentityKeys, IgnoreWhatSpreadsheetsAndKeyboardsChange) {
  for (const char* id : {"00120", "120.0", "120"}) EXPECT_EQ(identity_key(id), "120") << id;
  for (const char* name : {"José O'Neil", "JOSE\u0301 ONEIL", "jose-oneil"}) {
    EXPECT_EQ(identity_key(name), "joseoneil") << name;
  }
  EXPECT_EQ(identity_key("000"), "0");
  EXPECT_EQ(identity_key("0a"), "0a");
}

TEST_F(Rosters, GiveTheOrderAndShowWhoIsMissingFromEither) {
  for (const char* label : {"stranger", "2026002_王波", "LeeAnn", "cy"}) hand_in(label);
  EXPECT_EQ(apply("name,id,email\nAnn Lee,1,\nBo Day,2,\n王波,2026002,\nC Young,4,cy@example\n"),
            (Strings{"LeeAnn=Ann Lee 1", "Bo Day=Bo Day 0", "2026002_王波=王波 1", "cy=C Young 1",
                     "stranger=stranger 1?"}));
}

TEST_F(Rosters, ANameThatTwoShareIsNotGuessed) {
  hand_in("Ann Lee");
  hand_in("Ann Lee 8");
  EXPECT_EQ(apply("name,id\nAnn Lee,7\nAnn Lee,8\n"),
            (Strings{"Ann Lee (7)=Ann Lee 0", "Ann Lee 8=Ann Lee 1", "Ann Lee=Ann Lee 1?"}));
}

TEST_F(Rosters, TwoFoldersOfOnePersonAreJoined) {
  hand_in("ann_lee");
  hand_in("007");
  EXPECT_EQ(apply("first name,last name,id\nAnn,Lee,7\n"), Strings{"ann_lee=Ann Lee 2"});
}

TEST_F(Rosters, TwoAccountsOnAPlatformAreNot) {
  book_.platform = Platform::kCanvas;
  hand_in("leeann", "11");
  hand_in("annlee", "12");
  EXPECT_EQ(apply("Student,ID\nPoints Possible,\nAnn Lee,11\n"),
            (Strings{"leeann=Ann Lee 1", "annlee=annlee 1?"}));
}

TEST_F(Rosters, ARepeatedRowIsAWarningAndNoRowIsAnError) {
  EXPECT_THROW(apply("name\n"), InputError);
  EXPECT_EQ(apply("name\nAnn\nAnn\n"), Strings{"Ann=Ann 0"});
  ASSERT_EQ(book_.warnings.size(), 1);
  EXPECT_EQ(book_.warnings[0].line, 3);
}

TEST_F(Rosters, AnExamsNumberIsFoundInAFoldersName) {
  for (const char* label : {"J-001甲", "J-002", "j003_丙", "丁 Ｊ－００４", "S-001甲", "J-0010己"})
    hand_in(label);
  EXPECT_EQ(apply("考号,姓名\nJ-001,甲\nJ-002,乙\nJ-003,丙\nJ-004,丁\nS-001,甲\n1,戊\nJ-0010,己\n"),
            (Strings{"J-001甲=甲 1", "J-002=乙 1", "j003_丙=丙 1", "丁 Ｊ－００４=丁 1",
                     "S-001甲=甲 1", "戊=戊 0", "J-0010己=己 1"}));
}

TEST_F(Rosters, OnesNumberWithAnothersNameGoesToNeither) {
  hand_in("J-001乙");
  EXPECT_EQ(apply("考号,姓名\nJ-001,甲\nJ-002,乙\n"),
            (Strings{"甲=甲 0", "乙=乙 0", "J-001乙=J-001乙 1?"}));
  EXPECT_EQ(book_.warnings.size(), 1);
}

TEST_F(Rosters, PeopleWhoseNamesAreAlikeStayTwo) {
  for (const char* label : {"Josè", "José", "Zoé", "Zoë", "Renè", "2026009_张三", "2026001_张三"})
    hand_in(label);
  EXPECT_EQ(
      apply("name,id\nJosé,\nJosè,\nZoe,\nRené,\n张三,2026001\n"),
      (Strings{"José=José 1", "Josè=Josè 1", "Zoe=Zoe 0", "René=René 0", "2026001_张三=张三 1",
               "Zoé=Zoé 1?", "Zoë=Zoë 1?", "Renè=Renè 1?", "2026009_张三=2026009_张三 1?"}));
}

TEST_F(Rosters, NamesThatCannotBeReadAreNotTakenForOne) {
  EXPECT_THROW(apply("name\n\xCE\xEB\xFC\xE3\xE0\n\xC8\xF0\xE8\xED\xE0\n"), InputError);
}

TEST_F(Rosters, TheFirstRowPastTheLimitIsRefused) {
  std::string csv = "name\n";
  for (int i = 0; i < 100'000; ++i) csv += "a\n";
  try {
    apply(csv);
    FAIL();
  } catch (const TooLarge& error) {
    EXPECT_EQ(error.diagnostics().front().line, 10'002);
  }
}

TEST_F(Rosters, ARowHasAsManyColumnsAsASpreadsheetAndNoMore) {
  EXPECT_EQ(apply("name,id\nAnn" + std::string(16'383, ',')), Strings{"Ann=Ann 0"});
  EXPECT_THROW(apply("name,id\nAnn\n" + std::string(16'384, ',') + "Bo"), TooLarge);
}

TEST_F(Rosters, APlainListsIdIsNotTakenForAPlatforms) {
  book_.platform = Platform::kCanvas;
  hand_in("leeann", "2");
  hand_in("wubo", "1");
  hand_in("nickname", "4");
  EXPECT_EQ(apply("id,name\n1,Ann Lee\n2,Bo Wu\n3,Cy\n4,Di\n"),
            (Strings{"leeann=Ann Lee 1", "wubo=Bo Wu 1", "Cy=Cy 0", "nickname=Di 1"}));
  EXPECT_EQ(book_.students[2].platform_id, "");
}

Strings own_and_canvas_ids(const std::string& csv) {
  const TemporaryFolder folder(fs::temp_directory_path(), "roster-");
  write_new_file(folder.path() / "roster.csv", Blob::of(csv));
  Gradebook book;
  Strings ids;
  for (const RosterRow& row : read_roster(folder.path() / "roster.csv", "", book))
    ids.push_back(row.own_id() + '/' + row.canvas_id + row.moodle_id);
  return ids;
}

TEST(RosterIds, LoseWhatASpreadsheetAddsToANumber) {
  EXPECT_EQ(own_and_canvas_ids("name,id\nA,007.0\nB,\"20,260,003\"\nC,２０２６\nD,1.10\n"),
            (Strings{"007/", "20260003/", "2026/", "1.10/"}));
}

TEST(RosterIds, AreCanvassOnlyInItsOwnExport) {
  EXPECT_EQ(own_and_canvas_ids("Student,ID\nAnn,501\n"), Strings{"501/"});
  EXPECT_EQ(own_and_canvas_ids("Student,ID\n  Points Possible,\nAnn,501\n"), Strings{"501/501"});
  EXPECT_EQ(own_and_canvas_ids("Student,ID,SIS Login ID\nAnn,501.0,alee\n"), Strings{"alee/501"});
}

TEST(Namesakes, GetWhatTellsThemApart) {
  std::vector<Student> students = {
      {.label = "a", .name = "张伟", .id = "1"}, {.label = "b", .name = "张伟", .id = "2"},
      {.label = "张伟", .name = "张伟"},         {.label = "c", .name = "Bo", .section = "3A"},
      {.label = "Bo (2)", .name = "Bo"},         {.label = "d", .name = "Cy"}};
  tell_namesakes_apart(students);
  Strings names;
  for (const Student& each : students) names.push_back(each.name);
  EXPECT_EQ(names, (Strings{"张伟 (1)", "张伟 (2)", "张伟", "Bo (3A)", "Bo (2)", "Cy"}));
}

}  // namespace
}  // namespace judge

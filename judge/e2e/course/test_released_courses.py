"""Each release's course opens whole, and what it offered to programs is still there."""
from course_interface import course_facts, course_records
from releases import RELEASES, ReleaseTest
from term import Course


class ReleasedCoursesTest(ReleaseTest):
    def test_its_records_commands_keys_and_routes(self):
        for _ in self.each_release([each for each in RELEASES if (each / "cs1").is_dir()]):
            course = Course(self.scene, "cs1", None, self.saved("course-accounts.json")).serve()
            self.expect_saved(course_records(course), "course-records.json")
            self.expect_facts(course_facts(course), "course-interface.txt")
            self.assertEqual(course.teacher.rejudging(problem_id="sum")["changes"], [])

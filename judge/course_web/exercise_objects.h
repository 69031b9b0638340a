#pragma once

#include "course/test_repair.h"
#include "course_web/sent_files.h"

// Exercises and repairs as docs/course-api.md has them. Those that read throw InputError.
namespace judge {

json::object exercise_object(const Exercise& exercise);

Exercise parse_exercise(const json::object& object, const std::optional<Exercise>& earlier,
                        Parcel& parcel);
Signature parse_signature(const json::object& object);
TestRepair parse_repair(const json::object& object, Parcel& parcel);

}  // namespace judge

#pragma once

#include "course/records.h"
#include "hosting/database.h"

// A course's records as rows.
namespace judge {

CourseBatch load_course_records(const Database& database);  // all that is held in memory

// Those who write from outside the server raise the edition, so that it reads the records again.
void save_course_batch(Database& database, CourseBatch& batch, const std::optional<RequestKey>& key,
                       bool raises_edition = false);
Id load_edition(const Database& database);

Marking load_marking(const Database& database, const std::string& assignment, Id team);
ById<Marking> load_markings(const Database& database, const std::string& assignment);  // by team

std::vector<LineComment> load_comments(const Database& database, Id submission);
ById<Id> count_comments(const Database& database, Id team);  // by submission
std::optional<LineComment> load_comment(const Database& database, Id id);

std::vector<MarkChange> load_mark_changes(const Database& database, const WorkKey& work);

// To and from one student, or all of them for 0.
std::vector<Clarification> load_questions(const Database& database, Id team);

// Whether it has any attempt of a student's, any marking or any message.
bool has_students_work(const Database& database, const std::string& assignment);

}  // namespace judge

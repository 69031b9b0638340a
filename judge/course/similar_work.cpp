#include "course/similar_work.h"

#include "base/hash.h"
#include "base/interrupt.h"

namespace judge {
namespace {

// A book of one problem, with a student for each attempt. The files wait on disk.
Gradebook book_of_attempts(const CourseView& view, const OfferedProblem& problem,
                           std::span<const Submission> attempts) {
  Gradebook book;
  book.problems.emplace_back(problem.title, problem.task.value());
  Spool spool(disk_file());
  std::vector<std::size_t> owners;
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    throw_if_interrupted();
    book.students.emplace_back().marks.push_back({.language = attempts[i].language});
    for (const auto& [name, text] : view.history.files(attempts[i].id)) {
      spool.write(text);
      book.files.push_back({.unpacked = spool.take(), .name = name});
      owners.push_back(i);
    }
  }
  for (std::size_t i = 0; i < owners.size(); ++i) {
    Mark& work = book.students[owners[i]].marks[0];
    work.files[book.files[i].name] = work.main = &book.files[i];
  }
  return book;
}

Paths handed_out_code(const OfferedProblem& problem) {
  Paths files;
  for (const auto& [name, file] : problem.problem->attachments) {
    if (problem.task.value().languages().for_file(file) != nullptr && is_file(file) &&
        fs::file_size(file) <= limits::kSourceBytes)
      files.push_back(file);
  }
  return files;
}

SimilarWork compare_attempts(const CourseView& view, const OfferedProblem& problem,
                             const std::vector<Submission>& attempts, const Paths& starters) {
  const Languages& languages = problem.task.value().machine_languages();
  Gradebook book = book_of_attempts(view, problem, attempts);
  compare_solutions(book, starter_fingerprints(starters, languages), languages);
  SimilarWork found{.compared = book.problems[0].compared,
                    .flagged = std::move(book.similar),
                    .clusters = std::move(book.clusters),
                    .common_code = std::move(book.problems[0].common_code)};
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    found.authors.push_back({attempts[i].team, attempts[i].id});
    found.closest.push_back(std::move(book.students[i].marks[0].closest));
  }
  return found;
}

}  // namespace

std::shared_ptr<const SimilarWork> Comparisons::of(const CourseView& view, const CountedWork& work,
                                                   std::size_t problem) {
  const OfferedProblem& offered =
      *view.records.offered().find_problem(work.assignment.problems[problem].id);
  const Paths starters = handed_out_code(offered);
  Hasher inputs;
  inputs.add(offered.task.value().digest());
  for (const Path& file : starters) inputs.add(Blob::open(file));
  for (const Submission& each : work.attempts[problem]) inputs.add(std::to_string(each.id));
  const std::string digest = inputs.hex();
  return kept_.get(
      work.name_of(problem), [&](const SimilarWork& kept) { return kept.made_from == digest; },
      [&] {
        SimilarWork found = compare_attempts(view, offered, work.attempts[problem], starters);
        found.made_from = digest;
        return found;
      });
}

Hashes Comparisons::common_code(const CourseView& view, const CountedWork& work,
                                std::size_t problem) {
  const std::shared_ptr<const SimilarWork> kept = kept_.find(work.name_of(problem));
  return (kept ? kept : of(view, work, problem))->common_code;
}

std::array<PairSide, 2> shared_code(const CourseView& view, Hashes common_code,
                                    const Submission& first, const Submission& second) {
  const OfferedProblem& problem = *view.records.offered().find_problem(first.problem);
  Gradebook book = book_of_attempts(view, problem, std::array{first, second});
  book.problems[0].common_code = std::move(common_code);
  std::array<PairSide, 2> sides =
      pair_sides(book, {.first = 0, .second = 1}, problem.task.value().machine_languages());
  for (PairSide& side : sides) side.author = nullptr;
  return sides;
}

}  // namespace judge

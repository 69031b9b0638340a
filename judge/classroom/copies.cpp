#include "classroom/copies.h"

#include <set>

#include "base/encoding.h"
#include "base/interrupt.h"
#include "base/limits.h"
#include "classroom/marking.h"
#include "classroom/similarity.h"
#include "toolchain/source_files.h"

namespace judge {
namespace {

void compare_problem(Gradebook& book, std::size_t problem, const Hashes& starter,
                     const Languages& languages) {
  CopyFinder finder(starter);
  std::vector<std::size_t> authors;
  for (std::size_t i = 0; i < book.students.size() + book.earlier.size(); ++i) {
    throw_if_interrupted();
    const Mark& work = book.author(i).marks[problem];
    if (!work.is_handed_in() || book.author(i).repeats_group) continue;
    const FileTexts files = read_work(work, book.problems[problem].task);
    if (files.empty()) continue;
    finder.add(fingerprint_files(files, languages), book.author(i).is_earlier);
    authors.push_back(i);
  }
  Similarities found = std::move(finder).finish();
  const auto in_book = [&](SimilarPair pair) {
    pair.problem = problem;
    pair.first = authors[pair.first];
    pair.second = authors[pair.second];
    return pair;
  };
  std::ranges::transform(found.pairs, std::back_inserter(book.similar), in_book);
  for (std::size_t i = 0; i < found.closest.size(); ++i) {
    std::ranges::transform(found.closest[i],
                           std::back_inserter(book.students[authors[i]].marks[problem].closest),
                           in_book);
  }
  for (SimilarCluster& cluster : found.clusters) {
    cluster.problem = problem;
    for (std::size_t& member : cluster.members) member = authors[member];
    book.clusters.push_back(std::move(cluster));
  }
  book.problems[problem].common_code = std::move(found.discounted);
  book.problems[problem].compared = authors.size();
}

// A group's work is compared once, under its first member.
void share_within_groups(Gradebook& book) {
  std::map<std::string, const Student*> firsts;
  for (const Student& student : book.students) {
    if (!student.group.empty() && !student.repeats_group) firsts.emplace(student.group, &student);
  }
  for (std::size_t i = 0; i < book.students.size(); ++i) {
    Student& student = book.students[i];
    if (!student.repeats_group || !firsts.contains(student.group)) continue;
    for (std::size_t problem = 0; problem < book.problems.size(); ++problem) {
      student.marks[problem].closest = firsts.at(student.group)->marks[problem].closest;
      for (SimilarPair& pair : student.marks[problem].closest) pair.first = i;
    }
  }
}

}  // namespace

Hashes starter_fingerprints(const Paths& starters, const Languages& languages) {
  std::set<std::uint32_t> hashes;
  const auto add = [&](const FileTexts& files) {
    const Hashes found = fingerprint_files(files, languages).hashes;
    hashes.insert(found.begin(), found.end());
  };
  for (const Path& starter : starters) {
    // A folder may hold one program, or one for each problem.
    FileTexts texts;
    for (const Path& file : is_folder(starter) ? files_below(starter) : Paths{starter}) {
      texts[file] = clean_text(open_limited(file, limits::kSourceBytes, "starter code"));
      add({{file, texts[file]}});
    }
    add(texts);
  }
  return {hashes.begin(), hashes.end()};
}

void compare_solutions(Gradebook& book, const Hashes& starter, const Languages& languages) {
  for (std::size_t i = 0; i < book.problems.size(); ++i)
    compare_problem(book, i, starter, languages);
  share_within_groups(book);
  std::ranges::stable_sort(book.similar, std::greater(), &SimilarPair::similarity);
  std::ranges::stable_sort(book.clusters, std::greater(),
                           [](const SimilarCluster& each) { return each.members.size(); });
}

std::vector<std::size_t> pairs_outside_clusters(const Gradebook& book) {
  std::map<std::pair<std::size_t, std::size_t>, const SimilarCluster*> cluster_of;
  for (const SimilarCluster& cluster : book.clusters) {
    for (const std::size_t member : cluster.members)
      cluster_of[{cluster.problem, member}] = &cluster;
  }
  std::vector<std::size_t> positions;
  for (std::size_t i = 0; i < book.similar.size(); ++i) {
    const SimilarPair& pair = book.similar[i];
    const SimilarCluster* cluster = cluster_of[{pair.problem, pair.first}];
    if (cluster == nullptr || !cluster->holds(pair)) positions.push_back(i);
  }
  return positions;
}

std::array<PairSide, 2> pair_sides(const Gradebook& book, const SimilarPair& pair,
                                   const Languages& languages) {
  const GradedProblem& problem = book.problems[pair.problem];
  std::array<PairSide, 2> sides = {{{&book.author(pair.first)}, {&book.author(pair.second)}}};
  for (PairSide& side : sides)
    side.files = read_work(side.author->marks[pair.problem], problem.task);
  for (std::size_t i = 0; i < 2; ++i) {
    Hashes telling;
    std::ranges::set_difference(fingerprint_files(sides[1 - i].files, languages).hashes,
                                problem.common_code, std::back_inserter(telling));
    sides[i].shared_lines = lines_with(telling, sides[i].files, languages);
  }
  return sides;
}

}  // namespace judge

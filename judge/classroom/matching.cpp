#include "classroom/matching.h"

#include <fmt/format.h>

#include "base/limits.h"
#include "classroom/programs.h"

namespace judge {
namespace {

using Fit = NameMatch::Fit;

struct Candidate {
  DownloadedFile* file = nullptr;
  Fit fit = Fit::kNone;
  std::string version;  // the same for all copies of one file
  int copy = 0;
  bool has_exact_name = false;    // itself, and not just its folder
  bool defines_function = false;  // that the problem calls
};

Candidate make_candidate(DownloadedFile& file, const Path& name, Fit fit) {
  Candidate candidate{&file, fit, "", file.copy};
  for (auto part = name.begin(); part != name.end(); ++part) {
    const Copy copy = read_copy_mark(plain_stem(*part, std::next(part) == name.end()), true);
    candidate.version += squeezed_name(copy.original) + '/';
    candidate.copy += copy.number;
  }
  candidate.version += lower_extension(name);
  return candidate;
}

// A zip keeps times to two seconds, and a download gives all of its files nearly the same one.
bool is_earlier(const Candidate& a, const Candidate& b) {
  constexpr std::chrono::seconds kSameTime(4);
  if (a.file->attempt != b.file->attempt) return natural_less(a.file->attempt, b.file->attempt);
  const Span gap = b.file->time - a.file->time;
  return std::chrono::abs(gap) > kSameTime ? gap > Span() : a.copy < b.copy;
}

class Matcher {
 public:
  Matcher(Student& student, const std::vector<GradedProblem>& problems, const ProblemNames& names,
          const Languages& languages)
      : student_(student),
        problems_(problems),
        names_(names),
        languages_(languages),
        sources_(student.files, languages),
        candidates_(problems.size()) {}

  void match() {
    for (std::size_t i = 0; i < problems_.size(); ++i) gather_named(i);
    for (DownloadedFile* file : student_.files) {
      if (used_.contains(file)) continue;
      if (file->reason.empty()) {
        place(*file);
      } else if (!file->is_routine && file->path.has_filename()) {
        doubt(match_path(file->name, names_));
      }
    }
    for (std::size_t i = 0; i < problems_.size(); ++i) settle(student_.marks[i], candidates_[i]);
    for (DownloadedFile* file : student_.files) {
      if (used_.contains(file)) {
        file->reason.clear();
      } else if (file->reason.empty()) {
        file->set_aside("no program that is graded uses it", true);
      }
    }
  }

 private:
  // Any problem that the file may be for needs the teacher's look, if nothing else is found for it.
  void doubt(const NameMatch& match) {
    for (std::size_t i = 0; i < problems_.size(); ++i) {
      student_.marks[i].is_undecided |=
          match.problems.empty() || contains(match.problems, problems_[i].problem().id);
    }
  }

  // A name that several of the student's files have is left to the usual rules.
  void gather_named(std::size_t problem) {
    Mark& work = student_.marks[problem];
    const Judging& judging = problems_[problem].problem();
    for (const std::string& name :
         work.chosen_file.empty() ? judging.sources.file_names : Strings()) {
      std::vector<DownloadedFile*> found;
      for (DownloadedFile* file : student_.files) {
        if (!file->reason.empty() || Path(file->name).filename() != name) continue;
        const Strings meant = match_path(Path(file->name).parent_path(), names_).problems;
        if (meant.empty() || contains(meant, judging.id)) found.push_back(file);
      }
      if (found.size() != 1) continue;
      work.files[name] = work.main = found[0];
      used_.insert(found[0]);
    }
  }

  void place(DownloadedFile& file) {
    const Path name = without_txt(file.name, languages_);
    const NameMatch match = match_path(name, names_);
    if (file.is_output) return place_output(file, match);
    if (!sources_.is_source(file)) {
      if (lower_extension(name) != ".txt") return;
      file.set_aside("it is not source code in a known language");
      return doubt(match);
    }
    for (const Mark& work : student_.marks) {
      if (work.chosen_file == file.path) return;
    }
    const Fit own_fit = names_.match(name.stem().string()).fit;
    std::vector<std::size_t> fitting;
    for (std::size_t i = 0; i < problems_.size(); ++i) {
      if (match.problems.empty() || contains(match.problems, problems_[i].problem().id))
        fitting.push_back(i);
    }
    Candidate candidate = make_candidate(file, name, match.fit);
    candidate.has_exact_name = own_fit == Fit::kExact;
    if (place_by_functions(candidate, fitting)) return;
    if (own_fit > Fit::kWithin && sources_.is_used_by_another(file)) return;
    if (fitting.size() == 1) return candidates_[fitting[0]].push_back(candidate);
    if (fitting.empty())
      return file.set_aside(fmt::format("it is named for {}, which is not being graded",
                                        join(match.problems, " or ")));
    file.set_aside(match.problems.empty() ? "its name does not say which problem it is for"
                                          : fmt::format("it is ambiguous: it could be for {}",
                                                        join(match.problems, " or ")));
    doubt(match);
  }

  // One file may hold the functions of several problems. Returns false if it holds none.
  bool place_by_functions(Candidate candidate, const std::vector<std::size_t>& fitting) {
    const auto is_defined = [&](std::size_t i) {
      const Signature* function = problems_[i].problem().facts().function;
      return function != nullptr && sources_.defines_any(*candidate.file, function->spellings());
    };
    if (std::ranges::none_of(fitting, is_defined)) return false;
    for (const std::size_t i : fitting) {
      candidate.defines_function = is_defined(i);
      if (problems_[i].problem().facts().function == nullptr) {
        student_.marks[i].is_undecided = true;
      } else if (candidate.defines_function || sources_.is_one_file()) {
        candidates_[i].push_back(candidate);
      }
    }
    return true;
  }

  void place_output(DownloadedFile& file, const NameMatch& match) {
    std::vector<Mark*> fitting;
    for (std::size_t i = 0; i < problems_.size(); ++i) {
      const Judging& problem = problems_[i].problem();
      if (problem.facts().takes_outputs &&
          (match.problems.empty() || contains(match.problems, problem.id)))
        fitting.push_back(&student_.marks[i]);
    }
    if (fitting.empty()) return file.set_aside("it is not source code in a known language", true);
    if (fitting.size() > 1) {
      file.set_aside("its name does not say which problem it is for");
      return doubt(match);
    }
    fitting[0]->files[file.name] = fitting[0]->main = &file;
    used_.insert(&file);
  }

  static void drop_if(std::vector<Candidate>& candidates,
                      const std::function<bool(const Candidate&, const Candidate&)>& loses_to,
                      std::string_view reason, bool is_routine) {
    for (std::size_t i = candidates.size(); i-- > 0;) {
      const Candidate& loser = candidates[i];
      const auto winner =
          std::find_if(candidates.begin(), candidates.end(), [&](const Candidate& other) {
            return other.file != loser.file && loses_to(loser, other);
          });
      if (winner == candidates.end()) continue;
      loser.file->set_aside(fmt::format("{}: {}", reason, winner->file->path.string()), is_routine);
      candidates.erase(candidates.begin() + static_cast<long>(i));
    }
  }

  static void narrow(std::vector<Candidate>& candidates) {
    using Each = const Candidate&;
    drop_if(
        candidates,
        [](Each a, Each b) {
          return (a.version == b.version || mentions(a.file->attempt, "-")) &&
                 (a.version == b.version ? is_earlier(a, b) : a.file->attempt < b.file->attempt);
        },
        "a later submission replaces it", true);
    drop_if(
        candidates,
        [](Each a, Each b) { return a.fit > b.fit || (!a.has_exact_name && b.has_exact_name); },
        "another file's name fits the problem better", false);
    drop_if(
        candidates, [](Each a, Each b) { return !a.defines_function && b.defines_function; },
        "the function is in another file", true);
    drop_if(
        candidates, [](Each a, Each b) { return same_bytes(a.file->open(), b.file->open()); },
        "it is the same as another file", true);
  }

  void settle(Mark& work, std::vector<Candidate>& candidates) {
    for (const DownloadedFile* file : student_.files) {
      if (file->path == work.chosen_file && sources_.is_source(*file)) work.main = file;
    }
    if (!work.is_handed_in()) narrow(candidates);
    if (!work.is_handed_in() && candidates.size() == 1) work.main = candidates[0].file;
    for (const Candidate& candidate : candidates) {
      if (candidate.file == work.main) continue;
      candidate.file->set_aside(
          work.is_handed_in()
              ? "another file was chosen for the problem"
              : fmt::format("it is ambiguous: {} files could be the solution", candidates.size()),
          work.is_handed_in());
    }
    const auto may_replace_it = [&](const DownloadedFile* file) {
      if (!file->hides_code) return false;
      return file->attempt == work.main->attempt
                 ? file->time - work.main->time > std::chrono::minutes(1)
                 : natural_less(work.main->attempt, file->attempt);
    };
    work.is_undecided = work.is_handed_in() ? work.chosen_file.empty() &&
                                                  std::any_of(student_.files.begin(),
                                                              student_.files.end(), may_replace_it)
                                            : work.is_undecided || !candidates.empty();
    if (work.is_handed_in() && work.files.empty()) work.files = sources_.gather(*work.main);
    for (const auto& [name, file] : work.files) used_.insert(file);
  }

  Student& student_;
  const std::vector<GradedProblem>& problems_;
  const ProblemNames& names_;
  const Languages& languages_;
  StudentSources sources_;
  std::vector<std::vector<Candidate>> candidates_;
  std::set<const DownloadedFile*> used_;
};

}  // namespace

void add_problem_names(const Judging& problem, const std::string& title, ProblemNames& names) {
  for (const std::string& alias :
       {problem.id, title, Path(problem.facts().input_file).stem().string()})
    names.add(problem.id, alias, true);
}

void add_other_problems(const Strings& ids, ProblemNames& names) {
  // A short id, such as "a" or "sum", would turn up in names by chance.
  constexpr std::size_t kShortestOther = 8;
  for (const std::string& id : ids) {
    if (id.size() >= kShortestOther) names.add(id, id, false);
  }
}

Strings output_extensions(const std::vector<GradedProblem>& problems) {
  Strings extensions = {".out"};
  for (const GradedProblem& each : problems) {
    for (const Group* group : each.problem().all_groups()) {
      if (!group->tests.empty() && Path(group->tests[0].output_name).has_extension())
        extensions.push_back(lower_extension(group->tests[0].output_name));
    }
  }
  return extensions;
}

NameMatch match_path(const Path& name, const ProblemNames& names) {
  NameMatch best;
  for (auto part = name.begin(); part != name.end(); ++part) {
    NameMatch match = names.match(plain_stem(*part, std::next(part) == name.end()));
    const auto rank = [](const NameMatch& each) {
      return std::pair(each.fit, each.problems.size() > 1);
    };
    if (rank(match) <= rank(best)) best = std::move(match);
  }
  return best;
}

void match_files(Student& student, const std::vector<GradedProblem>& problems,
                 const ProblemNames& names, const Languages& languages) {
  const auto is_open = [](const DownloadedFile* file) {
    return file->is_code && file->reason.empty();
  };
  if (static_cast<std::size_t>(std::count_if(student.files.begin(), student.files.end(), is_open)) >
      limits::kStudentFiles) {
    for (DownloadedFile* file : student.files) {
      if (is_open(file))
        file->set_unreadable(fmt::format("its student has more than the limit of {} source files",
                                         limits::kStudentFiles));
    }
  }
  Matcher(student, problems, names, languages).match();
}

}  // namespace judge

#pragma once

#include "course/notice.h"
#include "course/similar_work.h"
#include "course/term_marks.h"

namespace judge {

inline constexpr const char* kSourcesZipName = "sources.zip";

// The files that the term's work goes out in, or one assignment's. The view must outlast it.
class CourseExport {
 public:
  struct File {
    std::string name;
    std::string kind;
    Notices notes;
    bool is_available = true;           // if not, the notes say why
    std::function<std::string()> make;  // none for the sources, which SourcesZip makes
  };

  // `only` is one of the view's assignments, or none for the whole term.
  CourseExport(const CourseView& view, const Assignment* only, Comparisons& comparisons);

  const TermMarks& marks() const { return marks_; }
  std::vector<File> files() const;  // good while this lasts

  // Why the marks may not be final. The problems' tasks must be sealed.
  Notices warnings() const;

 private:
  const CourseView& view_;
  const Assignment* only_;
  Comparisons& comparisons_;
  TermMarks marks_;
};

std::span<const Assignment> exported_assignments(const CourseView& view, const Assignment* only);

}  // namespace judge

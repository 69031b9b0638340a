#include <fmt/format.h>

#include "cli/help.h"

namespace judge {
namespace {

constexpr const char* kOpening = R"(.SH NAME
judge \- compile a program, run it on tests in a sandbox, and check its output
.SH SYNOPSIS
.B judge
.IR COMMAND " [" OPTIONS ]
.SH DESCRIPTION
A local online judge for teachers, coaches, setters and students.
It needs no root, cgroups or database server.
.PP
.I PROBLEM
is an id from
.BR "judge list" ,
or the path of a problem's folder, a spec file, a zip, or another judge's package.
)";

constexpr const char* kClosing = R"(.SH EXIT STATUS
.TP
0
accepted, verified, up to date, graded or equal
.TP
1
judged, and the answer is no
.TP
2
bad usage, or a problem or file that cannot be read
.TP
3
the judge or the machine failed
.TP
130
interrupted
.SH FILES
.TP
.I ~/.cache/judge
compiled programs; safe to delete.
.B JUDGE_CACHE
names another folder.
.TP
.I ~/.config/judge
.IR languages.yaml ,
and
.I include/
for headers such as
.IR testlib.h .
.SH SEE ALSO
The manual, in
.I share/doc/judge
under the folder where judge is installed.
)";

std::string roff(std::string_view text) {
  return "\\&" + replace_all(replace_all(text, "\\", "\\e"), "-", "\\-");
}

std::string roff_options(const std::vector<Option>& options) {
  std::string text;
  for (const Option& option : options) {
    text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff("--" + option.name),
                        roff(option.value_name), roff(option.help));
  }
  return text;
}

}  // namespace

std::string man_page() {
  std::string text = fmt::format(".TH JUDGE 1 \"\" \"judge {}\"\n.ad l\n.nh\n{}.SH COMMANDS\n",
                                 JUDGE_VERSION, kOpening);
  for (const Command& command : public_commands()) {
    text +=
        fmt::format(".SS {}\n{}\n{}.PP\nExample: \\fB{}\\fR\n", roff(usage(command)),
                    roff(command.summary), roff_options(command.options), roff(command.example));
  }
  return text + ".SH OPTIONS OF EVERY COMMAND\n" + roff_options(common_options()) + kClosing;
}

}  // namespace judge

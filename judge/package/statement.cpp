#include "package/statement.h"

#include <fmt/format.h>

#include <charconv>
#include <set>

#include "base/encoding.h"
#include "base/limits.h"
#include "model/constants.h"
#include "package/latex_text.h"
#include "package/load.h"
#include "package/spec_constants.h"

namespace judge {
namespace {

bool is_problems_file(const Problem& problem, const Path& file) {
  return is_file(file) && is_within(real_path(file), real_path(problem.folder));
}

std::string statement_text(const Path& file) {
  return clean_text(open_limited(file, limits::kStatementBytes, "a statement"));
}

// As in x^{{n}} or \frac{{n}}{2}, where TeX may mean only braces.
bool is_tex_argument(std::string_view text, const Placeholder& placeholder) {
  if (placeholder.start == 0) return false;
  const std::string_view before = text.substr(placeholder.start - 1, 1);
  return is_ascii_letter(before[0]) || mentions("^_}", before);
}

// Tells whether places in a Markdown text are in formulas. They must be asked for in order.
class FormulaFinder {
 public:
  explicit FormulaFinder(std::string_view markdown) : text_(markdown) {}

  bool holds(std::size_t place) {
    for (std::size_t start = 0; (start = text_.find_first_of("$\\", next_)) < place;) {
      const std::optional<Formula> formula = formula_at(text_.substr(start));
      next_ = start + (formula ? formula->written.size() : text_[start] == '\\' ? 2 : 1);
      if (formula) formula_end_ = next_;
    }
    return place < formula_end_;
  }

 private:
  std::string_view text_;
  std::size_t next_ = 0;
  std::size_t formula_end_ = 0;
};

// Why this is left as it is, if it seems meant for a constant.
std::string unknown_constant(std::string_view name, const Problem& problem) {
  if (!problem.is_package()) return misspelt_constant(name, problem.sources);
  if (problem.format != "Kattis" || !is_constant_name(replace_all(name, ".", "_")) ||
      name == "nextsample" || name == "remainingsamples")
    return "";
  return fmt::format("there is no constant '{}'; add it to problem.yaml", name);
}

std::string fill_constants(std::string_view text, const Problem& problem, bool is_latex,
                           Omissions& omissions) {
  const auto& constants = problem.sources.constants;
  constexpr std::size_t kMostGuessed = 1000;  // as each looks through all the names
  std::size_t unknown = 0;
  FormulaFinder formulas(text);
  std::string filled;
  std::size_t done = 0;
  for (auto each = next_placeholder(text); each; each = next_placeholder(text, each->end())) {
    const auto constant = constants.find(std::string(each->name));
    const bool is_argument = is_tex_argument(text, *each);
    if (constant != constants.end() && !(is_latex && is_argument)) {
      // Without its braces, 2^{{bits}} would be 2 cubed and a zero.
      const std::string& value = constant->second;
      const bool keeps_braces = is_argument && value.size() > 1 && formulas.holds(each->start);
      filled.append(text.substr(done, each->start - done))
          .append(keeps_braces ? '{' + value + '}' : value);
      done = each->end();
      if (filled.size() > 2 * limits::kStatementBytes)
        throw InputError("its constants make more than " + format_size(limits::kStatementBytes));
    } else if (!is_latex && !is_argument && ++unknown <= kMostGuessed) {
      const std::string why = unknown_constant(each->name, problem);
      if (!why.empty()) omissions.add(each->written(), why);
    }
  }
  return filled.append(text.substr(done));
}

std::string convert_statement(const Problem& problem, const Path& file, const std::string& language,
                              Scores scores, Omissions& omissions) {
  const std::string extension = lower_extension(file);
  const std::string title =
      problem.titles.contains(language) ? problem.titles.at(language) : problem.title;
  std::string text = fill_constants(statement_text(file), problem, extension == ".tex", omissions);
  if (extension == ".tex") {
    const auto read_file = [&](const std::string& name) -> std::optional<std::string> {
      for (const Path& folder : {file.parent_path(), problem.folder}) {
        if (is_problems_file(problem, folder / name)) return statement_text(folder / name);
      }
      return std::nullopt;
    };
    text = latex_to_markdown(
        text,
        {language, title, fmt::format("{}", to_milliseconds(problem.limits().time) / 1000),
         problem.sources.constants, problem.samples ? problem.samples->size() : 0, read_file},
        omissions);
  } else if (extension == ".html" || extension == ".htm") {
    text = html_to_markdown(text, omissions);
  } else if (problem.is_package()) {
    text = without_html(text, omissions);
  } else {
    text = choose_sections(text, scores, omissions);
  }
  return title == problem.title ? text : with_title(text, title);
}

std::string statement_markdown(const Problem& problem, const std::string& language, Scores scores,
                               Omissions& omissions) {
  const Path file = statement_file(problem, language);
  if (file.empty()) return "";
  if (lower_extension(file) == ".pdf")
    return fmt::format("The statement is a PDF: {}\n", file.string());
  const std::string code = !language.empty()                   ? language
                           : problem.statements.contains("en") ? "en"
                                                               : problem.statements.begin()->first;
  try {
    return convert_statement(problem, file, code, scores, omissions);
  } catch (const InputError& error) {
    if (!error.diagnostics().front().file.empty()) throw;
    throw InputError(file, error.diagnostics().front().message);
  }
}

// "a%20b" is "a b".
std::string decoded_address(std::string_view address) {
  std::string name;
  for (std::size_t at = 0; at < address.size(); ++at) {
    const std::string_view hex = address.substr(at + 1, 2);
    unsigned char byte = 0;
    const bool is_encoded =
        address[at] == '%' && hex.size() == 2 &&
        std::from_chars(hex.data(), hex.data() + 2, byte, 16).ptr == hex.data() + 2;
    name += is_encoded && byte != 0 ? static_cast<char>(byte) : address[at];
    if (is_encoded && byte != 0) at += 2;
  }
  return name;
}

void check_pictures(const Problem& problem, const std::string& language,
                    const std::string& markdown, Omissions& omissions) {
  std::uint64_t bytes = 0;
  for (const std::string& address : pictures_in(markdown)) {
    if (is_embedded_picture(address)) continue;
    const Path file = statement_picture(problem, language, address);
    std::string why;
    if (!file.empty()) {
      const bool fits = (bytes += Blob::open(file).size()) <= limits::kPictureBytes;
      if (fits && lower_extension(file) != ".pdf") continue;
      why = fits ? "a PDF can only be offered for download; put a PNG or SVG of the same name "
                   "beside it"
                 : fmt::format("the pictures are over the limit of {}; make them smaller",
                               format_size(limits::kPictureBytes));
    } else if (address.starts_with("http:") || address.starts_with("https:")) {
      why = "it is on another site; put it beside the statement";
    } else {
      why = "the problem has no PNG, JPEG, GIF, WebP or SVG file of that name; add one";
    }
    omissions.add(address,
                  fmt::format("the picture '{}' is not shown, as {}", excerpt(address), why));
  }
}

void check_statement(const Problem& problem, const std::string& language, Diagnostics& warnings) {
  const Path file = statement_file(problem, language);
  if (lower_extension(file) == ".pdf") {
    open_limited(file, limits::kPictureBytes, "a statement");
    return;
  }
  Omissions omissions;
  const std::string markdown = statement_markdown(problem, language, Scores::kCount, omissions);
  for (const std::string& version :
       std::set{markdown, statement_markdown(problem, language, Scores::kDoNotCount, omissions)}) {
    check_formulas(version, omissions);
    check_pictures(problem, language, version, omissions);
  }
  const std::size_t samples = shown_samples(problem, problem).size();
  std::size_t asked = 0;
  place_samples(replace_all(markdown, kRemainingSamples, ""), samples + 1,
                [&](std::size_t) { return std::to_string(++asked); });
  if (asked > samples)
    omissions.add("nextsample", "it asks for more samples than there are; remove a nextsample");
  const std::string source = statement_text(file);
  for (const Omission& each : omissions.all()) {
    const std::size_t at = source.find(each.written);
    const std::string_view before = std::string_view(source).substr(0, at);
    warnings.push_back(
        {file, at == std::string::npos ? 0 : 1 + static_cast<int>(std::ranges::count(before, '\n')),
         each.message});
  }
}

}  // namespace

Path statement_file(const Problem& problem, const std::string& language) {
  if (problem.statements.empty()) return {};
  const auto chosen = problem.statements.find(language.empty() ? "en" : language);
  if (chosen != problem.statements.end()) return chosen->second;
  if (language.empty()) return problem.statements.begin()->second;
  Strings known;
  for (const auto& [code, path] : problem.statements) known.push_back(code);
  throw InputError(fmt::format("{} has no statement in '{}'; use one of: {}", problem.id,
                               excerpt(language), join(known, ", ")));
}

std::string read_statement(const Problem& problem, const std::string& language, Scores scores) {
  Omissions ignored;
  return statement_markdown(problem, language, scores, ignored);
}

std::string with_title(const std::string& markdown, const std::string& title) {
  return trim(markdown).starts_with("# ") ? markdown : fmt::format("# {}\n\n{}", title, markdown);
}

bool is_embedded_picture(std::string_view address) {
  return address.starts_with("data:image/");
}

Path statement_picture(const Problem& problem, const std::string& language,
                       const std::string& address) {
  constexpr std::string_view kHydros = "file://";
  const std::string name = decoded_address(address.substr(0, address.find('?')));
  const Path named = name.starts_with(kHydros)
                         ? problem.folder / "additional_file" / name.substr(kHydros.size())
                         : statement_file(problem, language).parent_path() / name;
  const Strings extensions = {".png", ".jpg", ".jpeg", ".svg", ".gif", ".webp", ".pdf"};
  if (contains(extensions, lower_extension(named)) && lower_extension(named) != ".pdf")
    return is_problems_file(problem, named) ? named : Path();
  // LaTeX lets one leave the extension out, and a PDF may have a copy beside it.
  for (const std::string& extension : extensions) {
    for (const Path& file :
         {Path(named.string() + extension), Path(named).replace_extension(extension)}) {
      if (is_problems_file(problem, file)) return file;
    }
  }
  return {};
}

Paths files_for_contestants(const Problem& problem) {
  Paths paths;
  for (const auto& [language, file] : problem.statements) {
    paths.push_back(file);
    for (const Scores scores : {Scores::kCount, Scores::kDoNotCount}) {
      for (const std::string& address : pictures_in(read_statement(problem, language, scores)))
        paths.push_back(statement_picture(problem, language, address));
    }
  }
  for (const Sample& sample : problem.samples.value_or(std::vector<Sample>()))
    paths.insert(paths.end(), {sample.input, sample.output, sample.transcript});
  for (const auto& [name, file] : problem.attachments) paths.push_back(file);
  return paths;
}

void warn_of_unshown(const ProblemLocation& location, Problem& problem) {
  Diagnostics warnings;
  for (const auto& [language, file] : problem.statements) {
    try {
      check_statement(problem, language, warnings);
    } catch (const InputError& error) {
      warnings.insert(warnings.end(), error.diagnostics().begin(), error.diagnostics().end());
    }
  }
  for (const Sample& sample : problem.samples.value_or(std::vector<Sample>())) {
    if (sample.input.empty() && sample.output.empty() && sample.transcript.empty()) {
      warnings.push_back({problem.folder, 0,
                          fmt::format("{0} is not shown, as its input is the interactor's; add "
                                      "{0}.interaction",
                                      excerpt(sample.name))});
    }
  }
  if (problem.samples && problem.samples->size() > limits::kShownSamples) {
    warnings.push_back({problem.folder, 0,
                        fmt::format("only the first {} samples are shown; attach the others",
                                    limits::kShownSamples)});
  }
  name_the_zip(location, warnings);
  problem.warnings.insert(problem.warnings.end(), warnings.begin(), warnings.end());
}

}  // namespace judge

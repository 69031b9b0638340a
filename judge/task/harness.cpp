#include "task/harness.h"

#include <fmt/format.h>

#include <boost/algorithm/hex.hpp>

#include "task/c_call.h"
#include "toolchain/tokens.h"

namespace judge {
namespace {

const std::map<std::string, std::string_view> kHarnessFiles = {
#include "harness.inc"
};

NamedContents harness_file(const std::string& name, const std::string& file) {
  return {{name, Content::of(Blob::of(kHarnessFiles.at(file)))}};
}

// The source that is compiled with the file in it: itself, or one that includes it.
Strings::iterator compiled_with(const std::string& file, Source& source) {
  const auto itself = std::ranges::find(source.compiled, file);
  if (itself != source.compiled.end()) return itself;
  return std::ranges::find_if(source.compiled, [&](const std::string& name) {
    return mentions(source.files.at(name), Path(file).filename().string() + '"');
  });
}

// It gives no warnings, which a problem's flags might make errors.
void add_quiet_header(const std::string& name, const std::string& text, Source& source) {
  source.files[name] = "#pragma GCC system_header\n" + text;
  source.grader_files.push_back(name);
}

bool has_void_main(const std::string& text, const Language& language) {
  const std::vector<Token> tokens = source_tokens(text, language);
  return std::ranges::adjacent_find(tokens, [](const Token& type, const Token& name) {
           return type.is("void") && name.is("main");
         }) != tokens.end();
}

// The C library uses these as a program starts, so the solution's own get other names. One of
// several sources keeps the name, which the others need to find it.
std::string keep_from_library(const std::string& name, const Source& source) {
  static const Strings used = {"memchr", "memcmp", "memcpy", "memmove", "memset",  "strchr",
                               "strcmp", "strcpy", "strlen", "strncmp", "strnlen", "strrchr"};
  const bool is_alone_with_harness = source.compiled.size() == 2;
  if (source.language->id != "c" || !is_alone_with_harness || !contains(used, name)) return "";
  return fmt::format("#define {0} judge_own_{0}\n", name);
}

// A copy is compiled, so that a static function can be reached, and the solution stays as it is. If
// the copy fails, the solution is compiled alone, and no error of the call's is ever shown.
void append_call(const std::string& name, const std::string& call, std::string& compiled,
                 Source& source) {
  const std::string& text = source.files.at(compiled);
  const std::string copy =
      Path(compiled).replace_filename("judge-call" + source.language->extensions[0]);
  source.files[copy] = fmt::format(
      "{}{}#line 1 \"./{}\"\n{}\n\n#include \"judge-values.h\"\n", keep_from_library(name, source),
      has_void_main(text, *source.language) ? "#define main judge_unused_main\n" : "",
      replace_all(replace_all(compiled, "\\", "\\\\"), "\"", "\\\""), text);
  source.grader_files.push_back(copy);
  add_quiet_header(Path(copy).replace_filename("judge-values.h"),
                   std::string(kHarnessFiles.at("judge-values.h")) + call, source);
  source.fallback_compiled = source.compiled;
  compiled = copy;
}

// Returns false if no function has its name.
bool add_c_call(const Signature& signature, Source& source) {
  bool is_defined = false;
  const Strings spellings = signature.spellings();
  for (const auto& [file, text] : source.files) {
    const auto compiled = compiled_with(file, source);
    if (contains(source.grader_files, file) || compiled == source.compiled.end()) continue;
    std::vector<CFunction> functions = find_c_functions(text, *source.language);
    // An overload for one letter is more likely a helper of the one for a string.
    std::ranges::stable_partition(functions, [](const CFunction& function) {
      return std::ranges::none_of(function.parameters, [](const CParameter& each) {
        return each.type == "char" && each.pointers == 0;
      });
    });
    for (const CFunction& function : functions) {
      if (!contains(spellings, function.name)) continue;
      is_defined = true;
      if (const auto call = write_c_call(signature, function, source.language->id == "cpp")) {
        append_call(function.name, *call, *compiled, source);
        return true;
      }
    }
  }
  return is_defined;
}

// A setter's solution also has those files beside it that it might import, such as other solutions.
void name_python_files(Source& source) {
  std::string names;
  for (const std::string& name : source.compiled) {
    if (name != source.main) names += boost::algorithm::hex(name) + ' ';
  }
  std::string& harness = source.files.at(source.main);
  harness = replace_all(harness, "{files}", names);
}

}  // namespace

std::map<std::string, NamedContents> function_harnesses() {
  const NamedContents python = harness_file("judge_call.py", "judge_call.py");
  return {{"python3", python},
          {"pypy", python},
          {"java", harness_file("JudgeCall.java", "JudgeCall.java")},
          {"c", harness_file("judge-runtime.c", "judge-runtime.c")},
          {"cpp", harness_file("judge-runtime.cpp", "judge-runtime.c")},
          {"*", {}}};
}

void add_function_call(const Signature& signature, Source& source) {
  if (source.main == "judge_call.py") return name_python_files(source);
  if (source.language->id != "c" && source.language->id != "cpp") return;
  // Or the compiler's own abs or strlen would answer for the solution's.
  if (source.language->id == "c") source.flags.push_back("-fno-builtin-" + signature.name);
  const bool is_defined = add_c_call(signature, source);
  const Scalar returned = signature.returns.scalar;
  const std::string settings = fmt::format(
      "#define JUDGE_FAULT \"!{}\"\n#define JUDGE_RETURNS_BOOL {:d}\n#define JUDGE_RETURNS_TEXT "
      "{:d}\n",
      is_defined ? "signature" : "missing", returned == Scalar::kBool, returned == Scalar::kString);
  add_quiet_header("judge-runtime.h", settings + source.files.at(source.main), source);
  source.files.at(source.main) = "#include \"judge-runtime.h\"\n";
}

}  // namespace judge

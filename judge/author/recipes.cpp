#include "author/recipes.h"

#include <fmt/format.h>

#include "author/labelled.h"
#include "author/tool_runs.h"
#include "base/hash.h"
#include "base/limits.h"
#include "base/parallel.h"
#include "compare/comparer.h"
#include "package/load.h"
#include "sandbox/endings.h"
#include "toolchain/scripted.h"
#include "toolchain/source_files.h"

namespace judge {
namespace {

constexpr std::string_view kWrittenStem = "testcase";  // of the files that a generator writes

bool is_shell_script(const Path& file) {
  return contains(Strings{".sh", ".bash"}, lower_extension(file));
}

// Files that are built as if they lay in a folder of their own.
Source gathered_source(const Paths& files, const Problem& problem, const Libraries& libraries) {
  const Path& first = files.front();
  const auto is_script = [](const Path& file) {
    return file.filename() == "build" || file.filename() == "run";
  };
  Source source{.language = &script_language(), .origin = first};
  if (is_shell_script(first) || std::ranges::any_of(files, is_script)) {
    for (const Path& file : files)
      source.files.merge(scripted_source(file.parent_path(), {file}).files);
    if (is_shell_script(first))
      source.files["own/run"] = "#!/bin/bash\n" + source.files.at("own" / first.filename());
    return source;
  }
  FileSet contents;
  for (const Path& file : files) contents[file.filename()] = Blob::open(file);
  SourceOptions options;
  if (const Language* language = libraries.languages.for_file(first))
    options = {.language = language->id, .entry = first.filename()};
  source = load_source(contents, libraries.languages, options);
  source.origin = first.parent_path();
  add_shared_headers(setters_options(problem, problem.folder, libraries), source);
  source.origin = first;
  source.may_be_old = true;
  for (const auto& [name, content] : contents) {
    if (!source.language->is_source(name) && !source.language->is_support(name))
      add_file(name, content.slice(0, limits::kSourceFolderBytes + 1).text(), source);
  }
  return source;
}

// BAPCtools runs Python through a link, so it can import the modules and the packages beside its
// own file, whether or not they are listed.
void add_imported(const Path& first, Source& source, const Path& package) {
  const auto is_imported = [&](const std::string& module) {
    return std::ranges::any_of(source.files, [&](const auto& file) {
      return mentions_any(file.second, {"import " + module, "from " + module, ", " + module});
    });
  };
  const Path folder = first.parent_path();
  for (std::size_t before = 0; std::exchange(before, source.files.size()) < source.files.size();) {
    for (const Path& each : list_folder(folder)) {
      if (!is_within(real_path(each), real_path(package)) || !is_imported(each.stem())) continue;
      for (const Path& file : is_folder(each) ? files_below(each) : Paths{each}) {
        const Path name = Path(source.main).parent_path() / file.lexically_relative(folder);
        if (source.language->is_source(file) && !source.files.contains(name))
          add_file(name, read_source_file(file, *source.language), source);
      }
    }
  }
}

Source load_generator(const Paths& files, const Problem& problem, const Executor& executor) {
  const Path& first = files.front();
  Source source = files.size() == 1 && !is_shell_script(first)
                      ? load_tool(first, problem, executor.libraries)
                      : gathered_source(files, problem, executor.libraries);
  if (source.language->id == "python3" && is_file(first))
    add_imported(first, source, problem.folder);
  for (auto& [name, text] : source.files) text = problem.sources.with_constants(text);
  return source;
}

// A script can see what it and its folder are called, and may take its seed or its task from that.
Source under_own_names(Source source) {
  const Path folder = "own" / (is_folder(source.origin) ? source.origin.filename() : Path());
  const auto own_name = [&](const std::string& name) {
    return (folder / source.original_name(name)).string();
  };
  FileTexts files;
  for (const auto& [name, text] : source.files) files[own_name(name)] = text;
  for (const std::string& name : source.data_files) files[name] = source.files.at(name);
  source.files = std::move(files);
  for (std::string& name : source.compiled) name = own_name(name);
  source.main = own_name(source.main);
  return source;
}

// The end of what it said, where Python and Java put the cause.
std::string describe_failure(const RunResult& run, const RunLimits& limits) {
  constexpr std::size_t kShown = 300;
  const std::string errors = run.all_errors();
  const std::string_view said = trim(errors);
  const std::size_t start = said.size() - std::min(said.size(), kShown);
  return describe_ending(run, limits) +
         (said.empty() ? ""
                       : fmt::format(", saying: {}{}", start > 0 ? "..." : "",
                                     excerpt(said.substr(start), 2 * kShown)));
}

// A generator or a solution. BAPCtools runs Python with PyPy, whose sets have an order of their
// own, so that comes first. CPython stands in where PyPy lacks the syntax or a module.
class Maker {
 public:
  Maker(Source source, Role role, const Executor& executor) : role_(role), executor_(executor) {
    if (source.language->id != "python3" && source.language->id != "pypy") {
      sources_ = {source};
      return;
    }
    source = under_own_names(std::move(source));
    for (const char* id : {"pypy", "python3"}) {
      source.language = &executor.libraries.languages.get(id);
      if (is_installed(id, executor)) sources_.push_back(source);
    }
    if (sources_.empty()) sources_ = {source};
  }

  void add_to(Hasher& key) const {
    for (const Source& source : sources_) {
      key.add(executor_.compiler.installation(*source.language).identity).add(source.main);
      key.add(source.language->definition).add(std::to_string(source.files.size()));
      for (const auto& [name, text] : source.files) key.add(name).add(text);
    }
  }

  void build() {
    for (const Source& source : sources_) {
      if (&source == &sources_.back() && programs_.empty()) {
        programs_.push_back(executor_.compiler.build_or_throw(source, role_));
      } else if (Build built = executor_.compiler.build(source, role_); built.program) {
        programs_.push_back(*built.program);
      }
    }
  }

  RunResult run(const RunLimits& limits, const Strings& arguments, const Blob& input) const {
    const auto pass = executor_.gate.together();
    RunResult result;
    for (const Program& program : programs_) {
      RunRequest request = program.request(limits, arguments);
      request.input = input;
      request.files = program.data_files;
      for (const char* ending : kRecipeEndings)
        request.collect.push_back(std::string(kWrittenStem) + ending);
      result = executor_.runner.run(request);
      if (result.succeeded() || !mentions(result.all_errors(), "ModuleNotFoundError")) break;
    }
    return result;
  }

 private:
  Role role_;
  const Executor& executor_;
  std::vector<Source> sources_;
  std::vector<Program> programs_;
};

class Recipes {
 public:
  Recipes(const Problem& problem, const Executor& executor)
      : problem_(problem),
        recipes_(problem.preparation.recipes),
        executor_(executor),
        task_(make_task_without_programs(problem, executor.libraries.languages)) {
    limits_.cpu_time = problem.preparation.recipe_time;
    limits_.wall_time = wall_limit(limits_.cpu_time);
    for (const TestRecipe& recipe : recipes_) {
      if (!recipe.generator.empty() && !generators_.contains(recipe.generator))
        load(recipe, recipe.generator[0], [&] {
          return &generators_
                      .try_emplace(recipe.generator,
                                   load_generator(recipe.generator, problem, executor), Role::kTool,
                                   executor)
                      .first->second;
        });
      if (!recipe.solution.empty() && !solutions_.contains(recipe.solution))
        load(recipe, recipe.solution, [&] {
          return &solutions_
                      .try_emplace(
                          recipe.solution,
                          load_labelled(labelled(recipe.solution), problem, task_, executor),
                          Role::kSubmission, executor)
                      .first->second;
        });
    }
    for (const TestRecipe& recipe : recipes_) add_to_key(recipe);
  }

  std::string key() { return key_.hex(); }

  FileSet make(const Progress& progress) {
    progress(Compiling{problem_.id + "'s generators"});
    parallel_for(makers_.size(), executor_.jobs, [&](std::size_t i) { makers_[i]->build(); });
    FileSet files;
    Spool spool(disk_file());
    std::uint64_t bytes = 0;
    std::mutex mutex;
    progress(Running{recipes_.size()});
    parallel_for(recipes_.size(), executor_.jobs, [&](std::size_t i) {
      const TestRecipe& recipe = recipes_[i];
      const FileSet made = follow(recipe);
      const std::lock_guard lock(mutex);
      bytes += total_size(made) * recipe.names.size();
      if (bytes > limits::kMadeTestBytes)
        fail(recipe, fmt::format("the tests come to more than the limit of {}",
                                 format_size(limits::kMadeTestBytes)));
      for (const auto& [ending, content] : made) {
        const Blob kept = spool.add(content);
        for (const std::string& name : recipe.names) files[name + ending] = kept;
      }
      progress(Finished{recipe.names[0]});
    });
    require_undamaged(problem_);
    return files;
  }

 private:
  [[noreturn]] void fail(const TestRecipe& recipe, const std::string& cause) const {
    throw InputError(Diagnostics{
        {problem_.preparation.recipe_file, recipe.line,
         fmt::format("{} cannot be made: {}. Correct that, or fill data/ with `bt generate`",
                     recipe.names[0], cause)}});
  }

  std::string name_of(const Path& program) const {
    return program.lexically_relative(problem_.folder);
  }

  LabelledSolution labelled(const Path& source) const {
    const auto found = std::ranges::find(problem_.solutions, source, &LabelledSolution::source);
    return found == problem_.solutions.end() ? LabelledSolution{.source = source} : *found;
  }

  void load(const TestRecipe& recipe, const Path& program,
            const std::function<Maker*()>& make) try {
    makers_.emplace_back(make())->add_to(key_);
  } catch (const InputError& error) {
    fail(recipe, name_of(program) + ": " + error.diagnostics().front().message);
  }

  void add_to_key(const TestRecipe& recipe) {
    key_.add(fmt::format("recipe 1 {} {} {} {} {}", recipe.seed, recipe.tries,
                         static_cast<int>(recipe.answer), recipe.generator.size(),
                         recipe.arguments.size()));
    key_.add(join(recipe.names, "\n")).add(name_of(recipe.solution));
    for (const Path& file : recipe.generator) key_.add(name_of(file));
    for (const std::string& argument : recipe.arguments) key_.add(argument);
    for (const auto& [ending, file] : recipe.copies) key_.add(ending).add(Blob::open(file));
    for (const auto& [ending, text] : recipe.texts) key_.add(ending).add(text);
    for (const auto& [ending, target] : recipe.links) key_.add("link " + ending).add(target);
  }

  // These give files by their endings.
  FileSet generate(const TestRecipe& recipe) const {
    for (int tried = 1;; ++tried) {
      const std::uint32_t seed = (recipe.seed + tried - 1) % TestRecipe::kSeeds;
      Strings arguments = recipe.arguments;
      for (std::string& each : arguments) each = replace_all(each, "{seed}", std::to_string(seed));
      const RunResult run = generators_.at(recipe.generator).run(limits_, arguments, {});
      FileSet files;
      for (const auto& [name, content] : run.collected)
        files[name.substr(kWrittenStem.size())] = content;
      if (run.output.size() > 0) files.emplace(".in", run.output);
      if (run.succeeded() && files.contains(".in")) return files;
      if (tried < recipe.tries && !run.ran_out_of_time()) continue;
      arguments.insert(arguments.begin(), name_of(recipe.generator[0]));
      fail(recipe, fmt::format("{}`{}` {}", tried > 1 ? fmt::format("on try {}, ", tried) : "",
                               excerpt(join(arguments, " "), 200),
                               run.succeeded() ? "printed nothing, and wrote no testcase.in"
                                               : describe_failure(run, limits_)));
    }
  }

  Blob answer(const TestRecipe& recipe, const Blob& input) const {
    if (recipe.solution.empty())
      fail(recipe, "it has no answer, and neither 'solution:' nor submissions/accepted gives one");
    const RunResult run = solutions_.at(recipe.solution)
                              .run(limits_, {}, prepare_data(input, problem_.rules.comparison));
    if (!run.succeeded())
      fail(recipe, name_of(recipe.solution) + ' ' + describe_failure(run, limits_));
    return run.output;
  }

  FileSet follow(const TestRecipe& recipe) const {
    FileSet files = recipe.generator.empty() ? FileSet() : generate(recipe);
    for (const auto& [ending, file] : recipe.copies) files[ending] = Blob::open(file);
    for (const auto& [ending, text] : recipe.texts) files[ending] = Blob::of(text);
    if (files.contains(".in") && !files.contains(".ans") &&
        recipe.answer != TestRecipe::Answer::kNone)
      files[".ans"] =
          recipe.answer == TestRecipe::Answer::kEmpty ? Blob() : answer(recipe, files.at(".in"));
    for (const auto& [ending, target] : recipe.links) {
      if (!files.contains(target))
        fail(recipe, fmt::format("its {} links to {}, which it lacks", ending, target));
      files[ending] = files.at(target);
    }
    return files;
  }

  const Problem& problem_;
  const std::vector<TestRecipe>& recipes_;
  const Executor& executor_;
  Task task_;
  RunLimits limits_ = setter_limits();
  Hasher key_;
  std::map<Paths, Maker> generators_;
  std::map<Path, Maker> solutions_;
  std::vector<Maker*> makers_;
};

}  // namespace

Path follow_recipes(const Problem& problem, Cache& cache, const Executor& executor,
                    const Progress& progress) {
  Recipes recipes(problem, executor);
  return cache.unpack(recipes.key(), [&] { return recipes.make(progress); });
}

}  // namespace judge

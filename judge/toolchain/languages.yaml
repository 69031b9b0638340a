# The built-in languages. docs/languages.md explains the keys, and how to override them.

c:
  name: C
  package: gcc
  extensions: [.c]
  colouring: [text/x-csrc, mode/clike/clike.js]
  support_extensions: &headers [.h, .hpp, .hh, .hxx, .inc, .inl, .tpp]
  comments: &c_comments ["//", "/* */"]
  flags: [-O2, -std=gnu17]
  # GCC 14 made errors of what old programs often do, such as calling an undeclared function.
  older_standards: [-fpermissive]
  define: -DONLINE_JUDGE
  # The linker would show its plugin each file of the static libraries, for a sixth of its time.
  compile: [gcc, "{flags}", "{define}", -pipe, -idirafter, ., -idirafter, include,
            -x, c, "{sources}", "{static}", "{linker}", -fno-use-linker-plugin, -o, main, -lm]
  linkers: &linkers [gold, lld, mold]
  static_unless: &static_failures [relocation truncated, cannot find -l]
  outputs: [main]
  run: ["{program}/main"]
  readable: &system_headers [/usr/include, /usr/local/include]
  unbuffered_prelude: &unbuffered |
    #include <stdio.h>
    __attribute__((constructor)) static void judge_unbuffer(void) { setvbuf(stdout, 0, _IONBF, 0); }
  failure_words: [Assertion, "*** ", "free(): ", "malloc(): ", double free]
  failure_meanings: &c_meanings
    "' failed.": crash.assertion
    terminate called after: crash.exception
    stack smashing: crash.past_local_array
  # Without -no-pie, older sanitizers crash at random where addresses are randomized more.
  diagnosis_flags: &sanitizers >-
    -Og -g1 -fno-omit-frame-pointer -fno-pie -no-pie -fno-diagnostics-show-caret -Wall -Wempty-body
    -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
    -fno-sanitize=alignment,nonnull-attribute,object-size,shift-base,vptr -D_GLIBCXX_DEBUG
  diagnosis_environment: &sanitizer_options
    - ASAN_OPTIONS=detect_leaks=0 handle_abort=1 handle_sigill=1 alloc_dealloc_mismatch=0
      new_delete_type_mismatch=0 detect_stack_use_after_return=0 quarantine_size_mb=32
      malloc_context_size=0 print_legend=0 print_summary=0 stack_trace_format='#%n %s:%l'
    - UBSAN_OPTIONS=print_stacktrace=1 print_summary=0 stack_trace_format='#%n %s:%l'
  self_test: |
    #include <stdio.h>
    int main(void) { int a, b; return scanf("%d %d", &a, &b) != 2 || printf("%d\n", a + b) < 0; }

cpp:
  name: C++
  package: g++
  extensions: [.cpp, .cc, .cxx, .c++, .C]
  colouring: [text/x-c++src, mode/clike/clike.js]
  comments: *c_comments
  support_extensions: *headers
  flags: [-O2, -std=gnu++20]
  older_standards:
    - -std=gnu++17
    - -std=gnu++11
    - -std=gnu++17 -D_UNISTD_H            # glibc 2.34 brought `link` and `read` into <bits/stdc++.h>
    - -include cassert -include cstdint   # which other headers included until GCC 16 and 13
  define: -DONLINE_JUDGE
  compile: [g++, "{flags}", "{define}", "{precompiled}", -pipe, -idirafter, ., -idirafter, include,
            -x, c++, "{sources}", "{static}", "{linker}", -fno-use-linker-plugin, -o, main]
  linkers: *linkers
  static_unless: *static_failures
  precompiled_header: bits/stdc++.h
  precompile: [g++, "{flags}", -c, -x, c++-header, header.h, -o, header.gch]
  # GCC saves a header before it instantiates the templates that the header itself uses, so each
  # compile does that again. This plugin has it done first. No submission is compiled with it.
  # It calls GCC's internals, so versions that have not been tried get the plain header. GCC 14
  # crashes on a virtual destructor that is instantiated before the end of a file.
  plugin: |
    static_assert(__GNUC__ >= 12 && __GNUC__ <= 16);
    extern int at_eof;
    void c_register_pragma(const char* space, const char* name, void (*)(struct cpp_reader*));
    void instantiate_pending_templates(int retries);
    static void instantiate(cpp_reader*) {
      at_eof = __GNUC__ == 14;
      instantiate_pending_templates(0);
      at_eof = 0;
    }
    static void add_pragma(void*, void*) { c_register_pragma(0, "__end_of_header", instantiate); }
    extern "C" {
    int get_named_event_id(const char* name, int may_add);
    void register_callback(const char* plugin, int event, void (*)(void*, void*), void* data);
    int plugin_is_GPL_compatible;
    int plugin_init(void*, void*) {
      register_callback("plugin", get_named_event_id("PLUGIN_PRAGMAS", 0), add_pragma, 0);
      return 0;
    }
    }
  compile_plugin: [g++, -shared, -fPIC, -nostdlib, plugin.cpp, -o, plugin.so]
  # std::format's tables of virtual functions are made only at the end of a file, and bring in all of
  # its formatters. So those functions are named here, in the one way that may name private members.
  header_ending: |
    #if defined _GLIBCXX_FORMAT && defined __cpp_lib_format
    namespace std::__format {
    template <auto...> struct __named {};
    #if _GLIBCXX_RELEASE <= 15 || __cplusplus > 202002L
    template struct __named<&_Formatting_scanner<_Sink_iter<char>, char>::_M_format_arg,
                            &_Formatting_scanner<_Sink_iter<wchar_t>, wchar_t>::_M_format_arg>;
    #endif
    #if _GLIBCXX_RELEASE >= 14
    template struct __named<&_Str_sink<char>::_M_reserve, &_Str_sink<wchar_t>::_M_reserve>;
    #endif
    }
    #endif
    #pragma __end_of_header
  precompiled_unless: [after instantiation, ambiguates earlier, internal compiler error,
                       "undefined reference to `std::"]
  slow_headers: >-
    bits/stdc++.h algorithm array bitset chrono complex deque forward_list fstream functional
    iomanip iostream istream iterator list map memory numeric optional ostream queue random ranges
    regex set sstream stack stdexcept string string_view tuple unordered_map unordered_set valarray
    variant vector
  quick_headers: >-
    bit cassert cctype cfloat cinttypes climits cmath cstddef cstdint cstdio cstdlib cstring ctime
    limits type_traits utility assert.h ctype.h limits.h math.h stdint.h stdio.h stdlib.h string.h
    time.h
  outputs: [main]
  run: ["{program}/main"]
  readable: *system_headers
  unbuffered_prelude: *unbuffered
  failure_words: [Assertion, terminate called, "*** ", "free(): ", "malloc(): ", double free]
  failure_meanings: *c_meanings
  out_of_memory_words: ["instance of 'std::bad_alloc'"]
  diagnosis_flags: *sanitizers
  diagnosis_environment: *sanitizer_options
  self_test: |
    #include <cstdio>
    int main() { int a, b; return std::scanf("%d %d", &a, &b) != 2 || std::printf("%d\n", a + b) < 0; }

python3:
  name: Python 3
  package: python3
  extensions: [.py, .py3]
  colouring: [text/x-python, mode/python/python.js]
  comments: ["#"]
  declares_encoding: true
  main_words: [__main__]
  locate: [-S, -c, "import sys; print(sys.executable)"]
  # The imports of `-m py_compile` take longer than most programs' tests.
  compile:
    - python3
    - -IS
    - -Xint_max_str_digits=0
    - -c
    - &python_compile
      |
      import sys
      for name in sys.argv[1:]:
          try:
              with open(name, "rb") as source:
                  compile(source.read(), name, "exec")
          except Exception as error:
              from py_compile import PyCompileError
              sys.exit(PyCompileError(type(error), error, name).msg.rstrip())
    - "{sources}"
  run: [python3, "{flags}", "{program}/{main}"]
  # numpy's libraries would start a thread for each core, and spend the time limit on waiting.
  environment: [PYTHONUTF8=1, PYTHONHASHSEED=0, PYTHONINTMAXSTRDIGITS=0, OMP_NUM_THREADS=1]
  readable: [/usr/local/lib/python3*]
  unbuffered_environment: [PYTHONUNBUFFERED=1]
  failure_words: &python_failures [Error, Exception, StopIteration]
  out_of_memory_words: [MemoryError]
  trace_starts: &python_traces [Traceback (most recent call last)]
  thread_crash_starts: [Exception in thread]
  trace_ends_at_failure: true
  failure_meanings: &python_meanings
    IndexError: crash.index
    "IndexError: pop from": crash.empty
    ZeroDivisionError: crash.division_by_zero
    RecursionError: crash.recursion
    EOFError: crash.input_ended
    invalid literal for int: crash.not_an_int
    values to unpack: crash.unpacking
    KeyError: crash.key
    NameError: crash.name
    UnboundLocalError: crash.no_value
    TypeError: crash.type
    AttributeError: crash.attribute
    AssertionError: crash.assertion
    FileNotFoundError: crash.file
    ModuleNotFoundError: crash.module
  self_test: &python_test |
    print(sum(map(int, input().split())))

pypy:
  name: PyPy 3
  package: pypy3
  extensions: [.py, .py3]
  colouring: [text/x-python, mode/python/python.js]
  comments: ["#"]
  declares_encoding: true
  main_words: [__main__]
  locate: [-S, -c, "import sys; print(sys.executable)"]
  compile: [pypy3, -IS, -Xint_max_str_digits=0, -c, *python_compile, "{sources}"]
  run: [pypy3, "{flags}", "{program}/{main}"]
  # PyPy sizes its young heap by the processor's cache, which would make memory vary by machine.
  environment: [PYTHONUTF8=1, PYTHONHASHSEED=0, PYTHONINTMAXSTRDIGITS=0, OMP_NUM_THREADS=1,
                PYPY_GC_NURSERY=4MB]
  readable: [/usr/local/lib/pypy3*]
  unbuffered_environment: [PYTHONUNBUFFERED=1]
  failure_words: *python_failures
  out_of_memory_words: [MemoryError]
  trace_starts: *python_traces
  thread_crash_starts: [Exception in thread]
  trace_ends_at_failure: true
  failure_meanings: *python_meanings
  self_test: *python_test

java:
  name: Java
  package: default-jdk-headless
  extensions: [.java]
  colouring: [text/x-java, mode/clike/clike.js]
  comments: *c_comments
  named_by_class: true
  define: -DONLINE_JUDGE=true
  compile: [javac, -J-Xmx1g, -J-Xss64m, -J-XX:+UseSerialGC, -J-XX:TieredStopAtLevel=1,
            -J-XX:-UsePerfData, "{warm}", -encoding, UTF-8, -proc:none, "{flags}", -d, classes,
            "{sources}"]
  # An archive of the compiler's own classes. Before Java 13 none is made.
  warm_up: [javac, -J-Xmx1g, -J-XX:+UseSerialGC, -J-XX:-UsePerfData, -J-XX:+IgnoreUnrecognizedVMOptions,
            -J-XX:ArchiveClassesAtExit=.javac.jsa, -proc:none, -d, classes, "{sources}"]
  warm_files: [.javac.jsa]
  warm_flags: [-J-XX:SharedArchiveFile=.javac.jsa, -J-Xlog:disable, -J-XX:+IgnoreUnrecognizedVMOptions,
               -J-XX:+UnlockDiagnosticVMOptions, -J-XX:ArchiveRelocationMode=0]
  outputs: [classes]
  # A small young generation lets one array take most of the heap. The JVM's own warnings would
  # otherwise go to standard output. Its own archive of classes loads faster where it is not moved.
  # No archive of ours is used: it would change identity hashes, and so the order of some HashSets.
  run: [java, "-Xmx{heap_mib}m", "-Xms{half_heap_mib}m", "-Xmn{young_mib}m", "-Xss{stack_kib}k",
        -XX:+UseSerialGC, -XX:-UsePerfData, -Xlog:disable, -XX:+DisplayVMOutputToStderr,
        -XX:+IgnoreUnrecognizedVMOptions, -XX:+UnlockDiagnosticVMOptions, -XX:ArchiveRelocationMode=0,
        -Dfile.encoding=UTF-8, -Dstdout.encoding=UTF-8, -Djava.io.tmpdir=., "{define}",
        -cp, "{program}/classes", "{main}"]
  readable: [/etc/java*, /usr/share/java]
  failure_words: &java_failures [Exception in thread, "Error: ", "Caused by: "]
  out_of_memory_words: &java_memory [java.lang.OutOfMemoryError, insufficient memory]
  trace_starts: &java_traces [Exception in thread, "Error: Could not find or load", "Error: Main method"]
  thread_crash_starts: [Exception in thread]
  failure_meanings: &java_meanings
    IndexOutOfBounds: crash.index
    by zero: crash.division_by_zero
    StackOverflowError: crash.recursion
    NullPointerException: crash.null_reference
    EmptyStackException: crash.empty
    NoSuchElementException: crash.input_ended_or_empty
    InputMismatchException: crash.input_not_a_number
    NumberFormatException: crash.input_not_a_number
    NegativeArraySize: crash.negative_size
    FileNotFoundException: crash.file
    NoSuchFileException: crash.file
    ConcurrentModification: crash.changed_in_loop
  self_test: |
    public class Main {
      public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        System.out.println(in.nextInt() + in.nextInt());
      }
    }

javascript:
  name: JavaScript
  package: nodejs
  extensions: [.js, .mjs, .cjs]
  colouring: [text/javascript, mode/javascript/javascript.js]
  comments: *c_comments
  support_extensions: [.json]
  main_words: [stdin, readfilesync]
  locate: [-p, process.execPath]
  # `node --check` takes one file, and passes a faulty ES module that is called .js.
  compile:
    - node
    - --experimental-vm-modules
    - --no-warnings
    - --eval
    - |
      for (const name of process.argv.slice(1)) {
        const text = fs.readFileSync(name, "utf8");
        try {
          vm.compileFunction(text, [], {filename: name});
        } catch (error) {
          if (!/\b(import|export|await)\b/.test(text)) throw error;
          new vm.SourceTextModule(text, {identifier: name});
        }
      }
    - "{sources}"
  run: [node, "--stack-size={stack_kib}", "--max-old-space-size={heap_mib}",
        "--max-semi-space-size={young_mib}", "{flags}", "{program}/{main}"]
  environment: [OPENSSL_CONF=/dev/null, UV_USE_IO_URING=0]
  readable: [/usr/share/nodejs]
  failure_words: ["Error: ", "Error ["]
  out_of_memory_words: [out of memory, Array buffer allocation failed, invalid size error]
  trace_starts: ["    at ", Node.js v]
  failure_meanings:
    Maximum call stack: crash.recursion
    "TypeError: Cannot read properties of": crash.undefined_value
    "TypeError: Cannot set properties of": crash.undefined_value
    TypeError: crash.type
    ReferenceError: crash.name
    Division by zero: crash.division_by_zero
    ENOENT: crash.file
  self_test: |
    const [a, b] = require("fs").readFileSync("/dev/stdin", "utf8").split(" ").map(Number);
    console.log(a + b);

go:
  name: Go
  package: golang-go
  extensions: [.go]
  colouring: [text/x-go, mode/go/go.js]
  comments: *c_comments
  support_extensions: [.mod]
  main_words: [func main(]
  version: version
  compile: [go, build, "{flags}", -buildmode=exe, -ldflags=-s -w, -o, main, "{sources_beside_main}"]
  # Since 1.20 Go comes without its compiled library, which takes most of a compile's limit to build.
  warm_up: [go, build, "{flags}", bufio, bytes, container/heap, container/list, fmt, io/ioutil, math,
            math/big, math/bits, math/rand, os, sort, strconv, strings]
  warm_files: [.cache/go-build]
  warms_up_first: true
  outputs: [main]
  run: ["{program}/main"]
  # Go ignores a go.mod that lies in $TMPDIR, unless that is a relative path.
  # From 1.23 on it would start a process for telemetry, unless it takes itself for that one's child.
  environment: [TMPDIR=., CGO_ENABLED=0, GOTOOLCHAIN=local, GOPROXY=off, GOFLAGS=-buildvcs=false,
                GOMAXPROCS=2, "GOMEMLIMIT={heap_mib}MiB", GO_TELEMETRY_CHILD=2]
  readable: [/usr/share/go*]
  failure_words: ["panic: ", "fatal error: "]
  out_of_memory_words: [out of memory, cannot allocate memory]
  trace_starts: ["panic: ", "fatal error: "]
  failure_meanings:
    out of range: crash.index
    divide by zero: crash.division_by_zero
    nil pointer: crash.null_reference
    nil map: crash.unmade_map
    stack overflow: crash.recursion
  self_test: |
    package main
    import "fmt"
    func main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(a + b) }

rust:
  name: Rust
  package: rustc
  extensions: [.rs]
  colouring: [text/x-rustsrc, addon/mode/simple.js, mode/rust/rust.js]
  comments: *c_comments
  main_words: [fn main(]
  locate: [--print, sysroot]
  flags: [-O, --edition=2021]
  compile: [rustc, "{flags}", --crate-name, main, -C, strip=symbols, "./{main}", -o, main]
  outputs: [main]
  run: ["{program}/main"]
  failure_words: [panicked at, overflowed its stack]
  out_of_memory_words: [memory allocation of]
  trace_starts: ["thread '"]
  failure_meanings:
    out of bounds: crash.index
    divide by zero: crash.division_by_zero
    divisor of zero: crash.division_by_zero
    with overflow: crash.overflow
    "`None` value": crash.unwrapped_none
    ParseIntError: crash.input_not_a_number
  diagnosis_flags: [-C, overflow-checks=on]
  self_test: |
    fn main() {
        let mut line = String::new();
        std::io::stdin().read_line(&mut line).unwrap();
        println!("{}", line.split_whitespace().map(|w| w.parse::<i32>().unwrap()).sum::<i32>());
    }

pascal:
  name: Pascal
  package: fp-compiler
  extensions: [.pas, .pp, .lpr, .dpr]
  colouring: [text/x-pascal, mode/pascal/pascal.js]
  comments: ["//", "{ }", "(* *)"]
  support_extensions: [.inc]
  main_words: ["program "]
  flags: [-O2]
  define: -dONLINE_JUDGE
  version: -iV
  compile: [fpc, -l-, -v0ew, "{flags}", "{define}", -FE., -o./main, "./{main}"]
  outputs: [main]
  run: ["{program}/main"]
  readable: [/etc/fpc*.cfg]
  failure_words: [Runtime error, An unhandled exception]
  failure_meanings:
    "error 2 at": crash.file
    "error 106 at": crash.input_not_a_number
    "error 200 at": crash.division_by_zero
    "error 201 at": crash.index_or_value
    "error 202 at": crash.stack_overflow
    "error 215 at": crash.overflow
    "error 216 at": crash.invalid_access
  out_of_memory_words: [Runtime error 203, EOutOfMemory]
  trace_starts: [Runtime error, An unhandled exception]
  diagnosis_flags: [-O-, -gl, -Cr, -Co]
  self_test: |
    var a, b: longint;
    begin readln(a, b); writeln(a + b) end.

kotlin:
  name: Kotlin
  package: kotlin
  extensions: [.kt]
  colouring: [text/x-kotlin, mode/clike/clike.js]
  comments: *c_comments
  define: -DONLINE_JUDGE=true
  version: -version
  # conda's kotlinc finds itself by CONDA_PREFIX. The jar names the class that has `main`.
  compile: [env, "CONDA_PREFIX={folder:kotlinc}/..", "JAVACMD={folder:java}/java",
            "{folder:kotlinc}/kotlinc", -J-Xmx1g, -J-Xss64m, -J-XX:+UseSerialGC,
            -J-XX:TieredStopAtLevel=1, -J-XX:-UsePerfData, -J-Djava.io.tmpdir=., -no-reflect,
            -include-runtime, "{flags}", -d, main.jar, "{sources}"]
  outputs: [main.jar]
  run: [java, "-Xmx{heap_mib}m", "-Xms{half_heap_mib}m", "-Xmn{young_mib}m", "-Xss{stack_kib}k",
        -XX:+UseSerialGC, -XX:-UsePerfData, -Xlog:disable, -XX:+DisplayVMOutputToStderr,
        -XX:+IgnoreUnrecognizedVMOptions, -XX:+UnlockDiagnosticVMOptions, -XX:ArchiveRelocationMode=0,
        -Dfile.encoding=UTF-8, -Dstdout.encoding=UTF-8, -Djava.io.tmpdir=., "{define}",
        -jar, "{program}/main.jar"]
  readable: [/etc/java*, /usr/share/java, /usr/share/kotlin*, /usr/share/maven-repo]
  failure_words: [Exception in thread, "Error: ", "Caused by: ", no main manifest]
  out_of_memory_words: *java_memory
  trace_starts: *java_traces
  thread_crash_starts: [Exception in thread]
  failure_meanings:
    <<: *java_meanings
    ReadAfterEOF: crash.input_ended
    no main manifest: crash.one_main
  self_test: |
    fun main() = println(readLine()!!.split(" ").map { it.toInt() }.sum())

csharp:
  name: C#
  package: mono-mcs
  extensions: [.cs]
  colouring: [text/x-csharp, mode/clike/clike.js]
  comments: *c_comments
  flags: [-optimize+, -unsafe]
  define: -define:ONLINE_JUDGE
  # `dotnet build` takes several times as long as the compiler that it calls. The namespaces are
  # those that a new project has.
  compile:
    - sh
    - -c
    - |
      newest() { printf '%s\n' "$@" | sort -V | tail -n 1; }
      libraries=$(newest "$0"/packs/Microsoft.NETCore.App.Ref/*/ref/net*)
      printf -- '-r:"%s"\n' "$libraries"/*.dll > .libraries
      printf 'global using %s;\n' System System.Collections.Generic System.IO System.Linq \
        System.Threading System.Threading.Tasks > .usings.cs
      printf '{"runtimeOptions": {"rollForward": "Major", "framework":
        {"name": "Microsoft.NETCore.App", "version": "%s.0"}}}' "${libraries##*/net}" \
        > main.runtimeconfig.json
      exec "$0/dotnet" "$(newest "$0"/sdk/*/Roslyn/bincore/csc.dll)" -nologo -noconfig \
        -codepage:65001 -debug:embedded -out:main.dll @.libraries "$@" .usings.cs
    - "{folder:dotnet}"
    - "{flags}"
    - "{define}"
    - "{sources}"
  outputs: [main.dll, main.runtimeconfig.json]
  run: [dotnet, "{program}/main.dll"]
  # To keep code from being writable, .NET would map a file far past the limit on a file's size.
  environment: ["DOTNET_GCHeapHardLimit={heap_bytes_hex}", DOTNET_GCgen0size=400000,
                DOTNET_gcConcurrent=0, DOTNET_EnableWriteXorExecute=0, DOTNET_EnableDiagnostics=0,
                DOTNET_TieredPGO=0, DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1]
  readable: ["{folder:dotnet}/host", "{folder:dotnet}/shared", "{folder:dotnet}/sdk",
             "{folder:dotnet}/packs"]
  failure_words: [Unhandled exception., "Exception: ", Stack overflow, Out of memory.]
  out_of_memory_words: [OutOfMemoryException, Out of memory.]
  trace_starts: [Unhandled exception, Unhandled Exception, Stack overflow]
  failure_meanings:
    OutOfRangeException: crash.index
    DivideByZero: crash.division_by_zero
    Stack overflow: crash.recursion
    StackOverflow: crash.recursion
    NullReference: crash.null_reference
    FormatException: crash.input_not_a_number
    KeyNotFound: crash.key
    FileNotFound: crash.file
  self_test: |
    class Sum {
      static void Main() {
        string[] words = System.Console.ReadLine().Split(' ');
        System.Console.WriteLine(int.Parse(words[0]) + int.Parse(words[1]));
      }
    }
  otherwise:
    compile: [env, "PATH={folder:mcs}:/usr/bin", "{folder:mcs}/mcs", "{flags}", "{define}",
              -codepage:utf8, -r:System.Numerics, -out:main.exe, "{sources}"]
    outputs: [main.exe]
    run: [mono, "{program}/main.exe"]
    environment: [MONO_DISABLE_SHARED_AREA=1, "MONO_GC_PARAMS=soft-heap-limit={heap_mib}m"]
    readable: [/etc/mono]

haskell:
  name: Haskell
  package: ghc
  extensions: [.hs]
  colouring: [text/x-haskell, mode/haskell/haskell.js]
  comments: ["--", "{- -}"]
  main_words: ["main =", "main ::"]
  flags: [-O2]
  define: -DONLINE_JUDGE
  # conda's ghc looks for its own C compiler on PATH.
  compile: [env, "PATH={folder:ghc}:/usr/bin", "{folder:ghc}/ghc", -v0, "{flags}", "{define}",
            -outputdir, .objects, -rtsopts=ignoreAll, -optl-s, -o, main, "./{main}"]
  outputs: [main]
  run: ["{program}/main"]
  readable: [/var/lib/ghc, /usr/include]
  failure_words: ["main: "]
  out_of_memory_words: [out of memory, Heap exhausted, heap overflow]
  trace_starts: ["main: "]
  failure_meanings:
    index too large: crash.index
    out of range: crash.index
    array index: crash.index
    divide by zero: crash.division_by_zero
    empty list: crash.empty
    no parse: crash.input_not_a_number
    end of file: crash.input_ended
    Non-exhaustive patterns: crash.pattern
    stack overflow: crash.recursion
  self_test: |
    main = getLine >>= print . sum . map (read :: String -> Int) . words

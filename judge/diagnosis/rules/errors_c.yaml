# C and C++, by GCC and Clang. Their punctuation is in errors_syntax.yaml.
for: [.c, .cpp]
rules:
  # Another language.
  - for: .c
    said: &no_header ['(?P<name>\S+): No such file', "'(?P<name>\\S+)' file not found"]
    line: '<(?:iostream|bits/stdc\+\+\.h|c(?:stdio|stdlib|string|math)|algorithm|vector|iomanip|fstream)>'
    hint: compile.cpp_in_c
  - for: .c
    said: ['{undeclared}', '{unparsed}']
    line: '\busing\s+namespace\b|\bcout\s*<<|\bcin\s*>>|\bstd::|^\s*class\s+\w+\s*\{|=\s*new\s+\w'
    code: '!\bSystem\.out\b'
    hint: compile.cpp_in_c
  - for: .c
    said: '{unparsed}'
    line: '{type}\s*§&\s*\w+\s*[,)]'
    hint: compile.reference_in_c
  - code: ['\bpublic\s+static\s+void\s+main\b', '!#\s*include']
    other: Java
    hint: &other_language habits.pasted_other_language
  - code: ['^\s*(?:def \w+\(.*\):|\w+ *= *(?:int\()?input\(|\w+, *\w+ *= *map\()', '!#\s*include']
    other: Python
    hint: *other_language

  # Headers.
  - said: "library: inlining failed in call to .*std::.*target specific option mismatch"
    text: '¶#\s*pragma\s+GCC\s+target\b(?s:.*)#\s*include\b'
    hint: compile.target_above_headers
  - said: *no_header
    also_said: '\bconio\.h'
    hint: habits.conio
  - said: *no_header
    also_said: '\A.?(?:pch|[Ss]td[Aa]fx|targetver|framework)\.h'
    hint: habits.project_header
  - said: *no_header
    also_said: '\A.?(?i:windows|dos|io|direct|process|tchar|graphics|easyx|intrin|crtdbg|winsock2?)\.h'
    hint: habits.windows_header
  - said: *no_header
    also_said: '\A.?(?P<other>iostream|iomanip|fstream|algorithm|vector)\.h\b'
    hint: compile.header_spelling
  - said: *no_header
    table:
      stdio.h: studio.h stdio stdoi.h stdin.h sdio.h
      stdlib.h: stdlib
      math.h: math maths.h cmath.h
      string.h: cstring.h
      bits/stdc++.h: 'bits\stdc++.h bits\\stdc++.h bits/stdc++ bits/std.h bits/stdc.h stdc++.h'
    hint: compile.header_spelling
  - said: *no_header
    like: >-
      stdio.h stdlib.h string.h math.h ctype.h stdbool.h limits.h time.h iostream iomanip fstream
      algorithm vector string cstring cstdio cstdlib cmath queue stack bits/stdc++.h
    hint: compile.header_spelling
  - said: *no_header
    text: '#\s*include\s*"{name}"'
    hint: compile.header_not_sent
  - said: ['#include expects', 'missing terminating >', 'empty filename', "expected .(?:FILENAME|>)"]
    line: '#\s*include'
    hint: compile.include_form
  - said: ['{unparsed}', '{undeclared}']
    line: '^\s*\w*lude\s*[<"]'
    hint: compile.include_form
  - said: 'invalid preprocessing directive'
    line: '#\s*(?P<name>\w+)'
    like: include define ifdef ifndef endif pragma
    hint: compile.misspelt_keyword
  - said: '{unparsed}'
    line: '#\s*define\s+(?P<name>\w+)\s*(?:=|.*;\s*$)'
    hint: compile.define_form
  - said: '{unparsed}'
    line: '§(?P<name>[A-Za-z_]\w*)'
    code: '¶#\s*define\s+{name}\s*(?:=|.*;\s*$)'
    hint: compile.define_form
  - said: ['{unparsed}', '{undeclared}']
    near: ['¶^[ \t]*using\b', '!\busing\s+namespace\s+std\b', '(?i)\bstd\b|name\s*space', '!::|=']
    hint: compile.using_form

  # Windows and its compilers.
  - said: '{undeclared}'
    table:
      scanf: scanf_s
      printf: printf_s
      fscanf: fscanf_s
      fprintf: fprintf_s
      sscanf: sscanf_s
      snprintf: sprintf_s _snprintf
      fgets: gets_s
      fopen: fopen_s
      freopen: freopen_s
      strcpy: strcpy_s
      strncpy: strncpy_s
      strcat: strcat_s
      strncat: strncat_s
      strtok: strtok_s
      memcpy: memcpy_s
      strlen: strnlen_s
      strcasecmp: stricmp _stricmp strcmpi _strcmpi
      strncasecmp: strnicmp _strnicmp
      sprintf: itoa _itoa _itoa_s ltoa
      toupper: strupr _strupr
      tolower: strlwr _strlwr
      long long: __int64 _int64 LONGLONG
      char: _TCHAR TCHAR
      llabs: _abs64
    hint: habits.windows_name
  - said: '{undeclared}'
    also_said: '\A.*''_?strrev'''
    hint: habits.strrev
  - said: '{undeclared}'
    table: {conio.h: getch _getch getche _getche kbhit _kbhit clrscr gotoxy, windows.h: Sleep}
    hint: habits.windows_call
  - said: ['{unparsed}', '{undeclared}']
    line: '\b(?P<name>__int64)\b'
    other: long long
    hint: habits.windows_name
  - said: '{undeclared}'
    also_said: '\A.*''gets'''
    hint: habits.gets
  - said: '{undeclared}'
    also_said: '\A.*''(?:system|pause)'''
    text: '(?i)\bsystem\s*\(\s*"?(?:pause|cls|color)'
    hint: habits.pause
  - said: ["'(?:::)?main' must return", "return type of 'main' is not"]
    hint: habits.main_returns_int
  - said: ["'return' with a value, in function returning void", "void function 'main'"]
    code: '¶\bvoid\s+main\b[^§]*§'
    hint: habits.main_returns_int
  - said: ['incomplete universal character', '\\[Uux] used with no following']
    text: '¶"[A-Za-z]:§?\\'
    hint: habits.backslash_path

  # main, and the linker.
  - said: &no_main "link: undefined (?:reference to '|symbol: )main\\b"
    code: '¶\b(?P<name>Main|MAIN|mian|mai|man|maim|mani|amin|mein|mainn|_tmain|w?[Ww]inMain|wmain)\s*\('
    hint: compile.main_misspelt
  - said: *no_main
    code: '¶\bint\s+main\s*\([^)]*\)\s*;'
    hint: compile.semicolon_after_header
  - said: *no_main
    code: '!\bmain\s*\('
    hint: compile.no_main
  - said: "link: multiple definition of 'main'"
    code: '¶\bmain\s*\('
    hint: compile.second_main
  - said: "link: undefined (?:reference to '|symbol: )(?P<name>\\w+)\\b"
    code: ['¶^[ \t]*{type}[\s*&]+{name}\s*{parens}\s*;', '\b{name}\s*{parens}\s*\{']
    hint: compile.definition_differs
  - said: "link: undefined (?:reference to '|symbol: )(?P<name>\\w+)\\b"
    code: '¶^[ \t]*{type}[\s*&]+{name}\s*{parens}\s*;'
    hint: compile.never_defined

  # Names that are not declared. Outside a function, C++ takes any statement for a declaration.
  - said: "'\\w+' does not name a type"
    code: '\A(?:[^{}]|{block})*§\w+\s*(?:[-+*/]?=|\[|\.|\+\+|<<|>>)'
    hint: next_file
  - said: '{undeclared}'
    table: {else if: elseif elif elsif}
    hint: compile.written_otherwise
  - for: .c
    said: '{undeclared}'
    table: {'!': not}
    hint: compile.written_otherwise
  - said: '{undeclared}'
    table: {'NULL': 'null Null None', printf: print println}
    code: '!\b{name}\b[^§]*§'
    hint: compile.written_otherwise
  - for: .c
    said: '{undeclared}'
    table: {'true': 'True TRUE', 'false': 'False FALSE', bool: boolean Bool}
    hint: compile.bool_in_c
  - for: .c
    said: '{undeclared}'
    line: '\bstring\s+\w'
    hint: compile.string_in_c
  - for: .c
    said: '{undeclared}'
    table: {x: max min swap}
    code: ['§{name}\s*\(', '!\b{name}\b[^§]*§', '!{type}[\s*]+{name}\b']
    hint: compile.not_in_c
  - for: .c
    said: ['{undeclared}', "must use 'struct' tag to refer to type '(?P<name>\\w+)'"]
    code: '\bstruct\s+{name}\s*\{'
    hint: compile.struct_word
  - for: .cpp
    said: '{undeclared}'
    table: &cpp_headers
      iostream: cin cout cerr endl ios
      iomanip: setw setprecision setfill
      fstream: ifstream ofstream fstream
      sstream: stringstream istringstream ostringstream
      string: string getline to_string stoi stoll stod
      algorithm: >-
        sort stable_sort reverse unique lower_bound upper_bound binary_search next_permutation
        max_element min_element __gcd
      numeric: accumulate iota
      vector: vector
      map: map multimap
      set: set multiset
      queue: queue priority_queue
      stack: stack
      deque: deque
      bitset: bitset
      unordered_map: unordered_map
      unordered_set: unordered_set
    code: ['!#\s*include\s*<(?:{other}|bits/stdc\+\+\.h)>', '!(?:\A|[^:])\b{name}\b[^§]*§']
    line: &library_use '\b(?:c(?:in|out|err)|endl)\b|\b{name}\s*(?:[<(:]|&?\s*\w)'
    hint: compile.include_missing
  - for: .cpp
    said: '{undeclared}'
    table: *cpp_headers
    code: ['!\busing\s+namespace\s+std\b[^§]*§', '!::\s*§', '!(?:\A|[^:])\b{name}\b[^§]*§']
    line: *library_use
    hint: compile.std_missing
  - for: .cpp
    said: '{undeclared}'
    table: {x: max min swap pair make_pair fixed greater}
    line: '§{name}\s*[(<]'
    code: ['#\s*include', '!\busing\s+namespace\s+std\b', '!::\s*§', '!{type}\s+{name}\b']
    hint: compile.std_missing
  - for: .cpp
    said: "(?:variable|aggregate|implicit instantiation).*'std::(?:basic_)?(?P<name>\\w+).*(?:incomplete|>')"
    table: *cpp_headers
    hint: compile.include_missing
  - said: '{undeclared}'
    table:
      stdio.h: printf scanf puts getchar putchar fgets sprintf sscanf freopen fopen FILE EOF stdin stdout NULL
      stdlib.h: malloc calloc realloc free exit atoi atof qsort rand srand abs system RAND_MAX EXIT_SUCCESS
      string.h: strlen strcpy strncpy strcat strcmp strncmp strchr strstr strtok memset memcpy
      math.h: sqrt pow fabs floor ceil round log10 log2 sin cos tan acos atan atan2 exp M_PI INFINITY
      ctype.h: isdigit isalpha isalnum isspace isupper islower toupper tolower
      limits.h: INT_MAX INT_MIN LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN UINT_MAX
      float.h: FLT_MAX FLT_MIN DBL_MAX DBL_MIN
      stdbool.h: bool true false
      stdint.h: int32_t int64_t uint8_t uint32_t uint64_t
    code: '!#\s*include\s*<(?:{other}|bits/stdc\+\+\.h)>'
    line: '\b{name}\s*\(|§(?:[A-Z]|std|bool|true|false|u?int)'
    hint: compile.include_missing
  # Since GCC 16, <bits/stdc++.h> leaves this one out.
  - said: '{undeclared}'
    table: {assert.h: assert}
    code: '!#\s*include\s*<(?:assert\.h|cassert)>'
    line: '\b{name}\s*\('
    hint: compile.include_missing
  - said: '{undeclared}'
    line: '\bf?(?:re)?open\s*\(\s*§\w+\.\w+|fstream\s+\w+\s*\(\s*§\w+\.(?:in|out|txt)\b'
    hint: compile.name_needs_quotes
  - said: '{undeclared}'
    line: '\b(?:printf|puts|scanf)\s*\(\s*§[A-Za-z][\w ]*\)'
    code: '!\b{name}\b[^§]*§'
    hint: compile.text_needs_quotes
  - said: '{undeclared}'
    code: '(?:[;{}(]|^)\s*§{name}\s*[*\s]\s*\w+\s*[=;,(\[]'
    table: {int: itn nit in it Int INT integer, long long: longlong ll LL, void: viod, char: cahr}
    hint: compile.unknown_type
  - said: '{undeclared}'
    line: '^\s*§(?P<other>int|float|double|char)(?P<rest>[a-z]\w?)\s*[,;]'
    hint: compile.space_missing
  - said: '{undeclared}'
    line: '{type}[^;(){}]*;\s*§{name}\s*(?:\[[^\]]*\]\s*)*(?:[,;]|$)'
    hint: compile.declaration_ended
  - said: '{undeclared}'
    line: '{type}[^;(){}]*\[§{name}\][^;]*,\s*(?P<there>{name})\s*[,;=]'
    hint: compile.declared_later
  - said: '{undeclared}'
    like: ''
    code: '[;{}]\s*{type}[^;(){}]*\b{other}\s*[=;,\[](?:[^{}]|{block}|\{)*§'
    hint: compile.misspelt
  - said: '{undeclared}'
    code: '(?:{type}|[,*&])\s*(?P<there>\b{name})\s*[=;,)\[][^§]*§'
    hint: compile.out_of_scope
  - said: '{undeclared}'
    code: ['§{name}\s*\([^§]*^[ \t]*{type}[\s*&]+(?P<there>{name})\s*{parens}\s*\{', '!\b{name}\b[^§]*§']
    hint: compile.defined_later
  - said: '{undeclared}'
    code: '§(?:[^{}]|{block})*?{type}[\s*]+(?:{clause},[\s*]*)?(?P<there>\b{name})\s*[=;,\[]'
    hint: compile.declared_later
  - said: '{undeclared}'
    line: '§{name}\s*\('
    like: >-
      if for while switch return sizeof printf scanf getchar putchar puts fgets strlen strcmp strcpy
      strcat sqrt pow fabs malloc memset freopen fopen sort getline
    hint: compile.misspelt
  - said: '{undeclared}'
    line: '(?:^|[;{}()])\s*§{name}(?:[ \t]+[\w-]|\s*[;{]|<\w+>)'
    like: else return break continue double float long char bool void unsigned struct const string vector
    hint: compile.misspelt
  - for: .cpp
    said: '{undeclared}'
    line: '§{name}\s*(?:<<|>>)|<<\s*§(?i:end)'
    table: {cout: Cout COUT count cuot cot coot ocut, cin: Cin CIN cni in, endl: end1 end Endl ENDL endI enld edl}
    hint: compile.misspelt
  - said: '{undeclared}'
    code: '!§{name}\s*\('
    table: {'true': 'True TRUE ture', 'false': 'False FALSE flase fasle', EOF: eof, stdin: stdn STDIN, stdout: stout STDOUT}
    hint: compile.misspelt
  - said: '{undeclared}'
    code: '!§{name}\s*\('
    like: ''
    hint: compile.misspelt
  - said: '{undeclared}'
    line: '(?:[=<>]|\breturn)\s*§[oO]\s*(?:[;,)]|$)'
    code: '!\b{name}\s*(?:=|\+\+)'
    hint: compile.letter_for_zero
  - said: '{undeclared}'
    line: '\b(?:printf|scanf)\s*\(\s*§'
    hint: compile.text_needs_quotes
  - said: '{undeclared}'
    line: '§{name}\s*\('
    code: '!\b{name}\b[^§]*§'
    hint: compile.no_such_function
  - said: "'(?P<name>\\w+)' (?:undeclared|was not declared)|use of undeclared identifier '(?P<name_2>\\w+)'"
    code: ['!(?:^|[^.\w]){name}\b[^§]*§', '!§{name}[ \t]+\w', '!§{name}\s*<\w+>']
    hint: compile.undeclared

  # Names that are declared twice.
  - said: &twice
      - "'(?:[^']*[ *&])?(?P<name>\\w+)(?: ?\\[.*\\])?' redeclared as different kind"
      - "(?:redeclaration|redefinition|conflicting types|conflicting declaration) (?:of |for )?(?:parameter )?'(?:[^'(]*?[ *&])?(?P<name>\\w+)(?: ?\\[[^']*\\]|\\([^']*)?'"
    also_said: '{in_library}.*note: (?:previous|.*previously)'
    hint: compile.library_name
  - said: "reference to '(?P<name>\\w+)' is ambiguous"
    also_said: 'std::'
    code: '¶(?:{type}|[,>]|struct)[\s*]*\b{name}\s*[=;,\[({]'
    hint: compile.library_name
  - said: *twice
    also_said: 'previous implicit declaration'
    code: '(?P<there>\b{name})\s*\('
    hint: compile.used_before_definition
  - said: ["declaration of '[^']*?(?P<name>\\w+)(?: \\[.*\\])?' shadows a parameter"]
    hint: compile.parameter_again
  - said: *twice
    code: '\([^(){};]*\b{name}\b[^(){};]*\)\s*\{(?:[^{}]|{block})*§'
    also_said: 'different kind|previous definition is here'
    line: '!§{name}\s*\('
    raw: '{type}[\s*]+\w+\s*\([^(){};]*\b{name}\b[^(){};]*\)\s*\{(?:[^{}]|{block})*§'
    hint: compile.parameter_again
  - said: "conflicting types for '(?P<name>\\w+)'|ambiguating new declaration of '.*?(?P<name_2>\\w+)\\("
    code: ['{type}[\s*&]+(?P<there>{name})\s*{parens}\s*;[^§]*§', '§{name}\s*{parens}\s*\{']
    hint: compile.prototype_differs
  - said: *twice
    also_said: ':(?P<there>\d+):\d+: note: .*previous'
    line: '!\btypedef\b|\bstruct\s+\w+\s*\{'
    hint: compile.declared_twice

  # Values and their types.
  - said: ['invalid conversion', 'cannot convert', 'no matching function', 'passing argument', 'incompatible']
    text: '¶\bfreopen\s*\([^;]*§[^;]*;|¶§freopen\s*\('
    line: '\bfreopen\s*\((?:[^;]*''|(?:[^;"]*" *"){3})'
    hint: habits.freopen_form
  - said: ["no match for 'operator>>'", 'invalid operands to binary']
    line: '\bcout\b[^;]*>>'
    hint: compile.cout_arrows
  - said: ["no match for 'operator<<?'", 'invalid operands to binary', 'reference to overloaded']
    line: '\bcin\b[^;]*<<'
    hint: compile.cin_arrows
  - said: ["no match for 'operator>>'", 'invalid operands to binary', 'reference to overloaded']
    line: '\bcin\b[^;]*>>\s*(?:std::)?(?:endl|")'
    hint: compile.cin_text
  - said: ["no match for 'operator[<>]'", 'invalid operands .*to binary', 'reference to overloaded']
    line: '\bcout\b[^;()]*[^<]<[^<=]\s*(?:"|endl)|\bcout\s*<[^<]|\bcin\s*>[^>]'
    hint: compile.single_arrow
  - said: ["no match for 'operator(?:[<>=!]=?|[&|^])'", "invalid operands.*(?:operator<<|ostream)"]
    line: '\bcout\s*<<[^;()]*[^<>()-](?:[<>=!]=|[<>&|^?])[^<>]'
    hint: compile.cout_brackets
  - said: &operands ['invalid operands', 'expected (?:primary-)?expression']
    line: '\bscanf\s*\([^;]*[,\w]\s*§%\s*\w'
    hint: compile.percent_for_address
  - said: *operands
    line: '\bscanf\s*\([^;]*[\w"\]]\s*§&\s*\w'
    hint: compile.comma_missing
  - said: "invalid operands.*(?:float|double)'"
    line: '§%'
    hint: compile.remainder_of_real
  - said: "invalid operands.*(?:float|double)'"
    line: '§\^'
    hint: compile.caret_power
  - said: ['invalid type argument of unary', 'indirection requires pointer']
    line: '[\w)]\s*\*\s*§?\*\s*§?[\w(]'
    hint: compile.star_power
  - said: ['array subscript is not an integer', "invalid types '.*\\[(?:double|float)\\]' for array"]
    hint: compile.real_index
  - said: ["size of array .*has non-integ", "conversion from '(?:double|float)' to .* in a converted constant"]
    hint: compile.real_size
  - said: ['subscripted value is n', "invalid types '[\\w ]+\\[[\\w ]+\\]' for array"]
    line: '(?P<name>\w+(?:\[[^\[\]]*\])*)\s*§\['
    hint: compile.not_an_array
  - said: &not_a_place ['lvalue required as left operand', 'expression is not assignable']
    line: '\b(?:if|while)\s*\(.*[^=!<>+*/%-]§?=[^=]'
    code: '\b(?:if|while)\s*\({clause}(?:\({clause})*§'
    hint: compile.assigns_in_condition
  - said: *not_a_place
    line: ['!\?', '!(?:^|[;{)])\s*[A-Za-z_]\w*\s*§=']
    code: '(?:[;{}]|\belse|\b(?:if|for|while)\s*{parens})\s*[^;{}\n]*§[^;{}\n]*(?:;|$)'
    hint: compile.assigns_to_value
  - said: ['called object', "expression cannot be used as a function", ".*cannot be used as a function"]
    line: '(?:\b\d[\d.]*|\))\s*§?\('
    near: '!\)\s*\n\s*§'
    also_said: '!\A(?:called object )?''[A-Za-z_]\w*'' (?:is not|cannot)'
    hint: compile.times_missing
  - said: "called object type '(?:int|long|double|float|char)"
    line: '\b(?P<name>[A-Za-z_]\w*)\s*§\('
    hint: compile.not_a_function
  - said: ["called object '(?P<name>\\w+)' is not a f", "'(?P<name>\\w+)' cannot be used as a function"]
    hint: compile.not_a_function
  - said: ["too few arguments to function '(?:[^'(]*[ *&])?(?P<name>\\w+)"]
    hint: compile.too_few_arguments
  - said: ["too many arguments to function '(?:[^'(]*[ *&])?(?P<name>\\w+)"]
    hint: compile.too_many_arguments
  - said: 'too few arguments to function call'
    also_said: "note: '(?P<name>\\w+)' declared here"
    hint: compile.too_few_arguments
  - said: 'too many arguments to function call'
    also_said: "note: '(?P<name>\\w+)' declared here"
    hint: compile.too_many_arguments
  - said: &no_match "no matching function for call to '(?P<name>\\w+)[('](?s:.*)"
    also_said: ['!{in_library}', 'requires .*(?:but|no arguments were)|candidate expects']
    hint: compile.argument_count
  - said: *no_match
    also_said: ['!{in_library}', 'no known conversion .* for (?P<number>\d+)\w\w argument']
    hint: compile.argument_type
  - said: "no matching function for call to '(?:std::)?(?P<name>max|min)\\b"
    also_said: 'deduced conflicting types'
    hint: compile.max_of_two_types
  - said: ['ISO C\+\+ forbids comparison between pointer and integer', 'comparison between pointer and integer']
    text: '[=!]=\s*§?\s*"(?:[^"\\]|\\.)"'
    line: '[=!]=\s*" {1,2}"'
    hint: compile.character_in_double_quotes
  - said: ["invalid conversion from 'const char\\*' to 'char'", ".*'char' .*'const char ?\\[2\\]'"]
    line: '" {1,2}"'
    hint: compile.character_in_double_quotes
  - said: ["invalid conversion from '(?:int|char)' to 'const char\\*'", "no match for 'operator[=!]='.*string.* '(?:char|int)'", "conversion from '(?:char|int)' to non-scalar type .*string"]
    line: "' +'"
    hint: compile.text_in_single_quotes
  - said: ["cannot convert '.*string.*'\\}? to '(?:const )?char ?\\*'", "no viable conversion from '.*string.*' to 'const char", "cannot pass .*string.* through (?:'...'|variadic)"]
    line: '!\bscanf\b'
    hint: compile.c_str
  - said: ['assignment to expression with array type', 'invalid array assignment', 'incompatible types in assignment of .*\]''$', 'array type .* is not assignable']
    hint: compile.assigns_array
  - said: ['variable-sized object .*may not be initialized']
    hint: compile.sized_at_run_time
  - said: ['variably modified .* at file scope', 'array bound is not an integer constant', 'size of array .* is not an integral constant', 'variable length array declaration not allowed at file']
    hint: compile.global_size
  - said: ['array size missing', "storage size of '\\w+' isn't known", 'definition of variable with array type needs']
    line: '\[\s*\]'
    hint: compile.size_missing
  - said: ['array type has incomplete element type', 'array has incomplete element', 'declaration of .* as multidimensional array']
    line: '\]\s*\[\s*\]'
    hint: compile.inner_size_missing
  - said: ['.*incomplete type', "storage size of '\\w+' isn't known"]
    line: '\b(?P<other>struct|enum)\s+(?P<name>\w+)\s+\w'
    code: '!\b{name}\s*\{'
    hint: compile.type_not_defined
  - said: ['size of array .*(?:too large|exceeds max)', 'array is too large']
    hint: compile.array_too_large
  - said: ['void value not ignored', 'invalid use of void expression', "no match for 'operator<<' .* 'void'\\)", ".*incompatible type 'void'$"]
    hint: compile.void_value
  - said: ['return-statement with a value, in function returning .?void', "void function '\\w+' should not return", "'return' with a value"]
    hint: compile.void_returns
  - said: ['return-statement with no value', "non-void function '\\w+' should return a value", "'return' with no value"]
    hint: compile.returns_nothing
  - said: ["(?:assignment|increment|decrement) of read-only (?:variable|parameter) '(?P<name>\\w+)'", "cannot assign to variable '(?P<name>\\w+)' with const"]
    hint: compile.constant_changed
  - said: ["request for member '\\w+' in .*which is of pointer type", ".* is a pointer; did you mean to use '->'", 'member reference type .* is a pointer']
    hint: compile.arrow_wanted
  - said: ["request for member '(?:size|length)' in .*non-class type '.*\\]'", "request for member '(?:size|length)' in something not", "member reference base type '.*\\]'"]
    hint: compile.array_has_no_size
  - said: ['invalid use of (?:non-static )?member function', 'reference to non-static member function must be called']
    hint: compile.call_brackets
  - said: [".* has no member named '(?P<name>\\w+)'", "no member named '(?P<name>\\w+)'"]
    like: size length push_back pop_back push front back begin empty insert erase first second substr
    hint: compile.misspelt
  - said: ["library: no match for 'operator<'", "library: invalid operands to binary expression"]
    also_said: "\\A.*(?:operand types are|expression \\()'? ?'(?:const )?(?P<name>\\w+)' and '(?:const )?\\w+'"
    code: '!\boperator\b'
    line: &ordering '\b(?:sort|push|insert|set|map|priority_queue|max|min)\b'
    hint: compile.no_order
  - said: "library: no match for call to '\\(std::less<void>\\) \\((?:const )?(?P<name>\\w+)&?, (?:const )?\\w+&?\\)'"
    code: '!\boperator\b'
    line: *ordering
    hint: compile.no_order
  - said: ["incompatible type for argument (?P<number>\\d+) of '(?P<name>\\w+)'", "passing argument (?P<number>\\d+) of '(?P<name>\\w+)'"]
    hint: compile.argument_type
  - said: ['(?:cannot convert|invalid conversion|could not convert|invalid initialization)']
    also_said: "(?:initializing|in passing) argument (?P<number>\\d+) of '(?:[^'(]*[ *&])?(?P<name>\\w+)\\("
    hint: compile.argument_type
  - said: ['jump to case label', 'cannot jump from switch statement', 'a label can only be part of a statement']
    hint: compile.case_declares
  - said: ['(?P<name>break|continue) statement not within', "'(?P<name>break|continue)' statement not in"]
    code: '¶\b(?:for|while)\s*{parens}\s*;\s*\{[^§]*§'
    hint: compile.semicolon_after_loop
  - said: ['(?P<name>break|continue) statement not within', "'(?P<name>break|continue)' statement not in"]
    hint: compile.outside_loop
  - said: ["invalid digit .* in octal"]
    hint: compile.leading_zero
  - said: ["stray '\\\\'", 'expected expression']
    line: '§\\[nt0]\b'
    hint: compile.escape_outside_quotes
  - said: ["stray '\\\\'", 'expected expression']
    line: '§\\\\'
    hint: compile.backslash_comment
  - for: .c
    said: '{unparsed}'
    line: '[=(+*/-]\s*§?(?P<name>int|float|double|char)\s*\(§?\w'
    hint: compile.cast_in_c
  - said: 'expected (?:primary-)?expression'
    line: '\b(?:printf|scanf)\s*\(\s*§%'
    hint: compile.text_needs_quotes
  - said: 'version control conflict marker'
    hint: habits.pasted_conflict

# The other files here hold rules for one stage each: errors_* for a compiler's first error,
# warnings_* for each of its warnings, runs_* for the first test that failed, crashes_* and
# outputs_* for each such test, and repairs_* for changes to try out. They are tried in
# the order of their names, and the first rule that fits gives the hint.
#
# A rule's conditions are tested from the top. Patterns are RE2's, and ^ and $ are a line's ends.
#
#   for        the languages, by their first extension; a file may have this too
#   said       one of these patterns starts the message
#   also_said  each of these is somewhere in the message or its notes
#   code       each of these is in the source, where comments and the insides of quotes are spaces
#   line       the same, for the line that the message points at
#   near       the same, with the line before if it points at the start of a line
#   text, raw  as `code`, but with the insides of quotes; and with comments too
#   each       the rest is tried for each place in `code` that has this; it is § if there was none
#   put        a repair: the text for the group `old`. `and` maps patterns to changes in that text
#   sure       the repair need only change a failed run, and not mend all the tests
#   table      {name} is in one of these rows, whose key becomes {other}
#   like       {name} is a slip for an earlier word or one of these, which becomes {other}
#   other      sets {other}
#   more       the source has more of this bracket than of its partner
#   spare      and the one too many can be told; it becomes {sign}, and the hint's place
#   hint       a key of model/hints, `none` to stop without one, or `next_file` to skip this one's rest
#
# A pattern that starts with ! must not be found. In a pattern, § is where the message points, ¶ moves
# the hint to its line, and {name} is an argument or one of the terms below. A named group sets an
# argument; one called `there` sets it to its line's number. As RE2 wants each name once, name_2
# sets {name} too.

# Source.
type: '\b(?:int|long|short|char|float|double|bool|void|unsigned|signed|string|auto|size_t|boolean|String)\b'
parens: '\((?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))*\)'
block: '\{(?:[^{}]|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})*\}'
clause: '(?:[^();{}]|{parens})*'
comparing: '(?:[^():=!<>]|{parens}|[=!<>]=|[<>][^=(])*'
value_end: ['[\w)\]"'']', '\+\+', '--']
statement_word: '\b(?:if|else|for|while|do|switch|return|break|continue)\b'
other_keyword: 'const|static|struct|class|public|new|using|namespace|std|define|case|args|out|cout'
constant: ['\d+', "' +'"]
reading: '\b(?:scanf|getchar|f?gets|getline)\s*\(|\bcin\s*>>'
printing: '\b[fs]?printf'
quote: '["'']'
opener: '(?i:open|fstream|File|Path|Writer|PrintStream)'
operand: '(?:"[^"\n]*"|\w+)(?:\.\w+(?:{parens})?|\[[^\[\]]*\])*'

# Python. `deeper` is the lines of a block that starts at {indent}.
deeper: '(?:{indent}[ \t].*\n|[ \t]*\n)*'
literal: ['"[^"\n]*"', "'[^'\\n]*'", '-?\d+', '\(\)', '\[\]']
in_place: 'sort|reverse|append|extend|insert|remove|clear'
plain_method: 'sort|reverse|copy|pop|split|strip|lower|upper|title|capitalize|keys|values|items|close|is(?:digit|alpha|alnum|upper|lower|space)'
built_in: 'sum|max|min|len|list|str|int|float|input|print|range|abs|round|sorted|set|dict|tuple|map|type|pow'

# Messages.
in_library: '^[ •]*/\w'
undeclared:
  - "'(?P<name>\\w+)' (?:undeclared|was not declared|has not been declared|does not name a)"
  - "(?:use of undeclared identifier|unknown type name|no template named) '(?P<name_2>\\w+)'"
  - "(?:implicit declaration of|call to undeclared(?: library)?) function '(?P<name_3>\\w+)'"
  - "link: undefined (?:reference to '|symbol: )(?P<name_4>\\w+)'?$"
  - "'(?P<name_5>\\w+)' (?:in namespace 'std' does not name|is not a member of 'std')"
  - "no (?:member|type|template) named '(?P<name_6>\\w+)' in namespace 'std'"
unparsed:
  - 'expected |extraneous |missing ''|illegal start|not a statement|unexpected (?:type|'')|orphaned'
  - '.* expected$|.*without (?:a previous )?''if''|reached end of file|invalid method declaration'
  - 'a function-definition is not allowed|function definition is not allowed|type specifier missing|type defaults to'
  - 'variable declaration not allowed|.*does not name a type|unknown type name|statement outside'
  - 'a type specifier is required|C\+\+ requires a type specifier|unnamed classes|implicitly declared cl'

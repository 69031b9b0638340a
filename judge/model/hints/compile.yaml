# Other languages, headers and main.
cpp_in_c:
  en: "this is C++, but the file is compiled as C: end its name with .cpp, or use only C"
  zh: "这是 C++ 的写法，但文件是按 C 编译的：请把扩展名改为 .cpp，或者只用 C 的写法"
reference_in_c:
  en: "C has no & parameters: pass a pointer, or end the file's name with .cpp to use C++"
  zh: "C 没有引用参数（&）：请改用指针，或把扩展名改为 .cpp 以使用 C++"
string_in_c:
  en: "C has no type string: use an array such as char s[100]"
  zh: "C 没有 string 类型：请使用字符数组，如 char s[100]"
cast_in_c:
  en: "in C a conversion is written ({name})x, not {name}(x)"
  zh: "C 的类型转换写作 ({name})x，不是 {name}(x)"
  discreet: cast_in_c
bool_in_c:
  en: "C has no {name}: write {other}, and add #include <stdbool.h>"
  zh: "C 没有 {name}：请写 {other}，并加上 #include <stdbool.h>"
  discreet: bool_in_c
not_in_c:
  en: "C has no function {name}: write your own above this line"
  zh: "C 没有 {name} 函数：请在这一行之前自己定义一个"
  discreet: not_in_c
struct_word:
  en: "in C this type is called struct {name}, unless a typedef names it"
  zh: "在 C 里这个类型要写成 struct {name}，除非用 typedef 给它起名"
  discreet: struct_word
header_spelling:
  en: "there is no header {name}; write {other}"
  zh: "没有 {name} 这个头文件，应写作 {other}"
  discreet: header_spelling
header_not_sent:
  en: "{name} was not handed in with the program: add it, or copy what it holds into this file"
  zh: "{name} 没有和程序一起提交：请一并提交，或把它的内容复制到本文件中"
  discreet: header_not_sent
target_above_headers:
  en: "this version of GCC cannot compile the standard headers after #pragma GCC target: move this line below the last #include, or delete it"
  zh: "这个版本的 GCC 无法编译写在 #pragma GCC target 之后的标准头文件：请把这一行移到最后一个 #include 的下面，或者删掉它"
include_form:
  en: "a header is included like this: #include <stdio.h>"
  zh: "包含头文件的写法是：#include <stdio.h>"
include_missing:
  en: "{name} needs #include <{other}> at the top of the file"
  zh: "使用 {name} 需要在文件开头加上 #include <{other}>"
  discreet: include_missing
define_form:
  en: "a #define takes no = and no ;, as in #define {name} 100"
  zh: "#define 里不能写 = 或 ;，正确的写法如 #define {name} 100"
  discreet: define_form
using_form:
  en: "write this line as: using namespace std;"
  zh: "这一行应写作：using namespace std;"
std_missing:
  en: "write std::{name}, or put using namespace std; after the #include lines"
  zh: "请写 std::{name}，或在 #include 之后加上 using namespace std;"
  discreet: std_missing
main_misspelt:
  en: "a program starts at main, and this function is called {name}"
  zh: "程序从 main 开始执行，而这个函数的名字是 {name}"
  discreet: main_misspelt
main_brackets:
  en: "main needs round brackets after its name: main()"
  zh: "main 后面要有一对圆括号：main()"
no_main:
  en: "there is no function main, which is where a program starts"
  zh: "缺少 main 函数，程序要从它开始执行"
second_main:
  en: "there is already a main in another file, which may be the problem's own; remove this one"
  zh: "另一个文件（可能是题目自带的）里已经有 main 了，请删掉这一个"
no_class:
  en: "in Java all code goes inside a class, as in public class Main { ... }"
  zh: "Java 的代码都要写在类里，如 public class Main { ... }"
class_header:
  en: "the name of a class is followed by its { alone: class {name} {"
  zh: "类名后面直接跟 {：class {name} {"
  discreet: class_header
import_first:
  en: "import lines go at the top of the file, before the class"
  zh: "import 语句要写在文件开头、类的前面"
import_missing:
  en: "{name} needs import {other}.{name}; at the top of the file"
  zh: "使用 {name} 需要在文件开头加上 import {other}.{name};"
  discreet: import_missing

# Names.
undeclared:
  en: "{name} is used without being declared: first declare it with its type, or check its spelling"
  zh: "{name} 没有声明就使用了：请先声明它的类型，或检查拼写"
  discreet: undeclared
misspelt:
  en: "{name} is not known here; did you mean {other}?"
  zh: "这里没有 {name} 这个名字，是不是想写 {other}？"
  discreet: misspelt
misspelt_keyword:
  en: "{name} is not a keyword; write {other}"
  zh: "{name} 不是关键字，应写作 {other}"
  discreet: misspelt_keyword
unknown_type:
  en: "there is no type called {name}; did you mean {other}?"
  zh: "没有 {name} 这个类型，是不是想写 {other}？"
  discreet: unknown_type
written_otherwise:
  en: "in this language, write {other} instead of {name}"
  zh: "在这种语言里，{name} 应写作 {other}"
  discreet: written_otherwise
prefix_missing:
  en: "in Java this is written {other}{name}(...)"
  zh: "在 Java 里应写作 {other}{name}(...)"
  discreet: prefix_missing
out_of_scope:
  en: "the {name} of line {there} exists only inside its own block, loop or function: declare one that this line can see"
  zh: "第 {there} 行的 {name} 只在它所在的代码块、循环或函数里有效：请在这一行能用到的地方声明它"
  discreet: out_of_scope
declared_later:
  en: "{name} is declared only later, on line {there}: declare it before it is used"
  zh: "{name} 到第 {there} 行才声明：请先声明再使用"
  discreet: declared_later
defined_later:
  en: "{name} is defined only later, on line {there}: move it up, or put its prototype above this line"
  zh: "{name} 到第 {there} 行才定义：请把它移到前面，或在前面写出它的函数声明"
  discreet: defined_later
used_before_definition:
  en: "{name} is called on line {there}, before it is declared: move it up, or put its prototype at the top"
  zh: "{name} 在第 {there} 行就被调用了，那时它还没有声明：请把它移到前面，或在开头写出它的函数声明"
  discreet: used_before_definition
no_such_function:
  en: "no function called {name} is defined: check the spelling, or write the function"
  zh: "没有定义名为 {name} 的函数：请检查拼写，或写出这个函数"
  discreet: no_such_function
never_defined:
  en: "{name} is declared here, but no function of that name has a body: write it, or check its spelling"
  zh: "这里声明了 {name}，却没有同名函数的函数体：请写出它，或检查拼写"
  discreet: never_defined
definition_differs:
  en: "this prototype of {name} and its definition have different parameters: make them the same"
  zh: "{name} 的这个声明和它的定义参数不同：请改成一致"
  discreet: definition_differs
prototype_differs:
  en: "the types here differ from those in the prototype of {name} on line {there}: make them the same"
  zh: "这里的类型和第 {there} 行 {name} 的声明不同：请改成一致"
  discreet: prototype_differs
declared_twice:
  en: "{name} is already declared on line {there}: use that one without writing its type again, or choose another name"
  zh: "{name} 已经在第 {there} 行声明过了：再次使用时不要写类型，或者换一个名字"
  discreet: declared_twice
parameter_again:
  en: "{name} is already a parameter of this function: do not declare it again"
  zh: "{name} 已经是这个函数的参数了，不要再声明一次"
  discreet: parameter_again
library_name:
  en: "the standard library already uses the name {name}: call yours something else"
  zh: "标准库已经用了 {name} 这个名字：请换一个"
  discreet: library_name
keyword_as_name:
  en: "{name} is a keyword, and cannot be a name: choose another"
  zh: "{name} 是关键字，不能用作名字：请换一个"
  discreet: keyword_as_name
name_starts_with_digit:
  en: "a name cannot start with a digit"
  zh: "名字不能以数字开头"
name_in_quotes:
  en: "a variable's name takes no quotes, as in char c = 'A';"
  zh: "变量名不加引号，如 char c = 'A';"
type_not_defined:
  en: "{other} {name} is not defined: define it above, with its members in braces"
  zh: "没有定义 {other} {name}：请在前面定义它，并在大括号里列出成员"
  discreet: type_not_defined
name_form:
  en: "a name has only letters, digits and _, with no spaces; between two names goes a comma"
  zh: "名字只能由字母、数字和 _ 组成，不能有空格；两个名字之间要用逗号"
letter_for_zero:
  en: "{name} here is a letter; did you mean the digit 0?"
  zh: "这里的 {name} 是字母，是不是想写数字 0？"
  discreet: letter_for_zero
space_missing:
  en: "put a space between {other} and {rest}"
  zh: "{other} 和 {rest} 之间要有空格"
  discreet: space_missing

# Punctuation.
declaration_ended:
  en: "the ; before {name} ends the declaration, which leaves {name} with no type: write a comma there"
  zh: "{name} 前面的分号结束了声明，使它没有类型：请把分号改为逗号"
  discreet: declaration_ended
comment_not_opened:
  en: "this */ ends no comment: remove it; one comment cannot be inside another"
  zh: "这个 */ 没有对应的 /*：请删掉它；注释不能嵌套"
semicolon_missing:
  en: "a ; is missing at the end of this statement"
  zh: "这条语句的末尾缺少分号 ;"
colon_for_semicolon:
  en: "this statement ends with : where it needs ;"
  zh: "这条语句的末尾写成了冒号 :，应为分号 ;"
semicolon_after_struct:
  en: "a ; is missing after the } that ends the struct or class"
  zh: "结构体或类的 } 后面缺少分号 ;"
semicolon_after_header:
  en: "remove the ; between the function's first line and its body"
  zh: "请删掉函数头和函数体之间的分号 ;"
semicolon_after_if:
  en: "the ; right after the condition ends the if, so the else has none: remove it"
  zh: "条件后面的分号 ; 结束了 if，使 else 找不到对应的 if：请删掉它"
semicolon_after_loop:
  en: "the semicolon right after the loop's brackets is its whole body: remove it"
  zh: "循环括号后面的分号成了整个循环体：请删掉它"
semicolon_before_else:
  en: "remove the ; between } and else"
  zh: "请删掉 } 和 else 之间的分号 ;"
semicolon_in_condition:
  en: "the brackets of {name} hold one condition, with no ; in it"
  zh: "{name} 的括号里只能有一个条件，不能有分号 ;"
  discreet: semicolon_in_condition
semicolon_in_call:
  en: "a ; cannot stand inside a call's brackets: arguments take commas, and the ; comes after the )"
  zh: "函数调用的括号里不能有分号：参数之间用逗号，分号写在 ) 之后"
stray_number:
  en: "the number {name} stands alone here, outside any statement: remove it"
  zh: "数字 {name} 单独出现在这里，不属于任何语句：请删掉它"
  discreet: stray_number
for_parts:
  en: "the brackets of for hold three parts with two ; between them, as in for (i = 0; i < n; i++)"
  zh: "for 的括号里是用两个分号隔开的三部分，如 for (i = 0; i < n; i++)"
condition_brackets:
  en: "all of what follows {name} goes inside one pair of round brackets: {name} (...)"
  zh: "{name} 后面的条件要整个放在一对圆括号里：{name} (...)"
  discreet: condition_brackets
comma_missing:
  en: "a comma is missing between two arguments"
  zh: "两个参数之间缺少逗号"
declaration_commas:
  en: "a comma in a declaration is followed by a name; to start another type, end with ; first"
  zh: "声明里的逗号后面应该是变量名；要换一种类型，请先用分号 ; 结束"
plus_missing:
  en: "join the things that are printed with +"
  zh: "要输出的各部分之间请用 + 连接"
arrows_missing:
  en: "each thing that cout prints needs its own <<"
  zh: "cout 输出的每一项前面都要有 <<"
times_missing:
  en: "multiplication is always written with *, as in 2 * n"
  zh: "乘法必须写出 *，如 2 * n"
value_missing:
  en: "a value is missing after {name}"
  zh: "{name} 后面缺少一个值"
  discreet: value_missing
index_missing:
  en: "{name}[] needs an index between its brackets; the whole array is just {name}"
  zh: "{name}[] 的方括号里缺少下标；表示整个数组时只写 {name}"
  discreet: index_missing
split_operator:
  en: "<=, >=, == and != are written with no space inside"
  zh: "<=、>=、== 和 != 的中间不能有空格"
quote_not_closed:
  en: "a quote on this line is never closed"
  zh: "这一行有引号没有配对"
comment_not_closed:
  en: "the comment that starts here has no */ to end it"
  zh: "从这里开始的注释缺少结尾的 */"
backslash_comment:
  en: "a comment starts with //, not with backslashes"
  zh: "注释以 // 开头，不是反斜杠"
escape_outside_quotes:
  en: '\n and the like go inside quotes, as in "\n" or ''\n'''
  zh: '\n 等转义字符要写在引号里，如 "\n" 或 ''\n'''
text_needs_quotes:
  en: "text, and a format, goes inside double quotes"
  zh: "文字和格式串要写在双引号里"
name_needs_quotes:
  en: "a file's name goes inside double quotes"
  zh: "文件名要写在双引号里"
text_in_single_quotes:
  en: "single quotes are for one character; text goes in double quotes"
  zh: "单引号只用于单个字符；字符串要用双引号"
character_in_double_quotes:
  en: 'one character goes in single quotes, as in ''a''; "a" is a string'
  zh: '单个字符要用单引号，如 ''a''；"a" 是字符串'
leading_zero:
  en: "write the number without a 0 in front"
  zh: "数字前面不要加 0"

# Brackets and braces.
bracket_not_closed:
  en: "a {sign} on this line has no {other} to close it"
  zh: "这一行有一个 {sign} 缺少配对的 {other}"
  discreet: bracket_not_closed
bracket_not_opened:
  en: "a {sign} on this line has no {other} to open it"
  zh: "这一行有一个 {sign} 缺少配对的 {other}"
  discreet: bracket_not_opened
bracket_closes_nothing:
  en: "a {sign} on this line closes nothing: remove it, or add the bracket that opens it"
  zh: "这一行有一个 {sign} 没有配对：请删掉它，或补上左括号"
  discreet: bracket_closes_nothing
brackets_differ:
  en: "a {sign} is still open when {other} comes: check that the brackets pair up"
  zh: "{sign} 还没有闭合就出现了 {other}：请检查括号是否配对"
  discreet: brackets_differ
brace_not_closed:
  en: "a } is missing: by the indentation, it is this line's { that is never closed"
  zh: "缺少一个 }：从缩进看，没有闭合的是这一行的 {"
brace_missing:
  en: "a } is missing somewhere after this line: there are more { than }"
  zh: "这一行之后的某处缺少 }：{ 比 } 多"
brace_not_opened:
  en: "by the indentation, this } has no { to match: remove it, or add the {"
  zh: "从缩进看，这个 } 没有配对的 {：请删掉它，或补上 {"
brace_extra:
  en: "this } closes nothing: there is a } too many, or a { is missing above"
  zh: "这个 } 没有配对：多了一个 }，或者前面少了一个 {"
brace_ends_early:
  en: "this } ends the function before its code does: there is a } too many, or a { is missing above"
  zh: "这个 } 提前结束了函数：多了一个 }，或者前面少了一个 {"
brace_before_else:
  en: "close the block of the if with } before this else"
  zh: "请在这个 else 之前用 } 结束 if 的代码块"
body_not_opened:
  en: "a { is missing after this line, to start the function's body"
  zh: "这一行后面缺少函数体开头的 {"
body_missing:
  en: "this {name} has no statement after it: write its body, or remove it"
  zh: "这个 {name} 后面没有语句：请写出它的语句，或删掉它"
  discreet: body_missing
declaration_as_body:
  en: "a declaration cannot be the whole body of an if or a loop: declare the variable before it"
  zh: "声明不能单独作为 if 或循环的语句：请把变量声明移到它前面"
if_needs_braces:
  en: "the if before this else has several statements: put them in { }"
  zh: "这个 else 前面的 if 带有多条语句：请用 { } 把它们括起来"
else_alone:
  en: "this else does not come right after the body of an if: check the braces above it"
  zh: "这个 else 没有紧跟在 if 的语句后面：请检查前面的大括号"
else_with_condition:
  en: "else takes no condition: write else if (...), or else alone"
  zh: "else 后面不能跟条件：请写 else if (...)，或只写 else"
outside_function:
  en: "this statement is outside every function: move it into one, or check the braces above"
  zh: "这条语句不在任何函数里：请把它移进函数，或检查前面的大括号"
function_in_function:
  en: "a function cannot be defined inside another: end the one above with } first"
  zh: "函数不能定义在另一个函数里面：请先用 } 结束上一个函数"
outside_loop:
  en: "{name} works only inside a loop, and this one is outside"
  zh: "{name} 只能用在循环里，而这里不在循环里"
  discreet: outside_loop
case_declares:
  en: "to declare a variable in a case, put that case's statements in { }"
  zh: "要在 case 里声明变量，请用 { } 把这个 case 的语句括起来"

# Functions.
type_in_call:
  en: "a call has only values in its brackets, with no types, as in f(n)"
  zh: "调用函数时括号里只写值，不写类型，如 f(n)"
array_in_call:
  en: "to pass the array, write only its name: {name}, with no []"
  zh: "传递数组时只写数组名 {name}，不要加 []"
  discreet: array_in_call
parameter_type:
  en: "each parameter needs its own type, and {name} has none"
  zh: "每个参数都要写类型，{name} 没有写"
  discreet: parameter_type
return_type_missing:
  en: "write the type that {name} returns, or void, before its name"
  zh: "请在 {name} 前面写上返回值类型或 void"
  discreet: return_type_missing
too_few_arguments:
  en: "{name} takes more arguments than this call gives"
  zh: "调用 {name} 时给的参数太少"
  discreet: too_few_arguments
too_many_arguments:
  en: "{name} takes fewer arguments than this call gives"
  zh: "调用 {name} 时给的参数太多"
  discreet: too_many_arguments
argument_count:
  en: "this call gives {name} another number of arguments than it takes"
  zh: "调用 {name} 时给的参数个数不对"
  discreet: argument_count
argument_type:
  en: "argument {number} of this call is not of the type that {name} takes: compare it with the function's first line"
  zh: "这次调用的第 {number} 个参数不是 {name} 需要的类型：请对照函数头检查"
  discreet: argument_type
other_arguments:
  en: "{name} takes ({to}), but this call gives ({from})"
  zh: "{name} 需要的参数是 ({to})，这次调用给的是 ({from})"
  discreet: other_arguments
not_a_function:
  en: "{name} is a variable here, so it cannot be called: is [ ] or * meant, or does it hide a function of that name?"
  zh: "这里的 {name} 是变量，不能调用：是否想写 [ ] 或 *，或者它和某个函数重名了？"
  discreet: not_a_function
call_brackets:
  en: "a call needs round brackets after the name, even with nothing in them"
  zh: "调用函数时名字后面要有圆括号，即使没有参数"
void_value:
  en: "a void function gives no value, so its call cannot be printed or used as one"
  zh: "void 函数没有返回值，不能把它的调用当作值来使用或输出"
void_returns:
  en: "a void function cannot return a value: give the function a type, or return nothing"
  zh: "void 函数不能返回值：请给函数写上返回值类型，或只写 return;"
returns_nothing:
  en: "this function must return a value, as in return 0;"
  zh: "这个函数必须返回一个值，如 return 0;"
return_missing:
  en: "the method can get to this } without a return: every path needs one, also when no if holds or a loop never runs"
  zh: "方法可能执行到这个 } 还没有 return：每条路径都要返回值，包括 if 都不成立或循环没有执行的情况"
unreachable:
  en: "this can never run, because it comes after {name}"
  zh: "这条语句在 {name} 之后，永远执行不到"
  discreet: unreachable
not_static:
  en: "{name} is not static, so a static method such as main cannot use it directly: declare it static"
  zh: "{name} 不是 static 的，main 等静态方法不能直接使用：请给它加上 static"
  discreet: not_static
unreported:
  en: "this can throw {name}: add throws {name} after the method's brackets, or catch it"
  zh: "这里可能抛出 {name}：请在方法的括号后加上 throws {name}，或用 catch 处理"
  discreet: unreported
may_have_no_value:
  en: "{name} may have no value yet when this line runs: give it one where it is declared"
  zh: "执行到这一行时 {name} 可能还没有值：请在声明时给它赋初值"
  discreet: may_have_no_value

# Values and types.
assigns_in_condition:
  en: "= in a condition assigns; == compares"
  zh: "条件里的 = 是赋值；比较要用 =="
compares_for_assigns:
  en: "== only compares; to assign, write ="
  zh: "== 只是比较；赋值要用 ="
assigns_to_value:
  en: "what stands left of = must be a variable; to compare, write =="
  zh: "= 的左边必须是变量；比较要用 =="
assigns_array:
  en: "an array cannot be assigned with =: set its elements, or copy a string with strcpy"
  zh: "数组不能用 = 整体赋值：请逐个元素赋值，字符串可用 strcpy 复制"
constant_changed:
  en: "{name} is declared as a constant, so it cannot be changed"
  zh: "{name} 被声明为常量，不能修改"
  discreet: constant_changed
compare_each:
  en: "each side of && and || must be a whole comparison, as in x == 1 || x == 2"
  zh: "&& 和 || 的两边都必须是完整的比较，如 x == 1 || x == 2"
number_as_condition:
  en: "in Java a number is not a condition: compare it, as in n != 0"
  zh: "在 Java 里数字不能直接作条件：请写成比较，如 n != 0"
cout_arrows:
  en: "cout takes <<, not >>"
  zh: "cout 要用 <<，不是 >>"
cin_arrows:
  en: "cin takes >>, not <<"
  zh: "cin 要用 >>，不是 <<"
cin_text:
  en: "cin reads only into variables: leave out endl and quoted text"
  zh: "cin 只能读入变量：请去掉 endl 和带引号的文字"
single_arrow:
  en: "cout takes << and cin takes >>, each with two signs"
  zh: "cout 用 <<，cin 用 >>，都是两个符号"
cout_brackets:
  en: "<< is worked out before a comparison or a bit operation: put that in round brackets"
  zh: "<< 比比较运算和位运算先算：请给这部分加上圆括号"
percent_for_address:
  en: "scanf takes &name for each variable, after a comma; % belongs inside the format"
  zh: "scanf 的每个变量要写成 &变量名，并用逗号隔开；% 只用在格式串里"
remainder_of_real:
  en: "% works only on integers, and one side here is a float or double (as pow's result is): use integers, or fmod"
  zh: "% 只能用于整数，而这里有一边是 float 或 double（pow 的结果也是）：请改用整数或 fmod"
caret_power:
  en: "^ is exclusive or, not a power: multiply, or use pow"
  zh: "^ 是异或，不是乘方：请用乘法或 pow"
star_power:
  en: "this language has no **: multiply, or use pow"
  zh: "这种语言没有 **：请用乘法或 pow"
real_index:
  en: "an index must be an integer, and this one is not"
  zh: "下标必须是整数，而这里不是"
real_size:
  en: "an array's size must be an integer: write 100000, not 1e5 or a double"
  zh: "数组大小必须是整数：请写 100000，不要写 1e5 或 double 变量"
not_an_array:
  en: "{name} is a single value, not an array, so it takes no [ ]"
  zh: "{name} 是单个的值，不是数组，后面不能跟 [ ]"
  discreet: not_an_array
size_missing:
  en: "an array needs its size between the square brackets"
  zh: "数组的方括号里要写明大小"
inner_size_missing:
  en: "every size of an array but the first must be given, as in a[][100]"
  zh: "多维数组除第一维外都必须写明大小，如 a[][100]"
sized_at_run_time:
  en: "an array whose size is a variable cannot be given values with =: use a constant size, or fill it in a loop"
  zh: "大小是变量的数组不能用 = 初始化：请使用常量大小，或用循环赋值"
global_size:
  en: "an array outside a function needs a constant size, such as 1005"
  zh: "函数外的数组大小必须是常量，如 1005"
array_too_large:
  en: "this array is far larger than any computer's memory"
  zh: "这个数组远远超过了计算机的内存"
java_array:
  en: "in Java an array is made like this: int[] a = new int[n];"
  zh: "Java 里创建数组的写法是：int[] a = new int[n];"
array_has_no_size:
  en: "a plain array has no size() or length(): keep its size in a variable, or use strlen for text"
  zh: "普通数组没有 size() 或 length()：请用变量记录大小，字符串可用 strlen"
array_length:
  en: "an array's size is .length, with no brackets"
  zh: "数组的长度是 .length，不带括号"
string_length:
  en: "a String's size is .length(), with brackets"
  zh: "String 的长度是 .length()，要带括号"
list_size:
  en: "a list's, set's or map's size is .size()"
  zh: "List、Set 和 Map 的大小是 .size()"
char_at:
  en: "a String takes no [ ]: use .charAt(i)"
  zh: "String 不能用 [ ]：请用 .charAt(i)"
list_get:
  en: "a list takes no [ ]: use .get(i) and .set(i, value)"
  zh: "List 不能用 [ ]：请用 .get(i) 和 .set(i, value)"
arrow_wanted:
  en: "this is a pointer, so its members are reached with ->, not with a dot"
  zh: "这是指针，访问成员要用 ->，不能用点"
c_str:
  en: "this function takes a C string: write .c_str() after the string's name"
  zh: "这个函数需要 C 风格字符串：请在 string 变量后加上 .c_str()"
max_of_two_types:
  en: "both values of {name} must have one type: convert one, as in {name}(a, 0LL) or {name}(1.0 * a, b)"
  zh: "{name} 的两个值类型必须相同：请转换其中一个，如 {name}(a, 0LL) 或 {name}(1.0 * a, b)"
  discreet: max_of_two_types
no_order:
  en: "this needs to know how two {name} values compare: define operator<, or pass a function that compares"
  zh: "这里需要比较两个 {name} 的大小：请定义 operator<，或传入比较函数"
  discreet: no_order
lossy:
  en: "a value of type {from} is used where {to} is needed, which may lose digits: use {from} for both, or convert with ({to})"
  zh: "这里需要 {to}，给的却是 {from}，可能丢失精度：请统一用 {from}，或用 ({to}) 强制转换"
  discreet: lossy
float_constant:
  en: "a number with a point is a double: make the variable a double, or write f after the number"
  zh: "带小数点的数是 double：请把变量改为 double，或在数字后加 f"
long_constant:
  en: "a number too large for an int needs L after it, as in 10000000000L"
  zh: "超出 int 范围的数后面要加 L，如 10000000000L"
other_type:
  en: "a value of type {from} is used where {to} is needed: change the value, or the declared type"
  zh: "这里需要 {to} 类型，给的却是 {from}：请修改这个值或声明的类型"
  discreet: other_type
text_to_number:
  en: "text does not become a number by itself: use {other}(...), or read it as a number"
  zh: "字符串不会自动变成数字：请用 {other}(...)，或直接按数字读入"
  discreet: text_to_number
order_of_strings:
  en: "Strings are put in order with a.compareTo(b), not with < or >"
  zh: "比较 String 的大小要用 a.compareTo(b)，不能用 < 或 >"
plain_value:
  en: "a value of type {name} has no methods or fields, so no dot can follow it; compare it with =="
  zh: "{name} 类型的值没有方法或字段，后面不能跟点；比较请用 =="
  discreet: plain_value
boxed_type:
  en: "between < and > write {other}, not {name}"
  zh: "尖括号里要写 {other}，不能写 {name}"
  discreet: boxed_type

# Python.
tabs_and_spaces:
  en: "the indentation mixes tabs and spaces, which only look alike: indent every line with spaces"
  zh: "缩进里混用了 Tab 和空格，它们只是看起来一样：请全部用空格缩进"
indent_matches_none:
  en: "this line's indentation matches no block above it: line it up with the block that it belongs to"
  zh: "这一行的缩进和上面任何一层都不一致：请与它所属的代码块对齐"
indent_unexpected:
  en: "this line is indented further than the one before, which opens no block: line them up"
  zh: "这一行比上一行缩进得多，而上一行并没有开始新的代码块：请对齐"
indent_missing:
  en: "the {name} on line {there} needs a body, indented further than itself"
  zh: "第 {there} 行的 {name} 后面需要有缩进更深的语句"
  discreet: indent_missing
block_empty:
  en: "the {name} on line {there} has no body: write it below, indented"
  zh: "第 {there} 行的 {name} 后面没有语句：请在下面缩进写出"
  discreet: block_empty
colon_missing:
  en: "a : is missing: this {name} line needs one before its body"
  zh: "缺少冒号：这一行 {name} 要以 : 引出后面的语句"
  discreet: colon_missing
print_brackets:
  en: "print needs round brackets in Python 3: print(...)"
  zh: "Python 3 的 print 要加圆括号：print(...)"
comma_missing_in_print:
  en: "put a comma between the things that are printed"
  zh: "要输出的各部分之间请加逗号"
braces_in_python:
  en: "Python starts a block with : and indentation, not with braces"
  zh: "Python 用冒号和缩进表示代码块，不用大括号"
no_increment:
  en: "Python has no {sign}: write {name} {other}= 1"
  zh: "Python 没有 {sign}：请写 {name} {other}= 1"
  discreet: no_increment
for_in_python:
  en: "in Python a counting loop is written like this: for i in range(n):"
  zh: "Python 的计数循环写法是：for i in range(n):"
comment_in_python:
  en: "in Python a comment starts with #"
  zh: "Python 的注释以 # 开头"
type_in_python:
  en: "Python's variables are not declared: leave out {name}, and just assign a value"
  zh: "Python 的变量不用声明：请去掉 {name}，直接赋值"
  discreet: type_in_python
then_in_python:
  en: "Python has no then: end the condition with :"
  zh: "Python 没有 then：条件后面写冒号 :"
else_with_condition_python:
  en: "else takes no condition: write elif ...:, or else: alone"
  zh: "else 后面不能跟条件：请写 elif ...:，或只写 else:"
else_not_lined_up:
  en: "this {name} has no if: it must line up with its if, and come right after that if's indented body"
  zh: "这个 {name} 没有对应的 if：它必须和 if 对齐，并紧跟在 if 的缩进语句之后"
  discreet: else_not_lined_up
condition_missing:
  en: "{name} needs a condition before the :"
  zh: "{name} 和冒号之间缺少条件"
  discreet: condition_missing
def_brackets:
  en: "a function needs round brackets after its name: def {name}():"
  zh: "函数名后面要有圆括号：def {name}():"
  discreet: def_brackets
return_outside:
  en: "this return is not inside a function: indent it under its def, or use print to show a result"
  zh: "这个 return 不在函数里：请把它缩进到 def 下面；要输出结果请用 print"
global_late:
  en: "global {name} belongs at the start of a function, before {name} is used"
  zh: "global {name} 要写在函数开头、使用 {name} 之前"
  discreet: global_late
try_alone:
  en: "a try needs an except after its body, lined up with it"
  zh: "try 的语句后面要有与它对齐的 except"

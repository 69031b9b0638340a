# The pages' words, in English and then Chinese. Each is a template.
lang: [en, zh-CN]
comma: [", ", "，"]
list_comma: [", ", "、"]

# One check
AC: [accepted, 答案正确]
PC: [partly correct, 部分正确]
WA: [wrong answer, 答案错误]
TLE: [time limit exceeded, 时间超限]
MLE: [memory limit exceeded, 内存超限]
OLE: [output limit exceeded, 输出超限]
RE: [runtime error, 运行错误]
CE: [compile error, 编译错误]
JE: [judge error, 评测故障]
SKIP: [not run, 未运行]
outcome:
  - "{{summary}}"
  - "{{code}} {{meaning}}：{{^is_marked}}不是程序的问题，暂不给分{{/is_marked}}{{#is_marked}}{{points}} 分\
    {{#compiled}}，{{count}} 个测试点通过 {{passed}} 个{{/compiled}}{{#is_partial}}（只评测了指定的测试点）\
    {{/is_partial}}{{/is_marked}}"
hint: ["Hint: ", "提示："]
at_line: ["line {{line}}: ", "第 {{line}} 行："]
compiler_says: [The compiler says, 编译器的输出]
first_failures: [First failures, 最先未通过的测试点]
tests: [Tests, 测试点]
test: [Test, 测试点]
verdict: [Verdict, 结果]
time: [Time, 用时]
memory: [Memory, 内存]
is_secret: [a secret test, 不公开的测试点]
usage: [Time and memory against the limits, 用时、内存与限制的对比]
time_chart: [CPU time of each test, 各测试点的 CPU 时间]
memory_chart: [Memory of each test, 各测试点的内存]
limit: ["limit: {{text}}", "限制：{{text}}"]
input: [Input, 输入]
conversation:
  - Conversation, from a second run (the program reads the lines with <, and writes those with >)
  - 交互过程，记录自再次运行（< 开头的行由程序读入，> 开头的行由程序输出）
difference: [Difference, 差异]
line: [line, 行]
expected: [expected, 应输出]
output: [output, 实际输出]
nothing: [(nothing), （无）]
empty: [(empty), （空）]
errors: [Standard error, 标准错误]
map_key:
  - ✓ accepted, P part of the points, W wrong answer, T time limit, M memory limit, O output limit,
    R runtime error, C compile error, J judge error, · not run
  - ✓ 正确，P 部分正确，W 答案错误，T 时间超限，M 内存超限，O 输出超限，R 运行错误，C 编译错误，J 评测故障，· 未运行

# How a mark came about
step_score:
  - "Score on the tests{{#weight}}, {{before}}, times the problem's weight, {{weight}}{{/weight}}"
  - "测试得分{{#weight}} {{before}}，乘以本题权重 {{weight}}{{/weight}}"
step_sum: [Sum of the problems' marks, 各题得分之和]
step_late:
  - "Handed in {{#late_by}}{{late_by}} {{/late_by}}late: {{change}}"
  - "迟交{{#late_by}} {{late_by}}{{/late_by}}：{{change}}"
step_held: [The time of handing in is for the teacher to confirm, 提交时间有待老师确认]
step_given: [Set by the teacher, 由老师给定]
step_adjusted: ["Changed by the teacher: {{change}}", "老师调整：{{change}}"]
brief_late: ["late {{change}}", "迟交 {{change}}"]
brief_held: ["late?", "迟交？"]
brief_given: ["set to {{after}}", "改为 {{after}}"]

# A booklet. In those that the program fills in itself, only {{name}} is replaced.
booklet: [Problems, 试题册]
warm_up: [Warm-up, 热身赛]
colon: [": ", "："]
duration:
  - "Time allowed:{{#hours}} {{.}} h{{/hours}}{{#minutes}} {{.}} min{{/minutes}}{{#seconds}} {{.}} s{{/seconds}}"
  - "比赛时长：{{#hours}}{{.}} 小时 {{/hours}}{{#minutes}}{{.}} 分钟 {{/minutes}}{{#seconds}}{{.}} 秒{{/seconds}}"
rules_icpc: ["ICPC rules: a problem counts only when it passes every test.", ICPC 赛制：通过全部测试点才算解出一题。]
rules_ioi: ["IOI rules: your best score on each subtask counts.", IOI 赛制：每个子任务取各次提交中的最高分。]
rules_oi: ["OI rules: your last submission to each problem counts.", OI 赛制：每题以最后一次提交为准。]
problem_count:
  - "Problems in this booklet: {{count}}. Check that you have every page."
  - "本册共 {{count}} 题，请核对页数是否齐全。"
page_number: ['"Page " counter(page) " of " counter(pages)', '"第 " counter(page) " 页　共 " counter(pages) " 页"']
how_to_print:
  - To make a PDF, print this page from Chrome, Chromium or Edge. This note is not printed.
  - 用 Chrome、Chromium 或 Edge 打印本页即可得到 PDF。本提示不会打印出来。
needs_script: [Formulas are shown as TeX until JavaScript is allowed., 启用 JavaScript 后才能正常显示公式。]
look_first: [Look at these before you print, 打印前请先检查以下问题]
overview: [Problems and limits, 题目概况]
label: [Problem, 题号]
problem_title: [Title, 题目名称]
problem_kind: [Kind, 题目类型]
time_limit: [Time limit, 时间限制]
memory_limit: [Memory limit, 内存限制]
input_file: [Input, 输入文件名]
output_file: [Output, 输出文件名]
test_count: [Tests, 测试点数目]
points: [Points, 满分]
seconds: ["{{name}} s", "{{name}} 秒"]
standard_input: [stdin, 标准输入]
standard_output: [stdout, 标准输出]
kind_batch: [Batch, 传统型]
kind_interactive: [Interactive, 交互型]
kind_multi-pass: [Multi-pass, 多次运行型]
kind_interactive_passes: [Interactive passes, 多次运行交互型]
kind_communication: [Communication, 通信型]
kind_output-only: [Output only, 提交答案型]
kind_function: [Function, 函数调用型]
limits_are_each: [The limits are for each test., 时间限制和内存限制均针对单个测试点。]
limits_vary: [A range means that they differ from test to test., 写成范围的，表示各测试点的限制不同。]
allowed_languages: [Languages, 可用语言]
time_for: ["Time for {{name}}", "{{name}} 的时间限制"]
memory_for: ["Memory for {{name}}", "{{name}} 的内存限制"]
function_in: ["Your function in {{name}}", "{{name}} 的函数声明"]
flags_for: ["Flags for {{name}}", "{{name}} 的编译选项"]
handed_attachments: ["Attachments, given as files", 下发文件]
handed_headers: ["Headers, given as files", 下发的头文件]
handed_inputs: ["Inputs, given as files", 下发的输入文件]
file_count: ["{{name}} files", "{{name}} 个文件"]
sample: ["Sample {{name}}", "样例 {{name}}"]
sample_output: [Output, 输出]
sample_pattern: [A regular expression that the output matches, 输出应匹配的正则表达式]
program_reads: [Your program reads, 程序读入]
program_writes: [Your program writes, 程序输出]
next_pass: [Your program is started again., 程序重新启动。]
lines_wrap:
  - "The numbers on the left count the lines: a row without one continues the line above."
  - 左侧是行号；没有行号的部分是上一行的延续。
rest_is_cut: [This is only the start. The rest is too large to print., 以上只是开头部分，其余内容过长，未予印出。]
no_picture: ["[picture]", "[图片]"]
gap_statement: [There is no statement to print., 本题没有可供打印的题面。]
gap_pdf: ["The statement is in a separate file, {{name}}.", "题面在单独的文件 {{name}} 中。"]
gap_translation: [This statement has no English version., 本题没有中文题面。]
gap_language: ["This statement has no version in “{{name}}”.", "本题没有“{{name}}”语言的题面。"]
gap_markup: [Part of this problem could not be printed as it was written., 本题有部分内容未能按原样印出。]
gap_picture: ["The picture {{name}} is not shown.", "图片 {{name}} 未能显示。"]
gap_damaged: [A picture could not be drawn., 有图片无法显示。]
gap_maths: [Formulas are printed as TeX., 公式以 TeX 源码印出。]
gap_formula: ["A formula could not be typeset, and is printed as TeX.", 有公式无法排版，以 TeX 源码印出。]
gap_small: [A table or a formula is printed very small so that it fits., 有表格或公式过大，已大幅缩小。]
gap_samples: ["Only the first {{name}} samples are printed.", "只印出了前 {{name}} 个样例。"]
gap_cut: ["Sample {{name}} is too large, so only its start is printed.", "样例 {{name}} 过长，只印出了开头部分。"]
gap_shortened: ["Parts of sample {{name}} are left out, where it says so.", "样例 {{name}} 有部分内容省略，已在文中标明。"]
gap_answer: ["The output of sample {{name}} is missing.", "缺少样例 {{name}} 的输出。"]
gap_tests: ["This problem lacks tests, so samples may be missing.", 本题的测试数据不全，样例可能有缺漏。]
gap_conversation: [There is no sample conversation., 本题没有交互样例。]
gap_time: [The time limit has not been set., 本题的时间限制尚未确定。]

# A student's page
comment: ["Teacher's comment: ", "老师的评语："]
no_mark: [no mark yet, 尚未给分]
was_late: [handed in late, 迟交]
unmatched: [No file could be matched to this problem., 无法确定哪个文件是本题的。]
nothing_in: [Nothing was handed in., 未提交。]
wrong_name:
  - "The rules ask for {{expected}}, and {{found}} was found, so it was not graded."
  - "按规定应为 {{expected}}，实际为 {{found}}，因此未评测。"
wrong_case:
  - "The rules ask for {{expected}}, and {{found}} was found. It was graded all the same."
  - "按规定应为 {{expected}}，实际为 {{found}}。本次仍予评测。"
ungraded: [Files that were not graded, 未评测的文件]
and_more: [" and {{unnamed}} more", "等，另有 {{unnamed}} 个"]

# The class
marks: [Marks, 成绩]
students: [Students, 学生]
student: [Student, 学生]
marked: [In the mean, 计入平均分]
out_of: [Out of, 满分]
mean: [Mean, 平均分]
median: [Median, 中位数]
spread: ["The spread of marks: students with each total", 总分分布：各分数段的人数]
people: [students, 人]
full: [full, 满分]
rank: [Rank, 名次]
total: [Total, 总分]
notes: [Notes, 备注]
weighted: ["{{#weight}}× {{weight}}, {{/weight}}of {{most}}", "{{#weight}}× {{weight}}，{{/weight}}满分 {{most}}"]
marks_key:
  - Click a heading to sort. ≈ marks a solution that is much like another, – nothing handed in, and
    ? a mark that waits on you.
  - 点击表头可排序。≈ 表示与别人的程序很相似，– 表示未提交，? 表示等待您决定。
waiting:
  - "Waiting on you, with no total and not in the mean: {{>student_links}}. Their notes say why;
    decide in overrides.csv, and run the command again."
  - "以下学生等待您决定，暂无总分，也不计入平均分：{{>student_links}}。原因见备注；请在 overrides.csv 中填写后重新运行。"
encoding:
  - "{{file}} is not in Unicode, and was read as {{encoding}}. If “{{example}}” looks wrong, name
    its encoding with --encoding."
  - "{{file}} 不是 Unicode 编码，已按 {{encoding}} 读取。如果“{{example}}”显示不对，请用 --encoding 指定编码。"
to_grade:
  - To have one graded, name it in the column File of overrides.csv, and run the command again.
  - 如需评测其中的文件，请把它填入 overrides.csv 的 File 列，然后重新运行。
routine: ["Of no concern: {{routine_count}}", "无关的文件：{{routine_count}} 个"]
unlisted: ["--json lists {{unlisted}} more.", "另有 {{unlisted}} 项，见 --json 的输出。"]
by_tests: [Students by tests, 每位学生在各测试点的结果]
numbered:
  - Students' pages name a secret test by its number alone.
  - 在学生的页面上，不公开的测试点只显示编号。
same_failures: [Students who fail the same tests, 未通过相同测试点的学生]
count: [Count, 人数]
failing: [Failing, 未通过]
every_test: [every test, 全部测试点]

# Similar solutions
similar: [Similar solutions, 相似的程序]
caution:
  - "Similar code is something to look at, and no proof of copying: short tasks, shared notes and
    taught patterns all make solutions alike. It changes no mark."
  - 程序相似只是值得查看的线索，并不能证明抄袭：题目简短、共用笔记、课上教过的写法都会使程序相似。它不影响成绩。
none_alike: [No two stand out as alike., 没有明显相似的程序。]
cluster:
  - "{{problem}}: {{count}} solutions are all but the same: {{>student_links}}."
  - "{{problem}}：有 {{count}} 份程序几乎相同：{{>student_links}}。"
alike: [Alike, 相似度]
standing: [Stands out by, 突出程度]
standing_key:
  - "A pair stands out by how far it lies above the class's usual pair, in units of the class's own
    spread: 0 is usual."
  - 突出程度是指这一对的相似度比全班一般水平高出多少，以全班的离散程度为单位：0 表示一般。
problem: [Problem, 题目]
side_by_side: [side by side, 对照查看]
closest: [Each student's closest partners, 与每位学生最相似的程序]
closest_partner: [Closest, 最相似]
next_closest: [Then, 其次]
pair: ["{{problem}}: {{percent}}% alike", "{{problem}}：相似度 {{percent}}%"]
pair_key:
  - Lines marked ▶ are alike apart from names, layout, order and the way a loop or a condition is
    written.
  - 标有 ▶ 的行，除了命名、排版、顺序以及循环或条件的写法之外是相同的。
back: [Back to the class, 返回全班成绩]

// The judge's remarks on a test or a trial are stored in English, and are put into Chinese here.
// What a problem's own checker says is left as its setter wrote it.

import { CRASHES } from './crashes.js';
import { language } from './language.js';

/** @type {Record<string, string>} */
const WORDS = {
  checker: '检查器', interactor: '交互器', manager: '管理器', aggregator: '计分程序',
  'the end': '结尾', 'no more': '没有更多内容', nothing: '没有内容', few: '少', many: '多',
  'an empty line': '空行',
};

/** @param {string} text */
const word = (text) => Object.hasOwn(WORDS, text) ? WORDS[text] : text;

/** @typedef {[RegExp, string | ((...groups: string[]) => string)]} Phrase */

/** @type {Phrase[]} those that wrap another remark */
const FRAMES = [
  [/^pass (\d+): (.*)/, (number, rest) => `第 ${number} 轮：${inChinese(rest)}`],
  [/^(.*) \(copy (\d+)\)$/, (rest, number) => `${inChinese(rest)}（进程 ${number}）`],
  [/^the copies together (.*)/, (rest) => `所有进程合计：${inChinese(rest)}`],
  [/^wrong answer:? (.*)/, (rest) => inChinese(rest)],
  [/^(.*) \(this answer has no number, so its words are compared\)$/,
    (rest) => `${inChinese(rest)}（答案中没有数字，因此比较文字）`],
  [/^(.*) \(the output has (\d+) numbers? and the answer (\d+); those in a prompt count too\)$/,
    (rest, got, wanted) =>
      `${inChinese(rest)}（输出有 ${got} 个数，答案有 ${wanted} 个；提示语里的数也算在内）`],
  [/^(.*); the first difference: (.*)/,
    (rest, place) => `${inChinese(rest)}；第一处不同：${inChinese(place)}`],
  [/^line (\d+), once sorted: (.*)/, (line, rest) => `排序后的第 ${line} 行：${inChinese(rest)}`],
  [/^line (\d+): (.*)/, (line, rest) => `第 ${line} 行：${inChinese(rest)}`],
];

/** @type {Phrase[]} */
const OUTPUTS = [
  [/^expected (.*), got (.*)/, (wanted, got) => `应为 ${word(wanted)}，实际为 ${word(got)}`],
  [/^no output: expected (.*)/, '没有输出：应为 $1'],
  [/^the output is right so far, but ends too early: expected (.*) next$/,
    '此前的输出都正确，但结束得太早：接下来应为 $1'],
  [/^the answer file is empty, but got (.*)/, '答案为空，却输出了 $1'],
  [/^extra output after the right answer: (.*)/, '正确答案之后有多余的输出：$1'],
  [/^only whitespace differs: (.*)/, (rest) => `只有空白字符不同：${inChinese(rest)}`],
  [/^only whitespace differs$/, '只有空白字符不同'],
  [/^only the ends of lines differ$/, '只有行尾不同'],
  [/^the output has no number: expected (.*)/, '输出中没有数字：应为 $1'],
  [/^the numbers are right so far, but end too early: expected (.*) next$/,
    '此前的数都正确，但结束得太早：接下来应为 $1'],
  [/^a number too many: (.*)/, '多输出了一个数：$1'],
  [/^the output is over the limit of (.*) for matching a pattern$/, '输出超过 $1，无法与模式匹配'],
  [/^the output does not match the pattern (.*)/, '输出与模式不匹配：$1'],
  [/^there are too (few|many) lines$/, (which) => `行数太${word(which)}`],
  [/^there are too (few|many) newlines at the end$/, (which) => `末尾的换行太${word(which)}`],
  [/^too (few|many) of (.*)/, (which, character) => `字符 ${character} 太${word(which)}`],
  [/^(\d+) of (\d+) lines are right$/, '$2 行中有 $1 行正确'],
  [/^(?:points )?([\d.]+) for (\d+) of (\d+) lines$/, '$3 行中有 $2 行正确，得分比例为 $1'],
  [/^it wrote no file called (.*)/, '没有写出文件 $1'],
  [/^no (.*) was handed in$/, '没有提交 $1'],
  [/^the file is over the limit of (.*)/, '文件超过了 $1 的限制'],
  [/^the output is not the grader's alone; print nothing$/, '输出中混入了评测程序以外的内容；请不要输出任何东西'],
  [/^the (\w+) rejected it$/, (role) => `${word(role)}判定为错误`],
  [/^the output is right$/, '输出正确'],
  [/^the output is partly right$/, '输出部分正确'],
  [/^the output is wrong$/, '输出错误'],
  [/^it scores (.*)/, '得分为 $1'],
];

/** @type {Phrase[]} */
const CALLS = [
  [/^there is no function called (.*)/, '没有名为 $1 的函数'],
  [/^(.*) ended the program, and did not return$/, '$1 结束了程序，没有返回'],
  [/^(.*) cannot be called, as it is not static$/, '无法调用 $1：它不是 static 的'],
  [/^(.*) cannot be called, as the function is not like (.*)/, '无法调用 $1：函数的形式应为 $2'],
  [/^(.*\)) returned (.*), which is not of the type (.*)/, '$1 返回了 $2，它不是 $3 类型'],
  [/^(.*\)) returned (.*), expected (.*)/, '$1 返回了 $2，应为 $3'],
  [/^(\[.*\]) is missing$/, '缺少 $1'],
  [/^(\[.*\]) is one too many$/, '多出了 $1'],
  [/^(\[.*\]) is (.*), expected (.*)/, '$1 为 $2，应为 $3'],
];

/** @type {Phrase[]} a runtime's own words may follow these, after a colon */
const ENDINGS = [
  [/^used more than the limit of (.*) of memory, in data or by deep recursion/,
    '数据或过深的递归占用的内存超过了 $1 的限制'],
  [/^used more than (?:the limit of )?(.*?) of CPU time/, 'CPU 用时超过了 $1'],
  [/^used more than (.*?) of memory/, '内存超过了 $1'],
  [/^it asked for more memory than it may have, and died when refused/, '申请的内存超过限制，被拒绝后程序终止'],
  [/^(?:it|a copy) was idle, not slow: still sleeping or waiting after (.*)/,
    '程序不是太慢，而是在空等：$1 后仍在休眠或等待'],
  [/^was still idle after ([\d.]+ m?s)/, '$1 后仍在空等'],
  [/^still printing at the time limit: (.*) so far, where the answer has (.*)/,
    '到达时间限制时仍在输出：已输出 $1，而答案只有 $2'],
  [/^it was still sending queries when the (\w+) ran out of time/,
    (role) => `${word(role)}的时间用完时，程序仍在发出询问`],
  [/^wrote more than ([\d.]+ \w+)/, '输出超过了 $1'],
  [/^wrote a file that is over the limit/, '写出的文件超过了限制'],
  [/^put more than (.*) or (\d+) files in its work folder/, '在工作目录中写入的内容超过了 $1 或 $2 个文件'],
  [/^started more than (\d+) threads or processes/, '创建的线程或进程超过了 $1 个'],
  [/^crashed with a segmentation fault \(SIGSEGV\): .*? memory access/,
    '段错误（SIGSEGV）：空指针、下标越界或其他非法的内存访问'],
  [/^crashed with a bus error \(SIGBUS\): an invalid memory access/, '总线错误（SIGBUS）：非法的内存访问'],
  [/^crashed with an arithmetic error \(SIGFPE\): .*? overflows/,
    '算术错误（SIGFPE）：整数除以零，或除法溢出'],
  [/^crashed on an illegal instruction, .*? a missing return/,
    '执行了非法指令：编译器发现空指针、除以零或缺少 return 时会放置这种指令'],
  [/^aborted \(SIGABRT\)/, '程序异常中止（SIGABRT）'],
  [/^made a forbidden system call \(SIGSYS\)/, '使用了被禁止的系统调用（SIGSYS）'],
  [/^was ended by signal (\d+)/, '被信号 $1 终止'],
  [/^was stopped/, '已被终止'],
  [/^exited with code (-?\d+)(?=$|: )/, '退出码为 $1'],
  [/^a thread ended with an uncaught exception/, '一个线程因未捕获的异常而终止'],
];

/** @type {Phrase[]} */
const NOT_JUDGED = [
  [/^the source did not compile$/, '源代码未通过编译'],
  [/^an earlier test failed$/, '之前的测试点未通过'],
  [/^an earlier test of its group failed$/, '同一子任务中之前的测试点未通过'],
  [/^an earlier group failed$/, '之前的子任务未通过'],
  [/^needs group (.*) to pass$/, '需要先通过子任务 $1'],
  [/^the judge failed, through no fault of your program$/, '评测系统出现故障，与你的程序无关'],
  [/^(\S+: )?the (checker|interactor|manager|aggregator) (.*)/, (test = '', role, rest) =>
    inChinese(rest) === rest
      ? `${test}the ${role} ${rest}`
      : `${test}${word(role)}出现故障：${inChinese(rest)}`],
  [/^(?:crashed|failed)(?=$|: )/, '运行失败'],
  [/^reported a failure of its own/, '它报告了自身的错误'],
];

/** @param {string} line a worker's name and why it failed, or more of the last one's reason */
function workersLine(line) {
  const [, name, reason = ''] = /^(.+?): (.*)/.exec(line) ?? [];
  return inChinese(reason) === reason ? line : `${name}：${inChinese(reason)}`;
}

/** @type {Phrase[]} */
const WORKERS = [
  [/^workers failed (\d+) times on it(, so it is not tried again[^\n]*)?\n(.*)/s,
    (count, isFinal, lines) => [
      `评测机在此任务上失败了 ${count} 次${isFinal ? '，重测之前不会再尝试' : ''}`,
      ...lines.split('\n').map(workersLine),
    ].join('\n')],
  [/^it stopped, with the job in hand$/, '评测途中停止了运行'],
  [/^its report is over the limit of (.*)/, '评测报告超过了 $1 的上限'],
  [/^a part of its report was lost$/, '评测报告丢失了一部分'],
  [/^its report is of another task$/, '评测报告属于另一道题目'],
  [/^it has withdrawn, as (.*)/s, (cause) => `已暂停评测：${inChinese(cause)}`],
  [/^it has withdrawn from (\S+): (.*)/s, (id, cause) => `已暂停评测 ${id}：${inChinese(cause)}`],
  [/^it has no self_test in languages.yaml$/, 'languages.yaml 中没有该语言的 self_test'],
  [/^the (.+?) toolchain cannot (\w+) even a trivial program; check its flags .*? It says:/,
    (name, action) => `${name} 连最简单的程序也无法${action === 'run' ? '运行' : '编译'}；`
      + '请检查 languages.yaml 中的选项，或重新安装。它的输出：'],
  [/^it cannot keep (\S+): (.*)/s, (id, cause) => `无法保存题目 ${id}：${inChinese(cause)}`],
  [/^the disk of (.*) is full; free some space, or set JUDGE_CACHE$/,
    '$1 所在的磁盘已满；请腾出空间，或设置 JUDGE_CACHE'],
  [/^there is no room for (.*) of temporary files \((.*)\); free some, or set TMPDIR$/,
    '没有空间存放 $1 的临时文件（$2）；请腾出空间，或设置 TMPDIR'],
  [/^the hard limit that `(.*)` shows would change verdicts; remove it, .*/,
    '$1 显示的硬限制会改变评测结果；请取消该限制，再重新启动评测机'],
  [/^the broker gives it no jobs \((.*)\); check the broker's limits and permissions$/,
    (cause) => `无法从消息服务器领取任务（${inChinese(cause)}）；请检查消息服务器的限额和权限`],
  [/^there is no language '(.*)' on this worker, and a problem names it; .*/,
    '题目用到了语言 $1，而这台评测机没有定义它；请把服务器的 languages.yaml 复制给它，再重新启动它'],
  [/^the connection is (?:lost|closed)$/, '连接已断开'],
  [/^JetStream is not ready$/, 'JetStream 尚未就绪'],
  [/^nothing answers$/, '没有响应'],
];

const PHRASES = [...WORKERS, ...FRAMES, ...OUTPUTS, ...ENDINGS, ...NOT_JUDGED, ...CALLS];

/**
 * @param {string} message
 * @returns {string}
 */
function inChinese(message) {
  const quoted = (/** @type {number} */ from) => message.slice(from).replace(/^: /, '：');
  const crash = Object.keys(CRASHES).find((meaning) => message.startsWith(`${meaning}: `));
  if (crash) return CRASHES[crash] + quoted(crash.length);
  for (const [pattern, words] of PHRASES) {
    const found = pattern.exec(message);
    if (!found) continue;
    const start = typeof words === 'string'
      ? found[0].replace(pattern, words)
      : words(...found.slice(1));
    return start + quoted(found[0].length);
  }
  return message;
}

/** @param {string} message what the judge says of a test or a trial */
export const translateRemark = (message) => language === 'zh' ? inChinese(message) : message;

/** @param {string} log a compiler's, or a trial's errors, with the judge's own lines among them */
export function translateCuts(log) {
  if (language !== 'zh') return log;
  return log
    .replace(/^\[the log is cut at (.*)\]$/m, '[编译信息过长，只保留了前 $1]')
    .replace(/^\[some is left out here\]$/gm, '[此处省略了一部分]')
    .replace(/^The compiler (.*)\.$/m, (_, ending) => `编译器：${inChinese(ending)}。`);
}

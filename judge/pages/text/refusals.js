// The server's refusals in Chinese: a pattern of the English, and what replaces the whole of it.
// These are the ones that a team can meet. Other areas keep theirs beside their words.

import * as jury from './jury.js';
import * as staff from './staff.js';
import * as submissions from './submissions.js';

/** @typedef {[RegExp, string][]} Refusals */

/** @type {Refusals} */
const TIME_AND_RIGHTS = [
  [/^the contest has not started$/, '比赛尚未开始。'],
  [/^the contest has ended$/, '比赛已结束。'],
  [/^the contest is paused$/, '比赛已暂停，请等待裁判恢复。'],
  [/^the results are final/, '成绩已最终确认，不能再更改。'],
  [/^your time has not begun/, '你还没有开始计时，请先点击“开始答题”。'],
  [/^your time has already begun$/, '你已经开始计时了。'],
  [/^your time is over$/, '你的比赛时间已用完。'],
  [/^in this contest all teams start together$/, '本场比赛所有队伍同时开始。'],
  [/^your team has been removed$/, '你的队伍已被移除，请联系裁判。'],
  [/^your team is disqualified$/, '你的队伍已被取消资格，请联系裁判。'],
  [/^log in first$/, '请先登录。'],
  [/^the username or the password is wrong$/, '用户名或密码错误。'],
  [/^only a team can do this$/, '只有队伍可以执行此操作。'],
  [/^only a team or the jury can do this$/, '只有队伍或裁判可以执行此操作。'],
  [/^only the jury can do this$/, '只有裁判可以执行此操作。'],
  [/^only the jury's admin can do this$/, '只有管理员可以执行此操作。'],
  [/^only the jury can see earlier judgements$/, '只有裁判可以查看以往的评测结果。'],
  [/^this is another team's submission$/, '这是其他队伍的提交。'],
  [/^the standings are not public/, '排行榜不公开，请先登录。'],
  [/^the standings are private$/, '排行榜不公开。'],
  [/^the upsolving standings open once/, '比赛成绩公布后才能查看补题榜。'],
  [/^the X-CSRF-Token header/, '登录状态已变化，请刷新页面。'],
  [/^there is no problem '(.*?)';/, '题目“$1”不存在，或尚未开放。'],
  [/^'problem_id' names nothing/, '这道题不存在，或已不再开放。'],
  [/^'to_team_id' names nothing/, '这支队伍已不存在，请重新选择。'],
  [/^'reply_to_id' names nothing/, '要回复的提问已不存在。'],
  [/^'group_id' names no group/, '这个组别不存在。'],
  ...Object.entries({
    problem: '题目', submission: '提交', judgement: '评测结果', run: '自测', attachment: '附件',
    test: '测试点', answer: '答案文件', file: '文件', team: '队伍', account: '账号',
    rejudge: '重测', balloon: '气球', clarification: '消息', 'print request': '打印请求',
    worker: '评测机', 'object among .*': '内容',
  }).map(([kind, name]) => /** @type {Refusals[0]} */ (
    [RegExp(`^there is no such ${kind}$`), `该${name}不存在，或你无权查看。`])),
];

/** @type {Refusals} */
const LIMITS = [
  [/^too many submissions; try again in (\d+) s/, '提交过于频繁，请 $1 秒后再试。'],
  [/^too many runs; try again in (\d+) s/, '自测过于频繁，请 $1 秒后再试。'],
  [/^too many questions.* in (\d+) s/, '提问或打印过于频繁，请 $1 秒后再试。'],
  [/^too many wrong passwords.* in (\d+) s/, '密码错误次数过多，请 $1 秒后再试。'],
  [/^(\d+) of your submissions are waiting/, '你已有 $1 个提交在排队，请等它们评测完。'],
  [/^(\d+) of your print requests are waiting/, '你已有 $1 个打印请求在排队，请等它们打印完。'],
  [/^your last run has not finished/, '上一次自测尚未结束，请稍候。'],
  [/^too many large runs are waiting/, '排队的大型自测过多，请稍后再试。'],
  [/^the input is over the limit of (.*);/, '输入超过了 $1 的上限，请改用较小的输入。'],
  [/^the text is empty$/, '内容不能为空。'],
  [/^the text is over the limit of (\d+) characters/, '内容超过了 $1 字的上限，请缩短。'],
  [/^that is over the limit of (\d+) lines or (.*);/, '内容超过了 $1 行或 $2 的上限，请只打印一部分。'],
  [/^this contest has no printing$/, '本场比赛不提供打印。'],
  [/^'(.*)' is over the limit of (\d+) characters/, '“$1”超过了 $2 字的上限，请缩短。'],
  [/^'(.*)' has a line break or an invisible/, '“$1”含有换行或不可见字符，请删除。'],
  [/^the request is over the limit of (.*);/, '发送的内容超过了 $1 的上限，请减少内容。'],
  [/^(too much is being uploaded|the server has too many)/, '服务器繁忙，请稍后再试。'],
  [/^the server is stopping/, '服务器正在关闭，请等它恢复后再试。'],
  [/^the server failed/, '服务器出错，请告知组织者。'],
  [/^this was not saved/, '未能保存：比赛数据库无法写入。请组织者清理磁盘空间后再试。'],
  [/^cannot read the contest's database/, '无法读取比赛数据库，请告知组织者。'],
  [/^this server does not go by that name/, '不能用这个名称访问服务器，请改用它的 IP 地址。'],
];

/** @type {Refusals} */
const SOURCES = [
  [/^there is no file in the submission$/, '提交中没有文件。'],
  [/^'(.*)' cannot be a file's name/, '“$1”不能用作文件名，请重命名。'],
  [/^two files are called '(.*)'/, '有两个文件都叫“$1”，请重命名其中一个。'],
  [/^there are two zips/, '只能提交一个压缩包，请把所有文件放在一起。'],
  [/^the submission is over the limit of (\d+) files or (.*);/,
    '提交超过了 $1 个文件或 $2 的上限，请只提交程序需要的文件。'],
  [/^it (?:unpacks to|has) more than the limit of (\d+) (?:source )?files or (.*);/,
    '超过了 $1 个文件或 $2 的上限，请只提交程序需要的文件。'],
  [/^it is (.*), over the limit of (.*) for a source file/,
    '文件大小为 $1，超过了源文件 $2 的上限，请确认是否选对了文件。'],
  [/^it has (\d+) bytes, and this problem's limit is (\d+)/,
    '代码有 $1 字节，超过了本题 $2 字节的上限，请缩短。'],
  [/^the source is empty/, '源代码是空的，是否忘了保存？'],
  [/^it is a compiled binary/, '这是编译后的程序，请提交源代码。'],
  [/^it is a document, an archive/, '这是文档、压缩包或其他二进制文件，请提交纯文本的源代码。'],
  [/^it is neither Unicode nor/, '无法识别文件的编码，请另存为 UTF-8。'],
  [/^this machine's C library cannot read (.*) text/, '服务器无法读取 $1 编码，请另存为 UTF-8。'],
  [/^the language '(.*)' is not allowed here; use one of: (.*)/, '本场比赛不能使用 $1，请改用：$2。'],
  [/^there is no language '(.*?)';/, '没有“$1”这种语言，请重新选择。'],
  [/^this problem takes only these languages: (.*); this is (.*)/, '本题不能使用 $2，请改用：$1。'],
  [/^this problem has no grader for (.*); write the solution in one of: (.*)/,
    '本题不支持 $1，请改用：$2。'],
  [/^the extension '(.*)' is not that of a known language/, '无法从扩展名“$1”判断语言，请选择语言。'],
  [/^this folder holds no source file/, '其中没有源文件。'],
  [/^this folder holds sources in several languages \((.*)\)/, '其中有多种语言（$1）的源文件，请选择语言。'],
  [/^this folder holds no (.*) source/, '其中没有 $1 源文件，请检查所选的语言。'],
  [/^it clashes with (.*), as both must be called (.*);/, '它与 $1 冲突（都必须命名为 $2），请删除其中一个。'],
  [/^cannot tell which of (.*) starts the program; name that one (.*)/,
    '无法判断 $1 中哪个是程序入口，请把入口文件命名为 $2。'],
  [/^this problem wants one file NAME.out/, '本题需要为每个测试点提交一个“测试点名.out”文件，或它们的 zip 压缩包。'],
  [/^this problem wants output files/, '本题是提交答案题，没有可运行的程序。'],
  [/^cannot read this zip/, '无法读取这个压缩包，请重新压缩，且不要设置密码。'],
  [/^the link '(.*)' leads to no file/, '压缩包中的链接“$1”无效，请换成文件本身。'],
  [/^'(.*)' is a link or leads out of the zip/, '“$1”是链接或指向压缩包之外，请用普通文件重新压缩。'],
  [/^'(.*)' is both a file and a folder/, '压缩包中的“$1”既是文件又是文件夹，请重命名其中一个。'],
  [/^'(.*)' is over the limit of (\d+) bytes for a name, or (\d+)/,
    '“$1”过长：名称最多 $2 字节，路径最多 $3 字节。请缩短后重试。'],
];

const REFUSALS = [
  ...jury.refusals, ...staff.refusals, ...submissions.refusals,
  ...TIME_AND_RIGHTS, ...LIMITS, ...SOURCES,
];

/** @param {Refusals} more which are tried first */
export const addRefusals = (more) => REFUSALS.unshift(...more);

/** @param {string} message */
function lookUp(message) {
  for (const [pattern, chinese] of REFUSALS) {
    const found = pattern.exec(message);
    if (found) return chinese.replace(/\$(\d)/g, (_, group) => found[group] ?? '');
  }
  return null;
}

/**
 * @param {string} message which may begin with a file's name; several files are called "submission"
 * @returns {string | null} null if it is not known
 */
export function refusalInChinese(message) {
  const [, file, rest = ''] = /^(.+?): (.*)/s.exec(message) ?? [];
  const aboutFile = lookUp(rest);
  return lookUp(message)
    ?? (aboutFile && `${file === 'submission' ? '提交的文件' : file}：${aboutFile}`);
}

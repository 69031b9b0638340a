export const en = {
  assignments: 'Assignments',
  cannotShow: 'This page cannot be shown',
  lateBy: '{span} late',
  timesAreIn: 'Times are in the course’s time zone: {zone}.',
  viewingAs: 'You see the course as {name} does, read-only.',
  leaveView: 'Back to your own pages',

  changeOwnPassword: 'Change your password',
  presentPassword: 'Present password',
  wantedPassword: 'New password',
  wantedPasswordAgain: 'New password again',
  passwordsDiffer: 'The two new passwords differ. Type them again.',
  passwordIsChanged: 'Your password is changed, and your other devices are logged out.',
};

/** @type {typeof en} */
export const zh = {
  assignments: '作业',
  cannotShow: '无法显示此页面',
  lateBy: '迟交 {span}',
  timesAreIn: '时间均按课程所在时区显示：{zone}。',
  viewingAs: '正在以 {name} 的视角查看（只读）。',
  leaveView: '返回自己的页面',

  changeOwnPassword: '修改密码',
  presentPassword: '当前密码',
  wantedPassword: '新密码',
  wantedPasswordAgain: '再次输入新密码',
  passwordsDiffer: '两次输入的新密码不一致，请重新输入。',
  passwordIsChanged: '密码已修改，其他设备上的登录已退出。',
};

export const reworded = {
  en: {
    loginHelp: 'A student’s username is their student id. The first password is on your slip. If '
      + 'you have lost it, ask your teacher for a new one.',
    submit: 'Hand in',
    goToSubmit: 'Go to the editor',
    submitAgain: 'Hand in again',
    submitAnyway: 'Hand in anyway',
    noReceipt: 'The server did not reply, so this may not be handed in. Press Hand in again: it '
      + 'will not count twice.',
    runIsFree: 'A run is not handed in, and uses no attempt.',
    ignoredTag: 'set aside',
    ignoreSubmission: 'Set aside',
    judgeErrorHelp:
      'The judge failed, not your program. This uses no attempt, and your teacher can see it.',
    withheld_passed: 'It passes the samples. The other results are withheld until your deadline.',
    withheld_failed: 'It fails a sample. The other results are withheld until your deadline.',
    withheld_none:
      'It has no result on samples. The other results are withheld until your deadline.',
  },
  zh: {
    loginHelp: '学生的用户名是学号，初始密码见密码条。忘记密码请找老师重置。',
    submit: '提交',
    goToSubmit: '去写代码',
    submitAgain: '再次提交',
    submitAnyway: '仍然提交',
    noReceipt: '服务器没有响应，可能尚未提交成功。请再点一次“提交”，不会重复计次。',
    runIsFree: '自测不算提交，也不占提交次数。',
    status_withheld: '暂未公布',
    ignoredTag: '已作废',
    ignoreSubmission: '作废',
    judgeErrorHelp: '这是评测系统的故障，与你的程序无关。不占提交次数，老师可以看到此故障。',
    withheld_passed: '样例已通过，其余结果在截止后公布。',
    withheld_failed: '有样例未通过，其余结果在截止后公布。',
    withheld_none: '没有样例结果，其余结果在截止后公布。',
  },
};

/** @type {import('./refusals.js').Refusals} */
export const refusals = [
  [/^the present password is wrong/, '当前密码不正确。'],
  [/^a password has from (\d+) to (\d+) characters/, '密码长度须为 $1 到 $2 个字符。'],
  [/^others know your username/, '密码不能与用户名相同，请换一个。'],
  [/^nothing can be (changed in the view|done in a student's name)/, '学生视角下不能做任何修改。'],
  [/^a student cannot see this/, '学生看不到这项内容。'],
  [/^only the teacher can do this/, '只有老师可以执行此操作。'],
  [/^only the teacher and assistants can/, '只有老师和助教可以执行此操作。'],
  [/^only the jury can see earlier judgements/, '只有老师和助教可以查看以往的评测结果。'],
  [/^there is no such assignment$/, '该作业不存在，或尚未开放。'],
  [/^there is no such student$/, '该学生不存在，或你无权查看。'],
  [/^the language '(.*)' is not allowed here; use one of: (.*)/, '本课程不能使用 $1，请改用：$2。'],
  [/^the server failed/, '服务器出错，请告知老师。'],
  [/^this was not saved/, '未能保存：课程数据库无法写入。请老师清理服务器的磁盘空间后再试。'],
  [/^cannot read the \w+'s database/, '无法读取课程数据库，请告知老师。'],
];

export const en = {
  assignments: 'Assignments',
  cannotShow: 'This page cannot be shown',
  lateBy: '{span} late',
  timesAreIn: 'Times are in the course’s time zone: {zone}.',
  viewingAs: 'You are seeing the course as {name} does. Nothing can be changed here.',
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
  viewingAs: '你正在以 {name} 的视角查看课程，不能做任何修改。',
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
    loginHelp: 'A student’s username is their student id. The first password is on your slip. '
      + 'If you have lost it, ask your teacher for a new one.',
  },
  zh: {
    loginHelp: '学生的用户名是学号，初始密码见密码条。忘记密码请找老师重置。',
  },
};

/** @type {import('./refusals.js').Refusals} */
export const refusals = [];

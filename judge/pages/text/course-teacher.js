import * as assignments from './course-teacher-assignments.js';
import * as form from './course-teacher-form.js';
import * as imports from './course-teacher-import.js';
import * as marks from './course-teacher-marks.js';
import * as settings from './course-teacher-settings.js';
import * as students from './course-teacher-students.js';

export { refusals } from './course-teacher-refusals.js';

export const en = {
  ...assignments.en, ...form.en, ...imports.en, ...marks.en, ...settings.en, ...students.en,
};

/** @type {typeof en} */
export const zh = {
  ...assignments.zh, ...form.zh, ...imports.zh, ...marks.zh, ...settings.zh, ...students.zh,
};

export const reworded = {
  en: {
    team: 'Student',
    jury: 'Teacher or assistant',
    retryHelp: 'Those that the machine failed on are tried again within minutes. They cost the '
      + 'student no attempt.',
    repairHelp: 'Repair the problem on its own page, and then apply the rejudge. Until then these '
      + 'attempts have no result, and cost the student no attempt.',
  },
  zh: {
    team: '学生',
    jury: '教师或助教',
    retryHelp: '因本机故障而出错的提交会在几分钟内自动重试，不占用学生的提交次数。',
    repairHelp: '请在题目页面修复题目，然后应用重测。在此之前这些提交没有结果，也不占用学生的提交次数。',
  },
};

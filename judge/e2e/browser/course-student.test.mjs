import assert from 'node:assert/strict';
import test from 'node:test';
import { ANN, atCourse, hence, LEI } from './course.mjs';
import { LOW, MARKUP, passes, RIGHT, WRONG } from './fixtures.mjs';
import { becomes } from './waiting.mjs';

// An id that an address must encode.
const WEEK = '第1周 a&b';
const WEEK_PATH = encodeURIComponent(WEEK);
const PHONE = { viewport: { width: 390, height: 844 }, timezoneId: 'America/New_York' };
const CRASHES = 'int main(void) {\n  int* volatile p = 0;\n  return *p;\n}\n';
const SET_UP = {
  options: ['--timezone', 'Asia/Shanghai'],
  assignments: {
    [WEEK]: { problems: ['sum'], due: '2099-03-01 18:00', 'late-penalty': '10%/day' },
    quiz: { problems: ['again'], due: hence(48) },
    drills: { problems: ['sum', 'again'] },
  },
};

async function write(visitor, source) {
  await visitor.page.locator('.CodeMirror').click();
  await visitor.page.keyboard.press('Control+a');
  await visitor.page.keyboard.insertText(source);
  await becomes(visitor.draft, source);
  await visitor.field('Language').selectOption('c');
}

test('a student’s week', (t) => atCourse(t, SET_UP, async ({ course, arrive, step, excusing }) => {
  await course.change(WEEK_PATH, {
    title: 'Loops', description: `Use **loops**. ${MARKUP}`, counts: 'last', attempts: 2,
    problems: [{ id: 'sum', weight: 0.5 }], rubric: [{ id: 'style', title: 'Names', points: 10 }],
  });
  await course.change('quiz', { hide_results: true });
  const ann = await arrive(null, PHONE);
  const link = (name) => ann.page.getByRole('link', { name }).first().click();
  const amounts = (expected) => ann.shows('.sums td.numeric', expected);
  const fitsThePhone = async () =>
    assert.equal(await ann.page.evaluate(() => document.documentElement.scrollWidth), 390);

  await step('a visitor sees the course’s name, and a student changes her password', async () => {
    await ann.shows('.brand, nav a', ['cs1']);
    await ann.typeLogin(ANN, course.passwords.get(ANN));
    await ann.page.locator('.who', { hasText: 'Ann Lee' }).waitFor();
    await link('Password');
    await ann.field('Present password').fill(course.passwords.get(ANN));
    await ann.field('New password').fill('a longer secret');
    await ann.field('New password again').fill('a longer secrte');
    await ann.press('Change your password');
    await ann.sees('The two new passwords differ');
    await ann.field('New password again').fill('a longer secret');
    await ann.press('Change your password');
    await ann.sees('Your password is changed');
    course.passwords.set(ANN, 'a longer secret');
  });

  await step('she reads the terms, in the course’s time', async () => {
    await link('Assignments');
    await ann.shows('.due-next .about > b', ['quiz', 'Loops']);
    await link(/^Loops/);
    await ann.sees(/Hand in by .*Mar 1, 2099.* 18:00/);
    await ann.sees('China Standard Time');
    await ann.sees('loses 10% of its mark for each day');
    await ann.sees('Worth 50 (100 × weight 0.5) · Attempts left: 2');
    await fitsThePhone();
  });

  await step('she runs her program, hands it in, and the verdict comes', async () => {
    await link(/^Add two numbers/);
    await write(ann, passes(LOW));
    await ann.page.getByText('Run on your own input').click();
    await ann.press('Run');
    await ann.shows('.trial .code pre', ['5\n']);
    await ann.press('Hand in');
    await ann.sees('Submission #1 was received');
    await ann.shows('.receipt .outcome', ['◐ Partly correct 30 pts']);
    await fitsThePhone();
  });

  await step('she is warned by the terms as they are now, and may think again', async () => {
    await course.change(WEEK_PATH, { opens: hence(-48), due: hence(-1) });
    await write(ann, RIGHT);
    await ann.press('Hand in');
    await ann.sees(/This will be 1 h.* late/, 'dialog');
    await ann.sees('This is your last attempt', 'dialog');
    await ann.sees('in place of #1, which scored 30', 'dialog');
    await ann.press('Cancel');
    await ann.press('Log out');
    await ann.sees('that you have not handed in', 'dialog');
    await ann.press('Cancel');
    assert.equal((await course.call(ANN, 'GET', 'submissions')).length, 1);
    await ann.confirm('Hand in');
    await ann.shows('.receipt .outcome', ['✓ Accepted 100 pts']);
    await ann.sees('You have used all your attempts');
    assert.ok(await ann.button('Hand in').isDisabled());
    await ann.shows('tr:has(.counts) .opener', ['#2']);
  });

  await step('a file of hers crashes, and a rerun finds the line', async () => {
    await ann.open('solve/again?assignment=drills');
    await ann.page.getByRole('radio', { name: 'File' }).check();
    await ann.page.locator('[type=file]')
      .setInputFiles({ name: '作业.c', mimeType: 'text/plain', buffer: Buffer.from(CRASHES) });
    await ann.press('Hand in');
    await link('See the details and hints');
    await ann.sees('Line 3: a null pointer was used');
  });

  await step('her total says what it lacks', async () => {
    await course.handIn(ANN, 'quiz', 'again', WRONG);
    await course.handIn(ANN, 'drills', 'sum', RIGHT);
    await course.call('teacher', 'POST', 'submissions/1/comments',
      { file: 'main.c', line: 3, text: MARKUP });
    await course.call('teacher', 'PATCH', `assignments/${WEEK_PATH}/work/${ANN}`,
      { version: 0, rubric: { style: 5 }, adjustment: '-10%', feedback: 'Well done' });
    await link('Assignments');
    await amounts(['45 / 50', 'Withheld', '45 / 50']);
    await ann.sees('Up to 10 more will be marked by hand');
    await ann.sees('and so left out: 1');
    await ann.sees('1 of 2 solved');
    await fitsThePhone();
    await ann.open('submissions/4');
    await ann.sees('It fails a sample. The other results are withheld');
    await ann.sees('First failure: sample/1');
  });

  await step('released marks add up, and lead to the comments', async () => {
    await course.change(WEEK_PATH, { released: true, share_code: true });
    await ann.open(`assignments/${WEEK_PATH}`);
    await amounts(['50', '−5', '+5', '−5', '45 / 60']);
    await ann.sees('Well done');
    await link('Read the comments on submission #1');
    await ann.shows('.line:nth-child(3) + * [role=note]', [MARKUP]);
    await ann.sees('so #2 counts');
    await fitsThePhone();
  });

  await step('she asks about the mark, and is told of the reply', async () => {
    await link('Loops');
    await ann.field('Your question').fill('Why 10% less?');
    await ann.page.reload();
    await ann.press('Send');
    await ann.sees('The reply will appear here');
    await course.call('teacher', 'POST', 'questions',
      { assignment_id: WEEK, student_id: ANN, text: MARKUP });
    await link('Assignments');
    await link('You have a new message about Loops');
    await ann.shows('.questions .message p', ['Why 10% less?', MARKUP]);
  });

  await step('she reads a classmate’s code, without its mark', async () => {
    await course.handIn(LEI, WEEK, 'sum', WRONG);
    await link('See your classmates’ work');
    await ann.page.getByRole('row', { name: '李雷' }).getByRole('link').click();
    await ann.sees('a + b + 1');
    await ann.sees('shares this code, but not its result');
  });

  await step('her pages are wholly Chinese', async () => {
    await ann.press('中文');
    await ann.open('assignments/quiz');
    await ann.sees('成绩将在');
    const words = (await ann.page.locator('body').innerText()).match(/[A-Za-z]{2,}/g);
    assert.deepEqual(words.filter((word) => !/^(cs|English|Ann|Lee|quiz)$/.test(word)), []);
    await excusing(/404/, async () => {
      await ann.open('assignments/none');
      await ann.sees('该作业不存在');
    });
  });

  await step('the teacher sees what she sees, and can change nothing there', async () => {
    const teacher = await arrive('teacher');
    await teacher.page.goto(new URL(`/?as=${ANN}#/assignments`, course.url).href);
    await teacher.sees('as Ann Lee (007) does', '#banners');
    await teacher.shows('.sums td.numeric', ['45 / 60', 'Withheld', '45 / 60']);
    await teacher.page.getByRole('link', { name: 'Add them again' }).click();
    assert.ok(await teacher.button('Hand in').isDisabled());
    await teacher.page.getByRole('link', { name: 'Back to your own pages' }).click();
    await teacher.page.waitForURL((url) => !url.search);
    await teacher.open('submissions/4');
    await teacher.sees('Ann Lee (007)');
    await teacher.sees('low/1');
    await teacher.page.getByRole('link', { name: 'Add them again' }).click();
    await write(teacher, RIGHT);
    await teacher.press('Hand in');
    await teacher.shows('.receipt .outcome', ['✓ Accepted 100 pts']);
  });
}));

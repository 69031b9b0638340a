// A teacher's week, from an empty course to the gradebook, and what an assistant sees of it.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { ANN, atCourse, CY, LEI } from './course.mjs';
import { MARKUP, passes, PROBLEMS, RIGHT } from './fixtures.mjs';
import { csvList } from './hosted.mjs';
import { becomes } from './waiting.mjs';

const DEE = '20260004';
const SET_UP = { options: ['--timezone', 'Asia/Shanghai'] };

/** What the course's clocks show that many hours from now. The browser's are elsewhere. */
const onWall = (hours) => new Date(Date.now() + (hours + 8) * 3_600_000).toISOString().slice(0, 16);

const zipOf = (files) => execFileSync('python3', ['-c', `import io, json, sys, zipfile
made = io.BytesIO()
with zipfile.ZipFile(made, 'w') as archive:
    for name, text in json.load(sys.stdin).items():
        archive.writestr(name, text)
sys.stdout.buffer.write(made.getvalue())`], { input: JSON.stringify(files) });

const follow = ({ page }, name) =>
  page.locator('main').getByRole('link', { name, exact: true }).click();
const choose = ({ page }, name, content) => page.locator('[type=file]')
  .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
const row = ({ page }, key) => page.locator(`tr[data-key="${key}"]`);
const act = (visitor, key, name) =>
  row(visitor, key).getByRole('button', { name, exact: true }).click();
const answer = ({ page }, name) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
const lists = ({ page }, keys) => becomes(() => page.locator('.finder tbody tr')
  .evaluateAll((rows) => rows.map((each) => each.dataset.key)), keys);

test('a teacher’s week', (t) => atCourse(t, SET_UP, async ({ course, arrive, step, excusing }) => {
  const teacher = await arrive('teacher', { timezoneId: 'America/New_York' });
  const { page } = teacher;
  const saved = (id = 'week1') => course.call('teacher', 'GET', `assignments/${id}`);

  await step('a roster is previewed, drops only by choice, and gives slips that work', async () => {
    await teacher.sees('3 so far');
    await follow(teacher, 'Upload a roster');
    await choose(teacher, 'class.csv', csvList([
      { id: ANN, name: 'Ann Li' }, { id: LEI, name: '李雷' }, { id: DEE, name: MARKUP },
    ]));
    await teacher.shows('.previewed summary', ['New (1)', 'Changed (1)', 'Not on this list (1)']);
    await teacher.sees('Ann Lee → Ann Li');
    assert.equal((await course.call('teacher', 'GET', 'students')).length, 3);
    await teacher.press('Apply the roster');
    await teacher.shows('.slips h2', [MARKUP]);
    await page.reload();
    await teacher.shows('.slips h2', [MARKUP]);
    course.passwords.set(DEE, (await teacher.texts('.slips dd'))[1]);
    assert.equal((await course.call(DEE, 'GET', '')).account.student_id, DEE);

    await teacher.open('students');
    await lists(teacher, [ANN, LEI, CY, DEE]);
    await teacher.confirm('Drop', row(teacher, CY));
    await lists(teacher, [ANN, LEI, DEE]);
    await page.getByLabel('Students to show').selectOption('dropped');
    await act(teacher, CY, 'Restore');
    await teacher.sees('No student matches.');

    await page.getByLabel('Students to show').selectOption('present');
    await page.getByRole('searchbox').fill('2026');
    await teacher.confirm('New passwords for these students (3)…', page, 'Reset them all');
    await teacher.shows('.slips h2', ['李雷', 'Cy O\'Neil', MARKUP]);
    const passwords = await teacher.texts('.slips dd:nth-of-type(2)');
    [LEI, CY, DEE].forEach((id, i) => course.passwords.set(id, passwords[i]));
  });

  await step('an assignment’s form outlives a refusal and a reload', async () => {
    for (const [name, text] of Object.entries(PROBLEMS.sum))
      course.write(`cs1/problems/sum/${name}`, text);
    await course.call('teacher', 'POST', 'reload');
    await teacher.open('assignments');
    // The earlier messages would cover the form's button for some seconds.
    await page.locator('.toast').evaluateAll((toasts) => toasts.forEach((each) => each.remove()));
    await follow(teacher, 'New assignment');
    await teacher.field('Title').fill('Loops');
    await teacher.field('Add a problem').selectOption('sum');
    await teacher.field('Weight').fill('0.5');
    await teacher.field('Late work').selectOption('costly');
    await teacher.sees('work that earns 40 gets 36 if it is up to 1 d late');
    await page.getByText('Rubric', { exact: true }).click();
    await teacher.press('Add an item');
    await teacher.field('What it is for').fill('Style');
    const [opens, due] = [onWall(-72), onWall(24)];
    await teacher.field('Opens (empty: at once)').fill(opens);
    await teacher.field('Due').fill(onWall(-96));
    await excusing(/400/, async () => {
      await teacher.press('Make the assignment');
      await teacher.sees('It would be due before it opens');
    });
    await page.reload();
    await teacher.field('Due').fill(due);
    await teacher.press('Make the assignment');
    // The form has those words too, so the assignment's own page must come first.
    await page.locator('main').getByRole('link', { name: 'Edit', exact: true }).waitFor();
    await teacher.sees('60, with 10 for the rubric');
    const made = await saved();
    assert.deepEqual([made.title, made.opens, made.due, made.late_penalty],
      ['Loops', `${opens}:00+08:00`, `${due}:00+08:00`, '10%/day']);
  });

  await step('an edit says whose marks it moves, and an extension moves one back', async () => {
    await course.handIn(ANN, 'week1', 'sum', RIGHT);
    await course.handIn(LEI, 'week1', 'sum', passes(731_000_030));
    await follow(teacher, 'Edit');
    await teacher.field('Due').fill(onWall(-30));
    await course.change('week1', { description: 'Another teacher wrote this.' });
    await teacher.press('Save');
    await teacher.shows('dialog td.numeric', ['50 → 40', '15 → 12']);
    assert.ok(Date.parse((await saved()).due) > Date.now());
    await answer(teacher, 'Save the changes');
    await teacher.shows('.own-mark:is(td)', ['40', '12', '–', '–']);
    assert.equal((await saved()).description, 'Another teacher wrote this.');

    await act(teacher, ANN, 'Extension');
    await teacher.field('This student’s deadline').fill(onWall(1));
    await answer(teacher, 'Save');
    await teacher.shows('.own-mark:is(td)', ['50', '12', '–', '–']);
    await page.getByLabel('Students to show').selectOption('late');
    await lists(teacher, [LEI]);
    await page.getByLabel('Students to show').selectOption('unstarted');
    await lists(teacher, [CY, DEE]);
  });

  await step('the gradebook tells its marks apart, and has their history', async () => {
    await course.call('teacher', 'PATCH', `assignments/week1/work/${ANN}`,
      { version: 0, adjustment: '+2', done: true });
    await teacher.open('gradebook');
    await teacher.shows('.gradebook td button', [
      '52✎ Has unreleased marks by hand', '12◷ Late', '– Nothing handed in', '– Nothing handed in',
    ]);
    await row(teacher, ANN).getByRole('button').click();
    await teacher.shows('dialog td.numeric', ['50 → 52', '40 → 50', '50 → 40', '50']);
    await answer(teacher, 'Done');
    await follow(teacher, 'Download');
    assert.match(await teacher.saved('Save grades.csv'), /Ann Li.*\b52\b/);
  });

  await step('releasing says how many are not marked', async () => {
    await teacher.open('assignments/week1');
    await teacher.press('Release the marks');
    await teacher.sees('Not marked done: 1 of 2.', 'dialog');
    await answer(teacher, 'Release the marks');
    await becomes(async () => (await course.call(ANN, 'GET', 'assignments/week1')).work.mark, 52);
  });

  await step('a platform’s zip comes in, with the teacher’s word on a stranger', async () => {
    await follow(teacher, 'Bring in a platform’s zip');
    await choose(teacher, 'moodle.zip', zipOf({
      'Cy O\'Neil_12_assignsubmission_file/sum.c': RIGHT,
      'Nobody Known_13_assignsubmission_file/sum.c': RIGHT,
    }));
    await page.getByLabel('Whose is Nobody Known').fill(DEE);
    await page.keyboard.press('Tab');
    await teacher.press('Bring in the new work (2)');
    await teacher.sees('Hand-ins brought in: 2.');
    await becomes(async () => (await course.call('teacher', 'GET', 'gradebook')).students
      .map(({ total }) => total), [52, 12, 50, 50]);
  });

  await step('an assignment is copied through a file, and only the copy can go', async () => {
    await teacher.open('assignments/week1');
    await excusing(/409/, async () => {
      await teacher.confirm('Delete the assignment');
      await teacher.sees('Students have work or questions in this assignment', '#toasts');
    });
    const [download] = await Promise.all(
      [page.waitForEvent('download'), follow(teacher, 'Save it as a file for next term')]);
    await teacher.open('assignments');
    await teacher.press('Copy from another term');
    await page.locator('[type=file]').setInputFiles(await download.path());
    await answer(teacher, 'Next');
    await answer(teacher, 'Make the copy');
    await teacher.sees('0 / 4');
    assert.deepEqual((await saved('week2')).rubric.map(({ title }) => title), ['Style']);
    await teacher.confirm('Delete the assignment');
    await teacher.shows('td.leading', ['Loops']);
  });

  await step('an assistant gets an account, and can look but not change', async () => {
    await teacher.open('settings');
    await teacher.field('Username').fill('ta1');
    await teacher.press('Add an account');
    course.passwords.set('ta1', await page.locator('.secret').nth(1).textContent());
    await answer(teacher, 'Done');
    await follow(teacher, 'Log');
    await teacher.sees('Added the account ta1 (Assistant).');
    await teacher.sees('Gave Ann Li an extension in Loops.');
    assert.deepEqual(await teacher.texts('.deed code'), [], 'an entry has no words');

    const assistant = await arrive('ta1');
    await assistant.open('assignments/week1?do=edit');
    await assistant.shows('main button', Array(4).fill('History'));
    await assistant.open('students');
    await lists(assistant, [ANN, LEI, CY, DEE]);
    assert.deepEqual(await assistant.texts('main button'), []);
    await row(assistant, LEI).getByRole('link', { name: 'See as' }).click();
    await assistant.sees('李雷', '#banners');
  });
}));

// A teacher writes an exercise, uploads a package, and repairs a test that has hand-ins.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ANN, atCourse, hence } from './course.mjs';
import { adder, MARKUP, RIGHT, UNFINISHED } from './fixtures.mjs';
import { appears, becomes } from './waiting.mjs';

const WRONG_ANSWER = `<fps version="1.2"><item><title>Plus</title>
<time_limit unit="s">5</time_limit><memory_limit unit="mb">64</memory_limit>
<description>Add</description>
<test_input>1 2</test_input><test_output>4</test_output></item></fps>`;

const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('a teacher makes and mends problems', (t) => atCourse(t, {}, async (tools) => {
  const { course, arrive, step, excusing } = tools;
  const teacher = await arrive('teacher');
  const { page } = teacher;
  const dialog = page.getByRole('dialog');
  const follow = (name) => page.getByRole('link', { name, exact: true }).click();
  const markOf = async (assignment) =>
    (await course.call(ANN, 'GET', `assignments/${assignment}`)).work.mark;

  async function typeSolution(source) {
    await page.locator('.CodeMirror').click();
    await page.keyboard.press('Control+a');
    await page.keyboard.insertText(source);
    await becomes(teacher.draft, source);
  }

  await step('an exercise outlives a failing solution and a reload', async () => {
    await teacher.open('problems');
    await follow('Write an exercise');
    await teacher.field('Title').fill('Two numbers');
    await page.getByLabel('Text, in Markdown').fill(`Add **both**. ${MARKUP}`);
    await teacher.shows('.author-preview strong', ['both']);
    await page.getByLabel('Input sample/1').fill('2 3');
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'),
      teacher.button('Upload inputs').last().click()]);
    await chooser.setFiles([file('2.in', `4 5${' '.repeat(70_000)}`), file('1.in', '10 20\r\n')]);
    await teacher.sees('The file 2.in');
    await teacher.field('Language').selectOption('c');
    await typeSolution(UNFINISHED);
    await excusing(/400/, async () => {
      await teacher.press('Write the answers and save');
      await teacher.sees('Your solution does not compile');
    });
    await page.reload();
    await teacher.sees('This is not saved yet');
    await becomes(teacher.draft, UNFINISHED);
    await typeSolution(RIGHT);
    await teacher.press('Write the answers and save');
    await teacher.shows('.author-answers td:last-child', ['5\n', '30\n', '9\n']);
    assert.match(course.readFile('cs1/problems/two-numbers/spec.yaml'), /compare: numbers/);
  });

  await step('it is edited again', async () => {
    await follow('Edit');
    await becomes(teacher.draft, RIGHT);
    await teacher.press('Remove test main/1');
    await typeSolution(adder('a * b'));
    await teacher.press('Write the answers and save');
    await teacher.shows('.author-answers td:last-child', ['6\n', '20\n']);
    await teacher.sees('These tests’ answers changed: main/2, sample/1');
  });

  await step('a package is uploaded', async () => {
    await teacher.open('problems');
    await teacher.press('Upload a package');
    await dialog.getByLabel('File').setInputFiles(file('plus.xml', WRONG_ANSWER));
    await teacher.press('Upload');
    await teacher.sees('Added: plus');
    await course.call('teacher', 'POST', 'assignments',
      { id: 'week1', problems: ['plus'], due: hence(24) });
    await course.handIn(ANN, 'week1', 'plus', RIGHT);
  });

  await step('a repaired answer moves a mark once the preview is applied', async () => {
    await follow('Plus');
    await page.getByRole('button', { name: /^Repair test/ }).click();
    await dialog.getByRole('textbox', { name: 'Answer' }).fill('3');
    await teacher.press('Save');
    await teacher.sees('keep their old marks until the preview is applied: 1');
    await follow('See whose marks would move');
    await appears(page.getByRole('row', { name: 'Ann Lee 007 week1 0 100 ▲' }));
    assert.equal(await markOf('week1'), 0);
    await teacher.confirm('Apply');
    await teacher.sees('The new results count now');
    assert.equal(await markOf('week1'), 100);
  });
}));

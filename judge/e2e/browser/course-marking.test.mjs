// An assistant's week: marking beside a colleague, questions, and insights.

import assert from 'node:assert/strict';
import test from 'node:test';
import { ANN, atCourse, CY, hence, LEI } from './course.mjs';
import { HIGH, LOW, MARKUP, passes, RIGHT } from './fixtures.mjs';
import { appears, becomes } from './waiting.mjs';

const SET_UP = {
  students: [
    { id: ANN, name: 'Ann Lee', section: 'A' }, { id: LEI, name: '李雷', section: 'B' },
    { id: CY, name: 'Cy O\'Neil', section: 'B' },
  ],
  assignments: { week1: { problems: ['sum'], due: hence(24) } },
};
const RUBRIC = [
  { id: 'style', title: 'Clear names', points: 10 }, { id: 'goto', title: 'Uses goto', points: -5 },
];

test('an assistant marks a week\'s work', (t) => atCourse(t, SET_UP, async (tools) => {
  const { course, arrive, step, excusing } = tools;
  await course.change('week1', { rubric: RUBRIC });
  await course.addAssistant('ta1');
  const annsFirst = await course.handIn(ANN, 'week1', 'sum', passes(LOW));
  const leis = await course.handIn(LEI, 'week1', 'sum', passes(HIGH));
  const ta = await arrive('ta1');
  const { page } = ta;
  const { keyboard } = page;

  const workPath = (student) => `assignments/week1/work/${student}`;
  const workOf = (student) => course.call('teacher', 'GET', workPath(student));
  const markAsColleague = async (student, fields) => course.call('teacher', 'PATCH',
    workPath(student), { version: (await workOf(student)).marking.version, ...fields });
  const commentsOn = (id) => course.call('teacher', 'GET', `submissions/${id}/comments`);
  const input = (name) => page.locator(`.mark-form [name="${name}"]`);
  const isAt = (name) => ta.sees(name, 'h1');
  const lists = (names) => ta.shows('tbody .name bdi', names);
  const choose = (stage) => page.getByRole('radio', { name: stage }).check();

  await step('the home leads to the class, by stage, section and search', async () => {
    await ta.sees('2 to do · 0 done · 1 not started');
    await page.getByRole('link', { name: 'week1', exact: true }).click();
    await lists(['Ann Lee', '李雷']);
    await choose('Not started');
    await lists(['Cy O\'Neil']);
    await choose('All');
    await ta.field('Section').selectOption('B');
    await lists(['李雷', 'Cy O\'Neil']);
    await ta.field('Name or id').fill('o\'n');
    await lists(['Cy O\'Neil']);
    await ta.field('Name or id').fill('');
    await ta.field('Section').selectOption('');
    await choose('To do');
    await page.getByRole('link', { name: 'Start with the first' }).click();
    await isAt('Ann Lee');
  });

  await step('the keyboard alone comments, marks and moves on', async () => {
    for (const key of ['c', 'ArrowDown', 'ArrowDown', 'Enter']) await keyboard.press(key);
    await keyboard.insertText(MARKUP);
    await keyboard.press('Control+Enter');
    await ta.shows('.line-comment > .verbatim', [MARKUP]);
    await ta.shows('.comment-editor', []);
    await keyboard.press('m');
    await keyboard.type('11');
    await keyboard.press('Control+Enter');
    await ta.sees('“Clear names” takes a number from 0 to 10.');
    await input('rubric/style').fill('8');
    await input('rubric/goto').fill('3');
    await input('adjustment').fill('-10%');
    await ta.shows('.working dd', ['30', '+5', '-10%', '31.5 / 110']);
    await keyboard.press('Control+Enter');
    await isAt('李雷');
    const { mark, marking } = await workOf(ANN);
    assert.deepEqual([mark, marking.rubric, marking.done], [31.5, { style: 8, goto: -3 }, true]);
    assert.deepEqual((await commentsOn(annsFirst)).map(({ line, text }) => [line, text]),
      [[3, MARKUP]]);
  });

  await step('what is typed outlives a reload and a failed save', async () => {
    await input('feedback').fill('Mind the small cases.');
    await ta.press('Comment on line 5');
    await keyboard.insertText('Why these numbers?');
    await page.reload();
    await ta.sees('Not saved yet');
    await excusing(/ERR_FAILED/, async () => {
      await page.route('**/work/*', (route) =>
        route.request().method() === 'PATCH' ? route.abort() : route.continue());
      await keyboard.press('n');
      await ta.sees('The server did not reply', '.mark-form');
      await page.unroute('**/work/*');
    });
    await keyboard.press('n');
    await isAt('Marking · week1');
    assert.equal((await workOf(LEI)).marking.feedback, 'Mind the small cases.');
    assert.deepEqual((await commentsOn(leis)).map(({ text }) => text), ['Why these numbers?']);
  });

  await step('two markers see both versions, and choose', () => excusing(/409/, async () => {
    await ta.open(`marking/week1?student=${LEI}`);
    await input('feedback').fill('Mine.');
    await input('adjustment').fill('+2');
    await markAsColleague(LEI, { feedback: 'Theirs.', rubric: { style: 4 } });
    await ta.press('Save');
    await ta.shows('.conflict .verbatim',
      ['(empty)', '4', '+2', '(empty)', 'Mine.', 'Theirs.', '']);
    assert.equal((await workOf(LEI)).marking.feedback, 'Theirs.');
    await page.getByRole('radio', { name: 'Keep both' }).check();
    await ta.press('Save what is chosen');
    await ta.sees('Saved by ta1');
    const { mark, marking } = await workOf(LEI);
    assert.deepEqual([mark, marking.feedback], [76, 'Theirs.\n\nMine.']);

    await ta.press('Edit');
    await page.locator('.comment-editor textarea').fill('My words.');
    const [{ id, version }] = await commentsOn(leis);
    await course.call('teacher', 'PATCH', `comments/${id}`, { version, text: 'Their words.' });
    await keyboard.press('Control+Enter');
    await ta.sees('Their words.', '.comment-editor');
    await ta.press('Replace it with mine');
    await ta.shows('.line-comment > .verbatim', ['My words.']);
    await ta.confirm('Remove', page, 'Remove the comment');
    await becomes(() => commentsOn(leis), []);
  }));

  await step('a colleague\'s save is noticed', async () => {
    await markAsColleague(LEI, { adjustment: '85' });
    await ta.sees('This was just saved by teacher');
    assert.equal(await input('adjustment').inputValue(), '85');
  });

  await step('a better attempt puts finished work back on the list', async () => {
    const better = await course.handIn(ANN, 'week1', 'sum', RIGHT);
    await course.change('week1', { released: true });
    await ta.open('marking/week1');
    await ta.sees('Work changed');
    await page.getByRole('link', { name: 'Ann Lee' }).click();
    await ta.sees(`the marking was of attempt #${annsFirst}, but #${better} counts now`);
    await ta.sees('The marks are released', '.mark-form');
    await ta.sees('There are comments on another attempt');
    await ta.press(`Show #${annsFirst}`);
    await ta.shows('.line-comment > .verbatim', [MARKUP]);
    await ta.sees('but another one counts');
    await page.getByText('History of the mark').click();
    await ta.shows('.mark-history b', ['30', '30 → 31.5', '31.5 → 94.5']);
    await ta.press('Done, and next');
    await isAt('李雷');
    assert.deepEqual((await workOf(ANN)).marking.counted_ids, { sum: better });
  });

  await step('questions are counted, answered, or need no reply', async () => {
    await course.call(ANN, 'POST', 'questions', { assignment_id: 'week1', text: MARKUP });
    await course.call(LEI, 'POST', 'questions', { assignment_id: 'week1', text: 'Thanks!' });
    await ta.open('questions');
    await ta.shows('nav [data-key=questions] .count', ['2 unanswered']);
    await ta.button('Needs no reply').last().click();
    await ta.shows('nav [data-key=questions] .count', ['1 unanswered']);
    await page.getByRole('link', { name: 'See the work and its marks' }).first().click();
    await isAt('Ann Lee');
    await page.getByLabel('Reply to Ann Lee').fill('See line 3.');
    await ta.press('Send the reply');
    await ta.shows('.message p', [MARKUP, 'See line 3.']);
    await ta.shows('nav [data-key=questions] .count', []);
  });

  await step('insights lead to examples, and to work side by side', async () => {
    await ta.open('insights/week1');
    await ta.shows('.names bdi', ['Cy O\'Neil']);
    await ta.shows('tr[data-key="low/1"] :is(.share, a)', ['1 / 2', '李雷']);
    await ta.sees('no proof of copying');
    await page.getByText('Each student’s closest match').click();
    await page.getByRole('link', { name: 'Side by side' }).first().click();
    await appears(page.locator('.columns .listing').nth(1));
    assert.deepEqual((await ta.texts('.columns h2 bdi')).sort(), ['Ann Lee', '李雷']);
  });

  await step('an assignment whose id is Chinese is marked like any other', async () => {
    await course.call('teacher', 'POST', 'assignments', { id: '第二周', problems: [{ id: 'sum' }] });
    await course.handIn(LEI, '第二周', 'sum', RIGHT);
    await ta.open('marking');
    await page.getByRole('link', { name: '第二周', exact: true }).click();
    await isAt('Marking · 第二周');
    await choose('All');
    await page.getByRole('link', { name: '李雷' }).click();
    await isAt('李雷');
  });
}));

// The chief judge's clock and Reload: what a button will do is shown first, and is what happens.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { RIGHT } from './fixtures.mjs';
import { atContest } from './venue.mjs';
import { becomes } from './waiting.mjs';

const MINUTE_MS = 60_000;
const BOTH_PROBLEMS = 'problems:\n  - {id: sum, label: A}\n  - {id: again, label: B}\n';
const SET_UP = { problems: ['sum', 'again'], teams: ['Owls', 'Larks'] };

/** As a page whose time zone is UTC shows it. */
const timeOfDay = (time) => new Date(time).toISOString().slice(11, 16);

test('the chief judge runs the clock', (t) => atContest(t, SET_UP, async (venue) => {
  const { contest, arrive, step, excusing } = venue;
  const call = (...request) => contest.call('admin', ...request);
  const state = () => contest.read('state');
  const endMs = async () => Date.parse((await call('GET', '')).end_time);

  // Ten minutes ago, so that a short duration is already over.
  const start = Date.now() - 10 * MINUTE_MS;
  const settle = (duration, problems = BOTH_PROBLEMS) => contest.write('spring/contest.yaml',
    `id: spring\nlanguages: [c]\nstart: ${new Date(start).toISOString()}\n`
    + `duration: ${duration}\nfreeze: 1m\n${problems}`);
  settle('2h');
  await call('POST', 'reload');
  await contest.submit('team01', 'again', RIGHT);

  const jury = await arrive('admin', { timezoneId: 'UTC' });
  const dialog = jury.page.getByRole('dialog');
  const agree = (name) => dialog.getByRole('button', { name, exact: true }).click();
  const showsFact = (name, text) => becomes(async () => {
    const [shown] = await jury.texts(`.facts dt:text-is("${name}") + dd`);
    return shown?.slice(-text.length); // after the date, if that is not today's
  }, text);

  await step('with nothing to change, Reload says so', async () => {
    await showsFact('Ranked submissions', '1');
    await jury.shows('.outcome', ['✓ Accepted']);
    await jury.press('Reload');
    await jury.sees('There is nothing to change', 'dialog');
    await agree('Cancel');
  });

  await step('under OI rules, End says that it shows the results', async () => {
    settle('2h', `rules: oi\n${BOTH_PROBLEMS}`);
    await call('POST', 'reload');
    await showsFact('Rules', 'OI');
    await jury.press('End the contest');
    await jury.sees('have hidden are shown at once', 'dialog');
    await agree('Cancel');
    settle('2h');
    await call('POST', 'reload');
  });

  await step('a bare duration is shown to be seconds before it ends the contest', async () => {
    settle('90');
    await jury.press('Reload');
    await jury.sees('The contest lasts only 90 seconds.', 'dialog');
    await jury.sees('The new times end the contest at once.', 'dialog');
    await jury.sees('no longer count: 1.', 'dialog');
    await jury.shows('dialog [data-key=duration] td', ['Duration', '2:00:00', '→ 0:01:30']);
    await agree('Cancel');
    assert.equal((await state()).ended, null);
  });

  await step('an edit made during a preview is previewed too, with the points lost', async () => {
    await jury.press('Reload');
    await dialog.waitFor();
    settle('2h', 'problems: [sum]\n');
    await excusing(/status of 409/, async () => {
      await agree('Reload');
      await jury.sees('The folder changed again', 'dialog');
    });
    await jury.sees('B · Add them again no longer counts. Teams that lose points: 1.', 'dialog');
    await jury.shows('dialog details td', ['Larks', '2', '1\u00a0▲']);
    await agree('Cancel');
    assert.equal((await contest.read('problems')).length, 2);
  });

  await step('so is another admin’s change to the clock', async () => {
    await jury.press('Reload');
    await dialog.waitFor();
    await call('POST', 'pause');
    await showsFact('End', 'after you resume');
    await agree('Reload');
    await jury.sees('times changed while you were reading', 'dialog');
    await agree('Cancel');
    await call('POST', 'resume');
    assert.equal((await contest.read('problems')).length, 2);
  });

  await step('a preview in Chinese has no English of the server', async () => {
    settle('90');
    contest.write('spring/problems/again/testdata/low/1.ans', '0\n');
    await jury.press('中文');
    await jury.press('重新加载');
    await jury.sees('测试点 low/1 的答案有变化', 'dialog');
    await jury.sees('比赛总时长只有 90 秒', 'dialog');
    const words = (await dialog.innerText()).match(/[a-z]{3,}/gi);
    const names = /^(contest|yaml|duration|low|Owls|Larks)$/;
    assert.deepEqual(words.filter((word) => !names.test(word)), []);
    await agree('取消');
    await jury.press('English');
    settle('2h');
  });

  await step('no area’s words replace another’s', async () => {
    // These two only gather other files' words.
    const files = fs.readdirSync(new URL('../../pages/text', import.meta.url))
      .filter((name) => !['jury.js', 'course-teacher.js'].includes(name));
    const keys = await jury.page.evaluate(async (names) => {
      const areas = await Promise.all(names.map((name) => import(`/static/text/${name}`)));
      return areas.flatMap(({ en = {} }) => Object.keys(en));
    }, files);
    assert.ok(keys.includes('findTeam'));
    assert.deepEqual(keys.filter((key, index) => keys.indexOf(key) < index), []);
  });

  await step('a pause stops the clock, and moves the end', async () => {
    await jury.confirm('Pause');
    await jury.sees('Paused since');
    await showsFact('End', 'after you resume');
    await jury.confirm('Resume');
    await jury.button('Pause').waitFor();
    assert.ok(await endMs() > start + 120 * MINUTE_MS);
    await showsFact('End', timeOfDay(await endMs()));
  });

  await step('Extend shows the new end first', async () => {
    const promised = await endMs() + 15 * MINUTE_MS;
    await jury.press('Extend');
    await jury.sees(new RegExp(`15 min later, at .*${timeOfDay(promised)}`), 'dialog');
    await agree('Extend');
    await jury.sees(new RegExp(`now ends at .*${timeOfDay(promised)}`), '#toasts');
  });

  await step('it asks again if another admin has moved the end meanwhile', async () => {
    await jury.press('Extend');
    await jury.sees('15 min later', 'dialog');
    await call('POST', 'extend', { minutes: 15 });
    const moved = await endMs();
    await showsFact('End', timeOfDay(moved));
    await agree('Extend');
    await jury.sees('times changed while you were reading', 'dialog');
    await jury.sees(timeOfDay(moved + 15 * MINUTE_MS), 'dialog');
    await agree('Cancel');
    assert.equal(await endMs(), moved);
  });

  await step('End, a longer duration and Reload keep the freeze', async () => {
    await jury.press('End the contest');
    await jury.sees('The freeze has not begun', 'dialog');
    await agree('End the contest');
    await jury.button('Finalize the results').waitFor();
    settle('3h');
    await jury.press('Reload');
    await jury.sees('The new times open the contest again.', 'dialog');
    await jury.sees('B · Add them again: 1', 'dialog .notice.warn');
    await agree('Reload');
    await jury.sees('Reloaded.');
    await showsFact('Freeze', timeOfDay(await endMs() - MINUTE_MS));
  });

  await step('a minute more, long after the end, opens the contest for that minute', async () => {
    settle('5m');
    await call('POST', 'reload');
    await jury.button('Finalize the results').waitFor();
    await jury.field('Extra minutes').fill('1');
    await jury.press('Extend');
    await jury.sees('for 1 min from now', 'dialog');
    await jury.sees('The scoreboard stays frozen.', 'dialog');
    const asked = Date.now();
    await agree('Extend');
    await jury.sees('The contest is open again for 1 min', '#toasts');
    assert.ok(await endMs() >= asked + MINUTE_MS);
  });

  await step('a team with extra time is named while it plays on', async () => {
    settle('6m');
    await call('POST', 'reload');
    await jury.open('teams');
    await jury.page.getByRole('row', { name: 'Larks' })
      .getByRole('button', { name: 'Extra time' }).click();
    await jury.field('Extra minutes, in all').fill('1');
    await jury.sees('To play on it needs at least', 'dialog');
    await jury.field('Extra minutes, in all').fill('60');
    // The pause above lies after the contest's new end, but within the team's time.
    const pausedMs = Date.parse(`1970-01-01T0${(await call('GET', '')).paused_for}Z`);
    const end = timeOfDay(await endMs() + 60 * MINUTE_MS + pausedMs);
    await jury.sees(new RegExp(`Its time will end at .*${end}`), 'dialog');
    await agree('Save');
    await jury.sees('+60 min');
    await jury.open('control');
    await showsFact('End with extra time', end);
    await jury.shows('.notice.info li bdi', ['Larks']);
  });

  await step('Extend promises only the extra time that is left', async () => {
    await jury.press('Extend');
    await jury.sees('unused extra time', 'dialog');
    const [end, lastEnd] = (await dialog.innerText()).match(/\d\d:\d\d/g)
      .map((time) => Date.parse(`1970-01-01T${time}Z`));
    await agree('Extend');
    await jury.sees('open again for 15 min', '#toasts');
    const { extra_minutes: left } = await call('GET', 'teams/2');
    assert.equal(timeOfDay(end + left * MINUTE_MS), timeOfDay(lastEnd));
  });

  await step('upsolving says that the tests wait for the thaw', async () => {
    await jury.confirm('End the contest');
    await jury.page.getByLabel('Show teams the secret tests').check();
    await jury.sees('shown only once the results are public');
    await becomes(async () => (await call('GET', '')).upsolving.tests, true);
    await jury.confirm('Thaw the scoreboard');
    await jury.sees('takes effect at once');
  });
}));

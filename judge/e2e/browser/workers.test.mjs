import assert from 'node:assert/strict';
import test from 'node:test';
import { MARKUP, RIGHT } from './fixtures.mjs';
import { hurry } from './haste.mjs';
import { ENDLESS, sendOff } from './unjudged.mjs';
import { atContest } from './venue.mjs';
import { appears, becomes } from './waiting.mjs';

const SET_UP = {
  problems: ['sum'], teams: ['Owls'], options: ['--start', 'now'],
  serving: ['--workers', '--workers-listen', '127.0.0.1:0', '--no-local'],
};
const FIRST = `lab #1? ${MARKUP}`;

test('the jury runs its workers', (t) => atContest(t, SET_UP, async ({ contest, arrive, step }) => {
  const jury = await hurry(await arrive('admin'));
  const row = (name) => jury.page.locator('.worker-list tbody tr')
    .filter({ has: jury.page.locator('.worker', { hasText: name }) });
  const cell = (name, column) => row(name).locator(`td.${column}`);
  const reads = (name, column, text) => becomes(() => cell(name, column).allInnerTexts(), [text]);
  const press = (name, label) => row(name).getByRole('button', { name: label }).click();
  let stopFirst;
  let id = '';

  await step('with no worker, every page says so, and a submission waits', async () => {
    ({ id } = await sendOff(contest, 'team01', RIGHT));
    await jury.sees('No worker is taking jobs, so submissions wait.', '#banners');
    await jury.sees('No worker is taking jobs', '[data-key="Judging queue"]');
    await jury.page.getByRole('link', { name: 'Workers', exact: true }).click();
    await jury.sees(`Submission #${id} ✕ No worker can take it`);
  });

  await step('a worker joins, and judges it', async () => {
    stopFirst = contest.startWorker(FIRST);
    await reads(FIRST, 'judged', '1');
    await reads(FIRST, 'state', '✓ Ready');
    await jury.sees('Nobody is waiting.');
    await jury.sees('No worker takes Python', '#banners');
    const { workers: [{ languages }] } = await contest.call('admin', 'GET', 'workers');
    await cell(FIRST, 'languages').locator('summary').click();
    await jury.sees(languages[0].version);
  });

  await step('a warning is shown with its worker, in either language', async () => {
    contest.startWorker('lab2', '--sandbox', 'none');
    await appears(cell('lab2', 'warnings').getByText('lab2 has no sandbox'));
    await jury.sees(/Warnings about workers: \d/, '#banners');
    await jury.press('中文');
    await appears(cell('lab2', 'warnings').getByText('lab2 没有沙箱'));
    await jury.press('English');
  });

  await step('a drained worker that has gone has its work rejudged by the other', async () => {
    await press(FIRST, 'Drain');
    await reads(FIRST, 'state', '◐ Drained');
    await stopFirst('SIGTERM');
    await appears(cell(FIRST, 'state').getByText('Gone'));
    await press(FIRST, 'Rejudge its work');
    await jury.sees(`Judged on: ${FIRST}`);
    await jury.sees('Ready to apply');
    await jury.confirm('Apply');
    await jury.sees('Applied', '.badge');
    await jury.open(`submissions/${id}`);
    await jury.shows('[data-key=Judgements] td:last-child', [FIRST, 'lab2']);
  });

  await step('a running job is shown with its worker, which loses it when disabled', async () => {
    ({ id } = await sendOff(contest, 'team01', ENDLESS));
    await jury.open('control');
    await jury.page.locator('[data-key="Judging queue"]').getByText('lab2').click();
    await jury.shows('td.worker', ['lab2']);
    await appears(cell('lab2', 'jobs').getByText(`#${id}`));
    assert.match(await cell('lab2', 'jobs').textContent(), /Owls.*Add two numbers/);
    await jury.confirm('Disable');
    await jury.sees(`Submission #${id} ✕ No worker can take it`);
    await jury.open('control/log');
    await jury.sees(`Drained a worker: ${FIRST}.`);
    await jury.sees('Disabled a worker: lab2.');
  });
}));

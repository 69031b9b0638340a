import test from 'node:test';
import { FAIR_CHECKER, MARKUP, RIGHT } from './fixtures.mjs';
import { hurry } from './haste.mjs';
import { atContest } from './venue.mjs';

const SET_UP = { problems: ['broken'], teams: ['Owls'], options: ['--start', 'now'] };

test('the jury puts things right', (t) => atContest(t, SET_UP, async (venue) => {
  const { contest, arrive, step, excusing } = venue;
  const jury = await hurry(await arrive('admin'));
  const lateRow = jury.page.getByRole('row').filter({ hasText: MARKUP });
  let late;
  let id = '';

  async function takeLogin() {
    await jury.sees('The password is not shown again.', 'dialog');
    const login = await jury.texts('.secret');
    await jury.press('Done');
    return login;
  }

  await step('a late team is added, and logs in', async () => {
    await jury.open('teams');
    await jury.press('Add a team');
    await jury.field('Name').fill(MARKUP);
    await jury.field('Organization (optional)').fill(MARKUP);
    await jury.page.keyboard.press('Enter');
    const [username, password] = await takeLogin();
    contest.passwords.set(username, password);
    late = await hurry(await arrive(username));
    await late.shows('.who', [MARKUP]);
  });

  await step('a broken checker raises an alarm on any jury page', async () => {
    id = await late.submit('broken', RIGHT, '! Judge error');
    await jury.sees('Submissions with a judge error: 1.', '#banners');
    await jury.open('scoreboard?public');
    await jury.page.locator('.banner').waitFor({ state: 'hidden' });
    await jury.page.getByLabel('Public view').uncheck();
    await jury.page.locator('.banner').waitFor();
  });

  await step('an edit waits for the reload, which says what is out of date', async () => {
    contest.write('spring/problems/broken/checker.c', FAIR_CHECKER);
    await jury.sees('Edits are waiting for a reload.', '#banners');
    await jury.open('control');
    await jury.sees('the source of the checker', '.notice.warn');
    await jury.confirm('Reload');
    await jury.sees('Reloaded.');
    await jury.sees('the source of the checker', '.notice.info');
    await jury.sees('Judgements that are out of date: 1.', '#banners');
  });

  await step('a rejudge of the repaired problem shows its changes before they count', async () => {
    await jury.open('rejudgings');
    await jury.press('Rejudge');
    await jury.sees('Ready to apply');
    await jury.shows('.outcome', ['! Judge error', '✓ Accepted']);
    await late.hasResult(id, '! Judge error');
    await jury.confirm('Apply');
    await late.hasResult(id, '✓ Accepted');
    await jury.shows('.banner', []);
  });

  await step('the old verdict is kept', async () => {
    await jury.open(`submissions/${id}`);
    await jury.sees('Judge error', '[data-key=Judgements]');
    await jury.shows('[data-key=Judgements] td:has(.tag) .outcome', ['✓ Accepted']);
    await jury.shows('a[href^="#/workers"]', []); // This server has no broker.
  });

  await step('a disqualified team leaves the scoreboard until it is reinstated', async () => {
    await late.open('scoreboard');
    await jury.open('teams');
    await jury.confirm('Disqualify', lateRow);
    await late.sees('Your team is disqualified', '#banners');
    await late.shows('.standings bdi', ['Owls']);
    await jury.press('Reinstate');
    await late.shows('.standings bdi', [MARKUP, 'Owls']);
  });

  await step('a new password ends the old login', async () => {
    await excusing(/status of 401/, async () => {
      const reloaded = late.page.waitForEvent('load'); // as the page does when its login ends
      await jury.confirm('Reset password', lateRow);
      const login = await takeLogin();
      await reloaded;
      await late.page.goto(new URL(`/#/submissions/${id}`, contest.url).href);
      await late.typeLogin(...login);
    });
    await late.sees('scanf', '.listing');
    await late.shows('.who', [MARKUP]);
  });

  await step('finalizing names the judge errors that it waives', async () => {
    contest.write('spring/problems/broken/checker.c', 'int main(void) { return 3; }');
    await jury.open('control');
    await jury.confirm('Reload');
    await jury.sees('Reloaded.');
    const failed = await contest.submit('team01', 'broken', RIGHT);
    await jury.confirm('End the contest');
    await jury.page.reload(); // so that the page has not seen that submission arrive
    await jury.press('Finalize the results');
    await jury.sees(`#${failed} Owls · A`, 'dialog');
    await jury.press('Waive these and finalize');
    await jury.sees('The results are final.');
  });
}));

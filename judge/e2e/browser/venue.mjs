// A served contest or course, and a browser, for the length of one test.

import assert from 'node:assert/strict';
import { launchChromium } from './chromium.mjs';
import { Contest } from './contest.mjs';
import { Visitor } from './visitor.mjs';

/**
 * Runs a story, which brings in visitors with `arrive` and names its parts with `step`.
 * A step fails if any browser has complained, and the story ends with the first that fails.
 */
export async function atVenue(hosted, test, setUp, story) {
  const visitors = [];
  const browser = await launchChromium();

  async function arrive(username, device = {}, url = hosted.url) {
    const context = await browser.newContext({ locale: 'en-GB', ...device });
    const visitor = new Visitor(await context.newPage(), url);
    visitors.push(visitor);
    // The login form would load all of the pages' modules twice.
    const data = { username, password: hosted.passwords.get(username) };
    if (username) {
      await context.request.post(new URL('/api/login', url).href, { data, failOnStatusCode: true });
    }
    await visitor.open('');
    return visitor;
  }

  async function step(name, task) {
    let passed = false;
    await test.test(name, async () => {
      await task();
      for (const { complaints, page } of visitors) {
        assert.deepEqual(complaints, []);
        assert.equal(await page.locator('#injected, img[src=x]').count(), 0, 'text became markup');
      }
      passed = true;
    });
    assert.ok(passed, `stopped at: ${name}`);
  }

  /** The browser logs each failed request as an error, even one that the test brings about. */
  async function excusing(pattern, task) {
    for (const visitor of visitors) visitor.excuse = pattern;
    await task();
    for (const visitor of visitors) visitor.excuse = null;
  }

  try {
    hosted.init(setUp);
    await hosted.serve(setUp.serving);
    await story({ arrive, step, excusing });
  } finally {
    await browser.close();
    await hosted.close();
  }
}

export function atContest(test, setUp, story) {
  const contest = new Contest();
  return atVenue(contest, test, setUp, (tools) => story({ contest, ...tools }));
}

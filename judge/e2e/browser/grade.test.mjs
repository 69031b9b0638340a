// The pages that `grade` writes, opened from the disk.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import test from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchChromium } from './chromium.mjs';
import { cacheFor, PROGRAM } from './hosted.mjs';
import { Visitor } from './visitor.mjs';

const PROBLEMS = ['warm-up', 'pairs', 'halves', 'columns', 'brackets', 'windows', 'towers', 'mazes']
  .map((name) => `second-week-exercise-on-${name}`);
const RIGHT = 'print(sum(map(int, input().split())))\n';
const MARKUP = 'text = """</script>\n<img src=x>"""\nprint(5)\n';

function gradeClass(folder) {
  const write = (name, text) => {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  };
  for (const id of PROBLEMS) {
    write(`${id}/spec.yaml`,
      'groups:\n- {name: sample, points: 40, public: true}\n- {name: rest, points: 60}');
    for (const [name, input, answer] of [['sample/1', '2 3', 5], ['rest/gives-zero', '-4 4', 0]]) {
      write(`${id}/testdata/${name}.in`, input);
      write(`${id}/testdata/${name}.ans`, `${answer}`);
    }
    write(`class/Ann/${id}.py`, RIGHT);
  }
  write(`class/Bo/${PROBLEMS[0]}.py`, MARKUP);
  write(`class/Cy/${PROBLEMS[1]}.py`, RIGHT);
  write('class/Di/notes.py', RIGHT);
  write('own.csv', `Student,Problem,Mark,Comment\nBo,${PROBLEMS[0]},+2,Nearly there\n`);
  execFileSync(PROGRAM, [
    'grade', 'class', '--out', 'marks', '--overrides', 'own.csv', '--weight', `${PROBLEMS[0]}=2`,
    '--no-diagnosis', ...PROBLEMS.flatMap((id) => ['--problem', id]),
  ], { cwd: folder, env: { ...process.env, JUDGE_CACHE: cacheFor(folder) } });
}

/** The texts of those elements that are not wholly within the window's width. */
const cutOff = (page, selector) => page.locator(selector).evaluateAll((elements) => elements
  .filter((each) => each.getBoundingClientRect().right > document.documentElement.clientWidth)
  .map((each) => each.textContent));

test('the pages of a class', async (t) => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'judge-browser-'));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  gradeClass(folder);
  const browser = await launchChromium();
  t.after(() => browser.close());
  const url = pathToFileURL(path.join(folder, 'marks/index.html')).href;
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const teacher = new Visitor(page, url);
  await page.goto(url);

  await t.test('eight problems fit a laptop, and a phone', async () => {
    await teacher.shows('.marks td b', ['900', '82', '100', '?']);
    for (const width of [360, 1366]) {
      await page.setViewportSize({ width, height: 768 });
      assert.deepEqual(await cutOff(page, '.marks :is(th, td)'), []);
    }
  });

  await t.test('totals sort as numbers, with the undecided last', async () => {
    await teacher.press('Total');
    await teacher.shows('.marks .name', ['Ann', 'Cy', 'Bo', 'Di']);
    await page.locator('[aria-sort] button').click();
    await teacher.shows('.marks .name', ['Bo', 'Cy', 'Ann', 'Di']);
  });

  await t.test('a mark explains itself', async () => {
    await teacher.shows('.marks tbody .remark', ['40 × 2, +2', '100 × 2']);
    await page.locator('.marks').getByRole('link', { name: 'Bo' }).click();
    assert.deepEqual((await page.locator('.working td').allInnerTexts()), [
      'Score on the tests, 40, times the problem\'s weight, 2', '80',
      'Changed by the teacher: +2', '82']);
  });

  await t.test('source is coloured, and stays text', async () => {
    await teacher.shows('[data-mode] .cm-string', ['"""</script>', '<img src=x>"""']);
    await teacher.shows('[data-mode] td:last-child', MARKUP.trim().split('\n'));
    assert.equal(await page.locator('img').count(), 0);
  });

  await t.test('a secret test has a number, and its message fits a phone', async () => {
    await page.setViewportSize({ width: 360, height: 768 });
    await teacher.shows('.test', ['sample/1', 'Test 2']);
    assert.doesNotMatch(await page.content(), /gives-zero/);
    await teacher.shows('.said span', ['a secret test']);
    assert.deepEqual(await cutOff(page, 'td, td span'), []);
    await page.goto(url);
    assert.match(await page.locator('.map').first().textContent(), /2 · rest\/gives-zero/);
  });

  assert.deepEqual(teacher.complaints, []);
});

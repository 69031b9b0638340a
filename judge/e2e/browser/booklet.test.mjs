// The booklet that the jury downloads, opened from the disk and printed.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import test from 'node:test';
import { pathToFileURL } from 'node:url';
import { MARKUP } from './fixtures.mjs';
import { atContest } from './venue.mjs';

const numbers = (count, between) => Array.from({ length: count }, (_, i) => 1000 + i).join(between);
const picture = (width, height) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}"
  height="${height}"><rect width="100%" height="100%" fill="none" stroke="black"/></svg>`;
const TESTS = {
  'spec.yaml': 'groups: [{name: sample, points: 0, public: true}, {name: rest}]\n',
  'testdata/sample/1.in': '1\n', 'testdata/sample/1.ans': '1\n',
  'testdata/rest/1.in': '2\n', 'testdata/rest/1.ans': '2\n',
};
const SET_UP = {
  problems: ['short', 'large', 'guess'], teams: ['Owls'], options: ['--name', `"</style>${MARKUP}`],
  fixtures: {
    short: { ...TESTS, 'statement.md': 'Short.[^1] $\\frac{1$ <s>\n\n[^1]: Very.\n' },
    large: {
      ...TESTS,
      'statement.md': [
        `# ${'Long'.repeat(20)}`, 'Large.[^1]', '[^1]: In every way.',
        `$$${numbers(60, '+')}$$`, `$$\\frac{${numbers(20, '+')}}{2}$$`,
        `- $\\sqrt{${numbers(20, '+')}}$`, `$$\\begin{matrix}${numbers(60, '\\\\')}\\end{matrix}$$`,
        `|${numbers(20, '|')}|\n${'|-'.repeat(20)}|`, `|a|b|\n|-|-|\n|${'x'.repeat(300)}|y|`,
        `    ${numbers(50, '')}`, '![](wide.svg)', '![](tall.svg)',
      ].join('\n\n'),
      'wide.svg': picture(3000, 100), 'tall.svg': picture(100, 3000),
      'testdata/sample/1.in': `${numbers(200, ' ')}\n`,
      'testdata/sample/1.ans': `${numbers(100, '\n')}\n`,
    },
  },
};
const LETTER_TEXT_PIXELS = (279.4 - 40) * 96 / 25.4;

/** What reaches past the text's width, and what can be neither split nor put on one page. */
function cutOff(tallest) {
  const { left, right } = document.querySelector('.sheet').getBoundingClientRect();
  const shown = document.querySelectorAll('.sheet *:not(.katex *), .katex .base');
  return [...shown].filter((element) => {
    const box = element.getBoundingClientRect();
    const range = document.createRange();
    range.selectNodeContents(element);
    const boxes = element.matches('h1, pre, td') ? [box, range.getBoundingClientRect()] : [box];
    return boxes.some((each) => each.width > 0 && (each.left < left - 2 || each.right > right + 2))
      || (element.matches('img, tr, .base, .pair') && box.height > tallest);
  }).map((element) => element.outerHTML.slice(0, 80));
}

test('the booklet', (t) => atContest(t, SET_UP, async ({ arrive, step }) => {
  const jury = await arrive('admin', { colorScheme: 'dark' });
  const page = await jury.page.context().newPage();
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'judge-booklet-'));
  t.after(() => fs.rmSync(folder, { recursive: true }));

  await step('the jury saves it, and it asks for no other file', async () => {
    const file = path.join(folder, 'booklet.html');
    fs.writeFileSync(file, await jury.saved('Download in English'));
    const [asked, errors] = [[], []];
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(error.stack));
    page.on('request', (request) => asked.push(request.url()));
    await page.goto(pathToFileURL(file).href);
    assert.deepEqual(asked.filter((url) => !url.startsWith('data:')), [pathToFileURL(file).href]);
    assert.deepEqual(errors, []);
    assert.equal(await page.locator('.katex').count(), 5);
    assert.equal(await page.locator('img').count(), 2);
  });

  await step('a fault in a statement is told of, and harms no other problem', async () => {
    assert.match(await page.locator('#gaps').innerText(), /A\. short.*could not be typeset/);
    assert.equal(await page.locator('s h1').count(), 0);
    const ids = await page.locator('[id]').evaluateAll((all) => all.map((each) => each.id));
    assert.deepEqual(ids, [...new Set(ids)]);
  });

  await step('nothing is cut off', async () => {
    await page.emulateMedia({ media: 'print' });
    assert.deepEqual(await page.evaluate(cutOff, LETTER_TEXT_PIXELS), []);
    assert.equal(await page.locator('h1').first().evaluate((h1) => getComputedStyle(h1).color),
      'rgb(0, 0, 0)');
  });

  await step('each problem starts a page', async () => {
    const pdf = (await page.pdf({ format: 'A4' })).toString('latin1');
    // Where the cover's links lead: a page, and a height on it.
    const starts = [...pdf.matchAll(/\/problem-\d \[(\d+) 0 R \/XYZ \S+ (\S+)/g)];
    assert.equal(new Set(starts.map(([, sheet]) => sheet)).size, 3);
    const heights = starts.map(([, , height]) => Number(height));
    assert.ok(Math.min(...heights) > 780, `they start at ${heights} of 842`);
  });
}));

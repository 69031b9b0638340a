import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { atContest } from './venue.mjs';

const HEADER = 'int twice(int number);\n';
const SET_UP = {
  problems: ['guess', 'twice', 'talk'], teams: ['Owls'], options: ['--start', 'now'],
  fixtures: {
    talk: {
      'spec.yaml': 'interactor: {source: talk.py, protocol: kattis, trials: true}\n',
      'talk.py': 'import sys\nprint(int(open(sys.argv[1]).read()), flush=True)\n'
        + 'exit(42 if input() == "yes" else 43)\n',
      'testdata/sample/1.in': '4\n',
    },
    twice: {
      'spec.yaml': 'grader: {c: [grader.c, twice.h]}\n', 'twice.h': HEADER,
      'statement.md': '# Twice\n\nWrite `twice`.\n',
      'grader.c': '#include "twice.h"\nint main(void) { return twice(1) != 2; }\n',
      'testdata/1.in': '1\n', 'testdata/1.ans': '',
    },
  },
};

test('a package’s statement', (t) => atContest(t, SET_UP, async ({ arrive, step }) => {
  const team = await arrive('team01');
  const prose = team.page.locator('.prose');

  await step('it has its maths, and a conversation in its place', async () => {
    await team.open('problems/guess');
    await prose.locator('.katex').waitFor();
    assert.deepEqual(await prose.locator('h2').allTextContents(),
      ['Interaction', 'Sample 1', 'Why', 'Downloads']);
    assert.deepEqual(await prose.locator('figcaption, pre').allTextContents(),
      ['Your program reads', 'ready\nsteady\n', 'Your program writes', '7\n']);
  });

  await step('a run says that it has no interactor', async () => {
    await team.page.getByText('Run on your own input').click();
    await team.sees('No interactor takes part');
  });

  await step('an attachment is downloaded under its name', async () => {
    const [download] = await Promise.all([
      team.page.waitForEvent('download'), prose.getByRole('link', { name: 'tool.py' }).click()]);
    assert.equal(download.suggestedFilename(), 'tool.py');
    assert.equal(fs.readFileSync(await download.path(), 'utf8'), 'print("tool")\n');
  });

  await step('a grader’s problem has its header, and no standard input', async () => {
    await team.open('problems/twice');
    await team.sees('A grader calls your code');
    assert.equal(await team.page.getByText('Standard input').count(), 0);
    assert.equal(await team.saved('twice.h'), HEADER);
  });

  await step('a run and a failure show the conversation with the interactor', async () => {
    await team.upload('talk', '#include <stdio.h>\nint main(void) { puts("no"); }\n');
    await team.page.getByText('Run on your own input').click();
    await team.field('Input for the interactor').fill('x');
    await team.press('Run');
    await team.sees('The interactor failed on your input');
    await team.field('Input for the interactor').fill('7');
    await team.press('Run');
    await team.shows('.trial pre', ['< 7\n> no']);
    await team.open(`submissions/${await team.send()}`);
    await team.shows('.failed-test pre', ['< 4\n> no']);
  });
}));

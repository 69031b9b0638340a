// A contest's folder and its server.

import assert from 'node:assert/strict';
import { csvList, Hosted } from './hosted.mjs';

export class Contest extends Hosted {
  constructor() {
    super('contest', 'spring', '/api/contests/spring');
  }

  /** `settings` are keys of contest.yaml, and `fixtures` more problems like those of PROBLEMS. */
  init({ problems, warmUps = [], teams, options = [], settings = {}, fixtures = {} }) {
    const folderOf = (problem) => this.writeProblem(problem, fixtures[problem]);
    this.write('teams.csv', csvList(teams));
    // Not C++, whose header each new server would spend seconds precompiling.
    this.run('init', '--teams', 'teams.csv', '--language', 'c,python3',
      ...warmUps.flatMap((problem) => ['--warm-up', folderOf(problem)]),
      ...problems.flatMap((problem) => ['--problem', folderOf(problem)]), ...options);
    for (const [key, value] of Object.entries(settings)) this.edit(key, value);
  }

  /** Changes a line of contest.yaml, or adds it. */
  edit(key, value) {
    const text = this.readFile('spring/contest.yaml');
    const line = new RegExp(`^${key}:.*$`, 'm');
    const wanted = `${key}: ${value}`;
    this.write('spring/contest.yaml',
      line.test(text) ? text.replace(line, wanted) : `${wanted}\n${text}`);
  }

  /** Gives the submission's id, once it is judged. */
  submit = (username, problem, source, name) =>
    this.judged(username, 'admin', { problem }, source, name);

  /** What the API tells the public. */
  async read(route) {
    const reply = await fetch(new URL(`/api/contests/spring/${route}`, this.url));
    assert.equal(reply.status, 200);
    return reply.json();
  }
}

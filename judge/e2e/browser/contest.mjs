// A contest's folder and its server, run by the real program.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import readline from 'node:readline';
import { fileURLToPath } from 'node:url';
import { PROBLEMS } from './fixtures.mjs';
import { becomes } from './waiting.mjs';

export const PROGRAM = process.env.JUDGE_PROGRAM
  ?? fileURLToPath(new URL('../../../build/bin/judge', import.meta.url));

const csvCell = (text) => `"${String(text ?? '').replaceAll('"', '""')}"`;

/** Each team is a name, or an object whose keys are columns. */
function teamList(teams) {
  const rows = teams.map((team) => typeof team === 'string' ? { name: team } : team);
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const cells = rows.map((row) => columns.map((column) => csvCell(row[column])));
  return [columns, ...cells].map((line) => `${line.join(',')}\n`).join('');
}

/** Under scripts/test, the one that this user's other tests fill too. */
export function cacheFor(scratch) {
  const { JUDGE_TEST_CACHES: caches = scratch } = process.env;
  return path.join(caches, process.getuid() === 0 ? 'default-as-root' : 'default');
}

export class Contest {
  #scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'judge-browser-'));
  #place = { cwd: this.#scratch, env: { ...process.env, JUDGE_CACHE: cacheFor(this.#scratch) } };
  #server = null;
  #ended = null;
  #workers = [];
  #join = '';
  url = 'http://127.0.0.1:0';
  passwords = new Map();

  /** `settings` are keys of contest.yaml, and `fixtures` more problems like those of PROBLEMS. */
  init({ problems, warmUps = [], teams, options = [], settings = {}, fixtures = {} }) {
    for (const problem of [...problems, ...warmUps]) {
      for (const [name, text] of Object.entries(fixtures[problem] ?? PROBLEMS[problem])) {
        this.write(`setter/${problem}/${name}`, text);
      }
    }
    this.write('teams.csv', teamList(teams));
    const { accounts } = JSON.parse(execFileSync(PROGRAM, [
      'contest', 'init', 'spring', '--teams', 'teams.csv',
      // Not C++, whose header each new server would spend seconds precompiling.
      '--language', 'c,python3',
      ...warmUps.flatMap((problem) => ['--warm-up', `setter/${problem}`]),
      ...problems.flatMap((problem) => ['--problem', `setter/${problem}`]), ...options, '--json',
    ], this.#place));
    for (const { username, password } of accounts) this.passwords.set(username, password);
    for (const [key, value] of Object.entries(settings)) this.edit(key, value);
  }

  /** A restart keeps the port, which the open pages know. */
  async serve(options = []) {
    const address = new URL(this.url).host;
    this.#server = spawn(PROGRAM,
      ['contest', 'serve', 'spring', '--listen', address, '--jobs', '1', '--json', ...options],
      { ...this.#place, stdio: ['ignore', 'pipe', 'inherit'] });
    this.#ended = once(this.#server, 'exit');
    const lines = readline.createInterface(this.#server.stdout)[Symbol.asyncIterator]();
    const { value: greeting = '' } = await lines.next();
    assert.match(greeting, /"url"/, 'the server did not start');
    ({ url: this.url, join: this.#join } = JSON.parse(greeting));
  }

  /** Runs the line that a server with --workers has printed. Gives a function that signals it. */
  startWorker(name, ...options) {
    const worker = spawn('sh', [
      '-c', `exec "$0" ${this.#join.replace(/^judge /, '')} "$@"`, PROGRAM,
      '--name', name, '--language', 'c', '--jobs', '1', ...options,
    ], { ...this.#place, stdio: ['ignore', 'ignore', 'inherit'] });
    const ended = once(worker, 'exit');
    const stop = (signal) => {
      worker.kill(signal);
      return ended;
    };
    this.#workers.push(stop);
    return stop;
  }

  async #signal(name) {
    this.#server.kill(name);
    this.#server = null;
    return this.#ended;
  }

  async kill() {
    assert.deepEqual(await this.#signal('SIGKILL'), [null, 'SIGKILL']);
  }

  /** Ends with Ctrl-C, and so notices a server that has crashed. */
  async close() {
    try {
      await Promise.all(this.#workers.map((stop) => stop('SIGKILL')));
      if (this.#server) assert.deepEqual(await this.#signal('SIGINT'), [130, null]);
    } finally {
      fs.rmSync(this.#scratch, { recursive: true, force: true });
    }
  }

  write(name, text) {
    const file = path.join(this.#scratch, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text);
  }

  /** Changes a line of contest.yaml, or adds it. */
  edit(key, value) {
    const text = fs.readFileSync(path.join(this.#scratch, 'spring/contest.yaml'), 'utf8');
    const line = new RegExp(`^${key}:.*$`, 'm');
    const wanted = `${key}: ${value}`;
    this.write('spring/contest.yaml',
      line.test(text) ? text.replace(line, wanted) : `${wanted}\n${text}`);
  }

  /** Calls the API as an account, and gives the reply, which must be a success. */
  async call(username, method, route, body = method === 'GET' ? undefined : {}) {
    const login = Buffer.from(`${username}:${this.passwords.get(username)}`).toString('base64');
    const isJson = body && !(body instanceof FormData);
    const reply = await fetch(new URL(`/api/contests/spring${route && '/'}${route}`, this.url), {
      method,
      headers: {
        Authorization: `Basic ${login}`, ...isJson && { 'Content-Type': 'application/json' },
      },
      body: isJson ? JSON.stringify(body) : body,
    });
    const text = await reply.text();
    assert.ok(reply.ok, `${method} ${route}: ${text}`);
    const made = text ? JSON.parse(text) : null;
    if (made?.password) this.passwords.set(made.username, made.password);
    return made;
  }

  /** Gives the submission's id, once it is judged. */
  async submit(username, problem, source, name = 'answer.c') {
    const body = new FormData();
    body.set('problem', problem);
    body.set('code[]', new File([source], name));
    const { id } = await this.call(username, 'POST', 'submissions', body);
    const details = () => this.call('admin', 'GET', `submissions/${id}/details`);
    await becomes(async () => (await details()).status, 'judged');
    return id;
  }

  /** What the API tells the public. */
  async read(route) {
    const reply = await fetch(new URL(`/api/contests/spring/${route}`, this.url));
    assert.equal(reply.status, 200);
    return reply.json();
  }
}

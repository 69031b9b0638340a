// What a contest and a course share: a folder and its server, run by the real program.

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

/** Each row is a name, or an object whose keys are columns. */
export function csvList(listed) {
  const rows = listed.map((row) => typeof row === 'string' ? { name: row } : row);
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const cells = rows.map((row) => columns.map((column) => csvCell(row[column])));
  return [columns, ...cells].map((line) => `${line.join(',')}\n`).join('');
}

/** Under scripts/test, the one that this user's other tests fill too. */
export function cacheFor(scratch) {
  const { JUDGE_TEST_CACHES: caches = scratch } = process.env;
  return path.join(caches, process.getuid() === 0 ? 'default-as-root' : 'default');
}

export class Hosted {
  #scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'judge-browser-'));
  #place = { cwd: this.#scratch, env: { ...process.env, JUDGE_CACHE: cacheFor(this.#scratch) } };
  #server = null;
  #ended = null;
  #workers = [];
  #join = '';
  #kind;
  #folder;
  #base;
  url = 'http://127.0.0.1:0';
  passwords = new Map();

  constructor(kind, folder, base) {
    [this.#kind, this.#folder, this.#base] = [kind, folder, base];
  }

  /** Runs `judge KIND COMMAND FOLDER`, and gives its JSON. */
  run(command, ...options) {
    const made = JSON.parse(execFileSync(PROGRAM,
      [this.#kind, command, this.#folder, ...options, '--json'], this.#place));
    for (const slip of made.accounts ?? []) this.passwords.set(slip.username, slip.password);
    return made;
  }

  /** Writes one of PROBLEMS, or the files that are given, and gives its folder. */
  writeProblem(problem, files = PROBLEMS[problem]) {
    for (const [name, text] of Object.entries(files)) this.write(`setter/${problem}/${name}`, text);
    return `setter/${problem}`;
  }

  /** A restart keeps the port, which the open pages know. */
  async serve(options = []) {
    const address = new URL(this.url).host;
    this.#server = spawn(PROGRAM,
      [this.#kind, 'serve', this.#folder, '--listen', address, '--jobs', '1', '--json', ...options],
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

  readFile = (name) => fs.readFileSync(path.join(this.#scratch, name), 'utf8');

  /** Calls the API as an account, and gives the reply, which must be a success. */
  async call(username, method, route, body = method === 'GET' ? undefined : {}) {
    const login = Buffer.from(`${username}:${this.passwords.get(username)}`).toString('base64');
    const isJson = body && !(body instanceof FormData);
    const reply = await fetch(new URL(`${this.#base}${route && '/'}${route}`, this.url), {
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

  /** Gives the submission's id, once `judge` sees that it is judged. */
  async judged(username, judge, fields, source, name = 'answer.c') {
    const body = new FormData();
    for (const [key, value] of Object.entries(fields)) body.set(key, value);
    body.set('code[]', new File([source], name));
    const { id } = await this.call(username, 'POST', 'submissions', body);
    const details = () => this.call(judge, 'GET', `submissions/${id}/details`);
    await becomes(async () => (await details()).status, 'judged');
    return id;
  }
}

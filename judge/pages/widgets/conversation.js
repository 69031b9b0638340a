// What a program and an interactor said to each other, as the judge recorded it.

import { t } from '../text/language.js';
import { codeBlock } from './code.js';
import { h } from './dom.js';

/** @type {[RegExp, import('../text/language.js').TextKey][]} as model/transcript.cpp words them */
const NOTES = [
  [/^---$/, 'nextPass'],
  [/^\[copy (\d+)\]$/, 'talkCopy'],
  [/^\[lines left out here: (\d+)\]$/, 'talkLinesLeftOut'],
  [/^\[bytes left out of the line above: (\d+)\]$/, 'talkBytesLeftOut'],
  [/^\[this run got the same verdict /, 'talkOtherReason'],
  [/^\[not shown: /, 'talkOtherEnd'],
  [/^\[not recorded: /, 'talkNotRun'],
  [/^\[the rest is missing: /, 'talkStopped'],
];

/** @param {string} line */
function shownLine(line) {
  if (/^[<>]/.test(line)) return `${line[0]} ${line.slice(1)}`;
  for (const [pattern, key] of NOTES) {
    const found = pattern.exec(line);
    if (found) return `[${t(key, { number: found[1] ?? '' })}]`;
  }
  return line;
}

/** @param {string} transcript */
export function conversationLog(transcript) {
  if (transcript === '') return h('p', { class: 'muted' }, t('nothingWasSaid'));
  const text = transcript.replace(/\n$/, '').split('\n').map(shownLine).join('\n');
  if (!/^[<>]/m.test(transcript)) return h('p', { class: 'muted verbatim' }, text);
  return h('div', {}, codeBlock(text, t('conversation')), h('small', {}, t('conversationLegend')));
}

import { language, t } from '../text/language.js';
import { codeBlock, cutBlock } from '../widgets/code.js';
import { h, toNodes } from '../widgets/dom.js';
import { notice } from '../widgets/layout.js';
import { downloadList } from './downloads.js';
import { renderMaths } from './maths.js';

const SURELY_WHOLE_BYTES = 16_000;

/** @param {string} text */
const tokens = (text) => text.trim().split(/\s+/).join(' ');

/** @param {string} html that the server has made from Markdown or LaTeX */
export function proseOf(html) {
  const prose = h('div', { class: 'prose' });
  // eslint-disable-next-line no-restricted-properties -- the server has made it safe
  prose.innerHTML = html;
  // A footnote's link would lead to another of the site's pages.
  for (const link of prose.querySelectorAll('a[href^="#"]')) link.removeAttribute('href');
  return prose;
}

/**
 * @param {Statement} statement
 * @param {string} title what the page's own heading says
 */
export function statementBody({ html, lang, pdf, samples, downloads }, title) {
  const prose = proseOf(html);
  prose.lang = lang === 'zh' ? 'zh-Hans' : lang;
  const heading = prose.querySelector(':scope > h1:first-child');
  const translatedTitle = heading?.textContent !== title && heading?.textContent;
  heading?.replaceWith(...toNodes(translatedTitle && h('h2', {}, translatedTitle)));

  if (pdf) {
    const href = `data:application/pdf;base64,${pdf}`;
    prose.append(h('p', {}, h('a', { class: 'button', href, download: `${title}.pdf` }, t('pdf'))));
  }

  const blocks = [...prose.querySelectorAll('pre')];
  const quoted = new Set(blocks.map((block) => tokens(block.textContent ?? '')));
  for (const block of blocks) block.replaceWith(codeBlock(block.textContent ?? ''));
  samples.forEach((each, index) => {
    const place = prose.querySelector(`[data-sample="${index}"]`);
    const isQuoted = quoted.has(tokens(each.transcript ?? each.input));
    if (place) place.replaceWith(...toNodes(sample(each)));
    else if (!isQuoted) prose.append(...toNodes(sample(each)));
  });
  prose.append(...toNodes(downloads.length > 0 && downloadList(downloads)));
  renderMaths(prose);

  return h('div', { class: 'stack' },
    html !== '' && lang !== language && notice('info', t('notTranslated')), prose);
}

/**
 * Each run of lines in one direction is a block, on its own side.
 * @param {string} transcript
 */
function conversation(transcript) {
  const turns = transcript.match(/(?:^<.*\n?)+|(?:^>.*\n?)+|^.+/gm) ?? [];
  return h('div', { class: 'conversation' }, turns.map((turn) => {
    if (turn.trim() === '---') return h('p', {}, t('nextPass'));
    if (!/^[<>]/.test(turn)) return h('p', {}, turn);
    const writes = turn.startsWith('>');
    return h('div', { class: writes && 'written' },
      codeBlock(turn.replace(/^./gm, ''), t(writes ? 'programWrites' : 'programReads')));
  }));
}

/** @param {Sample} sample */
function sample({ name, input, answer, transcript, cut }) {
  const title = t('sampleNamed', { name: name.replace(/^samples?\//, '') });
  // `cut` does not say which part is, but a short one is not.
  const block = (/** @type {string} */ text, /** @type {string} */ caption) =>
    cut && new Blob([text]).size > SURELY_WHOLE_BYTES
      ? cutBlock(text, caption, t('sampleIsCut'))
      : codeBlock(text, caption);
  return [
    h('h2', {}, cut ? t('cutShort', { name: title }) : title),
    transcript
      ? conversation(transcript)
      : h('div', { class: 'side-by-side' },
          block(input, t('input')), answer && block(answer, t('output'))),
  ];
}

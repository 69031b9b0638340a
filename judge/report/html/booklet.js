// Typesets a booklet, and makes all of it fit the paper. Nothing here waits, since a browser that
// prints from the command line does so as soon as the page has loaded.

const PIXELS_IN_MM = 96 / 25.4;
const TALLEST = 225 * PIXELS_IN_MM; // Letter's text is 239 mm tall
const TALLEST_COVER = 175 * PIXELS_IN_MM; // from its title to the end of its list
const TALLEST_KEPT_WHOLE = 100 * PIXELS_IN_MM;
const LEAST_LEGIBLE_ZOOM = 0.5;

/** @param {string} selector */
const each = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @type {(tag: string, className: string, ...children: (Node | string)[]) => HTMLElement} */
function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** @param {string} key of the words that the page holds */
const words = (key) => each('main')[0].dataset[key] ?? '';

/**
 * Says what is amiss under the problem's title, and in the list above the cover.
 * @param {Element} where
 * @param {string} key
 */
function tellOfGap(where, key) {
  const article = where.closest('article');
  if (!article || article.dataset[key]) return;
  article.dataset[key] = 'told';
  article.querySelector('.prose')?.before(make('p', 'gap', words(key)));
  const title = make('a', '', article.querySelector('h1')?.textContent ?? '');
  title.setAttribute('href', `#${article.id}`);
  const [list] = each('#gaps');
  list.append(make('p', '', title, ' ', words(key)));
  list.hidden = false;
}

/** @param {HTMLElement} formula */
function typeset(formula) {
  const tex = formula.textContent ?? '';
  const displayMode = formula.classList.contains('display');
  try {
    window.katex?.render(tex, formula, { displayMode, strict: false });
  } catch {
    formula.replaceChildren(make('span', 'gap', tex));
    tellOfGap(formula, 'formula');
  }
}

/** Where a line must be wrapped, numbers tell it from a new one. */
function numberWrappedLines() {
  const blocks = each('pre:not(.numbered)');
  for (const block of blocks) block.style.whiteSpace = 'pre';
  const wide = blocks.filter((block) => block.scrollWidth > block.clientWidth);
  for (const block of blocks) block.style.whiteSpace = '';
  for (const block of wide) {
    const lines = (block.textContent ?? '').replace(/\n$/, '').split('\n');
    block.replaceChildren(...lines.map((line) => make('span', '', `${line}\n`)));
    block.classList.add('numbered');
    block.after(make('p', 'wrapped', words('wrapped')));
  }
}

/**
 * The share of its size at which it would fit.
 * @param {HTMLElement} element a table or a formula
 */
function fittingShare(element) {
  const isTable = element instanceof HTMLTableElement;
  const boxes = (isTable ? [element] : [...element.querySelectorAll('.base')])
    .map((part) => part.getBoundingClientRect());
  const holder = element.parentElement?.closest('p, li, td, th, blockquote, div, section');
  const room = holder?.matches('.sheet') ? holder.firstElementChild : holder;
  const width = Math.max(1, ...boxes.map((box) => box.width));
  const height = isTable ? 1 : Math.max(1, ...boxes.map((box) => box.height));
  return Math.min(((room?.getBoundingClientRect().width ?? width) + 1) / width, TALLEST / height);
}

/** @param {HTMLElement} element */
function shrinkToFit(element) {
  let zoom = 1;
  // Borders and small letters do not shrink in proportion, so one try may not do.
  for (let tries = 0; tries < 6; tries++) {
    const share = fittingShare(element);
    if (share >= 1) break;
    zoom *= share * 0.99;
    element.style.zoom = String(zoom);
  }
  if (zoom < LEAST_LEGIBLE_ZOOM && document.fonts.status === 'loaded') tellOfGap(element, 'small');
}

/** A long list of problems is set smaller, so that the cover stays one page. */
function fitCover() {
  const [[title], [list]] = [each('.cover h1'), each('.cover nav')];
  const height = () => list.getBoundingClientRect().bottom - title.getBoundingClientRect().top;
  for (let points = 10; points >= 7 && height() > TALLEST_COVER; points--)
    list.style.fontSize = `${points}pt`;
}

function fit() {
  const [main] = each('main');
  main.classList.add('measured');
  fitCover();
  numberWrappedLines();
  const shrinkable = [...each('table'), ...each('.math')];
  for (const element of shrinkable) element.style.zoom = '';
  shrinkable.forEach(shrinkToFit);
  const short = each('pre, table, figure')
    .filter((block) => block.getBoundingClientRect().height < TALLEST_KEPT_WHOLE);
  for (const block of short) block.classList.add('whole');
  main.classList.remove('measured');
}

addEventListener('DOMContentLoaded', () => {
  for (const cell of each('td, th'))
    cell.classList.toggle('long-word', /[!-~]{24}/.test(cell.textContent ?? ''));
  each('.math').forEach(typeset);
  for (const paragraph of each('.prose p')) {
    const text = paragraph.textContent?.trim() ?? '';
    paragraph.classList.toggle('picture', text === '');
    paragraph.classList.toggle('lead-in', /[:：]$/.test(text));
  }
  for (const link of each('a[href^="http"]'))
    link.classList.toggle('addressed', link.textContent !== link.getAttribute('href'));
  fit();
  document.fonts.ready.then(fit);
});

addEventListener('load', () => {
  for (const picture of document.images) {
    if (picture.naturalWidth > 0) continue;
    tellOfGap(picture, 'picture');
    picture.replaceWith(make('span', 'gap', `[${picture.alt}]`));
  }
  fit();
});

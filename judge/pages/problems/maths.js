import { h } from '../widgets/dom.js';

/** @type {Promise<unknown> | null} */
let loading = null;

/** @param {HTMLElement} element */
function load(element) {
  return new Promise((resolve, reject) => {
    element.onload = resolve;
    element.onerror = reject;
    document.head.append(element);
  });
}

/**
 * Typesets with KaTeX, which is fetched when it is first needed. Without it, the TeX stays.
 * @param {Element} root
 */
export async function renderMaths(root) {
  const formulas = root.querySelectorAll('.math');
  if (formulas.length === 0) return;
  loading ??= Promise.all([
    load(h('link', { rel: 'stylesheet', href: '/katex/katex.min.css' })),
    load(h('script', { src: '/katex/katex.min.js' })),
  ]);
  try {
    await loading;
  } catch {
    loading = null;
    return;
  }
  for (const formula of formulas) {
    const tex = formula.textContent ?? '';
    const displayMode = formula.classList.contains('display');
    try {
      window.katex?.render(tex, formula, { displayMode, strict: false });
    } catch {
      formula.textContent = tex;
    }
  }
}

// Small pieces that the teacher's pages share.

import { ApiError } from '../../core/api.js';
import { formatError, formatScore } from '../../text/format.js';
import { language, t } from '../../text/language.js';
import { refusalInChinese } from '../../text/refusals.js';
import { h } from '../../widgets/dom.js';
import { notice } from '../../widgets/layout.js';
import { markText } from '../marking/names.js';

/** @param {Child[]} text */
export const help = (...text) => h('p', { class: 'muted' }, text);

/** @type {(mark: number | null, most: number) => string} */
export const markOutOf = (mark, most) => `${markText(mark)} / ${formatScore(most)}`;

/** @type {(before: number | null, after: number | null) => string} */
export const markMove = (before, after) => `${markText(before)} → ${markText(after)}`;

/** @param {ServerNote} note */
export const noteText = ({ text, translations }) => translations?.[language] ?? warningText(text);

/** @param {string} message the server's, in English */
export const warningText = (message) => language === 'zh'
  ? refusalInChinese(message) ?? message
  : formatError(new ApiError(400, message.replace(/\w$/, '$&.')));

/** @param {(string | ServerNote)[]} [warnings] */
export const warningNotices = (warnings = []) => warnings.map((each) =>
  notice('warn', typeof each === 'string' ? warningText(each) : noteText(each)));

/** @type {(label: string, attributes: Attributes, explanation?: string) => Node} */
export const choice = (label, attributes, explanation) =>
  h('label', { class: 'explained-choice', 'data-key': label },
    h('input', { type: 'checkbox', ...attributes }), h('span', {}, label),
    explanation && h('small', {}, explanation));

/** @type {(title: string, isOpen: boolean, ...content: Child[]) => Node} */
export const folded = (title, isOpen, ...content) =>
  h('details', { class: 'folded', open: isOpen },
    h('summary', {}, title), h('div', { class: 'stack' }, content));

/** @type {(href: string, label: string) => Node} */
export const backLink = (href, label) => h('a', { class: 'way-back', href }, label);

/** @type {(name: string, id: string) => Node} */
export const personText = (name, id) =>
  h('span', {}, h('bdi', {}, name), name !== id && [' ', h('small', {}, id)]);

/** @type {(label: string, count: number) => string} */
export const counted = (label, count) => t('tcCounted', { label, count });

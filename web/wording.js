// Words the editor's messages for the page: each setting becomes a link to its own control.

import { capitalised, linkButton, listed } from "./dom.js";

/** @import { Message, MessageValue, Setting } from "./types.js" */
/** @typedef {string | {setting: Setting}} Piece */

/** Settings that the page sets through the control of another. */
const SET_THROUGH = new Map([["per-card", { name: "design", label: "Symbols on a card" }]]);
/** The page has no switch for a header: a row that was misjudged is typed in, or removed. */
const OMITTED_VALUES = ["header_hint"];
/** A longer list ends "and 40 more". */
const MAX_LISTED = 5;

/**
 * A message of the page's own.
 * @param {string} text
 * @returns {Message}
 */
export const plain = (text) => ({ template: "{text}", values: { text: { text } } });

/** @param {Setting} setting */
function controlFor(setting) {
  const other = SET_THROUGH.get(setting);
  const control = [...document.getElementsByName(other?.name ?? setting)].at(-1);
  if (!(control instanceof HTMLInputElement || control instanceof HTMLSelectElement))
    return `--${setting}`;
  const label =
    control.type === "radio" ? control.closest("fieldset")?.firstElementChild : control.labels?.[0];
  const text = other?.label ?? control.dataset.short ?? label?.textContent?.trim();
  return linkButton(text ?? setting, () => {
    control.closest("details")?.setAttribute("open", "");
    control.focus();
    if (control.matches("[type=checkbox]:not(:checked)")) control.click();
  });
}

/**
 * @param {MessageValue} value
 * @returns {Piece[]}
 */
function piecesOfValue(value) {
  if ("text" in value) return [value.text];
  if ("count" in value) return [String(value.count)];
  if ("message" in value) return piecesOf(value.message);
  if ("setting" in value) return [value];
  const items = value.list.map((item) => piecesOfValue(item).join(""));
  const rest = items.length > MAX_LISTED + 1 ? [`${items.splice(MAX_LISTED).length} more`] : [];
  return [listed([...items, ...rest])];
}

/**
 * Fills in the template. Values are the user's own text, and are never searched or changed.
 * @param {Message} message
 * @returns {Piece[]}
 */
function piecesOf({ template, values }) {
  const parts = template.replace(/`([^`]*)`/g, "“$1”").split(/\{(\w+)\}/);
  return parts.flatMap((part, index) => {
    if (index % 2 === 0) return [part];
    const value = values[part];
    return value && !OMITTED_VALUES.includes(part) ? piecesOfValue(value) : [];
  });
}

/** @param {Piece} piece */
const toNode = (piece) => (typeof piece === "string" ? piece : controlFor(piece.setting));

/** @param {Message} message */
export const clause = (message) => piecesOf(message).map(toNode);

/**
 * A message with a capital and a full stop.
 * @param {Message} message
 */
export function sentence(message) {
  /** @type {Piece[]} */
  const pieces = [""];
  for (const piece of piecesOf(message)) {
    if (typeof piece === "string") pieces.push(`${pieces.pop()}${piece}`);
    else pieces.push(piece, "");
  }
  const first = String(pieces[0]);
  // A name, or a file's name, keeps its own spelling.
  if (/^[a-z]+ /.test(first)) pieces[0] = capitalised(first);
  if (!/[.?]$/.test(String(pieces.at(-1)))) pieces.push(".");
  return pieces.map(toNode);
}

/**
 * Joins the notes that differ only in the `names` that they list.
 * @param {Message[]} notes
 */
export function mergeNotes(notes) {
  /** @type {Map<string, Message>} */
  const merged = new Map();
  const listOf = (/** @type {MessageValue | undefined} */ value) =>
    value && "list" in value ? value.list : null;
  for (const note of notes) {
    const { names, ...others } = note.values;
    const list = listOf(names);
    const key = JSON.stringify([note.template, list ? others : note.values]);
    const earlier = listOf(merged.get(key)?.values.names) ?? [];
    const values = list ? { ...others, names: { list: [...earlier, ...list] } } : note.values;
    merged.set(key, { template: note.template, values });
  }
  return [...merged.values()];
}

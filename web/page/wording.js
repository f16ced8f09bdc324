// Shows the editor's messages, which come as pieces: each setting becomes a link to its control.

import { choices, findDesign } from "./choices.js";
import { capitalised, counted, linkButton } from "./dom.js";
import { currentScreen, goToScreen } from "./screens.js";

/** @import { Design, Message, TextPiece } from "./types.js" */

/** Settings that the page sets through the control of another. */
const SET_THROUGH = new Map([
  ["per-card", { name: "design", label: "symbols on a card" }],
  ["no-backs", { name: "backs", label: "no backs" }],
  ["no-transparent", { name: "transparent", label: "no clear ground" }],
  ["loop", { name: "game-kind", label: "a set of loop cards" }],
  ["deck", { name: "design", label: "the project’s list of cards" }],
]);

/**
 * A message of the page's own.
 * @param {string} words
 * @returns {Message}
 */
export const plain = (words) => ({ data: { id: "", args: {} }, text: { en: [{ words }] } });

/**
 * A message's pieces in the page's language, or else in English.
 * @param {Message} message
 */
const piecesOf = ({ text }) => text[document.documentElement.lang] ?? text.en ?? [];

/** @param {Design} design */
const deckName = ({ cards, per_card }) => `the deck of ${counted(cards, "card")} of ${per_card}`;

/** @param {string} name */
function findControl(name) {
  const all = [...document.querySelectorAll(`[name="${name}"], [data-setting="${name}"]`)];
  const found = all.findLast((one) => one.closest("main")?.id === currentScreen()) ?? all.at(-1);
  return found instanceof HTMLElement ? found : null;
}

/**
 * A control's label as it reads within a sentence.
 * @param {HTMLElement} control
 */
function nameOf(control) {
  const label = control.matches("[type=radio]")
    ? control.closest("fieldset")?.firstElementChild
    : (/** @type {HTMLInputElement} */ (control).labels?.[0] ?? control);
  return control.dataset.short ?? label?.textContent?.trim().toLowerCase() ?? "";
}

/**
 * The deck that a setting and its value stand for, as `--design classic-13` does.
 * @param {{name: string, value: string | null}} setting
 */
function chosenDesign({ name, value }) {
  if (name === "design") return findDesign(value ?? "");
  const isClassic = (/** @type {Design} */ design) =>
    design.name.startsWith("classic") && String(design.per_card) === value;
  return name === "per-card" ? choices.designs.find(isClassic) : undefined;
}

/**
 * A link to a setting's control, and then the setting's value, if it has one.
 * @param {{name: string, value: string | null}} setting
 * @param {(text: string) => string} cased
 * @returns {(string | HTMLElement)[]}
 */
function linkTo(setting, cased) {
  const design = chosenDesign(setting);
  const other = design ? undefined : SET_THROUGH.get(setting.name);
  const control = findControl(design ? "design" : (other?.name ?? setting.name));
  const name = other?.label ?? (control ? nameOf(control) : setting.name.replaceAll("-", " "));
  const text = cased(design ? deckName(design) : name);
  const value = setting.value && !design ? [` ${setting.value}`] : [];
  if (!control) return [text, ...value];
  const link = linkButton(text, () => {
    goToScreen(control.closest("main")?.id ?? "make");
    control.closest("details")?.setAttribute("open", "");
    control.focus();
    if (design) control.dispatchEvent(new CustomEvent("choose", { detail: design.name }));
    else if (!other && control.matches("[data-offered]:not(:checked)")) control.click();
  });
  return [link, ...value];
}

/**
 * @param {TextPiece} piece
 * @param {boolean} startsSentence A user's own text keeps its spelling even then.
 */
function nodesOf(piece, startsSentence) {
  const cased = (/** @type {string} */ text) => (startsSentence ? capitalised(text) : text);
  if ("words" in piece) return [cased(piece.words)];
  if ("value" in piece) return [piece.value];
  if ("setting" in piece) return linkTo(piece.setting, cased);
  const design = findDesign(piece.design);
  return [design ? cased(deckName(design)) : piece.design];
}

/** @param {Message} message */
export const clause = (message) => piecesOf(message).flatMap((piece) => nodesOf(piece, false));

/**
 * A message with a capital and a full stop, or nothing if the page leaves it out.
 * @param {Message} message
 */
export function sentence(message) {
  const nodes = piecesOf(message).flatMap((piece, at) => nodesOf(piece, at === 0));
  return nodes.length === 0 || /[.?]$/.test(String(nodes.at(-1))) ? nodes : [...nodes, "."];
}

/**
 * A message with no links, for a heading or a status.
 * @param {Message | null | undefined} message
 */
export const textOf = (message) =>
  (message ? clause(message) : [])
    .map((node) => (typeof node === "string" ? node : node.textContent))
    .join("");

// Words the editor's messages for the page: each setting becomes a link to its own control.

import { choices, findDesign } from "./choices.js";
import { capitalised, counted, linkButton, listed } from "./dom.js";
import { currentScreen, goToScreen } from "./screens.js";

/** @import { Design, Message, MessageValue, Setting } from "./types.js" */
/** @typedef {string | {setting: Setting, design?: Design}} Piece */

/** Settings that the page sets through the control of another. */
const SET_THROUGH = new Map([
  ["per-card", { name: "design", label: "symbols on a card" }],
  ["no-backs", { name: "backs", label: "no backs" }],
  ["no-transparent", { name: "transparent", label: "no clear ground" }],
  ["loop", { name: "game-kind", label: "a set of loop cards" }],
  ["deck", { name: "design", label: "the project’s list of cards" }],
]);
/** The page has no switch for a header: a row that was misjudged is kept by a link, or removed. */
const OMITTED_VALUES = ["header_hint"];
/** A longer list ends "and 40 more". */
const MAX_LISTED = 5;

/**
 * A message of the page's own.
 * @param {string} text
 * @returns {Message}
 */
export const plain = (text) => ({ template: "{text}", values: { text: { text } } });

/**
 * The values called `name` in a message, however deep.
 * @param {Message} message
 * @param {string} name
 * @returns {MessageValue[]}
 */
export const valuesNamed = ({ values }, name) =>
  Object.entries(values).flatMap(([key, value]) => {
    if (key === name) return value ?? [];
    return value && "message" in value ? valuesNamed(value.message, name) : [];
  });

/**
 * The command line's advice, unless it is about things that the page does in another way.
 * @param {import("./api.js").Problem} problem
 * @returns {Message | null}
 */
export function hintOnPage({ message, hint, kind }) {
  if (!hint) return null;
  // One link under all the faults stands for the command line's flag.
  if (kind === "wrong-deck" && hint.values.cure && "message" in hint.values.cure)
    return hint.values.cure.message;
  if (valuesNamed(message, "grapheme").length) return plain("add a font that has it, or change it");
  if (kind === "too-few-symbols" && "loop_option" in message.values)
    return plain("under “Make a deck”, open each of those and add its partner, or remove it");
  if ("print_again" in hint.values) {
    const accept = "accept" in hint.values ? " Or print them as they are now, with {accept}" : "";
    const values = { ...hint.values, files: { setting: /** @type {Setting} */ ("symbols") } };
    return { template: `{files}, or the ZIP of its project, or {print_again}.${accept}`, values };
  }
  if (kind === "unknown-name" && valuesNamed(message, "font").length) {
    return {
      template: "remove it, or give its file with {font}",
      values: { font: { setting: "font" } },
    };
  }
  return hint.template.includes("`roundel ") ? null : hint;
}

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
 * @param {Exclude<Piece, string>} piece
 * @param {boolean} isFirst
 */
function linkTo({ setting, design }, isFirst) {
  const other = SET_THROUGH.get(setting);
  const control = findControl(other?.name ?? setting);
  const name = other?.label ?? (control ? nameOf(control) : setting.replaceAll("-", " "));
  const text = design ? deckName(design) : name;
  if (!control) return isFirst ? capitalised(text) : text;
  return linkButton(isFirst ? capitalised(text) : text, () => {
    goToScreen(control.closest("main")?.id ?? "make");
    control.closest("details")?.setAttribute("open", "");
    control.focus();
    if (design) control.dispatchEvent(new CustomEvent("choose", { detail: design.name }));
    else if (!other && control.matches("[data-offered]:not(:checked)")) control.click();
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
 * The deck that a setting and its value stand for, as `--design classic-13` does.
 * @param {MessageValue} option
 * @param {MessageValue | undefined} value
 */
function chosenDesign(option, value) {
  if (!("setting" in option) || !value) return undefined;
  const [text] = piecesOfValue(value);
  if (option.setting === "design") return findDesign(String(text));
  const isIt = (/** @type {Design} */ { name, per_card }) =>
    name.startsWith("classic") && String(per_card) === text;
  return option.setting === "per-card" ? choices.designs.find(isIt) : undefined;
}

/**
 * Fills in the template. Values are the user's own text, and are never searched or changed.
 * @param {Message} message
 * @returns {Piece[]}
 */
function piecesOf({ template, values }) {
  const named = values.design_name && findDesign(piecesOfValue(values.design_name).join(""));
  if (named) return [deckName(named)];
  // The page has no folders, and looks for a PDF's pictures among all that it holds.
  if (values.pdf && values.folder) {
    template = values.names
      ? "{pdf} was made with pictures that are not here: {names}"
      : "{pdf} was made with {pictures} that the page does not have";
  }
  if (values.pdf && values.names && "list" in values.names) {
    const list = values.names.list.map((one) => ({
      text: piecesOfValue(one).join("").split("/").at(-1) ?? "",
    }));
    values = { ...values, names: { list } };
  }
  // Wording and the names of values take turns.
  const parts = template.replace(/`([^`]*)`/g, "“$1”").split(/\{(\w+)\}/);
  /** @type {Piece[]} */
  const pieces = [parts[0] ?? ""];
  for (let at = 1; at < parts.length; at += 2) {
    const [name = "", between, nextName = ""] = parts.slice(at);
    const value = OMITTED_VALUES.includes(name) ? undefined : values[name];
    const design = value && between === " " ? chosenDesign(value, values[nextName]) : undefined;
    if (design) {
      pieces.push({ setting: "design", design });
      at += 2;
    } else if (value) pieces.push(...piecesOfValue(value));
    pieces.push(parts[at + 1] ?? "");
  }
  return pieces.filter((piece) => piece !== "");
}

/** @param {Message} message */
export const clause = (message) =>
  piecesOf(message).map((piece) => (typeof piece === "string" ? piece : linkTo(piece, false)));

/**
 * A message with a capital and a full stop.
 * @param {Message} message
 */
export function sentence(message) {
  /** @type {Piece[]} */
  const pieces = [];
  for (const piece of piecesOf(message)) {
    const continues = typeof piece === "string" && typeof pieces.at(-1) === "string";
    pieces.push(continues ? `${pieces.pop()}${piece}` : piece);
  }
  const [first] = pieces;
  // A name, or a file's name, keeps its own spelling.
  if (typeof first === "string" && /^[a-z]+,? /.test(first)) pieces[0] = capitalised(first);
  if (!/[.?]$/.test(String(pieces.at(-1)))) pieces.push(".");
  return pieces.map((piece, at) => (typeof piece === "string" ? piece : linkTo(piece, at === 0)));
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

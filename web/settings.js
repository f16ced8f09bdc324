// The settings. Each control's name is its setting's name in a project file.

import { sendEdit } from "./api.js";
import { linkButton, createElement, element, redraw, byId } from "./dom.js";
import { showError, errors } from "./messages.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

const GAMES = new Map([
  ["classic", "Classic: 2 cards share a symbol"],
  ["twin", "Twin: 2 cards share 2 symbols"],
  ["triple", "Triple: 3 cards share a symbol"],
  ["triple-twin", "Triple twin: 3 cards share 2"],
  ["quad", "Quad: 4 cards share a symbol"],
  ["quint", "Quint: 5 cards share a symbol"],
]);
/** Settings that a project or a file brought, and that the page can only take away. */
const ATTACHED = new Map([
  ["back-picture", "Back"],
  ["deck", "List of cards"],
  ["font", "Font"],
  ["only-set", "Only set"],
]);
/** About as many as the built-in symbols and emoji can fill. */
const MAX_BUILT_IN = 560;
const TYPING_DEBOUNCE_MS = 350;

const form = byId("settings", HTMLFormElement);
const game = byId("game", HTMLSelectElement);
const design = byId("design", HTMLSelectElement);
const controls = /** @type {Control[]} */ (
  [...form.elements].filter((control) => control.hasAttribute("name"))
);
/** The controls that hold a refused value, each with the reasons that stand beside it. */
const refused = /** @type {Map<Control, HTMLElement[]>} */ (new Map());
const typingTimers = /** @type {Map<Control, number>} */ (new Map());
/** @type {import("./types.js").Choices} */
let choices = { designs: [], templates: [] };
/** @type {View | undefined} */
let currentView;

const gameOf = (/** @type {string} */ name) => name.replace(/-\d+$/, "");
const designsOf = (/** @type {string} */ name) =>
  choices.designs.filter((other) => gameOf(other.name) === name);

/**
 * The smallest deck of the same game that so many symbols do not reach.
 * @param {string} name
 * @param {number} symbols
 */
export function nextDesign(name, symbols) {
  const minCards = choices.designs.find((other) => other.name === name)?.cards ?? 0;
  const next = designsOf(gameOf(name)).find(
    (other) => other.symbols > symbols && other.cards >= minCards,
  );
  return next && { moreSymbols: next.symbols - symbols, cards: next.cards, perCard: next.per_card };
}

/**
 * A choice takes away the settings that it would contradict, or be overruled by.
 * @param {Control} control
 * @returns {import("./types.js").Settings}
 */
function changesFrom(control) {
  const { name, type } = control;
  const text = control.value.trim();
  const isOn = control instanceof HTMLInputElement && control.checked;
  const value =
    type === "checkbox" ? isOn : text === "" ? null : type === "number" ? Number(text) : text;
  /** @type {string[]} */
  let cleared = [];
  if (name === "design") cleared = ["per-card", "cards", "only", "deck"];
  if (name === "backs" && !isOn) cleared = ["back-picture", "one-back"];
  if (name === "template") {
    cleared = [
      "grid",
      ...Object.keys(choices.templates.find((template) => template.name === text)?.settings ?? {}),
    ];
  }
  return { ...Object.fromEntries(cleared.map((key) => [key, null])), [name]: value };
}

/** @param {Control} control */
async function send(control) {
  clearTimeout(typingTimers.get(control));
  typingTimers.delete(control);
  const reasons = await sendEdit({ settings: changesFrom(control) }).then(() => [], errors);
  for (const other of controls.filter(({ name }) => name === control.name)) {
    refused.get(other)?.forEach((reason) => reason.remove());
    refused.delete(other);
    other.ariaInvalid = null;
  }
  if (reasons.length === 0) return;
  refused.set(control, reasons);
  control.ariaInvalid = "true";
  for (const reason of reasons) reason.role = "alert";
  const field = control.closest(".field") ?? control.closest("label");
  (field?.closest(".pair") ?? field)?.after(...reasons);
}

/** @param {import("./types.js").Choices} given */
export function startSettings(given) {
  choices = given;
  game.append(...[...GAMES].map(([value, text]) => createElement("option", { value }, text)));
  element("template").append(
    ...choices.templates.map(({ name, description }) =>
      createElement("option", { value: name }, description),
    ),
  );
  form.onsubmit = (event) => event.preventDefault();
  for (const control of controls) {
    control.onchange = () => send(control);
    // A slider is followed as it moves. Half-typed text would only be refused, so that waits.
    control.oninput = () => {
      clearTimeout(typingTimers.get(control));
      const isLive = control.type === "range" || control.name === "title";
      typingTimers.set(
        control,
        isLive ? setTimeout(send, control.type === "range" ? 80 : TYPING_DEBOUNCE_MS, control) : 0,
      );
    };
    control.onblur = () => typingTimers.get(control) || typingTimers.delete(control);
  }
  game.onchange = () => {
    const all = designsOf(game.value);
    const fitting = all.findLast(({ symbols }) => symbols <= (currentView?.own || 57)) ?? all[0];
    listDesigns(game.value);
    design.value = game.value === "classic" ? "" : (fitting?.name ?? "");
    send(design);
  };
  element("shuffle").onclick = () =>
    sendEdit({ settings: { seed: Number(currentView?.settings.seed ?? 0) + 1 } }).catch(showError);
}

/** @param {string} name */
function listDesigns(name) {
  const within = designsOf(name).filter(
    ({ symbols }) => symbols <= Math.max(MAX_BUILT_IN, currentView?.own ?? 0),
  );
  redraw(design, [name, within.length], () => [
    ...(name === "classic"
      ? [createElement("option", { value: "" }, "As large as the symbols allow")]
      : []),
    ...within.map(({ name, cards, per_card, symbols }) =>
      createElement(
        "option",
        { value: name },
        `${cards} cards of ${per_card} (${symbols} symbols)`,
      ),
    ),
  ]);
}

/**
 * @param {Control} control
 * @param {unknown} value
 */
function setControl(control, value) {
  const text = String(value ?? control.dataset.otherwise ?? "");
  if (control instanceof HTMLSelectElement) {
    if (![...control.options].some((option) => option.value === text))
      control.append(createElement("option", { value: text }, text));
    control.value = text;
  } else if (control.type === "checkbox") control.checked = value === true;
  else if (control.type === "radio") control.checked = control.value === text;
  else if (control.type === "range") control.value = String(parseFloat(text));
  else if (control.name !== "title" || document.activeElement !== control) control.value = text;
}

/** @param {View} state */
export function showSettings(state) {
  currentView = state;
  if (!state.inEffect) return;
  const settings = { ...(state.symbolsAreOld ? {} : state.inEffect), ...state.settings };
  const named = choices.designs.find(({ name, numbers, per_card }) =>
    settings.design
      ? [name, numbers].includes(String(settings.design))
      : per_card === settings["per-card"],
  );
  settings.design = named?.name ?? settings.design;
  game.value = gameOf(named?.name ?? "classic");
  listDesigns(game.value);
  for (const control of controls) {
    const isKnown = control.name in settings || !state.symbolsAreOld;
    if (isKnown && !refused.has(control) && !typingTimers.has(control))
      setControl(control, settings[control.name]);
  }
  if ("backs" in settings) element("back-options").hidden = !settings.backs;

  const attached = [...ATTACHED]
    .filter(([key]) => key in state.settings)
    .map(([key, label]) => ({
      key,
      text: `${label}: ${String(state.settings[key]).split("/").at(-1)}`,
    }));
  redraw(element("attached"), attached, () =>
    attached.map(({ key, text }) => {
      const remove = linkButton(
        "Remove",
        () => void sendEdit({ settings: { [key]: null } }).catch(showError),
      );
      return createElement(
        "li",
        { className: "message" },
        createElement("span", {}, text),
        Object.assign(remove, { ariaLabel: `Remove ${text}` }),
      );
    }),
  );
}

// The settings. Each control's name is its setting's name in a project file.

import { newGroup, problemsOf, sendEdit, settledView, shown } from "./api.js";
import { choices, findDesign } from "./choices.js";
import { linkButton, createElement, element, redraw, byId } from "./dom.js";
import { showError, error } from "./messages.js";

/** @import { Problem } from "./api.js" */
/** @import { Settings, View } from "./types.js" */
/** @typedef {HTMLInputElement | HTMLSelectElement} Control */
/** @typedef {{changes: Settings, problems: Problem[], nodes: Element[]}} Refusal */

const GAMES = new Map([
  ["classic", "Classic: 2 cards share 1"],
  ["twin", "Twin: 2 cards share 2"],
  ["triple", "Triple: 3 cards share 1"],
  ["triple-twin", "Triple twin: 3 cards share 2"],
  ["quad", "Quad: 4 cards share 1"],
  ["quint", "Quint: 5 cards share 1"],
]);
/**
 * Settings that have no control. They come from an opened project or file, and can only be removed.
 */
const ATTACHED = new Map([
  ["back-picture", "Back"],
  ["deck", "List of cards"],
  ["font", "Font"],
  ["keep", "Always in the deck"],
  ["only", "Prints only cards"],
  ["only-set", "Prints only set"],
  ["rules-text", "Rules"],
]);
/** About as many as the built-in symbols and emoji can fill. */
const MAX_BUILT_IN = 560;
const TYPING_DEBOUNCE_MS = 350;
const SLIDER_DEBOUNCE_MS = 80;

const form = byId("settings", HTMLFormElement);
const game = byId("game", HTMLSelectElement);
const design = byId("design", HTMLSelectElement);
const controls = /** @type {Control[]} */ (
  [...form.elements].filter((control) => control.hasAttribute("name"))
);
/** The controls whose value the editor has refused. */
const refused = /** @type {Map<Control, Refusal>} */ (new Map());
/** The controls that are being edited, each with the timer that will send its value, or 0. */
const typing = /** @type {Map<Control, number>} */ (new Map());
/** The Undo group: one drag of a slider, or the typing of one title, is one step. */
let group = newGroup();
let sending = Promise.resolve();

const gameOf = (/** @type {string} */ name) => name.replace(/-\d+$/, "");
const designsOf = (/** @type {string} */ name) =>
  choices.designs.filter((other) => gameOf(other.name) === name);

/**
 * The smallest design of the same game that needs more than this many symbols.
 * @param {string} name
 * @param {number} symbols
 */
export function nextDesign(name, symbols) {
  const minCards = findDesign(name)?.cards ?? 0;
  const next = designsOf(gameOf(name)).find(
    (other) => other.symbols > symbols && other.cards >= minCards,
  );
  return next && { moreSymbols: next.symbols - symbols, cards: next.cards, perCard: next.per_card };
}

/**
 * @param {Control} control
 * @returns {Settings}
 */
function changesFrom(control) {
  const { name, type } = control;
  const text = control.value.trim();
  const isOn = control instanceof HTMLInputElement && control.checked;
  const value =
    type === "checkbox" ? isOn : text === "" ? null : type === "number" ? Number(text) : text;
  // Choosing a design clears the settings that describe the cards of the previous one.
  const cleared = name === "design" ? ["per-card", "cards", "only", "deck"] : [];
  return { ...Object.fromEntries(cleared.map((key) => [key, null])), [name]: value };
}

/**
 * @param {Control} control
 * @param {Omit<Refusal, "nodes"> | null} refusal
 */
function setRefusal(control, refusal) {
  refused.get(control)?.nodes.forEach((node) => node.remove());
  refused.delete(control);
  control.ariaInvalid = refusal && "true";
  if (!refusal) return;
  const nodes = refusal.problems.map((problem) => Object.assign(error(problem), { role: "alert" }));
  refused.set(control, { ...refusal, nodes });
  const field = control.closest(".field") ?? control.closest("label");
  (field?.closest(".pair") ?? field)?.after(...nodes);
}

/**
 * A refused value stays in its control. It is sent again with each later change, which may be what
 * makes it valid.
 * @param {Control} control
 * @param {Settings} changes
 * @param {string} group
 */
async function apply(control, changes, group) {
  const attempt = (/** @type {Settings} */ settings) =>
    sendEdit({ settings }, group).then(() => [], problemsOf);
  for (const same of controls.filter(({ name }) => name === control.name)) setRefusal(same, null);
  const waiting = [...refused];
  const together = Object.assign({}, ...waiting.map(([, refusal]) => refusal.changes), changes);
  if (waiting.length > 0 && (await attempt(together)).length === 0) {
    for (const [other] of waiting) setRefusal(other, null);
    return;
  }
  /** @type {[Control, {changes: Settings}][]} */
  const inTurn = [[control, { changes }], ...waiting];
  for (const [one, its] of inTurn) {
    const problems = await attempt(its.changes);
    // A request that never reached the editor is no refusal: the control shows the project's value.
    const isRefused = problems.some(({ kind }) => kind !== "cancelled");
    setRefusal(one, isRefused ? { changes: its.changes, problems } : null);
  }
}

/**
 * @param {Control} control
 * @param {boolean} [isFinal] Whether the user has finished editing the control.
 */
function send(control, isFinal = true) {
  clearTimeout(typing.get(control));
  // An entry in `typing` keeps views from overwriting the control until the editor has answered.
  typing.set(control, 0);
  const [changes, thisGroup] = [changesFrom(control), group];
  if (isFinal) group = newGroup();
  sending = sending.then(async () => {
    await apply(control, changes, thisGroup);
    await settledView();
    const isUnchanged = JSON.stringify(changesFrom(control)) === JSON.stringify(changes);
    if (isUnchanged) typing.delete(control);
    announce();
  });
}

function announce() {
  if (shown) showSettings(shown);
  form.dispatchEvent(new Event("refusals"));
}

/** The problems of every control whose value was refused. */
export const refusals = () => [...refused.values()].flatMap(({ problems }) => problems);

/** Sends the values that are waiting for their timers, and waits for all the answers. */
export async function settleSettings() {
  for (const [control, timer] of typing) if (timer) send(control);
  await sending;
}

/** Puts the project's values back in the controls. Says whether any had been refused. */
export function dropRefusals() {
  const had = refused.size > 0;
  for (const control of [...refused.keys()]) setRefusal(control, null);
  announce();
  return had;
}

/** @param {string} name */
function chooseDesign(name) {
  listDesigns(gameOf(name || "classic"));
  setControl(design, name);
  send(design);
}

export function startSettings() {
  const games = [...GAMES].filter(([name]) => designsOf(name).length > 0);
  game.append(...games.map(([value, text]) => createElement("option", { value }, text)));
  element("template").append(
    ...choices.templates.map(({ name, description }) =>
      createElement("option", { value: name }, description),
    ),
  );
  element("lang").append(
    ...choices.languages.map(([value, name]) =>
      createElement("option", { value, lang: value }, name),
    ),
  );
  for (const swatch of document.querySelectorAll(".swatches > input"))
    if (swatch instanceof HTMLInputElement) swatch.style.background = swatch.value;
  form.onsubmit = (event) => event.preventDefault();
  for (const control of controls) {
    control.onchange = () => send(control);
    // A slider's value is sent as it moves. Half-typed text would be refused, so it is sent later.
    control.oninput = () => {
      clearTimeout(typing.get(control));
      const delay = control.type === "range" ? SLIDER_DEBOUNCE_MS : TYPING_DEBOUNCE_MS;
      const isLive = control.type === "range" || control.name === "title";
      typing.set(control, isLive ? setTimeout(send, delay, control, false) : 0);
    };
    // Typing and then restoring the old text fires no `change`, so `blur` ends the editing too.
    control.onblur = () => sending.then(() => typing.get(control) || typing.delete(control));
  }
  game.onchange = () => {
    const all = designsOf(game.value);
    const fitting = all.findLast(({ symbols }) => symbols <= (shown?.own || 57)) ?? all[0];
    chooseDesign(game.value === "classic" ? "" : (fitting?.name ?? ""));
  };
  design.addEventListener("choose", (event) =>
    chooseDesign(/** @type {CustomEvent<string>} */ (event).detail),
  );
  element("shuffle").onclick = () => void sendEdit("shuffle").catch(showError);
}

/** @param {string} name */
function listDesigns(name) {
  const within = designsOf(name).filter(
    ({ symbols }, place) => place === 0 || symbols <= Math.max(MAX_BUILT_IN, shown?.own ?? 0),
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
export function setControl(control, value) {
  const text = String(value ?? control.dataset.otherwise ?? "");
  if (control instanceof HTMLSelectElement) {
    if (![...control.options].some((option) => option.value === text))
      control.append(createElement("option", { value: text }, text));
    control.value = text;
  } else if (control.type === "checkbox") control.checked = value === true;
  else if (control.type === "radio") control.checked = control.value === text;
  else if (control.type === "range") control.value = String(parseFloat(text));
  // A title that is being typed may end in a space, or be empty for a moment.
  else if (control.name !== "title" || document.activeElement !== control) control.value = text;
}

/** @param {View} view */
export function showSettings(view) {
  const isCurrent = view.inEffect !== null && !view.symbolsAreOld;
  const settings = { ...(isCurrent ? view.inEffect : {}), ...view.settings };
  const named = settings.design
    ? findDesign(String(settings.design))
    : designsOf("classic").find(({ per_card }) => per_card === settings["per-card"]);
  settings.design = named?.name ?? settings.design;
  if (!typing.has(design) && !refused.has(design)) {
    game.value = gameOf(named?.name ?? "classic");
    listDesigns(game.value);
  }
  for (const control of controls) {
    const isKnown = control.name in settings || isCurrent;
    if (isKnown && !refused.has(control) && !typing.has(control))
      setControl(control, settings[control.name]);
  }
  if ("backs" in settings) element("back-options").hidden = !settings.backs;
  if ("shape" in settings) {
    element("size-field").hidden = settings.shape !== "rectangle";
    element("diameter-field").hidden = settings.shape === "rectangle";
  }
  // A <select> cuts off long options, so the template's description is shown below it.
  const template = choices.templates.find(({ name }) => name === settings.template);
  element("template-help").textContent = template?.description ?? "";
  showAttached(view.settings);
}

/** @param {Settings} settings */
function showAttached(settings) {
  const attached = [...ATTACHED]
    .filter(([key]) => key in settings && (key !== "back-picture" || settings.backs !== false))
    .map(([key, label]) => {
      const value = settings[key];
      const text = Array.isArray(value) ? value.join(", ") : String(value).split("/").at(-1);
      return { key, text: `${label}: ${text}` };
    });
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

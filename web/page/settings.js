// The settings. Each control's name is its setting's name in a project file.

import { events, newGroup, problemsOf, sendEdit, settledView, shown } from "./api.js";
import { showAttached } from "./attached.js";
import { choices } from "./choices.js";
import { designChanges, designForGame, listDesigns, shownDesign } from "./designs.js";
import { byId, createElement, element, redraw, reveal, setText } from "./dom.js";
import { templateLabel } from "./labels.js";
import { t, withDecimalSign, withText } from "./language.js";
import { error, note, showError, showToast } from "./messages.js";

/** @import { Problem } from "./api.js" */
/** @import { Settings, View } from "./types.js" */
/** @typedef {HTMLInputElement | HTMLSelectElement} Control */
/** @typedef {{changes: Settings, problems: Problem[], nodes: Element[]}} Refusal */

const TYPING_DEBOUNCE_MS = 350;

const form = byId("settings", HTMLFormElement);
const game = byId("game", HTMLSelectElement);
const design = byId("design", HTMLSelectElement);
const offsets = ["offset-right", "offset-down"].map((id) => byId(id, HTMLInputElement));
const controls = /** @type {Control[]} */ (
  [...form.elements].filter((control) => control.hasAttribute("name"))
);
/** The controls whose value the editor has refused. */
const refused = /** @type {Map<Control, Refusal>} */ (new Map());
/** The controls that are being edited, each with the timer that will send its value, or 0. */
const typing = /** @type {Map<Control, number>} */ (new Map());
/** The Undo group: the typing of one title is one step. */
let group = newGroup();
let sending = Promise.resolve();

/**
 * @param {Control} control
 * @returns {Settings}
 */
function changesFrom(control) {
  const { name, type } = control;
  const text = control.value.trim();
  const isOn = control instanceof HTMLInputElement && control.checked;
  if (name === "design") return designChanges(text);
  if (name === "back-offset") {
    const both = offsets.map(({ value }) => value.trim().replace(",", ".").replace("−", "-"));
    return { [name]: both.some(Boolean) ? both.map((one) => one || "0").join() : null };
  }
  const value =
    type === "checkbox" ? isOn : text === "" ? null : type === "number" ? Number(text) : text;
  return { [name]: value };
}

/**
 * @param {Control} control
 * @param {Omit<Refusal, "nodes"> | null} refusal
 */
function setRefusal(control, refusal) {
  const isNew = !refused.has(control);
  refused.get(control)?.nodes.forEach((node) => node.remove());
  refused.delete(control);
  control.ariaInvalid = refusal && "true";
  if (!refusal) return;
  const nodes = refusal.problems.map((problem) => Object.assign(error(problem), { role: "alert" }));
  refused.set(control, { ...refusal, nodes });
  const field = control.closest(".field") ?? control.closest("label");
  (field?.closest(".pair") ?? field)?.after(...nodes);
  if (isNew && control.offsetParent) reveal(nodes[0] ?? null);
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
    sendEdit({ settings }, group).then(({ notes }) => (showToast(notes.map(note)), []), problemsOf);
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
  listDesigns(name);
  setControl(design, name);
  send(design);
}

export function startSettings() {
  element("lang").append(
    ...choices.languages.map(([value, name]) =>
      createElement("option", { value, lang: value }, name),
    ),
  );
  for (const swatch of document.querySelectorAll(".swatches > input"))
    if (swatch instanceof HTMLInputElement) swatch.style.background = swatch.value;
  events.addEventListener("language", () => [...refused].forEach((one) => setRefusal(...one)));
  form.onsubmit = (event) => event.preventDefault();
  for (const control of controls) {
    control.onchange = () => send(control);
    // A title is sent as it is typed. Other half-typed text would be refused, so it is sent later.
    control.oninput = () => {
      clearTimeout(typing.get(control));
      const isLive = control.name === "title";
      typing.set(control, isLive ? setTimeout(send, TYPING_DEBOUNCE_MS, control, false) : 0);
    };
    // Typing and then restoring the old text fires no `change`, so `blur` ends the editing too.
    control.onblur = () => sending.then(() => typing.get(control) || typing.delete(control));
  }
  game.onchange = () => chooseDesign(designForGame(game.value));
  design.addEventListener("choose", (event) =>
    chooseDesign(/** @type {CustomEvent<string>} */ (event).detail),
  );
  element("shuffle").onclick = () => void sendEdit("shuffle").catch(showError);
}

function listTemplates() {
  redraw(element("template"), null, () => [
    createElement("option", { value: "" }, t("template-none")),
    ...choices.templates.map((template) =>
      createElement("option", { value: template.name }, templateLabel(template)),
    ),
  ]);
}

/**
 * An option for a value that came with a project or a template.
 * @param {HTMLSelectElement} menu
 * @param {string} value
 */
function addOption(menu, value) {
  menu.querySelector(".added")?.remove();
  const option = createElement("option", { value, className: "added" }, value);
  const isOfTemplate = menu.name === "paper" && shown?.settings.template;
  menu.append(isOfTemplate ? withText(option, "paper-of-template") : option);
}

/**
 * @param {Control} control
 * @param {unknown} value
 */
export function setControl(control, value) {
  const text = String(value ?? control.dataset.otherwise ?? "");
  if (control instanceof HTMLSelectElement) {
    if (![...control.options].some((option) => option.value === text)) addOption(control, text);
    control.value = text;
  } else if (control.type === "checkbox") control.checked = value === true;
  else if (control.type === "radio")
    control.checked = control.value === text.replace("untouched", "rounded");
  else if (control.name === "back-offset") {
    const length = text.split(",")[offsets.indexOf(control)];
    control.value = length ? withDecimalSign(String(parseFloat(length))) : "";
  } else if ("length" in control.dataset)
    control.value = withDecimalSign(text.replace(/mm$/, " mm"));
  // A title that is being typed may end in a space, or be empty for a moment.
  else if (control.name !== "title" || document.activeElement !== control) control.value = text;
}

/** @param {View} view */
export function showSettings(view) {
  const isCurrent = view.inEffect !== null && !view.symbolsAreOld;
  const settings = { ...(isCurrent ? view.inEffect : {}), ...view.settings };
  settings.design = shownDesign(settings);
  if (!typing.has(design) && !refused.has(design)) listDesigns(String(settings.design ?? ""));
  listTemplates();
  for (const control of controls) {
    const isKnown = control.name in settings || isCurrent;
    if (!isKnown || refused.has(control) || typing.has(control)) continue;
    const before = control.value;
    setControl(control, settings[control.name]);
    // A value may arrive after its field has the focus. Typing must replace it, and not add to it.
    const isNew = control === document.activeElement && control.value !== before;
    if (isNew && control instanceof HTMLInputElement) control.select();
  }
  if ("backs" in settings)
    element("back-options").hidden = element("one-back-field").hidden = !settings.backs;
  if ("shape" in settings) {
    element("size-field").hidden = settings.shape !== "rectangle";
    element("diameter-field").hidden = settings.shape === "rectangle";
  }
  // A <select> cuts off long options, so the template's description is shown below it.
  const template = choices.templates.find(({ name }) => name === settings.template);
  const advice =
    template?.settings.transparent || template?.settings.dpi ? t("template-wants-pngs") : "";
  setText(element("template-help"), template ? `${templateLabel(template)}. ${advice}` : "");
  showAttached(view.settings);
}

// Keeps what is typed in a field that is not part of the project.
//
// The editor keeps the latest text for the next day. The tab keeps its own too, since that is
// written at once, and since two tabs may hold different lists.

import { request } from "./api.js";
import { showError } from "./messages.js";
import { tabStore } from "./storage.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

/** @type {import("./types.js").Drafts} */
let drafts = { fields: {}, earlierLists: [] };
/** @type {Set<Field>} */
const fields = new Set();
/** @type {Set<Field>} */
const unsent = new Set();
/** @type {Promise<void> | null} */
let sending = null;

/** @param {Field} field */
const isSwitch = (field) => field instanceof HTMLInputElement && field.type === "checkbox";
/** @param {Field} field */
const textOf = (field) =>
  isSwitch(field) ? String(/** @type {HTMLInputElement} */ (field).checked) : field.value;

export async function loadDrafts() {
  await sending;
  drafts = await request("drafts");
  return drafts;
}

/** A set goes on to what is added to it meanwhile, so fast typing sends only its latest text. */
async function sendAll() {
  for (const field of unsent) {
    unsent.delete(field);
    await request({ draft: { field: field.id, text: textOf(field) } }).catch(showError);
  }
  sending = null;
}

/**
 * Call it after a script has changed the field.
 * @param {Field} field
 */
export function saveDraft(field) {
  tabStore.set(field.id, textOf(field));
  unsent.add(field);
  sending ??= sendAll();
}

/** @param {Field} field */
export const hasDraft = (field) =>
  (tabStore.get(field.id) ?? drafts.fields[field.id]) !== undefined;

/** @param {Field} field */
export function keepDraft(field) {
  fields.add(field);
  const kept = tabStore.get(field.id) ?? drafts.fields[field.id];
  if (kept !== undefined) {
    Object.assign(field, isSwitch(field) ? { checked: kept === "true" } : { value: kept });
    if (kept !== drafts.fields[field.id]) saveDraft(field);
  }
  field.addEventListener("input", () => saveDraft(field));
}

export async function forgetDrafts() {
  await sending;
  for (const field of fields) tabStore.set(field.id, null);
}

// Keeps what is typed in a field that is not part of the project.
//
// The editor keeps the latest text for the next day. The tab keeps its own too, since that is
// written at once, and since two tabs may hold different lists.

import { newGroup, request } from "./api.js";
import { showError } from "./messages.js";
import { tabStore } from "./storage.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

/** The count of erasures when this tab began to keep its fields. */
const ERASURES = "roundel-erasures-1";
/**
 * Names one stretch of typing in this tab. The editor keeps a list that loses any line between two
 * stretches. The id is not stored, since a duplicated tab would then share it.
 */
let tab = newGroup();
/** @type {import("./types.js").Drafts} */
let drafts = {
  fields: {},
  earlierLists: [],
  listTab: "",
  erasures: 0,
  files: { check: [], reprint: [] },
};
/** @type {Set<Field>} */
const fields = new Set();
/**
 * The latest text of each field in each stretch of typing.
 * @type {Map<string, { field: string, text: string, tab: string }>}
 */
const unsent = new Map();
/** @type {Promise<void> | null} */
let sending = null;
let isErased = false;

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

/** A Map's loop reaches entries that are added meanwhile, so fast typing sends its latest text. */
async function sendAll() {
  for (const [key, draft] of unsent) {
    unsent.delete(key);
    await request({ draft }).catch(showError);
  }
  sending = null;
}

/** @param {Field} field */
function saveTyping(field) {
  const text = textOf(field);
  tabStore.set(field.id, text);
  unsent.set(`${tab} ${field.id}`, { field: field.id, text, tab });
  sending ??= sendAll();
}

/**
 * Call it after a script has changed the field. That starts a new stretch of typing.
 * @param {Field} field
 */
export function saveDraft(field) {
  tab = newGroup();
  saveTyping(field);
}

/** @param {Field} field */
export const draftOf = (field) => tabStore.get(field.id) ?? drafts.fields[field.id];

/** @param {Field} field */
export const hasDraft = (field) => draftOf(field) !== undefined;

/** The count that the fields on the page go with. */
let erasures = 0;

/** What this tab has kept is dropped if everything has been erased since. */
export async function startDrafts() {
  ({ erasures } = await loadDrafts());
  if (Number(tabStore.get(ERASURES) ?? erasures) !== erasures) isErased = true;
  tabStore.set(ERASURES, String(erasures));
}

/**
 * Whichever tab erased it all, each starts afresh.
 * @param {import("./types.js").View} view
 */
export function showErasure(view) {
  if (view.erasures === erasures) return;
  erasures = view.erasures;
  for (const field of fields) tabStore.set(field.id, null);
  location.reload();
}

/** @param {Field} field */
export function keepDraft(field) {
  fields.add(field);
  if (isErased) tabStore.set(field.id, null);
  const kept = draftOf(field);
  if (kept !== undefined) {
    Object.assign(field, isSwitch(field) ? { checked: kept === "true" } : { value: kept });
    if (kept !== drafts.fields[field.id]) saveDraft(field);
  }
  field.addEventListener("input", () => saveTyping(field));
}

/** So that no text is on its way to the editor when that is erased. */
export const draftsSent = () => sending;

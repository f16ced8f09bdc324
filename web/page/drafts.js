// Keeps what is typed in a field that is not part of the project.
//
// The editor saves the latest text for later visits. Each tab also keeps a copy in sessionStorage,
// since that write is synchronous, and since two tabs may hold different lists.

import { newGroup, request } from "./api.js";
import { showError } from "./messages.js";
import { tabStore } from "./storage.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

/** The sessionStorage key for the editor's count of erasures when this tab saved its drafts. */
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
 * Saves the field's text, as a new stretch of typing. Call it after setting the field from code,
 * which fires no `input` event.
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

/** The editor's count of erasures when the fields on the page were filled. */
let erasures = 0;

/** Loads the drafts, and drops this tab's copies if everything was erased after they were saved. */
export async function startDrafts() {
  ({ erasures } = await loadDrafts());
  if (Number(tabStore.get(ERASURES) ?? erasures) !== erasures) isErased = true;
  tabStore.set(ERASURES, String(erasures));
}

/**
 * Clears this tab's fields when any tab has erased everything.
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

/** Resolves when every draft is sent. Erasing waits for it, so that no draft arrives afterwards. */
export const draftsSent = () => sending;

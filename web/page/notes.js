// Joins the like notes of several files, which the editor takes one at a time.

import { request } from "./api.js";

/** @import { Message } from "./types.js" */

/**
 * The names that a note lists, if it has no other argument.
 * @param {Message} note
 */
function namesIn({ data: { args } }) {
  const { names, ...others } = args;
  if (!names || !("list" in names) || Object.keys(others).length) return null;
  const texts = names.list.flatMap((name) => ("text" in name ? [name.text] : []));
  return texts.length === names.list.length ? texts : null;
}

/**
 * Notes with one id become one note with all of their names. Any other repeat is dropped.
 * @param {Message[]} notes
 * @returns {Promise<Message[]>}
 */
export function mergeNotes(notes) {
  /** @type {Map<string, {first: Message, lists: string[][]}>} */
  const groups = new Map();
  for (const note of notes) {
    const names = namesIn(note);
    const key = names ? note.data.id : JSON.stringify(note);
    const group = groups.get(key) ?? { first: note, lists: [] };
    if (names) group.lists.push(names);
    groups.set(key, group);
  }
  const merged = [...groups.values()].map(({ first, lists }) =>
    lists.length > 1
      ? request({ "word-note": { id: first.data.id, names: lists.flat() } }).catch(() => first)
      : first,
  );
  return Promise.all(merged);
}

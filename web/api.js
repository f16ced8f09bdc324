// Every request to the server.

import { plain } from "./wording.js";

/** @import { Changed, Diagnostic, Edit, Message, View } from "./types.js" */
/** @typedef {{message: Message, hint: Message | null}} Problem */

/**
 * A problem that the page has found for itself.
 * @param {string} message
 * @param {string} [hint]
 * @returns {Problem}
 */
export const problem = (message, hint) => ({
  message: plain(message),
  hint: hint ? plain(hint) : null,
});

export class RequestError extends Error {
  /** @param {Problem[]} problems */
  constructor(problems) {
    super("the request was refused");
    this.problems = problems;
  }
}

/**
 * @param {unknown} error
 * @returns {Problem[]}
 */
export function problemsOf(error) {
  if (error instanceof RequestError) return error.problems;
  return [problem("that did not reach Roundel", "check that “roundel serve” is still running")];
}

/**
 * @param {string} route
 * @param {BodyInit} [body]
 */
export async function request(route, body) {
  const response = await fetch(`api/${route}`, body === undefined ? {} : { method: "POST", body });
  if (response.ok) return response;
  const text = await response.text();
  const isOwn = response.headers.get("content-type") === "application/json";
  throw new RequestError(isOwn ? /** @type {Diagnostic[]} */ (JSON.parse(text)) : [problem(text)]);
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let pendingChanges = 0;
let newest = 0;

/**
 * Changes go one at a time, so that they land in the order in which they were made.
 * @param {string} route
 * @param {BodyInit} body
 */
export function change(route, body) {
  pendingChanges += 1;
  const done = queue.then(async () => {
    try {
      /** @type {Changed} */
      const changed = await (await request(route, body)).json();
      newest = changed.revision;
      return changed;
    } finally {
      pendingChanges -= 1;
    }
  });
  queue = done.catch(() => {});
  return done;
}

/** @param {Edit} edit */
export const sendEdit = (edit) => change("edit", JSON.stringify(edit));

/** The newest revision that this page has made, once every change has been answered. */
export async function latestRevision() {
  while (pendingChanges > 0) await queue;
  return newest;
}

/**
 * Calls `show` with each state that takes in every change made here,
 * or with null while the server cannot be reached.
 * @param {(state: View | null) => void} show
 */
export async function pollState(show) {
  for (let after = ""; ;) {
    /** @type {View | null} */
    const state = await request(`state${after}`)
      .then((response) => response.json())
      .catch(() => null);
    after = state ? `?after=${state.version}` : "";
    if (!state) newest = 0;
    // An older state would put back, for a moment, what was just changed.
    const made = await latestRevision();
    if (!state || state.revision >= made) show(state);
    if (!state) await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}

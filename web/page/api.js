// Every request to the editor, through whichever back end the page was started with.

import { plain } from "./wording.js";

/** @import { Changed, Edit, FileKey, Message, ProblemKind, Request, View } from "./types.js" */
/** @typedef {{message: Message, hint: Message | null, kind?: ProblemKind}} Problem */

/**
 * `roundel serve`, or a worker in this browser.
 * @typedef {object} Backend
 * @property {"server" | "worker"} kind
 * @property {(request: Request) => Promise<unknown>} request Gives JSON, or a Blob for a file.
 * @property {(file: Blob, name: string) => Promise<FileKey>} store
 * @property {(show: (view: View | null) => void) => void} watch `null` is for an editor that has
 *   stopped. The next view is from another, whose counts start again.
 * @property {(name: string) => Promise<Blob>} [fetchFont] Where fonts lie beside the page.
 */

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
  return [problem("that could not be done", "try it again, or reload the page")];
}

/** @type {Backend} */
export let backend;
/** Counts the editors that have stopped. A picture or a task of one is unknown to the next. */
export let restarts = 0;
/** The view on show. */
export let shown = /** @type {View | null} */ (null);

/** The state of the project that the latest change made here has led to. */
export let changedTo = "";

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let pendingChanges = 0;
/** The version of the first view that takes in every change made here. */
let newest = 0;
let received = /** @type {View | null} */ (null);
/** @type {(view: View | null) => void} */
let show = () => {};
/** Says `change` as the user makes one, and `view` when one is shown. */
export const events = new EventTarget();

/** @param {Backend} given */
export const connect = (given) => void (backend = given);

/**
 * @template T
 * @param {Request} request
 */
export const request = (request) => /** @type {Promise<T>} */ (backend.request(request));

/**
 * Changes go one at a time, so that they land in the order in which they were made.
 * @param {Request | (() => Promise<Request>)} wanted
 */
export function change(wanted) {
  events.dispatchEvent(new Event("change"));
  return changeQuietly(wanted);
}

/**
 * For a change that the user did not make, and that leaves the messages on show as they are.
 * @param {Request | (() => Promise<Request>)} wanted
 */
export function changeQuietly(wanted) {
  pendingChanges += 1;
  const done = queue.then(async () => {
    try {
      /** @type {Changed} */
      const changed = await request(typeof wanted === "function" ? await wanted() : wanted);
      newest = changed.version;
      changedTo = changed.state;
      return changed;
    } finally {
      pendingChanges -= 1;
      showIfCurrent();
    }
  });
  queue = done.catch(() => {});
  return done;
}

/**
 * @param {Edit} edit
 * @param {string | null} [group] Edits of one group are one step for Undo.
 */
export const sendEdit = (edit, group = null) => change({ edit: { edit, group } });

/** A group that no other change has. */
export const newGroup = () => String(Math.random());

export const nextView = () =>
  new Promise((resolve) => events.addEventListener("view", resolve, { once: true }));

/** The view, once it takes in every change made here. */
export async function settledView() {
  while (pendingChanges > 0 || !shown || shown !== received || shown.version < newest) {
    await nextView();
  }
  return shown;
}

/** For when something besides the view has changed how it is shown. */
export const showAgain = () =>
  void (shown && shown === received && pendingChanges === 0 && show(shown));

/** An older view would put back, for a moment, what was just changed. */
function showIfCurrent() {
  if (pendingChanges > 0 || !received || received.version < newest) return;
  if (received !== shown) show((shown = received));
  events.dispatchEvent(new Event("view"));
}

/**
 * Calls `showView` with each view, or with null while there is no editor.
 * @param {(view: View | null) => void} showView
 */
export function watch(showView) {
  show = showView;
  backend.watch((view) => {
    if (!view && received) restarts += 1;
    received = view;
    if (view) return showIfCurrent();
    newest = 0;
    show(null);
  });
}

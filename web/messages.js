// Errors, warnings and notes, and the toast that shows those with no place of their own.

import { change, problemsOf } from "./api.js";
import { createElement, element, linkButton } from "./dom.js";
import { sentence } from "./wording.js";

/** @import { Message } from "./types.js" */

/** @param {import("./api.js").Problem} problem */
export const error = ({ message, hint }) =>
  createElement(
    "p",
    { className: "message error" },
    createElement("strong", {}, ...sentence(message)),
    ...(hint ? sentence(hint) : []),
  );

/** @param {Message} message */
export const warning = (message) =>
  createElement("p", { className: "message warning" }, ...sentence(message));

/** @param {Message} message */
export const note = (message) => createElement("p", { className: "message" }, ...sentence(message));

/** @param {unknown} failure */
export const errors = (failure) => problemsOf(failure).map(error);

const toast = element("toast");
let toastRevision = 0;

/**
 * Says what a change did, and offers to take it back.
 * @param {string} text
 * @param {import("./types.js").Changed} changed
 */
export function offerUndo(text, changed) {
  const undo = linkButton("Undo", () => void change("undo", "").catch(showError));
  toastRevision = changed.revision;
  toast.replaceChildren(
    createElement(
      "p",
      { className: "message" },
      createElement("span", {}, text),
      undo,
      closeButton(),
    ),
  );
}

/**
 * For a refusal that has no place of its own.
 * @param {unknown} failure
 */
export function showError(failure) {
  const shown = errors(failure).slice(0, 3);
  shown.at(-1)?.append(" ", closeButton());
  toastRevision = Infinity;
  toast.replaceChildren(...shown);
}

export const closeToast = () => toast.replaceChildren();
const closeButton = () => linkButton("Close", closeToast);

/**
 * Undo takes back the newest change, so the offer ends when there is a newer one.
 * @param {import("./types.js").View} state
 */
export function expireUndo(state) {
  if (state.revision > toastRevision) closeToast();
}

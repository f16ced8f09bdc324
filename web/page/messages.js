// Errors, warnings and notes, and the toast that shows those with no place of their own.

import { change, events, problemsOf } from "./api.js";
import { createElement, element, linkButton } from "./dom.js";
import { hintOnPage, sentence } from "./wording.js";

/** @import { Message } from "./types.js" */

/** @param {import("./api.js").Problem} problem */
export function error(problem) {
  const hint = hintOnPage(problem);
  return createElement(
    "p",
    { className: "message error" },
    createElement("strong", {}, ...sentence(problem.message)),
    ...(hint ? sentence(hint) : []),
  );
}

/** @param {Message} message */
export const warning = (message) =>
  createElement("p", { className: "message warning" }, ...sentence(message));

/** @param {Message} message */
export const note = (message) => createElement("p", { className: "message" }, ...sentence(message));

/** @param {unknown} failure */
export const errors = (failure) => problemsOf(failure).map(error);

const toast = element("toast");
const closeToast = () => toast.replaceChildren();
const closeButton = () => linkButton("Close", closeToast);

/**
 * Says what was done, and offers to take it back.
 * @param {string} text
 * @param {() => void} [undo] By default, the project's latest change is taken back.
 */
export function offerUndo(text, undo = () => void change("undo").catch(showError)) {
  toast.replaceChildren(
    createElement(
      "p",
      { className: "message" },
      createElement("span", {}, text),
      linkButton("Take it back", () => (closeToast(), undo())),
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
  toast.replaceChildren(...shown);
}

// What is said of one change goes with the next, so that no message outlives its cause.
events.addEventListener("change", () => {
  for (const place of document.querySelectorAll(".until-change")) place.replaceChildren();
});
addEventListener("hashchange", closeToast);

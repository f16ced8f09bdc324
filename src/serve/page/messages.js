// Errors, warnings and notes. They are the command line's own, with each flag turned into its control.

import { change, problemsOf } from "./api.js";
import { capitalised, link, make, part } from "./dom.js";

/** Flags that the page sets through another control. */
const STANDS_IN = new Map([["per-card", "design"]]);

/** @param {string} flag */
function controlFor(flag) {
  const name = STANDS_IN.get(flag) ?? flag;
  const control = [...document.getElementsByName(name)].at(-1);
  if (!(control instanceof HTMLInputElement || control instanceof HTMLSelectElement))
    return `--${flag}`;
  const label =
    control.type === "radio" ? control.closest("fieldset")?.firstElementChild : control.labels?.[0];
  const text =
    flag === "per-card"
      ? "Symbols on a card"
      : (control.dataset.short ?? label?.textContent?.trim());
  return link(text ?? name, () => {
    control.closest("details")?.setAttribute("open", "");
    control.focus();
    if (control.matches("[type=checkbox]:not(:checked)")) control.click();
  });
}

/** @param {string} text */
function sentence(text) {
  // A name, or a file's name, keeps its own spelling.
  const start = /^[a-z]+ /.test(text) ? capitalised(text) : text;
  const ended = (/[.?]$/.test(start) ? start : `${start}.`).replace(/`([^`]*)`/g, "“$1”");
  return ended
    .split(/(?<![\w-])--([a-z]+(?:-[a-z]+)*)/)
    .map((piece, at) => (at % 2 ? controlFor(piece) : piece));
}

/** @param {import("./api.js").Problem} problem */
export const error = ({ message, hint }) =>
  make(
    "p",
    { className: "message error" },
    make("strong", {}, ...sentence(message)),
    ...(hint ? sentence(hint) : []),
  );

/** @param {string} text */
export const warning = (text) => make("p", { className: "message warning" }, ...sentence(text));

/**
 * The page has no switch for a header: a row that was misjudged is typed in, or removed.
 * @param {string} text
 */
export const note = (text) =>
  make("p", { className: "message" }, ...sentence(text.replace(/; (give )?--(no-)?header .*/, "")));

/** @param {unknown} refusal */
export const errors = (refusal) => problemsOf(refusal).map(error);

const toast = part("toast");
let toastRevision = 0;

/**
 * Says what a change did, and offers to take it back.
 * @param {string} text
 * @param {import("./api.js").Changed} changed
 */
export function offerUndo(text, changed) {
  const undo = link("Undo", () => void change("undo", "").catch(complain));
  toastRevision = changed.revision;
  toast.replaceChildren(
    make("p", { className: "message" }, make("span", {}, text), undo, closer()),
  );
}

/**
 * For a refusal that has no place of its own.
 * @param {unknown} refusal
 */
export function complain(refusal) {
  const shown = errors(refusal).slice(0, 3);
  shown.at(-1)?.append(" ", closer());
  toastRevision = Infinity;
  toast.replaceChildren(...shown);
}

export const closeToast = () => toast.replaceChildren();
const closer = () => link("Close", closeToast);

/**
 * Only the last change can be undone.
 * @param {import("./api.js").State} state
 */
export function expireUndo(state) {
  if (state.revision > toastRevision) closeToast();
}

// The problems that make a deck wrong, and the choice to print it as given all the same.

import { sendEdit } from "./api.js";
import { createElement, linkButton } from "./dom.js";
import { error, note, showError, showToast } from "./messages.js";
import { showPicture } from "./pictures.js";

/** @import { Problem } from "./api.js" */
/** @import { SymbolView } from "./types.js" */

/** The message names them all. */
const MAX_PICTURED = 8;

/** @param {Problem} problem */
export const isFault = ({ kind }) => kind === "wrong-deck";

/** @param {SymbolView[]} symbols */
function picturesOf(symbols) {
  const drawn = symbols.filter(({ problems }) => problems.length === 0).slice(0, MAX_PICTURED);
  const pictures = drawn.map(({ name, picture }) =>
    showPicture(createElement("img", { alt: name, title: name }), { symbol: picture }),
  );
  return pictures.length ? [createElement("span", { className: "faulty" }, ...pictures)] : [];
}

/**
 * The link accepts just the faults on show, so one that is added later stops the deck again.
 * @param {Problem[]} problems
 * @param {SymbolView[][]} [symbols] Those that each problem concerns.
 */
export function problemList(problems, symbols = []) {
  const messages = problems.map((problem, at) => {
    const message = error(problem);
    message.append(...picturesOf(symbols[at] ?? []));
    return message;
  });
  const faults = problems.filter(isFault).map(({ message }) => message.data);
  if (faults.length === 0) return messages;
  const accept = () => void sendEdit({ "accept-faults": faults }).catch(showError);
  const link = linkButton("Print it as given", accept);
  return [...messages, createElement("p", { className: "message" }, "Is it meant so? ", link)];
}

export function asGivenNote() {
  const takeBack = () =>
    void sendEdit("accept-no-faults").then(({ notes }) => showToast(notes.map(note)), showError);
  return createElement(
    "p",
    { className: "message warning" },
    "This is printed as given, with its faults. ",
    linkButton("Stop for faults again", takeBack),
  );
}

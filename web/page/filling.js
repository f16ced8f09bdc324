// The line that offers all the symbols with fillers, or a smaller deck that leaves some out.

import { sendEdit } from "./api.js";
import { capitalised, counted, element, linkButton, redraw } from "./dom.js";
import { showError } from "./messages.js";

/** @import { FillChoice, SymbolCounts, View } from "./types.js" */

const setFill = (/** @type {boolean | null} */ fill) =>
  void sendEdit({ settings: { fill } }).catch(showError);

/** @param {SymbolCounts} counts */
const allOf = ({ used, fillers }) => `all ${used}, with ${counted(fillers, "filler")}`;

/**
 * The texts for the current choice of fillers, and for the link to the other choice.
 * @param {FillChoice} choice
 * @returns {[string, string]}
 */
function wordsFor({ symbols, now, other }) {
  if (now?.fillers) {
    const leavesOut = other && other.used < symbols;
    return [allOf(now), leavesOut ? `${other.used} of them` : "no fillers"];
  }
  if (!other) return ["", ""];
  if (now?.used !== symbols)
    return [now ? `${now.used} of the ${symbols}` : "add more", allOf(other)];
  return [`all ${symbols}`, `more cards, with ${counted(other.fillers, "filler")}`];
}

export function startFilling() {
  element("fill-up").onclick = () => setFill(true);
}

/** @param {View} view */
export function showFilling({ fillChoice: choice, symbolsAreOld }) {
  if (symbolsAreOld) return;
  const line = element("fill-choice");
  const hadFocus = line.contains(document.activeElement);
  line.hidden = !choice;
  redraw(line, choice, () => {
    if (!choice) return [];
    const [now, other] = wordsFor(choice);
    return [`${capitalised(now)} · or `, linkButton(other, () => setFill(choice.fill))];
  });
  if (hadFocus) line.querySelector("button")?.focus();
}

// Has the editor look for heads, one photo at a time, so that the user sees progress and can stop.

import { changeQuietly, settledView, showAgain } from "./api.js";
import { byId, element, reveal } from "./dom.js";
import { ownSymbols } from "./edges.js";
import { t } from "./language.js";
import { errors } from "./messages.js";
import { askWho } from "./people.js";
import { tabStore } from "./storage.js";

/** Holds the group of a search that is under way, so that it goes on after a reload. */
const UNDER_WAY = "roundel-looking-1";

const progress = byId("finding-progress", HTMLProgressElement);
let isStopped = false;
let isAbandoned = false;
/** The messages that say why the last search failed. */
let failures = /** @type {HTMLElement[]} */ ([]);

function stop() {
  isStopped = true;
  element("finding-text").textContent = t("stopping");
}

/** Ends any search after the picture in hand, with no question about the people found. */
export function abandonSearch() {
  isAbandoned = true;
  stop();
}

/** The group of a search that a reload has cut short. It is given only once. */
export function takeUnfinishedSearch() {
  const group = tabStore.get(UNDER_WAY);
  tabStore.set(UNDER_WAY, null);
  return group;
}

/** @param {string} group The step of Undo that the heads belong to. */
export async function lookForHeads(group) {
  let view = await settledView();
  const [max, known] = [view.unseen, view.own];
  if (max === 0) return;
  const earlier = ownSymbols(view).filter(({ own }) => own.isHead);
  isStopped = isAbandoned = false;
  for (const message of failures) message.remove();
  element("stop-finding").onclick = stop;
  // No deck is made meanwhile, so the list may still be that of a ready-made set.
  element("tiles").hidden = ownSymbols(view).length === 0;
  element("finding").hidden = false;
  element("finding").scrollIntoView({ block: "nearest" });
  try {
    for (let value = 0; value < max && view.unseen > 0 && !isStopped; value += 1) {
      element("finding-text").textContent = t(
        max > 1 ? "looking-for-heads-in" : "looking-for-heads",
        { number: value + 1, count: max },
      );
      Object.assign(progress, { max, value });
      // The picture in hand is always finished.
      element("stop-finding").hidden = value + 1 === max;
      if (max === 1) progress.removeAttribute("value");
      await changeQuietly({ edit: { edit: "find-heads", group } });
      // Only after a picture is done, so that one which ends the tab is not tried for ever.
      tabStore.set(UNDER_WAY, group);
      view = await settledView();
    }
    tabStore.set(UNDER_WAY, null);
  } catch (failure) {
    failures = errors(failure);
    element("added").append(...failures);
    reveal(element("added"));
  }
  element("finding").hidden = true;
  element("tiles").hidden = false;
  // A failure brings no new view, which would offer the search again.
  showAgain();
  const isBusy = isAbandoned || document.querySelector("dialog[open]");
  // Only a photo of several people adds symbols.
  if (view.own > known && !isBusy) askWho(earlier.map(({ id }) => id));
}

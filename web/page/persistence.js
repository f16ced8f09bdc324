// Asks the browser to keep the work for good, and says so where it will not.

import { backend, showAgain } from "./api.js";
import { createElement, element, linkButton, redraw } from "./dom.js";
import { t, textNodes } from "./language.js";
import { tabStore } from "./storage.js";

/** @import { View } from "./types.js" */

const IS_READ = "roundel-erasure-read-1";

/**
 * WebKit, which every browser on an iPhone is, erases a site's storage after seven days of use
 * without a visit. It spares an app on the home screen.
 */
const erasesInAWeek =
  navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;

let hasAsked = false;
let mayErase = false;

async function askToPersist() {
  hasAsked = true;
  mayErase = !(await navigator.storage?.persist?.().catch(() => false));
  showAgain();
}

function weekWarning() {
  const link = linkButton(t("save-project"), () => element("save-project").click());
  const isInstallable =
    document.querySelector("link[rel=manifest]") && navigator.maxTouchPoints > 0;
  const text = [...textNodes("erased-in-a-week", { link })];
  if (isInstallable) text.push(` ${t("kept-on-home-screen")}`);
  const onclick = () => (tabStore.set(IS_READ, "1"), showAgain());
  return createElement(
    "p",
    { className: "message warning row" },
    createElement("span", {}, ...text),
    createElement("button", { type: "button", onclick }, t("close")),
  );
}

export const holdsAnyWork = (/** @type {View} */ { holdsWork, photos }) =>
  holdsWork || photos.files.length > 0;

/** @param {View} view */
export function showPersistence(view) {
  if (backend.kind !== "worker") return;
  const hasWork = holdsAnyWork(view);
  // Firefox asks the user, so this waits until there is something to keep.
  if (hasWork && !hasAsked) void askToPersist();
  element("may-be-erased").hidden = !mayErase;
  const isAtRisk = hasWork && mayErase && erasesInAWeek && view.savingProblems.length === 0;
  const isShown = isAtRisk && !tabStore.get(IS_READ);
  redraw(element("erasure-risk"), isShown, () => (isShown ? [weekWarning()] : []));
}

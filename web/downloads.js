// Downloads. Each request names the revision on show, so that it cannot get another deck.

import { request, latestRevision } from "./api.js";
import { counted, createElement, element, setText } from "./dom.js";
import { showError } from "./messages.js";

/** @import { Download } from "./types.js" */

const buttons = [...document.querySelectorAll("button[data-download]")].filter(
  (button) => button instanceof HTMLButtonElement,
);
let revision = 0;

/**
 * @param {HTMLButtonElement} button
 * @param {Download} file
 * @param {() => Promise<number>} shown
 */
export async function download(button, file, shown) {
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  try {
    const content = await (await request(`download/${await shown()}/${file}`)).blob();
    const href = URL.createObjectURL(content);
    createElement("a", { href, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (failure) {
    showError(failure);
  } finally {
    button.ariaBusy = null;
  }
}

export function startDownloads() {
  // A click may itself end the typing of a setting, which the file must then take in.
  const shown = async () => Math.max(await latestRevision(), revision);
  for (const button of buttons)
    button.onclick = () =>
      download(button, /** @type {Download} */ (button.dataset.download), shown);
}

/** @param {import("./types.js").View} state */
export function showDownloads(state) {
  const print = state.deck?.print;
  revision = state.revision;
  for (const button of buttons)
    button.disabled = !state.deck && button.dataset.download !== "project.zip";
  if (!state.deck) setText(element("print-notes"), "");
  if (!print) return;
  const sets = print.sets > 1 ? `${print.sets} sets on ` : "";
  setText(
    element("print-notes"),
    [`${sets}${counted(print.sheets, "sheet")}. Print at true size (100%).`, ...print.notes].join(
      " ",
    ),
  );
}

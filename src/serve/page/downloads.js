// Hands over files. Each is asked for by the revision on show, so that no other deck can come.

import { ask, settled } from "./api.js";
import { counted, make, part, say } from "./dom.js";
import { complain } from "./messages.js";

const buttons = [...document.querySelectorAll("button[data-download]")].filter(
  (button) => button instanceof HTMLButtonElement,
);
let revision = 0;

/**
 * @param {HTMLButtonElement} button
 * @param {string} file
 * @param {() => Promise<number>} shown
 */
export async function download(button, file, shown) {
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  try {
    const content = await (await ask(`download/${await shown()}/${file}`)).blob();
    const href = URL.createObjectURL(content);
    make("a", { href, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (refusal) {
    complain(refusal);
  } finally {
    button.ariaBusy = null;
  }
}

export function startDownloads() {
  // A click may itself end the typing of a setting, which the file must then take in.
  const shown = async () => Math.max(await settled(), revision);
  for (const button of buttons)
    button.onclick = () => download(button, button.dataset.download ?? "", shown);
}

/** @param {import("./api.js").State} state */
export function showDownloads(state) {
  const print = state.deck?.print;
  revision = state.revision;
  for (const button of buttons)
    button.disabled = !state.deck && button.dataset.download !== "project.zip";
  if (!state.deck) say(part("print-notes"), "");
  if (!print) return;
  const sets = print.sets > 1 ? `${print.sets} sets on ` : "";
  say(
    part("print-notes"),
    [`${sets}${counted(print.sheets, "sheet")}. Print at true size (100%).`, ...print.notes].join(
      " ",
    ),
  );
}

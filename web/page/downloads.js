// Downloads. Each request quotes the displayed state's key, so it never gets a different deck.

import { RequestError, nextView, request, settledView, shown } from "./api.js";
import { counted, createElement, element, linkButton, redraw } from "./dom.js";
import { isFault } from "./faults.js";
import { dropsAdded } from "./files.js";
import { fontsSettled, isFetchingFont } from "./fonts.js";
import { showError } from "./messages.js";
import { dropRefusals, refusals, settleSettings } from "./settings.js";
import { sentence } from "./wording.js";

/** @import { Download, View } from "./types.js" */

/** How long a download's object URL stays valid: long enough for the browser to save the file. */
const KEEP_MS = 60_000;

/** These downloads hold the user's own files, so they work even when there is no deck. */
const ORIGINALS = ["project.zip", "photos.zip"];

const buttons = [...document.querySelectorAll("button[data-download]")].filter(
  (button) => button instanceof HTMLButtonElement,
);

/**
 * @param {HTMLButtonElement} button
 * @param {string} name The name under which the file is saved.
 * @param {() => Promise<{shown: string, file: Download}>} wanted
 */
export async function download(button, name, wanted) {
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  try {
    const href = URL.createObjectURL(await request({ download: await wanted() }));
    createElement("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
  } catch (failure) {
    showError(failure);
  } finally {
    button.ariaBusy = null;
  }
}

/**
 * Waits for pending edits, and returns the key of the state to download. The click on a download
 * button may itself commit a typed setting, which the file must include.
 * @param {Download} file
 */
async function settledState(file) {
  await Promise.all([settleSettings(), dropsAdded()]);
  if (refusals().length > 0 && file !== "photos.zip") throw new RequestError(refusals());
  for (;;) {
    const { state, busy } = await settledView();
    if (ORIGINALS.includes(file)) return state;
    // Adding a font restarts the build, and only a finished build shows whether another is needed.
    if (isFetchingFont()) await fontsSettled();
    else if (busy) await nextView();
    else return state;
  }
}

export function startDownloads() {
  for (const button of buttons) {
    const file = /** @type {Download} */ (button.dataset.download);
    button.onclick = () =>
      download(button, file, async () => ({ shown: await settledState(file), file }));
  }
  element("settings").addEventListener("refusals", () => shown && showDownloads(shown));
}

/**
 * A handler that scrolls to a message. One about a symbol is in its tile, which may be far down.
 * @param {string} selector
 */
const scrollTo = (selector) => () =>
  document.querySelector(`main:not([hidden]) ${selector}`)?.scrollIntoView({ block: "center" });

/** @param {View} view */
export function showDownloads({ deck, problems, busy }) {
  const [refusal] = refusals();
  const problem = busy ? undefined : problems[0];
  for (const button of buttons.filter(({ dataset }) => dataset.download !== "photos.zip")) {
    const needsDeck = !ORIGINALS.includes(button.dataset.download ?? "");
    button.disabled = Boolean(refusal || (needsDeck && (!deck || problem)));
  }
  // The download bar is always visible, so it also says why there is nothing to print.
  const why = refusal ?? problem;
  const print = deck?.print;
  const notes = element("print-notes");
  notes.classList.toggle("why-not", Boolean(why));
  if (why) {
    const toFault = isFault(why) ? [linkButton("See why", scrollTo("#deck-messages .error"))] : [];
    const links = refusal ? [linkButton("Put it back", dropRefusals)] : toFault;
    redraw(notes, [why, Boolean(refusal)], () => [...sentence(why.message), " ", ...links]);
  } else if (print) {
    const sets = print.sets > 1 ? `${print.sets} sets on ` : "";
    const sheets = `${sets}${counted(print.sheets, "sheet")}. Print at true size (100%).`;
    const count = print.warnings.length;
    const read = count
      ? [" ", linkButton(`Read ${counted(count, "warning")}`, scrollTo(".message.warning"))]
      : [];
    const more = () => print.notes.flatMap((note) => [" ", ...sentence(note)]);
    redraw(notes, [sheets, print.notes, count], () => [sheets, ...more(), ...read]);
  } else if (!deck || notes.querySelector("button")) redraw(notes, "", () => []);
}

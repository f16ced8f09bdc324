// Downloads. Each request names what is on show, so that it cannot get another deck.

import { RequestError, nextView, request, settledView, shown } from "./api.js";
import { counted, createElement, element, linkButton, redraw } from "./dom.js";
import { dropsAdded } from "./files.js";
import { fontsSettled } from "./fonts.js";
import { showError } from "./messages.js";
import { dropRefusals, refusals, settleSettings } from "./settings.js";
import { sentence } from "./wording.js";

/** @import { Download, View } from "./types.js" */

/** Long enough for the browser to have taken the file. */
const KEEP_MS = 60_000;

const buttons = [...document.querySelectorAll("button[data-download]")].filter(
  (button) => button instanceof HTMLButtonElement,
);

/**
 * @param {HTMLButtonElement} button
 * @param {string} name For the file.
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
 * A click may itself end the typing of a setting, which the file must then take in.
 * @param {Download} file
 */
async function settledState(file) {
  await Promise.all([settleSettings(), dropsAdded()]);
  if (refusals().length > 0) throw new RequestError(refusals());
  // Only once the symbols are read is it known whether they need a font.
  while (file !== "project.zip" && (await settledView()).symbolsAreOld && shown?.busy)
    await nextView();
  await fontsSettled();
  return (await settledView()).state;
}

export function startDownloads() {
  for (const button of buttons) {
    const file = /** @type {Download} */ (button.dataset.download);
    button.onclick = () =>
      download(button, file, async () => ({ shown: await settledState(file), file }));
  }
  element("settings").addEventListener("refusals", () => shown && showDownloads(shown));
}

/** A warning about one symbol stands beside it, which may be far down the list. */
function showWarning() {
  document
    .querySelector("main:not([hidden]) .message.warning")
    ?.scrollIntoView({ block: "center" });
}

/** @param {View} view */
export function showDownloads({ deck, problems, busy }) {
  const [refusal] = refusals();
  for (const button of buttons)
    button.disabled = Boolean(refusal) || (!deck && button.dataset.download !== "project.zip");
  // This bar is always in sight, so it also says why there is nothing to print.
  const why = refusal ?? (deck || busy ? undefined : problems[0]);
  const print = deck?.print;
  const notes = element("print-notes");
  notes.classList.toggle("why-not", Boolean(why));
  if (why) {
    const putBack = refusal ? [" ", linkButton("Put it back", dropRefusals)] : [];
    redraw(notes, [why, putBack.length], () => [...sentence(why.message), ...putBack]);
  } else if (print) {
    const sets = print.sets > 1 ? `${print.sets} sets on ` : "";
    const sheets = `${sets}${counted(print.sheets, "sheet")}. Print at true size (100%).`;
    const text = [sheets, ...print.notes].join(" ");
    const count = print.warnings.length;
    const read = count ? [" ", linkButton(`Read ${counted(count, "warning")}`, showWarning)] : [];
    redraw(notes, [text, count], () => [text, ...read]);
  } else if (!deck || notes.querySelector("button")) redraw(notes, "", () => []);
}

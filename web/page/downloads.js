// Downloads. Each request quotes the displayed state's key, so it never gets a different deck.

import { RequestError, nextView, request, settledView, shown } from "./api.js";
import { byId, createElement, element, linkButton } from "./dom.js";
import { dropsAdded } from "./files.js";
import { fontsSettled, isFetchingFont } from "./fonts.js";
import { t } from "./language.js";
import { showError, showToast } from "./messages.js";
import { refusals, settleSettings } from "./settings.js";

/** @import { Download, View } from "./types.js" */

/** How long a download's object URL stays valid: long enough for the browser to save the file. */
const KEEP_MS = 60_000;

/** These downloads hold the user's own files, so they work even when there is no deck. */
const ORIGINALS = ["project.zip", "photos.zip"];

const buttons = [...document.querySelectorAll("button[data-download]")].filter(
  (button) => button instanceof HTMLButtonElement,
);

/**
 * Sharing needs a tap of its own, since the one that asked for the PDF has expired by now.
 * @param {File} pdf
 * @param {(string | Node)[]} advice What the listeners for `downloaded` have added.
 */
function sayReady(pdf, advice) {
  const files = [pdf];
  // It fails if the user closes the list of apps.
  const share = () => void navigator.share({ files }).catch(() => {});
  const links = navigator.canShare?.({ files }) ? [" ", linkButton(t("share-file"), share)] : [];
  if (advice.length + links.length === 0) return;
  showToast([createElement("p", { className: "message" }, t("downloaded"), ...advice, ...links)]);
}

/**
 * @param {HTMLButtonElement} button
 * @param {string} name The name under which the file is saved.
 * @param {() => Promise<{shown: string, file: Download}>} wanted
 */
export async function download(button, name, wanted) {
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  try {
    /** @type {Blob} */
    const blob = await request({ download: await wanted() });
    const href = URL.createObjectURL(blob);
    createElement("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
    const advice = /** @type {(string | Node)[]} */ ([]);
    button.dispatchEvent(new CustomEvent("downloaded", { detail: advice }));
    if (blob.type === "application/pdf")
      sayReady(new File([blob], name, { type: blob.type }), advice);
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

/**
 * The name under which a file is saved: that of its kind, or of the deck if it has a title.
 * @param {Download} file
 */
function fileName(file) {
  const [kind = "", ending] = file.split(".");
  const title = byId("title", HTMLInputElement)
    .value.replaceAll(/[\s\\/:*?"<>|.]+/g, " ")
    .trim();
  const name = t(`file-${kind}`);
  if (!title || ["photos", "calibration"].includes(kind)) return `${name}.${ending}`;
  return `${["deck", "project"].includes(kind) ? title : `${title} - ${name}`}.${ending}`;
}

export function startDownloads() {
  for (const button of buttons) {
    const file = /** @type {Download} */ (button.dataset.download);
    button.onclick = () =>
      download(button, fileName(file), async () => ({ shown: await settledState(file), file }));
  }
  element("settings").addEventListener("refusals", () => shown && showDownloads(shown));
}

/** @param {View} view */
export function showDownloads({ deck, problems, busy }) {
  const [refusal] = refusals();
  // While the deck is being made, a click waits for it.
  const hasNoDeck = !busy && (!deck || problems.length > 0);
  for (const button of buttons.filter(({ dataset }) => dataset.download !== "photos.zip")) {
    const needsDeck = !ORIGINALS.includes(button.dataset.download ?? "");
    button.disabled = Boolean(refusal || (needsDeck && hasNoDeck));
  }
}

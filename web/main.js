// Starts each part of the page, and hands each new state to all of them.

import { request, pollState } from "./api.js";
import { startCheck } from "./check.js";
import { element } from "./dom.js";
import { showDownloads, startDownloads } from "./downloads.js";
import { startFiles } from "./files.js";
import { closeToast, expireUndo } from "./messages.js";
import { showPreview, startPreview } from "./preview.js";
import { showSettings, startSettings } from "./settings.js";
import { showSymbols, startSymbols } from "./symbols.js";

function showTask() {
  const chosen = location.hash === "#check" ? "check" : "make";
  for (const task of ["make", "check"]) {
    element(task).hidden = task !== chosen;
    element(`to-${task}`).ariaCurrent = task === chosen ? "page" : null;
  }
  element("project-buttons").hidden = chosen !== "make";
  closeToast();
  scrollTo(0, 0);
}

// A picture of an outdated deck may fail to load. Until it is replaced, it is not shown as broken.
for (const outcome of ["load", "error"]) {
  const mark = (/** @type {Event} */ { target }) => {
    if (target instanceof HTMLImageElement)
      target.classList.toggle("outdated", outcome === "error");
  };
  document.addEventListener(outcome, mark, true);
}
addEventListener("hashchange", showTask);
showTask();
startFiles();
startSymbols();
startPreview();
startDownloads();
startCheck();
startSettings(await (await request("choices")).json());

pollState((state) => {
  element("offline").hidden = state !== null;
  if (!state) return;
  showPreview(state);
  showSymbols(state);
  showSettings(state);
  showDownloads(state);
  expireUndo(state);
});

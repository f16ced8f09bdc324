// Files that are dropped or pasted. A file's type and the current screen decide what it is used
// for.

import { RequestError, problem } from "./api.js";
import { checkFiles } from "./check.js";
import { element } from "./dom.js";
import { addFaceFiles } from "./faces.js";
import { MAX_FILES, addAll, sendFile, toUpload } from "./files.js";
import { addFont, isFontWanted } from "./fonts.js";
import { showError } from "./messages.js";
import { reprintFrom } from "./reprint.js";
import { currentScreen, goToScreen } from "./screens.js";

/** @typedef {{file: File, path?: string}} Dropped */
/** @typedef {() => Promise<FileSystemHandle>} GetHandle */
/** @typedef {DataTransferItem & {getAsFileSystemHandle?: GetHandle}} DroppedItem */

/**
 * @param {FileSystemEntry} entry
 * @param {Dropped[]} found
 */
async function collectFiles(entry, found) {
  if (entry.name.startsWith(".") || found.length > MAX_FILES) return;
  if (entry.isFile) {
    /** @type {File} */
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    found.push({ file, path: entry.fullPath.slice(1) });
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    for (const inner of batch) await collectFiles(inner, found);
  }
}

/**
 * Chromium will not list a folder's entries for a page that was opened from disk, but gives it the
 * folder's handle, which no other browser has.
 * @param {FileSystemHandle} handle
 * @param {string} path
 * @param {Dropped[]} found
 */
async function collectByHandle(handle, path, found) {
  if (handle.name.startsWith(".") || found.length > MAX_FILES) return;
  if (handle instanceof FileSystemFileHandle) found.push({ file: await handle.getFile(), path });
  else if (handle instanceof FileSystemDirectoryHandle)
    for await (const inner of handle.values())
      await collectByHandle(inner, `${path}/${inner.name}`, found);
}

/** @param {DataTransfer} transfer */
async function filesOf(transfer) {
  // A DataTransfer's items can be read only during the event, so this comes before any `await`.
  const items = [...transfer.items].map((/** @type {DroppedItem} */ item) => {
    const entry = item.webkitGetAsEntry();
    const needsHandle = entry?.isDirectory && location.protocol === "file:";
    return {
      entry,
      file: item.getAsFile(),
      handle: needsHandle ? item.getAsFileSystemHandle?.() : undefined,
    };
  });
  /** @type {Dropped[]} */
  const found = [];
  for (const { entry, file, handle } of items) {
    if (!entry?.isDirectory) {
      if (file) found.push({ file });
      continue;
    }
    try {
      await (handle
        ? collectByHandle(await handle, entry.name, found)
        : collectFiles(entry, found));
    } catch {
      const hint = "use “Choose a folder”, or drop the files that are in it";
      throw new RequestError([problem(`the dropped folder ${entry.name} cannot be read`, hint)]);
    }
  }
  return found;
}

/** @param {Dropped[]} dropped */
async function take(dropped) {
  const files = dropped.map(({ file }) => file);
  const [first] = files;
  if (!first || addFaceFiles(files)) return;
  const isLoose =
    (/** @type {RegExp} */ ending) =>
    (/** @type {Dropped} */ { file, path }) =>
      !path && ending.test(file.name);
  const fonts = dropped.filter(isLoose(/\.(ttf|otf|ttc|otc)$/i));
  if (fonts.length === dropped.length) {
    for (const file of files)
      await (isFontWanted()
        ? addFont(file, file.name)
        : sendFile({ file, name: file.name, role: "font" }));
  } else if (
    currentScreen() === "reprint" ||
    (files.length === 1 && dropped.some(isLoose(/\.pdf$/i)))
  ) {
    goToScreen("reprint");
    await reprintFrom(files);
  } else if (currentScreen() === "check") await checkFiles(files);
  else {
    goToScreen("make");
    await addAll(dropped.map(({ file, path }) => toUpload(file, path)));
  }
}

export function startDrops() {
  const dropOverlay = element("drop-overlay");
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    dropOverlay.hidden = false;
  });
  addEventListener("dragleave", (event) => (dropOverlay.hidden ||= !event.relatedTarget));
  addEventListener("drop", (event) => {
    dropOverlay.hidden = true;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    filesOf(event.dataTransfer).then(take).catch(showError);
  });
  addEventListener("paste", ({ clipboardData }) => {
    // Copied spreadsheet cells come as text and as a picture. The text is what the user means.
    if (currentScreen() !== "make" || clipboardData?.types.includes("text/plain")) return;
    take([...(clipboardData?.files ?? [])].map((file) => ({ file }))).catch(showError);
  });
}

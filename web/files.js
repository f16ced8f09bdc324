// Files that are dropped, pasted or chosen.

import { RequestError, change, problem } from "./api.js";
import { checkFile } from "./check.js";
import { counted, createElement, element, byId } from "./dom.js";
import { showError, errors, note, offerUndo } from "./messages.js";
import { mergeNotes, plain } from "./wording.js";

/** @typedef {{file: File, name: string, role: import("./types.js").UploadRole}} Upload */

/** Past these, someone has dropped the wrong thing. The server has limits of its own. */
const MAX_FILES = 2000;
const MAX_MEGABYTES = 100;
const MAX_MESSAGES = 6;

/** @param {Upload} upload */
function send({ file, name, role }) {
  if (role !== "project" && file.size > MAX_MEGABYTES * 1e6) {
    const message = `${name} is larger than ${MAX_MEGABYTES} MB, the most that the page takes`;
    return Promise.reject(new RequestError([problem(message, "use a smaller file")]));
  }
  return change(`upload?${new URLSearchParams({ name, role })}`, file);
}

/**
 * @param {string} text
 * @param {Partial<HTMLProgressElement>} progress
 */
function showUploading(text, progress) {
  element("uploading").replaceChildren(text, createElement("progress", progress));
  element("uploading").hidden = false;
}

/** @param {File} file */
async function openProject(file) {
  element("added").replaceChildren();
  showUploading(`Opening ${file.name}…`, {});
  await send({ file, name: file.name, role: "project" }).then(
    (changed) => offerUndo(`Opened ${file.name}.`, changed),
    showError,
  );
  element("uploading").hidden = true;
}

/**
 * @param {File} file
 * @param {string} [path] From the folder that was given, with that folder's own name.
 * @returns {Upload}
 */
const toUpload = (file, path) =>
  path
    ? { file, name: path.split("/").slice(1).join("/"), role: "in-folder" }
    : { file, name: file.name, role: "symbols" };

/** @param {Upload[]} uploads */
async function addAll(uploads) {
  const zip = uploads.find(({ name, role }) => role === "symbols" && /\.zip$/i.test(name));
  if (zip) await openProject(zip.file);
  const wanted = uploads.filter(
    (upload) => upload !== zip && !/(^|\/)(\.|__MACOSX|thumbs\.db)/i.test(upload.name),
  );
  if (wanted.length > MAX_FILES) {
    const message = `that is more than ${MAX_FILES} files, the most that the page takes`;
    return showError(
      new RequestError([
        problem(message, "put the pictures for the game in a folder of their own"),
      ]),
    );
  }
  // Pictures go in the order in which a folder is read, and before any list that names them.
  const rank = (/** @type {Upload} */ { name }) =>
    `${Number(/\.(csv|tsv|txt|xlsx|ods)$/i.test(name))}${name.normalize()}`;
  wanted.sort((a, b) => (rank(a) < rank(b) ? -1 : 1));

  const refused = /** @type {HTMLElement[]} */ ([]);
  const notes = /** @type {import("./types.js").Message[]} */ ([]);
  for (const [value, upload] of wanted.entries()) {
    showUploading(`Adding ${value + 1} of ${counted(wanted.length, "file")}…`, {
      max: wanted.length,
      value,
    });
    await send(upload).then(
      (changed) => notes.push(...changed.notes),
      (failure) => refused.push(...errors(failure)),
    );
  }
  element("uploading").hidden = true;
  const messages = [...refused, ...mergeNotes(notes).map(note)];
  const rest = messages.splice(MAX_MESSAGES).length;
  element("added").replaceChildren(
    ...messages,
    ...(rest ? [note(plain(`and ${counted(rest, "more message")}`))] : []),
  );
}

/**
 * @param {FileSystemEntry} entry
 * @param {Upload[]} found
 */
async function collectFiles(entry, found) {
  if (entry.name.startsWith(".") || found.length > MAX_FILES) return;
  if (entry.isFile) {
    /** @type {File} */
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    found.push(toUpload(file, entry.fullPath.slice(1)));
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

/** @param {DataTransfer} dropped */
async function addDropped(dropped) {
  // The items can be read only while the event lasts.
  const items = [...dropped.items].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  /** @type {Upload[]} */
  const found = [];
  for (const { entry, file } of items) {
    if (entry?.isDirectory) await collectFiles(entry, found);
    else if (file) found.push(toUpload(file));
  }
  await addAll(found);
}

/**
 * @param {string} id
 * @param {(first: File, all: File[]) => void} onChosen
 */
function onFilesChosen(id, onChosen) {
  const input = byId(id, HTMLInputElement);
  input.onchange = () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files[0]) onChosen(files[0], files);
  };
}

export function startFiles() {
  for (const button of document.querySelectorAll("[data-picks]")) {
    button.addEventListener("click", () =>
      element(button.getAttribute("data-picks") ?? "").click(),
    );
  }
  onFilesChosen("files", (_, files) => addAll(files.map((file) => toUpload(file))));
  onFilesChosen("folder", (_, files) =>
    addAll(files.map((file) => toUpload(file, file.webkitRelativePath))),
  );
  onFilesChosen("project-file", openProject);
  onFilesChosen("list-file", checkFile);
  onFilesChosen("back-file", async (file) => {
    const problems = await send({ file, name: file.name, role: "back" }).then(() => [], errors);
    element("back-problems").replaceChildren(...problems);
  });

  const dropOverlay = element("drop-overlay");
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    dropOverlay.hidden = false;
  });
  addEventListener("dragleave", (event) => (dropOverlay.hidden ||= !event.relatedTarget));
  addEventListener("drop", (event) => {
    const first = event.dataTransfer?.files[0];
    dropOverlay.hidden = true;
    if (!first || !event.dataTransfer) return;
    event.preventDefault();
    if (element("make").hidden) checkFile(first);
    else addDropped(event.dataTransfer).catch(showError);
  });
  addEventListener("paste", ({ clipboardData }) => {
    // A spreadsheet copies its cells as a picture too.
    if (
      element("make").hidden ||
      !clipboardData?.files.length ||
      clipboardData.types.includes("text/plain")
    )
      return;
    addAll([...clipboardData.files].map((file) => toUpload(file)));
  });
}

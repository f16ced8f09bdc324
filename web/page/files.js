// Adds files to the project. A drop that is cut short is finished when the page next opens.

import {
  RequestError,
  backend,
  change,
  newGroup,
  problem,
  problemsOf,
  settledView,
} from "./api.js";
import { withoutAvif } from "./avif.js";
import { choices } from "./choices.js";
import { createElement, element, onFilesChosen, reveal } from "./dom.js";
import { lookForHeads, takeUnfinishedSearch } from "./heads.js";
import { symbolDrops } from "./journal.js";
import { ownMessage, t } from "./language.js";
import { showError, error, errors, note, offerUndo, showToast } from "./messages.js";
import { dropRefusals } from "./settings.js";
import { mergeNotes } from "./notes.js";

/** @import { Message, UploadRole } from "./types.js" */
/** @typedef {{file: Blob, name: string, role: UploadRole}} Upload */

/** A drop of more files than this is almost surely the wrong folder. */
export const MAX_FILES = 2000;
const MAX_MESSAGES = 6;
/** Only this much of a video is uploaded, which is enough to detect that it is no picture. */
const START_BYTES = 1024;

const isZip = (/** @type {string} */ name) => /\.zip$/i.test(name);

/**
 * Hands a file to the editor, and gives the key by which requests can name it.
 * @param {Blob} file
 * @param {string} name
 */
export async function storeFile(file, name) {
  const limit = choices.limits[isZip(name) ? "zipMegabytes" : "fileMegabytes"];
  if (file.size > limit * 1e6)
    throw new RequestError([problem("upload-too-large", { name, limit })]);
  await file
    .slice(0, 1)
    .arrayBuffer()
    .catch(() => {
      throw new RequestError([problem("upload-unreadable", { name })]);
    });
  return backend.store(file, name);
}

/**
 * @param {File[]} files
 * @returns {Promise<[string, string][]>} The name and the key of each.
 */
export async function storeFiles(files) {
  const stored = /** @type {[string, string][]} */ ([]);
  for (const file of files) stored.push([file.name, await storeFile(file, file.name)]);
  return stored;
}

/**
 * @param {Upload} upload
 * @param {string | null} [group]
 */
export const sendFile = (upload, group = null) =>
  change(async () => {
    const { file, name } = await withoutAvif(upload.file, upload.name);
    return { upload: { name, role: upload.role, group, file: await storeFile(file, name) } };
  });

/**
 * @param {File} file
 * @param {string} [path] Its path within a dropped folder, starting with that folder's name.
 * @returns {Upload}
 */
export function toUpload(file, path) {
  const content = file.type.startsWith("video/") ? file.slice(0, START_BYTES) : file;
  return path
    ? { file: content, name: path.split("/").slice(1).join("/"), role: "in-folder" }
    : { file: content, name: file.name, role: "symbols" };
}

/** @param {Upload[]} uploads */
export async function addAll(uploads) {
  const wanted = uploads.filter(({ name }) => !/(^|\/)(\.|__MACOSX|thumbs\.db)/i.test(name));
  if (wanted.length > MAX_FILES)
    return showError(new RequestError([problem("too-many-files", { limit: MAX_FILES })]));
  // A project is opened before anything is added to it. Pictures go in the order in which a folder
  // is read, and before any list that names them.
  const rank = (/** @type {Upload} */ { name }) =>
    `${isZip(name) ? 0 : /\.(csv|tsv|txt|xlsx|ods|docx)$/i.test(name) ? 2 : 1}${name.normalize()}`;
  wanted.sort((a, b) => (rank(a) < rank(b) ? -1 : 1));

  // A lone file that goes missing is noticed, but a few of many are not.
  if (wanted.length > 1) symbolDrops.record(wanted.filter(({ name }) => !isZip(name)));
  await inTurn(wanted, newGroup(), []);
}

/** @param {unknown} failure */
export const isCancelled = (failure) =>
  problemsOf(failure).some(({ kind }) => kind === "cancelled");

let lastDrop = Promise.resolve();

/** Resolves when every drop is added. Downloads, Undo and a change of deck wait for it. */
export const dropsAdded = () => lastDrop;

/** @type {typeof sendAll} */
function inTurn(...drop) {
  symbolDrops.begin();
  return (lastDrop = lastDrop.then(() => sendAll(...drop)));
}

/** Looks for heads in the photos that are here already, once every drop is added. */
export const findHeads = (/** @type {string} */ group) =>
  (lastDrop = lastDrop.then(() => lookForHeads(group)));

/**
 * @param {Upload[]} uploads
 * @param {string} group
 * @param {Message[]} firstNotes If there are any, they are shown in place of each file's notes.
 */
async function sendAll(uploads, group, firstNotes) {
  const { deckId: earlier, unseen, state } = await settledView();
  const refused = /** @type {HTMLElement[]} */ ([]);
  const notes = /** @type {Message[]} */ ([]);
  let isCutShort = false;
  const status = element("uploading");
  status.hidden = false;
  for (const [value, upload] of uploads.entries()) {
    const max = uploads.length;
    const text =
      max > 1
        ? t("adding-files", { number: value + 1, count: max })
        : t("reading-file", { name: upload.name });
    status.replaceChildren(text, createElement("progress", max > 1 ? { max, value } : {}));
    await sendFile(upload, group).then(
      (changed) => notes.push(...changed.notes),
      (failure) => {
        isCutShort ||= isCancelled(failure);
        refused.push(...errors(failure));
      },
    );
  }
  status.hidden = await symbolDrops.end(isCutShort);
  const merged = await mergeNotes(firstNotes.length ? firstNotes : notes);
  const messages = [...refused, ...merged.map(note)];
  const rest = messages.splice(MAX_MESSAGES).length;
  element("added").append(
    ...messages,
    ...(rest ? [note(ownMessage("more-messages", { count: rest }))] : []),
  );
  if (messages.length) reveal(element("added"));
  const view = await settledView();
  // Opening the project that is open already changes nothing, and must not seem to have failed.
  if (view.state === state && messages.length === 0 && uploads.some(({ name }) => isZip(name)))
    return showToast([note(ownMessage("opened-project"))]);
  if (view.deckId === earlier) {
    const wantsHeads = ["head", "round"].includes(String(view.settings["photo-edge"] ?? "head"));
    return view.unseen > unseen && wantsHeads ? lookForHeads(group) : undefined;
  }
  dropRefusals();
  const isKept = view.earlier.some(({ id }) => id === earlier);
  offerUndo(`${t("opened-project")} ${isKept ? t("earlier-is-kept") : ""}`);
}

/**
 * Resumes an interrupted drop by sending all of it again. The editor skips the files that it has.
 */
export async function resumeAdding() {
  const search = takeUnfinishedSearch();
  if (search) void findHeads(search);
  const uploads = await symbolDrops.unfinished();
  if (!uploads) return;
  const count = uploads.length;
  if (count > 0) return inTurn(uploads, newGroup(), [ownMessage("adding-finished", { count })]);
  element("added").append(error(problem("adding-cut-short")));
}

export function startFiles() {
  for (const button of document.querySelectorAll("[data-picks]")) {
    button.addEventListener("click", () =>
      element(button.getAttribute("data-picks") ?? "").click(),
    );
  }
  onFilesChosen("folder", (_, files) =>
    addAll(files.map((file) => toUpload(file, file.webkitRelativePath))),
  );
  onFilesChosen("project-file", (file) => addAll([{ file, name: file.name, role: "project" }]));
  for (const role of /** @type {const} */ (["back", "font", "rules"])) {
    onFilesChosen(`${role}-file`, async (file) => {
      const problems = await sendFile({ file, name: file.name, role }).then(() => [], errors);
      element(`${role}-problems`).replaceChildren(...problems);
    });
  }
}

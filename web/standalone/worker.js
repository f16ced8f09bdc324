// The worker's side: runs the editor, requests first and steps while there are none.

import initialise, { WorkerEditor } from "roundel-wasm";

import { decode } from "./base85.js";
import { startHelping } from "./helper.js";
import { HELPER_NAME } from "./helper-workers.js";
import { Pool } from "./pool.js";

/** @import { Content, FromWorker, ToWorker } from "./protocol.js" */

/** How long a deck waits for the next file of a drop, since each file starts it again. */
const UPLOAD_PAUSE_MS = 200;
/** A file up to this size is copied, so that it cannot change or go while it is in use. */
const MAX_COPIED_BYTES = 60e6;
/** A file up to this size, as most states are, stays bytes, which outlive the storage. */
const MAX_HELD_BYTES = 32_000;
/** The page draws itself anew for each view, which takes time from the cards. */
const VIEW_INTERVAL_MS = 250;
const INCOMING = "incoming";

const reader = new FileReaderSync();
/** In WebKit, the worker of a page that was opened from disk may read no Blob, not even its own. */
const readsBlobs = bytesOf(new Blob(["?"]), 0, 1) !== null;
/** @type {Map<string, Content>} */
const files = new Map();
/** The faces that have crashed an earlier worker. */
let crashed = /** @type {string[]} */ ([]);
/** The parts of the file that is being made. */
let answerParts = /** @type {Blob[]} */ ([]);
/** The numbers of the requests that the editor will answer later. */
let waiting = /** @type {number[]} */ ([]);
/** @type {WorkerEditor} */
let editor;
/** @type {WebAssembly.Memory} */
let memory;
/** @type {Pool} */
let pool;
let published = { version: -1, at: 0 };
let pausedUntil = 0;
let isStepDue = false;
let hasCrashed = false;

/** @param {FromWorker} message */
const post = (message) => postMessage(message);

class UnreadableFile extends Error {}

/** @param {Content} content */
const sizeOf = (content) => (content instanceof Blob ? content.size : content.length);

/**
 * @param {Content} content
 * @param {number} from
 * @param {number} to
 */
function bytesOf(content, from, to) {
  if (!(content instanceof Blob)) return content.subarray(from, to);
  try {
    return new Uint8Array(reader.readAsArrayBuffer(content.slice(from, to)));
  } catch {
    return null;
  }
}

/**
 * The page holds every file too, so that it has them when this worker is gone.
 * @param {string} key
 * @param {Content} content
 */
function keep(key, content) {
  if (files.has(key)) return;
  // Bytes are copied, since they may lie in the module's memory, which is about to be used again.
  const kept = sizeOf(content) > MAX_HELD_BYTES ? new Blob([content]) : content.slice();
  files.set(key, kept instanceof Blob && !readsBlobs ? content.slice() : kept);
  post({ kind: "file", key, content: kept });
}

/** What `src/worker.rs` calls. */
const host = {
  /** @type {(key: string, bytes: Uint8Array<ArrayBuffer>) => void} */
  writeFile: keep,
  fileLength(/** @type {string} */ key) {
    const content = files.get(key);
    return content ? sizeOf(content) : -1;
  },
  /** @type {(key: string, from: number, into: Uint8Array) => number} */
  readFile(key, from, into) {
    const content = files.get(key);
    const bytes = content && bytesOf(content, from, from + into.length);
    // The editor would remember the file as broken, though the database may still have it.
    if (content && !bytes && key !== INCOMING) throw new UnreadableFile();
    if (bytes) into.set(bytes);
    return bytes?.length ?? -1;
  },
  writeAnswer: (/** @type {Uint8Array<ArrayBuffer>} */ bytes) =>
    answerParts.push(new Blob([bytes])),
  beginDrawing(/** @type {string} */ face) {
    if (crashed.includes(face)) return false;
    post({ kind: "drawing", face });
    return true;
  },
  endDrawing: () => post({ kind: "drawing", face: null }),
  now: () => Date.now() / 1000,
  packedModel: (/** @type {string} */ name) => pool.models.get(name) ?? new Uint8Array(),
  // After a crash, memory may be short.
  helpersHaveRoom: (/** @type {number} */ length) => crashed.length === 0 && pool.hasRoom(length),
  /** @type {Pool["send"]} */
  sendToHelper: (number, item) => pool.send(number, item),
  stopHelpers: () => pool.stopAll(),
  /** For the benchmark. A module's memory never shrinks, so this is the most that it has used. */
  memoryBytes: () => memory.buffer.byteLength,
};

function publish() {
  if (editor.version() === published.version) return;
  published = { version: editor.version(), at: performance.now() };
  post({ kind: "view", view: editor.view() });
}

/**
 * Sends what `work` gives, or the problems that it throws as JSON. Anything else that is thrown is
 * a crash.
 * @param {number} number
 * @param {() => unknown} work It gives undefined if the answer is to come later.
 */
function answer(number, work) {
  post({ kind: "begun", number });
  try {
    const result = work();
    if (result === undefined) waiting.push(number);
    else {
      if (!(result instanceof Blob)) publish();
      post({ kind: "answer", number, result, saved: JSON.parse(editor.takeUnsaved()) });
    }
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    post({ kind: "refusal", number, problems: JSON.parse(thrown) });
  } finally {
    answerParts = [];
  }
  post({ kind: "begun", number: null });
}

/** @param {string} json */
function resultOf(json) {
  const { data, mediaType } = JSON.parse(json);
  return mediaType ? new Blob(answerParts, { type: mediaType }) : data;
}

/** @param {Content | null} given Null if the page could not read it, which `keyOf` then refuses. */
function store(given) {
  const content =
    given && sizeOf(given) <= MAX_COPIED_BYTES ? bytesOf(given, 0, sizeOf(given)) : given;
  if (content) files.set(INCOMING, content);
  try {
    const key = WorkerEditor.keyOf(INCOMING);
    if (content) keep(key, content);
    return key;
  } finally {
    files.delete(INCOMING);
  }
}

// A timer would wait 4 ms between steps, and far longer in a tab that is not in sight.
const steps = new MessageChannel();
steps.port1.onmessage = () => guarded(step);

function stepSoon() {
  if (!isStepDue) steps.port2.postMessage(null);
  isStepDue = true;
}

function step() {
  isStepDue = false;
  const pause = pausedUntil - performance.now();
  if (pause > 0) return void setTimeout(stepSoon, pause);
  const hadCards = editor.hasCards();
  const isWorking = editor.step();
  const isDue = performance.now() - published.at > VIEW_INTERVAL_MS;
  if (isDue || !isWorking || editor.hasCards() !== hadCards) publish();
  const toRetry = waiting;
  waiting = [];
  for (const number of toRetry) answer(number, () => resultOf(editor.retry(number)));
  if (isWorking || waiting.length > 0) stepSoon();
}

/** @param {Exclude<ToWorker, {kind: "start" | "code"}>} message */
function handle(message) {
  if (message.kind === "models") return void (pool.models = message.models);
  if (message.kind === "helper-failed") return pool.noteFailure(message.id);
  if (message.kind === "files") {
    for (const [key, content] of message.changes)
      content ? files.set(key, content) : files.delete(key);
    return;
  }
  answer(message.number, () => {
    if (message.kind === "store") return store(message.content);
    if (message.kind === "restore") return (editor.restore(message.index), null);
    return resultOf(editor.handle(message.number, JSON.stringify(message.request)));
  });
  if (editor.expectsMore()) pausedUntil = performance.now() + UPLOAD_PAUSE_MS;
  stepSoon();
}

/**
 * After a crash the module's memory is in no state to be used, so the page starts another worker.
 * @param {() => void | Promise<void>} work
 */
async function guarded(work) {
  if (hasCrashed) return;
  try {
    const result = work();
    if (result) await result;
  } catch (thrown) {
    hasCrashed = true;
    post({ kind: thrown instanceof UnreadableFile ? "unreadable" : "crash" });
  }
}

/** The gzipped module, which the page sends in parts while it is still reading or fetching it. */
const code = new TransformStream({
  transform: (part, out) => out.enqueue(typeof part === "string" ? decode(part) : part),
});
const codeWriter = code.writable.getWriter();

/** @param {Extract<ToWorker, {kind: "start"}>} message */
async function start({ lock, ...given }) {
  ({ crashed } = given);
  // The browser frees the lock when this worker ends, which is the only sign that it gives.
  navigator.locks?.request(lock, () => new Promise(() => post({ kind: "locked" }))).catch(() => {});
  const headers = { "content-type": "application/wasm" };
  const bytes = code.readable.pipeThrough(new DecompressionStream("gzip"));
  const module =
    given.module ?? (await WebAssembly.compileStreaming(new Response(bytes, { headers })));
  ({ memory } = await initialise({ module_or_path: module }));
  pool = new Pool(module, memory, (number, result) =>
    guarded(() => editor.deliver(number, result)),
  );
  editor = new WorkerEditor();
  post({ kind: "ready", module, readsBlobs });
}

/** @param {ToWorker} message */
function receive(message) {
  if (message.kind === "start") return start(message);
  if (message.kind !== "code") return handle(message);
  return message.part === null ? codeWriter.close() : codeWriter.write(message.part);
}

// A helper runs this same script, so that the page holds the bindings only once.
if (self.name === HELPER_NAME) onmessage = ({ data }) => startHelping(data);
else {
  Object.assign(globalThis, { host });
  onmessage = ({ data }) => guarded(() => receive(data));
}

// The page's side of the worker: passes on calls, and starts another worker when one crashes.

import { RequestError, problem } from "../page/api.js";
import { tabStore } from "../page/storage.js";
import { HelperWorkers } from "./helper-workers.js";

/** @import { Call, Content, FromWorker, ToWorker } from "./protocol.js" */
/** @import { SavedWork, View } from "../page/types.js" */
/** @typedef {{result: unknown, saved: SavedWork | null}} Answer */
/**
 * @typedef {object} Pending
 * @property {Call} call
 * @property {(answer: Answer) => void} resolve
 * @property {(error: Error) => void} reject
 */

/** A face that takes longer than this on a slow phone will never be done. */
const MAX_DRAWING_SECONDS = 120;
/** So many crashes in a row, with no face to blame, end the work that caused them. */
const MAX_CRASHES = 2;
/** A phone that runs out of memory ends the whole tab, so the face in hand is noted outside it. */
const DRAWING = "roundel-drawing-1";

const storageLost = () => new RequestError([problem("storage-lost")]);

/** @param {Content | null} content */
const asBytes = async (content) =>
  content instanceof Blob
    ? content.arrayBuffer().then(
        (bytes) => new Uint8Array(bytes),
        () => null,
      )
    : content;

/**
 * The same message for a worker that cannot read a Blob. Other workers are not sent bytes, since
 * they would then hold every picture of every deck in a phone's memory.
 * @param {ToWorker} message
 * @returns {Promise<ToWorker>}
 */
async function withoutBlobs(message) {
  if (message.kind === "store") return { ...message, content: await asBytes(message.content) };
  if (message.kind !== "files") return message;
  const changes = new Map(message.changes);
  for (const [key, content] of changes) changes.set(key, await asBytes(content));
  return { ...message, changes };
}

export class Supervisor {
  /** Every stored file, by its key. @type {Map<string, Content>} */
  files = new Map();
  /** The editor's latest saved work, from which the next worker starts. @type {string | null} */
  index = null;
  /** @type {(view: View | null) => void} */
  onView = () => {};
  /** Replaces those of `files` that can no longer be read. The next worker waits for it. */
  replaceDeadFiles = async () => {};
  /** Called when a new worker could not take up the work of the one before. */
  onWorkLost = () => {};
  /** Tells of a failure that no call may be waiting to hear of. @type {(error: Error) => void} */
  onFailure = () => {};
  /** The id of the problem to report if no worker has ever started. */
  startProblem = "cannot-start";

  /** @type {Worker | null} */
  #worker = null;
  #isReady = false;
  #readsBlobs = true;
  /** Keeps the messages in order while one's files are read. */
  #outbox = Promise.resolve();
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  #lastNumber = 0;
  /** @type {number | null} */
  #begun = null;
  /** @type {string | null} */
  #drawing = null;
  #drawingTimer = 0;
  #crashedFaces = [tabStore.get(DRAWING) ?? []].flat();
  #crashes = 0;
  /** @type {WebAssembly.Module | null} */
  #module = null;
  #script;
  #models = /** @type {Map<string, Uint8Array>} */ (new Map());
  #helpers = new HelperWorkers(
    (name) => this.#newWorker(name),
    (id) => this.#post({ kind: "helper-failed", id }),
  );

  /** @param {string} script The text of the worker's script. */
  constructor(script) {
    this.#script = script;
    this.#noteDrawing(null);
    // The page waits for a view before most calls, so no call would start the next worker.
    for (const type of ["click", "focus"])
      addEventListener(type, () => this.#module && !this.#worker && this.#start(), true);
    addEventListener("pagehide", () => tabStore.set(DRAWING, null));
    this.#start();
  }

  /** @param {Uint8Array | string | null} part The next part of the module, or null at its end. */
  addCode(part) {
    this.#post({ kind: "code", part });
  }

  /** @param {Map<string, Uint8Array>} models */
  setModels(models) {
    this.#models = models;
    this.#post({ kind: "models", models });
  }

  /**
   * @param {Call} call
   * @returns {Promise<Answer>}
   */
  call(call) {
    return new Promise((resolve, reject) => {
      if (!this.#worker && !this.#module) return reject(this.#whyStopped());
      const number = (this.#lastNumber += 1);
      this.#pending.set(number, { call, resolve, reject });
      if (this.#isReady) this.#post({ ...call, number });
      else if (!this.#worker) this.#start();
    });
  }

  /** @param {Map<string, Content | null>} changes */
  changeFiles(changes) {
    for (const [key, content] of changes)
      content ? this.files.set(key, content) : this.files.delete(key);
    if (changes.size > 0 && this.#isReady) this.#post({ kind: "files", changes });
  }

  #whyStopped = () =>
    new RequestError([problem(this.#module ? "browser-stopped" : this.startProblem)]);

  /** @param {ToWorker} message */
  #post(message) {
    const worker = this.#worker;
    this.#outbox = this.#outbox.then(async () =>
      worker?.postMessage(this.#readsBlobs ? message : await withoutBlobs(message)),
    );
  }

  #newWorker(name = "") {
    // An earlier address may have died with the process that held the Blobs.
    const script = new Blob([this.#script], { type: "text/javascript" });
    return new Worker(URL.createObjectURL(script), { name });
  }

  #start() {
    const worker = (this.#worker = this.#newWorker());
    const lock = `roundel-worker-${Math.random()}`;
    /** @param {boolean} hasCrashed */
    const ended = (hasCrashed) => worker === this.#worker && this.#restart(hasCrashed);
    worker.onerror = () => ended(true);
    worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
      if (worker !== this.#worker) return;
      if (data.kind === "crash") ended(true);
      else if (data.kind === "unreadable") this.#recover();
      else if (data.kind === "locked") navigator.locks.request(lock, () => void ended(false));
      else this.#receive(data);
    };
    this.#post({ kind: "start", module: this.#module, crashed: this.#crashedFaces, lock });
  }

  /** No worker may go on without the dead files, since it would save the work without them. */
  async #recover() {
    const worker = this.#worker;
    try {
      await this.replaceDeadFiles();
      // It counts as a crash, so that it cannot go on for ever.
      this.#crashes += 1;
      if (worker === this.#worker) this.#restart(false);
    } catch {
      for (const { reject } of this.#pending.values()) reject(storageLost());
      this.#pending.clear();
      this.#stop();
      this.onFailure(storageLost());
    }
  }

  /** The next call, click or focus starts another. */
  #stop() {
    this.#worker?.terminate();
    this.#helpers.stopAll();
    [this.#worker, this.#isReady, this.#begun] = [null, false, null];
    this.#noteDrawing(null);
    this.onView(null);
  }

  /** @param {FromWorker} message */
  #receive(message) {
    if (message.kind === "ready") this.#resume(message);
    else if (message.kind === "file") this.files.set(message.key, message.content);
    else if (message.kind === "helper") this.#helpers.receive(message);
    else if (message.kind === "begun") this.#begun = message.number;
    else if (message.kind === "drawing") this.#noteDrawing(message.face);
    else if (message.kind === "view") {
      /** @type {View} */
      const view = JSON.parse(message.view);
      if (!view.busy && this.#pending.size === 0) this.#crashes = 0;
      this.onView(view);
    } else if (message.kind === "answer" || message.kind === "refusal") {
      const pending = this.#pending.get(message.number);
      this.#pending.delete(message.number);
      if (message.kind === "refusal" && message.number === 0) {
        this.onFailure(storageLost());
        return this.onWorkLost();
      }
      if (message.kind === "refusal") return pending?.reject(new RequestError(message.problems));
      if (pending?.call.kind === "restore") this.index = pending.call.index;
      this.index = message.saved?.index ?? this.index;
      pending?.resolve(message);
    }
  }

  /**
   * Nothing waits for the answers of the calls that are numbered 0.
   * @param {Extract<FromWorker, {kind: "ready"}>} ready
   */
  #resume({ module, readsBlobs }) {
    [this.#module, this.#readsBlobs, this.#isReady] = [module, readsBlobs, true];
    this.#post({ kind: "files", changes: new Map(this.files) });
    this.#post({ kind: "models", models: this.#models });
    if (this.index !== null) this.#post({ kind: "restore", index: this.index, number: 0 });
    if (this.#crashes >= MAX_CRASHES)
      this.#post({ kind: "request", request: "give-up", number: 0 });
    for (const [number, { call }] of this.#pending) this.#post({ ...call, number });
    // With nothing to restore or to answer, it must still be set going.
    if (this.index === null && this.#pending.size === 0)
      this.#post({ kind: "request", request: "drafts", number: 0 });
  }

  /** @param {string | null} face */
  #noteDrawing(face) {
    this.#drawing = face;
    tabStore.set(DRAWING, face);
    clearInterval(this.#drawingTimer);
    // Ticks are counted, since a timeout would also count the time for which a phone was asleep.
    let seconds = 0;
    const tick = () => (seconds += 1) > MAX_DRAWING_SECONDS && this.#restart(true);
    if (face !== null) this.#drawingTimer = setInterval(tick, 1000);
  }

  /** @param {boolean} hasCrashed Otherwise it was ended from outside, and no file is to blame. */
  #restart(hasCrashed) {
    const wasReady = this.#isReady;
    const face = hasCrashed ? this.#drawing : null;
    if (face !== null) this.#crashedFaces.push(face);
    else if (hasCrashed) this.#crashes += 1;
    // A call that crashes one worker would crash the next. A task crashes in a later step.
    const isHopeless = !wasReady || this.#crashes > MAX_CRASHES;
    for (const [number, { call, reject }] of this.#pending) {
      const isTask =
        call.kind === "request" && typeof call.request === "object" && "run" in call.request;
      const isToBlame = number === this.#begun || (isTask && this.#crashes >= MAX_CRASHES);
      if (isHopeless || (hasCrashed && face === null && isToBlame)) {
        this.#pending.delete(number);
        if (isToBlame && !isHopeless) this.#crashes = 0;
        reject(this.#whyStopped());
      }
    }
    this.#stop();
    if (!isHopeless) this.#start();
    else if (this.#module) this.onFailure(this.#whyStopped());
  }
}

// The editor's worker starts helpers for its slow work, and ends them. `src/pipeline/pool.rs`
// decides what they do. Nothing waits for a helper, so one that is lost needs no recovery.

/** @import { FromHelper, ToHelper } from "./protocol.js" */
/** @typedef {{worker: Worker, inHand: number, models: unknown, timer: number}} Helper */

export const HELPER_NAME = "helper";

/** What all the workers together may take of a phone's memory, and what one helper may need. */
const MAX_BYTES = 500e6;
const HELPER_BYTES = 125e6;
/** A module's memory never shrinks, so an idle helper that holds more than this is ended. */
const MAX_IDLE_BYTES = 50e6;
const IDLE_MS = 2000;
/** A browser in which so many have crashed, or have failed to start, is given no more. */
const MAX_FAILURES = 3;

export class Pool {
  /** The gzipped models, by their names. @type {Map<string, Uint8Array>} */
  models = new Map();

  /** @type {Set<Helper>} */
  #helpers = new Set();
  #failures = 0;
  #script;
  #module;
  #memory;
  #deliver;

  /**
   * @param {string} script The text of this worker's own, whose address it may not load from disk.
   * @param {WebAssembly.Module} module
   * @param {WebAssembly.Memory} memory The editor's.
   * @param {(number: number, result: Uint8Array) => void} deliver
   */
  constructor(script, module, memory, deliver) {
    this.#script = script;
    this.#module = module;
    this.#memory = memory;
    this.#deliver = deliver;
  }

  /**
   * Starts another helper, if all are busy and there is a core and memory to spare.
   * @param {number} queueLength
   */
  hasRoom(queueLength) {
    const byMemory =
      (MAX_BYTES - Math.max(this.#memory.buffer.byteLength, HELPER_BYTES)) / HELPER_BYTES;
    const mayGrow = this.#helpers.size + 1 <= Math.min(navigator.hardwareConcurrency - 1, byMemory);
    if (mayGrow && this.#failures < MAX_FAILURES && this.#idlest()?.inHand !== 0) this.#start();
    return (this.#idlest()?.inHand ?? Infinity) < queueLength;
  }

  /**
   * @param {number} number
   * @param {Uint8Array} bytes They lie in the module's memory.
   */
  send(number, bytes) {
    const [helper, item] = [this.#idlest(), bytes.slice()];
    if (!helper) return;
    if (helper.models !== this.models) this.#post(helper, { kind: "models", models: this.models });
    clearTimeout(helper.timer);
    Object.assign(helper, { inHand: helper.inHand + 1, models: this.models });
    this.#post(helper, { kind: "item", number, item }, [item.buffer]);
  }

  stopAll() {
    for (const helper of this.#helpers) this.#stop(helper);
  }

  #idlest = () => [...this.#helpers].sort((a, b) => a.inHand - b.inHand)[0];

  /**
   * @param {Helper} helper
   * @param {ToHelper} message
   * @param {Transferable[]} [transfer]
   */
  #post(helper, message, transfer = []) {
    helper.worker.postMessage(message, transfer);
  }

  #start() {
    try {
      const script = new Blob([this.#script], { type: "text/javascript" });
      const worker = new Worker(URL.createObjectURL(script), { name: HELPER_NAME });
      const helper = { worker, inHand: 0, models: null, timer: 0 };
      this.#helpers.add(helper);
      worker.onmessage = ({ data }) => this.#receive(helper, data);
      worker.onerror = (event) => {
        // Otherwise it would reach the page, as a crash of the editor's worker.
        event.preventDefault();
        this.#failures += 1;
        this.#stop(helper);
      };
      this.#post(helper, { kind: "start", module: this.#module });
    } catch {
      this.#failures = MAX_FAILURES;
      this.stopAll();
    }
  }

  /**
   * @param {Helper} helper
   * @param {FromHelper} message
   */
  #receive(helper, { number, result, memoryBytes }) {
    helper.inHand -= 1;
    if (helper.inHand === 0 && memoryBytes > MAX_IDLE_BYTES)
      helper.timer = setTimeout(() => this.#stop(helper), IDLE_MS);
    if (result) this.#deliver(number, result);
  }

  /** @param {Helper} helper */
  #stop(helper) {
    helper.worker.terminate();
    this.#helpers.delete(helper);
  }
}

// Which helpers the editor's worker has for its slow work. `src/pipeline/pool.rs` decides what they
// do. Nothing waits for a helper, so one that is lost needs no recovery.

/** @import { AboutHelper, FromHelper, ToHelper } from "./protocol.js" */
/**
 * @typedef {object} Helper
 * @property {number} id
 * @property {MessagePort} port
 * @property {number} inHand How many of its items have no result yet.
 * @property {unknown} models Those that it was last sent.
 * @property {number} timer
 */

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
  #lastId = 0;
  #module;
  #memory;
  #deliver;

  /**
   * @param {WebAssembly.Module} module
   * @param {WebAssembly.Memory} memory The editor's.
   * @param {(number: number, result: Uint8Array) => void} deliver
   */
  constructor(module, memory, deliver) {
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

  /** @param {number} id That of a helper which has crashed, or could not be started. */
  noteFailure(id) {
    this.#failures += 1;
    for (const helper of this.#helpers) if (helper.id === id) this.#stop(helper);
  }

  #idlest = () => [...this.#helpers].sort((a, b) => a.inHand - b.inHand)[0];

  /**
   * @param {Helper} helper
   * @param {ToHelper} message
   * @param {Transferable[]} [transfer]
   */
  #post(helper, message, transfer = []) {
    helper.port.postMessage(message, transfer);
  }

  /**
   * @param {AboutHelper} message
   * @param {Transferable[]} [transfer]
   */
  #askPage(message, transfer = []) {
    postMessage(message, { transfer });
  }

  /** Items wait in the port until the helper is running. */
  #start() {
    const { port1, port2: port } = new MessageChannel();
    const id = (this.#lastId += 1);
    const helper = { id, port: port1, inHand: 0, models: null, timer: 0 };
    this.#helpers.add(helper);
    port1.onmessage = ({ data }) => this.#receive(helper, data);
    this.#askPage({ kind: "helper", order: "start", id, port, module: this.#module }, [port]);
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
    helper.port.close();
    this.#askPage({ kind: "helper", order: "stop", id: helper.id });
    this.#helpers.delete(helper);
  }
}

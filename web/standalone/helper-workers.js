// The page's side of the pool: starts and ends helpers at the editor's word. The editor's worker
// must not start them itself, since in Firefox `new Worker` inside a worker may never return.

/** @import { AboutHelper, StartHelper } from "./protocol.js" */

export const HELPER_NAME = "helper";

export class HelperWorkers {
  /** @type {Map<number, Worker>} */
  #workers = new Map();
  #newWorker;
  #onFailure;

  /**
   * @param {(name: string) => Worker} newWorker
   * @param {(id: number) => void} onFailure Called when a helper crashes, or cannot be started.
   */
  constructor(newWorker, onFailure) {
    this.#newWorker = newWorker;
    this.#onFailure = onFailure;
  }

  /** @param {AboutHelper} message */
  receive(message) {
    if (message.order === "stop") return this.#stop(message.id);
    const { id, port, module } = message;
    try {
      const worker = this.#newWorker(HELPER_NAME);
      this.#workers.set(id, worker);
      worker.onerror = (event) => {
        // Otherwise it would be reported as an error of the page.
        event.preventDefault();
        if (this.#workers.get(id) !== worker) return;
        this.#stop(id);
        this.#onFailure(id);
      };
      worker.postMessage(/** @satisfies {StartHelper} */ ({ module, port }), [port]);
    } catch {
      this.#onFailure(id);
    }
  }

  stopAll() {
    for (const id of this.#workers.keys()) this.#stop(id);
  }

  /** @param {number} id */
  #stop(id) {
    this.#workers.get(id)?.terminate();
    this.#workers.delete(id);
  }
}

// A helper's side of the pool: does each work item as it comes.

import { WorkerHelper, initSync } from "roundel-wasm";

/** @import { FromHelper, StartHelper, ToHelper } from "./protocol.js" */

/**
 * A crash is left uncaught, so that the pool ends this worker.
 * @param {StartHelper} message
 */
export function startHelping({ module, port }) {
  let models = /** @type {Map<string, Uint8Array>} */ (new Map());
  const host = {
    packedModel: (/** @type {string} */ name) => models.get(name) ?? new Uint8Array(),
    memoryBytes: () => memory.buffer.byteLength,
  };
  Object.assign(globalThis, { host });
  const { memory } = initSync({ module });
  const helper = new WorkerHelper();
  port.onmessage = (/** @type {MessageEvent<ToHelper>} */ { data }) => {
    if (data.kind === "models") return void ({ models } = data);
    const result = helper.run(data.item);
    /** @type {FromHelper} */
    const answer = { number: data.number, result, memoryBytes: host.memoryBytes() };
    port.postMessage(answer, result ? [result.buffer] : []);
  };
}

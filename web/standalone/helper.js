// A helper's side of the pool: does each work item as it comes.

import { WorkerHelper, initSync } from "roundel-wasm";

/** @import { FromHelper, ToHelper } from "./protocol.js" */

export function startHelping() {
  let models = /** @type {Map<string, Uint8Array>} */ (new Map());
  /** @type {WorkerHelper} */
  let helper;
  /** @type {WebAssembly.Memory} */
  let memory;
  const host = {
    packedModel: (/** @type {string} */ name) => models.get(name) ?? new Uint8Array(),
    memoryBytes: () => memory.buffer.byteLength,
  };
  Object.assign(globalThis, { host });
  // A crash is left uncaught, so that the pool ends this worker.
  onmessage = (/** @type {MessageEvent<ToHelper>} */ { data }) => {
    if (data.kind === "models") ({ models } = data);
    else if (data.kind === "start") {
      ({ memory } = initSync({ module: data.module }));
      helper = new WorkerHelper();
    } else {
      const result = helper.run(data.item);
      /** @type {FromHelper} */
      const answer = { number: data.number, result, memoryBytes: host.memoryBytes() };
      postMessage(answer, { transfer: result ? [result.buffer] : [] });
    }
  };
}

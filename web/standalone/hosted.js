// Starts `index.html`, which fetches its module at once, and its models for the first photo.

import { RequestError, problem } from "../page/api.js";
import { element } from "../page/dom.js";
import { startWithWorker } from "./backend.js";
import { fetchBlob, fetchPieces } from "./fetching.js";

/** @param {import("./supervisor.js").Supervisor} supervisor */
async function passOnCode(supervisor) {
  const address = element("module").dataset.src ?? "";
  await fetchPieces(address, (piece) => supervisor.addCode(piece)).catch(() => {
    supervisor.startProblem = "not-fetched";
  });
  supervisor.addCode(null);
  // Only now, so that it finds the module in the browser's cache. Without HTTPS there is none.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

startWithWorker(passOnCode, async ({ dataset }) => {
  const model = await fetchBlob(dataset.src ?? "").catch(() => {
    throw new RequestError([problem("models-not-fetched")]);
  });
  return new Uint8Array(await model.arrayBuffer());
});

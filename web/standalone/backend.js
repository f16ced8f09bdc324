// Starts the page with a worker in this browser as its back end.

import { element } from "../page/dom.js";
import { start } from "../page/main.js";
import { showError } from "../page/messages.js";
import { decode } from "./base85.js";
import { fetchBlob } from "./fetching.js";
import { Keeper } from "./keeper.js";
import { Supervisor } from "./supervisor.js";

/** @import { Request, View } from "../page/types.js" */

/** The requests after which there is nothing to save. */
const READING = [
  "start",
  "drafts",
  "run",
  "task-result",
  "picture",
  "download",
  "word-note",
  "find-pictures",
];

/** The edits that use the models. */
const LOOKING = ["find-heads", "add-head"];

/** @param {string | object} request Or an edit. */
const kindOf = (request) => (typeof request === "string" ? request : Object.keys(request).join());

/** @param {Request} request */
const needsModels = (request) =>
  typeof request === "object" && "edit" in request && LOOKING.includes(kindOf(request.edit.edit));

/** @param {string} id That of an element which holds a gzipped file in base 85. */
function unpacked(id) {
  const packed = new Blob([decode(element(id).textContent ?? "")]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
}

async function showLicences() {
  element("licences").textContent = await unpacked("packed-licences").text();
}

/**
 * @param {(supervisor: Supervisor) => void} passOnCode
 * @param {(holder: HTMLElement) => Promise<Uint8Array>} readModel
 */
export function startWithWorker(passOnCode, readModel) {
  const supervisor = new Supervisor(element("worker").textContent ?? "");
  passOnCode(supervisor);
  const keeper = new Keeper(supervisor);
  /** @type {View | null} */
  let latest = null;
  /** @type {(view: View | null) => void} */
  let show = () => {};
  const publish = () =>
    show(
      latest && {
        ...latest,
        savingProblems: /** @type {View["savingProblems"]} */ (keeper.problems),
      },
    );
  supervisor.onView = (view) => ((latest = view), publish());
  supervisor.onFailure = showError;
  keeper.onProblems = () => latest && publish();
  let hasModels = false;
  async function passOnModels() {
    const holders = [...document.querySelectorAll("p")].filter(({ dataset }) => dataset.model);
    const read = async (/** @type {HTMLElement} */ holder) =>
      /** @type {const} */ ([holder.dataset.model ?? "", await readModel(holder)]);
    supervisor.setModels(new Map(await Promise.all(holders.map(read))));
    hasModels = true;
  }

  element("licences").closest("details")?.addEventListener("toggle", showLicences, { once: true });
  start({
    kind: "worker",
    texts: () => unpacked("texts").json(),
    async request(request) {
      await keeper.loaded;
      if (needsModels(request) && !hasModels) await passOnModels();
      if (!READING.includes(kindOf(request))) return keeper.change(request);
      return (await supervisor.call({ kind: "request", request })).result;
    },
    store: async (content) => String((await supervisor.call({ kind: "store", content })).result),
    watch(showView) {
      show = showView;
      if (latest) publish();
    },
    // A page that was opened from disk may not read its neighbours.
    fetchFont: location.protocol.startsWith("http")
      ? (name) => fetchBlob(`fonts/${name}`)
      : undefined,
  });
}

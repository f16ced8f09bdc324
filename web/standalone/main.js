// Starts the page of `roundel.html`, with a worker in this browser as its back end.

import { RequestError, problem } from "../page/api.js";
import { element } from "../page/dom.js";
import { start } from "../page/main.js";
import { showError } from "../page/messages.js";
import { decode } from "./base85.js";
import { Keeper } from "./keeper.js";
import { Supervisor } from "./supervisor.js";

/** @import { Request, View } from "../page/types.js" */

/** The requests that change the work, which is then saved. */
const CHANGES = ["edit", "upload", "undo", "redo", "forget", "erase", "add-font", "draft"];

/** @param {Request} request */
const kindOf = (request) => (typeof request === "string" ? request : Object.keys(request).join());

/** The file holds the module gzipped, in base 85. */
function compile() {
  const holder = element("module");
  const bytes = decode(holder.textContent ?? "");
  holder.remove();
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(stream, { headers }));
}

/** @param {string} name */
async function fetchFont(name) {
  const response = await fetch(`fonts/${name}`);
  if (!response.ok) throw new Error(`there is no ${name}`);
  return response.blob();
}

/** @param {WebAssembly.Module} module */
function startWith(module) {
  const script = new Blob([element("worker").textContent ?? ""], { type: "text/javascript" });
  const supervisor = new Supervisor(module, URL.createObjectURL(script));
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
  keeper.onProblems = () => latest && publish();
  let hasAskedToPersist = false;

  start({
    kind: "worker",
    async request(request) {
      await keeper.loaded;
      if (kindOf(request) === "upload" && !hasAskedToPersist) {
        // Otherwise a browser that is short of room may clear the work away.
        hasAskedToPersist = true;
        navigator.storage?.persist?.().catch(() => {});
      }
      if (CHANGES.includes(kindOf(request))) return keeper.change(request);
      return (await supervisor.call({ kind: "request", request })).result;
    },
    store: async (blob) => String((await supervisor.call({ kind: "store", blob })).result),
    watch(showView) {
      show = showView;
      if (latest) publish();
    },
    // A page that was opened from disk may not read its neighbours.
    fetchFont: location.protocol.startsWith("http") ? fetchFont : undefined,
  });
}

Promise.resolve()
  .then(compile)
  .then(startWith, () => {
    const hint = "open it in a recent Chrome, Edge, Firefox or Safari";
    showError(new RequestError([problem("this browser cannot run Roundel", hint)]));
  });

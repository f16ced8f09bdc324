// The worker's helpers: they change no byte, and one that fails does no harm.

import assert from "node:assert/strict";
import { test } from "node:test";

import { closeBrowserAtTheEnd, open } from "./harness.js";
import { photo, snapshot } from "./inputs.js";

closeBrowserAtTheEnd();

/** Runs in the editor's worker: gives it so many cores, and counts the results of its helpers. */
function setCores(value) {
  Object.defineProperty(navigator, "hardwareConcurrency", { value });
  globalThis.host.stopHelpers();
  globalThis.results = 0;
  globalThis.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => (globalThis.results += Boolean(data.result)));
    }
  };
}

async function openWith(t, cores) {
  const tab = await open(t, "file");
  await tab.page.locator("#preview[aria-busy=false]").waitFor();
  const [editor] = tab.page.workers();
  await editor.evaluate(setCores, cores);
  return { ...tab, editor, results: () => editor.evaluate(() => globalThis.results) };
}

/** The last two, which helpers get first, are of a pair and of one person. */
async function snapshots(page) {
  const pair = [0.3, 0.7].map((x) => [x, 0.3, 0.12]);
  const files = {};
  for (let at = 0; at < 6; at += 1) files[`a${at}.jpg`] = await photo(page, at);
  files["b.jpg"] = await snapshot(page, 0, pair);
  files["c.jpg"] = await snapshot(page, 2, [[0.5, 0.3, 0.2]]);
  return files;
}

async function pdfOf({ page, drop, has, download }, files) {
  await drop(files);
  await page.locator("#name-people").waitFor();
  await page.keyboard.press("Escape");
  await has("a0 a1 a2 a3 a4 a5 b 1 b 2 c");
  return download("Download PDF");
}

test("photos give the same PDF on one core, on four, and with helpers that crash", async (t) => {
  const alone = await openWith(t, 1);
  const files = await snapshots(alone.page);
  const pdf = await pdfOf(alone, files);
  assert.equal(await alone.results(), 0);

  const helped = await openWith(t, 4);
  assert.ok(pdf.equals(await pdfOf(helped, files)));
  assert.ok((await helped.results()) >= 6);

  const failing = await openWith(t, 4);
  await failing.editor.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      postMessage.call(this, { ...message, module: null });
    };
  });
  assert.ok(pdf.equals(await pdfOf(failing, files)));
  // It would not answer if it had been replaced.
  assert.equal(await failing.results(), 0);
});

test("the helpers are ended for a very large photo, and for no usual one", async (t) => {
  const { page, editor, drop, has } = await openWith(t, 4);
  await editor.evaluate(() => {
    const { stopHelpers } = globalThis.host;
    globalThis.stops = 0;
    globalThis.host.stopHelpers = () => ((globalThis.stops += 1), stopHelpers());
  });
  await drop({ "usual.jpg": await photo(page, 0, 4000) });
  await has("usual");
  assert.equal(await editor.evaluate(() => globalThis.stops), 0);
  await drop({ "very large.jpg": await photo(page, 1, 7000) });
  await has("usual very large");
  assert.ok(await editor.evaluate(() => globalThis.stops > 0));
});

// The worker's helpers: they change no byte, and one that fails does no harm.

import assert from "node:assert/strict";
import { test } from "node:test";

import { closeBrowserAtTheEnd, eventually, open } from "./harness.js";
import { photo, snapshot } from "./inputs.js";

closeBrowserAtTheEnd();

/** Runs in the editor's worker: gives it so many cores, and counts the results of its helpers. */
function setCores(value) {
  Object.defineProperty(navigator, "hardwareConcurrency", { value });
  globalThis.host.stopHelpers();
  globalThis.results = 0;
  // In Firefox, a worker that starts another may hang.
  delete globalThis.Worker;
  globalThis.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      const count = ({ data }) => (globalThis.results += Boolean(data.result));
      this.port1.addEventListener("message", count);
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
  await failing.page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    globalThis.starts = 0;
    Worker.prototype.postMessage = function (message, transfer) {
      globalThis.starts += Boolean(message.port);
      postMessage.call(this, message.port ? { ...message, module: null } : message, transfer);
    };
  });
  assert.ok(pdf.equals(await pdfOf(failing, files)));
  // It would not answer if it had been replaced.
  assert.equal(await failing.results(), 0);
  // After three failures no more are started, though two others may be on their way by then.
  const starts = await failing.page.evaluate(() => globalThis.starts);
  assert.ok(starts >= 3 && starts <= 5, `${starts} helpers were started`);
  await eventually(() => assert.deepEqual(failing.page.workers(), [failing.editor]));
});

test("the helpers end with the editor's worker", async (t) => {
  const { page, editor, button } = await openWith(t, 4);
  await button("Shuffle").click();
  await eventually(() => assert.equal(page.workers().length, 4));
  const workers = page.workers();
  await editor.evaluate(() => void setTimeout(close));
  await eventually(() => assert.ok(page.workers().every((one) => !workers.includes(one))));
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

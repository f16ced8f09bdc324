// The main path in Firefox, which Playwright drives through WebDriver BiDi.

import assert from "node:assert/strict";
import { test } from "node:test";

import { firefox } from "playwright-core";

import { FILE, eventually, sandbox, serve, user, which } from "./harness.js";
import { WORDS, lines, star } from "./inputs.js";

/** Runs in the page, and keeps the bytes of each download in place of saving it. */
function keepDownloads() {
  const blobs = new Map();
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const address = createObjectURL(blob);
    blobs.set(address, blob);
    return address;
  };
  HTMLAnchorElement.prototype.click = async function () {
    globalThis.downloaded = [...new Uint8Array(await blobs.get(this.href).arrayBuffer())];
  };
}

for (const backend of ["file", "serve"]) {
  test(`${backend}: in Firefox, from pictures and words to a PDF, through a reload`, async (t) => {
    const box = sandbox();
    const server = backend === "serve" ? await serve(box.folder) : null;
    const executablePath = which("firefox-esr", "firefox");
    const browser = await firefox.launch({ channel: "moz-firefox", executablePath });
    t.after(async () => {
      await browser.close();
      await server?.stop();
      box.remove();
    });
    // Firefox cannot be told these, which Playwright would otherwise try.
    const media = { colorScheme: null, contrast: null, forcedColors: null, reducedMotion: null };
    const page = await browser.newPage({ locale: "en-GB", ...media });
    page.setDefaultTimeout(120_000);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    const { button, type, has, sees, seesNo } = user(page, box);
    const pdf = async () => {
      await page.evaluate(keepDownloads);
      await button("Download PDF").click();
      await sees("Print at true size");
      return eventually(async () => Buffer.from(await page.evaluate(() => globalThis.downloaded)));
    };

    await page.goto(server?.address ?? FILE);
    await page.locator("#cards-shown img").first().waitFor();
    box.roundel("make -o program.pdf");
    assert.ok((await pdf()).equals(box.read("program.pdf")));

    await page.locator("#files").setInputFiles(box.write({ "red.svg": star(0) }));
    await has("red");
    await type(lines(WORDS));
    await button("Remove goat").click();
    await has("red ant bee cow deer eel fox");
    await page.reload();
    await has("red ant bee cow deer eel fox");
    await seesNo("will not keep your work");
    box.write({ "deck.pdf": await pdf() });
    box.roundel("make deck.pdf --symbols . -o again.pdf --save-list cards.csv");
    assert.equal(
      box
        .read("cards.csv")
        .toString()
        .match(/\bred\b/g).length,
      3,
    );
    await button("Undo").click();
    await has(`red ${WORDS}`);
    assert.deepEqual(faults, []);
  });
}

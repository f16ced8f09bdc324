// The main path in Firefox. Puppeteer drives it, since Playwright needs a Firefox of its own.

import assert from "node:assert/strict";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { launch } from "puppeteer-core";

import { FILE, eventually, sandbox, serve, shownNames, which } from "./harness.js";
import { WORDS, lines, star } from "./inputs.js";

const launchFirefox = (folder) =>
  launch({
    browser: "firefox",
    timeout: 120_000,
    executablePath: which("firefox-esr", "firefox"),
    userDataDir: join(folder, "profile"),
    defaultViewport: { width: 1280, height: 800 },
    extraPrefsFirefox: {
      "intl.accept_languages": "en-GB",
      "browser.download.folderList": 2,
      "browser.download.dir": folder,
      "pdfjs.disabled": true,
    },
  });

for (const backend of ["file", "serve"]) {
  test(`${backend}: in Firefox, from pictures and words to a PDF, through a closed browser`, async (t) => {
    const box = sandbox();
    const server = backend === "serve" ? await serve(box.folder) : null;
    const faults = [];
    let browser, page;
    t.after(async () => {
      await browser?.close();
      await server?.stop();
      box.remove();
    });
    async function start() {
      await browser?.close();
      browser = await launchFirefox(box.folder);
      page = await browser.newPage();
      page.on("pageerror", (error) => faults.push(error.message));
      await page.goto(server?.address ?? FILE);
      await page.waitForSelector("#cards-shown img[src]", { timeout: 120_000 });
    }
    const has = (names) =>
      eventually(async () => assert.equal(await page.evaluate(shownNames), names));
    async function pdf() {
      const path = join(box.folder, "deck.pdf");
      rmSync(path, { force: true });
      await eventually(async () => assert.ok(await page.evaluate(shownNames)));
      await page.click("[data-download='deck.pdf']");
      await eventually(() => assert.ok(existsSync(path) && box.read("deck.pdf").includes("%%EOF")));
      return box.read("deck.pdf");
    }

    await start();
    box.roundel("make -o program.pdf");
    assert.ok((await pdf()).equals(box.read("program.pdf")));

    await (await page.$("#files")).uploadFile(...box.write({ "red.svg": star(0) }));
    await has("red");
    await page.type("#words", lines(WORDS));
    await page.click("#words-form button");
    await has(`red ${WORDS}`);
    await page.click("[aria-label='Remove goat']");
    await has("red ant bee cow deer eel fox");

    await start();
    await has("red ant bee cow deer eel fox");
    assert.equal(await page.$eval("#not-kept", (notice) => notice.textContent), "");
    await pdf();
    box.roundel("make deck.pdf --symbols . -o again.pdf --save-list cards.csv");
    assert.equal(
      box
        .read("cards.csv")
        .toString()
        .match(/\bred\b/g).length,
      3,
    );
    await page.click("#undo");
    await has(`red ${WORDS}`);
    assert.deepEqual(faults, []);
  });
}

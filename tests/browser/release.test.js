// The work that release 16fa83f kept, where it kept it, gives the cards that it gave then.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { unzipSync } from "fflate";

import { ROOT, closeBrowserAtTheEnd, eventually, open, sandbox } from "./harness.js";

closeBrowserAtTheEnd();

const STORED = join(ROOT, "tests/release/page");
const stored = (name) => readFileSync(join(STORED, name));
const filesIn = (folder) =>
  readdirSync(join(STORED, folder)).map((name) => [name, stored(`${folder}/${name}`)]);

async function assertOldDecks({ page, button, download }) {
  const showsCardsOf = (deck) =>
    eventually(async () => {
      const labels = await page
        .locator("#cards-shown button")
        .evaluateAll((cards) => cards.map((card) => card.ariaLabel.replace(/^Card \d+: /, "")));
      assert.equal(`${labels.join("\n")}\n`, stored(`${deck}.txt`).toString());
    });
  await showsCardsOf("photos");
  await download("Download PDF");
  for (const [deck, name] of [
    ["left-out", /^Open ant, bee/],
    ["equal-rows", /^Open 1\/2, 0.5/],
    ["filled", /^Open chat, chien/],
  ]) {
    await button("My decks").click();
    await button(name).click();
    await showsCardsOf(deck);
    await page.reload();
    await showsCardsOf(deck);
    await download("Download PDF");
  }
}

test("serve: the release's folder opens with its cards", async (t) => {
  const kept = filesIn("serve").map(([name, bytes]) => [`roundel/page.1/${name}`, bytes]);
  await assertOldDecks(await open(t, "serve", { files: Object.fromEntries(kept) }));
});

test("file: the release's database opens with its cards", async (t) => {
  const tab = await open(t, "file");
  const records = filesIn("indexed-db").map(([name, bytes]) => [name, [...bytes]]);
  await tab.page.evaluate(async (records) => {
    const opening = indexedDB.open("roundel");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction(["work", "files"], "readwrite");
    for (const [name, numbers] of records) {
      const bytes = new Uint8Array(numbers);
      if (name !== "latest.json") transaction.objectStore("files").put(new Blob([bytes]), name);
      else
        transaction.objectStore("work").put(JSON.parse(new TextDecoder().decode(bytes)), "latest");
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, records);
  await tab.page.reload();
  await assertOldDecks(tab);
});

test("the program makes the same cards from the release's ZIPs", (t) => {
  const box = sandbox();
  t.after(box.remove);
  for (const deck of ["left-out", "equal-rows", "filled", "photos"]) {
    const files = Object.entries(unzipSync(stored(`${deck}.zip`)));
    box.write(Object.fromEntries(files.map(([name, bytes]) => [`${deck}/${name}`, bytes])));
    box.roundel(`make ${deck}/roundel.toml --effort draft --save-list cards.csv`);
    const cards = box
      .read("cards.csv")
      .toString()
      .replaceAll(/[\r\uFEFF]/g, "");
    assert.equal(cards.replaceAll(",", ", "), stored(`${deck}.txt`).toString());
  }
});

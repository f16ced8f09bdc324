// No work is lost, whatever happens to the page, the browser or the server.

import assert from "node:assert/strict";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { closeBrowserAtTheEnd, eventually, onBoth, open } from "./harness.js";
import { THIRTEEN, WORDS, lines, photo, star, stars, workbook, zipped } from "./inputs.js";

closeBrowserAtTheEnd();

const LIST = "Or type one card on each line, with commas between its symbols";
const namesOf = (files) => Object.keys(files).join(" ").replaceAll(".svg", "");

onBoth(
  "the deck, its history and what is typed outlast a closed browser and a stopped server",
  async (first) => {
    await first.drop({ "gran.jpg": await photo(first.page, 1) });
    await first.type(lines(WORDS));
    await first.button("Remove fox").click();
    await first.has("gran ant bee cow deer eel goat");
    const pdf = await first.download("Download PDF");
    await first.field("Or type words and emoji").fill("half a wor");
    await first.goTo("Check a box");
    await first.field(LIST).fill(THIRTEEN.slice(1).join("\n"));
    await first.button("Check the list").click();
    await first.sees("1 card is missing");
    rmSync(join(first.box.folder, "gran.jpg"));

    const { page, field, has, goTo, sees, download } = await first.restart();
    await has("gran ant bee cow deer eel goat");
    assert.ok(pdf.equals(await download("Download PDF")));
    assert.equal(await field("Or type words and emoji").inputValue(), "half a wor");
    await page.keyboard.press("Control+z");
    await has(`gran ${WORDS}`);
    await goTo("Check a box");
    await sees("1 card is missing");
  },
  { hasProfile: true },
);

onBoth("Undo and Redo go many steps by their keys, and a double click removes one", async (tab) => {
  const { page, button, field, type, has } = tab;
  await type(lines(WORDS));
  await has(WORDS);
  await button("Remove ant").dblclick({ delay: 150 });
  await has("bee cow deer eel fox goat");
  await button("Remove bee").click();
  await tab.enter("Name of cow", "ox");
  await tab.enter("Card size", "70");
  await has("ox deer eel fox goat");
  for (let step = 0; step < 4; step += 1) await page.keyboard.press("Control+z");
  await has(WORDS);
  assert.equal(await field("Card size").inputValue(), "85 mm");
  for (const keys of ["Control+Shift+z", "Control+y"]) await page.keyboard.press(keys);
  await has("cow deer eel fox goat");
  await button("Redo").click();
  await has("ox deer eel fox goat");

  // Text that is being typed has an Undo of its own.
  await field("Or type words and emoji").pressSequentially("hen");
  await page.keyboard.press("Control+z");
  assert.notEqual(await field("Or type words and emoji").inputValue(), "hen");
  await has("ox deer eel fox goat");
});

onBoth("a ZIP of pictures is added, and another deck keeps this one within reach", async (tab) => {
  const { page, button, choose, type, drop, has, sees, download } = tab;
  await type(lines(WORDS));
  await drop({ "photos.zip": zipped(stars(2)), "last.svg": star(9) });
  await has(`${WORDS} s00 s01 last`);
  await button("Undo").click();
  await has(WORDS);
  const saved = await download("Save project");

  await button("New deck").click();
  await type("one");
  await has("one");
  await choose("Open project", { "saved.zip": saved });
  await sees("The deck before it is under My decks");
  await type("hen");
  await has(`${WORDS} hen`);
  await page.reload();
  await button("My decks").click();
  await button("Open one").click();
  await has("one");
  await button("My decks").click();
  // The project that was opened took the place of the equal deck that it was saved from.
  assert.equal(await page.locator("#earlier li").count(), 1);
});

/** Runs in the page: the fifth file is never read, as if the disk were slow. */
function stallAtFifthFile() {
  const { arrayBuffer } = Blob.prototype;
  let reads = 0;
  Blob.prototype.arrayBuffer = function () {
    globalThis.isStalled = (reads += 1) >= 5;
    return globalThis.isStalled ? new Promise(() => {}) : arrayBuffer.call(this);
  };
}

onBoth("a drop that a reload cuts short is finished, and Undo takes the rest back", async (tab) => {
  const { page, button, drop, has, sees } = tab;
  const files = stars(31);
  await page.evaluate(stallAtFifthFile);
  await drop(files);
  await sees("Adding 5 of 31 files");
  await eventually(async () => assert.match(await page.evaluate(allStored), /s30\.svg/));
  await page.reload();
  await sees("Adding 31 files was cut short, and has been finished");
  await has(namesOf(files));
  await button("Undo").click();
  await has("s00 s01 s02 s03");
});

onBoth("a new tab leaves alone the drop that another is still adding", async (one) => {
  await one.page.evaluate(stallAtFifthFile);
  await one.drop(stars(31));
  await one.sees("Adding 5 of 31 files");
  await eventually(async () => assert.match(await one.page.evaluate(allStored), /s30\.svg/));
  const two = await one.newTab();
  await two.type("ant");
  await two.has("s00 s01 s02 s03 ant");
});

onBoth(
  "two tabs share one deck, and neither loses the other's change or its own list",
  async (one) => {
    const two = await one.newTab();
    await one.type("ant");
    await two.has("ant");
    await one.field("Or type words and emoji").fill("bee");
    await two.field("Or type words and emoji").fill("cow");
    await Promise.all([one, two].map(({ button }) => button("Add").dispatchEvent("click")));
    for (const tab of [one, two])
      for (const word of ["ant", "bee", "cow"]) await tab.field(`Name of ${word}`).waitFor();

    const lists = [THIRTEEN.slice(1), THIRTEEN.slice(2).map((card) => card.replaceAll("w", "v"))];
    for (const [at, tab] of [one, two].entries()) {
      await tab.goTo("Check a box");
      await tab.field(LIST).fill(lists[at].join("\n"));
      await tab.button("Check the list").click();
      await tab.sees(at ? "2 cards are missing" : "1 card is missing");
    }
    const [first, second] = [
      await one.download("Download missing cards"),
      await two.download("Download missing cards"),
    ];
    assert.ok(first.includes("%PDF") && second.includes("%PDF") && !first.equals(second));
    await one.page.close();
    await two.unfold("Earlier lists");
    await two.button(/^12 lines: w1/).click();
    await two.sees("1 card is missing");
  },
);

onBoth("a typed list outlasts a photo, and a file that replaces it", async (tab) => {
  const { page, field, button, goTo, choose, sees } = tab;
  await goTo("Check a box");
  await field(LIST).fill(THIRTEEN.join("\n"));
  await choose("Open a file", { "table.jpg": await photo(page, 0) });
  await sees("No cards were read");
  await choose("Open a file", { "other.txt": "a, b, c" });
  await button("Take it back").click();
  assert.equal(await field(LIST).inputValue(), THIRTEEN.join("\n"));
});

onBoth("a list is kept when one that differs in a single line replaces it", async (tab) => {
  const { page, field, goTo, choose } = tab;
  await goTo("Check a box");
  const mine = [...THIRTEEN.slice(0, 5), "my, own, last, line"].join("\n");
  await field(LIST).fill(mine);
  await choose("Open a file", { "other.txt": THIRTEEN.slice(0, 6).join("\n") });
  await tab.unfold("Earlier lists");
  await page.locator("#earlier-lists-shown button").click();
  assert.equal(await field(LIST).inputValue(), mine);
});

onBoth("an offer to take a change back ends when another tab makes the next", async (one) => {
  await one.type(lines(WORDS));
  await one.button("Remove ant").click();
  await one.sees("Take it back");
  const two = await one.newTab();
  await two.type("hen");
  await one.has("bee cow deer eel fox goat hen");
  await one.seesNo("Take it back");
  await one.button("Remove bee").click();
  await one.button("Take it back").click();
  await two.has("bee cow deer eel fox goat hen");
});

onBoth("an opened workbook, and a PDF with its picked cards, outlast a reload", async (tab) => {
  const { page, box, button, field, goTo, choose, sees, download } = tab;
  await goTo("Check a box");
  await field(LIST).fill(THIRTEEN.slice(1).join("\n"));
  await choose("Open a file", { "box.xlsx": workbook(THIRTEEN.slice(3)) });
  await sees("3 cards are missing");
  await page.reload();
  await sees("This is the answer for box.xlsx");
  await sees("3 cards are missing");

  box.write({ "words.txt": lines(WORDS) });
  box.roundel("make words.txt --sets 2 -o theirs.pdf");
  await goTo("Lost card");
  await choose("Choose a deck’s PDF", join(box.folder, "theirs.pdf"));
  await button(/^Card 2: .*(ant|bee|cow|deer|eel|fox|goat)/).click();
  await field("Set").selectOption("B");
  const before = await download("Download lost cards");
  await page.reload();
  await sees("theirs.pdf");
  assert.ok(before.equals(await download("Download lost cards")));
  await button("Use the deck here").click();
  await sees("The deck under");
});

onBoth("photos of a box that a reload cuts short are all added", async (tab) => {
  const { page, goTo, choose, sees } = tab;
  const photos = {};
  for (let at = 0; at < 8; at += 1) photos[`p${at}.jpg`] = await photo(page, at, 64);
  await goTo("Check a box");
  await page.evaluate(stallAtFifthFile);
  await choose("Choose photos", photos);
  await page.waitForFunction(() => globalThis.isStalled);
  await eventually(async () => assert.match(await page.evaluate(allStored), /(\{\},){7}/));
  await page.reload();
  await sees("Adding 8 files was cut short, and has been finished");
  await eventually(async () => assert.equal(await page.locator("#photos-shown li").count(), 8));
});

onBoth("plain paper and the back's picture come back", async (tab) => {
  const { page, field, choose, sees, seesNo, type } = tab;
  const holds = (name, value) =>
    eventually(async () => assert.equal(await field(name).inputValue(), value));
  await type(lines(WORDS));
  await field("Paper").selectOption("a5");
  await tab.enter("Card size", "70");
  await page.locator("#template").selectOption({ index: 1 });
  await eventually(async () => assert.notEqual(await field("Card size").inputValue(), "70 mm"));
  await page.locator("#template").selectOption("Plain paper");
  await holds("Card size", "70 mm");
  await holds("Paper", "a5");

  await field("Print backs").check();
  await choose("Use my own picture", { "crest.svg": star(1) });
  await sees("Back: crest.svg");
  await field("Print backs").uncheck();
  await seesNo("Back: crest.svg");
  await field("Print backs").check();
  await sees("Back: crest.svg");
});

/** Runs in the page: the text of all that the browser keeps for it. */
async function allStored() {
  const result = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open("roundel"));
  const stores = [...database.objectStoreNames].map((name) =>
    result(database.transaction(name).objectStore(name).getAll()),
  );
  const values = (await Promise.all(stores)).flat();
  const texts = values.map((value) =>
    value instanceof Blob || value instanceof Uint8Array
      ? new Response(value).text()
      : JSON.stringify(value),
  );
  return JSON.stringify([await Promise.all(texts), { ...localStorage }, { ...sessionStorage }]);
}

onBoth("everything can be erased", async (tab) => {
  const { page, box, backend, button, field, drop, type, has, goTo, sees } = tab;
  const kept = async () => {
    const folder = "roundel/page.1";
    const names = backend === "serve" ? readdirSync(join(box.folder, folder)) : [];
    return (await page.evaluate(allStored)) + names.map((name) => box.read(`${folder}/${name}`));
  };
  await drop({ "a.svg": star(1).replace("alert(1)", "private1"), "b.svg": star(2) });
  await type("private2");
  await has("a b private2");
  await button("New deck").click();
  await goTo("Check a box");
  await field(LIST).fill("private3");
  await eventually(async () => assert.equal(new Set((await kept()).match(/private\d/g)).size, 3));

  const other = await tab.newTab();
  await other.goTo("Check a box");
  await other.field(LIST).fill("private4");
  await eventually(async () => assert.match(await kept(), /private4/));

  await button("My decks").click();
  await button("Erase everything").click();
  await Promise.all([page.waitForEvent("load"), button("Erase").click()]);
  await sees("No cards yet");
  await other.sees("No cards yet");
  assert.doesNotMatch((await kept()) + (await other.page.evaluate(allStored)), /private/);
});

test("serve: a followed picture stays followed when it is paired, and a new one appears", async (t) => {
  const first = await open(t, "serve", { source: stars(8, "art/") });
  await first.type("s00.svg, zero");
  await first.button("Remove s07").click();
  await first.has("zero s01 s02 s03 s04 s05 s06");
  const { box, has, download } = await first.restart();
  await has("zero s01 s02 s03 s04 s05 s06");
  box.write({ "art/s00.svg": star(20), "art/s07.svg": star(21) });
  await has("zero s01 s02 s03 s04 s05 s06 s07");
  await eventually(async () => assert.ok((await download("Save project")).includes(star(20))));
});

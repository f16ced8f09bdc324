// Checking a box from photos, on both back ends.

import assert from "node:assert/strict";

import { unzipSync } from "fflate";

import { closeBrowserAtTheEnd, eventually, onBoth } from "./harness.js";
import { table } from "./inputs.js";

closeBrowserAtTheEnd();

const DECK = "make --theme food --per-card 5 --effort draft --one-per-page --dpi 100 -o card.png";

onBoth("photos are ringed and counted, and the missing cards are printed", async (tab) => {
  const { page, box, button, goTo, choose, drop, sees, download } = tab;
  box.roundel(DECK);
  await goTo("Check a box");
  await choose("Choose photos", { "one.jpg": await table(tab, 1, 3) });
  await sees("3 cards read so far");
  await drop({ "two.jpg": await table(tab, 4, 14) });
  await sees("tick off");
  await eventually(async () => assert.equal(await page.locator(".photos .read").count(), 14));
  await page.getByLabel("I have this one").first().check();
  await sees("6 cards left to print");
  await page.reload();
  await sees("6 cards left to print");
  assert.match((await download(/^Download/)).toString("latin1"), /\/Count 1\b/);

  for (const tick of await page.getByLabel("I have this one").all()) await tick.check();
  await drop({ "three.jpg": await table(tab, 15, 19) });
  await eventually(async () => assert.equal(await page.locator("#missing :checked").count(), 2));
  await sees("0 cards left to print");
  for (const tick of await page.getByLabel("I have this one").all()) await tick.uncheck();
  await sees("2 cards are missing");
  await page.reload();
  await sees("2 cards are missing");
  await button("Remove one.jpg").click();
  await sees("5 cards are missing");
  await button("Take it back").click();
  await sees("2 cards are missing");

  assert.equal(Object.keys(unzipSync(await download("Save photos"))).length, 3);
  await button("Remove all photos").click();
  await sees("may be nowhere else");
  assert.equal(await page.locator("#photos-shown li").count(), 3);
  await button("Remove").click();
  await sees("No cards yet");
});

onBoth("a tap settles a card that is partly out of its photo", async (tab) => {
  const { page, box, button, goTo, choose, sees } = tab;
  box.roundel(DECK);
  await goTo("Check a box");
  const photos = { "most.jpg": await table(tab, 1, 18), "cut.jpg": await table(tab, 19, 20, 528) };
  await choose("Choose photos", photos);
  await sees("Which symbol is this?");
  assert.equal(await page.locator(".photos .unclear").count(), 1);
  await eventually(async () => {
    if (await button("Match 1").isVisible()) await button("Match 1").click({ timeout: 1000 });
    assert.match(await page.locator("#verdict").textContent(), /1 card is missing$/);
  });
  await button("Take back my last answer").click();
  await sees("Which symbol is this?");
});

onBoth("a ringed disc can be called no card of the box", async (tab) => {
  const { box, button, goTo, choose, sees } = tab;
  box.roundel(DECK);
  await goTo("Check a box");
  const photos = { "most.jpg": await table(tab, 1, 18), "cut.jpg": await table(tab, 19, 20, 528) };
  await choose("Choose photos", photos);
  await button("A is not a card of the box").click();
  await sees("19 cards read: 2 cards are missing");
  await button("Take back my last answer").click();
  await sees("19 cards read so far");
});

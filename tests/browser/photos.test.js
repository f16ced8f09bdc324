// Checking a box from photos, on both back ends.

import assert from "node:assert/strict";

import { closeBrowserAtTheEnd, eventually, onBoth } from "./harness.js";

closeBrowserAtTheEnd();

const DECK = "make --theme food --per-card 5 --effort draft --one-per-page --dpi 100 -o card.png";

/** Cards `first` to `last` on a dark table, four to a row. `width` may cut the last one off. */
async function table({ page, box }, first, last, width = 1320) {
  const cards = Array.from({ length: last - first + 1 }, (_, at) =>
    box.read(`card-${String(first + at).padStart(2, "0")}.png`).toString("base64"),
  );
  const bytes = await page.evaluate(
    async ([cards, width]) => {
      const canvas = new OffscreenCanvas(width, 330 * Math.ceil(cards.length / 4));
      const context = canvas.getContext("2d");
      context.fillStyle = "#543";
      context.fillRect(0, 0, canvas.width, canvas.height);
      for (const [at, card] of cards.entries()) {
        const png = Uint8Array.from(atob(card), (letter) => letter.charCodeAt(0));
        const picture = await createImageBitmap(new Blob([png]));
        context.save();
        context.translate(165 + 330 * (at % 4), 165 + 330 * Math.floor(at / 4));
        context.rotate(at);
        context.beginPath();
        context.arc(0, 0, 150, 0, 2 * Math.PI);
        context.clip();
        context.drawImage(picture, -150, -150, 300, 300);
        context.restore();
      }
      const jpeg = await canvas.convertToBlob({ type: "image/jpeg" });
      return [...new Uint8Array(await jpeg.arrayBuffer())];
    },
    [cards, width],
  );
  return Buffer.from(bytes);
}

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
  assert.match((await download(/^Download/)).toString("latin1"), /\/Count 1\b/);

  await drop({ "three.jpg": await table(tab, 15, 19) });
  await sees("2 cards are missing");
  await page.reload();
  await sees("2 cards are missing");
  await button("Remove one.jpg").click();
  await sees("5 cards are missing");
  await button("Take it back").click();
  await sees("2 cards are missing");
});

onBoth("a tap settles a card that is half out of its photo", async (tab) => {
  const { page, box, button, goTo, choose, sees } = tab;
  box.roundel(DECK);
  await goTo("Check a box");
  const photos = { "most.jpg": await table(tab, 1, 18), "cut.jpg": await table(tab, 19, 20, 495) };
  await choose("Choose photos", photos);
  await sees("Which symbol is this?");
  assert.equal(await page.locator(".photos .unclear").count(), 1);
  await eventually(async () => {
    if (await button("Match 1").isVisible()) await button("Match 1").click({ timeout: 1000 });
    assert.equal(await page.locator("#verdict").textContent(), "1 card is missing");
  });
  await button("Take back my last answer").click();
  await sees("Which symbol is this?");
});

// The first screen on a phone, and choices that once led nowhere.

import assert from "node:assert/strict";
import { join } from "node:path";

import { PHONE, ROOT, closeBrowserAtTheEnd, eventually, onBoth } from "./harness.js";
import { THIRTEEN, WORDS, lines, stars } from "./inputs.js";

closeBrowserAtTheEnd();

const AS_FOUND = { ...PHONE, isFolded: true };

const isInSight = (locator) =>
  eventually(async () => {
    const hit = await locator.evaluate((node) => {
      const { x, y, height } = node.getClientRects()[0];
      return node.contains(document.elementFromPoint(x + 8, y + height / 2));
    });
    assert.ok(hit);
  });

onBoth(
  "three taps give a small child's animal deck, from a page of at most 2,000 px",
  async ({ page, box, button, field, sees, download }) => {
    await sees("57 cards, 8 symbols on each");
    assert.ok((await page.evaluate(() => document.documentElement.scrollHeight)) <= 2000);
    await field("Ages 3 to 5").tap();
    await button("Animals").tap();
    await isInSight(page.locator("#peek-count", { hasText: "13 cards" }));
    await download("Download PDF");
    await isInSight(page.locator("#toast").getByText("Print at true size"));
    box.roundel("make deck.pdf -o again.pdf --save-list cards.csv");
    const cards = box.read("cards.csv").toString().trim().split("\n");
    assert.deepEqual([cards.length, cards[0].split(",").length], [13, 4]);
    assert.match(cards.join(), /lion/);

    // The cards are one tap away, and Back returns to the same place.
    const place = await page.evaluate(() => scrollY);
    const { x, y } = await button(/See all/).boundingBox();
    await page.touchscreen.tap(x + 20, y + 20);
    await isInSight(button("Shuffle"));
    await page.goBack();
    await button(/See all/).waitFor();
    assert.equal(await page.evaluate(() => scrollY), place);
  },
  AS_FOUND,
);

onBoth(
  "an age that leaves out the user's symbols says so in sight, and they can all be used",
  async ({ page, button, field, sees, type }) => {
    await type(Array.from({ length: 21 }, (_, at) => `word ${at}`).join("\n"));
    await sees("21 cards, 5 symbols on each");
    await field("Ages 3 to 5").tap();
    await isInSight(page.getByText("This deck uses 13 of your 21 symbols"));
    await button("Use them all").tap();
    await sees("21 cards, 5 symbols on each");
    assert.equal(await page.locator("#diameter").inputValue(), "95 mm");
  },
  AS_FOUND,
);

onBoth(
  "on a phone, what goes wrong is in sight",
  async ({ page, button, field, drop, enter, goTo, has }) => {
    await drop({ "list.csv": Buffer.from([0, 1, 2]) });
    await isInSight(page.locator("#added .message").first());

    await drop(stars(2));
    await has("s00 s01");
    await button("Crop and turn pictures").tap();
    await field("Name").fill("s01");
    await field("Name").blur();
    await isInSight(page.locator("#framing-problems .message"));
    await eventually(async () => assert.equal(await field("Name").inputValue(), "s01"));
    await button("Next").tap();
    await page.keyboard.press("Enter");
    await eventually(async () =>
      assert.equal(await page.locator("#framing-name:focus").count(), 1),
    );
    assert.match(await page.locator("#framing-heading").textContent(), /1 of 2/);
    await field("Name").fill("s00");
    assert.equal(await page.locator("#framing-problems .message").count(), 0);
    // Undo here never takes the pictures away.
    await button("Turn").tap();
    for (let times = 0; times < 3; times += 1) await page.keyboard.press("Control+z");
    await page.locator("#framing-undo[aria-disabled=true]").waitFor();
    await button("Done").tap();
    await has("s00 s01");

    await drop({ ...stars(12), "torn.svg": "<svg" });
    await isInSight(page.locator(".tile.broken .message"));

    await goTo("Check a box");
    await page.locator("#list").fill(THIRTEEN.slice(2).join("\n"));
    await button("Check the list").tap();
    await enter("Card size", "big");
    await isInSight(page.locator("#check-notes", { hasText: "“big” is not a length" }));
  },
  AS_FOUND,
);

onBoth("a game, a template and a shape each make the choice that they need", async (tab) => {
  const { page, button, field, sees } = tab;
  await button("Fractions").click();
  await field("Size of the deck").selectOption("classic-7");
  await sees("7 cards, 3 symbols on each");
  await page.locator("#preview[aria-busy=false]").waitFor();
  for (const card of [1, 2]) await button(new RegExp(`^Card ${card}:`)).click();
  await sees(/^Cards 1 and 2 share “\d+\/\d+”$/);
  await field("Game").selectOption("twin");
  await sees("Any two cards share exactly two symbols");
  await field("Game").selectOption("quad");
  await sees("Any four cards share exactly one symbol");

  await field("Game").selectOption("classic");
  await field("Hexagon").check();
  await field("Print on or for").selectOption("avery-5294");
  await page.locator("[value=circle]:checked").waitFor();
  await field("Square").check();
  await sees("is back to plain paper");
  await page.locator("[data-download='deck.pdf']:enabled").waitFor();
});

onBoth("one card gets another layout, and one symbol another size", async (tab) => {
  const { page, button, field, sees, type, enter, download } = tab;
  await type(lines(WORDS));
  await enter("Title", "Zoo: 3/b");
  const before = await download("Download PDF");
  await button(/^Card 3:/).click();
  await button("Another layout").click();
  const after = await download("Download PDF");
  assert.ok(!after.equals(before) && after.equals(tab.box.read("Zoo 3 b.pdf")));
  assert.equal(await button(/^Card 3:/).getAttribute("aria-pressed"), "true");

  await page.locator(".tile .open").first().click();
  await field("Larger").check();
  await field("Always upright").check();
  await button("Done").click();
  await sees("7 cards");
  const project = String(await download("Save project"));
  assert.match(project, /\[card\.3\]\nlayout = 2/);
  assert.match(project, /upright = true\nsize = 1\.4/);
});

onBoth("a file is taken for what it is, wherever it is given", async (tab) => {
  const { page, box, button, sees, type, has, choose, drop, goTo, download } = tab;
  await type(lines(WORDS));
  await has(WORDS);
  await download("Download PDF");
  await download("Save project");
  await button("New deck").click();
  await choose("Add pictures or a list", join(box.folder, "deck.pdf"));
  await page.locator("#lost-source", { hasText: "deck.pdf" }).waitFor();

  await goTo("Check a box");
  await drop([join(box.folder, "project.zip")]);
  await sees("Opened the project");
  await has(WORDS);
  await drop([join(box.folder, "project.zip")]);
  await choose("Add pictures or a list", { "list.pdf": "%PDF-1.4 words" });
  await page.locator("#added .error", { hasText: "list.pdf" }).waitFor();
  await button("My decks").click();
  assert.equal(await page.locator("#earlier li").count(), 0);
  await button("Done").click();

  await drop([join(ROOT, "tests/release/files/project.pdf")]);
  await button("Add its pictures").first().waitFor();
});

onBoth("a double click adds once, and a board's corners follow its size", async (tab) => {
  const { page, button, field, has, drop, goTo } = tab;
  await field("Or type words and emoji").fill("one\ntwo");
  await button("Add").dblclick();
  await drop(stars(1));
  await has("one two s00");
  assert.equal(await page.locator("#added .error").count(), 0);
  await button("Crop and turn pictures").click();
  await page.locator("#stage[aria-busy=false]").waitFor();
  await button("Another symbol from it").dblclick();
  await button("Done").click();
  await has("one two s00 s00 (2)");

  await goTo("More games");
  await field("What to make").selectOption("board");
  await field("Board size").fill("6x6");
  await page.reload();
  await page.locator("#games:not([inert])").waitFor();
  await field("Board size").fill("10x10");
  assert.equal(await field("Squares to take away").inputValue(), "a1, j10");
});

onBoth("a drop is taken though the page has just moved under it", async ({ page, box, has }) => {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: box.write(stars(1)), dragOperationsMask: 1 };
  const drag = (type) => session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  await drag("dragEnter");
  await drag("dragOver");
  await page.evaluate(() => {
    const cover = document.body.appendChild(document.createElement("div"));
    Object.assign(cover.style, { position: "fixed", inset: 0, zIndex: 99 });
  });
  await drag("drop");
  await has("s00");
});

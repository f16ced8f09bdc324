// Snapshots become stickers, with the real models, and anything can be cut out with a finger.

import assert from "node:assert/strict";
import { test } from "node:test";

import AxeBuilder from "@axe-core/playwright";
import { strFromU8, unzipSync } from "fflate";

import { closeBrowserAtTheEnd, eventually, onBoth, open } from "./harness.js";
import { AVIF, snapshot } from "./inputs.js";

closeBrowserAtTheEnd();

const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };
const ALONE = [[0.5, 0.3, 0.2]];
const CLASS = [0, 1, 2, 3, 4].map((at) => [0.12 + 0.19 * at, at % 2 ? 0.45 : 0.15, 0.07]);

/** Touches the photo at each of these points in turn, which are in its own pixels. */
async function stroke(page, ...steps) {
  await page.locator("#cutting-stage[aria-busy=false]").waitFor();
  const onScreen = await page.locator("#cutting-drawing").evaluate((svg, steps) => {
    const place = (at) => new DOMPoint(...at).matrixTransform(svg.getScreenCTM());
    return steps.map((fingers) => fingers.map(place).map(({ x, y }) => ({ x, y })));
  }, steps);
  const session = await page.context().newCDPSession(page);
  for (const [index, touchPoints] of [...onScreen, []].entries()) {
    const type = !index ? "touchStart" : touchPoints.length ? "touchMove" : "touchEnd";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}

const drawLine = (page, ...numbers) =>
  stroke(page, ...numbers.flatMap((x, at) => (at % 2 ? [] : [[[x, numbers[at + 1]]]])));

/** Waits until the outline has these left, top, right and bottom, give or take a few pixels. */
const isCutAt = (page, wanted) =>
  eventually(async () => {
    const found = await page.locator("#cutting-outline").evaluate((path) => {
      const { x, y, width, height } = path.getBBox();
      return [x, y, x + width, y + height];
    });
    assert.ok(
      found.every((side, at) => Math.abs(side - wanted[at]) < 12),
      String(found),
    );
  });

async function assertAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  assert.deepEqual(
    violations.map(({ id }) => id),
    [],
  );
}

onBoth(
  "a class photo becomes named stickers, which print again with no model",
  async (user) => {
    const { page, box } = user;
    await user.drop({
      "class.jpg": await snapshot(page, 0, CLASS),
      "Gran.jpg": await snapshot(page, 6, ALONE),
      "toy.jpg": await snapshot(page, 7, []),
    });
    await user.sees("6 of 6 ticked");
    await assertAccessible(page);
    await user.field("Use person 3").uncheck();
    await user.field("Name of person 2").evaluate((field) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "1. Ann\r\n2. Bo\r\n\r\n3. Cy\r\n");
      field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    });
    await user.sees("3 names for 4 heads");
    await user.enter("Name of person 6", "Dev");
    await user.button("Done").click();
    await user.has("Gran Ann Bo Cy Dev toy");
    assert.ok(await user.field("Cut out").isChecked());
    await user.sees("No head was found in one photo");
    await user.type("owl");

    const pdf = await user.download("Download PDF");
    const project = strFromU8(unzipSync(await user.download("Save project"))["roundel.toml"]);
    assert.equal(project.match(/^outline = "tilt /gm).length, 5);
    const report = JSON.parse(box.roundel("symbols project.zip --json"));
    const kinds = report.symbols.map(({ treated }) => treated[0]?.split(",")[0]);
    assert.deepEqual(kinds, [...Array(5).fill("head"), "round photo", undefined]);
    box.roundel("make project.zip -o again.pdf");
    box.roundel("make deck.pdf --only 1 --symbols project.zip");
    if (user.backend === "serve")
      assert.ok(Math.abs(box.read("again.pdf").length - pdf.length) < 99);

    // Someone who was left out comes back with a tap, and the group can be one photo again.
    await user.button("Name the people").click();
    assert.equal(await user.field("Name of person 2").inputValue(), "Ann");
    await user.button("Add a missed face").click();
    await drawLine(page, 1100, 800);
    await user.sees("No face was found there");
    await drawLine(page, 600, 180);
    await page.locator("#cutting-undo:not([aria-disabled=true])").waitFor();
    await drawLine(page, 600, 180);
    await user.sees("is in the deck already");
    await page.locator("#cutting-done").click();
    await user.sees("6 of 6 ticked");
    await user.button("Keep as one photo").click();
    await user.sees("1 of 1 ticked");
    await user.button("Done").click();
    await user.has("Gran class toy owl");
  },
  { ...PHONE, hasModels: true },
);

onBoth(
  "a toy is cut out with a finger, mended, and magnified",
  async (user) => {
    const { page } = user;
    await user.drop({ "toy.jpg": await snapshot(page, 0, []) });
    await user.button("Crop and turn pictures").tap();
    await user.button("Cut out by hand").tap();
    await drawLine(page, 340, 220, 600, 205, 865, 225, 860, 625, 600, 630, 335, 615, 342, 260);
    await isCutAt(page, [360, 240, 840, 600]);
    await assertAccessible(page);
    assert.equal((await page.locator("#cutting").boundingBox()).width, 390);
    await user.field("Add").check();
    await drawLine(page, 800, 400, 900, 400, 1000, 400);
    await isCutAt(page, [360, 240, 1040, 600]);
    await user.button("Undo the last stroke").click();
    await isCutAt(page, [360, 240, 840, 600]);

    // Two fingers draw nothing, and the brush is as much finer as the photo is larger.
    const fingers = (apart) => [600 - apart, 600 + apart].map((x) => [x + 240, 420]);
    await stroke(page, fingers(60), fingers(120), fingers(240));
    await drawLine(page, 830, 420, 860, 420, 900, 420);
    await isCutAt(page, [360, 240, 910, 600]);
    await page.locator("#cutting-done").click();
    await user.sees("Photo, cut out by hand");
    await user.field("Circle").check();
    await user.sees("Round photo");
    await user.field("Sticker").check();
    await user.sees("Photo, cut out by hand");
  },
  PHONE,
);

test("file: looking for heads can be stopped, taken up again, and undone with its drop", async (t) => {
  const user = await open(t, "file");
  const files = {};
  for (let number = 0; number < 8; number += 1)
    files[`p${number}.jpg`] = await snapshot(user.page, number, ALONE);
  await user.drop(files);
  await user.button("Stop").click();
  await user.button(/^Find the heads in \d photos/).waitFor();
  await user.button("Undo").click();
  await user.seesNo("Your photos");
  await user.button("Redo").click();
  await user.button(/^Find the heads/).click();
  const project = strFromU8(unzipSync(await user.download("Save project"))["roundel.toml"]);
  assert.equal(project.match(/^outline = "tilt /gm).length, 8);
});

test("file: a search for heads goes on after a reload, and Undo does not wait for it", async (t) => {
  const user = await open(t, "file");
  const files = {};
  for (let number = 0; number < 12; number += 1)
    files[`p${number}.jpg`] = await snapshot(user.page, number, ALONE);
  const hasBegun = () => user.page.locator("#finding-progress:not([value='0'])").waitFor();
  await user.drop(files);
  await hasBegun();
  await user.page.reload();
  await hasBegun();
  await user.button("Undo").click();
  await user.seesNo("Your photos");
  await user.button("Redo").click();
  await user.button(/^Find the heads in \d/).waitFor();
});

test("serve: a followed folder's snapshots become stickers too", async (t) => {
  const { page } = await open(t, "file");
  const source = { "art/Gran.jpg": await snapshot(page, 0, ALONE) };
  const user = await open(t, "serve", { source, hasModels: true });
  await user.button("Name the people").waitFor();
});

test("serve: without the models, the page says how to get them", async (t) => {
  const user = await open(t, "serve");
  await user.drop({ "Gran.jpg": await snapshot(user.page, 0, ALONE) });
  await user.field("Cut out").check();
  await user.sees("models/build");
});

onBoth("an AVIF is read, and a drawing program's file is skipped", async (user) => {
  await user.drop({ "red.avif": AVIF, "red.ai": "%PDF-1.5" });
  await user.sees("Skipped the files of drawing programs");
  await user.has("red");
  await user.button("Crop and turn pictures").waitFor();
});

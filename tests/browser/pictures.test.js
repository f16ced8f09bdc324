// The picture editor by mouse, touch and keyboard, and the wrapping of a gift.

import assert from "node:assert/strict";

import DxfParser from "dxf-parser";
import { strFromU8, unzipSync } from "fflate";

import { closeBrowserAtTheEnd, eventually, onBoth } from "./harness.js";
import { lines, photo } from "./inputs.js";

closeBrowserAtTheEnd();

/** The frame in the picture's own pixels, once the picture is on show. */
async function frame(page) {
  await page.locator("#stage[aria-busy=false]").waitFor();
  return page.locator("#stage-frame").evaluate((path) => {
    const { x, y, width, height } = path.getBBox();
    return { x: x + width / 2, y: y + height / 2, width, height };
  });
}

/** Where a pixel of the picture is on the screen. */
const onScreen = (page, x, y) =>
  page.locator("#stage svg").evaluate(
    (svg, at) => {
      const { x, y } = new DOMPoint(...at).matrixTransform(svg.getScreenCTM());
      return { x, y };
    },
    [x, y],
  );

function assertNear(found, wanted) {
  for (const [key, value] of Object.entries(wanted))
    assert.ok(
      Math.abs(found[key] - value) < 6,
      `${key} of ${JSON.stringify(found)} is not ${value}`,
    );
}

async function addPhotos(user, count) {
  const files = {};
  for (let number = 0; number < count; number += 1)
    files[`p${number}.jpg`] = await photo(user.page, number);
  await user.drop(files);
}

onBoth(
  "photos are cropped, turned and named by mouse and key, and the program agrees",
  async (user) => {
    const { page, box } = user;
    await user.seesNo("Your photos");
    await addPhotos(user, 3);
    await user.type(lines("ant bee cow"));
    await user.field("In circles").check();
    await user.button("Crop and turn pictures").click();
    await user.sees("Picture 1 of 3");
    await user.sees("Round photo");
    await frame(page);

    for (let step = 0; step < 8; step += 1) await page.keyboard.press("+");
    const zoomed = await frame(page);
    assert.ok(zoomed.width < 300 && Math.abs(zoomed.width - zoomed.height) < 1);
    const [from, to] = [await onScreen(page, zoomed.x, zoomed.y), await onScreen(page, 200, 180)];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 4 });
    await page.mouse.up();
    await page.keyboard.press("ArrowRight");
    const placed = { x: 200 + zoomed.width / 16, y: 180, width: zoomed.width };
    assertNear(await frame(page), placed);

    await user.button("Another symbol from it").click();
    await user.sees("Picture 2 of 4");
    await user.enter("Name", "Bo");
    await user.sees("Picture 3 of 4");
    await page.locator("#framing").getByLabel("Rectangle").check();
    await user.button("Turn").click();
    await eventually(async () => assertNear(await frame(page), { width: 480, height: 640 }));
    const [corner, inner] = [await onScreen(page, 480, 640), await onScreen(page, 300, 400)];
    await page.mouse.move(corner.x - 2, corner.y - 2);
    await page.mouse.down();
    await page.mouse.move(inner.x, inner.y, { steps: 4 });
    await page.mouse.up();
    assertNear(await frame(page), { x: 150, y: 200, width: 300, height: 400 });
    await page.keyboard.press("Enter");
    await user.sees("Picture 4 of 4");
    await user.button("Done").click();
    await user.has("p0 Bo p1 p2 ant bee cow");

    const pdf = await user.download("Download PDF");
    const saved = unzipSync(await user.download("Save project"));
    assert.ok(Buffer.from(saved["art/p0.jpg"]).equals(box.read("p0.jpg")));
    assert.match(
      strFromU8(saved["roundel.toml"]),
      /turn = 90\ntreat = "photo"\nphoto-edge = "rounded"/,
    );
    box.write(
      Object.fromEntries(Object.entries(saved).map(([name, bytes]) => [`saved/${name}`, bytes])),
    );
    const deal = (file) => box.roundel(`make ${file} --only 1 --json -o spare.pdf --symbols saved`);
    box.roundel("make saved/roundel.toml");
    assert.equal(
      JSON.parse(deal("saved/deck.pdf")).fingerprint,
      JSON.parse(deal("deck.pdf")).fingerprint,
    );
    if (user.backend === "serve") assert.ok(pdf.equals(box.read("saved/deck.pdf")));

    await page.reload();
    await user.button("Open p0").click();
    await user.button("Crop and turn").click();
    assertNear(await frame(page), placed);
    await user.button("Reset").click();
    await eventually(async () => assert.ok((await frame(page)).width > placed.width + 10));
    await page.keyboard.press("Control+z");
    await eventually(async () => assertNear(await frame(page), placed));
  },
);

onBoth("names and taps that come faster than the pictures are drawn all land", async (user) => {
  const { page } = user;
  await addPhotos(user, 4);
  await user.field("In circles").check();
  await user.button("Crop and turn pictures").click();
  await frame(page);
  await user.button("Another symbol from it").click();
  const at = await onScreen(page, 100, 100);
  await page.mouse.click(at.x, at.y);
  await user.field("Name").click();
  await page.keyboard.type("Ann\nBen\nBen\n");
  await user.sees(/another symbol is called.*Ben/i);
  // The correction is for the picture whose name was refused.
  await page.keyboard.type("Cy\nDev\n");
  await user.seesNo(/another symbol is called/i);
  await user.button("Done").click();
  await user.has("p0 Ann Ben Cy Dev");
  await user.button("Open Ann").click();
  await user.button("Crop and turn").click();
  assertNear(await frame(page), { x: 100, y: 100 });
});

onBoth(
  "a finger drags, pinches and taps the frame",
  async (user) => {
    const { page } = user;
    await addPhotos(user, 1);
    await user.field("Whole").check();
    await user.button("Crop and turn pictures").tap();
    assertNear(await frame(page), { width: 640, height: 480 });
    const session = await page.context().newCDPSession(page);
    async function touch(...steps) {
      for (const [index, step] of steps.entries()) {
        const touchPoints = await Promise.all(step.map(([x, y]) => onScreen(page, x, y)));
        await session.send("Input.dispatchTouchEvent", {
          type: index ? "touchMove" : "touchStart",
          touchPoints,
        });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await touch(
      [
        [270, 240],
        [370, 240],
      ],
      [
        [120, 240],
        [520, 240],
      ],
    );
    await eventually(async () =>
      assertNear(await frame(page), { x: 320, width: 160, height: 120 }),
    );
    await touch([[320, 240]], [[360, 260]], [[420, 300]]);
    await eventually(async () => assertNear(await frame(page), { x: 420, y: 300, width: 160 }));
    await touch([[150, 100]]);
    await eventually(async () => assertNear(await frame(page), { x: 150, y: 100 }));
  },
  { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true },
);

onBoth(
  "rectangular cards get rule cards, a coloured box, and cuts that a DXF reader takes",
  async (user) => {
    await user.type(lines("ant bee cow deer eel fox goat"));
    await user.field("Rectangle").check();
    await user.enter("Card width and height", "60x80");
    await user.field("Print backs").check();
    const blue = await user.download("Download a box to fold");
    await user.field("Green").check();
    assert.ok(!blue.equals(await user.download("Download a box to fold")));
    await user.field("Print the key and the rules").selectOption("As cards that fit the box");
    await user.sees(/^2 sheets/);
    const bleedIs = (text) =>
      eventually(async () => assert.equal(await user.field("Bleed").inputValue(), text));
    await user.enter("Bleed", "2mm");
    await bleedIs("2 mm");
    // What the page has written into a field is replaced by typing.
    await user.page.keyboard.type("1mm\n");
    await bleedIs("1 mm");
    const { entities, header } = new DxfParser().parseSync(
      String(await user.download("Cut lines as DXF")),
    );
    const cuts = entities.filter(({ layer }) => layer === "CUTS");
    assert.deepEqual([header.$INSUNITS, cuts.length], [4, 9]);
    for (const { vertices, shape } of cuts) {
      const span = (axis) =>
        Math.max(...vertices.map((at) => at[axis])) - Math.min(...vertices.map((at) => at[axis]));
      assert.deepEqual([shape, Math.round(span("x")), Math.round(span("y"))], [true, 60, 80]);
    }
    // Each shape keeps its own size.
    await user.field("Round").check();
    await eventually(async () => assert.equal(await user.field("Card size").inputValue(), "85 mm"));
    await user.field("Rectangle").check();
    await eventually(async () =>
      assert.equal(await user.field("Card width and height").inputValue(), "60x80 mm"),
    );
  },
);

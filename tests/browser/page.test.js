// The page of `roundel serve`, used as a teacher would use it.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { ROOT, drop, launch, roundel, serve } from "./harness.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const star = (corners, fill) => {
  const point = (_, at) => {
    const [radius, angle] = [at % 2 ? 22 : 50, (at * Math.PI) / corners];
    return `${50 + radius * Math.sin(angle)},${50 - radius * Math.cos(angle)}`;
  };
  const points = Array.from({ length: corners * 2 }, point).join(" ");
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><script>alert(1)</script><polygon fill="${fill}" points="${points}"/></svg>`;
};

/** Opens the page on a server of its own. The test fails if any script throws or shows a dialog. */
async function open(t, viewport = { width: 1400, height: 900 }) {
  const [server, page] = [await serve(), await browser.newPage({ viewport })];
  const folder = mkdtempSync(join(tmpdir(), "roundel-test-"));
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(dialog.message()));
  page.on(
    "request",
    (request) => request.url().includes(server.address) || faults.push(request.url()),
  );
  t.after(async () => {
    await page.close();
    server.stop();
    rmSync(folder, { recursive: true });
    assert.deepEqual(faults, []);
  });
  await page.goto(server.address);
  const button = (name) => page.getByRole("button", { name, exact: true });
  const sees = (text) => page.getByText(text).filter({ visible: true }).first().waitFor();
  const download = async (name) => {
    const [file] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
    await file.saveAs(join(folder, file.suggestedFilename()));
    return readFileSync(join(folder, file.suggestedFilename()));
  };
  return { page, folder, button, sees, download };
}

test("from dropped pictures and typed words to a PDF", async (t) => {
  const { page, folder, button, sees, download } = await open(t);
  await sees("57 cards, 8 symbols on each");

  await drop(page, {
    "red.svg": star(5, "red"),
    "blue.svg": star(3, "blue"),
    "torn.png": "not a picture",
  });
  await page.getByRole("listitem").getByText("torn.png is not a picture").waitFor();
  await sees("5 more would make 7 cards of 3");
  assert.ok(await button("Download PDF").isDisabled());

  const markup = "<img src=x onerror=alert(2)>";
  await page.getByLabel("Or type words and emoji").fill(`rain\nsnow\nwind\nfog\n🐈🐙🌵\n${markup}`);
  await button("Add").click();
  await sees("Your 10 symbols make 7 cards of 3");
  await page.getByLabel("Name of red").fill("starfish");
  await page.keyboard.press("Enter");
  await button("Remove fog").click();
  await sees("Your 9 symbols");
  await button("Undo").click();
  await button("Remove fog").waitFor();
  await button(`Swap in ${markup}, which is left out`).click();

  const size = page.getByLabel("Card size", { exact: true }).first();
  await size.fill("2mm");
  await size.press("Enter");
  await page.getByRole("alert").getByText("2mm is out of range").waitFor();
  await size.fill("10cm");
  await page.getByLabel("Hexagon").check();
  await page.getByLabel("Paper", { exact: true }).first().selectOption("Letter");
  await page.getByLabel("Print backs").check();
  await page.getByAltText("The back of a card").waitFor();
  await page.getByLabel("Or type words and emoji").fill("half a wor");

  await page.reload();
  await page.getByLabel("Name of starfish").waitFor();
  await sees("Print on both sides");
  assert.equal(await size.inputValue(), "100mm");
  assert.ok(await page.getByLabel("Hexagon").isChecked());
  assert.equal(await page.getByLabel("Or type words and emoji").inputValue(), "half a wor");

  // The PDF is asked for its own cards, which must obey the rule and be those on the page.
  const shown = await page
    .locator("button.card")
    .evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  const pdf = await download("Download PDF");
  await download("Save project");
  // The words are in the PDF, and the pictures are found by their content.
  writeFileSync(join(folder, "one.svg"), star(5, "red"));
  writeFileSync(join(folder, "two.svg"), star(3, "blue"));
  const reprint = "make deck.pdf --symbols . -o again.pdf --save-list cards.csv --json";
  const summary = JSON.parse(roundel(folder, reprint));
  assert.deepEqual([summary.cards, summary.per_card], [7, 3]);
  const printed = readFileSync(join(folder, "cards.csv"), "utf8")
    .trim()
    .replaceAll('"', "")
    .split("\n");
  assert.deepEqual(
    printed.map((card, at) => `Card ${at + 1}: ${card.replaceAll(",", ", ")}`),
    shown,
  );
  assert.ok(shown.join().includes(markup) && shown.join().includes("starfish"));
  assert.equal(JSON.parse(roundel(folder, "check cards.csv --json")).valid, true);

  await button("Animals").click();
  await sees("Replaced your 10 symbols");
  await page.locator("#project-file").setInputFiles(join(folder, "project.zip"));
  await page.getByLabel("Name of starfish").waitFor();
  assert.ok(pdf.equals(await download("Download PDF")));
});

test("by keyboard in a narrow window, three cards show what they share", async (t) => {
  const { page, sees, button } = await open(t, { width: 380, height: 740 });
  await page.getByLabel("Game").selectOption("triple");
  await sees("10 cards, 12 symbols on each");
  await sees("2 sheets");
  await page.getByRole("button", { name: /^Card 1:/ }).focus();
  for (const key of ["Space", "ArrowRight", "Space", "ArrowDown", "Space"])
    await page.keyboard.press(key);
  await sees(/^Cards 1, 2 and 4 share “.+”$/);
  await page.locator(".ring").nth(2).waitFor();
  await button("Sheets").click();
  await page.getByAltText("Page 1").evaluate((picture) => picture.decode());

  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 380);
  const unlabelled = await page
    .locator("input:not([hidden]), select, textarea")
    .evaluateAll((all) =>
      all.filter((one) => !one.ariaLabel && !one.labels.length).map((one) => one.id),
    );
  assert.deepEqual(unlabelled, []);
});

test("the retail list lacks two cards", async (t) => {
  const { page, button, sees, download } = await open(t);
  await page.getByRole("link", { name: "Check a box" }).click();
  const lines = readFileSync(join(ROOT, "examples/retail-55.csv"), "utf8").split("\n");
  const line = lines.findLastIndex((card) => card.includes("cactus"));
  const list = page.getByLabel("One card on each line");
  await list.fill(lines.with(line, lines[line].replace("cactus", "catcus")).join("\n"));
  await button("Check the list").click();
  await sees(`Line ${line + 1}: “catcus” and “cactus” are probably one symbol`);
  await button(`Line ${line + 1}`).click();
  await page.keyboard.insertText(lines[line]);

  await page.reload();
  await sees("2 cards are missing");
  await sees("55 cards and 57 symbols");
  await page.getByAltText("Missing card 2").evaluate((picture) => picture.decode());
  assert.equal((await download("Download missing cards")).toString("latin1", 0, 5), "%PDF-");
});

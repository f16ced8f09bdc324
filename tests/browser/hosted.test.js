// The hosted page: an app that fetches what it needs, works with no network, and takes new versions.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { PHONE, closeBrowserAtTheEnd, eventually, open } from "./harness.js";
import { DIST, host } from "./host.js";
import { WORDS, lines, snapshot, star } from "./inputs.js";

closeBrowserAtTheEnd();

const INDEX = readFileSync(join(DIST, "index.html"), "utf8");
const [MODULE, ...MODELS] = [...INDEX.matchAll(/data-src="(parts.*?)"/g)].map(([, path]) => path);
const PORTRAIT = [[0.5, 0.3, 0.2]];

const visit = (t, { address }, options) => open(t, "file", { address, ...options });
const isInstalled = (page) =>
  eventually(async () =>
    assert.ok(await page.evaluate(() => !!navigator.serviceWorker.controller)),
  );

test("it can be installed, and then works with no network", async (t) => {
  const site = await host(t);
  const first = await visit(t, site, { hasProfile: true });
  await first.type(lines(WORDS));
  await first.has(WORDS);
  await isInstalled(first.page);
  const session = await first.page.context().newCDPSession(first.page);
  assert.deepEqual(await session.send("Page.getInstallabilityErrors"), {
    installabilityErrors: [],
  });
  assert.ok(!site.asked.some((name) => MODELS.includes(name)));
  const pdf = await first.download("Download PDF");

  site.isDown = true;
  const { page, drop, has, sees, button, download, restart } = await first.restart();
  await has(WORDS);
  assert.ok(pdf.equals(await download("Download PDF")));
  await drop({ "gran.jpg": await snapshot(page, 0, PORTRAIT) });
  await sees("Heads cannot be cut out yet");
  await has(`${WORDS} gran`);
  await button(/^Find .*head/).click();
  await button(/^Find .*head/).waitFor();
  assert.equal(await page.locator("#added .error").count(), 1);

  site.isDown = false;
  await button(/^Find .*head/).click();
  await page.getByRole("button", { name: "Name the people" }).waitFor();
  await eventually(async () => {
    const kept = await page.evaluate((path) => caches.match(path).then(Boolean), MODELS.at(-1));
    assert.ok(kept);
  });
  site.isDown = true;
  const later = await restart();
  await later.drop({ "ann.jpg": await snapshot(later.page, 1, PORTRAIT) });
  await later.has(`${WORDS} gran ann`);
  await later.button("Name the people").click();
  await later.sees("2 of 2 ticked");
});

/** The files in which a later version differs: its page, its module and its service worker. */
function nextVersion() {
  const digest = (content) => createHash("sha256").update(content).digest("hex");
  const old = readFileSync(join(DIST, MODULE));
  // A gzip header's time is all that changes.
  const module = Buffer.from(old).fill(7, 4, 8);
  const index = INDEX.replace(MODULE, "parts/next.bin");
  const worker = readFileSync(join(DIST, "service-worker.js"), "utf8")
    .replace(MODULE, "parts/next.bin")
    .replace(digest(old), digest(module))
    .replace(digest(INDEX), digest(index));
  return {
    "service-worker.js": worker,
    "index.html": index,
    "parts/next.bin": module,
    [MODULE]: null,
  };
}

test("it takes a new version only when that is whole, and keeps the work", async (t) => {
  const changed = {};
  const site = await host(t, (name) => changed[name]);
  const { page, drop, has } = await visit(t, site);
  const moduleInUse = () => page.locator("#module").getAttribute("data-src");
  const update = () =>
    page.evaluate(async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (!["activated", "redundant"].includes(worker.state))
        await new Promise((resolve) => (worker.onstatechange = resolve));
    });
  await drop({ "a.svg": star(1) });
  await has("a");
  await isInstalled(page);

  // An upload that is under way: the host has only some of the new files.
  const next = nextVersion();
  for (const late of ["parts/next.bin", "index.html"]) {
    Object.assign(changed, next, { [late]: undefined });
    await update();
    await page.reload();
    await has("a");
    assert.equal(await moduleInUse(), MODULE);
  }
  Object.assign(changed, next);
  await update();
  await drop({ "b.svg": star(2) });
  await has("a b");
  site.isDown = true;
  await page.reload();
  await has("a b");
  assert.equal(await moduleInUse(), "parts/next.bin");
  assert.equal(await page.evaluate((path) => caches.match(path), MODULE), undefined);
});

test("a module that does not arrive is told of", async (t) => {
  const site = await host(t, (name) => (name === MODULE ? null : undefined));
  const { page, sees } = await visit(t, { address: `${site.address}roundel.html` });
  await page.goto(site.address);
  await sees("A part of Roundel did not arrive");
});

test("where the device shares files, the PDF can go straight to an app", async (t) => {
  const letShare = () => {
    navigator.canShare = ({ files }) => files[0].type === "application/pdf";
    navigator.share = async ({ files: [{ name, size }] }) => (globalThis.shared = { name, size });
  };
  const prepare = (context) => context.addInitScript(letShare);
  const { page, button, download } = await visit(t, await host(t), { ...PHONE, prepare });
  const pdf = await download("Download PDF");
  await button("Print or share").click();
  assert.deepEqual(await page.evaluate(() => globalThis.shared), {
    name: "deck.pdf",
    size: pdf.length,
  });
});

const SCRIPTS = {
  Arabic: "قطة",
  Hebrew: "חתול",
  Devanagari: "बिल्ली",
  Thai: "แมว",
  KR: "고양이",
  SC: "这只猫",
};

const TWO_SCRIPTS = lines("ねこ いぬ さる とり うま うし くま قطة كلب قرد طائر حصان بقرة");

test("a download waits for every font", async (t) => {
  const { type, sees, download } = await visit(t, await host(t));
  await type(TWO_SCRIPTS);
  const early = await download("Download PDF");
  await sees("Your 13 symbols make 13 cards of 4");
  assert.ok(early.equals(await download("Download PDF")));
});

test("a font that never comes is given up, and holds up no project", async (t) => {
  const site = await host(t, (name) =>
    name.includes("Arabic") ? new Promise(() => {}) : undefined,
  );
  const { page, button, type, sees, download } = await visit(t, site);
  await page.clock.install();
  await type(TWO_SCRIPTS);
  await sees("Fetching a font for Arabic");
  assert.ok((await download("Save project")).includes("قطة"));
  await page.clock.fastForward(21_000);
  await sees("No font here has the letters for Arabic");
  await sees("cannot be drawn, and would be left out");
  assert.ok(await button("Download PDF").isDisabled());
});

test("it fetches a font for each script, and only when that is needed", async (t) => {
  const site = await host(t);
  const first = await visit(t, site);
  const { page, button, type, has, sees } = first;
  const fonts = () => site.asked.filter((name) => name.endsWith(".ttf")).sort();
  await type(lines(WORDS));
  await has(WORDS);
  assert.deepEqual(fonts(), []);

  await type(Object.values(SCRIPTS).join("\n"));
  await sees("Your 13 symbols make 13 cards of 4");
  assert.deepEqual(
    fonts(),
    Object.keys(SCRIPTS)
      .map((name) => `fonts/NotoSans${name}-Bold.ttf`)
      .sort(),
  );
  await page.reload();
  await sees("Your 13 symbols make 13 cards of 4");
  assert.equal(fonts().length, 6);

  // The Chinese font has these too, but not as they are written in Japan.
  const japanese = async (tab) => {
    await tab.type(lines("骨 直す 今 海 ねこ 写真 角"));
    await tab.sees("Your 7 symbols make 7 cards of 3");
    return tab.download("Download PDF");
  };
  await button("New deck").click();
  const afterChinese = await japanese(first);
  assert.equal(
    site.asked.findLast((name) => name.endsWith(".ttf")),
    "fonts/NotoSansJP-Bold.ttf",
  );
  assert.ok(afterChinese.equals(await japanese(await first.restart())));
});

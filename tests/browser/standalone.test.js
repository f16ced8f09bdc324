// What only the standalone page has: a worker that may crash, the browser's storage, and fonts to add.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { decode, encode } from "../../web/standalone/base85.js";
import { closeBrowserAtTheEnd, eventually, open } from "./harness.js";
import { DIST } from "./host.js";
import { WORDS, lines, photo, star } from "./inputs.js";

closeBrowserAtTheEnd();

test("any bytes come back from base 85, which holds no markup", () => {
  for (const length of [0, 1, 2, 3, 4, 5, 1000]) {
    const bytes = Uint8Array.from({ length }, (_, at) => (at < 4 ? 255 : at * 37));
    assert.deepEqual(decode(encode(bytes)), bytes);
    assert.doesNotMatch(encode(bytes), /[<&]/);
  }
  assert.ok(statSync(join(DIST, "roundel.html")).size <= 14e6);
});

test("a worker that is killed is replaced, and the work goes on", async (t) => {
  const { page, button, drop, type, has, download } = await open(t, "file");
  await drop({ "gran.jpg": await photo(page, 0) });
  await type(lines(WORDS));
  await has(`gran ${WORDS}`);
  const pdf = await download("Download PDF");
  await Promise.all([
    page.waitForEvent("worker"),
    page.workers()[0].evaluate(() => void setTimeout(close)),
  ]);
  assert.ok(pdf.equals(await download("Download PDF")));
  await button("Undo").click();
  await has("gran");
});

/** Makes the drawing of a file of this length trap, as a decoder's panic or a full memory does. */
const crashOnFile = (page, length) =>
  page.workers()[0].evaluate((length) => {
    const { host } = globalThis;
    const { beginDrawing } = host;
    host.beginDrawing = (face) => {
      const mayDraw = beginDrawing(face);
      if (face.endsWith(` ${length}`)) throw new WebAssembly.RuntimeError("unreachable");
      return mayDraw;
    };
  }, length);

test("a file that crashes the worker is named, and the deck is made without it", async (t) => {
  const { page, drop, type, has, sees } = await open(t, "file");
  await type(lines(WORDS));
  await has(WORDS);
  const fatal = star(1).replace("alert(1)", "a longer script");
  await crashOnFile(page, fatal.length);
  await drop({ "fatal.svg": fatal, "fine.svg": star(2) });
  await sees("fatal.svg made the browser stop when it was drawn");
  await has(`fatal ${WORDS} fine`);
  await sees("Your 8 symbols make 13 cards of 4");
});

test("a download that crashes the worker says so, and can be tried again", async (t) => {
  const { page, button, type, has, sees, download } = await open(t, "file");
  await type(lines(WORDS));
  await has(WORDS);
  await page.workers()[0].evaluate(() => {
    const { writeAnswer } = globalThis.host;
    globalThis.host.writeAnswer = (bytes) => {
      if (bytes[0] === "%".charCodeAt(0)) throw new RangeError("out of memory");
      writeAnswer(bytes);
    };
  });
  await button("Download PDF").click();
  await sees("That made the browser stop");
  assert.equal((await download("Download PDF")).toString("latin1", 0, 5), "%PDF-");
});

test("the limits that are lower in a browser are stated when they are passed", async (t) => {
  const { page, drop, sees } = await open(t, "file");
  const jpeg = await photo(page, 0);
  // The height and the width stand three bytes into the frame's header.
  const header = jpeg.indexOf(Buffer.from([0xff, 0xc0])) + 5;
  for (const at of [header, header + 2]) jpeg.writeUInt16BE(8000, at);
  await drop({ "wide.jpg": jpeg, "heavy.jpg": Buffer.alloc(50e6 + 1) });
  await sees("wide.jpg is 8000 × 8000 pixels, and the limit is 52 megapixels");
  await sees("heavy.jpg is larger than 50 MB");
});

test("if the browser will not store the work, the page says so and goes on", async (t) => {
  const refuseAll = () => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(globalThis, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  };
  const prepare = (context) => context.addInitScript(refuseAll);
  const { page, drop, has, sees, download } = await open(t, "file", { prepare });
  await sees("This browser will not keep your work");
  await drop({ "a.svg": star(1), "b.svg": star(2) });
  await has("a b");
  await Promise.all([
    page.waitForEvent("worker"),
    page.workers()[0].evaluate(() => void setTimeout(close)),
  ]);
  assert.ok((await download("Save project")).includes(star(2)));
});

test("a full disk is told of, and the work is saved once there is room", async (t) => {
  const tab = await open(t, "file");
  const { page, drop, type, has, sees, seesNo } = tab;
  await type("ant");
  await has("ant");
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    globalThis.makeRoom = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await drop({ "a.svg": star(1) });
  await sees("This browser has no room left");
  await tab.goTo("Check a box");
  await tab.choose("Choose photos", { "box.jpg": await photo(page, 0) });
  assert.ok((await tab.download("Save those too")).includes("001 box.jpg"));
  await tab.goTo("Make a deck");
  await page.evaluate(() => void globalThis.makeRoom());
  await type("bee");
  await has("ant a bee");
  await seesNo("This browser has no room left");
  await page.reload();
  await has("ant a bee");
  const tile = page.getByRole("button", { name: "Open a", exact: true });
  await tile.scrollIntoViewIfNeeded();
  await tile.locator("img").waitFor();
});

/** Runs in each document: lets a test take the storage away, with every Blob, and bring it back. */
function fragileStorage() {
  const { open } = IDBFactory.prototype;
  const { transaction } = IDBDatabase.prototype;
  const unlessAway = (usual) =>
    function (...given) {
      if (top.isAway) throw new DOMException("connection lost", "UnknownError");
      return usual.apply(this, given);
    };
  IDBFactory.prototype.open = unlessAway(open);
  IDBDatabase.prototype.transaction = unlessAway(transaction);
}

test("while the storage is away nothing is lost, and it catches up when it is back", async (t) => {
  const prepare = (context) => context.addInitScript(fragileStorage);
  const tab = await open(t, "file", { prepare });
  const { page, button, type, has, sees, seesNo, download } = tab;
  await tab.drop({ "gran.jpg": await photo(page, 0) });
  await has("gran");
  const project = await download("Save project");
  await page.evaluate(() => void (globalThis.isAway = true));
  await type("cat");
  await sees("This browser will not keep your work");
  await page.workers()[0].evaluate(() => {
    globalThis.FileReaderSync.prototype.readAsArrayBuffer = () => {
      throw new DOMException("gone", "NotFoundError");
    };
  });
  await button("Save project").click();
  await sees("The browser has lost hold of your pictures");

  await page.evaluate(() => ((globalThis.isAway = false), dispatchEvent(new Event("focus"))));
  await seesNo("This browser will not keep your work");
  assert.ok((await download("Save project")).length >= project.length);
  assert.ok((await download("Save project")).includes("cat"));
  await page.reload();
  await has("gran cat");
});

test("an erasure that the browser refuses does not seem to have worked", async (t) => {
  const prepare = (context) => context.addInitScript(fragileStorage);
  const { page, button, type, has, sees } = await open(t, "file", { prepare });
  await type("cat");
  await has("cat");
  await page.evaluate(() => void (globalThis.isAway = true));
  await button("My decks").click();
  await button("Erase everything").click();
  await button("Erase").click();
  await sees("The browser did not let your work be erased");
});

test("a task that crashes every worker is given up", async (t) => {
  const prepare = (context) =>
    context.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        if (!message.request?.run) return postMessage.call(this, message);
        globalThis.tries = (globalThis.tries ?? 0) + 1;
        this.onmessage({ data: { kind: "begun", number: message.number } });
        this.onmessage({ data: { kind: "crash" } });
      };
    });
  const { page, goTo, sees, download } = await open(t, "file", { prepare });
  await goTo("More games");
  await sees("That made the browser stop");
  await download("Save project");
  const tries = await page.evaluate(() => globalThis.tries);
  await download("Save project");
  assert.equal(await page.evaluate(() => globalThis.tries), tries);
});

test("a browser that is too old is told so, and no other is", async (t) => {
  const { page, sees, seesNo } = await open(t, "file");
  await seesNo("This browser is too old");
  await page.evaluate(() => {
    const [sheet] = document.styleSheets;
    const isProbe = ({ conditionText }) => conditionText === "selector(:has(a))";
    sheet.deleteRule([...sheet.cssRules].findIndex(isProbe));
  });
  await sees("This browser is too old");
});

test("from disk, it asks for a font, and takes any", async (t) => {
  const { page, type, choose, sees, seesNo, download } = await open(t, "file");
  await type(`${lines(WORDS)}\nقطة`);
  await sees("No font here has the letters for Arabic");
  await choose("Add a font file", { "notes.ttf": "no font" });
  await sees("notes.ttf is not a font");
  await choose("Add a font file", join(DIST, "fonts/NotoSansArabic-Bold.ttf"));
  await sees("Your 8 symbols");
  await page.reload();
  await sees("Your 8 symbols");
  await seesNo("No font here");

  await choose("Use my own font", join(DIST, "fonts/NotoSansThai-Bold.ttf"));
  await sees("Font: NotoSansThai-Bold.ttf");
  await eventually(async () =>
    assert.ok((await download("Save project")).includes("font/NotoSansThai")),
  );
});

test("the page holds the notices of all that it is made of", async (t) => {
  const { button, unfold, sees } = await open(t, "file");
  await button("My decks").click();
  await unfold("Licences");
  await sees(/Twemoji[^]*Apache License[^]*postcard/);
});

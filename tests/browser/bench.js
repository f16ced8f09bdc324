// Times dist/roundel.html in Chromium: `npm run bench`, after `web/build` and `cargo build --release`.
// With a word after it, such as `npm run bench -- photos`, it runs only that part.
// With `BEFORE`, that other build's roundel.html is timed in turn, and each ratio to it is given.
// With `PHOTOS`, that folder's photos are used in place of made-up ones.

import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { CONTEXT, FILE, ROOT, TARGET, launchWithProfile, sandbox, user } from "./harness.js";
import { host } from "./host.js";
import { photo, snapshot, star, zipped } from "./inputs.js";

const RUNS = 9;
const PHOTO_RUNS = 3;
const BEFORE = process.env.BEFORE && pathToFileURL(process.env.BEFORE).href;
const box = sandbox();
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const report = (name, values, unit = "ms") => {
  const [least, most] = [Math.min(...values), Math.max(...values)].map((one) =>
    one.toFixed(unit ? 0 : 2),
  );
  console.log(`${name}: ${median(values).toFixed(unit ? 0 : 2)} ${unit} (${least} to ${most})`);
};

/** Reports a figure of each run, and its ratio to that of the run of `BEFORE` that followed it. */
function compare(name, runs, figure) {
  report(name, runs.map(figure));
  if (!BEFORE) return;
  report(
    "  Before",
    runs.map((run) => figure(run.before)),
  );
  report(
    "  Ratio",
    runs.map((run) => figure(run) / figure(run.before)),
    "",
  );
}

/** Runs in the page, and notes when things happen by the page's own clock. */
function watchPage() {
  const marks = (globalThis.marks = { longestTask: 0 });
  const firstCards = () =>
    [...document.querySelectorAll("#cards-shown img")].slice(0, 4).map((one) => one.dataset.of);
  let before = [];
  globalThis.startTiming = () => {
    before = firstCards();
    Object.assign(marks, { start: performance.now(), cards: 0, deck: 0, longestTask: 0 });
  };
  Object.assign(marks, { start: 0, cards: 0, deck: 0 });
  new MutationObserver(() => {
    const now = firstCards();
    if (marks.cards || now.length < 4 || now.some((one, at) => !one || one === before[at])) return;
    marks.cards = performance.now() - marks.start;
  }).observe(document, { subtree: true, attributeFilter: ["data-of"] });
  new MutationObserver(() => {
    if (marks.cards && document.querySelector("#preview").ariaBusy === "false")
      marks.deck ||= performance.now() - marks.start;
  }).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
  new MutationObserver(() => (marks.ready ??= performance.now())).observe(document, {
    subtree: true,
    attributeFilter: ["inert"],
  });
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries())
      marks.longestTask = Math.max(marks.longestTask, duration);
  }).observe({ type: "longtask" });
}

let profiles = 0;

async function open(address, profile = (profiles += 1)) {
  const context = await launchWithProfile(join(box.folder, `profile-${profile}`), CONTEXT);
  await context.addInitScript(watchPage);
  const page = await context.newPage();
  page.setDefaultTimeout(300_000);
  // A browser is busy for a moment after it starts.
  await page.waitForTimeout(1500);
  await page.goto(address);
  return { context, page, ...user(page, box) };
}

async function marksOf(page) {
  await page.waitForFunction(() => globalThis.marks.deck, null, { polling: 250 });
  return page.evaluate(() => globalThis.marks);
}

function native() {
  const start = performance.now();
  const options = { cwd: box.folder, env: { RAYON_NUM_THREADS: "1" }, stdio: "ignore" };
  execFileSync(join(TARGET, "release/roundel"), ["make"], options);
  return performance.now() - start;
}

async function openAndShuffle(address) {
  const { context, page } = await open(address);
  const opened = await marksOf(page);
  await page.waitForTimeout(500);
  await page.evaluate(() => (globalThis.startTiming(), document.querySelector("#shuffle").click()));
  const shuffled = await marksOf(page);
  await context.close();
  return { opened, shuffled };
}

async function defaultDeck() {
  const runs = [];
  for (let run = 0; run < RUNS; run += 1) {
    const now = await openAndShuffle(FILE);
    runs.push({ ...now, before: BEFORE && (await openAndShuffle(BEFORE)), native: native() });
  }
  compare("From opening the file to four cards", runs, (run) => run.opened.cards);
  compare("From opening the file to the whole deck", runs, (run) => run.opened.deck);
  compare("From Shuffle to four cards", runs, (run) => run.shuffled.cards);
  compare("From Shuffle to the whole deck", runs, (run) => run.shuffled.deck);
  // As the program does, the page then draws the symbols and packs the cards, with nothing cached.
  compare(
    "From the module being ready to the whole deck",
    runs,
    ({ opened }) => opened.deck - opened.ready,
  );
  report(
    "The program's whole deck, on one thread",
    runs.map((run) => run.native),
  );
  report(
    "The page's longest task after Shuffle, or 0 if under 50",
    runs.map((run) => run.shuffled.longestTask),
  );
}

async function firstCards(address, profile) {
  const { context, page } = await open(address, profile);
  const { cards } = await marksOf(page);
  if (profile) await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.close();
  return cards;
}

async function hosted() {
  let stop;
  const { address } = await host({ after: (given) => (stop = given) });
  const runs = [];
  for (let run = 0; run < RUNS; run += 1) {
    await firstCards(address, `hosted-${run}`);
    const cards = await firstCards(address, `hosted-${run}`);
    runs.push({ cards, before: BEFORE && { cards: await firstCards(BEFORE) } });
  }
  stop();
  compare("From a second visit to the hosted page to four cards", runs, (run) => run.cards);
}

/** Notes the most that the modules of all the page's workers hold at one time. */
function watchMemory(page) {
  const held = new Map();
  const peak = { megabytes: 0 };
  page.on("worker", (worker) => worker.on("close", () => held.delete(worker)));
  const ask = async (worker) => {
    held.set(worker, await worker.evaluate(() => globalThis.host.memoryBytes()));
    const bytes = [...held.values()].reduce((sum, one) => sum + one);
    peak.megabytes = Math.max(peak.megabytes, bytes / 1e6);
  };
  const timer = setInterval(() => page.workers().forEach((it) => ask(it).catch(() => {})), 500);
  page.on("close", () => clearInterval(timer));
  return peak;
}

async function dropPhotos(address, paths) {
  const { context, page, drop, sees, download } = await open(address);
  await marksOf(page);
  const [start, memory] = [performance.now(), watchMemory(page)];
  await drop(paths);
  await sees(/Your \d+ symbols/);
  await page.locator("#uploading").waitFor({ state: "hidden" });
  await page.locator("#finding").waitFor({ state: "hidden" });
  // Photos of several people bring up a question.
  await page.keyboard.press("Escape");
  const pdf = await download("Download PDF");
  const time = performance.now() - start;
  await context.close();
  return { time, pdf, memory };
}

const filesIn = (folder) => readdirSync(folder).map((name) => join(folder, name));

async function photos() {
  const { context, page } = await open("about:blank");
  for (let number = 0; number < 57 && !process.env.PHOTOS; number += 1)
    box.write({ [`photos/${number}.jpg`]: await photo(page, number, 4000) });
  await context.close();
  const paths = filesIn(process.env.PHOTOS ?? join(box.folder, "photos"));
  const runs = [];
  for (let run = 0; run < PHOTO_RUNS; run += 1)
    runs.push({
      ...(await dropPhotos(FILE, paths)),
      before: BEFORE && (await dropPhotos(BEFORE, paths)),
    });
  compare(`From dropping ${paths.length} photos to their PDF`, runs, (run) => run.time);
  report(
    "The PDF",
    runs.map((run) => run.pdf.length / 1e3),
    "kB",
  );
  report(
    "The workers' memory",
    runs.map((run) => run.memory.megabytes),
    "MB",
  );
}

async function dropZip(address, paths) {
  const { context, page, drop } = await open(address);
  await marksOf(page);
  await page.evaluate(() => {
    const status = document.querySelector("#uploading");
    const note = () => (globalThis.marks[status.hidden ? "added" : "dropped"] = performance.now());
    new MutationObserver(note).observe(status, { attributeFilter: ["hidden"] });
  });
  await drop(paths);
  await page.waitForFunction(() => globalThis.marks.added, null, { polling: 250 });
  const { added, dropped } = await page.evaluate(() => globalThis.marks);
  await context.close();
  return { time: added - dropped };
}

async function zips() {
  for (const length of [200, 2000]) {
    const files = Array.from({ length }, (_, at) => [`star ${at}.svg`, `${star(at)}<!--${at}-->`]);
    const paths = box.write({ "stars.zip": zipped(Object.fromEntries(files)) });
    const runs = [];
    for (let run = 0; run < PHOTO_RUNS; run += 1)
      runs.push({
        ...(await dropZip(FILE, paths)),
        before: BEFORE && (await dropZip(BEFORE, paths)),
      });
    compare(
      `From dropping a ZIP of ${length} pictures to their being added`,
      runs,
      (run) => run.time,
    );
  }
}

/** The CPU seconds so far of the browser's processes that run the page and its worker. */
async function pageSeconds(context) {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  return renderers.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

async function heads() {
  const { context, page, drop, download } = await open(FILE);
  await marksOf(page);
  const folder = process.env.PHOTOS ?? join(box.folder, "heads");
  for (let number = 0; number < 31 && !process.env.PHOTOS; number += 1) {
    const person = [0.45, 0.3, 0.07 + 0.006 * number];
    box.write({ [`heads/${number}.jpg`]: await snapshot(page, number, [person], 4000) });
  }
  // Making the photos has left the page much to clear away.
  await page.reload();
  await marksOf(page);
  const [start, before, memory] = [
    performance.now(),
    await pageSeconds(context),
    watchMemory(page),
  ];
  await drop(filesIn(folder));
  await page.locator("#name-people").waitFor();
  await page.keyboard.press("Escape");
  await download("Download PDF");
  const seconds = (await pageSeconds(context)) - before;
  report("From dropping 31 photos to the PDF of their heads", [performance.now() - start]);
  report("The page's CPU time meanwhile", [1000 * seconds]);
  report("The workers' memory", [memory.megabytes], "MB");
  await context.close();

  const program = [join(TARGET, "release/roundel"), "make", folder, "--photo-edge", "head"];
  const env = { ...process.env, ROUNDEL_MODELS: join(ROOT, "dist/models") };
  const options = { cwd: box.folder, env, stdio: "ignore" };
  execFileSync("time", ["-f", "%U %S", "-o", "time.txt", ...program, "-o", "heads.pdf"], options);
  const [user, system] = String(box.read("time.txt")).split(" ").map(Number);
  report("The program's CPU time for the same", [1000 * (user + system)]);
  report("The page's, over that", [seconds / (user + system)], "");
}

for (const [name, part] of Object.entries({ deck: defaultDeck, hosted, photos, zips, heads }))
  if (name.includes(process.argv[2] ?? "")) await part();
box.remove();

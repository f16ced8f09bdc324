// Starts the program and a browser, and opens the page on either back end.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const ROOT = resolve(import.meta.dirname, "../..");
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const FILE = pathToFileURL(join(ROOT, "dist/roundel.html")).href;
const PROGRAM = join(TARGET, "debug/roundel");

export const which = (...names) =>
  execFileSync("sh", ["-c", names.map((name) => `command -v ${name}`).join(" || ")], {
    encoding: "utf8",
  }).trim();

const CHROMIUM = {
  executablePath: which("chromium"),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};
export const launch = () => chromium.launch(CHROMIUM);
export const launchWithProfile = (folder, options) =>
  chromium.launchPersistentContext(folder, { ...CHROMIUM, ...options });

/** A folder for one test, with the means to fill it and to run the program in it. */
export function sandbox() {
  const folder = mkdtempSync(join(tmpdir(), "roundel-test-"));
  return {
    folder,
    read: (name) => readFileSync(join(folder, name)),
    write: (files) =>
      Object.entries(files).map(([name, content]) => {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), content);
        return join(folder, name);
      }),
    roundel: (line) =>
      execFileSync(PROGRAM, line.split(" "), { cwd: folder, encoding: "utf8", stdio: "pipe" }),
    remove: () => rmSync(folder, { recursive: true, maxRetries: 5 }),
  };
}

/** The server keeps its work in `folder`. It has the models only if `hasModels`. */
export async function serve(folder, source = [], hasModels = false) {
  const ROUNDEL_MODELS = hasModels ? join(ROOT, "dist/models") : "";
  const server = spawn(PROGRAM, ["serve", "--no-open", ...source], {
    cwd: folder,
    env: { ...process.env, HOME: folder, XDG_DATA_HOME: folder, ROUNDEL_MODELS },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [line] = await once(createInterface(server.stdout), "line");
  const stopped = once(server, "exit");
  return { address: line.split(" ").at(-1), stop: () => (server.kill("SIGINT"), stopped) };
}

/** Runs in the page: the names of the symbols besides fillers, once the deck is made. */
export const shownNames = () =>
  document.querySelector("#preview").ariaBusy === "true"
    ? null
    : [...document.querySelectorAll("#tiles input:enabled")].map((one) => one.value).join(" ");

/** Runs in the page: keeps each group of the deck's screen unfolded, so that a test need not. */
function keepUnfolded() {
  const unfold = () => {
    for (const group of document.querySelectorAll("#make details:not([open], .aside)"))
      group.open = true;
  };
  const changes = { subtree: true, childList: true, attributeFilter: ["open"] };
  new MutationObserver(unfold).observe(document, changes);
}

const IN_MENU = ["New deck", "Open project", "Save project", "My decks"];

/** What a user can do on one tab. */
export function user(page, box) {
  const visible = (locator) => locator.filter({ visible: true });
  const openMenu = () => page.locator("#menu > summary").click();
  const button = (name) => {
    const named = () => page.getByRole("button", { name, exact: typeof name === "string" });
    const click = () => openMenu().then(() => named().click());
    return IN_MENU.includes(name) ? Object.assign(named(), { click }) : named();
  };
  const field = (name) => visible(page.getByLabel(name, { exact: true })).first();
  const choose = async (name, files) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(name).click()]);
    await chooser.setFiles(typeof files === "string" ? files : box.write(files));
  };
  return {
    page,
    button,
    field,
    choose,
    sees: (text) =>
      visible(page.getByText(text))
        .first()
        .waitFor()
        .catch(async (failure) => {
          const said = await visible(
            page.locator(".message, .preview-header, #tally"),
          ).allInnerTexts();
          throw new Error(`${failure.message}The page says: ${JSON.stringify(said)}`);
        }),
    seesNo: (text) => visible(page.getByText(text)).first().waitFor({ state: "detached" }),
    async goTo(name) {
      if (await page.locator("#menu nav").count()) await openMenu();
      await page.getByRole("navigation").getByRole("link", { name }).click();
      // The screen changes a moment later, and the old one may have a button of the same name.
      await page.locator("nav [aria-current]", { hasText: name }).waitFor({ state: "attached" });
    },
    unfold: (name) => page.locator("summary", { hasText: name }).click(),
    async enter(name, text) {
      await field(name).fill(text);
      await field(name).press("Enter");
    },
    async type(words) {
      await page.locator("#words").fill(words);
      await page.locator("#words-form button").click();
    },
    /** Waits until the list of symbols is just so, and the deck is made. */
    has: (names) => eventually(async () => assert.equal(await page.evaluate(shownNames), names)),
    async download(name) {
      const [file] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
      await file.saveAs(join(box.folder, file.suggestedFilename()));
      return box.read(file.suggestedFilename());
    },
    /** Through the browser's own drag and drop, with files that lie on the disk. */
    async drop(files) {
      await page.locator("main:not([inert])").first().waitFor({ state: "attached" });
      const paths = Array.isArray(files) ? files : box.write(files);
      const session = await page.context().newCDPSession(page);
      const data = { items: [], files: paths, dragOperationsMask: 1 };
      for (const type of ["dragEnter", "dragOver", "drop"])
        await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    },
  };
}

const TIMEOUT_MS = Number(process.env.TIMEOUT_MS ?? 60_000);

/** Runs `check` until it passes. */
export async function eventually(check) {
  for (const end = Date.now() + TIMEOUT_MS; ;) {
    try {
      return await check();
    } catch (failure) {
      if (Date.now() > end) throw failure;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

export const CONTEXT = { viewport: { width: 1280, height: 800 }, locale: "en-GB" };
export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
let browser;

/**
 * Opens the page in a browser of its own. The test fails if a script throws, a dialog shows, or
 * anything is asked of another origin. The file is opened from disk, with the network off.
 * `files` are written before the server starts, as is `source`, which it follows. With `isFolded`,
 * the groups of settings are as a user finds them.
 */
export async function open(t, backend, { source, files, prepare, address, ...options } = {}) {
  const box = sandbox();
  const profile = () =>
    launchWithProfile(join(box.folder, "profile"), { ...CONTEXT, offline, ...options });
  const offline = backend === "file" && !address;
  const faults = [];
  let context, server;
  t.after(async () => {
    await context?.close();
    await server?.stop();
    box.remove();
    assert.deepEqual(faults, []);
  });

  async function newTab() {
    const page = await context.newPage();
    const own = address ?? server?.address ?? FILE;
    page.setDefaultTimeout(TIMEOUT_MS);
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("dialog", (dialog) => (faults.push(dialog.type()), dialog.dismiss()));
    page.on("request", (request) => {
      const url = request.url();
      const isOwn = /^(blob|data):/.test(url) || url.startsWith(new URL(".", own).href);
      if (!isOwn || (offline && url.startsWith("file:") && !url.startsWith(FILE))) faults.push(url);
    });
    await page.goto(own);
    await page.locator("main:not([inert])").first().waitFor({ state: "attached" });
    return { ...user(page, box), box, backend, newTab, restart, faults };
  }

  /** Closes the browser and stops the server, and starts both again. */
  async function restart() {
    await context?.close();
    await server?.stop();
    if (backend === "serve") server = await serve(box.folder, source && ["art"], options.hasModels);
    context = options.hasProfile
      ? await profile()
      : await (await (browser ??= launch())).newContext({ ...CONTEXT, offline, ...options });
    if (!options.isFolded) await context.addInitScript(keepUnfolded);
    await prepare?.(context);
    return newTab();
  }

  box.write({ ...source, ...files });
  return restart();
}

/** Call it once in each file of tests. */
export const closeBrowserAtTheEnd = () => after(async () => (await browser)?.close());

/** Declares a test for each back end. */
export function onBoth(name, run, options) {
  for (const backend of ["file", "serve"])
    test(`${backend}: ${name}`, async (t) => run(await open(t, backend, options)));
}

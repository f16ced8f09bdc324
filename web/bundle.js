// Joins the page, its worker, the module and the models into dist/roundel.html, and writes them
// apart for dist/index.html, the hosted page. `web/build` runs it.

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";

import { buildSync, transformSync } from "esbuild";

import { encode } from "./standalone/base85.js";

/** So that it can be sent by e-mail. */
const MAX_BYTES = 14e6;
const PART_BYTES = 200_000;
/** `page/fonts.js` asks for the same. */
const FAMILIES = ["Arabic", "Hebrew", "Devanagari", "Thai", "SC", "TC", "JP", "KR"];
const LICENCES = [
  "LICENSE-MIT",
  "licences/twemoji.txt",
  "licences/unicode.txt",
  "licences/noto-sans.txt",
  "licences/models.txt",
  "LICENSE-APACHE",
  "licences/crates.txt",
];

const web = import.meta.dirname;
const dist = join(web, "../dist");
const bound = resolve(process.argv[2] ?? "");
const read = (/** @type {string} */ path) => readFileSync(join(web, path), "utf8");

/**
 * @param {string} entry
 * @param {Record<string, string>} [define]
 */
function script(entry, define = {}) {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [join(web, entry)],
    alias: { "roundel-wasm": join(bound, "roundel.js") },
    define,
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    write: false,
    metafile: true,
  });
  const packaged = Object.keys(metafile.inputs).find((path) => path.includes("node_modules"));
  if (packaged) throw new Error(`the page would hold ${packaged}, and has no notice for it`);
  return outputFiles[0]?.text ?? "";
}

/**
 * Fails if the page no longer has what is to be replaced.
 * @param {string} text
 * @param {string | RegExp} old
 * @param {string} replacement
 */
function replaced(text, old, replacement) {
  const result = text.replace(old, () => replacement);
  if (result === text) throw new Error(`index.html has no ${old}`);
  return result;
}

/** The gzipped models, by their names. */
function packedModels() {
  const names = readdirSync(join(dist, "models")).filter((name) => name.endsWith(".onnx"));
  const packed = (/** @type {string} */ name) =>
    gzipSync(readFileSync(join(dist, "models", name)), { level: 9 });
  return names.map((name) => ({ name, bytes: packed(name) }));
}

/**
 * The page needs its texts before the module has loaded, so they are taken out of it here.
 * @param {Buffer} module
 */
async function texts(module) {
  // Node.js would read a file that ends in .js as CommonJS.
  const copy = join(bound, "roundel.mjs");
  copyFileSync(join(bound, "roundel.js"), copy);
  const { initSync, pageTexts } = await import(pathToFileURL(copy).href);
  initSync({ module: gunzipSync(module) });
  return encode(gzipSync(pageTexts(), { level: 9 }));
}

/**
 * @param {string} main The page's script.
 * @param {string} head More for the head.
 * @param {string} body What follows the texts and the worker's script. It holds `main`.
 */
function page(main, head, body) {
  let html = read("page/index.html");
  const sheets = /(<link rel="stylesheet" href=".*">\n)+/;
  const names = [...(html.match(sheets)?.[0] ?? "").matchAll(/href="(.*)"/g)];
  const css = names.map(([, name]) => read(`page/${name}`)).join("");
  const style = transformSync(css, { loader: "css", minify: true }).code;
  const hash = (/** @type {string} */ text) =>
    `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  // The browser itself then refuses any request to another origin.
  const policy =
    `default-src 'none'; script-src ${hash(main)} 'wasm-unsafe-eval'; style-src ${hash(style)}; ` +
    "worker-src blob: 'self'; img-src blob: data: 'self'; connect-src 'self'; " +
    "manifest-src 'self'; base-uri 'none'; form-action 'none'";
  html = replaced(
    html,
    "<title>",
    `<meta http-equiv="Content-Security-Policy" content="${policy}">\n${head}<title>`,
  );
  html = replaced(html, sheets, `<style>${style}</style>\n`);
  html = replaced(html, /<script .*\n/, "");
  html = replaced(
    html,
    /"icon\.svg"/g,
    `"data:image/svg+xml;base64,${btoa(read("page/icon.svg"))}"`,
  );
  return replaced(
    html,
    "</body>",
    `<p id="texts" hidden>${packedTexts}</p>\n` +
      `<p id="packed-licences" hidden>${packedLicences}</p>\n` +
      `<script type="text/plain" id="worker">${workerScript}</script>\n` +
      `${body}</body>`,
  );
}

function writeSingleFile() {
  const main = script("standalone/single-file.js");
  const parts = Array.from({ length: Math.ceil(module.length / PART_BYTES) }, (_, at) =>
    encode(module.subarray(at * PART_BYTES, (at + 1) * PART_BYTES)),
  );
  // The script stands before the module, so that it runs while that is read. A browser reads plain
  // text about twice as fast as the text of a script.
  const body = [
    `<div id="module" hidden><script>${main}</script>\n`,
    ...parts.map((part) => `<p>${part}</p>\n`),
    "</div>\n",
    ...models.map(({ name, bytes }) => `<p data-model="${name}" hidden>${encode(bytes)}</p>\n`),
  ];
  const html = page(main, "", body.join(""));
  const megabytes = (Buffer.byteLength(html) / 1e6).toFixed(1);
  if (Buffer.byteLength(html) > MAX_BYTES) throw new Error(`roundel.html would be ${megabytes} MB`);
  writeFileSync(join(dist, "roundel.html"), html);
  return megabytes;
}

function writeHostedPage() {
  const parts = /** @type {{address: string, digest: string, isLazy: boolean}[]} */ ([]);
  const digestOf = (/** @type {Buffer | string} */ content) =>
    createHash("sha256").update(content).digest("hex");
  /** @type {(path: string, content: Buffer | string, isLazy?: boolean) => string} */
  const add = (path, content, isLazy = false) => {
    writeFileSync(join(dist, path), content);
    parts.push({ address: path.replace("index.html", "./"), digest: digestOf(content), isLazy });
    return path;
  };
  // Some hosts would unzip a file that ends in .gz on the way.
  const pathOf = (/** @type {Buffer} */ bytes) => `parts/${digestOf(bytes).slice(0, 16)}.bin`;
  rmSync(join(dist, "parts"), { recursive: true, force: true });
  mkdirSync(join(dist, "parts"));
  for (const name of ["app-icon.png", "app.webmanifest"])
    add(name, readFileSync(join(web, "standalone", name)));
  const main = script("standalone/hosted.js");
  const head =
    '<link rel="manifest" href="app.webmanifest">\n<link rel="apple-touch-icon" href="app-icon.png">\n';
  const body = [
    `<p id="module" data-src="${add(pathOf(module), module)}" hidden></p>\n`,
    ...models.map(
      ({ name, bytes }) =>
        `<p data-model="${name}" data-src="${add(pathOf(bytes), bytes, true)}" hidden></p>\n`,
    ),
    `<script>${main}</script>\n`,
  ];
  add("index.html", page(main, head, body.join("")));
  const define = { PARTS: JSON.stringify(parts) };
  writeFileSync(join(dist, "service-worker.js"), script("standalone/service-worker.js", define));
}

function copyFonts() {
  mkdirSync(join(dist, "fonts"), { recursive: true });
  for (const family of FAMILIES) {
    const folder = join(web, `node_modules/@expo-google-fonts/noto-sans-${family.toLowerCase()}`);
    const to = join(dist, `fonts/NotoSans${family}`);
    copyFileSync(join(folder, `700Bold/NotoSans${family}_700Bold.ttf`), `${to}-Bold.ttf`);
    copyFileSync(join(folder, "LICENSE_FONT"), `${to}-licence.txt`);
  }
}

const module = readFileSync(join(bound, "roundel_bg.wasm.gz"));
const [models, packedTexts] = [packedModels(), await texts(module)];
const licences = LICENCES.map((name) => read(`../${name}`)).join("\n\n");
const packedLicences = encode(gzipSync(licences, { level: 9 }));
const workerScript = script("standalone/worker.js");
const megabytes = writeSingleFile();
writeHostedPage();
copyFonts();
console.log(`Wrote dist/roundel.html (${megabytes} MB), and the page to host around it.`);

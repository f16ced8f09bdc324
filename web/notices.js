// Writes licences/crates.txt from the licence files of every crate that the program or the page is
// built with, on any system. With --check, it fails if that file is stale.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";

import { ROOT, crates } from "./crates.js";

/** @import { Crate } from "./crates.js" */

const OUTPUT = join(ROOT, "licences/crates.txt");
const LICENCE_FILE = /^(licen[cs]e|unlicense|copying|copyright|notice|patents)|[._]licen[cs]e/i;
/** Nothing in these is compiled in. */
const UNUSED_FOLDER = /^(tests?|examples|benches|scripts)\//;
/** Only the program holds what these terms are for. */
const CARRIED_APART = "CoatedFOGRA39.icc.LICENSE.txt";
/** Each crate must be on offer under these. Anything else needs a person's judgement. */
const ACCEPTED = new Set(
  "MIT Apache-2.0 BSD-2-Clause BSD-3-Clause BSL-1.0 CC0-1.0 ISC MPL-2.0 Unicode-3.0 Zlib".split(
    " ",
  ),
);
const MIT_GRANT = "Permission is hereby granted";

const INTRODUCTION = `Rust crates
Roundel is built with the crates below, unchanged. Not every system needs all of them.
Crates whose terms have the same words are listed together, each with its own copyright notice.
Rust's standard library lists its own parts in the file COPYRIGHT-library.html of every Rust.`;

/** @param {string} path */
const read = (path) =>
  readFileSync(path, "utf8")
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n");

/**
 * The MIT licence, for a crate that names it and was published without it.
 * @param {string} holders
 */
function mit(holders) {
  const own = read(join(ROOT, "LICENSE-MIT"));
  return `Copyright (c) ${holders}\n\n${own.slice(own.indexOf(MIT_GRANT))}`;
}

/**
 * The parts of a crate's licence that all apply, each as the licences to choose from.
 * @param {Crate} crate
 */
function choices({ name, license }) {
  const parts = (license ?? "").split(" AND ").map((part) => part.split(/ OR |\/|[()]/));
  const accepted = parts.map((part) =>
    part.map((id) => id.trim()).filter((id) => ACCEPTED.has(id)),
  );
  if (accepted.some((part) => part.length === 0)) throw new Error(`${name} is under ${license}`);
  return accepted;
}

/**
 * The texts of a crate's own licence, and those of other works inside it.
 * @param {Crate} crate
 */
function licenceFiles(crate) {
  const folder = dirname(crate.manifest_path);
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .filter(({ name }) => !name.endsWith(".rs") && name !== CARRIED_APART)
    .map((entry) => join(entry.parentPath ?? entry.path, entry.name).slice(folder.length + 1))
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => !UNUSED_FOLDER.test(path) && !/GPL/i.test(path))
    .sort();
  const text = (/** @type {string} */ path) => read(join(folder, path));
  let own = paths.filter((path) => !path.includes("/"));
  // Where there is a choice, MIT is taken, which is short.
  const takesMit = choices(crate).every((it) => it.includes("MIT") || !it.includes("Apache-2.0"));
  if (takesMit && own.some((path) => text(path).includes(MIT_GRANT)))
    own = own.filter((path) => !/apache|unlicense/i.test(path));
  return { own: own.map(text), inner: paths.filter((path) => path.includes("/")).map(text) };
}

/**
 * @param {Crate} crate
 * @param {Crate[]} all
 */
function textsOf(crate, all) {
  const { own, inner } = licenceFiles(crate);
  if (own.length > 0) return [...own, ...inner];
  const sibling = all
    .filter(({ repository }) => repository && repository === crate.repository)
    .filter(({ license }) => license === crate.license)
    .map((other) => licenceFiles(other).own)
    .find((texts) => texts.length > 0);
  if (sibling) return [...sibling, ...inner];
  if (!choices(crate).every((part) => part.includes("MIT")))
    throw new Error(`${crate.name} comes without the text of ${crate.license}`);
  const authors = crate.authors.map((author) => author.replace(/\s*<.*>/, "")).join(", ");
  return [mit(authors || `the authors of ${crate.name}`), ...inner];
}

/**
 * Takes the copyright lines off the top of a licence, and the title off the MIT licence.
 * @param {string} text
 */
function noticeAndTerms(text) {
  const lines = text.split("\n").map((line) => line.trimEnd());
  const isTitle = (/** @type {string} */ line) =>
    /^[#\s]*(The )?MIT Licen.e( \(MIT\))?$/i.test(line);
  const isNotice = (/** @type {string} */ line) => /^\s*(Copyright (\(c\)|©|\d)|©)/i.test(line);
  const start = lines.findIndex((line) => line && !isTitle(line) && !isNotice(line));
  const top = lines.splice(0, Math.max(start, 0));
  return {
    notice: top.filter(isNotice).map((line) => line.trim()),
    terms: lines.join("\n").trimEnd(),
  };
}

/**
 * The Mozilla Public License asks that users are told where the source is.
 * @param {Crate} crate
 */
function heading({ name, version, license, repository }) {
  return `${name} ${version}${license?.includes("MPL") ? `, whose source is at ${repository}` : ""}`;
}

function notices() {
  const all = crates();
  const works = all.map((it) => ({ name: heading(it), texts: textsOf(it, all) }));
  works.push({ name: "Rust's standard library", texts: [mit("The Rust Project Contributors")] });
  /** @type {Map<string, { terms: string, lines: Set<string> }>} */
  const groups = new Map();
  for (const { name, texts } of works) {
    for (const { notice, terms } of texts.map(noticeAndTerms)) {
      const words = terms.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
      const group = groups.get(words) ?? { terms, lines: new Set() };
      group.lines.add([name, ...notice].join("\n    "));
      groups.set(words, group);
    }
  }
  const sections = [...groups.values()].map((it) => `${[...it.lines].join("\n")}\n\n${it.terms}`);
  return `${[INTRODUCTION, ...sections].join(`\n\n${"=".repeat(80)}\n`)}\n`;
}

if (!process.argv.includes("--check")) {
  writeFileSync(OUTPUT, notices());
} else if (read(OUTPUT) !== notices()) {
  console.error("licences/crates.txt is stale: run `node web/notices.js`");
  process.exitCode = 1;
}

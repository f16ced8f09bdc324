// Asks cargo which crates Roundel is built with.

import { execFileSync } from "node:child_process";
import { join } from "node:path";

/**
 * @typedef {object} Crate
 * @property {string} name
 * @property {string} version
 * @property {string | null} license
 * @property {string | null} repository
 * @property {string | null} source
 * @property {string[]} authors
 * @property {string} manifest_path
 */

export const ROOT = join(import.meta.dirname, "..");

/** @param {string} line */
const cargo = (line) =>
  execFileSync("cargo", [...line.split(" "), "--locked", "--quiet"], {
    cwd: ROOT,
    encoding: "utf8",
    maxBuffer: 1e8,
  });

/** Those for every system and for the page, by name, without those for tests or build scripts. */
export function crates() {
  // `cargo metadata` also counts the crates of features that only the tests turn on.
  const tree = cargo("tree --edges normal --target all --prefix none --color never");
  const used = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {Crate[]} */
  const all = JSON.parse(cargo("metadata --format-version 1")).packages;
  const label = (/** @type {Crate} */ crate) => `${crate.name} v${crate.version}`;
  return all
    .filter((crate) => crate.source && used.has(label(crate)))
    .sort((a, b) => (label(a) < label(b) ? -1 : 1));
}

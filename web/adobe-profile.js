// printpdf holds a colour profile of Adobe's, which Roundel never uses. This checks that the page
// has none of it, and that the program, which cannot be linked without it, prints its terms.
// `.ci/run` runs it, once both are built.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";

import { ROOT, crates } from "./crates.js";

const target = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
const program = join(target, "debug/roundel");
const module = gunzipSync(readFileSync(join(target, "wasm/bound/roundel_bg.wasm.gz")));

const printpdf = crates().find((crate) => crate.name === "printpdf");
assert(printpdf, "Roundel no longer uses printpdf, so this check and Adobe's terms can go");
const path = join(dirname(printpdf.manifest_path), "src/res/CoatedFOGRA39.icc");
const profile = readFileSync(path);
// A linker may split it where it has a run of zeros, so pieces are looked for.
const pieces = [0, 0.1, 0.3, 0.5, 0.7, 0.9]
  .map((share) => profile.subarray(Math.floor(share * profile.length)).subarray(0, 64))
  .filter((piece) => new Set(piece).size > 16);
assert(pieces.length > 2);
const holdsProfile = (/** @type {Buffer} */ file) => pieces.some((piece) => file.includes(piece));
const words = (/** @type {string} */ text) => text.replace(/\s+/g, " ").trim();

assert(!holdsProfile(module), "the page holds Adobe's profile");
assert.equal(
  words(execFileSync(program, ["licences"], { encoding: "utf8" })).includes(
    words(readFileSync(`${path}.LICENSE.txt`, "utf8")),
  ),
  holdsProfile(readFileSync(program)),
  "licences/adobe-profile.txt must have the profile's terms just as long as the program holds it",
);

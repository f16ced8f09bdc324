// Finds fonts for characters that no loaded font has. A hosted page downloads the Noto font that
// lies beside it. Any other page asks the user for a font file.

import { backend, change, changeQuietly, settledView, showAgain, shown } from "./api.js";
import { element, listed, onFilesChosen, setText } from "./dom.js";
import { storeFile } from "./files.js";
import { showError } from "./messages.js";

/** @import { Message, View } from "./types.js" */

/**
 * Each Noto Sans family, by the suffix of its name: the script's English name, and a pattern for
 * its characters. `web/bundle.js` copies the same fonts.
 */
const SCRIPTS = new Map([
  ["Arabic", { name: "Arabic", letters: /\p{scx=Arabic}/u }],
  ["Hebrew", { name: "Hebrew", letters: /\p{scx=Hebrew}/u }],
  ["Devanagari", { name: "Devanagari", letters: /\p{scx=Devanagari}/u }],
  ["Thai", { name: "Thai", letters: /\p{scx=Thai}/u }],
  ["SC", { name: "Chinese", letters: /[\p{scx=Han}\uff00-\uffef]/u }],
  ["TC", { name: "Chinese", letters: /[\p{scx=Han}\p{sc=Bopomofo}]/u }],
  ["JP", { name: "Japanese", letters: /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u }],
  ["KR", { name: "Korean", letters: /[\p{scx=Han}\p{scx=Hangul}]/u }],
]);

/** The font files whose download was started, whether it succeeded or failed. */
const tried = /** @type {Set<string>} */ (new Set());
let fetching = false;
let fontsFetched = Promise.resolve();
/** The messages of the check, reprint or game on screen, and the Han fonts (SC, JP…) it needs. */
let ofTask = { said: /** @type {Message[]} */ ([]), han: /** @type {string[]} */ ([]) };

const fileOf = (/** @type {string} */ family) => `NotoSans${family}-Bold.ttf`;

/** The ids of the messages about a `character` that no font has. */
const NO_FONT = ["no-font-has-character", "svg-no-font-has-character"];

/**
 * The characters that a message, or a message among its arguments, reports as in no font.
 * @param {import("./types.js").MessageData} data
 * @returns {string[]}
 */
export const missingLetters = ({ id, args }) =>
  NO_FONT.includes(id) && args.character && "text" in args.character
    ? [args.character.text]
    : Object.values(args).flatMap((one) => ("message" in one ? missingLetters(one.message) : []));

export const isFontWanted = () => !element("font-wanted").hidden;

/**
 * @param {Blob} file
 * @param {string} name
 */
export const addFont = (file, name) => change(() => fontRequest(file, name));

/** @type {(file: Blob, name: string) => Promise<import("./types.js").Request>} */
const fontRequest = async (file, name) => ({
  "add-font": { name, file: await storeFile(file, name) },
});

export const isFetchingFont = () => fetching;

/**
 * Waits until no font is being fetched. A PDF made sooner would lack words, or use a wrong font.
 */
export async function fontsSettled() {
  while (fetching) await fontsFetched;
}

/** @param {import("./tasks.js").Answer | null} answer */
export function wantFontsFor(answer) {
  const said = [
    ...(answer?.problems ?? []).map(({ message }) => message),
    ...(answer?.warnings ?? []),
  ];
  ofTask = { said, han: answer?.han ?? [] };
  if (shown) showFonts(shown);
}

/**
 * @param {(name: string) => Promise<Blob>} fetchFont
 * @param {string} name
 */
async function fetchAndAdd(fetchFont, name) {
  fetching = true;
  tried.add(name);
  // A failed download is ignored here: `showFonts` then asks the user for a font.
  await fetchFont(name)
    .then((file) => changeQuietly(() => fontRequest(file, name)))
    .catch(() => null);
  // Only a view made after the font was added can show which font is needed next.
  await settledView();
  fetching = false;
  showAgain();
}

/** @param {View} view */
export function showFonts(view) {
  if (fetching || (view.symbolsAreOld && view.busy)) return;
  const problems = view.symbols.flatMap((symbol) => symbol.problems);
  const ofDeck = view.busy ? [] : [...view.problems, ...(view.deck?.print?.warnings ?? [])];
  const said = [...problems, ...ofDeck].map(({ message }) => message);
  const letters = [
    ...new Set([...said, ...ofTask.said].flatMap(({ data }) => missingLetters(data))),
  ];
  // The regional Han fonts come first. A Chinese font may have every character of a Japanese word,
  // and draw some in the wrong form.
  const han = [...ofTask.han, ...view.han];
  const familiesOf = (/** @type {string} */ letter) =>
    [...han, ...SCRIPTS.keys()].filter((family) => SCRIPTS.get(family)?.letters.test(letter));
  const next = [...han, ...letters.flatMap(familiesOf)].find(
    (family) => !tried.has(fileOf(family)) && !view.fonts.includes(fileOf(family)),
  );
  const toFetch = next && backend.fetchFont;

  element("font-wanted").hidden = !toFetch && letters.length === 0;
  element("add-font").hidden = Boolean(toFetch);
  const best = [...new Set(letters.flatMap((letter) => familiesOf(letter).slice(0, 1)))];
  const names = listed([...new Set(best.map((family) => SCRIPTS.get(family)?.name ?? ""))]);
  const what = names ? `${names} letters` : listed(letters.slice(0, 3).map((one) => `"${one}"`));
  const added = view.fonts.length && !backend.fetchFont ? `, not even ${listed(view.fonts)}` : "";
  const advice = best.length
    ? `, such as the free ${listed(best.map((one) => `Noto Sans ${one}`))}`
    : "";
  setText(
    element("font-wanted-text"),
    toFetch
      ? `Fetching a font for ${SCRIPTS.get(next)?.name}…`
      : `No font here has ${what}${added}. To print them, add a font file${advice}.`,
  );
  if (toFetch) fontsFetched = fetchAndAdd(toFetch, fileOf(next));
}

export function startFonts() {
  onFilesChosen("added-font-file", async (_, files) => {
    for (const file of files) await addFont(file, file.name).catch(showError);
  });
  addEventListener("online", () => {
    tried.clear();
    showAgain();
  });
}

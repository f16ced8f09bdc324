// Letters that no font here has. A hosted page fetches Noto for them, and any other asks.

import { backend, request, shown } from "./api.js";
import { element, listed, onFilesChosen, setText } from "./dom.js";
import { storeFile } from "./files.js";
import { showError } from "./messages.js";
import { valuesNamed } from "./wording.js";

/** @import { Message, View } from "./types.js" */
/** @typedef {{name: string, letters: RegExp, families: string[]}} Script */

/** Each of the four draws some Chinese characters its own way, and lacks some of the others'. */
const HAN_FAMILIES = new Map([
  ["JP", /^ja/i],
  ["KR", /^ko/i],
  ["TC", /^zh-(Hant|TW|HK|MO)/i],
  ["SC", /^zh/i],
]);
const preferred = navigator.languages.flatMap((tag) =>
  [...HAN_FAMILIES]
    .filter(([, language]) => language.test(tag))
    .slice(0, 1)
    .map(([name]) => name),
);
const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;

/** `web/bundle.js` copies the same families. @type {Script[]} */
const SCRIPTS = [
  { name: "Korean", letters: /\p{sc=Hangul}/u, families: ["KR"] },
  { name: "Japanese", letters: KANA, families: ["JP"] },
  {
    name: "Chinese or Japanese",
    letters: /[\p{scx=Han}\p{scx=Katakana}\uff00-\uffef]/u,
    families: [...new Set([...preferred, "SC", "TC", "JP"])],
  },
  { name: "Arabic", letters: /\p{scx=Arabic}/u, families: ["Arabic"] },
  { name: "Hebrew", letters: /\p{scx=Hebrew}/u, families: ["Hebrew"] },
  { name: "Devanagari", letters: /\p{scx=Devanagari}/u, families: ["Devanagari"] },
  { name: "Thai", letters: /\p{scx=Thai}/u, families: ["Thai"] },
];

/** The files that were asked for, and are here or could not be had. */
const tried = /** @type {Set<string>} */ (new Set());
let fetching = false;
/** What the task on show has said. */
let ofTask = /** @type {Message[]} */ ([]);

const fileOf = (/** @type {string} */ family) => `NotoSans${family}-Bold.ttf`;

/** @param {Message} message */
export const missingLetters = (message) =>
  valuesNamed(message, "grapheme").flatMap((value) => ("text" in value ? [value.text] : []));

export const isFontWanted = () => !element("font-wanted").hidden;

/**
 * @param {Blob} file
 * @param {string} name
 */
export const addFont = async (file, name) =>
  request({ "add-font": { name, file: await storeFile(file, name) } });

/** @param {Message[]} messages */
export function wantFontsFor(messages) {
  ofTask = messages;
  if (shown) showFonts(shown);
}

/**
 * @param {(name: string) => Promise<Blob>} fetchFont
 * @param {string} name
 */
async function fetchAndAdd(fetchFont, name) {
  fetching = true;
  tried.add(name);
  // If it is not to be had, the user is asked for a font.
  const isAdded = await fetchFont(name)
    .then((file) => addFont(file, name))
    .catch(() => null);
  fetching = false;
  if (!isAdded && shown) showFonts(shown);
}

/** @param {View} view */
export function showFonts(view) {
  if (fetching || (view.symbolsAreOld && view.busy)) return;
  const problems = [
    ...view.symbols.flatMap((symbol) => symbol.problems),
    ...(view.busy ? [] : view.problems),
  ];
  const said = [...problems, ...(view.deck?.print?.warnings ?? [])].map(({ message }) => message);
  const letters = [...new Set([...said, ...ofTask].flatMap(missingLetters))];
  const scriptOf = (/** @type {string} */ letter) =>
    SCRIPTS.find((script) => script.letters.test(letter));
  const scripts = SCRIPTS.filter((script) => letters.some((letter) => scriptOf(letter) === script));
  // Where there are kana, the Chinese characters are Japanese ones.
  const isJapanese = view.symbols.some(({ faces }) =>
    faces.some((face) => "text" in face && KANA.test(face.text)),
  );
  const familiesOf = (/** @type {Script} */ { families }) =>
    isJapanese && families.length > 1 ? ["JP", ...families] : families;
  const next = scripts
    .flatMap(familiesOf)
    .map(fileOf)
    .find((name) => !tried.has(name) && !view.fonts.includes(name));
  const toFetch = next && backend.fetchFont;

  element("font-wanted").hidden = letters.length === 0;
  element("add-font").hidden = Boolean(toFetch);
  const names = listed(scripts.map(({ name }) => name));
  const fonts = listed([...new Set(scripts.map((script) => `Noto Sans ${familiesOf(script)[0]}`))]);
  const advice = scripts.length ? `, such as the free ${fonts}` : "";
  setText(
    element("font-wanted-text"),
    toFetch
      ? `Fetching a font for ${names}…`
      : `No font here has ${names ? `${names} letters` : listed(letters.slice(0, 3))}, so what has them is left out. Add a font file that has them${advice}.`,
  );
  if (toFetch) fetchAndAdd(toFetch, next);
}

export function startFonts() {
  onFilesChosen("added-font-file", async (_, files) => {
    for (const file of files) await addFont(file, file.name).catch(showError);
  });
  addEventListener("online", () => {
    tried.clear();
    if (shown) showFonts(shown);
  });
}

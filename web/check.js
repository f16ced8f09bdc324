// Checking a box: the list, its mistakes by line, and its missing cards.

import { request } from "./api.js";
import {
  capitalised,
  counted,
  linkButton,
  createElement,
  element,
  redraw,
  keepThroughReload,
  byId,
} from "./dom.js";
import { download } from "./downloads.js";
import { error, errors, note } from "./messages.js";
import { clause } from "./wording.js";

/** @import { CheckView, MistakeView } from "./types.js" */

/** Eleven cards of a deck of thirteen, with one typo. */
const EXAMPLE = `sun, cat, key, tree
sun, moon, car, heart
sun, anchor, apple, ghost
sun, clock, cactus, dog
cat, moon, anchor, clock
cat, car, apple, catcus
cat, heart, ghost, dog
key, moon, apple, dog
key, car, ghost, clock
key, heart, anchor, cactus
tree, moon, ghost, cactus
`;

const list = byId("list", HTMLTextAreaElement);
const gutter = element("line-numbers");
const size = byId("missing-size", HTMLInputElement);
const paper = byId("missing-paper", HTMLSelectElement);
const own = byId("missing-own", HTMLInputElement);
const save = byId("download-missing", HTMLButtonElement);
/** A workbook, which is checked in place of the text until something is typed. */
let workbook = /** @type {File | null} */ (null);
let wrongLines = /** @type {number[]} */ ([]);
/** The number of the newest check, once it is answered. */
let latest = Promise.resolve(0);

function numberLines() {
  const count = list.value.split("\n").length;
  redraw(gutter, [count, wrongLines], () =>
    Array.from({ length: count }, (_, at) =>
      createElement(
        "span",
        { className: wrongLines.includes(at + 1) ? "wrong" : "" },
        String(at + 1),
      ),
    ),
  );
  gutter.scrollTop = list.scrollTop;
  // The example must not overwrite a list that was typed in.
  element("example").hidden = list.value !== "";
}

/** @param {number} line */
function goTo(line) {
  const lines = list.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  list.focus();
  list.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  list.scrollTop = (list.scrollHeight * line) / lines.length - list.clientHeight / 2;
}

/** @param {CheckView} checked */
function verdict(checked) {
  const read = `${counted(checked.cards, "card")} and ${counted(checked.symbols, "symbol")}`;
  const basis = checked.valid ? [`${read}: ${checked.ruleText}.`] : [];
  return [checked.heading, [...checked.explanation, ...basis].join(" ")];
}

/** @param {CheckView} checked */
function show(checked) {
  const { unit, number, drawn } = checked;
  const hasLines = unit === "line" && !workbook;
  const mistake = (/** @type {MistakeView} */ { line, message }) => {
    const place = `${capitalised(unit)} ${line}`;
    return createElement(
      "p",
      { className: "message error" },
      hasLines ? linkButton(place, () => goTo(line)) : place,
      ": ",
      ...clause(message),
    );
  };
  const whole = createElement(
    "details",
    {},
    createElement("summary", {}, "The whole report"),
    createElement("pre", {}, checked.text),
  );
  const card = (/** @type {string[]} */ names, /** @type {number} */ place) => {
    const src = `api/picture/missing/${place}?check=${number}`;
    const picture = drawn
      ? [createElement("img", { loading: "lazy", alt: `Missing card ${place + 1}`, src })]
      : [];
    const mark = checked.neverInBox.includes(place) ? " (never in the box)" : "";
    return createElement(
      "li",
      { className: "card" },
      ...picture,
      createElement("p", {}, names.join(", ") + mark),
    );
  };
  const findings = [
    ...checked.mistakes.map(mistake),
    ...checked.problems.map(error),
    ...checked.notes.map(note),
    whole,
  ];
  wrongLines = hasLines ? checked.mistakes.map(({ line }) => line) : [];
  showResult(verdict(checked), findings, checked.missing.map(card));
  save.disabled = !drawn;
}

/**
 * @param {string[]} headings
 * @param {Node[]} findings
 * @param {Node[]} cards
 */
function showResult([heading = "", detail = ""], findings, cards) {
  element("verdict").textContent = heading;
  element("verdict-detail").textContent = detail;
  element("findings").replaceChildren(...findings);
  element("missing").replaceChildren(...cards);
  element("checking").hidden = true;
  numberLines();
}

function run() {
  if (!workbook && !list.value.trim()) return;
  const query = {
    name: workbook?.name ?? "the list",
    paper: paper.value,
    diameter: size.value,
    own: String(own.checked),
  };
  element("checking").hidden = false;
  /** @type {Promise<number>} */
  const thisCheck = request(`check?${new URLSearchParams(query)}`, workbook ?? list.value)
    .then((response) => response.json())
    .then(
      (/** @type {CheckView} */ checked) => {
        if (latest === thisCheck) show(checked);
        return checked.number;
      },
      (failure) => {
        if (latest !== thisCheck) return 0;
        wrongLines = [];
        save.disabled = true;
        showResult(["That cannot be checked"], errors(failure), []);
        return 0;
      },
    );
  latest = thisCheck;
}

/**
 * Plain text goes into the box, where it can be fixed. Anything else is the server's to read.
 * @param {File} file
 */
export async function checkFile(file) {
  const text = file.size < 1e6 ? await file.text() : "\0";
  workbook = text.includes("\0") || text.includes("\uFFFD") ? file : null;
  list.value = workbook ? "" : text;
  run();
}

export function startCheck() {
  [list, size, paper, own].forEach(keepThroughReload);
  list.oninput = () => {
    workbook = null;
    wrongLines = [];
    numberLines();
  };
  list.onscroll = () => (gutter.scrollTop = list.scrollTop);
  element("check-form").onsubmit = (event) => {
    event.preventDefault();
    if (workbook || list.value.trim()) run();
    else list.focus();
  };
  element("missing-options").onchange = run;
  element("example").onclick = () => {
    workbook = null;
    list.value = EXAMPLE;
    list.focus();
    run();
  };
  save.onclick = () => download(save, "missing.pdf", () => latest);
  numberLines();
  run();
}

// Checking a box: the list, its mistakes by line, and its missing cards.

import { ask } from "./api.js";
import { capitalised, counted, link, make, part, redraw, remember, the } from "./dom.js";
import { download } from "./downloads.js";
import { error, errors, note } from "./messages.js";

/**
 * @typedef {object} Report As `roundel check --json` gives it.
 * @property {boolean} valid
 * @property {number} cards
 * @property {number} symbols
 * @property {"whole" | "found" | "impossible" | "unsettled" | "not-tried"} completion
 * @property {string[][] | null} missing
 * @property {boolean | null} unique
 * @property {boolean} rests_on_repairs
 * @property {{line: number, message: string}[]} problems
 * @property {string[]} notes
 */
/** @typedef {{number: number, report: Report, unit: string, ruleText: string, text: string, drawn: boolean, problems: import("./api.js").Problem[]}} Checked */

/** Eleven cards of a deck of thirteen, with one slip of the finger. */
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

const [list, gutter] = [the("list", HTMLTextAreaElement), part("line-numbers")];
const [size, paper, own] = [
  the("missing-size", HTMLInputElement),
  the("missing-paper", HTMLSelectElement),
  the("missing-own", HTMLInputElement),
];
const save = the("download-missing", HTMLButtonElement);
/** A workbook, which is checked in place of the text until something is typed. */
let workbook = /** @type {File | null} */ (null);
let wrongLines = /** @type {number[]} */ ([]);
/** The number of the newest check, once it is answered. */
let latest = Promise.resolve(0);

function numberLines() {
  const count = list.value.split("\n").length;
  redraw(gutter, [count, wrongLines], () =>
    Array.from({ length: count }, (_, at) =>
      make("span", { className: wrongLines.includes(at + 1) ? "wrong" : "" }, String(at + 1)),
    ),
  );
  gutter.scrollTop = list.scrollTop;
  // The example must not take the place of an evening's typing.
  part("example").hidden = list.value !== "";
}

/** @param {number} line */
function goTo(line) {
  const lines = list.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  list.focus();
  list.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  list.scrollTop = (list.scrollHeight * line) / lines.length - list.clientHeight / 2;
}

/** @param {Checked} checked */
function verdict({ report, ruleText }) {
  const { completion, missing, problems, unique } = report;
  const mistakes = counted(problems.length, "mistake");
  const read = `${counted(report.cards, "card")} and ${counted(report.symbols, "symbol")}`;
  const grounds = report.valid
    ? `${read}: ${ruleText}.`
    : `That is with ${mistakes} mended as below.`;
  const count = missing?.length ?? 0;
  const certainty = unique
    ? "This is the only answer."
    : "These would play, but the lost ones may have differed.";
  return {
    found: [
      `${counted(count, "card")} ${count === 1 ? "is" : "are"} missing`,
      `${grounds} ${certainty}`,
    ],
    whole: ["No card is missing", grounds],
    impossible: ["It is part of no larger deck", grounds],
    unsettled: ["The search stopped without an answer", grounds],
    "not-tried": [
      `${mistakes} to mend first`,
      "Compare these with the cards, mend the list, and check it again.",
    ],
  }[completion];
}

/** @param {Checked} checked */
function show(checked) {
  const { report, unit, number, drawn } = checked;
  const hasLines = unit === "line" && !workbook;
  const mistake = (/** @type {Report["problems"][0]} */ { line, message }) => {
    const place = `${capitalised(unit)} ${line}`;
    const text = `: ${message.replace(/`([^`]*)`/g, "“$1”")}`;
    return make(
      "p",
      { className: "message error" },
      hasLines ? link(place, () => goTo(line)) : place,
      text,
    );
  };
  const whole = make(
    "details",
    {},
    make("summary", {}, "The whole report"),
    make("pre", {}, checked.text),
  );
  const card = (/** @type {string[]} */ names, /** @type {number} */ place) => {
    const src = `api/picture/missing/${place}?check=${number}`;
    const picture = drawn
      ? [make("img", { loading: "lazy", alt: `Missing card ${place + 1}`, src })]
      : [];
    return make("li", { className: "card" }, ...picture, make("p", {}, names.join(", ")));
  };
  const findings = [
    ...report.problems.map(mistake),
    ...checked.problems.map(error),
    ...report.notes.map(note),
    whole,
  ];
  wrongLines = hasLines ? report.problems.map(({ line }) => line) : [];
  lay(verdict(checked), findings, (report.missing ?? []).map(card));
  save.disabled = !drawn;
}

/**
 * @param {string[]} headings
 * @param {Node[]} findings
 * @param {Node[]} cards
 */
function lay([heading = "", detail = ""], findings, cards) {
  part("verdict").textContent = heading;
  part("verdict-detail").textContent = detail;
  part("findings").replaceChildren(...findings);
  part("missing").replaceChildren(...cards);
  part("checking").hidden = true;
  numberLines();
}

function run() {
  if (!workbook && !list.value.trim()) return;
  const wish = {
    name: workbook?.name ?? "the list",
    paper: paper.value,
    diameter: size.value,
    own: String(own.checked),
  };
  part("checking").hidden = false;
  /** @type {Promise<number>} */
  const mine = ask(`check?${new URLSearchParams(wish)}`, workbook ?? list.value)
    .then((response) => response.json())
    .then(
      (/** @type {Checked} */ checked) => {
        if (latest === mine) show(checked);
        return checked.number;
      },
      (refusal) => {
        if (latest !== mine) return 0;
        [wrongLines, save.disabled] = [[], true];
        lay(["That cannot be checked"], errors(refusal), []);
        return 0;
      },
    );
  latest = mine;
}

/**
 * Plain text goes into the box, where it can be mended. Anything else is the server's to read.
 * @param {File} file
 */
export async function checkFile(file) {
  const text = file.size < 1e6 ? await file.text() : "\0";
  workbook = text.includes("\0") || text.includes("\uFFFD") ? file : null;
  list.value = workbook ? "" : text;
  run();
}

export function startCheck() {
  [list, size, paper, own].forEach(remember);
  list.oninput = () => {
    [workbook, wrongLines] = [null, []];
    numberLines();
  };
  list.onscroll = () => (gutter.scrollTop = list.scrollTop);
  part("check-form").onsubmit = (event) => {
    event.preventDefault();
    if (workbook || list.value.trim()) run();
    else list.focus();
  };
  part("missing-options").onchange = run;
  part("example").onclick = () => {
    [workbook, list.value] = [null, EXAMPLE];
    list.focus();
    run();
  };
  save.onclick = () => download(save, "missing.pdf", () => latest);
  numberLines();
  run();
}

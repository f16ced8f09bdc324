// Everything that is said to the server, and the shapes of what it says back.

/**
 * @typedef {{message: string, hint: string}} Problem
 * @typedef {{message: string, symbols: string[]}} Warning
 * @typedef {{match: number, shared: number}} Rule
 * @typedef {Record<string, unknown>} Settings
 * @typedef {{name: string, standing: "used" | "left-out" | "added" | "broken", picture: number, problems: Problem[]}} Tile
 * @typedef {{number: number, symbols: number[]}} Card
 * @typedef {{pages: number, sheets: number, sets: number, hasBack: boolean, notes: string[], warnings: Warning[]}} Print
 * @typedef {{name: string, numbers: string, rule: Rule, cards: number, symbols: number, per_card: number}} Design
 * @typedef {{designs: Design[], templates: {name: string, description: string, settings: Settings}[]}} Choices
 * @typedef {{revision: number, notes: string[]}} Changed
 */

/**
 * @typedef {object} Deck
 * @property {number} revision
 * @property {boolean} isSketch Its cards will be packed again, with sharper photos.
 * @property {Rule} rule
 * @property {string} ruleText
 * @property {number} perCard
 * @property {string[]} names The symbols, by number.
 * @property {number} count How many cards there will be.
 * @property {Card[]} cards Those that are packed so far.
 * @property {Print | null} print Once all are packed.
 */

/**
 * @typedef {object} State
 * @property {number} version
 * @property {number} revision
 * @property {boolean} busy
 * @property {{stage: string, done: number, total: number} | null} progress
 * @property {Settings} settings As they were chosen.
 * @property {Settings | null} inEffect With the template and the defaults.
 * @property {string | null} source
 * @property {Problem[]} sourceProblems
 * @property {number} own How many usable symbols are the user's.
 * @property {{more: number, cards: number, perCard: number} | null} next
 * @property {Tile[]} symbols
 * @property {boolean} symbolsAreOld They are those of an earlier revision.
 * @property {Problem[]} problems Why there is no deck.
 * @property {Deck | null} deck
 */

export class Refusal extends Error {
  /** @param {Problem[]} problems */
  constructor(problems) {
    super(problems[0]?.message);
    this.problems = problems;
  }
}

/**
 * @param {unknown} error
 * @returns {Problem[]}
 */
export function problemsOf(error) {
  if (error instanceof Refusal) return error.problems;
  return [
    { message: "that did not reach Roundel", hint: "check that `roundel serve` is still running" },
  ];
}

/**
 * @param {string} route
 * @param {BodyInit} [body]
 */
export async function ask(route, body) {
  const response = await fetch(`api/${route}`, body === undefined ? {} : { method: "POST", body });
  if (response.ok) return response;
  const text = await response.text();
  const isOwn = response.headers.get("content-type") === "application/json";
  throw new Refusal(isOwn ? JSON.parse(text).problems : [{ message: text, hint: "" }]);
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let unanswered = 0;
let newest = 0;

/**
 * Changes go one at a time, so that they land in the order in which they were made.
 * @param {string} route
 * @param {BodyInit} body
 */
export function change(route, body) {
  unanswered += 1;
  const done = queue.then(async () => {
    try {
      /** @type {Changed} */
      const changed = await (await ask(route, body)).json();
      newest = changed.revision;
      return changed;
    } finally {
      unanswered -= 1;
    }
  });
  queue = done.catch(() => {});
  return done;
}

/** @param {object} request */
export const edit = (request) => change("edit", JSON.stringify(request));

/** The newest revision that this page has made, once every change has been answered. */
export async function settled() {
  while (unanswered > 0) await queue;
  return newest;
}

/**
 * Calls `show` with each state that takes in every change made here,
 * or with null while the server cannot be reached.
 * @param {(state: State | null) => void} show
 */
export async function follow(show) {
  for (let after = ""; ;) {
    /** @type {State | null} */
    const state = await ask(`state${after}`)
      .then((response) => response.json())
      .catch(() => null);
    after = state ? `?after=${state.version}` : "";
    if (!state) newest = 0;
    // An older state would put back, for a moment, what was just changed.
    const made = await settled();
    if (!state || state.revision >= made) show(state);
    if (!state) await new Promise((resume) => setTimeout(resume, 1000));
  }
}

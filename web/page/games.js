// The other games: dominoes, loop cards and the board puzzle.

import { shown } from "./api.js";
import { byId, counted, element, setText } from "./dom.js";
import { keepDraft, saveDraft } from "./drafts.js";
import { note } from "./messages.js";
import { followDeckPaper, messagesOf, pagesOf, startTask } from "./tasks.js";
import { plain } from "./wording.js";

/** @import { DominoFaces, Task } from "./types.js" */

const FILE_NAMES = new Map([
  ["dominoes", "dominoes.pdf"],
  ["loop", "loop-cards.pdf"],
  ["board", "board.pdf"],
]);

const form = byId("games-form", HTMLFormElement);
const input = (/** @type {string} */ id) => byId(id, HTMLInputElement);
const select = (/** @type {string} */ id) => byId(id, HTMLSelectElement);
const kind = select("game-kind");
const paper = select("games-paper");
const seed = input("games-seed");

/** A field that is empty or half typed is 0, which the editor refuses in its own words. */
const count = (/** @type {string} */ id) =>
  Math.min(Math.max(Math.trunc(Number(input(id).value)), 0), 1e6);

/** @returns {Task} */
function formTask() {
  const both = { paper: paper.value, seed: Number(seed.value) };
  if (kind.value === "board") {
    const how = select("board-gaps").value;
    return {
      board: {
        ...both,
        size: input("board-size").value,
        remove: how === "named" ? input("board-remove").value : "",
        random: how === "random" ? count("board-random") : null,
        another: how === "none" && input("board-another").checked,
      },
    };
  }
  return {
    dominoes: {
      ...both,
      faces: /** @type {DominoFaces} */ (
        kind.value === "loop" ? "loop" : select("domino-faces").value
      ),
      double: count("domino-double"),
      tile: input("domino-tile").value,
      train: input("domino-train").checked,
      backs: input("domino-backs").checked,
      sets: count("domino-sets"),
    },
  };
}

/** Each part of the form says which games it is for. */
function showFields() {
  const chosen = [kind.value, `${kind.value}-${select("board-gaps").value}`];
  for (const part of form.querySelectorAll("[data-for]")) {
    const isFor = part
      .getAttribute("data-for")
      ?.split(" ")
      .some((name) => chosen.includes(name));
    part.toggleAttribute("hidden", !isFor);
  }
}

/**
 * The last pages stay in sight, dimmed, until the next have come.
 * @param {import("./tasks.js").Answer | null} answer
 */
function show(answer) {
  element("games-preview").classList.toggle("stale", !answer);
  if (!answer) return;
  setText(element("games-heading"), answer.heading || "Nothing to print yet");
  setText(
    element("games-notes"),
    answer.pages ? `${counted(answer.pages, "page")}. Print at true size (100%).` : "",
  );
  const hasNoPairs = kind.value === "loop" && !shown?.symbols.some(({ faces }) => faces.length > 1);
  const messages = hasNoPairs ? [note(plain("your deck has no pairs yet"))] : messagesOf(answer);
  element("games-messages").replaceChildren(...messages);
  element("games-pages").replaceChildren(...pagesOf(answer));
}

export function startGames() {
  for (const field of form.querySelectorAll("input, select"))
    keepDraft(/** @type {HTMLInputElement | HTMLSelectElement} */ (field));
  const task = startTask({
    screen: "games",
    describe() {
      const now = formTask();
      return async () => now;
    },
    show,
    fileName: () => FILE_NAMES.get(kind.value) ?? "game.pdf",
    prepare: (view) => followDeckPaper(paper, view),
  });
  form.onsubmit = (event) => event.preventDefault();
  form.oninput = () => (showFields(), task.run());
  element("games-shuffle").onclick = () => {
    seed.value = String(Number(seed.value) + 1);
    saveDraft(seed);
    task.run();
  };
  showFields();
}

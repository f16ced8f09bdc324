// Runs what a screen makes beside the deck, and makes sure that only its latest answer is shown.

import { RequestError, problemsOf, request, restarts, settledView, shown } from "./api.js";
import { byId, newPage, redraw, showProgress } from "./dom.js";
import { download } from "./downloads.js";
import { hasDraft } from "./drafts.js";
import { asGivenNote, problemList } from "./faults.js";
import { fontsSettled, missingLetters, wantFontsFor } from "./fonts.js";
import { note, warning } from "./messages.js";
import { showPicture } from "./pictures.js";
import { currentScreen } from "./screens.js";
import { setControl } from "./settings.js";
import { plain, sentence } from "./wording.js";

/** @import { Task, TaskView, View } from "./types.js" */
/** @typedef {Omit<TaskView, "problems"> & {problems: import("./api.js").Problem[]}} Answer */

/** Another tab's tasks may push one out, and a stored file may have been cleared away. */
const MAX_TRIES = 3;
/** @type {Answer} */
const NOTHING = {
  id: "",
  heading: plain(""),
  notes: [],
  warnings: [],
  problems: [],
  isAsGiven: false,
  names: [],
  cards: [],
  marks: [],
  sets: 0,
  pages: 0,
  han: [],
  check: null,
  photos: null,
};

/** @type {((view: View) => void)[]} */
const watchers = [];

/**
 * @param {() => Promise<Task>} describe
 * @param {() => boolean} [isWanted]
 * @returns {Promise<Answer>}
 */
export async function runTask(describe, isWanted = () => true) {
  for (let tries = 1; ; tries += 1) {
    try {
      await settledView();
      return await request({ run: await describe() });
    } catch (failure) {
      const problems = problemsOf(failure);
      const isOutOfDate = problems[0]?.kind === "out-of-date";
      if (!isOutOfDate || tries === MAX_TRIES || !isWanted()) return { ...NOTHING, problems };
    }
  }
}

/**
 * @param {object} parts
 * @param {string} parts.screen Its progress bar and its button are `SCREEN-progress` and
 *   `SCREEN-download`.
 * @param {() => (() => Promise<Task>) | null} parts.describe The task that the form stands for as
 *   it is now, if it stands for one.
 * @param {(answer: Answer | null, isWaiting: boolean) => void} parts.show
 * @param {() => string} parts.fileName
 * @param {(view: View) => void} [parts.prepare] Is called before the task runs by itself.
 */
export function startTask({ screen, describe, show, fileName, prepare }) {
  const bar = byId(`${screen}-progress`, HTMLProgressElement);
  const button = byId(`${screen}-download`, HTMLButtonElement);
  /** The task whose answer is shown or awaited. */
  let latest = /** @type {(() => Promise<Task>) | null} */ (null);
  /** All that an answer depends on, besides the form. */
  let basis = "";

  /** @param {boolean} isWaiting */
  function clear(isWaiting) {
    latest = null;
    button.disabled = true;
    bar.hidden = !isWaiting;
    wantFontsFor(null);
    show(null, isWaiting);
  }

  async function run() {
    const task = describe();
    clear(task !== null);
    if (!task) return;
    latest = task;
    const answer = await runTask(task, () => latest === task);
    if (latest !== task) return;
    bar.hidden = true;
    button.disabled = answer.pages === 0;
    show(answer, false);
    wantFontsFor(answer);
  }

  // Asking again costs nothing while the editor has the answer, and brings it back if not.
  button.onclick = () =>
    download(button, fileName(), async () => {
      await fontsSettled();
      const { id, problems } = latest ? await runTask(latest) : NOTHING;
      if (problems.length) throw new RequestError(problems);
      return { shown: id, file: "task.pdf" };
    });
  watchers.push((view) => {
    if (currentScreen() !== screen) return void (basis = "");
    if (!bar.hidden) showProgress(bar, true, view.taskProgress);
    const now = JSON.stringify([restarts, view.state, view.fonts, view.photos, view.openFiles]);
    if (now === basis) return;
    basis = now;
    prepare?.(view);
    run();
  });
  return { run, clear, isLatest: (/** @type {unknown} */ task) => task === latest };
}

/** @param {View} view */
export const showTasks = (view) => watchers.forEach((watcher) => watcher(view));

addEventListener("hashchange", () => {
  wantFontsFor(null);
  if (shown) showTasks(shown);
});

/** @param {Pick<Answer, "problems" | "warnings" | "notes" | "isAsGiven">} answer */
export const messagesOf = ({ problems, warnings, notes, isAsGiven }) => [
  // One notice above the page asks for a font, however many words need it.
  ...problemList(problems.filter(({ message }) => missingLetters(message.data).length === 0)),
  ...(isAsGiven ? [asGivenNote()] : []),
  ...warnings.map(warning),
  ...notes.map(note),
];

/** @param {Answer} answer */
export const pagesOf = ({ id, pages }) =>
  Array.from({ length: pages }, (_, place) => {
    const { picture, item } = newPage(place);
    showPicture(picture, { page: { task: id, place } });
    return item;
  });

/**
 * Fills the bar beside a task's button. It is always in sight, as the messages are not on a phone,
 * so it also says why there is nothing to print.
 * @param {HTMLElement} bar
 * @param {string} what What there is to print, if anything.
 * @param {import("./api.js").Problem | undefined} reason
 */
export function showPrintNote(bar, what, reason) {
  const text = what && `${what}. Print at true size (100%).`;
  bar.classList.toggle("why-not", Boolean(reason));
  redraw(bar, [text, reason], () => (reason ? sentence(reason.message) : [text]));
}

/**
 * The paper is the deck's, until another is chosen here.
 * @param {HTMLSelectElement} paper
 * @param {View} view
 */
export function followDeckPaper(paper, view) {
  if (!hasDraft(paper) || !paper.value) setControl(paper, view.plainPaper);
}

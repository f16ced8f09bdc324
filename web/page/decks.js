// The work as a whole: Undo and Redo, a new deck, the earlier ones, and erasing it all.

import { change, sendEdit, settledView, shown } from "./api.js";
import { choices } from "./choices.js";
import { confirmFirst } from "./confirm.js";
import { byId, createElement, element, linkButton, redraw, setText } from "./dom.js";
import { draftsSent } from "./drafts.js";
import { dropsAdded } from "./files.js";
import { abandonSearch } from "./heads.js";
import { forgetDrops } from "./journal.js";
import { locale, t, textNodes } from "./language.js";
import { error, errors, offerUndo, showError } from "./messages.js";
import { holdsAnyWork } from "./persistence.js";
import { showPicture } from "./pictures.js";
import { currentScreen, goToScreen } from "./screens.js";
import { dropRefusals, settleSettings } from "./settings.js";

/** @import { EarlierDeckView, View } from "./types.js" */

const dialog = byId("decks", HTMLDialogElement);
/**
 * The field with text that is not sent yet. There, Ctrl+Z undoes typing, and not a project's edit.
 */
let typedIn = /** @type {EventTarget | null} */ (null);

/** @param {"undo" | "redo"} way */
export async function step(way) {
  if (way === "undo") abandonSearch();
  await Promise.all([settleSettings(), dropsAdded()]);
  // A refused value in a control is the user's latest action, so Undo takes back only that.
  if (dropRefusals() && way === "undo") return;
  const view = await settledView();
  if (way === "undo" ? view.canUndo : view.canRedo) await change(way).catch(showError);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || currentScreen() !== "make") return;
  // On a non-Latin keyboard, `key` is no Latin letter, so the physical key's `code` is used.
  const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace(/^Key/, "");
  const key = letter.toLowerCase();
  const way =
    key === "y" && event.ctrlKey ? "redo" : key !== "z" ? null : event.shiftKey ? "redo" : "undo";
  if (!way || event.target === typedIn) return;
  event.preventDefault();
  // A picture editor undoes only what was done in it.
  const editor = [...document.querySelectorAll("#framing[open], #cutting[open]")].at(-1);
  if (editor && way === "undo") editor.dispatchEvent(new Event("undo"));
  else step(way);
}

/**
 * @param {import("./types.js").Edit} edit
 * @param {string} done
 */
async function leaveDeck(edit, done) {
  await Promise.all([settleSettings(), dropsAdded()]);
  const { holdsWork } = await settledView();
  dropRefusals();
  const words = byId("words", HTMLTextAreaElement);
  // A list that was refused is still there, and the next one would be pasted onto its last line.
  if (words.ariaInvalid) {
    words.value = "";
    words.dispatchEvent(new Event("input", { bubbles: true }));
  }
  dialog.close();
  if (currentScreen() !== "reprint" || edit === "new-deck") goToScreen("make");
  const kept = holdsWork ? t("earlier-is-kept") : "";
  await sendEdit(edit).then(() => offerUndo(`${done} ${kept}`), showError);
}

/** @param {unknown} failure */
const showProblems = (failure) => element("decks-problems").replaceChildren(...errors(failure));

async function erase() {
  await dropsAdded();
  await draftsSent();
  await forgetDrops();
  await change("erase");
}

/** @param {EarlierDeckView} deck */
function earlierRow({ id, title, theme, count, names, leftAt }) {
  const more = count > names.length ? "…" : "";
  const name = title ?? (count ? names.join(", ") + more : t(`theme-${theme ?? "classic"}`));
  const open = createElement(
    "button",
    { type: "button", ariaLabel: t("open-named", { name }) },
    t("open"),
  );
  open.onclick = ({ detail }) => detail < 2 && leaveDeck({ reopen: id }, t("opened-deck"));
  const remove = createElement(
    "button",
    { type: "button", className: "quiet", ariaLabel: t("delete-named", { name }) },
    t("delete"),
  );
  const when = new Date((leftAt ?? 0) * 1000);
  const details = [
    count ? t("symbol-count", { count }) : t("ready-made-deck"),
    ...(leftAt ? [when.toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" })] : []),
  ];
  return createElement(
    "li",
    {},
    showPicture(createElement("img", { className: "face art", alt: "" }), { earlier: id }),
    createElement(
      "span",
      { className: "file" },
      createElement("strong", { dir: "auto" }, name),
      details.join(" · "),
    ),
    createElement(
      "div",
      { className: "row wrapping" },
      open,
      confirmFirst(remove, "delete-question", "delete", () =>
        change({ forget: id }).catch(showProblems),
      ),
    ),
  );
}

export function startDecks() {
  element("undo").onclick = () => step("undo");
  element("redo").onclick = () => step("redo");
  addEventListener("keydown", onKey);
  addEventListener("input", ({ target }) => {
    const isText =
      target instanceof Element && target.matches("textarea, input:not([type]), [type=number]");
    typedIn = isText ? target : null;
  });
  for (const kind of ["change", "submit"]) addEventListener(kind, () => (typedIn = null));
  element("new-deck").onclick = () => leaveDeck("new-deck", t("this-is-new-deck"));
  element("my-decks").onclick = () => dialog.showModal();
  element("decks-done").onclick = () => dialog.close();
  confirmFirst(byId("erase", HTMLButtonElement), "erase-question", "erase", () =>
    erase().catch(showProblems),
  );
  addEventListener("beforeunload", (event) => {
    if (shown?.savingProblems.length && holdsAnyWork(shown)) event.preventDefault();
  });
}

const savePhotosNote = () =>
  createElement(
    "p",
    { className: "message error" },
    ...textNodes("photos-not-in-project", {
      link: linkButton(t("save-those-too"), () => element("save-photos").click()),
    }),
  );

/** @param {View} view */
export function showDecks({ canUndo, canRedo, earlier, savingProblems, fonts, photos }) {
  // `ariaDisabled` keeps the buttons focusable, so the last Undo does not lose the focus.
  element("undo").ariaDisabled = String(!canUndo);
  element("redo").ariaDisabled = String(!canRedo);
  redraw(element("earlier"), earlier, () => earlier.map(earlierRow));
  element("no-earlier").hidden = earlier.length > 0;
  element("kept").hidden = savingProblems.length > 0;
  const hasUnsavedPhotos = savingProblems.length > 0 && photos.files.length > 0;
  redraw(element("not-kept"), [savingProblems, hasUnsavedPhotos], () => [
    ...savingProblems.map(error),
    ...(hasUnsavedPhotos ? [savePhotosNote()] : []),
  ]);
  setText(
    element("added-fonts"),
    fonts.length ? t("fonts-added", { fonts: fonts.join(", ") }) : "",
  );
  const { symbols, deckMegabytes, fileMegabytes, megapixels, undoSteps: steps } = choices.limits;
  const sizes = { megabytes: deckMegabytes, file_megabytes: fileMegabytes, megapixels };
  setText(element("limits"), t("limits-help", { symbols, steps, ...sizes }));
}

// Generated from the Rust types by `UPDATE_TYPES=1 cargo test --lib typescript`. Do not edit.

/** Settings by their names in a project file. */
export type Settings = Record<string, unknown>;

export type Argument = { "text": string } | { "number": number } | { "variant": string } | { "setting": string } | { "list": Array<Argument> } | { "message": MessageData } | { "translated": { [key in string]: string } };

export type BoardTask = { size: string,
/**
 * Squares, as typed.
 */
remove: string, random: number | null, another: boolean, plain: boolean, paper: string, seed: number, };

export type BoxPhotos = {
/**
 * By name, in the order in which they were added.
 */
files: Array<[string, FileKey]>, answers: Array<SymbolAnswer>, };

/**
 * A missing card, by places where its symbols are seen on other cards. The numbers of cards and
 * symbols change as photos come and go, and these do not.
 */
export type CardMarks = Array<PhotoPlace>;

export type CardView = {
/**
 * From 1.
 */
number: number, symbols: Array<number>, };

export type Changed = {
/**
 * Of the first view that shows the change.
 */
version: number,
/**
 * The `state` of that view.
 */
state: string, notes: Array<Message>,
/**
 * The cells of each row that was skipped on a guess, such as a header, for `Edit::KeepRow`.
 */
skipped: Array<Array<string>>, };

export type CheckTask = {
/**
 * What messages call the list.
 */
name: string, file: FileKey,
/**
 * A list that was typed on the page is UTF-8, whatever the project's lists are.
 */
typed: boolean,
/**
 * As typed, so that a typo in it spoils only the drawing.
 */
diameter: string, paper: string,
/**
 * With the symbols of the project, on cards like its own.
 */
own: boolean, };

export type CheckView = { valid: boolean, cards: number, symbols: number, ruleText: Message, explanation: Array<Message>, missing: Array<Array<string>>,
/**
 * Which of `missing` the retail box is sold without.
 */
neverInBox: Array<number>,
/**
 * What a mistake's `line` counts.
 */
unit: ListUnit, mistakes: Array<MistakeView>,
/**
 * The whole report, a line at a time.
 */
lines: Array<Message>, };

/**
 * What the page's lists offer, and the largest files that it may send.
 */
export type Choices = { designs: Array<Design>, templates: Array<Template>,
/**
 * The code of each, and its own name for itself.
 */
languages: Array<[string, string]>, fileMegabytes: number, zipMegabytes: number, };

export type DeckView = { revision: number,
/**
 * Its cards will be packed again, with sharper photos.
 */
isSketch: boolean, rule: Rule, ruleText: Message, perCard: number,
/**
 * The symbols, by number.
 */
names: Array<string>,
/**
 * How many cards there will be.
 */
count: number,
/**
 * Those that are packed so far.
 */
cards: Array<CardView>,
/**
 * Once all are packed.
 */
print: PrintView | null, };

/**
 * A design that can be built.
 */
export type Design = { name: string,
/**
 * `t-v-k-λ`, or empty where the symbols are not all on as many cards.
 */
numbers: string, rule: Rule, cards: number, symbols: number, per_card: number,
/**
 * Whether so many symbols fit on a card.
 */
printable: boolean, };

/**
 * A problem as data, for whoever words it in another way than the command line.
 */
export type Diagnostic = { kind: ProblemKind,
/**
 * The option at fault, which is the first that the message names.
 */
setting: string | null,
/**
 * The name of the symbol at fault, if it is a symbol.
 */
symbol: string | null, message: Message, hint: Message, };

/**
 * What is on the halves of the tiles.
 */
export type DominoFaces = "pips" | "numerals" | "symbols" | "loop";

export type DominoTask = { faces: DominoFaces, double: number,
/**
 * As typed, or empty for the usual size.
 */
tile: string, train: boolean, rules: boolean, backs: boolean, sets: number, paper: string, seed: number, };

export type Download = "deck.pdf" | "deck-png.zip" | "box.pdf" | "cut.svg" | "cut.dxf" | "calibration.pdf" | "project.zip" | "photos.zip" | "task.pdf";

export type Drafts = {
/**
 * By the field's id on the page.
 */
fields: { [key in string]: string },
/**
 * Lists that another took the place of, the latest first.
 */
earlierLists: Array<string>,
/**
 * The tab in which the list was last typed.
 */
listTab: string,
/**
 * How often everything was erased. What a tab kept from before the last time is not wanted.
 */
erasures: number, files: OpenFiles, };

export type EarlierDeckView = { id: number, title: string | null,
/**
 * How many symbols it has, or 0 for a ready-made set.
 */
count: number,
/**
 * Those of the first few.
 */
names: Array<string>, };

export type Edit = { "settings": Settings } | "shuffle" | { "words": string } | { "keep-row": Array<string> } | { "rename": { id: SymbolId, to: string, } } | { "set-face": { id: SymbolId, face: number | null, text: string, } } | { "remove-face": { id: SymbolId, face: number, } } | { "frame": { id: SymbolId, framing: Framing, } } | { "add-part": { id: SymbolId, part: number, framing: Framing, } } | { "split": SymbolId } | { "swap-in": SymbolId } | { "remove": SymbolId } | { "accept-faults": Array<MessageData> } | "accept-no-faults" | { "theme": Theme | null } | "new-deck" | { "reopen": number };

export type FaceView = { "text": string } | { "picture": string | null };

/**
 * A file's length and hash. It holds only digits, letters and a dash, so it is a safe file name.
 */
export type FileKey = string;

/**
 * Files in the place of those that a task has open.
 */
export type FilesToOpen = { "check": Array<[string, FileKey]> } | { "reprint": Array<[string, FileKey]> };

export type FillChoice = {
/**
 * How many symbols there are, besides fillers.
 */
symbols: number,
/**
 * `None` if they make no deck.
 */
now: SymbolCounts | null,
/**
 * The same, with the other choice.
 */
other: SymbolCounts | null,
/**
 * The value of the setting `fill` that makes the other choice.
 */
fill: boolean | null, };

/**
 * What the page's picture editor sets. Each is as in a project file.
 */
export type Framing = { crop: [number, number, number, number] | null, turn: number, treat: Treat | null, edge: PhotoEdge | null, };

/**
 * As the names of the Noto and Source Han fonts end.
 */
export type HanForms = "SC" | "TC" | "JP" | "KR";

/**
 * What a card is in its source: a line, a column where cards stand side by side, or a card in a
 * photo.
 */
export type ListUnit = "line" | "column" | "card";

/**
 * It displays as the command line words it, and serialises as a [`PageMessage`].
 */
export type Message = { data: MessageData,
/**
 * The page's wording by language code. English is always there.
 */
text: { [key in string]: Array<TextPiece> }, };

/**
 * What a message says, in no language.
 */
export type MessageData = { id: string, args: { [key in string]: Argument }, };

export type MissingCardOptions = {
/**
 * As typed.
 */
diameter: string, paper: string,
/**
 * The cards that the PDF leaves out.
 */
ticks: Array<CardMarks>, };

export type MistakeView = { line: number,
/**
 * "line 3" or "column 3".
 */
place: Message, message: Message, };

/**
 * The deck that some more symbols would give.
 */
export type NextDeck = { moreSymbols: number, cards: number, perCard: number, };

/**
 * The files that each task has open, by their names.
 */
export type OpenFiles = {
/**
 * A list of cards that cannot be shown as text, such as a workbook.
 */
check: Array<[string, FileKey]>,
/**
 * A deck's PDF, and then what it was made with.
 */
reprint: Array<[string, FileKey]>, };

/**
 * The first of the user's pictures in a symbol, for the picture editor.
 */
export type OwnPictureView = {
/**
 * Its place among the faces.
 */
face: number,
/**
 * The same for every symbol that shows a part of the same picture.
 */
file: string, framing: Framing,
/**
 * What was done to it, in words. It has none if it cannot be drawn.
 */
treated: Message | null, isPhoto: boolean,
/**
 * The crop that gives a round photo the circle that it has.
 */
circle: [number, number, number, number] | null, };

/**
 * The edge of a photo, or of any picture that fills its whole rectangle.
 */
export type PhotoEdge = "rounded" | "round" | "untouched";

export type PhotoEdit = { "add": { name: string, file: FileKey, } } | { "remove": Array<FileKey> } | "put-back" | { "answer": SymbolAnswer } | "forget-last-answer" | { "tick": { card: CardMarks, has: boolean, } };

/**
 * A symbol in a photo, by its middle in pixels, which stays the same as photos come and go.
 */
export type PhotoPlace = { file: FileKey, at: [number, number], };

export type PhotoTask = { photos: BoxPhotos,
/**
 * With none, the cards are only read, which is far quicker.
 */
draw: MissingCardOptions | null, };

export type PhotoView = { name: string, file: FileKey,
/**
 * Upright, in pixels.
 */
size: [number, number], rings: Array<RingView>,
/**
 * What to do about its cards that were not read.
 */
advice: Array<Message>,
/**
 * Why it cannot be looked at.
 */
problems: Array<Diagnostic>, };

export type PhotosView = {
/**
 * The sentences under the heading.
 */
detail: Array<Message>,
/**
 * How many cards of the deck were not read, once that is fixed.
 */
missing: number, photos: Array<PhotoView>, question: QuestionView | null, };

/**
 * A `symbol` is the picture id of one in the view. A `place` counts from 0, among the cards or
 * the pages of a `task`, or else of the deck.
 */
export type PictureRequest = { "symbol": number } | { "face": { symbol: number, face: number, } } | { "original": { id: SymbolId, face: number, } } | { "card": { task: string | null, place: number, } } | { "shared": { place: number, among: Array<number>, } } | "back" | { "photo": FileKey } | { "in-photo": PhotoPlace } | { "page": { task: string | null, place: number, } };

export type PrintView = { pages: number, sheets: number, sets: number, hasBack: boolean, notes: Array<Message>, warnings: Array<WarningView>, };

export type ProblemKind = "bad-value" | "out-of-range" | "conflict" | "unknown-name" | "duplicate-name" | "too-few-symbols" | "does-not-fit" | "over-limit" | "not-found" | "unreadable" | "unwritable" | "bad-list" | "bad-art" | "wrong-deck" | "bad-project" | "out-of-date" | "bad-request" | "cancelled" | "internal";

export type QuestionView = {
/**
 * The name of the photo that it is in.
 */
photo: string, doubtful: PhotoPlace, choices: Array<PhotoPlace>, };

export type ReprintTask = {
/**
 * By name: the PDF, and then any pictures or ZIPs that it was made from. With none, the deck
 * is the project's.
 */
files: Array<[string, FileKey]>,
/**
 * The cards' numbers, as typed. With none, all of them are drawn, to pick from.
 */
cards: string,
/**
 * The letter of a set.
 */
set: string | null, acceptChanges: boolean, };

export type Request = { "start": { paper: string | null, languages: Array<string>, } } | { "edit": { edit: Edit, group: string | null, } } | { "upload": Upload } | "undo" | { "take-back": string } | "redo" | { "forget": number } | "erase" | { "add-font": { name: string, file: FileKey, } } | { "draft": { field: string, text: string,
/**
 * Tells the tab from any other.
 */
tab: string, } } | "drafts" | { "open-files": FilesToOpen } | { "photos": PhotoEdit } | { "run": Task } | { "task-result": string } | { "picture": PictureRequest } | { "download": { shown: string, file: Download, } } | { "word-note": { id: string, names: Array<string>, } } | "give-up";

export type RingView = {
/**
 * From the unit circle to the card's rim, in pixels.
 */
transform: [number, number, number, number, number, number],
/**
 * From 1, and the same for two photos of one card. None if it was not read.
 */
card: number | null,
/**
 * If it was not read: how to name it, in saying that it is no card of the box.
 */
place: PhotoPlace | null, };

/**
 * Any `cards` cards share exactly `shared` symbols.
 */
export type Rule = { match: number, shared: number, };

/**
 * What a driver must keep, so that [`Editor::restore`] can bring the work back.
 */
export type SavedWork = { index: string,
/**
 * The stored files that are in use. Any other may be deleted.
 */
files: Array<FileKey>, };

/**
 * What a job is busy with. The page is sent its wording.
 */
export type Stage = { data: MessageData,
/**
 * The page's wording by language code. English is always there.
 */
text: { [key in string]: Array<TextPiece> }, };

export type StageProgress = { stage: Stage, done: number, total: number, };

/**
 * What the user said of a doubtful symbol, or of a disc that was not read.
 */
export type SymbolAnswer = { doubtful: PhotoPlace,
/**
 * The same symbol on another card, unless it was none of those offered.
 */
same: PhotoPlace | null,
/**
 * Whether `doubtful` is the middle of a disc that is no card of the box, such as the tin.
 */
no_card: boolean, };

export type SymbolCounts = {
/**
 * Those in the deck that are no fillers.
 */
used: number, fillers: number, };

/**
 * What a symbol is known by, whatever it is renamed to.
 */
export type SymbolId = number | string;

export type SymbolStatus = "used" | "left-out" | "added" | "broken";

export type SymbolView = {
/**
 * Its id in edits. A built-in symbol that fills the deck has none.
 */
id: SymbolId | null, name: string, status: SymbolStatus,
/**
 * The number by which to ask for its picture.
 */
picture: number, faces: Array<FaceView>,
/**
 * The face that it is named after, if that is a word.
 */
word: number | null, problems: Array<Diagnostic>,
/**
 * Only a symbol with a picture of the user's has this.
 */
own: OwnPictureView | null, };

export type Task = { "check": CheckTask } | { "photos": PhotoTask } | { "reprint": ReprintTask } | { "dominoes": DominoTask } | { "board": BoardTask };

export type TaskView = { id: string, heading: Message, notes: Array<Message>, warnings: Array<Message>,
/**
 * Why there is nothing to print.
 */
problems: Array<Diagnostic>,
/**
 * Whether it has faults, and is printed as given.
 */
isAsGiven: boolean,
/**
 * The symbols of `cards`, by number.
 */
names: Array<string>,
/**
 * Those that there are pictures of.
 */
cards: Array<CardView>,
/**
 * For a box's photos, what each of those is known by when it is ticked off.
 */
marks: Array<CardMarks>,
/**
 * How many sets the deck that is reprinted had.
 */
sets: number, pages: number,
/**
 * As in the view of the deck.
 */
han: Array<HanForms>, check: CheckView | null, photos: PhotosView | null, };

export type Template = { name: string, description: string, settings: Settings, };

export type TextPiece = { "words": string } | { "value": string } | { "setting": { name: string, value: string | null, } } | { "design": string };

/**
 * A ready-made set: emoji of which no two are easily confused, or a lesson.
 */
export type Theme = "animals" | "food" | "transport" | "mixed" | "times-tables" | "clocks" | "fractions" | "numbers" | "letters";

/**
 * What a picture is, which decides what is kept of it.
 */
export type Treat = "auto" | "photo" | "drawing" | "whole";

export type Upload = { name: string, file: FileKey, role: UploadRole,
/**
 * The files of one drop have the same group, and are one step for Undo.
 */
group: string | null, };

/**
 * What an uploaded file is meant for.
 */
export type UploadRole = "symbols" | "in-folder" | "project" | "back" | "font" | "rules" | { "face": { id: SymbolId, face: number | null, } };

export type View = {
/**
 * Counts every change to the view.
 */
version: number,
/**
 * Counts the changes to the project.
 */
revision: number,
/**
 * The key of the project's current state. A download request must quote it.
 */
state: string,
/**
 * The same until another deck is begun or opened.
 */
deckId: number,
/**
 * Whether it is more than the deck that the page starts with.
 */
holdsWork: boolean, canUndo: boolean, canRedo: boolean, earlier: Array<EarlierDeckView>,
/**
 * How often everything was erased, so that each tab can clear its own fields.
 */
erasures: number,
/**
 * The names of the fonts that were added.
 */
fonts: Array<string>,
/**
 * Those of *Check a box*.
 */
photos: BoxPhotos,
/**
 * The missing cards that the owner of the box has ticked off.
 */
ticks: Array<CardMarks>, openFiles: OpenFiles,
/**
 * A font with these forms of Chinese characters would be taken, if there were one.
 */
han: Array<HanForms>,
/**
 * Why the work is not being kept.
 */
savingProblems: Array<Diagnostic>,
/**
 * Whether the deck of this revision is still being made.
 */
busy: boolean, progress: StageProgress | null,
/**
 * As they were chosen.
 */
settings: Settings,
/**
 * The paper that the user chose, whatever a template has put in its place.
 */
plainPaper: string,
/**
 * With the template and the defaults.
 */
inEffect: Settings | null,
/**
 * The source on disk that is followed.
 */
source: string | null, sourceProblems: Array<Diagnostic>,
/**
 * How many usable symbols are the user's.
 */
own: number, next: NextDeck | null, fillChoice: FillChoice | null, symbols: Array<SymbolView>,
/**
 * Whether `symbols` and `inEffect` are those of an earlier revision.
 */
symbolsAreOld: boolean,
/**
 * Why there is nothing to print.
 */
problems: Array<Diagnostic>,
/**
 * For each of those that makes the deck wrong, the names of the symbols that it concerns.
 */
faulty: Array<Array<string>>,
/**
 * Whether the deck has faults, and is printed as given.
 */
isAsGiven: boolean, deck: DeckView | null, taskProgress: StageProgress | null, };

export type WarningView = { message: Message,
/**
 * The names of the symbols that it concerns.
 */
symbols: Array<string>, };

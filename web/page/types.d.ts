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
 * The name and key of each photo, in the order in which they were added.
 */
files: Array<[string, FileKey]>, answers: Array<SymbolAnswer>, };

/**
 * Identifies a missing card by places where its symbols appear on photographed cards. Unlike a
 * card's number, those do not change when photos are added or removed.
 */
export type CardMarks = Array<PhotoPlace>;

export type CardView = {
/**
 * The card's number in the whole deck, from 1.
 */
number: number, symbols: Array<number>, };

export type Changed = {
/**
 * The `version` of the first view that includes the change.
 */
version: number,
/**
 * The `state` of that view.
 */
state: string, notes: Array<Message>,
/**
 * The cells of each typed row that seemed to misspell a picture's name, for `Edit::KeepRow`.
 */
skipped: Array<Array<string>>, };

export type CheckTask = {
/**
 * What messages call the list.
 */
name: string, file: FileKey,
/**
 * The encoding of a text file that is not UTF-8.
 */
encoding: string | null,
/**
 * The text of the field. It is parsed last, so that a typo stops the drawing but not the
 * check.
 */
diameter: string, paper: string,
/**
 * Whether to draw the missing cards with the project's symbols and settings.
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
 * What the page's menus offer, and its limits.
 */
export type Choices = { designs: Array<Design>, templates: Array<Template>,
/**
 * Each language's code, and its name in that language.
 */
languages: Array<[string, string]>, limits: Limits, };

export type ColumnView = { index: number, letter: string, isKept: boolean,
/**
 * Whether a second list starts here, beside the first.
 */
startsList: boolean, };

export type DeckView = { revision: number,
/**
 * Whether the cards are provisional, with photos that were rendered for another size of card.
 */
isSketch: boolean, rule: Rule, ruleText: Message, perCard: number,
/**
 * The name of each symbol, by its number.
 */
names: Array<string>,
/**
 * How many cards there will be.
 */
count: number,
/**
 * The cards that are packed so far.
 */
cards: Array<CardView>,
/**
 * `None` until every card is packed, and while the deck has a fault that is not accepted.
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
export type Diagnostic = { kind: ProblemKind, message: Message, hint: Message, };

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
 * The text of each field, by the field's id on the page.
 */
fields: { [key in string]: string },
/**
 * Earlier texts of the list field that were overwritten, the latest first.
 */
earlierLists: Array<string>,
/**
 * The id of the browser tab in which the list was last edited.
 */
listTab: string,
/**
 * How often everything was erased. A tab discards its own drafts if they predate an erasure.
 */
erasures: number, files: OpenFiles, };

export type EarlierDeckView = { id: number, title: string | null, theme: Theme | null,
/**
 * How many symbols it has, or 0 for a ready-made set.
 */
count: number,
/**
 * The names of its first few symbols.
 */
names: Array<string>,
/**
 * In seconds since 1970.
 */
leftAt: number | null, };

export type Edit = { "settings": Settings } | "shuffle" | { "another-layout": number } | { "players": Players } | { "words": string } | { "keep-row": Array<string> } | { "rename": { id: SymbolId, to: string, } } | { "set-face": { id: SymbolId, face: number | null, text: string, } } | "add-pictures" | { "set-picture": { id: SymbolId, face: number | null, picture: string, } } | { "swap-filler": { name: string, picture: string, } } | { "filler-theme": Theme | null } | { "match-names": boolean } | { "remove-face": { id: SymbolId, face: number, } } | { "adjust": { id: SymbolId, size: number, upright: boolean, } } | { "frame": { id: SymbolId, framing: Framing, } } | { "add-part": { id: SymbolId, part: number, framing: Framing, } } | { "split": SymbolId } | "find-heads" | { "add-head": { id: SymbolId, at: [number, number], } } | { "cut": { id: SymbolId, stroke: Stroke, } } | { "keep-together": SymbolId } | { "choose-people": Array<Person> } | { "swap-in": SymbolId } | { "remove": SymbolId } | { "accept-faults": Array<MessageData> } | "accept-no-faults" | { "theme": Theme | null } | "new-deck" | { "reopen": number };

export type FaceView = { "text": string } | { "picture": string | null };

/**
 * A file's length and hash. It holds only digits, letters and a dash, so it is a safe file name.
 */
export type FileKey = string;

/**
 * New files for a task, which replace those that it has open.
 */
export type FilesToOpen = { "check": Array<[string, FileKey]> } | { "reprint": Array<[string, FileKey]> };

export type FillChoice = {
/**
 * How many symbols there are, besides fillers.
 */
symbols: number,
/**
 * The counts of the current deck. `None` if the symbols make no deck.
 */
now: SymbolCounts | null,
/**
 * The counts that the other choice would give.
 */
other: SymbolCounts | null,
/**
 * The value of the setting `fill` that makes the other choice.
 */
fill: boolean | null, };

export type FoundPicture = { key: string, name: string,
/**
 * Whether the deck has it already.
 */
isUsed: boolean, };

/**
 * What the page's picture editor sets. Each field has the meaning that it has in a project file.
 */
export type Framing = { crop: [number, number, number, number] | null, turn: number, treat: Treat | null, edge: PhotoEdge | null, };

/**
 * As the names of the Noto and Source Han fonts end.
 */
export type HanForms = "SC" | "TC" | "JP" | "KR";

export type Limits = { symbols: number, deckMegabytes: number, fileMegabytes: number, zipMegabytes: number, megapixels: number, undoSteps: number, };

/**
 * The user's answers on how to read one list.
 */
export type ListAnswers = { choices: ListChoices, sheet: string | null, encoding: string | null, };

/**
 * What the user has settled in the page's table of a list. Each overrules a guess.
 */
export type ListChoices = {
/**
 * Whether each of these lines is kept.
 */
rows: { [key in number]: boolean },
/**
 * The same for columns, from 0.
 */
columns: { [key in number]: boolean },
/**
 * Whether a sign such as `=` divides a line into two faces.
 */
pairs: boolean | null,
/**
 * Whether a row holds several symbols.
 */
sideBySide: boolean | null, };

/**
 * What a card is in its source: a line, a column where cards stand side by side, or a card in a
 * photo.
 */
export type ListUnit = "line" | "column" | "card";

export type ListView = {
/**
 * The name of its file, or `None` if it was typed.
 */
name: string | null, answers: ListAnswers, columns: Array<ColumnView>, rows: Array<RowView>,
/**
 * How many more rows it has than are shown.
 */
more: number, sheets: Array<string>, sheet: string | null,
/**
 * The line that may or may not be a header.
 */
doubtedLine: number | null,
/**
 * The state of each of these two switches, or `None` if the list has no use for it.
 */
pairs: boolean | null, sideBySide: boolean | null,
/**
 * The first line that is not UTF-8, which the page shows in each encoding that it offers.
 */
foreignLine: Array<number> | null,
/**
 * Whether its symbols are in the project.
 */
isAdded: boolean,
/**
 * Why the user's latest answers give no symbols.
 */
problems: Array<Diagnostic>, };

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
 * The text of the field.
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
 * A deck's PDF, and then the pictures or ZIPs that it was made from.
 */
reprint: Array<[string, FileKey]>, };

/**
 * The first of the user's pictures in a symbol, for the picture editor.
 */
export type OwnPictureView = {
/**
 * The picture's index among the symbol's faces.
 */
face: number,
/**
 * The picture's file key. Symbols that are cut from one picture have the same key.
 */
file: string, framing: Framing,
/**
 * How the picture was treated, such as cut out. `None` if it cannot be drawn.
 */
treated: Message | null, isPhoto: boolean,
/**
 * Whether it prints cut out along its `outline`.
 */
isSticker: boolean,
/**
 * An SVG path in per cent of the turned picture. It is empty if there is nothing to cut out,
 * and `None` if the picture has not been looked at.
 */
outline: string | null, isHead: boolean,
/**
 * For a round photo, its circle as a crop in per cent, even if it was placed automatically.
 */
circle: [number, number, number, number] | null, };

/**
 * What the user says of one of the people who were found.
 */
export type Person = { id: SymbolId,
/**
 * A blank one leaves the name as it is.
 */
name: string, isKept: boolean, };

/**
 * The edge of a photo, or of any picture that fills its whole rectangle.
 */
export type PhotoEdge = "rounded" | "round" | "untouched" | "head";

export type PhotoEdit = { "add": { name: string, file: FileKey, } } | { "remove": Array<FileKey> } | "put-back" | { "answer": SymbolAnswer } | "forget-last-answer" | { "tick": { card: CardMarks, has: boolean, } };

/**
 * A symbol in a photo, identified by its centre in pixels. Unlike a symbol's number, that does not
 * change when photos are added or removed.
 */
export type PhotoPlace = { file: FileKey, at: [number, number], };

export type PhotoTask = { photos: BoxPhotos,
/**
 * How to draw the missing cards. With `None`, the photos are only read, which is far quicker.
 */
draw: MissingCardOptions | null, };

export type PhotoView = { name: string, file: FileKey,
/**
 * The photo's width and height in pixels, once it is turned upright.
 */
size: [number, number], rings: Array<RingView>,
/**
 * What to do about the cards in this photo that were not read.
 */
advice: Array<Message>,
/**
 * Why the photo cannot be decoded or searched for cards.
 */
problems: Array<Diagnostic>, };

export type PhotosView = {
/**
 * The sentences under the heading.
 */
detail: Array<Message>,
/**
 * How many of the deck's cards are in no photo. It is 0 until the photos determine the deck.
 */
missing: number, photos: Array<PhotoView>, question: QuestionView | null, };

export type PictureGroup = "nature" | "food" | "places" | "activities" | "things" | "people" | "smileys" | "signs" | "flags" | "drawings";

/**
 * What *Add pictures* would do.
 */
export type PictureOffer = {
/**
 * How many of the `words` would get a picture.
 */
found: number,
/**
 * How many symbols have only words.
 */
words: number, };

export type PictureQuery = { "group": PictureGroup } | { "search": { words: Array<string>, languages: Array<string>, } };

/**
 * A `symbol` is the `picture` number of a symbol in the view. A `place` is an index among the
 * cards or the pages of `task`, or of the deck if there is no `task`.
 */
export type PictureRequest = { "symbol": number } | { "face": { symbol: number, face: number, } } | { "original": { id: SymbolId, face: number, } } | { "with-edge": { id: SymbolId, edge: PhotoEdge, } } | { "card": { task: string | null, place: number, } } | { "shared": { place: number, among: Array<number>, } } | "back" | { "earlier": number } | { "built-in": string } | { "photo": FileKey } | { "in-photo": PhotoPlace } | { "page": { task: string | null, place: number, } };

export type Players = "3-to-5" | "6-to-8" | "9-and-up";

export type PrintView = { pages: number,
/**
 * Those of the key and the rules too.
 */
sheets: number, sets: number, hasBack: boolean, notes: Array<Message>, warnings: Array<WarningView>, };

export type ProblemKind = "bad-value" | "out-of-range" | "conflict" | "unknown-name" | "duplicate-name" | "too-few-symbols" | "does-not-fit" | "over-limit" | "not-found" | "unreadable" | "unwritable" | "bad-list" | "bad-art" | "wrong-deck" | "bad-project" | "out-of-date" | "bad-request" | "cancelled" | "internal";

export type QuestionView = {
/**
 * The name of the photo that holds the doubtful symbol.
 */
photo: string, doubtful: PhotoPlace, choices: Array<PhotoPlace>, };

export type ReprintTask = {
/**
 * The name and key of the PDF, and then of any pictures or ZIPs that it was made from. If
 * there are none, the project's own deck is reprinted.
 */
files: Array<[string, FileKey]>,
/**
 * The cards' numbers, as typed. If it is empty, every card is drawn for the user to pick from.
 */
cards: string,
/**
 * The letter of a set.
 */
set: string | null, acceptChanges: boolean, };

export type Request = { "start": { paper: string | null, languages: Array<string>, } } | { "edit": { edit: Edit, group: string | null, } } | { "upload": Upload } | { "read-again": ListAnswers } | { "find-pictures": { query: PictureQuery, language: string, } } | "undo" | { "take-back": string } | "redo" | { "forget": number } | "erase" | { "add-font": { name: string, file: FileKey, } } | { "draft": { field: string, text: string,
/**
 * The id of the browser tab.
 */
tab: string, } } | "drafts" | { "open-files": FilesToOpen } | { "photos": PhotoEdit } | { "run": Task } | { "task-result": string } | { "picture": PictureRequest } | { "download": { shown: string, file: Download, } } | { "word-note": { id: string, names: Array<string>, } } | "give-up";

export type RingView = {
/**
 * From the unit circle to the card's rim, in pixels.
 */
transform: [number, number, number, number, number, number],
/**
 * The card's number from 1, the same in every photo of it. `None` if the card was not read.
 */
card: number | null,
/**
 * For a disc that was not read, the place to quote in an answer that it is no card.
 */
place: PhotoPlace | null, };

export type RowView = { line: number,
/**
 * One for each of the view's columns.
 */
cells: Array<string>, isKept: boolean, };

/**
 * Any `cards` cards share exactly `shared` symbols.
 */
export type Rule = { match: number, shared: number, };

/**
 * What a driver must store, so that [`Editor::restore`] can bring the work back.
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
 * Its points are in per cent of the whole picture, once it is turned.
 */
export type Stroke = { tool: Tool, points: Array<[number, number]>,
/**
 * That of a brush, in per cent of the picture's width.
 */
radius: number, };

/**
 * The user's answer about a symbol that could not be identified, or a disc that was not read.
 */
export type SymbolAnswer = { doubtful: PhotoPlace,
/**
 * The same symbol on another card. `None` if the user picked none of the candidates.
 */
same: PhotoPlace | null,
/**
 * Whether `doubtful` is the middle of a disc that is no card of the box, such as the tin.
 */
no_card: boolean, };

export type SymbolCounts = {
/**
 * The symbols in the deck that are not fillers.
 */
used: number, fillers: number, };

/**
 * Identifies a symbol in edits. Renaming the symbol does not change it.
 */
export type SymbolId = number | string;

export type SymbolStatus = "used" | "left-out" | "added" | "broken";

export type SymbolView = {
/**
 * The id by which edits name the symbol. A filler has none.
 */
id: SymbolId | null, name: string, labels: Record<string, string>,
/**
 * Times the usual size.
 */
size: number, isUpright: boolean,
/**
 * Whether it has only words, which a picture could match.
 */
wantsPicture: boolean, status: SymbolStatus,
/**
 * The number that identifies its rendered picture in a `PictureRequest`.
 */
picture: number, faces: Array<FaceView>,
/**
 * The index of the word that the symbol is named after, if it is named after one.
 */
word: number | null, problems: Array<Diagnostic>,
/**
 * `None` unless the symbol has a picture of the user's.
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
 * The name of each symbol on `cards`, by its number.
 */
names: Array<string>,
/**
 * The cards that the task has drawn, whose images the page can request.
 */
cards: Array<CardView>,
/**
 * For a box's photos, what identifies each of `cards` when the user ticks it off.
 */
marks: Array<CardMarks>,
/**
 * How many sets the deck that is reprinted had.
 */
sets: number, pages: number,
/**
 * The regional forms of Chinese characters that the task needs, so the page can fetch a font.
 */
han: Array<HanForms>, check: CheckView | null, photos: PhotosView | null, };

export type Template = { name: string, description: string, settings: Settings, };

export type TextPart = string | { variable: string, } | { text: string, } | { by: string, variants: { [key in string]: Array<TextPart> }, otherwise: string, };

export type TextPiece = { "words": string } | { "value": string } | { "number": string } | { "setting": { name: string, value: string | null, } } | { "design": string };

/**
 * A ready-made set: emoji of which no two are easily confused, or a lesson.
 */
export type Theme = "animals" | "food" | "transport" | "christmas" | "halloween" | "school" | "clothes" | "body" | "sport" | "mixed" | "times-tables" | "clocks" | "fractions" | "numbers" | "letters";

export type Tool = "loop" | "add" | "erase";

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
 * Identifies the deck. It changes when a new deck is started or opened.
 */
deckId: number,
/**
 * Whether the project differs from the one that the page starts with.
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
 * The photos of *Check a box*.
 */
photos: BoxPhotos,
/**
 * The missing cards that the owner of the box has ticked off.
 */
ticks: Array<CardMarks>, openFiles: OpenFiles,
/**
 * The regional forms of Chinese characters that the deck needs, so the page can fetch a font.
 */
han: Array<HanForms>,
/**
 * Why the work cannot be saved.
 */
savingProblems: Array<Diagnostic>,
/**
 * Whether the deck of this revision is still being made.
 */
busy: boolean, progress: StageProgress | null,
/**
 * The settings that the user has set.
 */
settings: Settings,
/**
 * `None` if the settings are those of no age.
 */
players: Players | null,
/**
 * Whether the deck has a size that `players` did not set.
 */
hasOwnSize: boolean,
/**
 * The paper that the user chose, whatever a template has put in its place.
 */
plainPaper: string,
/**
 * The settings with the template's values and the defaults filled in.
 */
inEffect: Settings | null,
/**
 * The name of the folder or file on disk that the project follows.
 */
source: string | null, sourceProblems: Array<Diagnostic>,
/**
 * How many usable symbols are the user's.
 */
own: number, next: NextDeck | null, fillChoice: FillChoice | null,
/**
 * The theme that supplies the fillers.
 */
fillerTheme: Theme | null, pictureOffer: PictureOffer,
/**
 * Whether each picture matches its name. `None` if every picture has a word of its own.
 */
matchesNames: boolean | null,
/**
 * The list that was just added, unless it was plain.
 */
list: ListView | null,
/**
 * How many pictures `Edit::FindHeads` has yet to look at.
 */
unseen: number,
/**
 * Why no heads can be found.
 */
headProblems: Array<Diagnostic>, symbols: Array<SymbolView>,
/**
 * Whether `symbols` and `inEffect` are those of an earlier revision.
 */
symbolsAreOld: boolean,
/**
 * Why there is nothing to print.
 */
problems: Array<Diagnostic>,
/**
 * For each fault among `problems`, the names of the symbols that it concerns.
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

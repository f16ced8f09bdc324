// Generated from the Rust types by `UPDATE_TYPES=1 cargo test --lib typescript`. Do not edit.

/** Settings by their names in a project file. */
export type Settings = Record<string, unknown>;

export type CardView = {
/**
 * From 1.
 */
number: number, symbols: Array<number>, };

export type Changed = { revision: number,
/**
 * Notes about the change, to show to the user.
 */
notes: Array<Message>, };

export type CheckView = { number: number, valid: boolean, cards: number, symbols: number, ruleText: string,
/**
 * The answer, in the command line's words.
 */
heading: string, explanation: Array<string>, missing: Array<Array<string>>,
/**
 * Which of `missing` the retail box is sold without.
 */
neverInBox: Array<number>,
/**
 * What a mistake's `line` counts: "line" or "column".
 */
unit: string, mistakes: Array<MistakeView>, notes: Array<Message>,
/**
 * The whole report, as the command line gives it.
 */
text: string,
/**
 * Whether there are pictures of the missing cards.
 */
drawn: boolean,
/**
 * Why there are none.
 */
problems: Array<Diagnostic>, };

/**
 * What the page's lists offer.
 */
export type Choices = { designs: Array<Design>, templates: Array<Template>, };

export type DeckView = { revision: number,
/**
 * Its cards will be packed again, with sharper photos.
 */
isSketch: boolean, rule: Rule, ruleText: string, perCard: number,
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
 * The setting at fault, if it is a setting.
 */
setting: Setting | null,
/**
 * The name of the symbol at fault, if it is a symbol.
 */
symbol: string | null, message: Message, hint: Message, };

export type Download = "deck.pdf" | "deck-png.zip" | "box.pdf" | "project.zip" | "missing.pdf";

export type Edit = { "settings": Settings } | { "words": string } | { "rename": { id: SymbolId, to: string, } } | { "remove": SymbolId } | { "theme": Theme | null };

/**
 * Wording with `{placeholders}`, and a value for each. It displays as the command line words it.
 */
export type Message = { template: string, values: { [key in string]: MessageValue }, };

export type MessageValue = { "text": string } | { "count": number } | { "setting": Setting } | { "list": Array<MessageValue> } | { "message": Message };

export type MistakeView = { line: number, message: Message, };

/**
 * The deck that some more symbols would give.
 */
export type NextDeck = { moreSymbols: number, cards: number, perCard: number, };

export type PrintView = { pages: number, sheets: number, sets: number, hasBack: boolean, notes: Array<string>, warnings: Array<WarningView>, };

export type ProblemKind = "bad-value" | "out-of-range" | "conflict" | "unknown-name" | "duplicate-name" | "too-few-symbols" | "does-not-fit" | "over-limit" | "not-found" | "unreadable" | "unwritable" | "bad-list" | "bad-art" | "bad-project" | "out-of-date" | "bad-request" | "cancelled" | "internal";

export type ProgressView = { stage: string, done: number, total: number, };

/**
 * A circle around a symbol, in shares of the card's picture. The radius is a share of its width.
 */
export type Ring = { x: number, y: number, radius: number, };

/**
 * Any `cards` cards share exactly `shared` symbols.
 */
export type Rule = { match: number, shared: number, };

/**
 * An option of any command. It displays as its flag, and serialises as its key in a project file,
 * which is also the name of its control on the page.
 */
export type Setting = "accept-changes" | "another" | "back-offset" | "back-picture" | "backs" | "bleed" | "box" | "calibrate" | "card-margin" | "card-thickness" | "cards" | "cut-contour" | "cut-file" | "cycle" | "deck" | "design" | "diameter" | "double" | "dpi" | "encoding" | "faces" | "fill" | "font" | "gap" | "header" | "json" | "keep" | "key" | "loop" | "map" | "match" | "no-backs" | "no-header" | "no-transparent" | "one-back" | "one-per-page" | "only" | "only-set" | "orientation" | "outline" | "output" | "page-margin" | "paper" | "per-card" | "port" | "print" | "random" | "remove" | "rim" | "rotation" | "rules" | "save-list" | "seed" | "sets" | "shape" | "shared" | "size" | "size-ratio" | "symbols" | "template" | "theme" | "tile" | "title";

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
picture: number, problems: Array<Diagnostic>, };

export type Template = { name: string, description: string, settings: Settings, };

/**
 * A set of emoji in which no two are easily confused.
 */
export type Theme = "animals" | "food" | "transport" | "mixed";

/**
 * What an uploaded file is meant for.
 */
export type UploadRole = "symbols" | "in-folder" | "back" | "project";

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
 * Whether the deck of this revision is still being made.
 */
busy: boolean, progress: ProgressView | null,
/**
 * As they were chosen.
 */
settings: Settings,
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
own: number, next: NextDeck | null, symbols: Array<SymbolView>,
/**
 * Whether `symbols` and `inEffect` are those of an earlier revision.
 */
symbolsAreOld: boolean,
/**
 * Why there is no deck.
 */
problems: Array<Diagnostic>, deck: DeckView | null,
/**
 * The number of the list that is being checked.
 */
checking: number | null, };

export type WarningView = { message: Message,
/**
 * The names of the symbols that it concerns.
 */
symbols: Array<string>, };

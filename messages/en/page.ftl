### The page's own texts. They are Fluent too, with no functions.
###
### data-t="id" in index.html takes the value as the element's text, and .aria-label, .title,
### .placeholder and .alt as its attributes. A problem has a .hint. Problems and notes have no
### capital and no full stop, as in common.ftl.
###
### Numbers are written in the language's own way. A variable named $link or $code is an element.

## Shared by all screens.

language-name = English
language =
    .aria-label = Language of this page
menu = Menu
tasks =
    .aria-label = Tasks
notices =
    .aria-label = Notices
make-a-deck = Make a deck
check-a-box = Check a box
lost-card = Lost card
more-games = More games
undo =
    .aria-label = Undo
    .title = Undo (Ctrl+Z)
redo =
    .aria-label = Redo
    .title = Redo (Ctrl+Shift+Z)
new-deck = New deck
open-project = Open project
save-project = Save project
my-decks = My decks
done = Done
close = Close
remove = Remove
remove-named = Remove { $name }
open = Open
open-named = Open { $name }
# The answer that declines to delete something.
keep = Keep
stop = Stop
take-it-back = Take it back
quoted = “{ $text }”
# A control that is named in a message, with the value to give it.
quoted-with-value = “{ $label }: { $value }”
# It stands in messages after "try" or "choose", and as their subject.
deck-by-size = the deck of { $cards } cards of { $per_card }
symbol-count =
    { $count ->
        [one] { $count } symbol
       *[other] { $count } symbols
    }
card-count =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
page-count =
    { $count ->
        [one] { $count } page
       *[other] { $count } pages
    }
card-with-symbols = Card { $number }: { $names }
page-number = Page { $number }
pages =
    .aria-label = Pages
shuffle = Shuffle
download-pdf = Download PDF
take-a-photo = Take a photo
paper = Paper
# A paper size.
paper-letter = Letter
true-size = Print at true size (100%).
# $what is a count of pages or of cards.
print-at-true-size = { $what }. { true-size }
let-go = Let go to add them
server-stopped = Roundel has stopped, and your work is kept. Run { $code } as before, and go on in the page that it opens.

## The names of downloads, without their endings.

file-deck = deck
file-deck-png = deck-png
file-box = box
file-cut = cut
file-calibration = calibration
file-project = project
file-photos = photos
file-missing = missing
file-lost-cards = lost-cards
file-dominoes = dominoes
file-loop = loop-cards
file-board = board

## Problems that the page finds for itself.

failed = that could not be done
    .hint = try it again, or reload the page
server-not-reached = that did not reach Roundel
    .hint = check that “roundel serve” is still running
browser-stopped = that made the browser stop, perhaps for want of memory
    .hint = your work is still here. Try it with fewer or smaller files
cannot-start = Roundel cannot start in this browser, or its file is cut short
    .hint = open a fresh copy in a recent Chrome, Edge, Firefox or Safari
not-fetched = a part of Roundel did not arrive
    .hint = check your internet connection, and reload the page. Your work is kept
models-not-fetched =
    heads cannot be cut out yet, since that part of Roundel did not arrive
    .hint =
        it needs the internet once. Until then, photos are circles, and all else works
storage-lost = the browser has lost hold of your pictures
    .hint = reload the page. What was saved is still there
not-erased = the browser did not let your work be erased
    .hint = reload the page, and try again
storage-full = this browser has no room left to keep your work
    .hint = choose “{ save-project }” in the menu before you close the page
storage-refused = this browser will not keep your work, perhaps because the window is private
    .hint = { storage-full.hint }
work-not-kept = what you do now will not be kept
    .hint = { storage-full.hint }
upload-too-large = { $name } is larger than { $limit } MB, the most that the page takes
    .hint = use a smaller file
upload-unreadable = { $name } cannot be read
    .hint = check that it is still there
too-many-files = that is more than { $limit } files, the most that the page takes
    .hint = put the pictures for the game in a folder of their own
folder-unreadable = the dropped folder { $name } cannot be read
    .hint = use “{ choose-folder }”, or drop the files that are in it
adding-cut-short = adding your files was cut short, so some of them may be missing
    .hint = add them all again: none is added twice
adding-finished =
    { $count ->
        [one] adding { $count } file was cut short, and has been finished
       *[other] adding { $count } files was cut short, and has been finished
    }
more-messages =
    { $count ->
        [one] and { $count } more message
       *[other] and { $count } more messages
    }

## Fonts.

add-font = Add a font file
fetching-font = Fetching a font for { $script }…
# $script is one of the languages or alphabets below.
no-font-for-script = No font here has the letters for { $script }.
no-font-for-letters = No font here has { $letters }.
added-fonts-lack-them = They are not in { $fonts } either.
add-any-font = To print them, add a font file.
add-noto-font = To print them, add a font file, such as { $fonts }, which is free at fonts.google.com/noto.
font-now-used = words are now printed in { $name }
script-arabic = Arabic
script-hebrew = Hebrew
script-devanagari = Devanagari
script-thai = Thai
script-chinese = Chinese
script-japanese = Japanese
script-korean = Korean

## Step 1. The three choices must be short, since they share a phone's width.

who-will-play = Who will play?
ages-3-to-5 = Ages 3 to 5
ages-6-to-8 = Ages 6 to 8
ages-9-and-up = 9 and up
about-ages-3-to-5 = Large cards with up to 4 symbols, nearly upright.
about-ages-6-to-8 = Up to 6 symbols on a card, and none upside down.
about-ages-9-and-up = Usually 8 symbols on a card, turned every way.
about-own-size = The deck's size is your own choice, under “{ group-level }”.

## Step 2. A symbol is one thing to spot on a card. A filler is a built-in symbol that completes a deck.

choose-symbols = What is on the cards?
drop-files = Drop photos, drawings or a word list here
choose-files = Add pictures or a list
choose-folder = Add a folder
reading-file = Reading { $name }…
adding-files = Adding { $number } of { $count } files…
type-words = Or type words and emoji
# Three everyday words for the empty field, with commas between them.
words-example = rainbow, cat, apple
add = Add
words-help = One on each line, or paste a list.
words-more = Pairs, sums and clocks
words-pairs = A comma or = on a line makes a matching pair, such as { $code }.
words-pairs-example = 3 + 4 = 7
words-drawn = These are drawn for you: { $code }.
ready-made = Or use a ready-made set

# The ready-made sets. Each stands under a small picture, so keep to one short word if you can.
theme-classic = Classic
theme-animals = Animals
theme-food = Food
theme-transport = Transport
theme-christmas = Christmas
theme-halloween = Halloween
theme-school = School
theme-clothes = Clothes
theme-body = Body
theme-sport = Sport
theme-mixed = Mixed
theme-times-tables = Times tables
theme-clocks = Clocks
theme-fractions = Fractions
theme-numbers = Numbers to 20
theme-letters = Letters
replaced-by-theme =
    { $count ->
        [one] Replaced your { $count } symbol, which is kept under { my-decks }.
       *[other] Replaced your { $count } symbols, which are kept under { my-decks }.
    }

your-photos = Your photos
# Three ways to show the photos.
edges-head = Cut out
edges-round = In circles
edges-whole = Whole
still-circles =
    { $count ->
        [one] No head was found in one photo, so it is a circle.
       *[other] No head was found in { $count } photos, so they are circles.
    } To cut out a pet or a toy, choose it below, and then “{ cut-by-hand }”.
find-heads =
    { $count ->
        [one] Find the heads in { $count } photo
       *[other] Find the heads in { $count } photos
    }
looking-for-heads = Looking for heads…
looking-for-heads-in = Looking for heads in picture { $number } of { $count }…
stopping = Stopping…
name-people = Name the people
edit-pictures = Crop and turn pictures
match-names = Match each picture with its name

add-picture-to-word = Add a picture to this word
add-pictures-to-all = Add pictures to all { $words } words
add-pictures-to-some =
    { $found ->
        [one] Add a picture to { $found } of these { $words } words
       *[other] Add pictures to { $found } of these { $words } words
    }
pick-pictures =
    { $words ->
        [one] Pick a picture for { $words } word
       *[other] Pick pictures for { $words } words
    }
keep-row = Keep “{ $line }” as a symbol

# "57 cards of 8" is 57 cards with 8 symbols on each.
yours-make =
    { $count ->
        [one] Your { $count } symbol makes { $cards } cards of { $per_card }.
       *[other] Your { $count } symbols make { $cards } cards of { $per_card }.
    }
yours-make-none =
    { $count ->
        [one] Your { $count } symbol makes no deck yet.
       *[other] Your { $count } symbols make no deck yet.
    }
these-make = { $cards } cards of { $per_card }, with { $used } different symbols.
no-deck-with-settings = These symbols cannot be made into a deck with these settings.
none-can-be-drawn = None of your symbols can be drawn yet.
replace-fillers =
    { $count ->
        [one] A built-in picture, called a filler, completes the deck. One more of your own would replace it.
       *[other] { $count } built-in pictures, called fillers, complete the deck. As many more of your own would replace them.
    }
some-left-out =
    { $count ->
        [one] { $count } is left out.
       *[other] { $count } are left out.
    }
more-would-make = { $more } more would make { $cards } cards of { $per_card }.
larger-uses-more = A larger deck would use more.
# How the symbols are used now, and a link to the other choice. Both are among the six below.
fill-choice = { $now } · or { $link }
fill-all-with-fillers =
    { $fillers ->
        [one] all { $used }, with { $fillers } filler
       *[other] all { $used }, with { $fillers } fillers
    }
fill-some = { $used } of the { $count }
fill-none = no fillers
fill-add-more = add more
fill-all = all { $count }
fill-more-cards =
    { $fillers ->
        [one] more cards, with { $fillers } filler
       *[other] more cards, with { $fillers } fillers
    }
add-fillers = Add fillers
fillers-from = Fillers from
following = Following your changes to { $name }

see-symbols = See and change the symbols
skip-symbols = Skip the list of symbols
symbols =
    .aria-label = Symbols
name-of = Name of { $name }
swap-filler = Swap the filler { $name }
# These four stand on a narrow tile.
filler = filler
needs-font = Needs a font
pick-a-picture = Pick a picture
swap-in = Swap in
pick-picture-for = Pick a picture for { $name }
swap-in-named = Swap in { $name }, which is left out
removed-symbol = Removed “{ $name }”.

## How a list was read.

list-read =
    .aria-label = How the list was read
how-file-was-read = How { $name } was read
how-list-was-read = How your list was read
use-column = Use column { $letter }
use-line = Use line { $number }
# Of a workbook.
sheet = Sheet
is-heading = Is “{ $line }” a heading?
skip-heading = Yes, skip it
print-heading = No, print it
lines-are-pairs = Each line is a matching pair
lists-side-by-side = Several lists stand side by side
list-help = Grey is not printed. Tap a row or a column to change that.
list-has-more =
    { $count ->
        [one] The list has { $count } more row.
       *[other] The list has { $count } more rows.
    }
encoding-by-line = Encoding: which line is spelt right?
encoding-of-file = Encoding of the file
encoding-choose = Choose…
script-western = Western
script-old-mac = Western, old Mac
script-central-european = Central European
script-baltic = Baltic
script-cyrillic = Cyrillic
script-greek = Greek
script-turkish = Turkish
script-vietnamese = Vietnamese
script-simplified-chinese = Simplified Chinese
script-traditional-chinese = Traditional Chinese

## Step 3.

shape-and-paper = Shape and paper
shape = Shape
shape-circle = Round
shape-hexagon = Hexagon
shape-square = Square
shape-rectangle = Rectangle

## The folded groups of settings. Each is named for what a person wants.

more-choices = More choices

group-level = Make it easier or harder
game = Game
# The numbers are cards that are compared, and symbols that they share.
game-classic = Classic: 2 cards share 1
game-twin = Twin: 2 cards share 2
game-triple = Triple: 3 cards share 1
game-triple-twin = Triple twin: 3 cards share 2
game-quad = Quad: 4 cards share 1
game-quint = Quint: 5 cards share 1
design = Size of the deck
design-automatic = As large as the symbols allow
design-choice = { $cards } cards of { $per_card } ({ $symbols } symbols)
cards = Fewer cards
cards-field =
    .placeholder = all
rotation = Symbols turn up to (°)
size-ratio = Size contrast
early-readers = For early readers
early-readers-help = Upright black words in school letters, all of one size.
faces = Matching pairs
faces-mixed = Mixed on every card
faces-split = Half the deck each

group-gift = Make it a gift: title, backs and box
title = Title
title-help = It goes on the backs, the box, the key and the rules.
backs = Print backs
back-picture = Use my own picture
back-colour = Colour of the backs
automatic = Automatic
colour-red =
    .aria-label = Red
colour-orange =
    .aria-label = Orange
colour-yellow =
    .aria-label = Yellow
colour-green =
    .aria-label = Green
colour-teal =
    .aria-label = Teal
colour-blue =
    .aria-label = Blue
colour-purple =
    .aria-label = Purple
colour-pink =
    .aria-label = Pink
colour-other = Another colour
duplex = The printer turns the paper on
duplex-long = The long edge
duplex-short = The short edge
offset-right = Move backs right (mm)
offset-down = Move backs down (mm)
offset-help = If the backs print out of place, the test page shows by how much.
download-calibration = Download the test page
card-thickness = Card thickness, for the box
download-box = Download a box to fold

# The key is a sheet of all the symbols with their names.
group-rules = Add rules and a key
rules = Add a page of ways to play
key = Add a key of the symbols
rules-text = Use my own rules
rules-text-help = From a plain text file.
extras = Print the key and the rules
extras-pages = As pages
extras-cards = As cards that fit the box
lang = Language of what is printed

group-class = Print for a class
sets = Sets
sets-help = Each set gets its own colour and letter, so that mixed cards can be sorted.
numbers = Number the cards
ink = Ink
ink-colour = Colour
ink-grey = Grey
ink-black = Black, for a photocopier

group-look = Change the look
captions = Names under pictures
word-colour = Colour of words
word-colour-varied = Another on each card
word-colour-black = All black
word-colour-blue = All blue
font = Use my own font
background = Background
rim = Rim
# No colour.
no-colour = None
tint-ivory = Ivory
tint-yellow = Pale yellow
tint-blue = Pale blue
tint-green = Pale green
tint-pink = Pale pink
keyline = Thin line around symbols
keyline-auto = Where one is needed
keyline-none = Never
keyline-black = Always, black
keyline-white = Always, white
treat = Treat all pictures as
treat-auto = What each seems to be
treat-photos = Photos
treat-drawings = Drawings on paper
treat-all-whole = Whole, like flags
keep-backdrops = Keep plain backdrops
tint = Colour one-colour icons
merge = Merge lines that share a word
merge-help = Turn it on first, and then add the list.

group-size = Change size and spacing
diameter = Card size
size = Card width and height
size-poker = Poker
size-bridge = Bridge
size-tarot = Tarot
size-mini = Mini
gap = Gap between symbols
card-margin = Card margin
effort = How tightly to pack
effort-draft = Quick
effort-normal = Normal
effort-best = Fullest
# The number that decides how the symbols are shuffled.
seed = Deal number

group-made = Use labels, a print shop or a cutter
template = Print on or for
template-none = Plain paper
template-avery-5294 = Avery 5294: 12 round labels of 2.5 in, on Letter
template-avery-5295 = Avery 5295: 6 round labels of 84 mm, on Letter
template-cricut-a4 = Cricut Print Then Cut, on A4
template-cricut-letter = Cricut Print Then Cut, on Letter
template-endisch-6500080x = Endisch 6500080x: 6 round labels of 80 mm, on A4
template-endisch-6500085x = Endisch 6500085x: 6 round labels of 85 mm, on A4
template-game-crafter-circle = The Game Crafter: round cards of 3.5 in
template-online-labels-ol2279 = Online Labels OL2279: 6 round labels of 3 in, on Letter
template-print-shop = A print shop: one card on each page
template-silhouette-a4 = Silhouette Print & Cut, on A4
template-silhouette-letter = Silhouette Print & Cut, on Letter
paper-of-template = Set by the template
template-wants-pngs = Its software takes pictures, so choose “{ download-pngs }”.
# How far colour runs on past the cut.
bleed = Bleed
dpi = PNG resolution (dpi)
one-per-page = One card on each page
transparent = PNGs on a clear ground
one-back = One back for all the PNGs
cut-contour = Cut lines as CutContour
download-pngs = Download PNGs
download-cut-svg = Cut lines as SVG
download-cut-dxf = Cut lines as DXF

group-printer = Suit my printer
outline = Cut lines
outline-solid = Printed
outline-none = Not printed
page-margin = Page margin
orientation = Pages lie
orientation-best = Best fit
orientation-portrait = Portrait
orientation-landscape = Landscape
footer = Footer with a ruler
record = Let the PDF remember its deck
record-help = A lost card can then be printed again from the PDF.

# Settings that came with a file, and can only be removed.
attached-back-picture = Back: { $value }
attached-deck = List of cards: { $value }
attached-font = Font: { $value }
attached-keep = Always in the deck: { $value }
attached-only = Prints only cards: { $value }
attached-only-set = Prints only set: { $value }
attached-rules-text = Rules: { $value }

## The cards, and the bar that prints them.

dealing = Dealing the cards…
no-deck = No deck yet
deck-headline = { card-count }, { $per_card } symbols on each
show =
    .aria-label = Show
show-cards = Cards
show-sheets = Sheets
see-cards = See all
back-to-choices = Back
making-deck =
    .aria-label = Making the deck
cards-shown =
    .aria-label = Cards. Arrow keys move, and Space picks.
# The reverse of a card.
card-back = Back
card-back-picture =
    .alt = The back of a card
pick-cards = Pick { $count } cards to see what they share
pick-more-cards =
    { $count ->
        [one] Pick { $count } more card to see what they share
       *[other] Pick { $count } more cards to see what they share
    }
cards-share = Cards { $numbers } share { $names }
another-layout = Another layout
print-bar =
    .aria-label = Print and cut out
sheets-to-print =
    { $sheets ->
        [one] { $sheets } sheet.
       *[other] { $sheets } sheets.
    }
sets-to-print =
    { $sheets ->
        [one] { $sets } sets on { $sheets } sheet.
       *[other] { $sets } sets on { $sheets } sheets.
    }
yours-left-out = This deck uses { $used } of your { $count } symbols.
use-all = Use them all
read-warnings =
    { $count ->
        [one] Read { $count } warning
       *[other] Read { $count } warnings
    }
see-why = See why
# It restores a setting's last good value.
put-it-back = Put it back
downloaded = Your PDF is ready.
share-file = Print or share
is-it-meant = Is it meant so? { $link }
print-as-given = Print it as given
printed-as-given = This is printed as given, with its faults. { $link }
stop-for-faults = Stop for faults again

## Check a box: which cards of a bought game are missing.

check-heading = Which cards does my box lack?
check-lead = Lay your cards face up and apart on a dark table, and photograph a dozen at a time. Roundel finds the missing ones, and draws them with your box’s own symbols.
drop-photos = Drop photos of your cards here
choose-photos = Choose photos
show-photos = Show my photos
save-photos = Save photos
remove-photos = Remove all photos
remove-photos-question = Remove all photos? Those that you took here may be nowhere else.
type-cards = Or type one card on each line, with commas between its symbols
check-list = Check the list
open-file = Open a file
try-example = Try an example
# Thirteen plain nouns, with commas between them, for the example's symbols. The last has at least
# six letters, since the example misspells it.
example-symbols = sun, cat, key, tree, moon, car, heart, anchor, apple, ghost, clock, dog, cactus
earlier-lists = Earlier lists
earlier-list =
    { $count ->
        [one] { $count } line: { $start }…
       *[other] { $count } lines: { $start }…
    }
# What messages call the typed list.
the-list = the list
list-replaced = { $name } has replaced your list.
not-a-list = { $name } is not a list of cards
    .hint = add photos of the cards, or open a text file or a spreadsheet
no-cards = No cards yet
no-cards-detail = The missing cards will be laid out here.
not-checked = Not checked yet
not-checked-detail = Choose “{ check-list }” when it is ready.
checking = Checking…
cannot-check = That cannot be checked
checking-progress =
    .aria-label = Checking the list
reading-photos =
    { $count ->
        [one] Reading { $count } photo…
       *[other] Reading { $count } photos…
    }
drawing-cards = Drawing the cards…
whole-report = The whole report
answer-for-file = This is the answer for { $name }.
# $rule is such as "any two cards share exactly one symbol".
list-basis = { card-count } and { $symbols } symbols: { $rule }.
missing-cards =
    .aria-label = Missing cards
missing-card = Missing card { $number }
never-in-box = { $names } (never in the box)
have-this-one = I have this one
left-to-print =
    { $count ->
        [one] { $count } card left to print
       *[other] { $count } cards left to print
    }
photos-shown =
    .aria-label = Your photos
photo-ringed = { $name }, with its cards ringed
cards-in-photo = { $name }: { card-count }
not-a-card = { $letter } is not a card of the box
photos-not-added = { $count } photos were not added.
removed-photo = Removed { $name }.
removed-photos =
    { $count ->
        [one] Removed { $count } photo.
       *[other] Removed { $count } photos.
    }
which-symbol = Which symbol is this?
which-symbol-detail = It is on a card in { $name } that could not be read.
doubtful-symbol = The doubtful symbol
symbol-choice = Match { $number }
none-of-these = None of these
forget-answer = Take back my last answer
use-own-symbols = Use my deck’s symbols
print-missing =
    .aria-label = Print the missing cards
download-missing = Download missing cards
photos-not-in-project = A project does not hold the photos of your box. { $link }
save-those-too = Save those too

## Lost card: printing a card of a Roundel deck again.

reprint-heading = Print a lost card again
reprint-lead = The new card is just as the old one was, so it fits the deck that you have. For a box from a shop, use { $link }.
# The deck that the card comes from.
reprint-from = From
deck-on-page = The deck under “{ make-a-deck }”
choose-pdf = Choose a deck’s PDF
use-deck-here = Use the deck here
choose-pdf-help = If the deck has been changed since it was printed, choose its PDF, which remembers it as it was.
add-its-pictures = Add its pictures
add-its-pictures-help = Choose them all at once, with its font and its back if it has its own.
accept-changes = Accept changed pictures
card-numbers = Card numbers
card-numbers-help = Type them, or pick the cards by their pictures.
# One of the sets of a deck that was printed several times.
set = Set
pick-lost-cards = Pick the lost cards
cannot-reprint = These cards cannot be printed yet
cards-to-print = { card-count } to print
drawing-progress =
    .aria-label = Drawing the cards
lost-cards =
    .aria-label = The deck’s cards
# $pages is a count of pages, in words.
cards-on-pages = { card-count } on { $pages }
numbers-on-pages =
    { $count ->
        [one] Card { $numbers } on { $pages }
       *[other] Cards { $numbers } on { $pages }
    }
print-lost =
    .aria-label = Print the lost cards
download-lost = Download lost cards
not-a-pdf = { $name } is not a PDF
    .hint = choose the PDF of the deck first, and then any pictures that it asks for

## More games.

game-kind = What to make
dominoes = Dominoes
loop-cards = Loop cards
board-puzzle = Board puzzle
loop-lead = Each tile has one pair’s answer and the next one’s question, so that they close into a ring. They are made of the pairs under { $link }: type one on each line there, such as { $code }.
board-lead = Can dominoes cover this board? The worksheet has the board, tiles to cut out, and the answer.
domino-faces = On the tiles
domino-pips = Pips
domino-numerals = Numerals
domino-symbols = My symbols
domino-double = Highest number
domino-tile = Tile size
domino-tile-field =
    .placeholder = such as 60x30 mm
domino-sets = Number of sets
domino-rules = Add a page of rules
domino-train = Add an answer sheet
domino-backs = Give the tiles backs
board-size = Board size
board-gaps = Take away
board-gaps-named = These squares
board-gaps-random = Some at random
board-gaps-none = Nothing
board-remove = Squares to take away
board-remove-help = As in chess: a1 is at the bottom left.
board-random = Squares of each colour
board-another = Ask for a second cover
board-plain = Plain squares, which hide the proof
games-paper = Paper size
games-follow-deck = The language and the ink are those under { $link }.
laying-out = Laying out the tiles…
nothing-to-print = Nothing to print yet
no-pairs = your deck has no pairs yet
not-a-whole-number = “{ $label }” must be a whole number
    .hint = type one such as 2
making-game =
    .aria-label = Making the game
print-game =
    .aria-label = Print the game

## One symbol. It may have several pictures and words, of which a card shows one.

symbol-lead = Give it a second picture or word, and players must match one to the other.
faces-list =
    .aria-label = Its pictures and words
face-word = Word { $number }
built-in-picture = A built-in picture
replace = Replace
replace-face = Replace picture { $number }
swap = Swap
swap-face = Swap number { $number } for a built-in picture
remove-face = Remove number { $number }
new-face = Add a word or an emoji
add-face = Add word
pick-built-in = Pick a built-in picture
add-picture = Add a picture
cut-by-hand = Cut out by hand
mend-cut = Mend the cut
crop-and-turn = Crop and turn
symbol-size = On the cards
symbol-smaller = Smaller
symbol-usual = Usual size
symbol-larger = Larger
symbol-upright = Always upright
symbol-name = Name, for the key and captions

## The picker of built-in pictures.

picker-for-word = A picture for “{ $name }”
picker-for-swap = Swap “{ $name }” for
picker-search =
    .aria-label = Search the pictures
    .placeholder = Search
picker-groups =
    .aria-label = Groups
pictures-nature = Animals and nature
pictures-things = Things
pictures-places = Travel
pictures-activities = Play
pictures-people = People
pictures-smileys = Smileys
pictures-signs = Signs
pictures-flags = Flags
picker-grid =
    .aria-label = Pictures. Arrow keys move.
picture-in-deck = { $name }, which is in the deck
nothing-found = Nothing is called “{ $name }”. Search for another word, or pick a group.
picker-keys = Enter takes the marked picture. Page Down skips the word.
next-word = Next word

## The picture editor.

picture-of = Picture { $number } of { $count }
stage =
    .aria-label = Crop
stage-help-mouse = Drag the frame or its corners, or scroll to zoom. Arrows move it, with Shift they reshape it, + and − zoom, R turns, and Enter goes on.
stage-help-touch = Drag the frame or its corners, tap where it should go, or pinch to zoom.
sticker-help = The white line is where it is cut. To change it, choose “{ mend-cut }”.
how-it-prints =
    .alt = How it prints
name = Name
framing-name =
    .placeholder = New symbol
# $how is such as "Cut out".
treated-and-left-out = { $how }. It is left out of the deck.
zoom = Zoom
# A button that rotates the picture.
turn = Turn
reset = Reset
framing-edges =
    .aria-label = Edge
edge-head = Sticker
edge-round = Circle
edge-whole = Rectangle
another-from-it = Another symbol from it
add-missed-face = Add a missed face
split = Split into drawings
treat-as = Treat as
treat-photo = Photo
treat-drawing = Drawing
treat-whole = Whole
previous = Previous
next = Next
undo-change =
    .aria-label = Undo the last change

## Cutting out by hand. The five tools share a phone's width.

cut-out = Cut out { $name }
cutting = Cutting…
tools =
    .aria-label = Tool
tool-loop = Draw around
tool-add = Add
tool-erase = Erase
tool-move = Move
tool-face = Add a face
about-tool-loop = Trace around what you want, just outside it. The line settles on its edge.
about-tool-add = Paint over what is missing. Magnify for a finer brush.
about-tool-erase = Paint over what should go. Magnify for a finer brush.
about-tool-move = Drag the photo. Two fingers move and magnify it with any tool.
about-tool-face = Tap a face that is not marked in green.
after-loop = Touch it up with { tool-add } and { tool-erase }, or draw around it again.
magnify =
    .aria-label = Magnify
show-more =
    .aria-label = Show more of the photo
undo-stroke = Undo
    .aria-label = Undo the last stroke

## The people who were found in photos.

people-heading = Who is in the game?
people-lead = Untick anyone to leave them out, or who is here twice. If you like, type their names down the list, or paste them all.
people-in-photo = In { $name }
people-alone = On their own
keep-together = Keep as one photo
use-person = Use person { $number }
name-of-person = Name of person { $number }
people-ticked = { $ticked } of { $count } ticked
tick-all = Tick all
untick-all = Untick all
names-and-heads-differ = there are { $names } names for { $heads } heads, so check who got which

## My decks.

kept-in-browser = Your work is kept in this browser as you go, and no picture leaves it.
kept-on-computer = Your work is kept on this computer as you go, and no picture leaves it.
may-be-erased = The browser may erase it, for instance when the device is short of room.
erased-in-a-week = This browser erases your work if you stay away for a week. To keep it, choose { $link }.
kept-on-home-screen = Or add Roundel to your home screen, where work is kept, and open the saved project there.
project-is-a-copy = “{ save-project }” gives you a copy, to keep for good or to pass on.
earlier-decks = Earlier decks
no-earlier-decks = When you start or open another deck, the one before it waits here.
ready-made-deck = A ready-made set
delete = Delete
delete-named = Delete { $name }
delete-question = Delete this deck?
this-is-new-deck = This is a new deck.
opened-deck = Opened the deck.
opened-project = Opened the project.
earlier-is-kept = The deck before it is under { my-decks }.
shared-computer = On a shared computer
shared-computer-help = Whoever uses it next can see your work, unless you erase it.
fonts-added = Fonts added: { $fonts }.
erase-everything = Erase everything
erase-question = Erase all decks, pictures, fonts and lists? This cannot be undone.
erase = Erase
limits = Limits
limits-help = A deck holds { $symbols } symbols and { $megabytes } MB. A picture may have { $file_megabytes } MB and { $megapixels } megapixels. Undo goes back { $steps } steps.
licences = Licences
model-translated = This page was translated from English by a language model.

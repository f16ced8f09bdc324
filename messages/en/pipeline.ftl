### The messages of src/pipeline/. common.ftl explains the notation.

unknown-design = there is no design called { QUOTE($name) }
    .hint = the nearest is { $nearest }, and { QUOTE("roundel designs") } lists them all
    .page-hint = { "" }

see-the-designs = { QUOTE("roundel designs") } lists those that can be made
    .page = { "" }

design-is-wrong = the deck is wrong: { $fault }
    .hint = this is a fault in Roundel; please report it with the command that you ran
    .page-hint = this is a fault in Roundel; please report it, with the saved project

design-fails-divisibility =
    the design { $numbers } fails a divisibility condition: { $divisor } does not divide
    { $dividend }, so { $cards ->
        [0] the deck would have { $fraction } symbols
        [1] a card would have { $fraction } symbols
       *[other] any { $cards } cards would share { $fraction } symbols
    }

design-does-not-exist = the design { $numbers } is known not to exist: { $why }

design-is-trivial = the design { $numbers } is not built here: it exists, but only in a trivial way

design-past-order-limit =
    the design { $numbers } is not built here: it exists, but its order, { $order }, is past the
    limit of { $limit }

design-past-family-limit =
    the design { $numbers } is not built here: it exists, but is past the limit of 128 cards for its
    family

design-is-undecided =
    the design { $numbers } is not built here: it passes the divisibility conditions, which does not
    prove that it exists

design-too-large-to-judge =
    the design { $numbers } is too large to judge: the limits are { $limit } for each number and
    2^{ $bits } symbols

design-is-malformed = a design needs 1 ≤ t ≤ k ≤ v and λ ≥ 1

design-breaks-fisher =
    Fisher's inequality forbids fewer symbols ({ $symbols }) than cards ({ $cards })

design-breaks-bruck-ryser-chowla = the Bruck–Ryser–Chowla theorem forbids it

design-ruled-out-by-search = an exhaustive search has ruled it out

design-contains-impossible = it would contain { $derived }, and { $why }

design-extends-to-impossible = it would extend to { $whole }, and { $why }

symbol-shows-nothing = a symbol shows nothing
    .hint = leave it out, or draw it darker

options-together = { JOIN($options, " ") }
    .page = { $options }

no-room-on-card =
    { OPTION("gap") } { $gap }mm and { OPTION("card-margin") } { $margin }mm leave no room for
    { $count ->
        [one] a symbol
       *[other] { $count } symbols
    } on a card of { $size }
    .hint = try { JOIN($suggestions, ", or ") }
    .page =
        the gap of { $gap } mm and the margin of { $margin } mm leave no room for { $count ->
            [one] a symbol
           *[other] { $count } symbols
        } on a card of { $size }

deck-is-partial =
    { $shortfall }, so this is a partial deck of { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }; add { $more } for all { $cards }

design-too-large-to-print =
    { OPTION("design", $name) } has { $has } symbols to a card, and at most { $limit } can be
    printed
    .hint = save it as a list with `roundel designs { $design } { OPTION("save-list") } deck.csv`
    .page = that deck has { $has } symbols on a card, and at most { $limit } can be printed
    .page-hint = { "" }

design-and-per-card-disagree =
    { OPTION("design", $name) } has { $has } symbols to a card, but { OPTION("per-card") } asks for
    { $asked }
    .hint = { leave-out-one }
    .page = the project asks both for { $has } and for { $asked } symbols on a card
    .page-hint = choose one under { OPTION("design") }

per-card-choice = { OPTION("per-card", $per_card) } ({ $symbols } symbols)
    .page = { OPTION("per-card", $per_card) }

per-card-too-few = { OPTION("per-card", $per_card) } is too few for a game
    .hint = try { ANY($choices) }
    .page = that is too few symbols on a card for a game

per-card-too-many =
    { OPTION("per-card", $per_card) } is more than the { $limit } that can be printed
    .hint = try { ANY($choices) }
    .page = at most { $limit } symbols can be printed on a card

per-card-has-no-deck =
    { OPTION("per-card", $per_card) } has no full deck: the construction needs { $order } to be a
    prime or a power of one
    .hint = try { ANY($choices) }
    .page = no whole deck has { $per_card } symbols on a card

cards-too-few = { OPTION("cards") } { $cards } is too few for a game in which { $rule }
    .hint = ask for at least { $least }
    .page = a game in which { $rule } needs more cards than { $cards }
    .page-hint = set { OPTION("cards") } to { $least } or more

cards-too-many = { OPTION("cards") } { $cards } is more than the { $most } cards of { $deck }
    .hint =
        { $larger ->
            [none] ask for at most { $most }
           *[some] ask for at most { $most }, or for { $larger }, which takes { $symbols } symbols
        }
    .page = { $deck } has only { $most } cards
    .page-hint =
        { $larger ->
            [none] set { OPTION("cards") } to { $most } or less
           *[some] set { OPTION("cards") } to { $most } or less, or choose { $larger }
        }

the-design = the design { $name }
    .page = { DESIGN($name) }

a-full-deck = a full deck of { $count } to a card
    .page = a whole deck with { $count } on each card

deck-lacks-symbols = { $deck } takes { $needed } symbols, and { $source } has { $symbols }

too-few-for-any-deck = the smallest deck takes { $least } symbols, and { $source } has { $symbols }
    .hint = add { $more } more, or add built-in ones with { OPTION("fill") }
    .page-hint = add { $more } more, or choose { OPTION("fill") }

cards-exceed-symbols = { OPTION("cards") } { $asked } is more than the symbols allow: { $shortfall }
    .page = there are too few symbols for { $asked } cards: { $shortfall }

add-symbols-or-try =
    { $instead ->
        [none] add { $more } more ({ OPTION("fill") } adds built-in ones)
       *[some] try { $instead }, or add { $more } more ({ OPTION("fill") } adds built-in ones)
    }
    .page =
        { $instead ->
            [none] add { $more } more, or choose { OPTION("fill") }
           *[some] try { $instead }, add { $more } more, or choose { OPTION("fill") }
        }

back-picture-will-blur =
    { OPTION("back-picture") } will look blurred, printed at about { $dpi } dpi; use a picture with
    more pixels
    .page = the picture for the backs is too small to print sharply; use a larger copy

next-deck =
    { $more ->
        [one] { $more } more symbol
       *[other] { $more } more symbols
    } would make { $cards } cards of { $per_card }

drawn-with-fallbacks = not in { $source }, so drawn with built-in art or as words: { $names }

choose-with-keep = to choose which stay in, name them with { OPTION("keep") }
    .page = to choose which stay in, use “Swap in” under a symbol that is left out

use-all-with-fill =
    to use them all, { OPTION("fill") } adds { $more ->
        [one] { $more } built-in symbol
       *[other] { $more } built-in symbols
    } for a deck of { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }
    .page = to use them all, choose { OPTION("fill") }

list-too-large-to-print =
    the list has { $count } symbols on a card, and at most { $limit } can be printed
    .hint = choose a smaller deck from { QUOTE("roundel designs") }
    .page-hint = { "" }

fillers-repeat-own-symbols = these fillers show what one of your symbols names: { $repeats }
    .hint = add symbols of your own in their place

add-more-to-drop-fillers =
    for a deck with no fillers, add { $added ->
        [one] { $added } more symbol
       *[other] { $added } more symbols
    }

fillers-keep-all-yours =
    so all { $own } of yours are in the deck; for one with no fillers, add { $added ->
        [one] { $added } more symbol
       *[other] { $added } more symbols
    }, or leave some out with { OPTION("no-fill") }
    .page =
        so all { $own } of yours are in the deck; for one with no fillers, add { $added ->
            [one] { $added } more symbol
           *[other] { $added } more symbols
        }

unknown-symbol = { $source } has no symbol { QUOTE($name) }

symbol-name-empty-or-taken =
    {"[symbol]"} { QUOTE($old) } is named { QUOTE($new) }, which is empty or taken
    .hint = give each symbol its own name

symbol-crop-leaves-nothing = {"[symbol]"} { QUOTE($name) }: the crop leaves nothing
    .hint = give the per cent to cut from the left, top, right and bottom, as [10, 0, 10, 25]

symbol-size-out-of-range = {"[symbol]"} { QUOTE($name) }: the size is out of range
    .hint = give it from 0.25 to 4, where 1 is the usual size

symbol-turn-not-a-quarter = {"[symbol]"} { QUOTE($name) }: it can be turned only by quarters
    .hint = give a turn of 90, 180 or 270

bleed-costs-room =
    the bleed of { $bleed } costs room: a sheet holds { $fewer ->
        [one] { $fewer } card
       *[other] { $fewer } cards
    } instead of { $more }

print-on-both-sides =
    print on both sides, turning on { $edge ->
        [short] the short edge
       *[long] the long edge
    }

credit-has-no-room =
    these pages have no room for the credit that emoji ask for. If you share or sell the
    cards, give it with them: { $credit }

inches-and-centimetres = { $inches } in ({ $centimetres } cm)

set-size-in-cutter =
    in the cutter's software, set each sheet of cards, without its clear border, { $last ->
        [none] to { $first }
       *[some] to { $first }, and the last of them to { $last }
    }

split-needs-two-faces =
    { OPTION("faces") } split needs symbols with two faces, and those of { $source } have one
    .hint = use a table with two columns, such as a picture and its word
    .page = only matching pairs can be put on two halves of the deck, and { $source } has none
    .page-hint = add pairs, such as a picture and its word, or change { OPTION("faces") }

sets-have-too-many-cards = { OPTION("sets") } asks for { $total } cards, and the limit is { $limit }
    .hint = print fewer sets at a time
    .page = that makes { $total } cards, and the limit is { $limit }
    .page-hint = lower { OPTION("sets") }

symbols-too-small = { $share }% of the symbols come out under { $small }; { $larger } would serve
    .page = { $share }% of the symbols come out smaller than { $small }; try { $larger }

find-the-pictures =
    { $print_again }; or give their folder with { OPTION("symbols") }. For a deck from the page,
    unpack the ZIP from Save project and give its folder
    .page = { hint-add-pictures-on-page }

hint-add-pictures-on-page =
    add its pictures or the ZIP of its project with { OPTION("symbols") }, or { $print_again }

recorded-file-moved = { $pdf } was made with a file for { $option } that is no longer where it was
    .page = { $pdf } was made with a font or a back that the page does not have

recorded-file-missing = { $pdf } was made with { $path }, which is not there

find-the-file = { $print_again }; or give the file with { $option }
    .page = { hint-add-pictures-on-page }

art-has-changed = changed since { $pdf } was made: { $names }
    .page = changed since { $pdf } was made: { $files }

reprint-of-changed-art = { $message }; the new cards may not match the old ones

restore-or-accept-changes =
    { $print_again }; or put the old files back, or say where they are with { $option };
    { OPTION("accept-changes") } prints with the new ones
    .page =
        { hint-add-pictures-on-page }. Or print them as they are now, with
        { OPTION("accept-changes") }

linked-picture = a picture that { $name } links to

recorded-folder-moved = { $pdf } was made with pictures whose folder is no longer where it was
    .page = { $pdf } was made with pictures that the page does not have

recorded-pictures-missing =
    { $folder } lacks { $count ->
        [one] { $count } picture
       *[other] { $count } pictures
    } that { $pdf } was made with
    .page =
        { $pdf } was made with { $count ->
            [one] { $count } picture
           *[other] { $count } pictures
        } that the page does not have

named-pictures-missing = { $pdf } was made with pictures that are not in { $folder }: { $names }
    .page = { $pdf } was made with pictures that are not here: { $files }

print-pages-again =
    print { $pages-count ->
        [one] page { $pages }
       *[other] pages { $pages }
    } of { $pdf } again for { $cards-count ->
        [one] card { $cards }
       *[other] cards { $cards }
    }

print-from-whole-deck = print it again from the PDF of the whole deck

print-pdf-again = print { $pdf } itself again

dealt-without-rude-words =
    dealt with { OPTION("seed") } { $seed }, the first with which no card spells a rude word
    .page = dealt as number { $seed }, the first deal in which no card spells a rude word

seed-has-no-rude-word = { OPTION("seed") } { $seed } has none
    .page = set { OPTION("seed") } to { $seed }, which has none

leave-out-rude-cards = the game works without any of its cards

no-deal-without-rude-words =
    no other deal that was tried is free of them, so take out a letter or put fewer on a card

cards-spell-rude-word =
    the letters on { $cards-count ->
        [one] card { $cards }
       *[other] cards { $cards }
    } can spell a rude word ({ $letters }); { $hint }

keep-names-too-many = { OPTION("keep") } names { $count } symbols, and only { $needed } are used
    .hint = keep fewer, or make a larger game
    .page = the project keeps { $count } symbols in the deck, and only { $needed } are used
    .page-hint = choose a larger deck under { OPTION("design") }

added-fillers =
    added { $names-count ->
        [one] { $names-count } built-in symbol
       *[other] { $names-count } built-in symbols
    }: { $more ->
        [none] { ALL($names) }
       *[some] { $more }
    }

left-out-symbols =
    left out { $count ->
        [one] { $count } symbol
       *[other] { $count } symbols
    }: { $names }

page-into-drawings =
    { $name } into { $count ->
        [one] { $count } drawing
       *[other] { $count } drawings
    }

photo-into-heads = { $name } into { $count } heads

no-head-found =
    { $names-count ->
        [one] found no head in { $names }, so it is a circle
       *[other] found no head in { $names }, so they are circles
    }

split-makes-too-many = { OPTION("split") } makes more than { $limit } symbols
    .hint = put the pages for the game in a folder of their own
    .page = splitting makes more than { $limit } symbols
    .page-hint = add fewer pages

split-found-nothing =
    { OPTION("split") } found no page of several drawings; leave a finger's width between them, or
    say that the pictures are drawings with { OPTION("treat") } drawing. For a group photo, add
    { OPTION("photo-edge", "head") }
    .page = no page of several drawings was found; leave a finger's width between them

split-found-no-group =
    { OPTION("split") } found no photo of several people, and no page of several drawings, that is
    a symbol's only face
    .page = no photo of several people was found, and no page of several drawings

split-pages = split { $pages }

black-ink-sketches-photos =
    { OPTION("ink") } black makes only a rough sketch of a photo, and this set has { $photos ->
        [one] { $photos } photo
       *[other] { $photos } photos
    }; look at them before you print, or use { OPTION("ink") } grey
    .page =
        black ink makes only a rough sketch of a photo; look at the cards before you print, or
        choose grey under { OPTION("ink") }

key-prints-camera-names =
    { OPTION("key") } prints each picture's name, such as "{ $name }"; rename them, or leave it out
    .page =
        the key prints each picture's name, such as "{ $name }"; rename them, or turn off
        { OPTION("key") }

words-have-pictures =
    there are built-in pictures for { $count } of these { $words } words; { OPTION("pictures") }
    adds them
    .page = there are built-in pictures for { $count } of these { $words } words

no-words-need-pictures = { OPTION("pictures") } found no row that has only words
    .page = every symbol has a picture already

no-word-has-picture =
    { OPTION("pictures") } has no picture for any of these words, in { ANY($languages) }
    .hint =
        give their language with { OPTION("lang") }, or put an emoji or a picture's name beside each
    .page = there is no built-in picture for any of these words, in { ANY($languages) }
    .page-hint = set their language under { OPTION("lang") }, or pick a picture for each

file-names-not-printable =
    the { $files-count ->
        [one] name of { $files } is
       *[other] names of { $files } are
    } in an old encoding, and would print with a mark in place of a letter
    .hint = rename each, or leave out { OPTION("captions") } and { OPTION("key") }
    .page-hint = rename each, or turn off { OPTION("captions") } and { OPTION("key") }

## Only the command line shows these, so they are not translated.

reprint-looks-different =
    these options change the cards' look, so the cards have the same symbols as in { $pdf }, but
    will stand out among the old ones; leave them out for the same cards

design-built-as = the design { $numbers } is built here, as { $name }

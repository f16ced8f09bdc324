### The messages of src/jobs/. common.ftl explains the notation.

symbols-in-no-photo = no photo shows { $names } clearly, so a word stands in

board-has-no-square = { OPTION("remove") } leaves no square on the board
    .hint = remove fewer
    .page = no square is left on the board
    .page-hint = take away fewer

another-needs-whole-board =
    { OPTION("another") } needs a whole board with even sides, for only there is a second cover
    certain
    .hint = give a { OPTION("size") } such as 8x8, and remove no squares
    .page = a second cover is certain only on a whole board with even sides
    .page-hint = type a size such as 8x8 under { OPTION("size") }

not-a-board-size =
    { OPTION("size") } { $size } is not a board with sides from 1 to { $limit } squares
    .hint = give its columns and rows, such as 8x8
    .page = { QUOTE($size) } is not a board with sides from 1 to { $limit } squares
    .page-hint = type its columns and rows under { OPTION("size") }, such as 8x8

square-named-twice = { OPTION("remove") }: { $name } is named twice
    .hint = name each square once

square-off-board = { OPTION("remove") }: { $name } is off the board
    .hint =
        name squares by letter and number, from a1 to { $last }, or give a larger { OPTION("size") }
    .page-hint =
        name squares by letter and number, from a1 to { $last }, or type a larger board under
        { OPTION("size") }

not-a-square = { OPTION("remove") }: { $name } is not a square
    .hint = name squares by letter and number, from a1 to { $last }

random-needs-even-board =
    { OPTION("random") } cannot set a puzzle with a cover on { $squares ->
        [one] { $squares } square
       *[other] { $squares } squares
    }
    .hint = give a { OPTION("size") } with an even side, such as 8x8
    .page = a board with an odd number of squares ({ $squares }) cannot be covered
    .page-hint = type a size with an even side under { OPTION("size") }, such as 8x8

random-removes-everything =
    { OPTION("random") } { $per_colour } leaves nothing of a board with { $squares ->
        [one] { $squares } square
       *[other] { $squares } squares
    } of each colour
    .hint = give at most { $limit }, or a larger { OPTION("size") }
    .page = that leaves nothing of the board
    .page-hint =
        set { OPTION("random") } to { $limit } or less, or type a larger board under
        { OPTION("size") }

too-few-for-dominoes =
    a double-{ $double } set takes { $needed } symbols, and { $source } has { $own }
    .hint =
        { $smaller ->
            [none] try { OPTION("fill") } to add built-in symbols
           *[some] try { OPTION("double") } { $smaller }, or { OPTION("fill") } to add built-in
                symbols
        }
    .page-hint =
        { $smaller ->
            [none] add more symbols under “Make a deck”
           *[some] set { OPTION("double") } to { $smaller }, or add more symbols under “Make a deck”
        }

larger-double-uses-all = { OPTION("double") } { $number } would use them all
    .page = to use them all, set { OPTION("double") } to { $number }

loop-needs-two-faces =
    { OPTION("loop") } needs two faces a row, and { $source } has only one for { $names }
    .hint = give a table with a question and its answer on each row, such as 3 + 4,7
    .page = loop cards need pairs, and there is no partner for { $names }
    .page-hint = under “Make a deck”, open each of those and add its partner, or remove it

loop-rows-out-of-range =
    { OPTION("loop") } cannot make a ring of the { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } in { $source }
    .hint = give it from { $low } to { $high } rows
    .page = loop cards take from { $low } to { $high } pairs, and { $source } has { $rows }
    .page-hint = add or remove pairs under “Make a deck”

a-picture = a picture

loop-skipped-faces =
    a ring has each answer only once, so it took the first two faces of each symbol, and skipped
    { $skipped }
    .page =
        a ring has each answer only once, so it took one pair from each symbol, and skipped
        { $skipped }

double-out-of-range = { OPTION("double") } { $number } is out of range
    .hint = give it from 1 to { $limit }
    .page = { $number } is out of range
    .page-hint = set { OPTION("double") } to a number from 1 to { $limit }

dominoes-summary =
    { $name }: { $sets ->
        [one] { $count ->
                [one] { $count } tile
               *[other] { $count } tiles
            }
       *[other] { $sets } sets of { $count ->
                [one] { $count } tile
               *[other] { $count } tiles
            }
    } of { $width } × { $height }

tile-out-of-range = { OPTION("tile") } { $width } × { $height } is out of range
    .hint = give it from 20x10mm up to a length of { $limit }
    .page = a tile of { $width } × { $height } is out of range
    .page-hint = set { OPTION("tile") } to at least 20x10 mm, and at most { $limit } long

## Only the command line shows these, so they are not translated.

board-contents =
    the board, { $sheets ->
        [one] { $sheets } sheet
       *[other] { $sheets } sheets
    } of tiles, and the answer

cutter-needs-png =
    a cutter's software traces a picture with a clear ground, and { $output } is a PDF; give
    { $option } a name that ends in .png

every-second-file-is-a-back =
    every second file is a back, so the files' numbers are not the cards'. { OPTION("one-back") }
    numbers the fronts as the cards are, and writes one back

one-back-ignored-in-pdf =
    { OPTION("one-back") } is for PNG or SVG, so in { $output } each front is followed by its back

calibrate-writes-no =
    { OPTION("calibrate") } makes only the test page, so { $option } did not write { $path }

print-calibration-page =
    print on both sides of a thin sheet, turning on { $edge ->
        [short] the short edge
       *[long] the long edge
    }. The page says how to read it

deck-has-extra-cards =
    It has { $extra_cards ->
        [one] { $extra_cards } card
       *[other] { $extra_cards } cards
    } more, to explain the game.

deck-summary =
    { $sets ->
        [one] { $cards ->
                [one] { $cards } card
               *[other] { $cards } cards
            }
       *[other] { $sets } sets of { $cards ->
                [one] { $cards } card
               *[other] { $cards } cards
            }
    } with { $per_card } symbols each, out of { $symbols }: { $rule }.

print-at-true-size = Print at true size (100%).

wrote-deck =
    { $per_sheet ->
        [0] Wrote { $files }.
        [1] Wrote { $files }, one card a page.
       *[other] Wrote { $files }: { $sheets ->
                [one] { $sheets } sheet
               *[other] { $sheets } sheets
            } of up to { $per_sheet } cards.
    }

dominoes-contents =
    { $sheets ->
        [one] { $sheets } sheet
       *[other] { $sheets } sheets
    } of { $rules ->
        [yes] { $train ->
                [yes] tiles, the rules and the answer
               *[no] tiles, and the rules
            }
       *[no] { $train ->
                [yes] tiles, and the answer
               *[no] tiles
            }
    }

drawn-cards-may-differ = these cards will play, but may not be the very ones that were lost

drawn-cards-rest-on-repairs =
    these cards rest on the repairs; compare those with your cards before you print

map-needs-plane =
    { OPTION("map") } draws a projective plane, and { $list } is not one, nor part of one
    .hint =
        leave out { OPTION("map") }; it serves the classic decks of 7, 13, 21, 31, 57 and more cards

nothing-drawn-no-whole-deck =
    nothing was drawn: no whole deck was found for this list; `roundel make { OPTION("deck") }`
    prints it as it is

nothing-drawn-until-fixed = nothing was drawn: the list's mistakes must be fixed first

nothing-missing-to-print = no card is missing, so { $path } was not written

list-lacks-unread-cards = { $path } lacks the cards that could not be read

nothing-drawn-from-photos = nothing was drawn: the photos do not fix the deck

output-among-photos = { $option } { $path } would put pictures among the photos
    .hint = choose a place outside { $photos }

unread-cards-drawn-too = the cards that could not be read are drawn too; tick them off

face-is-built-in = built in

face-is-emoji = emoji

face-is-word =
    { $underline ->
        [yes] "{ $text }" underlined
       *[no] "{ $text }"
    }

symbols-make-cards =
    { $count ->
        [one] { $count } symbol
       *[other] { $count } symbols
    } make { $cards } cards of { $per_card }

wrote-files = wrote { $files }

wrote-tiles = Wrote { $files }: { $contents }. Print at true size (100%).

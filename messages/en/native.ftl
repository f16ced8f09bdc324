### The messages of src/native/. common.ftl explains the notation.

request-failed = that could not be done
    .hint = try another file or setting

request-from-other-page = Roundel answers only its own page
    .hint = open the address that it printed, on the computer where it runs

server-busy =
    Roundel is busy with { $is_upload ->
        [yes] { $limit } uploads
       *[no] { $limit } requests
    }, the most that it takes at once
    .hint = try again in a moment

the-text = the text

## Only the command line shows these, so they are not translated.

option-is-for-photos = { $option } is for photos, and { $list } is a list
    .hint = leave out { $option }

rule-not-read-from-photos = { $option } asks for a rule that cannot be read from photos
    .hint = type the cards as a list; photos serve games in which two cards share one symbol

photos-give-their-own-symbols = cards that are read from photos are printed with their own art
    .hint =
        leave out { OPTION("symbols") }. For art of your own, use { OPTION("save-list") } and
        { OPTION("save-symbols") }, replace those pictures, and check that list

wrote-check-files =
    { $is_drawn ->
        [yes] Wrote { $files }. Print at true size (100%).
       *[no] Wrote { $files }.
    }

design-is-built =
    { $numbers ->
        [none] The design { $name } is built here: { $rule }.
       *[some] The design { $name } ({ $numbers }) is built here: { $rule }.
    }

design-is-list-only = That is too many to print, but { OPTION("save-list") } writes it as a list.

design-sizes = It has { $cards } cards and { $symbols } symbols, { $per_card } to a card.

print-or-save-a-design =
    Print one with { QUOTE("roundel make --design NAME") }, or save it with
    { QUOTE("roundel designs NAME --save-list FILE") }.

print-the-design = Print it with `roundel make { OPTION("design", $name) }`.

wrote-file = Wrote { $path }.

make-the-project = Make the deck with: roundel make "{ $project }"

wrote-project = Wrote { $project }, for the symbols beside it.

built-design-is-larger = The design { $name } is larger, with { $cards } cards.

deck-is-largest = It is the largest possible: no reduced deck has more than k² − k + 1 cards.

larger-deck-may-exist = A larger one may exist.

search-cards-out-of-reach =
    { OPTION("cards") } { $cards } is out of reach: a reduced deck of { $per_card } to a card has
    { $least } to { $bound } cards, and the search takes at most { $limit }
    .hint = try { $least } to { $most }

search-cycle-does-not-fit = { OPTION("cycle") } { $cycle } does not lay the cards out in rows
    .hint = try a length from 2 to { $most } that leaves at most one card over

search-ending =
    { $stopped ->
        [yes] The search stopped at its limit, which { OPTION("work") } raises.
       *[no] The search ran through all its symmetries.
    }

search-found-deck =
    Found a reduced deck of { $cards } cards and { $symbols } symbols, { $per_card } to a card.

search-found-nothing = Found no deck, which does not prove that there is none.

search-found-symmetry = Its symmetry: { $symmetry }.

search-per-card-out-of-range = { OPTION("per-card", $per_card) } is outside what can be searched
    .hint = try { $low } to { $high }, or see { QUOTE("roundel designs") }

paste-the-address = If no page opens, paste that address into your browser.

serving-at = Roundel is at { $address }

serving-until-stopped = Press Ctrl-C to stop. Your work will be here when you start it again.

json-failed = { OPTION("json") } failed: { $cause }
    .hint = leave out { OPTION("json") }

stdout-unwritable = cannot write to standard output: { $cause }
    .hint = send it somewhere else

folder-is-not-empty = { $folder } is not an empty folder

init-finds-file = { $folder } is there already, and is not an empty folder
    .hint = give the name of a new folder

init-finds-project = { $folder } is there already, and is not an empty folder, but a project
    .hint = edit its roundel.toml, or give the name of a new folder

kept-earlier-file = kept the earlier { $path }, which was of another deck, as { $kept }

would-replace-foreign-file = { $path } would be replaced, and it is not a file as Roundel wrote it
    .hint = move that file, or give another name with { $option }

no-random-numbers = the system gives no random numbers: { $cause }
    .hint = use roundel.html, or { QUOTE("roundel make") }

address-lacks-secret =
    Roundel answers only at the whole address that { QUOTE("roundel serve") } printed, which is new
    each time that it starts

port-unusable = cannot listen on { OPTION("port") } { $port }: { $cause }
    .hint = choose another, or leave out { OPTION("port") } to take any that is free

server-stopped = the server stopped: { $cause }
    .hint = run { QUOTE("roundel serve") } again

zip-cannot-be-followed = { $source } is a ZIP, whose changes cannot be followed
    .hint = run `roundel serve` alone and drop it on the page, or unpack it

no-home-folder = there is no home folder in which to keep the page's work
    .hint = name one in the variable HOME

work-cannot-be-kept = cannot keep the page's work in { $top }: { $cause }
    .hint =
        make room on that disk, and check that you may write there; on Linux, XDG_DATA_HOME names
        another folder

work-left-as-it-is = { $folder } is left as it is
    .hint = move it away to start afresh

file-unwritable = cannot write { $path }: { $cause }
    .hint =
        { $is_full ->
            [yes] make room on the disk, or write to another one
           *[no] close any program that has it open, or choose a folder that you may write to
        }

output-folder-cannot-be-made = cannot make the folder of { $option } { $path }: { $cause }
    .hint = choose a new name, in a folder that exists and that you may write to

output-folder-missing = cannot write { $option } { $path }: there is no folder { $folder }
    .hint = make the folder first, or choose another

output-folder-unwritable = cannot write { $option } { $path }: { $cause }
    .hint = choose a folder that you may write to

output-is-not-a-file = cannot write { $option } { $path }: that is a folder or a device
    .hint = give the name of a file

output-is-read-only = cannot write { $option } { $path }: the file is read-only
    .hint = choose another name

stale-pages =
    not part of this run, but named like it: { $names }; take care not to print the
    { $names-count ->
        [one] { $names-count } file
       *[other] { $names-count } files
    } with the rest

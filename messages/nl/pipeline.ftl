### Model-translated from ../en/pipeline.ftl.

unknown-design = er is geen ontwerp met de naam { QUOTE($name) }
    .hint = { "" }
see-the-designs = { "" }
design-is-wrong = het spel klopt niet: { $fault }
    .hint = dit is een fout in Roundel; meld die alsjeblieft en stuur het opgeslagen project mee
design-fails-divisibility =
    het ontwerp { $numbers } voldoet niet aan een deelbaarheidseis: { $dividend } is niet deelbaar door { $divisor }, dus { $cards ->
        [0] het spel zou { $fraction } symbolen hebben
        [1] een kaart zou { $fraction } symbolen hebben
       *[other] elke { $cards } kaarten zouden { $fraction } symbolen gemeen hebben
    }
design-does-not-exist = van het ontwerp { $numbers } is bekend dat het niet bestaat: { $why }
design-is-trivial = het ontwerp { $numbers } wordt hier niet gemaakt: het bestaat, maar alleen in triviale vorm
design-past-order-limit = het ontwerp { $numbers } wordt hier niet gemaakt: het bestaat, maar de orde, { $order }, ligt boven het maximum van { $limit }
design-past-family-limit = het ontwerp { $numbers } wordt hier niet gemaakt: het bestaat, maar overschrijdt het maximum van 128 kaarten voor deze familie
design-is-undecided = het ontwerp { $numbers } wordt hier niet gemaakt: het voldoet aan de deelbaarheidseisen, maar dat bewijst niet dat het bestaat
design-too-large-to-judge = het ontwerp { $numbers } is te groot om te beoordelen: het maximum is { $limit } per getal en 2^{ $bits } symbolen
design-is-malformed = voor een ontwerp moet gelden: 1 ≤ t ≤ k ≤ v en λ ≥ 1
design-breaks-fisher = de ongelijkheid van Fisher sluit uit dat er minder symbolen ({ $symbols }) zijn dan kaarten ({ $cards })
design-breaks-bruck-ryser-chowla = de stelling van Bruck–Ryser–Chowla sluit het uit
design-ruled-out-by-search = een volledige zoektocht heeft het uitgesloten
design-contains-impossible = het zou { $derived } bevatten, en { $why }
design-extends-to-impossible = het zou uit te breiden zijn tot { $whole }, en { $why }
symbol-shows-nothing = een symbool laat niets zien
    .hint = laat het weg, of teken het donkerder
options-together = { $options }
no-room-on-card =
    met een afstand van { $gap } mm en een marge van { $margin } mm is er geen plek voor { $count ->
        [one] een symbool
       *[other] { $count } symbolen
    } op een kaart van { $size }
    .hint = probeer { JOIN($suggestions, ", of ") }
deck-is-partial =
    { $shortfall }, dus dit is een onvolledig spel van { $count ->
        [one] { $count } kaart
       *[other] { $count } kaarten
    }; voeg er nog { $more } toe voor alle { $cards } kaarten
design-too-large-to-print = dat spel heeft { $has } symbolen per kaart, en je kunt er hooguit { $limit } printen
    .hint = { "" }
design-and-per-card-disagree = het project vraagt zowel om { $has } als om { $asked } symbolen per kaart
    .hint = kies er een bij { OPTION("design") }
per-card-choice = { OPTION("per-card", $per_card) }
per-card-too-few = dat zijn te weinig symbolen per kaart voor een spel
    .hint = probeer { ANY($choices) }
per-card-too-many = je kunt hooguit { $limit } symbolen op een kaart printen
    .hint = probeer { ANY($choices) }
per-card-has-no-deck = er is geen compleet spel met { $per_card } symbolen per kaart
    .hint = probeer { ANY($choices) }
cards-too-few = voor een spel met de spelregel ‘{ $rule }’ zijn meer kaarten nodig dan { $cards }
    .hint = zet { OPTION("cards") } op { $least } of hoger
cards-too-many = { $deck } heeft maar { $most } kaarten
    .hint =
        { $larger ->
            [none] zet { OPTION("cards") } op { $most } of lager
           *[some] zet { OPTION("cards") } op { $most } of lager, of kies { $larger }
        }
the-design = { DESIGN($name) }
a-full-deck = een compleet spel met { $count } symbolen per kaart
deck-lacks-symbols = voor { $deck } zijn { $needed } symbolen nodig, en { $source } heeft er { $symbols }
too-few-for-any-deck = voor het kleinste spel zijn { $least } symbolen nodig, en { $source } heeft er { $symbols }
    .hint = voeg er nog { $more } toe, of kies { OPTION("fill") }
cards-exceed-symbols = er zijn te weinig symbolen voor { $asked } kaarten: { $shortfall }
add-symbols-or-try =
    { $instead ->
        [none] voeg er nog { $more } toe, of kies { OPTION("fill") }
       *[some] probeer { $instead }, vul je symbolen aan met nog { $more }, of kies { OPTION("fill") }
    }
back-picture-will-blur = het plaatje voor de achterkant is te klein om scherp te printen; gebruik een grotere versie
next-deck =
    met nog { $more ->
        [one] { $more } symbool
       *[other] { $more } symbolen
    } krijg je { $cards } kaarten, met { $per_card } per kaart
drawn-with-fallbacks = niet in { $source } gevonden, dus als ingebouwd plaatje of als woord getekend: { $names }
choose-with-keep = kies zelf welke erin komen met ‘Inzetten’, onder een symbool dat niet in het spel zit
use-all-with-fill = kies { OPTION("fill") } om ze allemaal te gebruiken
list-too-large-to-print = de lijst heeft { $count } symbolen per kaart, en je kunt er hooguit { $limit } printen
    .hint = { "" }
fillers-repeat-own-symbols = deze opvullers stellen hetzelfde voor als een van je symbolen: { $repeats }
    .hint = vervang ze door eigen symbolen
add-more-to-drop-fillers =
    voeg nog { $added ->
        [one] { $added } symbool
       *[other] { $added } symbolen
    } toe voor een spel zonder opvullers
fillers-keep-all-yours =
    zo zitten al je { $own } symbolen in het spel; voeg nog { $added ->
        [one] { $added } symbool
       *[other] { $added } symbolen
    } toe voor een spel zonder opvullers
unknown-symbol = { $source } heeft geen symbool { QUOTE($name) }
symbol-name-empty-or-taken = { "[symbol]" } { QUOTE($old) } heet { QUOTE($new) }, en die naam is leeg of al in gebruik
    .hint = geef elk symbool een eigen naam
symbol-crop-leaves-nothing = { "[symbol]" } { QUOTE($name) }: na het bijsnijden blijft er niets over
    .hint = geef op hoeveel procent er links, boven, rechts en onder af moet, zoals [10, 0, 10, 25]
symbol-size-out-of-range = { "[symbol]" } { QUOTE($name) }: de grootte is te hoog of te laag
    .hint = geef een waarde van 0.25 tot 4 op; 1 is de normale grootte
symbol-turn-not-a-quarter = { "[symbol]" } { QUOTE($name) }: draaien kan alleen per kwartslag
    .hint = geef 90, 180 of 270 op
bleed-costs-room =
    de afloop van { $bleed } kost ruimte: op een vel { $fewer ->
        [one] past { $fewer } kaart
       *[other] passen { $fewer } kaarten
    } in plaats van { $more }
print-on-both-sides =
    print dubbelzijdig, omgeslagen over { $edge ->
        [short] de korte zijde
       *[long] de lange zijde
    }
credit-has-no-room = deze pagina’s hebben geen ruimte voor de bronvermelding die bij emoji hoort. Als je de kaarten deelt of verkoopt, zet die er dan bij: { $credit }
inches-and-centimetres = { $inches } inch ({ $centimetres } cm)
set-size-in-cutter =
    zet in de software van de snijplotter het formaat van elk vel met kaarten, zonder de doorzichtige rand, { $last ->
        [none] op { $first }
       *[some] op { $first }, en dat van het laatste op { $last }
    }
split-needs-two-faces = alleen paren kun je over twee helften van het spel verdelen, en { $source } heeft er geen
    .hint = voeg paren toe, zoals een plaatje met het woord erbij, of pas { OPTION("faces") } aan
sets-have-too-many-cards = dan worden het { $total } kaarten, en het maximum is { $limit }
    .hint = verlaag { OPTION("sets") }
symbols-too-small = { $share }% van de symbolen wordt kleiner dan { $small }; probeer { $larger }
find-the-pictures = { hint-add-pictures-on-page }
hint-add-pictures-on-page = voeg de plaatjes of het zipbestand van het project toe met { OPTION("symbols") }, of { $print_again }
recorded-file-moved = { $pdf } is gemaakt met een eigen lettertype of achterkant, en dat bestand ontbreekt hier
recorded-file-missing = { $pdf } is gemaakt met { $path }, maar dat is niet gevonden
find-the-file = { hint-add-pictures-on-page }
art-has-changed = gewijzigd sinds { $pdf } is gemaakt: { $files }
reprint-of-changed-art = { $message }; de nieuwe kaarten passen misschien niet bij de oude
restore-or-accept-changes = { hint-add-pictures-on-page }. Of print ze zoals ze nu zijn, met { OPTION("accept-changes") }
linked-picture = een plaatje waar { $name } naar linkt
recorded-folder-moved = { $pdf } is gemaakt met plaatjes die hier ontbreken
recorded-pictures-missing =
    { $pdf } is gemaakt met { $count ->
        [one] { $count } plaatje dat hier ontbreekt
       *[other] { $count } plaatjes die hier ontbreken
    }
named-pictures-missing = { $pdf } is gemaakt met plaatjes die hier ontbreken: { $files }
print-pages-again =
    print { $pages-count ->
        [one] pagina { $pages }
       *[other] pagina’s { $pages }
    } van { $pdf } opnieuw voor { $cards-count ->
        [one] kaart { $cards }
       *[other] kaarten { $cards }
    }
print-from-whole-deck = print opnieuw vanuit de pdf van het hele spel
print-pdf-again = print { $pdf } zelf opnieuw
dealt-without-rude-words = verdeling { $seed } is gebruikt, de eerste waarin op geen enkele kaart een grof woord te maken is
seed-has-no-rude-word = zet { OPTION("seed") } op { $seed }, dan gebeurt dat niet
leave-out-rude-cards = het spel werkt ook als je kaarten weglaat
no-deal-without-rude-words = dat gebeurt ook bij alle andere geprobeerde verdelingen, dus haal een letter weg of zet er minder op een kaart
cards-spell-rude-word =
    met de letters op { $cards-count ->
        [one] kaart { $cards }
       *[other] kaarten { $cards }
    } is een grof woord te maken ({ $letters }); { $hint }
keep-names-too-many = het project houdt { $count } symbolen in het spel, maar er worden er maar { $needed } gebruikt
    .hint = kies een groter spel bij { OPTION("design") }
added-fillers =
    { $names-count ->
        [one] { $names-count } ingebouwd symbool
       *[other] { $names-count } ingebouwde symbolen
    } toegevoegd: { $more ->
        [none] { ALL($names) }
       *[some] { $more }
    }
left-out-symbols =
    { $count ->
        [one] { $count } symbool
       *[other] { $count } symbolen
    } weggelaten: { $names }
page-into-drawings =
    { $name } in { $count ->
        [one] { $count } tekening
       *[other] { $count } tekeningen
    }
photo-into-heads = { $name } in { $count } hoofden
no-head-found =
    { $names-count ->
        [one] geen hoofd gevonden op { $names }, dus het wordt een cirkel
       *[other] geen hoofd gevonden op { $names }, dus het worden cirkels
    }
split-makes-too-many = door het splitsen worden het meer dan { $limit } symbolen
    .hint = voeg minder pagina’s toe
split-found-nothing = er is geen pagina met meerdere tekeningen gevonden; laat er een vingerbreedte ruimte tussen
split-found-no-group = er is geen foto met meerdere mensen gevonden, en geen pagina met meerdere tekeningen
split-pages = gesplitst: { $pages }
black-ink-sketches-photos = met zwarte inkt wordt een foto maar een ruwe schets; bekijk de kaarten voordat je print, of kies grijs bij { OPTION("ink") }
key-prints-camera-names = in de legenda komt de naam van elk plaatje, zoals ‘{ $name }’; geef ze een andere naam, of zet { OPTION("key") } uit
words-have-pictures = er zijn ingebouwde plaatjes voor { $count } van deze { $words } woorden
no-words-need-pictures = elk symbool heeft al een plaatje
no-word-has-picture = voor geen van deze woorden is er een ingebouwd plaatje (gezocht in: { ANY($languages) })
    .hint = kies hun taal bij { OPTION("lang") }, of kies zelf bij elk woord een plaatje
file-names-not-printable =
    { $files-count ->
        [one] de naam van { $files } heeft een oude codering en zou
       *[other] de namen van { $files } hebben een oude codering en zouden
    } worden geprint met een vreemd teken in plaats van een letter
    .hint = geef elk bestand een andere naam, of zet { OPTION("captions") } en { OPTION("key") } uit

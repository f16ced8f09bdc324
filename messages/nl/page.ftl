### Model-translated from ../en/page.ftl.

language-name = Nederlands
language =
    .aria-label = Taal van deze pagina
menu = Menu
tasks =
    .aria-label = Taken
notices =
    .aria-label = Meldingen
make-a-deck = Spel maken
check-a-box = Doos nakijken
lost-card = Kaart kwijt
more-games = Meer spellen
undo =
    .aria-label = Ongedaan maken
    .title = Ongedaan maken (Ctrl+Z)
redo =
    .aria-label = Opnieuw doen
    .title = Opnieuw doen (Ctrl+Shift+Z)
new-deck = Nieuw spel
open-project = Project openen
save-project = Project opslaan
my-decks = Mijn spellen
done = Klaar
close = Sluiten
remove = Weghalen
remove-named = { $name } weghalen
open = Openen
open-named = { $name } openen
keep = Bewaren
stop = Stoppen
take-it-back = Ongedaan maken
quoted = ‘{ $text }’
quoted-with-value = ‘{ $label }: { $value }’
deck-by-size = het spel van { $cards } kaarten met elk { $per_card } symbolen
symbol-count =
    { $count ->
        [one] { $count } symbool
       *[other] { $count } symbolen
    }
card-count =
    { $count ->
        [one] { $count } kaart
       *[other] { $count } kaarten
    }
page-count =
    { $count ->
        [one] { $count } pagina
       *[other] { $count } pagina’s
    }
card-with-symbols = Kaart { $number }: { $names }
page-number = Pagina { $number }
pages =
    .aria-label = Pagina’s
shuffle = Schudden
download-pdf = Pdf downloaden
take-a-photo = Foto maken
paper = Papier
paper-letter = Letter
true-size = Print op ware grootte (100%).
print-at-true-size = { $what }. { true-size }
let-go = Laat los om ze toe te voegen
server-stopped = Roundel is gestopt, maar je werk is bewaard. Start { $code } opnieuw en ga verder op de pagina die dan opent.

file-deck = spel
file-deck-png = spel-png
file-box = doos
file-cut = snijlijnen
file-calibration = testpagina
file-project = project
file-photos = fotos
file-missing = ontbrekende-kaarten
file-lost-cards = verloren-kaarten
file-dominoes = domino
file-loop = kringdomino
file-board = bord

failed = dat is niet gelukt
    .hint = probeer het nog eens, of laad de pagina opnieuw
server-not-reached = Roundel is niet bereikbaar
    .hint = kijk of ‘roundel serve’ nog draait
browser-stopped = de browser is daarop vastgelopen, misschien door te weinig geheugen
    .hint = je werk is er nog. Probeer het met minder of kleinere bestanden
cannot-start = Roundel start niet in deze browser, of het bestand is onvolledig
    .hint = open een nieuwe kopie in een recente versie van Chrome, Edge, Firefox of Safari
not-fetched = een deel van Roundel is niet aangekomen
    .hint = controleer je internetverbinding en laad de pagina opnieuw. Je werk blijft bewaard
models-not-fetched =
    hoofden uitknippen kan nog niet, want dat deel van Roundel is niet aangekomen
    .hint =
        daar is één keer internet voor nodig. Tot die tijd zijn foto’s cirkels, en werkt al het andere
storage-lost = de browser kan niet meer bij je plaatjes
    .hint = laad de pagina opnieuw. Wat bewaard was, is er nog
not-erased = de browser liet je werk niet wissen
    .hint = laad de pagina opnieuw en probeer het nog eens
storage-full = deze browser heeft geen ruimte meer om je werk te bewaren
    .hint = kies ‘{ save-project }’ in het menu voordat je de pagina sluit
storage-refused = deze browser bewaart je werk niet, misschien omdat dit een privévenster is
    .hint = { storage-full.hint }
work-not-kept = wat je nu doet, wordt niet bewaard
    .hint = { storage-full.hint }
upload-too-large = { $name } is groter dan { $limit } MB, het maximum voor deze pagina
    .hint = gebruik een kleiner bestand
upload-unreadable = { $name } kan niet worden gelezen
    .hint = kijk of het bestand er nog is
too-many-files = dat zijn meer dan { $limit } bestanden, het maximum voor deze pagina
    .hint = zet de plaatjes voor het spel in een aparte map
folder-unreadable = de gesleepte map { $name } kan niet worden gelezen
    .hint = gebruik ‘{ choose-folder }’, of sleep de losse bestanden hierheen
adding-cut-short = het toevoegen van je bestanden is onderbroken, dus misschien ontbreekt er iets
    .hint = voeg ze allemaal opnieuw toe: er komt niets dubbel in
adding-finished =
    { $count ->
        [one] het toevoegen van { $count } bestand was onderbroken en is nu afgerond
       *[other] het toevoegen van { $count } bestanden was onderbroken en is nu afgerond
    }
more-messages =
    { $count ->
        [one] en nog { $count } melding
       *[other] en nog { $count } meldingen
    }

add-font = Lettertype toevoegen
fetching-font = Lettertype voor { $script } ophalen…
no-font-for-script = Er is hier geen lettertype voor { $script }.
no-font-for-letters = Er is hier geen lettertype met { $letters }.
added-fonts-lack-them = Deze tekens zitten ook niet in { $fonts }.
add-any-font = Voeg een lettertype toe om deze tekens te printen.
add-noto-font = Voeg een lettertype toe om deze tekens te printen, zoals { $fonts }, gratis op fonts.google.com/noto.
font-now-used = woorden worden nu geprint in { $name }
script-arabic = Arabisch
script-hebrew = Hebreeuws
script-devanagari = Devanagari
script-thai = Thai
script-chinese = Chinees
script-japanese = Japans
script-korean = Koreaans

who-will-play = Wie gaan er spelen?
ages-3-to-5 = 3–5 jaar
ages-6-to-8 = 6–8 jaar
ages-9-and-up = 9+ jaar
about-ages-3-to-5 = Grote kaarten met hooguit 4 symbolen, bijna rechtop.
about-ages-6-to-8 = Hooguit 6 symbolen per kaart, en niets ondersteboven.
about-ages-9-and-up = Meestal 8 symbolen per kaart, alle kanten op gedraaid.
about-own-size = Je hebt de grootte van het spel zelf gekozen, bij ‘{ group-level }’.

choose-symbols = Wat komt er op de kaarten?
drop-files = Sleep foto’s, tekeningen of een woordenlijst hierheen
choose-files = Plaatjes of lijst toevoegen
choose-folder = Map toevoegen
reading-file = { $name } lezen…
adding-files = Bestand { $number } van { $count } toevoegen…
type-words = Of typ woorden en emoji
words-example = regenboog, kat, appel
add = Toevoegen
words-help = Eén per regel, of plak een lijst.
words-more = Paren, sommen en klokken
words-pairs = Met een komma of = op een regel maak je een paar, zoals { $code }.
words-pairs-example = 3 + 4 = 7
words-drawn = Deze worden voor je getekend: { $code }.
ready-made = Of kies een kant-en-klaar thema

theme-classic = Klassiek
theme-animals = Dieren
theme-food = Eten
theme-transport = Vervoer
theme-christmas = Kerst
theme-halloween = Halloween
theme-school = School
theme-clothes = Kleding
theme-body = Lichaam
theme-sport = Sport
theme-mixed = Van alles
theme-times-tables = Tafels
theme-clocks = Klokken
theme-fractions = Breuken
theme-numbers = Getallen tot 20
theme-letters = Letters
replaced-by-theme =
    { $count ->
        [one] Je symbool is vervangen en bewaard bij ‘{ my-decks }’.
       *[other] Je { $count } symbolen zijn vervangen en bewaard bij ‘{ my-decks }’.
    }

your-photos = Je foto’s
edges-head = Uitgeknipt
edges-round = In cirkels
edges-whole = Hele foto
still-circles =
    { $count ->
        [one] Op één foto is geen hoofd gevonden, dus die blijft een cirkel.
       *[other] Op { $count } foto’s is geen hoofd gevonden, dus die blijven cirkels.
    } Wil je een huisdier of knuffel uitknippen? Kies hieronder de foto en dan ‘{ cut-by-hand }’.
find-heads =
    { $count ->
        [one] Hoofden zoeken op { $count } foto
       *[other] Hoofden zoeken op { $count } foto’s
    }
looking-for-heads = Hoofden zoeken…
looking-for-heads-in = Hoofden zoeken op foto { $number } van { $count }…
stopping = Stoppen…
name-people = Namen invullen
edit-pictures = Plaatjes bijsnijden en draaien
match-names = Elk plaatje aan zijn naam koppelen

add-picture-to-word = Plaatje bij dit woord zetten
add-pictures-to-all = Plaatjes bij alle { $words } woorden zetten
add-pictures-to-some =
    { $found ->
        [one] Plaatje bij { $found } van deze { $words } woorden zetten
       *[other] Plaatjes bij { $found } van deze { $words } woorden zetten
    }
pick-pictures =
    { $words ->
        [one] Plaatje kiezen voor { $words } woord
       *[other] Plaatjes kiezen voor { $words } woorden
    }
keep-row = ‘{ $line }’ als symbool houden

yours-make =
    { $count ->
        [one] Met { $count } symbool maak je { $cards } kaarten, met { $per_card } per kaart.
       *[other] Met je { $count } symbolen maak je { $cards } kaarten, met { $per_card } per kaart.
    }
yours-make-none =
    { $count ->
        [one] Met { $count } symbool kun je nog geen spel maken.
       *[other] Met je { $count } symbolen kun je nog geen spel maken.
    }
these-make = { $cards } kaarten met { $used } verschillende symbolen, { $per_card } per kaart.
no-deck-with-settings = Met deze instellingen is van deze symbolen geen spel te maken.
none-can-be-drawn = Nog geen van je symbolen kan worden getekend.
replace-fillers =
    { $count ->
        [one] Een ingebouwd plaatje maakt het spel compleet. Nog één van jezelf zou die opvuller vervangen.
       *[other] { $count } ingebouwde plaatjes maken het spel compleet. Evenveel van jezelf zouden die opvullers vervangen.
    }
some-left-out =
    { $count ->
        [one] Er blijft er { $count } over.
       *[other] Er blijven er { $count } over.
    }
more-would-make = Met { $more } erbij krijg je { $cards } kaarten, met { $per_card } per kaart.
larger-uses-more = In een groter spel passen er meer.
fill-choice = { $now } · of { $link }
fill-all-with-fillers =
    { $fillers ->
        [one] alle { $used }, met { $fillers } opvuller
       *[other] alle { $used }, met { $fillers } opvullers
    }
fill-some = { $used } van de { $count }
fill-none = zonder opvullers
fill-add-more = meer toevoegen
fill-all = alle { $count }
fill-more-cards =
    { $fillers ->
        [one] meer kaarten, met { $fillers } opvuller
       *[other] meer kaarten, met { $fillers } opvullers
    }
add-fillers = Opvullers toevoegen
fillers-from = Opvullers uit
following = Je wijzigingen in { $name } worden overgenomen

see-symbols = Symbolen bekijken en aanpassen
skip-symbols = Lijst met symbolen overslaan
symbols =
    .aria-label = Symbolen
name-of = Naam van { $name }
swap-filler = Opvuller { $name } ruilen
filler = opvuller
needs-font = Lettertype nodig
pick-a-picture = Kies plaatje
swap-in = Inzetten
pick-picture-for = Kies plaatje voor { $name }
swap-in-named = { $name } inzetten (zit nu niet in het spel)
removed-symbol = ‘{ $name }’ is weggehaald.

list-read =
    .aria-label = Zo is de lijst gelezen
how-file-was-read = Zo is { $name } gelezen
how-list-was-read = Zo is je lijst gelezen
use-column = Kolom { $letter } gebruiken
use-line = Regel { $number } gebruiken
sheet = Werkblad
is-heading = Is ‘{ $line }’ een kopje?
skip-heading = Ja, overslaan
print-heading = Nee, printen
lines-are-pairs = Elke regel is een paar
lists-side-by-side = Er staan meerdere lijsten naast elkaar
list-help = Wat grijs is, wordt niet geprint. Tik op een rij of kolom om dat te veranderen.
list-has-more =
    { $count ->
        [one] De lijst heeft nog { $count } rij.
       *[other] De lijst heeft nog { $count } rijen.
    }
encoding-by-line = Codering: welke regel is goed gespeld?
encoding-of-file = Codering van het bestand
encoding-choose = Kies…
script-western = Westers
script-old-mac = Westers, oude Mac
script-central-european = Midden-Europees
script-baltic = Baltisch
script-cyrillic = Cyrillisch
script-greek = Grieks
script-turkish = Turks
script-vietnamese = Vietnamees
script-simplified-chinese = Vereenvoudigd Chinees
script-traditional-chinese = Traditioneel Chinees

shape-and-paper = Vorm en papier
shape = Vorm
shape-circle = Rond
shape-hexagon = Zeshoek
shape-square = Vierkant
shape-rectangle = Rechthoek

more-choices = Meer opties

group-level = Makkelijker of moeilijker
game = Spelvorm
game-classic = Klassiek: 2 kaarten, 1 gelijk
game-twin = Dubbel: 2 kaarten, 2 gelijk
game-triple = Trio: 3 kaarten, 1 gelijk
game-triple-twin = Trio dubbel: 3 kaarten, 2 gelijk
game-quad = Viertal: 4 kaarten, 1 gelijk
game-quint = Vijftal: 5 kaarten, 1 gelijk
design = Grootte van het spel
design-automatic = Zo groot mogelijk
design-choice = { $cards } kaarten, { $per_card } per kaart ({ $symbols } symbolen)
cards = Minder kaarten
cards-field =
    .placeholder = alle
rotation = Symbolen draaien tot (°)
size-ratio = Verschil in grootte
early-readers = Voor beginnende lezers
early-readers-help = Zwarte woorden in schoolletters, rechtop en allemaal even groot.
faces = Paren
faces-mixed = Door elkaar op elke kaart
faces-split = Elk op de helft van de kaarten

group-gift = Als cadeau: titel, achterkant en doos
title = Titel
title-help = Komt op de achterkanten, de doos, de legenda en de spelregels.
backs = Achterkanten printen
back-picture = Eigen plaatje gebruiken
back-colour = Kleur van de achterkant
automatic = Automatisch
colour-red =
    .aria-label = Rood
colour-orange =
    .aria-label = Oranje
colour-yellow =
    .aria-label = Geel
colour-green =
    .aria-label = Groen
colour-teal =
    .aria-label = Blauwgroen
colour-blue =
    .aria-label = Blauw
colour-purple =
    .aria-label = Paars
colour-pink =
    .aria-label = Roze
colour-other = Andere kleur
duplex = De printer slaat het papier om over
duplex-long = De lange zijde
duplex-short = De korte zijde
offset-right = Achterkant naar rechts (mm)
offset-down = Achterkant omlaag (mm)
offset-help = Zitten de achterkanten niet op hun plek? Op de testpagina zie je hoeveel het scheelt.
download-calibration = Testpagina downloaden
card-thickness = Kaartdikte, voor de doos
download-box = Vouwdoos downloaden

group-rules = Spelregels en legenda
rules = Pagina met spelregels toevoegen
key = Legenda van de symbolen toevoegen
rules-text = Eigen spelregels gebruiken
rules-text-help = Uit een gewoon tekstbestand.
extras = Legenda en spelregels printen
extras-pages = Als pagina’s
extras-cards = Als kaarten voor in de doos
lang = Taal op papier

group-class = Printen voor een klas
sets = Sets
sets-help = Elke set krijgt een eigen kleur en letter. Zo kun je de kaarten sorteren als ze door elkaar raken.
numbers = Kaarten nummeren
ink = Inkt
ink-colour = Kleur
ink-grey = Grijs
ink-black = Zwart, om te kopiëren

group-look = Uiterlijk aanpassen
captions = Namen onder plaatjes
word-colour = Kleur van woorden
word-colour-varied = Op elke kaart anders
word-colour-black = Allemaal zwart
word-colour-blue = Allemaal blauw
font = Eigen lettertype gebruiken
background = Achtergrond
rim = Rand
no-colour = Geen
tint-ivory = Ivoor
tint-yellow = Lichtgeel
tint-blue = Lichtblauw
tint-green = Lichtgroen
tint-pink = Lichtroze
keyline = Dun lijntje om symbolen
keyline-auto = Waar nodig
keyline-none = Nooit
keyline-black = Altijd, zwart
keyline-white = Altijd, wit
treat = Alle plaatjes behandelen als
treat-auto = Wat ze lijken te zijn
treat-photos = Foto’s
treat-drawings = Tekeningen op papier
treat-all-whole = Eén geheel, zoals vlaggen
keep-backdrops = Effen achtergronden houden
tint = Eenkleurige icoontjes inkleuren
merge = Regels met hetzelfde woord samenvoegen
merge-help = Zet dit eerst aan en voeg dan de lijst toe.

group-size = Formaat en afstand
diameter = Kaartformaat
size = Breedte en hoogte van de kaart
size-poker = Poker
size-bridge = Bridge
size-tarot = Tarot
size-mini = Mini
gap = Afstand tussen symbolen
card-margin = Kaartmarge
effort = Kaarten vullen
effort-draft = Snel
effort-normal = Normaal
effort-best = Zo vol mogelijk
seed = Verdelingsnummer

group-made = Etiketten, drukkerij of snijplotter
template = Printen op of voor
template-none = Gewoon papier
template-avery-5294 = Avery 5294: 12 ronde etiketten van 2,5 inch, op Letter
template-avery-5295 = Avery 5295: 6 ronde etiketten van 84 mm, op Letter
template-cricut-a4 = Cricut Print Then Cut, op A4
template-cricut-letter = Cricut Print Then Cut, op Letter
template-endisch-6500080x = Endisch 6500080x: 6 ronde etiketten van 80 mm, op A4
template-endisch-6500085x = Endisch 6500085x: 6 ronde etiketten van 85 mm, op A4
template-game-crafter-circle = The Game Crafter: ronde kaarten van 3,5 inch
template-online-labels-ol2279 = Online Labels OL2279: 6 ronde etiketten van 3 inch, op Letter
template-print-shop = Een drukkerij: één kaart per pagina
template-silhouette-a4 = Silhouette Print & Cut, op A4
template-silhouette-letter = Silhouette Print & Cut, op Letter
paper-of-template = Volgens het sjabloon
template-wants-pngs = De software daarvan werkt met plaatjes, dus kies ‘{ download-pngs }’.
bleed = Afloop
dpi = PNG-resolutie (dpi)
one-per-page = Eén kaart per pagina
transparent = PNG’s zonder achtergrond
one-back = Eén achterkant voor alle PNG’s
cut-contour = Snijlijnen als CutContour
download-pngs = PNG’s downloaden
download-cut-svg = Snijlijnen als SVG
download-cut-dxf = Snijlijnen als DXF

group-printer = Afstemmen op mijn printer
outline = Snijlijnen
outline-solid = Wel printen
outline-none = Niet printen
page-margin = Paginamarge
orientation = Paginastand
orientation-best = Wat het best past
orientation-portrait = Staand
orientation-landscape = Liggend
footer = Voettekst met liniaal
record = Het spel in de pdf bewaren
record-help = Dan kun je een verloren kaart opnieuw printen vanuit de pdf.

attached-back-picture = Achterkant: { $value }
attached-deck = Lijst met kaarten: { $value }
attached-font = Lettertype: { $value }
attached-keep = Altijd in het spel: { $value }
attached-only = Print alleen de kaarten: { $value }
attached-only-set = Print alleen set: { $value }
attached-rules-text = Spelregels: { $value }

dealing = Kaarten delen…
no-deck = Nog geen spel
deck-headline = { card-count }, { $per_card } symbolen per kaart
show =
    .aria-label = Weergave
show-cards = Kaarten
show-sheets = Vellen
see-cards = Toon alles
back-to-choices = Terug
making-deck =
    .aria-label = Het spel wordt gemaakt
cards-shown =
    .aria-label = Kaarten. Blader met de pijltjestoetsen en kies met de spatiebalk.
card-back = Achterkant
card-back-picture =
    .alt = De achterkant van een kaart
pick-cards = Kies { $count } kaarten en zie wat ze gemeen hebben
pick-more-cards =
    { $count ->
        [one] Kies nog { $count } kaart en zie wat ze gemeen hebben
       *[other] Kies nog { $count } kaarten en zie wat ze gemeen hebben
    }
cards-share = Kaarten { $numbers } hebben { $names } gemeen
another-layout = Andere indeling
print-bar =
    .aria-label = Printen en uitknippen
sheets-to-print =
    { $sheets ->
        [one] { $sheets } vel.
       *[other] { $sheets } vellen.
    }
sets-to-print =
    { $sheets ->
        [one] { $sets } sets op { $sheets } vel.
       *[other] { $sets } sets op { $sheets } vellen.
    }
yours-left-out = Dit spel gebruikt { $used } van je { $count } symbolen.
use-all = Allemaal gebruiken
read-warnings =
    { $count ->
        [one] Lees { $count } waarschuwing
       *[other] Lees { $count } waarschuwingen
    }
see-why = Bekijk waarom
put-it-back = Terugzetten
downloaded = Je pdf is klaar.
share-file = Printen of delen
is-it-meant = Is dit de bedoeling? { $link }
print-as-given = Toch zo printen
printed-as-given = Dit wordt geprint zoals het is, met de fouten erin. { $link }
stop-for-faults = Weer stoppen bij fouten

check-heading = Welke kaarten ontbreken in mijn doos?
check-lead = Leg je kaarten open en los van elkaar op een donkere tafel en fotografeer er een stuk of twaalf tegelijk. Roundel zoekt uit welke ontbreken en tekent ze met de symbolen uit je eigen doos.
drop-photos = Sleep foto’s van je kaarten hierheen
choose-photos = Foto’s kiezen
show-photos = Mijn foto’s tonen
save-photos = Foto’s opslaan
remove-photos = Alle foto’s weghalen
remove-photos-question = Alle foto’s weghalen? Foto’s die je hier hebt gemaakt, staan misschien nergens anders.
type-cards = Of typ één kaart per regel, met komma’s tussen de symbolen
check-list = Lijst nakijken
open-file = Bestand openen
try-example = Voorbeeld proberen
example-symbols = zon, kat, sleutel, boom, maan, auto, hart, anker, appel, spook, klok, hond, cactus
earlier-lists = Eerdere lijsten
earlier-list =
    { $count ->
        [one] { $count } regel: { $start }…
       *[other] { $count } regels: { $start }…
    }
the-list = de lijst
list-replaced = Je lijst is vervangen door { $name }.
not-a-list = { $name } is geen lijst met kaarten
    .hint = voeg foto’s van de kaarten toe, of open een tekstbestand of spreadsheet
no-cards = Nog geen kaarten
no-cards-detail = Hier komen de ontbrekende kaarten te liggen.
not-checked = Nog niet nagekeken
not-checked-detail = Kies ‘{ check-list }’ als je klaar bent.
checking = Nakijken…
cannot-check = Dit is niet na te kijken
checking-progress =
    .aria-label = De lijst wordt nagekeken
reading-photos =
    { $count ->
        [one] { $count } foto lezen…
       *[other] { $count } foto’s lezen…
    }
drawing-cards = Kaarten tekenen…
whole-report = Het hele verslag
answer-for-file = Dit is de uitkomst voor { $name }.
list-basis = { card-count } en { $symbols } symbolen: { $rule }.
missing-cards =
    .aria-label = Ontbrekende kaarten
missing-card = Ontbrekende kaart { $number }
never-in-box = { $names } (zat nooit in de doos)
have-this-one = Deze heb ik
left-to-print =
    { $count ->
        [one] Nog { $count } kaart om te printen
       *[other] Nog { $count } kaarten om te printen
    }
photos-shown =
    .aria-label = Je foto’s
photo-ringed = { $name }, met de kaarten omcirkeld
cards-in-photo = { $name }: { card-count }
not-a-card = { $letter } is geen kaart uit de doos
photos-not-added =
    { $count ->
        [one] { $count } foto is niet toegevoegd.
       *[other] { $count } foto’s zijn niet toegevoegd.
    }
removed-photo = { $name } is weggehaald.
removed-photos =
    { $count ->
        [one] { $count } foto weggehaald.
       *[other] { $count } foto’s weggehaald.
    }
which-symbol = Welk symbool is dit?
which-symbol-detail = Het staat op een kaart in { $name } die niet te lezen was.
doubtful-symbol = Het onduidelijke symbool
symbol-choice = Keuze { $number }
none-of-these = Geen van deze
forget-answer = Laatste antwoord terugnemen
use-own-symbols = Symbolen van mijn spel gebruiken
print-missing =
    .aria-label = De ontbrekende kaarten printen
download-missing = Kaarten downloaden
photos-not-in-project = De foto’s van je doos zitten niet in een project. { $link }
save-those-too = Die ook opslaan

reprint-heading = Een verloren kaart opnieuw printen
reprint-lead = De nieuwe kaart is precies als de oude en past dus bij je spel. Heb je een doos uit de winkel? Ga dan naar { $link }.
reprint-from = Uit
deck-on-page = Het spel bij ‘{ make-a-deck }’
choose-pdf = Pdf van een spel kiezen
use-deck-here = Huidig spel gebruiken
choose-pdf-help = Is het spel na het printen nog veranderd? Kies dan de pdf: daarin staat het zoals het was.
add-its-pictures = Bijbehorende plaatjes toevoegen
add-its-pictures-help = Kies ze allemaal tegelijk. Heeft het spel een eigen lettertype of achterkant, kies die dan ook.
accept-changes = Gewijzigde plaatjes accepteren
card-numbers = Kaartnummers
card-numbers-help = Typ ze in, of kies de kaarten aan de hand van de plaatjes.
set = Set
pick-lost-cards = Kies de verloren kaarten
cannot-reprint = Deze kaarten kun je nog niet printen
cards-to-print = { card-count } om te printen
drawing-progress =
    .aria-label = De kaarten worden getekend
lost-cards =
    .aria-label = De kaarten van het spel
cards-on-pages = { card-count } op { $pages }
numbers-on-pages =
    { $count ->
        [one] Kaart { $numbers } op { $pages }
       *[other] Kaarten { $numbers } op { $pages }
    }
print-lost =
    .aria-label = De verloren kaarten printen
download-lost = Kaarten downloaden
not-a-pdf = { $name } is geen pdf
    .hint = kies eerst de pdf van het spel, en daarna de plaatjes waar Roundel om vraagt

game-kind = Wat wil je maken?
dominoes = Domino
loop-cards = Kringdomino
board-puzzle = Bordpuzzel
loop-lead = Op elke steen staat het antwoord van het ene paar en de vraag van het volgende, zodat ze samen een kring vormen. De paren komen van { $link }: typ er daar één per regel, zoals { $code }.
board-lead = Kun je dit bord met dominostenen bedekken? Op het werkblad staan het bord, stenen om uit te knippen en de oplossing.
domino-faces = Op de stenen
domino-pips = Stippen
domino-numerals = Cijfers
domino-symbols = Mijn symbolen
domino-double = Hoogste getal
domino-tile = Steenformaat
domino-tile-field =
    .placeholder = bijv. 60x30 mm
domino-sets = Aantal sets
domino-rules = Pagina met spelregels toevoegen
domino-train = Oplossing toevoegen
domino-backs = Stenen een achterkant geven
board-size = Bordformaat
board-gaps = Weghalen
board-gaps-named = Deze vakjes
board-gaps-random = Willekeurige vakjes
board-gaps-none = Niets
board-remove = Vakjes om weg te halen
board-remove-help = Net als bij schaken: a1 is linksonder.
board-random = Vakjes per kleur
board-another = Om een tweede oplossing vragen
board-plain = Blanco vakjes, die het bewijs niet verklappen
games-paper = Papierformaat
games-follow-deck = De taal en de inkt stel je in bij { $link }.
laying-out = Stenen neerleggen…
nothing-to-print = Nog niets om te printen
no-pairs = je spel heeft nog geen paren
not-a-whole-number = ‘{ $label }’ moet een heel getal zijn
    .hint = typ bijvoorbeeld 2
making-game =
    .aria-label = Het spel wordt gemaakt
print-game =
    .aria-label = Het spel printen

symbol-lead = Geef het een tweede plaatje of woord. Spelers moeten dan het een bij het ander zoeken.
faces-list =
    .aria-label = Plaatjes en woorden van dit symbool
face-word = Woord { $number }
built-in-picture = Een ingebouwd plaatje
replace = Vervangen
replace-face = Plaatje { $number } vervangen
swap = Ruilen
swap-face = Nummer { $number } ruilen voor een ingebouwd plaatje
remove-face = Nummer { $number } weghalen
new-face = Voeg een woord of emoji toe
add-face = Woord erbij
pick-built-in = Ingebouwd plaatje kiezen
add-picture = Plaatje toevoegen
cut-by-hand = Zelf uitknippen
mend-cut = Knipwerk bijwerken
crop-and-turn = Bijsnijden en draaien
symbol-size = Op de kaarten
symbol-smaller = Kleiner
symbol-usual = Normaal
symbol-larger = Groter
symbol-upright = Altijd rechtop
symbol-name = Naam, voor legenda en onderschrift

picker-for-word = Een plaatje voor ‘{ $name }’
picker-for-swap = ‘{ $name }’ ruilen voor
picker-search =
    .aria-label = Plaatjes zoeken
    .placeholder = Zoeken
picker-groups =
    .aria-label = Groepen
pictures-nature = Dieren en natuur
pictures-things = Dingen
pictures-places = Reizen
pictures-activities = Spelen
pictures-people = Mensen
pictures-smileys = Smileys
pictures-signs = Tekens
pictures-flags = Vlaggen
picker-grid =
    .aria-label = Plaatjes. Blader met de pijltjestoetsen.
picture-in-deck = { $name }, zit al in het spel
nothing-found = Niets gevonden voor ‘{ $name }’. Zoek op een ander woord of kies een groep.
picker-keys = Met Enter kies je het gemarkeerde plaatje. Met Page Down sla je het woord over.
next-word = Volgend woord

picture-of = Plaatje { $number } van { $count }
stage =
    .aria-label = Bijsnijden
stage-help-mouse = Sleep het kader of de hoeken, of scrol om te zoomen. Met de pijltjes verschuif je het, met Shift erbij verander je de vorm, met + en − zoom je, met R draai je en met Enter ga je verder.
stage-help-touch = Sleep het kader of de hoeken, tik waar het moet komen, of zoom met twee vingers.
sticker-help = Er wordt langs de witte lijn geknipt. Kies ‘{ mend-cut }’ om die te veranderen.
how-it-prints =
    .alt = Zo wordt het geprint
name = Naam
framing-name =
    .placeholder = Nieuw symbool
treated-and-left-out = { $how }. Zit niet in het spel.
zoom = Zoom
turn = Draaien
reset = Herstellen
framing-edges =
    .aria-label = Rand
edge-head = Sticker
edge-round = Cirkel
edge-whole = Rechthoek
another-from-it = Nog een symbool hieruit
add-missed-face = Gemist gezicht toevoegen
split = Splitsen in tekeningen
treat-as = Behandelen als
treat-photo = Foto
treat-drawing = Tekening
treat-whole = Eén geheel
previous = Vorige
next = Volgende
undo-change =
    .aria-label = Laatste wijziging ongedaan maken

cut-out = { $name } uitknippen
cutting = Knippen…
tools =
    .aria-label = Gereedschap
tool-loop = Omlijn
tool-add = Vul aan
tool-erase = Gum
tool-move = Schuif
tool-face = Gezicht erbij
about-tool-loop = Trek een lijn om wat je wilt houden, er net buiten. De lijn zoekt zelf de rand op.
about-tool-add = Verf over wat er ontbreekt. Zoom in voor een fijnere kwast.
about-tool-erase = Verf over wat weg moet. Zoom in voor een fijnere kwast.
about-tool-move = Sleep de foto. Met twee vingers kun je bij elk gereedschap schuiven en zoomen.
about-tool-face = Tik op een gezicht dat niet groen gemarkeerd is.
after-loop = Werk het bij met ‘{ tool-add }’ en ‘{ tool-erase }’, of omlijn het opnieuw.
magnify =
    .aria-label = Inzoomen
show-more =
    .aria-label = Meer van de foto tonen
undo-stroke = Ongedaan
    .aria-label = Laatste streek ongedaan maken

people-heading = Wie komen er in het spel?
people-lead = Haal het vinkje weg bij wie niet meedoet of er dubbel in staat. Als je wilt, typ je de namen één voor één of plak je ze allemaal tegelijk.
people-in-photo = Op { $name }
people-alone = Alleen op de foto
keep-together = Als één foto houden
use-person = Persoon { $number } gebruiken
name-of-person = Naam van persoon { $number }
people-ticked = { $ticked } van { $count } aangevinkt
tick-all = Alles aanvinken
untick-all = Alles uitvinken
names-and-heads-differ =
    je hebt { $names ->
        [one] { $names } naam
       *[other] { $names } namen
    } voor { $heads ->
        [one] { $heads } hoofd
       *[other] { $heads } hoofden
    }, dus kijk even wie welke naam heeft gekregen

kept-in-browser = Je werk wordt vanzelf in deze browser bewaard, en je plaatjes gaan nergens anders heen.
kept-on-computer = Je werk wordt vanzelf op deze computer bewaard, en je plaatjes gaan nergens anders heen.
may-be-erased = De browser kan het wissen, bijvoorbeeld als het apparaat weinig ruimte heeft.
erased-in-a-week = Deze browser wist je werk als je een week wegblijft. Kies { $link } om het te houden.
kept-on-home-screen = Of zet Roundel op je beginscherm, waar je werk bewaard blijft, en open daar het opgeslagen project.
project-is-a-copy = Met ‘{ save-project }’ krijg je een kopie om te bewaren of door te geven.
earlier-decks = Eerdere spellen
no-earlier-decks = Als je een ander spel begint of opent, vind je het vorige hier terug.
ready-made-deck = Een kant-en-klaar thema
delete = Verwijderen
delete-named = { $name } verwijderen
delete-question = Dit spel verwijderen?
this-is-new-deck = Dit is een nieuw spel.
opened-deck = Het spel is geopend.
opened-project = Het project is geopend.
earlier-is-kept = Het vorige spel staat bij ‘{ my-decks }’.
shared-computer = Op een gedeelde computer
shared-computer-help = Wie na jou komt, kan je werk zien, tenzij je het wist.
fonts-added = Toegevoegde lettertypen: { $fonts }.
erase-everything = Alles wissen
erase-question = Alle spellen, plaatjes, lettertypen en lijsten wissen? Dit kun je niet ongedaan maken.
erase = Wissen
limits = Limieten
limits-help = In een spel passen { $symbols } symbolen en { $megabytes } MB. Een plaatje mag { $file_megabytes } MB en { $megapixels } megapixels groot zijn. Je kunt { $steps } stappen ongedaan maken.
licences = Licenties
model-translated = Deze pagina is door een taalmodel uit het Engels vertaald.

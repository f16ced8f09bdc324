### Model-translated from ../en/page.ftl.

language-name = Deutsch
language =
    .aria-label = Sprache dieser Seite
menu = Menü
tasks =
    .aria-label = Bereiche
notices =
    .aria-label = Hinweise
make-a-deck = Spiel erstellen
check-a-box = Schachtel prüfen
lost-card = Karte verloren
more-games = Mehr Spiele
undo =
    .aria-label = Rückgängig
    .title = Rückgängig (Strg+Z)
redo =
    .aria-label = Wiederholen
    .title = Wiederholen (Strg+Umschalt+Z)
new-deck = Neues Spiel
open-project = Projekt öffnen
save-project = Projekt speichern
my-decks = Meine Spiele
done = Fertig
close = Schließen
remove = Entfernen
remove-named = { $name } entfernen
open = Öffnen
open-named = { $name } öffnen
keep = Behalten
stop = Stopp
take-it-back = Zurücknehmen
quoted = „{ $text }“
quoted-with-value = „{ $label }: { $value }“
deck-by-size = das Spiel mit { $cards } Karten zu je { $per_card } Symbolen
symbol-count =
    { $count ->
        [one] { $count } Symbol
       *[other] { $count } Symbole
    }
card-count =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
page-count =
    { $count ->
        [one] { $count } Seite
       *[other] { $count } Seiten
    }
card-with-symbols = Karte { $number }: { $names }
page-number = Seite { $number }
pages =
    .aria-label = Seiten
shuffle = Mischen
download-pdf = PDF herunterladen
take-a-photo = Foto aufnehmen
paper = Papier
paper-letter = US Letter
true-size = In Originalgröße drucken (100 %).
print-at-true-size = { $what }. { true-size }
let-go = Zum Hinzufügen loslassen
server-stopped = Roundel wurde beendet, deine Arbeit ist gespeichert. Starte { $code } wie zuvor und mach auf der Seite weiter, die sich dann öffnet.

file-deck = spiel
file-deck-png = spiel-png
file-box = schachtel
file-cut = schnittlinien
file-calibration = testseite
file-project = projekt
file-photos = fotos
file-missing = fehlende-karten
file-lost-cards = verlorene-karten
file-dominoes = domino
file-loop = ringdomino
file-board = brett

failed = das hat nicht geklappt
    .hint = versuche es noch einmal oder lade die Seite neu
server-not-reached = das ist nicht bei Roundel angekommen
    .hint = prüfe, ob „roundel serve“ noch läuft
browser-stopped = dabei hat der Browser abgebrochen, vielleicht weil der Speicher nicht reicht
    .hint = deine Arbeit ist noch da. Versuche es mit weniger oder kleineren Dateien
cannot-start = Roundel kann in diesem Browser nicht starten, oder die Datei ist unvollständig
    .hint = öffne eine neue Kopie in einer aktuellen Version von Chrome, Edge, Firefox oder Safari
not-fetched = ein Teil von Roundel ist nicht angekommen
    .hint = prüfe deine Internetverbindung und lade die Seite neu. Deine Arbeit bleibt erhalten
models-not-fetched =
    Köpfe lassen sich noch nicht ausschneiden, weil dieser Teil von Roundel nicht angekommen ist
    .hint =
        dafür ist einmal Internet nötig. Bis dahin sind Fotos Kreise, und alles andere funktioniert
storage-lost = der Browser hat den Zugriff auf deine Bilder verloren
    .hint = lade die Seite neu. Was gespeichert war, ist noch da
not-erased = der Browser hat das Löschen deiner Arbeit nicht zugelassen
    .hint = lade die Seite neu und versuche es noch einmal
storage-full = dieser Browser hat keinen Platz mehr, um deine Arbeit zu speichern
    .hint = wähle im Menü „{ save-project }“, bevor du die Seite schließt
storage-refused = dieser Browser speichert deine Arbeit nicht, vielleicht weil das Fenster privat ist
    .hint = { storage-full.hint }
work-not-kept = was du jetzt machst, wird nicht gespeichert
    .hint = { storage-full.hint }
upload-too-large = { $name } ist größer als { $limit } MB, und mehr nimmt die Seite nicht an
    .hint = nimm eine kleinere Datei
upload-unreadable = { $name } lässt sich nicht lesen
    .hint = prüfe, ob die Datei noch da ist
too-many-files = das sind über { $limit } Dateien, und mehr nimmt die Seite nicht an
    .hint = lege die Bilder für das Spiel in einen eigenen Ordner
folder-unreadable = der abgelegte Ordner { $name } lässt sich nicht lesen
    .hint = wähle „{ choose-folder }“ oder ziehe die Dateien aus dem Ordner hierher
adding-cut-short = das Hinzufügen wurde unterbrochen, daher fehlen vielleicht einige Dateien
    .hint = füge noch einmal alle hinzu: Keine wird doppelt übernommen
adding-finished =
    { $count ->
        [one] das Hinzufügen von { $count } Datei wurde unterbrochen und ist jetzt abgeschlossen
       *[other] das Hinzufügen von { $count } Dateien wurde unterbrochen und ist jetzt abgeschlossen
    }
more-messages =
    { $count ->
        [one] und { $count } weitere Meldung
       *[other] und { $count } weitere Meldungen
    }

add-font = Schriftdatei hinzufügen
fetching-font = Schrift für { $script } wird geladen …
no-font-for-script = Keine Schrift hier hat die Zeichen für { $script }.
no-font-for-letters = Keine Schrift hier enthält { $letters }.
added-fonts-lack-them = Auch in { $fonts } fehlen sie.
add-any-font = Füge eine Schriftdatei hinzu, um sie zu drucken.
add-noto-font = Füge eine Schriftdatei hinzu, um sie zu drucken, etwa { $fonts }, kostenlos auf fonts.google.com/noto.
font-now-used = Wörter werden jetzt in { $name } gedruckt
script-arabic = Arabisch
script-hebrew = Hebräisch
script-devanagari = Devanagari
script-thai = Thai
script-chinese = Chinesisch
script-japanese = Japanisch
script-korean = Koreanisch

who-will-play = Wer spielt mit?
ages-3-to-5 = 3–5 Jahre
ages-6-to-8 = 6–8 Jahre
ages-9-and-up = Ab 9
about-ages-3-to-5 = Große Karten mit bis zu 4 Symbolen, kaum gedreht.
about-ages-6-to-8 = Bis zu 6 Symbole pro Karte, und keins steht kopf.
about-ages-9-and-up = Meist 8 Symbole pro Karte, in alle Richtungen gedreht.
about-own-size = Die Größe des Spiels bestimmst du selbst, unter „{ group-level }“.

choose-symbols = Was kommt auf die Karten?
drop-files = Fotos, Zeichnungen oder eine Wortliste hierher ziehen
choose-files = Bilder oder Liste hinzufügen
choose-folder = Ordner hinzufügen
reading-file = { $name } wird gelesen …
adding-files = Datei { $number } von { $count } wird hinzugefügt …
type-words = Oder Wörter und Emojis eingeben
words-example = Regenbogen, Katze, Apfel
add = Hinzufügen
words-help = Schreibe eins pro Zeile oder füge eine Liste ein.
words-more = Paare, Rechnungen und Uhren
words-pairs = Ein Komma oder = in der Zeile ergibt ein Paar, etwa { $code }.
words-pairs-example = 3 + 4 = 7
words-drawn = Das wird für dich gezeichnet: { $code }.
ready-made = Oder ein fertiges Thema wählen

theme-classic = Klassisch
theme-animals = Tiere
theme-food = Essen
theme-transport = Verkehr
theme-christmas = Weihnachten
theme-halloween = Halloween
theme-school = Schule
theme-clothes = Kleidung
theme-body = Körper
theme-sport = Sport
theme-mixed = Gemischt
theme-times-tables = Einmaleins
theme-clocks = Uhrzeit
theme-fractions = Brüche
theme-numbers = Zahlen bis 20
theme-letters = Buchstaben
replaced-by-theme =
    { $count ->
        [one] { $count } eigenes Symbol wurde ersetzt. Du findest es unter „{ my-decks }“.
       *[other] Deine { $count } Symbole wurden ersetzt. Du findest sie unter „{ my-decks }“.
    }

your-photos = Deine Fotos
edges-head = Freigestellt
edges-round = Im Kreis
edges-whole = Ganz
still-circles =
    { $count ->
        [one] Auf einem Foto wurde kein Kopf gefunden, darum ist es ein Kreis.
       *[other] Auf { $count } Fotos wurde kein Kopf gefunden, darum sind sie Kreise.
    } Um ein Haustier oder Spielzeug auszuschneiden, wähle es unten aus und dann „{ cut-by-hand }“.
find-heads =
    { $count ->
        [one] Köpfe auf { $count } Foto suchen
       *[other] Köpfe auf { $count } Fotos suchen
    }
looking-for-heads = Köpfe werden gesucht …
looking-for-heads-in = Köpfe werden gesucht: Bild { $number } von { $count } …
stopping = Wird gestoppt …
name-people = Personen benennen
edit-pictures = Bilder zuschneiden und drehen
match-names = Bild und Name als Paar

add-picture-to-word = Diesem Wort ein Bild geben
add-pictures-to-all = Allen { $words } Wörtern ein Bild geben
add-pictures-to-some = { $found } dieser { $words } Wörter ein Bild geben
pick-pictures =
    { $words ->
        [one] Bild für { $words } Wort wählen
       *[other] Bilder für { $words } Wörter wählen
    }
keep-row = „{ $line }“ als Symbol behalten

yours-make =
    { $count ->
        [one] Aus { $count } Symbol werden { $cards } Karten mit je { $per_card }.
       *[other] Deine { $count } Symbole ergeben { $cards } Karten mit je { $per_card }.
    }
yours-make-none =
    { $count ->
        [one] { $count } Symbol reicht noch nicht für ein Spiel.
       *[other] Deine { $count } Symbole reichen noch nicht für ein Spiel.
    }
these-make = { $cards } Karten mit je { $per_card } Symbolen, insgesamt { $used } verschiedene.
no-deck-with-settings = Mit diesen Einstellungen wird aus diesen Symbolen kein Spiel.
none-can-be-drawn = Noch lässt sich keins deiner Symbole darstellen.
replace-fillers =
    { $count ->
        [one] Ein Bild aus der Sammlung füllt das Spiel auf. Ein weiteres eigenes würde dieses Füllsymbol ersetzen.
       *[other] { $count } Bilder aus der Sammlung füllen das Spiel auf. Ebenso viele eigene würden diese Füllsymbole ersetzen.
    }
some-left-out =
    { $count ->
        [one] { $count } ist nicht dabei.
       *[other] { $count } sind nicht dabei.
    }
more-would-make = Noch { $more }, dann werden es { $cards } Karten mit je { $per_card }.
larger-uses-more = In ein größeres Spiel passen mehr.
fill-choice = { $now } · oder { $link }
fill-all-with-fillers =
    { $fillers ->
        [one] alle { $used }, mit { $fillers } Füllsymbol
       *[other] alle { $used }, mit { $fillers } Füllsymbolen
    }
fill-some = { $used } von { $count }
fill-none = ohne Füllsymbole
fill-add-more = mehr hinzufügen
fill-all = alle { $count }
fill-more-cards =
    { $fillers ->
        [one] mehr Karten, mit { $fillers } Füllsymbol
       *[other] mehr Karten, mit { $fillers } Füllsymbolen
    }
add-fillers = Füllsymbole hinzufügen
fillers-from = Füllsymbole aus
following = Deine Änderungen an { $name } werden übernommen

see-symbols = Symbole ansehen und ändern
skip-symbols = Liste der Symbole überspringen
symbols =
    .aria-label = Symbole
name-of = Name von { $name }
swap-filler = Füllsymbol { $name } tauschen
filler = Füllsymbol
needs-font = Schrift fehlt
pick-a-picture = Bild wählen
swap-in = Einwechseln
pick-picture-for = Bild für { $name } wählen
swap-in-named = Einwechseln: { $name }, bisher nicht dabei
removed-symbol = „{ $name }“ entfernt.

list-read =
    .aria-label = So wurde die Liste gelesen
how-file-was-read = So wurde { $name } gelesen
how-list-was-read = So wurde deine Liste gelesen
use-column = Spalte { $letter } verwenden
use-line = Zeile { $number } verwenden
sheet = Tabellenblatt
is-heading = Ist „{ $line }“ eine Überschrift?
skip-heading = Ja, weglassen
print-heading = Nein, drucken
lines-are-pairs = Jede Zeile ist ein Paar
lists-side-by-side = Mehrere Listen stehen nebeneinander
list-help = Was grau ist, wird nicht gedruckt. Tippe auf eine Zeile oder Spalte, um das zu ändern.
list-has-more =
    { $count ->
        [one] Die Liste hat { $count } weitere Zeile.
       *[other] Die Liste hat { $count } weitere Zeilen.
    }
encoding-by-line = Codierung: Welche Zeile ist richtig geschrieben?
encoding-of-file = Codierung der Datei
encoding-choose = Auswählen …
script-western = Westeuropäisch
script-old-mac = Westeuropäisch, alter Mac
script-central-european = Mitteleuropäisch
script-baltic = Baltisch
script-cyrillic = Kyrillisch
script-greek = Griechisch
script-turkish = Türkisch
script-vietnamese = Vietnamesisch
script-simplified-chinese = Chinesisch (vereinfacht)
script-traditional-chinese = Chinesisch (traditionell)

shape-and-paper = Form und Papier
shape = Form
shape-circle = Rund
shape-hexagon = Sechseck
shape-square = Quadrat
shape-rectangle = Rechteck

more-choices = Mehr Einstellungen

group-level = Leichter oder schwerer
game = Spielart
game-classic = Klassisch: 2 Karten, 1 Treffer
game-twin = Doppelt: 2 Karten, 2 Treffer
game-triple = Trio: 3 Karten, 1 Treffer
game-triple-twin = Doppeltrio: 3 Karten, 2 Treffer
game-quad = Quartett: 4 Karten, 1 Treffer
game-quint = Quintett: 5 Karten, 1 Treffer
design = Größe des Spiels
design-automatic = So groß wie möglich
design-choice = { $cards } Karten mit je { $per_card } ({ $symbols } Symbole)
cards = Anzahl der Karten
cards-field =
    .placeholder = alle
rotation = Symbole drehen bis (°)
size-ratio = Größenunterschied
early-readers = Für Erstleser
early-readers-help = Aufrechte schwarze Wörter in Schulschrift, alle gleich groß.
faces = Paare
faces-mixed = Auf jeder Karte gemischt
faces-split = Auf zwei Stapel verteilt

group-gift = Als Geschenk: Titel, Rückseiten, Schachtel
title = Titel
title-help = Er steht auf den Rückseiten, der Schachtel, der Übersicht und den Regeln.
backs = Rückseiten drucken
back-picture = Eigenes Bild verwenden
back-colour = Farbe der Rückseiten
automatic = Automatisch
colour-red =
    .aria-label = Rot
colour-orange =
    .aria-label = Orange
colour-yellow =
    .aria-label = Gelb
colour-green =
    .aria-label = Grün
colour-teal =
    .aria-label = Petrol
colour-blue =
    .aria-label = Blau
colour-purple =
    .aria-label = Lila
colour-pink =
    .aria-label = Pink
colour-other = Andere Farbe
duplex = Der Drucker wendet das Papier über
duplex-long = Die lange Kante
duplex-short = Die kurze Kante
offset-right = Rückseiten nach rechts (mm)
offset-down = Rückseiten nach unten (mm)
offset-help = Sind die Rückseiten verrutscht, zeigt die Testseite, um wie viel.
download-calibration = Testseite herunterladen
card-thickness = Kartendicke für die Schachtel
download-box = Faltschachtel herunterladen

group-rules = Regeln und Übersicht
rules = Seite mit Spielregeln hinzufügen
key = Übersicht der Symbole hinzufügen
rules-text = Eigene Regeln verwenden
rules-text-help = Aus einer einfachen Textdatei.
extras = Übersicht und Regeln drucken
extras-pages = Als Seiten
extras-cards = Als Karten für die Schachtel
lang = Sprache des Ausdrucks

group-class = Für eine Klasse drucken
sets = Kartensätze
sets-help = Jeder Satz bekommt eine eigene Farbe und einen Buchstaben. So lassen sich vermischte Karten wieder sortieren.
numbers = Karten nummerieren
ink = Druckfarbe
ink-colour = Farbig
ink-grey = Grau
ink-black = Schwarz, zum Kopieren

group-look = Aussehen ändern
captions = Namen unter den Bildern
word-colour = Farbe der Wörter
word-colour-varied = Auf jeder Karte anders
word-colour-black = Alle schwarz
word-colour-blue = Alle blau
font = Eigene Schrift verwenden
background = Hintergrund
rim = Farbrand
no-colour = Ohne
tint-ivory = Elfenbein
tint-yellow = Hellgelb
tint-blue = Hellblau
tint-green = Hellgrün
tint-pink = Rosa
keyline = Dünne Linie um Symbole
keyline-auto = Wo nötig
keyline-none = Nie
keyline-black = Immer, schwarz
keyline-white = Immer, weiß
treat = Alle Bilder behandeln als
treat-auto = Automatisch erkennen
treat-photos = Fotos
treat-drawings = Zeichnungen auf Papier
treat-all-whole = Ganze Bilder, wie Flaggen
keep-backdrops = Einfarbige Hintergründe behalten
tint = Einfarbige Icons einfärben
merge = Zeilen mit gleichem Wort verbinden
merge-help = Erst einschalten, dann die Liste hinzufügen.

group-size = Größe und Abstände ändern
diameter = Kartengröße
size = Kartenbreite und -höhe
size-poker = Poker
size-bridge = Bridge
size-tarot = Tarot
size-mini = Mini
gap = Abstand zwischen Symbolen
card-margin = Abstand zum Kartenrand
effort = Wie dicht anordnen
effort-draft = Schnell
effort-normal = Normal
effort-best = Am dichtesten
seed = Nummer der Mischung

group-made = Etiketten, Druckerei oder Plotter
template = Drucken auf oder für
template-none = Normales Papier
template-avery-5294 = Avery 5294: 12 runde Etiketten, 2,5 Zoll, auf US Letter
template-avery-5295 = Avery 5295: 6 runde Etiketten, 84 mm, auf US Letter
template-cricut-a4 = Cricut Print Then Cut, auf A4
template-cricut-letter = Cricut Print Then Cut, auf US Letter
template-endisch-6500080x = Endisch 6500080x: 6 runde Etiketten, 80 mm, auf A4
template-endisch-6500085x = Endisch 6500085x: 6 runde Etiketten, 85 mm, auf A4
template-game-crafter-circle = The Game Crafter: runde Karten, 3,5 Zoll
template-online-labels-ol2279 = Online Labels OL2279: 6 runde Etiketten, 3 Zoll, auf US Letter
template-print-shop = Druckerei: eine Karte pro Seite
template-silhouette-a4 = Silhouette Print & Cut, auf A4
template-silhouette-letter = Silhouette Print & Cut, auf US Letter
paper-of-template = Laut Vorlage
template-wants-pngs = Die zugehörige Software braucht Bilder. Wähle daher „{ download-pngs }“.
bleed = Beschnitt
dpi = PNG-Auflösung (dpi)
one-per-page = Eine Karte pro Seite
transparent = PNGs mit transparentem Hintergrund
one-back = Eine Rückseite für alle PNGs
cut-contour = Schnittlinien als CutContour
download-pngs = PNGs herunterladen
download-cut-svg = Schnittlinien als SVG
download-cut-dxf = Schnittlinien als DXF

group-printer = An meinen Drucker anpassen
outline = Schnittlinien
outline-solid = Drucken
outline-none = Nicht drucken
page-margin = Seitenrand
orientation = Ausrichtung
orientation-best = Wie es am besten passt
orientation-portrait = Hochformat
orientation-landscape = Querformat
footer = Fußzeile mit Lineal
record = Spiel im PDF hinterlegen
record-help = So lässt sich eine verlorene Karte aus dem PDF nachdrucken.

attached-back-picture = Rückseite: { $value }
attached-deck = Kartenliste: { $value }
attached-font = Schrift: { $value }
attached-keep = Immer im Spiel: { $value }
attached-only = Druckt nur diese Karten: { $value }
attached-only-set = Druckt nur diesen Satz: { $value }
attached-rules-text = Regeln: { $value }

dealing = Karten werden gemischt …
no-deck = Noch kein Spiel
deck-headline = { card-count } mit je { $per_card } Symbolen
show =
    .aria-label = Ansicht
show-cards = Karten
show-sheets = Blätter
see-cards = Alle ansehen
back-to-choices = Zurück
making-deck =
    .aria-label = Spiel wird erstellt
cards-shown =
    .aria-label = Karten. Mit den Pfeiltasten wechseln, mit der Leertaste auswählen.
card-back = Rückseite
card-back-picture =
    .alt = Die Rückseite einer Karte
pick-cards = Wähle { $count } Karten und sieh, was sie gemeinsam haben
pick-more-cards =
    { $count ->
        [one] Wähle noch { $count } Karte und sieh, was sie gemeinsam haben
       *[other] Wähle noch { $count } Karten und sieh, was sie gemeinsam haben
    }
cards-share = Die Karten { $numbers } haben gemeinsam: { $names }
another-layout = Anders anordnen
print-bar =
    .aria-label = Drucken und ausschneiden
sheets-to-print =
    { $sheets ->
        [one] { $sheets } Blatt.
       *[other] { $sheets } Blätter.
    }
sets-to-print =
    { $sheets ->
        [one] { $sets } Sätze auf { $sheets } Blatt.
       *[other] { $sets } Sätze auf { $sheets } Blättern.
    }
yours-left-out = Dieses Spiel verwendet { $used } deiner { $count } Symbole.
use-all = Alle verwenden
read-warnings =
    { $count ->
        [one] { $count } Warnung lesen
       *[other] { $count } Warnungen lesen
    }
see-why = Grund ansehen
put-it-back = Alten Wert nehmen
downloaded = Dein PDF ist fertig.
share-file = Drucken oder teilen
is-it-meant = Ist das Absicht? { $link }
print-as-given = Trotzdem so drucken
printed-as-given = Es wird so gedruckt, wie es ist, auch mit Fehlern. { $link }
stop-for-faults = Bei Fehlern wieder anhalten

check-heading = Welche Karten fehlen in meiner Schachtel?
check-lead = Lege deine Karten offen und mit Abstand auf einen dunklen Tisch und fotografiere jeweils etwa zwölf. Roundel findet heraus, welche fehlen, und erstellt sie mit den Symbolen aus deiner Schachtel.
drop-photos = Fotos deiner Karten hierher ziehen
choose-photos = Fotos auswählen
show-photos = Meine Fotos zeigen
save-photos = Fotos speichern
remove-photos = Alle Fotos entfernen
remove-photos-question = Alle Fotos entfernen? Was du hier aufgenommen hast, ist vielleicht sonst nirgends gespeichert.
type-cards = Oder eine Karte pro Zeile eingeben, mit Kommas zwischen den Symbolen
check-list = Liste prüfen
open-file = Datei öffnen
try-example = Beispiel ausprobieren
example-symbols = Sonne, Katze, Schlüssel, Baum, Mond, Auto, Herz, Anker, Apfel, Gespenst, Wecker, Hund, Kaktus
earlier-lists = Frühere Listen
earlier-list =
    { $count ->
        [one] { $count } Zeile: { $start } …
       *[other] { $count } Zeilen: { $start } …
    }
the-list = die Liste
list-replaced = { $name } hat deine Liste ersetzt.
not-a-list = { $name } ist keine Kartenliste
    .hint = füge Fotos der Karten hinzu oder öffne eine Textdatei oder Tabelle
no-cards = Noch keine Karten
no-cards-detail = Hier erscheinen die fehlenden Karten.
not-checked = Noch nicht geprüft
not-checked-detail = Wähle „{ check-list }“, wenn du fertig bist.
checking = Wird geprüft …
cannot-check = Das lässt sich nicht prüfen
checking-progress =
    .aria-label = Liste wird geprüft
reading-photos =
    { $count ->
        [one] { $count } Foto wird gelesen …
       *[other] { $count } Fotos werden gelesen …
    }
drawing-cards = Karten werden erstellt …
whole-report = Ganzer Bericht
answer-for-file = Das ist das Ergebnis für { $name }.
list-basis = { card-count } und { $symbols } Symbole; { $rule }.
missing-cards =
    .aria-label = Fehlende Karten
missing-card = Fehlende Karte { $number }
never-in-box = { $names } (war nie in der Schachtel)
have-this-one = Die habe ich
left-to-print =
    { $count ->
        [one] Noch { $count } Karte zu drucken
       *[other] Noch { $count } Karten zu drucken
    }
photos-shown =
    .aria-label = Deine Fotos
photo-ringed = { $name }, die Karten sind eingekreist
cards-in-photo = { $name }: { card-count }
not-a-card = { $letter } ist keine Karte aus der Schachtel
photos-not-added =
    { $count ->
        [one] { $count } Foto wurde nicht hinzugefügt.
       *[other] { $count } Fotos wurden nicht hinzugefügt.
    }
removed-photo = { $name } entfernt.
removed-photos =
    { $count ->
        [one] { $count } Foto entfernt.
       *[other] { $count } Fotos entfernt.
    }
which-symbol = Welches Symbol ist das?
which-symbol-detail = Es ist auf einer Karte in { $name }, die sich nicht lesen ließ.
doubtful-symbol = Das unklare Symbol
symbol-choice = Vorschlag { $number }
none-of-these = Keins davon
forget-answer = Letzte Antwort zurücknehmen
use-own-symbols = Symbole meines Spiels verwenden
print-missing =
    .aria-label = Fehlende Karten drucken
download-missing = Fehlende Karten herunterladen
photos-not-in-project = Die Fotos deiner Schachtel sind nicht im Projekt enthalten. { $link }
save-those-too = Auch diese speichern

reprint-heading = Verlorene Karte nachdrucken
reprint-lead = Die neue Karte wird genau wie die alte und passt so zu deinem Spiel. Für ein gekauftes Spiel nimm { $link }.
reprint-from = Quelle
deck-on-page = Das Spiel unter „{ make-a-deck }“
choose-pdf = PDF eines Spiels wählen
use-deck-here = Aktuelles Spiel verwenden
choose-pdf-help = Wurde das Spiel seit dem Druck geändert, wähle sein PDF. Darin ist es so hinterlegt, wie es war.
add-its-pictures = Zugehörige Bilder hinzufügen
add-its-pictures-help = Wähle alle auf einmal aus, auch Schrift und Rückseite, falls das Spiel eigene hat.
accept-changes = Geänderte Bilder zulassen
card-numbers = Kartennummern
card-numbers-help = Gib sie ein oder wähle die Karten nach ihren Bildern aus.
set = Satz
pick-lost-cards = Wähle die verlorenen Karten
cannot-reprint = Diese Karten lassen sich noch nicht drucken
cards-to-print = { card-count } zu drucken
drawing-progress =
    .aria-label = Karten werden erstellt
lost-cards =
    .aria-label = Die Karten des Spiels
cards-on-pages = { card-count } auf { $pages }
numbers-on-pages =
    { $count ->
        [one] Karte { $numbers } auf { $pages }
       *[other] Karten { $numbers } auf { $pages }
    }
print-lost =
    .aria-label = Verlorene Karten drucken
download-lost = Verlorene Karten herunterladen
not-a-pdf = { $name } ist kein PDF
    .hint = wähle zuerst das PDF des Spiels und dann die Bilder, nach denen gefragt wird

game-kind = Was soll es werden?
dominoes = Domino
loop-cards = Ringdomino
board-puzzle = Bretträtsel
loop-lead = Jeder Stein zeigt die Antwort eines Paars und die Frage des nächsten, sodass sich ein Ring schließt. Die Steine entstehen aus den Paaren unter { $link }: Gib dort eins pro Zeile ein, etwa { $code }.
board-lead = Lässt sich dieses Brett mit Dominosteinen bedecken? Das Arbeitsblatt enthält das Brett, Steine zum Ausschneiden und die Lösung.
domino-faces = Auf den Steinen
domino-pips = Punkte
domino-numerals = Zahlen
domino-symbols = Meine Symbole
domino-double = Höchste Zahl
domino-tile = Steingröße
domino-tile-field =
    .placeholder = z. B. 60x30 mm
domino-sets = Anzahl der Sätze
domino-rules = Seite mit Regeln hinzufügen
domino-train = Lösungsblatt hinzufügen
domino-backs = Steine mit Rückseiten
board-size = Brettgröße
board-gaps = Wegnehmen
board-gaps-named = Diese Felder
board-gaps-random = Zufällige Felder
board-gaps-none = Nichts
board-remove = Felder, die wegfallen
board-remove-help = Wie beim Schach: a1 ist unten links.
board-random = Felder je Farbe
board-another = Nach zweiter Lösung fragen
board-plain = Einfarbige Felder, die den Beweis nicht verraten
games-paper = Papierformat
games-follow-deck = Sprache und Druckfarbe sind wie unter { $link }.
laying-out = Steine werden angeordnet …
nothing-to-print = Noch nichts zu drucken
no-pairs = dein Spiel hat noch keine Paare
not-a-whole-number = „{ $label }“ muss eine ganze Zahl sein
    .hint = gib zum Beispiel 2 ein
making-game =
    .aria-label = Spiel wird erstellt
print-game =
    .aria-label = Spiel drucken

symbol-lead = Gib ihm ein zweites Bild oder Wort. Dann gilt es beim Spielen, eins dem anderen zuzuordnen.
faces-list =
    .aria-label = Seine Bilder und Wörter
face-word = Wort { $number }
built-in-picture = Ein Bild aus der Sammlung
replace = Ersetzen
replace-face = Bild { $number } ersetzen
swap = Tauschen
swap-face = Nummer { $number } gegen ein Bild aus der Sammlung tauschen
remove-face = Nummer { $number } entfernen
new-face = Wort oder Emoji hinzufügen
add-face = Wort hinzufügen
pick-built-in = Bild aus der Sammlung wählen
add-picture = Bild hinzufügen
cut-by-hand = Von Hand ausschneiden
mend-cut = Umriss nachbessern
crop-and-turn = Zuschneiden und drehen
symbol-size = Auf den Karten
symbol-smaller = Kleiner
symbol-usual = Normal
symbol-larger = Größer
symbol-upright = Immer aufrecht
symbol-name = Name für Übersicht und Beschriftung

picker-for-word = Ein Bild für „{ $name }“
picker-for-swap = „{ $name }“ tauschen gegen
picker-search =
    .aria-label = Bilder durchsuchen
    .placeholder = Suchen
picker-groups =
    .aria-label = Gruppen
pictures-nature = Tiere und Natur
pictures-things = Dinge
pictures-places = Reisen
pictures-activities = Freizeit
pictures-people = Menschen
pictures-smileys = Smileys
pictures-signs = Zeichen
pictures-flags = Flaggen
picker-grid =
    .aria-label = Bilder. Mit den Pfeiltasten wechseln.
picture-in-deck = { $name }, schon im Spiel
nothing-found = Zu „{ $name }“ gibt es nichts. Suche nach einem anderen Wort oder wähle eine Gruppe.
picker-keys = Die Eingabetaste übernimmt das markierte Bild. Die Taste „Bild ab“ überspringt das Wort.
next-word = Nächstes Wort

picture-of = Bild { $number } von { $count }
stage =
    .aria-label = Zuschneiden
stage-help-mouse = Ziehe den Rahmen oder seine Ecken, und scrolle zum Zoomen. Die Pfeiltasten verschieben ihn, mit Umschalt ändern sie seine Form, + und − zoomen, R dreht, und mit der Eingabetaste geht es weiter.
stage-help-touch = Ziehe den Rahmen oder seine Ecken, tippe dorthin, wo er hinsoll, oder zoome mit zwei Fingern.
sticker-help = An der weißen Linie wird ausgeschnitten. Zum Ändern wähle „{ mend-cut }“.
how-it-prints =
    .alt = So wird es gedruckt
name = Name
framing-name =
    .placeholder = Neues Symbol
treated-and-left-out = { $how }. Es ist im Spiel nicht dabei.
zoom = Zoom
turn = Drehen
reset = Zurücksetzen
framing-edges =
    .aria-label = Rand
edge-head = Sticker
edge-round = Kreis
edge-whole = Rechteck
another-from-it = Weiteres Symbol daraus
add-missed-face = Fehlendes Gesicht hinzufügen
split = In Zeichnungen aufteilen
treat-as = Behandeln als
treat-photo = Foto
treat-drawing = Zeichnung
treat-whole = Ganzes Bild
previous = Zurück
next = Weiter
undo-change =
    .aria-label = Letzte Änderung rückgängig machen

cut-out = { $name } ausschneiden
cutting = Wird ausgeschnitten …
tools =
    .aria-label = Werkzeug
tool-loop = Umranden
tool-add = Ergänzen
tool-erase = Radieren
tool-move = Bewegen
tool-face = Gesicht
about-tool-loop = Ziehe eine Linie knapp um dein Motiv. Sie legt sich von selbst an den Rand.
about-tool-add = Male über das, was fehlt. Vergrößere das Foto für einen feineren Pinsel.
about-tool-erase = Male über das, was wegsoll. Vergrößere das Foto für einen feineren Pinsel.
about-tool-move = Verschiebe das Foto. Mit zwei Fingern kannst du es bei jedem Werkzeug bewegen und vergrößern.
about-tool-face = Tippe auf ein Gesicht, das nicht grün markiert ist, um es hinzuzufügen.
after-loop = Bessere mit „{ tool-add }“ und „{ tool-erase }“ nach oder umrande es noch einmal.
magnify =
    .aria-label = Vergrößern
show-more =
    .aria-label = Mehr vom Foto zeigen
undo-stroke = Rückgängig
    .aria-label = Letzten Strich rückgängig machen

people-heading = Wer kommt ins Spiel?
people-lead = Entferne den Haken bei allen, die nicht dabei sein sollen oder doppelt sind. Wenn du magst, gib die Namen der Reihe nach ein oder füge alle auf einmal ein.
people-in-photo = Auf { $name }
people-alone = Einzelfotos
keep-together = Als ein Foto behalten
use-person = Person { $number } verwenden
name-of-person = Name von Person { $number }
people-ticked = { $ticked } von { $count } ausgewählt
tick-all = Alle auswählen
untick-all = Alle abwählen
names-and-heads-differ = die Zahl der Namen ({ $names }) passt nicht zur Zahl der Köpfe ({ $heads }). Prüfe, wer welchen bekommen hat

kept-in-browser = Deine Arbeit wird laufend in diesem Browser gespeichert, und kein Bild verlässt ihn.
kept-on-computer = Deine Arbeit wird laufend auf diesem Computer gespeichert, und kein Bild verlässt ihn.
may-be-erased = Der Browser kann sie löschen, etwa wenn der Speicherplatz knapp wird.
erased-in-a-week = Dieser Browser löscht deine Arbeit, wenn du eine Woche nicht vorbeischaust. Um sie zu behalten, wähle { $link }.
kept-on-home-screen = Oder lege Roundel auf den Home-Bildschirm, wo die Arbeit erhalten bleibt, und öffne das gespeicherte Projekt dort.
project-is-a-copy = Mit „{ save-project }“ bekommst du eine Kopie zum Aufheben oder Weitergeben.
earlier-decks = Frühere Spiele
no-earlier-decks = Wenn du ein anderes Spiel beginnst oder öffnest, wartet das vorige hier.
ready-made-deck = Ein fertiges Thema
delete = Löschen
delete-named = { $name } löschen
delete-question = Dieses Spiel löschen?
this-is-new-deck = Das ist ein neues Spiel.
opened-deck = Spiel geöffnet.
opened-project = Projekt geöffnet.
earlier-is-kept = Das vorige Spiel findest du unter „{ my-decks }“.
shared-computer = An einem gemeinsam genutzten Computer
shared-computer-help = Wer ihn nach dir benutzt, kann deine Arbeit sehen, wenn du sie nicht löschst.
fonts-added = Hinzugefügte Schriften: { $fonts }.
erase-everything = Alles löschen
erase-question = Alle Spiele, Bilder, Schriften und Listen löschen? Das lässt sich nicht rückgängig machen.
erase = Löschen
limits = Grenzen
limits-help = Ein Spiel fasst { $symbols } Symbole und { $megabytes } MB. Ein Bild darf { $file_megabytes } MB und { $megapixels } Megapixel haben. Du kannst { $steps } Schritte rückgängig machen.
licences = Lizenzen
model-translated = Diese Seite wurde von einem Sprachmodell aus dem Englischen übersetzt.

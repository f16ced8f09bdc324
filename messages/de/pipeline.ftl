### Model-translated from ../en/pipeline.ftl.

unknown-design = es gibt keinen Blockplan namens { QUOTE($name) }
    .hint = { "" }
see-the-designs = { "" }
design-is-wrong = das Spiel ist fehlerhaft: { $fault }
    .hint = das ist ein Fehler in Roundel; bitte melde ihn zusammen mit dem gespeicherten Projekt
design-fails-divisibility =
    der Blockplan { $numbers } verletzt eine Teilbarkeitsbedingung: { $divisor } teilt { $dividend } nicht, also { $cards ->
        [0] hätte das Spiel { $fraction } Symbole
        [1] hätte eine Karte { $fraction } Symbole
       *[other] hätten je { $cards } Karten { $fraction } Symbole gemeinsam
    }
design-does-not-exist = den Blockplan { $numbers } gibt es nachweislich nicht: { $why }
design-is-trivial = der Blockplan { $numbers } wird hier nicht erzeugt: Es gibt ihn, aber nur in trivialer Form
design-past-order-limit = der Blockplan { $numbers } wird hier nicht erzeugt: Es gibt ihn, aber seine Ordnung { $order } liegt über der Grenze von { $limit }
design-past-family-limit = der Blockplan { $numbers } wird hier nicht erzeugt: Es gibt ihn, aber er liegt über der Grenze von 128 Karten für seine Familie
design-is-undecided = der Blockplan { $numbers } wird hier nicht erzeugt: Er erfüllt die Teilbarkeitsbedingungen, was aber nicht beweist, dass es ihn gibt
design-too-large-to-judge = der Blockplan { $numbers } ist zu groß, um ihn zu beurteilen: Die Grenzen sind { $limit } für jede Zahl und 2^{ $bits } Symbole
design-is-malformed = für einen Blockplan muss 1 ≤ t ≤ k ≤ v und λ ≥ 1 gelten
design-breaks-fisher = die Fisher-Ungleichung verbietet weniger Symbole ({ $symbols }) als Karten ({ $cards })
design-breaks-bruck-ryser-chowla = der Satz von Bruck-Ryser-Chowla schließt ihn aus
design-ruled-out-by-search = eine vollständige Suche hat ihn ausgeschlossen
design-contains-impossible = er würde { $derived } enthalten, und { $why }
design-extends-to-impossible = er ließe sich zu { $whole } erweitern, und { $why }
symbol-shows-nothing = ein Symbol zeigt nichts
    .hint = lass es weg oder zeichne es dunkler
options-together = { $options }
no-room-on-card =
    bei { $gap } mm Abstand zwischen den Symbolen und { $margin } mm zum Rand ist auf einer Karte kein Platz für { $count ->
        [one] ein Symbol
       *[other] { $count } Symbole
    } ({ $size })
    .hint = probiere { JOIN($suggestions, " oder ") }
deck-is-partial =
    { $shortfall }, daher ist dies nur ein Teil des Spiels, mit { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }; füge für alle { $cards } Karten noch { $more } hinzu
design-too-large-to-print = dieses Spiel hat { $has } Symbole pro Karte, drucken lassen sich aber höchstens { $limit }
    .hint = { "" }
design-and-per-card-disagree = das Projekt verlangt sowohl { $has } als auch { $asked } Symbole pro Karte
    .hint = wähle eins davon unter { OPTION("design") }
per-card-choice = { OPTION("per-card", $per_card) }
per-card-too-few = das sind für ein Spiel zu wenige Symbole pro Karte
    .hint = probiere { ANY($choices) }
per-card-too-many = auf eine Karte lassen sich höchstens { $limit } Symbole drucken
    .hint = probiere { ANY($choices) }
per-card-has-no-deck = kein vollständiges Spiel hat { $per_card } Symbole pro Karte
    .hint = probiere { ANY($choices) }
cards-too-few = ein Spiel nach der Regel „{ $rule }“ braucht mehr Karten als { $cards }
    .hint = stelle { OPTION("cards") } auf mindestens { $least }
cards-too-many = { $deck } hat nur { $most } Karten
    .hint =
        { $larger ->
            [none] stelle { OPTION("cards") } auf höchstens { $most }
           *[some] stelle { OPTION("cards") } auf höchstens { $most } oder wähle { $larger }
        }
the-design = { DESIGN($name) }
a-full-deck = ein vollständiges Spiel mit { $count } Symbolen pro Karte
deck-lacks-symbols = { $deck } braucht insgesamt { $needed } Symbole, und { $source } hat { $symbols }
too-few-for-any-deck = das kleinste Spiel braucht { $least } Symbole, und { $source } hat { $symbols }
    .hint = füge noch { $more } hinzu oder wähle { OPTION("fill") }
cards-exceed-symbols = für { $asked } Karten reichen die Symbole nicht: { $shortfall }
add-symbols-or-try =
    { $instead ->
        [none] füge noch { $more } hinzu oder wähle { OPTION("fill") }
       *[some] probiere { $instead }, füge noch { $more } hinzu oder wähle { OPTION("fill") }
    }
back-picture-will-blur = das Bild für die Rückseiten ist für einen scharfen Druck zu klein; nimm eine größere Version
next-deck =
    noch { $more ->
        [one] { $more } Symbol
       *[other] { $more } Symbole
    }, dann werden es { $cards } Karten mit je { $per_card }
drawn-with-fallbacks = als Bild aus der Sammlung oder als Wort dargestellt, da { $source } nichts dazu enthält: { $names }
choose-with-keep = um zu bestimmen, welche dabei sind, wähle „Einwechseln“ unter einem Symbol, das nicht dabei ist
use-all-with-fill = um alle zu verwenden, wähle { OPTION("fill") }
list-too-large-to-print = die Liste hat { $count } Symbole pro Karte, drucken lassen sich aber höchstens { $limit }
    .hint = { "" }
fillers-repeat-own-symbols = diese Füllsymbole zeigen, was eins deiner Symbole schon nennt: { $repeats }
    .hint = füge stattdessen eigene Symbole hinzu
add-more-to-drop-fillers =
    für ein Spiel ohne Füllsymbole füge noch { $added ->
        [one] { $added } Symbol
       *[other] { $added } Symbole
    } hinzu
fillers-keep-all-yours =
    so sind alle deine { $own } Symbole im Spiel; für eins ohne Füllsymbole füge noch { $added ->
        [one] { $added } Symbol
       *[other] { $added } Symbole
    } hinzu
unknown-symbol = { $source } hat kein Symbol { QUOTE($name) }
symbol-name-empty-or-taken = { "[symbol]" } { QUOTE($old) } soll { QUOTE($new) } heißen, aber dieser Name ist leer oder schon vergeben
    .hint = gib jedem Symbol einen eigenen Namen
symbol-crop-leaves-nothing = { "[symbol]" } { QUOTE($name) }: Nach dem Zuschneiden bleibt nichts übrig
    .hint = gib an, wie viel Prozent links, oben, rechts und unten wegfallen, etwa [10, 0, 10, 25]
symbol-size-out-of-range = { "[symbol]" } { QUOTE($name) }: Die Größe liegt außerhalb des erlaubten Bereichs
    .hint = gib einen Wert von 0.25 bis 4 an; 1 ist die normale Größe
symbol-turn-not-a-quarter = { "[symbol]" } { QUOTE($name) }: Es sind nur Vierteldrehungen möglich
    .hint = gib eine Drehung von 90, 180 oder 270 an
bleed-costs-room =
    der Beschnitt von { $bleed } kostet Platz: Auf ein Blatt { $fewer ->
        [one] passt { $fewer } Karte
       *[other] passen { $fewer } Karten
    } statt { $more }
print-on-both-sides =
    drucke beidseitig, gewendet über { $edge ->
        [short] die kurze Kante
       *[long] die lange Kante
    }
credit-has-no-room = diese Seiten haben keinen Platz für den Bildnachweis, den die Emojis verlangen. Wenn du die Karten weitergibst oder verkaufst, lege ihn bei: { $credit }
inches-and-centimetres = { $inches } Zoll ({ $centimetres } cm)
set-size-in-cutter =
    stelle in der Software des Plotters die Größe jedes Kartenbogens ohne den transparenten Rand { $last ->
        [none] auf { $first }
       *[some] auf { $first } und die des letzten auf { $last }
    }
split-needs-two-faces = nur Paare lassen sich auf zwei Stapel verteilen, und { $source } hat keine
    .hint = füge Paare hinzu, etwa ein Bild mit seinem Wort, oder ändere die Einstellung { OPTION("faces") }
sets-have-too-many-cards = das ergibt { $total } Karten, erlaubt sind höchstens { $limit }
    .hint = stelle unter { OPTION("sets") } weniger ein
symbols-too-small = { $share } % der Symbole werden kleiner als { $small }; probiere { $larger }
find-the-pictures = { hint-add-pictures-on-page }
hint-add-pictures-on-page = ergänze die Bilder oder die ZIP-Datei des Projekts mit { OPTION("symbols") }, oder { $print_again }
recorded-file-moved = { $pdf } wurde mit einer Schrift oder Rückseite erstellt, die hier fehlt
recorded-file-missing = { $pdf } wurde mit der Datei { $path } erstellt, die nicht da ist
find-the-file = { hint-add-pictures-on-page }
art-has-changed = geändert, seit { $pdf } erstellt wurde: { $files }
reprint-of-changed-art = { $message }; die neuen Karten passen vielleicht nicht zu den alten
restore-or-accept-changes = { hint-add-pictures-on-page }. Oder drucke die Bilder mit { OPTION("accept-changes") } so, wie sie jetzt sind
linked-picture = ein Bild, das { $name } verlinkt
recorded-folder-moved = { $pdf } wurde mit Bildern erstellt, die hier fehlen
recorded-pictures-missing =
    { $pdf } wurde mit { $count ->
        [one] { $count } Bild erstellt, das hier fehlt
       *[other] { $count } Bildern erstellt, die hier fehlen
    }
named-pictures-missing = { $pdf } wurde mit Bildern erstellt, die hier fehlen: { $files }
print-pages-again =
    drucke für { $cards-count ->
        [one] Karte { $cards }
       *[other] die Karten { $cards }
    } noch einmal { $pages-count ->
        [one] Seite { $pages }
       *[other] die Seiten { $pages }
    } von { $pdf }
print-from-whole-deck = drucke noch einmal aus dem PDF des ganzen Spiels
print-pdf-again = drucke { $pdf } selbst noch einmal
dealt-without-rude-words = verwendet wird Mischung { $seed }, die erste, in der keine Karte ein anstößiges Wort ergibt
seed-has-no-rude-word = stelle { OPTION("seed") } auf { $seed }, dann kommt keins vor
leave-out-rude-cards = das Spiel funktioniert auch, wenn du Karten weglässt
no-deal-without-rude-words = auch keine andere ausprobierte Mischung kommt ohne aus, also entferne einen Buchstaben oder nimm weniger pro Karte
cards-spell-rude-word =
    die Buchstaben auf { $cards-count ->
        [one] Karte { $cards }
       *[other] den Karten { $cards }
    } können ein anstößiges Wort ergeben ({ $letters }); { $hint }
keep-names-too-many = laut Projekt sollen { $count } Symbole im Spiel bleiben, verwendet werden aber nur { $needed }
    .hint = wähle unter { OPTION("design") } ein größeres Spiel
added-fillers =
    { $names-count ->
        [one] { $names-count } Symbol
       *[other] { $names-count } Symbole
    } aus der Sammlung hinzugefügt: { $more ->
        [none] { ALL($names) }
       *[some] { $more }
    }
left-out-symbols =
    { $count ->
        [one] { $count } Symbol ist
       *[other] { $count } Symbole sind
    } nicht dabei: { $names }
page-into-drawings =
    { $name } in { $count ->
        [one] { $count } Zeichnung
       *[other] { $count } Zeichnungen
    }
photo-into-heads = { $name } in { $count } Köpfe
no-head-found =
    { $names-count ->
        [one] auf { $names } wurde kein Kopf gefunden, daher ist es ein Kreis
       *[other] auf { $names } wurde kein Kopf gefunden, daher sind es Kreise
    }
split-makes-too-many = das Aufteilen ergibt mehr als { $limit } Symbole
    .hint = füge weniger Seiten hinzu
split-found-nothing = keine Seite mit mehreren Zeichnungen gefunden; lass einen Fingerbreit Platz dazwischen
split-found-no-group = kein Foto mit mehreren Personen und keine Seite mit mehreren Zeichnungen gefunden
split-pages = aufgeteilt: { $pages }
black-ink-sketches-photos = in Schwarz wird aus einem Foto nur eine grobe Skizze; sieh dir die Karten vor dem Drucken an oder wähle unter { OPTION("ink") } „Grau“
key-prints-camera-names = in der Übersicht steht der Name jedes Bildes, etwa „{ $name }“; benenne die Bilder um oder schalte { OPTION("key") } aus
words-have-pictures = für { $count } dieser { $words } Wörter gibt es Bilder in der Sammlung
no-words-need-pictures = jedes Symbol hat schon ein Bild
no-word-has-picture = die Sammlung hat für keins dieser Wörter ein Bild (Sprache: { ANY($languages) })
    .hint = stelle ihre Sprache unter { OPTION("lang") } ein oder wähle für jedes ein Bild
file-names-not-printable =
    { $files-count ->
        [one] der Name von { $files } hat eine alte Codierung und würde
       *[other] die Namen von { $files } haben eine alte Codierung und würden
    } mit einem Ersatzzeichen statt eines Buchstabens gedruckt
    .hint = benenne die Dateien um oder schalte { OPTION("captions") } und { OPTION("key") } aus

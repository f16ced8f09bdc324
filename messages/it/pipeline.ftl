### Model-translated from ../en/pipeline.ftl.

unknown-design = non esiste uno schema chiamato { QUOTE($name) }
    .hint = { "" }
see-the-designs = { "" }
design-is-wrong = il mazzo è sbagliato: { $fault }
    .hint = è un errore di Roundel; per favore segnalalo, allegando il progetto salvato
design-fails-divisibility =
    lo schema { $numbers } non soddisfa una condizione di divisibilità: { $divisor } non divide { $dividend }, quindi { $cards ->
        [0] il mazzo avrebbe { $fraction } simboli
        [1] una carta avrebbe { $fraction } simboli
       *[other] { $cards } carte qualsiasi avrebbero { $fraction } simboli in comune
    }
design-does-not-exist = è noto che lo schema { $numbers } non esiste: { $why }
design-is-trivial = lo schema { $numbers } qui non viene costruito: esiste, ma solo in forma banale
design-past-order-limit = lo schema { $numbers } qui non viene costruito: esiste, ma il suo ordine, { $order }, supera il limite di { $limit }
design-past-family-limit = lo schema { $numbers } qui non viene costruito: esiste, ma supera il limite di 128 carte per la sua famiglia
design-is-undecided = lo schema { $numbers } qui non viene costruito: soddisfa le condizioni di divisibilità, ma questo non prova che esista
design-too-large-to-judge = lo schema { $numbers } è troppo grande da valutare: i limiti sono { $limit } per ogni numero e 2^{ $bits } simboli
design-is-malformed = uno schema richiede 1 ≤ t ≤ k ≤ v e λ ≥ 1
design-breaks-fisher = la disuguaglianza di Fisher esclude che i simboli ({ $symbols }) siano meno delle carte ({ $cards })
design-breaks-bruck-ryser-chowla = il teorema di Bruck–Ryser–Chowla lo esclude
design-ruled-out-by-search = una ricerca esaustiva lo ha escluso
design-contains-impossible = conterrebbe { $derived }, e { $why }
design-extends-to-impossible = si estenderebbe a { $whole }, e { $why }
symbol-shows-nothing = un simbolo non mostra nulla
    .hint = lascialo fuori, oppure disegnalo più scuro
options-together = { $options }
no-room-on-card =
    lo spazio di { $gap } mm e il margine di { $margin } mm non lasciano posto per { $count ->
        [one] un simbolo
       *[other] { $count } simboli
    } su una carta da { $size }
    .hint = prova { JOIN($suggestions, ", oppure ") }
deck-is-partial =
    { $shortfall }, quindi questo è un mazzo parziale di { $count ->
        [one] { $count } carta
       *[other] { $count } carte
    }; per avere tutte e { $cards } le carte, aggiungi i simboli che mancano ({ $more })
design-too-large-to-print = quel mazzo ha { $has } simboli per carta, e se ne possono stampare al massimo { $limit }
    .hint = { "" }
design-and-per-card-disagree = il progetto chiede sia { $has } sia { $asked } simboli per carta
    .hint = scegli in { OPTION("design") }
per-card-choice = { OPTION("per-card", $per_card) }
per-card-too-few = i simboli per carta sono troppo pochi per giocare
    .hint = prova { ANY($choices) }
per-card-too-many = su una carta si possono stampare al massimo { $limit } simboli
    .hint = prova { ANY($choices) }
per-card-has-no-deck = nessun mazzo completo ha { $per_card } simboli per carta
    .hint = prova { ANY($choices) }
cards-too-few = per un gioco in cui { $rule }, le carte devono essere più di { $cards }
    .hint = imposta { OPTION("cards") } su { $least } o più
cards-too-many = { $deck } ha solo { $most } carte
    .hint =
        { $larger ->
            [none] imposta { OPTION("cards") } su { $most } o meno
           *[some] imposta { OPTION("cards") } su { $most } o meno, oppure scegli { $larger }
        }
the-design = { DESIGN($name) }
a-full-deck = un mazzo completo con carte da { $count }
deck-lacks-symbols = { $deck } richiede { $needed } simboli, e { $source } ne ha { $symbols }
too-few-for-any-deck = il mazzo più piccolo richiede { $least } simboli, e { $source } ne ha { $symbols }
    .hint = aggiungine ancora { $more }, oppure scegli { OPTION("fill") }
cards-exceed-symbols = i simboli sono troppo pochi per { $asked } carte: { $shortfall }
add-symbols-or-try =
    { $instead ->
        [none] aggiungine ancora { $more }, oppure scegli { OPTION("fill") }
       *[some] aggiungine ancora { $more }, prova { $instead }, oppure scegli { OPTION("fill") }
    }
back-picture-will-blur = l’immagine per il retro è troppo piccola per una stampa nitida; usa una copia più grande
next-deck =
    con { $more ->
        [one] { $more } simbolo
       *[other] { $more } simboli
    } in più avresti { $cards } carte da { $per_card }
drawn-with-fallbacks = per i simboli che mancano in { $source } si usano immagini di Roundel o parole: { $names }
choose-with-keep = per scegliere quali tenere, usa «Includi» sotto un simbolo rimasto fuori
use-all-with-fill = per usarli tutti, scegli { OPTION("fill") }
list-too-large-to-print = l’elenco ha { $count } simboli per carta, e se ne possono stampare al massimo { $limit }
    .hint = { "" }
fillers-repeat-own-symbols = questi simboli extra mostrano ciò che uno dei tuoi già nomina: { $repeats }
    .hint = aggiungi simboli tuoi al loro posto
add-more-to-drop-fillers =
    per un mazzo senza simboli extra, aggiungi { $added ->
        [one] ancora { $added } simbolo
       *[other] altri { $added } simboli
    }
fillers-keep-all-yours =
    così i tuoi simboli ({ $own }) sono tutti nel mazzo; per fare a meno degli extra, aggiungi { $added ->
        [one] ancora { $added } simbolo
       *[other] altri { $added } simboli
    }
unknown-symbol = { $source } non ha nessun simbolo { QUOTE($name) }
symbol-name-empty-or-taken = { "[symbol]" } { QUOTE($old) } ha il nome { QUOTE($new) }, che è vuoto o già usato
    .hint = dai a ogni simbolo un nome diverso
symbol-crop-leaves-nothing = { "[symbol]" } { QUOTE($name) }: il ritaglio non lascia nulla
    .hint = indica la percentuale da tagliare a sinistra, in alto, a destra e in basso, come [10, 0, 10, 25]
symbol-size-out-of-range = { "[symbol]" } { QUOTE($name) }: la grandezza è fuori dai limiti
    .hint = indica un valore da 0.25 a 4, dove 1 è la grandezza normale
symbol-turn-not-a-quarter = { "[symbol]" } { QUOTE($name) }: si può ruotare solo per quarti di giro
    .hint = indica una rotazione di 90, 180 o 270
bleed-costs-room =
    l’abbondanza di { $bleed } occupa spazio: un foglio contiene { $fewer ->
        [one] { $fewer } carta
       *[other] { $fewer } carte
    } invece di { $more }
print-on-both-sides =
    stampa fronte-retro, girando sul { $edge ->
        [short] lato corto
       *[long] lato lungo
    }
credit-has-no-room = queste pagine non hanno spazio per l’attribuzione richiesta dalle emoji. Se condividi o vendi le carte, allegala tu: { $credit }
inches-and-centimetres = { $inches } pollici ({ $centimetres } cm)
set-size-in-cutter =
    nel programma del plotter, imposta la misura di ogni foglio di carte, senza il bordo trasparente, { $last ->
        [none] su { $first }
       *[some] su { $first }, e quella dell’ultimo su { $last }
    }
split-needs-two-faces = solo le coppie da abbinare si possono dividere tra le due metà del mazzo, e { $source } non ne ha
    .hint = aggiungi delle coppie, come un’immagine e la sua parola, oppure cambia { OPTION("faces") }
sets-have-too-many-cards = così le carte sono { $total }, e il limite è { $limit }
    .hint = riduci { OPTION("sets") }
symbols-too-small = una parte dei simboli ({ $share }%) misura meno di { $small }; prova { $larger }
find-the-pictures = { hint-add-pictures-on-page }
hint-add-pictures-on-page = usa { OPTION("symbols") } per scegliere le immagini o lo ZIP del progetto, oppure { $print_again }
recorded-file-moved = { $pdf } è stato creato con un font o un retro che la pagina non ha
recorded-file-missing = { $pdf } è stato creato con { $path }, che non si trova
find-the-file = { hint-add-pictures-on-page }
art-has-changed = ci sono modifiche successive alla creazione di { $pdf }: { $files }
reprint-of-changed-art = { $message }; le nuove carte potrebbero non corrispondere alle vecchie
restore-or-accept-changes = { hint-add-pictures-on-page }. Puoi anche stampare con le immagini di adesso, attivando { OPTION("accept-changes") }
linked-picture = un’immagine a cui rimanda { $name }
recorded-folder-moved = { $pdf } è stato creato con immagini che la pagina non ha
recorded-pictures-missing =
    { $pdf } è stato creato con { $count ->
        [one] { $count } immagine
       *[other] { $count } immagini
    } che la pagina non ha
named-pictures-missing = { $pdf } è stato creato con immagini che qui non ci sono: { $files }
print-pages-again =
    ristampa { $pages-count ->
        [one] la pagina { $pages }
       *[other] le pagine { $pages }
    } di { $pdf } per avere { $cards-count ->
        [one] la carta { $cards }
       *[other] le carte { $cards }
    }
print-from-whole-deck = ristampa dal PDF del mazzo intero
print-pdf-again = ristampa direttamente { $pdf }
dealt-without-rude-words = usata la mescolata { $seed }, la prima in cui nessuna carta forma una parolaccia
seed-has-no-rude-word = imposta { OPTION("seed") } su { $seed }, che non ne forma
leave-out-rude-cards = il gioco funziona anche se togli delle carte
no-deal-without-rude-words = succede in tutte le altre mescolate provate, quindi togli una lettera o mettine meno per carta
cards-spell-rude-word =
    le lettere { $cards-count ->
        [one] sulla carta { $cards }
       *[other] sulle carte { $cards }
    } possono formare una parolaccia ({ $letters }); { $hint }
keep-names-too-many = il progetto tiene fissi nel mazzo { $count } simboli, ma se ne usano solo { $needed }
    .hint = scegli un mazzo più grande in { OPTION("design") }
added-fillers =
    { $names-count ->
        [one] aggiunto { $names-count } simbolo di Roundel
       *[other] aggiunti { $names-count } simboli di Roundel
    }: { $more ->
        [none] { ALL($names) }
       *[some] { $more }
    }
left-out-symbols =
    { $count ->
        [one] resta fuori { $count } simbolo
       *[other] restano fuori { $count } simboli
    }: { $names }
page-into-drawings =
    { $name } in { $count ->
        [one] { $count } disegno
       *[other] { $count } disegni
    }
photo-into-heads =
    { $name } in { $count ->
        [one] { $count } volto
       *[other] { $count } volti
    }
no-head-found =
    { $names-count ->
        [one] nessun volto trovato in { $names }, quindi la foto resta tonda
       *[other] nessun volto trovato in { $names }, quindi le foto restano tonde
    }
split-makes-too-many = separando i disegni si ottengono più di { $limit } simboli
    .hint = aggiungi meno pagine
split-found-nothing = non si trova nessuna pagina con più disegni; lascia un dito di spazio tra l’uno e l’altro
split-found-no-group = non si trova nessuna foto con più persone, né una pagina con più disegni
split-pages = Roundel ha diviso { $pages }
black-ink-sketches-photos = con l’inchiostro nero una foto diventa solo uno schizzo; guarda le carte prima di stampare, oppure scegli «Grigio» in { OPTION("ink") }
key-prints-camera-names = la legenda riporta il nome di ogni immagine, come «{ $name }»; rinominale, oppure disattiva { OPTION("key") }
words-have-pictures = Roundel ha un’immagine per { $count } di queste { $words } parole
no-words-need-pictures = ogni simbolo ha già un’immagine
no-word-has-picture = Roundel non ha immagini per nessuna di queste parole, in { ANY($languages) }
    .hint = imposta la loro lingua in { OPTION("lang") }, oppure scegli un’immagine per ognuna
file-names-not-printable =
    { $files-count ->
        [one] il nome di { $files } ha
       *[other] i nomi di { $files } hanno
    } una vecchia codifica, e in stampa comparirebbe un segno al posto di una lettera
    .hint = rinomina ogni file, oppure disattiva { OPTION("captions") } e { OPTION("key") }

### Model-translated from ../en/page.ftl.

language-name = Italiano
language =
    .aria-label = Lingua di questa pagina
menu = Menu
tasks =
    .aria-label = Attività
notices =
    .aria-label = Avvisi
make-a-deck = Crea un mazzo
check-a-box = Controlla scatola
lost-card = Carta persa
more-games = Altri giochi
undo =
    .aria-label = Annulla
    .title = Annulla (Ctrl+Z)
redo =
    .aria-label = Ripeti
    .title = Ripeti (Ctrl+Maiusc+Z)
new-deck = Nuovo mazzo
open-project = Apri progetto
save-project = Salva progetto
my-decks = I miei mazzi
done = Fatto
close = Chiudi
remove = Rimuovi
remove-named = Rimuovi { $name }
open = Apri
open-named = Apri { $name }
keep = Tieni
stop = Interrompi
take-it-back = Annulla
quoted = «{ $text }»
quoted-with-value = «{ $label }: { $value }»
deck-by-size = il mazzo di { $cards } carte da { $per_card } simboli
symbol-count =
    { $count ->
        [one] { $count } simbolo
       *[other] { $count } simboli
    }
card-count =
    { $count ->
        [one] { $count } carta
       *[other] { $count } carte
    }
page-count =
    { $count ->
        [one] { $count } pagina
       *[other] { $count } pagine
    }
card-with-symbols = Carta { $number }: { $names }
page-number = Pagina { $number }
pages =
    .aria-label = Pagine
shuffle = Mescola
download-pdf = Scarica PDF
take-a-photo = Scatta una foto
paper = Foglio
paper-letter = Letter
true-size = Stampa a grandezza reale (100%).
print-at-true-size = { $what }. { true-size }
let-go = Rilascia per aggiungere
server-stopped = Roundel si è fermato, ma il tuo lavoro è al sicuro. Esegui { $code } come prima e continua nella pagina che si apre.

file-deck = mazzo
file-deck-png = mazzo-png
file-box = scatola
file-cut = taglio
file-calibration = pagina-di-prova
file-project = progetto
file-photos = foto
file-missing = carte-mancanti
file-lost-cards = carte-perse
file-dominoes = domino
file-loop = domino-ad-anello
file-board = griglia

failed = qualcosa non ha funzionato
    .hint = riprova o ricarica la pagina
server-not-reached = la richiesta non è arrivata a Roundel
    .hint = controlla che «roundel serve» sia ancora in esecuzione
browser-stopped = il browser si è bloccato, forse per mancanza di memoria
    .hint = il tuo lavoro è ancora qui. Riprova con meno file o con file più piccoli
cannot-start = Roundel non si avvia in questo browser, oppure il suo file è incompleto
    .hint = aprine una nuova copia in una versione recente di Chrome, Edge, Firefox o Safari
not-fetched = una parte di Roundel non è arrivata
    .hint = controlla la connessione a internet e ricarica la pagina. Il tuo lavoro resta salvato
models-not-fetched =
    non si possono ancora scontornare le teste, perché quella parte di Roundel non è arrivata
    .hint =
        serve internet una sola volta. Fino ad allora le foto restano tonde, e tutto il resto funziona
storage-lost = il browser ha perso l’accesso alle tue immagini
    .hint = ricarica la pagina. Ciò che era salvato c’è ancora
not-erased = il browser non ha permesso di cancellare il tuo lavoro
    .hint = ricarica la pagina e riprova
storage-full = questo browser non ha più spazio per conservare il tuo lavoro
    .hint = scegli «{ save-project }» nel menu prima di chiudere la pagina
storage-refused = questo browser non conserva il tuo lavoro, forse perché la finestra è in incognito
    .hint = { storage-full.hint }
work-not-kept = ciò che fai ora non verrà conservato
    .hint = { storage-full.hint }
upload-too-large = { $name } supera il limite della pagina, che è di { $limit } MB
    .hint = usa un file più piccolo
upload-unreadable = impossibile leggere { $name }
    .hint = controlla che ci sia ancora
too-many-files = i file sono troppi: la pagina ne accetta al massimo { $limit }
    .hint = metti le immagini del gioco in una cartella a parte
folder-unreadable = impossibile leggere la cartella trascinata, { $name }
    .hint = usa «{ choose-folder }» o trascina i file che contiene
adding-cut-short = l’aggiunta dei file si è interrotta, quindi potrebbe mancarne qualcuno
    .hint = aggiungili di nuovo tutti: non ci saranno doppioni
adding-finished =
    { $count ->
        [one] l’aggiunta di { $count } file si era interrotta e ora è completa
       *[other] l’aggiunta di { $count } file si era interrotta e ora è completa
    }
more-messages =
    { $count ->
        [one] e { $count } altro messaggio
       *[other] e altri { $count } messaggi
    }

add-font = Aggiungi un font
fetching-font = Download di un font per scrivere in { $script }…
no-font-for-script = Qui nessun font ha i caratteri per scrivere in { $script }.
no-font-for-letters = Qui nessun font contiene { $letters }.
added-fonts-lack-them = Questi caratteri mancano anche in { $fonts }.
add-any-font = Per stamparli, aggiungi il file di un font.
add-noto-font = Per stamparli, aggiungi il file di un font come { $fonts }, gratis su fonts.google.com/noto.
font-now-used = ora le parole sono stampate in { $name }
script-arabic = arabo
script-hebrew = ebraico
script-devanagari = devanagari
script-thai = thailandese
script-chinese = cinese
script-japanese = giapponese
script-korean = coreano

who-will-play = Chi giocherà?
ages-3-to-5 = 3–5 anni
ages-6-to-8 = 6–8 anni
ages-9-and-up = Dai 9 anni
about-ages-3-to-5 = Carte grandi con al massimo 4 simboli, quasi dritti.
about-ages-6-to-8 = Fino a 6 simboli per carta, nessuno capovolto.
about-ages-9-and-up = Di solito 8 simboli per carta, ruotati in ogni direzione.
about-own-size = La grandezza del mazzo la scegli tu, in «{ group-level }».

choose-symbols = Che cosa c’è sulle carte?
drop-files = Trascina qui foto, disegni o un elenco di parole
choose-files = Aggiungi immagini o elenco
choose-folder = Aggiungi una cartella
reading-file = Lettura di { $name }…
adding-files = Aggiunta del file { $number } di { $count }…
type-words = Oppure scrivi parole ed emoji
words-example = arcobaleno, gatto, mela
add = Aggiungi
words-help = Una per riga, oppure incolla un elenco.
words-more = Coppie, operazioni e orologi
words-pairs = Una virgola o un = nella riga crea una coppia da abbinare, come { $code }.
words-pairs-example = 3 + 4 = 7
words-drawn = Questi li disegna Roundel per te: { $code }.
ready-made = Oppure usa un tema pronto

theme-classic = Classico
theme-animals = Animali
theme-food = Cibo
theme-transport = Veicoli
theme-christmas = Natale
theme-halloween = Halloween
theme-school = Scuola
theme-clothes = Vestiti
theme-body = Corpo
theme-sport = Sport
theme-mixed = Misto
theme-times-tables = Tabelline
theme-clocks = Orologi
theme-fractions = Frazioni
theme-numbers = Numeri fino a 20
theme-letters = Lettere
replaced-by-theme =
    { $count ->
        [one] Il tema ha sostituito { $count } tuo simbolo, che ritrovi in «{ my-decks }».
       *[other] Il tema ha sostituito i tuoi { $count } simboli, che ritrovi in «{ my-decks }».
    }

your-photos = Le tue foto
edges-head = Scontornate
edges-round = Tonde
edges-whole = Intere
still-circles =
    { $count ->
        [one] In una foto non è stata trovata nessuna testa, quindi resta tonda.
       *[other] In { $count } foto non è stata trovata nessuna testa, quindi restano tonde.
    } Per scontornare un animale o un giocattolo, toccalo qui sotto e scegli «{ cut-by-hand }».
find-heads =
    { $count ->
        [one] Trova i volti in { $count } foto
       *[other] Trova i volti in { $count } foto
    }
looking-for-heads = Ricerca dei volti…
looking-for-heads-in = Ricerca dei volti nell’immagine { $number } di { $count }…
stopping = Interruzione…
name-people = Dai un nome alle persone
edit-pictures = Ritaglia e ruota le immagini
match-names = Abbina ogni immagine al suo nome

add-picture-to-word = Aggiungi un’immagine a questa parola
add-pictures-to-all = Aggiungi immagini a tutte e { $words } le parole
add-pictures-to-some =
    { $found ->
        [one] Aggiungi un’immagine a { $found } parola su { $words }
       *[other] Aggiungi immagini a { $found } parole su { $words }
    }
pick-pictures =
    { $words ->
        [one] Scegli un’immagine per { $words } parola
       *[other] Scegli le immagini per { $words } parole
    }
keep-row = Tieni «{ $line }» come simbolo

yours-make =
    { $count ->
        [one] Con { $count } simbolo ottieni { $cards } carte da { $per_card }.
       *[other] Con i tuoi { $count } simboli ottieni { $cards } carte da { $per_card }.
    }
yours-make-none =
    { $count ->
        [one] { $count } simbolo non basta ancora per un mazzo.
       *[other] I tuoi { $count } simboli non bastano ancora per un mazzo.
    }
these-make = { $cards } carte da { $per_card }, con { $used } simboli diversi.
no-deck-with-settings = Con queste impostazioni, questi simboli non formano un mazzo.
none-can-be-drawn = Per ora nessuno dei tuoi simboli si può disegnare.
replace-fillers =
    { $count ->
        [one] Un’immagine extra di Roundel completa il mazzo. Un altro simbolo tuo la sostituirebbe.
       *[other] { $count } immagini extra di Roundel completano il mazzo. Altrettanti simboli tuoi le sostituirebbero.
    }
some-left-out =
    { $count ->
        [one] Ne resta fuori { $count }.
       *[other] Ne restano fuori { $count }.
    }
more-would-make = Con { $more } in più avresti { $cards } carte da { $per_card }.
larger-uses-more = Un mazzo più grande ne userebbe di più.
fill-choice = { $now } · oppure { $link }
fill-all-with-fillers =
    { $fillers ->
        [one] tutti e { $used }, con { $fillers } simbolo extra
       *[other] tutti e { $used }, con { $fillers } simboli extra
    }
fill-some = { $used } su { $count }
fill-none = senza simboli extra
fill-add-more = aggiungine altri
fill-all = tutti e { $count }
fill-more-cards =
    { $fillers ->
        [one] più carte, con { $fillers } simbolo extra
       *[other] più carte, con { $fillers } simboli extra
    }
add-fillers = Aggiungi simboli extra
fillers-from = Simboli extra da
following = Roundel segue le tue modifiche a { $name }

see-symbols = Guarda e modifica i simboli
skip-symbols = Salta l’elenco dei simboli
symbols =
    .aria-label = Simboli
name-of = Nome di { $name }
swap-filler = Cambia il simbolo extra { $name }
filler = extra
needs-font = Serve un font
pick-a-picture = Scegli immagine
swap-in = Includi
pick-picture-for = Scegli un’immagine per { $name }
swap-in-named = Includi { $name }, che ora resta fuori
removed-symbol = Hai rimosso «{ $name }».

list-read =
    .aria-label = Come è stato letto l’elenco
how-file-was-read = Come Roundel ha letto { $name }
how-list-was-read = Come è stato letto il tuo elenco
use-column = Usa la colonna { $letter }
use-line = Usa la riga { $number }
sheet = Foglio
is-heading = «{ $line }» è un’intestazione?
skip-heading = Sì, ignorala
print-heading = No, stampala
lines-are-pairs = Ogni riga è una coppia da abbinare
lists-side-by-side = Ci sono più elenchi affiancati
list-help = Ciò che è in grigio non viene stampato. Tocca una riga o una colonna per cambiare.
list-has-more =
    { $count ->
        [one] L’elenco ha ancora { $count } riga.
       *[other] L’elenco ha altre { $count } righe.
    }
encoding-by-line = Codifica: quale riga è scritta bene?
encoding-of-file = Codifica del file
encoding-choose = Scegli…
script-western = Occidentale
script-old-mac = Occidentale, vecchi Mac
script-central-european = Europa centrale
script-baltic = Baltico
script-cyrillic = Cirillico
script-greek = Greco
script-turkish = Turco
script-vietnamese = Vietnamita
script-simplified-chinese = Cinese semplificato
script-traditional-chinese = Cinese tradizionale

shape-and-paper = Forma e foglio
shape = Forma
shape-circle = Cerchio
shape-hexagon = Esagono
shape-square = Quadrato
shape-rectangle = Rettangolo

more-choices = Altre opzioni

group-level = Rendilo più facile o difficile
game = Gioco
game-classic = Classico: 2 carte, 1 in comune
game-twin = Gemelli: 2 carte, 2 in comune
game-triple = Tris: 3 carte, 1 in comune
game-triple-twin = Tris gemelli: 3 carte, 2 in comune
game-quad = Quaterna: 4 carte, 1 in comune
game-quint = Cinquina: 5 carte, 1 in comune
design = Grandezza del mazzo
design-automatic = La massima con questi simboli
design-choice = { $cards } carte da { $per_card } ({ $symbols } simboli)
cards = Meno carte
cards-field =
    .placeholder = tutte
rotation = Rotazione massima (°)
size-ratio = Differenza di grandezza
early-readers = Per chi impara a leggere
early-readers-help = Parole dritte e nere, in caratteri scolastici, tutte della stessa grandezza.
faces = Coppie da abbinare
faces-mixed = Miste su ogni carta
faces-split = Mezzo mazzo per tipo

group-gift = Fanne un regalo: titolo, retro e scatola
title = Titolo
title-help = Compare sul retro, sulla scatola, sulla legenda e sulle regole.
backs = Stampa il retro
back-picture = Usa una mia immagine
back-colour = Colore del retro
automatic = Automatico
colour-red =
    .aria-label = Rosso
colour-orange =
    .aria-label = Arancione
colour-yellow =
    .aria-label = Giallo
colour-green =
    .aria-label = Verde
colour-teal =
    .aria-label = Verde acqua
colour-blue =
    .aria-label = Blu
colour-purple =
    .aria-label = Viola
colour-pink =
    .aria-label = Rosa
colour-other = Un altro colore
duplex = La stampante gira il foglio sul
duplex-long = Lato lungo
duplex-short = Lato corto
offset-right = Sposta il retro a destra (mm)
offset-down = Sposta il retro in basso (mm)
offset-help = Se il retro esce fuori posto, la pagina di prova ti dice di quanto.
download-calibration = Scarica la pagina di prova
card-thickness = Spessore delle carte, per la scatola
download-box = Scarica la scatola da piegare

group-rules = Aggiungi regole e legenda
rules = Aggiungi una pagina su come si gioca
key = Aggiungi la legenda dei simboli
rules-text = Usa le mie regole
rules-text-help = Da un file di solo testo.
extras = Stampa legenda e regole
extras-pages = Come pagine
extras-cards = Come carte, per la scatola
lang = Lingua dei testi stampati

group-class = Stampa per una classe
sets = Numero di mazzi
sets-help = Ogni mazzo ha un colore e una lettera, così è facile dividere le carte mischiate.
numbers = Numera le carte
ink = Inchiostro
ink-colour = A colori
ink-grey = Grigio
ink-black = Nero, per le fotocopie

group-look = Cambia l’aspetto
captions = Nomi sotto le immagini
word-colour = Colore delle parole
word-colour-varied = Diverso su ogni carta
word-colour-black = Tutte nere
word-colour-blue = Tutte blu
font = Usa un mio font
background = Sfondo
rim = Bordo
no-colour = Nessuno
tint-ivory = Avorio
tint-yellow = Giallo chiaro
tint-blue = Azzurro chiaro
tint-green = Verde chiaro
tint-pink = Rosa chiaro
keyline = Contorno sottile dei simboli
keyline-auto = Dove serve
keyline-none = Mai
keyline-black = Sempre, nero
keyline-white = Sempre, bianco
treat = Tratta tutte le immagini come
treat-auto = Ciò che sembrano
treat-photos = Foto
treat-drawings = Disegni su carta
treat-all-whole = Intere, come le bandiere
keep-backdrops = Tieni gli sfondi in tinta unita
tint = Colora le icone monocolore
merge = Unisci le righe con una parola in comune
merge-help = Prima attiva l’opzione, poi aggiungi l’elenco.

group-size = Cambia misure e spazi
diameter = Misura delle carte
size = Larghezza e altezza delle carte
size-poker = Poker
size-bridge = Bridge
size-tarot = Tarocchi
size-mini = Mini
gap = Spazio tra i simboli
card-margin = Margine delle carte
effort = Riempimento delle carte
effort-draft = Veloce
effort-normal = Normale
effort-best = Massimo
seed = Numero della mescolata

group-made = Usa etichette, tipografia o plotter
template = Modello di stampa
template-none = Carta comune
template-avery-5294 = Avery 5294: 12 etichette tonde da 2,5 pollici, su Letter
template-avery-5295 = Avery 5295: 6 etichette tonde da 84 mm, su Letter
template-cricut-a4 = Cricut Print Then Cut, su A4
template-cricut-letter = Cricut Print Then Cut, su Letter
template-endisch-6500080x = Endisch 6500080x: 6 etichette tonde da 80 mm, su A4
template-endisch-6500085x = Endisch 6500085x: 6 etichette tonde da 85 mm, su A4
template-game-crafter-circle = The Game Crafter: carte tonde da 3,5 pollici
template-online-labels-ol2279 = Online Labels OL2279: 6 etichette tonde da 3 pollici, su Letter
template-print-shop = Tipografia: una carta per pagina
template-silhouette-a4 = Silhouette Print & Cut, su A4
template-silhouette-letter = Silhouette Print & Cut, su Letter
paper-of-template = Dipende dal modello
template-wants-pngs = Il suo programma usa immagini, quindi scegli «{ download-pngs }».
bleed = Abbondanza
dpi = Risoluzione dei PNG (dpi)
one-per-page = Una carta per pagina
transparent = PNG con sfondo trasparente
one-back = Un solo retro per tutti i PNG
cut-contour = Linee di taglio come CutContour
download-pngs = Scarica i PNG
download-cut-svg = Linee di taglio in SVG
download-cut-dxf = Linee di taglio in DXF

group-printer = Adatta alla stampante
outline = Linee di taglio
outline-solid = Stampate
outline-none = Non stampate
page-margin = Margine della pagina
orientation = Orientamento
orientation-best = Il più adatto
orientation-portrait = Verticale
orientation-landscape = Orizzontale
footer = Piè di pagina con righello
record = Memorizza il mazzo nel PDF
record-help = Così dal PDF potrai ristampare una carta persa.

attached-back-picture = Retro: { $value }
attached-deck = Elenco di carte: { $value }
attached-font = Font: { $value }
attached-keep = Sempre nel mazzo: { $value }
attached-only = Stampa solo le carte: { $value }
attached-only-set = Stampa solo il mazzo: { $value }
attached-rules-text = Regole: { $value }

dealing = Preparazione delle carte…
no-deck = Ancora nessun mazzo
deck-headline = { card-count } da { $per_card } simboli
show =
    .aria-label = Mostra
show-cards = Carte
show-sheets = Fogli
see-cards = Vedi tutte
back-to-choices = Indietro
making-deck =
    .aria-label = Creazione del mazzo
cards-shown =
    .aria-label = Carte. Spostati con le frecce e scegli con la barra spaziatrice.
card-back = Retro
card-back-picture =
    .alt = Il retro di una carta
pick-cards = Scegli { $count } carte e scopri che cosa hanno in comune
pick-more-cards =
    { $count ->
        [one] Scegli ancora { $count } carta e scopri che cosa hanno in comune
       *[other] Scegli altre { $count } carte e scopri che cosa hanno in comune
    }
cards-share = Le carte { $numbers } hanno in comune: { $names }
another-layout = Cambia disposizione
print-bar =
    .aria-label = Stampa e ritaglia
sheets-to-print =
    { $sheets ->
        [one] { $sheets } foglio.
       *[other] { $sheets } fogli.
    }
sets-to-print =
    { $sheets ->
        [one] { $sets } mazzi su { $sheets } foglio.
       *[other] { $sets } mazzi su { $sheets } fogli.
    }
yours-left-out = Questo mazzo usa { $used } dei tuoi { $count } simboli.
use-all = Usali tutti
read-warnings =
    { $count ->
        [one] Leggi { $count } avviso
       *[other] Leggi { $count } avvisi
    }
see-why = Scopri perché
put-it-back = Ripristina
downloaded = Il tuo PDF è pronto.
share-file = Stampa o condividi
is-it-meant = Lo vuoi proprio così? { $link }
print-as-given = Stampa così com’è
printed-as-given = Viene stampato così com’è, con i suoi errori. { $link }
stop-for-faults = Torna a fermarti sugli errori

check-heading = Quali carte mancano nella mia scatola?
check-lead = Stendi le carte scoperte e ben separate su un tavolo scuro e fotografane una dozzina alla volta. Roundel trova quelle che mancano e le disegna con i simboli della tua scatola.
drop-photos = Trascina qui le foto delle tue carte
choose-photos = Scegli le foto
show-photos = Mostra le mie foto
save-photos = Salva le foto
remove-photos = Rimuovi tutte le foto
remove-photos-question = Rimuovere tutte le foto? Di quelle scattate qui potresti non avere altre copie.
type-cards = Oppure scrivi una carta per riga, con i simboli separati da virgole
check-list = Controlla l’elenco
open-file = Apri un file
try-example = Prova un esempio
example-symbols = sole, gatto, chiave, albero, luna, auto, cuore, ancora, mela, fantasma, sveglia, cane, delfino
earlier-lists = Elenchi precedenti
earlier-list =
    { $count ->
        [one] { $count } riga: { $start }…
       *[other] { $count } righe: { $start }…
    }
the-list = questo elenco
list-replaced = { $name } ha sostituito il tuo elenco.
not-a-list = { $name } non è un elenco di carte
    .hint = aggiungi le foto delle carte, oppure apri un file di testo o un foglio di calcolo
no-cards = Ancora nessuna carta
no-cards-detail = Le carte mancanti compariranno qui.
not-checked = Ancora da controllare
not-checked-detail = Quando hai finito, scegli «{ check-list }».
checking = Controllo in corso…
cannot-check = Controllo impossibile
checking-progress =
    .aria-label = Controllo dell’elenco
reading-photos =
    { $count ->
        [one] Lettura di { $count } foto…
       *[other] Lettura di { $count } foto…
    }
drawing-cards = Disegno delle carte…
whole-report = Resoconto completo
answer-for-file = Questo è il risultato per { $name }.
list-basis = { card-count } e { $symbols } simboli: { $rule }.
missing-cards =
    .aria-label = Carte mancanti
missing-card = Carta mancante { $number }
never-in-box = { $names } (mai stata nella scatola)
have-this-one = Questa ce l’ho
left-to-print =
    { $count ->
        [one] Resta { $count } carta da stampare
       *[other] Restano { $count } carte da stampare
    }
photos-shown =
    .aria-label = Le tue foto
photo-ringed = { $name }, con le carte cerchiate
cards-in-photo = { $name }: { card-count }
not-a-card = { $letter } non è una carta della scatola
photos-not-added =
    { $count ->
        [one] { $count } foto non è stata aggiunta.
       *[other] { $count } foto non sono state aggiunte.
    }
removed-photo = Hai rimosso { $name }.
removed-photos =
    { $count ->
        [one] Hai rimosso { $count } foto.
       *[other] Hai rimosso { $count } foto.
    }
which-symbol = Che simbolo è questo?
which-symbol-detail = È in { $name }, su una carta che Roundel non è riuscito a leggere.
doubtful-symbol = Il simbolo incerto
symbol-choice = Proposta { $number }
none-of-these = Nessuno di questi
forget-answer = Annulla l’ultima risposta
use-own-symbols = Usa i simboli del mio mazzo
print-missing =
    .aria-label = Stampa le carte mancanti
download-missing = Scarica le carte mancanti
photos-not-in-project = Il progetto non contiene le foto della tua scatola. { $link }
save-those-too = Salva anche quelle

reprint-heading = Ristampa una carta persa
reprint-lead = La nuova carta è identica alla vecchia, quindi va bene per il mazzo che hai già. Per una scatola comprata in negozio, usa { $link }.
reprint-from = Da quale mazzo
deck-on-page = Il mazzo in «{ make-a-deck }»
choose-pdf = Scegli il PDF di un mazzo
use-deck-here = Usa il mazzo che è qui
choose-pdf-help = Se il mazzo è cambiato dopo la stampa, scegli il suo PDF, che lo ricorda com’era.
add-its-pictures = Aggiungi le sue immagini
add-its-pictures-help = Sceglile tutte insieme, con il font e il retro se sono personalizzati.
accept-changes = Accetta le immagini modificate
card-numbers = Numeri delle carte
card-numbers-help = Scrivili, oppure scegli le carte dalle immagini.
set = Mazzo
pick-lost-cards = Scegli le carte perse
cannot-reprint = Queste carte non si possono ancora stampare
cards-to-print = { card-count } da stampare
drawing-progress =
    .aria-label = Disegno delle carte
lost-cards =
    .aria-label = Le carte del mazzo
cards-on-pages = { card-count } su { $pages }
numbers-on-pages =
    { $count ->
        [one] Carta { $numbers } su { $pages }
       *[other] Carte { $numbers } su { $pages }
    }
print-lost =
    .aria-label = Stampa le carte perse
download-lost = Scarica le carte perse
not-a-pdf = { $name } non è un PDF
    .hint = scegli prima il PDF del mazzo, poi le eventuali immagini che richiede

game-kind = Che cosa vuoi creare
dominoes = Domino
loop-cards = Domino ad anello
board-puzzle = Copri la griglia
loop-lead = Ogni tessera ha la risposta di una coppia e la domanda della successiva, così insieme formano un anello. Le coppie sono quelle in { $link }: scrivine lì una per riga, come { $code }.
board-lead = Si può coprire questa griglia con le tessere del domino? Nella scheda trovi la griglia, le tessere da ritagliare e la soluzione.
domino-faces = Sulle tessere
domino-pips = Pallini
domino-numerals = Numeri
domino-symbols = I miei simboli
domino-double = Numero più alto
domino-tile = Misura delle tessere
domino-tile-field =
    .placeholder = per es. 60x30 mm
domino-sets = Numero di mazzi
domino-rules = Aggiungi una pagina di regole
domino-train = Aggiungi la soluzione
domino-backs = Stampa il retro delle tessere
board-size = Misura della griglia
board-gaps = Togli
board-gaps-named = Queste caselle
board-gaps-random = Alcune a caso
board-gaps-none = Niente
board-remove = Caselle da togliere
board-remove-help = Come negli scacchi: a1 è in basso a sinistra.
board-random = Caselle per ogni colore
board-another = Chiedi una seconda soluzione
board-plain = Caselle bianche, per non svelare il trucco
games-paper = Formato del foglio
games-follow-deck = La lingua e l’inchiostro sono quelli scelti in { $link }.
laying-out = Preparazione delle tessere…
nothing-to-print = Ancora niente da stampare
no-pairs = il tuo mazzo non ha ancora coppie
not-a-whole-number = in «{ $label }» serve un numero intero
    .hint = scrivi per esempio 2
making-game =
    .aria-label = Creazione del gioco
print-game =
    .aria-label = Stampa il gioco

symbol-lead = Aggiungi una seconda immagine o parola: chi gioca dovrà abbinarla alla prima.
faces-list =
    .aria-label = Le sue immagini e parole
face-word = Parola { $number }
built-in-picture = Un’immagine di Roundel
replace = Sostituisci
replace-face = Sostituisci l’immagine { $number }
swap = Cambia
swap-face = Cambia la numero { $number } con un’immagine di Roundel
remove-face = Rimuovi la numero { $number }
new-face = Aggiungi una parola o un’emoji
add-face = Aggiungi parola
pick-built-in = Scegli un’immagine di Roundel
add-picture = Aggiungi un’immagine
cut-by-hand = Scontorna a mano
mend-cut = Ritocca il contorno
crop-and-turn = Ritaglia e ruota
symbol-size = Sulle carte
symbol-smaller = Più piccolo
symbol-usual = Normale
symbol-larger = Più grande
symbol-upright = Sempre dritto
symbol-name = Nome, per legenda e didascalie

picker-for-word = Un’immagine per «{ $name }»
picker-for-swap = Cambia «{ $name }» con
picker-search =
    .aria-label = Cerca tra le immagini
    .placeholder = Cerca
picker-groups =
    .aria-label = Categorie
pictures-nature = Animali e natura
pictures-things = Oggetti
pictures-places = Viaggi
pictures-activities = Giochi
pictures-people = Persone
pictures-smileys = Faccine
pictures-signs = Segni
pictures-flags = Bandiere
picker-grid =
    .aria-label = Immagini. Spostati con le frecce.
picture-in-deck = { $name }, già nel mazzo
nothing-found = Nessun risultato per «{ $name }». Cerca un’altra parola o scegli una categoria.
picker-keys = Invio sceglie l’immagine evidenziata. Pag giù salta la parola.
next-word = Prossima parola

picture-of = Immagine { $number } di { $count }
stage =
    .aria-label = Ritaglio
stage-help-mouse = Trascina la cornice o i suoi angoli, e usa la rotellina per lo zoom. Le frecce la spostano e con Maiusc ne cambiano la forma, + e − regolano lo zoom, R ruota e Invio va avanti.
stage-help-touch = Trascina la cornice o i suoi angoli, tocca il punto dove metterla o usa due dita per lo zoom.
sticker-help = Il taglio segue la linea bianca. Per cambiarla, scegli «{ mend-cut }».
how-it-prints =
    .alt = Anteprima di stampa
name = Nome
framing-name =
    .placeholder = Nuovo simbolo
treated-and-left-out = { $how }. Resta fuori dal mazzo.
zoom = Zoom
turn = Ruota
reset = Reimposta
framing-edges =
    .aria-label = Contorno
edge-head = Adesivo
edge-round = Cerchio
edge-whole = Rettangolo
another-from-it = Ricava un altro simbolo
add-missed-face = Aggiungi un volto sfuggito
split = Separa i disegni
treat-as = Tratta come
treat-photo = Foto
treat-drawing = Disegno
treat-whole = Intera
previous = Indietro
next = Avanti
undo-change =
    .aria-label = Annulla l’ultima modifica

cut-out = Scontorna { $name }
cutting = Taglio in corso…
tools =
    .aria-label = Strumento
tool-loop = Traccia
tool-add = Aggiungi
tool-erase = Cancella
tool-move = Sposta
tool-face = Volto
about-tool-loop = Traccia una linea intorno a ciò che vuoi, appena fuori. Si adatta da sola al contorno.
about-tool-add = Colora ciò che manca. Ingrandisci per avere un pennello più fine.
about-tool-erase = Colora ciò che va tolto. Ingrandisci per avere un pennello più fine.
about-tool-move = Trascina la foto. Con due dita la sposti e la ingrandisci con qualsiasi strumento.
about-tool-face = Tocca un volto non segnato in verde.
after-loop = Ritocca con «{ tool-add }» e «{ tool-erase }», oppure traccia di nuovo il contorno.
magnify =
    .aria-label = Ingrandisci
show-more =
    .aria-label = Mostra una parte più ampia della foto
undo-stroke = Annulla
    .aria-label = Annulla l’ultimo tratto

people-heading = Chi c’è nel gioco?
people-lead = Togli la spunta a chi vuoi lasciare fuori o a chi compare due volte. Se vuoi, scrivi i nomi uno dopo l’altro o incollali tutti insieme.
people-in-photo = In { $name }
people-alone = Foto singole
keep-together = Tieni come foto unica
use-person = Usa la persona { $number }
name-of-person = Nome della persona { $number }
people-ticked = Persone scelte: { $ticked } su { $count }
tick-all = Seleziona tutti
untick-all = Deseleziona tutti
names-and-heads-differ = i nomi ({ $names }) non sono tanti quanti i volti ({ $heads }), quindi controlla gli abbinamenti

kept-in-browser = Il tuo lavoro si salva man mano in questo browser, e nessuna immagine esce da qui.
kept-on-computer = Il tuo lavoro si salva man mano su questo computer, e nessuna immagine esce da qui.
may-be-erased = Il browser può cancellarlo, per esempio se il dispositivo ha poco spazio.
erased-in-a-week = Questo browser cancella il tuo lavoro se non torni per una settimana. Per conservarlo, scegli { $link }.
kept-on-home-screen = Oppure aggiungi Roundel alla schermata Home, dove il lavoro resta, e apri lì il progetto salvato.
project-is-a-copy = Con «{ save-project }» hai una copia da tenere per sempre o da passare ad altri.
earlier-decks = Mazzi precedenti
no-earlier-decks = Quando inizi o apri un altro mazzo, quello di prima ti aspetta qui.
ready-made-deck = Un tema pronto
delete = Elimina
delete-named = Elimina { $name }
delete-question = Eliminare questo mazzo?
this-is-new-deck = Questo è un nuovo mazzo.
opened-deck = Mazzo aperto.
opened-project = Progetto aperto.
earlier-is-kept = Trovi il mazzo di prima in «{ my-decks }».
shared-computer = Su un computer condiviso
shared-computer-help = Chi lo usa dopo di te può vedere il tuo lavoro, se non lo cancelli.
fonts-added = Font aggiunti: { $fonts }.
erase-everything = Cancella tutto
erase-question = Cancellare tutti i mazzi, le immagini, i font e gli elenchi? Non potrai tornare indietro.
erase = Cancella
limits = Limiti
limits-help = Un mazzo può contenere { $symbols } simboli e { $megabytes } MB. Un’immagine può arrivare a { $file_megabytes } MB e { $megapixels } megapixel. Puoi annullare fino a { $steps } modifiche.
licences = Licenze
model-translated = Questa pagina è stata tradotta dall’inglese da un modello linguistico.

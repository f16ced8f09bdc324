### Model-translated from ../en/pipeline.ftl.

unknown-design = no hay ningún diseño llamado { QUOTE($name) }
    .hint = { "" }
see-the-designs = { "" }
design-is-wrong = la baraja está mal: { $fault }
    .hint = es un error de Roundel; por favor, avísanos y adjunta el proyecto guardado
design-fails-divisibility =
    el diseño { $numbers } no cumple una condición de divisibilidad: { $divisor } no divide a
    { $dividend }, así que { $cards ->
        [0] la baraja tendría { $fraction } símbolos
        [1] una carta tendría { $fraction } símbolos
       *[other] { $cards } cartas cualesquiera compartirían { $fraction } símbolos
    }
design-does-not-exist = se sabe que el diseño { $numbers } no existe: { $why }
design-is-trivial = el diseño { $numbers } no se construye aquí: existe, pero solo de forma trivial
design-past-order-limit =
    el diseño { $numbers } no se construye aquí: existe, pero su orden, { $order }, supera el límite
    de { $limit }
design-past-family-limit =
    el diseño { $numbers } no se construye aquí: existe, pero supera el límite de 128 cartas de su
    familia
design-is-undecided =
    el diseño { $numbers } no se construye aquí: cumple las condiciones de divisibilidad, pero eso
    no demuestra que exista
design-too-large-to-judge =
    el diseño { $numbers } es demasiado grande para evaluarlo: los límites son { $limit } para cada
    número y 2^{ $bits } símbolos
design-is-malformed = un diseño debe cumplir 1 ≤ t ≤ k ≤ v y λ ≥ 1
design-breaks-fisher = la desigualdad de Fisher impide que haya menos símbolos ({ $symbols }) que cartas ({ $cards })
design-breaks-bruck-ryser-chowla = el teorema de Bruck–Ryser–Chowla lo impide
design-ruled-out-by-search = una búsqueda exhaustiva lo descartó
design-contains-impossible = contendría { $derived }, y { $why }
design-extends-to-impossible = se podría ampliar a { $whole }, y { $why }
symbol-shows-nothing = hay un símbolo que no muestra nada
    .hint = quítalo o dibújalo más oscuro
options-together = { $options }
no-room-on-card =
    la separación de { $gap } mm y el margen de { $margin } mm no dejan espacio para { $count ->
        [one] un símbolo
       *[other] { $count } símbolos
    } en una carta con { $size }
    .hint = prueba con { JOIN($suggestions, ", o con ") }
deck-is-partial =
    { $shortfall }, así que esta es una baraja parcial de { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }; añade { $more } más para tener las { $cards } cartas
design-too-large-to-print = esa baraja tiene { $has } símbolos por carta, y se pueden imprimir { $limit } como máximo
    .hint = { "" }
design-and-per-card-disagree = el proyecto pide a la vez { $has } y { $asked } símbolos por carta
    .hint = elige una opción en { OPTION("design") }
per-card-choice = { OPTION("per-card", $per_card) }
per-card-too-few = son muy pocos símbolos por carta para jugar
    .hint = prueba con { ANY($choices) }
per-card-too-many = se pueden imprimir como máximo { $limit } símbolos por carta
    .hint = prueba con { ANY($choices) }
per-card-has-no-deck = ninguna baraja completa tiene { $per_card } símbolos por carta
    .hint = prueba con { ANY($choices) }
cards-too-few =
    un juego en el que { $rule } necesita más de { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    }
    .hint = pon { $least } o más en { OPTION("cards") }
cards-too-many = { $deck } solo tiene { $most } cartas
    .hint =
        { $larger ->
            [none] pon { $most } o menos en { OPTION("cards") }
           *[some] pon { $most } o menos en { OPTION("cards") }, o elige { $larger }
        }
the-design = { DESIGN($name) }
a-full-deck = una baraja completa con { $count } por carta
deck-lacks-symbols = { $deck } necesita { $needed } símbolos, y { $source } tiene { $symbols }
too-few-for-any-deck = la baraja más pequeña necesita { $least } símbolos, y { $source } tiene { $symbols }
    .hint = añade { $more } más o elige { OPTION("fill") }
cards-exceed-symbols = no hay suficientes símbolos para { $asked } cartas: { $shortfall }
add-symbols-or-try =
    { $instead ->
        [none] añade { $more } más o elige { OPTION("fill") }
       *[some] prueba con { $instead }, añade { $more } más o elige { OPTION("fill") }
    }
back-picture-will-blur = la imagen de los reversos es demasiado pequeña y saldrá borrosa; usa una copia más grande
next-deck =
    con { $more ->
        [one] { $more } símbolo más
       *[other] { $more } símbolos más
    } saldrían { $cards } cartas, con { $per_card } en cada una
drawn-with-fallbacks = esto no está en { $source }, así que sale con imágenes de Roundel o como palabras: { $names }
choose-with-keep = para elegir cuáles entran, usa «Incluir» debajo de un símbolo que haya quedado fuera
use-all-with-fill = para usarlos todos, elige { OPTION("fill") }
list-too-large-to-print = la lista tiene { $count } símbolos por carta, y se pueden imprimir { $limit } como máximo
    .hint = { "" }
fillers-repeat-own-symbols = estos símbolos de relleno muestran lo mismo que nombra uno de los tuyos: { $repeats }
    .hint = añade símbolos tuyos en su lugar
add-more-to-drop-fillers =
    para una baraja sin relleno, añade { $added ->
        [one] { $added } símbolo más
       *[other] { $added } símbolos más
    }
fillers-keep-all-yours =
    así entran tus { $own } símbolos en la baraja; para una sin relleno, añade { $added ->
        [one] { $added } símbolo más
       *[other] { $added } símbolos más
    }
unknown-symbol = { $source } no tiene el símbolo { QUOTE($name) }
symbol-name-empty-or-taken = { "[symbol]" } { QUOTE($old) } tiene el nombre { QUOTE($new) }, que está vacío o ya se usa
    .hint = ponle un nombre distinto a cada símbolo
symbol-crop-leaves-nothing = { "[symbol]" } { QUOTE($name) }: el encuadre no deja nada
    .hint = indica el porcentaje que se recorta por la izquierda, arriba, la derecha y abajo, como [10, 0, 10, 25]
symbol-size-out-of-range = { "[symbol]" } { QUOTE($name) }: el tamaño está fuera de los límites
    .hint = indica un valor entre 0.25 y 4; el tamaño normal es 1
symbol-turn-not-a-quarter = { "[symbol]" } { QUOTE($name) }: solo se puede girar en cuartos de vuelta
    .hint = indica un giro de 90, 180 o 270
bleed-costs-room =
    el sangrado de { $bleed } quita espacio: en una hoja { $fewer ->
        [one] cabe { $fewer } carta
       *[other] caben { $fewer } cartas
    } en vez de { $more }
print-on-both-sides =
    imprime a doble cara, con vuelta por { $edge ->
        [short] el borde corto
       *[long] el borde largo
    }
credit-has-no-room =
    estas páginas no tienen espacio para la atribución que exigen los emojis. Si compartes o
    vendes las cartas, inclúyela con ellas: { $credit }
inches-and-centimetres = { $inches } pulg. ({ $centimetres } cm)
set-size-in-cutter =
    en el programa del plóter de corte, ajusta el tamaño de cada hoja de cartas, sin su borde transparente, { $last ->
        [none] a { $first }
       *[some] a { $first }, y el de la última a { $last }
    }
split-needs-two-faces = solo las parejas se pueden separar en dos montones, y { $source } no tiene ninguna
    .hint = añade parejas, como una imagen y su palabra, o cambia { OPTION("faces") }
sets-have-too-many-cards = serían { $total } cartas, y el límite es de { $limit }
    .hint = reduce { OPTION("sets") }
symbols-too-small = el { $share } % de los símbolos mide menos de { $small }; prueba con { $larger }
find-the-pictures = { hint-add-pictures-on-page }
hint-add-pictures-on-page = añade sus imágenes o el ZIP de su proyecto con { OPTION("symbols") }, o { $print_again }
recorded-file-moved = { $pdf } se hizo con una fuente o un reverso que la página no tiene
recorded-file-missing = { $pdf } se hizo con { $path }, que no se encuentra
find-the-file = { hint-add-pictures-on-page }
art-has-changed = esto cambió desde que se hizo { $pdf }: { $files }
reprint-of-changed-art = { $message }; puede que las cartas nuevas no coincidan con las anteriores
restore-or-accept-changes =
    { hint-add-pictures-on-page }. También puedes imprimir las imágenes como están ahora, con
    { OPTION("accept-changes") }
linked-picture = una imagen enlazada en { $name }
recorded-folder-moved = { $pdf } se hizo con imágenes que la página no tiene
recorded-pictures-missing =
    { $pdf } se hizo con { $count ->
        [one] { $count } imagen
       *[other] { $count } imágenes
    } que la página no tiene
named-pictures-missing = { $pdf } se hizo con imágenes que no están aquí: { $files }
print-pages-again =
    vuelve a imprimir { $pages-count ->
        [one] la página { $pages }
       *[other] las páginas { $pages }
    } de { $pdf } para tener { $cards-count ->
        [one] la carta { $cards }
       *[other] las cartas { $cards }
    }
print-from-whole-deck = vuelve a imprimir desde el PDF de la baraja completa
print-pdf-again = vuelve a imprimir directamente { $pdf }
dealt-without-rude-words = se usó la mezcla { $seed }, la primera en la que ninguna carta forma una palabrota
seed-has-no-rude-word = pon { $seed } en { OPTION("seed") }, y no saldrá ninguna
leave-out-rude-cards = puedes quitar cualquier carta, y el juego sigue funcionando
no-deal-without-rude-words = pasa lo mismo con todas las mezclas probadas, así que quita una letra o pon menos en cada carta
cards-spell-rude-word =
    con las letras de { $cards-count ->
        [one] la carta { $cards }
       *[other] las cartas { $cards }
    } se puede formar una palabrota ({ $letters }); { $hint }
keep-names-too-many = el proyecto fija { $count } símbolos en la baraja, y solo se usan { $needed }
    .hint = elige una baraja más grande en { OPTION("design") }
added-fillers =
    { $names-count ->
        [one] se añadió { $names-count } símbolo de Roundel
       *[other] se añadieron { $names-count } símbolos de Roundel
    }: { $more ->
        [none] { ALL($names) }
       *[some] { $more }
    }
left-out-symbols =
    { $count ->
        [one] se queda fuera { $count } símbolo
       *[other] se quedan fuera { $count } símbolos
    }: { $names }
page-into-drawings =
    { $name } en { $count ->
        [one] { $count } dibujo
       *[other] { $count } dibujos
    }
photo-into-heads =
    { $name } en { $count ->
        [one] { $count } cara
       *[other] { $count } caras
    }
no-head-found =
    { $names-count ->
        [one] no se encontró ninguna cara en { $names }, así que queda en círculo
       *[other] no se encontró ninguna cara en { $names }, así que quedan en círculo
    }
split-makes-too-many = al separar salen más de { $limit } símbolos
    .hint = añade menos páginas
split-found-nothing = no se encontró ninguna página con varios dibujos; deja un dedo de espacio entre ellos
split-found-no-group = no se encontró ninguna foto con varias personas ni ninguna página con varios dibujos
split-pages = Roundel separó { $pages }
black-ink-sketches-photos =
    con tinta negra, las fotos quedan como un boceto; mira las cartas antes de imprimir, o elige
    gris en { OPTION("ink") }
key-prints-camera-names =
    en la leyenda sale el nombre de cada imagen, como «{ $name }»; cambia los nombres o desactiva
    { OPTION("key") }
words-have-pictures = Roundel tiene imágenes para { $count } de estas { $words } palabras
no-words-need-pictures = todos los símbolos tienen ya una imagen
no-word-has-picture = Roundel no tiene imágenes para ninguna de estas palabras en { ANY($languages) }
    .hint = indica su idioma en { OPTION("lang") }, o elige una imagen para cada una
file-names-not-printable =
    { $files-count ->
        [one] el nombre de { $files } tiene una codificación antigua, y saldría
       *[other] los nombres de { $files } tienen una codificación antigua, y saldrían
    } con un signo en lugar de una letra
    .hint = cambia cada nombre, o desactiva { OPTION("captions") } y { OPTION("key") }

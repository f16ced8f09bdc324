### Model-translated from ../en/page.ftl.

language-name = Español
language =
    .aria-label = Idioma de esta página
menu = Menú
tasks =
    .aria-label = Tareas
notices =
    .aria-label = Avisos
make-a-deck = Crear baraja
check-a-box = Revisar caja
lost-card = Carta perdida
more-games = Más juegos
undo =
    .aria-label = Deshacer
    .title = Deshacer (Ctrl+Z)
redo =
    .aria-label = Rehacer
    .title = Rehacer (Ctrl+Mayús+Z)
new-deck = Nueva baraja
open-project = Abrir proyecto
save-project = Guardar proyecto
my-decks = Mis barajas
done = Listo
close = Cerrar
remove = Quitar
remove-named = Quitar { $name }
open = Abrir
open-named = Abrir { $name }
keep = Conservar
stop = Detener
take-it-back = Deshacer
quoted = «{ $text }»
quoted-with-value = «{ $label }: { $value }»
deck-by-size = la baraja de { $cards } cartas de { $per_card } símbolos
symbol-count =
    { $count ->
        [one] { $count } símbolo
       *[other] { $count } símbolos
    }
card-count =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
page-count =
    { $count ->
        [one] { $count } página
       *[other] { $count } páginas
    }
card-with-symbols = Carta { $number }: { $names }
page-number = Página { $number }
pages =
    .aria-label = Páginas
shuffle = Mezclar
download-pdf = Descargar PDF
take-a-photo = Tomar una foto
paper = Papel
paper-letter = Carta (Letter)
true-size = Imprime a tamaño real (100 %).
print-at-true-size = { $what }. { true-size }
let-go = Suelta para añadir
server-stopped = Roundel se detuvo, pero tu trabajo está guardado. Ejecuta { $code } como antes y sigue en la página que se abra.

file-deck = baraja
file-deck-png = baraja-png
file-box = caja
file-cut = corte
file-calibration = prueba
file-project = proyecto
file-photos = fotos
file-missing = cartas-que-faltan
file-lost-cards = cartas-perdidas
file-dominoes = domino
file-loop = domino-en-cadena
file-board = tablero

failed = no se pudo hacer
    .hint = inténtalo de nuevo o recarga la página
server-not-reached = no se pudo conectar con Roundel
    .hint = comprueba que «roundel serve» sigue en marcha
browser-stopped = el navegador se detuvo, quizá por falta de memoria
    .hint = tu trabajo sigue aquí. Prueba con menos archivos o con otros más pequeños
cannot-start = Roundel no funciona en este navegador, o su archivo está incompleto
    .hint = abre una copia nueva en una versión reciente de Chrome, Edge, Firefox o Safari
not-fetched = una parte de Roundel no ha llegado
    .hint = comprueba tu conexión a internet y recarga la página. Tu trabajo se conserva
models-not-fetched =
    aún no se pueden recortar cabezas, porque esa parte de Roundel no ha llegado
    .hint =
        hace falta internet una vez. Hasta entonces, las fotos salen en círculo y todo lo demás funciona
storage-lost = el navegador ha perdido el acceso a tus imágenes
    .hint = recarga la página. Lo que estaba guardado sigue ahí
not-erased = el navegador no ha permitido borrar tu trabajo
    .hint = recarga la página y vuelve a intentarlo
storage-full = en este navegador no queda espacio para guardar tu trabajo
    .hint = elige «{ save-project }» en el menú antes de cerrar la página
storage-refused = este navegador no guarda tu trabajo, quizá porque la ventana es privada
    .hint = { storage-full.hint }
work-not-kept = lo que hagas ahora no se guardará
    .hint = { storage-full.hint }
upload-too-large = { $name } supera los { $limit } MB, el máximo que admite la página
    .hint = usa un archivo más pequeño
upload-unreadable = no se puede leer { $name }
    .hint = comprueba que sigue en su lugar
too-many-files = son más de { $limit } archivos, el máximo que admite la página
    .hint = pon las imágenes del juego en una carpeta aparte
folder-unreadable = no se puede leer la carpeta { $name }
    .hint = usa «{ choose-folder }» o arrastra los archivos que contiene
adding-cut-short = la carga de tus archivos se interrumpió, así que puede faltar alguno
    .hint = vuelve a añadirlos todos: ninguno se repetirá
adding-finished =
    { $count ->
        [one] la carga de { $count } archivo se interrumpió, pero ya está completa
       *[other] la carga de { $count } archivos se interrumpió, pero ya está completa
    }
more-messages =
    { $count ->
        [one] y { $count } mensaje más
       *[other] y { $count } mensajes más
    }

add-font = Añadir una fuente
fetching-font = Descargando una fuente para escribir en { $script }…
no-font-for-script = Aquí no hay ninguna fuente para escribir en { $script }.
no-font-for-letters = Aquí no hay ninguna fuente con estas letras: { $letters }.
added-fonts-lack-them = Las letras tampoco están en { $fonts }.
add-any-font = Para imprimir esas letras, añade un archivo de fuente.
add-noto-font = Para imprimir esas letras, añade un archivo de fuente, como { $fonts }, gratis en fonts.google.com/noto.
font-now-used = ahora las palabras se imprimen con { $name }
script-arabic = árabe
script-hebrew = hebreo
script-devanagari = devanagari
script-thai = tailandés
script-chinese = chino
script-japanese = japonés
script-korean = coreano

who-will-play = ¿Quién va a jugar?
ages-3-to-5 = 3 a 5 años
ages-6-to-8 = 6 a 8 años
ages-9-and-up = 9 o más
about-ages-3-to-5 = Cartas grandes con hasta 4 símbolos, casi sin girar.
about-ages-6-to-8 = Hasta 6 símbolos por carta, y ninguno al revés.
about-ages-9-and-up = Normalmente, 8 símbolos por carta, girados en cualquier dirección.
about-own-size = El tamaño de la baraja es el que elegiste en «{ group-level }».

choose-symbols = ¿Qué llevan las cartas?
drop-files = Arrastra aquí fotos, dibujos o una lista de palabras
choose-files = Añadir imágenes o una lista
choose-folder = Añadir una carpeta
reading-file = Leyendo { $name }…
adding-files = Añadiendo archivo { $number } de { $count }…
type-words = O escribe palabras y emojis
words-example = arcoíris, gato, manzana
add = Añadir
words-help = Una por línea, o pega una lista.
words-more = Parejas, cuentas y relojes
words-pairs = Una coma o un = en la línea forma una pareja, como { $code }.
words-pairs-example = 3 + 4 = 7
words-drawn = Esto se convierte en dibujos: { $code }.
ready-made = O usa una colección ya hecha

theme-classic = Clásica
theme-animals = Animales
theme-food = Comida
theme-transport = Transporte
theme-christmas = Navidad
theme-halloween = Halloween
theme-school = Escuela
theme-clothes = Ropa
theme-body = Cuerpo
theme-sport = Deportes
theme-mixed = De todo
theme-times-tables = Multiplicar
theme-clocks = Relojes
theme-fractions = Fracciones
theme-numbers = Números hasta 20
theme-letters = Letras
replaced-by-theme =
    { $count ->
        [one] Se reemplazó { $count } símbolo tuyo, que queda guardado en «{ my-decks }».
       *[other] Se reemplazaron tus { $count } símbolos, que quedan guardados en «{ my-decks }».
    }

your-photos = Tus fotos
edges-head = Recortadas
edges-round = En círculo
edges-whole = Enteras
still-circles =
    { $count ->
        [one] No se ha encontrado ninguna cabeza en una foto, así que sigue en círculo.
       *[other] No se ha encontrado ninguna cabeza en { $count } fotos, así que siguen en círculo.
    } Para recortar una mascota o un juguete, elige su foto abajo y luego «{ cut-by-hand }».
find-heads =
    { $count ->
        [one] Buscar caras en { $count } foto
       *[other] Buscar caras en { $count } fotos
    }
looking-for-heads = Buscando caras…
looking-for-heads-in = Buscando caras en la imagen { $number } de { $count }…
stopping = Deteniendo…
name-people = Poner los nombres
edit-pictures = Encuadrar y girar imágenes
match-names = Emparejar cada imagen con su nombre

add-picture-to-word = Añadir una imagen a esta palabra
add-pictures-to-all = Añadir imágenes a las { $words } palabras
add-pictures-to-some =
    { $found ->
        [one] Añadir una imagen a { $found } de estas { $words } palabras
       *[other] Añadir imágenes a { $found } de estas { $words } palabras
    }
pick-pictures =
    { $words ->
        [one] Elegir una imagen para { $words } palabra
       *[other] Elegir imágenes para { $words } palabras
    }
keep-row = Usar «{ $line }» como símbolo

yours-make =
    { $count ->
        [one] Con { $count } símbolo tuyo salen { $cards } cartas de { $per_card } símbolos.
       *[other] Con tus { $count } símbolos salen { $cards } cartas, con { $per_card } en cada una.
    }
yours-make-none =
    { $count ->
        [one] Con { $count } símbolo aún no sale una baraja.
       *[other] Con tus { $count } símbolos aún no sale una baraja.
    }
these-make = { $cards } cartas de { $per_card } símbolos, con { $used } distintos en total.
no-deck-with-settings = Con estos símbolos y estos ajustes no se puede crear una baraja.
none-can-be-drawn = Aún no se puede dibujar ninguno de tus símbolos.
replace-fillers =
    { $count ->
        [one] Una imagen de Roundel completa la baraja como relleno. Otra tuya la sustituiría.
       *[other] { $count } imágenes de Roundel completan la baraja como relleno. Otras tantas tuyas las sustituirían.
    }
some-left-out =
    { $count ->
        [one] { $count } se queda fuera.
       *[other] { $count } se quedan fuera.
    }
more-would-make = Con { $more } más saldrían { $cards } cartas de { $per_card } símbolos.
larger-uses-more = Una baraja más grande usaría más.
fill-choice = { $now } · o { $link }
fill-all-with-fillers =
    { $used ->
        [one] el tuyo, con { $fillers } de relleno
       *[other] los { $used }, con { $fillers } de relleno
    }
fill-some = { $used } de los { $count }
fill-none = sin relleno
fill-add-more = añade más
fill-all = los { $count }
fill-more-cards = más cartas, con { $fillers } de relleno
add-fillers = Añadir relleno
fillers-from = Tipo de relleno
following = Siguiendo tus cambios en { $name }

see-symbols = Ver y cambiar los símbolos
skip-symbols = Saltar la lista de símbolos
symbols =
    .aria-label = Símbolos
name-of = Nombre de { $name }
swap-filler = Cambiar el símbolo de relleno { $name }
filler = relleno
needs-font = Falta fuente
pick-a-picture = Elegir imagen
swap-in = Incluir
pick-picture-for = Elegir una imagen para { $name }
swap-in-named = Incluir { $name }, que está fuera
removed-symbol = Se quitó «{ $name }».

list-read =
    .aria-label = Cómo se leyó la lista
how-file-was-read = Cómo se leyó { $name }
how-list-was-read = Cómo se leyó tu lista
use-column = Usar la columna { $letter }
use-line = Usar la línea { $number }
sheet = Hoja
is-heading = ¿«{ $line }» es un encabezado?
skip-heading = Sí, omitirlo
print-heading = No, imprimirlo
lines-are-pairs = Cada línea es una pareja
lists-side-by-side = Hay varias listas, una junto a otra
list-help = Lo gris no se imprime. Toca una fila o una columna para cambiarlo.
list-has-more =
    { $count ->
        [one] La lista tiene { $count } fila más.
       *[other] La lista tiene { $count } filas más.
    }
encoding-by-line = Codificación: ¿qué línea está bien escrita?
encoding-of-file = Codificación del archivo
encoding-choose = Elegir…
script-western = occidental
script-old-mac = occidental, Mac antiguo
script-central-european = centroeuropeo
script-baltic = báltico
script-cyrillic = cirílico
script-greek = griego
script-turkish = turco
script-vietnamese = vietnamita
script-simplified-chinese = chino simplificado
script-traditional-chinese = chino tradicional

shape-and-paper = Forma y papel
shape = Forma
shape-circle = Círculo
shape-hexagon = Hexágono
shape-square = Cuadrado
shape-rectangle = Rectángulo

more-choices = Más opciones

group-level = Más fácil o más difícil
game = Tipo de juego
game-classic = Clásico: 2 cartas comparten 1
game-twin = Doble: 2 cartas comparten 2
game-triple = Trío: 3 cartas comparten 1
game-triple-twin = Trío doble: 3 cartas comparten 2
game-quad = Cuarteto: 4 cartas comparten 1
game-quint = Quinteto: 5 cartas comparten 1
design = Tamaño de la baraja
design-automatic = El máximo con estos símbolos
design-choice = { $cards } cartas de { $per_card } ({ $symbols } símbolos)
cards = Limitar las cartas a
cards-field =
    .placeholder = todas
rotation = Giro máximo (°)
size-ratio = Contraste de tamaños
early-readers = Para primeros lectores
early-readers-help = Palabras en negro, sin girar, con letra escolar y del mismo tamaño.
faces = Parejas
faces-mixed = Mezcladas en cada carta
faces-split = Separadas en dos montones

group-gift = Para regalar: título, reversos y caja
title = Título
title-help = Aparece en los reversos, la caja, la leyenda y las reglas.
backs = Imprimir reversos
back-picture = Usar mi propia imagen
back-colour = Color de los reversos
automatic = Automático
colour-red =
    .aria-label = Rojo
colour-orange =
    .aria-label = Naranja
colour-yellow =
    .aria-label = Amarillo
colour-green =
    .aria-label = Verde
colour-teal =
    .aria-label = Verde azulado
colour-blue =
    .aria-label = Azul
colour-purple =
    .aria-label = Morado
colour-pink =
    .aria-label = Rosa
colour-other = Otro color
duplex = La impresora gira el papel por
duplex-long = El borde largo
duplex-short = El borde corto
offset-right = Mover reversos a la derecha (mm)
offset-down = Mover reversos hacia abajo (mm)
offset-help = Si los reversos salen desplazados, la página de prueba te dice cuánto.
download-calibration = Descargar página de prueba
card-thickness = Grosor de cada carta, para la caja
download-box = Descargar caja para armar

group-rules = Añadir reglas y leyenda
rules = Añadir una página con formas de jugar
key = Añadir una leyenda de los símbolos
rules-text = Usar mis propias reglas
rules-text-help = Desde un archivo de texto sin formato.
extras = Imprimir la leyenda y las reglas
extras-pages = En páginas
extras-cards = En cartas que caben en la caja
lang = Idioma de lo que se imprime

group-class = Imprimir para una clase
sets = Juegos de cartas
sets-help = Cada juego lleva su color y su letra, para separar las cartas si se mezclan.
numbers = Numerar las cartas
ink = Tinta
ink-colour = Color
ink-grey = Gris
ink-black = Negra, para fotocopiar

group-look = Cambiar el aspecto
captions = Nombres bajo las imágenes
word-colour = Color de las palabras
word-colour-varied = Distinto en cada carta
word-colour-black = Todas en negro
word-colour-blue = Todas en azul
font = Usar mi propia fuente
background = Fondo
rim = Borde
no-colour = Ninguno
tint-ivory = Marfil
tint-yellow = Amarillo claro
tint-blue = Azul claro
tint-green = Verde claro
tint-pink = Rosa claro
keyline = Contorno fino en los símbolos
keyline-auto = Donde haga falta
keyline-none = Nunca
keyline-black = Siempre, negro
keyline-white = Siempre, blanco
treat = Tratar todas las imágenes como
treat-auto = Lo que parezca cada una
treat-photos = Fotos
treat-drawings = Dibujos en papel
treat-all-whole = Imágenes enteras (banderas)
keep-backdrops = Conservar los fondos lisos
tint = Colorear los iconos de un solo color
merge = Unir las líneas con una palabra en común
merge-help = Actívalo antes de añadir la lista.

group-size = Cambiar tamaño y espacios
diameter = Tamaño de la carta
size = Ancho y alto de la carta
size-poker = Póker
size-bridge = Bridge
size-tarot = Tarot
size-mini = Mini
gap = Separación entre símbolos
card-margin = Margen de la carta
effort = Encaje de los símbolos
effort-draft = Rápido
effort-normal = Normal
effort-best = Al máximo
seed = Número de mezcla

group-made = Etiquetas, imprenta o plóter de corte
template = Imprimir en o para
template-none = Papel normal
template-avery-5294 = Avery 5294: 12 etiquetas redondas de 2,5 pulg., tamaño carta
template-avery-5295 = Avery 5295: 6 etiquetas redondas de 84 mm, tamaño carta
template-cricut-a4 = Cricut Print Then Cut, A4
template-cricut-letter = Cricut Print Then Cut, tamaño carta
template-endisch-6500080x = Endisch 6500080x: 6 etiquetas redondas de 80 mm, A4
template-endisch-6500085x = Endisch 6500085x: 6 etiquetas redondas de 85 mm, A4
template-game-crafter-circle = The Game Crafter: cartas redondas de 3,5 pulg.
template-online-labels-ol2279 = Online Labels OL2279: 6 etiquetas redondas de 3 pulg., tamaño carta
template-print-shop = Una imprenta: una carta por página
template-silhouette-a4 = Silhouette Print & Cut, A4
template-silhouette-letter = Silhouette Print & Cut, tamaño carta
paper-of-template = Según la plantilla
template-wants-pngs = Su programa trabaja con imágenes, así que elige «{ download-pngs }».
bleed = Sangrado
dpi = Resolución de los PNG (ppp)
one-per-page = Una carta por página
transparent = PNG con fondo transparente
one-back = Un solo reverso para todos los PNG
cut-contour = Líneas de corte como CutContour
download-pngs = Descargar PNG
download-cut-svg = Líneas de corte en SVG
download-cut-dxf = Líneas de corte en DXF

group-printer = Ajustar a mi impresora
outline = Líneas de corte
outline-solid = Imprimir
outline-none = No imprimir
page-margin = Margen de la página
orientation = Orientación
orientation-best = La que mejor encaje
orientation-portrait = Vertical
orientation-landscape = Horizontal
footer = Pie de página con escala
record = Que el PDF recuerde su baraja
record-help = Así podrás reimprimir una carta perdida a partir del PDF.

attached-back-picture = Reverso: { $value }
attached-deck = Lista de cartas: { $value }
attached-font = Fuente: { $value }
attached-keep = Siempre en la baraja: { $value }
attached-only = Solo se imprimen las cartas: { $value }
attached-only-set = Solo se imprime el juego: { $value }
attached-rules-text = Reglas: { $value }

dealing = Preparando las cartas…
no-deck = Aún no hay baraja
deck-headline = { card-count } de { $per_card } símbolos
show =
    .aria-label = Mostrar
show-cards = Cartas
show-sheets = Hojas
see-cards = Ver todas
back-to-choices = Volver
making-deck =
    .aria-label = Creando la baraja
cards-shown =
    .aria-label = Cartas. Muévete con las flechas y elige con la barra espaciadora.
card-back = Reverso
card-back-picture =
    .alt = El reverso de una carta
pick-cards = Elige { $count } cartas para ver qué comparten
pick-more-cards =
    { $count ->
        [one] Elige { $count } carta más para ver qué comparten
       *[other] Elige { $count } cartas más para ver qué comparten
    }
cards-share = Las cartas { $numbers } comparten { $names }
another-layout = Otra distribución
print-bar =
    .aria-label = Imprimir y recortar
sheets-to-print =
    { $sheets ->
        [one] { $sheets } hoja.
       *[other] { $sheets } hojas.
    }
sets-to-print =
    { $sheets ->
        [one] { $sets } juegos en { $sheets } hoja.
       *[other] { $sets } juegos en { $sheets } hojas.
    }
yours-left-out = Esta baraja usa { $used } de tus { $count } símbolos.
use-all = Usarlos todos
read-warnings =
    { $count ->
        [one] Leer { $count } advertencia
       *[other] Leer { $count } advertencias
    }
see-why = Ver por qué
put-it-back = Dejar como estaba
downloaded = Tu PDF está listo.
share-file = Imprimir o compartir
is-it-meant = ¿Es a propósito? { $link }
print-as-given = Imprimir tal cual
printed-as-given = Se imprime tal cual, con sus errores. { $link }
stop-for-faults = Volver a parar si hay errores

check-heading = ¿Qué cartas le faltan a mi caja?
check-lead = Pon las cartas boca arriba y separadas en una mesa oscura, y fotografía unas doce cada vez. Roundel descubre cuáles faltan y las dibuja con los símbolos de tu propia caja.
drop-photos = Arrastra aquí fotos de tus cartas
choose-photos = Elegir fotos
show-photos = Ver mis fotos
save-photos = Guardar fotos
remove-photos = Quitar todas las fotos
remove-photos-question = ¿Quitar todas las fotos? Puede que las que tomaste aquí no estén en ningún otro lugar.
type-cards = O escribe una carta por línea, con comas entre sus símbolos
check-list = Revisar la lista
open-file = Abrir un archivo
try-example = Probar un ejemplo
example-symbols = sol, gato, llave, árbol, luna, coche, corazón, ancla, manzana, fantasma, reloj, perro, cactus
earlier-lists = Listas anteriores
earlier-list =
    { $count ->
        [one] { $count } línea: { $start }…
       *[other] { $count } líneas: { $start }…
    }
the-list = la lista
list-replaced = { $name } reemplazó tu lista.
not-a-list = { $name } no es una lista de cartas
    .hint = añade fotos de las cartas, o abre un archivo de texto o una hoja de cálculo
no-cards = Aún no hay cartas
no-cards-detail = Aquí aparecerán las cartas que faltan.
not-checked = Aún sin revisar
not-checked-detail = Cuando termines, elige «{ check-list }».
checking = Revisando…
cannot-check = No se puede revisar
checking-progress =
    .aria-label = Revisando la lista
reading-photos =
    { $count ->
        [one] Leyendo { $count } foto…
       *[other] Leyendo { $count } fotos…
    }
drawing-cards = Dibujando las cartas…
whole-report = Informe completo
answer-for-file = Este es el resultado para { $name }.
list-basis = { card-count } y { $symbols } símbolos: { $rule }.
missing-cards =
    .aria-label = Cartas que faltan
missing-card = Carta que falta n.º { $number }
never-in-box = { $names } (no venía en la caja)
have-this-one = Esta la tengo
left-to-print =
    { $count ->
        [one] Queda { $count } carta por imprimir
       *[other] Quedan { $count } cartas por imprimir
    }
photos-shown =
    .aria-label = Tus fotos
photo-ringed = { $name }, con sus cartas marcadas
cards-in-photo = { $name }: { card-count }
not-a-card = { $letter } no es una carta de la caja
photos-not-added =
    { $count ->
        [one] No se añadió { $count } foto.
       *[other] No se añadieron { $count } fotos.
    }
removed-photo = Se quitó { $name }.
removed-photos =
    { $count ->
        [one] Se quitó { $count } foto.
       *[other] Se quitaron { $count } fotos.
    }
which-symbol = ¿Qué símbolo es este?
which-symbol-detail = Está en una carta de { $name } que no se pudo leer.
doubtful-symbol = El símbolo dudoso
symbol-choice = Opción { $number }
none-of-these = Ninguno de estos
forget-answer = Deshacer mi última respuesta
use-own-symbols = Usar los símbolos de mi baraja
print-missing =
    .aria-label = Imprimir las cartas que faltan
download-missing = Descargar las que faltan
photos-not-in-project = El proyecto no incluye las fotos de tu caja. { $link }
save-those-too = Guardarlas también

reprint-heading = Reimprimir una carta perdida
reprint-lead = La carta nueva sale igual que la anterior, así que encaja en tu baraja. Si es un juego comprado, usa { $link }.
reprint-from = Baraja de origen
deck-on-page = La baraja de «{ make-a-deck }»
choose-pdf = Elegir el PDF de una baraja
use-deck-here = Usar la baraja actual
choose-pdf-help = Si cambiaste la baraja después de imprimirla, elige su PDF, que la recuerda tal como era.
add-its-pictures = Añadir sus imágenes
add-its-pictures-help = Elígelas todas a la vez, junto con su fuente y su reverso, si son propios.
accept-changes = Aceptar imágenes cambiadas
card-numbers = Números de las cartas
card-numbers-help = Escríbelos o elige las cartas por sus imágenes.
set = Juego
pick-lost-cards = Elige las cartas perdidas
cannot-reprint = Estas cartas aún no se pueden imprimir
cards-to-print = { card-count } para imprimir
drawing-progress =
    .aria-label = Dibujando las cartas
lost-cards =
    .aria-label = Las cartas de la baraja
cards-on-pages = { card-count } en { $pages }
numbers-on-pages =
    { $count ->
        [one] Carta { $numbers } en { $pages }
       *[other] Cartas { $numbers } en { $pages }
    }
print-lost =
    .aria-label = Imprimir las cartas perdidas
download-lost = Descargar las perdidas
not-a-pdf = { $name } no es un PDF
    .hint = elige primero el PDF de la baraja y luego las imágenes que pida

game-kind = Qué quieres crear
dominoes = Dominó
loop-cards = Dominó en cadena
board-puzzle = Cubre el tablero
loop-lead = Cada ficha lleva la respuesta de una pareja y la pregunta de la siguiente, hasta cerrar un círculo. Se hacen con las parejas de { $link }: escribe allí una por línea, como { $code }.
board-lead = ¿Se puede cubrir este tablero con fichas de dominó? La actividad incluye el tablero, fichas para recortar y la solución.
domino-faces = En las fichas
domino-pips = Puntos
domino-numerals = Números
domino-symbols = Mis símbolos
domino-double = Número más alto
domino-tile = Tamaño de la ficha
domino-tile-field =
    .placeholder = p. ej., 60x30 mm
domino-sets = Número de juegos
domino-rules = Añadir una página de reglas
domino-train = Añadir una hoja con la solución
domino-backs = Poner reverso a las fichas
board-size = Tamaño del tablero
board-gaps = Quitar
board-gaps-named = Estas casillas
board-gaps-random = Algunas al azar
board-gaps-none = Nada
board-remove = Casillas que se quitan
board-remove-help = Como en el ajedrez: a1 está abajo a la izquierda.
board-random = Casillas de cada color
board-another = Pedir una segunda solución
board-plain = Casillas sin color, para no dar pistas
games-paper = Tamaño del papel
games-follow-deck = El idioma y la tinta son los de { $link }.
laying-out = Colocando las fichas…
nothing-to-print = Aún no hay nada que imprimir
no-pairs = tu baraja aún no tiene parejas
not-a-whole-number = en «{ $label }» debe ir un número entero
    .hint = escribe uno, por ejemplo 2
making-game =
    .aria-label = Creando el juego
print-game =
    .aria-label = Imprimir el juego

symbol-lead = Si le añades otra imagen o palabra, al jugar habrá que emparejar una con otra.
faces-list =
    .aria-label = Sus imágenes y palabras
face-word = Palabra { $number }
built-in-picture = Una imagen de Roundel
replace = Reemplazar
replace-face = Reemplazar la imagen { $number }
swap = Cambiar
swap-face = Cambiar la número { $number } por una imagen de Roundel
remove-face = Quitar la número { $number }
new-face = Añade una palabra o un emoji
add-face = Añadir palabra
pick-built-in = Elegir una imagen de Roundel
add-picture = Añadir una imagen
cut-by-hand = Recortar a mano
mend-cut = Retocar el recorte
crop-and-turn = Encuadrar y girar
symbol-size = En las cartas
symbol-smaller = Más pequeño
symbol-usual = Normal
symbol-larger = Más grande
symbol-upright = No girar nunca
symbol-name = Nombre, para la leyenda y bajo la imagen

picker-for-word = Una imagen para «{ $name }»
picker-for-swap = Cambiar «{ $name }» por
picker-search =
    .aria-label = Buscar imágenes
    .placeholder = Buscar
picker-groups =
    .aria-label = Grupos
pictures-nature = Animales y naturaleza
pictures-things = Objetos
pictures-places = Viajes
pictures-activities = Juegos
pictures-people = Personas
pictures-smileys = Caritas
pictures-signs = Signos
pictures-flags = Banderas
picker-grid =
    .aria-label = Imágenes. Muévete con las flechas.
picture-in-deck = { $name }, que ya está en la baraja
nothing-found = No hay nada con el nombre «{ $name }». Busca otra palabra o elige un grupo.
picker-keys = Enter elige la imagen marcada. Av Pág salta la palabra.
next-word = Siguiente palabra

picture-of = Imagen { $number } de { $count }
stage =
    .aria-label = Encuadre
stage-help-mouse = Arrastra el marco o sus esquinas, o usa la rueda para hacer zoom. Las flechas lo mueven y, con Mayús, cambian su forma; + y − hacen zoom, R gira y Enter continúa.
stage-help-touch = Arrastra el marco o sus esquinas, toca donde quieras ponerlo o haz zoom con dos dedos.
sticker-help = La línea blanca marca el recorte. Para cambiarla, elige «{ mend-cut }».
how-it-prints =
    .alt = Así se imprime
name = Nombre
framing-name =
    .placeholder = Nuevo símbolo
treated-and-left-out = { $how }. Se queda fuera de la baraja.
zoom = Zoom
turn = Girar
reset = Restablecer
framing-edges =
    .aria-label = Forma del recorte
edge-head = Silueta
edge-round = Círculo
edge-whole = Rectángulo
another-from-it = Sacar otro símbolo
add-missed-face = Añadir una cara que falta
split = Separar en dibujos
treat-as = Tratar como
treat-photo = Foto
treat-drawing = Dibujo
treat-whole = Entera
previous = Anterior
next = Siguiente
undo-change =
    .aria-label = Deshacer el último cambio

cut-out = Recortar { $name }
cutting = Recortando…
tools =
    .aria-label = Herramienta
tool-loop = Rodear
tool-add = Añadir
tool-erase = Borrar
tool-move = Mover
tool-face = Otra cara
about-tool-loop = Rodea lo que quieres recortar, justo por fuera. La línea se ajusta sola al borde.
about-tool-add = Pinta sobre lo que falta. Amplía para tener un pincel más fino.
about-tool-erase = Pinta sobre lo que sobra. Amplía para tener un pincel más fino.
about-tool-move = Arrastra la foto. Con dos dedos puedes moverla y ampliarla con cualquier herramienta.
about-tool-face = Toca una cara que no esté marcada en verde.
after-loop = Retoca con «{ tool-add }» y «{ tool-erase }», o vuelve a rodearlo.
magnify =
    .aria-label = Ampliar
show-more =
    .aria-label = Ver más de la foto
undo-stroke = Deshacer
    .aria-label = Deshacer el último trazo

people-heading = ¿Quién sale en el juego?
people-lead = Desmarca a quien no quieras incluir o a quien salga dos veces. Si quieres, escribe los nombres uno a uno o pégalos todos.
people-in-photo = En { $name }
people-alone = En fotos individuales
keep-together = Dejar como una sola foto
use-person = Incluir a la persona { $number }
name-of-person = Nombre de la persona { $number }
people-ticked = Marcadas: { $ticked } de { $count }
tick-all = Marcar todas
untick-all = Desmarcar todas
names-and-heads-differ =
    hay { $names ->
        [one] { $names } nombre
       *[other] { $names } nombres
    } para { $heads ->
        [one] { $heads } cara
       *[other] { $heads } caras
    }, así que revisa cuál le tocó a cada persona

kept-in-browser = Tu trabajo se va guardando en este navegador, y ninguna imagen sale de él.
kept-on-computer = Tu trabajo se va guardando en este equipo, y ninguna imagen sale de él.
may-be-erased = El navegador puede borrarlo, por ejemplo si al dispositivo le falta espacio.
erased-in-a-week = Este navegador borra tu trabajo si pasas una semana sin volver. Para conservarlo, elige { $link }.
kept-on-home-screen = O añade Roundel a la pantalla de inicio, donde el trabajo se conserva, y abre allí el proyecto guardado.
project-is-a-copy = «{ save-project }» te da una copia para conservarla o compartirla.
earlier-decks = Barajas anteriores
no-earlier-decks = Cuando empieces o abras otra baraja, la anterior te esperará aquí.
ready-made-deck = Una colección ya hecha
delete = Eliminar
delete-named = Eliminar { $name }
delete-question = ¿Eliminar esta baraja?
this-is-new-deck = Esta es una baraja nueva.
opened-deck = Baraja abierta.
opened-project = Proyecto abierto.
earlier-is-kept = La baraja anterior está en «{ my-decks }».
shared-computer = En un equipo compartido
shared-computer-help = Quien lo use después podrá ver tu trabajo, a menos que lo borres.
fonts-added = Fuentes añadidas: { $fonts }.
erase-everything = Borrar todo
erase-question = ¿Borrar todas las barajas, imágenes, fuentes y listas? No se puede deshacer.
erase = Borrar
limits = Límites
limits-help = Una baraja admite { $symbols } símbolos y { $megabytes } MB. Una imagen puede tener hasta { $file_megabytes } MB y { $megapixels } megapíxeles. Puedes deshacer hasta { $steps } pasos.
licences = Licencias
model-translated = Un modelo de lenguaje tradujo esta página del inglés.

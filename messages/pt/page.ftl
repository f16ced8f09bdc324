### Model-translated from ../en/page.ftl.

language-name = Português
language =
    .aria-label = Idioma desta página
menu = Menu
tasks =
    .aria-label = Tarefas
notices =
    .aria-label = Avisos
make-a-deck = Criar baralho
check-a-box = Conferir caixa
lost-card = Carta perdida
more-games = Mais jogos
undo =
    .aria-label = Desfazer
    .title = Desfazer (Ctrl+Z)
redo =
    .aria-label = Refazer
    .title = Refazer (Ctrl+Shift+Z)
new-deck = Novo baralho
open-project = Abrir projeto
save-project = Salvar projeto
my-decks = Meus baralhos
done = Pronto
close = Fechar
remove = Remover
remove-named = Remover { $name }
open = Abrir
open-named = Abrir { $name }
keep = Manter
stop = Parar
take-it-back = Voltar atrás
quoted = “{ $text }”
quoted-with-value = “{ $label }: { $value }”
deck-by-size = o baralho com { $cards } cartas de { $per_card } símbolos
symbol-count =
    { $count ->
        [0] { $count } símbolos
        [one] { $count } símbolo
       *[other] { $count } símbolos
    }
card-count =
    { $count ->
        [0] { $count } cartas
        [one] { $count } carta
       *[other] { $count } cartas
    }
page-count =
    { $count ->
        [0] { $count } páginas
        [one] { $count } página
       *[other] { $count } páginas
    }
card-with-symbols = Carta { $number }: { $names }
page-number = Página { $number }
pages =
    .aria-label = Páginas
shuffle = Embaralhar
download-pdf = Baixar PDF
take-a-photo = Tirar foto
paper = Papel
paper-letter = Carta
true-size = Imprima em tamanho real (100%).
print-at-true-size = { $what }. { true-size }
let-go = Solte para adicionar
server-stopped = O Roundel parou, mas seu trabalho está guardado. Execute { $code } como antes e continue na página que abrir.

file-deck = baralho
file-deck-png = baralho-png
file-box = caixa
file-cut = corte
file-calibration = pagina-de-teste
file-project = projeto
file-photos = fotos
file-missing = cartas-que-faltam
file-lost-cards = cartas-perdidas
file-dominoes = domino
file-loop = domino-em-circulo
file-board = tabuleiro

failed = não foi possível fazer isso
    .hint = tente de novo ou recarregue a página
server-not-reached = o pedido não chegou ao Roundel
    .hint = veja se “roundel serve” ainda está rodando
browser-stopped = isso fez o navegador parar, talvez por falta de memória
    .hint = seu trabalho continua aqui. Tente com menos arquivos ou com arquivos menores
cannot-start = o Roundel não abre neste navegador, ou o arquivo dele está incompleto
    .hint = abra uma nova cópia em uma versão recente do Chrome, Edge, Firefox ou Safari
not-fetched = uma parte do Roundel não chegou
    .hint = verifique sua conexão com a internet e recarregue a página. Seu trabalho fica guardado
models-not-fetched =
    ainda não é possível recortar cabeças, porque essa parte do Roundel não chegou
    .hint =
        é preciso ter internet uma vez. Até lá, as fotos ficam redondas, e todo o resto funciona
storage-lost = o navegador perdeu o acesso às suas imagens
    .hint = recarregue a página. O que estava guardado continua lá
not-erased = o navegador não permitiu apagar seu trabalho
    .hint = recarregue a página e tente de novo
storage-full = este navegador não tem mais espaço para guardar seu trabalho
    .hint = escolha “{ save-project }” no menu antes de fechar a página
storage-refused = este navegador não vai guardar seu trabalho, talvez porque a janela é anônima
    .hint = { storage-full.hint }
work-not-kept = o que você fizer agora não será guardado
    .hint = { storage-full.hint }
upload-too-large = { $name } tem mais de { $limit } MB, o máximo que a página aceita
    .hint = use um arquivo menor
upload-unreadable = não foi possível ler { $name }
    .hint = veja se o arquivo ainda está lá
too-many-files = são mais de { $limit } arquivos, o máximo que a página aceita
    .hint = coloque as imagens do jogo em uma pasta só para elas
folder-unreadable = não foi possível ler a pasta { $name }
    .hint = use “{ choose-folder }” ou arraste os arquivos que estão nela
adding-cut-short = a adição dos arquivos foi interrompida, e alguns podem estar faltando
    .hint = adicione todos de novo: nenhum entra duas vezes
adding-finished =
    { $count ->
        [one] a adição de { $count } arquivo foi interrompida, mas já foi concluída
       *[other] a adição de { $count } arquivos foi interrompida, mas já foi concluída
    }
more-messages =
    { $count ->
        [one] e mais { $count } mensagem
       *[other] e mais { $count } mensagens
    }

add-font = Adicionar arquivo de fonte
fetching-font = Baixando uma fonte ({ $script })…
no-font-for-script = Nenhuma fonte daqui tem as letras desta escrita: { $script }.
no-font-for-letters = Nenhuma fonte daqui tem { $letters }.
added-fonts-lack-them = Essas letras também faltam em { $fonts }.
add-any-font = Para imprimir essas letras, adicione um arquivo de fonte.
add-noto-font = Para imprimir essas letras, adicione um arquivo de fonte, como { $fonts }, grátis em fonts.google.com/noto.
font-now-used = agora as palavras são impressas em { $name }
script-arabic = Árabe
script-hebrew = Hebraico
script-devanagari = Devanágari
script-thai = Tailandês
script-chinese = Chinês
script-japanese = Japonês
script-korean = Coreano

who-will-play = Quem vai jogar?
ages-3-to-5 = 3 a 5 anos
ages-6-to-8 = 6 a 8 anos
ages-9-and-up = 9 ou mais
about-ages-3-to-5 = Cartas grandes com até 4 símbolos, quase sem girar.
about-ages-6-to-8 = Até 6 símbolos por carta, nenhum de cabeça para baixo.
about-ages-9-and-up = Em geral, 8 símbolos por carta, virados para todos os lados.
about-own-size = Você escolheu o tamanho do baralho em “{ group-level }”.

choose-symbols = O que vai nas cartas?
drop-files = Arraste para cá fotos, desenhos ou uma lista de palavras
choose-files = Adicionar imagens ou lista
choose-folder = Adicionar pasta
reading-file = Lendo { $name }…
adding-files = Adicionando { $number } de { $count } arquivos…
type-words = Ou digite palavras e emojis
words-example = arco-íris, gato, maçã
add = Adicionar
words-help = Digite uma por linha ou cole uma lista.
words-more = Pares, contas e relógios
words-pairs = Uma vírgula ou um = na linha forma um par, como { $code }.
words-pairs-example = 3 + 4 = 7
words-drawn = Estes viram desenhos: { $code }.
ready-made = Ou use um tema pronto

theme-classic = Clássico
theme-animals = Animais
theme-food = Comida
theme-transport = Veículos
theme-christmas = Natal
theme-halloween = Halloween
theme-school = Escola
theme-clothes = Roupas
theme-body = Corpo
theme-sport = Esportes
theme-mixed = Variado
theme-times-tables = Tabuada
theme-clocks = Relógios
theme-fractions = Frações
theme-numbers = Números até 20
theme-letters = Letras
replaced-by-theme =
    { $count ->
        [one] O tema substituiu { $count } símbolo seu, que ficou guardado em “{ my-decks }”.
       *[other] O tema substituiu seus { $count } símbolos, que ficaram guardados em “{ my-decks }”.
    }

your-photos = Suas fotos
edges-head = Recortadas
edges-round = Redondas
edges-whole = Inteiras
still-circles =
    { $count ->
        [one] Nenhuma cabeça foi encontrada em uma foto, por isso ela continua redonda.
       *[other] Nenhuma cabeça foi encontrada em { $count } fotos, por isso elas continuam redondas.
    } Para recortar um bichinho ou um brinquedo, escolha a foto abaixo e depois “{ cut-by-hand }”.
find-heads =
    { $count ->
        [one] Procurar rostos em { $count } foto
       *[other] Procurar rostos em { $count } fotos
    }
looking-for-heads = Procurando rostos…
looking-for-heads-in = Procurando rostos na imagem { $number } de { $count }…
stopping = Parando…
name-people = Dar nome às pessoas
edit-pictures = Enquadrar e girar imagens
match-names = Formar pares de imagem e nome

add-picture-to-word = Adicionar imagem a esta palavra
add-pictures-to-all = Adicionar imagens às { $words } palavras
add-pictures-to-some =
    { $found ->
        [one] Adicionar imagem a { $found } destas { $words } palavras
       *[other] Adicionar imagens a { $found } destas { $words } palavras
    }
pick-pictures =
    { $words ->
        [one] Escolher imagem para { $words } palavra
       *[other] Escolher imagens para { $words } palavras
    }
keep-row = Manter “{ $line }” como símbolo

yours-make =
    { $count ->
        [one] { $count } símbolo seu rende { $cards } cartas, com { $per_card } em cada.
       *[other] Seus { $count } símbolos rendem { $cards } cartas, com { $per_card } em cada.
    }
yours-make-none =
    { $count ->
        [0] Ainda não há símbolos para formar um baralho.
        [one] { $count } símbolo ainda não forma um baralho.
       *[other] Seus { $count } símbolos ainda não formam um baralho.
    }
these-make = { $cards } cartas e { $used } símbolos diferentes, { $per_card } em cada carta.
no-deck-with-settings = Com estes ajustes, não dá para formar um baralho com estes símbolos.
none-can-be-drawn = Ainda não é possível desenhar nenhum dos seus símbolos.
replace-fillers =
    { $count ->
        [one] Uma imagem extra da galeria completa o baralho. Mais um símbolo seu a substituiria.
       *[other] { $count } imagens extras da galeria completam o baralho. Outros tantos símbolos seus as substituiriam.
    }
some-left-out =
    { $count ->
        [one] { $count } fica de fora.
       *[other] { $count } ficam de fora.
    }
more-would-make = Com mais { $more }, seriam { $cards } cartas de { $per_card } símbolos.
larger-uses-more = Um baralho maior usaria mais símbolos.
fill-choice = { $now } · ou { $link }
fill-all-with-fillers =
    { $fillers ->
        [0] todos os { $used }, sem extras
        [one] todos os { $used }, com { $fillers } extra
       *[other] todos os { $used }, com { $fillers } extras
    }
fill-some = { $used } dos { $count }
fill-none = sem extras
fill-add-more = adicionar mais
fill-all = todos os { $count }
fill-more-cards =
    { $fillers ->
        [0] mais cartas, sem extras
        [one] mais cartas, com { $fillers } extra
       *[other] mais cartas, com { $fillers } extras
    }
add-fillers = Completar com extras
fillers-from = Tema dos extras
following = Acompanhando suas alterações em { $name }

see-symbols = Ver e mudar os símbolos
skip-symbols = Pular a lista de símbolos
symbols =
    .aria-label = Símbolos
name-of = Nome de { $name }
swap-filler = Trocar o extra { $name }
filler = extra
needs-font = Falta fonte
pick-a-picture = Escolher imagem
swap-in = Incluir
pick-picture-for = Escolher imagem para { $name }
swap-in-named = Incluir { $name }, que está de fora
removed-symbol = Símbolo “{ $name }” removido.

list-read =
    .aria-label = Como a lista foi lida
how-file-was-read = Como o Roundel leu { $name }
how-list-was-read = Como sua lista foi lida
use-column = Usar a coluna { $letter }
use-line = Usar a linha { $number }
sheet = Aba
is-heading = “{ $line }” é um título?
skip-heading = Sim, ignorar
print-heading = Não, imprimir
lines-are-pairs = Cada linha é um par
lists-side-by-side = Há várias listas lado a lado
list-help = O que está em cinza não é impresso. Toque em uma linha ou coluna para mudar.
list-has-more =
    { $count ->
        [one] A lista tem mais { $count } linha.
       *[other] A lista tem mais { $count } linhas.
    }
encoding-by-line = Codificação: qual linha está correta?
encoding-of-file = Codificação do arquivo
encoding-choose = Escolher…
script-western = Ocidental
script-old-mac = Ocidental, Mac antigo
script-central-european = Europa Central
script-baltic = Báltico
script-cyrillic = Cirílico
script-greek = Grego
script-turkish = Turco
script-vietnamese = Vietnamita
script-simplified-chinese = Chinês simplificado
script-traditional-chinese = Chinês tradicional

shape-and-paper = Formato e papel
shape = Formato
shape-circle = Círculo
shape-hexagon = Hexágono
shape-square = Quadrado
shape-rectangle = Retângulo

more-choices = Mais opções

group-level = Deixar mais fácil ou difícil
game = Tipo de jogo
game-classic = Clássico: 2 cartas, 1 em comum
game-twin = Duplo: 2 cartas, 2 em comum
game-triple = Trio: 3 cartas, 1 em comum
game-triple-twin = Trio duplo: 3 cartas, 2 em comum
game-quad = Quarteto: 4 cartas, 1 em comum
game-quint = Quinteto: 5 cartas, 1 em comum
design = Tamanho do baralho
design-automatic = O maior que os símbolos permitem
design-choice = { $cards } cartas de { $per_card } ({ $symbols } símbolos)
cards = Limite de cartas
cards-field =
    .placeholder = todas
rotation = Giro máximo dos símbolos (°)
size-ratio = Variação de tamanho
early-readers = Para quem está aprendendo a ler
early-readers-help = Palavras pretas, sem girar, em letra escolar e todas do mesmo tamanho.
faces = Pares
faces-mixed = Misturados em cada carta
faces-split = Cada um em meio baralho

group-gift = Para presente: título, versos e caixa
title = Título
title-help = Aparece nos versos, na caixa, na legenda e nas regras.
backs = Imprimir versos
back-picture = Usar minha imagem
back-colour = Cor dos versos
automatic = Automático
colour-red =
    .aria-label = Vermelho
colour-orange =
    .aria-label = Laranja
colour-yellow =
    .aria-label = Amarelo
colour-green =
    .aria-label = Verde
colour-teal =
    .aria-label = Verde-azulado
colour-blue =
    .aria-label = Azul
colour-purple =
    .aria-label = Roxo
colour-pink =
    .aria-label = Rosa
colour-other = Outra cor
duplex = Como a impressora vira o papel
duplex-long = Pela margem longa
duplex-short = Pela margem curta
offset-right = Mover versos para a direita (mm)
offset-down = Mover versos para baixo (mm)
offset-help = Se os versos saírem fora do lugar, a página de teste mostra quanto mover.
download-calibration = Baixar página de teste
card-thickness = Espessura da carta, para a caixa
download-box = Baixar caixa para montar

group-rules = Adicionar regras e legenda
rules = Incluir página de como jogar
key = Incluir legenda dos símbolos
rules-text = Usar minhas regras
rules-text-help = De um arquivo de texto simples.
extras = Imprimir legenda e regras
extras-pages = Em páginas
extras-cards = Em cartas que cabem na caixa
lang = Idioma da impressão

group-class = Imprimir para a turma
sets = Número de jogos
sets-help = Cada jogo tem sua cor e sua letra, para separar as cartas que se misturarem.
numbers = Numerar as cartas
ink = Tinta
ink-colour = Colorida
ink-grey = Cinza
ink-black = Preta, para tirar xerox

group-look = Mudar o visual
captions = Nomes sob as imagens
word-colour = Cor das palavras
word-colour-varied = Diferente em cada carta
word-colour-black = Todas pretas
word-colour-blue = Todas azuis
font = Usar minha fonte
background = Fundo
rim = Borda
no-colour = Sem cor
tint-ivory = Marfim
tint-yellow = Amarelo-claro
tint-blue = Azul-claro
tint-green = Verde-claro
tint-pink = Rosa-claro
keyline = Contorno fino nos símbolos
keyline-auto = Onde for preciso
keyline-none = Nunca
keyline-black = Sempre, preto
keyline-white = Sempre, branco
treat = Tratar todas as imagens como
treat-auto = O que cada uma parece ser
treat-photos = Fotos
treat-drawings = Desenhos no papel
treat-all-whole = Inteiras, como bandeiras
keep-backdrops = Manter fundos lisos
tint = Colorir ícones de uma cor só
merge = Unir linhas com palavra em comum
merge-help = Ative primeiro e depois adicione a lista.

group-size = Mudar tamanho e espaçamento
diameter = Tamanho da carta
size = Largura e altura da carta
size-poker = Pôquer
size-bridge = Bridge
size-tarot = Tarô
size-mini = Míni
gap = Espaço entre símbolos
card-margin = Margem da carta
effort = Encaixe dos símbolos
effort-draft = Rápido
effort-normal = Normal
effort-best = Máximo
seed = Número do sorteio

group-made = Usar etiquetas, gráfica ou plotter
template = Modelo de impressão
template-none = Papel comum
template-avery-5294 = Avery 5294: 12 etiquetas redondas de 2,5 pol., papel Carta
template-avery-5295 = Avery 5295: 6 etiquetas redondas de 84 mm, papel Carta
template-cricut-a4 = Cricut Print Then Cut, papel A4
template-cricut-letter = Cricut Print Then Cut, papel Carta
template-endisch-6500080x = Endisch 6500080x: 6 etiquetas redondas de 80 mm, papel A4
template-endisch-6500085x = Endisch 6500085x: 6 etiquetas redondas de 85 mm, papel A4
template-game-crafter-circle = The Game Crafter: cartas redondas de 3,5 pol.
template-online-labels-ol2279 = Online Labels OL2279: 6 etiquetas redondas de 3 pol., papel Carta
template-print-shop = Gráfica: uma carta por página
template-silhouette-a4 = Silhouette Print & Cut, papel A4
template-silhouette-letter = Silhouette Print & Cut, papel Carta
paper-of-template = Definido pelo modelo
template-wants-pngs = O programa dessa opção usa imagens, então escolha “{ download-pngs }”.
bleed = Sangria
dpi = Resolução do PNG (dpi)
one-per-page = Uma carta por página
transparent = PNGs com fundo transparente
one-back = Um só verso para todos os PNGs
cut-contour = Linhas de corte como CutContour
download-pngs = Baixar PNGs
download-cut-svg = Linhas de corte em SVG
download-cut-dxf = Linhas de corte em DXF

group-printer = Ajustar à minha impressora
outline = Linhas de corte
outline-solid = Imprimir
outline-none = Não imprimir
page-margin = Margem da página
orientation = Orientação
orientation-best = A que render mais
orientation-portrait = Retrato
orientation-landscape = Paisagem
footer = Rodapé com régua
record = Guardar os dados do baralho no PDF
record-help = Assim dá para reimprimir uma carta perdida a partir do PDF.

attached-back-picture = Verso: { $value }
attached-deck = Lista de cartas: { $value }
attached-font = Fonte: { $value }
attached-keep = Sempre no baralho: { $value }
attached-only = Imprime só as cartas: { $value }
attached-only-set = Imprime só o jogo: { $value }
attached-rules-text = Regras: { $value }

dealing = Montando as cartas…
no-deck = Ainda não há baralho
deck-headline = { card-count }, { $per_card } símbolos em cada
show =
    .aria-label = Mostrar
show-cards = Cartas
show-sheets = Folhas
see-cards = Ver todas
back-to-choices = Voltar
making-deck =
    .aria-label = Criando o baralho
cards-shown =
    .aria-label = Cartas. Use as setas para navegar e Espaço para escolher.
card-back = Verso
card-back-picture =
    .alt = O verso de uma carta
pick-cards = Escolha { $count } cartas para ver o que têm em comum
pick-more-cards =
    { $count ->
        [one] Escolha mais { $count } carta para ver o que têm em comum
       *[other] Escolha mais { $count } cartas para ver o que têm em comum
    }
cards-share = As cartas { $numbers } têm em comum: { $names }
another-layout = Outro arranjo
print-bar =
    .aria-label = Imprimir e recortar
sheets-to-print =
    { $sheets ->
        [one] { $sheets } folha.
       *[other] { $sheets } folhas.
    }
sets-to-print =
    { $sheets ->
        [one] { $sets } jogos em { $sheets } folha.
       *[other] { $sets } jogos em { $sheets } folhas.
    }
yours-left-out = Este baralho usa { $used } dos seus { $count } símbolos.
use-all = Usar todos
read-warnings =
    { $count ->
        [one] Ler { $count } alerta
       *[other] Ler { $count } alertas
    }
see-why = Ver o motivo
put-it-back = Voltar ao que era
downloaded = Seu PDF está pronto.
share-file = Imprimir ou compartilhar
is-it-meant = É de propósito? { $link }
print-as-given = Imprimir assim mesmo
printed-as-given = Vai ser impresso assim mesmo, com os erros. { $link }
stop-for-faults = Voltar a barrar erros

check-heading = Que cartas faltam na minha caixa?
check-lead = Espalhe as cartas em uma mesa escura, separadas e viradas para cima, e fotografe umas doze por vez. O Roundel descobre as que faltam e as desenha com os símbolos da sua própria caixa.
drop-photos = Arraste para cá as fotos das suas cartas
choose-photos = Escolher fotos
show-photos = Ver minhas fotos
save-photos = Salvar fotos
remove-photos = Remover todas as fotos
remove-photos-question = Remover todas as fotos? As que você tirou aqui talvez não estejam em nenhum outro lugar.
type-cards = Ou digite uma carta por linha, com vírgulas entre os símbolos
check-list = Conferir lista
open-file = Abrir arquivo
try-example = Ver um exemplo
example-symbols = sol, gato, chave, árvore, lua, carro, coração, âncora, maçã, fantasma, relógio, cachorro, cenoura
earlier-lists = Listas anteriores
earlier-list =
    { $count ->
        [one] { $count } linha: { $start }…
       *[other] { $count } linhas: { $start }…
    }
the-list = a lista
list-replaced = { $name } substituiu sua lista.
not-a-list = { $name } não é uma lista de cartas
    .hint = adicione fotos das cartas ou abra um arquivo de texto ou uma planilha
no-cards = Ainda não há cartas
no-cards-detail = As cartas que faltam vão aparecer aqui.
not-checked = Falta conferir
not-checked-detail = Quando terminar, escolha “{ check-list }”.
checking = Conferindo…
cannot-check = Não foi possível conferir
checking-progress =
    .aria-label = Conferindo a lista
reading-photos =
    { $count ->
        [one] Lendo { $count } foto…
       *[other] Lendo { $count } fotos…
    }
drawing-cards = Desenhando as cartas…
whole-report = Relatório completo
answer-for-file = Este é o resultado para { $name }.
list-basis = { card-count } e { $symbols } símbolos: { $rule }.
missing-cards =
    .aria-label = Cartas que faltam
missing-card = Carta que falta nº { $number }
never-in-box = { $names } (não vem na caixa)
have-this-one = Esta eu tenho
left-to-print =
    { $count ->
        [0] Nenhuma carta para imprimir
        [one] Resta { $count } carta para imprimir
       *[other] Restam { $count } cartas para imprimir
    }
photos-shown =
    .aria-label = Suas fotos
photo-ringed = { $name }, com as cartas circuladas
cards-in-photo = { $name }: { card-count }
not-a-card = { $letter } não é uma carta da caixa
photos-not-added =
    { $count ->
        [one] { $count } foto não foi adicionada.
       *[other] { $count } fotos não foram adicionadas.
    }
removed-photo = Foto { $name } removida.
removed-photos =
    { $count ->
        [one] { $count } foto removida.
       *[other] { $count } fotos removidas.
    }
which-symbol = Que símbolo é este?
which-symbol-detail = Ele está em uma carta que não foi possível ler, em { $name }.
doubtful-symbol = O símbolo em dúvida
symbol-choice = Opção { $number }
none-of-these = Nenhum destes
forget-answer = Desfazer minha última resposta
use-own-symbols = Usar símbolos do meu baralho
print-missing =
    .aria-label = Imprimir as cartas que faltam
download-missing = Baixar cartas que faltam
photos-not-in-project = O projeto não guarda as fotos da sua caixa. { $link }
save-those-too = Salvar as fotos também

reprint-heading = Reimprimir uma carta perdida
reprint-lead = A carta nova sai igualzinha à antiga e combina com o baralho que você tem. Para uma caixa comprada em loja, use { $link }.
reprint-from = Origem
deck-on-page = O baralho em “{ make-a-deck }”
choose-pdf = Escolher PDF do baralho
use-deck-here = Usar o baralho daqui
choose-pdf-help = Se o baralho mudou depois de impresso, escolha o PDF dele, que guarda como ele era.
add-its-pictures = Adicionar as imagens
add-its-pictures-help = Escolha todas de uma vez, junto com a fonte e o verso, se o baralho tiver os seus.
accept-changes = Aceitar imagens alteradas
card-numbers = Números das cartas
card-numbers-help = Digite os números ou escolha as cartas pelas imagens.
set = Jogo
pick-lost-cards = Escolha as cartas perdidas
cannot-reprint = Ainda não dá para imprimir estas cartas
cards-to-print = { card-count } para imprimir
drawing-progress =
    .aria-label = Desenhando as cartas
lost-cards =
    .aria-label = As cartas do baralho
cards-on-pages = { card-count } em { $pages }
numbers-on-pages =
    { $count ->
        [one] Carta { $numbers } em { $pages }
       *[other] Cartas { $numbers } em { $pages }
    }
print-lost =
    .aria-label = Imprimir as cartas perdidas
download-lost = Baixar cartas perdidas
not-a-pdf = { $name } não é um PDF
    .hint = escolha primeiro o PDF do baralho e depois as imagens que ele pedir

game-kind = O que criar
dominoes = Dominó
loop-cards = Dominó em círculo
board-puzzle = Cobrir o tabuleiro
loop-lead = Cada peça tem a resposta de um par e a pergunta do seguinte, até fechar um círculo. As peças são feitas com os pares de { $link }: digite lá um por linha, como { $code }.
board-lead = Dá para cobrir este tabuleiro com peças de dominó? A atividade traz o tabuleiro, as peças para recortar e a solução.
domino-faces = Nas peças
domino-pips = Pontos
domino-numerals = Números
domino-symbols = Meus símbolos
domino-double = Maior número
domino-tile = Tamanho da peça
domino-tile-field =
    .placeholder = ex.: 60x30 mm
domino-sets = Número de jogos
domino-rules = Incluir página de regras
domino-train = Incluir folha com a solução
domino-backs = Imprimir o verso das peças
board-size = Tamanho do tabuleiro
board-gaps = Tirar
board-gaps-named = Estas casas
board-gaps-random = Algumas ao acaso
board-gaps-none = Nada
board-remove = Casas para tirar
board-remove-help = Como no xadrez: a1 fica embaixo, à esquerda.
board-random = Casas de cada cor
board-another = Pedir uma segunda solução
board-plain = Casas sem cor, para esconder a prova
games-paper = Tamanho do papel
games-follow-deck = O idioma e a tinta são os de { $link }.
laying-out = Arrumando as peças…
nothing-to-print = Nada para imprimir ainda
no-pairs = seu baralho ainda não tem pares
not-a-whole-number = “{ $label }” precisa ser um número inteiro
    .hint = digite um número como 2
making-game =
    .aria-label = Criando o jogo
print-game =
    .aria-label = Imprimir o jogo

symbol-lead = Com uma segunda imagem ou palavra, os jogadores terão de ligar uma à outra.
faces-list =
    .aria-label = Imagens e palavras do símbolo
face-word = Palavra { $number }
built-in-picture = Uma imagem da galeria
replace = Substituir
replace-face = Substituir a imagem { $number }
swap = Trocar
swap-face = Trocar o item { $number } por uma imagem da galeria
remove-face = Remover o item { $number }
new-face = Adicionar palavra ou emoji
add-face = Adicionar palavra
pick-built-in = Escolher na galeria
add-picture = Adicionar imagem
cut-by-hand = Recortar à mão
mend-cut = Ajustar recorte
crop-and-turn = Enquadrar e girar
symbol-size = Nas cartas
symbol-smaller = Menor
symbol-usual = Normal
symbol-larger = Maior
symbol-upright = Nunca girar
symbol-name = Nome, na legenda e sob a imagem

picker-for-word = Uma imagem para “{ $name }”
picker-for-swap = Trocar “{ $name }” por
picker-search =
    .aria-label = Buscar imagens
    .placeholder = Buscar
picker-groups =
    .aria-label = Grupos
pictures-nature = Animais e natureza
pictures-things = Objetos
pictures-places = Viagens
pictures-activities = Diversão
pictures-people = Pessoas
pictures-smileys = Carinhas
pictures-signs = Sinais
pictures-flags = Bandeiras
picker-grid =
    .aria-label = Imagens. Use as setas para navegar.
picture-in-deck = { $name }, que já está no baralho
nothing-found = Nada com o nome “{ $name }”. Busque outra palavra ou escolha um grupo.
picker-keys = Enter escolhe a imagem marcada. Page Down pula a palavra.
next-word = Próxima palavra

picture-of = Imagem { $number } de { $count }
stage =
    .aria-label = Enquadrar
stage-help-mouse = Arraste a moldura ou os cantos, ou role para dar zoom. As setas movem a moldura e, com Shift, mudam o formato; + e − dão zoom, R gira e Enter avança.
stage-help-touch = Arraste a moldura ou os cantos, toque onde ela deve ficar ou use dois dedos para dar zoom.
sticker-help = A linha branca mostra o recorte. Para mudar, escolha “{ mend-cut }”.
how-it-prints =
    .alt = Como sai na impressão
name = Nome
framing-name =
    .placeholder = Novo símbolo
treated-and-left-out = { $how }. Fica fora do baralho.
zoom = Zoom
turn = Girar
reset = Redefinir
framing-edges =
    .aria-label = Formato
edge-head = Adesivo
edge-round = Círculo
edge-whole = Retângulo
another-from-it = Outro símbolo desta imagem
add-missed-face = Adicionar rosto que faltou
split = Separar os desenhos
treat-as = Tratar como
treat-photo = Foto
treat-drawing = Desenho
treat-whole = Inteira
previous = Anterior
next = Próxima
undo-change =
    .aria-label = Desfazer a última alteração

cut-out = Recortar { $name }
cutting = Recortando…
tools =
    .aria-label = Ferramenta
tool-loop = Laço
tool-add = Pincel
tool-erase = Apagar
tool-move = Mover
tool-face = Novo rosto
about-tool-loop = Contorne o que você quer, um pouquinho por fora. A linha se ajusta à borda.
about-tool-add = Pinte o que está faltando. Amplie para o pincel ficar mais fino.
about-tool-erase = Pinte o que deve sair. Amplie para o pincel ficar mais fino.
about-tool-move = Arraste a foto. Com dois dedos, você move e amplia em qualquer ferramenta.
about-tool-face = Toque em um rosto que não esteja marcado em verde.
after-loop = Retoque com “{ tool-add }” e “{ tool-erase }” ou contorne de novo.
magnify =
    .aria-label = Ampliar
show-more =
    .aria-label = Mostrar mais da foto
undo-stroke = Desfazer
    .aria-label = Desfazer o último traço

people-heading = Quem entra no jogo?
people-lead = Desmarque quem fica de fora ou aparece duas vezes. Se quiser, digite os nomes um por um ou cole todos de uma vez.
people-in-photo = Em { $name }
people-alone = Fotos individuais
keep-together = Manter como uma foto só
use-person = Usar a pessoa { $number }
name-of-person = Nome da pessoa { $number }
people-ticked = Marcadas: { $ticked } de { $count }
tick-all = Marcar todas
untick-all = Desmarcar todas
names-and-heads-differ = o número de nomes ({ $names }) é diferente do de rostos ({ $heads }), então confira quem ficou com qual

kept-in-browser = Seu trabalho fica guardado automaticamente neste navegador, e nenhuma imagem sai dele.
kept-on-computer = Seu trabalho fica guardado automaticamente neste computador, e nenhuma imagem sai dele.
may-be-erased = O navegador pode apagá-lo, por exemplo se faltar espaço no aparelho.
erased-in-a-week = Este navegador apaga seu trabalho se você ficar uma semana sem voltar. Para guardá-lo, escolha { $link }.
kept-on-home-screen = Ou adicione o Roundel à tela de início, onde o trabalho fica guardado, e abra lá o projeto salvo.
project-is-a-copy = “{ save-project }” gera uma cópia para você guardar de vez ou compartilhar.
earlier-decks = Baralhos anteriores
no-earlier-decks = Quando você começa ou abre outro baralho, o anterior fica aqui.
ready-made-deck = Um tema pronto
delete = Excluir
delete-named = Excluir { $name }
delete-question = Excluir este baralho?
this-is-new-deck = Este é um baralho novo.
opened-deck = Baralho aberto.
opened-project = Projeto aberto.
earlier-is-kept = O baralho anterior está em “{ my-decks }”.
shared-computer = Em um computador compartilhado
shared-computer-help = Se você não apagar seu trabalho, a próxima pessoa poderá vê-lo.
fonts-added = Fontes adicionadas: { $fonts }.
erase-everything = Apagar tudo
erase-question = Apagar todos os baralhos, imagens, fontes e listas? Não dá para desfazer.
erase = Apagar
limits = Limites
limits-help = Em um baralho cabem { $symbols } símbolos e { $megabytes } MB. Cada imagem pode ter { $file_megabytes } MB e { $megapixels } megapixels. Dá para desfazer até { $steps } passos.
licences = Licenças
model-translated = Esta página foi traduzida do inglês por um modelo de linguagem.

### Model-translated from ../en/pipeline.ftl.

unknown-design = não existe uma estrutura chamada { QUOTE($name) }
    .hint = { "" }
see-the-designs = { "" }
design-is-wrong = o baralho está errado: { $fault }
    .hint = isso é uma falha do Roundel; por favor, relate o problema e envie o projeto salvo
design-fails-divisibility =
    a estrutura { $numbers } não cumpre uma condição de divisibilidade: { $divisor } não divide { $dividend }, então { $cards ->
        [0] o baralho teria { $fraction } símbolos
        [1] uma carta teria { $fraction } símbolos
       *[other] quaisquer { $cards } cartas teriam { $fraction } símbolos em comum
    }
design-does-not-exist = sabe-se que a estrutura { $numbers } não existe: { $why }
design-is-trivial = a estrutura { $numbers } não é gerada aqui: ela existe, mas só de forma trivial
design-past-order-limit = a estrutura { $numbers } não é gerada aqui: ela existe, mas sua ordem, { $order }, passa do limite de { $limit }
design-past-family-limit = a estrutura { $numbers } não é gerada aqui: ela existe, mas passa do limite de 128 cartas da sua família
design-is-undecided = a estrutura { $numbers } não é gerada aqui: ela cumpre as condições de divisibilidade, o que não prova que exista
design-too-large-to-judge = a estrutura { $numbers } é grande demais para avaliar: os limites são { $limit } para cada número e 2^{ $bits } símbolos
design-is-malformed = uma estrutura precisa ter 1 ≤ t ≤ k ≤ v e λ ≥ 1
design-breaks-fisher = a desigualdade de Fisher não permite menos símbolos ({ $symbols }) que cartas ({ $cards })
design-breaks-bruck-ryser-chowla = o teorema de Bruck–Ryser–Chowla não permite
design-ruled-out-by-search = uma busca exaustiva descartou essa possibilidade
design-contains-impossible = ela conteria { $derived }, e { $why }
design-extends-to-impossible = ela se estenderia a { $whole }, e { $why }
symbol-shows-nothing = um símbolo não mostra nada
    .hint = deixe-o de fora ou desenhe-o mais escuro
options-together = { $options }
no-room-on-card =
    com espaço de { $gap } mm e margem de { $margin } mm, { $count ->
        [one] não cabe um símbolo
       *[other] não cabem { $count } símbolos
    } na carta ({ $size })
    .hint = experimente { JOIN($suggestions, ", ou ") }
deck-is-partial =
    { $shortfall }, por isso este é um baralho parcial de { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }; adicione mais { $more } para ter todas as { $cards }
design-too-large-to-print = esse baralho tem { $has } símbolos por carta, e dá para imprimir no máximo { $limit }
    .hint = { "" }
design-and-per-card-disagree = o projeto pede ao mesmo tempo { $has } e { $asked } símbolos por carta
    .hint = escolha uma opção em { OPTION("design") }
per-card-choice = { OPTION("per-card", $per_card) }
per-card-too-few = são poucos símbolos por carta para dar um jogo
    .hint = experimente { ANY($choices) }
per-card-too-many = dá para imprimir no máximo { $limit } símbolos por carta
    .hint = experimente { ANY($choices) }
per-card-has-no-deck = nenhum baralho completo tem { $per_card } símbolos por carta
    .hint = experimente { ANY($choices) }
cards-too-few = um jogo em que { $rule } precisa de mais cartas que { $cards }
    .hint = mude { OPTION("cards") } para { $least } ou mais
cards-too-many = { $deck } tem só { $most } cartas
    .hint =
        { $larger ->
            [none] mude { OPTION("cards") } para { $most } ou menos
           *[some] mude { OPTION("cards") } para { $most } ou menos, ou escolha { $larger }
        }
the-design = { DESIGN($name) }
a-full-deck = um baralho completo com { $count } por carta
deck-lacks-symbols = { $deck } precisa de { $needed } símbolos ao todo, e { $source } tem { $symbols }
too-few-for-any-deck = o menor baralho precisa de { $least } símbolos, e { $source } tem { $symbols }
    .hint = adicione mais { $more } ou escolha { OPTION("fill") }
cards-exceed-symbols = faltam símbolos para { $asked } cartas: { $shortfall }
add-symbols-or-try =
    { $instead ->
        [none] adicione mais { $more } ou escolha { OPTION("fill") }
       *[some] experimente { $instead }, adicione mais { $more } ou escolha { OPTION("fill") }
    }
back-picture-will-blur = a imagem dos versos é pequena demais para sair nítida; use uma cópia maior
next-deck =
    com mais { $more ->
        [one] { $more } símbolo
       *[other] { $more } símbolos
    }, seriam { $cards } cartas, com { $per_card } em cada
drawn-with-fallbacks = o que { $source } não tem sai com imagens da galeria ou como palavras: { $names }
choose-with-keep = para escolher quais ficam, use “Incluir” embaixo de um símbolo que está de fora
use-all-with-fill = para usar todos, escolha { OPTION("fill") }
list-too-large-to-print = a lista tem { $count } símbolos por carta, e dá para imprimir no máximo { $limit }
    .hint = { "" }
fillers-repeat-own-symbols = estes extras mostram o mesmo que um dos seus símbolos: { $repeats }
    .hint = adicione símbolos seus no lugar deles
add-more-to-drop-fillers =
    para um baralho sem extras, adicione mais { $added ->
        [one] { $added } símbolo
       *[other] { $added } símbolos
    }
fillers-keep-all-yours =
    assim, todos os seus símbolos ({ $own }) entram no baralho; para ficar sem extras, adicione mais { $added ->
        [one] { $added } símbolo
       *[other] { $added } símbolos
    }
unknown-symbol = { $source } não tem o símbolo { QUOTE($name) }
symbol-name-empty-or-taken = { "[symbol]" } { QUOTE($old) } tem o nome { QUOTE($new) }, que está vazio ou já é usado
    .hint = dê um nome diferente a cada símbolo
symbol-crop-leaves-nothing = { "[symbol]" } { QUOTE($name) }: não sobra nada no enquadramento
    .hint = indique a porcentagem a cortar à esquerda, em cima, à direita e embaixo, como [10, 0, 10, 25]
symbol-size-out-of-range = { "[symbol]" } { QUOTE($name) }: o tamanho está fora dos limites
    .hint = use um valor de 0.25 a 4, sendo 1 o tamanho normal
symbol-turn-not-a-quarter = { "[symbol]" } { QUOTE($name) }: só é possível girar em quartos de volta
    .hint = use um giro de 90, 180 ou 270
bleed-costs-room =
    a sangria de { $bleed } ocupa espaço: em uma folha { $fewer ->
        [one] cabe { $fewer } carta
       *[other] cabem { $fewer } cartas
    } em vez de { $more }
print-on-both-sides =
    imprima frente e verso, virando pela { $edge ->
        [short] margem curta
       *[long] margem longa
    }
credit-has-no-room = estas páginas não têm espaço para o crédito que os emojis exigem. Se você compartilhar ou vender as cartas, inclua o crédito: { $credit }
inches-and-centimetres = { $inches } pol. ({ $centimetres } cm)
set-size-in-cutter =
    no programa da plotter, ajuste o tamanho de cada folha de cartas, sem a borda transparente, { $last ->
        [none] para { $first }
       *[some] para { $first }, e o da última para { $last }
    }
split-needs-two-faces = só pares podem ser divididos entre as duas metades do baralho, e { $source } não tem nenhum
    .hint = adicione pares, como uma imagem e sua palavra, ou mude { OPTION("faces") }
sets-have-too-many-cards = isso dá { $total } cartas, e o limite é { $limit }
    .hint = diminua { OPTION("sets") }
symbols-too-small = { $share }% dos símbolos saem menores que { $small }; experimente { $larger }
find-the-pictures = { hint-add-pictures-on-page }
hint-add-pictures-on-page = use { OPTION("symbols") } para incluir as imagens ou o ZIP do projeto, ou { $print_again }
recorded-file-moved = { $pdf } foi feito com uma fonte ou um verso que a página não tem
recorded-file-missing = { $pdf } foi feito com { $path }, que não está mais lá
find-the-file = { hint-add-pictures-on-page }
art-has-changed = o que mudou desde que { $pdf } foi feito: { $files }
reprint-of-changed-art = { $message }; as cartas novas podem ficar diferentes das antigas
restore-or-accept-changes = { hint-add-pictures-on-page }. Ou imprima as imagens como estão agora, com { OPTION("accept-changes") }
linked-picture = uma imagem vinculada a { $name }
recorded-folder-moved = { $pdf } foi feito com imagens que a página não tem
recorded-pictures-missing =
    { $pdf } foi feito com { $count ->
        [one] { $count } imagem
       *[other] { $count } imagens
    } que a página não tem
named-pictures-missing = { $pdf } foi feito com imagens que não estão aqui: { $files }
print-pages-again =
    imprima de novo { $pages-count ->
        [one] a página { $pages }
       *[other] as páginas { $pages }
    } de { $pdf } para ter { $cards-count ->
        [one] a carta { $cards }
       *[other] as cartas { $cards }
    }
print-from-whole-deck = imprima de novo a partir do PDF do baralho completo
print-pdf-again = imprima de novo o próprio { $pdf }
dealt-without-rude-words = foi usado o sorteio { $seed }, o primeiro em que nenhuma carta forma um palavrão
seed-has-no-rude-word = mude { OPTION("seed") } para { $seed }, que não forma nenhum
leave-out-rude-cards = dá para tirar qualquer carta, e o jogo continua funcionando
no-deal-without-rude-words = isso acontece em todos os sorteios testados, então tire uma letra ou use menos letras por carta
cards-spell-rude-word =
    as letras { $cards-count ->
        [one] da carta { $cards }
       *[other] das cartas { $cards }
    } podem formar um palavrão ({ $letters }); { $hint }
keep-names-too-many = o projeto fixa { $count } símbolos no baralho, e só { $needed } são usados
    .hint = escolha um baralho maior em { OPTION("design") }
added-fillers =
    { $names-count ->
        [one] foi adicionado { $names-count } símbolo extra
       *[other] foram adicionados { $names-count } símbolos extras
    }: { $more ->
        [none] { ALL($names) }
       *[some] { $more }
    }
left-out-symbols =
    { $count ->
        [one] { $count } símbolo ficou
       *[other] { $count } símbolos ficaram
    } de fora: { $names }
page-into-drawings =
    { $name } em { $count ->
        [one] { $count } desenho
       *[other] { $count } desenhos
    }
photo-into-heads = { $name } em { $count } rostos
no-head-found =
    { $names-count ->
        [one] nenhum rosto foi encontrado em { $names }, por isso a foto ficou redonda
       *[other] nenhum rosto foi encontrado em { $names }, por isso as fotos ficaram redondas
    }
split-makes-too-many = a separação dá mais de { $limit } símbolos
    .hint = adicione menos páginas
split-found-nothing = nenhuma página com vários desenhos foi encontrada; deixe um dedo de espaço entre eles
split-found-no-group = não foi encontrada nenhuma foto com várias pessoas, nem página com vários desenhos
split-pages = o Roundel separou { $pages }
black-ink-sketches-photos = com tinta preta, as fotos viram só um esboço; olhe as cartas antes de imprimir ou escolha cinza em { OPTION("ink") }
key-prints-camera-names = a legenda mostra o nome de cada imagem, como “{ $name }”; mude os nomes ou desative { OPTION("key") }
words-have-pictures = a galeria tem imagens para { $count } destas { $words } palavras
no-words-need-pictures = todos os símbolos já têm imagem
no-word-has-picture = a galeria não tem imagem para nenhuma destas palavras, em { ANY($languages) }
    .hint = indique o idioma delas em { OPTION("lang") } ou escolha uma imagem para cada uma
file-names-not-printable =
    { $files-count ->
        [one] o nome de { $files } está em uma codificação antiga e sairia
       *[other] os nomes de { $files } estão em uma codificação antiga e sairiam
    } com um sinal no lugar de uma letra
    .hint = mude cada nome ou desative { OPTION("captions") } e { OPTION("key") }

### Model-translated from ../en/pipeline.ftl.

unknown-design = aucune configuration ne s’appelle { QUOTE($name) }
    .hint = { "" }
see-the-designs = { "" }
design-is-wrong = le jeu est incorrect : { $fault }
    .hint = c’est un défaut de Roundel ; merci de le signaler, en joignant le projet enregistré
design-fails-divisibility =
    la configuration { $numbers } ne remplit pas une condition de divisibilité : { $divisor } ne divise pas { $dividend }, donc { $cards ->
        [0] le jeu aurait { $fraction } symboles
        [1] une carte aurait { $fraction } symboles
       *[other] { $cards } cartes prises au hasard auraient { $fraction } symboles en commun
    }
design-does-not-exist = on sait que la configuration { $numbers } n’existe pas : { $why }
design-is-trivial = la configuration { $numbers } n’est pas proposée : elle existe, mais seulement sous une forme triviale
design-past-order-limit = la configuration { $numbers } n’est pas proposée : elle existe, mais son ordre, { $order }, dépasse la limite de { $limit }
design-past-family-limit = la configuration { $numbers } n’est pas proposée : elle existe, mais dépasse la limite de 128 cartes pour sa famille
design-is-undecided = la configuration { $numbers } n’est pas proposée : elle remplit les conditions de divisibilité, ce qui ne prouve pas qu’elle existe
design-too-large-to-judge = la configuration { $numbers } est trop grande pour être évaluée : les limites sont de { $limit } pour chaque nombre et de 2^{ $bits } symboles
design-is-malformed = une configuration doit vérifier 1 ≤ t ≤ k ≤ v et λ ≥ 1
design-breaks-fisher = l’inégalité de Fisher interdit d’avoir moins de symboles ({ $symbols }) que de cartes ({ $cards })
design-breaks-bruck-ryser-chowla = le théorème de Bruck-Ryser-Chowla l’interdit
design-ruled-out-by-search = une recherche exhaustive l’a exclue
design-contains-impossible = elle contiendrait { $derived }, or { $why }
design-extends-to-impossible = elle se prolongerait en { $whole }, or { $why }
symbol-shows-nothing = un symbole n’affiche rien
    .hint = retirez-le, ou dessinez-le plus foncé
options-together = { $options }
no-room-on-card =
    l’espace de { $gap } mm et la marge de { $margin } mm ne laissent pas de place pour { $count ->
        [one] un symbole
       *[other] { $count } symboles
    } sur une carte de { $size }
    .hint = essayez { JOIN($suggestions, ", ou ") }
deck-is-partial =
    { $shortfall } : c’est donc un jeu partiel de { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } ; ajoutez { $more ->
        [one] { $more } symbole
       *[other] { $more } symboles
    } pour avoir les { $cards } cartes
design-too-large-to-print = ce jeu a { $has } symboles par carte, alors qu’on peut en imprimer au plus { $limit }
    .hint = { "" }
design-and-per-card-disagree = le projet demande à la fois { $has } et { $asked } symboles par carte
    .hint = faites votre choix dans { OPTION("design") }
per-card-choice = { OPTION("per-card", $per_card) }
per-card-too-few = il y a trop peu de symboles par carte pour jouer
    .hint = essayez { ANY($choices) }
per-card-too-many = on peut imprimer au plus { $limit } symboles par carte
    .hint = essayez { ANY($choices) }
per-card-has-no-deck = aucun jeu complet n’a { $per_card } symboles par carte
    .hint = essayez { ANY($choices) }
cards-too-few =
    un jeu où { $rule } demande plus de { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }
    .hint = réglez { OPTION("cards") } sur { $least } ou plus
cards-too-many = { $deck } n’a que { $most } cartes
    .hint =
        { $larger ->
            [none] réglez { OPTION("cards") } sur { $most } ou moins
           *[some] réglez { OPTION("cards") } sur { $most } ou moins, ou choisissez { $larger }
        }
the-design = { DESIGN($name) }
a-full-deck = un jeu complet à { $count } symboles par carte
deck-lacks-symbols = { $deck } demande { $needed } symboles en tout, et { $source } en compte { $symbols }
too-few-for-any-deck = le plus petit jeu demande { $least } symboles, et { $source } en compte { $symbols }
    .hint = ajoutez-en { $more }, ou choisissez { OPTION("fill") }
cards-exceed-symbols = il n’y a pas assez de symboles pour { $asked } cartes : { $shortfall }
add-symbols-or-try =
    { $instead ->
        [none] ajoutez-en { $more }, ou choisissez { OPTION("fill") }
       *[some] ajoutez-en { $more }, essayez { $instead }, ou choisissez { OPTION("fill") }
    }
back-picture-will-blur = l’image des dos est trop petite pour être nette à l’impression ; utilisez une version plus grande
next-deck =
    avec { $more ->
        [one] { $more } symbole
       *[other] { $more } symboles
    } de plus, vous auriez { $cards } cartes à { $per_card } symboles
drawn-with-fallbacks = symboles introuvables dans { $source }, remplacés par des images de Roundel ou par des mots : { $names }
choose-with-keep = pour choisir ceux qui restent, utilisez « Inclure » sous un symbole laissé de côté
use-all-with-fill = pour tous les utiliser, choisissez { OPTION("fill") }
list-too-large-to-print = la liste a { $count } symboles par carte, alors qu’on peut en imprimer au plus { $limit }
    .hint = { "" }
fillers-repeat-own-symbols = ces images d’appoint montrent ce que désigne déjà un de vos symboles : { $repeats }
    .hint = ajoutez vos propres symboles à leur place
add-more-to-drop-fillers =
    pour un jeu sans images d’appoint, ajoutez encore { $added ->
        [one] { $added } symbole
       *[other] { $added } symboles
    }
fillers-keep-all-yours = vos { $own } symboles sont ainsi tous dans le jeu ; pour un jeu sans images d’appoint, ajoutez-en encore { $added }
unknown-symbol = { $source } ne contient pas de symbole { QUOTE($name) }
symbol-name-empty-or-taken = { "[symbol]" } { QUOTE($old) } reçoit le nom { QUOTE($new) }, qui est vide ou déjà pris
    .hint = donnez un nom différent à chaque symbole
symbol-crop-leaves-nothing = { "[symbol]" } { QUOTE($name) } : le recadrage ne laisse rien
    .hint = indiquez le pourcentage à couper à gauche, en haut, à droite et en bas, comme [10, 0, 10, 25]
symbol-size-out-of-range = { "[symbol]" } { QUOTE($name) } : la taille est hors limites
    .hint = indiquez une valeur de 0.25 à 4, où 1 est la taille normale
symbol-turn-not-a-quarter = { "[symbol]" } { QUOTE($name) } : seuls les quarts de tour sont possibles
    .hint = indiquez une rotation de 90, 180 ou 270
bleed-costs-room =
    le fond perdu de { $bleed } prend de la place : une feuille contient { $fewer ->
        [one] { $fewer } carte
       *[other] { $fewer } cartes
    } au lieu de { $more }
print-on-both-sides =
    imprimez en recto verso, en retournant sur { $edge ->
        [short] le bord court
       *[long] le bord long
    }
credit-has-no-room = ces pages n’ont pas de place pour la mention exigée pour les émojis. Si vous partagez ou vendez les cartes, joignez-y cette mention : { $credit }
inches-and-centimetres = { $inches } pouces ({ $centimetres } cm)
set-size-in-cutter =
    dans le logiciel de la machine de découpe, réglez la taille de chaque feuille de cartes, sans son bord transparent, { $last ->
        [none] sur { $first }
       *[some] sur { $first }, et celle de la dernière sur { $last }
    }
split-needs-two-faces = seules des paires à associer peuvent être réparties en deux paquets, et { $source } n’en contient aucune
    .hint = ajoutez des paires, comme une image et son mot, ou modifiez { OPTION("faces") }
sets-have-too-many-cards = cela fait { $total } cartes, alors que la limite est de { $limit }
    .hint = réduisez { OPTION("sets") }
symbols-too-small = { $share } % des symboles mesurent moins de { $small } ; essayez { $larger }
find-the-pictures = { hint-add-pictures-on-page }
hint-add-pictures-on-page = ajoutez les images du jeu ou le ZIP de son projet avec { OPTION("symbols") }, ou { $print_again }
recorded-file-moved = { $pdf } a été créé avec une police ou un dos que la page n’a pas
recorded-file-missing = { $pdf } a été créé avec { $path }, qui est introuvable
find-the-file = { hint-add-pictures-on-page }
art-has-changed = ce qui a changé depuis la création du fichier { $pdf } : { $files }
reprint-of-changed-art = { $message } ; les nouvelles cartes risquent de différer des anciennes
restore-or-accept-changes = { hint-add-pictures-on-page }. Vous pouvez aussi imprimer les images actuelles, avec { OPTION("accept-changes") }
linked-picture = une image à laquelle renvoie { $name }
recorded-folder-moved = { $pdf } a été créé avec des images que la page n’a pas
recorded-pictures-missing =
    { $pdf } a été créé avec { $count ->
        [one] { $count } image
       *[other] { $count } images
    } que la page n’a pas
named-pictures-missing = { $pdf } a été créé avec des images introuvables : { $files }
print-pages-again =
    réimprimez { $pages-count ->
        [one] la page { $pages }
       *[other] les pages { $pages }
    } du fichier { $pdf } pour { $cards-count ->
        [one] la carte { $cards }
       *[other] les cartes { $cards }
    }
print-from-whole-deck = réimprimez à partir du PDF du jeu complet
print-pdf-again = réimprimez directement { $pdf }
dealt-without-rude-words = Roundel a choisi le tirage { $seed }, le premier où aucune carte ne forme de gros mot
seed-has-no-rude-word = réglez { OPTION("seed") } sur { $seed }, qui n’en contient aucun
leave-out-rude-cards = vous pouvez retirer n’importe quelle carte, le jeu fonctionne quand même
no-deal-without-rude-words = tous les autres tirages essayés en contiennent aussi : retirez une lettre, ou mettez-en moins par carte
cards-spell-rude-word =
    les lettres { $cards-count ->
        [one] de la carte { $cards }
       *[other] des cartes { $cards }
    } peuvent former un gros mot ({ $letters }) ; { $hint }
keep-names-too-many = le projet impose { $count } symboles dans le jeu, alors que celui-ci n’en utilise que { $needed }
    .hint = choisissez un jeu plus grand dans { OPTION("design") }
added-fillers =
    { $names-count ->
        [one] { $names-count } symbole de Roundel ajouté
       *[other] { $names-count } symboles de Roundel ajoutés
    } en appoint : { $more ->
        [none] { ALL($names) }
       *[some] { $more }
    }
left-out-symbols =
    { $count ->
        [one] { $count } symbole laissé
       *[other] { $count } symboles laissés
    } de côté : { $names }
page-into-drawings =
    { $name } en { $count ->
        [one] { $count } dessin
       *[other] { $count } dessins
    }
photo-into-heads =
    { $name } en { $count ->
        [one] { $count } tête
       *[other] { $count } têtes
    }
no-head-found =
    aucune tête trouvée dans { $names } : { $names-count ->
        [one] la photo reste ronde
       *[other] les photos restent rondes
    }
split-makes-too-many = la séparation donne plus de { $limit } symboles
    .hint = ajoutez moins de pages
split-found-nothing = aucune page à plusieurs dessins n’a été trouvée ; laissez un doigt d’écart entre eux
split-found-no-group = aucune photo de groupe ni page à plusieurs dessins n’a été trouvée
split-pages = Roundel a séparé { $pages }
black-ink-sketches-photos = à l’encre noire, une photo ne donne qu’un croquis grossier ; regardez les cartes avant d’imprimer, ou choisissez le gris dans { OPTION("ink") }
key-prints-camera-names = la légende reprend le nom de chaque image, comme « { $name } » ; renommez-les, ou désactivez { OPTION("key") }
words-have-pictures = Roundel a une image pour { $count } de ces { $words } mots
no-words-need-pictures = chaque symbole a déjà une image
no-word-has-picture = Roundel n’a d’image pour aucun de ces mots (langue : { ANY($languages) })
    .hint = indiquez leur langue dans { OPTION("lang") }, ou choisissez une image pour chacun
file-names-not-printable =
    { $files-count ->
        [one] le nom du fichier { $files } utilise un ancien encodage et s’imprimerait
       *[other] les noms des fichiers { $files } utilisent un ancien encodage et s’imprimeraient
    } avec un signe à la place d’une lettre
    .hint = renommez chaque fichier, ou désactivez { OPTION("captions") } et { OPTION("key") }

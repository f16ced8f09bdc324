### Model-translated from ../en/page.ftl.

language-name = Français
language =
    .aria-label = Langue de la page
menu = Menu
tasks =
    .aria-label = Rubriques
notices =
    .aria-label = Messages
make-a-deck = Créer un jeu
check-a-box = Vérifier une boîte
lost-card = Carte perdue
more-games = Autres jeux
undo =
    .aria-label = Annuler
    .title = Annuler (Ctrl+Z)
redo =
    .aria-label = Rétablir
    .title = Rétablir (Ctrl+Maj+Z)
new-deck = Recommencer
open-project = Ouvrir un projet
save-project = Enregistrer le projet
my-decks = Mes jeux
done = Terminé
close = Fermer
remove = Retirer
remove-named = Retirer { $name }
open = Ouvrir
open-named = Ouvrir { $name }
keep = Garder
stop = Arrêter
take-it-back = Revenir en arrière
quoted = « { $text } »
quoted-with-value = « { $label } : { $value } »
deck-by-size = le jeu de { $cards } cartes à { $per_card } symboles
symbol-count =
    { $count ->
        [one] { $count } symbole
       *[other] { $count } symboles
    }
card-count =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
page-count =
    { $count ->
        [one] { $count } page
       *[other] { $count } pages
    }
card-with-symbols = Carte { $number } : { $names }
page-number = Page { $number }
pages =
    .aria-label = Pages
shuffle = Mélanger
download-pdf = Télécharger le PDF
take-a-photo = Prendre une photo
paper = Papier
paper-letter = Lettre US
true-size = Imprimez en taille réelle (100 %).
print-at-true-size = { $what }. { true-size }
let-go = Relâchez pour les ajouter
server-stopped = Roundel s’est arrêté, mais votre travail est conservé. Relancez { $code } comme avant, puis continuez dans la page qui s’ouvre.

file-deck = jeu
file-deck-png = jeu-png
file-box = boite
file-cut = decoupe
file-calibration = page-de-test
file-project = projet
file-photos = photos
file-missing = cartes-manquantes
file-lost-cards = cartes-perdues
file-dominoes = dominos
file-loop = dominos-en-boucle
file-board = grille

failed = cela n’a pas fonctionné
    .hint = réessayez ou rechargez la page
server-not-reached = impossible de joindre Roundel
    .hint = vérifiez que « roundel serve » est toujours lancé
browser-stopped = le navigateur s’est arrêté, peut-être par manque de mémoire
    .hint = votre travail est toujours là. Réessayez avec moins de fichiers, ou des fichiers plus légers
cannot-start = Roundel ne peut pas démarrer dans ce navigateur, ou son fichier est incomplet
    .hint = ouvrez-en une nouvelle copie dans une version récente de Chrome, Edge, Firefox ou Safari
not-fetched = une partie de Roundel n’a pas pu être téléchargée
    .hint = vérifiez votre connexion à Internet, puis rechargez la page. Votre travail est conservé
models-not-fetched =
    impossible de détourer les têtes, car cette partie de Roundel n’a pas pu être téléchargée
    .hint =
        il faut Internet une seule fois. D’ici là, les photos restent rondes, et tout le reste fonctionne
storage-lost = le navigateur a perdu l’accès à vos images
    .hint = rechargez la page. Ce qui était enregistré est toujours là
not-erased = le navigateur n’a pas permis d’effacer votre travail
    .hint = rechargez la page, puis réessayez
storage-full = ce navigateur n’a plus de place pour conserver votre travail
    .hint = choisissez « { save-project } » dans le menu avant de fermer la page
storage-refused = ce navigateur refuse de conserver votre travail, peut-être à cause de la navigation privée
    .hint = { storage-full.hint }
work-not-kept = ce que vous faites maintenant ne sera pas conservé
    .hint = { storage-full.hint }
upload-too-large = { $name } dépasse { $limit } Mo, le maximum accepté par la page
    .hint = utilisez un fichier plus léger
upload-unreadable = impossible de lire { $name }
    .hint = vérifiez que le fichier est toujours là
too-many-files = il y a plus de { $limit } fichiers, le maximum accepté par la page
    .hint = mettez les images du jeu dans un dossier à part
folder-unreadable = impossible de lire le dossier déposé ({ $name })
    .hint = utilisez « { choose-folder } », ou déposez les fichiers qu’il contient
adding-cut-short = l’ajout de vos fichiers a été interrompu, il en manque donc peut-être
    .hint = ajoutez-les tous à nouveau : il n’y aura pas de doublons
adding-finished =
    l’ajout { $count ->
        [one] d’un fichier
       *[other] de { $count } fichiers
    } avait été interrompu, il est maintenant terminé
more-messages =
    { $count ->
        [one] et { $count } autre message
       *[other] et { $count } autres messages
    }

add-font = Ajouter une police
fetching-font = Chargement d’une police ({ $script })…
no-font-for-script = Aucune police disponible ne couvre cette écriture : { $script }.
no-font-for-letters = Aucune police disponible ne contient ces caractères : { $letters }.
added-fonts-lack-them = Ils ne sont pas non plus dans { $fonts }.
add-any-font = Pour imprimer ces caractères, ajoutez un fichier de police.
add-noto-font = Pour imprimer ces caractères, ajoutez un fichier de police, comme { $fonts }, à télécharger gratuitement sur fonts.google.com/noto.
font-now-used = les mots sont maintenant imprimés en { $name }
script-arabic = Arabe
script-hebrew = Hébreu
script-devanagari = Devanagari
script-thai = Thaï
script-chinese = Chinois
script-japanese = Japonais
script-korean = Coréen

who-will-play = Qui va jouer ?
ages-3-to-5 = 3 à 5 ans
ages-6-to-8 = 6 à 8 ans
ages-9-and-up = Dès 9 ans
about-ages-3-to-5 = De grandes cartes avec jusqu’à 4 symboles, à peine inclinés.
about-ages-6-to-8 = Jusqu’à 6 symboles par carte, et aucun à l’envers.
about-ages-9-and-up = En général 8 symboles par carte, tournés dans tous les sens.
about-own-size = Vous avez choisi la taille du jeu dans « { group-level } ».

choose-symbols = Que mettre sur les cartes ?
drop-files = Déposez ici des photos, des dessins ou une liste de mots
choose-files = Ajouter des images ou une liste
choose-folder = Ajouter un dossier
reading-file = Lecture du fichier { $name }…
adding-files = Ajout du fichier { $number } sur { $count }…
type-words = Ou tapez des mots et des émojis
words-example = arc-en-ciel, chat, pomme
add = Ajouter
words-help = Un par ligne, ou collez une liste.
words-more = Paires, calculs et horloges
words-pairs = Une virgule ou un = sur une ligne crée une paire à associer, comme { $code }.
words-pairs-example = 3 + 4 = 7
words-drawn = Roundel les dessine pour vous : { $code }.
ready-made = Ou choisissez un thème tout prêt

theme-classic = Classique
theme-animals = Animaux
theme-food = Aliments
theme-transport = Transports
theme-christmas = Noël
theme-halloween = Halloween
theme-school = École
theme-clothes = Habits
theme-body = Corps
theme-sport = Sport
theme-mixed = Mélange
theme-times-tables = Tables (×)
theme-clocks = Horloges
theme-fractions = Fractions
theme-numbers = Nombres jusqu’à 20
theme-letters = Lettres
replaced-by-theme =
    { $count ->
        [one] Votre symbole a été remplacé. Il est conservé dans « { my-decks } ».
       *[other] Vos { $count } symboles ont été remplacés. Ils sont conservés dans « { my-decks } ».
    }

your-photos = Vos photos
edges-head = Détourées
edges-round = Rondes
edges-whole = Entières
still-circles =
    { $count ->
        [one] Aucune tête n’a été trouvée sur une photo, qui reste donc ronde.
       *[other] Aucune tête n’a été trouvée sur { $count } photos, qui restent donc rondes.
    } Pour détourer un animal ou un jouet, sélectionnez-le ci-dessous, puis choisissez « { cut-by-hand } ».
find-heads =
    { $count ->
        [one] Trouver les têtes sur { $count } photo
       *[other] Trouver les têtes sur { $count } photos
    }
looking-for-heads = Recherche des têtes…
looking-for-heads-in = Recherche des têtes dans l’image { $number } sur { $count }…
stopping = Arrêt en cours…
name-people = Nommer les personnes
edit-pictures = Recadrer et tourner les images
match-names = Associer chaque image à son nom

add-picture-to-word = Illustrer ce mot
add-pictures-to-all = Illustrer les { $words } mots
add-pictures-to-some = Illustrer { $found } de ces { $words } mots
pick-pictures =
    { $words ->
        [one] Choisir une image pour { $words } mot
       *[other] Choisir des images pour { $words } mots
    }
keep-row = Garder « { $line } » comme symbole

yours-make =
    { $count ->
        [one] Votre symbole donne
       *[other] Vos { $count } symboles donnent
    } { $cards } cartes à { $per_card } symboles.
yours-make-none =
    { $count ->
        [one] Un seul symbole ne suffit pas pour faire un jeu.
       *[other] Vos { $count } symboles ne suffisent pas encore pour faire un jeu.
    }
these-make = { $cards } cartes à { $per_card } symboles, avec { $used } symboles différents en tout.
no-deck-with-settings = Impossible de faire un jeu avec ces symboles et ces réglages.
none-can-be-drawn = Aucun de vos symboles ne peut être dessiné pour l’instant.
replace-fillers =
    { $count ->
        [one] Une image d’appoint, fournie par Roundel, complète le jeu. Ajoutez encore un symbole pour la remplacer.
       *[other] { $count } images d’appoint, fournies par Roundel, complètent le jeu. Ajoutez autant de symboles pour les remplacer.
    }
some-left-out =
    { $count ->
        [one] { $count } symbole est laissé de côté.
       *[other] { $count } symboles sont laissés de côté.
    }
more-would-make = Avec { $more } de plus, vous auriez { $cards } cartes à { $per_card } symboles.
larger-uses-more = Un jeu plus grand en utiliserait davantage.
fill-choice = { $now } · ou { $link }
fill-all-with-fillers =
    { $used ->
        [one] votre symbole
       *[other] vos { $used } symboles
    }, avec { $fillers ->
        [one] { $fillers } image d’appoint
       *[other] { $fillers } images d’appoint
    }
fill-some = { $used } symboles sur { $count }
fill-none = sans images d’appoint
fill-add-more = ajoutez-en d’autres
fill-all = vos { $count } symboles
fill-more-cards =
    plus de cartes, avec { $fillers ->
        [one] { $fillers } image d’appoint
       *[other] { $fillers } images d’appoint
    }
add-fillers = Compléter le jeu
fillers-from = Images d’appoint
following = Suivi de vos modifications dans { $name }

see-symbols = Voir et modifier les symboles
skip-symbols = Passer la liste des symboles
symbols =
    .aria-label = Symboles
name-of = Nom du symbole { $name }
swap-filler = Changer l’image d’appoint { $name }
filler = appoint
needs-font = Police requise
pick-a-picture = Choisir l’image
swap-in = Inclure
pick-picture-for = Choisir l’image pour { $name }
swap-in-named = Inclure le symbole { $name }, laissé de côté
removed-symbol = Symbole « { $name } » retiré.

list-read =
    .aria-label = Comment la liste a été lue
how-file-was-read = Comment le fichier { $name } a été lu
how-list-was-read = Comment votre liste a été lue
use-column = Utiliser la colonne { $letter }
use-line = Utiliser la ligne { $number }
sheet = Feuille
is-heading = « { $line } » est-il un titre ?
skip-heading = Oui, l’ignorer
print-heading = Non, l’imprimer
lines-are-pairs = Chaque ligne est une paire à associer
lists-side-by-side = Il y a plusieurs listes côte à côte
list-help = Ce qui est en gris ne sera pas imprimé. Touchez une ligne ou une colonne pour l’inclure ou l’exclure.
list-has-more =
    La liste compte encore { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    }.
encoding-by-line = Encodage : quelle ligne est bien écrite ?
encoding-of-file = Encodage du fichier
encoding-choose = Choisir…
script-western = Occidental
script-old-mac = Occidental, ancien Mac
script-central-european = Europe centrale
script-baltic = Balte
script-cyrillic = Cyrillique
script-greek = Grec
script-turkish = Turc
script-vietnamese = Vietnamien
script-simplified-chinese = Chinois simplifié
script-traditional-chinese = Chinois traditionnel

shape-and-paper = Forme et papier
shape = Forme
shape-circle = Rond
shape-hexagon = Hexagone
shape-square = Carré
shape-rectangle = Rectangle

more-choices = Plus d’options

group-level = Régler la difficulté
game = Variante
game-classic = Classique : 2 cartes, 1 en commun
game-twin = Duo : 2 cartes, 2 en commun
game-triple = Trio : 3 cartes, 1 en commun
game-triple-twin = Trio double : 3 cartes, 2 en commun
game-quad = Quatuor : 4 cartes, 1 en commun
game-quint = Quintette : 5 cartes, 1 en commun
design = Taille du jeu
design-automatic = La plus grande possible
design-choice = { $cards } cartes à { $per_card } symboles ({ $symbols } en tout)
cards = Limite de cartes
cards-field =
    .placeholder = aucune
rotation = Rotation maximale (°)
size-ratio = Écart de taille
early-readers = Pour lecteurs débutants
early-readers-help = Des mots noirs et droits, en lettres scolaires, tous de la même taille.
faces = Paires à associer
faces-mixed = Mélangées sur chaque carte
faces-split = Réparties en deux paquets

group-gift = Offrir le jeu : titre, dos et boîte
title = Titre
title-help = Il figure sur les dos, la boîte, la légende et les règles.
backs = Imprimer les dos
back-picture = Utiliser mon image
back-colour = Couleur des dos
automatic = Automatique
colour-red =
    .aria-label = Rouge
colour-orange =
    .aria-label = Orange
colour-yellow =
    .aria-label = Jaune
colour-green =
    .aria-label = Vert
colour-teal =
    .aria-label = Bleu canard
colour-blue =
    .aria-label = Bleu
colour-purple =
    .aria-label = Violet
colour-pink =
    .aria-label = Rose
colour-other = Autre couleur
duplex = L’imprimante retourne la feuille sur
duplex-long = Le bord long
duplex-short = Le bord court
offset-right = Décaler les dos à droite (mm)
offset-down = Décaler les dos vers le bas (mm)
offset-help = Si les dos sont décalés à l’impression, la page de test indique de combien.
download-calibration = Télécharger la page de test
card-thickness = Épaisseur des cartes, pour la boîte
download-box = Télécharger une boîte à plier

group-rules = Ajouter des règles et une légende
rules = Ajouter une page de règles
key = Ajouter la légende des symboles
rules-text = Utiliser mes propres règles
rules-text-help = À partir d’un fichier en texte brut.
extras = Imprimer la légende et les règles
extras-pages = Sur des pages
extras-cards = Sur des cartes, pour la boîte
lang = Langue des textes imprimés

group-class = Imprimer pour une classe
sets = Nombre de jeux
sets-help = Chaque jeu a sa couleur et sa lettre, pour trier facilement les cartes mélangées.
numbers = Numéroter les cartes
ink = Encre
ink-colour = Couleur
ink-grey = Gris
ink-black = Noir, pour photocopier

group-look = Changer l’apparence
captions = Noms sous les images
word-colour = Couleur des mots
word-colour-varied = Différente sur chaque carte
word-colour-black = Tous en noir
word-colour-blue = Tous en bleu
font = Utiliser ma police
background = Fond
rim = Bordure
no-colour = Sans couleur
tint-ivory = Ivoire
tint-yellow = Jaune pâle
tint-blue = Bleu pâle
tint-green = Vert pâle
tint-pink = Rose pâle
keyline = Contour fin des symboles
keyline-auto = Si nécessaire
keyline-none = Jamais
keyline-black = Toujours, en noir
keyline-white = Toujours, en blanc
treat = Type des images
treat-auto = Détecté pour chacune
treat-photos = Photos
treat-drawings = Dessins sur papier
treat-all-whole = Entières, comme des drapeaux
keep-backdrops = Garder les fonds unis
tint = Colorer les icônes monochromes
merge = Fusionner les lignes ayant un même mot
merge-help = Activez cette option avant d’ajouter la liste.

group-size = Régler la taille et l’espacement
diameter = Taille des cartes
size = Largeur et hauteur des cartes
size-poker = Poker
size-bridge = Bridge
size-tarot = Tarot
size-mini = Mini
gap = Espace entre les symboles
card-margin = Marge des cartes
effort = Remplissage des cartes
effort-draft = Rapide
effort-normal = Normal
effort-best = Maximal
seed = Numéro de tirage

group-made = Étiquettes, imprimeur ou machine de découpe
template = Support d’impression
template-none = Papier ordinaire
template-avery-5294 = Avery 5294 : 12 étiquettes rondes de 2,5 pouces, Lettre US
template-avery-5295 = Avery 5295 : 6 étiquettes rondes de 84 mm, Lettre US
template-cricut-a4 = Cricut Print Then Cut, A4
template-cricut-letter = Cricut Print Then Cut, Lettre US
template-endisch-6500080x = Endisch 6500080x : 6 étiquettes rondes de 80 mm, A4
template-endisch-6500085x = Endisch 6500085x : 6 étiquettes rondes de 85 mm, A4
template-game-crafter-circle = The Game Crafter : cartes rondes de 3,5 pouces
template-online-labels-ol2279 = Online Labels OL2279 : 6 étiquettes rondes de 3 pouces, Lettre US
template-print-shop = Imprimeur : une carte par page
template-silhouette-a4 = Silhouette Print & Cut, A4
template-silhouette-letter = Silhouette Print & Cut, Lettre US
paper-of-template = Défini par le support
template-wants-pngs = Son logiciel utilise des images : choisissez « { download-pngs } ».
bleed = Fond perdu
dpi = Résolution des PNG (ppp)
one-per-page = Une carte par page
transparent = PNG sur fond transparent
one-back = Un seul dos pour tous les PNG
cut-contour = Traits de coupe en CutContour
download-pngs = Télécharger les PNG
download-cut-svg = Traits de coupe en SVG
download-cut-dxf = Traits de coupe en DXF

group-printer = Adapter à mon imprimante
outline = Traits de coupe
outline-solid = Imprimés
outline-none = Non imprimés
page-margin = Marge de la page
orientation = Orientation des pages
orientation-best = Au mieux
orientation-portrait = Portrait
orientation-landscape = Paysage
footer = Pied de page avec règle graduée
record = Mémoriser le jeu dans le PDF
record-help = Le PDF permettra alors de réimprimer une carte perdue.

attached-back-picture = Dos : { $value }
attached-deck = Liste de cartes : { $value }
attached-font = Police : { $value }
attached-keep = Toujours dans le jeu : { $value }
attached-only = Seules cartes imprimées : { $value }
attached-only-set = Seul jeu imprimé : { $value }
attached-rules-text = Règles : { $value }

dealing = Création des cartes…
no-deck = Pas encore de jeu
deck-headline = { card-count }, { $per_card } symboles par carte
show =
    .aria-label = Afficher
show-cards = Cartes
show-sheets = Feuilles
see-cards = Tout voir
back-to-choices = Retour
making-deck =
    .aria-label = Création du jeu
cards-shown =
    .aria-label = Cartes. Flèches pour se déplacer, Espace pour choisir.
card-back = Dos
card-back-picture =
    .alt = Le dos d’une carte
pick-cards = Choisissez { $count } cartes pour voir ce qu’elles ont en commun
pick-more-cards =
    Choisissez encore { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } pour voir ce qu’elles ont en commun
cards-share = Les cartes { $numbers } ont en commun : { $names }
another-layout = Autre disposition
print-bar =
    .aria-label = Imprimer et découper
sheets-to-print =
    { $sheets ->
        [one] { $sheets } feuille.
       *[other] { $sheets } feuilles.
    }
sets-to-print =
    { $sets } jeux sur { $sheets ->
        [one] { $sheets } feuille
       *[other] { $sheets } feuilles
    }.
yours-left-out = Ce jeu utilise { $used } de vos { $count } symboles.
use-all = Tous les utiliser
read-warnings =
    { $count ->
        [one] Lire { $count } avertissement
       *[other] Lire { $count } avertissements
    }
see-why = Voir pourquoi
put-it-back = Rétablir le réglage
downloaded = Votre PDF est prêt.
share-file = Imprimer ou partager
is-it-meant = C’est voulu ? { $link }
print-as-given = Imprimer tel quel
printed-as-given = Ce jeu est imprimé tel quel, avec ses erreurs. { $link }
stop-for-faults = Bloquer à nouveau en cas d’erreur

check-heading = Quelles cartes manquent dans ma boîte ?
check-lead = Étalez vos cartes face visible sur une table foncée, sans qu’elles se touchent, et photographiez-en une douzaine à la fois. Roundel trouve celles qui manquent et les dessine avec les symboles de votre boîte.
drop-photos = Déposez ici les photos de vos cartes
choose-photos = Choisir des photos
show-photos = Voir mes photos
save-photos = Enregistrer les photos
remove-photos = Retirer toutes les photos
remove-photos-question = Retirer toutes les photos ? Celles que vous avez prises ici n’existent peut-être nulle part ailleurs.
type-cards = Ou tapez une carte par ligne, en séparant ses symboles par des virgules
check-list = Vérifier la liste
open-file = Ouvrir un fichier
try-example = Essayer un exemple
example-symbols = soleil, chat, clé, arbre, lune, voiture, cœur, ancre, pomme, fantôme, réveil, chien, cactus
earlier-lists = Listes précédentes
earlier-list =
    { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    } : { $start }…
the-list = la liste
list-replaced = { $name } a remplacé votre liste.
not-a-list = { $name } n’est pas une liste de cartes
    .hint = ajoutez des photos des cartes, ou ouvrez un fichier texte ou une feuille de calcul
no-cards = Pas encore de cartes
no-cards-detail = Les cartes manquantes s’afficheront ici.
not-checked = Liste à vérifier
not-checked-detail = Quand elle est prête, choisissez « { check-list } ».
checking = Vérification…
cannot-check = Vérification impossible
checking-progress =
    .aria-label = Vérification de la liste
reading-photos =
    { $count ->
        [one] Lecture de la photo…
       *[other] Lecture de { $count } photos…
    }
drawing-cards = Dessin des cartes…
whole-report = Rapport complet
answer-for-file = Voici le résultat pour { $name }.
list-basis = { card-count } et { $symbols } symboles : { $rule }.
missing-cards =
    .aria-label = Cartes manquantes
missing-card = Carte manquante { $number }
never-in-box = { $names } (jamais fournie dans la boîte)
have-this-one = Je l’ai déjà
left-to-print =
    Il reste { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } à imprimer
photos-shown =
    .aria-label = Vos photos
photo-ringed = { $name }, avec ses cartes entourées
cards-in-photo = { $name } : { card-count }
not-a-card = { $letter } n’est pas une carte de la boîte
photos-not-added =
    { $count ->
        [one] { $count } photo n’a pas été ajoutée.
       *[other] { $count } photos n’ont pas été ajoutées.
    }
removed-photo = Photo { $name } retirée.
removed-photos =
    { $count ->
        [one] { $count } photo retirée.
       *[other] { $count } photos retirées.
    }
which-symbol = Quel est ce symbole ?
which-symbol-detail = Il figure sur une carte qui n’a pas pu être lue, dans { $name }.
doubtful-symbol = Le symbole à identifier
symbol-choice = Proposition { $number }
none-of-these = Aucun de ceux-ci
forget-answer = Annuler ma dernière réponse
use-own-symbols = Utiliser les symboles de mon jeu
print-missing =
    .aria-label = Imprimer les cartes manquantes
download-missing = Télécharger ces cartes
photos-not-in-project = Un projet ne contient pas les photos de votre boîte. { $link }
save-those-too = Les enregistrer aussi

reprint-heading = Réimprimer une carte perdue
reprint-lead = La nouvelle carte est identique à l’ancienne : elle ira parfaitement dans votre jeu. Pour une boîte du commerce, utilisez { $link }.
reprint-from = Jeu d’origine
deck-on-page = Le jeu ouvert dans « { make-a-deck } »
choose-pdf = Choisir le PDF d’un jeu
use-deck-here = Utiliser le jeu en cours
choose-pdf-help = Si le jeu a changé depuis son impression, choisissez son PDF : il le garde en mémoire tel qu’il était.
add-its-pictures = Ajouter ses images
add-its-pictures-help = Choisissez-les toutes en une fois, avec la police et le dos s’ils sont personnalisés.
accept-changes = Accepter les images modifiées
card-numbers = Numéros des cartes
card-numbers-help = Tapez-les, ou choisissez les cartes d’après leurs images.
set = Lettre du jeu
pick-lost-cards = Choisissez les cartes perdues
cannot-reprint = Ces cartes ne peuvent pas encore être imprimées
cards-to-print = { card-count } à imprimer
drawing-progress =
    .aria-label = Dessin des cartes
lost-cards =
    .aria-label = Les cartes du jeu
cards-on-pages = { card-count } sur { $pages }
numbers-on-pages =
    { $count ->
        [one] Carte
       *[other] Cartes
    } { $numbers } sur { $pages }
print-lost =
    .aria-label = Imprimer les cartes perdues
download-lost = Télécharger ces cartes
not-a-pdf = { $name } n’est pas un PDF
    .hint = choisissez d’abord le PDF du jeu, puis les images demandées, s’il y en a

game-kind = Jeu à créer
dominoes = Dominos
loop-cards = Dominos en boucle
board-puzzle = Grille à paver
loop-lead = Chaque domino porte la réponse d’une paire et la question de la suivante, si bien qu’ils forment une boucle. Les paires viennent de la rubrique { $link } : tapez-en une par ligne, comme { $code }.
board-lead = Peut-on paver cette grille avec des dominos ? La fiche contient la grille, les dominos à découper et la solution.
domino-faces = Sur les dominos
domino-pips = Points
domino-numerals = Chiffres
domino-symbols = Mes symboles
domino-double = Plus grand nombre
domino-tile = Taille des dominos
domino-tile-field =
    .placeholder = ex. : 60x30 mm
domino-sets = Nombre de jeux
domino-rules = Ajouter une page de règles
domino-train = Ajouter la solution
domino-backs = Imprimer les dos des dominos
board-size = Taille de la grille
board-gaps = Retirer
board-gaps-named = Certaines cases
board-gaps-random = Des cases au hasard
board-gaps-none = Rien
board-remove = Cases à retirer
board-remove-help = Comme aux échecs : a1 est en bas à gauche.
board-random = Cases de chaque couleur
board-another = Demander un deuxième pavage
board-plain = Cases unies, pour cacher la preuve
games-paper = Format du papier
games-follow-deck = La langue et l’encre sont celles de la rubrique { $link }.
laying-out = Mise en page des dominos…
nothing-to-print = Rien à imprimer pour l’instant
no-pairs = votre jeu n’a pas encore de paires
not-a-whole-number = le champ « { $label } » doit contenir un nombre entier
    .hint = tapez par exemple 2
making-game =
    .aria-label = Création du jeu
print-game =
    .aria-label = Imprimer le jeu

symbol-lead = Ajoutez-lui une autre image ou un autre mot : les joueurs devront les associer.
faces-list =
    .aria-label = Ses images et ses mots
face-word = Mot { $number }
built-in-picture = Une image de Roundel
replace = Autre fichier
replace-face = Autre fichier pour l’image { $number }
swap = Image de Roundel
swap-face = Image de Roundel pour l’élément { $number }
remove-face = Retirer l’élément { $number }
new-face = Ajouter un mot ou un émoji
add-face = Ajouter le mot
pick-built-in = Choisir une image de Roundel
add-picture = Ajouter une image
cut-by-hand = Détourer à la main
mend-cut = Retoucher le détourage
crop-and-turn = Recadrer et tourner
symbol-size = Sur les cartes
symbol-smaller = Plus petit
symbol-usual = Taille normale
symbol-larger = Plus grand
symbol-upright = Toujours à l’endroit
symbol-name = Nom, dans la légende et sous l’image

picker-for-word = Une image pour « { $name } »
picker-for-swap = Remplacer « { $name } » par
picker-search =
    .aria-label = Rechercher une image
    .placeholder = Rechercher
picker-groups =
    .aria-label = Catégories
pictures-nature = Animaux et nature
pictures-things = Objets
pictures-places = Voyages
pictures-activities = Loisirs
pictures-people = Personnes
pictures-smileys = Smileys
pictures-signs = Signes
pictures-flags = Drapeaux
picker-grid =
    .aria-label = Images. Flèches pour se déplacer.
picture-in-deck = { $name }, déjà dans le jeu
nothing-found = Aucun résultat pour « { $name } ». Essayez un autre mot ou choisissez une catégorie.
picker-keys = Entrée valide l’image sélectionnée. Page suivante passe ce mot.
next-word = Mot suivant

picture-of = Image { $number } sur { $count }
stage =
    .aria-label = Recadrage
stage-help-mouse = Faites glisser le cadre ou ses coins, et zoomez avec la molette. Au clavier : flèches pour le déplacer, Maj + flèches pour le redimensionner, + et − pour zoomer, R pour tourner, Entrée pour continuer.
stage-help-touch = Faites glisser le cadre ou ses coins, touchez l’endroit où le placer, ou pincez pour zoomer.
sticker-help = La ligne blanche marque le détourage. Pour la modifier, choisissez « { mend-cut } ».
how-it-prints =
    .alt = Aperçu de l’impression
name = Nom
framing-name =
    .placeholder = Nouveau symbole
treated-and-left-out = { $how }. Ce symbole est laissé de côté.
zoom = Zoom
turn = Tourner
reset = Réinitialiser
framing-edges =
    .aria-label = Bord
edge-head = Détouré
edge-round = Rond
edge-whole = Rectangle
another-from-it = En tirer un autre symbole
add-missed-face = Ajouter un visage oublié
split = Séparer les dessins
treat-as = Type d’image
treat-photo = Photo
treat-drawing = Dessin
treat-whole = Entière
previous = Précédent
next = Suivant
undo-change =
    .aria-label = Annuler la dernière modification

cut-out = Détourer { $name }
cutting = Détourage…
tools =
    .aria-label = Outil
tool-loop = Entourer
tool-add = Ajouter
tool-erase = Gommer
tool-move = Déplacer
tool-face = Visage
about-tool-loop = Entourez ce que vous voulez garder, en restant juste à l’extérieur. Le trait s’ajuste au bord.
about-tool-add = Peignez ce qui manque. Zoomez pour un pinceau plus fin.
about-tool-erase = Peignez ce qui doit disparaître. Zoomez pour un pinceau plus fin.
about-tool-move = Faites glisser la photo. Avec deux doigts, vous pouvez la déplacer et zoomer, quel que soit l’outil.
about-tool-face = Touchez un visage qui n’est pas marqué en vert pour l’ajouter.
after-loop = Retouchez avec « { tool-add } » et « { tool-erase } », ou entourez à nouveau.
magnify =
    .aria-label = Zoomer
show-more =
    .aria-label = Dézoomer
undo-stroke = Annuler
    .aria-label = Annuler le dernier trait

people-heading = Qui est dans le jeu ?
people-lead = Décochez les personnes à laisser de côté et celles qui sont en double. Si vous le souhaitez, tapez leurs noms un par un, ou collez-les tous d’un coup.
people-in-photo = Dans { $name }
people-alone = Portraits individuels
keep-together = Garder en une seule photo
use-person = Utiliser la personne { $number }
name-of-person = Nom de la personne { $number }
people-ticked =
    { $ticked ->
        [one] { $ticked } cochée
       *[other] { $ticked } cochées
    } sur { $count }
tick-all = Tout cocher
untick-all = Tout décocher
names-and-heads-differ =
    il y a { $names ->
        [one] { $names } nom
       *[other] { $names } noms
    } pour { $heads ->
        [one] { $heads } tête
       *[other] { $heads } têtes
    } : vérifiez que chacun a le bon

kept-in-browser = Votre travail est conservé au fur et à mesure dans ce navigateur, et aucune image n’en sort.
kept-on-computer = Votre travail est conservé au fur et à mesure sur cet ordinateur, et aucune image n’en sort.
may-be-erased = Le navigateur peut l’effacer, par exemple si l’appareil manque de place.
erased-in-a-week = Ce navigateur efface votre travail si vous ne revenez pas pendant une semaine. Pour le garder, choisissez { $link }.
kept-on-home-screen = Ou ajoutez Roundel à l’écran d’accueil, où le travail est conservé, et ouvrez-y le projet enregistré.
project-is-a-copy = « { save-project } » vous en donne une copie, à garder ou à partager.
earlier-decks = Jeux précédents
no-earlier-decks = Quand vous commencez ou ouvrez un autre jeu, le précédent vous attend ici.
ready-made-deck = Un thème tout prêt
delete = Supprimer
delete-named = Supprimer { $name }
delete-question = Supprimer ce jeu ?
this-is-new-deck = Voici un nouveau jeu.
opened-deck = Jeu ouvert.
opened-project = Projet ouvert.
earlier-is-kept = Le jeu précédent est dans « { my-decks } ».
shared-computer = Sur un ordinateur partagé
shared-computer-help = Si vous n’effacez pas votre travail, la personne suivante pourra le voir.
fonts-added = Polices ajoutées : { $fonts }.
erase-everything = Tout effacer
erase-question = Effacer tous les jeux, images, polices et listes ? Cette action est définitive.
erase = Effacer
limits = Limites
limits-help = Un jeu peut contenir { $symbols } symboles et { $megabytes } Mo. Une image peut faire jusqu’à { $file_megabytes } Mo et { $megapixels } mégapixels. Vous pouvez annuler les { $steps } dernières actions.
licences = Licences
model-translated = Cette page a été traduite de l’anglais par un modèle de langage.

### Robotable in French. This translation is model-made.
###
### The player is "tu". A player's gender is unknown, so no adjective agrees with one, and sentences avoid "de" and
### "que" before a name, which might need an apostrophe. 0 is singular, so a [one] variant prints its number.
### A no-break space stands before : ; ! ? and inside « ».
###
### Everywhere: seat place, host hôte, board plateau, cell case, puzzle défi, hint indice, rating cote,
### standings classement, streak série, draft brouillon, device appareil, tap toucher, organiser responsable.
### Ricochet Robots: chip jeton, destination cible, move coup, route chemin, bid annonce, round manche,
### swirl tourbillon, blocker butoir, ladder Échelle, par sans-faute, catch-up rattrapage, rush sprint.
### RoboRally: race course, course parcours, turn tour, damage dégât, belt tapis, gear engrenage, pit trou,
### pusher poussoir, crusher presse, repair site atelier, upgrade site super-atelier, dock quai, power down veille,
### re-enter revenir, ghost fantôme, helper coup de pouce, trump couper, declare déclarer, pencil in prévoir.

x-brouillon =
    { $noun ->
        [board] plateau
       *[draft] brouillon
    }
x-degats =
    { $damage ->
        [one] { $damage } dégât
       *[other] { $damage } dégâts
    }
x-hors-course =
    { $lives ->
        [0] { " " }et quitte la course
       *[other] { "" }
    }
x-tours =
    { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
x-drapeaux =
    { $flags ->
        [one] { $flags } drapeau
       *[other] { $flags } drapeaux
    }
x-cases =
    { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }
x-ce-drapeau = le drapeau { $number } en { $x },{ $y }
x-degats-en-moins =
    { $points ->
        [one] { $points } dégât de moins
       *[other] { $points } dégâts de moins
    }
x-vers =
    { $way ->
       *[N] vers le nord
        [E] vers l’est
        [S] vers le sud
        [W] vers l’ouest
    }
x-vies =
    { $lives ->
        [one] { $lives } vie
       *[other] { $lives } vies
    }
x-charge =
    { $load ->
        [flags] un robot ou un drapeau
       *[robots] un robot
    }
x-aux-registres =
    { $count ->
        [one] au registre { $registers }
       *[other] aux registres { $registers }
    }
x-jours =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
x-couleur =
    { $color ->
        [red] rouge
        [green] vert
        [blue] bleu
        [yellow] jaune
       *[black] noir
    }
x-coups-au-plus =
    { $most ->
        [one] { $most } coup
       *[other] { $most } coups
    }
x-manches =
    { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }
x-indices =
    { $hints ->
        [one] { $hints } indice
       *[other] { $hints } indices
    }
x-depuis =
    { $after ->
        [0] Depuis le départ
       *[other] Après le coup { $after }
    }
x-element =
    { $element ->
        [pusher] le poussoir
        [crusher] la presse
        [laser] le laser
       *[other] l’élément { $element }
    }
x-premier-robot =
    { $first ->
        [red] rouge
        [green] vert
        [blue] bleu
        [yellow] jaune
        [black] noir
       *[other] { $first }
    }
x-second-robot =
    { $second ->
        [red] rouge
        [green] vert
        [blue] bleu
        [yellow] jaune
        [black] noir
       *[other] { $second }
    }

## pages.ftl

language-name = Français
language-locale = fr-FR
page-no-script = Robotable a besoin de JavaScript. Active-le dans les réglages de ce navigateur.
page-not-loaded = Cette page ne s’est pas chargée. Vérifie ta connexion au Wi-Fi ou à Internet.
    .again = Réessayer
page-too-old = Ce navigateur est trop ancien pour Robotable. Mets-le à jour, ou prends un autre appareil. Sur une télé, tu peux brancher un ordinateur ou diffuser son écran. Il faut au moins Chrome 85, Safari 15.4 ou Firefox 101.
page-not-found = Il n’y a pas de page ici
    .tab = Page introuvable · Robotable
    .help = L’adresse est peut-être incomplète ou mal écrite. Pour rejoindre une table, entre son code sur la page d’accueil.
    .home = Aller à l’accueil
preview-home = Robotable
    .description = Des jeux de robots entre amis, chacun sur son téléphone. Rien à installer.
preview-table = Rejoins ma table sur Robotable
    .description = Ouvre le lien et écris ton nom pour prendre place, ou viens juste regarder.
preview-tv = Suis une table sur Robotable
    .description = Le plateau et le classement, sur grand écran.
preview-club = Rejoins mon club sur Robotable
    .description = Jouons ensemble, avec un classement qui nous suit de soirée en soirée.
preview-replay = Un replay sur Robotable
    .description = Revois la partie, coup par coup.
preview-picture = Un gentil robot

## clubs.ftl

club-pitch = Un club, c’est une famille ou une bande qui joue souvent ensemble. Il garde votre classement, que seuls ses membres peuvent voir.
club-name = Nom du club
club-found = Créer le club
club-join-title = Rejoindre « { $club } »
club-join-help = Ses membres verront ton nom, tes parties à ses tables et tes résultats au défi du jour.
club-join = Rejoindre le club
club-enter = Aller au club
club-join-lost = Tu étais membre sur un appareil que tu as perdu ? Demande un nouveau lien au responsable pour garder ta place.
club-outside = Seuls ses membres peuvent voir un club
club-outside-help = Demande le lien d’invitation à un membre du club.
club-other-player = Changer de joueur
club-retry = Réessayer
club-open-table = Ouvrir une table
club-open-table-help = Les membres la voient ici et sur leur page d’accueil. Seuls ceux qui viennent y prennent place.
club-games = Dernières parties
club-download = Télécharger en CSV
club-standings = Classement
club-which-season = Saison
club-all-time = Depuis toujours
club-season = Saison { $season } ({ $from })
club-column =
    .member = Membre
    .games = Parties
    .wins = Victoires
    .rating = Cote
club-no-standings = Pas encore de partie. Une partie compte quand au moins deux personnes s’affrontent à une table du club.
club-rating-help = Une cote part de 1000, et monte surtout quand tu bats de bons joueurs. Les bots et les parties en solo ne comptent pas.
club-progress = Progrès
club-progress-whose = Membres à afficher
club-no-progress = Choisis des membres qui ont joué à ce jeu au club.
club-plot =
    { $figure ->
        [level] Le niveau après chaque partie d’Échelle
       *[rating] La cote après chaque partie
    }
    .up =
        { $figure ->
            [level] Niveau d’Échelle
           *[rating] Cote, depuis toujours
        }
    .across =
        { $figure ->
            [level] Partie d’Échelle
           *[rating] Partie
        }
club-members =
    { $count ->
        [one] { $count } membre
       *[other] { $count } membres
    }
club-joined = Depuis le { $when }
club-organiser = responsable
club-invite = Inviter
club-invite-title = Inviter du monde au club
club-invite-help = Toute personne qui ouvre ce lien peut rejoindre le club, et voir alors son classement.
club-member-menu = Options pour { $name }
club-link = Donner un nouveau lien
club-link-help = Si { $name } a perdu son appareil, un nouveau lien lui permet de revenir. Ses autres appareils sont prévenus.
club-link-title = Un nouveau lien pour { $name }
club-link-given = Ne le donne qu’à { $name }. Il sert une seule fois, dans les 7 jours, et ne donne d’abord accès qu’à ce club.
club-hand-over = Nommer responsable
club-remove = Retirer du club
club-remove-help = Retirer quelqu’un remplace aussi le lien d’invitation, pour l’empêcher de revenir par là.
club-settings = Réglages du club
club-rename = Renommer
club-new-season = Lancer la saison { $season }
club-new-season-help = Le classement d’une saison repart de zéro. Les saisons passées et le classement général sont gardés.
club-new-invite = Remplacer le lien d’invitation
club-new-invite-help = L’ancien lien ne marchera plus. Les membres restent.
club-leave = Quitter le club
club-leave-help = Si tu reviens, tu retrouveras ton classement.
    .organiser = { $name } deviendra responsable. Si tu préfères quelqu’un d’autre, nomme d’abord cette personne responsable.
    .last = Tu es le dernier membre : le club et son classement seront supprimés.

## diagnoses.ftl

diagnosis-not-a-choice = choisis parmi { $choices }
diagnosis-field-missing = ce champ manque
diagnosis-field-unknown = cette clé n’existe pas
diagnosis-not-an-object = il faut un objet JSON
diagnosis-not-a-list = il faut une liste
diagnosis-not-a-whole-number = il faut un nombre entier
diagnosis-not-a-string = il faut du texte
diagnosis-not-a-boolean = il faut true ou false
diagnosis-too-low = il faut au moins { $least }
diagnosis-too-high = il faut au plus { $most }
diagnosis-too-short = sa longueur doit être d’au moins { $least }
diagnosis-too-long = sa longueur doit être d’au plus { $most }
diagnosis-field-invalid = cette valeur n’est pas permise ici
diagnosis-not-text = ce n’est pas du texte UTF-8 ; enregistre le fichier en UTF-8
diagnosis-repeated-key = la clé { $key } est donnée deux fois
diagnosis-json-long-number = le JSON contient un nombre trop long
diagnosis-json-too-deep = le JSON a plus de { $most } niveaux d’imbrication
diagnosis-json-cut-off = le JSON qui commence ici est tronqué
diagnosis-not-json = JSON non valide à la colonne { $column }
diagnosis-json-count = il faut un seul objet JSON, et il y en a { $count }
diagnosis-boolean-for-number = il faut un nombre entier, pas { $found }
diagnosis-not-an-id = il faut du texte ou un nombre entier
diagnosis-wrong-shape = il faut [{ $parts }]
diagnosis-endless-number = un nombre est trop grand
diagnosis-course-size = le parcours fait { $size } ; les côtés vont de 1 à { $most }
diagnosis-off-the-course = { $cell } est hors du parcours
diagnosis-two-floors = la case { $cell } a deux sortes de sol
diagnosis-two-docks = la case { $cell } a deux quais
diagnosis-two-flags = la case { $cell } a deux drapeaux
diagnosis-on-a-pit = { $cell } est un trou
diagnosis-element-registers = { x-element } en { $cell } doit avoir des registres de 1 à { $most }
diagnosis-element-beams = { x-element } en { $cell } doit avoir de 1 à { $most } rayons
diagnosis-course-mark-or-comment = { $found } n’est ni un mot-clé ni une case : . { $marks } ou d1, d2… Dans une rangée, # est un trou : un commentaire y commence donc par //
diagnosis-course-mark = { $found } n’est ni un mot-clé ni une case : . { $marks } ou d1, d2…
diagnosis-course-repeated-line = il y a deux lignes « { $keyword } »
diagnosis-course-too-large = un parcours a { $most } cases de côté au maximum
diagnosis-course-line-beams = il faut une ligne comme : { $example }, avec 1 à 3 rayons
diagnosis-course-line-registers = il faut une ligne comme : { $example }, avec des registres de 1 à 5
diagnosis-course-line = il faut une ligne comme : { $example }
diagnosis-course-row-length =
    cette rangée a { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }, et celles du dessus en ont { $width }
diagnosis-course-off-board = { $x },{ $y } est hors de ce plateau de { $size }
diagnosis-course-format = cette version lit le format de parcours { $known }, pas { $found }
diagnosis-course-repeated-board = deux plateaux s’appellent { $board }
diagnosis-course-repeated-flag = deux drapeaux portent le numéro { $number }
diagnosis-course-flags-on-one-cell = il y a deux drapeaux en { $x },{ $y }
diagnosis-course-keyword = il faut course, about, place, flag, dock ou board, et non { $found }
diagnosis-course-quoted = il faut une ligne comme : quoted course "Pile // Face", avec une chaîne JSON
diagnosis-course-empty-board = le plateau { $board } n’a aucune rangée
diagnosis-course-unknown-board = aucun plateau ne s’appelle { $board } ; il y a { $boards }
diagnosis-course-overlap = le plateau { $board } en chevauche un autre en { $x },{ $y }
diagnosis-course-too-many-elements = un parcours a en tout { $most } de ces éléments au maximum : { $keywords }
diagnosis-course-flag-numbers = numérote les drapeaux à partir de 1, sans doublon ; ici, il y a { $numbers }
diagnosis-course-many-flags = le drapeau { $number } dépasse la limite de { $most }
diagnosis-course-flag-footing = le drapeau { $number } est sur un trou ou hors du parcours, en { $x },{ $y }
diagnosis-course-too-small = la taille est de { $size }, et les plateaux demandent { $needed }
diagnosis-course-no-name = le parcours n’a pas de nom ; commence par une ligne comme : course Premier boulot
diagnosis-course-no-board = aucun plateau n’est placé ; ajoute une ligne comme : { $example }
diagnosis-course-dock-footing = le quai { $number } est sur un trou ou hors du parcours, en { $x },{ $y }
diagnosis-course-docks-on-one-cell = il y a deux quais en { $x },{ $y }
diagnosis-course-few-docks = il faut au moins 2 quais dans un parcours
diagnosis-course-dock-numbers = numérote les quais à partir de 1, sans doublon ; ici, il y a { $numbers }
diagnosis-course-no-flag = il faut au moins 1 drapeau dans un parcours
diagnosis-tiled-repeated-flag = deux drapeaux portent le numéro { $number }, en { $first } et en { $second }
diagnosis-tiled-unknown-tile = tuile { $number } inconnue en { $x },{ $y } ; efface-la ou remplace-la dans Tiled
diagnosis-tiled-only-board = il faut au moins 2 quais et 1 drapeau dans un parcours ; ouvre le plan dans l’éditeur de parcours pour les ajouter
diagnosis-tiled-few-docks = il faut au moins 2 quais dans un parcours ; ouvre le plan dans l’éditeur de parcours pour les ajouter
diagnosis-tiled-no-flag = il faut au moins 1 drapeau dans un parcours ; ouvre le plan dans l’éditeur de parcours pour en ajouter un
diagnosis-tiled-entities = un plan ne peut pas déclarer d’entités ni d’attributs XML
diagnosis-tiled-xml = XML non valide à la colonne { $column }
diagnosis-tiled-number = dans la balise { $element }, { $name } doit être un nombre entier
diagnosis-tiled-size = le plan fait { $size } ; les côtés vont de 1 à { $most }
diagnosis-tiled-sheet = le plan n’est pas dessiné avec le jeu de { $count } tuiles de RoboRally
diagnosis-tiled-damaged = les tuiles de ce calque sont abîmées
diagnosis-tiled-encoding = un calque enregistré en { $found } est illisible ; dans Tiled, règle le format des calques de tuiles sur CSV
diagnosis-tiled-long = ce calque a plus que ses { $count } tuiles
diagnosis-tiled-short = ce calque n’a que { $found } de ses { $count } tuiles
diagnosis-tiled-cells = les calques d’un plan ont en tout { $most } cases au maximum
diagnosis-tiled-no-map = ce XML contient un élément { $found }, et non un plan Tiled ; choisis le fichier .tmx
diagnosis-tiled-shape = le plan est de type { $found }, et non orthogonal
diagnosis-tiled-object = la tuile { $number } est placée comme un objet ; dessine-la sur un calque de tuiles
diagnosis-tiled-empty = le plan n’a aucune tuile
diagnosis-needs-option-cards = cette variante demande des cartes Option, et option_cards vaut false
diagnosis-two-clocks = choisis soit un rythme lent, soit des tours minutés
diagnosis-superbot-in-teams = SuperBot se joue à tous contre un, donc pas par équipes
diagnosis-capture-fixed = cette variante vaut pour des drapeaux à toucher, et dans Capture du drapeau on les porte
diagnosis-capture-boards = Capture du drapeau demande deux plateaux entiers de 12x12 côte à côte, sans zone de départ, et le parcours fait { $size }
diagnosis-capture-flags = Capture du drapeau demande deux drapeaux, un sur chaque plateau
diagnosis-capture-room = Capture du drapeau demande { $cells } cases sans trou dans les six rangées du fond de chaque plateau
diagnosis-game-docks = ce jeu demande au moins { $fewest } quais, et le parcours en a { $count }
diagnosis-game-flags = ce jeu est une course aux drapeaux, et le parcours n’en a aucun
diagnosis-toggle-flags = Chassé-croisé demande exactement trois drapeaux, et le parcours en a { $count }
diagnosis-war-lives = Champ de bataille se gagne en prenant des vies : elles ne peuvent pas être illimitées
diagnosis-war-flags = cette variante demande des drapeaux, et Champ de bataille n’en a pas
diagnosis-not-a-direction = la direction { $found } n’existe pas ; utilise N, E, S ou W
diagnosis-not-a-whole-cell = { $found } n’est pas une case ; donne x et y en nombres entiers
diagnosis-wall-off-board = le mur en { $cell } est hors du plateau de { $size }
diagnosis-block-off-board = la case pleine en { $cell } est hors du plateau de { $size }
diagnosis-barrier-off-board = la barrière en { $cell } est hors du plateau de { $size }
diagnosis-target-off-board = la cible en { $cell } est hors du plateau de { $size }
diagnosis-robot-off-board = le robot { x-couleur } en { $cell } est hors du plateau de { $size }
diagnosis-wrong-list = { $key } doit être une liste de ({ $parts })
diagnosis-wall-side = le mur en { $cell } a pour côté { $found } ; utilise N, E, S ou W
diagnosis-board-size = le plateau fait { $size } ; les côtés vont de { $least } à { $most }
diagnosis-barrier-incomplete = la barrière en { $cell } doit avoir une pente, / ou \, et la couleur d’un robot
diagnosis-barrier-cell-taken = la barrière en { $cell } est sur une case pleine ou sur une autre barrière
diagnosis-slow-classic = le mode classic ne peut pas être lent ; choisis race ou ladder
diagnosis-empty-range = optimum_min vaut { $least }, plus que optimum_max, qui vaut { $most }
diagnosis-set-and-board = un lot de défis a ses propres plateaux ; retire board
diagnosis-set-on-ladder = Le mode Échelle ne peut pas jouer un lot de défis : il donne à chacun son propre jeton.
diagnosis-set-needs-no-move = le défi { $number } ne demande aucun coup ; retire-le
diagnosis-board-too-small = une table demande { $least } cases libres que des murs ne séparent pas de la cible
diagnosis-asp-rule = cette règle produit des faits { $fact }, et aucune règle n’est exécutée ; écris-les un par un
diagnosis-asp-shape = il faut { $shape }, avec des nombres entiers ou des constantes données par #const
diagnosis-asp-unknown-fact = le fait { $fact } est inconnu ; utilise { $choices }
diagnosis-asp-no-dim = aucun fait dim ne donne la taille du plateau
diagnosis-asp-dim-from-one = dim compte à partir de 1
diagnosis-asp-dim-missing = il manque dim({ $number }) ; écris dim(1..{ $side }) pour tout le côté
diagnosis-unknown-robot = il n’y a pas de robot { $found } ; les couleurs sont { $choices }
diagnosis-asp-constant = il faut une constante comme #const dimension=16.
diagnosis-asp-constant-twice = la constante { $constant } a deux valeurs
diagnosis-asp-include = #include n’est pas suivi ; mets à sa place les faits de ce fichier
diagnosis-asp-fact = il faut un fait terminé par un point, comme pos(red,1,1).
diagnosis-code-version = le code de plateau est en version { $version } : il est mal recopié, ou vient d’un Robotable plus récent
diagnosis-code-damaged = le code de plateau est mal recopié ou tronqué
diagnosis-drawing-line-twice = { $key } est donné deux fois pour un même plateau
diagnosis-drawing-stray-line = il faut le bord supérieur d’un plateau, une ligne comme « target: red », ou une note avec #
diagnosis-drawing-unknown-line = { $key } est inconnu ; utilise « id », « target » ou { $rule }
diagnosis-drawing-rule-ambiguous = { $rule } peut valoir pour le plateau du dessus ou celui du dessous ; mets une ligne vide du côté du plateau qui n’est pas concerné
diagnosis-drawing-no-board = aucun plateau ne suit ; une ligne « id: » se met au-dessus de son plateau
diagnosis-drawing-no-target = le plateau n’a pas de cible ; marque sa case avec { $mark }
diagnosis-drawing-no-target-color = la cible n’a pas de couleur ; ajoute une ligne comme « target: red » sous le plateau
diagnosis-drawing-target-color = la couleur de la cible doit être parmi { $choices }
diagnosis-drawing-rule-value = « must ricochet » vaut yes ou no
diagnosis-drawing-block-as-wall = # se trouve entre des cases qui ne sont pas toutes deux pleines ; les murs s’écrivent | et ---
diagnosis-drawing-top-rim = le bord supérieur doit s’écrire +---+---+, avec { $characters } caractères par case
diagnosis-drawing-tab = il y a une tabulation dans le plateau ; utilise des espaces
diagnosis-drawing-line-length = cette ligne du plateau a { $found } caractères, et le bord supérieur en a { $expected }
diagnosis-drawing-bottom-rim = le plateau doit finir ici par un bord comme +---+---+, sous une rangée de cases
diagnosis-drawing-cells-expected = il faut une rangée de cases avec | aux deux bouts ; les rangées de cases et de murs alternent
diagnosis-drawing-between-cells = { $found } se trouve entre les cases [{ $x }, { $y }] et [{ $next }, { $y }] ; seul | y est permis
diagnosis-drawing-walls-expected = il faut une ligne qui commence par + ; les rangées de cases et de murs alternent
diagnosis-drawing-under-cell = { $found } se trouve sous la case [{ $x }, { $y }] ; seul --- y est permis
diagnosis-drawing-at-corner = { $found } se trouve au coin d’une case ; seuls + et . y sont permis
diagnosis-drawing-several-targets = il y a une deuxième cible en [{ $x }, { $y }] ; un défi n’a qu’une cible
diagnosis-drawing-in-cell = la case [{ $x }, { $y }] contient { $found } ; utilise un robot ({ $robots }), *, ### ou une barrière comme /g
diagnosis-drawing-second-robot = il y a un deuxième robot { x-couleur } en [{ $x }, { $y }] ; le noir s’écrit K, et la cible *
diagnosis-game-id-damaged = l’identifiant de partie est mal recopié ou tronqué ; il doit ressembler à 0123+41+00F00FFF+21
diagnosis-game-id-robots = l’identifiant de partie a { $robots } robots : son troisième bloc doit donc avoir { $digits } chiffres
diagnosis-game-id-vortex = la cible de l’identifiant de partie, { $cell }, n’est pas une cible multicolore de son plateau
diagnosis-game-id-target = la cible de l’identifiant de partie, { $cell }, n’est pas une cible du robot { x-couleur } sur son plateau
diagnosis-dump-mistyped = l’export DriftingDroids est mal recopié ou tronqué ; copie-le de nouveau, de ! à !
diagnosis-dump-version = l’export DriftingDroids est en version { $version } ; seule la version 0 est connue
diagnosis-dump-robots = nombre de robots dans l’export DriftingDroids : { $count } ; un défi en a de 1 à { $most }
diagnosis-dump-damaged = les données de l’export DriftingDroids sont abîmées
diagnosis-dump-too-large = l’export DriftingDroids est trop gros : décompressé, il dépasse la limite de { $most } Ko
diagnosis-dump-one-way-wall = le mur entre { $cell } et { $beyond } n’arrête les robots que d’un côté
diagnosis-dump-several-targets = l’export a plusieurs cibles, et aucune n’est active ; choisis-en une dans DriftingDroids
diagnosis-dump-no-target = l’export n’a pas de cible active ; choisis-en une dans DriftingDroids
diagnosis-dump-barriers = un export ne peut pas contenir de barrières, car DriftingDroids n’en a pas
diagnosis-dump-too-narrow = un export demande un plateau d’au moins { $least } cases de côté
diagnosis-dump-robot-missing = un export demande le robot { x-couleur } : DriftingDroids prend ses robots dans l’ordre rouge, vert, bleu, jaune, noir
diagnosis-fact-off-board = la case ({ $x }, { $y }) est hors du plateau de { $width }x{ $height }
diagnosis-robot-placed-twice = le robot { x-couleur } est placé deux fois
diagnosis-fact-robots-share-cell = les robots { x-premier-robot } et { x-second-robot } sont tous deux en ({ $x }, { $y })
diagnosis-no-target = il n’y a pas de cible
diagnosis-several-targets = un défi n’a qu’une cible ; retire la deuxième et les suivantes
diagnosis-not-a-compass-point = { $found } n’est pas une direction ; utilise { $choices }
diagnosis-not-a-code = il faut un code de plateau, un identifiant de partie ou un export DriftingDroids
diagnosis-pddl-section-count = un problème PDDL doit avoir exactement un ({ $section } ...)
diagnosis-pddl-outside = { $found } se trouve hors du problème PDDL
diagnosis-pddl-unclosed = la parenthèse qui s’ouvre ici n’est jamais fermée
diagnosis-pddl-domain = ceci est un domaine PDDL ; donne plutôt un fichier de problème
diagnosis-pddl-unknown-section = ({ $section } ...) est inconnu ; utilise { $choices }
diagnosis-pddl-metric = seuls les coups sont comptés : utilise (:metric minimize (total-cost))
diagnosis-pddl-no-cells = aucun objet n’a un nom comme cell-1-1
diagnosis-pddl-not-next = { $end } n’est pas la voisine de { $start } du côté { $side }
diagnosis-pddl-costs = seuls les coups sont comptés : go-cost doit valoir 1, et tous les autres coûts 0
diagnosis-pddl-fact = il faut (next A B DIRECTION), (blocked A DIRECTION), (free A) ou (at ROBOT A)
diagnosis-pddl-goal = il faut le but (at ROBOT CASE)
diagnosis-pddl-free-and-held = { $cell } est libre, et contient pourtant un robot
diagnosis-pddl-not-free = { $cell } n’est pas libre, et ne contient aucun robot
diagnosis-pddl-one-way-wall = le mur est à sens unique : il manque { $missing }
diagnosis-pddl-next-missing = il manque (next { $start } { $end } { $side })
diagnosis-pddl-not-a-cell = { $found } n’est pas une case ; les cases ont des noms comme cell-1-1
diagnosis-pddl-not-a-robot = { $found } n’est pas un robot ; leurs noms vont de robot-1 à robot-{ $most }
diagnosis-set-too-long = il y a plus de { $most } défis là-dedans
diagnosis-several-puzzles = il y a { $count } défis là-dedans ; n’en donne qu’un
diagnosis-no-puzzle = il n’y a aucun défi là-dedans
diagnosis-unknown-puzzle-format = il faut un défi en JSON, un code de plateau, un dessin qui commence par +---+, un identifiant de partie ou un export DriftingDroids, un niveau Roboyard, du PDDL ou de l’ASP
diagnosis-level-cut-off = le niveau est peut-être tronqué : sa dernière instruction n’a pas de « ; »
diagnosis-level-statement = { $found } est inconnu ; un niveau Roboyard contient board:W,H; des murs comme h3,2; et v3,2; des robots comme rr1,5; et une cible comme tr8,7;
diagnosis-level-size = un niveau Roboyard doit commencer par sa taille, comme board:16,16;
diagnosis-not-drawable = to_svg dessine un Board, un Puzzle ou une Position, et a reçu { $found }
diagnosis-key-misplaced = { $key } est inconnu ; { $meant } se met à côté de { $within }, pas dedans
diagnosis-key-misspelt = la clé { $key } est inconnue ; voulais-tu dire { $meant } ?
diagnosis-key-holds-cells = la clé { $key } est inconnue, et contient des cases qui seraient ignorées ; utilise { $choices }, ou mets une note sous « notes »
diagnosis-key-holds-rule = la clé { $key } est inconnue, et contient une règle qui serait ignorée ; utilise { $choices }, ou mets une note sous « notes »
diagnosis-puzzle-part-type = dans un défi, { $part } doit être de type { $kind }, et non { $found }
diagnosis-no-robots = il n’y a pas de robot
diagnosis-robot-on-block = le robot { x-couleur } en { $cell } est sur une case pleine
diagnosis-robot-on-barrier = le robot { x-couleur } en { $cell } est sur une barrière
diagnosis-robots-share-cell = les robots { x-premier-robot } et { x-second-robot } sont tous deux en { $cell }
diagnosis-target-on-block = la cible en { $cell } est sur une case pleine
diagnosis-target-without-robot = la cible est celle du robot { x-couleur }, et il n’y a pas de robot de cette couleur
diagnosis-play-needs-moves = play prend des coups, comme les .moves d’une solution, et a reçu { $found }
diagnosis-not-a-move = un coup est une couleur et une direction, comme ('red', 'N'), et non { $found }
diagnosis-not-a-puzzle = { $function } prend un Puzzle, et a reçu { $found }
diagnosis-no-range-of-lengths = ce n’est pas une plage de longueurs ; va en montant, entre 1 et { $most }
diagnosis-ricochet-in-one = un robot qui doit ricocher a besoin de 2 coups, sauf s’il y a des barrières
diagnosis-course-part = un parcours n’a pas d’élément de ce nom
diagnosis-course-board-side = un côté fait { $most } cases au maximum, et n’est pas négatif
diagnosis-course-board-area = ils couvrent plus que le parcours
diagnosis-not-unicode = ce n’est pas de l’Unicode valide
diagnosis-drive-players = ce parcours et ce jeu accueillent de { $fewest } à { $most } joueurs
diagnosis-replay-too-large = le replay contient plus de { $most } objets et listes
diagnosis-body-cut-off = le corps de la requête est tronqué
diagnosis-no-name = donne un nom, ou la clé d’un joueur
diagnosis-not-slow = on ne peut ajouter des heures qu’à une partie lente
diagnosis-not-a-replay = ce n’est pas un replay de Robotable
diagnosis-newer-replay = ce replay vient d’un Robotable plus récent ; fais la mise à jour pour l’ouvrir
diagnosis-replay-part = un replay n’a pas d’élément de ce nom
diagnosis-partial-replay = un replay contient une seule partie, du début à la fin
diagnosis-replay-name = il n’y en a pas pour la place { $seat }
diagnosis-replay-unicode = il contient du texte qui n’est pas de l’Unicode valide

## errors.ftl

request-unreachable = Le serveur est injoignable.
request-failed = Le serveur a répondu { $status }.
sending-refused = { $action } n’a pas compté. { $reason }
sending-tap-refused = Ton action n’a pas compté. { $reason }
sending-accepted = { $action } a bien compté.
error-no-such-table = Aucune table n’a ce code.
error-code-taken = Une autre table a déjà ce code.
error-table-full =
    La table est pleine : avec ces options, elle a { $most ->
        [one] { $most } place
       *[other] { $most } places
    }.
error-table-locked = L’hôte a fermé cette table aux nouveaux joueurs. Tu peux regarder.
error-game-started = La partie a commencé. Tu peux regarder, et prendre place à la fin.
    .playing = Une partie est en cours.
error-no-token = Il faut une place à la table pour faire ça.
error-bad-token = Tu n’as pas de place à cette table.
error-bad-invite = Ce lien a déjà servi ou a été remplacé. Demandes-en un autre à l’hôte.
error-no-such-seat = Il n’y a personne à cette place.
    .not-removed = Cette place n’a été retirée à personne depuis le début de la partie.
error-seat-in-use = { $name } est là : personne d’autre ne peut transférer sa place.
error-not-host = Seul l’hôte peut faire ça.
    .stand-in = Tu remplaces l’hôte : tu peux seulement faire avancer la partie.
error-not-here = L’hôte doit être une personne présente.
error-too-few-players =
    Il faut { $fewest ->
        [one] { $fewest } joueur
       *[other] { $fewest } joueurs
    } pour ce jeu. Invite quelqu’un ou ajoute un bot.
error-uneven-teams = Les équipes doivent être égales : { $teams } équipes de { $size }.
    .odd = Par équipes, il faut 4, 6 ou 8 joueurs, et vous êtes { $count }.
error-too-many-players =
    Avec ces options, il y a { $most ->
        [one] { $most } place
       *[other] { $most } places
    }, et vous êtes { $count }.
error-paused = L’hôte a mis la partie en pause.
error-reactions-muted = L’hôte a désactivé les réactions.
error-too-late = Trop tard : la table est passée à la suite.
    .game = Trop tard : cette partie est finie.
    .round = Trop tard : cette manche est finie.
    .turn = Trop tard : ce tour est fini.
error-not-playing = Tu ne joues pas dans cette partie.
    .lobby = La partie n’a pas commencé.
    .finished = La partie est finie.
    .no-robot = Tu n’as pas de robot en course.
    .lesson-over = Le tour de la leçon est fini.
error-not-asked = La table n’attend pas ça de toi.
    .another-shows = Quelqu’un d’autre montre son chemin.
    .power-down = Il est trop tard pour changer l’annonce de mise en veille de ce tour.
error-wrong-phase = Pas maintenant.
    .dealing = Pas maintenant : le prochain jeton arrive.
    .thinking = Pas maintenant : le sablier n’est pas encore retourné.
    .bidding = Pas maintenant : le sablier s’écoule.
    .demonstrating = Pas maintenant : quelqu’un montre son chemin.
    .judging = Pas maintenant : on vérifie un sans-faute.
    .review = Pas maintenant : la manche est finie.
    .finished = Pas maintenant : la partie est finie.
error-wrong-mode = Dans ce mode, envoie un chemin entier.
    .bid-first = Annonce d’abord : dans ce mode, on montre son chemin coup par coup.
error-bid-not-lower = Tu es déjà à { $moves }, et tu ne peux que descendre.
error-not-a-solution = Ce chemin ne gagne pas le jeton.
error-no-such-robot = Ce robot n’est pas sur ce plateau.
error-goes-nowhere = Le robot { x-couleur } finirait sur sa case de départ.
    .off-board = Ce robot est hors du plateau.
error-ends-on-barrier = Le robot { x-couleur } ne peut pas s’arrêter sur une barrière.
error-endless-move = Le robot { x-couleur } ne s’arrêterait jamais.
error-none-found = Aucun défi de ce genre n’est sorti. Réessaie, ou demandes-en un plus facile.
error-puzzle-in-play = Une table joue ce défi en ce moment. Redemande à la fin de sa manche.
error-incomplete-program = Il faut une carte dans chaque registre.
    .register = Il faut une carte dans le registre { $register }.
error-register-locked = Le registre { $register } est bloqué.
error-not-in-hand = Cette carte n’est pas dans ta main.
error-card-used-twice = Une carte ne peut pas être dans deux registres.
error-no-flop = Il n’y a de flop et de registres ouverts qu’au Hold ’Em.
error-not-in-flop = Cette carte n’est pas dans le flop.
error-no-damage = Seul un robot en marche qui a des dégâts peut annoncer une mise en veille.
error-no-power-down = Les Rebuts d’usine ne peuvent pas se mettre en veille.
error-answer-needed = C’est à toi de répondre : oui ou non.
error-illegal-entry = Tu ne peux pas revenir sur cette case.
    .facing-robot = Tu ne peux pas revenir face à un robot qui est à { $cells } cases ou moins.
error-option-unavailable = Tu ne peux pas utiliser cette carte Option maintenant.
error-no-such-choice = Ce choix n’est pas proposé.
error-illegal-pair = Tes cartes Option ne permettent pas de lier ces deux cartes.
    .too-many = Avec autant de cartes liées, un registre resterait vide.
error-no-such-course = Ce parcours n’existe pas sur ce serveur.
error-no-such-lesson = Cette leçon n’existe pas.
error-no-such-puzzle = Ce défi n’existe pas.
error-malformed =
    .name-length = Un nom a de 1 à { $most } caractères.
    .name-lines = Un nom doit tenir sur une ligne de texte ordinaire.
    .name-invisible = Un nom doit avoir au moins un caractère visible.
    .date = Ce jour n’est pas dans le calendrier. Écris-le comme ceci : 2027-01-31.
    .no-course = Ce serveur n’a pas ce parcours.
    .fourth-life = Pour une quatrième vie, il faut { $fewest } joueurs, et ce parcours a { $docks } quais.
request-fault-in-field = { $field } : { $cause }
request-fault-at-line = ligne { $line } : { $cause }
error-too-large = Cela dépasse la limite de { NUMBER($limit, useGrouping: 0) } Ko.
error-no-such-replay = Ce lien ne mène à aucune partie terminée.
error-newer-format = Ce fichier vient d’un Robotable plus récent ; fais la mise à jour pour l’ouvrir.
error-no-key = Seul un joueur peut faire ça. Écris d’abord ton nom.
error-bad-key = Ce joueur n’est plus sur cet appareil. Ouvre son lien personnel.
error-bad-link = Ce lien personnel ne marche plus. Crées-en un autre.
error-key-limited = Pour l’instant, le lien d’un responsable ne donne accès qu’à son club.
    .seat = Ta place est sur un autre appareil. Demande à l’hôte de la transférer ici.
error-no-such-club = Tu ne fais pas partie de ce club.
    .invite = Cette invitation ne marche plus. Demandes-en une autre.
error-no-such-member = Ce joueur n’est pas dans le club.
error-not-organiser = Il faut être responsable du club pour faire ça.
error-not-next-season = La prochaine saison est la saison { $season }.
error-club-limit = Un joueur peut être dans { $most } clubs au maximum.
error-club-full = Un club a { $most } membres au maximum.
    .shared = Le club n’a plus de place. Retire d’abord quelque chose.
error-player-full = Le serveur n’a plus de place pour tes créations. Supprimes-en quelques-unes.
error-too-many-requests = Trop de demandes viennent de ton réseau. { request-wait }
error-too-many-guesses = Trop de mauvais codes de table viennent de ton réseau. { request-wait }
error-too-many-passwords = Trop de mauvais mots de passe viennent de ton réseau. { request-wait }
error-password-needed = Pour ça, il faut le mot de passe de ce serveur. Tu n’en as pas besoin pour rejoindre la table d’un ami.
error-wrong-password = Ce n’est pas le bon mot de passe. Vérifie les majuscules et réessaie.
error-too-many-tables = Trop de tables ont été ouvertes depuis ton réseau. { request-wait }
error-too-many-new-clubs = Trop de clubs ont été créés depuis ton réseau. { request-wait }
error-too-many-new-players = Trop de joueurs ont été créés depuis ton réseau. { request-wait }
error-too-many-belongings = Trop de choses ont été enregistrées depuis ton réseau. { request-wait }
error-too-many-reactions = Tu envoies des réactions trop vite. { request-wait }
request-wait =
    Réessaie dans { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }.
error-too-many-connections = Trop de connexions sont ouvertes. Réessaie dans un instant.
    .network = Trop de tables sont ouvertes sur les appareils de ton réseau. Fermes-en quelques-unes.
    .watchers = Trop de monde regarde cette table.
    .seat = Cette place est ouverte dans trop d’onglets. Fermes-en quelques-uns.
error-too-many-searches = Le solveur est occupé par d’autres recherches. Réessaie dans un instant.
error-too-many-uploads = Le serveur est occupé par d’autres replays. Réessaie dans un instant.
error-server-full = Ce serveur n’a plus de place pour une autre table. Réessaie plus tard.
error-busy = La table change trop vite. Rien n’a été modifié ; réessaie.
error-unavailable = Le serveur ne peut pas enregistrer : sa base de données est en panne. Réessaie dans un instant.
    .disk-full = Le serveur ne peut pas enregistrer : son disque est plein. Réessaie dans un instant.
error-bad-origin = Les pages d’un autre site ne peuvent pas utiliser ce serveur.
error-server-fault = Le serveur a fait une erreur. Rien n’a été modifié.

## history.ftl

games-current = Tes tables
games-past = Tes parties passées
games-all = Tout voir
games-more = Voir plus
games-my-page = { $name } : ton robot, tes parties et tes appareils
games-have-link = Utiliser un lien personnel
games-table = Table { $code }
games-table-with = Table { $code }, avec { $names }
games-clubs = Tes clubs
games-start-club = Créer un club
games-at-club = { $game } au club « { $club } »
games-count-for-club = Ici, les parties comptent pour « { $club } »
games-my-turn = À toi
games-status =
    { $status ->
        [lobby] pas commencée
        [finished] terminée
       *[playing] en cours
    }
games-nobody-won = Personne n’a gagné
games-you-won = Tu as gagné
games-your-team-won = Ton équipe a gagné : { $names }
games-won =
    { $count ->
        [one] { $names } a gagné
       *[other] { $names } ont gagné
    }
games-played-by = { $game } : { $names }
games-alone = { $game }, en solo
games-my-place =
    { $ordinal ->
        [one] { $place }re place à { $game }, avec { $names }
       *[other] { $place }e place à { $game }, avec { $names }
    }
games-bot-played = { $game } avec { $names }. Un bot a joué pour toi.
games-carry-on = Continuer sous le nom « { $name } »
tally-title =
    { $span ->
        [tonight] Ce soir
       *[all] À cette table
    }
tally-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
tally-wins =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
tally-score = { $name } ({ $wins })
tally-short =
    { $span ->
        [tonight] Victoires ce soir : { $scores }
       *[all] Victoires ici : { $scores }
    }

## home.ftl

home-dailies = Défis du jour
home-daily-solved =
    { $days ->
        [0] Résolu
        [1] Résolu
       *[other] Résolu, { $days } de suite
    }
home-daily-streak = Série de { $days } à tenir
home-more = Plus

## host-password.ftl

host-password-title = Ce serveur a un mot de passe
host-password-why = Il ne sert qu’à ouvrir une table ou à créer un club, jamais à les rejoindre. Demande-le à la personne qui gère ce serveur. Cet appareil s’en souviendra.
host-password-field = Mot de passe
host-password-send = Continuer

## pace.ftl

pace-option = Rythme
    .live = En direct
    .slow =
        { $unit ->
            [day]
                { $count ->
                    [one] Un jour par tour
                   *[other] { $count } jours par tour
                }
           *[hour]
                { $count ->
                    [one] Une heure par tour
                   *[other] { $count } heures par tour
                }
        }
pace-add-time =
    { $unit ->
        [day]
            { $count ->
                [one] Ajouter un jour
               *[other] Ajouter { $count } jours
            }
       *[hour]
            { $count ->
                [one] Ajouter une heure
               *[other] Ajouter { $count } heures
            }
    }
pace-clock =
    .hours = { $hours } h
    .days = { $days } j
pace-come-back = Tu peux fermer cette page. La partie reprend quand les autres ont fini (au plus tard : { $when }).
pace-catching-up = Voici ce qui s’est passé en ton absence.
tab-your-turn = À toi ! { table-window-title }

## player.ftl

player-rename = Renommer
player-name-taken = Un autre joueur de cet appareil a déjà ce nom.
player-robot = Ton robot
player-robot-nickname =
    { $robot ->
        [0] Boum
        [1] Bip-Bip
        [2] Bricole
        [3] Boing
        [4] Zouzou
        [5] Mimine
        [6] Bonbon
        [7] Pinçon
        [8] Zéphyr
        [9] Tisane
        [10] Zappy
       *[11] Comète
    }
player-robot-described =
    { $robot ->
        [0] { $name }, le taureau rouge
        [1] { $name }, la balle bleue
        [2] { $name }, l’ouvrier jaune
        [3] { $name }, la grenouille verte
        [4] { $name }, la soucoupe volante violette
        [5] { $name }, le chat orange
        [6] { $name }, le lapin rose
        [7] { $name }, le crabe turquoise
        [8] { $name }, l’hélicoptère vert citron
        [9] { $name }, la bouilloire marron
        [10] { $name }, la télé indigo
       *[11] { $name }, la fusée blanche
    }
player-no-games = Quand tu finis une partie, elle est gardée ici avec son replay.
player-on-device = Joueurs sur cet appareil
player-add-another = Ajouter un joueur
player-nobody = Qui joue ?
player-nobody-help = Écris un nom pour garder tes parties, tes leçons et tes brouillons. Pas besoin de mot de passe.
player-new-name = Nom du nouveau joueur
player-add = Ajouter
player-paste-link = Ou colle un lien personnel
player-open-link = Ouvrir
player-not-a-link = Ce n’est pas un lien personnel. Crées-en un sur la page du joueur.
player-link-title = Ceci est un lien personnel
player-link-help = Il amène un joueur sur cet appareil, avec ses parties, ses leçons et ses brouillons. Ne l’utilise que si c’est le tien.
player-link-accept = Jouer ici aussi
player-link-decline = Pas maintenant
player-devices = Tes autres appareils
player-devices-help = Un lien personnel t’amène sur un autre téléphone ou ordinateur. Gardes-en un en lieu sûr, au cas où tu perdrais cet appareil.
player-make-link = Créer un lien personnel
player-your-link = Ton lien personnel
player-your-link-help = Scanne-le ou ouvre-le sur l’autre appareil. Toute personne qui l’a peut jouer sous le nom « { $name } », tant que tu ne l’as pas désactivé.
player-key =
    { $kind ->
        [this] Cet appareil
        [link] Lien personnel
       *[device] Autre appareil
    }
player-key-since = Depuis : { $when }
player-key-revoke = Désactiver
player-key-remove = Retirer
player-leave-title = Retirer { $name } de cet appareil ?
player-leave-help = Un lien personnel fera revenir { $name }, sans rien perdre.
player-leave-last = { $name } n’a ni lien personnel ni autre appareil : tout retour serait impossible. Crée d’abord un lien.
player-leave-confirm = Retirer de cet appareil
player-unsent = Une partie de ton travail n’est pas encore arrivée au serveur. Réessaie dans un instant.
player-data = Tes données
player-data-help = Le serveur garde ton nom, ton robot, tes résultats, tes leçons, ta série, tes plateaux et tes brouillons.
player-download = Tout télécharger
player-delete = Me supprimer
player-delete-title = Supprimer { $name } ?
player-delete-help = Tu quittes toutes les tables, tes leçons et tes brouillons sont supprimés, et ton nom est effacé des parties passées. Tu ne pourras rien récupérer.
player-delete-cancel = Annuler
player-delete-confirm = Supprimer { $name } pour de bon

## plot.ftl

plot-numbers = Voir les chiffres

## podium.ftl

podium-show = Podium et trophées
podium-to-board = Plateau
podium-places = Classement et trophées
podium-place = Place { $place }
podium-you = toi
podium-best = Record de la table

## reactions.ftl

reactions-send = Envoyer une réaction
reactions-title = Réactions
reaction-bravo = Bien joué !
reaction-laugh = Ha ha !
reaction-wow = Waouh !
reaction-oops = Oups !
reaction-thinking = Hum…
reaction-love = J’adore !
reactions-at-table = Réactions à cette table
    .help = Si tu les désactives, personne ne peut en envoyer, et la télé n’en montre aucune.
reactions-here = Réactions sur cet appareil
    .help = Les petites images que les joueurs envoient.

## recovery.ftl

recovery-title = Un nouveau lien pour { $name }
recovery-made = Le { $when }, le responsable du club « { $club } » a créé un lien qui permet à un autre appareil de jouer sous le nom « { $name } ». Personne ne l’a encore ouvert. Annule-le si tu ne l’as pas demandé.
recovery-cancel = Annuler le lien
recovery-opened = Le { $when }, un autre appareil s’est mis à jouer sous le nom « { $name } », avec un lien du responsable du club « { $club } ». C’était toi ?
recovery-lock-out = Non, le bloquer
recovery-confirm = Oui, c’était moi
recovery-confirm-help = Si tu dis oui, cet appareil-là aura accès à tout : tes parties, tes clubs, tes leçons et tes brouillons.
recovery-limited = Tu reviens avec le lien d’un responsable : pour l’instant, cet appareil n’a accès qu’à son club. Le reste suivra quand tu auras répondu « C’était moi » sur un autre de tes appareils. Si tu n’en as pas, il suivra 14 jours après que chacun de tes clubs t’aura donné un lien.

## shell.ftl

list-gap = { " " }
list-comma = { ", " }
list-more =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
name-unknown = Quelqu’un
site-name = Robotable
site-home = Accueil de Robotable
dialog-close = Fermer
name-field = Ton nom
device-language = Langue
    .automatic = Celle du navigateur
    .failed = Impossible de charger la langue. Vérifie ta connexion.
device-sound = Son
device-sound-help = De petits sons sur cet appareil.
device-theme = Thème
device-theme-help = Pour cet appareil.
device-theme-auto = Automatique
device-theme-light = Clair
device-theme-dark = Sombre
home-tagline = Jeux de robots sur vos téléphones.
home-host = Ouvrir une table
home-code = Rejoindre avec un code
home-join = Entrer
home-by-yourself = En solo
home-replay = Ouvrir un replay
home-back = Retour à la table { $code }
home-unofficial = Non officiel. { $games } appartiennent à leurs éditeurs.
code-label = Code de la table
code-placeholder = CODE
code-missing = Le code d’une table a cinq lettres.
code-tv-title = Afficher une table sur cet écran
code-tv-help = Entre les cinq lettres qui sont en haut de l’écran des joueurs.
code-tv-show = Afficher
code-tv-host = Pas encore de table ? Ouvres-en une
visit-title = { $game } avec { $host }
visit-sit = Prendre place
visit-watch = Juste regarder
visit-other-device = Tu joues déjà sur un autre appareil ? Choisis « Changer d’appareil » dans son menu. S’il est éteint, l’hôte peut transférer ta place.
visit-use-link = Utiliser le lien
visit-unseated = Tu n’as plus de place ici
visit-unseated-why = Tu as quitté la table, l’hôte a retiré ta place, ou elle est passée sur un autre appareil.
visit-unseated-help = C’est une erreur ? Reste sur cette page : l’hôte peut te rendre ta place.
visit-back = Retour à la table
visit-missing-help = Essaie un autre code, ou ouvre une table
visit-moving = Ta place arrive ici…
visit-wait = Un petit instant
visit-wait-help = Cette page va réessayer toute seule.
visit-connecting = Recherche du serveur…
visit-missing = Il n’y a pas de table { $code }
visit-second-seat = { $name } joue déjà sur cet appareil
visit-second-seat-help = Ce lien amène ici la place d’un autre appareil. Tu ne serais plus { $name } à cette table.
visit-stay = Rester { $name }
table-help = Comment jouer
table-menu = Menu
table-invite = Inviter des amis
table-window-title = { $code } · { $game }
table-invite-button = Table { $code } : inviter
table-resume = Reprendre
table-pause = Pause
table-add-time = Ajouter 30 secondes
table-tv = Ouvrir la vue télé
table-end-game = Arrêter la partie pour tous
table-deletion-date = Sans activité, table supprimée le { $day }.
link-qr = Code QR du lien
link-copied = Copié
link-copy = Copier le lien
link-local-only = Seule cette machine peut l’ouvrir. Pour les téléphones, lance le serveur avec { $option }.
lobby-too-few =
    { $count ->
        [one] Il manque { $count } joueur : invite quelqu’un ou ajoute un bot.
       *[other] Il manque { $count } joueurs : invite quelqu’un ou ajoute un bot.
    }
lobby-game = Jeu
lobby-start = Lancer la partie
lobby-waiting = { $host } va lancer la partie
people-away =
    { $count ->
        [one] { $names } n’est pas là
       *[other] { $names } ne sont pas là
    }
start-away-help = C’est peut-être un téléphone verrouillé. Les absents pourront jouer à leur retour.
start-wait = Attendre
start-with-bots = Lancer, avec un bot en attendant
start-anyway = Lancer quand même
start-all-here = Tout le monde est là
people-title = Joueurs
people-count = { $count } sur { $most }
seat-left = hors jeu
seat-away = pas là
seat-bot =
    { $level ->
        [easy] bot facile
        [medium] bot moyen
        [hard] bot difficile
        [expert] bot expert
        [match] bot adaptatif
       *[other] bot { $level }
    }
seat-you = toi
seat-host = hôte
seat-stand-in = hôte par intérim
seat-removed = place retirée
seat-move-help = Ouvre ce lien sur l’autre appareil. Il ne sert qu’une fois.
seat-move = Changer d’appareil
seat-give = Donner cette place à quelqu’un
seat-to-bot = Faire jouer un bot en attendant
seat-make-host = Nommer hôte
seat-leave = Quitter la table
seat-remove = Retirer
seat-restore = Rendre la place
seat-restore-to = Rendre sa place à { $name }
seat-options = Options pour { $name }
button-tap-again = { $label } : touche encore
people-lock = Table fermée
people-lock-help = Plus personne ne peut prendre place. On peut toujours regarder.
people-add-bot = Ajouter un bot
people-next-bot = Niveau du prochain bot
people-bot-level =
    { $level ->
        [easy] Facile
        [medium] Moyen
        [hard] Difficile
        [expert] Expert
        [match] Adaptatif
       *[other] { $level }
    }
notice-joined = { $name } a pris place
notice-left = { $name } a quitté la table
notice-restored = { $name } a retrouvé sa place
notice-ended = { $name } a arrêté la partie
notice-paused = { $name } a mis la partie en pause
notice-resumed = { $name } a mis fin à la pause
notice-more-time = { $name } a ajouté du temps
notice-new-host = { $name } est maintenant l’hôte
notice-bot-in = Un bot joue pour { $name }
notice-bot-out = { $name } joue de nouveau
notice-moved = { $name } a changé d’appareil
banner-reconnecting = Reconnexion…
banner-action-waits = Reconnexion… { $action } partira ensuite.
banner-tap-waits = Reconnexion… Ta dernière action partira ensuite.
banner-last-game = Dernière partie : { $result }
banner-to-bot = Faire jouer un bot
banner-host-choosing = L’hôte choisit un jeu
banner-next-game = La partie suivante a commencé
banner-go = Y aller
banner-paused = En pause
banner-nobody-here = En pause jusqu’au retour d’un joueur
banner-bot-plays = Un bot joue pour toi
banner-take-back = Reprendre
stage-clock = Temps restant
stage-controls = Commandes
finish-nobody = Personne ne gagne
finish-you = Tu as gagné !
finish-stopped = Partie arrêtée, sans gagnant
finish-replay = Revoir
finish-rematch = Revanche
finish-change-game = Autre jeu
finish-host-picks = L’hôte choisit la suite.
finish-shared = { $names } gagnent ex æquo
finish-winner = { $name } gagne !
replay-title = Replay
replay-position = Position
replay-back = Reculer d’un pas
replay-forward = Avancer d’un pas
replay-pause = Pause
replay-play = Lecture
replay-download = Télécharger
replay-damaged = Ce replay est abîmé : impossible de l’afficher.
replay-open = Ouvrir un replay
replay-file = Un fichier de replay, de ce serveur ou d’un autre
replay-previous =
    { $chapter ->
        [turn] Tour précédent
       *[round] Manche précédente
    }
replay-next =
    { $chapter ->
        [turn] Tour suivant
       *[round] Manche suivante
    }
replay-bad-file = { $file } : { $reason }
lesson-not-passed = Leçon { $number } : { $title }
lesson-passed = Leçon { $number } réussie : { $title }
drafts-choose = Touche le { x-brouillon } à supprimer
drafts-earlier =
    { $noun ->
        [board] Tes anciens plateaux
       *[draft] Tes anciens brouillons
    }
drafts-confirm = Supprimer ce { x-brouillon } ?
drafts-unsaved = Ce navigateur n’a plus de place pour ton { x-brouillon }. Il sera perdu si tu fermes la page.
drafts-no-room = Plus de place pour ton { x-brouillon }
drafts-no-room-help = Ce navigateur ne peut pas garder le { x-brouillon } ouvert. Si tu ouvres l’autre, celui-ci sera perdu.
drafts-stay = Rester sur ce { x-brouillon }
drafts-cancel = Annuler
drafts-delete-one = En supprimer un…
drafts-confirm-help = Tu ne pourras pas le récupérer.
drafts-delete = Supprimer
drafts-keep = Le garder
drafts-open-anyway = Ouvrir l’autre quand même

## tv.ftl

tv-join = Scanne pour jouer, ou entre le code sur { $site }
tv-sound = Son : appuie sur une touche
tv-last-seconds = Plus que { $seconds } secondes !

## rally/awards.ftl

podium-score-rally = { x-drapeaux }
award-rally-flags-taken = Pie voleuse
    .detail =
        { $value ->
            [one] A chipé le drapeau adverse
           *[other] A chipé { $value } fois le drapeau adverse
        }
award-rally-flags-claimed = Porte-drapeau
    .detail =
        { $value ->
            [one] A conquis un drapeau pour son équipe
           *[other] A conquis { $value } fois un drapeau
        }
award-rally-crowns = Tête couronnée
    .detail =
        { $value ->
            [one] A pris la couronne de SuperBot
           *[other] A pris { $value } fois la couronne de SuperBot
        }
award-rally-pushes = Bulldozer
    .detail =
        { $value ->
            [one] A poussé un autre robot
           *[other] A poussé { $value } fois d’autres robots
        }
award-rally-trumps = As des cartes
    .detail =
        { $value ->
            [one] A coupé une fois
           *[other] A coupé { $value } fois
        }
award-rally-hits = Œil de lynx
    .detail = A touché { $value } fois d’autres robots
award-rally-flags = Tête chercheuse
    .detail =
        { $value ->
            [one] A atteint un drapeau
           *[other] A atteint { $value } drapeaux
        }
award-rally-comebacks = Increvable
    .detail =
        { $value ->
            [one] A repris la course après un crash
           *[other] A repris la course après { $value } crashs
        }
award-rally-belts = As de la glisse
    .detail = A surfé { $value } cases sur les tapis
award-rally-option-cards = Fan de gadgets
    .detail =
        { $value ->
            [one] A pioché une carte Option
           *[other] A pioché { $value } cartes Option
        }
award-rally-repairs = Mécano
    .detail =
        { $value ->
            [one] A réparé un dégât
           *[other] A réparé { $value } dégâts
        }
award-rally-gears = Toupie
    .detail = A fait { $value } pirouettes sur les engrenages
award-rally-walls = Passe-muraille
    .detail = A foncé { $value } fois dans un mur
award-rally-hits-taken = Peau dure
    .detail = A encaissé { $value } tirs
award-rally-cells = Globe-trotteur
    .detail = A parcouru { $value } cases

## rally/coach.ftl

coach-title = Ton coach
    .tab = { coach-title } · Robotable
coach-loading = Le coach étudie ta partie…
    .first = Sur un serveur tout neuf, la première analyse prend environ 15 secondes.
coach-unavailable = Le coach ne peut pas montrer cette partie
error-not-your-game = Il faut avoir joué cette partie pour voir ça.
error-no-such-turn = Tu n’as pas choisi de programme à ce tour.
coach-turns = Tes tours
    .previous = Tour précédent
    .next = Tour suivant
    .turn = Tour { $turn } : { $grade }
coach-grade =
    { $grade ->
        [best] Parfait
        [good] Bien
        [fair] Peut mieux faire
        [miss] Occasion manquée
       *[none] Non jugé
    }
coach-summary =
    { $turns ->
        [one] Tu as bien joué ton seul tour
       *[other]
            Tu as bien joué { $good ->
                [one] { $good } tour
               *[other] { $good } tours
            } sur { $turns }
    }
    .modest = Il y a plein de choses à découvrir dans cette course
    .none = Il n’y a aucun de tes choix à juger
    .unlucky = Tu as manqué de chance sur { x-tours }. Ça ne compte pas contre toi.
coach-withheld =
    { $turns ->
        [one] Le premier tour est laissé de côté : quelqu’un d’autre avait cette place, ou ses cartes n’ont pas été gardées.
       *[other] Les { $turns } premiers tours sont laissés de côté : quelqu’un d’autre avait cette place, ou leurs cartes n’ont pas été gardées.
    }
coach-skipped =
    { $turns ->
        [one] La course a été très longue : { $turns } tour du début est laissé de côté.
       *[other] La course a été très longue : { $turns } tours du début sont laissés de côté.
    }
coach-biggest-chance = Voir ta plus belle occasion : tour { $turn }
coach-first-turn = Revoir tes tours
coach-race = La course
    .plot = La distance de chacun jusqu’à l’arrivée, tour par tour
    .turns = Après le tour
    .cells = Cases avant l’arrivée
coach-points = Moments clés
coach-point-lead =
    { $who ->
        [you] Tour { $turn } : tu as pris la tête.
       *[other] Tour { $turn } : { $name } a pris la tête.
    }
coach-point-destroyed =
    { $who ->
        [you] Tour { $turn } : ton robot a été détruit.
       *[other] Tour { $turn } : { $name } a perdu son robot.
    }
coach-point-finished =
    { $who ->
        [you] Tour { $turn } : tu as fini la course.
       *[other] Tour { $turn } : { $name } a fini la course.
    }
coach-method = Le coach ne voit que ce que tu voyais. Il essaie les programmes possibles avec ta main, et montre où ils mènent si personne ne s’en mêle.
    .title = Comment le coach juge
    .rivals = Un autre programme n’est meilleur que s’il l’est aussi face aux cartes supposées de tes adversaires.
    .limits = Il ne juge ni les mises en veille, ni les retours après un crash, ni tes réponses aux cartes Option. Il ignore les armes et le blindage de tes adversaires.
    .rotating = Il ne prévoit pas qu’un plateau va tourner.
    .moving = Il ne suit les drapeaux mobiles que jusqu’à la fin de chaque tour.
    .cap = Il vise l’arrivée, sans penser à la limite de tours.
    .private = Il n’y a que toi qui vois cette page.
coach-turn = Tour { $turn }
coach-decisions = Tes choix à ce tour
coach-decision =
    { $kind ->
        [program] Programme
        [declaration] Déclaration { $register }
        [trump] Coupe { $register }
       *[wait] Attente { $register }
    }
coach-played-timeout = Le temps était écoulé : ce programme ne compte pas contre toi.
coach-played-bot = Un bot a choisi ce programme pour toi.
coach-played-down = Ton robot était en veille.
coach-played-no-cards = Tu n’avais aucune carte à placer.
coach-played-unknown = Le coach ne peut pas juger ce programme. La partie n’a pas retenu si tu avais lié les cartes qui n’ont pas été jouées.
coach-plan-own = Toi
coach-plan-best = Coach
coach-plan-trump = Couper et passer avant
coach-plan-wait = Attendre
coach-program-best = Le coach ne trouve pas de meilleur programme avec cette main.
coach-declaration =
    { $better ->
        [same] Tu as déclaré « { $card } » au registre { $register }. Le coach ne trouve pas mieux.
       *[other] Tu as déclaré « { $card } » au registre { $register }. Le coach préfère « { $other } ».
    }
coach-trump =
    { $better ->
        [same] Tu as coupé devant { $name } au registre { $register }. Le coach n’a rien à y redire.
       *[other] Tu as coupé devant { $name } au registre { $register }. Le coach aurait attendu.
    }
coach-wait =
    { $better ->
        [same] Tu as laissé passer { $name } au registre { $register }. Le coach n’a rien à y redire.
       *[other] Tu as laissé passer { $name } au registre { $register }. Le coach aurait coupé.
    }
coach-reason-lost =
    { $case ->
        [pit] Ton chemin finit dans un trou au registre { $register }.
        [edge] Ton chemin sort du plateau au registre { $register }.
        [crushed] Ton chemin finit sous une presse au registre { $register }.
        [shot] Sur ton chemin, les lasers détruisent ton robot au registre { $register }.
       *[other] Sur ton chemin, ton robot est détruit au registre { $register }.
    }
coach-reason-doomed = Avec ces cartes, aucun chemin n’était sûr.
coach-reason-finish = Le chemin du coach finit la course au registre { $register }.
coach-reason-sooner =
    { $registers ->
        [one] Le chemin du coach arrive un registre plus tôt.
       *[other] Le chemin du coach arrive { $registers } registres plus tôt.
    }
coach-reason-flag = Le chemin du coach atteint le drapeau { $flag } au registre { $register }, au moins un tour plus tôt.
coach-reason-nearer = Le chemin du coach finit { x-cases } plus près du drapeau { $flag }.
coach-reason-damage = Le chemin du coach coûte { x-degats-en-moins }.
coach-reason-repair = Le chemin du coach finit là où ton robot est réparé.
coach-reason-placed = Le coach pense que son chemin te place mieux pour le tour suivant.
coach-reason-rivals = Le chemin du coach est meilleur si personne ne s’en mêle, mais le tien fait aussi bien face aux coups probables de tes adversaires.
coach-trump-reason-lost =
    { $kind ->
        [trump] Si tu coupes, ton robot est détruit à ce registre ; pas si tu attends.
       *[wait] Si tu attends, ton robot est détruit à ce registre ; pas si tu coupes.
    }
coach-trump-reason-damage = Le choix du coach coûte { x-degats-en-moins } à ce registre.
coach-trump-reason-placed =
    { $kind ->
        [trump] Face aux coups probables de tes adversaires, mieux vaut attendre.
       *[wait] Face aux coups probables de tes adversaires, mieux vaut couper.
    }
coach-cost =
    { $registers ->
        [one] Le coach estime l’écart à environ un registre de course.
       *[other] Le coach estime l’écart à environ { $registers } registres de course.
    }
coach-gear =
    { $whose ->
        [own] Ton chemin suppose que tu utilises { $option } au registre { $register }.
       *[best] Le chemin du coach utilise { $option } au registre { $register }.
    }
coach-open-registers = Tes registres ouverts sont montrés avec leurs meilleures cartes du flop. Tes déclarations sont jugées à part.
coach-alone = Un chemin montre où mènent les cartes si personne ne s’en mêle.
coach-show-real = En vrai
coach-upset-pushed = { $name } a poussé ton robot au registre { $register }.
coach-upset-blocked = { $name } t’a barré la route au registre { $register }.
coach-upset-scrambled = Un Brouilleur a touché ton robot au registre { $register }.
coach-upset-controlled = { $name } a télécommandé ton robot au registre { $register }.
coach-upset-shot = { $name } t’a tiré dessus au registre { $register }.
coach-destroyed = Ton robot a été détruit au registre { $register }.
coach-luck =
    { $luck ->
        [bad] Pas de chance !
        [good] Ça a bien tourné pour toi !
       *[none] Tu n’y es pour rien.
    }
coach-hand-strong = Tu avais de bonnes cartes : meilleures que { $beats } des { $deals } autres donnes essayées par le coach.
coach-hand-unbeaten = Aucune des { $deals } autres donnes essayées par le coach n’aurait fait mieux ici.
coach-hand-middling = Tu avais des cartes moyennes : meilleures que { $beats } des { $deals } autres donnes essayées par le coach, et moins bonnes que { $trails } d’entre elles.
coach-hand-weak = Tu avais de mauvaises cartes : moins bonnes que { $trails } des { $deals } autres donnes essayées par le coach.
coach-left-out = Le coach n’a pas tenu compte de ces cartes Option : { $options }.
coach-retry = Rejouer ce tour
coach-retry-title = Tour { $turn }, nouvel essai
    .text = Feras-tu aussi bien que le coach avec les mêmes cartes ? Les autres rejouent ce qu’on les a vus jouer.
coach-retry-back = Retour au coach
coach-retry-passed = Tu as trouvé !
coach-retry-best = Le coach ne trouve pas mieux.
coach-retry-good = C’est presque parfait.
coach-retry-unknown = Le coach ne peut pas juger cet essai.

## rally/content.ftl

rally-option-card-extra-memory = Mémoire étendue
    .description = Tu reçois une carte de plus à chaque tour.
rally-option-card-recompile = Recompilation
    .description = Une fois par tour, avant de placer une carte, échange ta main contre une nouvelle et subis un dégât.
    .standing-never = Sur demande
    .standing-few-moves = Moins de 2 Avance
rally-option-card-conditional-program = Plan B
    .description = Garde une carte en réserve pour ce tour, et mets-la dans un registre juste avant qu’il soit révélé.
    .standing-trouble = Si on me pousse
    .standing-ask = À chaque registre
    .standing-never = Ne rien garder
rally-option-card-flywheel = Volant d’inertie
    .description = Garde une carte en réserve, et ajoute-la à ta main plus tard, au tour de ton choix.
    .standing-ask = Me demander
    .standing-always = Garder la plus forte
    .standing-never = Ne rien garder
rally-option-card-abort-switch = Arrêt d’urgence
    .description = Quand ta carte est révélée, tu peux la remplacer, avec la suite de ton programme, par des cartes de la pioche.
    .standing-trouble = En cas de pépin
    .standing-ask = À chaque registre
    .standing-never = Jamais
rally-option-card-brakes = Freins
    .description = Avec Avance 1, tu peux rester sur place.
    .standing-ask = Me demander
    .standing-always = Toujours
    .standing-never = Jamais
rally-option-card-fourth-gear = Quatrième vitesse
    .description = Avec Avance 3, tu peux avancer de quatre cases.
    .standing-ask = Me demander
    .standing-always = Toujours
    .standing-never = Jamais
rally-option-card-reverse-gear = Marche arrière
    .description = Avec Recule, tu peux reculer de deux cases.
    .standing-ask = Me demander
    .standing-always = Toujours
    .standing-never = Jamais
rally-option-card-crab-legs = Pattes de crabe
    .description = Lie une carte Avance 1 et une carte Tourne dans un registre pour faire un pas de ce côté, sans tourner.
rally-option-card-dual-processor = Double processeur
    .description = Lie un déplacement et une rotation dans un registre : fais une case de moins (deux avec Demi-tour), puis tourne.
rally-option-card-gyroscopic-stabilizer = Gyroscope
    .description = Active-le pour un tour : ni les engrenages ni les virages des tapis ne te font tourner.
    .standing-never = Désactivé
    .standing-always = Activé
    .standing-ask = Me demander
rally-option-card-ramming-gear = Bélier
    .description = Un robot que tu percutes subit un dégât, même s’il ne bouge pas.
rally-option-card-mini-howitzer = Mini-canon
    .description = À la place de ton laser : un dégât, et la cible est repoussée d’une case. Cinq tirs.
    .standing-ask = Me demander
    .standing-always = Toujours
    .standing-never = Jamais
rally-option-card-pressor-beam = Rayon répulseur
    .description = À la place de ton laser : repousse la cible d’une case.
    .standing-ask = Me demander
    .standing-always = Toujours
    .standing-never = Jamais
rally-option-card-tractor-beam = Rayon tracteur
    .description = À la place de ton laser : attire d’une case une cible qui n’est pas à côté de toi.
    .standing-ask = Me demander
    .standing-always = Toujours
    .standing-never = Jamais
rally-option-card-scrambler = Brouilleur
    .description = À la place de ton laser : la prochaine carte de la cible est remplacée par une carte de la pioche.
    .standing-ask = Me demander
    .standing-always = Toujours
    .standing-never = Jamais
rally-option-card-radio-control = Télécommande
    .description = À la place de ton laser : la cible copie tes cartes jusqu’à la fin du tour, même si tu tombes.
    .standing-ask = Me demander
    .standing-always = Toujours
    .standing-never = Jamais
rally-option-card-rear-firing-laser = Laser arrière
    .description = Tu tires aussi droit derrière toi.
rally-option-card-high-power-laser = Laser perçant
    .description = Ton laser avant peut traverser un mur ou un robot, et toucher aussi un robot derrière.
    .standing-always = Toujours
    .standing-ask = Me demander
    .standing-never = Jamais
rally-option-card-double-barreled-laser = Laser double
    .description = Ton laser tire deux fois, et fait deux dégâts.
rally-option-card-fire-control = Tir de précision
    .description = Quand ton laser avant touche, tu peux choisir le registre que ce dégât bloque, ou détruire une carte Option sans faire de dégât.
    .standing-ask = Me demander
    .standing-always = Carte, sinon registre
    .standing-never = Simple dégât
rally-option-card-power-down-shield = Bouclier de veille
    .description = Quand tu es en veille, il pare un dégât de chaque côté, à chaque registre.
rally-option-card-ablative-coat = Carapace
    .description = Elle absorbe tes trois prochains dégâts, puis disparaît.
rally-option-card-circuit-breaker = Disjoncteur
    .description = Si tu finis un tour avec trois dégâts ou plus, tu passes le suivant en veille.
rally-option-card-superior-archive = Super-sauvegarde
    .description = Quand ton robot est détruit, il revient sans aucun dégât.
rally-option-card-mechanical-arm = Bras mécanique
    .description = Tu touches aussi un drapeau ou un atelier dans les huit cases voisines, mais pas à travers un mur. À la fin du tour, tu en profites comme si tu étais dessus.
    .standing-nearest = Choisir pour moi
    .standing-ask = Me demander
rally-option-card-armour = Blindage
    .setting = Cartes en blindage
    .description = Chaque carte Option que tu sacrifies pare un dégât.
    .standing-locks = Avant un blocage
    .standing-ask = À chaque dégât
    .standing-survive = Juste pour survivre
    .standing-always = Toujours
    .standing-never = Jamais
rally-option-card-tricksy = Sac à malices
    .description = Tu gardes une carte Option parmi trois, et les autres vont sous la pioche.
rally-option-card-forfeit = Vie perdue
    .setting = Carte perdue avec une vie
    .description = Chaque vie perdue te coûte une carte Option.
    .standing-ask = Me demander
    .standing-oldest = La plus ancienne
rally-option-card-unknown = Carte cachée
    .description = Seul son propriétaire la connaît, tant qu’elle n’a pas servi.
rally-held-with-card = { $option } (avec { $card })
rally-held-with-unknown-card = { $option } (avec une carte)
rally-held-with-uses = { $option } (encore { $left })
rally-held-face-down = { $option }, face cachée
rally-held-choice-reveals = { $choice } (la révèle)
rally-held-title = Cartes Option
rally-held-yours = Les tiennes, et quand t’en servir
rally-held-how-to-pair = Pour t’en servir, place un déplacement, touche Lier, puis une rotation.
rally-held-choose-ahead = Une question trahirait ta carte cachée : choisis d’avance quand t’en servir.
rally-offer-armour = Sacrifier une carte pour parer 1 dégât ?
rally-offer-armour-or-lock = Un registre va se bloquer. Sacrifier une carte pour parer 1 dégât ?
rally-offer-armour-or-wreck = Tu vas exploser. Sacrifier une carte pour parer 1 dégât ?
rally-offer-armour-some = Sacrifier une carte pour parer 1 dégât sur { $points } ?
rally-offer-armour-some-or-lock = Un registre va se bloquer. Sacrifier une carte pour parer 1 dégât sur { $points } ?
rally-offer-armour-some-or-wreck = Tu vas exploser. Sacrifier une carte pour parer 1 dégât sur { $points } ?
rally-offer-keep-option = Quelle carte Option gardes-tu ?
rally-offer-forfeit = Robot détruit. Quelle carte rends-tu ?
rally-offer-keep-spare = Garder une carte sur { $option } ?
rally-offer-swap-spare = Jouer ta carte de réserve au registre { $register } ?
rally-offer-abort = Finir ce tour avec des cartes de la pioche ?
rally-offer-other-distance = Utiliser { $option } sur { $card } ?
rally-offer-stabilize = Ignorer engrenages et virages pendant ce tour ?
rally-offer-fire-weapon = Utiliser { $option } au lieu du laser ?
rally-offer-shoot-through-wall = Tirer sur le robot derrière le mur ?
rally-offer-shoot-through-robot = Tirer aussi sur le robot de derrière ?
rally-offer-aim-hit = Que doit faire ton tir ?
rally-offer-arm-touch = Que touche ton bras ?
rally-offer-arm-archive = Où mets-tu ton point de retour ?
rally-offer-option-card = { $option }
rally-offer-take-damage = Encaisser
rally-offer-keep-none = Ne rien garder
rally-offer-keep-card = Garder { $card }
rally-offer-carry-on = Continuer
rally-offer-run-card = Jouer { $card }
rally-offer-abort-program = Arrêt d’urgence
rally-offer-move = Avancer de { $steps }
rally-offer-move-and-turn = Avancer de { $steps } et tourner
rally-offer-back = Reculer de { $steps }
rally-offer-back-and-turn = Reculer de { $steps } et tourner
rally-offer-only-turn = Juste tourner
rally-offer-stand-still = Rester sur place
rally-offer-leave-off = Ne pas activer
rally-offer-switch-on = Activer
rally-offer-fire-laser = Tirer au laser
rally-offer-fire-howitzer = Tirer au canon
rally-offer-shove-away = Repousser
rally-offer-pull-closer = Attirer
rally-offer-scramble = Brouiller
rally-offer-take-control = Télécommander
rally-offer-stop-short = Tir normal
rally-offer-shoot-through = Tirer à travers
rally-offer-plain-damage = Simple dégât
rally-offer-face-down-card = Carte cachée { $number }
rally-offer-lock-register = Bloquer le registre { $register }
rally-offer-flag = Drapeau { $flags }
rally-offer-repair-site = Atelier { $x },{ $y }
rally-offer-upgrade-site = Super-atelier { $x },{ $y }
rally-offer-cell = Case { $x },{ $y }
rally-choice-list = Ton choix
rally-choice-no-card = Aucune
rally-lesson-program = Programme ton robot
    .text = Touche des cartes pour remplir tes cinq registres, joués de gauche à droite. Un fantôme montre où ils mènent. Finis un registre sur le drapeau, et gare aux trous.
    .hint = Avance de 2, tourne à droite, avance de 3. Puis vise le drapeau. Touche une carte placée pour la reprendre.
    .moral = En course, tu choisis cinq cartes sur neuf à chaque tour, et tu touches les drapeaux dans l’ordre.
rally-lesson-belts = Prends le tapis
    .text = Après chaque carte, le tapis roulant t’emporte d’une case, même si tu n’as fait que tourner. Le drapeau est trop loin : laisse-toi porter jusqu’au passage, et descends à temps.
    .hint = Monte sur le tapis. Tourne à gauche puis à droite, pour rester dessus et refaire face au nord.
    .moral = Pour attendre, un robot tourne sur place. Touche une case pour savoir ce qu’elle fait.
rally-lesson-gears = Laisse faire le sol
    .text = Tu n’as aucune carte pour tourner. Un tapis express t’emporte de deux cases, et te fait tourner s’il t’amène sur un virage. Un engrenage te fait tourner si tu y finis un registre.
    .hint = Avec Avance 1, le tapis express te tourne vers l’est. Arrête-toi sur l’engrenage en gardant Avance 3.
    .moral = Après chaque carte, le sol agit dans l’ordre : tapis express, tous les tapis, poussoirs, puis engrenages.
rally-lesson-pushing = Pousse, et passe devant
    .text = Bo va prendre le drapeau avec Avance 1, numéro 570. À chaque registre, le plus grand numéro joue d’abord, et les robots se poussent. Arrive avant lui.
    .hint = Tu as deux cartes Avance 1. Commence par celle qui dépasse 570, pour pousser Bo avant qu’il bouge.
    .moral = Un robot poussé joue quand même sa carte, de là où il se trouve. En course, tu ne vois pas les cartes des autres, et le fantôme ne les connaît pas non plus.
rally-lesson-lasers = Évite les lasers
    .text = Les lasers ne tirent qu’en fin de registre : tu peux traverser un rayon. Chaque robot tire droit devant lui, et Bo ne bouge pas. Atteins le drapeau sans dégât.
    .hint = Ne t’arrête ni dans un rayon, ni dans la colonne que Bo vise. Commence par Avance 2, puis Avance 3.
    .moral = Chaque dégât te coûte une carte à chaque donne. Dès 5, des registres se bloquent, et à 10, tu exploses. Passe un tour en veille pour tout réparer.
rally-lesson-flop = Hold ’Em : flop et Bouton
    .text = Touche FLOP pour laisser un registre ouvert : tu y joueras une carte commune, sur fond vert, même déjà jouée. Bo a le Bouton : il choisit d’abord, et va te pousser.
    .hint = Laisse les cinq ouverts. Après la poussée, déclare Avance 1, Tourne à droite, Avance 2, puis Avance 1.
    .moral = Le Bouton passe au prochain qui déclare. Pour aller vite, touche une carte du flop en programmant : elle est prévue, et se joue toute seule, sauf imprévu.
rally-lesson-trump = Hold ’Em : la coupe
    .text = Les cartes du flop passent d’abord, et celle de Bo va te pousser dans le trou. Mais une carte de ta main peut la couper, et passer juste avant. File au drapeau.
    .hint = Mets ta carte Avance 2 au registre 1, et réponds Couper. Puis tourne à droite, et prends Avance 3 au flop.
    .moral = Tes cartes peuvent passer d’abord, et tes registres ouverts s’adaptent. Tu en sais assez pour une course.
rally-verdict-ran-out = Tes cinq registres te laissent à { x-cases } du drapeau.
rally-verdict-shot = Au registre { $register }, les lasers ont détruit ton robot.
rally-verdict-carried =
    .pit = Au registre { $register }, un tapis a emporté ton robot dans un trou.
    .edge = Au registre { $register }, un tapis a emporté ton robot hors du plateau.
rally-verdict-shoved =
    .pit = Au registre { $register }, un poussoir a envoyé ton robot dans un trou.
    .edge = Au registre { $register }, un poussoir a envoyé ton robot hors du plateau.
rally-verdict-drove =
    .pit = Au registre { $register }, tu as foncé dans un trou.
    .edge = Au registre { $register }, tu as foncé hors du plateau.
rally-verdict-pushed =
    .pit = Au registre { $register }, { $rival } a poussé ton robot dans un trou.
    .edge = Au registre { $register }, { $rival } a poussé ton robot hors du plateau.
rally-verdict-pushed-by-flop =
    .pit = Au registre { $register }, { $rival } a poussé ton robot dans un trou : il faut couper pour filer avant.
    .edge = Au registre { $register }, { $rival } a poussé ton robot hors du plateau : il faut couper pour filer avant.
rally-verdict-damaged =
    .wall = Drapeau atteint, mais avec des dégâts : tu as fini le registre { $register } devant un laser mural.
    .rival = Drapeau atteint, mais avec des dégâts : tu as fini le registre { $register } devant le laser de { $rival }.
rally-verdict-beaten = { $rival } a pris le drapeau au registre { $register }.
    .priority = { $rival } a pris le drapeau au registre { $register } : sa carte { $other } passe avant ta { $own }.
rally-finding-too-few-docks = il faut au moins 2 quais dans un parcours
rally-finding-flag-count = il faut de 1 à { $most } drapeaux dans un parcours
rally-finding-file-too-long = le fichier a { NUMBER($length, useGrouping: 0) } caractères, et une table en accepte { NUMBER($most, useGrouping: 0) }
rally-finding-dock-drops = le quai { $number } en { $x },{ $y } fait tomber son robot avant la première carte
rally-finding-cannot-rest =
    .belts = { x-ce-drapeau } est inaccessible : les tapis emportent le robot avant la fin du registre
    .express = { x-ce-drapeau } est inaccessible : les tapis emportent le robot avant la fin du registre
    .pushers = { x-ce-drapeau } est inaccessible : un poussoir en chasse le robot avant la fin du registre
    .crushers = { x-ce-drapeau } est inaccessible : une presse y écrase le robot avant la fin du registre
    .trap-doors = { x-ce-drapeau } est inaccessible : une trappe y fait tomber le robot avant la fin du registre
    .lasers = { x-ce-drapeau } est inaccessible : les lasers y détruisent le robot avant la fin du registre
rally-finding-unreachable = { x-ce-drapeau } n’est accessible depuis aucun quai
    .dock = { x-ce-drapeau } est inaccessible depuis le quai { $from_number } en { $from_x },{ $from_y }
    .flag = { x-ce-drapeau } est inaccessible depuis le drapeau { $from_number } en { $from_x },{ $from_y }
rally-finding-spare-docks = aucun jeu n’accueille plus de { $most } joueurs : les quais après le { $most } restent vides
rally-finding-switchback = { x-ce-drapeau } impose un aller-retour : les robots repartent par où ils sont venus
rally-finding-shared-cell =
    .pits = { x-ce-drapeau } est sur la même case qu’un trou
    .crushers = { x-ce-drapeau } est sur la même case qu’une presse
    .trap-doors = { x-ce-drapeau } est sur la même case qu’une trappe
rally-finding-corner = { x-ce-drapeau } est dans un coin
rally-finding-obstacles = { x-ce-drapeau } est à côté de { $count } murs ou trous ; un seul suffit
rally-course-about-first-shift = Pour débuter : peu de trous, et des murs sur presque tout le bord.
rally-course-about-rush-hour = Pour jouer nombreux : un anneau express que tout le monde doit traverser, et retraverser.
rally-course-about-long-haul = Pour les vieux routiers : deux plateaux, des poussoirs au bord des trous et un triple laser.
rally-course-about-fast-lane = Un sprint. Tous les tapis mènent à deux voies express qui finissent dans un trou : saute à temps.
rally-course-about-bottleneck = Un seul couloir, large d’un robot, que le premier doit reprendre à contresens, face à tous les autres.
rally-course-about-clockwork = Des engrenages partout : presque chaque arrêt te fait tourner, et ton laser avec.
rally-course-about-white-water = Traverse deux fois une rivière de tapis, puis accoste sur son île. En aval, c’est la chute.
rally-course-about-toll-road = Paie en dégâts pour franchir six rangées de lasers, ou fais le grand détour gratuit.
rally-course-about-metronome = Chaque drapeau est devant un poussoir qui agit aux registres 1, 3 et 5. Arrive au 2 ou au 4.
rally-course-about-mind-the-gap = Quatre plateformes, reliées par des passerelles larges d’un robot. Une pichenette suffit.
rally-course-about-grand-tour = Une expédition sur quatre plateaux : voies express, rivière, presses et engrenages.
rally-course-about-free-for-all = Une longue bagarre. On part des quatre côtés, on attrape une arme, et on traverse l’arène pour chacun des dix drapeaux.
rally-course-about-relay = Conçu pour Tandem infernal. Les drapeaux alternent d’un côté à l’autre : mieux vaut se séparer.
rally-course-about-escort-duty = Conçu pour Tous pour un. Un seul d’entre vous doit passer les poussoirs, et les autres peuvent faire barrage.
rally-course-about-two-yards = Conçu pour Capture du drapeau. Deux cours égales, chacune avec un tapis pour l’aller et un pour le retour.
rally-course-about-switchboard = Conçu pour Chassé-croisé. Trois drapeaux autour d’un trou, assez éloignés pour disperser une équipe.
rally-course-about-scrap-heap = Conçu pour Champ de bataille. Peu de place, aucun abri, et on ne se répare qu’au centre.
rally-course-about-king-of-the-ring = Conçu pour SuperBot. Quatre drapeaux dans une arène fermée, sans cachette pour échapper à la meute.
rally-course-name-Bottleneck = Le Goulot
rally-course-name-Clockwork = Tic-tac
rally-course-name-Escort-Duty = Sous bonne escorte
rally-course-name-Fast-Lane = Voie rapide
rally-course-name-First-Shift = Premier boulot
rally-course-name-Free-for-All = Foire d’empoigne
rally-course-name-Grand-Tour = La Grande Boucle
rally-course-name-King-of-the-Ring = Le Roi de l’arène
rally-course-name-Long-Haul = Long-courrier
rally-course-name-Metronome = Métronome
rally-course-name-Mind-the-Gap = Gare au vide
rally-course-name-Relay = Le Relais
rally-course-name-Rush-Hour = Heure de pointe
rally-course-name-Scrap-Heap = Tas de ferraille
rally-course-name-Switchboard = Va-et-vient
rally-course-name-Toll-Road = Le Péage
rally-course-name-Two-Yards = Chacun sa cour
rally-course-name-White-Water = Les Rapides
rally-learner = Novice
rally-course-name-First-steps = Premiers pas
rally-course-name-The-belt = Le tapis
rally-course-name-Express = Express
rally-course-name-The-shove = La poussée
rally-course-name-Crossfire = Tirs croisés
rally-course-name-The-flop = Le flop
rally-course-name-The-trump = La coupe

## rally/editor.ftl

editor-menu = Menu
    .title = Parcours
editor-new = Nouveau
editor-open = Ouvrir
editor-save = Enregistrer
editor-save-as-file = Enregistrer un fichier
editor-saved = Enregistré sous { $file }
editor-unread = Ce fichier ne s’est pas ouvert
    .kept = Ton brouillon n’a pas changé.
editor-undo = Annuler
editor-redo = Rétablir
editor-zoom-in = Zoomer
editor-zoom-out = Voir tout le parcours
editor-scroll = Défiler
    .painting = Un doigt dessine. Pour défiler, glisse à deux doigts ou touche Défiler.
    .scrolling = Un doigt fait défiler. Choisis un outil pour dessiner de nouveau.
editor-missing =
    { $missing ->
        [both] Il manque des quais et des drapeaux. Utilise Quai et Drapeau, ou ajoute une zone de départ.
        [docks] Il faut au moins 2 quais. Utilise Quai, ou ajoute une zone de départ.
        [flags] Ce plateau n’a pas encore de drapeaux. Ajoutes-en avec Drapeau.
       *[none] Il a maintenant des quais et des drapeaux.
    }
    .hide = Cacher cette note
editor-host = Jouer
    .title = Ouvrir une table sur ce parcours
editor-back = Retour à l’éditeur
editor-canvas = Le parcours. Flèches pour se déplacer, Espace pour dessiner, Maj et une flèche pour faire glisser, Suppr pour effacer.
editor-status = { $tool }. { $cell }
editor-cell = { $x },{ $y } : { $explanation }
editor-cell-dock = { $x },{ $y } : quai { $dock }. { $explanation }
editor-cell-off = { $x },{ $y } : hors du parcours.
editor-size = { $width } × { $height }
editor-capacity =
    { editor-size }, { $classic ->
        [0] pas encore de joueurs
        [1] pas encore de joueurs
        [2] 2 joueurs
       *[other]
            { $more ->
                [0] 2 à { $classic } joueurs
               *[other] 2 à { $classic } joueurs ({ $holdem } au Hold ’Em)
            }
    }
    .sentence = { editor-capacity }.
editor-tools = Outils
editor-tool-belts = Tapis
    .hint = Glisse pour en tracer. Touches-en un pour le tourner.
editor-tool-express = Express
    .hint = { editor-tool-belts.hint }
editor-tool-gears = Engren.
    .hint = Touche une case. Touche un engrenage pour l’inverser.
editor-tool-pits = Trou
    .hint = Touche ou glisse. Touche un trou pour le boucher.
editor-tool-repairs = Atelier
    .hint = Touche une case pour y mettre un atelier.
editor-tool-upgrades = Atelier+
    .hint = Un super-atelier : il rapporte une carte Option.
editor-tool-pushers = Poussoir
    .hint = Touche près du bord d’où il pousse.
editor-tool-lasers = Laser
    .hint = Touche une case, près du bord d’où il tire.
editor-tool-crushers = Presse
    .hint = Choisis ses registres, puis une case ou un tapis.
editor-tool-trap-doors = Trappe
    .hint = Choisis ses registres, puis touche une case.
editor-tool-wall = Mur
    .hint = Touche près d’un bord, ou suis une ligne.
editor-tool-flag = Drapeau
    .hint = Touche pour ajouter le suivant, jusqu’à 20. Glisse pour en déplacer un, ou en échanger deux.
editor-tool-dock = Quai
    .hint = Un par joueur, jusqu’à 12. Glisse pour déplacer.
editor-tool-cut-out = Ciseaux
    .hint = Retire des cases du parcours, ou les remet.
editor-tool-erase = Gomme
    .hint = Touche un objet ou un mur. Glisse pour vider des cases.
editor-tool-look = Loupe
    .hint = Touche une case pour savoir ce qu’elle fait.
editor-setting-way = Face { rally-cell-way }
editor-setting-gear =
    { $gear ->
        [left] Tourne à gauche
       *[right] Tourne à droite
    }
    .short =
        { $gear ->
            [left] gauche
           *[right] droite
        }
editor-setting-beams = Rayons : { $beams }
editor-setting-register = Registre { $register }
editor-new-title = Point de départ
editor-new-kept = Ton travail est gardé. Tu le retrouveras ici, dans tes anciens brouillons.
editor-new-one-board = Un plateau
editor-new-board-and-bay = Plateau et quais
editor-new-two-boards = Deux plateaux
editor-blank = Vide
editor-courses = Parcours
editor-boards = Plateaux
editor-details = Détails
editor-details-name = Nom
editor-details-about = En une phrase
editor-details-docks = Chaque quai accueille un joueur.
editor-details-grow =
    { $side ->
       *[N] Ajouter une ligne en haut
        [S] Ajouter une ligne en bas
        [W] Ajouter une colonne à gauche
        [E] Ajouter une colonne à droite
    }
editor-details-shrink =
    { $side ->
       *[N] Retirer une ligne en haut
        [S] Retirer une ligne en bas
        [W] Retirer une colonne à gauche
        [E] Retirer une colonne à droite
    }
editor-details-turn = Tourner le parcours
editor-details-done = Terminé
editor-side =
    { $side ->
       *[N] Haut
        [S] Bas
        [W] Gauche
        [E] Droite
    }
editor-join = Ajouter un plateau
editor-join-file = Depuis un fichier…
editor-join-bays = Zones de départ
editor-docks =
    { $docks ->
        [one] { $docks } quai
       *[other] { $docks } quais
    }
editor-join-picture = Le parcours avec le nouveau plateau
editor-join-too-large = Un parcours a { $cells } cases de côté au maximum.
editor-join-side = Côté
    .help = Là où il rejoint ton parcours.
editor-join-another = Un autre
editor-join-turn = Tourner
editor-join-add = Ajouter
editor-keys = Clavier
editor-shortcut-tool = Prendre cet outil
    .keys = Lettre d’un outil
editor-shortcut-turn = Tourner l’outil
    .keys = T
editor-shortcut-number = Rayons, ou registres
    .keys = 1 à 5
editor-shortcut-move = Déplacer le curseur
    .keys = Flèches
editor-shortcut-paint = Dessiner ici
    .keys = Espace
editor-shortcut-drag = Glisser d’une case, ou mettre un mur, un laser ou un poussoir de ce côté
    .keys = Maj + flèche
editor-shortcut-erase = Effacer
    .keys = Suppr, clic droit
editor-shortcut-zoom = Zoomer
    .keys = Z
editor-shortcut-undo = Annuler, rétablir
    .keys = Ctrl + Z, Y
editor-shortcut-file = Enregistrer, ouvrir
    .keys = Ctrl + S, O
editor-check = Vérification
editor-check-running = Vérification…
editor-check-failed = Non vérifié
editor-check-kept = Ton brouillon est gardé sur cet appareil.
editor-check-faults =
    { $faults ->
        [one] { $faults } erreur
       *[other] { $faults } erreurs
    }
editor-check-ready =
    { $tips ->
        [0] Prêt
        [one] Prêt, { $tips } conseil
       *[other] Prêt, { $tips } conseils
    }
editor-check-mend = Corrige d’abord ces erreurs.
editor-check-finding = { $finding }.
editor-check-difficulty = Note des drapeaux : { NUMBER($difficulty, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
editor-check-scores = Elle compte les dangers près des drapeaux ; 3, c’est dur même pour des experts. Par drapeau : { $scores }.
editor-measure = Mesurer la difficulté
    .running = Des bots y font la course…
    .difficulty = { rally-course-difficulty } sur 5.
    .found =
        { $turns ->
            [0] Vies perdues par un bot facile en dix tours : { $lives }. La plupart des courses n’ont pas eu de gagnant.
            [one] Vies perdues par un bot facile en dix tours : { $lives }. Une course dure environ { $turns } tour.
           *[other] Vies perdues par un bot facile en dix tours : { $lives }. Une course dure environ { $turns } tours.
        }
editor-check-cardboard = Tu recopies un plateau de ta boîte ? Choisis Nouveau et Un plateau, dessine-le, puis Ajouter un plateau pour la zone de départ.
editor-drive = Essai
editor-drive-game = Jeu
    .classic = Classique
    .holdem = Hold ’Em
editor-drive-bots = Bots
editor-drive-level = Niveau
    .easy = Facile
    .medium = Moyen
    .hard = Difficile
    .expert = Expert
editor-drive-running = Course { $number } sur { $races } en cours…
editor-drive-picture =
    { $wrecks ->
        [one] Le parcours, avec { $wrecks } épave marquée
       *[other] Le parcours, avec { $wrecks } épaves marquées
    }
editor-drive-marks = Chaque marque rouge compte les robots détruits à cet endroit.
editor-drive-no-wrecks = Aucun robot n’a été détruit.
editor-drive-won =
    { $count ->
        [one] { $names } a gagné en { x-tours }
       *[other] { $names } ont gagné en { x-tours }
    }
editor-drive-no-winner = Pas de gagnant après { x-tours }
editor-drive-all-out = Tous éliminés après { x-tours }
editor-drive-lives =
    { $lives ->
        [one] { $lives } vie perdue
       *[other] { $lives } vies perdues
    }
editor-drive-lives-and-flags =
    { editor-drive-lives } ; au mieux { $reached ->
        [one] { $reached } drapeau
       *[other] { $reached } drapeaux
    } sur { $flags }
editor-drive-watch = Voir
    .label = Voir la course { $number }
editor-drive-stop = Arrêter
editor-drive-again = Relancer
editor-board-name-packing-hall = Hall d’emballage
editor-board-name-sorting-ring = Anneau de tri
editor-board-name-stamping-mill = Marteau-pilon
editor-board-name-speedway = Piste de vitesse
editor-board-name-gear-train = Rouages
editor-board-name-spillway = Déversoir
editor-board-name-laser-gallery = Galerie des lasers
editor-board-name-catwalks = Passerelles
editor-board-name-press-shop = Salle des presses
editor-board-name-warehouse = Entrepôt
editor-board-name-bullring = Arène

## rally/manifest.ftl

rally-name = RoboRally
rally-holdem-name = RoboRally Hold ’Em
rally-game-race = Chacun pour soi
rally-game-tandem = Tandem infernal
rally-game-all-for-one = Tous pour un
rally-game-capture-the-flag = Capture du drapeau
rally-game-toggle-boggle = Chassé-croisé
rally-game-war-zone = Champ de bataille
rally-game-superbot = SuperBot
rally-pitch = Programme cinq cartes. Croise les doigts.
rally-holdem-pitch = Cartes secrètes, flop commun, et ça coupe !
rally-link-school = Apprendre RoboRally
rally-link-puzzles = Défis RoboRally
    .about = Une main, un objectif : chaque jour, ou à volonté.
    .play = Jouer
rally-daily-pitch = Une main, un but
rally-link-editor = Éditeur de parcours
rally-link-coach = Coach

## rally/puzzles.ftl

rally-puzzle-title = Défis RoboRally
    .tab = { rally-puzzle-title } · Robotable
rally-puzzle-daily = Défi du jour
    .about =
        { $solved ->
            [yes] Résolu.
           *[no] Le même pour tous.
        } { $days ->
            [0] Un par jour, et tu lances une série.
            [one] Ta série : { $days } jour.
           *[other] Ta série : { $days } jours.
        }
    .play =
        { $solved ->
            [yes] Rejouer
           *[no] Jouer
        }
    .too-early = Le défi du { $date } n’est pas encore sorti.
rally-puzzle-endless = Défis à volonté
    .about = Une main, un objectif, et une surprise à chaque fois.
    .new = Nouveau défi
rally-puzzle-grade =
    { $grade ->
        [easy] Facile
        [hard] Difficile
       *[medium] Moyen
    }
    .label = Difficulté
    .help =
        { $grade ->
            [easy] Au moins 1 programme sur 120 marche.
            [hard] Moins de 1 programme sur 600 marche.
           *[medium] Au moins 1 programme sur 600 marche.
        }
rally-puzzle-themes = Travailler un thème
    .about = Chaque défi l’explique, et ne se résout pas sans lui.
rally-puzzle-options = Essayer une carte Option
    .about = En course, tu en pioches une en finissant un tour sur un super-atelier.
rally-puzzle-to-school = Tu découvres RoboRally ? Commence par les leçons.
rally-puzzle-theme-belts = Tapis et engrenages
rally-puzzle-theme-pushers = Poussoirs
rally-puzzle-theme-repairs = Réparations
rally-puzzle-theme-power-down = Mise en veille
rally-puzzle-theme-rival = Un adversaire
rally-puzzle-theme-holdem = Hold{ "\u00a0" }’Em
rally-puzzle-theme-trump = Couper
rally-puzzle-dealing = Recherche d’un défi…
    .failed = Le défi ne s’est pas ouvert
rally-puzzle-heading = { $theme } · { $grade }
    .daily = { $date } · { $grade }
rally-puzzle-menu = Menu
rally-puzzle-all = Tous les défis
rally-puzzle-next = Défi suivant
rally-puzzle-goal-flag = Atteins le drapeau
rally-puzzle-goal-repair = Finis le tour avec moins de dégâts
rally-puzzle-goal-unharmed = Atteins le drapeau sans dégât
rally-puzzle-rival-cards = Bo :
rally-puzzle-teach-belts = Après chaque carte, un tapis t’emporte et un engrenage te fait tourner. Tes cartes seules ne suffiront pas.
rally-puzzle-teach-pushers = Un poussoir te déplace d’une case si tu es devant lui après ta carte, mais seulement aux registres qu’il affiche.
rally-puzzle-teach-repairs = Un atelier répare un dégât, mais seulement si tu es dessus après le registre 5.
rally-puzzle-teach-power-down = Mets Veille sur Oui : au prochain tour, tous tes dégâts sont réparés. Tu ne joues pas de cartes, mais les tapis t’emportent.
rally-puzzle-teach-rival = Les robots se poussent, et le plus grand numéro joue d’abord. Sers-toi de Bo. Ton fantôme, lui, l’ignore.
rally-puzzle-teach-holdem = Tout registre accepte une carte du flop, sur fond vert, même déjà jouée. Tes cartes à toi ne servent qu’une fois.
rally-puzzle-teach-trump = La première carte de Bo vient du flop : elle passe avant la tienne, sauf si tu coupes avec une carte de ta main.
rally-puzzle-teach-brakes = Tu as les Freins : en jouant Avance 1, tu peux rester sur place. Le fantôme montre le déplacement normal.
rally-puzzle-teach-fourth-gear = Tu as la Quatrième vitesse : en jouant Avance 3, tu peux faire quatre cases. Le fantôme n’en montre que trois.
rally-puzzle-teach-reverse-gear = Tu as la Marche arrière : en jouant Recule, tu peux faire deux cases. Le fantôme n’en montre qu’une.
rally-puzzle-teach-crab-legs = Tu as les Pattes de crabe : place Avance 1, touche Lier puis Gauche ou Droite, et tu fais un pas de côté sans tourner.
rally-puzzle-teach-dual-processor = Tu as le Double processeur : place un déplacement, touche Lier puis une rotation. Tu fais une case de moins (deux avec Demi-tour), puis tu tournes.
rally-puzzle-hint =
    .more = Plus
    .hide = Cacher
rally-puzzle-hint-floor = Dans une solution, le sol commence à agir sur toi au registre { $register }.
rally-puzzle-hint-pushers = Dans une solution, le premier poussoir te déplace au registre { $register }.
rally-puzzle-hint-rival = Dans une solution, Bo commence à changer ton chemin au registre { $register }.
rally-puzzle-hint-trump = Mets une de tes cartes au registre { $register }, et coupe avec.
rally-puzzle-hint-option = Dans une solution, { $option } sert pour la première fois au registre { $register }.
rally-puzzle-hint-facing =
    { $facing ->
        [E] Dans une solution, tu finis le tour en regardant à droite.
        [S] Dans une solution, tu finis le tour en regardant en bas.
        [W] Dans une solution, tu finis le tour en regardant à gauche.
       *[N] Dans une solution, tu finis le tour en regardant en haut.
    }
rally-puzzle-hint-card = Registre { $register } : { $card }.
rally-puzzle-hint-flop-card = Registre { $register } : { $card }, du flop.
rally-puzzle-hint-trump-card = Registre { $register } : { $card }, en coupant.
rally-puzzle-hint-option-card = Registre { $register } : { $card }, avec { $option }.
rally-puzzle-hint-pair = Registre { $register } : lie { $card } et { $pair }.
rally-puzzle-solved = Résolu !
    .how-few =
        { $working ->
            [one] Sur { $programs } programmes, seul le tien marche.
           *[other] Sur { $programs } programmes, seuls { $working } marchent.
        }
    .hints =
        { $hints ->
            [0] Tu n’as pris aucun indice.
            [one] Tu as pris { $hints } indice.
           *[other] Tu as pris { $hints } indices.
        }
    .streak = Ta série : { x-jours }.
rally-verdict-missed-site = Ton dernier registre n’a pas fini sur un atelier. Passer dessus ne répare rien.
rally-verdict-repair-undone = L’atelier a réparé un dégât, mais un laser a touché ton robot en route.
rally-verdict-still-damaged = Tu as atteint le drapeau, mais avec tes dégâts. Seule une mise en veille les répare tous.
rally-verdict-stayed-up = Tes dégâts sont toujours là. Pour les réparer, mets Veille sur Oui avant de toucher Fini.
rally-verdict-not-carried = Ton robot s’est mis en veille, mais les tapis ne l’ont pas amené au drapeau.
rally-verdict-hit-while-down = Les tapis ont amené ton robot au drapeau, mais un laser l’a touché pendant sa veille.

## rally/school.ftl

school-title = École RoboRally
    .tab = { school-title } · Robotable
school-lessons = Leçons
school-progress = Leçon { $number }/{ $lessons }
school-next = Leçon suivante
school-puzzles = Défis : poussoirs, ateliers, etc.
school-race =
    { $variant ->
        [holdem] Course Hold{ "\u00a0" }’Em
       *[classic] Course classique
    }
school-default-name = Novice
school-hint = Indice
school-declare = Déclare pour le registre { $register }
    .detail = Tu as le Bouton. Touche une carte du flop pour voir où elle mène, puis déclare-la.
school-trump = { $name } déclare { $card }. Tu coupes ?
    .detail = Si tu coupes, ta carte passe avant. Si tu attends, elle passe après. Le plateau montre les deux.
school-passed = Le drapeau est à toi !
school-well-done = Bravo
school-failed = Pas cette fois
school-retry = Réessayer

## rally/setup.ftl

rally-setup-seconds =
    { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }
rally-setup-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
rally-setup-turns = { x-tours }
rally-setting-pace-help = Dans une partie lente, chacun joue quand il veut, et le tour part dès que tous ont programmé. Lance-la quand tout le monde a pris place.
rally-setting-timer = Chrono
    .help = Pour le dernier joueur qui programme.
rally-setting-lives = Vies
    .help = Un robot qui n’a plus de vies est éliminé. Pour quatre vies, il faut au moins cinq joueurs.
    .unlimited = Illimitées
rally-setting-turn-cap = Limite de tours
    .help = Après le dernier tour, le robot le plus avancé gagne.
    .none = Aucune
rally-setting-option-cards = Cartes Option
    .help = Finir un tour sur un super-atelier (clé et marteau) rapporte une amélioration.
rally-helper = Coup de pouce
    .choose = Choisis qui peut demander une idée de programme, un enfant par exemple. Tout le monde voit qui y a droit.
    .chosen = Ces joueurs peuvent demander une idée de programme.
    .has = A droit au coup de pouce
    .suggest = Une idée
    .suggest-label = Une idée de programme
error-no-helper = L’hôte ne t’a pas donné le coup de pouce.
rally-setting-ghost = Fantôme
    .help = Il montre où mène ton programme si personne ne s’en mêle.
rally-setting-play-on = Jouer le classement
    .help = La course continue après l’arrivée du vainqueur.
rally-setting-ask-to-trump = Me proposer de couper
    .help = C’est utile quand passer avant change la case d’arrivée d’un robot.
    .matters = Si c’est utile
    .always = Toujours
    .never = Jamais
rally-howto-flags = Touche les drapeaux dans l’ordre, avant les autres. Un drapeau compte si ton robot y finit un registre.
rally-howto-program = Chacun place en secret des cartes dans ses cinq registres. On les joue un registre à la fois, le plus grand numéro d’abord.
rally-howto-hole-cards = Remplis cinq registres avec tes cartes secrètes, ou laisse-les ouverts pour le flop : quatre cartes que tout le monde peut utiliser à volonté.
rally-howto-open-registers = Les registres ouverts passent d’abord, à partir du Bouton. Prévois une carte du flop : elle se jouera toute seule, sauf imprévu.
rally-howto-trumps = Avec une carte secrète dans le registre, tu peux couper une déclaration et jouer juste avant.
rally-howto-slow =
    { $variant ->
        [holdem] C’est une partie lente : programme, puis ferme la page. Si tu n’es pas là pendant le tour, tes cartes prévues sont jouées et tu ne coupes pas.
       *[classic] C’est une partie lente : programme, puis ferme la page. À ton retour, tu verras ce que tu as manqué.
    }
rally-howto-board = Après chaque registre, tapis, poussoirs et engrenages s’activent, puis les lasers tirent, le tien aussi. Les robots se poussent. Touche une case pour savoir ce qu’elle fait.
rally-howto-damage = Les dégâts te coûtent des cartes. À partir de 5, ils bloquent aussi des registres.
rally-howto-damage-and-power-down = { rally-howto-damage } Passe un tour en veille pour tout réparer.
rally-howto-option-cards =
    Finis un tour sur { $sites ->
        [all] un drapeau ou un atelier
       *[hammer] un super-atelier (clé et marteau)
    } pour piocher une carte Option. La puce, dans le coin du plateau, explique chacune d’elles.
rally-howto-destroyed =
    Un trou, le bord ou 10 dégâts { $lives ->
        [unlimited] détruisent ton robot
       *[limited] te coûtent une vie
    }. Tu reviens à ton dernier drapeau ou atelier.
rally-setup-variants = Variantes
    .none = Aucune
    .in-play = Variantes en jeu
rally-variant-moving-targets = Drapeaux mobiles
    .help = Les tapis emportent les drapeaux, et des points montrent où chaque registre les laisse. Un drapeau qui tombe retourne à son départ.
rally-variant-rotating-boards = Plateaux tournants
    .help = À chaque drapeau marqué, on joue à pile ou face. Face : ce plateau de 12×12 fait un quart de tour sous les robots et les drapeaux.
rally-variant-set-to-kill = Pleine puissance
    .help = Les lasers des robots font le double de dégâts.
rally-variant-factory-rejects = Rebuts d’usine
    .help = Les robots partent avec 2 dégâts, et ne peuvent pas se mettre en veille.
rally-variant-option-world = Options à gogo
    .help = Rien ne te répare sur le plateau. Finis un tour sur une clé ou un drapeau pour gagner une carte Option, sur une clé et un marteau pour en gagner deux.
rally-variant-starting-option = Option de départ
    .help = Chacun commence avec une carte Option.
rally-variant-secret-options = Options secrètes
    .help = Une carte Option reste cachée tant qu’elle n’a pas servi.
rally-variant-turn-seconds = Tours minutés
    .help = Tout le monde programme avec le même chrono, lancé dès la donne.
    .off = Non
    .chosen =
        { $seconds ->
            [120] Tours de deux minutes
           *[other] Tours de { $seconds } secondes
        }
rally-variant-turn-cap = { rally-setup-turns }
    .help = Si personne n’a fini d’ici là, le robot le plus avancé gagne.
rally-variant-unlimited-lives = Vies illimitées
    .help = Un robot détruit revient toujours.
rally-course = Parcours
rally-course-map = Plan du parcours { $name }
rally-course-browse = Voir les parcours
rally-course-choose = Choisis un parcours
rally-course-load = Ouvrir un fichier
    .help = Les plans Tiled (.tmx) marchent aussi. Tu peux également déposer un fichier sur la page de la table.
rally-course-untitled = Sans titre
rally-course-mend = Ouvrir dans l’éditeur
rally-course-lacks =
    { $missing ->
        [docks] il faut au moins 2 quais sur ce plateau ; tu peux les ajouter dans l’éditeur.
        [flags] ce plateau n’a pas de drapeaux ; tu peux en ajouter dans l’éditeur.
       *[both] ce plateau n’a pas de drapeaux, et il lui faut au moins 2 quais ; tu peux les ajouter dans l’éditeur.
    }
rally-course-make = Créer le tien
rally-course-file = Un fichier de parcours
rally-course-from-file = Fichier de l’hôte
rally-course-file-fault = { $file } : { $fault }
rally-course-unplayable = Injouable : { $fault }
rally-course-range = { $low }–{ $high }
rally-course-size = { $players } joueurs, { x-drapeaux }
rally-course-in-holdem = Jusqu’à { $players } au Hold ’Em
rally-course-difficulty = Difficulté { NUMBER($difficulty, minimumFractionDigits: 1, maximumFractionDigits: 1) }
rally-course-length = { $minutes } min, { x-tours }
    .unknown = Durée non mesurée
    .roughly = Environ { x-tours }
rally-course-footnote = La difficulté va de 1 à 5, selon les vies qu’y perdent des bots faciles. Les durées viennent de parties à 4 et à 8 bots sans variantes, en comptant 90 secondes de plus par tour pour programmer.
rally-course-flags-on-belts = Les drapeaux partent sur des tapis, comme sur le plan.
rally-course-no-flag-moves = Aucun drapeau ne bougera : aucun tapis ne peut en emporter ici.
rally-course-some-flags-move =
    { $riding ->
        [one] Seul { $riding } drapeau sur { $flags } bougera : pas de tapis pour le reste.
       *[other] Seuls { $riding } drapeaux sur { $flags } bougeront : pas de tapis pour le reste.
    }
rally-course-no-board-turns = Aucun plateau ne tournera : aucun ne fait 12×12 ici.
rally-shelf-own = Tes parcours
rally-shelf-clubs = Ceux de tes clubs
rally-shelf-offered = Pour tout le monde
rally-shelf-unfinished =
    { $missing ->
        [docks] Il manque des quais
        [flags] Il manque des drapeaux
       *[both] Il manque quais et drapeaux
    }
rally-shelf-edit = Modifier
rally-shelf-copy = Modifier une copie
rally-shelf-delete = Supprimer
    .title = Supprimer « { $name } » ?
rally-shelf-share = Partager
    .title = Partager « { $name } »
    .help = Les membres pourront le choisir à leurs tables. Il remplace tout parcours du même nom que tu y as déjà partagé.
    .with = Partager avec « { $club } »
rally-shelf-shared-by = Partagé par { $name } avec « { $club } »
rally-shelf-unshare = Ne plus partager
rally-shelf-no-room = Ce navigateur n’a plus de place pour ce parcours. Supprime d’abord un des tiens.
rally-maker = Invente-moi un parcours
    .help = Plateaux et drapeaux sont placés au hasard, et des bots les essaient d’abord.
    .busy = Des bots essaient quelques tracés. Ça prend quelques secondes.
    .make = Inventer
    .another = Un autre
    .use = Le choisir
rally-maker-players = Joueurs
rally-maker-length = Longueur
    .short = Court : 6 tours
    .medium = Moyen : 11 tours
    .long = Long : 20 tours
rally-maker-difficulty = Difficulté
    .easy = Facile
    .medium = Moyen
    .hard = Difficile
rally-cell-way =
    { $way ->
       *[N] au nord
        [E] à l’est
        [S] au sud
        [W] à l’ouest
    }
rally-cell-plain = Case ordinaire.
rally-cell-robot = { $name }, face { rally-cell-way }, avec { x-degats }.
rally-cell-robot-and-lives = { $name }, face { rally-cell-way }, avec { x-degats } et { x-vies }.
rally-cell-cards = Cartes et priorités : { $cards }.
rally-cell-card = { $card } ({ $priority }) au registre { $register }
rally-cell-reward =
    { $reward ->
        [card] Finir le tour ici rapporte une carte Option.
       *[repair] Finir le tour ici répare 1 dégât.
    }
rally-cell-flag = Drapeau { $number } : finis un registre ici, dans l’ordre des drapeaux. { rally-cell-reward }
rally-cell-archive =
    { $count ->
        [one] { $names } reviendrait ici.
       *[other] { $names } reviendraient ici.
    }
rally-cell-walls = Mur { $sides }.
rally-cell-edges = Bord ouvert { $sides } : un robot qui le franchit est détruit.
rally-element-belts = Tapis roulant : emporte { x-charge } d’une case { x-vers } après chaque registre. Un virage le fait tourner.
rally-element-express = Tapis express : emporte { x-charge } { x-vers }, de deux cases par registre. Un virage le fait tourner.
rally-element-gears =
    Engrenage : fait tourner un robot { $turn ->
        [left] à gauche
       *[right] à droite
    } après chaque registre.
rally-element-pits = Trou : un robot qui y tombe est détruit.
rally-element-repairs = Atelier : devient ton point de retour. { rally-cell-reward }
rally-element-upgrades =
    Super-atelier : devient ton point de retour. { rally-cell-reward } { $reward ->
        [card] Le marteau en rapporte une deuxième.
       *[repair] Tu gagnes aussi une carte Option, si la table joue avec.
    }
rally-element-pushers = Poussoir : pousse un robot { x-vers } { x-aux-registres }.
rally-element-lasers =
    Laser : { $beams ->
        [one] { $beams } dégât
       *[other] { $beams } dégâts
    } au premier robot dans le rayon, après chaque registre.
rally-element-crushers = Presse : { x-aux-registres }, elle écrase un robot qui finit le registre ici. On peut la traverser sans risque.
rally-element-trap-doors = Trappe : c’est un trou { x-aux-registres }. Un robot tombe s’il est dessus quand elle s’ouvre, ou s’il roule dessus.
rally-caption-belts = Les tapis emportent { $names }
rally-caption-express = Les tapis express emportent { $names }
rally-caption-gears = Les engrenages font tourner { $names }
rally-caption-pushers = Les poussoirs déplacent { $names }
rally-caption-crushers = Une presse s’abat sur { $names }
rally-caption-trap-doors = Une trappe s’ouvre sous { $names }
rally-fate-pits = { $name } tombe dans un trou{ x-hors-course }.
rally-fate-crushers = { $name } se fait écraser{ x-hors-course }.
rally-fate-trap-doors = { $name } passe à la trappe{ x-hors-course }.

## rally/table.ftl

rally-card-u-turn = Demi-tour
    .short = ½ tour
rally-card-left = Tourne à gauche
    .short = Gauche
rally-card-right = Tourne à droite
    .short = Droite
rally-card-back = Recule
    .short = Recule
rally-card-move1 = Avance 1
    .short = Avant 1
rally-card-move2 = Avance 2
    .short = Avant 2
rally-card-move3 = Avance 3
    .short = Avant 3
rally-card-label = { $card }, priorité { $priority }
rally-caption-card = { $name } : { $played } ({ $priority }){ rally-move-result }
rally-caption-flop-card = { $name } : { $played } ({ $priority }) du flop{ rally-move-result }
rally-caption-trump-card = { $name } coupe avec { $played } ({ $priority }){ rally-move-result }
rally-caption-copied =
    { $changes ->
        [0] { $name } doit copier { $card }{ rally-move-result }
       *[other] { $name } doit copier { $card } avec { $played } ({ $priority }){ rally-move-result }
    }
rally-caption-drove-on = { $name } continue{ rally-move-result }
rally-move-result = { rally-move-result.motion }{ rally-move-result.push }{ rally-move-result.stop }{ rally-move-result.turn }
    .motion =
        { $motion ->
            [unmoved] , sans bouger
            [still] , reste sur place
            [turn]
                { $turn ->
                    [left] , tourne juste à gauche
                    [right] , tourne juste à droite
                   *[back] , fait juste demi-tour
                }
            [left] , { rally-move-result.cells } à gauche
            [right] , { rally-move-result.cells } à droite
            [back] , { rally-move-result.cells } en arrière
            [ahead] , { rally-move-result.cells } en avant
           *[usual] { "" }
        }
    .push =
        { $pushes ->
            [0] { "" }
           *[other] , pousse { $pushed }
        }
    .stop =
        { $obstacle ->
            [wall] , bute sur un mur{ rally-move-result.after }
            [robot] , bute sur { $blocker }{ rally-move-result.after }
           *[none] { "" }
        }
    .turn =
        { $lastTurn ->
            [left] , puis tourne à gauche
            [right] , puis tourne à droite
            [back] , puis fait demi-tour
           *[ahead] { "" }
        }
    .after =
        { $cells ->
            [0] { "" }
           *[other] { " " }après { rally-move-result.cells }
        }
    .cells =
        { $cells ->
            [one] { $cells } case
           *[other] { $cells } cases
        }
rally-detail-pinned = On ne pousse pas un robot à travers un mur.
rally-detail-trump = Sa carte passe avant { $name } ({ $card }).
rally-group = Registre { $register } : { $count } robots à la fois
rally-group-others = { $moves }.
    .besides-own = En même temps : { $moves }.
rally-group-move =
    { $obstacle ->
        [wall] { $name } ({ $card }, dans un mur)
       *[none] { $name } ({ $card })
    }
rally-flag-in-list = le drapeau { $flag }
rally-detail-flag-falls = Le drapeau { $flag } tombe.
rally-caption-lasers = Les lasers tirent
rally-volley-title = { $name } : { $hits }
rally-volley-other = { $name } : { $hits }.
rally-volley-more =
    { $count ->
        [one] { $count } autre robot est touché.
       *[other] { $count } autres robots sont touchés.
    }
rally-hit =
    { $source ->
        [board] { $damage } par un laser mural
        [option] { $damage } par { $name } ({ $option })
       *[robot] { $damage } par { $name }
    }
rally-hit-first =
    { $source ->
        [board] { x-degats } par un laser mural
        [option] { x-degats } par { $name } ({ $option })
       *[robot] { x-degats } par { $name }
    }
rally-fate-destroyed = { $name } vole en éclats{ x-hors-course }.
rally-fate-edge = { $name } tombe du plateau{ x-hors-course }.
rally-detail-locked =
    { $count ->
        [one] { $name } a { $count } registre bloqué.
       *[other] { $name } a { $count } registres bloqués.
    }
rally-turn = Tour { $turn }
rally-turn-and-register = Tour { $turn }, registre { $register }
rally-detail-dealt = Les cartes sont distribuées.
rally-face-down-card = une carte cachée
rally-caption-timed-out = Temps écoulé pour { $name }
rally-caption-programmed = Tout le monde a programmé
rally-caption-announced = { $name } sera en veille au prochain tour
rally-caption-reveal = Registre { $register } : on révèle
rally-caption-button = { $name } prend le Bouton
rally-caption-declared = { $name } déclare { $card }
rally-caption-locks = Un registre se bloque pour { $names }
rally-caption-touch = Nouveau point de retour pour { $names }
rally-flag-reached = { $name } atteint le drapeau { $flag } !
    .with-option = { $name } atteint le drapeau { $flag } avec { $option } !
rally-flag-too-early = Drapeau { $flag } : trop tôt pour { $name }
    .one-at-a-time = Un seul drapeau compte par registre.
    .in-order = On les touche dans l’ordre : d’abord le drapeau { $next }.
rally-caption-repairs = Réparation pour { $names }
rally-caption-woke = { $name } se réveille
rally-caption-reentered = { $name } revient
rally-caption-withdrew = { $name } a quitté la course
rally-caption-restored = { $name } reprend la course
    .detail = Le robot revient à la fin du tour.
rally-caption-option =
    { $targetCount ->
        [0] { $name } utilise { $option }
       *[other] { $name } utilise { $option } sur { $targets }
    }
rally-caption-option-drawn = { $name } pioche { $option }
rally-caption-option-lost = { $name } perd { $option }
rally-caption-option-shown = { $name } révèle { $option }
rally-caption-armour = { $name } sacrifie { $option } pour parer un dégât
rally-caption-stored = { $name } garde une carte sur { $option }
rally-caption-shoved = { $name } déplace { $names } avec { $option }
rally-caption-shove-blocked = { $option } : { $name } ne bouge pas
    .detail = Un mur barre la route.
rally-caption-shove-cancelled = { $option } : { $name } ne bouge pas
    .detail = Deux robots arriveraient sur la même case : aucun ne bouge.
rally-caption-scrambled = { $name } : prochaine carte brouillée
rally-caption-controlled = { $name } passe sous Télécommande
rally-caption-released = { $name } échappe à la Télécommande
rally-caption-rotated = Face : le plateau tourne sous { $name }
    .detail = Robots et drapeaux restent en place.
rally-caption-tails = Pile : le plateau ne bouge pas
    .detail = On joue à pile ou face à chaque drapeau atteint.
rally-caption-jammed = Face, mais le plateau se coince
    .detail = S’il tournait, un robot ne pourrait plus atteindre un drapeau.
rally-caption-uncovered = Un trou se rouvre
    .detail = Le point de retour qui le couvrait est parti.
rally-caption-flags-back = Retour au départ pour { $flags }
rally-caption-scrapped = Tous les robots sont grippés
rally-caption-capped = C’était le dernier tour
    .detail = Le robot le plus avancé gagne.
rally-programming-goal = Programme ta route vers le drapeau { $flag }
rally-programming-reaches = Tu atteins le drapeau { $flag }
rally-programming-fatal = Attention : le registre { $register } te détruit
rally-programming-others = On attend { $names }
rally-simulator-starting = Le serveur prépare ses bots. Ça n’arrive qu’une fois, et ça peut prendre une minute.
rally-programming-gap = Remplis le registre { $register } pour voir où mènent les suivants.
rally-programming-turn = Tour { $turn }.
    .capped = Tour { $turn } sur { $cap }.
    .last = Dernier tour.
rally-programming-ask-power-down = Tu décideras de ta mise en veille après les robots qui te précèdent.
rally-programming-power-down = Au prochain tour, tu es en veille et tu répares tous tes dégâts.
rally-programming-idle-card = Ta carte { $option } est cachée et inactive. Touche la puce du plateau pour l’utiliser.
rally-programming-timeout = À la fin du chrono, le hasard remplit les registres vides.
    .holdem = Un registre vide reste ouvert au flop.
rally-announcing = En veille au prochain tour ?
    .others = Mise en veille ? On attend { $names }
    .timeout = Sans réponse, le robot reste en marche.
rally-declaring = Déclare pour le registre { $register }
    .timeout = Sans réponse, tu déclares { $card }.
    .others = { $names } déclare pour le registre { $register }
    .others-timeout = Sans réponse, une carte est déclarée d’office.
rally-trumping = { $name } déclare { $card }. Tu coupes ?
    .timeout = Sans réponse, tu ne coupes pas.
    .others-timeout = Coupe possible pour { $names }. Sans réponse, c’est non.
rally-trumping-supposing = Aperçu avec { $suppositions }.
    .rival = { $name } qui coupe
rally-waking = Te réveiller, ou rester en veille ?
    .others = Réveil ? On attend { $names }
    .timeout = Sans réponse, le robot se réveille.
rally-reentering = Choisis comment revenir
    .timeout =
        { $power ->
            [down] Sans réponse, tu reviens ici, face { rally-facing } et en veille.
           *[running] Sans réponse, tu reviens ici, face { rally-facing }.
        }
    .others = { $names } revient en jeu
    .others-timeout = Sans réponse, le robot revient tout seul.
rally-choosing-others = { $option } : { $names } décide
    .timeout = Sans réponse, c’est le choix habituel.
rally-choosing-timeout = { $option }. Sans réponse : { $choice }.
rally-finished = La course est finie
    .capped = Le robot le plus avancé après { x-tours } gagne.
    .length = { $course }, en { x-tours }.
# With its preposition, as "au nord" and "à l’est" differ.
rally-facing =
    { $facing ->
        [E] à l’est
        [S] au sud
        [W] à l’ouest
       *[N] au nord
    }
rally-action-program = Ton programme
rally-action-declare = Ta déclaration ({ $card })
rally-action-trump = Ta coupe
rally-action-wait = Ton choix d’attendre
rally-action-power-down = Ton choix de mise en veille
rally-action-reenter = Ton retour
rally-action-choose = Ton choix de carte Option
rally-action-standing-choice = Ton réglage pour { $option }
rally-action-ask-to-trump = Ton réglage pour les coupes
rally-action-recompile = Ta demande de nouvelle main
rally-action-take-stored = Ta demande de la carte du Volant d’inertie
rally-unsent = Envoi…
    .detail = { $action } comptera si l’envoi arrive à temps.
    .offline = Ton choix est gardé ici. Il partira au retour de la connexion.
    .missed = { $action } n’a peut-être pas compté. La partie a continué pendant la coupure.
rally-tip-flop-and-plan = Voici le flop, à volonté pour tout le monde. Touche des cartes pour prévoir tes cinq coups !
rally-tip-button = Voici le Bouton. Quand on l’a, on joue une carte du flop, puis on le fait passer.
rally-tip-trump = Couper, c’est dire « moi d’abord ! » Tu joues ta carte tout de suite, avant celle du flop.
rally-tip-close = Fermer cette astuce
rally-tips-again = Revoir les astuces
    .done = Chaque astuce reviendra au bon moment.
rally-register =
    { $lock ->
        [locked] Registre { $register } bloqué : { rally-register.holds }{ rally-register.partner }
       *[free] Registre { $register } : { rally-register.holds }{ rally-register.partner }
    }
    .holds =
        { $holds ->
            [card] { $card }
            [pencil] ouvert, carte prévue : { $card }
            [open] ouvert
            [will-be-open] vide, donc ouvert
           *[empty] vide
        }
    .partner =
        { $pairing ->
            [paired] { " " }avec { $partner }
           *[single] { "" }
        }
rally-register-open = ouvert
rally-flop = Le flop
    .token = FLOP
    .initial = F
rally-hand = Ta main
rally-hand-keys = Les chiffres placent les cartes de ta main ; Retour arrière en reprend une.
rally-pencil-in = Prévoir { $card }
rally-leave-open = Laisser le registre suivant ouvert
rally-program-done = Fini
rally-program-sending = Envoi
rally-power-switch = Veille
    .yes = Oui
    .no = Non
    .ask = À voir
    .help = Passe le prochain tour pour réparer tous tes dégâts. « À voir » attend les robots qui te précèdent.
rally-pair = Lier
    .label = Lier avec { $option }
    .short =
        { $id ->
            [crab_legs] Crabe
           *[dual_processor] Double
        }
rally-flywheel = Prendre
    .label = Prendre { $card } sur le Volant d’inertie
rally-recompile = Changer
    .for-damage = Nouvelle main, contre 1 dégât
    .for-option = Nouvelle main, en sacrifiant { $option }
rally-declare = Déclarer { $card }
    .fatal = Déclarer { $card } (fatal)
    .fatal-card = { $card }, qui te détruit
rally-trump = Ⓒ Couper
    .mark = C
rally-wait = Ⓐ Attendre
    .mark = A
rally-wake-up = Me réveiller
rally-stay-down = Rester en veille
rally-keep-running = Continuer
rally-power-down = Mise en veille
rally-power-down-hint = Un robot en veille répare tous ses dégâts, et ne fait rien pendant un tour.
rally-reenter = Revenir
    .face = Face { rally-facing }
    .other-cell = Autre case
    .powered-down = En veille
rally-outcome =
    { $who ->
        [you] Toi : { rally-outcome.result }
       *[rival] { $name } : { rally-outcome.result }
    }
    .result =
        { $moved ->
            [destroyed] robot détruit
            [across] { rally-outcome.across }{ rally-outcome.changes }
            [along] { rally-outcome.along }{ rally-outcome.changes }
            [both] { rally-outcome.across }, { rally-outcome.along }{ rally-outcome.changes }
           *[no] sur place{ rally-outcome.changes }
        }
    .across =
        { $eastOrWest ->
            [east] { $columns } à l’est
           *[west] { $columns } à l’ouest
        }
    .along =
        { $northOrSouth ->
            [north] { $rows } au nord
           *[south] { $rows } au sud
        }
    .changes = { rally-outcome.facing }{ rally-outcome.damage }{ rally-outcome.flag }
    .facing =
        { $facing ->
            [same] { "" }
           *[other] , face { rally-facing }
        }
    .damage =
        { $damage ->
            [0] { "" }
           *[other] , { x-degats }
        }
    .flag =
        { $flag ->
            [0] { "" }
            [held] , un drapeau pris
           *[other] , drapeau { $flag }
        }
rally-outcomes =
    { $count ->
        [0] Ça ne change rien
        [1] { $first }
        [2] { $first } ; { $second }
       *[other] { $first } ; { $second } ; +{ $more }
    }
rally-waiting-running = Programme envoyé. Touche une case pour savoir ce qu’elle fait.
rally-waiting-down = Tu es en veille pendant ce tour.
rally-waiting-destroyed = Tu reviens à la fin du tour.
rally-waiting-out = Tu n’as plus de vies. Reste pour regarder !
rally-waiting-finished = Tu as fini. Les autres se disputent les places.
rally-waiting-for-deal = Les prochaines cartes arrivent.
rally-waiting-change-pencil = Touche une carte prévue pour la changer.
rally-waiting-pencil = Touche une carte du flop pour la prévoir au registre { $register }.
rally-timeout-programming =
    { $empty ->
        [0] Temps écoulé au tour { $turn } : tes cartes ont été jouées comme tu les avais placées.
        [one] Temps écoulé au tour { $turn } : { $empty } carte a été jouée au hasard pour toi.
       *[other] Temps écoulé au tour { $turn } : { $empty } cartes ont été jouées au hasard pour toi.
    }
    .holdem =
        { $empty ->
            [0] { rally-timeout-programming }
            [one] Temps écoulé au tour { $turn } : { $empty } registre vide est resté ouvert.
           *[other] Temps écoulé au tour { $turn } : { $empty } registres vides sont restés ouverts.
        }
rally-timeout-announcing = Temps écoulé au tour { $turn } : tu n’as pas annoncé de mise en veille.
    .unasked = Tu n’étais pas là au tour { $turn } : tu n’as pas annoncé de mise en veille.
    .later = Ensuite, tu n’as pas annoncé de mise en veille.
rally-timeout-declaring = Temps écoulé au tour { $turn } : une carte du flop a été déclarée pour toi au registre { $register }.
    .unasked = Tu n’étais pas là au tour { $turn } : une carte du flop a été déclarée pour toi au registre { $register }.
    .later = Ensuite, une carte du flop a été déclarée pour toi au registre { $register }.
rally-timeout-trumping = Temps écoulé au tour { $turn } : tu n’as pas coupé au registre { $register }.
    .unasked = Tu n’étais pas là au tour { $turn } : tu n’as pas coupé au registre { $register }.
    .later = Ensuite, tu n’as pas coupé au registre { $register }.
rally-timeout-choosing = Temps écoulé au tour { $turn } : le choix habituel a été fait pour { $option }.
    .unasked = Tu n’étais pas là au tour { $turn } : le choix habituel a été fait pour { $option }.
    .later = Ensuite, le choix habituel a été fait pour { $option }.
rally-timeout-waking = Temps écoulé au tour { $turn } : ton robot s’est réveillé.
    .unasked = Tu n’étais pas là au tour { $turn } : ton robot s’est réveillé.
    .later = Ensuite, ton robot s’est réveillé.
rally-timeout-reentering = Temps écoulé au tour { $turn } : ton robot est revenu face à son drapeau.
    .unasked = Tu n’étais pas là au tour { $turn } : ton robot est revenu face à son drapeau.
    .later = Ensuite, ton robot est revenu face à son drapeau.
rally-close-note = Fermer cette note
rally-roster-place =
    { $place ->
        [1] 1er
        [2] 2e
        [3] 3e
       *[other] { $place }e
    }
rally-roster-out = K.-O.
rally-roster-button = Le Bouton
    .initial = B
    .label = a le Bouton
rally-roster-down = en veille
rally-roster-announced = en veille au prochain tour
rally-roster-options = cartes Option : { $options }
rally-roster-awaited = réfléchit encore
rally-roster-flags = drapeaux
rally-roster-lives = vies
rally-roster-damage = dégâts
rally-roster-locks = registres bloqués
rally-board = Le parcours, { $course }. Explore-le avec les touches fléchées.
    .zoom-in = Zoomer
    .zoom-out = Voir tout le parcours
rally-robot-asleep = zZ
rally-close-panel = Fermer
rally-playback-speed = Vitesse { $speed }×
rally-playback-skip = Passer
rally-playback-again = Revoir
    .label = Revoir le dernier tour
rally-playback-skipped = On a avancé, car ton chrono tourne. Touche « Revoir » pour voir ce que tu as manqué.

## rally/teams.ftl

# All four are masculine and plural, so sentences put "les", "des" or "aux" before them.
rally-team-name =
    { $team ->
        [1] Ronds
        [2] Carrés
        [3] Losanges
       *[0] Triangles
    }
rally-pitch-race = Pas d’équipes. Touche tous les drapeaux dans l’ordre, avant les autres.
rally-pitch-tandem = Une course à deux. Quand l’un de vous touche votre prochain drapeau, il compte pour les deux.
    .rules = Les drapeaux se touchent dans l’ordre, en y finissant un registre. L’un de vous peut donc déjà attendre près du drapeau d’après.
rally-pitch-all-for-one = Deux équipes font la course. Si l’un de vous touche tous les drapeaux, toute l’équipe gagne.
    .rules = Chaque robot doit toucher lui-même tous les drapeaux, dans l’ordre, en y finissant un registre. Aidez votre robot le plus rapide, ou gênez les autres.
rally-pitch-capture-the-flag = Va chercher le drapeau adverse, et rapporte-le sur ton plateau.
    .rules = Finis un registre sur leur drapeau pour le ramasser, puis un tour dans ton camp avec lui pour gagner. Pousse un intrus sur ton plateau : il rentre chez lui et lâche ton drapeau. Touche alors ton drapeau pour le remettre en place.
rally-pitch-toggle-boggle = Un drapeau est à la dernière équipe qui l’a touché. Tenez les trois à la fois pour gagner.
    .rules = Finis un registre sur un drapeau pour le conquérir, dans n’importe quel ordre. Un robot détruit passe un tour entier.
rally-pitch-war-zone = Pas de drapeaux. Tire et pousse jusqu’à ce que l’autre équipe n’ait plus de vies.
    .rules = Les robots tirent droit devant après chaque registre. Si la table joue avec les cartes Option, chacun en a une au départ.
rally-pitch-superbot = Tous contre un. Seul SuperBot marque des drapeaux : détruis-le, et tu deviens SuperBot.
    .rules = SuperBot porte la couronne, tire deux fois plus fort et se répare après chaque tour. Pour gagner, touche tous les drapeaux dans l’ordre en étant SuperBot. Tu gardes tes drapeaux si tu perds la couronne.
rally-howto-team =
    { $ghost ->
        [on] Tes lasers et tes poussées touchent aussi tes partenaires. Tu vois leurs fantômes en programmant, mais l’autre camp ne les voit pas.
       *[off] Tes lasers et tes poussées touchent aussi tes partenaires.
    }
rally-variant-tricksy = Sac à malices
    .help = Avant le départ, chacun regarde trois cartes Option et en garde une.
rally-ruled-out-capture-the-flag = Drapeaux mobiles et Plateaux tournants ne marchent pas dans Capture du drapeau, où les robots portent les drapeaux.
rally-ruled-out-war-zone =
    { $option ->
        [unlimited_lives] Champ de bataille se gagne en prenant des vies : elles ne peuvent pas être illimitées.
       *[other] Drapeaux mobiles et Plateaux tournants demandent des drapeaux, et Champ de bataille n’en a pas.
    }
rally-teams = Équipes
    .none = Aucune
rally-teams-switched-off = Un réglage a été désactivé. { $reason }
rally-teams-move = Mettre { $name } chez les { $team }
rally-teams-shuffle = Mélanger
rally-teams-by-rating = Équilibrer par cote
rally-teams-help = Touche un joueur pour le passer dans l’équipe suivante.
    .no-club = { rally-teams-help } À la table d’un club, on peut aussi équilibrer les équipes d’après les cotes.
rally-teams-odd = Par équipes, il faut 4, 6 ou 8 joueurs, et vous êtes { $count }. Ajoute un bot ou invite quelqu’un.
rally-teams-uneven = Fais { $teams } équipes de { $size } : déplace un joueur, ou mélange les équipes.
rally-teams-turn-cap = Après le dernier tour, l’équipe en tête gagne.
rally-goal-tandem = Drapeau { $flag } : l’un de vous doit y aller
rally-goal-capture = Prends le drapeau des { $enemy }
    .takes = Tu ramasses leur drapeau
    .carry = Rapporte le drapeau dans ton camp
    .wins = Tu rapportes leur drapeau au camp
    .stop = Pousse { $name }, qui a ton drapeau !
    .guard = Protège { $name }, qui a le drapeau
rally-goal-toggle =
    { $count ->
        [one] Prends le dernier drapeau
       *[other] Encore { $count } drapeaux à conquérir
    }
    .claims = Tu conquiers un drapeau
rally-goal-war = Détruis les { $enemy } : encore { x-vies }
rally-goal-superbot = Tu es SuperBot : file au drapeau { $flag }
    .hunt = Détruis { $name } pour être SuperBot
rally-mate-fatal = Préviens { $name } : le registre { $register } détruit son robot.
rally-standing-superbot = { $name } est SuperBot, et vise le drapeau { $flag }.
rally-standing-capture =
    { $count ->
        [0] Chaque équipe doit rapporter le drapeau adverse.
        [one] { $names } a le drapeau adverse.
       *[other] { $names } ont chacun le drapeau adverse.
    }
rally-standing-level =
    { $game ->
        [war_zone] Égalité. La dernière équipe en vie gagne.
        [toggle_boggle] Égalité. Il faut les trois drapeaux pour gagner.
       *[race] Égalité. La première équipe à toucher tous les drapeaux gagne.
    }
rally-standing-lead =
    Les { $teams } mènent, avec { $game ->
        [war_zone] { rally-team-score.lives }
       *[other] { rally-team-score.flags }
    }.
rally-team-score =
    { $game ->
        [war_zone] { $score }
        [capture_the_flag] { "" }
       *[other] { $score }/{ $most }
    }
    .label =
        { $game ->
            [war_zone] { rally-team-score.lives }
            [capture_the_flag]
                { $score ->
                    [0] sans le drapeau adverse
                   *[other] avec le drapeau adverse
                }
           *[other] { rally-team-score.flags } sur { $most }
        }
    .lives =
        { $score ->
            [one] { $score } vie
           *[other] { $score } vies
        }
    .flags =
        { $score ->
            [one] { $score } drapeau
           *[other] { $score } drapeaux
        }
rally-team-roster-superbot = SuperBot
rally-team-roster-carrier = porte le drapeau adverse
rally-team-roster-benched = sur le banc
rally-team-roster-removed = retour au camp
rally-placing =
    { $homes ->
        [1] Place ton robot sur une case jaune
       *[other] Choisis ton camp, puis une case jaune
    }
    .timeout = Sans réponse, tu pars d’ici, face { rally-facing }.
    .others = { $names } place son robot
    .others-timeout = Sans réponse, une case est choisie d’office.
    .confirm = Partir d’ici
    .other-home = Autre camp
    .timed-out = Temps écoulé : ton robot a été placé pour toi.
rally-tricksy-keep = Garder { $option }
rally-tricksy-others =
    { $count ->
        [one] { $names } choisit une carte Option
       *[other] { $names } choisissent une carte Option
    }
rally-team-reaches = Les { $team } atteignent le drapeau { $flag } !
rally-team-owns-all = Les { $team } ont les trois drapeaux !
rally-team-capped = L’équipe en tête gagne.
rally-team-caption-flag-claimed = { $name } conquiert le drapeau { $flag } !
    .detail = Il est aux { $team }, jusqu’à ce que les { $enemy } le touchent.
rally-team-caption-benched = { $name } passe le prochain tour
    .detail = Dans Chassé-croisé, un robot détruit passe un tour.
rally-team-caption-crowned = { $name } est SuperBot !
    .detail = Seul SuperBot marque, et il vise le drapeau { $flag }.
rally-team-caption-shed = { $name } n’a plus de dégâts
    .detail = SuperBot se répare après chaque tour.
rally-team-caption-not-superbot = Le drapeau { $flag } ne compte pas pour { $name }
    .detail = Seul SuperBot marque. Détruis-le pour prendre la couronne.
rally-team-caption-placed = { $name } se met en place
    .detail = Les { $team } partent des six rangées du fond de leur camp.
rally-team-caption-removed =
    { $count ->
        [one] { $attackers } renvoie { $name } dans son camp
       *[other] { $attackers } renvoient { $name } dans son camp
    }
    .detail = Un intrus poussé ne perd pas de vie, et revient à la fin du tour.
rally-team-caption-flag-taken = { $name } a le drapeau des { $enemy } !
    .detail = Les { $team } gagnent s’il finit un tour dans leur camp.
rally-team-caption-flag-dropped = { $name } lâche le drapeau
    .detail = Les { $team } peuvent le reprendre.
rally-team-caption-flag-lost = { $name } perd le drapeau
    .detail = Personne ne pourrait aller l’y chercher : il retourne à son départ.
rally-team-caption-flag-returned = { $name } sauve le drapeau des { $team }
    .detail = Il retourne à son départ.
rally-team-caption-captured = { $name } rapporte le drapeau !
    .detail = Les { $team } ont capturé le drapeau des { $enemy }.
rally-team-verdict =
    { $who ->
        [yours] Ton équipe gagne !
        [shared] Les { $teams } gagnent ex æquo
       *[other] Les { $teams } gagnent !
    }
rally-team-ending = La partie est finie
    .winners = { $names } gagnent
    .capped = Leur équipe menait après { x-tours }.
    .length = { $game } sur « { $course } », en { x-tours }.
rally-team-cell-superbot = { $name } est SuperBot, et tire deux fois plus fort.
rally-team-cell-member =
    { $carried ->
        [0] { $name } joue pour les { $team }.
       *[other] { $name } joue pour les { $team }, et porte le drapeau des { $enemy }.
    }
rally-team-cell-toggle =
    { $owned ->
        [yes] Le drapeau { $number } est aux { $team }. L’autre équipe le conquiert en finissant un registre ici.
       *[no] Le drapeau { $number } n’est à personne. Finis un registre ici pour le conquérir.
    }
rally-team-cell-capture =
    { $owned ->
        [yes] Le drapeau des { $team }. L’autre équipe le ramasse en finissant un registre ici.
       *[no] Le drapeau de l’équipe qui choisira ce plateau pour camp.
    }
rally-team-cell-home = Ce plateau est le camp des { $team }.

## rally/tv.ftl

rally-tv-rule =
    .flags = Touche tous les drapeaux dans l’ordre, avant les autres.
    .program = Choisis cinq cartes en secret. Puis tous les robots les jouent, une à une.
    .flop = Joue tes cartes secrètes, ou laisse un registre ouvert pour le flop, commun à tous.
    .button = Les registres ouverts passent d’abord, à partir du Bouton. Choisis une carte du flop.
    .trump = Avec une carte secrète, tu peux couper une carte du flop et jouer juste avant.
    .factory = Après chaque carte, tapis, engrenages et lasers agissent. Les dégâts coûtent des cartes.
    .push = Les robots se poussent. Gare aux trous, et au bord !
rally-tv-lost =
    { $cause ->
        [pits] Dans le trou !
        [edge] Par-dessus bord !
        [crushers] Aplati !
        [trap_doors] À la trappe !
       *[other] En miettes !
    }
    .pushed = { $name } pousse { $names }.
    .text =
        { $count ->
            [one] { $names } part à la casse.
           *[other] { $names } partent à la casse.
        }
    .out =
        { $count ->
            [one] { $names } quitte la partie.
           *[other] { $names } quittent la partie.
        }
rally-tv-flag = Drapeau { $flag } !
    .any = Drapeau !
    .text =
        { $count ->
            [one] { $names } marque.
           *[other] { $names } marquent.
        }
rally-tv-trump = Coupé !
    .text = { $name } joue avant { $declarer }.

## ricochet/alone.ftl

alone-window-title = { $title } · Robotable
alone-menu = Menu
    .ways = Tous les jeux en solo
alone-loading = Mise en place du plateau…
    .progress = Mise en place
    .failed = Impossible d’ouvrir ce défi
    .another = En choisir un autre
alone-try-again = Réessayer
alone-start-again = Recommencer
alone-watch-again = Revoir
alone-cancel = Annuler
alone-searching = Recherche
alone-ways = Jouer en solo
alone-way-daily = Défi du jour
    .about = Le même pour tous. { alone-streak }
    .about-solved = Résolu aujourd’hui. { alone-streak }
    .play = Jouer
    .again = Revoir
alone-way-training = Entraînement
    .about = Des défis cotés, un sprint, et les plus durs de tous.
    .open = S’entraîner
alone-way-board = Mon plateau
    .about = Résous une position de ton jeu de société.
    .open = Le recopier
alone-way-sheet = Fiche de défis
    .about = Imprime des défis, avec les solutions sur une page à part.
    .open = En faire une
alone-way-endless = Défis à volonté
    .about = Sans chrono, avec des indices et le droit d’annuler.
    .new = Nouveau défi
    .last = Reprendre ton dernier défi
alone-way-clock = Contre la montre
    .about = Une partie entière, comparée aux meilleurs chemins.
    .start = Lancer
alone-way-learn = Tu découvres le jeu ?
    .about = Six petites leçons, cinq minutes en tout.
    .open = Apprendre
alone-rules = Règles des prochains défis et parties
alone-level = Difficulté
    .help = Selon le nombre de coups.
    .choice =
        { $level ->
            [easy] Facile
            [medium] Moyen
            [hard] Difficile
           *[expert] Expert
        }, { $least }–{ $most }
alone-time-limit = Temps limite
    .help = Pour chaque jeton.
alone-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
alone-length = Durée
    .help = Un jeton raté revient.
alone-player = Joueur
alone-puzzle = Défi
    .aim = En un minimum de coups.
    .next = Défi suivant
    .link = Lien vers ce défi
    .edit = Modifier ou résoudre ce plateau
alone-solved = Résolu en { $moves }
    .longer = En { $moves } ; faisable en { $best }. Tu réessaies ?
    .shortest = En { $moves }, imbattable !
    .unproven = Le meilleur chemin en demande au moins { $least }.
    .praise = On ne fait pas plus court !
alone-compare = Comparer au meilleur
    .show = Voir le plus court
    .yours = Le tien
alone-help-had =
    { $answer ->
        [seen] Solution regardée
       *[unseen]
            { $hints ->
                [0] Sans indice
                [one] { $hints } indice
               *[other] { $hints } indices
            }
    }
    .sentence = { alone-help-had }.
alone-theme-one-robot = Un seul robot
    .help = Un seul robot doit bouger.
alone-theme-blocker = Un butoir
    .help = Un autre robot doit arrêter celui qui marque.
alone-theme-blocker-moves-twice = Un butoir en deux coups
    .help = Il faut au moins deux coups pour placer le butoir.
alone-theme-chain = Butoirs en chaîne
    .help = Un robot se déplace pour en arrêter un autre, qui devient le butoir.
alone-theme-away-and-back = Partir pour mieux revenir
    .help = Le robot doit s’arrêter plus loin de la cible qu’au départ.
alone-theme-black-robot = Le robot noir
    .help = Il doit bouger, ou arrêter un autre robot.
alone-difficulty = Difficulté { $difficulty }, estimée par un modèle
alone-hardest = Les défis les plus durs
    .pitch = Vingt coups et plus.
    .about = Les plus longs que notre recherche ait trouvés sur les plateaux imprimés. Chacun a ses indices.
    .open = Les voir
alone-hints = Indices
alone-hint = Indice
alone-hint-kind =
    { $kind ->
        [estimate] estimation
        [count] compte exact
        [robots] quels robots
       *[move] coup suivant
    }
alone-fact =
    .no-route = { x-depuis }, aucun chemin ne mène à la cible.
    .too-hard = { x-depuis }, c’est trop dur à résoudre à temps : { ricochet-moves } ou plus.
    .at-least = { x-depuis }, il faut au moins { ricochet-moves }.
    .fewer-than = { x-depuis }, il faut moins de { ricochet-moves }.
    .count = Il faut exactement { ricochet-moves }.
    .robots =
        { $count ->
            [1] Un des plus courts chemins ne déplace que { $robots }.
           *[other] Un des plus courts chemins déplace { $robots }.
        }
    .move = Coup { $number } : { ricochet-move }.
alone-daily = Défi du { $date }
    .aim = { alone-puzzle.aim } { alone-streak }
    .earlier = C’est un ancien défi : il ne compte pas pour la série.
    .bad-link = Son lien doit finir par une date, comme { $date }.
    .too-early = Le défi du { $date } n’est pas encore sorti.
alone-streak = Série : { x-jours }.
alone-result = Défi Robotable du { $date }
    .solved = ✅ Résolu
    .longer = ✅ { ricochet-over-best }
    .shortest = ⭐ Un chemin imbattable
    .help = 💡 { alone-help-had }
    .streak = 🔥 Série de { x-jours }
alone-share = Partager
    .title = Ton résultat
    .local-only = Seule cette machine peut ouvrir le lien. Pour d’autres appareils, lance le serveur avec { $option }.
    .copy = Copier
    .copied = Copié
    .send = Envoyer…
alone-board = Mon plateau
    .linked = Plateau d’un lien
    .go-to-own = Aller à mon plateau
    .get-link = Obtenir son lien
    .play = Jouer avec indices
    .solve = Résoudre
alone-tab-sections = Quarts
    .help = Touche un coin du plateau pour choisir son quart.
alone-tab-pieces = Pièces
    .help = Touche ou fais glisser pour placer.
    .robot-at = { ricochet-color-capital } : { ricochet-place }.
    .target-at = Cible : { ricochet-place }.
alone-tab-walls = Murs
    .help = Repère : { ricochet-place }. Touche une case, puis un mur.
alone-print = Imprimer
alone-export = Copier pour un autre logiciel
    .format = Format
    .help = Robotable sait aussi lire tous ces formats.
    .dump = DriftingDroids
    .json = JSON
    .drawing = Dessin en texte
alone-driftingdroids-turn = DriftingDroids ne compterait pas ce chemin : il exige un virage. « { ricochet-option-must-ricochet } » donne sa solution.
alone-corner-top-left = En haut à gauche
    .section = Le quart en haut à gauche
alone-corner-top-right = En haut à droite
    .section = Le quart en haut à droite
alone-corner-bottom-right = En bas à droite
    .section = Le quart en bas à droite
alone-corner-bottom-left = En bas à gauche
    .section = Le quart en bas à gauche
alone-section = Quart { $face }
    .replaces = Il ne remplace que les murs de ce coin.
    .starts-new = Il commence un nouveau plateau de { $side } × { $side }. Ton travail est gardé dans « { alone-earlier } ».
alone-blank = Plateau vide
    .columns = Colonnes
    .rows = Lignes
    .clear = Vider le plateau
alone-paste = Coller un code
alone-earlier = Anciens plateaux
    .about = Quand tu ouvres un autre plateau, ton travail est gardé ici.
alone-nudge = Une case { ricochet-direction }
alone-target = Cible
    .color = Couleur de la cible
alone-remove-robot = Retirer
alone-piece-keys = Clavier : R V B J N pour un robot, T pour la cible, flèches pour déplacer.
alone-wall = Mur { ricochet-direction }
alone-blocked-cell = Case pleine
alone-barrier =
    .rising = Barrière montante
    .falling = Barrière descendante
    .color = Couleur de la barrière
alone-wall-keys = Clavier : flèches pour le repère ; N E S W murs, X case pleine, / \ barrières.
alone-answer =
    .waiting = On attend le solveur…
    .searching =
        { $moves ->
            [0] Recherche…
           *[other] Recherche : au moins { ricochet-moves }…
        }
    .optimal =
        { $moves ->
            [0] Il y est déjà
           *[other] { ricochet-shortest-route }
        }
    .unsolvable = Aucun chemin ne mène à la cible
    .gave-up = Trop dur pour cette page : au moins { ricochet-moves }
    .no-limit = La commande « robotable ricochet solve » n’a pas de limite.
    .moves = Coups
    .back = Coup précédent
    .forward = Coup suivant
    .leave-robots = Laisser les robots là
    .edit = Modifier
alone-learn = Apprendre Ricochet Robots
    .lessons = Leçons
    .next = Leçon suivante
    .host = À plusieurs
    .play = En solo
alone-example = Regarde un exemple.
    .onward = À toi
alone-bidder =
    .example = Ada
    .rival = Bo
    .you = Toi
alone-task = { $goal }, en { ricochet-moves }
    .answer = Une solution : { $route }.
    .answer-from-start = Depuis le départ : { $route }.
    .bid = { $goal }. Ton annonce ?
    .go-lower = Bo a annoncé. Peux-tu faire moins ?
    .no-undo = { $goal }. Impossible d’annuler.
    .failed = Tu as épuisé tes coups
    .rival-next = Les robots reprennent leur place, et ce serait à Bo de montrer son chemin.
    .bid-again = Réannoncer
    .done = Réussi en { $moves } !
    .done-longer = Réussi en { $moves } ; faisable en { $best }
    .won-chip = Le jeton est à toi
    .praise = Bravo
alone-lesson-slide = Glisser
    .caption-0 = Le robot rouge doit s’arrêter sur la cible rouge.
    .caption-1 = Les robots n’ont pas de freins. Ils glissent jusqu’à un obstacle, et ça fait un coup.
    .tip = Glisse le doigt dans le bon sens, ou utilise une flèche.
alone-lesson-bounce = Rebondir
    .caption-0 = Le bleu n’est pas aligné avec sa cible.
    .caption-1 = Il glisse donc jusqu’à un mur bien placé…
    .caption-2 = …et repart. Deux glissades, ça fait deux coups.
    .tip = Va de mur en mur. Le bord aussi est un mur.
alone-lesson-blocker = Utiliser un butoir
    .caption-0 = Aucun mur n’arrêterait le rouge sur sa cible.
    .caption-1 = Mais le bleu est juste derrière…
    .caption-2 = …et un robot en arrête un autre aussi bien qu’un mur.
    .tip = De quel côté le rouge arrêterait-il le vert ?
alone-lesson-move-blocker = Placer le butoir
    .caption-0 = Le rouge passerait sur sa cible sans s’arrêter.
    .caption-1 = Tu peux déplacer tous les robots, dans l’ordre que tu veux. D’abord le bleu…
    .caption-2 = …qui arrête le rouge. Les coups de tous les robots comptent : deux.
    .tip = Touche le vert pour le choisir, et gare-le juste derrière la cible.
alone-lesson-swirl = Le jeton multicolore
    .caption-0 = Tout robot peut prendre le tourbillon. Le rouge est le plus près…
    .caption-1 = …mais le noir a un chemin plus court.
    .caption-2 = C’est le seul jeton que le noir peut prendre.
    .tip = Regarde chaque robot. Lequel y arrive le plus vite ?
alone-lesson-bid = Annoncer et montrer
    .caption-0 = À une table, tu cherches de tête, puis tu annonces tes coups. Bo annonce 6, puis Ada 3.
    .caption-1 = Quand le sablier est vide, qui a annoncé le moins montre son chemin. Un…
    .caption-2 = …deux…
    .caption-3 = …trois : Ada gagne le jeton. Si elle avait raté, Bo aurait eu sa chance.
    .tip = Compte les coups dans ta tête, butoir compris. Puis touche ce nombre.

## ricochet/awards.ftl

podium-score-ricochet = { ricochet-chips }
award-ricochet-perfect = Perfectionniste
    .detail =
        { $value ->
            [one] A trouvé un chemin imbattable
           *[other] A trouvé { $value } chemins imbattables
        }
award-ricochet-climb = Alpiniste
    .detail =
        { $value ->
            [one] A grimpé d’un niveau
           *[other] A grimpé de { $value } niveaux
        }
award-ricochet-undercut = Quel culot !
    .detail = A annoncé { $value } coups de moins, et gagné
award-ricochet-longest = Marathon
    .detail = A gagné un jeton en { $value } coups
award-ricochet-quickest = Éclair
    .detail =
        { $value ->
            [one] A vu un chemin gagnant en une seconde
           *[other] A vu un chemin gagnant en { $value } secondes
        }
award-ricochet-rescues = Valeur sûre
    .detail =
        { $value ->
            [one] A gagné un jeton après une annonce ratée
           *[other] A gagné { $value } jetons après des annonces ratées
        }
award-ricochet-hardest = Casse-cou
    .detail =
        { $value ->
            [one] A aussi résolu le jeton le plus dur
           *[other] A aussi résolu { $value } fois le jeton le plus dur
        }
award-ricochet-first-bids = Brise-glace
    .detail =
        { $value ->
            [one] A fait la première annonce d’une manche
           *[other] A fait la première annonce de { $value } manches
        }
award-ricochet-near-misses = À un cheveu
    .detail =
        { $value ->
            [one] A fini à un coup du gagnant
           *[other] A fini { $value } fois à un coup du gagnant
        }
award-ricochet-routes = Boussole
    .detail =
        { $value ->
            [one] A trouvé un chemin
           *[other] A trouvé un chemin dans { $value } manches
        }
award-ricochet-bids = Dans la course
    .detail =
        { $value ->
            [one] A fait une annonce
           *[other] A fait une annonce dans { $value } manches
        }

## ricochet/club.ftl

club-daily = Défi du jour
club-daily-play = Y jouer
club-daily-hidden =
    { $solved ->
        [0] Personne au club ne l’a encore résolu.
        [one] { $solved } membre l’a résolu. Essaie à ton tour pour savoir qui, et en combien de coups.
       *[other] { $solved } membres l’ont résolu. Essaie à ton tour pour savoir qui, et en combien de coups.
    }
club-daily-moves = { ricochet-moves }
club-daily-hints =
    { $hints ->
        [0] Sans indice
        [one] { $hints } indice
       *[other] { $hints } indices
    }
club-daily-shown = Après avoir vu la solution

## ricochet/files.ftl

ricochet-file =
    .field = Codes de plateau, liens, dessins, JSON, ou texte de DriftingDroids ou de Roboyard
    .choose = Choisir un fichier
    .open = Ouvrir
ricochet-file-several = Il y a { $count } défis là-dedans. N’en donne qu’un.
ricochet-source = Plateau
    .every-chip = Tous les jetons
ricochet-source-dealt = Au hasard
    .help = Ou apporte ton plateau, ou un lot de défis.
ricochet-source-board = Mon plateau
    .help = Les robots et les jetons y sont tirés au sort.
    .title = Jouer sur ton plateau
    .from-own = Prendre celui de « Mon plateau »
    .replace = Choisir un autre plateau
ricochet-source-set =
    { $count ->
        [0] Lot de défis
        [one] { $count } défi
       *[other] { $count } défis
    }
    .help = Un défi par manche, dans l’ordre. Personne ne voit les suivants.
    .title = Jouer un lot de défis
    .from-sheet = Prendre ma fiche de défis ({ $count })
    .replace = Choisir un autre lot

## ricochet/ladder.ftl

error-not-a-ladder = Ça ne vaut que pour le mode Échelle.
error-no-more-hints = Il n’y a plus d’indices pour ce jeton.
error-own-chip-first = Le jeton le plus dur est réservé à ceux qui en ont gagné un plus court.
ladder-moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
ricochet-option-together = Ensemble
    .help = La table a un seul objectif de jetons : tout le monde gagne ou perd ensemble.
ricochet-option-rounds = Durée
    .help = À chaque manche, chacun a un jeton à résoudre.
ladder-rounds = { x-manches }
ladder-start = Niveau pour { $name }
    .own = Ton niveau
    .help = Le premier jeton demande { ladder-moves }.
    .change = Changer de niveau
ladder-level-name =
    { $level ->
        [2] Je découvre
        [3] Je débute
        [4] J’ai un peu joué
        [6] Je joue bien
        [8] Je suis un as
       *[other] Comme avant
    }
ladder-rule =
    .goal = À chaque manche, tu reçois ton jeton : un robot, et la case où il doit s’arrêter. Ton niveau, c’est le nombre de coups qu’il faut.
    .try = Essaie des chemins sur ton plateau : choisis un robot, puis glisse le doigt ou utilise les flèches.
    .climb = Avec le plus court chemin, tu gagnes le jeton et tu montes d’un niveau. Sinon, tu descends d’un niveau. Tout chemin rapporte un point.
    .hints = Avec un indice, tu peux encore gagner le jeton, mais ton niveau ne change pas.
    .winner = Qui a le plus de jetons gagne. À égalité, les plus longs chemins l’emportent.
    .together = Vous jouez ensemble : la table gagne si le total de ses jetons atteint l’objectif.
ladder-offer = Partie inégale ? En mode Échelle, chacun a un jeton à son niveau.
    .accept = Mode Échelle
ladder-dealing = Recherche d’un jeton pour chacun
    .clock = À la fin du chrono, on prendra des jetons courts.
ladder-round = Manche { $round }/{ $rounds }.
ladder-level = Niveau { $level }
    .short = niv. { $level }
    .own = Tu es au niveau { $level }.
ladder-task = { ricochet-task }, en { ladder-moves }
ladder-solved = Jetons résolus : { $solved } sur { $players }
    .clock = La manche finit avec le sablier.
ladder-mark =
    .solved = résolu
    .up = monte d’un niveau
    .down = descend d’un niveau
ladder-moves-made = Coups joués : { $made } sur { $length }
    .short = { $made } sur { $length }
    .shown = coup { $made } sur { $length }
ladder-keep-trying = C’est ton jeton. Essaie autant que tu veux.
ladder-longer = Il y a plus court !
    .text = Tes { $made } coups valent un point. Et en { $length }, tu y arrives ?
    .again = Réessayer
    .counts = Tes { $made } coups valent un point. Il y a plus court : en { $length }, tu gagnes le jeton.
ladder-found = Tu as réussi en { $moves } !
    .climbs = Le jeton est à toi, et tu montes d’un niveau.
    .hinted = Le jeton est à toi.
    .waiting = La manche s’arrête quand tous ont fini.
ladder-hint = Indice
    .cost = Avec un indice, tu peux encore gagner ce jeton, mais tu ne monteras pas de niveau.
    .show = Voir un indice
    .robots =
        { $count ->
            [one] Indice : seul { $robots } doit bouger.
           *[other] Indice : { $robots } doivent bouger.
        }
    .moves = Indice : commence par { $moves }.
ladder-hardest = Le plus dur de la table.
    .try = Tenter le plus dur
    .help = Ici, tout chemin vaut un point. Ton jeton ne risque rien.
    .found = Tu as aussi résolu le plus dur !
    .point = Ça vaut un point.
    .scored = Tu as aussi résolu le jeton le plus dur.
ladder-action =
    .hint = Ta demande d’indice
    .hardest = Ton chemin vers le jeton le plus dur
ladder-result =
    .won = Tu as gagné ton jeton en { ladder-moves }
    .longer = Tu as réussi en { $made } ; faisable en { $length }
    .none = Ton jeton était faisable en { ladder-moves }
ladder-step =
    .up = Tu passes niveau { $level } !
    .down = Tu descends au niveau { $level }, pour un jeton plus facile.
    .hinted = Tu as pris un indice : tu restes au niveau { $level }.
    .same = Tu restes au niveau { $level }.
ladder-longest = Record de la manche : { $name }, { ladder-moves }
    .aside = { ladder-longest }.
    .none = Personne n’a gagné son jeton
ladder-route =
    .own = Le tien
ladder-caption =
    .dealt = Chacun reçoit un jeton
ladder-together = Ensemble : { ricochet-chips } sur { $goal }
    .reached = Objectif atteint : { ricochet-chips } sur { $goal }
    .won = Vous gagnez ensemble, avec { ricochet-chips } !
    .lost = Pas cette fois : { ricochet-chips } sur { $goal }
ladder-honour =
    .longest = Plus long chemin : { ladder-moves }
    .climb =
        { $levels ->
            [one] Plus belle montée : { $levels } niveau
           *[other] Plus belle montée : { $levels } niveaux
        }
ladder-tie = Égalité : les plus longs chemins l’emportent.

## ricochet/manifest.ftl

ricochet-name = Ricochet Robots
ricochet-pitch = Trouve le plus court chemin, annonce vite.
ricochet-link-learn = Apprendre Ricochet
ricochet-daily-pitch = Trouve le chemin
ricochet-link-alone = Jouer en solo
ricochet-link-rounds = Manches
ricochet-letter =
    { $color ->
        [red] R
        [green] V
        [blue] B
        [yellow] J
       *[black] N
    }

## ricochet/sheet.ftl

sheet-title = Fiche de défis
    .go-to-own = Faire une fiche de plusieurs défis
sheet-count =
    { $count ->
        [0] Tire quelques défis, ou ouvre un fichier.
        [one] { $count } défi, sur papier A4 ou Letter.
       *[other] { $count } défis, sur papier A4 ou Letter.
    }
sheet-add = Ajouter des défis
    .deal = Tirer { $count } nouveaux défis
sheet-full = Une fiche contient { $most } défis au plus. Retires-en d’abord.
sheet-not-kept = Ce navigateur n’a plus de place pour la fiche. Enregistre-la dans un fichier avant de partir.
sheet-remove = Retirer le défi { $number }
sheet-put-back =
    { $count ->
        [one] Remettre le défi retiré
       *[other] Remettre les { $count } défis retirés
    }
sheet-solving = Recherche de la solution { $number } sur { $count }…
sheet-more = Titre, mise en page et solutions
sheet-heading = Titre
sheet-per-page = Défis par page
    .help = Moins il y en a, plus les plateaux sont grands.
    .fitting = Automatique
sheet-with-answers = Imprimer les solutions
    .help = Sur une page à part, et jamais à l’écran.
sheet-save = Enregistrer un fichier
sheet-clear = Tout retirer
sheet-key = R est le rouge, V le vert, B le bleu, J le jaune et N le noir.
sheet-aim = Amène le robot sur l’étoile ★ en un minimum de coups. Tous les robots peuvent bouger. Un robot glisse jusqu’à ce qu’un mur ou un autre robot l’arrête.
sheet-rules = { sheet-aim } { sheet-key }
    .with-barriers = { sheet-aim } Une diagonale dévie tous les robots, sauf celui qui porte sa lettre. { sheet-key }
sheet-blank =
    .name = Nom :
    .moves = Coups :
sheet-number = { $number }.
sheet-picture = Le plateau du défi { $number }
sheet-task =
    { $color ->
        [any] Un robot au choix sur ★
       *[other] { ricochet-color-capital } ({ $letter }) sur ★
    }
    .with-turn = { sheet-task }, avec un virage en chemin
sheet-answers = Solutions : { $title }
    .about = { sheet-key } D’autres chemins de même longueur sont justes aussi.

## ricochet/table.ftl

# With its article, as it stands for the robot in hints: "le rouge et le bleu".
ricochet-color = le { x-couleur }
ricochet-color-capital =
    { $color ->
        [red] Rouge
        [green] Vert
        [blue] Bleu
        [yellow] Jaune
        [black] Noir
       *[any] Au choix
    }
ricochet-direction =
    { $direction ->
        [N] au nord
        [E] à l’est
        [S] au sud
       *[W] à l’ouest
    }
ricochet-robot = robot { x-couleur }
ricochet-move = { x-couleur } { ricochet-direction }
ricochet-moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
ricochet-chips =
    { $chips ->
        [one] { $chips } jeton
       *[other] { $chips } jetons
    }
ricochet-place = colonne { $column }, ligne { $row }
ricochet-board = Le plateau. Cible en { ricochet-place }. Robots : { $robots }.
    .robot = { x-couleur } en { ricochet-place }
    .between = { "\u00a0; " }
ricochet-goal =
    { $color ->
        [any] Un robot sur le tourbillon
       *[other]
            { ricochet-color-capital } sur son { $symbol ->
                [vortex] tourbillon
                [triangle] triangle
                [square] carré
                [hexagon] hexagone
               *[circle] rond
            }
    }
ricochet-task =
    { $ricochet ->
        [needed] { ricochet-goal }, par ricochet
       *[free] { ricochet-goal }
    }
    .sentence = { ricochet-task }.
    .in-range = { ricochet-task } ({ ricochet-range })
    .out-of-range = { ricochet-task } (longueur libre cette fois)
ricochet-range =
    { $range ->
        [at-least] { $least } coups ou plus
        [at-most] { x-coups-au-plus } au plus
        [exactly] { x-coups-au-plus }
       *[between] { $least } à { $most } coups
    }
ricochet-dealing = Recherche d’un jeton ({ ricochet-range })
    .clock = À la fin du chrono, tout jeton fera l’affaire.
ricochet-judging = Sans-faute pour { $name } ? On vérifie
    .clock = À la fin du chrono, le chemin gagne.
ricochet-thinking =
    .clock = À la fin du chrono, on passe ce jeton.
    .robots-moved = Les robots ont changé de place.
ricochet-bidding =
    .clock =
        { $mode ->
            [classic] À la fin, on essaie la plus petite annonce.
           *[other] À la fin, le plus court chemin gagne.
        }
ricochet-showing = { $name } montre : { $shown } sur { $moves }
    .own = Montre ton chemin : { $shown } sur { $moves }
    .clock = À la fin du chrono, l’annonce est perdue.
ricochet-showing-offline =
    .carry-on = Continue.
    .clock = La table t’attend une fois, 30 secondes au plus.
ricochet-showing-away = On attend { $name }, hors ligne
    .progress = Coups montrés : { $shown } sur { $moves }.
    .own = La table t’attend.
    .lost = { $name } a perdu sa connexion, et ne l’a pas retrouvée à temps.
ricochet-review =
    .clock = À la fin du chrono, manche suivante.
    .last = C’était la dernière manche.
ricochet-chips-left = Encore { ricochet-chips }.
    .to-win = Encore { ricochet-chips }, { $needed } pour gagner.
ricochet-solver-starting = Le serveur prépare son solveur. Ça n’arrive qu’une fois, et ça peut prendre une minute.
ricochet-search-cut-off = La recherche a été interrompue. Réessaie.
ricochet-par =
    .met =
        { $who ->
            [you] Tu as réussi le sans-faute.
           *[other] { $name } a réussi le sans-faute.
        }
    .rested = Pas de sans-faute cette fois : le plus court chemin n’a pas été trouvé à temps.
    .missed =
        { $who ->
            [you] Ton { $moves } ne suffit pas : en tête, il faut le plus court chemin.
           *[other] { $moves } ne suffit pas pour { $name } : en tête, il faut le plus court chemin.
        }
    .leads =
        { $who ->
            [you] Sans-faute : tu mènes, il te faut le plus court chemin.
           *[other] Sans-faute : { $name } mène, il lui faut le plus court chemin.
        }
ricochet-par-tag = sans-faute
    .title = Doit trouver le plus court chemin
ricochet-catch-up =
    .goes = Rattrapage : { $name } a moins de jetons et passe avant { $passed }.
    .went = Rattrapage : avec moins de jetons, { $name } a devancé { $passed }.
    .mark = passe devant grâce au rattrapage
ricochet-bid-dialog = Annonce
ricochet-bid = Annoncer { $moves }
    .or-more = Annoncer { $moves } ou plus
    .sending = envoi…
ricochet-queue =
    { $mode ->
        [classic] Les annonces, dans l’ordre de passage
       *[other] Les chemins, du plus court au plus long
    }
    .empty =
        { $mode ->
            [classic] Aucune annonce
           *[other] Aucun chemin
        }
ricochet-steer = Aller { ricochet-direction }
ricochet-steering-keys = Clavier : { $letters } pour choisir un robot, flèches pour le déplacer.
ricochet-cannot-move = D’ici, le robot { x-couleur } ne peut pas aller { ricochet-direction }.
ricochet-move-paused = La partie est en pause. Tu joueras ton coup à la reprise.
ricochet-undo = Annuler
ricochet-start-again = Recommencer, après { ricochet-moves }
ricochet-give-up = Renoncer
ricochet-watch-board = Regarde le plateau.
ricochet-route =
    .paused = Ton chemin en { $moves } partira après la pause.
    .refused = Ton chemin en { $moves } n’a pas compté.
    .sending = Envoi de ton chemin en { $moves }…
    .offline = Ton chemin en { $moves } partira au retour de la connexion.
    .late = Ton chemin en { $moves } est arrivé trop tard pour compter.
    .last-late = Ton dernier chemin est arrivé trop tard pour compter.
    .private = Personne d’autre ne voit tes coups.
    .longer = Ça fait { ricochet-moves }. Ton { $shortest } compte toujours.
    .counts = Ton chemin en { $moves } compte.
ricochet-send-again = Renvoyer
ricochet-action =
    .bid = Ton annonce de { $moves }
    .route = Ton chemin en { ricochet-moves }
    .move = Ton coup
    .give-up = Ton choix de renoncer
    .keep = Ton vote pour garder le jeton
    .skip = Ton vote pour passer le jeton
    .wait = Ton vote pour attendre
    .move-on = Ton vote pour continuer
ricochet-vote =
    { $phase ->
        [thinking] Passer
        [bidding] J’ai fini
       *[review] Jeton suivant
    }
    .tally = { ricochet-vote } { $votes }/{ $voters }
    .take-back = { $label } : annuler
ricochet-awaited = On attend { $names }.
    .all-away =
        { $count ->
            [one] On attend { $names }, qui n’est pas là.
           *[other] On attend { $names }, qui ne sont pas là.
        }
    .name-away = { $name } (pas là)
ricochet-caption-bid =
    { $mode ->
        [classic] { $name } annonce { $moves }
       *[other] { $name } trouve un chemin en { $moves }
    }
    .catch-up =
        { $mode ->
            [classic] { $name } annonce { $moves } et, avec moins de jetons, passe avant { $passed }
           *[other] { $name } trouve un chemin en { $moves } et, avec moins de jetons, passe avant { $passed }
        }
ricochet-caption-demonstration = { $name } montre { ricochet-moves }
ricochet-caption-slide = Coup { $number } : { ricochet-color-capital } { ricochet-direction }
ricochet-caption-failed =
    { $why ->
        [gave_up] { $name } a renoncé
        [too_slow] { $name } a manqué de temps
        [away] { $name } a perdu sa connexion, et ne l’a pas retrouvée à temps
        [left] { $name } a quitté la table
        [over_par] { $name } a raté le sans-faute : il y a plus court
       *[spent] { $name } a épuisé ses coups
    }
ricochet-shortest-route = Le plus court chemin : { ricochet-moves }
    .of-round = Le plus court chemin de la manche { $round } : { ricochet-moves }
    .unknown = On ne connaît pas le plus court chemin de la manche { $round }
ricochet-won = { $name } a réussi en { $moves }
    .longer = { $name } a réussi en { $moves } ; faisable en { $best }
    .shortest = { $name } a réussi en { $moves }, imbattable
ricochet-not-won =
    { $ending ->
        [no_bid] Personne n’a trouvé
        [skipped] Jeton passé
       *[failed] Personne n’a eu le jeton
    }
    .possible = { ricochet-not-won } ; faisable en { $best }
    .unreachable = Aucun chemin ne mène à ce jeton
ricochet-watch-route = Voir ce chemin
ricochet-shortest = L’idéal
    .searching = Calcul du plus court chemin…
    .gave-up = Trop dur à résoudre à temps. Il faut au moins { ricochet-moves }.
    .none = D’ici, personne ne peut gagner ce jeton.
ricochet-ways =
    { $more ->
        [more] Au moins { $count } chemins
       *[all] { $count } chemins
    }
    .one-of = Chemin { $number } sur { $count }
    .only = Un seul chemin
ricochet-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
ricochet-over-best = { ricochet-moves } de trop
ricochet-mark-done = a fini
ricochet-mark-winner = vainqueur
ricochet-solo-score = { ricochet-chips }, { ricochet-over-best }
    .with-misses = { ricochet-chips } en { x-manches }, { ricochet-over-best }
ricochet-round = Manche { $round }
    .with-task = Manche { $round }. { ricochet-task }.
ricochet-rounds = Manches
    .none = Aucune manche terminée. Retour
    .replay = Revoir
    .try-again = La rejouer
    .next = Manche suivante
    .own = Ton bilan
    .whose = Joueur à afficher
    .winners = Gagnants
ricochet-effort =
    { $kind ->
        [bid] Une annonce de { $moves }
       *[route] Un chemin en { $moves }
    }
    .shortest = { ricochet-effort }, imbattable
    .against = { ricochet-effort } ; faisable en { $best }
    .none =
        { $kind ->
            [bid] Pas d’annonce
           *[route] Pas de chemin
        }
    .none-possible = { ricochet-effort.none } ; faisable en { $best }
    .won = Jeton gagné.
    .hints = Avec { x-indices }.
ricochet-took =
    .seconds =
        { $count ->
            [one] En { $count } seconde.
           *[other] En { $count } secondes.
        }
    .minutes = En { $count } minutes.
    .hours = En { $count } heures.
ricochet-option-mode = Mode
ricochet-option-chips-to-win = Durée
    .help = La partie courte se gagne à 8, 6 ou 5 jetons, pour 2, 3 ou 4 joueurs.
ricochet-option-range = Difficulté
    .help = La longueur du plus court chemin de chaque jeton.
ricochet-option-catch-up = Rattrapage
    .help = À égalité, le joueur qui a le moins de jetons passe d’abord.
ricochet-option-par = Sans-faute
    .help = Qui mène de deux jetons doit trouver le plus court chemin possible.
ricochet-pace-help =
    { $mode ->
        [classic] Dans une partie lente, chacun joue quand il veut. Elle se joue en mode Course, sans annonces.
       *[other] Dans une partie lente, chacun joue quand il veut, et la manche s’arrête dès que tous ont fini.
    }
ricochet-slow-rule = C’est une partie lente : viens quand tu veux. Quand tu n’as plus rien à essayer, dis que tu as fini, pour que la manche se termine plus tôt.
ricochet-missed = La manche { $round } a pris fin en ton absence.
    .next = Continuer
    .skip = Aller au direct
ricochet-option-hourglass = Sablier
    .help = Le temps laissé aux autres après la première annonce.
    .help-race = Le temps laissé aux autres après le premier chemin trouvé.
    .help-solo = Le temps que tu as pour chaque jeton.
    .help-ladder = Le temps que chacun a pour son jeton.
ricochet-option-move-seconds = Temps par coup
    .help = Quand on montre son chemin. Ça évite le bluff.
ricochet-option-black-robot = Robot noir
    .help = Un cinquième robot, sans cible à lui.
ricochet-option-barriers = Barrières
    .help = Ces diagonales dévient tous les robots, sauf celui de leur couleur.
ricochet-option-must-ricochet = Ricochet obligatoire
    .help = Le robot qui marque doit avoir pris un virage.
ricochet-mode =
    { $mode ->
        [race] Course
        [ladder] Échelle
        [solo] Solo
       *[classic] Annonces
    }
    .help =
        { $mode ->
            [race] Chacun cherche sur son propre plateau. Le plus court chemin gagne le jeton.
            [ladder] Chacun reçoit un jeton à son niveau : tout le monde peut en gagner.
            [solo] Trouve le plus court chemin dans le temps donné.
           *[classic] Le jeu classique. Annonce un nombre de coups ; la plus petite annonce montre son chemin.
        }
    .mixed = pour tous niveaux
ricochet-handicaps = Handicaps
    .none = Aucun
ricochet-length =
    .all = Les 17 jetons
    .short = Partie courte
    .first-to = Premier à { $chips }
ricochet-difficulty =
    { $range ->
        [any] Libre
        [at-most] Jusqu’à { x-coups-au-plus }
       *[other] { ricochet-range }
    }
ricochet-seconds =
    { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }
ricochet-rule =
    .goal = À chaque manche, une cible s’allume. Le robot de sa couleur doit s’y arrêter ; pour le tourbillon, n’importe quel robot convient.
    .slide = Un robot glisse jusqu’à ce qu’un mur ou un autre robot l’arrête. Déplace ceux que tu veux, dans l’ordre que tu veux, pour en faire des butoirs.
    .barriers = Une barrière en diagonale dévie tous les robots, sauf celui de sa couleur. Aucun robot ne peut s’y arrêter.
    .must-ricochet = Le robot qui marque doit avoir glissé à l’horizontale et à la verticale.
    .bid = Trouve un chemin dans ta tête, et touche son nombre de coups. La première annonce retourne le sablier ; tu peux encore annoncer moins.
    .show = Qui a annoncé le moins montre son chemin : choisis un robot, puis glisse le doigt ou utilise les flèches. Si ça marche, le jeton est gagné.
    .try = Essaie des chemins sur ton plateau : choisis un robot, puis glisse le doigt ou utilise les flèches. Quand le sablier est vide, le plus court gagne le jeton.
    .points = Tout chemin rapporte un point, et le plus court possible en rapporte deux.
    .catch-up = Rattrapage : à égalité, le joueur qui a le moins de jetons passe d’abord.
    .par = Sans-faute : qui a deux jetons d’avance sur tous les autres n’en gagne qu’avec le plus court chemin possible.
    .winner = Qui a le plus de jetons gagne.

## ricochet/training.ftl

training-title = Entraînement
training-progress = Progrès
training-rated = Défis cotés
    .about = Chacun est choisi à ta mesure, et fait bouger ta cote.
    .start = Défi suivant
    .resume = Continuer
training-rating = Ta cote : { $rating }
    .changed = Cote { $rating } ({ $change })
    .provisional =
        { $puzzles ->
            [one] Après { $puzzles } défi. Elle est encore provisoire.
           *[other] Après { $puzzles } défis. Elle est encore provisoire.
        }
    .settled = Après { $puzzles } défis.
training-plot = Ta cote après chaque défi
    .rating = Cote
    .puzzles = Défis
training-misses =
    { $waiting ->
        [one] { $waiting } défi raté reviendra dans quelques jours.
       *[other] { $waiting } défis ratés reviendront dans quelques jours.
    }
    .due =
        { $due ->
            [one] { $due } défi raté attend un nouvel essai. C’est le prochain.
           *[other] { $due } défis ratés attendent un nouvel essai. Ils alternent avec les nouveaux.
        }
training-themes = Thèmes
    .about = Ce que tu as résolu sans aide. Choisis un thème pour le travailler.
    .results =
        { $tried ->
            [0] Aucun
           *[other] { $solved } sur { $tried }
        }
training-estimate = La difficulté d’un défi est estimée par un modèle, d’après sa longueur et ses plus courts chemins. Elle n’a pas été mesurée sur des joueurs.
training-task = { ricochet-task }, en { ricochet-moves }
training-too-long = Ça fait { $moves }. Annule ou recommence, et trouve en { $best }.
training-again = Tu as déjà raté ce défi. Il n’est pas coté.
training-unrated = Ta cote ne change pas
training-hint =
    { $cost ->
        [draw] match nul
        [miss] défi raté
       *[free] gratuit
    }
training-give-up = Renoncer
    .rated = Ça compte comme un échec. Tu vois la solution, et le défi revient dans { x-jours }.
    .again = Tu vois la solution, et le défi revient dans { x-jours }.
    .confirm = Voir la solution
    .cancel = Chercher encore
training-result =
    .helped = Résolu avec de l’aide
    .unaided = Résolu sans aide.
    .comes-back = Il revient dans { x-jours }.
training-rush = Sprint de trois minutes
    .about = Combien de défis peux-tu résoudre ?
    .scores = Ton record : { $best }. La dernière fois : { $last }.
    .open = Sprint
    .rules = Résous un maximum de défis, chacun avec le nombre de coups demandé. Ils sont de plus en plus durs. En passer un coûte { $seconds } secondes. Ta cote n’est pas en jeu.
    .loading = Tirage des défis…
    .start = Partez !
    .again = Rejouer
    .skip = Passer
    .skip-cost = −{ $seconds } s
    .score =
        { $score ->
            [one] { $score } résolu
           *[other] { $score } résolus
        }
    .over = Le sprint est fini
    .record = Nouveau record ! L’ancien était de { $best }.
    .best = Ton record est de { $best }.
    .skipped = Essayer le défi passé { $number }
    .leave = Retour à l’entraînement

## ricochet/tv.ftl

ricochet-tv-rule =
    .slide = Un robot glisse jusqu’à ce qu’un mur ou un autre robot l’arrête.
    .goal = Amène le robot sur la cible de sa couleur. Déplace les autres pour en faire des butoirs.
    .barriers = Une barrière dévie tous les robots, sauf celui de sa couleur.
    .must-ricochet = Le robot qui marque doit prendre un virage en chemin.
    .bid = Trouve un chemin de tête et annonce ses coups. La première annonce retourne le sablier.
    .show = Qui a annoncé le moins montre son chemin, et gagne le jeton.
    .try = Essaie des chemins sur ton téléphone. Le premier trouvé retourne le sablier.
    .shortest = Quand le sablier est vide, le plus court chemin gagne le jeton.
    .own-chip = Chacun reçoit son jeton. Ton niveau, c’est le nombre de coups qu’il demande.
    .climb = Trouve le plus court chemin pour le gagner et monter d’un niveau. Sinon, tu descends.
    .together = Vous jouez ensemble : gagnez assez de jetons à vous tous.
ricochet-tv-choice = { $setting } : { $value }
ricochet-tv-leader =
    { $mode ->
        [classic] Meilleure annonce
       *[other] Chemin à battre
    }
ricochet-tv-more-bids = +{ $count }
ricochet-tv-lowest = { ricochet-moves } !
    .text =
        { $mode ->
            [classic] { $name } a la meilleure annonce.
           *[other] { $name } a le plus court chemin.
        }
ricochet-tv-chip = Jeton gagné !
    .text = { $name } le gagne en { ricochet-moves }.
    .ladder =
        { $count ->
            [one] { $names } gagne un jeton.
           *[other] { $names } gagnent leur jeton.
        }

### Robotable in German. This translation is model-made, and no native speaker has checked it.
### The player is "du". A name is never put in the genitive ("von Ada"), and no pronoun stands for one.
### In some long words for tight places there is a soft hyphen (U+00AD).
###
### Everywhere: table Tisch, seat Platz, host Gastgeber, one game played Partie, board Brett, cell Feld, wall Wand,
### puzzle Rätsel, hint Tipp, streak Serie, rating Wertung, draft Entwurf, organiser Clubleitung.
### Ricochet Robots: move Zug, route Weg, destination and target Ziel, swirl Wirbel, bid Gebot, ladder Leiter,
### level Stufe, catch-up Aufholbonus, section Brettteil. Directions are those of the screen: oben, rechts, unten, links.
### RoboRally: course Strecke, turn Runde, route Weg, power down abschalten, re-enter wieder einsteigen,
### re-entry point Speicherpunkt, locked gesperrt, declare ansagen, trump trumpfen, pencil in vormerken, ghost Vorschau,
### belt Band, gear Zahnrad, pusher Schieber, crusher Presse, pit Grube, repair site Werkstatt, dock Startfeld,
### docking bay Startbrett, home Basis. Directions are those of the compass, as left and right are the robot's own.

# After "der".
x-farbe =
    { $color ->
        [red] rote
        [green] grüne
        [blue] blaue
        [yellow] gelbe
       *[black] schwarze
    }
# The dative of ricochet-moves, after "in", "mit" or "nach".
x-zuegen =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }
# $best is the length of the shortest route.
x-moeglich =
    möglich { $best ->
        [one] war { $best }
       *[other] waren { $best }
    }
# The dative of ladder-moves.
x-leiter-zuegen =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }
# Where a hint counts from.
x-ab-zug =
    { $after ->
        [0] Vom Start aus
       *[other] Nach Zug { $after }
    }
x-ladung =
    { $load ->
        [flags] Roboter und Flaggen
       *[robots] Roboter
    }
x-in-registern =
    { $count ->
        [one] in Register
       *[other] in den Registern
    } { $registers }
x-flagge-bei = Flagge { $number } bei { $x },{ $y }
x-element =
    { $element ->
        [pusher] der Schieber
        [crusher] die Presse
        [laser] der Laser
       *[other] das Element { $element }
    }
x-erste-farbe =
    { $first ->
        [red] rote
        [green] grüne
        [blue] blaue
        [yellow] gelbe
       *[black] schwarze
    }
x-zweite-farbe =
    { $second ->
        [red] rote
        [green] grüne
        [blue] blaue
        [yellow] gelbe
       *[black] schwarze
    }
# How often, in an award.
x-mal =
    { $value ->
        [1] einmal
        [2] zweimal
        [3] dreimal
       *[other] { $value }-mal
    }

## pages.ftl

language-name = Deutsch
language-locale = de-DE
page-no-script = Robotable braucht JavaScript. Schalte es in den Einstellungen dieses Browsers ein.
page-not-loaded = Die Seite wurde nicht geladen. Prüfe, ob du im WLAN oder im Internet bist.
    .again = Noch mal versuchen
page-too-old = Dieser Browser ist zu alt für Robotable. Aktualisiere ihn oder nimm ein anderes Gerät. An einen Fernseher kannst du einen Laptop anschließen oder dessen Bild übertragen. Robotable braucht mindestens Chrome 85, Safari 15.4 oder Firefox 101.
page-not-found = Diese Seite gibt es nicht
    .tab = Seite nicht gefunden · Robotable
    .help = Vielleicht ist die Adresse unvollständig oder vertippt. Wenn du an einen Tisch willst, gib seinen Code auf der Startseite ein.
    .home = Zur Startseite
preview-home = Robotable
    .description = Roboter-Brettspiele mit Freunden, alle am eigenen Handy. Ganz ohne Installation.
preview-table = Komm an meinen Tisch bei Robotable
    .description = Öffne den Link, gib deinen Namen ein und nimm Platz. Oder schau einfach zu.
preview-tv = Schau bei Robotable zu
    .description = Brett und Spielstand für den großen Bildschirm.
preview-club = Komm in meinen Club bei Robotable
    .description = Spielt zusammen und führt eure Tabelle von Abend zu Abend weiter.
preview-replay = Ein Replay bei Robotable
    .description = Sieh dir die Partie noch einmal an, Zug für Zug.
preview-picture = Ein freundlicher Roboter

## clubs.ftl

club-pitch = Ein Club ist eine Familie oder Gruppe, die immer wieder zusammen spielt. Er führt eure Tabelle, und nur Mitglieder können sie sehen.
club-name = Name des Clubs
club-found = Club gründen
club-join-title = „{ $club }“ beitreten
club-join-help = Die Mitglieder sehen deinen Namen, deine Partien an den Tischen des Clubs und dein Ergebnis im Tagesrätsel.
club-join = Dem Club beitreten
club-enter = Zum Club
club-join-lost = Du warst schon Mitglied und hast dein Gerät verloren? Bitte die Clubleitung um einen neuen Link, dann behältst du deinen Platz.
club-outside = Nur Mitglieder sehen einen Club
club-outside-help = Bitte ein Mitglied um den Einladungslink.
club-other-player = Als jemand anderes spielen
club-retry = Noch mal versuchen
club-open-table = Tisch eröffnen
club-open-table-help = Die Mitglieder sehen ihn hier und auf ihrer Startseite. Einen Platz bekommt nur, wer dazukommt.
club-games = Letzte Partien
club-download = CSV herunterladen
club-standings = Tabelle
club-which-season = Saison
club-all-time = Ewige Tabelle
club-season = Saison { $season }, ab { $from }
club-column =
    .member = Mitglied
    .games = Partien
    .wins = Siege
    .rating = Wertung
club-no-standings = Noch keine Partien. Eine Partie zählt, wenn mindestens zwei Menschen an einem Tisch des Clubs gegeneinander spielen.
club-rating-help = Die Wertung beginnt bei 1000 und steigt am meisten, wenn du starke Spieler schlägst. Bots und Solopartien zählen nicht.
club-progress = Verlauf
club-progress-whose = Wessen Verlauf gezeigt wird
club-no-progress = Wähle Mitglieder, die dieses Spiel im Club gespielt haben.
club-plot =
    { $figure ->
        [level] Die Stufe nach jeder Leiter-Partie
       *[rating] Die Wertung nach jeder Partie
    }
    .up =
        { $figure ->
            [level] Stufe auf der Leiter
           *[rating] Wertung seit Beginn
        }
    .across =
        { $figure ->
            [level] Leiter-Partie
           *[rating] Partie
        }
club-members =
    { $count ->
        [one] 1 Mitglied
       *[other] { $count } Mitglieder
    }
club-joined = Dabei seit { $when }
club-organiser = Leitung
club-invite = Einladen
club-invite-title = In den Club einladen
club-invite-help = Wer diesen Link öffnet, kann beitreten und sieht dann die Tabelle.
club-member-menu = Optionen für { $name }
club-link = Neuen Link geben
club-link-help = Wenn das Gerät verloren ist, holt ein neuer Link { $name } zurück. Die anderen Geräte dieses Mitglieds erfahren davon.
club-link-title = Ein neuer Link für { $name }
club-link-given = Gib ihn nur an { $name } weiter. Er funktioniert einmal, innerhalb von 7 Tagen, und gilt zunächst nur für diesen Club.
club-hand-over = Leitung übergeben
club-remove = Aus dem Club entfernen
club-remove-help = Dabei wird auch der Einladungslink ersetzt, damit niemand über ihn zurückkommt.
club-settings = Club-Einstellungen
club-rename = Umbenennen
club-new-season = Saison { $season } beginnen
club-new-season-help = Die Tabelle einer Saison beginnt bei null. Frühere Saisons und die ewige Tabelle bleiben erhalten.
club-new-invite = Einladungslink ersetzen
club-new-invite-help = Der alte Link gilt dann nicht mehr. Die Mitglieder bleiben.
club-leave = Club verlassen
club-leave-help = Wenn du wieder beitrittst, bekommst du deine Ergebnisse zurück.
    .organiser = Dann übernimmt { $name } die Leitung. Soll es jemand anderes sein, übergib die Leitung vorher.
    .last = Du bist das letzte Mitglied, darum werden der Club und seine Tabelle gelöscht.

## diagnoses.ftl

diagnosis-not-a-choice = wähle aus { $choices }
diagnosis-field-missing = das fehlt
diagnosis-field-unknown = diesen Schlüssel gibt es nicht
diagnosis-not-an-object = erwartet wird ein JSON-Objekt
diagnosis-not-a-list = erwartet wird eine Liste
diagnosis-not-a-whole-number = erwartet wird eine ganze Zahl
diagnosis-not-a-string = erwartet wird Text
diagnosis-not-a-boolean = erwartet wird true oder false
diagnosis-too-low = erwartet wird mindestens { $least }
diagnosis-too-high = erwartet wird höchstens { $most }
diagnosis-too-short = die Länge muss mindestens { $least } sein
diagnosis-too-long = die Länge darf höchstens { $most } sein
diagnosis-field-invalid = dieser Wert ist hier nicht erlaubt
diagnosis-not-text = das ist kein UTF-8-Text; speichere die Datei als UTF-8
diagnosis-repeated-key = der Schlüssel { $key } kommt zweimal vor
diagnosis-json-long-number = das JSON enthält eine zu lange Zahl
diagnosis-json-too-deep = das JSON ist mehr als { $most } Ebenen tief verschachtelt
diagnosis-json-cut-off = das JSON, das hier beginnt, ist abgeschnitten
diagnosis-not-json = kein gültiges JSON in Spalte { $column }
diagnosis-json-count = erwartet wird ein JSON-Objekt, es sind aber { $count }
diagnosis-boolean-for-number = erwartet wird eine ganze Zahl, nicht { $found }
diagnosis-not-an-id = erwartet wird Text oder eine ganze Zahl
diagnosis-wrong-shape = erwartet wird [{ $parts }]
diagnosis-endless-number = eine Zahl ist zu groß
diagnosis-course-size = die Strecke misst { $size }; eine Seite hat 1 bis { $most } Felder
diagnosis-off-the-course = { $cell } liegt außerhalb der Strecke
diagnosis-two-floors = das Feld { $cell } hat zwei Arten von Boden
diagnosis-two-docks = auf dem Feld { $cell } liegen zwei Startfelder
diagnosis-two-flags = auf dem Feld { $cell } stehen zwei Flaggen
diagnosis-on-a-pit = { $cell } ist eine Grube
diagnosis-element-registers = { x-element } bei { $cell } braucht Register von 1 bis { $most }
diagnosis-element-beams = { x-element } bei { $cell } braucht 1 bis { $most } Strahlen
diagnosis-course-mark-or-comment = { $found } ist weder ein Schlüsselwort noch ein Feld: . { $marks } oder d1, d2 … In einer Feldzeile ist # eine Grube, beginne einen Kommentar dort mit //
diagnosis-course-mark = { $found } ist weder ein Schlüsselwort noch ein Feld: . { $marks } oder d1, d2 …
diagnosis-course-repeated-line = es gibt zwei Zeilen mit '{ $keyword }'
diagnosis-course-too-large = eine Strecke hat höchstens { $most } Felder pro Seite
diagnosis-course-line-beams = erwartet wird eine Zeile wie: { $example }, mit 1 bis 3 Strahlen
diagnosis-course-line-registers = erwartet wird eine Zeile wie: { $example }, mit Registern von 1 bis 5
diagnosis-course-line = erwartet wird eine Zeile wie: { $example }
diagnosis-course-row-length = die Zahl der Felder ist in dieser Zeile { $count }, in den Zeilen darüber { $width }
diagnosis-course-off-board = { $x },{ $y } liegt außerhalb dieses { $size }-Bretts
diagnosis-course-format = diese Version liest das Streckenformat { $known }, nicht { $found }
diagnosis-course-repeated-board = zwei Bretter heißen { $board }
diagnosis-course-repeated-flag = zwei Flaggen haben die Nummer { $number }
diagnosis-course-flags-on-one-cell = auf { $x },{ $y } stehen zwei Flaggen
diagnosis-course-keyword = erwartet wird course, about, place, flag, dock oder board, hier steht aber { $found }
diagnosis-course-quoted = erwartet wird eine Zeile wie: quoted course "Entweder // Oder", mit einem JSON-String
diagnosis-course-empty-board = das Brett { $board } hat keine Zeilen
diagnosis-course-unknown-board = kein Brett heißt { $board }; es gibt { $boards }
diagnosis-course-overlap = das Brett { $board } überlappt bei { $x },{ $y } ein anderes
diagnosis-course-too-many-elements = eine Strecke hat hiervon insgesamt höchstens { $most }: { $keywords }
diagnosis-course-flag-numbers = nummeriere die Flaggen ab 1, jede Nummer einmal; jetzt sind es { $numbers }
diagnosis-course-many-flags = Flagge { $number } liegt über dem Limit von { $most }
diagnosis-course-flag-footing = Flagge { $number } steht bei { $x },{ $y } auf einer Grube oder außerhalb der Strecke
diagnosis-course-too-small = die Größe ist { $size }, die Bretter brauchen aber { $needed }
diagnosis-course-no-name = die Strecke hat keinen Namen; beginne mit einer Zeile wie: course Frühschicht
diagnosis-course-no-board = kein Brett ist ausgelegt; ergänze eine Zeile wie: { $example }
diagnosis-course-dock-footing = Startfeld { $number } liegt bei { $x },{ $y } auf einer Grube oder außerhalb der Strecke
diagnosis-course-docks-on-one-cell = auf { $x },{ $y } liegen zwei Startfelder
diagnosis-course-few-docks = eine Strecke braucht mindestens 2 Startfelder
diagnosis-course-dock-numbers = nummeriere die Startfelder ab 1, jede Nummer einmal; jetzt sind es { $numbers }
diagnosis-course-no-flag = eine Strecke braucht mindestens 1 Flagge
diagnosis-tiled-repeated-flag = zwei Flaggen haben die Nummer { $number }, bei { $first } und { $second }
diagnosis-tiled-unknown-tile = unbekannte Kachel { $number } bei { $x },{ $y }; lösche oder ersetze sie in Tiled
diagnosis-tiled-only-board = eine Strecke braucht mindestens 2 Startfelder und 1 Flagge; öffne die Karte im Streckeneditor und setze sie dort
diagnosis-tiled-few-docks = eine Strecke braucht mindestens 2 Startfelder; öffne die Karte im Streckeneditor und setze sie dort
diagnosis-tiled-no-flag = eine Strecke braucht mindestens 1 Flagge; öffne die Karte im Streckeneditor und setze dort eine
diagnosis-tiled-entities = eine Karte darf keine XML-Entitäten oder -Attribute deklarieren
diagnosis-tiled-xml = kein gültiges XML in Spalte { $column }
diagnosis-tiled-number = das Element { $element } braucht für { $name } eine ganze Zahl
diagnosis-tiled-size = die Karte misst { $size }; eine Seite hat 1 bis { $most } Felder
diagnosis-tiled-sheet = die Karte ist nicht mit dem RoboRally-Kachelsatz aus { $count } Kacheln gezeichnet
diagnosis-tiled-damaged = die Kacheln dieser Ebene sind beschädigt
diagnosis-tiled-encoding = eine als { $found } gespeicherte Ebene ist nicht lesbar; stelle in Tiled das Kachelebenenformat der Karte auf CSV
diagnosis-tiled-long = diese Ebene hat mehr als ihre { $count } Kacheln
diagnosis-tiled-short = diese Ebene hat { $found } ihrer { $count } Kacheln
diagnosis-tiled-cells = die Ebenen einer Karte haben zusammen höchstens { $most } Felder
diagnosis-tiled-no-map = dieses XML enthält { $found } und keine Tiled-Karte; wähle die .tmx-Datei
diagnosis-tiled-shape = die Karte ist { $found } und nicht orthogonal
diagnosis-tiled-object = Kachel { $number } ist als Objekt gesetzt; male sie auf eine Kachelebene
diagnosis-tiled-empty = die Karte hat keine Kacheln
diagnosis-needs-option-cards = diese Variante braucht Optionskarten, aber option_cards ist false
diagnosis-two-clocks = wähle entweder eine Fernpartie oder Runden auf Zeit
diagnosis-superbot-in-teams = bei SuperBot spielen alle gegen einen, darum geht es nicht in Teams
diagnosis-capture-fixed = diese Variante ist für Flaggen, die man anfährt, und bei Flaggenraub werden sie getragen
diagnosis-capture-boards = Flaggenraub braucht zwei ganze 12x12-Bretter nebeneinander und kein Startbrett, die Strecke misst aber { $size }
diagnosis-capture-flags = Flaggenraub braucht zwei Flaggen, eine auf jedem Brett
diagnosis-capture-room = Flaggenraub braucht in den hinteren sechs Reihen jedes Bretts { $cells } Felder ohne Grube
diagnosis-game-docks = dieses Spiel braucht mindestens { $fewest } Startfelder, die Strecke hat { $count }
diagnosis-game-flags = dieses Spiel ist ein Rennen um Flaggen, und die Strecke hat keine
diagnosis-toggle-flags = Wechselspiel braucht genau drei Flaggen, die Strecke hat { $count }
diagnosis-war-lives = in der Kampfzone geht es um die Leben, darum können sie nicht unbegrenzt sein
diagnosis-war-flags = diese Variante braucht Flaggen, und die Kampfzone hat keine
diagnosis-not-a-direction = die Richtung { $found } gibt es nicht; nimm N, E, S oder W
diagnosis-not-a-whole-cell = { $found } ist kein Feld; gib x und y als ganze Zahlen an
diagnosis-wall-off-board = die Wand bei { $cell } liegt außerhalb des { $size }-Bretts
diagnosis-block-off-board = das gesperrte Feld bei { $cell } liegt außerhalb des { $size }-Bretts
diagnosis-barrier-off-board = die Barriere bei { $cell } liegt außerhalb des { $size }-Bretts
diagnosis-target-off-board = das Ziel bei { $cell } liegt außerhalb des { $size }-Bretts
diagnosis-robot-off-board = der { x-farbe } Roboter bei { $cell } steht außerhalb des { $size }-Bretts
diagnosis-wrong-list = { $key } muss eine Liste aus ({ $parts }) sein
diagnosis-wall-side = die Wand bei { $cell } hat die Seite { $found }; nimm N, E, S oder W
diagnosis-board-size = das Brett misst { $size }; eine Seite hat { $least } bis { $most } Felder
diagnosis-barrier-incomplete = die Barriere bei { $cell } braucht eine Neigung, / oder \, und die Farbe eines Roboters
diagnosis-barrier-cell-taken = die Barriere bei { $cell } liegt auf einem gesperrten Feld oder einer anderen Barriere
diagnosis-slow-classic = der Modus Bieten geht nicht als Fernpartie; wähle Wettlauf oder Leiter
diagnosis-empty-range = optimum_min ist { $least } und damit größer als optimum_max, { $most }
diagnosis-set-and-board = eine Rätselsammlung bringt ihre eigenen Bretter mit; lass board weg
diagnosis-set-on-ladder = Auf der Leiter geht keine Rätselsammlung: Dort bekommen alle ihren eigenen Chip.
diagnosis-set-needs-no-move = Rätsel { $number } braucht keinen Zug; nimm es heraus
diagnosis-board-too-small = ein Tisch braucht { $least } freie Felder, die nicht durch Wände vom Ziel getrennt sind
diagnosis-asp-rule = diese Regel erzeugt { $fact }-Fakten, Regeln werden aber nicht ausgeführt; schreib die Fakten aus
diagnosis-asp-shape = erwartet wird { $shape }, mit ganzen Zahlen oder Konstanten aus #const
diagnosis-asp-unknown-fact = der Fakt { $fact } ist unbekannt; nimm { $choices }
diagnosis-asp-no-dim = es fehlt ein dim-Fakt mit der Größe des Bretts
diagnosis-asp-dim-from-one = dim zählt ab 1
diagnosis-asp-dim-missing = dim({ $number }) fehlt; schreib dim(1..{ $side }) für die ganze Seite
diagnosis-unknown-robot = einen Roboter { $found } gibt es nicht; die Farben sind { $choices }
diagnosis-asp-constant = erwartet wird eine Konstante wie #const dimension=16.
diagnosis-asp-constant-twice = die Konstante { $constant } hat zwei Werte
diagnosis-asp-include = #include wird nicht ausgeführt; setze die Fakten der Datei an seine Stelle
diagnosis-asp-fact = erwartet wird ein Fakt mit einem Punkt am Ende, etwa pos(red,1,1).
diagnosis-code-version = der Brettcode hat Version { $version }: vertippt oder aus einem neueren Robotable
diagnosis-code-damaged = der Brettcode ist vertippt oder abgeschnitten
diagnosis-drawing-line-twice = { $key } ist für ein Brett zweimal angegeben
diagnosis-drawing-stray-line = erwartet wird der obere Rand eines Bretts, eine Zeile wie 'target: red' oder eine Notiz mit #
diagnosis-drawing-unknown-line = { $key } ist unbekannt; nimm 'id', 'target' oder { $rule }
diagnosis-drawing-rule-ambiguous = { $rule } kann für das Brett darüber oder das darunter gelten; trenne es mit einer Leerzeile von dem Brett, für das es nicht gilt
diagnosis-drawing-no-board = es folgt kein Brett; eine Zeile mit 'id:' gehört über ihr Brett
diagnosis-drawing-no-target = das Brett hat kein Ziel; markiere sein Feld mit { $mark }
diagnosis-drawing-no-target-color = das Ziel hat keine Farbe; ergänze unter dem Brett eine Zeile wie 'target: red'
diagnosis-drawing-target-color = das Ziel braucht eine dieser Farben: { $choices }
diagnosis-drawing-rule-value = 'must ricochet' ist yes oder no
diagnosis-drawing-block-as-wall = # steht zwischen Feldern, die nicht beide gesperrt sind; Wände sind | und ---
diagnosis-drawing-top-rim = der obere Rand muss so aussehen: +---+---+, mit { $characters } Zeichen pro Feld
diagnosis-drawing-tab = im Brett steht ein Tabulator; nimm Leerzeichen
diagnosis-drawing-line-length = diese Zeile des Bretts hat { $found } Zeichen, der obere Rand hat { $expected }
diagnosis-drawing-bottom-rim = das Brett muss hier unter einer Zeile mit Feldern enden, mit einem Rand wie +---+---+
diagnosis-drawing-cells-expected = erwartet wird eine Zeile mit Feldern und | an beiden Enden; Zeilen mit Feldern und mit Wänden wechseln sich ab
diagnosis-drawing-between-cells = { $found } steht zwischen den Feldern [{ $x }, { $y }] und [{ $next }, { $y }]; dorthin gehört nur |
diagnosis-drawing-walls-expected = erwartet wird eine Zeile, die mit + beginnt; Zeilen mit Feldern und mit Wänden wechseln sich ab
diagnosis-drawing-under-cell = { $found } steht unter dem Feld [{ $x }, { $y }]; dorthin gehört nur ---
diagnosis-drawing-at-corner = { $found } steht an einer Ecke zwischen Feldern; dorthin gehört nur + oder .
diagnosis-drawing-several-targets = bei [{ $x }, { $y }] ist ein zweites Ziel; ein Rätsel kann nicht mehrere Ziele haben
diagnosis-drawing-in-cell = im Feld [{ $x }, { $y }] steht { $found }; nimm einen Roboter ({ $robots }), *, ### oder eine Barriere wie /g
diagnosis-drawing-second-robot = bei [{ $x }, { $y }] steht ein zweiter { x-farbe }r Roboter; Schwarz ist K, und das Ziel ist *
diagnosis-game-id-damaged = die Spiel-ID ist vertippt oder abgeschnitten; sie sieht etwa so aus: 0123+41+00F00FFF+21
diagnosis-game-id-robots = die Spiel-ID hat { $robots } Roboter, also braucht ihr dritter Teil { $digits } Stellen
diagnosis-game-id-vortex = das Ziel der Spiel-ID, { $cell }, ist kein buntes Ziel ihres Bretts
diagnosis-game-id-target = das Ziel der Spiel-ID, { $cell }, ist kein { x-farbe }s Ziel ihres Bretts
diagnosis-dump-mistyped = der DriftingDroids-Dump ist vertippt oder abgeschnitten; kopiere ihn noch mal, von ! bis !
diagnosis-dump-version = der DriftingDroids-Dump hat Version { $version }; bekannt ist nur Version 0
diagnosis-dump-robots = der DriftingDroids-Dump hat { $count } Roboter; ein Rätsel hat 1 bis { $most }
diagnosis-dump-damaged = die Daten im DriftingDroids-Dump sind beschädigt
diagnosis-dump-too-large = der DriftingDroids-Dump ist zu groß: Entpackt hat er mehr als die erlaubten { $most } KB
diagnosis-dump-one-way-wall = die Wand zwischen { $cell } und { $beyond } stoppt Roboter nur von einer Seite
diagnosis-dump-several-targets = der Dump hat mehrere Ziele, und keines ist aktiv; wähle eines in DriftingDroids
diagnosis-dump-no-target = der Dump hat kein aktives Ziel; wähle eines in DriftingDroids
diagnosis-dump-barriers = ein Dump kann keine Barrieren enthalten, weil DriftingDroids keine kennt
diagnosis-dump-too-narrow = ein Dump braucht ein Brett mit mindestens { $least } Feldern pro Seite
diagnosis-dump-robot-missing = ein Dump braucht den { x-farbe }n Roboter: DriftingDroids nimmt die Roboter in der Reihenfolge Rot, Grün, Blau, Gelb, Schwarz
diagnosis-fact-off-board = das Feld ({ $x }, { $y }) liegt außerhalb des { $width }x{ $height }-Bretts
diagnosis-robot-placed-twice = der { x-farbe } Roboter ist zweimal gesetzt
diagnosis-fact-robots-share-cell = der { x-erste-farbe } und der { x-zweite-farbe } Roboter stehen beide auf ({ $x }, { $y })
diagnosis-no-target = es gibt kein Ziel
diagnosis-several-targets = ein Rätsel kann nicht mehrere Ziele haben; entferne das zweite und alle weiteren
diagnosis-not-a-compass-point = { $found } ist keine Richtung; nimm { $choices }
diagnosis-not-a-code = erwartet wird ein Brettcode, eine Spiel-ID oder ein DriftingDroids-Dump
diagnosis-pddl-section-count = ein PDDL-Problem braucht genau ein ({ $section } ...)
diagnosis-pddl-outside = { $found } steht außerhalb des PDDL-Problems
diagnosis-pddl-unclosed = die Klammer, die hier aufgeht, wird nie geschlossen
diagnosis-pddl-domain = das ist eine PDDL-Domäne; gib stattdessen eine Problemdatei an
diagnosis-pddl-unknown-section = ({ $section } ...) ist unbekannt; nimm { $choices }
diagnosis-pddl-metric = nur Züge werden gezählt: nimm (:metric minimize (total-cost))
diagnosis-pddl-no-cells = es gibt keine Objekte mit Namen wie cell-1-1
diagnosis-pddl-not-next = { $end } ist nicht das Nachbarfeld von { $start } in Richtung { $side }
diagnosis-pddl-costs = nur Züge werden gezählt: go-cost muss 1 sein, alle anderen Kosten 0
diagnosis-pddl-fact = erwartet wird (next A B RICHTUNG), (blocked A RICHTUNG), (free A) oder (at ROBOTER A)
diagnosis-pddl-goal = erwartet wird das Ziel (at ROBOTER FELD)
diagnosis-pddl-free-and-held = { $cell } ist frei, und doch steht dort ein Roboter
diagnosis-pddl-not-free = { $cell } ist nicht frei, und doch steht dort kein Roboter
diagnosis-pddl-one-way-wall = die Wand wirkt nur von einer Seite: { $missing } fehlt
diagnosis-pddl-next-missing = (next { $start } { $end } { $side }) fehlt
diagnosis-pddl-not-a-cell = { $found } ist kein Feld; Felder heißen etwa cell-1-1
diagnosis-pddl-not-a-robot = { $found } ist kein Roboter; sie heißen robot-1 bis robot-{ $most }
diagnosis-set-too-long = darin sind mehr als { $most } Rätsel
diagnosis-several-puzzles = darin sind { $count } Rätsel; gib nur eines an
diagnosis-no-puzzle = darin ist kein Rätsel
diagnosis-unknown-puzzle-format = erwartet wird ein Rätsel als JSON, Brettcode, Zeichnung mit +---+ am Anfang, Spiel-ID oder Dump aus DriftingDroids, Roboyard-Level, PDDL oder ASP
diagnosis-level-cut-off = das Level ist vielleicht abgeschnitten: Der letzten Anweisung fehlt das ;
diagnosis-level-statement = { $found } ist unbekannt; ein Roboyard-Level hat board:W,H; Wände wie h3,2; und v3,2; Roboter wie rr1,5; und ein Ziel wie tr8,7;
diagnosis-level-size = ein Roboyard-Level muss mit seiner Größe beginnen, etwa board:16,16;
diagnosis-not-drawable = to_svg zeichnet ein Board, ein Puzzle oder eine Position, bekam aber { $found }
diagnosis-key-misplaced = { $key } ist unbekannt; { $meant } gehört neben { $within }, nicht hinein
diagnosis-key-misspelt = der Schlüssel { $key } ist unbekannt; meintest du { $meant }?
diagnosis-key-holds-cells = der Schlüssel { $key } ist unbekannt und enthält Felder, die ignoriert würden; nimm { $choices } oder schreib eine Notiz unter 'notes'
diagnosis-key-holds-rule = der Schlüssel { $key } ist unbekannt und enthält eine Regel, die ignoriert würde; nimm { $choices } oder schreib eine Notiz unter 'notes'
diagnosis-puzzle-part-type = { $part } muss in einem Rätsel vom Typ { $kind } sein, nicht { $found }
diagnosis-no-robots = es gibt keinen Roboter
diagnosis-robot-on-block = der { x-farbe } Roboter bei { $cell } steht auf einem gesperrten Feld
diagnosis-robot-on-barrier = der { x-farbe } Roboter bei { $cell } steht auf einer Barriere
diagnosis-robots-share-cell = der { x-erste-farbe } und der { x-zweite-farbe } Roboter stehen beide auf { $cell }
diagnosis-target-on-block = das Ziel bei { $cell } liegt auf einem gesperrten Feld
diagnosis-target-without-robot = es gibt ein { x-farbe }s Ziel, aber keinen Roboter in dieser Farbe
diagnosis-play-needs-moves = play erwartet Züge, etwa die .moves einer Lösung, bekam aber { $found }
diagnosis-not-a-move = ein Zug besteht aus Farbe und Richtung, etwa ('red', 'N'), nicht { $found }
diagnosis-not-a-puzzle = { $function } erwartet ein Puzzle, bekam aber { $found }
diagnosis-no-range-of-lengths = das ist kein Längenbereich; gib ihn aufsteigend an, zwischen 1 und { $most }
diagnosis-ricochet-in-one = über Bande braucht ein Roboter 2 Züge, außer es gibt Barrieren
diagnosis-course-part = diesen Teil hat eine Strecke nicht
diagnosis-course-board-side = eine Seite hat höchstens { $most } Felder und ist nicht negativ
diagnosis-course-board-area = sie bedecken mehr als die Strecke
diagnosis-not-unicode = das ist kein gültiges Unicode
diagnosis-drive-players = diese Strecke hat in diesem Spiel Platz für { $fewest } bis { $most }
diagnosis-replay-too-large = das Replay hat mehr als { $most } Objekte und Listen
diagnosis-body-cut-off = der Inhalt der Anfrage wurde abgeschnitten
diagnosis-no-name = gib einen Namen oder den Schlüssel eines Spielers an
diagnosis-not-slow = nur eine Fernpartie lässt sich um Stunden verlängern
diagnosis-not-a-replay = das ist kein Robotable-Replay
diagnosis-newer-replay = dieses Replay wurde mit einem neueren Robotable gespeichert; zum Öffnen brauchst du ein Update
diagnosis-replay-part = diesen Teil hat ein Replay nicht
diagnosis-partial-replay = ein Replay enthält eine Partie, vom Anfang bis zum Ende
diagnosis-replay-name = für Platz { $seat } gibt es keinen
diagnosis-replay-unicode = ein Text darin ist kein gültiges Unicode

## errors.ftl

request-unreachable = Der Server ist nicht erreichbar.
request-failed = Der Server hat mit { $status } geantwortet.
sending-refused = { $action } zählt nicht. { $reason }
sending-tap-refused = Deine Eingabe zählt nicht. { $reason }
sending-accepted = { $action } ist angekommen.
error-no-such-table = Kein Tisch hat diesen Code.
error-code-taken = Diesen Code hat schon ein anderer Tisch.
error-table-full = Der Tisch ist voll: Mit diesen Einstellungen hat er Platz für { $most }.
error-table-locked = Der Gastgeber lässt niemanden mehr an diesen Tisch. Du kannst zuschauen.
error-game-started = Die Partie läuft schon. Du kannst zuschauen und danach mitspielen.
    .playing = Gerade läuft eine Partie.
error-no-token = Das darf nur, wer am Tisch sitzt.
error-bad-token = Du hast keinen Platz an diesem Tisch.
error-bad-invite = Dieser Link wurde schon benutzt oder ersetzt. Bitte den Gastgeber um einen neuen.
error-no-such-seat = Auf diesem Platz sitzt niemand.
    .not-removed = Von diesem Platz wurde seit Beginn der Partie niemand entfernt.
error-seat-in-use = { $name } ist da und kann den Platz deshalb nur selbst übertragen.
error-not-host = Das darf nur der Gastgeber.
    .stand-in = Du vertrittst den Gastgeber und kannst nur das Spiel am Laufen halten.
error-not-here = Gastgeber kann nur ein Mensch sein, der gerade da ist.
error-too-few-players = Dieses Spiel braucht { $fewest } Spieler. Lade jemanden ein oder nimm einen Bot dazu.
error-uneven-teams = Die Teams müssen gleich groß sein: { $teams } Teams mit je { $size } Spielern.
    .odd = Ein Teamspiel braucht 4, 6 oder 8 Spieler, und ihr seid { $count }.
error-too-many-players = Mit diesen Einstellungen ist Platz für { $most }, und ihr seid { $count }.
error-paused = Der Gastgeber hat das Spiel angehalten.
error-reactions-muted = Der Gastgeber hat Reaktionen ausgeschaltet.
error-too-late = Zu spät: Das Spiel ist schon weiter.
    .game = Zu spät: Die Partie ist vorbei.
    .round = Zu spät: Die Runde ist vorbei.
    .turn = Zu spät: Die Runde ist vorbei.
error-not-playing = Du spielst in dieser Partie nicht mit.
    .lobby = Die Partie hat noch nicht begonnen.
    .finished = Die Partie ist vorbei.
    .no-robot = Du hast keinen Roboter in einem laufenden Rennen.
    .lesson-over = Die Runde dieser Lektion ist vorbei.
error-not-asked = Das ist von dir gerade nicht gefragt.
    .another-shows = Gerade zeigt jemand anderes einen Weg.
    .power-down = Für diese Runde kannst du deine Wahl zum Abschalten nicht mehr ändern.
error-wrong-phase = Jetzt nicht.
    .dealing = Jetzt nicht. Der nächste Chip wird gerade gezogen.
    .thinking = Jetzt nicht. Die Sanduhr ist noch nicht umgedreht.
    .bidding = Jetzt nicht. Die Sanduhr läuft.
    .demonstrating = Jetzt nicht. Gerade wird ein Weg gezeigt.
    .judging = Jetzt nicht. Gerade wird geprüft, ob ein Weg Par schafft.
    .review = Jetzt nicht. Die Runde ist vorbei.
    .finished = Jetzt nicht. Die Partie ist vorbei.
error-wrong-mode = Schicke in diesem Modus einen ganzen Weg.
    .bid-first = Biete zuerst: In diesem Modus werden Wege Zug für Zug gezeigt.
error-bid-not-lower = Du stehst schon bei { $moves } und darfst nur noch tiefer gehen.
error-not-a-solution = Dieser Weg holt den Chip nicht.
error-no-such-robot = Dieser Roboter steht nicht auf dem Brett.
error-goes-nowhere = Der { x-farbe } Roboter bliebe dort stehen, wo er losfährt.
    .off-board = Dieser Roboter steht außerhalb des Bretts.
error-ends-on-barrier = Der { x-farbe } Roboter darf nicht auf einer Barriere halten.
error-endless-move = Der { x-farbe } Roboter würde nie anhalten.
error-none-found = So ein Rätsel war nicht zu finden. Versuch es noch mal oder wähle ein leichteres.
error-puzzle-in-play = Ein Tisch spielt gerade dieses Rätsel. Frag noch mal, wenn die Runde dort vorbei ist.
error-incomplete-program = Jedes Register braucht eine Karte.
    .register = Register { $register } braucht eine Karte.
error-register-locked = Register { $register } ist gesperrt.
error-not-in-hand = Diese Karte hast du nicht auf der Hand.
error-card-used-twice = Eine Karte kann nicht in zwei Registern liegen.
error-no-flop = Einen Flop und offene Register gibt es nur bei Hold ’Em.
error-not-in-flop = Diese Karte liegt nicht im Flop.
error-no-damage = Nur ein laufender Roboter mit Schaden darf das Abschalten ankündigen.
error-no-power-down = Bei „Ausschussware“ kann niemand abschalten.
error-answer-needed = Du wirst gerade gefragt: Antworte mit Ja oder Nein.
error-illegal-entry = Auf diesem Feld darfst du nicht wieder einsteigen.
    .facing-robot = Beim Einsteigen darfst du auf keinen Roboter blicken, der bis zu { $cells } Felder entfernt ist.
error-option-unavailable = Diese Optionskarte kannst du jetzt nicht nutzen.
error-no-such-choice = Das steht nicht zur Wahl.
error-illegal-pair = Mit deinen Optionskarten kannst du diese zwei Karten nicht koppeln.
    .too-many = Bei so vielen Paaren bliebe ein Register ohne Karte.
error-no-such-course = Diese Strecke gibt es auf diesem Server nicht.
error-no-such-lesson = Diese Lektion gibt es nicht.
error-no-such-puzzle = Dieses Rätsel gibt es nicht.
error-malformed =
    .name-length = Ein Name hat 1 bis { $most } Zeichen.
    .name-lines = Ein Name muss eine Zeile mit normalem Text sein.
    .name-invisible = Ein Name braucht sichtbare Zeichen.
    .date = Diesen Tag gibt es im Kalender nicht. Schreib ihn so: 2027-01-31.
    .no-course = Dieser Server hat die Strecke nicht.
    .fourth-life = Ein viertes Leben gibt es ab { $fewest } Spielern, und diese Strecke hat { $docks } Startfelder.
request-fault-in-field = { $field }: { $cause }
request-fault-at-line = Zeile { $line }: { $cause }
error-too-large = Das ist größer als die erlaubten { NUMBER($limit, useGrouping: 0) } KB.
error-no-such-replay = Zu diesem Link gibt es keine beendete Partie.
error-newer-format = Das wurde mit einem neueren Robotable gespeichert. Zum Öffnen brauchst du ein Update.
error-no-key = Das dürfen nur Spieler. Gib zuerst deinen Namen ein.
error-bad-key = Dieser Spieler ist nicht mehr auf diesem Gerät. Öffne seinen persönlichen Link.
error-bad-link = Dieser persönliche Link gilt nicht mehr. Erstelle einen neuen.
error-key-limited = Ein Link der Clubleitung gilt vorerst nur für ihren Club.
    .seat = Dein Platz ist auf einem anderen Gerät. Bitte den Gastgeber, ihn hierher zu übertragen.
error-no-such-club = In diesem Club bist du nicht.
    .invite = Diese Einladung gilt nicht mehr. Bitte um eine neue.
error-no-such-member = Dieser Spieler ist nicht im Club.
error-not-organiser = Das darf nur die Clubleitung.
error-not-next-season = Als Nächstes kommt Saison { $season }.
error-club-limit = Du kannst in höchstens { $most } Clubs sein.
error-club-full = Ein Club hat höchstens { $most } Mitglieder.
    .shared = Im Club ist kein Platz mehr dafür. Entferne zuerst etwas.
error-player-full = Der Server hat keinen Platz mehr für deine Sachen. Lösche ein paar.
error-too-many-requests = Aus deinem Netzwerk kamen zu viele Anfragen. { request-wait }
error-too-many-guesses = Aus deinem Netzwerk kamen zu viele falsche Tischcodes. { request-wait }
error-too-many-passwords = Aus deinem Netzwerk kamen zu viele falsche Passwörter. { request-wait }
error-password-needed = Dafür brauchst du das Passwort dieses Servers. Bei Freunden mitspielen kannst du auch ohne.
error-wrong-password = Das Passwort stimmt nicht. Achte auf Groß- und Kleinschreibung und versuch es noch mal.
error-too-many-tables = Aus deinem Netzwerk wurden zu viele Tische eröffnet. { request-wait }
error-too-many-new-clubs = Aus deinem Netzwerk wurden zu viele Clubs gegründet. { request-wait }
error-too-many-new-players = Aus deinem Netzwerk wurden zu viele Spieler angelegt. { request-wait }
error-too-many-belongings = Aus deinem Netzwerk wurde zu viel gespeichert. { request-wait }
error-too-many-reactions = Du sendest zu schnell Reaktionen. { request-wait }
request-wait =
    Versuch es in { $seconds ->
        [one] 1 Sekunde
       *[other] { $seconds } Sekunden
    } noch mal.
error-too-many-connections = Es sind zu viele Verbindungen offen. Versuch es gleich noch mal.
    .network = Auf den Geräten in deinem Netzwerk sind zu viele Tische offen. Schließe ein paar.
    .watchers = An diesem Tisch schauen zu viele zu.
    .seat = Dieser Platz ist in zu vielen Tabs offen. Schließe ein paar.
error-too-many-searches = Der Löser ist mit anderen Suchen beschäftigt. Versuch es gleich noch mal.
error-too-many-uploads = Der Server ist mit anderen Replays beschäftigt. Versuch es gleich noch mal.
error-server-full = Auf diesem Server ist kein Platz für noch einen Tisch. Versuch es später wieder.
error-busy = Am Tisch passiert gerade zu viel. Nichts wurde geändert; versuch es noch mal.
error-unavailable = Der Server kann nicht speichern: Seine Datenbank funktioniert nicht. Versuch es gleich noch mal.
    .disk-full = Der Server kann nicht speichern: Seine Festplatte ist voll. Versuch es gleich noch mal.
error-bad-origin = Seiten einer anderen Website dürfen diesen Server nicht nutzen.
error-server-fault = Der Server hat einen Fehler gemacht. Nichts wurde geändert.

## history.ftl

games-current = Deine Tische
games-past = Deine letzten Partien
games-all = Alle zeigen
games-more = Mehr zeigen
games-my-page = { $name }: dein Roboter, deine Partien und Geräte
games-have-link = Persönlichen Link verwenden
games-table = Tisch { $code }
games-table-with = Tisch { $code }, mit { $names }
games-clubs = Deine Clubs
games-start-club = Club gründen
games-at-club = { $game } im Club „{ $club }“
games-count-for-club = Partien hier zählen für „{ $club }“
games-my-turn = Du bist dran
games-status =
    { $status ->
        [lobby] nicht begonnen
        [finished] beendet
       *[playing] läuft
    }
games-nobody-won = Niemand hat gewonnen
games-you-won = Du hast gewonnen
games-your-team-won = Dein Team hat gewonnen: { $names }
games-won =
    { $count ->
        [one] { $names } hat gewonnen
       *[other] { $names } haben gewonnen
    }
games-played-by = { $game }: { $names }
games-alone = { $game }, allein
games-my-place = { $place }. Platz bei { $game }, mit { $names }
games-bot-played = { $game } mit { $names }. Ein Bot hat für dich gespielt.
games-carry-on = Weiter als { $name }
tally-title =
    { $span ->
        [tonight] Heute
       *[all] Hier gespielt
    }
tally-games =
    { $count ->
        [one] 1 Partie
       *[other] { $count } Partien
    }
tally-wins =
    { $wins ->
        [one] 1 Sieg
       *[other] { $wins } Siege
    }
tally-score = { $name } ({ $wins })
tally-short =
    { $span ->
        [tonight] Siege heute: { $scores }
       *[all] Siege hier: { $scores }
    }

## home.ftl

home-dailies = Rätsel des Tages
home-daily-solved =
    { $days ->
        [0] Gelöst
        [1] Gelöst
       *[other] Gelöst, { $days } in Folge
    }
home-daily-streak = Halte deine Serie: { $days }
home-more = Mehr

## host-password.ftl

host-password-title = Dieser Server hat ein Passwort
host-password-why = Du brauchst es nur, um einen Tisch zu eröffnen oder einen Club zu gründen, nie zum Mitspielen. Frag die Person, die den Server betreibt. Dieses Gerät merkt es sich.
host-password-field = Passwort
host-password-send = Weiter

## pace.ftl

pace-option = Tempo
    .live = Live
    .slow =
        { $unit ->
            [day]
                { $count ->
                    [one] 1 Tag pro Runde
                   *[other] { $count } Tage pro Runde
                }
           *[hour]
                { $count ->
                    [one] 1 Stunde pro Runde
                   *[other] { $count } Stunden pro Runde
                }
        }
pace-add-time =
    { $unit ->
        [day]
            { $count ->
                [one] 1 Tag mehr
               *[other] { $count } Tage mehr
            }
       *[hour]
            { $count ->
                [one] 1 Stunde mehr
               *[other] { $count } Stunden mehr
            }
    }
pace-clock =
    .hours = { $hours } h
    .days = { $days } T
pace-come-back = Du kannst die Seite schließen. Es geht weiter, wenn die anderen fertig sind, spätestens { $when }.
pace-catching-up = Das ist passiert, während du weg warst.
tab-your-turn = Du bist dran! { table-window-title }

## player.ftl

player-rename = Umbenennen
player-name-taken = So heißt schon jemand auf diesem Gerät.
player-robot = Dein Roboter
player-robot-nickname =
    { $robot ->
        [0] Rums
        [1] Kuller
        [2] Buddel
        [3] Hopsi
        [4] Zuzu
        [5] Mauz
        [6] Bonbon
        [7] Zwick
        [8] Quirl
        [9] Blubber
        [10] Flimmer
       *[11] Komet
    }
player-robot-described =
    { $robot ->
        [0] { $name }, der rote Ochse
        [1] { $name }, die blaue Kugel
        [2] { $name }, der gelbe Bauarbeiter
        [3] { $name }, der grüne Frosch
        [4] { $name }, das lila Ufo
        [5] { $name }, die orange Katze
        [6] { $name }, der rosa Hase
        [7] { $name }, die türkise Krabbe
        [8] { $name }, der hellgrüne Hubschrauber
        [9] { $name }, der braune Teekessel
        [10] { $name }, der indigoblaue Fernseher
       *[11] { $name }, die weiße Rakete
    }
player-no-games = Wenn du eine Partie zu Ende spielst, findest du sie hier samt Replay.
player-on-device = Spieler auf diesem Gerät
player-add-another = Spieler hinzufügen
player-nobody = Wer spielt?
player-nobody-help = Gib einen Namen ein, damit deine Partien, Lektionen und Entwürfe erhalten bleiben. Ein Passwort brauchst du nicht.
player-new-name = Name des neuen Spielers
player-add = Anlegen
player-paste-link = Oder persönlichen Link einfügen
player-open-link = Öffnen
player-not-a-link = Das ist kein persönlicher Link. Erstelle einen auf der Seite des Spielers.
player-link-title = Das ist ein persönlicher Link
player-link-help = Er holt einen Spieler auf dieses Gerät, samt Partien, Lektionen und Entwürfen. Benutze ihn nur, wenn er dir gehört.
player-link-accept = Auch hier spielen
player-link-decline = Jetzt nicht
player-devices = Deine anderen Geräte
player-devices-help = Ein persönlicher Link bringt dich auf ein anderes Handy oder einen Computer. Heb einen gut auf, falls du dieses Gerät verlierst.
player-make-link = Persönlichen Link erstellen
player-your-link = Dein persönlicher Link
player-your-link-help = Scanne oder öffne ihn auf dem anderen Gerät. Wer ihn hat, kann als { $name } spielen, bis du ihn sperrst.
player-key =
    { $kind ->
        [this] Dieses Gerät
        [link] Persönlicher Link
       *[device] Anderes Gerät
    }
player-key-since = Seit { $when }
player-key-revoke = Sperren
player-key-remove = Entfernen
player-leave-title = { $name } von diesem Gerät entfernen?
player-leave-help = Ein persönlicher Link holt { $name } mit allem zurück.
player-leave-last = { $name } hat keinen persönlichen Link und kein anderes Gerät und wäre für immer weg. Erstelle zuerst einen Link.
player-leave-confirm = Von diesem Gerät entfernen
player-unsent = Noch ist nicht alles von dir beim Server angekommen. Versuch es gleich noch mal.
player-data = Deine Daten
player-data-help = Der Server speichert deinen Namen, deinen Roboter, deine Ergebnisse, Lektionen, Serie, Bretter und Entwürfe.
player-download = Alles herunterladen
player-delete = Mich löschen
player-delete-title = { $name } löschen?
player-delete-help = Du verlässt alle Tische, deine Lektionen und Entwürfe werden gelöscht, und dein Name verschwindet aus früheren Partien. Nichts davon bekommst du zurück.
player-delete-cancel = Abbrechen
player-delete-confirm = { $name } endgültig löschen

## plot.ftl

plot-numbers = Zahlen zeigen

## podium.ftl

podium-show = Siegerehrung
podium-to-board = Brett
podium-places = Plätze und Auszeichnungen
podium-place = Platz { $place }
podium-you = du
podium-best = Bestwert am Tisch

## reactions.ftl

reactions-send = Reaktion senden
reactions-title = Reaktionen
reaction-bravo = Gut gespielt!
reaction-laugh = Haha!
reaction-wow = Wow!
reaction-oops = Hoppla!
reaction-thinking = Hmm …
reaction-love = Herrlich!
reactions-at-table = Reaktionen an diesem Tisch
    .help = Schaltest du das aus, kann niemand welche senden. Auch der Fernseher zeigt dann keine.
reactions-here = Reaktionen auf diesem Gerät
    .help = Die kleinen Bilder, die alle senden können.

## recovery.ftl

recovery-title = Ein neuer Link für { $name }
recovery-made = Am { $when } hat die Clubleitung von „{ $club }“ einen Link erstellt, mit dem ein anderes Gerät als { $name } spielen kann. Noch hat ihn niemand geöffnet. Sperre ihn, wenn du nicht darum gebeten hast.
recovery-cancel = Link sperren
recovery-opened = Seit { $when } spielt ein anderes Gerät als { $name }, mit einem Link der Clubleitung von „{ $club }“. Warst du das?
recovery-lock-out = Nein, Gerät sperren
recovery-confirm = Ja, das war ich
recovery-confirm-help = Wenn du Ja sagst, bekommt das Gerät alle deine Partien, Clubs, Lektionen und Entwürfe.
recovery-limited = Du bist über einen Link der Clubleitung zurückgekommen, darum erreicht dieses Gerät vorerst nur ihren Club. Der Rest folgt, wenn du auf einem deiner anderen Geräte „Ja, das war ich“ wählst. Hast du keines, folgt er 14 Tage, nachdem dir jeder deiner Clubs einen Link gegeben hat.

## shell.ftl

list-gap = { " " }
list-comma = { ", " }
list-more = { $count } mehr
name-unknown = Jemand
site-name = Robotable
site-home = Robotable-Startseite
dialog-close = Schließen
name-field = Dein Name
device-language = Sprache
    .automatic = Wie im Browser
    .failed = Die Sprache ließ sich nicht laden. Prüfe deine Verbindung.
device-sound = Ton
device-sound-help = Kurze Töne auf diesem Gerät.
device-theme = Design
device-theme-help = Für dieses Gerät.
device-theme-auto = Automatisch
device-theme-light = Hell
device-theme-dark = Dunkel
home-tagline = Roboter-Brettspiele fürs Handy.
home-host = Tisch eröffnen
home-code = Mit Tischcode mitspielen
home-join = Los
home-by-yourself = Für dich allein
home-replay = Gespeichertes Replay öffnen
home-back = Zurück zu Tisch { $code }
home-unofficial = Inoffiziell. { $games } gehören ihren Verlagen.
code-label = Tischcode
code-placeholder = CODE
code-missing = Ein Tischcode hat fünf Buchstaben.
code-tv-title = Einen Tisch auf diesem Bildschirm zeigen
code-tv-help = Gib die fünf Buchstaben ein, die alle am Tisch oben auf ihrem Bildschirm sehen.
code-tv-show = Zeigen
code-tv-host = Noch kein Tisch? Eröffne einen
visit-title = { $game } mit { $host }
visit-sit = Platz nehmen
visit-watch = Nur zuschauen
visit-other-device = Du spielst schon auf einem anderen Gerät? Wähle dort im Menü „Gerät wechseln“. Ist es aus, kann der Gastgeber deinen Platz übertragen.
visit-use-link = Link verwenden
visit-unseated = Du hast hier keinen Platz mehr
visit-unseated-why = Du bist gegangen, der Gastgeber hat dich entfernt, oder dein Platz ist jetzt auf einem anderen Gerät.
visit-unseated-help = Aus Versehen entfernt? Bleib auf dieser Seite: Der Gastgeber kann dir deinen Platz zurückgeben.
visit-back = Zurück zum Tisch
visit-missing-help = Probiere einen anderen Code oder eröffne einen Tisch
visit-moving = Dein Platz zieht hierher um …
visit-wait = Einen Moment bitte
visit-wait-help = Die Seite versucht es gleich von selbst noch mal.
visit-connecting = Server wird gesucht …
visit-missing = Es gibt keinen Tisch { $code }
visit-second-seat = Auf diesem Gerät spielt schon { $name }
visit-second-seat-help = Der Link holt einen Platz von einem anderen Gerät hierher. Du spielst dann nicht mehr als { $name }.
visit-stay = { $name } bleiben
table-help = So geht’s
table-menu = Menü
table-invite = Freunde einladen
table-window-title = { $code } · { $game }
table-invite-button = Tisch { $code }: einladen
table-resume = Weiter
table-pause = Pause
table-add-time = 30 Sekunden mehr
table-tv = TV-Ansicht öffnen
table-end-game = Partie für alle beenden
table-deletion-date = Wenn niemand diesen Tisch nutzt, wird er am { $day } gelöscht.
link-qr = QR-Code des Links
link-copied = Kopiert
link-copy = Link kopieren
link-local-only = Der Link geht nur auf diesem Rechner. Für Handys starte den Server mit { $option }.
lobby-too-few =
    { $count ->
        [one] Es fehlt noch 1 Spieler: Lade jemanden ein oder nimm einen Bot dazu.
       *[other] Es fehlen noch { $count } Spieler: Lade jemanden ein oder nimm einen Bot dazu.
    }
lobby-game = Spiel
lobby-start = Spiel starten
lobby-waiting = Warten, bis { $host } das Spiel startet
people-away =
    { $count ->
        [one] { $names } ist gerade weg
       *[other] { $names } sind gerade weg
    }
start-away-help = Vielleicht ist das Handy gesperrt. Wer zurückkommt, kann noch mitspielen.
start-wait = Noch warten
start-with-bots = Starten, ein Bot springt so lange ein
start-anyway = Trotzdem starten
start-all-here = Jetzt sind alle da
people-title = Spieler
people-count = { $count } von { $most }
seat-left = gegangen
seat-away = weg
seat-bot =
    { $level ->
        [easy] Bot, leicht
        [medium] Bot, mittel
        [hard] Bot, schwer
        [expert] Profi-Bot
        [match] Bot, passt sich an
       *[other] Bot, { $level }
    }
seat-you = du
seat-host = Gastgeber
seat-stand-in = Vertretung
seat-removed = entfernt
seat-move-help = Öffne das auf dem anderen Gerät. Es funktioniert nur einmal.
seat-move = Gerät wechseln
seat-give = Platz an einen Menschen geben
seat-to-bot = Vorerst einen Bot spielen lassen
seat-make-host = Zum Gastgeber machen
seat-leave = Tisch verlassen
seat-remove = Entfernen
seat-restore = Platz zurückgeben
seat-restore-to = Platz an { $name } zurückgeben
seat-options = Optionen für { $name }
button-tap-again = { $label }: noch mal tippen
people-lock = Geschlossene Runde
people-lock-help = Niemand kann mehr Platz nehmen. Zuschauen geht weiterhin.
people-add-bot = Bot dazu
people-next-bot = Stärke des nächsten Bots
people-bot-level =
    { $level ->
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
        [expert] Profi
        [match] Passt sich an
       *[other] { $level }
    }
notice-joined = { $name } ist dabei
notice-left = { $name } ist gegangen
notice-restored = { $name } sitzt wieder am Tisch
notice-ended = { $name } hat die Partie beendet
notice-paused = { $name } hat das Spiel angehalten
notice-resumed = { $name } hat die Pause beendet
notice-more-time = { $name } hat die Zeit verlängert
notice-new-host = { $name } ist jetzt Gastgeber
notice-bot-in = Ein Bot spielt für { $name }
notice-bot-out = { $name } spielt wieder selbst
notice-moved = { $name } hat das Gerät gewechselt
banner-reconnecting = Verbinde neu …
banner-action-waits = Verbinde neu … { $action } wird danach gesendet.
banner-tap-waits = Verbinde neu … Deine letzte Eingabe wird danach gesendet.
banner-last-game = Letzte Partie: { $result }
banner-to-bot = Bot spielen lassen
banner-host-choosing = Der Gastgeber wählt ein Spiel
banner-next-game = Die nächste Partie läuft
banner-go = Hingehen
banner-paused = Pause
banner-nobody-here = Pause, bis jemand zurückkommt
banner-bot-plays = Ein Bot spielt für dich
banner-take-back = Übernehmen
stage-clock = Restzeit
stage-controls = Steuerung
finish-nobody = Niemand gewinnt
finish-you = Du gewinnst!
finish-stopped = Ohne Sieger beendet
finish-replay = Replay
finish-rematch = Revanche
finish-change-game = Anderes Spiel
finish-host-picks = Der Gastgeber wählt, wie es weitergeht.
finish-shared = { $names } teilen sich den Sieg
finish-winner = { $name } gewinnt!
replay-title = Replay
replay-position = Position
replay-back = Schritt zurück
replay-forward = Schritt vor
replay-pause = Pause
replay-play = Abspielen
replay-download = Herunterladen
replay-damaged = Dieses Replay ist beschädigt und lässt sich nicht anzeigen.
replay-open = Replay öffnen
replay-file = Eine Replay-Datei, von diesem oder einem anderen Server
replay-previous =
    { $chapter ->
        [turn] Vorige Runde
       *[round] Vorige Runde
    }
replay-next =
    { $chapter ->
        [turn] Nächste Runde
       *[round] Nächste Runde
    }
replay-bad-file = { $file }: { $reason }
lesson-not-passed = Lektion { $number }: { $title }
lesson-passed = Lektion { $number }: { $title }, geschafft
drafts-choose =
    { $noun ->
        [board] Welches Brett willst du löschen?
       *[draft] Welchen Entwurf willst du löschen?
    }
drafts-earlier =
    { $noun ->
        [board] Deine früheren Bretter
       *[draft] Deine früheren Entwürfe
    }
drafts-confirm =
    { $noun ->
        [board] Dieses Brett löschen?
       *[draft] Diesen Entwurf löschen?
    }
drafts-unsaved =
    { $noun ->
        [board] Dieser Browser hat keinen Platz für dein Brett. Wenn du die Seite schließt, ist es weg.
       *[draft] Dieser Browser hat keinen Platz für deinen Entwurf. Wenn du die Seite schließt, ist er weg.
    }
drafts-no-room =
    { $noun ->
        [board] Kein Platz für dein Brett
       *[draft] Kein Platz für deinen Entwurf
    }
drafts-no-room-help =
    { $noun ->
        [board] Dieser Browser kann das offene Brett nicht speichern. Wenn du das andere öffnest, geht es verloren.
       *[draft] Dieser Browser kann den offenen Entwurf nicht speichern. Wenn du den anderen öffnest, geht er verloren.
    }
drafts-stay =
    { $noun ->
        [board] Bei diesem Brett bleiben
       *[draft] Bei diesem Entwurf bleiben
    }
drafts-cancel = Abbrechen
drafts-delete-one = Etwas löschen …
drafts-confirm-help = Das lässt sich nicht rückgängig machen.
drafts-delete = Löschen
drafts-keep = Behalten
drafts-open-anyway = Trotzdem öffnen

## tv.ftl

tv-join = Scannen und mitspielen, oder den Code auf { $site } eingeben
tv-sound = Für Ton eine Taste drücken
tv-last-seconds = Noch { $seconds } Sekunden!

## rally/awards.ftl

podium-score-rally =
    { $flags ->
        [one] { $flags } Flagge
       *[other] { $flags } Flaggen
    }
award-rally-flags-taken = Langfinger
    .detail =
        { $value ->
            [one] Schnappte sich die gegnerische Flagge
           *[other] Schnappte sich { x-mal } die gegnerische Flagge
        }
award-rally-flags-claimed = Flaggenhamster
    .detail =
        { $value ->
            [one] Eroberte eine Flagge fürs Team
           *[other] Eroberte { x-mal } eine Flagge
        }
award-rally-crowns = Gekröntes Haupt
    .detail =
        { $value ->
            [one] Wurde SuperBot
           *[other] Wurde { x-mal } SuperBot
        }
award-rally-pushes = Planierraupe
    .detail =
        { $value ->
            [one] Schob einen anderen Roboter
           *[other] Schob { x-mal } andere Roboter
        }
award-rally-trumps = Kartenhai
    .detail =
        { $value ->
            [one] Spielte einen Trumpf
           *[other] Spielte { $value } Trümpfe
        }
award-rally-hits = Adlerauge
    .detail = Traf { x-mal } andere Roboter
award-rally-flags = Pfadfinder
    .detail =
        { $value ->
            [one] Erreichte eine Flagge
           *[other] Erreichte { $value } Flaggen
        }
award-rally-comebacks = Unkaputtbar
    .detail =
        { $value ->
            [one] Kam nach einem Totalschaden zurück
           *[other] Kam nach { $value } Totalschäden zurück
        }
award-rally-belts = Bandsurfer
    .detail = Surfte { $value } Felder auf Bändern
award-rally-option-cards = Technikfan
    .detail =
        { $value ->
            [one] Zog eine Optionskarte
           *[other] Zog { $value } Optionskarten
        }
award-rally-repairs = Schrauber
    .detail =
        { $value ->
            [one] Reparierte einen Schadenspunkt
           *[other] Reparierte { $value } Schadenspunkte
        }
award-rally-gears = Brummkreisel
    .detail = Drehte sich { x-mal } auf Zahnrädern
award-rally-walls = Dickkopf
    .detail = Fuhr { x-mal } gegen die Wand
award-rally-hits-taken = Dickes Blech
    .detail = Steckte { $value } Treffer ein
award-rally-cells = Weltenbummler
    .detail = Fuhr { $value } Felder weit

## rally/coach.ftl

coach-title = Dein Coach
    .tab = { coach-title } · Robotable
coach-loading = Der Coach sieht sich deine Partie an …
    .first = Die erste Auswertung auf einem neuen Server dauert etwa 15 Sekunden.
coach-unavailable = Der Coach kann diese Partie nicht zeigen
error-not-your-game = Das darf nur sehen, wer in dieser Partie mitgespielt hat.
error-no-such-turn = In dieser Runde hast du kein Programm gewählt.
coach-turns = Deine Runden
    .previous = Vorige Runde
    .next = Nächste Runde
    .turn = Runde { $turn }: { $grade }
coach-grade =
    { $grade ->
        [best] Spitze
        [good] Gut
        [fair] Geht besser
        [miss] Chance verpasst
       *[none] Nicht bewertet
    }
coach-summary =
    { $turns ->
        [one] Deine eine Runde hast du gut gespielt
       *[other] Du hast { $good } von { $turns } Runden gut gespielt
    }
    .modest = In diesem Rennen gibt es viel zu entdecken
    .none = Es gibt keine Entscheidung von dir zu bewerten
    .unlucky =
        { $turns ->
            [one] In { $turns } Runde hattest du Pech. Dafür kannst du nichts.
           *[other] In { $turns } Runden hattest du Pech. Dafür kannst du nichts.
        }
coach-withheld =
    { $turns ->
        [one] Die erste Runde fehlt: Da hatte jemand anderes diesen Platz, oder die Karten wurden nicht gespeichert.
       *[other] Die ersten { $turns } Runden fehlen: Da hatte jemand anderes diesen Platz, oder die Karten wurden nicht gespeichert.
    }
coach-skipped =
    { $turns ->
        [one] Das Rennen war sehr lang, darum fehlt { $turns } frühe Runde.
       *[other] Das Rennen war sehr lang, darum fehlen { $turns } frühe Runden.
    }
coach-biggest-chance = Deine größte Chance: Runde { $turn }
coach-first-turn = Deine Runden durchgehen
coach-race = Das Rennen
    .plot = Wie weit alle vom Ziel entfernt sind, Runde für Runde
    .turns = Nach Runde
    .cells = Felder bis zum Ziel
coach-points = Wendepunkte
coach-point-lead =
    { $who ->
        [you] Runde { $turn }: Du gehst in Führung.
       *[other] Runde { $turn }: { $name } geht in Führung.
    }
coach-point-destroyed =
    { $who ->
        [you] Runde { $turn }: Dein Roboter wird zerstört.
       *[other] Runde { $turn }: Der Roboter von { $name } wird zerstört.
    }
coach-point-finished =
    { $who ->
        [you] Runde { $turn }: Du kommst ins Ziel.
       *[other] Runde { $turn }: { $name } kommt ins Ziel.
    }
coach-method = Der Coach sieht nur, was du sehen konntest. Er probiert die Programme, die deine Hand erlaubte, und zeigt, wohin sie führen, wenn niemand stört.
    .title = So bewertet der Coach
    .rivals = Ein anderes Programm gilt nur dann als besser, wenn es auch gegen die vermuteten Karten deiner Gegner besser abschneidet.
    .limits = Abschalten, Wiedereinstieg und deine Antworten zu Optionskarten bewertet er nicht. Waffen und Panzerung deiner Gegner lässt er außer Acht.
    .rotating = Dass sich ein Brett dreht, sieht er nicht voraus.
    .moving = Wandernden Flaggen folgt er nur bis zum Ende jeder Runde.
    .cap = Er plant bis zum Ziel, nicht bis zum Rundenlimit.
    .private = Nur du kannst diese Seite sehen.
coach-turn = Runde { $turn }
coach-decisions = Deine Entscheidungen in dieser Runde
coach-decision =
    { $kind ->
        [program] Programm
        [declaration] Ansage { $register }
        [trump] Trumpf { $register }
       *[wait] Warten { $register }
    }
coach-played-timeout = Die Zeit lief ab, darum wird dieses Programm nicht gewertet.
coach-played-bot = Dieses Programm hat ein Bot für dich gewählt.
coach-played-down = Dein Roboter war abgeschaltet.
coach-played-no-cards = Du hattest keine Karte zu legen.
coach-played-unknown = Dieses Programm kann der Coach nicht bewerten. Es wurde nicht gespeichert, ob du die Karten gekoppelt hattest, die nie drankamen.
coach-plan-own = Du
coach-plan-best = Coach
coach-plan-trump = Trumpfen und zuerst ziehen
coach-plan-wait = Warten
coach-program-best = Mit dieser Hand findet der Coach kein besseres Programm.
coach-declaration =
    { $better ->
        [same] In Register { $register } hast du „{ $card }“ angesagt. Der Coach findet nichts Besseres.
       *[other] In Register { $register } hast du „{ $card }“ angesagt. Der Coach wählt „{ $other }“.
    }
coach-trump =
    { $better ->
        [same] In Register { $register } hast du gegen { $name } getrumpft. Der Coach hat nichts daran auszusetzen.
       *[other] In Register { $register } hast du gegen { $name } getrumpft. Der Coach würde warten.
    }
coach-wait =
    { $better ->
        [same] In Register { $register } hast du { $name } vorgelassen. Der Coach hat nichts daran auszusetzen.
       *[other] In Register { $register } hast du { $name } vorgelassen. Der Coach würde trumpfen.
    }
coach-reason-lost =
    { $case ->
        [pit] Dein Weg endet in Register { $register } in einer Grube.
        [edge] Dein Weg führt in Register { $register } über den Rand.
        [crushed] Dein Weg endet in Register { $register } unter einer Presse.
        [shot] Auf deinem Weg zerstören Laser deinen Roboter in Register { $register }.
       *[other] Auf deinem Weg wird dein Roboter in Register { $register } zerstört.
    }
coach-reason-doomed = Mit diesen Karten gab es für dich keinen sicheren Weg.
coach-reason-finish = Der Weg des Coachs führt in Register { $register } ins Ziel.
coach-reason-sooner =
    { $registers ->
        [one] Der Weg des Coachs führt ein Register früher ins Ziel.
       *[other] Der Weg des Coachs führt { $registers } Register früher ins Ziel.
    }
coach-reason-flag = Der Weg des Coachs erreicht Flagge { $flag } in Register { $register }, mindestens eine Runde früher.
coach-reason-nearer =
    { $cells ->
        [one] Der Weg des Coachs endet ein Feld näher an Flagge { $flag }.
       *[other] Der Weg des Coachs endet { $cells } Felder näher an Flagge { $flag }.
    }
coach-reason-damage = Der Weg des Coachs kostet { $points } Schaden weniger.
coach-reason-repair = Der Weg des Coachs endet dort, wo dein Roboter repariert wird.
coach-reason-placed = Der Coach meint, dass du nach seinem Weg besser für die nächste Runde stehst.
coach-reason-rivals = Der Weg des Coachs ist besser, wenn niemand stört. Gegen die wahrscheinlichen Züge deiner Gegner ist deiner aber genauso gut.
coach-trump-reason-lost =
    { $kind ->
        [trump] Ziehst du zuerst, wird dein Roboter in diesem Register zerstört. Wartest du, bleibt er heil.
       *[wait] Wartest du, wird dein Roboter in diesem Register zerstört. Ziehst du zuerst, bleibt er heil.
    }
coach-trump-reason-damage = Die Wahl des Coachs kostet in diesem Register { $points } Schaden weniger.
coach-trump-reason-placed =
    { $kind ->
        [trump] Gegen die wahrscheinlichen Züge deiner Gegner ist Warten besser.
       *[wait] Gegen die wahrscheinlichen Züge deiner Gegner ist Trumpfen besser.
    }
coach-cost =
    { $registers ->
        [one] Der Coach schätzt den Unterschied auf etwa ein Register Fahrzeit.
       *[other] Der Coach schätzt den Unterschied auf etwa { $registers } Register Fahrzeit.
    }
coach-gear =
    { $whose ->
        [own] Dein Weg setzt voraus, dass du in Register { $register } „{ $option }“ nutzt.
       *[best] Der Weg des Coachs nutzt in Register { $register } „{ $option }“.
    }
coach-open-registers = In deinen offenen Registern liegen hier die besten Flopkarten. Deine Ansagen werden einzeln bewertet.
coach-alone = Ein Weg zeigt, wohin die Karten führen, wenn niemand stört.
coach-show-real = So lief es
coach-upset-pushed = In Register { $register } hat dich { $name } geschoben.
coach-upset-blocked = { $name } stand dir in Register { $register } im Weg.
coach-upset-scrambled = In Register { $register } hat dich ein Störsender getroffen.
coach-upset-controlled = { $name } hat in Register { $register } deinen Roboter übernommen.
coach-upset-shot = In Register { $register } hat dich { $name } getroffen.
coach-destroyed = Dein Roboter wurde in Register { $register } zerstört.
coach-luck =
    { $luck ->
        [bad] Das war Pech.
        [good] Das ging gut für dich aus!
       *[none] Für die Züge der Gegner kannst du nichts.
    }
coach-hand-strong = Hier hattest du gute Karten: besser als { $beats } von { $deals } anderen Händen, die der Coach probiert hat.
coach-hand-unbeaten = Keine der { $deals } anderen Hände, die der Coach probiert hat, wäre hier besser gewesen.
coach-hand-middling = Hier hattest du mittlere Karten: besser als { $beats } von { $deals } anderen Händen, die der Coach probiert hat, und schlechter als { $trails }.
coach-hand-weak = Hier hattest du schwache Karten: schlechter als { $trails } von { $deals } anderen Händen, die der Coach probiert hat.
coach-left-out = Diese Optionskarten von dir hat der Coach nicht berücksichtigt: { $options }.
coach-retry = Runde noch mal versuchen
coach-retry-title = Noch mal Runde { $turn }
    .text = Bist du mit denselben Karten so gut wie der Coach? Deine Gegner spielen, was von ihnen zu sehen war.
coach-retry-back = Zurück zum Coach
coach-retry-passed = Gefunden!
coach-retry-best = Der Coach findet nichts Besseres.
coach-retry-good = Das ist fast das Beste.
coach-retry-unknown = Diesen Versuch kann der Coach nicht bewerten.

## rally/content.ftl

rally-option-card-extra-memory = Zusatzspeicher
    .description = Du bekommst jede Runde eine Karte mehr.
rally-option-card-recompile = Neustart
    .description = Tausche einmal pro Runde, bevor du eine Karte legst, deine Hand gegen eine neue. Das kostet 1 Schaden.
    .standing-never = Nur von Hand
    .standing-few-moves = Unter 2 Vor-Karten
rally-option-card-conditional-program = Plan B
    .description = Behalte für diese Runde eine übrige Karte und tausche sie kurz vor dem Aufdecken in ein Register.
    .standing-trouble = Nach Stoß fragen
    .standing-ask = Jedes Mal fragen
    .standing-never = Keine behalten
rally-option-card-flywheel = Schwungrad
    .description = Behalte eine übrige Karte und nimm sie in einer späteren Runde auf die Hand.
    .standing-ask = Fragen
    .standing-always = Höchste behalten
    .standing-never = Keine behalten
rally-option-card-abort-switch = Notschalter
    .description = Nach dem Aufdecken darfst du diese Karte und den Rest deines Programms gegen Karten vom Stapel tauschen.
    .standing-trouble = In Not fragen
    .standing-ask = Jedes Mal fragen
    .standing-never = Nie
rally-option-card-brakes = Bremsen
    .description = Bei „1 vor“ darfst du stehen bleiben.
    .standing-ask = Fragen
    .standing-always = Immer
    .standing-never = Nie
rally-option-card-fourth-gear = Vierter Gang
    .description = Bei „3 vor“ darfst du vier Felder fahren.
    .standing-ask = Fragen
    .standing-always = Immer
    .standing-never = Nie
rally-option-card-reverse-gear = Rückwärtsgang
    .description = Bei „1 zurück“ darfst du zwei Felder zurückfahren.
    .standing-ask = Fragen
    .standing-always = Immer
    .standing-never = Nie
rally-option-card-crab-legs = Krabbenbeine
    .description = Kopple in einem Register „1 vor“ mit Links oder Rechts: Du gehst zu dieser Seite, ohne dich zu drehen.
rally-option-card-dual-processor = Doppelprozessor
    .description = Kopple in einem Register eine Bewegung mit einer Drehung: Fahr ein Feld weniger (bei Kehrtwende zwei) und dreh dann.
rally-option-card-gyroscopic-stabilizer = Stabilisator
    .description = Schalte ihn für eine Runde ein, dann drehen dich weder Zahnräder noch Bandkurven.
    .standing-never = Aus
    .standing-always = An
    .standing-ask = Jede Runde fragen
rally-option-card-ramming-gear = Rammbock
    .description = Ein Roboter, den du rammst, bekommt 1 Schaden, auch wenn er sich nicht rührt.
rally-option-card-mini-howitzer = Minikanone
    .description = Statt deines Lasers: 1 Schaden und ein Stoß um ein Feld. Fünf Schuss.
    .standing-ask = Fragen
    .standing-always = Immer
    .standing-never = Nie
rally-option-card-pressor-beam = Druckstrahl
    .description = Statt deines Lasers: Stoß das Ziel ein Feld weg.
    .standing-ask = Fragen
    .standing-always = Immer
    .standing-never = Nie
rally-option-card-tractor-beam = Traktorstrahl
    .description = Statt deines Lasers: Zieh ein Ziel, das nicht neben dir steht, ein Feld heran.
    .standing-ask = Fragen
    .standing-always = Immer
    .standing-never = Nie
rally-option-card-scrambler = Störsender
    .description = Statt deines Lasers: Die nächste Karte des Ziels wird gegen eine vom Stapel getauscht.
    .standing-ask = Fragen
    .standing-always = Immer
    .standing-never = Nie
rally-option-card-radio-control = Fernsteuerung
    .description = Statt deines Lasers: Das Ziel macht für den Rest der Runde deine Karten nach, auch wenn du abstürzt.
    .standing-ask = Fragen
    .standing-always = Immer
    .standing-never = Nie
rally-option-card-rear-firing-laser = Hecklaser
    .description = Du schießt auch gerade nach hinten.
rally-option-card-high-power-laser = Starklaser
    .description = Dein Frontlaser darf eine Wand oder einen Roboter durchschlagen und auch einen Roboter dahinter treffen.
    .standing-always = Immer
    .standing-ask = Fragen
    .standing-never = Nie
rally-option-card-double-barreled-laser = Doppellaser
    .description = Dein Laser feuert zweimal und macht 2 Schaden.
rally-option-card-fire-control = Zielcomputer
    .description = Trifft dein Frontlaser, darfst du ein Register wählen, das dieser Schaden sperrt, oder statt des Schadens eine Optionskarte zerstören.
    .standing-ask = Fragen
    .standing-always = Karte, sonst Sperre
    .standing-never = Nur Schaden
rally-option-card-power-down-shield = Schlafschild
    .description = Bist du abgeschaltet, hält er in jedem Register von jeder Seite 1 Schaden ab.
rally-option-card-ablative-coat = Schutzlack
    .description = Schluckt deine nächsten 3 Schaden und ist dann weg.
rally-option-card-circuit-breaker = Sicherung
    .description = Beendest du eine Runde mit 3 oder mehr Schaden, bist du in der nächsten abgeschaltet.
rally-option-card-superior-archive = Super-Backup
    .description = Wirst du zerstört, kommst du ohne Schaden zurück.
rally-option-card-mechanical-arm = Greifarm
    .description = Du berührst auch eine Flagge oder Werkstatt auf den acht Feldern um dich, aber nicht durch Wände. Am Ende der Runde wirkt sie, als stündest du darauf.
    .standing-nearest = Automatisch
    .standing-ask = Fragen
rally-option-card-armour = Panzerung
    .setting = Karten als Panzerung
    .description = Jede Optionskarte, die du opferst, hält 1 Schaden ab.
    .standing-locks = Vor Sperre fragen
    .standing-ask = Jedes Mal fragen
    .standing-survive = Nur zur Rettung
    .standing-always = Immer
    .standing-never = Nie
rally-option-card-tricksy = Trickkiste
    .description = Du behältst eine von drei Optionskarten, die anderen kommen unter den Stapel.
rally-option-card-forfeit = Leben verloren
    .setting = Karte bei Lebensverlust
    .description = Jedes verlorene Leben kostet dich eine Optionskarte.
    .standing-ask = Fragen
    .standing-oldest = Die älteste
rally-option-card-unknown = Verdeckte Karte
    .description = Bis sie zum ersten Mal genutzt wird, kennt sie nur, wer sie hat.
rally-held-with-card = { $option } (mit „{ $card }“)
rally-held-with-unknown-card = { $option } (mit einer Karte)
rally-held-with-uses = { $option } (noch { $left })
rally-held-face-down = { $option }, verdeckt
rally-held-choice-reveals = { $choice } (deckt auf)
rally-held-title = Optionskarten
rally-held-yours = Deine Karten und ihr Einsatz
rally-held-how-to-pair = So geht’s: Leg eine Bewegung, tippe auf „Paar“ und dann auf eine Drehung.
rally-held-choose-ahead = Eine Nachfrage würde eine verdeckte Karte verraten. Wähle darum vorab, wann du sie nutzt.
rally-offer-armour = Karte opfern, 1 Schaden abwehren?
rally-offer-armour-or-lock = Gleich wird ein Register gesperrt. Karte opfern, 1 Schaden abwehren?
rally-offer-armour-or-wreck = Gleich wirst du zerstört. Karte opfern, 1 Schaden abwehren?
rally-offer-armour-some = Karte opfern, 1 von { $points } Schaden abwehren?
rally-offer-armour-some-or-lock = Gleich wird ein Register gesperrt. Karte opfern, 1 von { $points } Schaden abwehren?
rally-offer-armour-some-or-wreck = Gleich wirst du zerstört. Karte opfern, 1 von { $points } Schaden abwehren?
rally-offer-keep-option = Welche Optionskarte behältst du?
rally-offer-forfeit = Du bist zerstört. Welche Karte gibst du ab?
rally-offer-keep-spare = Eine Karte für „{ $option }“ behalten?
rally-offer-swap-spare = Deine Ersatzkarte in Register { $register } tauschen?
rally-offer-abort = Den Rest der Runde mit Karten vom Stapel fahren?
rally-offer-other-distance = „{ $option }“ bei „{ $card }“ nutzen?
rally-offer-stabilize = Zahnräder und Kurven diese Runde ignorieren?
rally-offer-fire-weapon = { $option } statt Laser einsetzen?
rally-offer-shoot-through-wall = Durch die Wand auf den Roboter dahinter schießen?
rally-offer-shoot-through-robot = Durch den Roboter auf den dahinter schießen?
rally-offer-aim-hit = Was soll dein Treffer bewirken?
rally-offer-arm-touch = Was berührt dein Greifarm?
rally-offer-arm-archive = Wo soll dein Speicherpunkt sein?
rally-offer-option-card = { $option }
rally-offer-take-damage = Schaden nehmen
rally-offer-keep-none = Keine behalten
rally-offer-keep-card = „{ $card }“ behalten
rally-offer-carry-on = Weiter
rally-offer-run-card = „{ $card }“ spielen
rally-offer-abort-program = Programm abbrechen
rally-offer-move = { $steps } vor
rally-offer-move-and-turn = { $steps } vor und drehen
rally-offer-back = { $steps } zurück
rally-offer-back-and-turn = { $steps } zurück und drehen
rally-offer-only-turn = Nur drehen
rally-offer-stand-still = Stehen bleiben
rally-offer-leave-off = Nicht einschalten
rally-offer-switch-on = Einschalten
rally-offer-fire-laser = Mit Laser
rally-offer-fire-howitzer = Mit Kanone
rally-offer-shove-away = Wegstoßen
rally-offer-pull-closer = Heranziehen
rally-offer-scramble = Stören
rally-offer-take-control = Fernsteuern
rally-offer-stop-short = Nur bis dort
rally-offer-shoot-through = Durchschießen
rally-offer-plain-damage = Nur Schaden
rally-offer-face-down-card = Verdeckte Karte { $number }
rally-offer-lock-register = Register { $register } sperren
rally-offer-flag = Flagge { $flags }
rally-offer-repair-site = Werkstatt { $x }, { $y }
rally-offer-upgrade-site = Tuning-Werkstatt { $x }, { $y }
rally-offer-cell = Feld { $x }, { $y }
rally-choice-list = Deine Wahl
rally-choice-no-card = Keine
rally-lesson-program = Dein erstes Programm
    .text = Tippe auf Karten, um deine fünf Register zu füllen. Sie laufen von links nach rechts, die Vorschau zeigt, wohin. Beende ein Register auf der Flagge und meide die Gruben.
    .hint = Fahr 2 vor, dreh nach rechts und fahr 3 vor. Dreh dich dann zur Flagge. Tippe auf eine gelegte Karte, um sie zurückzunehmen.
    .moral = Im Rennen wählst du jede Runde fünf von neun Karten und fährst die Flaggen der Reihe nach an.
rally-lesson-belts = Ab aufs Band
    .text = Nach jeder Karte trägt dich ein Band ein Feld weiter, auch wenn du nur drehst. Aus eigener Kraft ist es zu weit. Lass dich zur Lücke tragen und steig rechtzeitig ab.
    .hint = Fahr aufs Band. Dreh nach links und dann nach rechts: So fährst du mit und blickst wieder nach Norden.
    .moral = Ein Roboter wartet, indem er sich auf der Stelle dreht. Tippe auf ein Feld, um zu sehen, was es tut.
rally-lesson-gears = Der Boden lenkt
    .text = Du hast keine Drehkarte. Ein Expressband trägt dich zwei Felder und dreht dich, wenn es dich in eine Kurve trägt. Ein Zahnrad dreht dich, wenn du ein Register darauf beendest.
    .hint = Mit „1 vor“ dreht dich das Expressband nach Osten. Halte auf dem Zahnrad und heb dir „3 vor“ bis dahin auf.
    .moral = Nach jeder Karte ist der Boden dran: Expressbänder, alle Bänder, Schieber und zuletzt Zahnräder.
rally-lesson-pushing = Wer zuerst kommt, schiebt
    .text = Bo holt gleich die Flagge, mit „1 vor“ und der Zahl 570. In jedem Register zieht die höchste Zahl zuerst, und Roboter schieben einander. Komm Bo zuvor.
    .hint = Du hast zweimal „1 vor“. Beginne mit der Karte über 570, dann schiebst du Bo weg, bevor Bo zieht.
    .moral = Ein geschobener Roboter spielt seine Karte trotzdem, von seinem neuen Feld aus. Im Rennen siehst du die Karten deiner Gegner nicht, und die Vorschau kennt sie auch nicht.
rally-lesson-lasers = Vorsicht, Laser!
    .text = Laser feuern erst am Ende eines Registers, du kannst also durch den Strahl fahren. Jeder Roboter feuert geradeaus, und Bo bleibt stehen. Erreiche die Flagge ohne Schaden.
    .hint = Halte nie in einem Strahl oder in der Spalte, in die Bo blickt. Beginne mit „2 vor“, dann „3 vor“.
    .moral = Jeder Schaden kostet dich beim Austeilen eine Karte. Ab 5 werden Register gesperrt, bei 10 bist du zerstört. Schalte eine Runde ab, um alles zu reparieren.
rally-lesson-flop = Hold ’Em: Flop und Button
    .text = Tippe auf FLOP, um ein Register offen zu lassen. Ist es dran, wählst du eine Karte auf Grün, auch mehrmals dieselbe. Bo hat den Button, wählt zuerst und wird dich schieben.
    .hint = Lass alle fünf offen. Sag nach dem Stoß „1 vor“, „Rechts“, „2 vor“ und noch mal „1 vor“ an.
    .moral = Der Button geht an den, der als Nächstes ansagt. Schneller geht’s, wenn du schon beim Programmieren eine Flopkarte antippst: Sie ist vorgemerkt und läuft von selbst, wenn nichts dazwischenkommt.
rally-lesson-trump = Hold ’Em: der Trumpf
    .text = Flopkarten laufen zuerst, und die von Bo schiebt dich in die Grube. Mit einer Handkarte darfst du aber trumpfen und direkt davor ziehen. Flieh zur Flagge.
    .hint = Leg dein eigenes „2 vor“ in Register 1 und wähle „Trumpfen“. Dreh dann nach rechts und nimm „3 vor“ vom Flop.
    .moral = Mit Handkarten kannst du zuerst ziehen, mit offenen Registern reagieren. Mehr brauchst du nicht fürs Rennen.
rally-verdict-ran-out =
    Nach deinen fünf Registern { $cells ->
        [one] fehlte noch 1 Feld
       *[other] fehlten noch { $cells } Felder
    } bis zur Flagge.
rally-verdict-shot = In Register { $register } haben dich Laser zerstört.
rally-verdict-carried =
    .pit = In Register { $register } hat dich ein Band in eine Grube getragen.
    .edge = In Register { $register } hat dich ein Band über den Rand getragen.
rally-verdict-shoved =
    .pit = In Register { $register } hat dich ein Schieber in eine Grube gestoßen.
    .edge = In Register { $register } hat dich ein Schieber über den Rand gestoßen.
rally-verdict-drove =
    .pit = In Register { $register } bist du in eine Grube gefahren.
    .edge = In Register { $register } bist du über den Rand gefahren.
rally-verdict-pushed =
    .pit = In Register { $register } hat dich { $rival } in eine Grube geschoben.
    .edge = In Register { $register } hat dich { $rival } über den Rand geschoben.
rally-verdict-pushed-by-flop =
    .pit = In Register { $register } hat dich { $rival } in eine Grube geschoben: Nur mit einem Trumpf kommst du vorher weg.
    .edge = In Register { $register } hat dich { $rival } über den Rand geschoben: Nur mit einem Trumpf kommst du vorher weg.
rally-verdict-damaged =
    .wall = Du hast die Flagge erreicht, aber mit Schaden: Register { $register } endete im Strahl eines Wandlasers.
    .rival = Du hast die Flagge erreicht, aber mit Schaden: Register { $register } endete in der Schusslinie von { $rival }.
rally-verdict-beaten = { $rival } hat die Flagge in Register { $register } geholt.
    .priority = { $rival } hat die Flagge in Register { $register } geholt: Karte { $other } läuft vor deiner { $own }.
rally-finding-too-few-docks = eine Strecke braucht mindestens 2 Startfelder
rally-finding-flag-count = eine Strecke braucht 1 bis { $most } Flaggen
rally-finding-file-too-long = die Datei hat { NUMBER($length, useGrouping: 0) } Zeichen, ein Tisch nimmt höchstens { NUMBER($most, useGrouping: 0) }
rally-finding-dock-drops = auf Startfeld { $number } bei { $x },{ $y } stürzt der Roboter vor der ersten Karte ab
rally-finding-cannot-rest =
    .belts = { x-flagge-bei } ist unerreichbar: Bänder tragen einen Roboter weg, bevor das Register endet
    .express = { x-flagge-bei } ist unerreichbar: Bänder tragen einen Roboter weg, bevor das Register endet
    .pushers = { x-flagge-bei } ist unerreichbar: Ein Schieber stößt einen Roboter weg, bevor das Register endet
    .crushers = { x-flagge-bei } ist unerreichbar: Eine Presse zerstört dort einen Roboter, bevor das Register endet
    .trap-doors = { x-flagge-bei } ist unerreichbar: Ein Roboter fällt dort durch eine Falltür, bevor das Register endet
    .lasers = { x-flagge-bei } ist unerreichbar: Laser zerstören dort einen Roboter, bevor das Register endet
rally-finding-unreachable = { x-flagge-bei } ist von keinem Startfeld aus erreichbar
    .dock = { x-flagge-bei } ist von Startfeld { $from_number } bei { $from_x },{ $from_y } aus unerreichbar
    .flag = { x-flagge-bei } ist von Flagge { $from_number } bei { $from_x },{ $from_y } aus unerreichbar
rally-finding-spare-docks = kein Spiel hat mehr als { $most } Spieler, darum bleiben Startfelder nach Nummer { $most } leer
rally-finding-switchback = { x-flagge-bei } ist eine Spitzkehre: Roboter fahren zurück, wie sie gekommen sind
rally-finding-shared-cell =
    .pits = { x-flagge-bei } teilt ihr Feld mit einer Grube
    .crushers = { x-flagge-bei } teilt ihr Feld mit einer Presse
    .trap-doors = { x-flagge-bei } teilt ihr Feld mit einer Falltür
rally-finding-corner = { x-flagge-bei } steht in einer Ecke
rally-finding-obstacles = { x-flagge-bei } grenzt an { $count } Wände oder Gruben; eine reicht
rally-course-about-first-shift = Für den Anfang: wenige Gruben und Wände fast rund um den Rand.
rally-course-about-rush-hour = Für große Runden: ein Expressring, den alle wieder und wieder kreuzen müssen.
rally-course-about-long-haul = Für alte Hasen: zwei Bretter, mit Schiebern neben Gruben und einem Dreifachlaser.
rally-course-about-fast-lane = Ein Sprint. Alle Bänder münden in zwei Expressspuren, die in einer Grube enden. Spring rechtzeitig ab!
rally-course-about-bottleneck = Ein Gang, einen Roboter breit. Wer führt, muss hindurch zurück, allen anderen entgegen.
rally-course-about-clockwork = Überall Zahnräder: Fast jeder Halt dreht dich, und deinen Laser gleich mit.
rally-course-about-white-water = Durchquere zweimal einen Fluss aus Bändern und lande dann auf seiner Insel. Flussabwärts wartet der Abgrund.
rally-course-about-toll-road = Zahl mit Schaden für die Abkürzung durch sechs Laserreihen, oder nimm gratis den Umweg.
rally-course-about-metronome = Jede Flagge liegt an einem Schieber, der in Register 1, 3 und 5 stößt. Komm auf 2 oder 4 an.
rally-course-about-mind-the-gap = Vier Plattformen, verbunden durch Stege, die einen Roboter breit sind. Ein Stups genügt.
rally-course-about-grand-tour = Eine Expedition über vier Bretter: Expressspuren, Fluss, Pressen und Zahnräder.
rally-course-about-free-for-all = Eine lange Rauferei. Startet an allen vier Seiten, schnappt euch eine Waffe und kreuzt den Ring für jede der zehn Flaggen.
rally-course-about-relay = Gebaut für „Tandem-Chaos“. Die Flaggen liegen abwechselnd hüben und drüben, also teilt ihr euch am besten auf.
rally-course-about-escort-duty = Gebaut für „Alle für einen“. Nur einer von euch muss an den Schiebern vorbei, der Rest darf im Weg stehen.
rally-course-about-two-yards = Gebaut für „Flaggenraub“. Zwei gleiche Höfe, jeder mit einem Band hinaus und einem Band heim.
rally-course-about-switchboard = Gebaut für „Wechselspiel“. Drei Flaggen um eine Grube, so weit auseinander, dass sich ein Team verteilen muss.
rally-course-about-scrap-heap = Gebaut für „Kampfzone“. Eng, ohne Deckung, und repariert wird nur in der Mitte.
rally-course-about-king-of-the-ring = Gebaut für „SuperBot“. Vier Flaggen in einem Ring aus Wänden, und kein Versteck vor der Meute.
rally-course-name-Bottleneck = Nadelöhr
rally-course-name-Clockwork = Uhrwerk
rally-course-name-Escort-Duty = Geleitschutz
rally-course-name-Fast-Lane = Überholspur
rally-course-name-First-Shift = Frühschicht
rally-course-name-Free-for-All = Tohuwabohu
rally-course-name-Grand-Tour = Große Rundfahrt
rally-course-name-King-of-the-Ring = König im Ring
rally-course-name-Long-Haul = Langer Atem
rally-course-name-Metronome = Metronom
rally-course-name-Mind-the-Gap = Mut zur Lücke
rally-course-name-Relay = Staffellauf
rally-course-name-Rush-Hour = Stoßzeit
rally-course-name-Scrap-Heap = Schrottplatz
rally-course-name-Switchboard = Schaltzentrale
rally-course-name-Toll-Road = Mautstraße
rally-course-name-Two-Yards = Zwei Höfe
rally-course-name-White-Water = Wildwasser
rally-learner = Azubi
rally-course-name-First-steps = Erste Schritte
rally-course-name-The-belt = Das Band
rally-course-name-Express = Express
rally-course-name-The-shove = Der Stoß
rally-course-name-Crossfire = Kreuzfeuer
rally-course-name-The-flop = Der Flop
rally-course-name-The-trump = Der Trumpf

## rally/editor.ftl

editor-menu = Menü
    .title = Strecke
editor-new = Neu
editor-open = Öffnen
editor-save = Speichern
editor-save-as-file = Als Datei speichern
editor-saved = Gespeichert als { $file }
editor-unread = Die Datei ließ sich nicht öffnen
    .kept = Dein Entwurf ist unverändert.
editor-undo = Rückgängig
editor-redo = Wiederholen
editor-zoom-in = Vergrößern
editor-zoom-out = Ganze Strecke zeigen
editor-scroll = Scrollen
    .painting = Ein Finger malt. Scrolle mit zweien oder tippe auf „Scrollen“.
    .scrolling = Jetzt scrollt ein Finger. Wähle ein Werkzeug, um wieder zu malen.
editor-missing =
    { $missing ->
        [both] Dieses Brett braucht Startfelder und Flaggen. Nimm „Start“ und „Flagge“ oder bau ein Startbrett an.
        [docks] Dieses Brett braucht mindestens 2 Startfelder. Nimm „Start“ oder bau ein Startbrett an.
        [flags] Dieses Brett hat noch keine Flaggen. Setze sie mit „Flagge“.
       *[none] Jetzt hat es Startfelder und Flaggen.
    }
    .hide = Hinweis ausblenden
editor-host = Spielen
    .title = Tisch mit dieser Strecke eröffnen
editor-back = Zurück zum Editor
editor-canvas = Die Strecke. Pfeile bewegen, die Leertaste malt, Umschalt und Pfeil zieht, Entf löscht.
editor-status = { $tool }. { $cell }
editor-cell = { $x },{ $y }: { $explanation }
editor-cell-dock = { $x },{ $y }: Startfeld { $dock }. { $explanation }
editor-cell-off = { $x },{ $y }: außerhalb der Strecke.
editor-size = { $width } × { $height }
editor-capacity =
    { editor-size }, { $classic ->
        [0] noch keine Spieler
        [1] noch keine Spieler
        [2] 2 Spieler
       *[other]
            { $more ->
                [0] 2 bis { $classic } Spieler
               *[other] 2 bis { $classic } Spieler ({ $holdem } bei Hold ’Em)
            }
    }
    .sentence = { editor-capacity }.
editor-tools = Werkzeuge
editor-tool-belts = Band
    .hint = Ziehen legt ein Band. Antippen dreht es.
editor-tool-express = Express
    .hint = { editor-tool-belts.hint }
editor-tool-gears = Zahnrad
    .hint = Tippe auf ein Feld. Noch mal tippen kehrt es um.
editor-tool-pits = Grube
    .hint = Tippen oder ziehen. Noch mal tippen füllt sie.
editor-tool-repairs = Service
    .hint = Tippe auf ein Feld für eine Werkstatt.
editor-tool-upgrades = Tuning
    .hint = Eine Werkstatt, die eine Optionskarte bringt.
editor-tool-pushers = Schieber
    .hint = Tippe an die Kante, von der er stößt.
editor-tool-lasers = Laser
    .hint = Tippe im Feld an die Kante, von der er feuert.
editor-tool-crushers = Presse
    .hint = Wähle die Register, dann ein Feld oder Band.
editor-tool-trap-doors = Falltür
    .hint = Wähle die Register und tippe auf ein Feld.
editor-tool-wall = Wand
    .hint = Tippe an eine Kante oder zieh eine Linie.
editor-tool-flag = Flagge
    .hint = Tippen setzt die nächste, bis zu 20. Ziehen verschiebt sie oder tauscht sie mit einer anderen.
editor-tool-dock = Start
    .hint = Ein Startfeld pro Spieler, bis zu 12. Ziehen verschiebt es.
editor-tool-cut-out = Schere
    .hint = Schneidet Felder aus oder setzt sie wieder ein.
editor-tool-erase = Löschen
    .hint = Tippe auf ein Teil oder eine Wand. Ziehen leert Felder.
editor-tool-look = Info
    .hint = Tippe auf ein Feld, um zu sehen, was es tut.
editor-setting-way = Nach { rally-cell-way }
editor-setting-gear =
    { $gear ->
        [left] Linksherum
       *[right] Rechtsherum
    }
    .short =
        { $gear ->
            [left] links
           *[right] rechts
        }
editor-setting-beams = Strahlen: { $beams }
editor-setting-register = Register { $register }
editor-new-title = Womit fängst du an?
editor-new-kept = Deine Arbeit bleibt erhalten. Du findest sie hier bei den früheren Entwürfen.
editor-new-one-board = Ein Brett
editor-new-board-and-bay = Mit Startbrett
editor-new-two-boards = Zwei Bretter
editor-blank = Leer
editor-courses = Strecken
editor-boards = Bretter
editor-details = Details
editor-details-name = Name
editor-details-about = Ein Satz dazu
editor-details-docks = Jedes Startfeld bietet einem Spieler Platz.
editor-details-grow =
    { $side ->
       *[N] Oben eine Zeile anfügen
        [S] Unten eine Zeile anfügen
        [W] Links eine Spalte anfügen
        [E] Rechts eine Spalte anfügen
    }
editor-details-shrink =
    { $side ->
       *[N] Oben eine Zeile entfernen
        [S] Unten eine Zeile entfernen
        [W] Links eine Spalte entfernen
        [E] Rechts eine Spalte entfernen
    }
editor-details-turn = Strecke drehen
editor-details-done = Fertig
editor-side =
    { $side ->
       *[N] Oben
        [S] Unten
        [W] Links
        [E] Rechts
    }
editor-join = Brett anbauen
editor-join-file = Aus einer Datei …
editor-join-bays = Startbretter
editor-docks =
    { $docks ->
        [one] { $docks } Startfeld
       *[other] { $docks } Startfelder
    }
editor-join-picture = Die Strecke mit dem neuen Brett
editor-join-too-large = Eine Strecke hat höchstens { $cells } Felder pro Seite.
editor-join-side = Seite
    .help = Hier schließt es an deine Strecke an.
editor-join-another = Anderes
editor-join-turn = Drehen
editor-join-add = Anbauen
editor-keys = Tasten
editor-shortcut-tool = Dieses Werkzeug nehmen
    .keys = Buchstabe des Werkzeugs
editor-shortcut-turn = Werkzeug drehen
    .keys = T
editor-shortcut-number = Strahlen oder Register
    .keys = 1 bis 5
editor-shortcut-move = Cursor bewegen
    .keys = Pfeile
editor-shortcut-paint = Dort malen
    .keys = Leertaste
editor-shortcut-drag = Ein Feld weit ziehen, oder Wand, Laser oder Schieber an diese Seite setzen
    .keys = Umschalt + Pfeil
editor-shortcut-erase = Löschen
    .keys = Entf, Rechtsklick
editor-shortcut-zoom = Zoomen
    .keys = Z
editor-shortcut-undo = Rückgängig, wiederholen
    .keys = Strg + Z, Y
editor-shortcut-file = Speichern, öffnen
    .keys = Strg + S, O
editor-check = Prüfung
editor-check-running = Prüfe …
editor-check-failed = Nicht geprüft
editor-check-kept = Dein Entwurf bleibt auf diesem Gerät gespeichert.
editor-check-faults = { $faults } Fehler
editor-check-ready =
    { $tips ->
        [0] Bereit
        [one] Bereit, { $tips } Tipp
       *[other] Bereit, { $tips } Tipps
    }
editor-check-mend = Behebe zuerst diese Fehler.
editor-check-finding = { $finding }.
editor-check-difficulty = Flaggenwert { NUMBER($difficulty, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
editor-check-scores = Er zählt die Gefahren neben den Flaggen; 3 ist selbst für Profis schwer. Je Flagge: { $scores }.
editor-measure = Schwierigkeit messen
    .running = Bots fahren die Strecke …
    .difficulty = { rally-course-difficulty } von 5.
    .found =
        { $turns ->
            [0] So viele Leben verliert ein leichter Bot in zehn Runden: { $lives }. Die meisten Rennen hatten keinen Sieger.
            [one] So viele Leben verliert ein leichter Bot in zehn Runden: { $lives }. Ein Rennen dauert etwa { $turns } Runde.
           *[other] So viele Leben verliert ein leichter Bot in zehn Runden: { $lives }. Ein Rennen dauert etwa { $turns } Runden.
        }
editor-check-cardboard = Du baust ein Brett aus Pappe nach? Wähle „Neu“ und „Ein Brett“, male es und füge mit „Brett anbauen“ ein Startbrett an.
editor-drive = Probefahrt
editor-drive-game = Spiel
    .classic = Klassisch
    .holdem = Hold ’Em
editor-drive-bots = Bots
editor-drive-level = Stärke
    .easy = Leicht
    .medium = Mittel
    .hard = Schwer
    .expert = Profi
editor-drive-running = Rennen { $number } von { $races } läuft …
editor-drive-picture =
    { $wrecks ->
        [one] Die Strecke mit { $wrecks } markierten Wrack
       *[other] Die Strecke mit { $wrecks } markierten Wracks
    }
editor-drive-marks = Jede rote Marke zählt die Roboter, die dort zerstört wurden.
editor-drive-no-wrecks = Kein Roboter wurde zerstört.
editor-drive-won =
    { $turns ->
        [one] Sieg für { $names } in { $turns } Runde
       *[other] Sieg für { $names } in { $turns } Runden
    }
editor-drive-no-winner =
    { $turns ->
        [one] Kein Sieger nach { $turns } Runde
       *[other] Kein Sieger nach { $turns } Runden
    }
editor-drive-all-out =
    { $turns ->
        [one] Alle raus nach { $turns } Runde
       *[other] Alle raus nach { $turns } Runden
    }
editor-drive-lives = { $lives } Leben verloren
editor-drive-lives-and-flags =
    { editor-drive-lives }; bestenfalls { $reached } von { $flags ->
        [one] { $flags } Flagge
       *[other] { $flags } Flaggen
    }
editor-drive-watch = Ansehen
    .label = Rennen { $number } ansehen
editor-drive-stop = Stopp
editor-drive-again = Noch mal fahren
editor-board-name-packing-hall = Packhalle
editor-board-name-sorting-ring = Sortierring
editor-board-name-stamping-mill = Stanzwerk
editor-board-name-speedway = Rennbahn
editor-board-name-gear-train = Räderwerk
editor-board-name-spillway = Stromschnelle
editor-board-name-laser-gallery = Lasergalerie
editor-board-name-catwalks = Laufstege
editor-board-name-press-shop = Presswerk
editor-board-name-warehouse = Lagerhalle
editor-board-name-bullring = Arena

## rally/manifest.ftl

rally-name = RoboRally
rally-holdem-name = RoboRally Hold ’Em
rally-game-race = Jeder für sich
rally-game-tandem = Tandem-Chaos
rally-game-all-for-one = Alle für einen
rally-game-capture-the-flag = Flaggenraub
rally-game-toggle-boggle = Wechselspiel
rally-game-war-zone = Kampfzone
rally-game-superbot = SuperBot
rally-pitch = Fünf Züge planen und das Beste hoffen.
rally-holdem-pitch = Handkarten, ein Flop für alle und Trümpfe.
rally-link-school = RoboRally lernen
rally-link-puzzles = RoboRally-Rätsel
    .about = Eine Hand, ein Ziel: täglich oder ohne Ende.
    .play = Spielen
rally-daily-pitch = Eine Hand, ein Ziel
rally-link-editor = Streckeneditor
rally-link-coach = Coach

## rally/puzzles.ftl

rally-puzzle-title = RoboRally-Rätsel
    .tab = { rally-puzzle-title } · Robotable
rally-puzzle-daily = Tagesrätsel
    .about =
        { $solved ->
            [yes] Gelöst.
           *[no] Für alle dasselbe.
        } { $days ->
            [0] Löse jeden Tag eines für eine Serie.
            [one] Deine Serie: 1 Tag.
           *[other] Deine Serie: { $days } Tage.
        }
    .play =
        { $solved ->
            [yes] Noch mal
           *[no] Spielen
        }
    .too-early = Das Rätsel vom { $date } ist noch nicht erschienen.
rally-puzzle-endless = Rätsel ohne Ende
    .about = Eine Hand, ein Ziel und jedes Mal ein neuer Kniff.
    .new = Neues Rätsel
rally-puzzle-grade =
    { $grade ->
        [easy] Leicht
        [hard] Schwer
       *[medium] Mittel
    }
    .label = Schwierigkeit
    .help =
        { $grade ->
            [easy] Mindestens 1 von 120 Programmen klappt.
            [hard] Weniger als 1 von 600 Programmen klappt.
           *[medium] Mindestens 1 von 600 Programmen klappt.
        }
rally-puzzle-themes = Ein Thema üben
    .about = Jedes Rätsel erklärt sein Thema und ist nur damit zu lösen.
rally-puzzle-options = Optionskarten ausprobieren
    .about = Im Rennen ziehst du eine, wenn du die Runde in einer Tuning-Werkstatt beendest.
rally-puzzle-to-school = Neu bei RoboRally? Fang mit den Lektionen an.
rally-puzzle-theme-belts = Bänder und Zahnräder
rally-puzzle-theme-pushers = Schieber
rally-puzzle-theme-repairs = Reparaturen
rally-puzzle-theme-power-down = Abschalten
rally-puzzle-theme-rival = Ein Gegner
rally-puzzle-theme-holdem = Hold ’Em
rally-puzzle-theme-trump = Der Trumpf
rally-puzzle-dealing = Ein Rätsel wird gesucht …
    .failed = Das Rätsel ließ sich nicht öffnen
rally-puzzle-heading = { $theme } · { $grade }
    .daily = { $date } · { $grade }
rally-puzzle-menu = Menü
rally-puzzle-all = Alle Rätsel
rally-puzzle-next = Nächstes Rätsel
rally-puzzle-goal-flag = Erreiche die Flagge
rally-puzzle-goal-repair = Beende die Runde mit weniger Schaden
rally-puzzle-goal-unharmed = Erreiche die Flagge ohne Schaden
rally-puzzle-rival-cards = Bo:
rally-puzzle-teach-belts = Nach jeder Karte trägt dich ein Band, und ein Zahnrad dreht dich. Mit deinen Karten allein kommst du nicht hin.
rally-puzzle-teach-pushers = Stehst du nach deiner Karte an einem Schieber, stößt er dich ein Feld weit, aber nur in den Registern, die er zeigt.
rally-puzzle-teach-repairs = Eine Werkstatt repariert 1 Schaden, aber nur, wenn du nach Register 5 darauf stehst.
rally-puzzle-teach-power-down = Stell „Abschalten“ auf Ja, dann wird nächste Runde alles repariert. Du spielst dann keine Karten, aber Bänder tragen dich weiter.
rally-puzzle-teach-rival = Roboter schieben einander, und die höhere Zahl zieht zuerst. Nutze Bo, um hinzukommen. Deine Vorschau weiß nichts von Bo.
rally-puzzle-teach-holdem = In jedes Register darf eine Flopkarte (auf Grün), auch mehrmals dieselbe. Deine eigenen Karten gelten nur einmal.
rally-puzzle-teach-trump = Bos erste Karte ist vom Flop und läuft vor deiner, außer du trumpfst mit einer eigenen Karte.
rally-puzzle-teach-brakes = Du hast Bremsen: Bei „1 vor“ darfst du auch stehen bleiben. Die Vorschau zeigt den normalen Zug.
rally-puzzle-teach-fourth-gear = Du hast den vierten Gang: Bei „3 vor“ darfst du auch vier Felder fahren. Die Vorschau zeigt die normalen drei.
rally-puzzle-teach-reverse-gear = Du hast den Rückwärtsgang: Bei „1 zurück“ darfst du auch zwei Felder fahren. Die Vorschau zeigt nur eines.
rally-puzzle-teach-crab-legs = Du hast Krabbenbeine: Leg „1 vor“, tippe auf „Paar“ und auf Links oder Rechts. So gehst du seitwärts, ohne dich zu drehen.
rally-puzzle-teach-dual-processor = Du hast den Doppelprozessor: Leg eine Bewegung, tippe auf „Paar“ und eine Drehung. Du fährst ein Feld weniger (bei Wende zwei) und drehst dann.
rally-puzzle-hint =
    .more = Mehr
    .hide = Zu
rally-puzzle-hint-floor = In einer Lösung bewegt oder dreht dich der Boden zum ersten Mal in Register { $register }.
rally-puzzle-hint-pushers = In einer Lösung stößt dich ein Schieber zum ersten Mal in Register { $register }.
rally-puzzle-hint-rival = In einer Lösung ändert Bo deinen Weg zum ersten Mal in Register { $register }.
rally-puzzle-hint-trump = Leg eine eigene Karte in Register { $register } und trumpfe damit.
rally-puzzle-hint-option = In einer Lösung nutzt du „{ $option }“ zum ersten Mal in Register { $register }.
rally-puzzle-hint-facing =
    In einer Lösung blickst du am Ende der Runde nach { $facing ->
        [E] rechts
        [S] unten
        [W] links
       *[N] oben
    }.
rally-puzzle-hint-card = Register { $register }: { $card }.
rally-puzzle-hint-flop-card = Register { $register }: { $card } vom Flop.
rally-puzzle-hint-trump-card = Register { $register }: { $card }, als Trumpf.
rally-puzzle-hint-option-card = Register { $register }: { $card }, mit „{ $option }“.
rally-puzzle-hint-pair = Register { $register }: { $card }, gekoppelt mit { $pair }.
rally-puzzle-solved = Gelöst!
    .how-few =
        { $working ->
            [one] Von { $programs } Programmen klappt nur deines.
           *[other] Von { $programs } Programmen klappen nur { $working }.
        }
    .hints =
        { $hints ->
            [0] Ganz ohne Tipp.
            [one] Mit 1 Tipp.
           *[other] Mit { $hints } Tipps.
        }
    .streak =
        { $days ->
            [one] Deine Serie: 1 Tag.
           *[other] Deine Serie: { $days } Tage.
        }
rally-verdict-missed-site = Dein letztes Register endete nicht in einer Werkstatt. Durchfahren repariert nichts.
rally-verdict-repair-undone = Die Werkstatt hat 1 Schaden repariert, aber unterwegs hat dich ein Laser getroffen.
rally-verdict-still-damaged = Du hast die Flagge erreicht, aber mit Schaden. Nur Abschalten repariert alles.
rally-verdict-stayed-up = Dein Schaden bleibt. Zum Reparieren stell „Abschalten“ auf Ja, bevor du auf „Fertig“ tippst.
rally-verdict-not-carried = Du hast abgeschaltet, aber die Bänder haben dich nicht zur Flagge getragen.
rally-verdict-hit-while-down = Die Bänder haben dich zur Flagge getragen, aber ein Laser traf dich, als du abgeschaltet warst.

## rally/school.ftl

school-title = RoboRally lernen
    .tab = { school-title } · Robotable
school-lessons = Lektionen
school-progress = Lektion { $number } von { $lessons }
school-next = Nächste Lektion
school-puzzles = Rätsel: Schieber, Reparaturen und mehr
school-race =
    { $variant ->
        [holdem] Gegen Bots: Hold ’Em
       *[classic] Gegen Bots: Klassisch
    }
school-default-name = Azubi
school-hint = Tipp
school-declare = Ansage für Register { $register }
    .detail = Du hast den Button. Tippe auf eine Flopkarte, sieh, wohin sie führt, und sag sie an.
school-trump = { $name } sagt „{ $card }“ an. Du zuerst?
    .detail = Trumpfst du, läuft deine Karte davor. Wartest du, läuft sie danach. Das Brett zeigt beides.
school-passed = Die Flagge gehört dir!
school-well-done = Gut gemacht
school-failed = Diesmal nicht
school-retry = Noch mal

## rally/setup.ftl

rally-setup-seconds =
    { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }
rally-setup-minutes =
    { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
rally-setup-turns =
    { $turns ->
        [one] { $turns } Runde
       *[other] { $turns } Runden
    }
rally-setting-pace-help = In einer Fernpartie spielen alle, wann es ihnen passt. Eine Runde läuft, sobald alle programmiert haben. Starte, wenn alle Platz genommen haben.
rally-setting-timer = Zeitlimit
    .help = Für den Letzten, der noch programmiert.
rally-setting-lives = Leben
    .help = Wer kein Leben mehr hat, scheidet aus. Vier Leben gibt es ab fünf Spielern.
    .unlimited = Unbegrenzt
rally-setting-turn-cap = Rundenlimit
    .help = Nach der letzten Runde gewinnt, wer am weitesten ist.
    .none = Keins
rally-setting-option-cards = Optionskarten
    .help = Wer die Runde auf Schraubenschlüssel und Hammer beendet, bekommt ein Extra.
rally-helper = Helfer
    .choose = Wähle, wer sich ein Programm vorschlagen lassen darf, etwa ein Kind. Alle sehen, wer den Helfer hat.
    .chosen = Wer ihn hat, darf sich ein Programm vorschlagen lassen.
    .has = Hat den Helfer
    .suggest = Vorschlag
    .suggest-label = Programm vorschlagen
error-no-helper = Der Gastgeber hat dir den Helfer nicht gegeben.
rally-setting-ghost = Vorschau
    .help = Zeigt, wohin dein Programm führt, wenn niemand stört.
rally-setting-play-on = Plätze ausfahren
    .help = Das Rennen geht weiter, wenn der Sieger im Ziel ist.
rally-setting-ask-to-trump = Nach Trumpf fragen
    .help = „Wichtig“ heißt: Durch deinen Trumpf würde ein Roboter woanders landen.
    .matters = Wenn wichtig
    .always = Immer
    .never = Nie
rally-howto-flags = Wer zuerst alle Flaggen der Reihe nach erreicht, gewinnt. Eine Flagge zählt, wenn dein Roboter am Ende eines Registers darauf steht.
rally-howto-program = Alle legen geheim Karten in fünf Register. Die Register laufen nacheinander, und die höchste Zahl zieht zuerst.
rally-howto-hole-cards = Fülle fünf Register mit deinen geheimen Handkarten oder lass sie offen für den Flop: vier Karten, die alle beliebig oft nutzen dürfen.
rally-howto-open-registers = Offene Register sind zuerst dran, der Button beginnt. Merkst du eine Flopkarte vor, läuft sie von selbst, wenn nichts dazwischenkommt.
rally-howto-trumps = Liegt eine Handkarte im Register, darfst du bei einer Ansage trumpfen und direkt davor ziehen.
rally-howto-slow =
    { $variant ->
        [holdem] Dies ist eine Fernpartie: Programmiere und schließ dann die Seite. Bist du weg, wenn die Runde läuft, werden deine vorgemerkten Karten gespielt, und du trumpfst nicht.
       *[classic] Dies ist eine Fernpartie: Programmiere und schließ dann die Seite. Wenn du zurückkommst, siehst du, was du verpasst hast.
    }
rally-howto-board = Nach jedem Register laufen Bänder, Schieber und Zahnräder, und die Laser feuern, auch deiner. Roboter schieben einander. Tippe auf ein Feld, um zu sehen, was es tut.
rally-howto-damage = Schaden kostet dich Karten. Ab 5 Schaden werden außerdem Register gesperrt.
rally-howto-damage-and-power-down = { rally-howto-damage } Schalte eine Runde ab, um alles zu reparieren.
rally-howto-option-cards =
    Beende eine Runde auf { $sites ->
        [all] einer Flagge oder Werkstatt
       *[hammer] Schraubenschlüssel und Hammer
    }, dann ziehst du eine Optionskarte. Der Chip in der Ecke des Bretts erklärt jede davon.
rally-howto-destroyed =
    Eine Grube, der Rand oder 10 Schaden { $lives ->
        [unlimited] zerstören dich
       *[limited] kosten ein Leben
    }. An deiner letzten Flagge oder Werkstatt steigst du wieder ein.
rally-setup-variants = Varianten
    .none = Keine
    .in-play = Varianten im Spiel
rally-variant-moving-targets = Wanderflaggen
    .help = Flaggen fahren auf den Bändern mit. Punkte zeigen, wo sie nach jedem Register stehen. Stürzt eine ab, kehrt sie an ihren Start zurück.
rally-variant-rotating-boards = Drehbretter
    .help = Bei jeder erreichten Flagge wird eine Münze geworfen. Bei Kopf macht dieses 12×12-Brett unter Robotern und Flaggen eine Vierteldrehung.
rally-variant-set-to-kill = Volle Ladung
    .help = Die Laser der Roboter machen doppelten Schaden.
rally-variant-factory-rejects = Ausschussware
    .help = Roboter starten mit 2 Schaden und können nicht abschalten.
rally-variant-option-world = Bastelparadies
    .help = Nichts auf dem Brett repariert dich. Am Ende der Runde bringen Schraubenschlüssel oder Flagge eine Optionskarte, Schraubenschlüssel und Hammer zwei.
rally-variant-starting-option = Startoption
    .help = Alle starten mit einer Optionskarte.
rally-variant-secret-options = Geheime Optionen
    .help = Eine Optionskarte liegt verdeckt, bis sie zum ersten Mal genutzt wird.
rally-variant-turn-seconds = Runden auf Zeit
    .help = Alle programmieren gegen dieselbe Uhr. Sie läuft ab dem Austeilen.
    .off = Aus
    .chosen =
        { $seconds ->
            [120] Zwei-Minuten-Runden
           *[other] { $seconds }-Sekunden-Runden
        }
rally-variant-turn-cap = { rally-setup-turns }
    .help = Ist bis dahin niemand im Ziel, gewinnt, wer am weitesten ist.
rally-variant-unlimited-lives = Unbegrenzte Leben
    .help = Ein zerstörter Roboter kommt immer zurück.
rally-course = Strecke
rally-course-map = Plan der Strecke „{ $name }“
rally-course-browse = Strecken ansehen
rally-course-choose = Strecke wählen
rally-course-load = Streckendatei laden
    .help = Tiled-Karten (.tmx) gehen auch. Du kannst eine Datei auch in die Lobby ziehen.
rally-course-untitled = Ohne Namen
rally-course-mend = Im Editor öffnen
rally-course-lacks =
    { $missing ->
        [docks] Dieses Brett braucht mindestens 2 Startfelder. Du kannst sie im Editor setzen.
        [flags] Dieses Brett hat keine Flaggen. Du kannst sie im Editor setzen.
       *[both] Dieses Brett hat keine Flaggen und braucht mindestens 2 Startfelder. Du kannst sie im Editor setzen.
    }
rally-course-make = Selbst bauen
rally-course-file = Eine Streckendatei
rally-course-from-file = Aus der Datei des Gastgebers
rally-course-file-fault = { $file }: { $fault }
rally-course-unplayable = Nicht spielbar: { $fault }
rally-course-range = { $low }–{ $high }
rally-course-size =
    { $players } Spieler, { $flags ->
        [one] { $flags } Flagge
       *[other] { $flags } Flaggen
    }
rally-course-in-holdem = Bis zu { $players } bei Hold ’Em
rally-course-difficulty = Schwierigkeit { NUMBER($difficulty, minimumFractionDigits: 1, maximumFractionDigits: 1) }
rally-course-length =
    { $minutes } Min., { $turns ->
        [one] { $turns } Runde
       *[other] { $turns } Runden
    }
    .unknown = Länge nicht gemessen
    .roughly =
        { $turns ->
            [one] Etwa { $turns } Runde
           *[other] Etwa { $turns } Runden
        }
rally-course-footnote = Die Schwierigkeit reicht von 1 bis 5, je nachdem, wie oft leichte Bots dort ein Leben verlieren. Die Längen stammen aus Partien mit 4 und mit 8 Bots ohne Varianten, plus 90 Sekunden pro Runde fürs Programmieren.
rally-course-flags-on-belts = Die Flaggen starten wie gezeigt auf Bändern.
rally-course-no-flag-moves = Keine Flagge wird wandern: Hier kann kein Band eine tragen.
rally-course-some-flags-move =
    Nur { $riding } der { $flags } Flaggen { $riding ->
        [one] wandert
       *[other] wandern
    }: Für den Rest gibt es kein Band.
rally-course-no-board-turns = Kein Brett wird sich drehen: Hier ist keines 12×12 groß.
rally-shelf-own = Deine Strecken
rally-shelf-clubs = Aus deinen Clubs
rally-shelf-offered = Für alle
rally-shelf-unfinished =
    { $missing ->
        [docks] Startfelder fehlen
        [flags] Flaggen fehlen
       *[both] Startfelder und Flaggen fehlen
    }
rally-shelf-edit = Bearbeiten
rally-shelf-copy = Kopie bearbeiten
rally-shelf-delete = Löschen
    .title = „{ $name }“ löschen?
rally-shelf-share = Teilen
    .title = „{ $name }“ teilen
    .help = Mitglieder können sie dann in ihrer Lobby wählen. Hast du dort schon eine Strecke mit diesem Namen geteilt, wird sie ersetzt.
    .with = Mit „{ $club }“ teilen
rally-shelf-shared-by = Von { $name } mit „{ $club }“ geteilt
rally-shelf-unshare = Nicht mehr teilen
rally-shelf-no-room = Dieser Browser hat keinen Platz für die Strecke. Lösche zuerst eine von deinen.
rally-maker = Bau mir eine Strecke
    .help = Bretter und Flaggen werden zufällig ausgelegt, und Bots fahren sie zur Probe.
    .busy = Bots probieren ein paar Strecken aus. Das dauert einige Sekunden.
    .make = Bauen
    .another = Noch eine
    .use = Nehmen
rally-maker-players = Spieler
rally-maker-length = Länge
    .short = Kurz: 6 Runden
    .medium = Mittel: 11 Runden
    .long = Lang: 20 Runden
rally-maker-difficulty = Schwierigkeit
    .easy = Leicht
    .medium = Mittel
    .hard = Schwer
rally-cell-way =
    { $way ->
       *[N] Norden
        [E] Osten
        [S] Süden
        [W] Westen
    }
rally-cell-plain = Einfacher Boden.
rally-cell-robot = { $name }, Blick nach { rally-cell-way }, { $damage } Schaden.
rally-cell-robot-and-lives = { $name }, Blick nach { rally-cell-way }, { $damage } Schaden, { $lives } Leben.
rally-cell-cards = Karten und ihre Priorität: { $cards }.
rally-cell-card = { $card } ({ $priority }) in Register { $register }
rally-cell-reward =
    { $reward ->
        [card] Wer die Runde hier beendet, zieht eine Optionskarte.
       *[repair] Wer die Runde hier beendet, repariert 1 Schaden.
    }
rally-cell-flag = Flagge { $number }: Beende hier ein Register, wenn sie an der Reihe ist. { rally-cell-reward }
rally-cell-archive =
    Speicherpunkt: Hier { $count ->
        [one] würde
       *[other] würden
    } { $names } wieder einsteigen.
rally-cell-walls = Wand im { $sides }.
rally-cell-edges = Offener Rand im { $sides }: Wer darüberfährt, wird zerstört.
rally-element-belts = Band: Trägt { x-ladung } nach jedem Register ein Feld nach { rally-cell-way }. In Kurven drehen sie sich mit.
rally-element-express = Expressband: Trägt { x-ladung } pro Register zwei Felder nach { rally-cell-way }. In Kurven drehen sie sich mit.
rally-element-gears =
    Zahnrad: Dreht einen Roboter nach jedem Register nach { $turn ->
        [left] links
       *[right] rechts
    }.
rally-element-pits = Grube: Wer hineinfährt, wird zerstört.
rally-element-repairs = Werkstatt: Wird dein Speicherpunkt. { rally-cell-reward }
rally-element-upgrades =
    { rally-element-repairs } { $reward ->
        [card] Der Hammer bringt eine zweite.
       *[repair] Dazu gibt es eine Optionskarte, wenn ihr damit spielt.
    }
rally-element-pushers = Schieber: Stößt einen Roboter { x-in-registern } nach { rally-cell-way }.
rally-element-lasers = Laser: Nach jedem Register { $beams } Schaden für den ersten Roboter im Strahl.
rally-element-crushers = Presse: Zerstört { x-in-registern } einen Roboter, der am Ende hier steht. Durchfahren ist sicher.
rally-element-trap-doors = Falltür: Ist { x-in-registern } eine Grube. Wer beim Öffnen hier steht oder darauf fährt, fällt hinein.
rally-caption-belts = Bänder tragen { $names }
rally-caption-express = Expressbänder tragen { $names }
rally-caption-gears = Zahnräder drehen { $names }
rally-caption-pushers = Schieber stoßen { $names }
rally-caption-crushers = Eine Presse erwischt { $names }
rally-caption-trap-doors = Unter { $names } öffnet sich eine Falltür
rally-fate-pits =
    { $lives ->
        [0] { $name } fällt in eine Grube und scheidet aus.
       *[other] { $name } fällt in eine Grube.
    }
rally-fate-crushers =
    { $lives ->
        [0] { $name } wird plattgedrückt und scheidet aus.
       *[other] { $name } wird plattgedrückt.
    }
rally-fate-trap-doors =
    { $lives ->
        [0] { $name } fällt durch eine Falltür und scheidet aus.
       *[other] { $name } fällt durch eine Falltür.
    }

## rally/table.ftl

rally-card-u-turn = Kehrtwende
    .short = Wende
rally-card-left = Linksdrehung
    .short = Links
rally-card-right = Rechtsdrehung
    .short = Rechts
rally-card-back = 1 zurück
    .short = Zurück
rally-card-move1 = 1 vor
    .short = 1 vor
rally-card-move2 = 2 vor
    .short = 2 vor
rally-card-move3 = 3 vor
    .short = 3 vor
rally-card-label = { $card }, Priorität { $priority }
rally-caption-card = { $name }: { $played } ({ $priority }){ rally-move-result }
rally-caption-flop-card = { $name }: { $played } ({ $priority }) vom Flop{ rally-move-result }
rally-caption-trump-card = { $name } trumpft: { $played } ({ $priority }){ rally-move-result }
rally-caption-copied =
    { $changes ->
        [0] { $name } muss „{ $card }“ nachmachen{ rally-move-result }
       *[other] { $name } muss „{ $card }“ nachmachen: { $played } ({ $priority }){ rally-move-result }
    }
rally-caption-drove-on = { $name } fährt weiter{ rally-move-result }
rally-move-result = { rally-move-result.motion }{ rally-move-result.push }{ rally-move-result.stop }{ rally-move-result.turn }
    .motion =
        { $motion ->
            [unmoved] , kommt nicht vom Fleck
            [still] , bleibt stehen
            [turn]
                { $turn ->
                    [left] , dreht nur nach links
                    [right] , dreht nur nach rechts
                   *[back] , wendet nur
                }
            [left] , { rally-move-result.cells } nach links
            [right] , { rally-move-result.cells } nach rechts
            [back] , { rally-move-result.cells } zurück
            [ahead] , { rally-move-result.cells } vor
           *[usual] { "" }
        }
    .push =
        { $pushes ->
            [0] { "" }
           *[other] , schiebt { $pushed }
        }
    .stop =
        { $obstacle ->
            [wall] , stößt{ rally-move-result.after } an eine Wand
            [robot] , bleibt{ rally-move-result.after } an { $blocker } hängen
           *[none] { "" }
        }
    .turn =
        { $lastTurn ->
            [left] , dreht dann nach links
            [right] , dreht dann nach rechts
            [back] , wendet dann
           *[ahead] { "" }
        }
    .after =
        { $cells ->
            [0] { "" }
            [one] { " " }nach { $cells } Feld
           *[other] { " " }nach { $cells } Feldern
        }
    .cells =
        { $cells ->
            [one] { $cells } Feld
           *[other] { $cells } Felder
        }
rally-detail-pinned = Kein Roboter lässt sich durch eine Wand schieben.
rally-detail-trump = Zieht noch vor „{ $card }“ von { $name }.
rally-group = Register { $register }: { $count } Roboter ziehen zugleich
rally-group-others = { $moves }.
    .besides-own = Zugleich: { $moves }.
rally-group-move =
    { $obstacle ->
        [wall] { $name } ({ $card }, an die Wand)
       *[none] { $name } ({ $card })
    }
rally-flag-in-list = Flagge { $flag }
rally-detail-flag-falls = Flagge { $flag } stürzt ab.
rally-caption-lasers = Die Laser feuern
rally-volley-title = { $name } kassiert { $hits }
rally-volley-other = { $name } kassiert { $hits }.
rally-volley-more =
    { $count ->
        [one] Noch { $count } Roboter wird getroffen.
       *[other] Noch { $count } Roboter werden getroffen.
    }
rally-hit =
    { $source ->
        [board] { $damage } vom Wandlaser
        [option] { $damage } von { $name } ({ $option })
       *[robot] { $damage } von { $name }
    }
rally-hit-first =
    { $source ->
        [board] { $damage } Schaden vom Wandlaser
        [option] { $damage } Schaden von { $name } ({ $option })
       *[robot] { $damage } Schaden von { $name }
    }
rally-fate-destroyed =
    { $lives ->
        [0] { $name } wird zerstört und scheidet aus.
       *[other] { $name } wird zerstört.
    }
rally-fate-edge =
    { $lives ->
        [0] { $name } stürzt über den Rand und scheidet aus.
       *[other] { $name } stürzt über den Rand.
    }
rally-detail-locked =
    { $count ->
        [one] { $name } hat { $count } gesperrtes Register.
       *[other] { $name } hat { $count } gesperrte Register.
    }
rally-turn = Runde { $turn }
rally-turn-and-register = Runde { $turn }, Register { $register }
rally-detail-dealt = Die Karten sind verteilt.
rally-face-down-card = Verdeckte Karte
rally-caption-timed-out = Für { $name } ist die Zeit um
rally-caption-programmed = Alle haben programmiert
rally-caption-announced = { $name } schaltet nächste Runde ab
rally-caption-reveal = Register { $register }: Karten aufdecken
rally-caption-button = { $name } bekommt den Button
rally-caption-declared = { $name } sagt „{ $card }“ an
rally-caption-locks = Bei { $names } wird ein Register gesperrt
rally-caption-touch = Neuer Speicherpunkt für { $names }
rally-flag-reached = { $name } erreicht Flagge { $flag }!
    .with-option = { $name } erreicht Flagge { $flag } mit „{ $option }“!
rally-flag-too-early = Flagge { $flag } zählt für { $name } noch nicht
    .one-at-a-time = Pro Register zählt nur eine Flagge.
    .in-order = Es geht der Reihe nach: Erst kommt Flagge { $next }.
rally-caption-repairs = Reparatur für { $names }
rally-caption-woke = { $name } wacht auf
rally-caption-reentered = { $name } steigt wieder ein
rally-caption-withdrew = { $name } hat das Rennen verlassen
rally-caption-restored = { $name } ist zurück im Rennen
    .detail = Der Roboter steigt am Ende der Runde wieder ein.
rally-caption-option =
    { $targetCount ->
        [0] { $name } nutzt „{ $option }“
       *[other] { $name } nutzt „{ $option }“ gegen { $targets }
    }
rally-caption-option-drawn = { $name } zieht „{ $option }“
rally-caption-option-lost = { $name } verliert „{ $option }“
rally-caption-option-shown = { $name } zeigt „{ $option }“
rally-caption-armour = { $name } opfert „{ $option }“ zur Abwehr
rally-caption-stored = { $name } legt eine Karte auf „{ $option }“
rally-caption-shoved = { $name } verschiebt { $names } mit „{ $option }“
rally-caption-shove-blocked = „{ $option }“ kann { $name } nicht bewegen
    .detail = Eine Wand ist im Weg.
rally-caption-shove-cancelled = „{ $option }“ kann { $name } nicht bewegen
    .detail = Zwei Roboter kämen auf dasselbe Feld, also bleiben beide stehen.
rally-caption-scrambled = Die nächste Karte von { $name } wird vertauscht
rally-caption-controlled = { $name } wird ferngesteuert
rally-caption-released = { $name } wird nicht mehr ferngesteuert
rally-caption-rotated = Kopf: Das Brett dreht sich unter { $name }
    .detail = Roboter und Flaggen bleiben, wo sie sind.
rally-caption-tails = Zahl: Das Brett bleibt, wie es ist
    .detail = Immer wenn ein Roboter eine Flagge erreicht, wird eine Münze geworfen.
rally-caption-jammed = Kopf, aber das Brett klemmt
    .detail = Die Drehung würde einem Roboter den Weg zu einer Flagge abschneiden.
rally-caption-uncovered = Eine Grube geht wieder auf
    .detail = Der Speicherpunkt, der sie bedeckt hat, ist weitergezogen.
rally-caption-flags-back = Zurück an den Start: { $flags }
rally-caption-scrapped = Alle Roboter sitzen fest
rally-caption-capped = Das war die letzte Runde
    .detail = Wer am weitesten ist, gewinnt.
rally-programming-goal = Plane deinen Weg zu Flagge { $flag }
rally-programming-reaches = So erreichst du Flagge { $flag }
rally-programming-fatal = Vorsicht: Register { $register } zerstört dich
rally-programming-others = Warten auf { $names }
rally-simulator-starting = Der Server bereitet seine Bots vor. Das passiert nur einmal und kann eine Minute dauern.
rally-programming-gap = Wähle eine Karte für Register { $register }, dann siehst du, wohin die späteren führen.
rally-programming-turn = Runde { $turn }.
    .capped = Runde { $turn } von { $cap }.
    .last = Letzte Runde.
rally-programming-ask-power-down = Ob du abschaltest, wirst du nach den Robotern vor dir gefragt.
rally-programming-power-down = Nächste Runde setzt du aus und reparierst allen Schaden.
rally-programming-idle-card = „{ $option }“ ist verdeckt und aus. Zum Nutzen tippe auf den Chip am Brett.
rally-programming-timeout = Ist die Zeit um, bekommen leere Register zufällige Karten.
    .holdem = Leere Register bleiben für den Flop.
rally-announcing = Nächste Runde abschalten?
    .others = Abschalten? Warten auf { $names }
    .timeout = Ist die Zeit um, läuft der Roboter weiter.
rally-declaring = Ansage für Register { $register }
    .timeout = Ist die Zeit um, sagst du „{ $card }“ an.
    .others = { $names } sagt für Register { $register } an
    .others-timeout = Ist die Zeit um, wird automatisch angesagt.
rally-trumping = { $name } sagt „{ $card }“ an. Du zuerst?
    .timeout = Ist die Zeit um, trumpfst du nicht.
    .others-timeout = Trumpf-Chance für { $names }. Ist die Zeit um, verfällt sie.
rally-trumping-supposing = Angenommen: { $suppositions }.
    .rival = Trumpf von { $name }
rally-waking = Aufwachen oder weiterschlafen?
    .others = Aufwachen? Warten auf { $names }
    .timeout = Ist die Zeit um, wacht der Roboter auf.
rally-reentering = Wie steigst du wieder ein?
    .timeout =
        { $power ->
            [down] Ist die Zeit um, startest du wie gezeigt: nach { rally-facing }, abgeschaltet.
           *[running] Ist die Zeit um, startest du wie gezeigt: nach { rally-facing }.
        }
    .others = { $names } steigt wieder ein
    .others-timeout = Ist die Zeit um, kommt der Roboter von selbst zurück.
rally-choosing-others = { $names } entscheidet über „{ $option }“
    .timeout = Ist die Zeit um, gilt die übliche Wahl.
rally-choosing-timeout = { $option }. Ist die Zeit um: { $choice }.
rally-finished = Das Rennen ist vorbei
    .capped =
        { $turns ->
            [one] Wer nach { $turns } Runde am weitesten ist, gewinnt.
           *[other] Wer nach { $turns } Runden am weitesten ist, gewinnt.
        }
    .length =
        { $turns ->
            [one] { $course }, in { $turns } Runde.
           *[other] { $course }, in { $turns } Runden.
        }
rally-facing =
    { $facing ->
        [E] Osten
        [S] Süden
        [W] Westen
       *[N] Norden
    }
rally-action-program = Dein Programm
rally-action-declare = Deine Ansage „{ $card }“
rally-action-trump = Dein Trumpf
rally-action-wait = Dein Abwarten
rally-action-power-down = Deine Wahl zum Abschalten
rally-action-reenter = Dein Wiedereinstieg
rally-action-choose = Deine Wahl zur Optionskarte
rally-action-standing-choice = Deine Einstellung für „{ $option }“
rally-action-ask-to-trump = Deine Einstellung zum Trumpfen
rally-action-recompile = Dein Wunsch nach neuen Karten
rally-action-take-stored = Deine Anfrage ans Schwungrad
rally-unsent = Wird gesendet …
    .detail = { $action } zählt, wenn das Senden rechtzeitig klappt.
    .offline = Deine Wahl ist hier gespeichert. Sie wird gesendet, sobald die Verbindung wieder steht.
    .missed = { $action } hat vielleicht nicht gezählt. Das Spiel lief weiter, während die Verbindung weg war.
rally-tip-flop-and-plan = Das ist der Flop: Alle dürfen ihn beliebig oft nutzen. Tippe und plane alle fünf Züge!
rally-tip-button = Das ist der Button. Wer ihn hat, spielt jetzt eine Flopkarte und gibt ihn weiter.
rally-tip-trump = Trumpf heißt „Ich zuerst!“ Du spielst deine Karte jetzt, noch vor der Flopkarte.
rally-tip-close = Diesen Tipp schließen
rally-tips-again = Tipps wieder zeigen
    .done = Jeder Tipp kommt wieder, sobald er passt.
rally-register =
    { $lock ->
        [locked] Register { $register }: { rally-register.holds }{ rally-register.partner }, gesperrt
       *[free] Register { $register }: { rally-register.holds }{ rally-register.partner }
    }
    .holds =
        { $holds ->
            [card] { $card }
            [pencil] offen, { $card } vorgemerkt
            [open] offen
            [will-be-open] leer, also offen
           *[empty] leer
        }
    .partner =
        { $pairing ->
            [paired] { " " }mit { $partner }
           *[single] { "" }
        }
rally-register-open = offen
rally-flop = Der Flop
    .token = FLOP
    .initial = F
rally-hand = Deine Hand
rally-hand-keys = Zifferntasten legen deine Handkarten, die Rücktaste nimmt eine zurück.
rally-pencil-in = „{ $card }“ vormerken
rally-leave-open = Nächstes Register offen lassen
rally-program-done = Fertig
rally-program-sending = Sendet
rally-power-switch = Ab­schalten
    .yes = Ja
    .no = Nein
    .ask = Fragen
    .help = Setze nächste Runde aus und repariere allen Schaden. „Fragen“ wartet auf die Roboter vor dir.
rally-pair = Paar
    .label = Paar bilden mit „{ $option }“
    .short =
        { $id ->
            [crab_legs] Krabbe
           *[dual_processor] Doppel
        }
rally-flywheel = Holen
    .label = „{ $card }“ aus dem Schwungrad holen
rally-recompile = Neu geben
    .for-damage = Neue Karten für 1 Schaden
    .for-option = Neue Karten, dafür „{ $option }“ opfern
rally-declare = „{ $card }“ ansagen
    .fatal = „{ $card }“ ansagen (fatal)
    .fatal-card = { $card }, zerstört dich
rally-trump = Ⓣ Trumpfen
    .mark = T
rally-wait = Ⓦ Warten
    .mark = W
rally-wake-up = Aufwachen
rally-stay-down = Weiterschlafen
rally-keep-running = Weiterfahren
rally-power-down = Abschalten
rally-power-down-hint = Ein abgeschalteter Roboter repariert allen Schaden und tut eine Runde lang nichts.
rally-reenter = Einsteigen
    .face = Nach { rally-facing } blicken
    .other-cell = Anderes Feld
    .powered-down = Abgeschaltet
rally-outcome =
    { $who ->
        [you] Du: { rally-outcome.result }
       *[rival] { $name }: { rally-outcome.result }
    }
    .result =
        { $moved ->
            [destroyed] zerstört
            [across] { rally-outcome.across }{ rally-outcome.changes }
            [along] { rally-outcome.along }{ rally-outcome.changes }
            [both] { rally-outcome.across }, { rally-outcome.along }{ rally-outcome.changes }
           *[no] selbes Feld{ rally-outcome.changes }
        }
    .across =
        { $eastOrWest ->
            [east] { $columns } Ost
           *[west] { $columns } West
        }
    .along =
        { $northOrSouth ->
            [north] { $rows } Nord
           *[south] { $rows } Süd
        }
    .changes = { rally-outcome.facing }{ rally-outcome.damage }{ rally-outcome.flag }
    .facing =
        { $facing ->
            [same] { "" }
            [N] , Blick Nord
            [E] , Blick Ost
            [S] , Blick Süd
           *[W] , Blick West
        }
    .damage =
        { $damage ->
            [0] { "" }
           *[other] , { $damage } Schaden
        }
    .flag =
        { $flag ->
            [0] { "" }
            [held] , holt eine Flagge
           *[other] , Flagge { $flag }
        }
rally-outcomes =
    { $count ->
        [0] Kein Unterschied
        [1] { $first }
        [2] { $first }; { $second }
       *[other] { $first }; { $second }; { $more } mehr
    }
rally-waiting-running = Dein Programm steht. Tippe auf ein Feld, um zu sehen, was es tut.
rally-waiting-down = Du bist diese Runde abgeschaltet.
rally-waiting-destroyed = Am Ende der Runde steigst du wieder ein.
rally-waiting-out = Du hast kein Leben mehr. Bleib und schau zu.
rally-waiting-finished = Du bist im Ziel. Die anderen fahren um die Plätze.
rally-waiting-for-deal = Gleich gibt es neue Karten.
rally-waiting-change-pencil = Tippe auf eine vorgemerkte Karte, um sie zu ändern.
rally-waiting-pencil = Tippe auf eine Flopkarte, um sie für Register { $register } vorzumerken.
rally-timeout-programming =
    { $empty ->
        [0] In Runde { $turn } lief die Zeit ab. Deine Karten wurden gespielt, wie sie lagen.
        [one] In Runde { $turn } lief die Zeit ab. Für dich wurde { $empty } zufällige Karte gespielt.
       *[other] In Runde { $turn } lief die Zeit ab. Für dich wurden { $empty } zufällige Karten gespielt.
    }
    .holdem =
        { $empty ->
            [0] { rally-timeout-programming }
            [one] In Runde { $turn } lief die Zeit ab, darum blieb { $empty } leeres Register offen.
           *[other] In Runde { $turn } lief die Zeit ab, darum blieben { $empty } leere Register offen.
        }
rally-timeout-announcing = In Runde { $turn } lief die Zeit ab, darum hast du kein Abschalten angekündigt.
    .unasked = In Runde { $turn } warst du weg, darum hast du kein Abschalten angekündigt.
    .later = Später hast du kein Abschalten angekündigt.
rally-timeout-declaring = In Runde { $turn } lief die Zeit ab. In Register { $register } wurde für dich eine Flopkarte angesagt.
    .unasked = In Runde { $turn } warst du weg. In Register { $register } wurde für dich eine Flopkarte angesagt.
    .later = Später wurde in Register { $register } für dich eine Flopkarte angesagt.
rally-timeout-trumping = In Runde { $turn } lief die Zeit ab, darum hast du in Register { $register } nicht getrumpft.
    .unasked = In Runde { $turn } warst du weg, darum hast du in Register { $register } nicht getrumpft.
    .later = Später hast du in Register { $register } nicht getrumpft.
rally-timeout-choosing = In Runde { $turn } lief die Zeit ab, darum galt für „{ $option }“ die übliche Wahl.
    .unasked = In Runde { $turn } warst du weg, darum galt für „{ $option }“ die übliche Wahl.
    .later = Später galt für „{ $option }“ die übliche Wahl.
rally-timeout-waking = In Runde { $turn } lief die Zeit ab, darum ist dein Roboter aufgewacht.
    .unasked = In Runde { $turn } warst du weg, darum ist dein Roboter aufgewacht.
    .later = Später ist dein Roboter aufgewacht.
rally-timeout-reentering = In Runde { $turn } lief die Zeit ab. Dein Roboter stieg mit Blick zu seiner Flagge wieder ein.
    .unasked = In Runde { $turn } warst du weg. Dein Roboter stieg mit Blick zu seiner Flagge wieder ein.
    .later = Später stieg dein Roboter mit Blick zu seiner Flagge wieder ein.
rally-close-note = Hinweis schließen
rally-roster-place =
    { $place ->
        [1] 1.
        [2] 2.
        [3] 3.
       *[other] { $place }.
    }
rally-roster-out = raus
rally-roster-button = Der Button
    .initial = B
    .label = hat den Button
rally-roster-down = abgeschaltet
rally-roster-announced = schaltet nächste Runde ab
rally-roster-options = Optionskarten: { $options }
rally-roster-awaited = überlegt noch
rally-roster-flags = Flaggen
rally-roster-lives = Leben
rally-roster-damage = Schaden
rally-roster-locks = gesperrte Register
rally-board = Die Strecke „{ $course }“. Mit den Pfeiltasten erkundest du sie.
    .zoom-in = Vergrößern
    .zoom-out = Ganze Strecke zeigen
rally-robot-asleep = zZ
rally-close-panel = Schließen
rally-playback-speed = Tempo { $speed }×
rally-playback-skip = Vorspulen
rally-playback-again = Noch mal
    .label = Letzte Runde noch mal ansehen
rally-playback-skipped = Vorgespult, weil deine Zeit läuft. „Noch mal“ zeigt, was du verpasst hast.

## rally/teams.ftl

rally-team-name =
    { $team ->
        [1] Team Kreis
        [2] Team Quadrat
        [3] Team Raute
       *[0] Team Dreieck
    }
rally-pitch-race = Keine Teams. Wer zuerst alle Flaggen der Reihe nach erreicht, gewinnt.
rally-pitch-tandem = Ein Rennen zu zweit. Erreicht einer von euch eure nächste Flagge, zählt sie für beide.
    .rules = Es geht der Reihe nach, und eine Flagge zählt, wenn ein Roboter ein Register darauf beendet. Einer von euch kann also schon an der übernächsten warten.
rally-pitch-all-for-one = Zwei Teams im Rennen. Erreicht einer von euch alle Flaggen, gewinnt das ganze Team.
    .rules = Jeder Roboter braucht selbst jede Flagge, der Reihe nach, und muss ein Register darauf beenden. Helft eurem schnellsten Roboter oder stellt euch den anderen in den Weg.
rally-pitch-capture-the-flag = Holt die Flagge des anderen Teams und bringt sie auf euer Brett, eure Basis.
    .rules = Beende ein Register auf ihrer Flagge, um sie aufzuheben, und eine Runde mit ihr in eurer Basis, um zu gewinnen. Schiebst du auf eurem Brett einen Eindringling, muss er heim und lässt eure Flagge fallen. Berühre sie dort, um sie zurückzustellen.
rally-pitch-toggle-boggle = Eine Flagge gehört dem Team, das sie zuletzt berührt hat. Wer alle drei zugleich hat, gewinnt.
    .rules = Beende ein Register auf einer Flagge, um sie zu erobern. Die Reihenfolge ist egal. Ein zerstörter Roboter setzt eine ganze Runde aus.
rally-pitch-war-zone = Keine Flaggen. Schießt und schiebt, bis das andere Team kein Leben mehr hat.
    .rules = Roboter schießen nach jedem Register geradeaus. Spielt ihr mit Optionskarten, starten alle mit einer.
rally-pitch-superbot = Alle gegen einen. Nur SuperBot kann Flaggen holen: Zerstöre ihn, und du bist SuperBot.
    .rules = SuperBot trägt die Krone, schießt doppelt so stark und wird nach jeder Runde repariert. Wer als SuperBot zuerst alle Flaggen der Reihe nach erreicht, gewinnt. Verlierst du die Krone, behältst du deine Flaggen.
rally-howto-team =
    { $ghost ->
        [on] Du triffst und schiebst auch dein eigenes Team. Beim Programmieren siehst du seine Vorschau, die Gegner sehen sie nicht.
       *[off] Du triffst und schiebst auch dein eigenes Team.
    }
rally-variant-tricksy = Trickkiste
    .help = Vor dem Start zieht jeder drei Optionskarten und behält eine.
rally-ruled-out-capture-the-flag = Wanderflaggen und Drehbretter passen nicht zu Flaggenraub, denn dort tragen Roboter die Flaggen.
rally-ruled-out-war-zone =
    { $option ->
        [unlimited_lives] In der Kampfzone geht es um die Leben, darum können sie nicht unbegrenzt sein.
       *[other] Wanderflaggen und Drehbretter brauchen Flaggen, und die Kampfzone hat keine.
    }
rally-teams = Teams
    .none = Keine
rally-teams-switched-off = Eine Einstellung wurde ausgeschaltet. { $reason }
rally-teams-move = { $name } zu { $team } schicken
rally-teams-shuffle = Teams mischen
rally-teams-by-rating = Nach Wertung
rally-teams-help = Tippe auf einen Namen, um ihn ins nächste Team zu schicken.
    .no-club = { rally-teams-help } An einem Clubtisch lassen sich faire Teams auch nach Wertung bilden.
rally-teams-odd = Für Teams braucht ihr 4, 6 oder 8 Spieler, und ihr seid { $count }. Nimm einen Bot dazu oder lade jemanden ein.
rally-teams-uneven = Bildet { $teams } Teams mit je { $size } Spielern: Verschiebe jemanden oder mische die Teams.
rally-teams-turn-cap = Nach der letzten Runde gewinnt das Team, das vorn liegt.
rally-goal-tandem = Einer von euch muss zu Flagge { $flag }
rally-goal-capture = Hol die Flagge von { $enemy }
    .takes = So schnappst du ihre Flagge
    .carry = Bring die Flagge auf euer Brett
    .wins = So bringst du ihre Flagge heim
    .stop = { $name } hat eure Flagge: Schieb!
    .guard = { $name } hat die Flagge: Hilf!
rally-goal-toggle =
    { $count ->
        [one] Erobert die letzte Flagge
       *[other] Erobert noch { $count } Flaggen
    }
    .claims = So eroberst du eine Flagge
rally-goal-war = Besiegt { $enemy }: noch { $lives } Leben
rally-goal-superbot = Du bist SuperBot: auf zu Flagge { $flag }
    .hunt = Zerstöre { $name } und werde SuperBot
rally-mate-fatal = Warne { $name }: Register { $register } zerstört den Roboter.
rally-standing-superbot = { $name } ist SuperBot und braucht Flagge { $flag }.
rally-standing-capture =
    { $count ->
        [0] Jedes Team muss die Flagge des anderen heimbringen.
        [one] { $names } hat die gegnerische Flagge.
       *[other] { $names } haben jeweils die gegnerische Flagge.
    }
rally-standing-level =
    { $game ->
        [war_zone] Gleichstand. Das letzte Team mit einem Leben gewinnt.
        [toggle_boggle] Gleichstand. Wer alle drei Flaggen hat, gewinnt.
       *[race] Gleichstand. Wer zuerst alle Flaggen schafft, gewinnt.
    }
rally-standing-lead =
    In Führung: { $teams } mit { $game ->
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
                    [0] ohne die gegnerische Flagge
                   *[other] mit der gegnerischen Flagge
                }
           *[other] { rally-team-score.flags } von { $most }
        }
    .lives = { $score } Leben
    .flags =
        { $score ->
            [one] { $score } Flagge
           *[other] { $score } Flaggen
        }
rally-team-roster-superbot = SuperBot
rally-team-roster-carrier = trägt die gegnerische Flagge
rally-team-roster-benched = setzt aus
rally-team-roster-removed = heimgeschickt
rally-placing =
    { $homes ->
        [1] Tippe auf ein gelbes Feld: Dort startest du
       *[other] Wähle eure Basis und ein gelbes Feld
    }
    .timeout = Ist die Zeit um, startest du wie gezeigt: nach { rally-facing }.
    .others = { $names } stellt einen Roboter auf
    .others-timeout = Ist die Zeit um, wird ein Feld zugeteilt.
    .confirm = Hier starten
    .other-home = Andere Basis
    .timed-out = Die Zeit lief ab, darum wurde dein Roboter für dich aufgestellt.
rally-tricksy-keep = „{ $option }“ behalten
rally-tricksy-others =
    { $count ->
        [one] { $names } wählt eine Optionskarte
       *[other] { $names } wählen Optionskarten
    }
rally-team-reaches = { $team } erreicht Flagge { $flag }!
rally-team-owns-all = { $team } hat alle drei Flaggen!
rally-team-capped = Das Team, das vorn liegt, gewinnt.
rally-team-caption-flag-claimed = { $name } erobert Flagge { $flag }!
    .detail = Sie gehört { $team }, bis { $enemy } sie berührt.
rally-team-caption-benched = { $name } setzt nächste Runde aus
    .detail = Beim Wechselspiel setzt ein zerstörter Roboter eine Runde aus.
rally-team-caption-crowned = { $name } ist SuperBot!
    .detail = Nur SuperBot punktet, und er braucht Flagge { $flag }.
rally-team-caption-shed = { $name } wird allen Schaden los
    .detail = SuperBot wird nach jeder Runde repariert.
rally-team-caption-not-superbot = Flagge { $flag } zählt für { $name } nicht
    .detail = Nur SuperBot punktet. Zerstöre ihn und hol dir die Krone.
rally-team-caption-placed = { $name } stellt sich auf
    .detail = { $team } startet in den hinteren sechs Reihen seiner Basis.
rally-team-caption-removed =
    { $count ->
        [one] { $attackers } schickt { $name } heim
       *[other] { $attackers } schicken { $name } heim
    }
    .detail = Ein geschobener Eindringling verliert kein Leben und ist am Ende der Runde zurück.
rally-team-caption-flag-taken = { $name } hat die Flagge von { $enemy }!
    .detail = { $team } gewinnt, wenn der Träger eine Runde in der eigenen Basis beendet.
rally-team-caption-flag-dropped = { $name } lässt die Flagge fallen
    .detail = { $team } kann sie wieder aufheben.
rally-team-caption-flag-lost = { $name } verliert die Flagge
    .detail = Dort käme niemand an sie heran, also kehrt sie an ihren Start zurück.
rally-team-caption-flag-returned = { $name } rettet die Flagge von { $team }
    .detail = Sie kehrt an ihren Start zurück.
rally-team-caption-captured = { $name } bringt die Flagge heim!
    .detail = { $team } hat die Flagge von { $enemy } geraubt.
rally-team-verdict =
    { $who ->
        [yours] Dein Team gewinnt!
        [shared] { $teams } teilen sich den Sieg
       *[other] { $teams } gewinnt!
    }
rally-team-ending = Die Partie ist vorbei
    .winners = Sieg für { $names }
    .capped =
        { $turns ->
            [one] Sie lagen nach { $turns } Runde vorn.
           *[other] Sie lagen nach { $turns } Runden vorn.
        }
    .length =
        { $turns ->
            [one] { $game } auf „{ $course }“, in { $turns } Runde.
           *[other] { $game } auf „{ $course }“, in { $turns } Runden.
        }
rally-team-cell-superbot = { $name } ist SuperBot und schießt doppelt so stark.
rally-team-cell-member =
    { $carried ->
        [0] { $name } spielt für { $team }.
       *[other] { $name } spielt für { $team } und trägt die Flagge von { $enemy }.
    }
rally-team-cell-toggle =
    { $owned ->
        [yes] Flagge { $number } gehört { $team }. Das andere Team erobert sie, wenn es hier ein Register beendet.
       *[no] Flagge { $number } gehört niemandem. Beende hier ein Register, um sie zu erobern.
    }
rally-team-cell-capture =
    { $owned ->
        [yes] Die Flagge von { $team }. Das andere Team hebt sie auf, wenn es hier ein Register beendet.
       *[no] Die Flagge des Teams, das dieses Brett als Basis wählt.
    }
rally-team-cell-home = Dieses Brett ist die Basis von { $team }.

## rally/tv.ftl

rally-tv-rule =
    .flags = Wer zuerst alle Flaggen der Reihe nach erreicht, gewinnt.
    .program = Wähle geheim fünf Karten. Dann führen alle Roboter sie aus, Karte für Karte.
    .flop = Spiel deine geheimen Karten oder lass ein Register offen: Der Flop ist für alle da.
    .button = Offene Register sind zuerst dran, der Button beginnt. Wähle eine Karte aus dem Flop.
    .trump = Mit einer geheimen Karte darfst du trumpfen und direkt vor der Flopkarte ziehen.
    .factory = Nach jeder Karte laufen Bänder und Zahnräder, und Laser feuern. Schaden kostet Karten.
    .push = Roboter schieben einander. Vorsicht vor den Gruben und dem Rand!
rally-tv-lost =
    { $cause ->
        [pits] Ab in die Grube!
        [edge] Über den Rand!
        [crushers] Plattgemacht!
        [trap_doors] Falltür!
       *[other] Zerstört!
    }
    .pushed = { $name } schiebt { $names }.
    .text =
        { $count ->
            [one] { $names } ist Schrott.
           *[other] { $names } sind Schrott.
        }
    .out =
        { $count ->
            [one] { $names } scheidet aus.
           *[other] { $names } scheiden aus.
        }
rally-tv-flag = Flagge { $flag }!
    .any = Flagge!
    .text =
        { $count ->
            [one] { $names } hat sie.
           *[other] { $names } punkten.
        }
rally-tv-trump = Trumpf!
    .text = { $name } zieht vor { $declarer }.

## ricochet/alone.ftl

alone-window-title = { $title } · Robotable
alone-menu = Menü
    .ways = Alles zum Alleinspielen
alone-loading = Das Brett wird aufgebaut …
    .progress = Wird aufgebaut
    .failed = Dieses Rätsel lässt sich nicht öffnen
    .another = Anderes wählen
alone-try-again = Noch mal
alone-start-again = Von vorn
alone-watch-again = Noch mal ansehen
alone-cancel = Abbrechen
alone-searching = Suche läuft
alone-ways = Allein spielen
alone-way-daily = Tagesrätsel
    .about = Für alle dasselbe. { alone-streak }
    .about-solved = Heute gelöst. { alone-streak }
    .play = Spielen
    .again = Ansehen
alone-way-training = Training
    .about = Rätsel mit Wertung, ein Sprint und die härtesten Nüsse.
    .open = Trainieren
alone-way-board = Mein Brett
    .about = Löse eine Stellung aus deinem Brettspiel.
    .open = Aufbauen
alone-way-sheet = Rätselblatt
    .about = Drucke Rätsel aus, die Lösungen auf einer eigenen Seite.
    .open = Erstellen
alone-way-endless = Rätsel ohne Ende
    .about = Ohne Uhr, mit Zurücknehmen und Tipps.
    .new = Neues Rätsel
    .last = Zurück zum letzten Rätsel
alone-way-clock = Gegen die Uhr
    .about = Eine ganze Partie, gemessen an den kürzesten Wegen.
    .start = Starten
alone-way-learn = Neu hier?
    .about = Sechs kurze Lektionen, zusammen fünf Minuten.
    .open = Lernen
alone-rules = Regeln für neue Rätsel und Partien
alone-level = Schwierigkeit
    .help = Nach der Zahl der Züge.
    .choice =
        { $level ->
            [easy] Leicht
            [medium] Mittel
            [hard] Schwer
           *[expert] Profi
        }, { $least }–{ $most }
alone-time-limit = Zeitlimit
    .help = Für jeden Chip.
alone-minutes =
    { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
alone-length = Länge
    .help = Ein verpasster Chip kommt wieder.
alone-player = Spieler
alone-puzzle = Rätsel
    .aim = Mit möglichst wenigen Zügen.
    .next = Nächstes Rätsel
    .link = Link zu diesem Rätsel
    .edit = Brett bearbeiten oder lösen
alone-solved = Gelöst in { x-zuegen }
    .longer = { ricochet-moves }; es geht in { $best }. Noch mal?
    .shortest = { ricochet-moves }, kürzer geht’s nicht!
    .unproven = Der kürzeste Weg braucht mindestens { $least }.
    .praise = Ein kürzester Weg!
alone-compare = Mit dem kürzesten vergleichen
    .show = Kürzesten zeigen
    .yours = Deiner
alone-help-had =
    { $answer ->
        [seen] Lösung angesehen
       *[unseen]
            { $hints ->
                [0] Ohne Tipps
                [one] { $hints } Tipp
               *[other] { $hints } Tipps
            }
    }
    .sentence = { alone-help-had }.
alone-theme-one-robot = Ein Roboter
    .help = Nur ein Roboter muss ziehen.
alone-theme-blocker = Ein Blocker
    .help = Ein anderer Roboter muss den stoppen, der ins Ziel fährt.
alone-theme-blocker-moves-twice = Ein Blocker, der zweimal zieht
    .help = Der Blocker braucht mindestens zwei Züge bis zu seinem Platz.
alone-theme-chain = Eine Helferkette
    .help = Ein Helfer stoppt einen anderen, und der wird zum Blocker.
alone-theme-away-and-back = Erst weg, dann hin
    .help = Der Roboter muss einmal weiter vom Ziel entfernt halten als am Anfang.
alone-theme-black-robot = Der schwarze Roboter
    .help = Er muss ziehen oder einen anderen Roboter stoppen.
alone-difficulty = Schwierigkeit { $difficulty }, von einem Modell geschätzt
alone-hardest = Die schwersten Rätsel
    .pitch = Zwanzig Züge und mehr.
    .about = Die längsten, die unsere Suche auf gedruckten Brettern gefunden hat. Zu jedem gibt es Tipps.
    .open = Ansehen
alone-hints = Tipps
alone-hint = Tipp
alone-hint-kind =
    { $kind ->
        [estimate] grobe Zahl
        [count] genaue Zahl
        [robots] wer zieht
       *[move] nächster Zug
    }
alone-fact =
    .no-route = { x-ab-zug } führt kein Weg ins Ziel.
    .too-hard = { x-ab-zug } ist es zu schwer für die kurze Zeit: mindestens { ricochet-moves }.
    .at-least = { x-ab-zug } braucht es mindestens { ricochet-moves }.
    .fewer-than = { x-ab-zug } braucht es weniger als { ricochet-moves }.
    .count = Es braucht genau { ricochet-moves }.
    .robots =
        { $count ->
            [1] Auf einem kürzesten Weg zieht nur { $robots }.
           *[other] Auf einem kürzesten Weg ziehen { $robots }.
        }
    .move = Zug { $number }: { ricochet-move }.
alone-daily = Tagesrätsel, { $date }
    .aim = { alone-puzzle.aim } { alone-streak }
    .earlier = Das ist ein altes Rätsel: Es zählt nicht für die Serie.
    .bad-link = Der Link muss mit einem Datum enden, etwa { $date }.
    .too-early = Das Rätsel vom { $date } ist noch nicht erschienen.
alone-streak =
    { $days ->
        [one] Serie: { $days } Tag.
       *[other] Serie: { $days } Tage.
    }
alone-result = Robotable-Tagesrätsel { $date }
    .solved = ✅ Gelöst
    .longer = ✅ { ricochet-over-best }
    .shortest = ⭐ Ein kürzester Weg
    .help = 💡 { alone-help-had }
    .streak =
        { $days ->
            [one] 🔥 { $days } Tag in Folge
           *[other] 🔥 { $days } Tage in Folge
        }
alone-share = Ergebnis teilen
    .title = Dein Ergebnis
    .local-only = Nur dieser Rechner kann den Link öffnen. Starte den Server für andere Geräte mit { $option }.
    .copy = Kopieren
    .copied = Kopiert
    .send = Senden …
alone-board = Mein Brett
    .linked = Brett aus einem Link
    .go-to-own = Zu meinem Brett
    .get-link = Link dazu holen
    .play = Mit Tipps spielen
    .solve = Lösen
alone-tab-sections = Brettteile
    .help = Tippe auf eine Ecke des Bretts und wähle ihr Teil.
alone-tab-pieces = Figuren
    .help = Zum Setzen tippen oder ziehen.
    .robot-at = { ricochet-color-capital }: { ricochet-place }.
    .target-at = Ziel: { ricochet-place }.
alone-tab-walls = Wände
    .help = Markiert: { ricochet-place }. Tippe auf ein Feld, dann auf eine Wand.
alone-print = Drucken
alone-export = Für ein anderes Programm kopieren
    .format = Format
    .help = Robotable kann sie auch alle lesen.
    .dump = DriftingDroids
    .json = JSON
    .drawing = Textzeichnung
alone-driftingdroids-turn = DriftingDroids würde diesen Weg nicht zählen: Dort muss man abbiegen. Mit „{ ricochet-option-must-ricochet }“ bekommst du dieselbe Lösung wie dort.
alone-corner-top-left = Oben links
    .section = Das Brettteil oben links
alone-corner-top-right = Oben rechts
    .section = Das Brettteil oben rechts
alone-corner-bottom-right = Unten rechts
    .section = Das Brettteil unten rechts
alone-corner-bottom-left = Unten links
    .section = Das Brettteil unten links
alone-section = Brettteil { $face }
    .replaces = Es ersetzt nur die Wände in dieser Ecke.
    .starts-new = Damit beginnt ein neues Brett mit { $side } × { $side } Feldern. Dein bisheriges findest du unter „{ alone-earlier }“.
alone-blank = Leeres Brett
    .columns = Spalten
    .rows = Zeilen
    .clear = Brett leeren
alone-paste = Code einfügen
alone-earlier = Frühere Bretter
    .about = Wenn du ein anderes Brett öffnest, wird dein eigenes hier aufbewahrt.
alone-nudge = Ein Feld nach { ricochet-direction }
alone-target = Ziel
    .color = Farbe des Ziels
alone-remove-robot = Entfernen
alone-piece-keys = Tasten: R G B Y S wählen einen Roboter, T das Ziel; Pfeile verschieben.
alone-wall = Wand { ricochet-direction }
alone-blocked-cell = Gesperrtes Feld
alone-barrier =
    .rising = Barriere, steigend
    .falling = Barriere, fallend
    .color = Farbe der Barriere
alone-wall-keys = Tasten: Pfeile wählen das Feld; N E S W Wände, X sperrt, / \ Barrieren.
alone-answer =
    .waiting = Warten auf den Löser …
    .searching =
        { $moves ->
            [0] Suche läuft …
           *[other] Suche läuft: mindestens { ricochet-moves } …
        }
    .optimal =
        { $moves ->
            [0] Er steht schon im Ziel
           *[other] { ricochet-shortest-route }
        }
    .unsolvable = Kein Weg führt ins Ziel
    .gave-up = Zu schwer für diese Seite: mindestens { ricochet-moves }
    .no-limit = Der Befehl „robotable ricochet solve“ hat kein Limit.
    .moves = Züge
    .back = Schritt zurück
    .forward = Schritt vor
    .leave-robots = Roboter dort lassen
    .edit = Ändern
alone-learn = Ricochet Robots lernen
    .lessons = Lektionen
    .next = Nächste Lektion
    .host = Tisch eröffnen
    .play = Allein spielen
alone-example = Sieh dir ein Beispiel an.
    .onward = Jetzt du
alone-bidder =
    .example = Ada
    .rival = Bo
    .you = Du
alone-task = { $goal }, in { x-zuegen }
    .answer = So geht es: { $route }.
    .answer-from-start = Vom Start aus: { $route }.
    .bid = { $goal }. Dein Gebot?
    .go-lower = Bo hat geboten. Schaffst du weniger?
    .no-undo = { $goal }. Zurücknehmen geht nicht.
    .failed = Du hast keine Züge mehr
    .rival-next = Die Roboter gehen zurück, und Bo dürfte seinen Weg zeigen.
    .bid-again = Neu bieten
    .done = Geschafft in { x-zuegen }!
    .done-longer = Geschafft in { $moves }; es geht in { $best }
    .won-chip = Der Chip gehört dir
    .praise = Gut gemacht
alone-lesson-slide = Rutschen
    .caption-0 = Der rote Roboter muss auf dem roten Ziel halten.
    .caption-1 = Roboter haben keine Bremse. Sie rutschen, bis etwas sie stoppt. Das ist ein Zug.
    .tip = Wische in die Richtung, in die er soll, oder nimm einen Pfeil.
alone-lesson-bounce = Abprallen
    .caption-0 = Blau steht nicht in einer Linie mit seinem Ziel.
    .caption-1 = Also rutscht es zu einer Wand auf dieser Linie …
    .caption-2 = … und fährt wieder los. Zweimal rutschen, das sind zwei Züge.
    .tip = Fahr von Wand zu Wand. Auch der Rand ist eine Wand.
alone-lesson-blocker = Blocker nutzen
    .caption-0 = Keine Wand würde Rot auf seinem Ziel stoppen.
    .caption-1 = Aber Blau steht gleich dahinter …
    .caption-2 = … und ein Roboter stoppt so gut wie eine Wand.
    .tip = Von welcher Seite muss Grün kommen, damit Rot es stoppt?
alone-lesson-move-blocker = Erst den Blocker ziehen
    .caption-0 = Rot würde einfach über sein Ziel rutschen.
    .caption-1 = Du darfst jeden Roboter ziehen, in jeder Reihenfolge. Blau fährt zuerst …
    .caption-2 = … und stoppt Rot. Die Züge aller Roboter zählen: zwei.
    .tip = Tippe Grün an und parke es direkt hinter dem Ziel.
alone-lesson-swirl = Der bunte Chip
    .caption-0 = Auf den Wirbel darf jeder Roboter. Rot ist am nächsten …
    .caption-1 = … aber Schwarz hat den kürzeren Weg.
    .caption-2 = Nur diesen einen Chip kann Schwarz holen.
    .tip = Sieh dir jeden Roboter an. Welcher ist am schnellsten dort?
alone-lesson-bid = Bieten und zeigen
    .caption-0 = Am Tisch suchst du im Kopf einen Weg und bietest die Zugzahl. Bo bietet 6, dann Ada 3.
    .caption-1 = Die Sanduhr ist durch. Wer am wenigsten bietet, zeigt den Weg. Eins …
    .caption-2 = … zwei …
    .caption-3 = … drei: Ada holt den Chip. Hätte es nicht geklappt, wäre Bo dran gewesen.
    .tip = Zähle die Züge im Kopf, auch die des Blockers. Tippe dann auf diese Zahl.

## ricochet/awards.ftl

podium-score-ricochet =
    { $chips ->
        [one] { $chips } Chip
       *[other] { $chips } Chips
    }
award-ricochet-perfect = Superhirn
    .detail =
        { $value ->
            [one] Fand einen kürzesten Weg
           *[other] Fand { x-mal } den kürzesten Weg
        }
award-ricochet-climb = Klettermax
    .detail =
        { $value ->
            [one] Stieg eine Stufe auf
           *[other] Stieg { $value } Stufen auf
        }
award-ricochet-undercut = Sparfuchs
    .detail = Unterbot alle um { $value } Züge und gewann
award-ricochet-longest = Langstrecken-Ass
    .detail = Holte einen Chip mit { $value } Zügen
award-ricochet-quickest = Kugelblitz
    .detail =
        { $value ->
            [one] Fand den Siegerweg in einer Sekunde
           *[other] Fand den Siegerweg in { $value } Sekunden
        }
award-ricochet-rescues = Sichere Bank
    .detail =
        { $value ->
            [one] Holte einen Chip, als ein Gebot platzte
           *[other] Holte { $value } Chips, als Gebote platzten
        }
award-ricochet-hardest = Nussknacker
    .detail =
        { $value ->
            [one] Löste auch den schwersten Chip
           *[other] Löste { x-mal } auch den schwersten Chip
        }
award-ricochet-first-bids = Eisbrecher
    .detail =
        { $value ->
            [one] Gab einmal das erste Gebot ab
           *[other] Gab { x-mal } das erste Gebot ab
        }
award-ricochet-near-misses = Dicht dran
    .detail =
        { $value ->
            [one] Lag knapp hinter dem Sieger
           *[other] Lag { x-mal } knapp hinter dem Sieger
        }
award-ricochet-routes = Spürnase
    .detail =
        { $value ->
            [one] Fand einen Weg
           *[other] Fand in { $value } Runden einen Weg
        }
award-ricochet-bids = Voll dabei
    .detail =
        { $value ->
            [one] Gab ein Gebot ab
           *[other] Gab in { $value } Runden ein Gebot ab
        }

## ricochet/club.ftl

club-daily = Tagesrätsel
club-daily-play = Spielen
club-daily-hidden =
    { $solved ->
        [0] Im Club hat es noch niemand gelöst.
        [one] 1 Mitglied hat es gelöst. Versuch es selbst, dann siehst du, wer und mit wie vielen Zügen.
       *[other] { $solved } Mitglieder haben es gelöst. Versuch es selbst, dann siehst du, wer und mit wie vielen Zügen.
    }
club-daily-moves =
    { $moves ->
        [one] 1 Zug
       *[other] { $moves } Züge
    }
club-daily-hints =
    { $hints ->
        [0] Ohne Tipps
        [one] 1 Tipp
       *[other] { $hints } Tipps
    }
club-daily-shown = Nach einem Blick auf die Lösung

## ricochet/files.ftl

ricochet-file =
    .field = Brettcodes, Links, Zeichnungen, JSON oder Text aus DriftingDroids oder Roboyard
    .choose = Datei wählen
    .open = Öffnen
ricochet-file-several = Darin sind { $count } Rätsel. Gib nur eines an.
ricochet-source = Brett
    .every-chip = Alle Chips
ricochet-source-dealt = Zufällig
    .help = Oder bring dein eigenes Brett oder eine Rätselsammlung mit.
ricochet-source-board = Mein Brett
    .help = Roboter und Chips werden darauf verteilt.
    .title = Auf deinem eigenen Brett spielen
    .from-own = Das Brett aus „Mein Brett“ nehmen
    .replace = Anderes Brett wählen
ricochet-source-set =
    { $count ->
        [0] Rätselsammlung
        [one] 1 Rätsel
       *[other] { $count } Rätsel
    }
    .help = Ein Rätsel pro Runde, der Reihe nach. Niemand sieht eines vorab.
    .title = Eine Rätselsammlung spielen
    .from-sheet = Mein Rätselblatt nehmen ({ $count })
    .replace = Andere Sammlung wählen

## ricochet/ladder.ftl

error-not-a-ladder = Das geht nur in einer Leiter-Partie.
error-no-more-hints = Für diesen Chip gibt es keine Tipps mehr.
error-own-chip-first = Den schwersten Chip darf versuchen, wer einen kürzeren gewonnen hat.
ladder-moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
ricochet-option-together = Gemeinsam
    .help = Der Tisch sammelt Chips für ein gemeinsames Ziel und gewinnt oder verliert zusammen.
ricochet-option-rounds = Länge
    .help = In jeder Runde bekommen alle einen Chip zum Lösen.
ladder-rounds =
    { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
ladder-start = Stufe von { $name }
    .own = Deine Stufe
    .help = Der erste Chip braucht { ladder-moves }.
    .change = Stufe ändern
ladder-level-name =
    { $level ->
        [2] Ganz neu
        [3] Anfänger
        [4] Etwas geübt
        [6] Richtig gut
        [8] Profi
       *[other] Wie zuletzt
    }
ladder-rule =
    .goal = In jeder Runde bekommst du deinen eigenen Chip: einen Roboter und das Feld, auf dem er halten muss. Deine Stufe ist die Zahl der Züge, die er braucht.
    .try = Probiere Wege auf deinem eigenen Brett: Roboter wählen, dann wischen oder die Pfeile nehmen.
    .climb = Mit dem kürzesten Weg holst du den Chip und steigst eine Stufe auf. Sonst steigst du eine ab. Jeder Weg bringt einen Punkt.
    .hints = Auch mit einem Tipp kannst du den Chip holen, aber deine Stufe bleibt gleich.
    .winner = Wer die meisten Chips hat, gewinnt. Bei Gleichstand gewinnen die längeren Wege.
    .together = Ihr spielt gemeinsam: Ihr gewinnt, wenn eure Chips zusammen das Ziel erreichen.
ladder-offer = Ungleiche Partie? Auf der Leiter bekommen alle einen Chip auf ihrer Stufe.
    .accept = Leiter-Revanche
ladder-dealing = Chips werden gesucht
    .clock = Läuft die Zeit ab, gibt es kurze Chips.
ladder-round = Runde { $round } von { $rounds }.
ladder-level = Stufe { $level }
    .short = Stufe { $level }
    .own = Du bist auf Stufe { $level }.
ladder-task = { ricochet-task }, in { x-leiter-zuegen }
ladder-solved = { $solved } von { $players } Chips gelöst
    .clock = Ist die Zeit um, endet die Runde.
ladder-mark =
    .solved = gelöst
    .up = eine Stufe höher
    .down = eine Stufe tiefer
ladder-moves-made = Züge bisher: { $made } von { $length }
    .short = { $made } von { $length }
    .shown = Zug { $made } von { $length }
ladder-keep-trying = Das ist dein Chip. Probiere, so oft du magst.
ladder-longer = Es geht noch kürzer!
    .text = Deine { $made } Züge bringen einen Punkt. Schaffst du es in { $length }?
    .again = Noch mal
    .counts = Deine { $made } Züge bringen einen Punkt. Es geht kürzer: Mit { $length } holst du den Chip.
ladder-found = Geschafft in { x-leiter-zuegen }!
    .climbs = Der Chip gehört dir, und du steigst auf.
    .hinted = Der Chip gehört dir.
    .waiting = Die Runde endet, wenn alle fertig sind.
ladder-hint = Tipp
    .cost = Auch mit einem Tipp kannst du diesen Chip holen, aber du steigst nicht auf.
    .show = Tipp zeigen
    .robots =
        { $count ->
            [one] Tipp: Nur { $robots } muss ziehen.
           *[other] Tipp: { $robots } müssen ziehen.
        }
    .moves = Tipp: Beginne mit { $moves }.
ladder-hardest = Das ist der schwerste Chip am Tisch.
    .try = Schwerster Chip
    .help = Hier bringt jeder Weg einen Punkt. Dein eigener Chip ist dir sicher.
    .found = Sogar den schwersten gelöst!
    .point = Das bringt einen Punkt.
    .scored = Du hast auch den schwersten Chip gelöst.
ladder-action =
    .hint = Deine Bitte um einen Tipp
    .hardest = Dein Weg zum schwersten Chip
ladder-result =
    .won = Chip geholt, in { x-leiter-zuegen }
    .longer = Geschafft in { $made }; es ging in { $length }
    .none = Dein Chip ging in { x-leiter-zuegen }
ladder-step =
    .up = Hoch auf Stufe { $level }!
    .down = Runter auf Stufe { $level }, da wird es leichter.
    .hinted = Mit Tipp bleibst du auf Stufe { $level }.
    .same = Du bleibst auf Stufe { $level }.
ladder-longest = Längster Weg der Runde: { $name } mit { x-leiter-zuegen }
    .aside = { ladder-longest }.
    .none = Diesmal holt niemand einen Chip
ladder-route =
    .own = Deiner
ladder-caption =
    .dealt = Alle bekommen einen Chip
ladder-together = Gemeinsam: { $chips } von { $goal } Chips
    .reached = Ziel erreicht: { $chips } von { $goal } Chips
    .won = Ihr gewinnt gemeinsam, mit { ricochet-chips }!
    .lost = Diesmal nicht: { $chips } von { $goal } Chips
ladder-honour =
    .longest = Längster Weg: { ladder-moves }
    .climb =
        { $levels ->
            [one] Größter Aufstieg: { $levels } Stufe
           *[other] Größter Aufstieg: { $levels } Stufen
        }
ladder-tie = Gleich viele Chips: Die längeren Wege gewinnen.

## ricochet/manifest.ftl

ricochet-name = Ricochet Robots
ricochet-pitch = Finde den kürzesten Weg und biete zuerst.
ricochet-link-learn = Ricochet lernen
ricochet-daily-pitch = Finde den Weg
ricochet-link-alone = Allein spielen
ricochet-link-rounds = Runden
# Grün has the G, so Gelb keeps the Y of yellow.
ricochet-letter =
    { $color ->
        [red] R
        [green] G
        [blue] B
        [yellow] Y
       *[black] S
    }

## ricochet/sheet.ftl

sheet-title = Rätselblatt
    .go-to-own = Ein Blatt mit mehreren erstellen
sheet-count =
    { $count ->
        [0] Lass dir Rätsel geben oder öffne eine Datei mit Rätseln.
        [one] 1 Rätsel, für A4- oder Letter-Papier.
       *[other] { $count } Rätsel, für A4- oder Letter-Papier.
    }
sheet-add = Rätsel hinzufügen
    .deal = { $count } neue Rätsel
sheet-full = Auf ein Blatt passen { $most } Rätsel. Entferne zuerst welche.
sheet-not-kept = Dieser Browser hat keinen Platz für das Blatt. Speichere es als Datei, bevor du gehst.
sheet-remove = Rätsel { $number } entfernen
sheet-put-back =
    { $count ->
        [one] Entferntes Rätsel zurückholen
       *[other] { $count } entfernte Rätsel zurückholen
    }
sheet-solving = Suche Lösung { $number } von { $count } …
sheet-more = Überschrift, Aufteilung und Lösungen
sheet-heading = Überschrift
sheet-per-page = Rätsel pro Seite
    .help = Je weniger, desto größer die Bretter.
    .fitting = Automatisch
sheet-with-answers = Lösungen drucken
    .help = Auf einer eigenen Seite, nie auf dem Bildschirm.
sheet-save = Als Datei speichern
sheet-clear = Alle entfernen
sheet-key = R ist Rot, G Grün, B Blau, Y Gelb und S Schwarz.
sheet-aim = Bring den Roboter mit möglichst wenigen Zügen zum ★. Jeder Roboter darf ziehen. Er rutscht, bis ihn eine Wand oder ein anderer Roboter stoppt.
sheet-rules = { sheet-aim } { sheet-key }
    .with-barriers = { sheet-aim } Eine Schräge lenkt jeden Roboter ab, nur nicht den mit ihrem Buchstaben. { sheet-key }
sheet-blank =
    .name = Name:
    .moves = Züge:
sheet-number = { $number }.
sheet-picture = Das Brett von Rätsel { $number }
sheet-task =
    { $color ->
        [any] Ein beliebiger Roboter zum ★
       *[other] { ricochet-color-capital } ({ $letter }) zum ★
    }
    .with-turn = { sheet-task }, mit Abbiegen
sheet-answers = Lösungen: { $title }
    .about = { sheet-key } Andere Wege mit gleich vielen Zügen sind auch richtig.

## ricochet/table.ftl

ricochet-color =
    { $color ->
        [red] Rot
        [green] Grün
        [blue] Blau
        [yellow] Gelb
       *[black] Schwarz
    }
ricochet-color-capital =
    { $color ->
        [red] Rot
        [green] Grün
        [blue] Blau
        [yellow] Gelb
        [black] Schwarz
       *[any] Beliebig
    }
ricochet-direction =
    { $direction ->
        [N] oben
        [E] rechts
        [S] unten
       *[W] links
    }
ricochet-robot = { x-farbe }r Roboter
ricochet-move =
    { ricochet-color } { $direction ->
        [N] hoch
        [E] rechts
        [S] runter
       *[W] links
    }
ricochet-moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
ricochet-chips =
    { $chips ->
        [one] { $chips } Chip
       *[other] { $chips } Chips
    }
ricochet-place = Spalte { $column }, Zeile { $row }
ricochet-board = Das Brett. Ziel in { ricochet-place }. Roboter: { $robots }.
    .robot = { ricochet-color } in { ricochet-place }
    .between = { "; " }
ricochet-goal =
    { $color ->
        [any] Ein Roboter zum Wirbel
       *[other]
            { ricochet-color-capital } zum { $symbol ->
                [vortex] Wirbel
                [triangle] Dreieck
                [square] Quadrat
                [hexagon] Sechseck
               *[circle] Kreis
            }
    }
ricochet-task =
    { $ricochet ->
        [needed] { ricochet-goal }, über Bande
       *[free] { ricochet-goal }
    }
    .sentence = { ricochet-task }.
    .in-range = { ricochet-task } ({ ricochet-range })
    .out-of-range = { ricochet-task } (diesmal beliebig lang)
ricochet-range =
    { $range ->
        [at-least] { $least }+ Züge
        [at-most]
            höchstens { $most ->
                [one] { $most } Zug
               *[other] { $most } Züge
            }
        [exactly]
            { $most ->
                [one] { $most } Zug
               *[other] { $most } Züge
            }
       *[between] { $least } bis { $most } Züge
    }
ricochet-dealing = Gesucht: ein Chip für { ricochet-range }
    .clock = Läuft die Zeit ab, ist jeder Chip recht.
ricochet-judging = Schafft der Weg von { $name } Par?
    .clock = Läuft die Zeit ab, gewinnt der Weg.
ricochet-thinking =
    .clock = Läuft die Zeit ab, fällt dieser Chip aus.
    .robots-moved = Die Roboter stehen neu.
ricochet-bidding =
    .clock =
        { $mode ->
            [classic] Am Ende ist das niedrigste Gebot dran.
           *[other] Am Ende gewinnt der kürzeste Weg.
        }
ricochet-showing = { $name } zeigt den Weg: { $shown } von { $moves }
    .own = Zeig deinen Weg: { $shown } von { $moves }
    .clock = Läuft die Zeit ab, verfällt das Gebot.
ricochet-showing-offline =
    .carry-on = Mach weiter.
    .clock = Der Tisch wartet einmal auf dich, bis zu 30 Sekunden.
ricochet-showing-away = Warten, bis { $name } wieder da ist
    .progress = { $shown } von { x-zuegen } gezeigt.
    .own = Der Tisch wartet auf dich.
    .lost = { $name } hat die Verbindung verloren und kam nicht rechtzeitig zurück.
ricochet-review =
    .clock = Gleich beginnt die nächste Runde.
    .last = Das war die letzte Runde.
ricochet-chips-left = Noch { ricochet-chips }.
    .to-win = Noch { ricochet-chips }, Sieg mit { $needed }.
ricochet-solver-starting = Der Server bereitet seinen Löser vor. Das passiert nur einmal und kann eine Minute dauern.
ricochet-search-cut-off = Die Suche wurde abgebrochen. Versuch es noch mal.
ricochet-par =
    .met =
        { $who ->
            [you] Du hast Par geschafft.
           *[other] { $name } hat Par geschafft.
        }
    .rested = Diesmal kein Par: Der kürzeste Weg wurde nicht rechtzeitig gefunden.
    .missed =
        { $who ->
            [you] Mit { $moves } verfehlst du Par: Wer führt, braucht den kürzesten Weg.
           *[other] Mit { $moves } verfehlt { $name } Par: Wer führt, braucht den kürzesten Weg.
        }
    .leads =
        { $who ->
            [you] Par: Du führst und brauchst den kürzesten Weg.
           *[other] Par: { $name } führt und braucht den kürzesten Weg.
        }
ricochet-par-tag = Par
    .title = Braucht den kürzesten Weg
ricochet-catch-up =
    .goes = Aufholbonus: { $name } hat weniger Chips und kommt vor { $passed } dran.
    .went = Aufholbonus: { $name } hat weniger Chips und kam vor { $passed } dran.
    .mark = rückt per Aufholbonus vor
ricochet-bid-dialog = Bieten
ricochet-bid = { $moves } bieten
    .or-more = { $moves } oder mehr bieten
    .sending = sendet …
ricochet-queue =
    { $mode ->
        [classic] Gebote in der Reihenfolge, in der sie drankommen
       *[other] Wege, der kürzeste zuerst
    }
    .empty =
        { $mode ->
            [classic] Noch kein Gebot
           *[other] Noch kein Weg
        }
ricochet-steer = Nach { ricochet-direction } ziehen
ricochet-steering-keys = Tasten: { $letters } wählen einen Roboter, Pfeile ziehen ihn.
ricochet-cannot-move = { ricochet-color } kann von dort nicht nach { ricochet-direction }.
ricochet-move-paused = Gerade ist Pause. Zieh, wenn es weitergeht.
ricochet-undo = Zurück
ricochet-start-again = Von vorn, nach { x-zuegen }
ricochet-give-up = Aufgeben
ricochet-watch-board = Schau aufs Brett.
ricochet-route =
    .paused = Dein Weg mit { x-zuegen } wird nach der Pause gesendet.
    .refused = Dein Weg mit { x-zuegen } zählt nicht.
    .sending = Dein Weg mit { x-zuegen } wird gesendet …
    .offline = Dein Weg mit { x-zuegen } wird gesendet, sobald du online bist.
    .late = Dein Weg mit { x-zuegen } kam zu spät und zählt nicht.
    .last-late = Dein letzter Weg kam zu spät und zählt nicht.
    .private = Nur du siehst deine Züge.
    .longer = Diesmal { ricochet-moves }. Dein Weg mit { $shortest } zählt weiter.
    .counts = Dein Weg mit { x-zuegen } zählt.
ricochet-send-again = Erneut senden
ricochet-action =
    .bid = Dein Gebot von { $moves }
    .route = Dein Weg mit { x-zuegen }
    .move = Dein Zug
    .give-up = Dein Aufgeben
    .keep = Deine Stimme fürs Behalten
    .skip = Deine Stimme fürs Auslassen
    .wait = Deine Stimme fürs Warten
    .move-on = Deine Stimme fürs Weitermachen
ricochet-vote =
    { $phase ->
        [thinking] Auslassen
        [bidding] Bin fertig
       *[review] Nächster Chip
    }
    .tally = { ricochet-vote } { $votes }/{ $voters }
    .take-back = { $label }: zurücknehmen
ricochet-awaited = Warten auf { $names }.
    .all-away =
        { $count ->
            [one] Warten auf { $names } (gerade weg).
           *[other] Warten auf { $names } (alle gerade weg).
        }
    .name-away = { $name } (weg)
ricochet-caption-bid =
    { $mode ->
        [classic] { $name } bietet { $moves }
       *[other] { $name } findet einen Weg mit { x-zuegen }
    }
    .catch-up =
        { $mode ->
            [classic] { $name } bietet { $moves } und kommt mit weniger Chips vor { $passed } dran
           *[other] { $name } findet einen Weg mit { x-zuegen } und kommt mit weniger Chips vor { $passed } dran
        }
ricochet-caption-demonstration = { $name } zeigt { ricochet-moves }
ricochet-caption-slide = Zug { $number }: { ricochet-color-capital } nach { ricochet-direction }
ricochet-caption-failed =
    { $why ->
        [gave_up] { $name } hat aufgegeben
        [too_slow] Für { $name } ist die Zeit um
        [away] { $name } hat die Verbindung verloren und kam nicht rechtzeitig zurück
        [left] { $name } hat den Tisch verlassen
        [over_par] { $name } verfehlt Par: Es geht kürzer
       *[spent] { $name } hat keine Züge mehr
    }
ricochet-shortest-route = Kürzester Weg: { ricochet-moves }
    .of-round = Kürzester Weg in Runde { $round }: { ricochet-moves }
    .unknown = Für Runde { $round } ist kein kürzester Weg bekannt
ricochet-won = { $name } schafft es in { x-zuegen }
    .longer = { $name } schafft es in { $moves }; { x-moeglich }
    .shortest = { $name } schafft es in { $moves }: optimal
ricochet-not-won =
    { $ending ->
        [no_bid] Niemand fand einen Weg
        [skipped] Ausgelassen
       *[failed] Niemand holt den Chip
    }
    .possible = { ricochet-not-won }; { x-moeglich }
    .unreachable = Kein Weg führt zu diesem Chip
ricochet-watch-route = Diesen Weg ansehen
ricochet-shortest = Optimal
    .searching = Der kürzeste Weg wird gesucht …
    .gave-up = Zu schwer für die kurze Zeit. Es braucht mindestens { ricochet-moves }.
    .none = Von hier aus kann niemand diesen Chip holen.
ricochet-ways =
    { $more ->
        [more] { $count }+ Wege
       *[all] { $count } Wege
    }
    .one-of = Weg { $number } von { $count }
    .only = Einziger Weg
ricochet-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
ricochet-over-best = { ricochet-moves } mehr als nötig
ricochet-mark-done = fertig
ricochet-mark-winner = gewinnt
ricochet-solo-score = { ricochet-chips }, { ricochet-over-best }
    .with-misses =
        { ricochet-chips } in { $rounds ->
            [one] { $rounds } Runde
           *[other] { $rounds } Runden
        }, { ricochet-over-best }
ricochet-round = Runde { $round }
    .with-task = Runde { $round }. { ricochet-task }.
ricochet-rounds = Runden
    .none = Keine Runde wurde beendet. Zurück
    .replay = Replay
    .try-again = Noch mal versuchen
    .next = Nächste Runde
    .own = Deine Runden
    .whose = Wessen Runden
    .winners = Sieger
ricochet-effort =
    { $kind ->
        [bid] { $moves } geboten
       *[route] Ein Weg mit { x-zuegen }
    }
    .shortest = { ricochet-effort }, kürzer geht’s nicht
    .against = { ricochet-effort }; { x-moeglich }
    .none =
        { $kind ->
            [bid] Kein Gebot
           *[route] Kein Weg
        }
    .none-possible = { ricochet-effort.none }; { x-moeglich }
    .won = Das brachte den Chip.
    .hints =
        { $hints ->
            [one] Mit { $hints } Tipp.
           *[other] Mit { $hints } Tipps.
        }
ricochet-took =
    .seconds =
        { $count ->
            [one] Das dauerte { $count } Sekunde.
           *[other] Das dauerte { $count } Sekunden.
        }
    .minutes = Das dauerte { $count } Minuten.
    .hours = Das dauerte { $count } Stunden.
ricochet-option-mode = Modus
ricochet-option-chips-to-win = Länge
    .help = Die kurze Partie gewinnt man zu zweit mit 8 Chips, zu dritt mit 6, zu viert mit 5.
ricochet-option-range = Schwierigkeit
    .help = So lang ist der kürzeste Weg zu jedem Chip.
ricochet-option-catch-up = Aufholbonus
    .help = Bei Gleichstand ist zuerst dran, wer weniger Chips hat.
ricochet-option-par = Par
    .help = Wer mit zwei Chips führt, braucht den kürzesten Weg, den es gibt.
ricochet-pace-help =
    { $mode ->
        [classic] In einer Fernpartie spielen alle, wann es ihnen passt. Sie läuft als Wettlauf, ohne Gebote.
       *[other] In einer Fernpartie spielen alle, wann es ihnen passt. Eine Runde endet, sobald alle fertig sind.
    }
ricochet-slow-rule = Dies ist eine Fernpartie: Komm, wann du magst. Fällt dir nichts mehr ein, tippe auf „Bin fertig“, damit die Runde früher enden kann.
ricochet-missed = Runde { $round } ging zu Ende, als du weg warst.
    .next = Weiter
    .skip = Zur aktuellen Runde
ricochet-option-hourglass = Sanduhr
    .help = So viel Zeit haben die anderen nach dem ersten Gebot.
    .help-race = So viel Zeit haben die anderen, sobald der erste Weg gefunden ist.
    .help-solo = So viel Zeit hast du für jeden Chip.
    .help-ladder = So viel Zeit haben alle für ihren Chip.
ricochet-option-move-seconds = Zeit pro Zug
    .help = Beim Zeigen eines Wegs. So bleiben die Gebote ehrlich.
ricochet-option-black-robot = Schwarzer Roboter
    .help = Ein fünfter Roboter ohne eigenes Ziel.
ricochet-option-barriers = Barrieren
    .help = Schrägen lenken jeden Roboter ab, nur nicht den in ihrer Farbe.
ricochet-option-must-ricochet = Nur über Bande
    .help = Der Roboter muss auf dem Weg ins Ziel abbiegen.
ricochet-mode =
    { $mode ->
        [race] Wettlauf
        [ladder] Leiter
        [solo] Allein
       *[classic] Bieten
    }
    .help =
        { $mode ->
            [race] Alle probieren Wege auf dem eigenen Brett. Der kürzeste holt den Chip.
            [ladder] Alle bekommen einen Chip auf ihrer Stufe und können ihn gewinnen.
            [solo] Finde den kürzesten Weg, bevor die Zeit abläuft.
           *[classic] Der Klassiker. Biete eine Zahl von Zügen; wer am wenigsten bietet, zeigt den Weg.
        }
    .mixed = für Groß und Klein
ricochet-handicaps = Ausgleich
    .none = Keiner
ricochet-length =
    .all = Alle 17 Chips
    .short = Kurze Partie
    .first-to = Sieg mit { $chips }
ricochet-difficulty =
    { $range ->
        [any] Beliebig
        [at-most]
            Höchstens { $most ->
                [one] { $most } Zug
               *[other] { $most } Züge
            }
       *[other] { ricochet-range }
    }
ricochet-seconds =
    { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }
ricochet-rule =
    .goal = In jeder Runde leuchtet ein Ziel auf. Der Roboter in dieser Farbe muss darauf halten; auf den Wirbel darf jeder.
    .slide = Ein Roboter rutscht, bis ihn eine Wand oder ein anderer Roboter stoppt. Du darfst alle ziehen, in jeder Reihenfolge, und sie als Blocker aufstellen.
    .barriers = Eine schräge Barriere lenkt jeden Roboter ab, nur nicht den in ihrer Farbe. Kein Roboter darf auf ihr halten.
    .must-ricochet = Der Roboter, der ins Ziel kommt, muss waagerecht und senkrecht gefahren sein.
    .bid = Finde im Kopf einen Weg und tippe auf die Zahl seiner Züge. Das erste Gebot dreht die Sanduhr um; du darfst danach noch weniger bieten.
    .show = Wer am wenigsten bietet, zeigt den Weg: Roboter wählen, dann wischen oder die Pfeile nehmen. Klappt es, gibt es den Chip.
    .try = Probiere Wege auf deinem eigenen Brett: Roboter wählen, dann wischen oder die Pfeile nehmen. Ist die Sanduhr durch, holt der kürzeste den Chip.
    .points = Jeder Weg bringt einen Punkt, der kürzestmögliche zwei.
    .catch-up = Aufholbonus: Bei Gleichstand ist zuerst dran, wer weniger Chips hat.
    .par = Par: Wer zwei Chips vor allen anderen liegt, holt einen Chip nur mit dem kürzesten Weg, den es gibt.
    .winner = Wer die meisten Chips hat, gewinnt.

## ricochet/training.ftl

training-title = Training
training-progress = Verlauf
training-rated = Rätsel mit Wertung
    .about = Jedes passt zu deiner Stärke und ändert deine Wertung.
    .start = Nächstes Rätsel
    .resume = Weitermachen
training-rating = Deine Wertung: { $rating }
    .changed = Wertung { $rating } ({ $change })
    .provisional =
        { $puzzles ->
            [one] Nach { $puzzles } Rätsel. Sie pendelt sich noch ein.
           *[other] Nach { $puzzles } Rätseln. Sie pendelt sich noch ein.
        }
    .settled = Nach { $puzzles } Rätseln.
training-plot = Deine Wertung nach jedem Rätsel
    .rating = Wertung
    .puzzles = Rätsel
training-misses =
    { $waiting ->
        [one] { $waiting } ungelöstes Rätsel kommt in ein paar Tagen wieder.
       *[other] { $waiting } ungelöste Rätsel kommen in ein paar Tagen wieder.
    }
    .due =
        { $due ->
            [one] { $due } ungelöstes Rätsel wartet auf einen neuen Versuch. Es kommt als Nächstes.
           *[other] { $due } ungelöste Rätsel warten auf einen neuen Versuch. Sie wechseln sich mit neuen ab.
        }
training-themes = Themen
    .about = Was du ohne Hilfe gelöst hast. Wähle ein Thema zum Üben.
    .results =
        { $tried ->
            [0] Noch keins
           *[other] { $solved } von { $tried }
        }
training-estimate = Die Schwierigkeit eines Rätsels schätzt ein Modell aus seiner Länge und seinen kürzesten Wegen. An Spielern gemessen wurde sie nicht.
training-task = { ricochet-task }, in { x-zuegen }
training-too-long = Das waren { $moves }. Geh zurück oder fang von vorn an: Es geht in { $best }.
training-again = Das Rätsel blieb neulich ungelöst. Es wird nicht gewertet.
training-unrated = Deine Wertung bleibt gleich
training-hint =
    { $cost ->
        [draw] zählt halb
        [miss] als ungelöst
       *[free] gratis
    }
training-give-up = Aufgeben
    .rated = Das Rätsel zählt als ungelöst. Du siehst die Lösung, und es kommt in { $days } Tagen wieder.
    .again = Du siehst die Lösung, und das Rätsel kommt in { $days } Tagen wieder.
    .confirm = Lösung zeigen
    .cancel = Weiter knobeln
training-result =
    .helped = Mit Hilfe gelöst
    .unaided = Ohne Hilfe gelöst.
    .comes-back = Es kommt in { $days } Tagen wieder.
training-rush = Drei-Minuten-Sprint
    .about = Wie viele Rätsel schaffst du?
    .scores = Dein Rekord: { $best }. Zuletzt: { $last }.
    .open = Sprinten
    .rules = Löse so viele, wie du kannst, jedes mit der verlangten Zahl von Zügen. Sie werden immer schwerer. Auslassen kostet { $seconds } Sekunden. Um deine Wertung geht es nicht.
    .loading = Die Rätsel werden gemischt …
    .start = Los
    .again = Noch mal
    .skip = Auslassen
    .skip-cost = −{ $seconds } s
    .score = { $score } gelöst
    .over = Der Sprint ist vorbei
    .record = Neuer Rekord! Der alte war { $best }.
    .best = Dein Rekord ist { $best }.
    .skipped = Ausgelassenes Rätsel { $number } versuchen
    .leave = Zum Training

## ricochet/tv.ftl

ricochet-tv-rule =
    .slide = Ein Roboter rutscht, bis ihn eine Wand oder ein anderer Roboter stoppt.
    .goal = Bring den Roboter auf das Ziel in seiner Farbe. Die anderen helfen als Blocker.
    .barriers = Eine Barriere lenkt jeden Roboter ab, nur nicht den in ihrer Farbe.
    .must-ricochet = Der Roboter muss auf dem Weg ins Ziel abbiegen.
    .bid = Finde im Kopf einen Weg und biete die Zugzahl. Das erste Gebot dreht die Sanduhr um.
    .show = Wer am wenigsten bietet, zeigt den Weg und holt den Chip.
    .try = Probiere Wege auf deinem Handy. Der erste gefundene dreht die Sanduhr um.
    .shortest = Ist die Zeit um, holt der kürzeste Weg den Chip.
    .own-chip = Alle bekommen einen eigenen Chip. Deine Stufe sagt, wie viele Züge er braucht.
    .climb = Mit dem kürzesten Weg holst du ihn und steigst auf. Sonst steigst du ab.
    .together = Ihr spielt gemeinsam: Holt zusammen genug Chips.
ricochet-tv-choice = { $setting }: { $value }
ricochet-tv-leader =
    { $mode ->
        [classic] Niedrigstes Gebot
       *[other] Bisher am kürzesten
    }
ricochet-tv-more-bids = +{ $count }
ricochet-tv-lowest =
    { $moves ->
        [one] { $moves } Zug!
       *[other] { $moves } Züge!
    }
    .text =
        { $mode ->
            [classic] { $name } bietet am wenigsten.
           *[other] { $name } hat den kürzesten Weg.
        }
ricochet-tv-chip = Chip geholt!
    .text =
        { $moves ->
            [one] { $name } schafft es in { $moves } Zug.
           *[other] { $name } schafft es in { $moves } Zügen.
        }
    .ladder =
        { $count ->
            [one] { $names } holt einen Chip.
           *[other] { $names } holen je einen Chip.
        }

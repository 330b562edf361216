### RoboRally's lobby, variants and courses, and what a tap on the board explains.

## Options of a table, and personal settings

rally-setup-seconds =
    { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }
rally-setup-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
rally-setup-turns =
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
rally-setting-pace-help = In a slow game everyone plays when it suits them, and a turn runs as soon as all have programmed. Start once everyone has taken a seat.
rally-setting-timer = Timer
    .help = For the last player still programming.
rally-setting-lives = Lives
    .help = A robot with no lives left is out. Four lives need five or more players.
    .unlimited = Unlimited
rally-setting-turn-cap = Turn cap
    .help = After the last turn, the robot furthest along wins.
    .none = None
rally-setting-option-cards = Option cards
    .help = Ending a turn on a wrench and hammer earns an upgrade.
rally-helper = Helper
    .choose = Choose who may ask for a suggested program, such as a child. Everyone sees who has it.
    .chosen = They may ask for a suggested program.
    .has = Has the helper
    .suggest = Suggest
    .suggest-label = Suggest a program
error-no-helper = The host has not given your seat the helper.
rally-setting-ghost = Ghost
    .help = Shows where your program leads if nobody interferes.
rally-setting-play-on = Play on for places
    .help = The race goes on after the winner has finished.
rally-setting-ask-to-trump = Ask me to trump
    .help = It matters when going first would change where some robot ends up.
    .matters = If it matters
    .always = Always
    .never = Never

## How to play

rally-howto-flags = Be first to touch the flags in order. A flag counts if your robot ends a register on it.
rally-howto-program = Everyone fills five registers with cards, in secret. They run one register at a time, the highest number first.
rally-howto-hole-cards = Fill five registers from your secret hole cards, or leave them open for the flop: four cards that everyone may use, any number of times.
rally-howto-open-registers = Open registers go first, starting with the Button. Pencil a flop card in, and it plays itself unless something has got in the way.
rally-howto-trumps = With a hole card in the register you may trump a declaration, and move just before it.
rally-howto-slow =
    { $variant ->
        [holdem] This is a slow game: program, then close the page. If you are away when the turn runs, your pencilled cards are played and you do not trump.
       *[classic] This is a slow game: program, then close the page. When you come back, you see what you missed.
    }
rally-howto-board = After each register belts, pushers and gears move, and lasers fire, yours too. Robots push each other. Tap a cell to learn what it does.
rally-howto-damage = Damage costs you cards. With 5 damage or more, it also locks registers.
rally-howto-damage-and-power-down = { rally-howto-damage } Power down for a turn to repair it all.
rally-howto-option-cards =
    End a turn on { $sites ->
        [all] a flag or repair site
       *[hammer] a wrench and hammer
    } to draw an option card. The chip in the board’s corner says what each does.
rally-howto-destroyed =
    A pit, the edge or 10 damage { $lives ->
        [unlimited] destroys you
       *[limited] costs a life
    }. You come back at your last flag or repair site.

## Variants

rally-setup-variants = Variants
    .none = None
    .in-play = Variants in play
rally-variant-moving-targets = Moving Targets
    .help = Flags ride the belts, and dots show where each register leaves them. A flag that falls goes back to its start.
rally-variant-rotating-boards = Rotating Boards
    .help = Each flag scored tosses a coin. Heads turns that 12×12 board a quarter, under the robots and flags.
rally-variant-set-to-kill = Set to Kill
    .help = Robots’ lasers do double damage.
rally-variant-factory-rejects = Factory Rejects
    .help = Robots start with 2 damage, and cannot power down.
rally-variant-option-world = Option World
    .help = Nothing on the board repairs you. End a turn on a wrench or flag for an option card, on a wrench and hammer for two.
rally-variant-starting-option = Starting Option
    .help = Everyone starts with an option card.
rally-variant-secret-options = Secret Options
    .help = An option card lies face down until it is first used.
rally-variant-turn-seconds = Timed Turns
    .help = Everyone programs against one clock, which starts at the deal.
    .off = Off
    .chosen =
        { $seconds ->
            [120] Two-Minute Turns
           *[other] { $seconds }-Second Turns
        }
rally-variant-turn-cap = { rally-setup-turns }
    .help = If nobody has finished by then, the robot furthest along wins.
rally-variant-unlimited-lives = Unlimited lives
    .help = A destroyed robot always comes back.

## Choosing a course

rally-course = Course
rally-course-map = A map of { $name }
rally-course-browse = Browse courses
rally-course-choose = Choose a course
rally-course-load = Load a course file
    .help = Tiled maps (.tmx) load too. You can also drop a file on the lobby.
rally-course-untitled = Untitled
rally-course-mend = Open it in the editor
# It follows the name of a file and a colon.
rally-course-lacks =
    { $missing ->
        [docks] this board needs at least 2 docks, which you can add in the editor.
        [flags] this board has no flags, which you can add in the editor.
       *[both] this board has no flags and needs at least 2 docks, which you can add in the editor.
    }
rally-course-make = Make your own
rally-course-file = A course file
rally-course-from-file = From the host’s file
rally-course-file-fault = { $file }: { $fault }
rally-course-unplayable = Unplayable: { $fault }
rally-course-range = { $low }–{ $high }
# $players is a number or a range.
rally-course-size =
    { $players } players, { $flags ->
        [one] { $flags } flag
       *[other] { $flags } flags
    }
rally-course-in-holdem = Up to { $players } in Hold ’Em
rally-course-difficulty = Difficulty { NUMBER($difficulty, minimumFractionDigits: 1, maximumFractionDigits: 1) }
# $minutes and $turns are each a number or a range.
rally-course-length =
    { $minutes } min, { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
    .unknown = Length not measured
    .roughly =
        { $turns ->
            [one] About { $turns } turn
           *[other] About { $turns } turns
        }
rally-course-footnote = Difficulty runs from 1 to 5, by how often easy bots lose a life there. Lengths come from games of 4 and of 8 bots without variants, with 90 seconds added to each turn for programming.
rally-course-flags-on-belts = The flags start on belts, as shown.
rally-course-no-flag-moves = No flag will move: no belt here can carry one.
rally-course-some-flags-move = Only { $riding } of the { $flags } flags will move: the others have no belt to ride.
rally-course-no-board-turns = No board will turn: none here is 12×12.

## A player's own courses, and their clubs'

rally-shelf-own = Your courses
rally-shelf-clubs = From your clubs
rally-shelf-offered = For everyone
rally-shelf-unfinished =
    { $missing ->
        [docks] Needs docks
        [flags] Needs flags
       *[both] Needs docks and flags
    }
rally-shelf-edit = Edit
rally-shelf-copy = Edit a copy
rally-shelf-delete = Delete
    .title = Delete { $name }?
rally-shelf-share = Share
    .title = Share { $name }
    .help = Members can then pick it in their lobbies. It replaces any course of that name that you have shared there.
    .with = Share with { $club }
rally-shelf-shared-by = Shared by { $name } with { $club }
rally-shelf-unshare = Stop sharing
rally-shelf-no-room = This browser has no room to keep the course. Delete one of yours first.

## Making a course

rally-maker = Make me a course
    .help = Boards and flags are laid out at random, and bots try them first.
    .busy = Bots are trying some layouts. This takes a few seconds.
    .make = Make it
    .another = Another
    .use = Use it
rally-maker-players = Players
rally-maker-length = Length
    .short = Short: 6 turns
    .medium = Medium: 11 turns
    .long = Long: 20 turns
rally-maker-difficulty = Difficulty
    .easy = Easy
    .medium = Medium
    .hard = Hard

## What is on a cell. Its sentences are put one after another.

# Other messages include this one. They get $way too, so they can choose their own forms instead.
rally-cell-way =
    { $way ->
       *[N] north
        [E] east
        [S] south
        [W] west
    }
rally-cell-plain = Plain floor.
rally-cell-robot = { $name }, facing { rally-cell-way }, with { $damage } damage.
rally-cell-robot-and-lives =
    { $name }, facing { rally-cell-way }, with { $damage } damage and { $lives ->
        [one] { $lives } life
       *[other] { $lives } lives
    }.
# $cards is a list of rally-cell-card.
rally-cell-cards = Cards and their priorities: { $cards }.
rally-cell-card = { $card } ({ $priority }) in register { $register }
rally-cell-reward =
    { $reward ->
        [card] Ending the turn here draws an option card.
       *[repair] Ending the turn here repairs 1 damage.
    }
rally-cell-flag = Flag { $number }: end a register here, in order. { rally-cell-reward }
# $count is the number of names.
rally-cell-archive = { $names } would re-enter here.
# In these two, $sides is a list of rally-cell-way.
rally-cell-walls = Wall to the { $sides }.
rally-cell-edges = Open edge to the { $sides }: a robot that crosses it is destroyed.

## Board elements. $registers is a list of $count numbers.

rally-element-belts =
    Belt: carries { $load ->
        [flags] a robot or a flag
       *[robots] a robot
    } one cell { rally-cell-way } after each register. A bend turns it.
rally-element-express =
    Express belt: carries { $load ->
        [flags] a robot or a flag
       *[robots] a robot
    } { rally-cell-way }, two cells each register. A bend turns it.
rally-element-gears =
    Gear: turns a robot { $turn ->
        [left] left
       *[right] right
    } after each register.
rally-element-pits = Pit: a robot that enters is destroyed.
rally-element-repairs = Repair site: saves your place. { rally-cell-reward }
rally-element-upgrades =
    { rally-element-repairs } { $reward ->
        [card] The hammer draws a second.
       *[repair] It also earns an option card, if the table plays with them.
    }
rally-element-pushers =
    Pusher: shoves a robot { rally-cell-way } in { $count ->
        [one] register
       *[other] registers
    } { $registers }.
rally-element-lasers = Laser: { $beams } damage to the first robot in it after each register.
rally-element-crushers =
    Crusher: in { $count ->
        [one] register
       *[other] registers
    } { $registers }, it destroys a robot that ends the register here. Driving through is safe.
rally-element-trap-doors =
    Trap door: a pit in { $count ->
        [one] register
       *[other] registers
    } { $registers }. A robot falls if it is here when the door opens, or drives onto it.

## Captions of the board's elements as they act. $names lists $count robots or flags.
## A robot that is destroyed with no $lives left is out of the race.

rally-caption-belts = Belts carry { $names }
rally-caption-express = Express belts carry { $names }
rally-caption-gears = Gears turn { $names }
rally-caption-pushers = Pushers shove { $names }
rally-caption-crushers = A crusher comes down on { $names }
rally-caption-trap-doors = A trap door opens under { $names }
rally-fate-pits =
    { $lives ->
        [0] { $name } falls into a pit, and is out.
       *[other] { $name } falls into a pit.
    }
rally-fate-crushers =
    { $lives ->
        [0] { $name } is crushed, and is out.
       *[other] { $name } is crushed.
    }
rally-fate-trap-doors =
    { $lives ->
        [0] { $name } falls through a trap door, and is out.
       *[other] { $name } falls through a trap door.
    }

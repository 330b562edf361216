### RoboRally at a table and in a replay.
### $name is one player's name. $names is a list of them, and $count says how many are in it.
### $card is a program card's name, and $option is an option card's.

## Program cards. The short name is printed on the card, and has room for about six letters.

rally-card-u-turn = U-Turn
    .short = U-turn
rally-card-left = Rotate Left
    .short = Left
rally-card-right = Rotate Right
    .short = Right
rally-card-back = Back Up
    .short = Back
rally-card-move1 = Move 1
    .short = Move 1
rally-card-move2 = Move 2
    .short = Move 2
rally-card-move3 = Move 3
    .short = Move 3
rally-card-label = { $card }, priority { $priority }

## Captions of moves. $played is the program card, or the option cards that changed what it does.

rally-caption-card = { $name }: { $played } ({ $priority }){ rally-move-result }
rally-caption-flop-card = { $name }: { $played } ({ $priority }) from the flop{ rally-move-result }
rally-caption-trump-card = { $name } trumps with { $played } ({ $priority }){ rally-move-result }
rally-caption-copied =
    { $changes ->
        [0] { $name } is made to copy { $card }{ rally-move-result }
       *[other] { $name } is made to copy { $card } with { $played } ({ $priority }){ rally-move-result }
    }
rally-caption-drove-on = { $name } drives on{ rally-move-result }
# What the card's name leaves unsaid. Most moves need none of these four parts.
rally-move-result = { rally-move-result.motion }{ rally-move-result.push }{ rally-move-result.stop }{ rally-move-result.turn }
    .motion =
        { $motion ->
            [unmoved] , without moving
            [still] , standing still
            [turn]
                { $turn ->
                    [left] , only a left turn
                    [right] , only a right turn
                   *[back] , only a U-turn
                }
            [left] , { rally-move-result.cells } to the left
            [right] , { rally-move-result.cells } to the right
            [back] , { rally-move-result.cells } back
            [ahead] , { rally-move-result.cells } ahead
           *[usual] { "" }
        }
    .push =
        { $pushes ->
            [0] { "" }
           *[other] , pushing { $pushed }
        }
    .stop =
        { $obstacle ->
            [wall] , stopped by a wall{ rally-move-result.after }
            [robot] , stopped by { $blocker }{ rally-move-result.after }
           *[none] { "" }
        }
    .turn =
        { $lastTurn ->
            [left] , then a left turn
            [right] , then a right turn
            [back] , then a U-turn
           *[ahead] { "" }
        }
    .after =
        { $cells ->
            [0] { "" }
           *[other] { " " }after { rally-move-result.cells }
        }
    .cells =
        { $cells ->
            [one] { $cells } cell
           *[other] { $cells } cells
        }
rally-detail-pinned = A robot cannot be pushed through a wall.
rally-detail-trump = It goes before { $name }’s { $card }.

## Captions of moves that are shown at the same time, because they cannot touch each other.

# $count is 2 or more.
rally-group = Register { $register }: { $count } robots move at once
# The small print. $moves is a list of rally-group-move. With .besides-own, the title is the reader's own move.
rally-group-others = { $moves }.
    .besides-own = At the same time: { $moves }.
rally-group-move =
    { $obstacle ->
        [wall] { $name } ({ $card }, into a wall)
       *[none] { $name } ({ $card })
    }

## Flags that the board moves. The captions of its elements are in setup.ftl, with their other words.

rally-flag-in-list = flag { $flag }
rally-detail-flag-falls = Flag { $flag } falls.

## Captions of shots. $hits is a list of rally-hit. Only a caption's first hit says "damage", to save room.

rally-caption-lasers = Lasers fire
rally-volley-title = { $name } takes { $hits }
rally-volley-other = { $name } takes { $hits }.
rally-volley-more =
    { $count ->
        [one] { $count } more robot is hit.
       *[other] { $count } more robots are hit.
    }
rally-hit =
    { $source ->
        [board] { $damage } from a board laser
        [option] { $damage } from { $name }’s { $option }
       *[robot] { $damage } from { $name }
    }
rally-hit-first =
    { $source ->
        [board] { $damage } damage from a board laser
        [option] { $damage } damage from { $name }’s { $option }
       *[robot] { $damage } damage from { $name }
    }

## How a robot was lost or harmed. With no $lives left, it is out of the race.

rally-fate-destroyed =
    { $lives ->
        [0] { $name } is destroyed, and is out.
       *[other] { $name } is destroyed.
    }
rally-fate-edge =
    { $lives ->
        [0] { $name } falls off the edge, and is out.
       *[other] { $name } falls off the edge.
    }
rally-detail-locked =
    { $count ->
        [one] { $name } has { $count } locked register.
       *[other] { $name } has { $count } locked registers.
    }

## Captions of everything else in a turn. A .detail is the small print under its caption.

rally-turn = Turn { $turn }
rally-turn-and-register = Turn { $turn }, register { $register }
rally-detail-dealt = The cards are dealt.
rally-face-down-card = a face-down card
rally-caption-timed-out = Time is up for { $name }
rally-caption-programmed = Everyone has programmed
rally-caption-announced = { $name } will be powered down next turn
rally-caption-reveal = Register { $register }: cards up
rally-caption-button = { $name } takes the Button
rally-caption-declared = { $name } declares { $card }
rally-caption-locks = A register locks for { $names }
rally-caption-touch = A new re-entry point for { $names }
rally-flag-reached = { $name } reaches flag { $flag }!
    .with-option = { $name } reaches flag { $flag } with { $option }!
rally-flag-too-early = Flag { $flag } does not count for { $name } yet
    .one-at-a-time = Only one flag counts in each register.
    .in-order = Flags go in order, and flag { $next } comes first.
rally-caption-repairs = Repairs for { $names }
rally-caption-woke = { $name } wakes up
rally-caption-reentered = { $name } re-enters
rally-caption-withdrew = { $name } has left the race
rally-caption-restored = { $name } is back in the race
    .detail = The robot re-enters at the end of the turn.
rally-caption-option =
    { $targetCount ->
        [0] { $name } uses { $option }
       *[other] { $name } uses { $option } on { $targets }
    }
rally-caption-option-drawn = { $name } draws { $option }
rally-caption-option-lost = { $name } loses { $option }
rally-caption-option-shown = { $name } shows { $option }
rally-caption-armour = { $name } gives up { $option } to stop a hit
rally-caption-stored = { $name } keeps a card on { $option }
rally-caption-shoved = { $name }’s { $option } moves { $names }
rally-caption-shove-blocked = { $option } cannot move { $name }
    .detail = A wall is in the way.
rally-caption-shove-cancelled = { $option } cannot move { $name }
    .detail = Two robots would land on one cell, so both stay.
rally-caption-scrambled = { $name }’s next card is scrambled
rally-caption-controlled = { $name } is under Radio Control
rally-caption-released = { $name } is free of Radio Control
# Heads and tails are the sides of a coin.
rally-caption-rotated = Heads: the board turns under { $name }
    .detail = Robots and flags stay where they are.
rally-caption-tails = Tails: the board stays as it is
    .detail = A coin is tossed each time a robot reaches a flag.
rally-caption-jammed = Heads, but the board jams
    .detail = Turning it would cut a robot off from a flag.
rally-caption-uncovered = A pit opens again
    .detail = The re-entry point that covered it has moved on.
rally-caption-flags-back = Back to the start for { $flags }
rally-caption-scrapped = Every robot has seized up
rally-caption-capped = That was the last turn
    .detail = The robot furthest along wins.

## The headline while players program

rally-programming-goal = Program your way to flag { $flag }
rally-programming-reaches = This reaches flag { $flag }
rally-programming-fatal = Careful: register { $register } destroys you
rally-programming-others = Waiting for { $names }
rally-simulator-starting = The server is getting its bots ready. This happens only once, and can take a minute.
rally-programming-gap = Choose a card for register { $register } to see where the later ones lead.
rally-programming-turn = Turn { $turn }.
    .capped = Turn { $turn } of { $cap }.
    .last = Last turn.
rally-programming-ask-power-down = You will be asked about powering down, after the robots before you.
rally-programming-power-down = Next turn you sit out, powered down, and repair all damage.
# The chip is the picture on the button that opens the option cards.
rally-programming-idle-card = { $option } is face down and switched off. Tap the chip on the board to use it.
rally-programming-timeout = If time runs out, empty registers get random cards.
    .holdem = Registers left empty stay open for the flop.

## The headlines of the other questions. "Others" is what the players who are not asked see.

rally-announcing = Power down next turn?
    .others = { $names } may announce a power down
    .timeout = If time runs out, the robot keeps running.
rally-declaring = Declare for register { $register }
    .timeout = If time runs out, you declare { $card }.
    .others = { $names } declares for register { $register }
    .others-timeout = If time runs out, a card is declared for them.
rally-trumping = { $name } declares { $card }. Go first?
    .timeout = If time runs out, you don’t trump.
    .others-timeout = { $names } may trump. If time runs out, they don’t.
# The outcomes on the buttons suppose that these things happen: a list of .rival and of option cards.
rally-trumping-supposing = Shown with { $suppositions }.
    .rival = { $name } trumping
rally-waking = Wake up, or stay down?
    .others = { $names } may stay powered down
    .timeout = If time runs out, the robot wakes.
rally-reentering = Choose how you re-enter
    .timeout =
        { $power ->
            [down] If time runs out, you re-enter as shown, facing { rally-facing } and powered down.
           *[running] If time runs out, you re-enter as shown, facing { rally-facing }.
        }
    .others = { $names } is re-entering
    .others-timeout = If time runs out, the robot comes back by itself.
rally-choosing-others = { $names } decides on { $option }
    .timeout = If time runs out, the usual choice is made.
rally-choosing-timeout = { $option }. If time runs out: { $choice }.
rally-finished = The race is over
    .capped =
        { $turns ->
            [one] The robot furthest along after { $turns } turn wins.
           *[other] The robot furthest along after { $turns } turns wins.
        }
    .length =
        { $turns ->
            [one] { $course }, in { $turns } turn.
           *[other] { $course }, in { $turns } turns.
        }
rally-facing =
    { $facing ->
        [E] east
        [S] south
        [W] west
       *[N] north
    }

## Answers on their way to the table. $action is one of the rally-action messages.

rally-action-program = Your program
rally-action-declare = Your declaration of { $card }
rally-action-trump = Your trump
rally-action-wait = Your choice to wait
rally-action-power-down = Your choice about powering down
rally-action-reenter = Your re-entry
rally-action-choose = Your option card choice
rally-action-standing-choice = Your setting for { $option }
rally-action-ask-to-trump = Your setting for trumps
rally-action-recompile = Your request for a new hand
rally-action-take-stored = Your request for the Flywheel’s card
rally-unsent = Sending…
    .detail = { $action } counts if it reaches the table in time.
    .offline = Your choice is saved here. It is sent when the connection is back.
    .missed = { $action } may not have counted. The game went on while this page was cut off.

## Tips in a first game of Hold 'Em, for a child. Each points at what it names, and has at most three lines of 40 letters.

# A player who leaves registers empty is asked for a card in each, and the turn drags.
rally-tip-flop-and-plan = These are the flop cards: anyone may use and reuse them. Tap to plan all five moves!
# The Button is the dealer's disc in poker, and nothing to press.
rally-tip-button = This is the Button. Whoever has it plays a flop card next, and then passes it on.
rally-tip-trump = Trump means “me first!” You play your own card now, before their flop card.
rally-tip-close = Close this tip
rally-tips-again = Show the tips again
    .done = Each tip will come back when it next matters.

## Registers, the hand and the flop

rally-register =
    { $lock ->
        [locked] Register { $register }: { rally-register.holds }{ rally-register.partner }, locked
       *[free] Register { $register }: { rally-register.holds }{ rally-register.partner }
    }
    .holds =
        { $holds ->
            [card] { $card }
            [pencil] open, { $card } pencilled in
            [open] open
            [will-be-open] empty, so open
           *[empty] empty
        }
    .partner =
        { $pairing ->
            [paired] { " " }with { $partner }
           *[single] { "" }
        }
rally-register-open = open
rally-flop = The flop
    .token = FLOP
    .initial = F
rally-hand = Your hand
rally-hand-keys = Number keys place the cards of your hand; Backspace takes one back.
rally-pencil-in = Pencil in { $card }
rally-leave-open = Leave the next register open
rally-program-done = Done
rally-program-sending = Sending

## The small buttons beside the hand. Each line has room for about ten letters.

rally-power-switch = Power down
    .yes = Yes
    .no = No
    .ask = Ask
    .help = Sit out the next turn to repair all damage. “Ask” waits for the robots before you.
rally-pair = Pair
    .label = Pair with { $option }
    .short =
        { $id ->
            [crab_legs] Crab
           *[dual_processor] Dual
        }
rally-flywheel = Take
    .label = Take { $card } from the Flywheel
rally-recompile = Redeal
    .for-damage = New hand, for 1 damage
    .for-option = New hand, giving up { $option }

## Answering a question

rally-declare = Declare { $card }
    .fatal = Declare { $card } (fatal)
    .fatal-card = { $card }, which destroys you
# The .mark is drawn on the board, where the robot would end up. It is the letter in the circle.
rally-trump = Ⓣ Trump
    .mark = T
rally-wait = Ⓦ Wait
    .mark = W
rally-wake-up = Wake up
rally-stay-down = Stay down
rally-keep-running = Keep running
rally-power-down = Power down
rally-power-down-hint = A robot that is down repairs all its damage, and does nothing for one turn.
rally-reenter = Re-enter
    .face = Face { rally-facing }
    .other-cell = Other cell
    .powered-down = Powered down

## What trumping or waiting would do to a robot, on a button: "You: 2 east 1 north, facing west, 1 damage".

rally-outcome =
    { $who ->
        [you] You: { rally-outcome.result }
       *[rival] { $name }: { rally-outcome.result }
    }
    .result =
        { $moved ->
            [destroyed] destroyed
            [across] { rally-outcome.across }{ rally-outcome.changes }
            [along] { rally-outcome.along }{ rally-outcome.changes }
            [both] { rally-outcome.across } { rally-outcome.along }{ rally-outcome.changes }
           *[no] in place{ rally-outcome.changes }
        }
    .across =
        { $eastOrWest ->
            [east] { $columns } east
           *[west] { $columns } west
        }
    .along =
        { $northOrSouth ->
            [north] { $rows } north
           *[south] { $rows } south
        }
    .changes = { rally-outcome.facing }{ rally-outcome.damage }{ rally-outcome.flag }
    .facing =
        { $facing ->
            [same] { "" }
           *[other] , facing { rally-facing }
        }
    .damage =
        { $damage ->
            [0] { "" }
           *[other] , { $damage } damage
        }
    .flag =
        { $flag ->
            [0] { "" }
            [held] , takes a flag
           *[other] , flag { $flag }
        }
rally-outcomes =
    { $count ->
        [0] The same either way
        [1] { $first }
        [2] { $first }; { $second }
       *[other] { $first }; { $second }; { $more } more
    }

## While others decide

rally-waiting-running = Your program is in. Tap a cell to learn what it does.
rally-waiting-down = You are powered down this turn.
rally-waiting-destroyed = You re-enter when the turn ends.
rally-waiting-out = You are out of lives. Stay and watch.
rally-waiting-finished = You have finished. The rest race for places.
rally-waiting-for-deal = The next deal follows in a moment.
rally-waiting-change-pencil = Tap a pencilled card to change it.
rally-waiting-pencil = Tap a flop card to pencil it into register { $register }.

## What was decided for a player whose time ran out. A .later follows a note about their program.

rally-timeout-programming =
    { $empty ->
        [0] Time ran out in turn { $turn }, so your cards were played as you had placed them.
        [one] Time ran out in turn { $turn }, so { $empty } random card was played for you.
       *[other] Time ran out in turn { $turn }, so { $empty } random cards were played for you.
    }
    .holdem =
        { $empty ->
            [0] { rally-timeout-programming }
            [one] Time ran out in turn { $turn }, so { $empty } empty register stayed open.
           *[other] Time ran out in turn { $turn }, so { $empty } empty registers stayed open.
        }
rally-timeout-announcing = Time ran out in turn { $turn }, so you did not announce a power down.
    .unasked = You were away in turn { $turn }, so you did not announce a power down.
    .later = Later, you did not announce a power down.
rally-timeout-declaring = Time ran out in turn { $turn }, so a flop card was declared for you in register { $register }.
    .unasked = You were away in turn { $turn }, so a flop card was declared for you in register { $register }.
    .later = Later, a flop card was declared for you in register { $register }.
rally-timeout-trumping = Time ran out in turn { $turn }, so you did not trump in register { $register }.
    .unasked = You were away in turn { $turn }, so you did not trump in register { $register }.
    .later = Later, you did not trump in register { $register }.
rally-timeout-choosing = Time ran out in turn { $turn }, so the usual choice was made for { $option }.
    .unasked = You were away in turn { $turn }, so the usual choice was made for { $option }.
    .later = Later, the usual choice was made for { $option }.
rally-timeout-waking = Time ran out in turn { $turn }, so your robot woke up.
    .unasked = You were away in turn { $turn }, so your robot woke up.
    .later = Later, your robot woke up.
rally-timeout-reentering = Time ran out in turn { $turn }, so your robot re-entered facing its flag.
    .unasked = You were away in turn { $turn }, so your robot re-entered facing its flag.
    .later = Later, your robot re-entered facing its flag.
rally-close-note = Close this note

## The list of robots. Most of these are read out in place of a small picture.

rally-roster-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
rally-roster-out = out
rally-roster-button = The Button
    .initial = B
    .label = holds the Button
rally-roster-down = powered down
rally-roster-announced = powers down next turn
rally-roster-options = option cards: { $options }
rally-roster-awaited = still deciding
rally-roster-flags = flags
rally-roster-lives = lives
rally-roster-damage = damage
rally-roster-locks = locked registers

## The board, and playing a turn back

rally-board = The course, { $course }. The arrow keys explore it.
    .zoom-in = Zoom in
    .zoom-out = Show the whole course
# Drawn above a robot that is powered down, as if it snored.
rally-robot-asleep = zZ
rally-close-panel = Close
rally-playback-speed = Speed { $speed }×
rally-playback-skip = Skip
rally-playback-again = Again
    .label = Watch the last turn again
rally-playback-skipped = Skipped ahead, because your clock is running. Tap “Again” to see what you missed.

### Ricochet Robots at a table, in replays and in its set-up. The pages for playing alone use these too.
### A message that is named inside another, as `ricochet-direction` is, gets that message's variables.

## Robots, destinations and moves

ricochet-color =
    { $color ->
        [red] red
        [green] green
        [blue] blue
        [yellow] yellow
       *[black] black
    }
# By itself, or at the start of a sentence.
ricochet-color-capital =
    { $color ->
        [red] Red
        [green] Green
        [blue] Blue
        [yellow] Yellow
        [black] Black
       *[any] Any
    }
ricochet-direction =
    { $direction ->
        [N] north
        [E] east
        [S] south
       *[W] west
    }
ricochet-robot = { ricochet-color } robot
ricochet-move = { ricochet-color } { ricochet-direction }
ricochet-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
ricochet-chips =
    { $chips ->
        [one] { $chips } chip
       *[other] { $chips } chips
    }
ricochet-place = column { $column }, row { $row }
# For screen readers. $robots is a .robot for each, with .between between them.
ricochet-board = The board. Destination at { ricochet-place }. Robots: { $robots }.
    .robot = { ricochet-color } at { ricochet-place }
    .between = { "; " }

## The round's task

ricochet-goal =
    { $color ->
        [any] Any robot to the swirl
       *[other]
            { ricochet-color-capital } to its { $symbol ->
                [vortex] swirl
                [triangle] triangle
                [square] square
                [hexagon] hexagon
               *[circle] circle
            }
    }
ricochet-task =
    { $ricochet ->
        [needed] { ricochet-goal }, by ricochet
       *[free] { ricochet-goal }
    }
    .sentence = { ricochet-task }.
    .in-range = { ricochet-task } ({ ricochet-range })
    .out-of-range = { ricochet-task } (any length this time)
# How many moves the shortest route of each chip takes at this table.
ricochet-range =
    { $range ->
        [at-least] { $least }+ moves
        [at-most]
            up to { $most ->
                [one] { $most } move
               *[other] { $most } moves
            }
        [exactly]
            { $most ->
                [one] { $most } move
               *[other] { $most } moves
            }
       *[between] { $least } to { $most } moves
    }

## What the table is waiting for. A `.clock` says what happens when the time is up.

ricochet-dealing = Looking for a chip that takes { ricochet-range }
    .clock = If time runs out, any chip will do.
ricochet-judging = Checking { $name }’s route against par
    .clock = If time runs out, the route wins.
ricochet-thinking =
    .clock = If time runs out, this one is skipped.
    .robots-moved = The robots have new places.
ricochet-bidding =
    .clock =
        { $mode ->
            [classic] When time is up, the lowest bid is tried.
           *[other] When time is up, the shortest route wins.
        }
ricochet-showing = { $name } shows a route: { $shown } of { $moves }
    .own = Show your route: { $shown } of { $moves }
    .clock = If time runs out, the bid fails.
ricochet-showing-offline =
    .carry-on = Carry on.
    .clock = The table waits for you once, for up to 30 seconds.
ricochet-showing-away = Waiting for { $name } to reconnect
    .progress = { $shown } of { $moves } moves shown.
    .own = The table is waiting for you.
    .lost = { $name } lost their connection, and did not come back in time.
ricochet-review =
    .clock = When time is up, the next round starts.
    .last = That was the last round.
ricochet-chips-left = { ricochet-chips } left.
    .to-win = { ricochet-chips } left, { $needed } to win.
ricochet-solver-starting = The server is getting its solver ready. This happens only once, and can take a minute.
ricochet-search-cut-off = The search was cut off. Try again.

## Par and catch-up

ricochet-par =
    .met =
        { $who ->
            [you] You made par.
           *[other] { $name } made par.
        }
    .rested = No par this round: the shortest route was not found in time.
    .missed =
        { $who ->
            [you] Your { $moves } missed par: the leader needs the shortest route.
           *[other] { $name }’s { $moves } missed par: the leader needs the shortest route.
        }
    .leads =
        { $who ->
            [you] Par: you lead, and need the shortest route.
           *[other] Par: { $name } leads, and needs the shortest route.
        }
ricochet-par-tag = par
    .title = Needs the shortest route
ricochet-catch-up =
    .goes = Catch-up: { $name } has fewer chips, so goes before { $passed }.
    .went = Catch-up: { $name } has fewer chips, so went before { $passed }.
    .mark = goes ahead by catch-up

## Bids

ricochet-bid-dialog = Bid
ricochet-bid = Bid { $moves }
    .or-more = Bid { $moves } or more
    .sending = sending…
ricochet-queue =
    { $mode ->
        [classic] Bids, in the order they will be tried
       *[other] Routes, shortest first
    }
    .empty =
        { $mode ->
            [classic] No bids yet
           *[other] No routes yet
        }

## Moving the robots

ricochet-steer = Move { ricochet-direction }
ricochet-steering-keys = Keys: { $letters } pick a robot, arrows move it.
ricochet-cannot-move = The { ricochet-color } robot cannot move { ricochet-direction } from there.
ricochet-move-paused = The game is paused. Make your move when it goes on.
ricochet-undo = Undo
ricochet-start-again = Start again, after { ricochet-moves }
ricochet-give-up = Give up
ricochet-watch-board = Watch the board.

## A player's own route in a race

ricochet-route =
    .paused = Your route of { $moves } will be sent when the pause ends.
    .refused = Your route of { $moves } did not count.
    .sending = Your route of { $moves } is being sent…
    .offline = Your route of { $moves } will be sent when you are online.
    .late = Your route of { $moves } came too late, and did not count.
    .last-late = Your last route came too late, and did not count.
    .private = Only you can see your moves.
    .longer = That took { ricochet-moves }. Your { $shortest } still counts.
    .counts = Your route of { $moves } counts.
ricochet-send-again = Send again

## Actions, as the $action of `sending-refused` and `sending-accepted`

ricochet-action =
    .bid = Your bid of { $moves }
    .route = Your route of { ricochet-moves }
    .move = Your move
    .give-up = Your choice to give up
    .keep = Your vote to keep the chip
    .skip = Your vote to skip the chip
    .wait = Your vote to wait
    .move-on = Your vote to move on

## Voting to move on

ricochet-vote =
    { $phase ->
        [thinking] Skip chip
        [bidding] I’m done
       *[review] Next chip
    }
    .tally = { ricochet-vote } { $votes }/{ $voters }
    .take-back = { $label }: take back
ricochet-awaited = Waiting for { $names }.
    .all-away =
        { $count ->
            [one] Waiting for { $names }, who is away.
           *[other] Waiting for { $names }, who are away.
        }
    .name-away = { $name } (away)

## Captions of events

ricochet-caption-bid =
    { $mode ->
        [classic] { $name } bids { $moves }
       *[other] { $name } finds a route of { $moves }
    }
    .catch-up =
        { $mode ->
            [classic] { $name } bids { $moves }, and with fewer chips goes before { $passed }
           *[other] { $name } finds a route of { $moves }, and with fewer chips goes before { $passed }
        }
ricochet-caption-demonstration = { $name } shows { ricochet-moves }
ricochet-caption-slide = Move { $number }: { ricochet-color-capital } { ricochet-direction }
ricochet-caption-failed =
    { $why ->
        [gave_up] { $name } gave up
        [too_slow] { $name } ran out of time
        [away] { $name } lost their connection, and did not come back in time
        [left] { $name } left the table
        [over_par] { $name } missed par: there is a shorter route
       *[spent] { $name } ran out of moves
    }
ricochet-shortest-route = The shortest route: { ricochet-moves }
    .of-round = The shortest route of round { $round }: { ricochet-moves }
    .unknown = No shortest route is known for round { $round }

## How a round ended. $best is the length of the shortest route.

ricochet-won = { $name } did it in { $moves }
    .longer = { $name } did it in { $moves }; { $best } was possible
    .shortest = { $name } did it in { $moves }, the best possible
ricochet-not-won =
    { $ending ->
        [no_bid] Nobody found a route
        [skipped] Skipped
       *[failed] Nobody took the chip
    }
    .possible = { ricochet-not-won }; { $best } was possible
    .unreachable = No route reaches this chip
ricochet-watch-route = Watch this route
ricochet-shortest = Shortest
    .searching = Working out the shortest route…
    .gave-up = Too hard to solve in time. It takes at least { ricochet-moves }.
    .none = Nobody can take this chip from here.
# The different shortest routes. $more says that the page has not been given all of them.
ricochet-ways =
    { $more ->
        [more] { $count } ways or more
       *[all] { $count } different ways
    }
    .one-of = Way { $number } of { $count }
    .only = The only way

## Standings

ricochet-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
ricochet-over-best = { ricochet-moves } over the best
ricochet-mark-done = done
ricochet-mark-winner = winner
ricochet-solo-score = { ricochet-chips }, { ricochet-over-best }
    .with-misses = { ricochet-chips } in { $rounds } rounds, { ricochet-over-best }

## Replays

ricochet-round = Round { $round }
    .with-task = Round { $round }. { ricochet-task }.
ricochet-rounds = Rounds
    .none = No round was finished. Back
    .replay = Replay
    .try-again = Try this one again
    .next = Next round
    .own = Your rounds
    .whose = Whose rounds
    .winners = Winners
# What one player did in a round. $best is the length of the shortest route.
ricochet-effort =
    { $kind ->
        [bid] A bid of { $moves }
       *[route] A route of { $moves }
    }
    .shortest = { ricochet-effort }, the best possible
    .against = { ricochet-effort }; the shortest was { $best }
    .none =
        { $kind ->
            [bid] No bid
           *[route] No route
        }
    .none-possible = { ricochet-effort.none }; { $best } was possible
    .won = It won the chip.
    .hints =
        { $hints ->
            [one] With { $hints } hint.
           *[other] With { $hints } hints.
        }
ricochet-took =
    .seconds =
        { $count ->
            [one] It took { $count } second.
           *[other] It took { $count } seconds.
        }
    .minutes = It took { $count } minutes.
    .hours = It took { $count } hours.

## The table's options. A `.help-race`, `.help-solo` or `.help-ladder` takes the place of `.help` in that mode.

ricochet-option-mode = Mode
ricochet-option-chips-to-win = Length
    .help = The short game is won at 8, 6 or 5 chips with 2, 3 or 4 players.
ricochet-option-range = Difficulty
    .help = The length of each chip’s shortest route.
ricochet-option-catch-up = Catch-up
    .help = In a tie, the player with fewer chips goes first.
ricochet-option-par = Par
    .help = Whoever leads by two chips needs the shortest possible route.
ricochet-pace-help =
    { $mode ->
        [classic] In a slow game everyone plays when it suits them. It is played as a race, with no bidding.
       *[other] In a slow game everyone plays when it suits them, and a round ends as soon as all are done.
    }
ricochet-slow-rule = This is a slow game: come when you like. When you have no more to try, say that you are done, so that the round can end early.
ricochet-missed = Round { $round } ended while you were away.
    .next = Go on
    .skip = Skip to now
ricochet-option-hourglass = Hourglass
    .help = How long the others have after the first bid.
    .help-race = How long the others have after the first route is found.
    .help-solo = How long you have for each chip.
    .help-ladder = How long everyone has for their chip.
ricochet-option-move-seconds = Time for each move
    .help = While a route is shown. It keeps bids honest.
ricochet-option-black-robot = Black robot
    .help = A fifth robot, with no destination of its own.
ricochet-option-barriers = Barriers
    .help = Diagonals turn every robot but the one of their colour.
ricochet-option-must-ricochet = Must ricochet
    .help = The robot that scores must have turned a corner.
ricochet-mode =
    { $mode ->
        [race] Race
        [ladder] Ladder
        [solo] Alone
       *[classic] Bidding
    }
    .help =
        { $mode ->
            [race] Everyone tries routes on their own board. The shortest takes the chip.
            [ladder] Each player gets a chip at their own level, so all can win one.
            [solo] Find the shortest route before time runs out.
           *[classic] The classic game. Bid a number of moves; the lowest bidder shows the route.
        }
    .mixed = for mixed tables
ricochet-handicaps = Handicaps
    .none = None
ricochet-length =
    .all = All 17 chips
    .short = Short game
    .first-to = First to { $chips }
ricochet-difficulty =
    { $range ->
        [any] Any
        [at-most]
            Up to { $most ->
                [one] { $most } move
               *[other] { $most } moves
            }
       *[other] { ricochet-range }
    }
ricochet-seconds =
    { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }

## How to play

ricochet-rule =
    .goal = Each round lights up a destination. The robot of its colour must stop on it; any robot will do for the swirl.
    .slide = A robot slides until a wall or another robot stops it. Move any of them, in any order, to make blockers.
    .barriers = A diagonal barrier turns every robot but its own colour. No robot may stop on one.
    .must-ricochet = The robot that scores must have moved both across and up or down.
    .bid = Find a route in your head, and tap its number of moves. The first bid turns the hourglass; you may still bid lower.
    .show = The lowest bidder shows the route: pick a robot, then swipe or use the arrows. If it works, they take the chip.
    .try = Try routes on your own board: pick a robot, then swipe or use the arrows. When the hourglass is out, the shortest takes the chip.
    .points = Every route scores a point, and the shortest possible two.
    .catch-up = Catch-up: in a tie, the player with fewer chips goes first.
    .par = Par: whoever leads everyone by two chips takes a chip only with the shortest possible route.
    .winner = Most chips wins.

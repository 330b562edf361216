### RoboRally's puzzles.

## The menu

rally-puzzle-title = RoboRally puzzles
    .tab = { rally-puzzle-title } · Robotable
rally-puzzle-daily = Today’s puzzle
    .about =
        { $solved ->
            [yes] Solved.
           *[no] The same for everyone.
        } { $days ->
            [0] Solve one each day for a streak.
            [one] Your streak is 1 day.
           *[other] Your streak is { $days } days.
        }
    .play =
        { $solved ->
            [yes] Play again
           *[no] Play
        }
    .too-early = The puzzle of { $date } is not out yet.
rally-puzzle-endless = Endless puzzles
    .about = One hand and one goal, with a new twist each time.
    .new = New puzzle
rally-puzzle-grade =
    { $grade ->
        [easy] Easy
        [hard] Hard
       *[medium] Medium
    }
    .label = Difficulty
    .help =
        { $grade ->
            [easy] At least 1 program in 120 works.
            [hard] Fewer than 1 program in 600 works.
           *[medium] At least 1 program in 600 works.
        }
rally-puzzle-themes = Practise one thing
    .about = Each puzzle explains it, and cannot be solved without it.
rally-puzzle-options = Try an option card
    .about = In a race, you draw one by ending a turn on an upgrade site.
rally-puzzle-to-school = New to RoboRally? Start with the lessons.
rally-puzzle-theme-belts = Belts and gears
rally-puzzle-theme-pushers = Pushers
rally-puzzle-theme-repairs = Repairs
rally-puzzle-theme-power-down = Powering down
rally-puzzle-theme-rival = A rival
rally-puzzle-theme-holdem = Hold{ "\u00a0" }’Em
rally-puzzle-theme-trump = The trump

## A puzzle

rally-puzzle-dealing = Finding a puzzle…
    .failed = The puzzle did not open
rally-puzzle-heading = { $theme } · { $grade }
    .daily = { $date } · { $grade }
rally-puzzle-menu = Menu
rally-puzzle-all = All puzzles
rally-puzzle-next = Next puzzle
rally-puzzle-goal-flag = Reach the flag
rally-puzzle-goal-repair = End the turn with less damage
rally-puzzle-goal-unharmed = Reach the flag with no damage
# It stands before the rival's five cards.
rally-puzzle-rival-cards = Bo:

## What each theme teaches

rally-puzzle-teach-belts = After every card, a belt carries you and a gear turns you. Your cards alone will not get you there.
rally-puzzle-teach-pushers = A pusher shoves you one cell if you stand at it after your card, but only in the registers that it shows.
rally-puzzle-teach-repairs = A repair site mends one point of damage, but only if you stand on it after register 5.
rally-puzzle-teach-power-down = Switch Power down to Yes, and all your damage is repaired next turn. You play no cards then, but belts still carry you.
rally-puzzle-teach-rival = Robots push each other, and the higher number goes first. Use Bo to get there. Your outline ignores Bo.
rally-puzzle-teach-holdem = Any register may take a shared flop card, on green, and you may use the same one again. Your own cards work once.
rally-puzzle-teach-trump = Bo’s first card is from the flop, so it runs before yours, unless you trump it with a card of your own.
rally-puzzle-teach-brakes = You have Brakes: as a Move 1 runs, you may choose to stand still. The outline shows the usual move.
rally-puzzle-teach-fourth-gear = You have Fourth Gear: as a Move 3 runs, you may choose to go four cells. The outline shows the usual three.
rally-puzzle-teach-reverse-gear = You have Reverse Gear: as a Back Up runs, you may choose to go two cells. The outline shows the usual one.
rally-puzzle-teach-crab-legs = You have Crab Legs: place a Move 1, tap Pair and then a Rotate, and you step to that side without turning.
rally-puzzle-teach-dual-processor = You have Dual Processor: place a move, tap Pair and then a turn. You go one cell less (two with a U-Turn), then turn.

## Hints

rally-puzzle-hint =
    .more = More
    .hide = Hide
rally-puzzle-hint-floor = In one solution, the floor first moves or turns you in register { $register }.
rally-puzzle-hint-pushers = In one solution, a pusher first shoves you in register { $register }.
rally-puzzle-hint-rival = In one solution, Bo first changes your route in register { $register }.
rally-puzzle-hint-trump = Put one of your own cards in register { $register }, and trump with it.
rally-puzzle-hint-option = In one solution, you first use { $option } in register { $register }.
rally-puzzle-hint-facing =
    { $facing ->
        [E] One solution ends the turn facing right.
        [S] One solution ends the turn facing down.
        [W] One solution ends the turn facing left.
       *[N] One solution ends the turn facing up.
    }
rally-puzzle-hint-card = Register { $register }: { $card }.
rally-puzzle-hint-flop-card = Register { $register }: { $card } from the flop.
rally-puzzle-hint-trump-card = Register { $register }: { $card }, as a trump.
rally-puzzle-hint-option-card = Register { $register }: { $card }, with { $option }.
rally-puzzle-hint-pair = Register { $register }: { $card }, paired with { $pair }.

## After an attempt

rally-puzzle-solved = Solved!
    .how-few =
        { $working ->
            [one] Of { $programs } programs, only yours works.
           *[other] Of { $programs } programs, only { $working } work.
        }
    .hints =
        { $hints ->
            [0] You took no hint.
            [one] You took 1 hint.
           *[other] You took { $hints } hints.
        }
    .streak =
        { $days ->
            [one] Your streak is 1 day.
           *[other] Your streak is { $days } days.
        }
rally-verdict-missed-site = Your last register did not end on a repair site. Passing over one repairs nothing.
rally-verdict-repair-undone = The site repaired one point, but a laser hit you on the way.
rally-verdict-still-damaged = You reached the flag, but with your damage. Only a power down repairs it all.
rally-verdict-stayed-up = Your damage stays. To repair it, switch Power down to Yes before you tap Done.
rally-verdict-not-carried = You powered down, but the belts did not carry you to the flag.
rally-verdict-hit-while-down = The belts carried you to the flag, but a laser hit you while you were down.

### The words for RoboRally's codes and ids, as the server sends them.
### Programs get the same English from the server, and tests/test_server_words.py holds the two equal.

## Option cards. `.standing-*` are the ways in which a card can decide for its owner.

rally-option-card-extra-memory = Extra Memory
    .description = You are dealt one more card each turn.
rally-option-card-recompile = Recompile
    .description = Once a turn, before placing a card, trade your hand for a new one and take a point of damage.
    .standing-never = Only by hand
    .standing-few-moves = Under two Moves
rally-option-card-conditional-program = Conditional Program
    .description = Keep one spare card for this turn, and swap it into a register just before the reveal.
    .standing-trouble = Ask once pushed
    .standing-ask = Ask every register
    .standing-never = Keep none
rally-option-card-flywheel = Flywheel
    .description = Keep one spare card, and add it to your hand on any later turn.
    .standing-ask = Ask me
    .standing-always = Keep the highest
    .standing-never = Keep none
rally-option-card-abort-switch = Abort Switch
    .description = After a reveal, you may swap that card and the rest of your program for cards off the deck.
    .standing-trouble = Ask in trouble
    .standing-ask = Ask every register
    .standing-never = Never
rally-option-card-brakes = Brakes
    .description = You may stand still on a Move 1.
    .standing-ask = Ask me
    .standing-always = Always
    .standing-never = Never
rally-option-card-fourth-gear = Fourth Gear
    .description = You may go four cells on a Move 3.
    .standing-ask = Ask me
    .standing-always = Always
    .standing-never = Never
rally-option-card-reverse-gear = Reverse Gear
    .description = You may go back two cells on a Back Up.
    .standing-ask = Ask me
    .standing-always = Always
    .standing-never = Never
rally-option-card-crab-legs = Crab Legs
    .description = Pair a Move 1 with a Rotate in one register to step to that side without turning.
rally-option-card-dual-processor = Dual Processor
    .description = Pair a move with a turn in one register: go one cell less (two with a U-Turn), then turn.
rally-option-card-gyroscopic-stabilizer = Gyroscopic Stabilizer
    .description = Switch it on for a turn, and neither gears nor belt bends turn you.
    .standing-never = Off
    .standing-always = On
    .standing-ask = Ask each turn
rally-option-card-ramming-gear = Ramming Gear
    .description = A robot that you drive into takes a point of damage, even if it does not budge.
rally-option-card-mini-howitzer = Mini Howitzer
    .description = In place of your laser: one point of damage and a shove of one cell. Five shots.
    .standing-ask = Ask me
    .standing-always = Always
    .standing-never = Never
rally-option-card-pressor-beam = Pressor Beam
    .description = In place of your laser: shove the target one cell away.
    .standing-ask = Ask me
    .standing-always = Always
    .standing-never = Never
rally-option-card-tractor-beam = Tractor Beam
    .description = In place of your laser: pull a target that is not next to you one cell closer.
    .standing-ask = Ask me
    .standing-always = Always
    .standing-never = Never
rally-option-card-scrambler = Scrambler
    .description = In place of your laser: the target's next card is swapped for one off the deck.
    .standing-ask = Ask me
    .standing-always = Always
    .standing-never = Never
rally-option-card-radio-control = Radio Control
    .description = In place of your laser: the target copies your cards for the rest of the turn, even if you fall.
    .standing-ask = Ask me
    .standing-always = Always
    .standing-never = Never
rally-option-card-rear-firing-laser = Rear-Firing Laser
    .description = You also shoot straight behind you.
rally-option-card-high-power-laser = High-Power Laser
    .description = Your front laser may go through one wall or one robot, and hit a robot beyond as well.
    .standing-always = Always
    .standing-ask = Ask me
    .standing-never = Never
rally-option-card-double-barreled-laser = Double-Barreled Laser
    .description = Your laser fires twice, for two points of damage.
rally-option-card-fire-control = Fire Control
    .description = When your front laser hits, you may pick a register for that point of damage to lock, or destroy an option card and do no damage.
    .standing-ask = Ask me
    .standing-always = Cards, else locks
    .standing-never = Plain damage
rally-option-card-power-down-shield = Power-Down Shield
    .description = While you are powered down, stops one point of damage from each side in every register.
rally-option-card-ablative-coat = Ablative Coat
    .description = Soaks up your next three points of damage, and is then gone.
rally-option-card-circuit-breaker = Circuit Breaker
    .description = End a turn with three or more damage, and you are powered down for the next.
rally-option-card-superior-archive = Superior Archive
    .description = When you are destroyed, you come back with no damage.
rally-option-card-mechanical-arm = Mechanical Arm
    .description = You also touch one flag or site in the eight cells around you, but not through a wall. At the end of the turn it serves you as if you stood on it.
    .standing-nearest = Choose for me
    .standing-ask = Ask me
rally-option-card-armour = Armour
    .setting = Cards as armour
    .description = Each option card that you give up stops one point of damage.
    .standing-locks = Ask before locks
    .standing-ask = Ask every hit
    .standing-survive = Only to survive
    .standing-always = Always
    .standing-never = Never
rally-option-card-tricksy = Tricksy
    .description = You keep one of three option cards, and the others go under the deck.
rally-option-card-forfeit = A lost life
    .setting = Card lost with a life
    .description = Each life that you lose costs one option card.
    .standing-ask = Ask me
    .standing-oldest = The oldest
rally-option-card-unknown = Face-down card
    .description = Only its owner knows it, until it is first used.

## Option cards that players hold. $option is a card's name.

rally-held-with-card = { $option } (holding { $card })
rally-held-with-unknown-card = { $option } (holding a card)
rally-held-with-uses = { $option } ({ $left } left)
rally-held-face-down = { $option }, face down
# $choice is one of the `.standing-*` above. Being asked shows rivals a face-down card.
rally-held-choice-reveals = { $choice } (shows it)
rally-held-title = Option cards
rally-held-yours = Yours, and when to use them
rally-held-how-to-pair = To use it, place a move card, tap Pair, then tap a turning card.
rally-held-choose-ahead = A question would give a face-down card away, so choose ahead when to use it.

## Questions from option cards. $option is an option card's name, and $card is a program card's.

rally-offer-armour = Give up a card to stop 1 damage?
rally-offer-armour-or-lock = You are about to lock a register. Give up a card to stop 1 damage?
rally-offer-armour-or-wreck = You are about to be destroyed. Give up a card to stop 1 damage?
rally-offer-armour-some = Give up a card to stop 1 of { $points } damage?
rally-offer-armour-some-or-lock = You are about to lock a register. Give up a card to stop 1 of { $points } damage?
rally-offer-armour-some-or-wreck = You are about to be destroyed. Give up a card to stop 1 of { $points } damage?
rally-offer-keep-option = Which option card do you keep?
rally-offer-forfeit = You are destroyed. Which card do you give up?
rally-offer-keep-spare = Keep a spare card on { $option }?
rally-offer-swap-spare = Swap your spare card into register { $register }?
rally-offer-abort = Run cards off the deck for the rest of this turn?
rally-offer-other-distance = Use { $option } on this { $card }?
rally-offer-stabilize = Stop gears and bends turning you this turn?
rally-offer-fire-weapon = Fire { $option } in place of your laser?
rally-offer-shoot-through-wall = Shoot through the wall at the robot beyond?
rally-offer-shoot-through-robot = Shoot through the robot at the robot beyond?
rally-offer-aim-hit = What should your hit do?
rally-offer-arm-touch = Which one does your arm touch?
rally-offer-arm-archive = Which site takes your archive?

## Answers to those questions

rally-offer-option-card = { $option }
rally-offer-take-damage = Take the damage
rally-offer-keep-none = Keep none
rally-offer-keep-card = Keep { $card }
rally-offer-carry-on = Carry on
rally-offer-run-card = Run { $card }
rally-offer-abort-program = Abort program
rally-offer-move = Move { $steps }
rally-offer-move-and-turn = Move { $steps } and turn
rally-offer-back = Back { $steps }
rally-offer-back-and-turn = Back { $steps } and turn
rally-offer-only-turn = Only turn
rally-offer-stand-still = Stand still
rally-offer-leave-off = Leave off
rally-offer-switch-on = Switch on
rally-offer-fire-laser = Fire laser
rally-offer-fire-howitzer = Fire howitzer
rally-offer-shove-away = Shove away
rally-offer-pull-closer = Pull closer
rally-offer-scramble = Scramble it
rally-offer-take-control = Take control
rally-offer-stop-short = Stop short
rally-offer-shoot-through = Shoot through
rally-offer-plain-damage = Plain damage
rally-offer-face-down-card = Face-down card { $number }
rally-offer-lock-register = Lock register { $register }
rally-offer-flag = Flag { $flags }
rally-offer-repair-site = Repair site { $x }, { $y }
rally-offer-upgrade-site = Upgrade site { $x }, { $y }
rally-offer-cell = Cell { $x }, { $y }
rally-choice-list = Your choice
# In a row of program cards, the one that stands for keeping no card.
rally-choice-no-card = None

## Lessons. `.moral` is shown after a pass.

rally-lesson-program = Program your robot
    .text = Tap cards to fill your five registers, which run from left to right. An outline shows where they lead. End a register on the flag, and mind the pits.
    .hint = Drive 2, turn right and drive 3. Then face the flag. Tap a placed card to take it back.
    .moral = In a race you choose five cards out of nine each turn, and touch the flags in order.
rally-lesson-belts = Ride the belt
    .text = After every card, a belt carries you one cell, even if you only turned. The flag is too far to drive to. Ride to the gap, and get off in time.
    .hint = Step onto the belt. Turn left and then right, to ride on and face north again.
    .moral = Turning on the spot is how a robot waits. Tap any cell to learn what it does.
rally-lesson-gears = Let the floor steer
    .text = You hold no turning card. An express belt carries you two cells, and turns you as it carries you onto a bend. A gear turns you if you end a register on it.
    .hint = Move 1 lets the express belt turn you east. Stop on the gear with Move 3 still to play.
    .moral = After each card the floor acts in order: express belts, all belts, pushers, then gears.
rally-lesson-pushing = Push, and go first
    .text = Bo is about to take the flag, with a Move 1 numbered 570. In each register the highest number moves first, and robots push each other. Get there instead.
    .hint = You hold two Move 1 cards. Open with the one above 570, to push Bo aside before Bo moves.
    .moral = A pushed robot still plays its card, from wherever it now stands. In a race you cannot see your rivals’ cards, and the outline knows nothing of them.
rally-lesson-lasers = Dodge the lasers
    .text = Lasers fire only at the end of a register, so you can drive through a beam. Every robot fires one straight ahead, and Bo is staying put. Reach the flag with no damage.
    .hint = Never stop in a beam, or in the column that Bo faces. Open with Move 2, then Move 3.
    .moral = Each point of damage costs you a card in every deal. From 5 it locks registers, and 10 destroys you. Power down for a turn to repair it all.
rally-lesson-flop = Hold ’Em: flop and Button
    .text = Tap FLOP to leave a register open. As it runs, you choose any shared card on green, as often as you like. Bo has the Button, so chooses first, and will shove you.
    .hint = Leave all five open. After the shove, declare Move 1, Rotate Right, Move 2 and Move 1 again.
    .moral = The Button passes to whoever declares next. To save time, tap a flop card while programming: it is pencilled in, and plays itself unless something gets in the way.
rally-lesson-trump = Hold ’Em: the trump
    .text = Flop cards run first, and Bo’s will push you into the pit. But a card from your own hand may trump it, and run just before. Escape to the flag.
    .hint = Put your own Move 2 in register 1, and answer Trump. Then turn right, and take Move 3 from the flop.
    .moral = Your own cards can go first, and open registers can adapt. That is all you need for a race.

## Why an attempt at a lesson failed. $rival is the other robot's name.

rally-verdict-ran-out =
    Your five registers ran out { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    } from the flag.
rally-verdict-shot = In register { $register } lasers destroyed you.
rally-verdict-carried =
    .pit = In register { $register } a belt carried you into a pit.
    .edge = In register { $register } a belt carried you off the edge.
rally-verdict-shoved =
    .pit = In register { $register } a pusher shoved you into a pit.
    .edge = In register { $register } a pusher shoved you off the edge.
rally-verdict-drove =
    .pit = In register { $register } you drove into a pit.
    .edge = In register { $register } you drove off the edge.
rally-verdict-pushed =
    .pit = In register { $register } { $rival } pushed you into a pit.
    .edge = In register { $register } { $rival } pushed you off the edge.
rally-verdict-pushed-by-flop =
    .pit = In register { $register } { $rival } pushed you into a pit: only a trump can get you away first.
    .edge = In register { $register } { $rival } pushed you off the edge: only a trump can get you away first.
rally-verdict-damaged =
    .wall = You reached the flag, but damaged: register { $register } ended in the line of a wall laser.
    .rival = You reached the flag, but damaged: register { $register } ended in the line of { $rival }’s laser.
rally-verdict-beaten = { $rival } took the flag in register { $register }.
    .priority = { $rival } took the flag in register { $register }: card { $other } runs before your { $own }.

## The course checker's faults and advice. Each is an item of a list, and $number is a flag's or a dock's.

rally-finding-too-few-docks = a course needs at least 2 docks
rally-finding-flag-count = a course needs from 1 to { $most } flags
rally-finding-file-too-long = the file has { NUMBER($length, useGrouping: 0) } characters, and a table takes { NUMBER($most, useGrouping: 0) }
rally-finding-dock-drops = dock { $number } at { $x },{ $y } drops its robot before the first card
rally-finding-cannot-rest =
    .belts = flag { $number } at { $x },{ $y } is unreachable: belts carry a robot off it before the register ends
    .express = flag { $number } at { $x },{ $y } is unreachable: belts carry a robot off it before the register ends
    .pushers = flag { $number } at { $x },{ $y } is unreachable: a pusher shoves a robot off it before the register ends
    .crushers = flag { $number } at { $x },{ $y } is unreachable: a crusher destroys a robot on it before the register ends
    .trap-doors = flag { $number } at { $x },{ $y } is unreachable: a trap door drops a robot on it before the register ends
    .lasers = flag { $number } at { $x },{ $y } is unreachable: lasers destroy a robot on it before the register ends
rally-finding-unreachable = flag { $number } at { $x },{ $y } is unreachable from any dock
    .dock = flag { $number } at { $x },{ $y } is unreachable from dock { $from_number } at { $from_x },{ $from_y }
    .flag = flag { $number } at { $x },{ $y } is unreachable from flag { $from_number } at { $from_x },{ $from_y }
rally-finding-spare-docks = no game seats more than { $most } players, so docks after { $most } stay empty
rally-finding-switchback = flag { $number } at { $x },{ $y } is a switchback: robots leave it the way they came
rally-finding-shared-cell =
    .pits = flag { $number } at { $x },{ $y } shares its cell with a pit
    .crushers = flag { $number } at { $x },{ $y } shares its cell with a crusher
    .trap-doors = flag { $number } at { $x },{ $y } shares its cell with a trap door
rally-finding-corner = flag { $number } at { $x },{ $y } is in a corner
rally-finding-obstacles = flag { $number } at { $x },{ $y } is beside { $count } walls or pits; one is enough

## The courses that come with the game

rally-course-about-first-shift = For beginners: few pits, and walls along most of the rim.
rally-course-about-rush-hour = For a crowd: an express ring that everyone must cross, and cross again.
rally-course-about-long-haul = For old hands: two boards, with pushers beside pits and a triple laser.
rally-course-about-fast-lane = A sprint. Every belt feeds two express lanes that end in a pit, so jump off in time.
rally-course-about-bottleneck = One aisle, one robot wide, and the leader must come back through it, into everyone else.
rally-course-about-clockwork = Gears everywhere: almost every stop turns you, and your laser with you.
rally-course-about-white-water = Ford a river of belts, twice, and then land on its island. Downstream is the drop.
rally-course-about-toll-road = Pay in damage to cut through six rows of lasers, or take the long way round for free.
rally-course-about-metronome = Every flag lies under a pusher that works in registers 1, 3 and 5. Arrive on 2 or 4.
rally-course-about-mind-the-gap = Four platforms, joined by catwalks one robot wide. One nudge is enough.
rally-course-about-grand-tour = An expedition over four boards: express lanes, the river, the presses and the gears.
rally-course-about-free-for-all = A long brawl. Start on all four sides, grab a weapon, and cross the ring for each of ten flags.
rally-course-about-relay = Made for Tandem Carnage. The flags lie on opposite sides in turn, so partners do best to split up.
rally-course-about-escort-duty = Made for All for One. Only one of you has to get past the pushers, and the rest can get in the way.
rally-course-about-two-yards = Made for Capture the Flag. Two equal yards, each with a belt out and a belt home.
rally-course-about-switchboard = Made for Toggle Boggle. Three flags round a pit, far enough apart that a team must spread out.
rally-course-about-scrap-heap = Made for War Zone. A cramped floor with no cover, and the only repairs are in the middle.
rally-course-about-king-of-the-ring = Made for SuperBot. Four flags in a walled ring, with nowhere to hide from the pack.

## The names of those courses. A course that someone has made keeps its author’s name for it.

rally-course-name-Bottleneck = Bottleneck
rally-course-name-Clockwork = Clockwork
rally-course-name-Escort-Duty = Escort Duty
rally-course-name-Fast-Lane = Fast Lane
rally-course-name-First-Shift = First Shift
rally-course-name-Free-for-All = Free-for-All
rally-course-name-Grand-Tour = Grand Tour
rally-course-name-King-of-the-Ring = King of the Ring
rally-course-name-Long-Haul = Long Haul
rally-course-name-Metronome = Metronome
rally-course-name-Mind-the-Gap = Mind the Gap
rally-course-name-Relay = Relay
rally-course-name-Rush-Hour = Rush Hour
rally-course-name-Scrap-Heap = Scrap Heap
rally-course-name-Switchboard = Switchboard
rally-course-name-Toll-Road = Toll Road
rally-course-name-Two-Yards = Two Yards
rally-course-name-White-Water = White Water

## Lessons and puzzles

# The player’s own robot, of which captions speak in the third person.
rally-learner = Rookie

## The lessons’ courses. Only screen readers say these.

rally-course-name-First-steps = First steps
rally-course-name-The-belt = The belt
rally-course-name-Express = Express
rally-course-name-The-shove = The shove
rally-course-name-Crossfire = Crossfire
rally-course-name-The-flop = The flop
rally-course-name-The-trump = The trump

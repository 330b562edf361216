### Ricochet Robots' ladder, where each player has a chip at their own level.

error-not-a-ladder = That is only for a ladder game.
error-no-more-hints = There are no more hints for this chip.
error-own-chip-first = The hardest chip is for players who have won a shorter one.

# With a space that does not break.
ladder-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }

## The lobby

ricochet-option-together = Together
    .help = The table has one goal of chips, and wins or loses as one.
ricochet-option-rounds = Length
    .help = Everyone gets one chip to solve in each round.
ladder-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
ladder-start = { $name }’s level
    .own = Your level
    .help = The first chip takes { ladder-moves }.
    .change = Change level
ladder-level-name =
    { $level ->
        [2] Just learning
        [3] Beginner
        [4] Played a little
        [6] Good at it
        [8] Expert
       *[other] As last time
    }
ladder-rule =
    .goal = Each round you get a chip of your own: a robot, and the place where it must stop. Your level is the number of moves that it takes.
    .try = Try routes on your own board: pick a robot, then swipe or use the arrows.
    .climb = The shortest route wins the chip, and you go up a level. Otherwise you go down one. Any route scores a point.
    .hints = With a hint you can still win the chip, but your level stays the same.
    .winner = Most chips wins. In a tie, the longer routes win.
    .together = You play together: the table wins if its chips add up to the goal.
ladder-offer = An uneven game? On the ladder, everyone gets a chip at their own level.
    .accept = Ladder rematch

## A round. $length is that of the chip's shortest route, and $made counts the player's moves.

ladder-dealing = Finding a chip for everyone
    .clock = If time runs out, the chips will be short ones.
ladder-round = Round { $round } of { $rounds }.
ladder-level = Level { $level }
    .short = level { $level }
    .own = You are on level { $level }.
ladder-task = { ricochet-task }, in { ladder-moves }
ladder-solved = { $solved } of { $players } have solved their chip
    .clock = When time is up, the round ends.
ladder-mark =
    .solved = solved
    .up = up a level
    .down = down a level
ladder-moves-made = Moves made: { $made } of { $length }
    .short = { $made } of { $length }
    .shown = move { $made } of { $length }
ladder-keep-trying = This chip is yours. Try as often as you like.
ladder-longer = There is a shorter one!
    .text = Your { $made } moves score a point. Can you do it in { $length }?
    .again = Try again
    .counts = Your { $made } moves score a point. There is a shorter one: { $length } wins the chip.
ladder-found = You did it in { $moves }!
    .climbs = The chip is yours, and you go up a level.
    .hinted = The chip is yours.
    .waiting = The round ends when everyone is done.
ladder-hint = Hint
    .cost = With a hint you can still win this chip, but you will not go up a level.
    .show = Show a hint
    .robots =
        { $count ->
            [one] Hint: only { $robots } needs to move.
           *[other] Hint: { $robots } need to move.
        }
    .moves = Hint: begin with { $moves }.
ladder-hardest = This is the table’s hardest chip.
    .try = Try the hardest chip
    .help = Any route to this one scores a point. Your own chip is safe.
    .found = You solved the hardest one too!
    .point = That scores a point.
    .scored = You also solved the hardest chip.
ladder-action =
    .hint = Your request for a hint
    .hardest = Your route to the hardest chip

## After a round

ladder-result =
    .won = You won your chip in { ladder-moves }
    .longer = You did it in { $made }; { $length } was possible
    .none = Your chip could be done in { ladder-moves }
ladder-step =
    .up = Up to level { $level }!
    .down = Down to level { $level }, for an easier chip.
    .hinted = You had a hint, so you stay on level { $level }.
    .same = You stay on level { $level }.
ladder-longest = { $name } had the round’s longest route: { ladder-moves }
    .aside = { ladder-longest }.
    .none = Nobody won their chip this round
ladder-route =
    .own = Yours
ladder-caption =
    .dealt = Everyone gets a chip

## The end

ladder-together = Together: { $chips } of { $goal } chips
    .reached = Goal reached: { $chips } of { $goal } chips
    .won = You win together, with { ricochet-chips }!
    .lost = Not this time: { $chips } of { $goal } chips
ladder-honour =
    .longest = Longest route: { ladder-moves }
    .climb =
        { $levels ->
            [one] Greatest climb: { $levels } level
           *[other] Greatest climb: { $levels } levels
        }
ladder-tie = Equal chips: the longer routes win.

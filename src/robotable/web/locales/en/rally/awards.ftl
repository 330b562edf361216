### Awards at the end of a game of RoboRally. Each is a playful title of one or two words, which is kind even to
### a player who came last. Its detail follows the title and the player's name, has no subject, and has room
### for about 45 letters. $value is the player's own number, and need not be the best at the table.

podium-score-rally =
    { $flags ->
        [one] { $flags } flag
       *[other] { $flags } flags
    }
award-rally-flags-taken = Flag snatcher
    .detail =
        { $value ->
            [one] Picked up the other team’s flag
            [2] Picked up the other team’s flag twice
           *[other] Picked up the other team’s flag { $value } times
        }
award-rally-flags-claimed = Flag collector
    .detail =
        { $value ->
            [one] Claimed a flag for the team
            [2] Claimed a flag twice
           *[other] Claimed a flag { $value } times
        }
award-rally-crowns = Crowned head
    .detail =
        { $value ->
            [one] Became SuperBot
            [2] Became SuperBot twice
           *[other] Became SuperBot { $value } times
        }
award-rally-pushes = Bulldozer
    .detail =
        { $value ->
            [one] Pushed another robot
            [2] Pushed other robots twice
           *[other] Pushed other robots { $value } times
        }
award-rally-trumps = Card shark
    .detail =
        { $value ->
            [one] Played a trump
           *[other] Played { $value } trumps
        }
award-rally-hits = Sharpshooter
    .detail =
        { $value ->
            [2] Hit other robots twice
           *[other] Hit other robots { $value } times
        }
award-rally-flags = Pathfinder
    .detail =
        { $value ->
            [one] Reached a flag
           *[other] Reached { $value } flags
        }
award-rally-comebacks = Unstoppable
    .detail =
        { $value ->
            [one] Came back after a crash
           *[other] Came back after { $value } crashes
        }
award-rally-belts = Belt surfer
    .detail = Rode the belts for { $value } cells
award-rally-option-cards = Gadget fan
    .detail =
        { $value ->
            [one] Drew an option card
           *[other] Drew { $value } option cards
        }
award-rally-repairs = Mechanic
    .detail =
        { $value ->
            [one] Repaired a point of damage
           *[other] Repaired { $value } points of damage
        }
award-rally-gears = Dancer
    .detail = Took { $value } spins on the gears
award-rally-walls = Wall tester
    .detail =
        { $value ->
            [2] Drove into a wall twice
           *[other] Drove into a wall { $value } times
        }
award-rally-hits-taken = Tough shell
    .detail = Took { $value } hits
award-rally-cells = Explorer
    .detail = Drove { $value } cells

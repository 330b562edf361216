## Ricochet Robots on a TV. It is read from across a room, so be brief.

# Captions under short animations of the rules. Room for about 90 letters each.
ricochet-tv-rule =
    .slide = A robot slides until a wall or another robot stops it.
    .goal = Get the robot to the target of its colour. Move the others to make blockers.
    .barriers = A barrier turns every robot but its own colour.
    .must-ricochet = The robot that scores must turn a corner on its way.
    .bid = Find a route in your head, and bid its moves. The first bid turns the hourglass.
    .show = The lowest bidder shows the route, and takes the chip.
    .try = Try routes on your phone. The first one found turns the hourglass.
    .shortest = When the time is out, the shortest route takes the chip.
    .own-chip = Everyone gets a chip of their own. Your level is how many moves it takes.
    .climb = Find the shortest route to win it and go up a level. Miss, and you go down.
    .together = You play together: win enough chips between you.

# In the lobby, a setting and its value: "Hourglass: 60 seconds".
ricochet-tv-choice = { $setting }: { $value }

# Above the best bid or route so far. Room for about 20 letters.
ricochet-tv-leader =
    { $mode ->
        [classic] Lowest bid
       *[other] Shortest so far
    }
# How many bids there is no room to show.
ricochet-tv-more-bids = +{ $count }

# Large moments. The title has room for about 20 letters, and the text under it for about 40.
ricochet-tv-lowest =
    { $moves ->
        [one] { $moves } move!
       *[other] { $moves } moves!
    }
    .text =
        { $mode ->
            [classic] { $name } has the lowest bid.
           *[other] { $name } has the shortest route.
        }
ricochet-tv-chip = Chip won!
    .text =
        { $moves ->
            [one] { $name } takes it in { $moves } move.
           *[other] { $name } takes it in { $moves } moves.
        }
    .ladder =
        { $count ->
            [one] { $names } wins a chip.
           *[other] { $names } each win a chip.
        }

### Awards at the end of a game of Ricochet Robots. Each is a playful title of one or two words, which is kind even to
### a player who came last. Its detail follows the title and the player's name, has no subject, and has room
### for about 45 letters. $value is the player's own number, and need not be the best at the table.

podium-score-ricochet =
    { $chips ->
        [one] { $chips } chip
       *[other] { $chips } chips
    }
award-ricochet-perfect = Perfectionist
    .detail =
        { $value ->
            [one] Found a shortest possible route
           *[other] Found { $value } shortest possible routes
        }
award-ricochet-climb = Climber
    .detail =
        { $value ->
            [one] Went up a level
           *[other] Went up { $value } levels
        }
award-ricochet-undercut = Bold bidder
    .detail = Beat the lowest bid by { $value } moves, and won
award-ricochet-longest = Long-distance driver
    .detail = Won a chip with a route of { $value } moves
award-ricochet-quickest = Lightning
    .detail =
        { $value ->
            [one] Called a winning route in one second
           *[other] Called a winning route in { $value } seconds
        }
award-ricochet-rescues = Safe hands
    .detail =
        { $value ->
            [one] Won a chip after another bid failed
           *[other] Won { $value } chips after other bids failed
        }
award-ricochet-hardest = Daredevil
    .detail =
        { $value ->
            [one] Also solved the hardest chip
            [2] Also solved the hardest chip twice
           *[other] Also solved the hardest chip { $value } times
        }
award-ricochet-first-bids = Icebreaker
    .detail =
        { $value ->
            [one] Made a round’s first bid
           *[other] Made the first bid in { $value } rounds
        }
award-ricochet-near-misses = Hot on the heels
    .detail =
        { $value ->
            [one] Bid within a move of the winner
            [2] Bid within a move of the winner twice
           *[other] Bid within a move of the winner { $value } times
        }
award-ricochet-routes = Route finder
    .detail =
        { $value ->
            [one] Found a route
           *[other] Found a route in { $value } rounds
        }
award-ricochet-bids = In the running
    .detail =
        { $value ->
            [one] Made a bid
           *[other] Made a bid in { $value } rounds
        }

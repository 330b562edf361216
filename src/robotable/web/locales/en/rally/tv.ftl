## RoboRally on a TV. It is read from across a room, so be brief.

# Captions under short animations of the rules. Room for about 90 letters each.
rally-tv-rule =
    .flags = Be first to touch all the flags, in order.
    .program = Choose five cards in secret. Then all the robots run them, one card at a time.
    .flop = Play your secret cards, or leave a register open for the flop, which everyone shares.
    .button = Open registers go first, starting with the Button. Pick any card of the flop.
    .trump = With a secret card you may trump a flop card, and move just before it.
    .factory = After each card, belts and gears move you, and lasers fire. Damage costs cards.
    .push = Robots push each other. Mind the pits, and the edge!

# Large moments. The title has room for about 20 letters, and the text under it for about 50.
rally-tv-lost =
    { $cause ->
        [pits] Into the pit!
        [edge] Over the edge!
        [crushers] Crushed!
        [trap_doors] Trap door!
       *[other] Destroyed!
    }
    .pushed = { $name } pushes { $names }.
    .text =
        { $count ->
            [one] { $names } is wrecked.
           *[other] { $names } are wrecked.
        }
    .out =
        { $count ->
            [one] { $names } is out of the game.
           *[other] { $names } are out of the game.
        }
# `any` is for when the flags have no order, or several are reached at once.
rally-tv-flag = Flag { $flag }!
    .any = Flag!
    .text =
        { $count ->
            [one] { $names } has it.
           *[other] { $names } score.
        }
rally-tv-trump = Trump!
    .text = { $name } moves before { $declarer }.

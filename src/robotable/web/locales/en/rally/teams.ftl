### RoboRally's team games, SuperBot and Tricksy.
### $team and $enemy are each a rally-team-name, and $teams is a list of them.

# A team is named after the shape that marks its robots. The name goes into sentences unchanged, so choose
# one that needs no article or case, such as “Team Circle”.
rally-team-name =
    { $team ->
        [1] Circles
        [2] Squares
        [3] Diamonds
       *[0] Triangles
    }

## The games, whose names are in manifest.ftl. The .rules follow the pitch in "How to play".

rally-pitch-race = No teams. Be first to touch all the flags in order.
rally-pitch-tandem = Race in pairs. When either of you touches your next flag, it counts for both.
    .rules = Flags go in order, and one counts if a robot ends a register on it. So one of you can wait by the flag after next.
rally-pitch-all-for-one = Two teams race. If any one of you touches all the flags, your whole team wins.
    .rules = Each robot needs every flag for itself, in order, by ending a register on it. Help your fastest robot, or get in the others’ way.
rally-pitch-capture-the-flag = Fetch the other team’s flag, and carry it home to your own board.
    .rules = End a register on their flag to pick it up, and end a turn at home with it to win. Push a visitor on your own board, and it is sent home and drops your flag. Touch your flag there to put it back.
rally-pitch-toggle-boggle = A flag belongs to the team that touched it last. Own all three at once to win.
    .rules = End a register on a flag to claim it, in any order. A destroyed robot misses a whole turn.
rally-pitch-war-zone = No flags. Shoot and push the other team until it has no lives left.
    .rules = Robots shoot straight ahead after every register. If the table plays with option cards, everyone starts with one.
rally-pitch-superbot = All against one. Only SuperBot can score flags: destroy it, and you are SuperBot.
    .rules = SuperBot wears the crown, shoots twice as hard, and is repaired after every turn. The first to touch all the flags in order as SuperBot wins. You keep your flags when you lose the crown.
rally-howto-team =
    { $ghost ->
        [on] Your lasers and pushes hit your team-mates too. You see their ghosts while you program, and the other side cannot.
       *[off] Your lasers and pushes hit your team-mates too.
    }
rally-variant-tricksy = Tricksy
    .help = Everyone looks at three option cards before the start, and keeps one.
rally-ruled-out-capture-the-flag = Moving Targets and Rotating Boards do not work in Capture the Flag, where robots carry the flags.
rally-ruled-out-war-zone =
    { $option ->
        [unlimited_lives] War Zone is won by taking lives, so they cannot be unlimited.
       *[other] Moving Targets and Rotating Boards need flags, and War Zone has none.
    }

## The lobby

rally-teams = Teams
    .none = None
# $reason is one of the rally-ruled-out messages.
rally-teams-switched-off = A setting was switched off. { $reason }
rally-teams-move = Move { $name } to the { $team }
rally-teams-shuffle = Shuffle teams
rally-teams-by-rating = Even by rating
rally-teams-help = Tap a player to move them to the next team.
    .no-club = { rally-teams-help } A club’s table can also make even teams from its ratings.
rally-teams-odd = Teams need 4, 6 or 8 players, and there are { $count } of you. Add a bot, or invite someone.
rally-teams-uneven = Make { $teams } teams of { $size }: move a player, or shuffle the teams.
rally-teams-turn-cap = After the last turn, the team that is ahead wins.

## The headline while a player programs

rally-goal-tandem = One of you must reach flag { $flag }
rally-goal-capture = Fetch the flag of the { $enemy }
    .takes = This picks up their flag
    .carry = Carry the flag to your own board
    .wins = This brings their flag home
    .stop = { $name } has your flag: push them!
    .guard = Guard { $name }, who has the flag
rally-goal-toggle =
    { $count ->
        [one] Claim the last flag for your team
       *[other] Claim { $count } more flags for your team
    }
    .claims = This claims a flag
rally-goal-war =
    { $lives ->
        [one] Destroy the { $enemy }: { $lives } life to go
       *[other] Destroy the { $enemy }: { $lives } lives to go
    }
rally-goal-superbot = You are SuperBot: on to flag { $flag }
    .hunt = Destroy { $name } to become SuperBot
rally-mate-fatal = Warn { $name }: register { $register } destroys their robot.

## Where the game stands, for those who wait or watch. $game is the option's value, such as war_zone.

rally-standing-superbot = { $name } is SuperBot, and needs flag { $flag }.
rally-standing-capture =
    { $count ->
        [0] Each team must carry the other’s flag home.
        [one] { $names } has the other team’s flag.
       *[other] { $names } each have the other team’s flag.
    }
rally-standing-level =
    { $game ->
        [war_zone] The teams are level. The last with a life left wins.
        [toggle_boggle] The teams are level. Owning all three flags wins.
       *[race] The teams are level. The first through all the flags wins.
    }
rally-standing-lead =
    The { $teams } lead, with { $game ->
        [war_zone] { rally-team-score.lives }
       *[other] { rally-team-score.flags }
    }.
# It follows the team's shape, and has room for three letters. The .label is read out.
rally-team-score =
    { $game ->
        [war_zone] { $score }
        [capture_the_flag] { "" }
       *[other] { $score }/{ $most }
    }
    .label =
        { $game ->
            [war_zone] { rally-team-score.lives }
            [capture_the_flag]
                { $score ->
                    [0] without the other team’s flag
                   *[other] with the other team’s flag
                }
           *[other] { rally-team-score.flags } of { $most }
        }
    .lives =
        { $score ->
            [one] { $score } life
           *[other] { $score } lives
        }
    .flags =
        { $score ->
            [one] { $score } flag
           *[other] { $score } flags
        }
rally-team-roster-superbot = SuperBot
rally-team-roster-carrier = carries the other team’s flag
rally-team-roster-benched = sits out
rally-team-roster-removed = sent home

## Placing a robot in Capture the Flag, and Tricksy's choice

rally-placing =
    { $homes ->
        [1] Tap a yellow cell to place your robot
       *[other] Pick your team’s home, and tap a yellow cell
    }
    .timeout = If time runs out, you start as shown, facing { rally-facing }.
    .others = { $names } is placing a robot
    .others-timeout = If time runs out, a cell is chosen for them.
    .confirm = Start here
    .other-home = Other home
    .timed-out = Time ran out, so your robot was placed for you.
rally-tricksy-keep = Keep { $option }
rally-tricksy-others =
    { $count ->
        [one] { $names } is choosing an option card
       *[other] { $names } are choosing option cards
    }

## Captions. A .detail is the small print under its caption.

rally-team-reaches = The { $team } reach flag { $flag }!
rally-team-owns-all = The { $team } own all three flags!
rally-team-capped = The team that is ahead wins.
rally-team-caption-flag-claimed = { $name } claims flag { $flag }!
    .detail = It belongs to the { $team }, until the { $enemy } touch it.
rally-team-caption-benched = { $name } misses the next turn
    .detail = In Toggle Boggle, a destroyed robot sits out one turn.
rally-team-caption-crowned = { $name } is SuperBot!
    .detail = Only SuperBot scores, and it needs flag { $flag }.
rally-team-caption-shed = { $name } loses all damage
    .detail = SuperBot is repaired after every turn.
rally-team-caption-not-superbot = Flag { $flag } does not count for { $name }
    .detail = Only SuperBot scores. Destroy it to take the crown.
rally-team-caption-placed = { $name } takes a place
    .detail = The { $team } start in the back six rows of their home.
rally-team-caption-removed =
    { $count ->
        [one] { $attackers } sends { $name } home
       *[other] { $attackers } send { $name } home
    }
    .detail = A visitor that is pushed loses no life, and is back when the turn ends.
rally-team-caption-flag-taken = { $name } has the flag of the { $enemy }!
    .detail = The { $team } win if it ends a turn on their own board.
rally-team-caption-flag-dropped = { $name } drops the flag
    .detail = The { $team } can pick it up again.
rally-team-caption-flag-lost = { $name } loses the flag
    .detail = Nobody could fetch it there, so it goes back to its start.
rally-team-caption-flag-returned = { $name } saves the flag of the { $team }
    .detail = It goes back to its start.
rally-team-caption-captured = { $name } brings the flag home!
    .detail = The { $team } have captured the flag of the { $enemy }.

## The end

rally-team-verdict =
    { $who ->
        [yours] Your team wins!
        [shared] The { $teams } share the win
       *[other] The { $teams } win!
    }
rally-team-ending = The game is over
    .winners = { $names } win
    .capped =
        { $turns ->
            [one] They were ahead after { $turns } turn.
           *[other] They were ahead after { $turns } turns.
        }
    .length =
        { $turns ->
            [one] { $game } on { $course }, in { $turns } turn.
           *[other] { $game } on { $course }, in { $turns } turns.
        }

## What a tap on the board explains

rally-team-cell-superbot = { $name } is SuperBot, and shoots twice as hard.
rally-team-cell-member =
    { $carried ->
        [0] { $name } plays for the { $team }.
       *[other] { $name } plays for the { $team }, and carries the flag of the { $enemy }.
    }
rally-team-cell-toggle =
    { $owned ->
        [yes] Flag { $number } belongs to the { $team }. The other team claims it by ending a register here.
       *[no] Flag { $number } belongs to nobody. End a register here to claim it.
    }
rally-team-cell-capture =
    { $owned ->
        [yes] The flag of the { $team }. The other team picks it up by ending a register here.
       *[no] The flag of the team that picks this board as its home.
    }
rally-team-cell-home = This board is the home of the { $team }.
